//! Texts that have been deleted, kept for as long as nothing else needs their room.

use super::{keys_in, local, whole};
use leptos::prelude::*;
use std::sync::LazyLock;

const PREFIX: &str = "deleted:";

/// When a text was deleted, and the key that it had.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Deleted {
    pub at: u64,
    pub key: String,
}

/// How many have been erased to make room, since it was last said.
pub static GIVEN_UP: LazyLock<ArcRwSignal<usize>> = LazyLock::new(ArcRwSignal::default);

/// Oldest first.
pub fn all() -> Vec<Deleted> {
    let parse = |rest: String| {
        rest.split_once(':').and_then(|(at, key)| Some(Deleted { at: at.parse().ok()?, key: key.into() }))
    };
    let mut all: Vec<Deleted> = keys_in(local(), PREFIX).into_iter().filter_map(parse).collect();
    all.sort();
    all
}

/// False if there is none.
pub(super) fn erase_oldest() -> bool {
    all().first().map(Deleted::erase).inspect(|()| *GIVEN_UP.write() += 1).is_some()
}

impl Deleted {
    fn name(&self) -> String {
        whole(&format!("{PREFIX}{}:{}", self.at, self.key))
    }

    /// False if there is no room for it.
    pub fn keep(&self, text: &str) -> bool {
        local().is_some_and(|local| local.set_item(&self.name(), text).is_ok())
    }

    pub fn read(&self) -> Option<String> {
        local()?.get_item(&self.name()).ok()?
    }

    pub fn erase(&self) {
        local().inspect(|local| _ = local.remove_item(&self.name()));
    }
}
