//! The rarer things that happen between scenes: a trade of dice, someone leaving, and who may rewrite.

use crate::app::one_by_one::{open_game, words};
use crate::app::pages::OverlayDialog;
use crate::app::state::draft::Draft;
use crate::app::state::notices;
use crate::app::state::route::Overlay;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::dice::Die;
use one_sitting::one_by_one::{Action, Seat};
use one_sitting::tr;

#[component]
pub fn OptionsDialog() -> impl IntoView {
    let game = open_game();
    let anyone = move || game.state().anyone_may_rewrite();
    view! {
        <OverlayDialog overlay=Overlay::Options title=tr!("Table options")>
            <Section title=tr!("Trade two dice")><Trade /></Section>
            <Section title=tr!("Someone has to leave")><Leaving /></Section>
            <Section title=tr!("Rewrites")>
                <div class="row">
                    <Toggle is_on=anyone on_tap=move || game.play(Action::AnyoneMayRewrite(!anyone()))>
                        {tr!("Bystanders may rewrite too")}
                    </Toggle>
                </div>
            </Section>
        </OverlayDialog>
    }
}

#[component]
fn PlayAndClose(action: Action, label: String, #[prop(optional)] then: Option<Callback<()>>) -> impl IntoView {
    let (game, action) = (open_game(), StoredValue::new(action));
    let play = move || match game.try_play(action.get_value()) {
        Ok(()) => {
            then.inspect(|then| then.run(()));
            Overlay::close();
        }
        Err(refusal) => notices::say(refusal),
    };
    view! { <Button disabled=move || !game.allows(&action.read_value()) on_tap=play>{label}</Button> }
}

#[component]
fn Trade() -> impl IntoView {
    let game = open_game();
    let offers = Draft::<Vec<(Seat, Die)>>::open(game.key("trade").at(game.state().scenes().len()));
    let chip = move |offer: (Seat, Die)| {
        let pick = move || {
            offers.update(|offers| {
                let was_on = offers.contains(&offer);
                offers.retain(|(seat, _)| *seat != offer.0);
                offers.extend((!was_on).then_some(offer));
            });
        };
        view! { <Chip is_on=move || offers.get().contains(&offer) on_tap=pick>{words::die(offer.1)}</Chip> }
    };
    let hand = move |seat: Seat| {
        let dice = move || game.state().player(seat).hand.sizes().into_iter().map(move |die| (seat, die));
        view! { <Group label=words::player(&game.state(), seat) class="inline"><Each of=dice children=chip /></Group> }
    };
    let present = move || game.state().seats().filter(|&seat| !game.state().turns().is_gone(seat)).collect::<Vec<_>>();
    let confirm = move |pair: [(Seat, Die); 2]| {
        let [one, other] = pair.map(|(_, die)| words::die(die));
        let (label, then) =
            (tr!("Trade the {one} for the {other}", one, other), Callback::new(move |()| offers.clear()));
        view! { <PlayAndClose action=Action::Trade(pair) label then /> }
    };
    let pair = move || {
        let mut offers = offers.get();
        offers.retain(|(seat, _)| present().contains(seat));
        <[(Seat, Die); 2]>::try_from(offers).ok()
    };
    view! {
        <p class="hint">{tr!("For an ability that says so. Pick one die each from two players.")}</p>
        <div class="columns"><Each of=present children=hand /></div>
        <div class="row"><Each of=pair children=confirm /></div>
    }
}

#[component]
fn Leaving() -> impl IntoView {
    let game = open_game();
    let choices = move || {
        let (now, mut choices) = (game.state(), Vec::new());
        for (seat, player) in now.seats().map(|seat| (seat, words::player(&now, seat))) {
            choices.push((Action::Leave(seat), tr!("{player} leaves", player)));
            for (by, heir) in now.seats().map(|by| (by, words::player(&now, by))) {
                choices.push((Action::TakeOver(seat, by), tr!("{heir} takes over from {player}", heir, player)));
            }
        }
        choices.retain(|(action, _)| game.allows(action));
        choices
    };
    let buttons =
        |choices: Vec<(Action, String)>| each(choices, |(action, label)| view! { <PlayAndClose action label /> });
    view! {
        <p class="hint">
            {tr!("Their character is written out, and their turns lapse. The last one alive is taken over instead.")}
        </p>
        <div class="row"><Switch on=choices children=buttons /></div>
    }
}
