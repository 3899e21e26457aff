//! A test with a name, and words for how it goes.

use super::phrases::When;
use crate::skirmish::figure::Characteristic;
use crate::text;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct NamedDeed {
    pub name: String,
    /// One, or several parted by "or".
    pub skill: String,
    pub(crate) modifier: i8,
    pub(crate) success: String,
    pub(crate) failure: String,
    /// The counter that a success changes, if any.
    pub(crate) counter: String,
    pub(crate) change: i8,
    pub(crate) reaction: bool,
    /// The item that it needs and that a success uses up, if any.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) uses: String,
    /// The counter that must be above 0 for it to be tried, if any.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) needs: String,
    /// The place where it is done, or the figure beside which, on a map that has rules. Blank for anywhere.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) at: String,
    /// The values of its own counter at which it can be tried. Empty for any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) only_at: Vec<u8>,
    /// Who may try it. Blank for anyone.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) by: String,
    /// Whether one success is the end of it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) once: bool,
    #[serde(flatten)]
    pub(crate) when: When,
}

impl NamedDeed {
    pub(crate) const LIMIT: usize = 24;

    pub(crate) fn named(name: String) -> Self {
        let (skill, (success, failure, counter, uses, needs, at, only_at, by, when)) =
            (Characteristic::Agility.name().into(), Default::default());
        NamedDeed {
            name,
            skill,
            modifier: 0,
            success,
            failure,
            counter,
            change: 1,
            reaction: false,
            uses,
            needs,
            at,
            only_at,
            by,
            once: false,
            when,
        }
    }

    /// Empty if the scenario has no words for that.
    pub fn told(&self, name: &str, is_success: bool) -> String {
        if is_success { &self.success } else { &self.failure }.replace("{name}", &text::isolated(name))
    }
}
