//! Beside the map: the players' Hits, whose move it is, and the way on.

use super::news::News;
use crate::app::skirmish::table::play::{EndTurn, call_next};
use crate::app::skirmish::table::selection::selection;
use crate::app::skirmish::table::summary::{brief, umpires_look};
use crate::app::skirmish::table::tiles::{Chosen, Role};
use crate::app::skirmish::tablet::tablet;
use crate::app::skirmish::{open_game, view, words};
use crate::app::state::watched::watched;
use crate::app::widgets::{Button, Each, Look, Switch, Tile, When};
use leptos::prelude::*;
use one_sitting::skirmish::views::{present_order, prompt, reason};
use one_sitting::skirmish::{Action, Deed, FigureId, Intent, Selection};
use one_sitting::tr;

/// What the last button does.
#[derive(Clone, Copy, PartialEq)]
enum Onward {
    Hurry,
    Pass,
    RunTheBatch,
    Call,
    EndTurn,
}

#[component]
pub fn Strip(chosen: ReadSignal<Chosen>, news: News) -> impl IntoView {
    let (game, selection, turn) = (open_game(), selection(), view::turn());
    let (players, actors) = (view::part(|view| view.seating.clone()), watched(move || chosen.get().actors));
    let is_busy = watched(move || selection.get().intent(&game.state()) != Intent::Nothing);
    let more = move || match is_busy.get() {
        _ if !game.is_free() => {}
        true => selection.update(Selection::start_again),
        false => selection.update(|it| it.is_unfolded = true),
    };
    let end = move || {
        let look = move || if actors.read().is_empty() { Look::Primary } else { Look::Plain };
        view! { <Switch on=look let:look><EndTurn look /></Switch> }
    };
    let (tablet, has_umpire) = (tablet(), game.state().has_umpire());
    let enemy = watched(move || game.state().enemy_to_move().filter(|id| actors.read().first() == Some(id)));
    let who = watched(move || match &actors.read()[..] {
        [] => game
            .with_log(|log| log.events().next_back().and_then(|report| reason(log.state(), report)))
            .unwrap_or_default(),
        actors => words::who_at_whom(&game.state(), actors, &[]),
    });
    let advice = watched(move || {
        enemy
            .get()
            .and_then(|id| present_order(&game.state(), id))
            .unwrap_or_else(|| prompt(&game.state(), &actors.read()))
    });
    let pass = move || {
        actors.read().first().map(|&figure| Action::Act { figure, deed: Deed::Dither }).filter(|it| game.allows(it))
    };
    let onward = watched(move || match enemy.get() {
        _ if tablet.is_moving() => Onward::Hurry,
        _ if !has_umpire => Onward::Pass,
        Some(_) => Onward::RunTheBatch,
        None if turn.read().calls_left > 0 => Onward::Call,
        None => Onward::EndTurn,
    });
    let button = move |onward| {
        let (words, is_allowed) = match onward {
            Onward::Hurry => (tr!("Hurry"), None),
            Onward::Pass => (tr!("move" => "Pass"), Some(move || pass().is_some())),
            Onward::RunTheBatch => (tr!("Play their move"), None),
            Onward::Call => (tr!("Next figure"), None),
            Onward::EndTurn => return end().into_any(),
        };
        let on_tap = move || match onward {
            Onward::Hurry => tablet.hurry(),
            Onward::Pass => _ = pass().map(|it| game.play(it)),
            Onward::RunTheBatch => tablet.run_the_batch(),
            Onward::Call | Onward::EndTurn => {
                news.put_result_away();
                call_next(game);
            }
        };
        view! { <Button disabled=move || is_allowed.is_some_and(|it| !it()) on_tap>{words}</Button> }.into_any()
    };
    view! {
        <div class="map-strip">
            <div class="crew" role="group" aria-label=tr!("Players")>
                <Each of=move || players.get() let:id><PlayerChip id chosen /></Each>
            </div>
            <p class="prompt"><b>{who}</b>" "<span>{advice}</span></p>
            <Button disabled=move || !is_busy.get() && actors.read().is_empty() on_tap=more>
                {move || if is_busy.get() { tr!("Cancel") } else { tr!("More") }}
            </Button>
            <When is=move || onward.get() == Onward::RunTheBatch>
                {move || button(if turn.read().calls_left > 0 { Onward::Call } else { Onward::EndTurn })}
            </When>
            <Switch on=move || onward.get() children=button />
        </div>
    }
}

#[component]
fn PlayerChip(id: FigureId, chosen: ReadSignal<Chosen>) -> impl IntoView {
    let (game, selection, figure) = (open_game(), selection(), view::figure(id));
    let role = Role::of(figure, chosen);
    let tap = move || {
        if game.is_free() {
            selection.update(|selection| selection.tap_token(&game.state(), id));
        }
    };
    view! {
        <Tile
            class=move || format!("figure {} {}", umpires_look(&figure.read()), role.get().class())
            is_on=move || role.get().is_chosen()
            on_tap=tap
        >
            {move || brief(&figure.read().view)}
        </Tile>
    }
}
