//! The scenario's counters, along the top of the table.

use crate::app::skirmish::open_game;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::House;
use one_sitting::skirmish::scenario::Counter;
use one_sitting::tr;

#[component]
pub fn Counters() -> impl IntoView {
    let game = open_game();
    let stepper = move |(index, counter, _): (u8, &Counter, u8)| {
        let value = move || game.state().counters().find(|it| it.0 == index).map_or(0, |it| i32::from(it.2));
        let (label, most, counter) = (counter.name().to_owned(), counter.most(), counter.clone());
        view! {
            <Stepper
                label
                value
                class=if counter.is_public() { "" } else { "private" }
                range=0..=i32::from(most)
                shown=Callback::new(move |value: i32| counter.shown(value as u8))
                on_change=Callback::new(move |value: i32| game.play(House::Count(index, value as u8).into()))
            />
        }
    };
    let steppers = each(game.state().counters(), stepper);
    (!steppers.is_empty()).then(|| view! { <section class="counters" aria-label=tr!("Counters")>{steppers}</section> })
}
