//! The rarer things: the time, the house rules, a roll or a trade with no ability, and comings and goings.

use super::ability::RollAgain;
use super::trade::Trade;
use crate::app::browser::clock;
use crate::app::one_by_one::setup::pace::{Lengths, SoundToggle};
use crate::app::one_by_one::{open_game, words};
use crate::app::pages::OverlayDialog;
use crate::app::state::draft::Draft;
use crate::app::state::notices;
use crate::app::state::open_game::Playable;
use crate::app::state::route::Overlay;
use crate::app::widgets::{Button, Enter, Field, HouseMark, Switch, Toggle, When, each};
use leptos::prelude::*;
use one_sitting::one_by_one::{Action, Choice, Game, Refusal};
use one_sitting::text::NAME_LIMIT;
use one_sitting::tr;

#[component]
pub fn OptionsDialog() -> impl IntoView {
    let game = open_game();
    let (anyone, is_strict) = (move || game.state().anyone_may_rewrite(), move || game.state().is_by_the_book());
    let minutes = move || game.state().pace(clock::now()).map(|pace| pace.minutes());
    let set_minutes = move |new: Option<u16>| {
        if new.or(minutes()).is_some() {
            game.play(Action::SetPace { minutes: new, now: clock::now() });
        }
    };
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
                <div class="row"><Lengths chosen=minutes on_choose=Callback::new(set_minutes) /></div>
            </HouseSection>
            <HouseSection title=tr!("Cut to the chase")><Chase /></HouseSection>
            <HouseSection title=tr!("Roll again, with no ability")><RollAgain action=Action::RollAgain /></HouseSection>
            <HouseSection title=tr!("Trade dice, with no ability")><Trade /></HouseSection>
            <HouseSection title=tr!("Someone has arrived")><Joining /></HouseSection>
            <When is=move || !game.state().turns().is_for_two() || !game.state().guests().is_empty()>
                <HouseSection title=tr!("Someone has to leave")><Leaving /></HouseSection>
            </When>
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
fn Joining() -> impl IntoView {
    let game = open_game();
    let name = Draft::<String>::open(game.key("joining"));
    let join = move |name: String| game.try_play(Action::Join { name }).map(|()| Overlay::close());
    view! {
        <Field
            label=tr!("Their name. They play the monster and the extras.")
            text=name.text(NAME_LIMIT, |name| name)
            enter=Enter::does(join).with_button(tr!("Give them a seat"))
        />
    }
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
    let choices = move || {
        let game = game.state();
        let guest = |name: &String| (Action::GuestLeaves { name: name.clone() }, tr!("{player} leaves", player = name));
        let guests = game.guests().iter().map(guest).filter(|it| game.allows(&it.0));
        game.seats().flat_map(|it| game.choices(it)).filter_map(labelled).chain(guests).collect()
    };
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
