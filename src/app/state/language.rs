//! The language that the app speaks. The page has loaded it before the app starts.

use super::notices;
use crate::app::browser::{language, storage};
use leptos::prelude::*;
use leptos::task::spawn_local;
use one_sitting::tr;
use one_sitting::translate::{self, Grammar};
use std::sync::LazyLock;

pub const ENGLISH: &str = "en";
pub const CATALOGUE: &str = "messages.json";

static FILES: LazyLock<String> = LazyLock::new(language::files);
static CURRENT: LazyLock<ArcRwSignal<&str>> = LazyLock::new(|| ArcRwSignal::new(ENGLISH));

/// Each translated file: its language, and its name.
pub fn files() -> impl Iterator<Item = (&'static str, &'static str)> {
    FILES.split(' ').filter_map(|path| path.split_once('/'))
}

pub fn all() -> impl Iterator<Item = &'static str> {
    [ENGLISH].into_iter().chain(files().filter(|(_, name)| *name == CATALOGUE).map(|(code, _)| code))
}

/// The one of ours that a code such as "de-CH" stands for.
pub fn known(code: &str) -> Option<&'static str> {
    all().find(|known| code.split('-').next() == Some(known))
}

/// Reactive.
pub fn current() -> &'static str {
    CURRENT.get()
}

/// Takes up the one that the page has loaded.
pub fn follow_page() {
    translate::set(language::catalogue(), Grammar::new(language::plural_form, |items| language::list(items.into())));
    CURRENT.set(known(&language::current()).unwrap_or(ENGLISH));
}

pub fn choose(code: &'static str) {
    spawn_local(async move {
        if language::load(code).await.is_err() {
            return notices::say(tr!("A language needs a connection the first time that it is chosen."));
        }
        storage::set("language", code);
        follow_page();
    });
}

/// A language's name for itself.
pub fn own_name(code: &str) -> &'static str {
    const NAMES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/language_names.rs"));
    NAMES.iter().find(|it| it.0 == code).map_or("English", |it| it.1)
}

/// Whether a script or a scenario declares a language that is not the app's. Reactive.
pub fn is_foreign(code: &str) -> bool {
    !code.is_empty() && known(code) != Some(current())
}

/// Its name, for what is not in the app's language. Otherwise it is empty.
pub fn remark(code: &str) -> String {
    if is_foreign(code) { name(code) } else { String::new() }
}

pub fn name(code: &str) -> String {
    language::name(code).unwrap_or_else(|_| code.into())
}
