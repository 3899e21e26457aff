//! The home screen: saved games, and a door for each game.

use crate::app::browser::{clock, device};
use crate::app::state::route::Route;
use crate::app::state::saved::{self, Slot};
use crate::app::state::{deleted, sheets};
use crate::app::state::{language, offline, words};
use crate::app::widgets::{Button, Chip, Each, Link, LinkTile, Look, Screen, Section, When, each, text};
use leptos::prelude::*;
use one_sitting::save::KeptSheet;
use one_sitting::save::{Kind, Label, OpenError, SaveFile};
use one_sitting::tr;
use std::cmp::Reverse;

/// The rest are a tap away, so that the screen opens as fast with a hundred games as with ten.
const GAMES_SHOWN: usize = 3;

/// A picture for each door: a house whose lights are going out, and a fight in a yard.
const HOUSE: &str = include_str!("pictures/house.svg");
const YARD: &str = include_str!("pictures/yard.svg");

#[component]
pub fn Home() -> impl IntoView {
    let ipad_advice = (device::is_ipad() && !device::is_on_home_screen()).then(|| {
        let advice = tr!("Before your first game, tap Share and then Add to Home Screen. \
             Safari erases games after a week without a visit.");
        view! { <p class="problem warning">{advice}</p> }
    });
    let credits = tr!(
        "One by One is by WJ MacGuffin (Happy Bishop Games). The Single Scenario Role-Playing Rules are by Tim Price. \
         This app is unofficial. It has no account, server or tracking."
    );
    view! {
        <Screen class="home">
            <div class="masthead">
                <span class="windows" aria-hidden="true">
                    <i></i><i></i><i></i><i class="dark"></i><i class="dark"></i>
                </span>
                <h1>"One Sitting"</h1>
                <p>{tr!("Two role-playing games. One evening each.")}</p>
            </div>
            <SavedGames />
            <Each of=sheets::all let:kept><Sheet saved=kept.0 sheet=kept.1 /></Each>
            <Doors />
            <div class="row centred">
                <Link href=Route::Dice.href()>{tr!("Dice tray")}</Link>
                <Link href=Route::Files.href()>{tr!("Files and backups")}</Link>
                <Link href=Route::BlankSheets.href()>{tr!("Blank sheets")}</Link>
            </div>
            <Languages />
            <p class="hint credits">{offline::readiness()}</p>
            {ipad_advice}
            <p class="hint credits">{credits}</p>
        </Screen>
    }
}

/// Each is named in itself, for whoever cannot read the one that is showing.
#[component]
fn Languages() -> impl IntoView {
    let chip = |code: &'static str| {
        let name = view! { <span lang=code>{language::own_name(code)}</span> };
        view! { <Chip is_on=code == language::current() on_tap=move || language::choose(code)>{name}</Chip> }
    };
    let caveat = (language::current() != language::ENGLISH)
        .then(|| tr!("This translation and its game text are model-written. No native speaker has reviewed them."));
    view! {
        <div class="row centred languages" role="group" aria-label=tr!("Language")>{each(language::all(), chip)}</div>
        <p class="hint credits">{caveat}</p>
    }
}

#[component]
fn Doors() -> impl IntoView {
    view! {
        <div class="doors">
            <LinkTile href=Route::Scripts.href() class="game-door night">
                <h2>{tr!("One by One")}</h2>
                <p>
                    {tr!("Tell a horror story together. Something is killing you off, \
                          and only one will reach the end.")}
                </p>
                <p class="label">{tr!("2 to 8 players · 30 minutes to 3 hours · no game master")}</p>
                <div class="picture" inner_html=HOUSE></div>
            </LinkTile>
            <LinkTile href=Route::Scenarios.href() class="game-door field-colours">
                <h2>{tr!("Single Scenario")}</h2>
                <p>
                    {tr!("Fight a skirmish against the tablet, alone or together, or umpire one. \
                          Two dice settle everything, and everyone has a secret.")}
                </p>
                <p class="label">{tr!("1 to 6 players · 10 minutes to 3 hours · umpire optional")}</p>
                <div class="picture" inner_html=YARD></div>
            </LinkTile>
        </div>
    }
}

fn label(slot: &Slot) -> Label {
    let unread = |title: String| Label { title, ..Label::default() };
    match SaveFile::read(&slot.head().unwrap_or_default()) {
        Ok(SaveFile { label: Some(label), .. }) => label,
        Err(OpenError::Newer(_)) => unread(tr!("A game from a newer version")),
        _ => unread(tr!("A damaged save")),
    }
}

#[component]
fn SavedGames() -> impl IntoView {
    let shows_all = RwSignal::new(false);
    let count = || saved::slots(Kind::Game).len();
    let shown = move || {
        let mut games: Vec<_> = saved::slots(Kind::Game).into_iter().map(|slot| (label(&slot), slot)).collect();
        games.sort_by_key(|(label, _)| Reverse(label.saved_at));
        games.into_iter().take(if shows_all.get() { usize::MAX } else { GAMES_SHOWN })
    };
    view! {
        <When is={move || count() > 0}>
            <Section title=tr!("Your games") class="saved-games">
                <Each of=shown let:game><SavedGame label=game.0 saved=game.1 /></Each>
                <When is={move || !shows_all.get() && count() > GAMES_SHOWN}>
                    <Button look=Look::Quiet on_tap=move || shows_all.set(true)>
                        {move || tr!("Show {n} game" | "Show all {n} games" % count())}
                    </Button>
                </When>
            </Section>
        </When>
    }
}

#[component]
fn SavedGame(label: Label, saved: Slot) -> impl IntoView {
    let Label { title, players, progress, saved_at, .. } = label;
    let progress = match progress {
        Some(progress) => tr!("Resume: {progress}", progress = progress.words()),
        None => tr!("Open: see what can be done"),
    };
    let details =
        words::facts([words::list(players)].into_iter().chain((saved_at > 0).then(|| clock::date_words(saved_at))));
    let (resume, share) = (Route::Game(saved.id.clone()).href(), Route::Share(Kind::Game, saved.id.clone()).href());
    let (heading, name) = (text("title", title.clone()), tr!("Delete {title}", title));
    view! {
        <div class="saved-game">
            <LinkTile href=resume class="resume">{heading}{text("progress", progress)}{text("hint", details)}</LinkTile>
            <Link href=share look=Look::Quiet>{tr!("Share")}</Link>
            <Button look=Look::Quiet name on_tap=move || deleted::delete(&saved, &title)>{tr!("Delete")}</Button>
        </div>
    }
}

#[component]
fn Sheet(saved: Slot, sheet: KeptSheet) -> impl IntoView {
    let KeptSheet { name, title, link, .. } = sheet;
    let (heading, deleting) = (tr!("Your sheet: {name}", name), tr!("Delete {title}", title = name));
    view! {
        <div class="saved-game kept-sheet">
            <LinkTile href=Route::Import(link).href() class="resume">
                {text("title", heading)}{text("hint", title)}
            </LinkTile>
            <Button look=Look::Quiet name=deleting on_tap=move || deleted::delete(&saved, &name)>
                {tr!("Delete")}
            </Button>
        </div>
    }
}
