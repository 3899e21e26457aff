//! A scenario's timed events: the one that is due, what it asks of the umpire, and the next.

use crate::app::skirmish::{open_game, view, words};
use crate::app::widgets::{Button, Each, Look};
use leptos::prelude::*;
use one_sitting::skirmish::Action;
use one_sitting::tr;

#[component]
pub fn DueEvent(index: u8) -> impl IntoView {
    let game = open_game();
    let event = game.state().scenario().events[usize::from(index)].clone();
    let kicker = tr!("Turn {turn}: tell it in your own words", turn = event.turn);
    let (story, directions) = (event.story().to_owned(), event.directions().to_owned());
    let label = move || match &game.state().revealed_by(&event)[..] {
        [] => tr!("Done"),
        // They get their numbers only as they come into sight.
        &[only] => tr!("Done, and reveal {name}", name = game.state().figure(only).sheet.name),
        many => tr!("Done, and reveal {n} figure" | "Done, and reveal {n} figures" % many.len()),
    };
    view! {
        <div class="card event">
            <p class="kicker">{kicker}</p>
            <p>{move || words::distances(&story)}</p>
            <div class="row">
                <Button on_tap=move || game.play(Action::PlayEvent { event: index })>{label}</Button>
                <Button look=Look::Quiet on_tap=move || game.play(Action::PutOff { event: index })>
                    {tr!("Put it off a turn")}
                </Button>
            </div>
            {(!directions.is_empty()).then(|| view! { <p>{move || words::distances(&directions)}</p> })}
        </div>
    }
}

/// What this turn's events ask of the umpire, once they have been told.
#[component]
pub fn Directions(#[prop(into)] of: Signal<Vec<String>>) -> impl IntoView {
    view! {
        <Each of=move || of.get() let:words>
            <div class="card reminder"><p>{move || words::distances(&words)}</p></div>
        </Each>
    }
}
