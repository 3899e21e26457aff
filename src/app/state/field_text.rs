//! The text in a field. It is never thrown away, and a text that is refused is never partly used.

use super::draft::{Draft, Key, Storable};
use super::words;
use leptos::prelude::*;
use one_sitting::text::{LINE_LIMIT, fits};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Takes a field's text, or says why not.
pub type Accept = Callback<String, Result<(), String>>;

#[derive(Clone, Copy)]
pub struct FieldText {
    pub limit: usize,
    pub text: Signal<String>,
    /// Why the text cannot be used as it stands.
    pub refusal: Signal<Option<String>>,
    set: Callback<String>,
    /// The last text that was in use before this spell of typing.
    before_typing: StoredValue<Option<String>>,
}

fn within(limit: usize, text: &str) -> Result<(), String> {
    if fits(text, limit) { Ok(()) } else { Err(words::too_long(limit)) }
}

impl FieldText {
    /// A text that waits in a draft until a step uses it.
    fn drafted(limit: usize, text: Signal<String>, set: Callback<String>) -> Self {
        let refusal = Signal::derive(move || within(limit, &text.read()).err());
        FieldText { limit, text, refusal, set, before_typing: StoredValue::new(None) }
    }

    /// For a box that takes a digit or two, which nobody would miss.
    pub fn unstored() -> Self {
        let text = RwSignal::new(String::new());
        FieldText::drafted(LINE_LIMIT, text.into(), Callback::new(move |typed| text.set(typed)))
    }

    /// A text that is written to a game or a scenario at every keystroke. While it is refused, it waits in
    /// `refused`, and what was there before the typing stands.
    fn written(limit: usize, read: Signal<String>, write: Accept, refused: RefusedSlot) -> Self {
        let before_typing = StoredValue::new(None);
        let set = Callback::new(move |text: String| {
            let before = before_typing.write_value().get_or_insert_with(|| read.get_untracked()).clone();
            let why = write.run(text.clone()).err();
            if why.is_some() && before != read.get_untracked() {
                _ = write.run(before);
            }
            refused.set.run(why.map(|why| Refused { text, why }));
        });
        let text = Signal::derive(move || refused.get.get().map_or_else(|| read.get(), |refused| refused.text));
        let refusal = Signal::derive(move || within(limit, &text.read()).err().or(refused.get.get().map(|it| it.why)));
        FieldText { limit, text, refusal, set, before_typing }
    }

    pub fn set(self, text: String) {
        self.set.run(text);
    }

    pub fn end_typing(self) {
        self.before_typing.try_set_value(None);
    }
}

impl<T: Storable> Draft<T> {
    /// One of its texts, for a field.
    pub fn text(self, limit: usize, part: impl Fn(&mut T) -> &mut String + Copy + Send + Sync + 'static) -> FieldText {
        FieldText::drafted(
            limit,
            Signal::derive(move || std::mem::take(part(&mut self.get()))),
            Callback::new(move |text| self.update(|draft| *part(draft) = text)),
        )
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Refused {
    text: String,
    why: String,
}

#[derive(Clone, Copy)]
struct RefusedSlot {
    get: Signal<Option<Refused>>,
    set: Callback<Option<Refused>>,
}

/// The refused texts of a game or a scenario, each under the field that holds it.
pub struct RefusedTexts<Field>(Draft<Vec<(Field, Refused)>>);

impl<Field> Clone for RefusedTexts<Field> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Field> Copy for RefusedTexts<Field> {}

impl<Field: Copy + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> RefusedTexts<Field> {
    pub fn open(key: Key) -> Self {
        RefusedTexts(Draft::open(key))
    }

    pub fn field(self, field: Field, limit: usize, read: Signal<String>, write: Accept) -> FieldText {
        let get = Signal::derive(move || self.0.get().into_iter().find(|held| held.0 == field).map(|held| held.1));
        let set = Callback::new(move |refused: Option<Refused>| {
            self.0.update(|all| {
                all.retain(|held| held.0 != field);
                all.extend(refused.map(|refused| (field, refused)));
            });
        });
        FieldText::written(limit, read, write, RefusedSlot { get, set })
    }

    /// Each field that has one, and why. Reactive.
    pub fn waiting(self) -> Vec<(Field, String)> {
        self.0.get().into_iter().map(|(field, refused)| (field, refused.why)).collect()
    }

    /// A way to bring them back as they are now.
    pub fn snapshot(self) -> impl FnOnce() + Send + Sync {
        let were = self.0.get();
        move || self.0.update(|all| *all = were)
    }

    /// Follows the fields to their new places, when a list has changed. Those with none are dropped.
    pub fn move_fields(self, new_place: impl Fn(Field) -> Option<Field>) {
        self.0.update(|all| *all = all.drain(..).filter_map(|(field, text)| Some((new_place(field)?, text))).collect());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A name of up to five letters that may not be "Ben", and the field that writes it.
    fn name_field(name: &str) -> (RwSignal<String>, FieldText) {
        let (name, refused) = (RwSignal::new(name.to_owned()), RwSignal::new(None));
        let write = Callback::new(move |text: String| {
            within(5, &text)?;
            if text == "Ben" {
                return Err("Taken.".into());
            }
            name.set(text);
            Ok(())
        });
        let slot = RefusedSlot { get: refused.into(), set: Callback::new(move |now| refused.set(now)) };
        (name, FieldText::written(5, name.into(), write, slot))
    }

    fn type_in(field: FieldText, text: &str) {
        (1..=text.len()).for_each(|end| field.set(text[..end].into()));
    }

    #[test]
    fn a_refused_text_stays_in_its_field_and_no_part_of_it_is_used() {
        let (name, field) = name_field("Ada");
        type_in(field, "Ben");
        assert_eq!((name.get(), field.text.get()), ("Ada".into(), "Ben".into()));
        assert_eq!(field.refusal.get().as_deref(), Some("Taken."));
    }

    #[test]
    fn typing_on_past_a_refusal_is_accepted() {
        let (name, field) = name_field("");
        type_in(field, "Benny");
        assert_eq!((name.get(), field.refusal.get()), ("Benny".into(), None));
    }

    #[test]
    fn a_text_over_the_limit_falls_back_to_the_last_finished_one() {
        let (name, field) = name_field("");
        type_in(field, "Cy");
        field.end_typing();
        type_in(field, "Cyrille");
        assert_eq!((name.get(), field.text.get()), ("Cy".into(), "Cyrille".into()));
        assert!(field.refusal.get().is_some_and(|why| why.contains("limit is 5")));
    }
}
