//! The parts of a scenario: the editor's tabs, and each text that is typed in them.

use crate::app::skirmish::sheet::SheetText;
use one_sitting::skirmish::Sheet;
use one_sitting::skirmish::scenario::Scenario;
use one_sitting::text::{LINE_LIMIT, NAME_LIMIT, PASSAGE_LIMIT, TITLE_LIMIT};
use one_sitting::tr;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Tab {
    #[default]
    Story,
    Characters,
    Enemies,
    Equipment,
    Events,
    Ending,
}

impl Tab {
    pub const ALL: [Tab; 6] = [Tab::Story, Tab::Characters, Tab::Enemies, Tab::Equipment, Tab::Events, Tab::Ending];

    pub fn name(self) -> String {
        match self {
            Tab::Story => tr!("Story"),
            Tab::Characters => tr!("Characters"),
            Tab::Enemies => tr!("Enemies"),
            Tab::Equipment => tr!("Equipment"),
            Tab::Events => tr!("Events"),
            Tab::Ending => tr!("Ending"),
        }
    }

    /// How many entries its list has.
    pub fn len(self, scenario: &Scenario) -> usize {
        match self {
            Tab::Story => 1,
            Tab::Characters => scenario.characters.len(),
            Tab::Enemies => scenario.enemies.len(),
            Tab::Equipment => scenario.equipment.len(),
            Tab::Events => scenario.events.len(),
            Tab::Ending => scenario.ending.len(),
        }
    }
}

/// One entry of a tab's list. A scenario's entries have no ids, only their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub tab: Tab,
    pub at: usize,
}

impl Entry {
    pub fn sheet(self, scenario: &mut Scenario) -> Option<&mut Sheet> {
        match self.tab {
            Tab::Characters => scenario.characters.get_mut(self.at),
            Tab::Enemies => scenario.enemies.get_mut(self.at).map(|batch| &mut batch.sheet),
            _ => None,
        }
    }

    pub fn remove_from(self, scenario: &mut Scenario) {
        match self.tab {
            Tab::Story => {}
            Tab::Characters => drop(scenario.characters.remove(self.at)),
            Tab::Enemies => drop(scenario.enemies.remove(self.at)),
            Tab::Equipment => drop(scenario.equipment.remove(self.at)),
            Tab::Events => drop(scenario.events.remove(self.at)),
            Tab::Ending => drop(scenario.ending.remove(self.at)),
        }
    }

    /// Where it stands once an entry has been removed. `None` if it was that entry.
    pub fn after_removing(self, removed: Entry) -> Option<Entry> {
        let moves_up = self.tab == removed.tab && self.at > removed.at;
        (self != removed).then(|| Entry { at: self.at - usize::from(moves_up), ..self })
    }

    /// Where it stands once that entry is back.
    pub fn after_restoring(self, restored: Entry) -> Entry {
        Entry { at: self.at + usize::from(self.tab == restored.tab && self.at >= restored.at), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Text {
    Title,
    Hook,
    Author,
    Credit,
    ReadAloud,
    Layout,
    Notes,
    Scaling,
    Sheet(SheetText),
    ItemName,
    Event,
    Prompt,
}

impl Text {
    pub fn limit(self) -> usize {
        match self {
            Text::Title => TITLE_LIMIT,
            Text::Hook | Text::Author | Text::Credit | Text::Scaling | Text::Event | Text::Prompt => LINE_LIMIT,
            Text::ReadAloud | Text::Layout | Text::Notes => PASSAGE_LIMIT,
            Text::Sheet(part) => part.limit(),
            Text::ItemName => NAME_LIMIT,
        }
    }

    pub fn of(self, entry: Entry, scenario: &mut Scenario) -> Option<&mut String> {
        Some(match self {
            Text::Title => &mut scenario.title,
            Text::Hook => &mut scenario.hook,
            Text::Author => &mut scenario.author,
            Text::Credit => &mut scenario.credit,
            Text::ReadAloud => &mut scenario.read_aloud,
            Text::Layout => &mut scenario.layout,
            Text::Notes => &mut scenario.notes,
            Text::Scaling => &mut scenario.scaling,
            Text::Sheet(part) => part.of(entry.sheet(scenario)?),
            Text::ItemName => &mut scenario.equipment.get_mut(entry.at)?.name,
            Text::Event => &mut scenario.events.get_mut(entry.at)?.text,
            Text::Prompt => scenario.ending.get_mut(entry.at)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_keeps_its_half_typed_text_when_another_is_removed_and_restored() {
        let event = |at: usize| Entry { tab: Tab::Events, at };
        assert_eq!([0, 1, 2].map(|at| event(at).after_removing(event(1))), [Some(event(0)), None, Some(event(1))]);
        assert_eq!([0, 1].map(|at| event(at).after_restoring(event(1))), [event(0), event(2)]);
        assert_eq!(event(2).after_removing(Entry { tab: Tab::Enemies, at: 0 }), Some(event(2)));
    }
}
