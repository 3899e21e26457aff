//! What is chosen or half typed on a screen and not yet played. It is stored, so a reload loses none of it.

use crate::app::browser::storage::drafts;
use leptos::prelude::*;
use one_sitting::json::to_json;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub trait Storable: Serialize + DeserializeOwned + Default + Clone + Send + Sync + 'static {}

impl<T: Serialize + DeserializeOwned + Default + Clone + Send + Sync + 'static> Storable for T {}

/// Where a draft is stored, and the moment of a game that it belongs to: the next scene does not get this one's.
#[derive(Clone)]
pub struct Key {
    name: String,
    moment: String,
}

impl Key {
    pub fn new(name: impl Into<String>) -> Self {
        Key { name: name.into(), moment: String::new() }
    }

    pub fn at(self, moment: impl Serialize) -> Self {
        Key { moment: to_json(&moment), ..self }
    }

    fn stamped(&self, json: &str) -> String {
        format!(r#"{{"moment":{},"draft":{json}}}"#, to_json(&self.moment))
    }

    fn unstamped(&self, mut stored: Value) -> Option<Value> {
        (stored["moment"] == self.moment).then(|| stored["draft"].take())
    }

    /// Stores a draft for its screen to find.
    pub fn store(&self, draft: &impl Serialize) {
        drafts::save(&self.name, &self.stamped(&to_json(draft)));
    }

    /// Changes a stored draft, if there is one.
    pub fn rewrite(&self, change: impl FnOnce(Value) -> Value) {
        if let Some(stored) = self.load() {
            self.store(&change(stored));
        }
    }

    pub fn load(&self) -> Option<Value> {
        self.unstamped(drafts::load(&self.name)?)
    }

    /// The one effect that stores a draft, given as JSON. A blank one takes no room.
    fn keep_stored(self, blank: String, current: Box<dyn Fn() -> String + Send + Sync>) {
        let stored = StoredValue::new(untrack(&current));
        // At once, since the tap that changes a draft may also build another screen that opens it.
        ImmediateEffect::new_scoped(move || {
            let draft = current();
            if draft != *stored.read_value() {
                match draft == blank {
                    true => drafts::remove(&self.name),
                    false => drafts::save(&self.name, &self.stamped(&draft)),
                }
                stored.set_value(draft);
            }
        });
    }
}

pub struct Draft<T>(RwSignal<T>);

impl<T> Clone for Draft<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Draft<T> {}

impl<T: Storable> Draft<T> {
    pub fn open(key: Key) -> Self {
        let draft = RwSignal::new(key.load().and_then(|stored| T::deserialize(&stored).ok()).unwrap_or_default());
        key.keep_stored(to_json(&T::default()), Box::new(move || to_json(&*draft.read())));
        Draft(draft)
    }

    /// Reactive.
    pub fn get(self) -> T {
        self.0.get()
    }

    pub fn update(self, change: impl FnOnce(&mut T)) {
        change(&mut self.0.write());
    }

    /// For an answer that may come after its screen has gone.
    pub fn try_set(self, draft: T) {
        self.0.try_set(draft);
    }

    pub fn clear(self) {
        self.0.set(T::default());
    }
}

impl Draft<bool> {
    pub fn flip(self) {
        self.update(|is_on| *is_on = !*is_on);
    }
}

/// Puts something in a draft's list, or takes it out.
pub fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|listed| *listed == item) {
        Some(at) => drop(list.remove(at)),
        None => list.push(item),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn a_draft_comes_back_only_at_the_moment_that_it_was_made() {
        let scene = |number: u8| Key::new("frame").at(number);
        let stored: Value = scene(3).stamped(r#"{"question":"Where is the ke"}"#).parse().unwrap();
        assert_eq!(scene(3).unstamped(stored.clone()), Some(json!({ "question": "Where is the ke" })));
        assert_eq!(scene(4).unstamped(stored), None);
    }

    #[test]
    fn anything_else_under_its_name_is_ignored() {
        for stored in [json!([["name", "Ana"]]), json!("text"), json!(null), json!({})] {
            assert_eq!(Key::new("seats").unstamped(stored), None);
        }
    }
}
