//! A scenario's timed events: the one that is due, what it asks of the umpire, and the next.

use crate::app::skirmish::open_game;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::save::Log;
use one_sitting::skirmish::{Action, *};
use one_sitting::tr;

/// What this turn's events ask of the umpire stays in sight once they have been told.
pub(super) fn reminders(log: &Log<Game>) -> Vec<String> {
    let game = log.state();
    let this_turn = log.events().rev().take_while(|report| report.turn == game.turn());
    let told = this_turn.filter_map(|report| match report.action {
        Action::PlayEvent(index) => game.scenario().events.get(usize::from(index)),
        _ => None,
    });
    told.map(|event| event.directions().to_owned()).filter(|words| !words.is_empty()).collect()
}

pub(super) fn upcoming(game: &Game) -> Option<String> {
    let turns = (0..).zip(&game.scenario().events).filter_map(|(index, event)| Some((game.event_turn(index)?, event)));
    let (turn, next) = turns.filter(|&(turn, _)| turn > game.turn()).min_by_key(|&(turn, _)| turn)?;
    Some(tr!("Coming in turn {turn}: {event}", turn, event = next.story()))
}

#[component]
pub(super) fn DueEvent(index: u8) -> impl IntoView {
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
                <Button look=Look::Quiet on_tap=move || game.play(House::PutOff(index).into())>
                    {tr!("Put it off a turn")}
                </Button>
            </div>
            {(!directions.is_empty()).then(|| view! { <p>{directions}</p> })}
        </div>
    }
}
