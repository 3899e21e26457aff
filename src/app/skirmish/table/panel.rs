//! The middle of the table with miniatures: the deed being set up, or else what has just happened.

use super::acting::Acting;
use super::blast::Blast;
use super::events::{Directions, DueEvent};
use super::result::LatestResult;
use super::selection::selection;
use crate::app::pages::DicePrompt;
use crate::app::skirmish::map::plan::Plan;
use crate::app::skirmish::{open_game, view, words};
use crate::app::state::watched::watched;
use crate::app::widgets::{Each, Switch, When};
use leptos::prelude::*;
use one_sitting::skirmish::{Activity, Selection};
use one_sitting::skirmish::{FigureId, FollowOn, Grenade};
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
    let showing = watched(move || match (game.state().grenade(), selection.get().actor(&game.state())) {
        _ if game.is_rolling() => Showing::Dice,
        (Some(grenade), _) => Showing::Blast(grenade),
        (None, Some(actor)) => Showing::Acting(actor.id),
        (None, None) => Showing::AtRest,
    });
    let draw = move |showing| match showing {
        Showing::Dice => view! { <DicePrompt game /> }.into_any(),
        Showing::Blast(grenade) => view! { <Blast grenade /> }.into_any(),
        Showing::Acting(actor) => view! { <Acting actor /><Guidance /> }.into_any(),
        Showing::AtRest => view! { <AtRest /> }.into_any(),
    };
    // A reminder of the ground. It is drawn once, since the panel comes to rest after every deed.
    let ground = game.state().map().cloned().map(|map| {
        let run = words::run(&game.state());
        view! { <div class="the-ground" hidden=move || showing.get() != Showing::AtRest><Plan map run /></div> }
    });
    view! {
        <Switch on=move || showing.get() children=draw />
        {ground}
    }
}

/// The little that there is room for under a form. A lesson's step says what to tap, so it is never folded.
#[component]
fn Guidance() -> impl IntoView {
    let (game, turn) = (open_game(), view::turn());
    let step = watched(move || game.state().lesson().map(|(step, _)| step.to_owned()));
    let objective = game.state().scenario().objective.clone();
    view! {
        <When is=move || step.read().is_none() && !turn.read().reminders.is_empty()>
            <details class="fold">
                <summary>{tr!("This turn's directions")}</summary>
                <Directions of=move || turn.get().reminders />
            </details>
        </When>
        <p class="hint">{move || words::distances(step.read().as_ref().unwrap_or(&objective))}</p>
    }
}

#[component]
fn AtRest() -> impl IntoView {
    let (turn, selection) = (view::turn(), selection());
    let objective = open_game().state().scenario().objective.clone();
    let due = move || turn.get().due_events;
    let teaching = move || {
        (turn.read().is_fresh && due().is_empty()).then(|| {
            tr!("“Who's next?” picks a figure at random. Ask what they do, and set it up here. \
                 When all have had their move, end the turn.")
        })
    };
    let upcoming = move || {
        let (turn, event) = turn.get().upcoming.filter(|_| due().is_empty())?;
        Some(tr!("Coming in turn {turn}: {event}", turn, event = words::distances(&event)))
    };
    let follow_on = Callback::new(move |(actor, follow_on)| {
        let (tab, snap) = match follow_on {
            FollowOn::SnapShot => (Activity::Shoot, true),
            FollowOn::Move => (Activity::Move, false),
        };
        selection.update(|selection| *selection = Selection { tab: Some(tab), snap, ..Selection::of(actor) });
    });
    view! {
        <div class="row spread">
            <h1>{move || words::turn(turn.read().number)}</h1>
            <p class="hint">{tr!("Tap who acts, then their target.")}</p>
        </div>
        <p class="outcome">{move || words::distances(&objective)}</p>
        <p class="waiting">{teaching}</p>
        <Each of=due let:index><DueEvent index /></Each>
        <LatestResult on_follow_on=follow_on />
        <Directions of=move || turn.get().reminders />
        <p class="hint upcoming">{upcoming}</p>
    }
}
