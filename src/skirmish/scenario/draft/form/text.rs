//! A scenario's texts.

use super::weapon::gun;
use crate::problem::quoted;
use crate::skirmish::scenario::contents::{LIST_LIMIT, ScenarioDraft};
use crate::skirmish::scenario::draft::lines::Line;
use crate::skirmish::scenario::draft::part::{Entry, Part};
use crate::skirmish::scenario::phrases::Slot;
use crate::text::{LINE_LIMIT, NAME_LIMIT, PASSAGE_LIMIT, TITLE_LIMIT};
use crate::{text, tr};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Text {
    Title,
    Hook,
    Author,
    Credit,
    ReadAloud,
    Layout,
    Notes,
    Scaling,
    Bring,
    /// Its code, or blank.
    Language,
    /// One on each line, as are a counter's steps.
    Tags,
    Steps,
    Name,
    /// Of a deed or a gun.
    Skill,
    Event,
    Prompt,
    Success,
    Failure,
    /// The counter that a deed changes or a feature follows. This and the next three are blank for none.
    Counter,
    Needs,
    Uses,
    /// Where a deed is done.
    Place,
    /// Who may try a deed.
    By,
    Label,
    Objective,
    /// That of a phrase which has one.
    Said(Line),
}

impl Text {
    pub fn limit(self, part: Part) -> usize {
        match self {
            Text::Title => TITLE_LIMIT,
            Text::Name if part == Part::Deeds => TITLE_LIMIT,
            Text::Name | Text::Label => NAME_LIMIT,
            Text::ReadAloud | Text::Layout | Text::Notes | Text::Tags | Text::Steps => PASSAGE_LIMIT,
            _ => LINE_LIMIT,
        }
    }

    pub fn get(self, scenario: &mut ScenarioDraft, entry: Entry) -> Option<String> {
        match self {
            Text::Language => Some(scenario.language.clone()),
            Text::Tags => Some(scenario.tags.join("\n")),
            Text::Steps => Some(scenario.counters.get(entry.at)?.steps.join("\n")),
            _ => self.find(scenario, entry).cloned(),
        }
    }

    pub fn set(self, scenario: &mut ScenarioDraft, entry: Entry, typed: &str) -> Result<(), String> {
        match (self, scenario.counters.get_mut(entry.at)) {
            (Text::Tags, _) => scenario.tags = lines(typed)?,
            (Text::Steps, Some(counter)) => counter.set_steps(lines(typed)?),
            (Text::Language, _) => scenario.language = text::language_code(typed).unwrap_or_default(),
            (Text::Name, _) => may_be_called(scenario, entry, typed)?,
            _ => {}
        }
        if let Some(text) = self.find(scenario, entry) {
            *text = typed.into();
        }
        if let Some(feature) = scenario.feature_mut(entry.at).filter(|_| entry.part == Part::Map) {
            feature.moves |= !feature.counter.is_empty();
        }
        Ok(())
    }

    fn find(self, scenario: &mut ScenarioDraft, entry: Entry) -> Option<&mut String> {
        let at = entry.at;
        Some(match self {
            Text::Title => &mut scenario.title,
            Text::Hook => &mut scenario.hook,
            Text::Author => &mut scenario.author,
            Text::Credit => &mut scenario.credit,
            Text::ReadAloud => &mut scenario.read_aloud,
            Text::Layout => &mut scenario.layout,
            Text::Notes => &mut scenario.notes,
            Text::Scaling => &mut scenario.scaling,
            Text::Bring => &mut scenario.bring,
            Text::Tags | Text::Steps | Text::Language => return None,
            Text::Name => scenario.name_mut(entry)?,
            Text::Skill if entry.part == Part::Equipment => &mut gun(scenario, at)?.skill,
            Text::Skill => &mut scenario.deeds.get_mut(at)?.skill,
            Text::Event => &mut scenario.events.get_mut(at)?.text,
            Text::Prompt => scenario.ending.get_mut(at)?,
            Text::Success => &mut scenario.deeds.get_mut(at)?.success,
            Text::Failure => &mut scenario.deeds.get_mut(at)?.failure,
            Text::Counter if entry.part == Part::Map => &mut scenario.feature_mut(at)?.counter,
            Text::Counter => &mut scenario.deeds.get_mut(at)?.counter,
            Text::Needs => &mut scenario.deeds.get_mut(at)?.needs,
            Text::Uses => &mut scenario.deeds.get_mut(at)?.uses,
            Text::Place => &mut scenario.deeds.get_mut(at)?.at,
            Text::By => &mut scenario.deeds.get_mut(at)?.by,
            Text::Objective => &mut scenario.objective,
            Text::Said(line) => {
                let mut slots = scenario.phrase_mut(entry, line)?.slots().into_iter();
                slots.find_map(|slot| if let Slot::Text(text) = slot.1 { Some(text) } else { None })?
            }
            Text::Label => &mut scenario.feature_mut(at)?.label,
        })
    }
}

fn lines(typed: &str) -> Result<Vec<String>, String> {
    let lines: Vec<String> = typed.split('\n').filter(|_| !typed.is_empty()).map(String::from).collect();
    if lines.len() <= LIST_LIMIT { Ok(lines) } else { Err(tr!("The limit is {limit}.", limit = LIST_LIMIT)) }
}

/// Other parts know an entry by its name, so half-way through typing one it must not become another's.
fn may_be_called(scenario: &ScenarioDraft, entry: Entry, name: &str) -> Result<(), String> {
    let (part, names) = (entry.part, scenario.names(entry.part));
    let is_own = |(at, _): &(usize, &&str)| *at == entry.at;
    let is_anothers = names.iter().enumerate().any(|it| !is_own(&it) && text::same_name(it.1, name));
    let mut sheets = scenario.sheets();
    let is_carried = part == Part::Equipment
        && scenario.armoury().find(name).is_some()
        && !names.get(entry.at).is_some_and(|own| own.eq_ignore_ascii_case(name))
        && sheets.any(|sheet| sheet.kit.iter().any(|item| item.eq_ignore_ascii_case(name)));
    match name.trim() {
        "" => Err(tr!("The name is blank. Type one.")),
        _ if is_carried || is_anothers && part != Part::Enemies => Err(tr!("{name} is taken.", name = quoted(name))),
        _ => Ok(()),
    }
}
