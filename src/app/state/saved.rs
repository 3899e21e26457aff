//! The games, scripts, scenarios and sheets saved on this device, each under a key of its own.

use crate::app::browser::clock;
use crate::app::browser::{device, entropy, storage};
use leptos::prelude::*;
use one_sitting::save::Kind;
use one_sitting::save::backup::Item;
use std::sync::LazyLock;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Slot {
    pub kind: Kind,
    pub id: String,
}

const BLANK: &str = "new";
const SAVED_AT: &str = "saved-at";

static SLOTS: LazyLock<ArcRwSignal<Vec<Slot>>> = LazyLock::new(ArcRwSignal::default);

/// Reads the list of what is saved from storage again.
pub fn refresh() {
    let of_kind = |kind: Kind| storage::keys(&format!("{}:", kind.word())).into_iter().map(move |id| Slot { kind, id });
    SLOTS.set(Kind::ALL.into_iter().flat_map(of_kind).collect());
}

/// Reactive.
pub fn slots(kind: Kind) -> Vec<Slot> {
    SLOTS.read().iter().filter(|slot| slot.kind == kind).cloned().collect()
}

/// Every game, script, scenario and sheet. Reactive.
pub fn everything() -> Vec<(Slot, Item)> {
    let item =
        |slot: Slot| slot.read().map(|text| (slot.clone(), Item { kind: slot.kind, text, saved_at: slot.saved_at() }));
    SLOTS.get().into_iter().filter_map(item).collect()
}

/// The same, without their slots.
pub fn items() -> Vec<Item> {
    everything().into_iter().map(|(_, item)| item).collect()
}

impl Slot {
    pub fn new(kind: Kind, id: &str) -> Self {
        Slot { kind, id: id.into() }
    }

    /// Saves a text in a new slot.
    pub fn add(kind: Kind, text: &str) -> Self {
        let slot = Slot { kind, id: entropy::new_id() };
        slot.write(text);
        device::keep_storage();
        SLOTS.write().push(slot.clone());
        slot
    }

    /// For an editor that starts with nothing. It takes no room, and is not listed, until something is written in it.
    pub fn blank(kind: Kind) -> Self {
        device::keep_storage();
        Slot { kind, id: format!("{BLANK}{}", entropy::new_id()) }
    }

    pub fn began_blank(&self) -> bool {
        self.id.starts_with(BLANK)
    }

    pub fn of_key(key: &str) -> Option<Self> {
        let (word, id) = key.split_once(':')?;
        Some(Slot::new(Kind::ALL.into_iter().find(|kind| kind.word() == word)?, id))
    }

    pub fn key(&self) -> String {
        format!("{}:{}", self.kind.word(), self.id)
    }

    /// The name of one of the drafts that belong to it.
    pub fn draft(&self, name: &str) -> String {
        format!("{}:{name}", self.id)
    }

    /// False while storage is full or blocked, and only this tab has it.
    pub fn is_stored(&self) -> bool {
        !storage::is_held(&self.key())
    }

    pub fn read(&self) -> Option<String> {
        storage::get(&self.key())
    }

    pub fn head(&self) -> Option<String> {
        storage::head(&self.key())
    }

    pub fn write(&self, text: &str) {
        storage::set(&self.key(), text);
        self.set_saved_at(clock::now());
    }

    /// When a script or a scenario was last written, if that is known. A game has it in its label.
    pub fn saved_at(&self) -> Option<u64> {
        storage::drafts::load(&self.draft(SAVED_AT))?.as_u64()
    }

    pub fn set_saved_at(&self, time: u64) {
        if matches!(self.kind, Kind::Script | Kind::Scenario) {
            storage::drafts::share(&self.draft(SAVED_AT), &time.to_string());
        }
    }

    /// With its drafts.
    pub fn remove(&self) {
        storage::drafts::remove(&self.id);
        storage::drafts::remove_all(&self.draft(""));
        storage::remove(&self.key());
    }
}

/// A slot's text as a signal. It follows other tabs, so that this one never saves over what they wrote.
#[derive(Clone, Copy)]
pub struct SavedText {
    slot: StoredValue<Slot>,
    text: RwSignal<String>,
    tell: StoredValue<Option<Listener>>,
}

type Listener = Box<dyn Fn(&str) + Send + Sync>;

impl SavedText {
    pub fn follow(slot: Slot, text: String) -> Self {
        let saved = SavedText { slot: StoredValue::new(slot), text: RwSignal::new(text), tell: StoredValue::new(None) };
        storage::on_change_elsewhere(move || {
            if let Some(text) = saved.slot().read().filter(|text| *text != *saved.text.read_untracked()) {
                if let Some(tell) = &*saved.tell.read_value() {
                    tell(&text);
                }
                saved.text.set(text);
            }
        });
        saved
    }

    /// Also tells someone who keeps the text in another form.
    pub fn on_change_elsewhere(self, tell: impl Fn(&str) + Send + Sync + 'static) {
        self.tell.set_value(Some(Box::new(tell)));
    }

    pub fn slot(self) -> Slot {
        self.slot.get_value()
    }

    /// Reactive.
    pub fn get(self) -> String {
        self.text.get()
    }

    pub fn set(self, text: String) {
        match self.slot() {
            slot if slot.began_blank() && text.trim().is_empty() => storage::remove(&slot.key()),
            slot => slot.write(&text),
        }
        self.text.set(text);
    }
}
