//! The scenario being edited. Every change goes through here, and is saved at once.

use super::place::{Entry, Tab, Text};
use crate::app::browser::storage;
use crate::app::state::draft::{Draft, Key};
use crate::app::state::field_text::{Accept, FieldText, RefusedTexts};
use crate::app::state::notices;
use crate::app::state::old_drafts::OldDrafts;
use crate::app::state::saved::Slot;
use leptos::prelude::*;
use one_sitting::save::from_json;
use one_sitting::skirmish::scenario::{SIZE_LIMIT, Scenario};
use one_sitting::tr;

#[derive(Clone, Copy)]
pub struct Editor {
    slot: StoredValue<Slot>,
    scenario: RwSignal<Scenario>,
    opened: Draft<Entry>,
    refused: RefusedTexts<(Entry, Text)>,
    /// What the last change removed, if it removed something, and the scenario before it.
    removal: RwSignal<Option<(Entry, Scenario)>>,
}

/// The editor that the page has open.
pub fn editor() -> Editor {
    expect_context()
}

impl Editor {
    pub fn provide(slot: Slot, scenario: Scenario) -> Self {
        let opened = Key::new(slot.draft("open"));
        if let Some(old) = OldDrafts::take(&slot.id) {
            let tab = old.choice("tab", &Tab::ALL).unwrap_or_default();
            opened.store(&Entry { tab, at: old.number("entry").unwrap_or_default() });
        }
        let editor = Editor {
            opened: Draft::open(opened),
            refused: RefusedTexts::open(Key::new(slot.draft("refused"))),
            slot: StoredValue::new(slot),
            scenario: RwSignal::new(scenario),
            removal: RwSignal::new(None),
        };
        storage::on_change_elsewhere(move || editor.catch_up());
        provide_context(editor);
        editor
    }

    /// Takes up what another tab has written, so that this one never saves over it.
    fn catch_up(self) {
        let stored = self.slot.read_value().read().filter(|stored| *stored != self.with(Scenario::to_json));
        if let Some(scenario) = stored.and_then(|stored| from_json(&stored)) {
            self.scenario.set(scenario);
            self.removal.set(None);
        }
    }

    pub fn key(self, name: &str) -> Key {
        Key::new(self.slot.read_value().draft(name))
    }

    /// Reactive.
    pub fn with<T>(self, read: impl FnOnce(&Scenario) -> T) -> T {
        read(&self.scenario.read())
    }

    /// Follows a part of the scenario, which must be there now. It keeps its last value once it has been removed.
    pub fn part<T: Clone + PartialEq + Send + Sync + 'static>(
        self,
        find: impl Fn(&mut Scenario) -> Option<&mut T> + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |last| {
            // One function finds a part both to read and to change, and so it asks for more than reading needs.
            self.scenario.track();
            let found = find(&mut self.scenario.write_untracked()).cloned();
            found.or_else(|| last.cloned()).expect("a part is followed only once it is there")
        })
    }

    /// A change that would take the scenario past what a reader accepts is refused.
    pub fn try_change(self, change: impl FnOnce(&mut Scenario)) -> Result<(), String> {
        let mut changed = self.scenario.get_untracked();
        change(&mut changed);
        changed.follow_names(&self.scenario.read_untracked());
        let json = changed.to_json();
        if json.len() > SIZE_LIMIT && json.len() > self.with(Scenario::to_json).len() {
            return Err(tr!("A scenario may be 1 MB at most, and this one is full. Shorten something first."));
        }
        self.slot.read_value().write(&json);
        self.scenario.set(changed);
        self.removal.set(None);
        Ok(())
    }

    pub fn change(self, change: impl FnOnce(&mut Scenario)) {
        self.try_change(change).unwrap_or_else(notices::say);
    }

    pub fn text(self, entry: Entry, text: Text) -> FieldText {
        let read = self.part(move |scenario| text.of(entry, scenario));
        let write = Accept::new(move |typed| {
            self.try_change(|scenario| text.of(entry, scenario).into_iter().for_each(|text| text.clone_from(&typed)))
        });
        self.refused.field((entry, text), text.limit(), read.into(), write)
    }

    /// Reactive.
    pub fn tab(self) -> Tab {
        self.opened.get().tab
    }

    /// The place of the open entry in a tab's list, unless the list is empty. Reactive.
    pub fn open_entry(self, tab: Tab) -> Option<usize> {
        Some(self.opened.get().at.min(self.with(|scenario| tab.len(scenario)).checked_sub(1)?))
    }

    pub fn open(self, tab: Tab, at: usize) {
        self.opened.update(|opened| *opened = Entry { tab, at });
    }

    /// Adds an entry to the end of the open list, and goes to it.
    pub fn add(self, add: impl FnOnce(&mut Scenario)) {
        self.change(add);
        self.open(self.tab(), self.with(|scenario| self.tab().len(scenario)).saturating_sub(1));
    }

    pub fn remove(self, removed: Entry) {
        let before = self.scenario.get_untracked();
        self.change(|scenario| removed.remove_from(scenario));
        self.refused.move_fields(|(entry, text)| Some((entry.after_removing(removed)?, text)));
        self.removal.set(Some((removed, before)));
    }

    /// Reactive.
    pub fn can_undo_removal(self) -> bool {
        self.removal.read().is_some()
    }

    pub fn undo_removal(self) {
        if let Some((restored, before)) = self.removal.get_untracked() {
            self.change(|scenario| *scenario = before);
            self.refused.move_fields(|(entry, text)| Some((entry.after_restoring(restored), text)));
        }
    }
}
