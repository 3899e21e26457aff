//! The screen that a scene is played over: its question, a way to start, and something for everyone to do.

use super::callbacks::Callbacks;
use crate::app::one_by_one::following::{following, motivation, name_of};
use crate::app::one_by_one::widgets::Next;
use crate::app::one_by_one::{open_game, words};
use crate::app::state::route::Overlay;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::{self as engine, Game, House, Job, Scene, SceneKind, Seat, Token};
use one_sitting::tr;

#[component]
pub fn Talk(scene: Scene) -> impl IntoView {
    let (game, Scene { kind, lead, supporting, extras, .. }) = (open_game(), scene);
    let title = following(|game| {
        let aloud = || tr!("Ask your question aloud, and play until it is answered.");
        game.asked().map(|asked| asked.words().to_owned()).filter(|words| !words.is_empty()).unwrap_or_else(aloud)
    });
    let kicker = following(move |game| {
        let [lead, supporting] = [lead, supporting].map(|seat| words::character(game, seat));
        let stakes = match kind {
            SceneKind::Flashback => tr!("Flashback"),
            SceneKind::Continuing => tr!("{lead} or {supporting} is about to die", lead, supporting),
        };
        words::facts([stakes, words::progress(game)])
    });
    let extras = following(move |game| words::list(extras.iter().map(|&seat| words::both_names(game, seat))));
    let unanswered = following(move |game| {
        let bond = game.bond_between(lead, supporting).filter(|_| kind == SceneKind::Flashback);
        let bond = bond.filter(|bond| game.text(engine::Field::ConnectionNotes(bond.seats[0])).trim().is_empty());
        bond.map(|bond| bond.question).unwrap_or_default()
    });
    let advice = advice(&game.state(), kind, lead);
    view! {
        <div class="heading">
            <p class="kicker">{kicker}</p>
            <p class="hint">{following(|game| game.asked().unwrap_or_default().about().into())}</p>
            <h1>{title}</h1>
        </div>
        <Cue />
        <div class="columns">
            <div class="notes">
                {each([(lead, supporting), (supporting, lead)], |(seat, other)| view! { <Part seat other /> })}
                <Card label=tr!("Between you, if it helps") words=unanswered />
                <Card label=tr!("Also there, and safe") words=extras />
                <Callbacks of=Game::callbacks />
            </div>
            <div class="notes">
                <Each of=move || game.state().onlookers() let:it><Onlooker seat=it.0 job=it.1 kind /></Each>
            </div>
        </div>
        <div class="actions">
            <p class="hint aside">{advice}</p>
            <Button on_tap=move || game.play(House::Twist.into())>{tr!("Stuck?")}</Button>
            <Next label=tr!("We have the answer") />
        </div>
    }
}

/// One piece of the book's advice a scene, the most needed first.
fn advice(game: &Game, kind: SceneKind, lead: Seat) -> String {
    let (played, player) = (game.scenes(), words::player(game, lead));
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
    let game = open_game();
    let opening = move || {
        let (speaker, line) = game.state().opening()?;
        Some((
            tr!("{player} speaks first, with this or anything else", player = words::player(&game.state(), speaker)),
            tr!("“{line}”", line),
        ))
    };
    let start = move || {
        view! { <Card label=move || opening().unwrap_or_default().0 words=move || opening().unwrap_or_default().1 /> }
    };
    let (place, twist) =
        (following(|it| it.place().unwrap_or_default()), following(|it| it.twist().unwrap_or_default()));
    view! {
        <div class="cue">
            <Card label=tr!("Where, unless you have a better idea") words=place />
            <When is=move || !twist.read().is_empty() otherwise=start>
                <Card label=tr!("Then this happens") class="twist" words=twist />
            </When>
        </div>
    }
}

/// What one of the pair is to the other, and what they want.
#[component]
fn Part(seat: Seat, other: Seat) -> impl IntoView {
    let label = following(move |game| words::facts([words::both_names(game, seat), words::role(game, seat, other)]));
    view! { <Card label words=motivation(seat) /> }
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
    let game = open_game();
    let player = name_of(seat, words::player);
    let name = move || tr!("{player}'s unused ability", player = player.get());
    view! {
        <div class="onlooker">
            <Card label=player words=job_words(job, kind) />
            <When is=move || game.state().player(seat).holds(Token::Ability)>
                <Button look=Look::Quiet name on_tap=move || Overlay::Ability(seat.0).open()>
                    {tr!("unused ability")}
                </Button>
            </When>
        </div>
    }
}
