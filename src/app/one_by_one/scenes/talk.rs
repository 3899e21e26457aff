//! The screens that the table talks over: the crisis and a scene. Nothing on them moves.

use crate::app::one_by_one::parts::{Next, Note, following};
use crate::app::one_by_one::{open_game, words};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::{self as engine, Game, PlayedScene, Scene, SceneKind, Seat};
use one_sitting::tr;

fn about_tokens() -> String {
    tr!("To call a Cut, a Rewrite or your Ability, tap your tile.")
}

#[component]
pub fn Crisis() -> impl IntoView {
    let question = |words: String, field: engine::Field, label: String| {
        view! { <div class="stack"><p class="aloud">{words}</p><Note field label /></div> }
    };
    let monster = tr!("What do we know about the monster?");
    let advice = words::sentences([tr!("Everyone is here, and nobody dies yet."), about_tokens()]);
    view! {
        <Heading kicker=tr!("Read aloud, then play it out together") title=tr!("The crisis") />
        <div class="stack">{paragraphs("story", &open_game().state().script().crisis)}</div>
        <div class="columns">
            {question(monster, engine::Field::Monster, tr!("What you know (optional)"))}
            {question(tr!("What is our plan to beat it?"), engine::Field::Plan, tr!("Your plan (optional)"))}
        </div>
        <div class="actions">
            <p class="hint aside">{advice}</p>
            <Next label=tr!("We have a plan") />
        </div>
    }
}

#[component]
pub fn Talk(scene: Scene) -> impl IntoView {
    let (game, Scene { kind, lead, supporting, extras, .. }) = (open_game().state(), scene);
    let title = following(|game| {
        let aloud = || tr!("Ask your question aloud, and play until it is answered.");
        game.question().filter(|question| !question.is_empty()).unwrap_or_else(aloud)
    });
    let hint = tr!(
        "{player}, say where and when this is. Then talk it out in character.",
        player = words::player(&game, lead)
    );
    let motivation = |seat: Seat| {
        let label = following(move |game| tr!("What {name} wants", name = words::both_names(game, seat)));
        view! { <Card label words=game.motivation(seat).unwrap_or_default() /> }
    };
    let extras = following(move |game| words::list(extras.iter().map(|&seat| words::both_names(game, seat))));
    let involves_pair = |played: &&PlayedScene| {
        [played.scene.lead, played.scene.supporting].iter().any(|seat| [lead, supporting].contains(seat))
    };
    view! {
        <Heading kicker=words::facts([words::kind(kind), words::progress(&game)]) title hint />
        <div class="cards">
            {each([lead, supporting], motivation)}
            <ThePlan />
            <Card label=tr!("Extras") words=extras />
            {(kind == SceneKind::Continuing).then(JobsForTheDead)}
            {each(game.scenes().iter().rev().filter(involves_pair), complication)}
        </div>
        <div class="actions">
            <p class="hint aside">{about_tokens()}</p>
            <Next label=tr!("We have the answer") />
        </div>
    }
}

#[component]
pub fn ThePlan() -> impl IntoView {
    view! { <Card label=tr!("The plan") words=following(|game| game.text(engine::Field::Plan).into()) /> }
}

/// How an earlier scene ended.
pub fn complication(played: &PlayedScene) -> AnyView {
    let (victim, played) = (played.victim, played.clone());
    let label = following(move |game| match victim {
        Some(victim) => tr!("When {name} died", name = words::character(game, victim)),
        None => tr!("From a flashback"),
    });
    view! { <Card label class="earlier" words=following(move |game| game.outcome(&played)) /> }.into_any()
}

/// Something for each dead character's player to do while the living play.
#[component]
pub fn JobsForTheDead() -> impl IntoView {
    let job = |(turn, player): (usize, String)| match turn {
        0 => tr!("{player}, voice the monster.", player),
        1 => tr!("{player}, play a bystander.", player),
        2 => tr!("{player}, describe the place and its sounds.", player),
        3 => tr!("{player}, say what goes wrong.", player),
        _ => tr!("{player}, bring back something from earlier.", player),
    };
    let jobs = move |game: &Game| {
        let dead = game.seats().filter(|&seat| !game.is_alive(seat) && !game.turns().is_gone(seat));
        words::sentences(dead.map(|seat| words::player(game, seat)).enumerate().map(job))
    };
    view! { <Card label=tr!("For the dead") class="past" words=following(jobs) /> }
}
