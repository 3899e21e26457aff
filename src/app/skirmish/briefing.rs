//! What is read aloud, what the umpire alone knows, and the way to each player's secret.

use super::{Session, clipboard, handout, veil, words};
use crate::app::browser::device;
use crate::app::route::Overlay;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::scenario::Scenario;
use one_sitting::skirmish::{Figure, Game};

pub fn screen(session: Session, game: &Game) -> AnyView {
    let scenario = game.scenario();
    view! {
        <Heading kicker="Read aloud" title=scenario.title.clone() />
        <div class="stack">{paragraphs("story", &scenario.read_aloud)}</div>
        {paragraph("hint", format!("Seat the players by Agility: {}.", words::names(game, &game.seating().iter().map(|figure| figure.id).collect::<Vec<_>>())))}
        <div class="actions">
            <Button label="Layout and umpire's notes" on_tap=|| Overlay::Notes.open() />
            {pass_round(session, game)}
            {clipboard::next(session, "Start turn 1")}
        </div>
    }
    .into_any()
}

fn pass_round(session: Session, game: &Game) -> AnyView {
    maybe(game.players().next().map(|first| {
        let first = first.id;
        view! { <Button label="Pass the briefings round" on_tap=move || veil::cover(session, first) /> }.into_any()
    }))
}

/// Everything in a scenario that is for the umpire, but for its sheets.
pub fn notes(scenario: &Scenario) -> AnyView {
    let events: Vec<String> =
        scenario.events.iter().map(|event| format!("Turn {}. {}", event.turn, event.text)).collect();
    let parts = [
        ("The table", &scenario.layout),
        ("Umpire's notes", &scenario.notes),
        ("Timed events", &events.join("\n\n")),
        ("Read aloud", &scenario.read_aloud),
    ];
    each(parts.into_iter().filter(|(_, words)| !words.is_empty()), |(title, words)| {
        view! { <Section title=title look="rules" content=paragraphs("", words) /> }.into_any()
    })
}

pub fn dialog(session: Session) -> AnyView {
    let game = session.game();
    let secret = |figure: &Figure| {
        view! { <Card label=words::with_player(figure) words=figure.sheet.secret.clone() /> }.into_any()
    };
    let printed = |figure: &Figure| {
        view! { <div class="print-only own-page"><Chapters story=handout::story(&game, figure) /></div> }.into_any()
    };
    let content = view! {
        <div class="row controls">{pass_round(session, &game)}<Button label="Print, with a page for each player" on_tap=|| device::print() /></div>
        {notes(game.scenario())}
        <div class="cards screen-only">{each(game.players(), secret)}</div>
        {each(game.players(), printed)}
    };
    view! { <Dialog title="For the umpire only" content=content.into_any() /> }.into_any()
}
