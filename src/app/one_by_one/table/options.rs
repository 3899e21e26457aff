//! The rarer things: the time, the house rules, a roll or a trade with no ability, and someone leaving.

use super::ability::RollAgain;
use super::trade::Trade;
use crate::app::one_by_one::setup::pace::{Lengths, SoundToggle};
use crate::app::one_by_one::{open_game, words};
use crate::app::pages::OverlayDialog;
use crate::app::state::notices;
use crate::app::state::open_game::Playable;
use crate::app::state::route::Overlay;
use crate::app::widgets::{Button, HouseMark, Switch, Toggle, each};
use leptos::prelude::*;
use one_sitting::one_by_one::{Action, Choice, Game, Refusal};
use one_sitting::tr;

#[component]
pub fn OptionsDialog() -> impl IntoView {
    let game = open_game();
    let (anyone, is_strict) = (move || game.state().anyone_may_rewrite(), move || game.state().is_by_the_book());
    view! {
        <OverlayDialog overlay=Overlay::Options title=tr!("Table options")>
            <div class="row">
                <SoundToggle />
                <Toggle is_on=is_strict on_tap=move || game.play(Action::ByTheBook { is_on: !is_strict() })>
                    {tr!("Strictly by the book: a row may come up twice")}
                </Toggle>
                <Toggle is_on=anyone on_tap=move || game.play(Action::AnyoneMayRewrite { is_on: !anyone() })>
                    {tr!("Bystanders may rewrite too")}
                </Toggle>
            </div>
            <HouseSection title=tr!("How long have you got left?")>
                <div class="row"><Lengths shortest=30 /></div>
            </HouseSection>
            <HouseSection title=tr!("Cut to the chase")><Chase /></HouseSection>
            <HouseSection title=tr!("Roll again, with no ability")><RollAgain action=Action::RollAgain /></HouseSection>
            <HouseSection title=tr!("Trade dice, with no ability")><Trade /></HouseSection>
            <HouseSection title=tr!("Someone has to leave")><Leaving /></HouseSection>
        </OverlayDialog>
    }
}

#[component]
fn HouseSection(title: String, children: Children) -> impl IntoView {
    view! { <section class="section"><div class="row"><h2>{title}</h2><HouseMark /></div>{children()}</section> }
}

pub fn until_between_scenes() -> impl IntoView {
    view! { <p class="hint">{Game::refusal(&Refusal::OnlyBetweenScenes)}</p> }
}

#[component]
fn Chase() -> impl IntoView {
    let game = open_game();
    let objection = move || match game.with_log(|log| log.check(&Action::CutToTheChase)).err()? {
        Refusal::NotNow => Some(tr!("It is on already, or only one is left.")),
        refusal => Some(Game::refusal(&refusal)),
    };
    view! {
        <p class="hint">
            {tr!("The remaining flashbacks lapse, and there is a death in every scene until one is left.")}
        </p>
        <div class="row">
            <PlayAndClose action=Action::CutToTheChase label=tr!("Cut to the chase") />
            <p class="hint">{objection}</p>
        </div>
    }
}

#[component]
pub fn PlayAndClose(action: Action, label: String, #[prop(optional)] then: Option<Callback<()>>) -> impl IntoView {
    let (game, action) = (open_game(), StoredValue::new(action));
    let play = move || match game.try_play(action.get_value()) {
        Ok(()) => {
            if let Some(then) = then {
                then.run(());
            }
            Overlay::close();
        }
        Err(refusal) => notices::say(refusal),
    };
    view! { <Button disabled=move || !game.allows(&action.read_value()) on_tap=play>{label}</Button> }
}

#[component]
fn Leaving() -> impl IntoView {
    let game = open_game();
    let labelled = |Choice { action, .. }| {
        let label = match action {
            Action::Leave { seat } => tr!("{player} leaves", player = words::player(seat)),
            Action::TakeOver { seat, by } => {
                tr!("{heir} takes over from {player}", heir = words::player(by), player = words::player(seat))
            }
            _ => return None,
        };
        Some((action, label))
    };
    let choices = move || game.state().seats().flat_map(|it| game.state().choices(it)).filter_map(labelled).collect();
    let buttons = |choices: Vec<(Action, String)>| match choices.is_empty() {
        true => until_between_scenes().into_any(),
        false => each(choices, |(action, label)| view! { <PlayAndClose action label /> }).into_any(),
    };
    view! {
        <p class="hint">
            {tr!("Their character is written out, and their turns lapse. The last one alive is taken over instead.")}
        </p>
        <div class="row"><Switch on=choices children=buttons /></div>
    }
}
