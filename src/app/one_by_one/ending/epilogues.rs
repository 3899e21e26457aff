//! A last word from each player, and a title for the evening.

use crate::app::one_by_one::beats::progress;
use crate::app::one_by_one::fields::typed;
use crate::app::one_by_one::{open_game, words};
use crate::app::widgets::{Field, Heading, Step, each};
use leptos::prelude::*;
use one_sitting::one_by_one::{self as engine, Game, Seat};
use one_sitting::tr;

fn prompt(game: &Game, seat: Seat) -> String {
    tr!("{player}: {question}", player = words::player(seat), question = game.epilogue_question(seat))
}

#[component]
pub fn Epilogues() -> impl IntoView {
    let (game, progress) = (open_game().state(), progress());
    let open = open_game();
    let epilogue = |seat: Seat| {
        view! { <Field label=move || prompt(&open.state(), seat) text=typed(engine::Field::Afterwards(seat)) /> }
    };
    let epilogues = each(game.seats().filter(|&seat| !game.turns().is_gone(seat)), epilogue);
    view! {
        <div class="stage">
            <Heading
                title=tr!("Afterwards")
                hint=tr!("Go round once. Say it aloud, and type it if you want it kept.")
            />
            <div class="columns epilogues">{epilogues}</div>
        </div>
        <div class="actions">
            <Field
                label=tr!("A title for tonight's film (optional)")
                placeholder=game.script().title.clone()
                text=typed(engine::Field::Title)
            />
            <Step on_tap=move || progress.update(|progress| progress.shows_epilogues = false)>
                {tr!("Roll the credits")}
            </Step>
        </div>
    }
}
