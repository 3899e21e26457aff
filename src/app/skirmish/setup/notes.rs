//! What the umpire alone knows. In a game each note folds under its subject, and one can be pinned in view.

use crate::app::pages::{CharacterSheet, OverlayDialog, Secret};
use crate::app::skirmish::map::tokens::umpires_plan;
use crate::app::skirmish::{Skirmish, open_game, words};
use crate::app::state::draft::Draft;
use crate::app::state::route::Overlay;
use crate::app::widgets::{Button, Card, Look, Section, When, each, paragraphs, printing};
use leptos::prelude::*;
use one_sitting::skirmish::Figure;
use one_sitting::skirmish::scenario::ScenarioDraft;
use one_sitting::{text, tr};

/// The words of the note that is pinned, if any is.
#[derive(Clone, Copy)]
struct Pinned(Draft<String>);

pub fn provide_pin(game: Skirmish) {
    provide_context(Pinned(Draft::open(game.key("pinned"))));
}

/// A few words before a colon are a paragraph's subject.
fn subject(words: &str) -> Option<(&str, &str)> {
    words
        .split_once(": ")
        .map(|(subject, rest)| (subject.trim_end(), rest))
        .filter(|(subject, _)| text::fits(subject, 30))
}

fn open_note(words: &str) -> AnyView {
    match subject(words) {
        Some((subject, rest)) => view! { <p><b>{words::labelled(subject, "")}</b>{rest.to_owned()}</p> }.into_any(),
        None => view! { <p>{words.to_owned()}</p> }.into_any(),
    }
}

fn folded_note(words: &str) -> AnyView {
    let Some((subject, rest)) = subject(words).map(|(one, other)| (one.to_owned(), other.to_owned())) else {
        return open_note(words);
    };
    let (Pinned(pinned), words) = (expect_context(), words.to_owned());
    let pin = move || {
        pinned.update(|pinned| pinned.clone_from(&words));
        Overlay::close();
    };
    view! {
        <details class="fold">
            <summary>{subject}</summary>
            {paragraphs("", &rest)}
            <Button look=Look::Quiet on_tap=pin>{tr!("Pin it in view")}</Button>
        </details>
    }
    .into_any()
}

fn sections(scenario: &ScenarioDraft, note: fn(&str) -> AnyView) -> Vec<AnyView> {
    let events: Vec<String> =
        scenario.events.iter().map(|event| format!("{}: {}", words::turn(event.turn.into()), event.text)).collect();
    let deeds: Vec<String> = scenario
        .deeds
        .iter()
        .map(|deed| {
            let [success, failure] = [true, false].map(|is_success| deed.told(&tr!("Someone"), is_success));
            tr!(
                "{deed}: {skill}. If it works: {success} If not: {failure}",
                deed = deed.name,
                skill = words::skills(&deed.skill),
                success,
                failure
            )
        })
        .collect();
    let sections = [
        (tr!("The objective"), text::paragraphs(&scenario.objective)),
        (tr!("The table"), text::paragraphs(&scenario.layout)),
        (tr!("Umpire's notes"), text::paragraphs(&scenario.notes)),
        (tr!("Timed events"), events),
        (tr!("Deeds"), deeds),
        (tr!("Fewer players"), text::paragraphs(&scenario.scaling)),
    ];
    each(sections.into_iter().filter(|section| !section.1.is_empty()), |(title, notes)| {
        let notes = move || each(&notes, |words| note(&words::distances(words)));
        view! { <Section title class="rules">{notes}</Section> }
    })
}

/// Everything in a scenario that is for the umpire alone, but for its sheets and its map.
#[component]
pub fn UmpiresNotes(scenario: ScenarioDraft) -> impl IntoView {
    sections(&scenario, open_note)
}

/// A table's head is printed again on each of its pages. Where a browser does not do that, the rule down the side is.
#[component]
pub fn UmpiresPages(children: Children) -> impl IntoView {
    view! {
        <table class="umpires-pages" role="presentation">
            <thead><tr><td><h2>{tr!("For the umpire only")}</h2></td></tr></thead>
            <tbody><tr><td><div class="section">{children()}</div></td></tr></tbody>
        </table>
    }
}

#[component]
pub fn PinnedNote() -> impl IntoView {
    let Pinned(pinned) = expect_context();
    view! {
        <When is=move || !pinned.get().is_empty()>
            <aside class="pinned" aria-label=tr!("Pinned note")>
                {move || open_note(&pinned.get())}
                <Button look=Look::Quiet on_tap=move || pinned.clear()>{tr!("Unpin")}</Button>
            </aside>
        </When>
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
        view! { <Card label=words::with_player(figure) words=words::distances(&figure.sheet.secret) /> }
    });
    let (folded, (has_pages, print)) = (sections(game.scenario(), folded_note), printing());
    view! {
        <div class="row controls">
            <super::briefing::PassRound />
            <Button on_tap=print>{tr!("Print, with a page for each player")}</Button>
        </div>
        <div class="columns">
            <div class="stack screen-only">{folded}</div>
            <div class="stack">
                {umpires_plan(&game)}
                <Card label=tr!("Read aloud") words=words::distances(&game.scenario().read_aloud) />
            </div>
        </div>
        <div class="cards screen-only">{secrets}</div>
        <When is=has_pages><Pages /></When>
    }
}

#[component]
fn Pages() -> impl IntoView {
    let game = open_game().state();
    let handouts = each(game.players(), |figure: &Figure| {
        let handout = game.scenario().handout(&figure.sheet);
        view! {
            <div class="own-page"><CharacterSheet handout hits_lost=figure.hits_lost() secret=Secret::Folded /></div>
        }
    });
    let (scenario, plan) = (ScenarioDraft::clone(game.scenario()), umpires_plan(&game));
    let read_aloud = view! { <Card label=tr!("Read aloud") words=words::distances(&scenario.read_aloud) /> };
    view! {
        <div class="pack print-only">
            <UmpiresPages>{plan}{read_aloud}<UmpiresNotes scenario /></UmpiresPages>
            {handouts}
        </div>
    }
}
