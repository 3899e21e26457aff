//! The scenario being edited. Every change goes through here, is saved at once, and can be undone.

use crate::app::state::draft::{Draft, Key};
use crate::app::state::field_text::{Accept, FieldText, RefusedTexts};
use crate::app::state::notices;
use crate::app::state::saved::{SavedText, Slot};
use crate::app::state::undo::{Typing, Undo};
use leptos::prelude::*;
use one_sitting::json::{from_json, to_json};
use one_sitting::skirmish::scenario::form::Typed;
use one_sitting::skirmish::scenario::{Entry, Part, ScenarioDraft};

#[derive(Clone, Copy)]
pub struct Editor {
    saved: SavedText,
    scenario: RwSignal<ScenarioDraft>,
    opened: Draft<Entry>,
    refused: RefusedTexts<(Entry, Typed)>,
    pub undo: Undo,
}

/// The editor that the page has open.
pub fn editor() -> Editor {
    expect_context()
}

impl Editor {
    pub fn provide(slot: Slot, scenario: ScenarioDraft) -> Self {
        let key = Key::new(slot.draft("open"));
        let (opened, refused) = (Draft::<Entry>::open(key), RefusedTexts::open(Key::new(slot.draft("refused"))));
        let (saved, scenario) = (SavedText::follow(slot, scenario.to_json()), RwSignal::new(scenario));
        let undo = Undo::new(move || {
            let (was, entry, restore_refused) = (scenario.get(), opened.get(), refused.snapshot());
            Box::new(move || {
                saved.set(was.to_json());
                scenario.set(was);
                opened.update(|opened| *opened = entry);
                restore_refused();
            })
        });
        saved.on_change_elsewhere(move |json| {
            undo.forget();
            if let Some(theirs) = from_json(json) {
                scenario.set(theirs);
            }
        });
        let editor = Editor { saved, scenario, opened, refused, undo };
        provide_context(editor);
        editor
    }

    pub fn key(self, name: &str) -> Key {
        Key::new(self.saved.slot().draft(name))
    }

    /// Reactive.
    pub fn with<T>(self, read: impl FnOnce(&ScenarioDraft) -> T) -> T {
        read(&self.scenario.read())
    }

    /// Follows a part of the scenario, which must be there now. It keeps its last value once it has been removed.
    pub fn part<T: Clone + PartialEq + Send + Sync + 'static>(
        self,
        find: impl Fn(&mut ScenarioDraft) -> Option<T> + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |last| {
            self.scenario.track();
            let found = find(&mut self.scenario.write_untracked());
            found.or_else(|| last.cloned()).expect("a part is followed only once it is there")
        })
    }

    /// A change that would take the scenario past what a reader accepts is refused.
    fn replace(self, changed: ScenarioDraft, typing: Option<Typing>) -> Result<(), String> {
        let old = untrack(|| self.saved.get());
        let json = changed.to_readable_json(old.len())?;
        if json != old {
            self.undo.note(typing);
            self.saved.set(json);
            self.scenario.set(changed);
        }
        Ok(())
    }

    pub fn try_change(self, change: impl FnOnce(&mut ScenarioDraft)) -> Result<(), String> {
        let changed = self.scenario.read_untracked().edited(|scenario| {
            change(scenario);
            Ok(())
        });
        self.replace(changed?, None)
    }

    pub fn change(self, change: impl FnOnce(&mut ScenarioDraft)) {
        self.try_change(change).unwrap_or_else(notices::say);
    }

    pub fn text(self, entry: Entry, field: Typed) -> FieldText {
        let read = self.part(move |scenario| field.get(scenario, entry));
        let write = Accept::new(move |typed: String| {
            let changed = self.scenario.read_untracked().edited(|scenario| field.set(scenario, entry, &typed));
            self.replace(changed?, Typing::of(to_json(&(entry, field)), read.read_untracked().len(), typed.len()))
        });
        self.refused.field((entry, field), field.limit(entry.part), read.into(), write)
    }

    /// Reactive.
    pub fn tab(self) -> Part {
        self.opened.get().part
    }

    /// Reactive.
    pub fn len(self, part: Part) -> usize {
        self.with(|scenario| scenario.names(part).len())
    }

    /// Unless the list is empty. Reactive.
    pub fn open_entry(self, part: Part) -> Option<Entry> {
        Some(part.entry(self.opened.get().at.min(self.len(part).checked_sub(1)?)))
    }

    pub fn open(self, entry: Entry) {
        self.opened.update(|opened| *opened = entry);
    }

    /// Adds entries to the end of a list, and goes to the first of them. False if there was no room.
    pub fn add(self, part: Part, add: impl FnOnce(&mut ScenarioDraft)) -> bool {
        let first = part.entry(self.len(part));
        self.try_change(add).map(|()| self.open(first)).map_err(notices::say).is_ok()
    }

    /// Moves, copies or removes entries, by changing the list of their places. It then goes to a place.
    pub fn reorder(self, then: Entry, change: impl FnOnce(&mut Vec<usize>)) {
        let (part, mut order) = (then.part, (0..self.len(then.part)).collect());
        change(&mut order);
        let changed = self.scenario.read_untracked().reordered(part, &order);
        if changed.and_then(|changed| self.replace(changed, None)).map_err(notices::say).is_ok() {
            let new_place = |old: Entry| order.iter().position(|&at| at == old.at).map(|at| part.entry(at));
            self.refused
                .move_fields(|(old, field)| Some((if old.part == part { new_place(old)? } else { old }, field)));
            self.open(then);
        }
    }
}
