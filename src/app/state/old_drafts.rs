//! Drafts as version 1 of the browser storage had them: a list of names and texts for a whole page.
//! Each page moves its own into today's drafts the first time that it opens.

use crate::app::browser::storage::drafts;
use serde::Deserialize;
use std::str::FromStr;

pub struct OldDrafts(Vec<(String, String)>);

impl OldDrafts {
    /// Takes a page's drafts out of storage, if it has any of version 1.
    pub fn take(page: &str) -> Option<Self> {
        let entries = Vec::deserialize(&drafts::load(page)?).ok()?;
        drafts::remove(page);
        Some(OldDrafts(entries))
    }

    #[cfg(test)]
    pub fn of(entries: &[(&str, &str)]) -> Self {
        OldDrafts(entries.iter().map(|&(name, text)| (name.into(), text.into())).collect())
    }

    /// Empty when unset.
    pub fn text(&self, name: &str) -> String {
        self.0.iter().find(|entry| entry.0 == name).map(|entry| entry.1.clone()).unwrap_or_default()
    }

    pub fn is_on(&self, name: &str) -> bool {
        !self.text(name).is_empty()
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name).parse().ok()
    }

    pub fn numbers(&self, name: &str) -> Vec<u8> {
        self.text(name).split(' ').filter_map(|number| number.parse().ok()).collect()
    }

    /// A choice that was stored as its place in a list.
    pub fn choice<T: Copy>(&self, name: &str, list: &[T]) -> Option<T> {
        list.get(self.number::<usize>(name)?).copied()
    }
}
