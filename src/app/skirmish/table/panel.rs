//! The middle of the table: the deed being set up, or else what has just happened.

use super::deeds::{Aid, Melee, Moves};
use super::figure_state::{FigureState, Postures};
use super::kit::Kit;
use super::result::LatestResult;
use super::roll::Roll;
use super::selection::{Selection, Tab, selection};
use super::shot::Shoot;
use super::testing::Test;
use crate::app::pages::DicePrompt;
use crate::app::skirmish::map::plan::Plan;
use crate::app::skirmish::table::face::Face;
use crate::app::skirmish::{open_game, words};
use crate::app::state::route::Overlay;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::save::Log;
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
    // With miniatures, a reminder of the ground. It is drawn once, since the panel comes to rest after every deed.
    let ground = Some(game.state()).filter(|game| !game.is_on_screen()).and_then(|game| {
        let (map, run) = (game.map()?.clone(), words::run(&game));
        Some(view! { <div class="the-ground" hidden=move || showing() != Showing::AtRest><Plan map run /></div> })
    });
    view! {
        <Switch on=showing children=draw />
        {ground}
    }
}

#[component]
fn AtRest() -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let teaching = move || {
        let is_fresh = game.state().turn() == 1 && game.state().figures().all(|figure| !figure.is(Flag::Acted));
        (is_fresh && game.state().due_events().next().is_none()).then(|| {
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
        <Each of=move || game.with_log(reminders) let:words><p class="card reminder">{words}</p></Each>
        <p class="hint upcoming">{move || upcoming(&game.state()).filter(|_| due().is_empty())}</p>
    }
}

/// What this turn's events ask of the umpire stays in sight once they have been told.
fn reminders(log: &Log<Game>) -> Vec<String> {
    let game = log.state();
    let this_turn = log.events().rev().take_while(|report| report.turn == game.turn());
    let told = this_turn.filter_map(|report| match report.action {
        Action::PlayEvent(index) => game.scenario().events.get(usize::from(index)),
        _ => None,
    });
    told.map(|event| event.directions().to_owned()).filter(|words| !words.is_empty()).collect()
}

fn upcoming(game: &Game) -> Option<String> {
    let turns = (0..).zip(&game.scenario().events).filter_map(|(index, event)| Some((game.event_turn(index)?, event)));
    let (turn, next) = turns.filter(|&(turn, _)| turn > game.turn()).min_by_key(|&(turn, _)| turn)?;
    Some(tr!("Coming in turn {turn}: {event}", turn, event = next.story()))
}

#[component]
fn DueEvent(index: u8) -> impl IntoView {
    let game = open_game();
    let event = game.state().scenario().events[usize::from(index)].clone();
    let kicker = tr!("Turn {turn}: tell it in your own words", turn = event.turn);
    let (words, directions) = (event.story().to_owned(), event.directions().to_owned());
    let label = move || match &game.state().revealed_by(&event)[..] {
        [] => tr!("Done"),
        // They get their numbers only as they come into sight.
        &[only] => tr!("Done, and reveal {name}", name = game.state().figure(only).sheet.name),
        many => tr!("Done, and reveal {n} figure" | "Done, and reveal {n} figures" % many.len()),
    };
    view! {
        <div class="card event">
            <p class="kicker">{kicker}</p>
            <p>{words}</p>
            <div class="row">
                <Button on_tap=move || game.play(Action::PlayEvent(index))>{label}</Button>
                <Button look=Look::Quiet on_tap=move || game.play(House::PutOff(index).into())>{tr!("Put it off a turn")}</Button>
            </div>
            {(!directions.is_empty()).then(|| view! { <p>{directions}</p> })}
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
        Tab::Kit => tr!("Kit"),
        Tab::State => tr!("State"),
        Tab::Throw => tr!("Throw"),
    }
}

#[component]
fn Acting(actor: FigureId) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let open = Memo::new(move |_| selection.get().tab(&game.state()));
    let title = move || {
        let game = game.state();
        let (actors, targets) = (selection.get().actors(&game), selection.get().targets(&game));
        let who = match actors.len() {
            ..=1 if targets.is_empty() => game.find(actor).map(words::with_player).unwrap_or_default(),
            ..=2 => words::names(&game, &actors),
            count => {
                tr!("{name} and {n} other" | "{name} and {n} others" % count - 1, name = words::name(&game, actor))
            }
        };
        if targets.is_empty() { who } else { format!("{who} › {}", words::names(&game, &targets)) }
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
        Tab::Kit => view! { <Kit actor /> }.into_any(),
        Tab::Throw => {
            view! { <p class="waiting">{tr!("Tap the map where it is aimed, up to a run away.")}</p> }.into_any()
        }
        Tab::State => view! { <FigureState id=actor /> }.into_any(),
    };
    let throw = move || Action::Act(actor, Deed::Throw);
    let aim_or_throw = move || match game.state().is_on_screen() {
        true => selection.update(|selection| selection.tab = Some(Tab::Throw)),
        false => game.play(throw()),
    };
    // A token has no room for this, as a tile has.
    let state = move || {
        let game = game.state();
        let shown = selection.get().targets(&game).pop().unwrap_or(actor);
        let figure = game.find(shown).filter(|figure| game.is_on_screen() && figure.side != Side::Player)?;
        Some(words::facts([words::name(&game, shown), Face::of(&game, figure).in_words()]))
    };
    view! {
        <div class="row">
            <h1>{title}</h1>
            <When is=move || game.state().find(actor).is_some_and(|figure| figure.is(Flag::Hidden))>
                <Button on_tap=move || game.play(Action::Set(actor, Setting::Flag(Flag::Hidden, false)))>{tr!("Reveal")}</Button>
            </When>
            <WholeBatch />
            <Button look=Look::Quiet on_tap=move || Overlay::Sheet(actor.0).open()>{tr!("Sheet")}</Button>
            <Button look=Look::Quiet on_tap=move || selection.clear()>{tr!("Cancel")}</Button>
        </div>
        <p class="hint">{state}</p>
        <div class="row tabs">
            {each(Tab::ALL, tab)}
            <Button
                name=tr!("Throw a grenade")
                disabled=move || !game.allows(&throw())
                on_tap=aim_or_throw
            >
                {tr!("Throw")}
            </Button>
        </div>
        <Switch on=move || open.get() children=body />
        <Each of=move || game.with_log(reminders) let:words>
            <details class="fold"><summary>{tr!("This turn's directions")}</summary><p class="reminder">{words}</p></details>
        </Each>
    }
}

#[component]
fn WholeBatch() -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let is_on = move || !selection.get().companions.is_empty();
    let flip = move || {
        selection
            .update(|it| if it.companions.is_empty() { it.take_in_batch(&game.state()) } else { it.companions.clear() })
    };
    view! {
        <When is=move || !selection.get().rest_of_batch(&game.state()).is_empty()>
            <Chip is_on on_tap=flip>{tr!("Whole batch")}</Chip>
        </When>
    }
}

#[component]
fn Blast(grenade: Grenade) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let caught = move || selection.get().targets(&game.state());
    let thrower = words::name(&game.state(), grenade.thrower);
    let title = words::sentences([tr!("{thrower} throws a grenade.", thrower), words::scatter(grenade.inches)]);
    let measure =
        tr!("Measure that from where it was aimed, up to {reach} away.", reach = words::runs(&game.state(), 1));
    let advice = words::sentences([
        if game.state().thrown().is_some() { tr!("It is the filled dot on the map.") } else { measure },
        tr!("You judge the blast: tap everyone that it catches, friends too."),
    ]);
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
