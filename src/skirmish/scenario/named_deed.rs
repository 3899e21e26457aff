//! A test with a name, and words for how it goes.

use super::Counter;
use super::json_fields::Fields;
use crate::skirmish::{Characteristic, Modifier};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct NamedDeed {
    pub(crate) name: String,
    pub(crate) skill: String,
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
}

impl NamedDeed {
    pub(super) const LIMIT: usize = 24;

    pub(super) fn named(name: String) -> Self {
        let (skill, (success, failure, counter, uses, needs)) =
            (Characteristic::Agility.name().into(), Default::default());
        NamedDeed { name, skill, modifier: 0, success, failure, counter, change: 1, reaction: false, uses, needs }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// One, or several parted by "or".
    pub fn skill(&self) -> &str {
        &self.skill
    }

    /// Empty if the scenario has no words for that.
    pub fn told(&self, name: &str, is_success: bool) -> String {
        if is_success { &self.success } else { &self.failure }.replace("{name}", name)
    }

    pub(super) fn read(fields: &mut Fields) -> Self {
        NamedDeed {
            name: fields.text("name"),
            skill: fields.text("skill"),
            modifier: fields.number("modifier", Modifier::UMPIRE, Some(0)) as i8,
            success: fields.text("success"),
            failure: fields.text("failure"),
            counter: fields.text("counter"),
            change: fields.number("change", Counter::CHANGES, Some(1)) as i8,
            reaction: fields.flag("reaction", false),
            uses: fields.text("uses"),
            needs: fields.text("needs"),
        }
    }
}
