//! The crisis: its passage and the monster, a prompt for each player, and the book's two questions.

use crate::app::one_by_one::beats::{BeatBack, LastBeat, NextBeat, progress};
use crate::app::one_by_one::fields::Note;
use crate::app::one_by_one::view;
use crate::app::one_by_one::widgets::ReadAloud;
use crate::app::one_by_one::{open_game, words};
use crate::app::widgets::{Heading, Step};
use leptos::prelude::*;
use one_sitting::one_by_one::script::PassageKind;
use one_sitting::one_by_one::{self as engine, Action, Seat};
use one_sitting::tr;

#[component]
fn Skip() -> impl IntoView {
    view! { <LastBeat label=tr!("Skip to the plan") /> }
}

#[component]
pub fn Crisis() -> impl IntoView {
    view! {
        <ReadAloud title=tr!("The crisis") words=view::passage(PassageKind::Crisis) />
        <div class="actions">
            <p class="hint aside">{tr!("The story starts in the middle. Everyone is here, and nobody dies yet.")}</p>
            <Skip />
            <NextBeat label=tr!("What is out there?") />
        </div>
    }
}

#[component]
pub fn Monster() -> impl IntoView {
    view! {
        <ReadAloud title=tr!("The monster") words=view::passage(PassageKind::Monster) />
        <div class="actions">
            <BeatBack />
            <p class="hint aside">{tr!("Anyone may answer its questions, or save them for the plan.")}</p>
            <Skip />
            <NextBeat label=words::next_player(Seat(0)) />
        </div>
    }
}

#[component]
pub fn Prompt(seat: Seat) -> impl IntoView {
    let game = open_game().state();
    let label = match game.left_of(seat) {
        Seat(0) => tr!("Now make a plan"),
        next => words::next_player(next),
    };
    view! {
        <div class="stage">
            <Heading kicker=tr!("The crisis") title=move || words::both_names(seat) />
            <p class="aloud large">{move || view::character(seat).crisis_prompt}</p>
            <p class="hint">
                {tr!("Make it up, as your character. One sentence is plenty, and whatever you say is true.")}
            </p>
        </div>
        <div class="actions"><BeatBack /><Skip /><NextBeat label /></div>
    }
}

#[component]
pub fn Plan() -> impl IntoView {
    let (game, progress) = (open_game(), progress());
    let question = |words: String, field: engine::Field, label: String| {
        view! { <div class="stack"><p class="aloud">{words}</p><Note field label /></div> }
    };
    let go_on = move || {
        progress.update(|progress| progress.shows_example = true);
        game.play(Action::Next);
    };
    let hint =
        tr!("Talk it over as your characters. Running away is a plan. What you type comes back in later scenes.");
    view! {
        <div class="stage">
            <Heading kicker=tr!("The crisis") title=tr!("Two things to settle") hint />
            {question(
                tr!("What do we know about the monster?"),
                engine::Field::Monster,
                tr!("What you know (optional)"),
            )}
            {question(tr!("What is our plan to beat it?"), engine::Field::Plan, tr!("Your plan (optional)"))}
        </div>
        <div class="actions"><BeatBack /><Step on_tap=go_on>{tr!("We have a plan")}</Step></div>
    }
}
