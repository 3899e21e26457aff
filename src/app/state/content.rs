//! The scripts and scenarios on offer: ours, which have names for ids, and the user's own.

use super::language::{self, ENGLISH};
use super::notices;
use super::route::Route;
use super::saved::{self, Slot};
use crate::app::browser::files;
use leptos::prelude::*;
use one_sitting::one_by_one::script::{self, Reading};
use one_sitting::problem::Problem;
use one_sitting::save::Kind;
use one_sitting::skirmish::Genre;
use one_sitting::skirmish::scenario::form::Text;
use one_sitting::skirmish::scenario::{self, Part, ScenarioDraft};
use one_sitting::tr;
use std::any::Any;
use std::sync::{Arc, LazyLock, OnceLock};
use std::time::Duration;

/// Where a new script starts from.
pub const NEUTRAL_SCRIPT: &str = "any-dark-place";
pub const TEACHING_SCENARIO: &str = "teaching";
/// What the host turns to when a script runs out. It is fetched with the scripts, and is not one to play.
pub const GENERAL_LINES: &str = "general";

/// The script that a table's own setting is written into. It is not one to play either.
pub const TEMPLATE: &str = "make-it-ours";
/// What quick battles are dealt from. A language that has none uses the English.
const DECK: &str = "quick-battles.json";

/// Each one's id and file.
const IN_ENGLISH: [(&str, &str); 15] = [
    ("arkham-county", "scripts/arkham-county.md"),
    ("camp-chippapuok", "scripts/camp-chippapuok.md"),
    ("cold-dark-space", "scripts/cold-dark-space.md"),
    ("whitechapel", "scripts/whitechapel-vigilance-committee.md"),
    (NEUTRAL_SCRIPT, "scripts/any-dark-place.md"),
    (TEMPLATE, "scripts/make-it-ours.md"),
    (TEACHING_SCENARIO, "scripts/skirmish/teaching.json"),
    ("firefight", "scripts/skirmish/firefight.json"),
    ("gothic-vigil", "scripts/skirmish/gothic-vigil.json"),
    ("modern-chase", "scripts/skirmish/modern-chase.json"),
    ("science-fiction-salvage", "scripts/skirmish/science-fiction-salvage.json"),
    ("second-world-war", "scripts/skirmish/second-world-war.json"),
    ("gothic", "scripts/skirmish/gothic.json"),
    ("modern", "scripts/skirmish/modern.json"),
    ("science-fiction", "scripts/skirmish/science-fiction.json"),
];

pub struct File {
    pub slot: Slot,
    pub language: &'static str,
    /// The same in every language.
    name: &'static str,
    pub path: String,
    read: OnceLock<Arc<dyn Any + Send + Sync>>,
}

impl File {
    fn new(language: &'static str, name: &'static str, path: String) -> Option<Self> {
        let (_, kind) =
            [(".md", Kind::Script), (".json", Kind::Scenario)].into_iter().find(|it| path.ends_with(it.0))?;
        let id = if language == ENGLISH { name.into() } else { format!("{language}-{name}") };
        Some(File { slot: Slot { kind, id }, language, name, path, read: OnceLock::new() })
    }
}

static OURS: LazyLock<Vec<File>> = LazyLock::new(|| {
    let translated = language::files()
        .filter(|(_, file)| ![language::CATALOGUE, DECK].contains(file))
        .filter_map(|(code, file)| File::new(code, file.split('.').next()?, format!("languages/{code}/{file}")));
    translated.chain(IN_ENGLISH.into_iter().filter_map(|(name, path)| File::new(ENGLISH, name, path.into()))).collect()
});

/// Those of ours that have arrived.
static FETCHED: LazyLock<ArcRwSignal<Vec<(Slot, String)>>> = LazyLock::new(ArcRwSignal::default);

/// Ours of one kind that a reader of one language is offered: their own, then the English.
#[derive(Clone, Copy)]
pub struct Shelf(pub Kind, pub &'static str);

impl Shelf {
    /// In the app's language. Reactive.
    pub fn of(kind: Kind) -> Self {
        Shelf(kind, language::current())
    }

    /// `None` unless the id is one of ours.
    pub fn holding(id: &str) -> Option<Self> {
        OURS.iter().find(|file| file.slot.id == id).map(|file| Shelf(file.slot.kind, file.language))
    }

    fn files(self) -> impl Iterator<Item = &'static File> {
        OURS.iter().filter(move |file| file.slot.kind == self.0 && [self.1, ENGLISH].contains(&file.language))
    }

    pub fn playable(self) -> impl Iterator<Item = &'static File> {
        self.files().filter(|file| ![GENERAL_LINES, TEMPLATE].contains(&file.name))
    }

    fn missing(self) -> Vec<&'static File> {
        self.files().filter(|file| !FETCHED.read().iter().any(|(slot, _)| *slot == file.slot)).collect()
    }

    /// Reactive.
    pub fn has_arrived(self) -> bool {
        self.missing().is_empty()
    }

    /// Fetches those that are not here. False if they could not be had.
    pub async fn fetch(self) -> bool {
        let missing = untrack(|| self.missing());
        let Some(texts) = files::fetch(missing.iter().map(|file| &*file.path)).await else { return false };
        if !texts.is_empty() {
            FETCHED.write().extend(missing.iter().map(|file| file.slot.clone()).zip(texts));
        }
        true
    }

    /// The first that has this name.
    pub fn find(self, name: &str) -> Option<Slot> {
        self.files().find(|file| file.name == name).map(|file| file.slot.clone())
    }
}

static DECKS: LazyLock<ArcRwSignal<Vec<(&str, String)>>> = LazyLock::new(ArcRwSignal::default);

/// The text of the deck in the app's language, once it has arrived. Reactive.
pub fn deck() -> Option<String> {
    DECKS.read().iter().find(|deck| deck.0 == language::current()).map(|deck| deck.1.clone())
}

/// False if it could not be had.
pub async fn fetch_deck() -> bool {
    let code = untrack(language::current);
    let folder =
        if language::files().any(|it| it == (code, DECK)) { format!("languages/{code}") } else { "scripts".into() };
    if untrack(deck).is_none() {
        let Some(texts) = files::fetch([&*format!("{folder}/{DECK}")].into_iter()).await else { return false };
        DECKS.write().push((code, texts.concat()));
    }
    true
}

/// For a page that can show them whenever they come.
pub fn fetch_soon(shelf: Shelf) {
    leptos::task::spawn_local(async move { _ = shelf.fetch().await });
}

pub fn is_ours(id: &str) -> bool {
    Shelf::holding(id).is_some()
}

/// The text of anything on the device. Reactive to ours arriving.
pub fn source(slot: &Slot) -> Option<String> {
    FETCHED.read().iter().find(|(ours, _)| ours == slot).map(|(_, text)| text.clone()).or_else(|| slot.read())
}

/// What a reader makes of anything on the device. Ours never change, so each is read once. Reactive to their arriving.
fn read<T: Send + Sync + 'static>(slot: &Slot, reader: fn(&str) -> T) -> Option<Arc<T>> {
    let Some(ours) = OURS.iter().find(|file| file.slot == *slot) else { return Some(reader(&slot.read()?).into()) };
    if ours.read.get().is_none() {
        _ = ours.read.set(Arc::new(reader(&source(slot)?)));
    }
    ours.read.get()?.clone().downcast().ok()
}

pub fn script(slot: &Slot) -> Option<Arc<Reading>> {
    read(slot, script::read)
}

pub fn scenario(slot: &Slot) -> Option<Arc<Result<ScenarioDraft, Vec<Problem>>>> {
    read(slot, scenario::read)
}

/// Reads ours before anyone asks for them, one at a time, so that no tap has long to wait.
pub fn read_ahead<T: 'static>(kind: Kind, read: fn(&Slot) -> T) {
    for file in untrack(|| Shelf::of(kind)).files() {
        set_timeout(move || drop(untrack(|| read(&file.slot))), Duration::ZERO);
    }
}

/// Each with its text: those in the app's language first, and among them ours first. Reactive.
pub fn scenarios() -> Vec<(Slot, String)> {
    let ours = Shelf::of(Kind::Scenario).files().map(|file| file.slot.clone());
    let mut all: Vec<_> =
        ours.chain(saved::slots(Kind::Scenario)).filter_map(|it| Some(it.clone()).zip(source(&it))).collect();
    all.sort_by_cached_key(|(slot, _)| {
        scenario(slot).is_some_and(|read| (*read).as_ref().is_ok_and(|it| language::is_foreign(&it.language)))
    });
    all
}

/// Where a new scenario starts from. Its writer is likely to use the app's language.
pub fn untitled_scenario() -> ScenarioDraft {
    let blank = ScenarioDraft::blank(&tr!("Untitled scenario"), Genre::Modern);
    blank.edited(|it| Text::Language.set(it, Part::Story.entry(0), untrack(language::current))).unwrap_or(blank)
}

/// Saves a scenario as the user's own and opens it in the editor, or says why not.
pub fn edit_new_scenario(scenario: &ScenarioDraft) {
    let edit = |json: String| Route::Edit(Kind::Scenario, Slot::add(Kind::Scenario, &json).id).go();
    scenario.to_readable_json(0).map_or_else(notices::say, edit);
}
