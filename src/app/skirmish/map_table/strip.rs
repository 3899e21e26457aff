//! Beside the map: the players' Hits, whose move it is, and the way on.

use crate::app::skirmish::table::play::{EndTurn, call_next};
use crate::app::skirmish::table::selection::selection;
use crate::app::skirmish::table::summary::{brief, umpires_look};
use crate::app::skirmish::table::tiles::{Chosen, Role};
use crate::app::skirmish::{open_game, view, words};
use crate::app::state::watched::watched;
use crate::app::widgets::{Button, Each, Look, Switch, Tile, When};
use leptos::prelude::*;
use one_sitting::skirmish::views::prompt;
use one_sitting::skirmish::{FigureId, Intent, Selection};
use one_sitting::tr;

#[component]
pub fn Strip(chosen: ReadSignal<Chosen>) -> impl IntoView {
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
    view! {
        <div class="map-strip">
            <div class="crew" role="group" aria-label=tr!("Players")>
                <Each of=move || players.get() let:id><PlayerChip id chosen /></Each>
            </div>
            <p class="prompt">
                <b>{watched(move || words::who_at_whom(&game.state(), &actors.read(), &[]))}</b>
                <span>{watched(move || prompt(&game.state(), &actors.read()))}</span>
            </p>
            <Button disabled=move || !is_busy.get() && actors.read().is_empty() on_tap=more>
                {move || if is_busy.get() { tr!("Cancel") } else { tr!("More") }}
            </Button>
            <When is={move || turn.read().calls_left > 0} otherwise=end>
                <Button on_tap=move || call_next(game)>{tr!("Next figure")}</Button>
            </When>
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
