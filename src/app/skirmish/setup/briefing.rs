//! What is read aloud, and the way to each player's secret.

use crate::app::skirmish::view;
use crate::app::skirmish::{open_game, words};
use crate::app::state::cover::{self, Showing};
use crate::app::state::draft::Draft;
use crate::app::state::route::Overlay;
use crate::app::widgets::{Button, Each, Heading, Look, paragraphs};
use leptos::prelude::*;
use one_sitting::skirmish::Action;
use one_sitting::tr;

#[component]
pub fn Briefing() -> impl IntoView {
    let game = open_game();
    let scenario = game.state().scenario().clone();
    let [passing, starting] = match Draft::<bool>::open(game.key("briefed")).get() {
        false => [Look::Primary, Look::Plain],
        true => [Look::Plain, Look::Primary],
    };
    let seating = view::part(|table| {
        let names = words::list(table.seating.iter().map(|id| table.figures[usize::from(id.0)].known_as.clone()));
        tr!("Seat the players by Agility: {names}.", names)
    });
    view! {
        <Heading kicker=tr!("Read aloud") title=scenario.title.clone() />
        <div class="stack">{paragraphs("story", &words::distances(&scenario.read_aloud))}</div>
        <p class="hint">{seating}</p>
        <div class="actions">
            <Button on_tap=|| Overlay::Notes.open()>{tr!("Layout and umpire's notes")}</Button>
            <PassRound look=passing />
            <Button look=starting on_tap=move || game.play(Action::Next)>{tr!("Start turn 1")}</Button>
        </div>
    }
}

#[component]
pub fn PassRound(#[prop(optional)] look: Look) -> impl IntoView {
    let game = open_game();
    let first = view::part(|table| table.players.first().copied());
    let words =
        move || if game.state().has_umpire() { tr!("Pass the briefings round") } else { tr!("See the secret aims") };
    let pass = move |first| {
        game.key("briefed").store(&true);
        cover::raise(game.id(), Showing::Briefing(first));
    };
    view! {
        <Each of=move || first.get() let:first>
            <Button look on_tap=move || pass(first)>{words}</Button>
        </Each>
    }
}
