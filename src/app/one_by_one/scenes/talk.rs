//! The screen that a scene is played over: its place, question and first line, one callback, and the monster.

use super::stuck::StuckDialog;
use crate::app::one_by_one::view;
use crate::app::one_by_one::widgets::Next;
use crate::app::one_by_one::{open_game, words};
use crate::app::state::route::Overlay;
use crate::app::widgets::{Button, Card, text};
use leptos::prelude::*;
use one_sitting::one_by_one::{Action, Callback, Game, Monster, Scene, SceneKind};
use one_sitting::tr;

#[component]
pub fn Talk(scene: Scene) -> impl IntoView {
    let (game, Scene { kind, lead, supporting, extras, .. }) = (open_game(), scene.clone());
    let title = || match view::scene().question.words() {
        "" => tr!("Ask your question aloud, and play until it is answered."),
        words => words.into(),
    };
    let kicker = move || {
        let [lead, supporting] = [lead, supporting].map(words::character);
        let others = words::list(extras.iter().map(|&seat| words::character(seat)));
        let stakes = match kind {
            SceneKind::Flashback => tr!("Flashback: {lead} and {supporting}", lead, supporting),
            SceneKind::Continuing => tr!("{lead} or {supporting} will die", lead, supporting),
        };
        words::facts([stakes, if extras.is_empty() { others } else { tr!("with {others}", others) }])
    };
    let opening = move || {
        let (speaker, line) = view::scene().opening?;
        Some(view! { {text("speaker", words::both_names(speaker))}" "{tr!("“{line}”", line)} })
    };
    let callback = move || view::scene().callback.map(|(callback, words)| (source(&game.state(), callback), words));
    let monster = move || view::scene().monster.map(|(player, want)| part_of_the_monster(&game.state(), player, want));
    let stuck = move || {
        if view::scene().twist.is_empty() {
            game.play(Action::Twist);
        }
        Overlay::Stuck.open();
    };
    let lesson = game.state().scenes().is_empty().then(|| tr!("Talk in character until the question is answered."));
    view! {
        <div class="stage">
            <div class="heading">
                <p class="kicker">{kicker}</p>
                <p class="place">{|| view::scene().place}</p>
                <p class="hint">{|| view::scene().question.about().to_owned()}</p>
            </div>
            <h1 class="aloud large">{title}</h1>
            <p class="opening-line">{opening}</p>
            <div class="cue">{labelled("callback", callback)}{labelled("monster", monster)}</div>
        </div>
        <div class="actions">
            <p class="hint aside">{lesson}</p>
            <Button on_tap=stuck>{tr!("Stuck?")}</Button>
            <Next label=tr!("We have the answer") />
        </div>
        <StuckDialog scene />
    }
}

fn labelled(
    class: &'static str,
    parts: impl Fn() -> Option<(String, String)> + Send + Sync + 'static,
) -> impl IntoView {
    let parts = Memo::new(move |_| parts().unwrap_or_default());
    view! { <Card label=move || parts.get().0 words=move || parts.get().1 class /> }
}

fn source(game: &Game, callback: Callback) -> String {
    match callback {
        Callback::Keepsake(scene) if let Some(it) = game.keepsakes().nth(scene.into()) => {
            tr!("{name} still has", name = words::character(it.holder))
        }
        Callback::Keepsake(_) | Callback::Flashback(_) => tr!("From a flashback"),
        Callback::Tie(_) => tr!("Between you"),
        Callback::Setting => tr!("Where you are"),
        Callback::Monster => tr!("What you know"),
        Callback::Plan => tr!("The plan"),
        Callback::Answer(scene) => tr!("Scene {number} showed", number = scene + 1),
        Callback::LastWords(seat) => tr!("{name}'s last words", name = words::character(seat)),
    }
}

fn part_of_the_monster(game: &Game, player: Monster, want: String) -> (String, String) {
    let monster = words::monster(game);
    let played_by = |player: String| tr!("{player} breaks in as {monster}", player, monster);
    let cue = match player {
        Monster::Guest(name) => played_by(name),
        Monster::Seat(seat) => played_by(view::names(seat).player),
        Monster::Tablet => tr!("Then {monster} breaks in", monster),
    };
    let want = if want.is_empty() { tr!("It is coming closer.") } else { want };
    (cue, want)
}
