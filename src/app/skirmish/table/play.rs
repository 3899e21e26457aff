//! The table in play with miniatures: the tiles, and the panel for what is being done.

use super::bar::{Bar, ReferenceButtons};
use super::counters::Counters;
use super::panel::Panel;
use super::result::Ruling;
use super::selection::{self, selection};
use super::tiles::{Chosen, EnemyTiles, PlayerTiles};
use crate::app::browser::entropy;
use crate::app::pages::opens;
use crate::app::skirmish::setup::notes::PinnedNote;
use crate::app::skirmish::{Skirmish, narration, open_game, view, words};
use crate::app::state::cover::{self, Showing};
use crate::app::state::route::Overlay;
use crate::app::state::watched::watched;
use crate::app::widgets::{Button, Look, Screen, When};
use leptos::prelude::*;
use one_sitting::log::Log;
use one_sitting::skirmish::{Action, Game, Working};
use one_sitting::tr;

#[component]
pub fn Table() -> impl IntoView {
    let game = open_game();
    let (selection, turn) = (selection::provide(game), view::turn());
    let chosen = Chosen::watch();
    let last_roll = move || view! { <p class="last-line landed">{watched(move || game.with_log(last_roll))}</p> };
    view! {
        <Bar><CallButton /><ShowTable /><EndTurn /></Bar>
        <Counters />
        <Screen class="field-table" name="play">
            <PlayerTiles chosen />
            <div class="panel" tabindex="0"><Panel /></div>
            <EnemyTiles chosen />
        </Screen>
        <PinnedNote />
        <footer class="bar strip">
            <When is=move || !turn.read().due_events.is_empty() otherwise=last_roll><EventIsDue /></When>
            <div class="row tools">
                <When is=move || selection.get().actor.is_some() && game.state().can_overrule()><Overrule /></When>
                <GameButtons />
            </div>
        </footer>
    }
}

#[component]
pub fn GameButtons() -> impl IntoView {
    let game = open_game();
    view! {
        {game.state().has_umpire().then(|| opens(Overlay::Add, tr!("Add figures")))}
        <ReferenceButtons />
        <Button look=Look::Quiet on_tap=move || game.play(Action::Next)>{tr!("End game")}</Button>
    }
}

/// The last result is out of sight while the next figure acts.
#[component]
fn Overrule() -> impl IntoView {
    let (game, selection, Ruling(wants_to_rule)) = (open_game(), selection(), expect_context());
    let show = move || {
        if game.is_free() {
            selection.clear();
            wants_to_rule.set(true);
        }
    };
    view! { <Button look=Look::Quiet on_tap=show>{tr!("Overrule")}</Button> }
}

#[component]
fn EventIsDue() -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let show = move || {
        if game.is_free() {
            selection.clear();
        }
    };
    view! { <Button class="due" on_tap=show>{tr!("An event is due")}</Button> }
}

pub fn call_next(game: Skirmish) {
    if let Some(next) = game.state().draw_next(entropy::bytes()) {
        game.play(game.state().call_for(next));
    }
}

#[component]
fn CallButton() -> impl IntoView {
    let (game, turn) = (open_game(), view::turn());
    let waiting = move || turn.read().calls_left;
    let next = move || match waiting() {
        0 => tr!("All called"),
        count => tr!("Who's next? {n} left" | "Who's next? {n} left" % count),
    };
    view! { <Button disabled=move || waiting() == 0 on_tap=move || call_next(game)>{next}</Button> }
}

#[component]
pub fn ShowTable() -> impl IntoView {
    let game = open_game();
    let on_tap = move || cover::raise(game.id(), Showing::Table);
    view! { <Button class="show-table" on_tap>{tr!("Show table")}</Button> }
}

#[component]
pub fn EndTurn(#[prop(optional)] look: Look) -> impl IntoView {
    let (game, turn) = (open_game(), view::turn());
    let end = move || match (turn.read().number, turn.read().bleeding) {
        (turn, 0) => tr!("End turn {turn}", turn),
        (turn, count) => tr!("End turn {turn}: {n} bleeding" | "End turn {turn}: {n} bleeding" % count, turn),
    };
    view! { <Button look on_tap=move || game.play(Action::EndTurn)>{end}</Button> }
}

/// The last thing that came of a roll this turn, which stays in sight while the next is set up.
fn last_roll(log: &Log<Game>) -> Option<String> {
    let game = log.state();
    let mut this_turn = log.events().rev().take_while(|report| report.turn == game.turn());
    let report = this_turn.find(|report| !report.working.is_empty())?;
    // Of a long result, only the wounds fit.
    let shown = report.working.iter().filter(|line| report.working.len() <= 2 || matches!(line, Working::Hit { .. }));
    let result = words::sentences(shown.take(2).map(|line| narration::outcome(game, report, line)));
    (!result.is_empty()).then(|| tr!("Last roll: {result}", result))
}
