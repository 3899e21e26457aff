//! Working out what a file or a link holds.

use super::backup::Item;
use super::file::{Damage, OpenError, SaveFile};
use super::label::Label;
use super::limits::{FILE_LIMIT, SIZE_LIMIT, file_too_large, too_large};
use super::story_link::{SHEET, STORY, SharedSheet};
use super::{backup, story_link};
use crate::json::read_json;
use crate::log::GameKind;
use crate::one_by_one::script;
use crate::problem::Problem;
use crate::skirmish::figure::Genre;
use crate::skirmish::scenario;
use crate::skirmish::scenario::{Roster, ScenarioDraft};
use crate::story::Story;
use crate::{one_by_one, skirmish, text};

#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    Game {
        label: Label,
        damage: Option<Damage>,
    },
    /// A game that must be [upgraded](crate::save::formats::upgraded) before it can be checked.
    OlderGame,
    /// One that has errors can be kept as a draft, and so can a scenario.
    Script {
        title: String,
        problems: Vec<Problem>,
    },
    Scenario {
        title: String,
        problems: Vec<Problem>,
    },
    Backup(Vec<Item>),
    Story(Story),
    Sheet(SharedSheet),
    /// Figures from a spreadsheet.
    Roster,
}

impl Contents {
    pub fn read(source: &str) -> Result<Contents, Vec<Problem>> {
        text::plain_text_only(source).map_err(|problem| vec![problem])?;
        let start = text::without_byte_order_mark(source).trim_start();
        let top: String = start.chars().take(200).collect();
        let may_be_large = top.contains(backup::FORMAT) || SaveFile::read(&top).is_ok();
        match source.len() {
            size if size > FILE_LIMIT => return Err(vec![file_too_large()]),
            size if size > SIZE_LIMIT && !may_be_large && Roster::is_likely(source) => return roster(source),
            size if size > SIZE_LIMIT && !may_be_large => return Err(vec![too_large()]),
            _ => {}
        }
        match start.split([' ', '\n', '\r']).next().unwrap_or_default() {
            STORY => story_link::read_story(start).map(Contents::Story).map_err(|problem| vec![problem]),
            SHEET => SharedSheet::read(start).map(Contents::Sheet).map_err(|problem| vec![problem]),
            _ if start.starts_with(['{', '[']) => json(source).or_else(|problems| script(source).map_err(|_| problems)),
            _ => match SaveFile::read(source).and_then(|file| game(&file)) {
                Ok(game) => Ok(game),
                Err(OpenError::NotAGame) => saved_story(source).map_or_else(|| roster_or_script(source), Ok),
                Err(OpenError::Older) => Ok(Contents::OlderGame),
                Err(error) => Err(vec![error.problem()]),
            },
        }
    }

    /// Only the app makes links, so one that holds none of our other formats holds a script, however unfinished.
    pub fn read_linked(source: &str) -> Result<Contents, Vec<Problem>> {
        let names_a_format = source.chars().take(200).collect::<String>().contains("one-sitting-");
        match Contents::read(source) {
            Err(_) if !names_a_format => Ok(draft_script(source)),
            read => read,
        }
    }
}

fn game(file: &SaveFile) -> Result<Contents, OpenError> {
    let damage = match file.kind {
        GameKind::OneByOne => file.open::<one_by_one::Game>()?.damage,
        GameKind::Skirmish => file.open::<skirmish::Game>()?.damage,
    };
    Ok(Contents::Game { label: file.label.clone().unwrap_or_default(), damage })
}

fn draft_script(source: &str) -> Contents {
    let reading = script::read(source);
    let title = if reading.is_script() { reading.script.title } else { script::read_top(source).title };
    Contents::Script { title, problems: reading.problems }
}

fn script(source: &str) -> Result<Contents, Vec<Problem>> {
    let reading = script::read(source);
    // One that has outgrown the reader is still kept, to be cut down.
    let is_script = reading.is_script() || text::lines(source).any(script::is_heading);
    if is_script { Ok(draft_script(source)) } else { Err(reading.problems) }
}

/// A story that was saved as Markdown. It has headings too, but a script opens with one of its own.
fn saved_story(source: &str) -> Option<Contents> {
    let first_heading = text::lines(source).find(|line| line.starts_with("## "))?;
    Story::from_markdown(source).filter(|_| !script::is_heading(first_heading)).map(Contents::Story)
}

/// A table may have a head such as "Background", and a script may have a table.
fn roster_or_script(source: &str) -> Result<Contents, Vec<Problem>> {
    match Roster::is_likely(source).then(|| roster(source)) {
        Some(Ok(_)) if !script::read(source).is_playable() => Ok(Contents::Roster),
        Some(Err(problems)) => script(source).or(Err(problems)),
        _ => script(source),
    }
}

fn roster(source: &str) -> Result<Contents, Vec<Problem>> {
    Roster::read(source, &ScenarioDraft::blank("", Genre::Modern)).map(|_| Contents::Roster).map_err(|it| vec![it])
}

fn json(source: &str) -> Result<Contents, Vec<Problem>> {
    // Only a backup may be larger than a scenario.
    if source.len() <= scenario::SIZE_LIMIT || source.contains(backup::FORMAT) {
        let value = read_json(source).map_err(|problem| vec![problem])?;
        if value["format"] == backup::FORMAT {
            return backup::read(&value).map(Contents::Backup).map_err(|problem| vec![problem]);
        }
    }
    scenario::read(source).map(|draft| Contents::Scenario { problems: draft.problems(), title: draft.title })
}
