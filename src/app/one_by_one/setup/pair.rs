//! Two neighbours meet: who they are, what each wants, and their connection's question to answer together.

use crate::app::one_by_one::beats::{Beat, BeatBack, NextBeat};
use crate::app::one_by_one::fields::Note;
use crate::app::one_by_one::view;
use crate::app::one_by_one::widgets::Next;
use crate::app::one_by_one::{open_game, words};
use crate::app::widgets::{each, text};
use leptos::prelude::*;
use one_sitting::one_by_one::{self as engine, Seat};
use one_sitting::tr;

#[component]
pub fn Pair(maker: Seat) -> impl IntoView {
    let game = open_game().state();
    let (other, beats) = (game.right_of(maker), Beat::all(&game));
    let [is_first, is_last] = [beats.first(), beats.last()].map(|beat| beat == Some(&Beat::Pair(maker)));
    let card = |(seat, other): (Seat, Seat)| {
        view! {
            <div class="card person">
                {text("label", move || view::names(seat).player)}
                <h2>{move || view::names(seat).character}</h2>
                {text("what", move || words::role(seat, other))}
                <p>{move || view::character(seat).motivation}</p>
            </div>
        }
    };
    let question = move || {
        let question = view::character(maker).bond.map(|bond| bond.question).filter(|it| !it.is_empty());
        question.unwrap_or_else(|| tr!("How did you two meet?"))
    };
    let onward = match is_last {
        true => view! { <Next label=tr!("Begin the crisis") /> }.into_any(),
        false => view! { <NextBeat label=tr!("Next pair") /> }.into_any(),
    };
    view! {
        <div class="stage">
            <div class="columns">{each([(other, maker), (maker, other)], card)}</div>
            <div class="heading">
                <p class="kicker">{tr!("Answer together, in character")}</p>
                <h1 class="aloud">{question}</h1>
                <p class="hint">{is_last.then(|| tr!("Then tap your tile, and read your special ability."))}</p>
            </div>
        </div>
        <div class="actions">
            {(!is_first).then(BeatBack)}
            <Note field=engine::Field::ConnectionNotes(maker) label=tr!("Your answer (optional)") />
            {onward}
        </div>
    }
}
