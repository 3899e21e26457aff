//! The scenario's counters, along the top of the table.

use crate::app::skirmish::{open_game, view};
use crate::app::widgets::{Stepper, each};
use leptos::prelude::*;
use one_sitting::skirmish::Action;
use one_sitting::skirmish::scenario::Counter;
use one_sitting::tr;

#[component]
pub fn Counters() -> impl IntoView {
    let game = open_game();
    let stepper = move |(index, counter, _): (u8, &Counter, u8)| {
        let value = view::part(move |view| i32::from(view.counts[usize::from(index)]));
        let (label, most, counter) = (counter.name.to_owned(), counter.most, counter.clone());
        let on_change = Callback::new(move |it: i32| game.play(Action::Count { counter: index, value: it as u8 }));
        view! {
            <Stepper
                label
                value
                class=if counter.public { "" } else { "private" }
                range=0..=i32::from(most)
                shown=Callback::new(move |value: i32| counter.shown(value as u8))
                on_change
            />
        }
    };
    let steppers = each(game.state().counters(), stepper);
    (!steppers.is_empty()).then(|| view! { <section class="counters" aria-label=tr!("Counters")>{steppers}</section> })
}
