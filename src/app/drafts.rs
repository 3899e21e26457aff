//! What is chosen or half typed on a screen and not yet played. It is stored, so a reload loses none of it.

use super::browser::storage;
use super::widgets::Accept;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Drafts {
    key: StoredValue<String>,
    entries: StoredValue<Vec<(String, String)>>,
    changed: Trigger,
    typed: Trigger,
}

impl Drafts {
    pub fn load(scope: &str) -> Self {
        let key = format!("draft:{scope}");
        let entries = storage::get(&key).and_then(|json| one_sitting::save::from_json(&json)).unwrap_or_default();
        Drafts {
            key: StoredValue::new(key),
            entries: StoredValue::new(entries),
            changed: Trigger::new(),
            typed: Trigger::new(),
        }
    }

    pub fn discard(scope: &str) {
        storage::remove(&format!("draft:{scope}"));
    }

    /// Empty when unset. Reactive to [`Drafts::choose`], and not to typing.
    pub fn get(self, name: &str) -> String {
        self.changed.track();
        self.entries.read_value().iter().find(|entry| entry.0 == name).map(|entry| entry.1.clone()).unwrap_or_default()
    }

    pub fn is_on(self, name: &str) -> bool {
        !self.get(name).is_empty()
    }

    pub fn number(self, name: &str) -> Option<i32> {
        self.get(name).parse().ok()
    }

    /// Stores what was typed, without redrawing.
    pub fn note(self, name: &str, text: &str) {
        let mut entries = self.entries.write_value();
        entries.retain(|entry| entry.0 != name);
        if !text.is_empty() {
            entries.push((name.into(), text.into()));
        }
        let key = self.key.read_value();
        match serde_json::to_string(&*entries) {
            Ok(json) if !entries.is_empty() => storage::set(&key, &json),
            _ => storage::remove(&key),
        }
    }

    /// For a field: keeps what is typed in it until it is played.
    pub fn keeping(self, name: &'static str) -> Accept {
        Callback::new(move |text: String| {
            self.note(name, &text);
            self.typed.notify();
            Ok(())
        })
    }

    /// Makes the caller redraw on typing too.
    pub fn track_typing(self) {
        self.typed.track();
    }

    pub fn redraw(self) {
        self.changed.notify();
    }

    pub fn choose(self, name: &str, choice: &str) {
        self.note(name, choice);
        self.changed.notify();
    }

    pub fn choose_number(self, name: &str, number: i32) {
        self.choose(name, &number.to_string());
    }

    pub fn toggle(self, name: &str) {
        self.choose(name, if self.is_on(name) { "" } else { "on" });
    }

    pub fn clear(self) {
        self.entries.write_value().clear();
        self.choose("", "");
    }
}
