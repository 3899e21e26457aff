//! The screens that the table talks over: the crisis and a scene. Nothing on them moves.

use super::parts::{Note, Play};
use super::{Session, words};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::{self as engine, Action, Game, PlayedScene, Scene, SceneKind, Seat};
use one_sitting::text::listed;

const TOKENS: &str = "To call a Cut, a Rewrite or your Ability, tap your tile.";

pub fn crisis(session: Session, game: &Game) -> AnyView {
    let question = |words: &'static str, field: engine::Field, label: &'static str| {
        view! { <div class="stack">{paragraph("aloud", words)}<Note session=session field=field label=label /></div> }
            .into_any()
    };
    view! {
        <Heading kicker="Read aloud, then play it out together" title="The crisis" />
        <div class="stack">{paragraphs("story", &game.script().crisis)}</div>
        <div class="columns">
            {question("What do we know about the monster?", engine::Field::Monster, "What you know (optional)")}
            {question("What is our plan to beat it?", engine::Field::Plan, "Your plan (optional)")}
        </div>
        <div class="actions">
            {paragraph("hint aside", format!("Everyone is here, and nobody dies yet. {TOKENS}"))}
            <Play session=session action=Action::Next label="We have a plan" look="primary" />
        </div>
    }
    .into_any()
}

pub fn screen(session: Session, game: &Game, scene: &Scene) -> AnyView {
    let pair = [scene.lead, scene.supporting];
    let question = if scene.question.is_empty() {
        "Ask your question aloud, and play until it is answered."
    } else {
        &scene.question
    };
    let motivation = |seat: Seat| {
        view! {
            <Card
                label=format!("What {} wants", words::both_names(game, seat))
                words=game.motivation(seat).unwrap_or_default()
            />
        }
        .into_any()
    };
    let involves_pair =
        |played: &&PlayedScene| pair.contains(&played.scene.lead) || pair.contains(&played.scene.supporting);
    let earlier = each(game.scenes().iter().rev().filter(involves_pair), |played| complication(game, played));
    let teaching =
        format!("{}, say where and when this is. Then talk it out in character.", words::player(game, scene.lead));
    view! {
        <Heading
            kicker=format!("{} · {}", words::kind(scene.kind), words::progress(game))
            title=question
            hint=teaching
        />
        <div class="cards">
            {each(pair, motivation)} <Card label="The plan" words=game.text(engine::Field::Plan) />
            <Card
                label="Extras"
                words=listed(&scene.extras.iter().map(|&seat| words::both_names(game, seat)).collect::<Vec<_>>())
            />
            {when(
                scene.kind == SceneKind::Continuing,
                || view! { <Card label="For the dead" look="past" words=jobs(game) /> }.into_any(),
            )} {earlier}
        </div>
        <div class="actions">
            {paragraph("hint aside", TOKENS)}
            <Play session=session action=Action::Next label="We have the answer" look="primary" />
        </div>
    }
    .into_any()
}

pub fn complication(game: &Game, played: &PlayedScene) -> AnyView {
    let label = match played.victim {
        Some(victim) => format!("When {} died", words::character(game, victim)),
        None => "From a flashback".into(),
    };
    view! { <Card label=label look="earlier" words=game.outcome(played) /> }.into_any()
}

/// Something for each dead character's player to do while the living play.
pub fn jobs(game: &Game) -> String {
    const JOBS: [&str; 5] = [
        "voice the monster",
        "play a bystander",
        "describe the place and its sounds",
        "say what goes wrong",
        "bring back something from earlier",
    ];
    let dead = game.seats().filter(|&seat| !game.is_alive(seat) && !game.turns().is_gone(seat));
    dead.zip(JOBS).map(|(seat, job)| format!("{}, {job}.", words::player(game, seat))).collect::<Vec<_>>().join(" ")
}
