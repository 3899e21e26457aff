//! The screen that a scene is played over: its question, a way to start, and something for everyone to do.

use super::callbacks::Callbacks;
use crate::app::one_by_one::view;
use crate::app::one_by_one::widgets::Next;
use crate::app::one_by_one::{open_game, words};
use crate::app::state::route::Overlay;
use crate::app::widgets::{Button, Card, Each, Look, When, each};
use leptos::prelude::*;
use one_sitting::one_by_one::{self as engine, Action, Game, Job, Scene, SceneKind, Seat, Token};
use one_sitting::tr;

#[component]
pub fn Talk(scene: Scene) -> impl IntoView {
    let (game, Scene { kind, lead, supporting, extras, .. }) = (open_game(), scene);
    let title = || match view::scene().question.words() {
        "" => tr!("Ask your question aloud, and play until it is answered."),
        words => words.into(),
    };
    let progress = words::progress(&game.state()).words();
    let kicker = move || {
        let [lead, supporting] = [lead, supporting].map(words::character);
        let stakes = match kind {
            SceneKind::Flashback => tr!("Flashback"),
            SceneKind::Continuing => tr!("{lead} or {supporting} is about to die", lead, supporting),
        };
        words::facts([stakes, progress.clone()])
    };
    let extras = move || words::list(extras.iter().map(|&seat| words::both_names(seat)));
    let unanswered = move || {
        let game = game.state();
        let bond = game.bond_between(lead, supporting).filter(|_| kind == SceneKind::Flashback);
        let bond = bond.filter(|bond| game.text(engine::Field::ConnectionNotes(bond.seats[0])).trim().is_empty());
        bond.map(|bond| bond.question).unwrap_or_default()
    };
    let advice = advice(&game.state(), kind, lead);
    view! {
        <div class="heading">
            <p class="kicker">{kicker}</p>
            <p class="hint">{move || view::scene().question.about().to_owned()}</p>
            <h1>{title}</h1>
        </div>
        <Cue />
        <div class="columns">
            <div class="notes">
                {each([(lead, supporting), (supporting, lead)], |(seat, other)| view! { <Part seat other /> })}
                <Card label=tr!("Between you, if it helps") words=unanswered />
                <Card label=tr!("Also there, and safe") words=extras />
                <Callbacks of=|| view::scene().callbacks />
            </div>
            <div class="notes">
                <Each of=|| view::scene().onlookers let:it><Onlooker seat=it.0 job=it.1 kind /></Each>
            </div>
        </div>
        <div class="actions">
            <p class="hint aside">{advice}</p>
            <Button on_tap=move || game.play(Action::Twist)>{tr!("Stuck?")}</Button>
            <Next label=tr!("We have the answer") />
        </div>
    }
}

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

/// The place and the first line. Once the table is past that and stuck, a twist has its room.
#[component]
fn Cue() -> impl IntoView {
    let opening = move || {
        let (speaker, line) = view::scene().opening?;
        Some((
            tr!("{player} speaks first, with this or anything else", player = words::player(speaker)),
            tr!("“{line}”", line),
        ))
    };
    let start = move || {
        view! { <Card label=move || opening().unwrap_or_default().0 words=move || opening().unwrap_or_default().1 /> }
    };
    let (place, twist) = (|| view::scene().place, || view::scene().twist);
    view! {
        <div class="cue">
            <Card label=tr!("Where, unless you have a better idea") words=place />
            <When is=move || !twist().is_empty() otherwise=start>
                <Card label=tr!("Then this happens") class="twist" words=twist />
            </When>
        </div>
    }
}

/// What one of the pair is to the other, and what they want.
#[component]
fn Part(seat: Seat, other: Seat) -> impl IntoView {
    let label = move || words::facts([words::both_names(seat), words::role(seat, other)]);
    view! { <Card label words=move || view::character(seat).motivation /> }
}

fn job_words(job: Job, kind: SceneKind) -> String {
    match (job, kind) {
        (Job::Monster, SceneKind::Flashback) => tr!("Slip in one early sign of the monster."),
        (Job::Monster, SceneKind::Continuing) => tr!("Play the monster. Bring it closer, slowly."),
        (Job::Place, _) => tr!("Name three things that they can see."),
        (Job::Bystander, SceneKind::Flashback) => tr!("Walk in as someone else, and want something."),
        (Job::Bystander, SceneKind::Continuing) => tr!("Be a voice from somewhere out of sight."),
        (Job::Sounds, _) => tr!("Make the sounds of the place."),
        (Job::Complication, _) => tr!("Once, say what goes wrong."),
        (Job::Thoughts, _) => tr!("Once, ask one of them what they really think."),
        _ => tr!("Be the camera. Show one thing that both miss."),
    }
}

#[component]
fn Onlooker(seat: Seat, job: Job, kind: SceneKind) -> impl IntoView {
    let player = move || words::player(seat);
    let name = move || tr!("{player}'s unused ability", player = player());
    view! {
        <div class="onlooker">
            <Card label=player words=job_words(job, kind) />
            <When is=move || view::seat(seat).tokens.contains(&Token::Ability)>
                <Button look=Look::Quiet name on_tap=move || Overlay::Ability(seat.0).open()>
                    {tr!("unused ability")}
                </Button>
            </When>
        </div>
    }
}
