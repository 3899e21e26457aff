//! Any text that is typed into a scenario: one of its own, or one on a sheet.

use super::text::Text;
use crate::skirmish::figure::SheetText;
use crate::skirmish::scenario::contents::ScenarioDraft;
use crate::skirmish::scenario::draft::part::{Entry, Part};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Typed {
    Own(Text),
    OnSheet(SheetText),
}

impl Typed {
    pub fn get(self, scenario: &mut ScenarioDraft, entry: Entry) -> Option<String> {
        match self {
            Typed::Own(text) => text.get(scenario, entry),
            Typed::OnSheet(text) => Some(scenario.sheet_mut(entry)?.text(text).into()),
        }
    }

    pub fn set(self, scenario: &mut ScenarioDraft, entry: Entry, typed: &str) -> Result<(), String> {
        match self {
            Typed::Own(text) => return text.set(scenario, entry, typed),
            Typed::OnSheet(SheetText::Name) => return Text::Name.set(scenario, entry, typed),
            Typed::OnSheet(text) => {
                if let Some(sheet) = scenario.sheet_mut(entry) {
                    *sheet.text_mut(text) = typed.into();
                }
            }
        }
        Ok(())
    }

    pub fn limit(self, part: Part) -> usize {
        match self {
            Typed::Own(text) => text.limit(part),
            Typed::OnSheet(text) => text.limit(),
        }
    }
}
