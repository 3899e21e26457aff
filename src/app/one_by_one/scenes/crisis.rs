//! The crisis: its passage, the monster, and then everyone's prompt beside the book's two questions.

use crate::app::one_by_one::beats::{BeatBack, NextBeat};
use crate::app::one_by_one::fields::Note;
use crate::app::one_by_one::view;
use crate::app::one_by_one::widgets::{Next, ReadAloud};
use crate::app::one_by_one::{open_game, words};
use crate::app::widgets::{Card, each};
use leptos::prelude::*;
use one_sitting::one_by_one::script::PassageKind;
use one_sitting::one_by_one::{self as engine, Seat};
use one_sitting::tr;

#[component]
pub fn Crisis() -> impl IntoView {
    view! {
        <ReadAloud title=tr!("The crisis") words=view::passage(PassageKind::Crisis) />
        <div class="actions"><NextBeat label=tr!("What is out there?") /></div>
    }
}

#[component]
pub fn Monster() -> impl IntoView {
    let game = open_game();
    view! {
        <ReadAloud title=words::monster(&game.state()) words=move || game.state().monster()[0].clone() />
        <div class="actions"><BeatBack /><NextBeat label=tr!("Now make a plan") /></div>
    }
}

#[component]
pub fn Plan() -> impl IntoView {
    let game = open_game();
    let prompt = |seat: Seat| {
        view! { <Card label=move || words::both_names(seat) words=move || view::character(seat).crisis_prompt /> }
    };
    let asked = move || {
        let [_, questions] = game.state().monster();
        if questions.is_empty() { tr!("What do we know about the monster?") } else { questions }
    };
    view! {
        <div class="columns">
            <div class="stack prompts">
                <h1>{tr!("Answer one each")}</h1>
                {each(game.state().seats(), prompt)}
            </div>
            <div class="stack to-settle">
                <h2>{tr!("Then settle these")}</h2>
                <p class="asked">{asked}</p>
                <Note field=engine::Field::Monster label=tr!("What you know (optional)") />
                <p class="asked">{tr!("What is our plan to beat it?")}</p>
                <Note field=engine::Field::Plan label=tr!("Your plan (optional)") />
            </div>
        </div>
        <div class="actions"><BeatBack /><Next label=tr!("We have a plan") /></div>
    }
}
