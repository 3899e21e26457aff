//! The middle of the table: the deed being set up, or else what has just happened.

use super::deeds::{Aid, Melee, Moves, Test};
use super::figure_state::{FigureState, Postures};
use super::result::LatestResult;
use super::roll::Roll;
use super::selection::{Selection, Tab, selection};
use super::shot::Shoot;
use crate::app::pages::DicePrompt;
use crate::app::skirmish::{open_game, words};
use crate::app::state::route::Overlay;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::{Action, *};
use one_sitting::tr;

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Dice,
    Blast(Grenade),
    Acting(FigureId),
    AtRest,
}

#[component]
pub fn Panel() -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let showing = move || match (game.state().grenade(), selection.get().actor(&game.state())) {
        _ if game.is_rolling() => Showing::Dice,
        (Some(grenade), _) => Showing::Blast(grenade),
        (None, Some(actor)) => Showing::Acting(actor.id),
        (None, None) => Showing::AtRest,
    };
    let draw = move |showing| match showing {
        Showing::Dice => view! { <DicePrompt game /> }.into_any(),
        Showing::Blast(grenade) => view! { <Blast grenade /> }.into_any(),
        Showing::Acting(actor) => view! { <Acting actor /> }.into_any(),
        Showing::AtRest => view! { <AtRest /> }.into_any(),
    };
    view! { <Switch on=showing children=draw /> }
}

#[component]
fn AtRest() -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let teaching = move || {
        let is_fresh = game.state().turn() == 1 && game.state().figures().all(|figure| !figure.is(Flag::Acted));
        is_fresh.then(|| {
            tr!("“Who's next?” picks a figure at random. Ask what they do, and set it up here. \
                 When all have had their move, end the turn.")
        })
    };
    let due = move || game.state().due_events().map(|(index, _)| index).collect::<Vec<_>>();
    let follow_on = Callback::new(move |(actor, follow_on)| {
        let (tab, snap) = match follow_on {
            FollowOn::SnapShot => (Tab::Shoot, true),
            FollowOn::Move => (Tab::Move, false),
        };
        selection.update(|selection| *selection = Selection { tab: Some(tab), snap, ..Selection::of(actor) });
    });
    view! {
        <div class="row spread">
            <h1>{move || words::turn(game.state().turn())}</h1>
            <p class="hint">{tr!("Tap who acts, then their target.")}</p>
        </div>
        <p class="waiting">{teaching}</p>
        <Each of=due let:index><DueEvent index /></Each>
        <LatestResult on_follow_on=follow_on />
        <p class="hint upcoming">{move || upcoming(&game.state()).filter(|_| due().is_empty())}</p>
    }
}

fn upcoming(game: &Game) -> Option<String> {
    let later = game.scenario().events.iter().filter(|event| u16::from(event.turn) > game.turn());
    let next = later.min_by_key(|event| event.turn)?;
    Some(tr!("Coming in turn {turn}: {event}", turn = next.turn, event = next.text))
}

#[component]
fn DueEvent(index: u8) -> impl IntoView {
    let game = open_game();
    let event = game.state().scenario().events[usize::from(index)].clone();
    let (kicker, words) = (tr!("Turn {turn}: tell it in your own words", turn = event.turn), event.text.clone());
    let label = move || match &game.state().revealed_by(&event)[..] {
        [] => tr!("Done"),
        few @ ([_] | [_, _]) => tr!("Done, and reveal {names}", names = words::names(&game.state(), few)),
        many => tr!("Done, and reveal {n} figure" | "Done, and reveal {n} figures" % many.len()),
    };
    view! {
        <div class="card event">
            <p class="kicker">{kicker}</p>
            <p>{words}</p>
            <div class="row"><Button on_tap=move || game.play(Action::PlayEvent(index))>{label}</Button></div>
        </div>
    }
}

fn tab_name(tab: Tab) -> String {
    match tab {
        Tab::Shoot => tr!("Shoot"),
        Tab::Melee => tr!("Melee"),
        Tab::Test => tr!("Test"),
        Tab::Move => tr!("Move"),
        Tab::Aid => tr!("Aid"),
        Tab::State => tr!("State"),
    }
}

#[component]
fn Acting(actor: FigureId) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let open = Memo::new(move |_| selection.get().tab(&game.state()));
    let title = move || {
        let game = game.state();
        match &selection.get().targets(&game)[..] {
            [] => game.find(actor).map(words::with_player).unwrap_or_default(),
            targets => format!("{} › {}", words::name(&game, actor), words::names(&game, targets)),
        }
    };
    let tab = move |tab: Tab| {
        let choose = move || selection.update(|selection| selection.tab = Some(tab));
        view! { <Chip is_on=move || open.get() == tab on_tap=choose>{tab_name(tab)}</Chip> }
    };
    let body = move |tab| match tab {
        Tab::Shoot => view! { <Shoot actor /> }.into_any(),
        Tab::Melee => view! { <Melee actor /> }.into_any(),
        Tab::Test => view! { <Test actor /> }.into_any(),
        Tab::Move => view! { <Moves actor /> }.into_any(),
        Tab::Aid => view! { <Aid actor /> }.into_any(),
        Tab::State => view! { <FigureState id=actor /> }.into_any(),
    };
    let throw = move || Action::Act(actor, Deed::Throw);
    view! {
        <div class="row">
            <h1>{title}</h1>
            <Button look=Look::Quiet on_tap=move || Overlay::Sheet(actor.0).open()>{tr!("Sheet")}</Button>
            <Button look=Look::Quiet on_tap=move || selection.clear()>{tr!("Cancel")}</Button>
        </div>
        <div class="row tabs">
            {each(Tab::ALL, tab)}
            <Button
                name=tr!("Throw a grenade")
                disabled=move || !game.allows(&throw())
                on_tap=move || game.play(throw())
            >
                {tr!("Throw")}
            </Button>
        </div>
        <Switch on=move || open.get() children=body />
    }
}

#[component]
fn Blast(grenade: Grenade) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let caught = move || selection.get().targets(&game.state());
    let thrower = words::name(&game.state(), grenade.thrower);
    let title = match grenade.inches {
        0 => tr!("{thrower}'s grenade lands dead on", thrower),
        1.. => tr!(
            "{thrower}'s grenade lands {n} inch long" | "{thrower}'s grenade lands {n} inches long" % grenade.inches,
            thrower
        ),
        _ => tr!(
            "{thrower}'s grenade lands {n} inch short" | "{thrower}'s grenade lands {n} inches short" % -grenade.inches,
            thrower
        ),
    };
    let advice = tr!(
        "Measure that from where it was aimed, up to {reach} away. \
         You judge the blast: tap everyone that it catches, friends too.",
        reach = words::runs(&game.state(), 1)
    );
    let nobody = move || {
        let play = move || game.play(Action::Blast(Vec::new()));
        view! { <div class="roll"><Button look=Look::Primary on_tap=play>{tr!("It catches nobody")}</Button></div> }
    };
    view! {
        <h1>{title}</h1>
        <p>{advice}</p>
        <Each of=move || caught().pop() let:id>
            <Group label=words::name(&game.state(), id)><Postures id /></Group>
        </Each>
        <When is=move || !caught().is_empty() otherwise=nobody><Roll action=move || Action::Blast(caught()) /></When>
    }
}
