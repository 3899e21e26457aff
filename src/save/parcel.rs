//! Working out what a file or a link holds.

pub use super::story_link::{write_handout, write_story};

use super::backup::{self, Item};
use super::story_link::{self, SHEET, STORY};
use super::{Damage, GameKind, Label, OpenError, SaveFile, version};
use crate::one_by_one::script;
use crate::problem::Problem;
use crate::skirmish::scenario::{self, Scenario};
use crate::skirmish::{Genre, Roster};
use crate::story::Story;
use crate::tr;
use crate::{one_by_one, skirmish, text};

/// The most bytes in a link once it is inflated, or in a file that is neither a game nor a backup.
pub const SIZE_LIMIT: usize = 5 * 1024 * 1024;
/// The most bytes in a game or a backup. It is more than all that a browser can store would come to.
pub const FILE_LIMIT: usize = 40 * 1024 * 1024;

#[derive(Clone, Debug, PartialEq)]
pub enum Parcel {
    Game(Label, Option<Damage>),
    /// Its title and problems. One that has errors can be kept as a draft, and so can a scenario.
    Script(String, Vec<Problem>),
    Scenario(String, Vec<Problem>),
    Backup(Vec<Item>),
    Story(Story),
    /// One player's sheet and secret briefing, as they were.
    Sheet(Story),
    /// The same as a whole sheet: a [handout](Scenario::handout), and the Hits that its character had lost.
    Handout(Box<Scenario>, u8),
    /// Figures from a spreadsheet.
    Roster(Roster),
}

pub fn too_large() -> Problem {
    Problem::in_file(tr!("This holds more than 5 MB, which is the limit for all but the file of a game or a backup."))
}

pub fn file_too_large() -> Problem {
    Problem::in_file(tr!("This holds more than 40 MB, which is the limit. None of One Sitting's files is so large."))
}

impl Parcel {
    pub fn read(source: &str) -> Result<Parcel, Vec<Problem>> {
        text::plain_text_only(source.as_bytes()).map_err(|problem| vec![problem])?;
        let start = text::without_byte_order_mark(source).trim_start();
        let top: String = start.chars().take(200).collect();
        let may_be_large = top.contains(backup::FORMAT) || SaveFile::read(&top).is_ok();
        match source.len() {
            size if size > FILE_LIMIT => return Err(vec![file_too_large()]),
            size if size > SIZE_LIMIT && !may_be_large => return Err(vec![too_large()]),
            _ => {}
        }
        match start.split([' ', '\n', '\r']).next().unwrap_or_default() {
            STORY => story_link::read_story(start).map_err(|problem| vec![problem]),
            SHEET => story_link::read_sheet(start).map_err(|problem| vec![problem]),
            _ if start.starts_with(['{', '[']) => json(source).or_else(|problems| script(source).map_err(|_| problems)),
            _ => match SaveFile::read(source).and_then(|file| game(&file)) {
                Ok(game) => Ok(game),
                Err(OpenError::NotAGame) => {
                    saved_story(source).or_else(|| roster(source)).map_or_else(|| script(source), Ok)
                }
                Err(OpenError::Newer(version)) => Err(vec![Problem::in_file(version::newer(version))]),
                Err(OpenError::Ruined) => {
                    Err(vec![Problem::in_file(tr!("This game is cut short or damaged before its first action."))])
                }
            },
        }
    }

    /// Only the app makes links, so one that holds none of our other formats holds a script, however unfinished.
    pub fn read_linked(source: &str) -> Result<Parcel, Vec<Problem>> {
        let names_a_format = source.chars().take(200).collect::<String>().contains("one-sitting-");
        match Parcel::read(source) {
            Err(_) if !names_a_format => Ok(draft_script(source)),
            read => read,
        }
    }
}

fn game(file: &SaveFile) -> Result<Parcel, OpenError> {
    let damage = match file.kind {
        GameKind::OneByOne => file.open::<one_by_one::Game>()?.damage,
        GameKind::Skirmish => file.open::<skirmish::Game>()?.damage,
    };
    Ok(Parcel::Game(file.label.clone().unwrap_or_default(), damage))
}

fn draft_script(source: &str) -> Parcel {
    let reading = script::read(source);
    let title = if reading.is_script() { reading.draft.title } else { script::read_top(source).title };
    Parcel::Script(title, reading.problems)
}

fn script(source: &str) -> Result<Parcel, Vec<Problem>> {
    let reading = script::read(source);
    // One that has outgrown the reader is still kept, to be cut down.
    let is_script = reading.is_script() || text::lines(source).any(script::is_heading);
    if is_script { Ok(draft_script(source)) } else { Err(reading.problems) }
}

/// A story that was saved as Markdown. It has headings too, but a script opens with one of its own.
fn saved_story(source: &str) -> Option<Parcel> {
    let first_heading = text::lines(source).find(|line| line.starts_with("## "))?;
    Story::from_markdown(source).filter(|_| !script::is_heading(first_heading)).map(Parcel::Story)
}

fn roster(source: &str) -> Option<Parcel> {
    Roster::read(source, &Scenario::blank("", Genre::Modern)).ok().filter(Roster::has_scores).map(Parcel::Roster)
}

fn json(source: &str) -> Result<Parcel, Vec<Problem>> {
    // Only a backup may be larger than a scenario.
    if source.len() <= scenario::SIZE_LIMIT || source.contains(backup::FORMAT) {
        let value = text::json(source).map_err(|problem| vec![problem])?;
        if value["format"] == backup::FORMAT {
            return backup::read(&value).map(Parcel::Backup).map_err(|problem| vec![problem]);
        }
    }
    scenario::read(source).map(|scenario| Parcel::Scenario(scenario.title.clone(), scenario.problems()))
}
