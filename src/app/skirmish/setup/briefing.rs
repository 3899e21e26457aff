//! What is read aloud, what the umpire alone knows, and the way to each player's secret.

use crate::app::browser::page;
use crate::app::pages::OverlayDialog;
use crate::app::skirmish::players::handout;
use crate::app::skirmish::{open_game, words};
use crate::app::state::cover::{self, Showing};
use crate::app::state::draft::Draft;
use crate::app::state::route::Overlay;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::scenario::Scenario;
use one_sitting::skirmish::{Action, Figure};
use one_sitting::tr;

#[component]
pub fn Briefing() -> impl IntoView {
    let game = open_game();
    let scenario = game.state().scenario().clone();
    let [passing, starting] = match Draft::<bool>::open(game.key("briefed")).get() {
        false => [Look::Primary, Look::Plain],
        true => [Look::Plain, Look::Primary],
    };
    let seating = move || {
        let names = words::list(game.state().seating().iter().map(|figure| words::isolated(&figure.name())));
        tr!("Seat the players by Agility: {names}.", names)
    };
    view! {
        <Heading kicker=tr!("Read aloud") title=scenario.title />
        <div class="stack">{paragraphs("story", &scenario.read_aloud)}</div>
        <p class="hint">{seating}</p>
        <div class="actions">
            <Button on_tap=|| Overlay::Notes.open()>{tr!("Layout and umpire's notes")}</Button>
            <PassRound look=passing />
            <Button look=starting on_tap=move || game.play(Action::Next)>{tr!("Start turn 1")}</Button>
        </div>
    }
}

#[component]
fn PassRound(#[prop(optional)] look: Look) -> impl IntoView {
    let game = open_game();
    let first = move || game.state().players().next().map(|figure| figure.id);
    let pass = move |first| {
        game.key("briefed").store(&true);
        cover::raise(game.id(), Showing::Briefing(first));
    };
    view! {
        <Each of=first let:first>
            <Button look on_tap=move || pass(first)>{tr!("Pass the briefings round")}</Button>
        </Each>
    }
}

/// A few words before a colon are the paragraph's subject, and stand out so that it can be found in a hurry.
fn note(words: &str) -> AnyView {
    match words.split_once(": ").filter(|(subject, _)| subject.len() <= 30) {
        Some((subject, rest)) => view! { <p><b>{format!("{subject}: ")}</b>{rest.to_owned()}</p> }.into_any(),
        None => view! { <p>{words.to_owned()}</p> }.into_any(),
    }
}

fn notes_section(title: String, words: &str) -> Option<AnyView> {
    let notes = each(words.split("\n\n"), note);
    (!words.is_empty()).then(|| view! { <Section title class="rules">{notes}</Section> }.into_any())
}

/// Everything in a scenario that is for the umpire alone, but for its sheets.
#[component]
pub fn UmpiresNotes(scenario: Scenario) -> impl IntoView {
    let events: Vec<String> =
        scenario.events.iter().map(|event| format!("{}: {}", words::turn(event.turn.into()), event.text)).collect();
    view! {
        {notes_section(tr!("The table"), &scenario.layout)}
        {notes_section(tr!("Umpire's notes"), &scenario.notes)}
        {notes_section(tr!("Fewer players"), &scenario.scaling)}
        {notes_section(tr!("Timed events"), &events.join("\n\n"))}
    }
}

#[component]
pub fn NotesDialog() -> impl IntoView {
    view! { <OverlayDialog overlay=Overlay::Notes title=tr!("For the umpire only")><Notes /></OverlayDialog> }
}

#[component]
fn Notes() -> impl IntoView {
    let game = open_game().state();
    let secrets = each(game.players(), |figure: &Figure| {
        view! { <Card label=words::with_player(figure) words=figure.sheet.secret.clone() /> }
    });
    let handouts = each(game.players(), |figure: &Figure| {
        view! { <div class="print-only own-page"><Chapters story=handout::story(&game, figure) /></div> }
    });
    view! {
        <div class="row controls">
            <PassRound />
            <Button on_tap=page::print>{tr!("Print, with a page for each player")}</Button>
        </div>
        <UmpiresNotes scenario=game.scenario().clone() />
        {notes_section(tr!("Read aloud"), &game.scenario().read_aloud)}
        <div class="cards screen-only">{secrets}</div>
        {handouts}
    }
}
