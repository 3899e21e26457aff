//! All that could help a scene along, and would crowd its screen.

use crate::app::one_by_one::fields::{Note, typed};
use crate::app::one_by_one::view;
use crate::app::one_by_one::{open_game, words};
use crate::app::pages::OverlayDialog;
use crate::app::state::route::Overlay;
use crate::app::widgets::{Button, Card, Each, Look, Tap, each};
use leptos::prelude::*;
use one_sitting::one_by_one::{self as engine, Action, Game, Job, Scene, SceneKind, Seat};
use one_sitting::tr;

/// One piece of the book's advice a scene, the most needed first.
fn advice(game: &Game, kind: SceneKind, lead: Seat) -> String {
    let (played, player) = (game.scenes(), words::player(lead));
    let is_first_flashback = kind == SceneKind::Flashback && played.iter().all(|played| played.victim.is_some());
    match played.len() % 4 {
        0 => tr!("Say where you are, push at the question, and stop once it has a clear answer."),
        _ if is_first_flashback => tr!("Whatever you find or learn here, a weapon or a clue, you will have later."),
        1 => tr!(
            "Anyone may suggest things, but it is {player}'s scene. {player} may say no, and seldom should.",
            player
        ),
        2 => tr!("Dislike what was just said? Tap your tile for your Cut. The new version must really differ."),
        _ => tr!("A vague answer is no answer. The players must know it, even if the characters do not."),
    }
}

#[component]
pub fn StuckDialog(scene: Scene) -> impl IntoView {
    let (game, Scene { kind, lead, supporting, .. }) = (open_game(), scene);
    let part = |(seat, other): (Seat, Seat)| {
        let label = move || words::facts([words::both_names(seat), words::role(seat, other)]);
        view! { <Card label words=move || view::character(seat).motivation /> }
    };
    let onlooker =
        move |(seat, job): (Seat, Job)| view! { <Card label=words::player(seat) words=words::job(job, kind) /> };
    let noted = move || {
        let of_the_present = [(tr!("What you know"), engine::Field::Monster), (tr!("The plan"), engine::Field::Plan)];
        let of_the_present = of_the_present.into_iter().filter(|_| kind == SceneKind::Continuing);
        let all = [(tr!("Where you are"), engine::Field::Setting)].into_iter().chain(of_the_present);
        each(all, |(label, field)| view! { <Card label words=typed(field).text /> })
    };
    let answer = engine::Field::Epilogue(game.state().scenes().len() as u8);
    view! {
        <OverlayDialog overlay=Overlay::Stuck title=tr!("Then this happens") class="stuck">
            <p class="aloud">{|| view::scene().twist}</p>
            <div class="row spread">
                <p class="hint">{advice(&game.state(), kind, lead)}</p>
                <Button look=Look::Quiet tap=Tap::Repeated on_tap=move || game.play(Action::Twist)>
                    {tr!("Another twist")}
                </Button>
            </div>
            <div class="columns">
                {each([(lead, supporting), (supporting, lead)], part)}
                {noted()}
                <Each of=|| view::scene().onlookers children=onlooker />
            </div>
            <Note field=answer label=tr!("The answer in one line, for the story (optional)") />
        </OverlayDialog>
    }
}
