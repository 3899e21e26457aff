//! The home screen: saved games, and a door for each game.

use super::browser::device;
use super::route::Route;
use super::shelf::Slot;
use super::widgets::*;
use leptos::prelude::*;
use one_sitting::save::{Kind, Label, OpenError, SaveFile};

/// The rest are a tap away, so that the screen opens as fast with a hundred games as with ten.
const GAMES_SHOWN: usize = 3;

const IPAD_ADVICE: &str =
    "Before your first game, tap Share and then Add to Home Screen. Safari erases games after a week without a visit.";

#[component]
pub fn Home() -> impl IntoView {
    let shows_all = RwSignal::new(false);
    view! {
        <main class="screen home">
            <div class="masthead">
                <span class="windows" aria-hidden="true">
                    <i></i>
                    <i></i>
                    <i></i>
                    <i class="dark"></i>
                    <i class="dark"></i>
                </span>
                <h1>"One Sitting"</h1>
                <p>"Two role-playing games. One evening each."</p>
            </div>
            {live(move || saved_games(shows_all))}
            <div class="doors">
                <Door
                    to=Route::Scripts
                    look="night"
                    title="One by One"
                    facts="3 to 6 players · 1 to 3 hours · no game master"
                    blurb="Tell a horror story together. Something is killing you off, and only one will reach the end."
                />
                <Door
                    to=Route::Scenarios
                    look="field-colours"
                    title="Single Scenario"
                    facts="An umpire and 3 to 6 players · 2 to 3 hours"
                    blurb="Umpire a skirmish with figures on a table. Two dice settle everything, and everyone has a secret."
                />
            </div>
            <div class="row centred">
                <Link to=Route::Dice label="Dice tray" />
                <Link to=Route::Keep label="Files and backups" />
                <Link to=Route::BlankSheets label="Blank sheets" />
            </div>
            {live(|| paragraph("hint credits", super::status::offline_words()))}
            {when(device::is_ipad_tab(), || paragraph("problem warning", IPAD_ADVICE))}
            <p class="hint credits">
                "One by One is by WJ MacGuffin (Happy Bishop Games). The Single Scenario Role-Playing Rules are by Tim Price. "
                "This app is unofficial. It has no account, server or tracking."
            </p>
        </main>
    }
}

#[component]
fn Door(to: Route, look: &'static str, title: &'static str, facts: &'static str, blurb: &'static str) -> impl IntoView {
    let content = view! {
        <h2>{title}</h2>
        {paragraph("", blurb)}
        {paragraph("label", facts)}
    };
    link(&to, format!("game-door {look}"), content.into_any())
}

fn label(slot: &Slot) -> Label {
    let unread =
        |title: &str| Label { title: title.into(), progress: "see what can be done".into(), ..Label::default() };
    match SaveFile::read(&slot.head().unwrap_or_default()) {
        Ok(SaveFile { label: Some(label), .. }) => label,
        Err(OpenError::Newer(_)) => unread("A game from a newer version"),
        _ => unread("A damaged save"),
    }
}

fn saved_games(shows_all: RwSignal<bool>) -> AnyView {
    let mut games: Vec<(Label, Slot)> = Vec::new();
    for slot in Slot::all(Kind::Game) {
        let label = label(&slot);
        games.insert(games.partition_point(|(other, _)| other.saved_at > label.saved_at), (label, slot));
    }
    let count = games.len();
    if !shows_all.get() {
        games.truncate(GAMES_SHOWN);
    }
    let more = when(games.len() < count, || {
        view! { <Button label=format!("Show all {count} games") look="quiet" on_tap=move || shows_all.set(true) /> }
            .into_any()
    });
    when(count > 0, || {
        let content = view! {
            {each(games, |(label, slot)| saved_game(label, slot))}
            {more}
        }
        .into_any();
        view! { <Section title="Your games" look="saved-games" content=content /> }.into_any()
    })
}

fn saved_game(label: Label, slot: Slot) -> AnyView {
    let Label { title, players, progress, saved_at, .. } = label;
    let (verb, details) = match saved_at {
        0 => ("Open", String::new()),
        _ => ("Resume", format!("{players} · {}", device::date_words(saved_at))),
    };
    let summary = view! {
        {text("title", title.clone())}
        {text("progress", format!("{verb}: {progress}"))}
        {text("hint", details.trim_start_matches(" · "))}
    };
    let resume = link(&Route::Game(slot.id.clone()), "resume".into(), summary.into_any());
    let name = format!("Delete {title}");
    view! {
        <div class="saved-game">
            {resume} <Link to=Route::Share(Kind::Game, slot.id.clone()) label="Share" look="quiet" />
            <Button label="Delete" name=name look="quiet" on_tap=move || slot.delete(&title) />
        </div>
    }
    .into_any()
}
