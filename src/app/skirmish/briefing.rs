//! What is read aloud, what the umpire alone knows, and the way to each player's secret.

use super::{Session, handout, veil, words};
use crate::app::browser::device;
use crate::app::route::Overlay;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::scenario::Scenario;
use one_sitting::skirmish::{Action, Figure, Game};

pub fn screen(session: Session, game: &Game) -> AnyView {
    let (scenario, is_briefed) = (game.scenario(), session.drafts.is_on("briefed"));
    view! {
        <Heading kicker="Read aloud" title=scenario.title.clone() />
        <div class="stack">{paragraphs("story", &scenario.read_aloud)}</div>
        {paragraph(
            "hint",
            format!(
                "Seat the players by Agility: {}.",
                words::names(game, &game.seating().iter().map(|figure| figure.id).collect::<Vec<_>>()),
            ),
        )}
        <div class="actions">
            <Button label="Layout and umpire's notes" on_tap=|| Overlay::Notes.open() />
            {pass_round(session, game, if is_briefed { "" } else { "primary" })}
            <Button
                label="Start turn 1"
                look=if is_briefed { "primary" } else { "" }
                on_tap=move || session.play(Action::Next)
            />
        </div>
    }
    .into_any()
}

fn pass_round(session: Session, game: &Game, look: &'static str) -> AnyView {
    maybe(game.players().next().map(|first| {
        let first = first.id;
        let pass = move || {
            session.drafts.note("briefed", "on");
            veil::cover(session, first);
        };
        view! { <Button label="Pass the briefings round" look=look on_tap=pass /> }.into_any()
    }))
}

/// A few words before a colon are the paragraph's subject, and stand out so that it can be found in a hurry.
fn note(words: &str) -> AnyView {
    match words.split_once(": ").filter(|(subject, _)| subject.len() <= 30) {
        Some((subject, rest)) => view! {
            <p>
                <b>{format!("{subject}: ")}</b>
                {rest.to_owned()}
            </p>
        }
        .into_any(),
        None => paragraph("", words),
    }
}

/// Everything in a scenario that is for the umpire, but for its sheets.
pub fn notes(scenario: &Scenario) -> AnyView {
    let events: Vec<String> =
        scenario.events.iter().map(|event| format!("Turn {}: {}", event.turn, event.text)).collect();
    let parts = [
        ("The table", &scenario.layout),
        ("Umpire's notes", &scenario.notes),
        ("Fewer players", &scenario.scaling),
        ("Timed events", &events.join("\n\n")),
        ("Read aloud", &scenario.read_aloud),
    ];
    each(parts.into_iter().filter(|(_, words)| !words.is_empty()), |(title, words)| {
        view! { <Section title=title look="rules" content=each(words.split("\n\n"), note) /> }.into_any()
    })
}

pub fn dialog(session: Session) -> AnyView {
    let game = session.game();
    let secret = |figure: &Figure| {
        view! { <Card label=words::with_player(figure) words=figure.sheet.secret.clone() /> }.into_any()
    };
    let printed = |figure: &Figure| {
        view! {
            <div class="print-only own-page">
                <Chapters story=handout::story(&game, figure) />
            </div>
        }
        .into_any()
    };
    let content = view! {
        <div class="row controls">
            {pass_round(session, &game, "")}
            <Button label="Print, with a page for each player" on_tap=|| device::print() />
        </div>
        {notes(game.scenario())}
        <div class="cards screen-only">{each(game.players(), secret)}</div>
        {each(game.players(), printed)}
    };
    view! { <Dialog title="For the umpire only" content=content.into_any() /> }.into_any()
}
