//! Working out what a file or a link holds.

use super::backup::{self, Item};
use super::{Damage, GameKind, Label, OpenError, SaveFile, version};
use crate::one_by_one::script;
use crate::problem::Problem;
use crate::skirmish::scenario;
use crate::story::Story;
use crate::{one_by_one, skirmish, text};

/// The most bytes in a file, or in a link once it is inflated.
pub const SIZE_LIMIT: usize = 5 * 1024 * 1024;
const STORY: &str = "one-sitting-story";
const SHEET: &str = "one-sitting-sheet";
const STORY_VERSION: u32 = 1;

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
}

pub fn too_large() -> Problem {
    Problem::in_file("This holds more than 5 MB, which is the limit. None of One Sitting's files is so large.")
}

impl Parcel {
    pub fn read(source: &str) -> Result<Parcel, Vec<Problem>> {
        if source.len() > SIZE_LIMIT {
            return Err(vec![too_large()]);
        }
        let start = text::without_byte_order_mark(source).trim_start();
        match start.split([' ', '\n', '\r']).next().unwrap_or_default() {
            STORY => story(start).map(Parcel::Story).map_err(|problem| vec![problem]),
            SHEET => story(start).map(Parcel::Sheet).map_err(|problem| vec![problem]),
            _ if start.starts_with(['{', '[']) && !start.starts_with("{\\rtf") => json(source),
            _ => match SaveFile::read(source).and_then(|file| game(&file)) {
                Ok(game) => Ok(game),
                Err(OpenError::NotAGame) => script(source),
                Err(OpenError::Newer(version)) => Err(vec![Problem::in_file(version::newer("game", version))]),
                Err(OpenError::Ruined) => {
                    Err(vec![Problem::in_file("This game is cut short or damaged before its first action.")])
                }
            },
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

fn script(source: &str) -> Result<Parcel, Vec<Problem>> {
    let reading = script::read(source);
    if reading.is_script() { Ok(Parcel::Script(reading.draft.title, reading.problems)) } else { Err(reading.problems) }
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

/// A story for a link: the title and subtitle, then each chapter, as lists of text.
pub fn write_story(story: &Story, is_sheet: bool) -> String {
    let mut lists = vec![vec![story.title.clone(), story.subtitle.clone()]];
    lists.extend(
        story.chapters.iter().map(|chapter| [std::slice::from_ref(&chapter.heading), &chapter.paragraphs].concat()),
    );
    format!("{} {STORY_VERSION}\n{}", if is_sheet { SHEET } else { STORY }, super::to_json(&lists))
}

fn story(source: &str) -> Result<Story, Problem> {
    let damaged = || Problem::in_file("This story is cut short or damaged.");
    let (first_line, json) = source.split_once('\n').ok_or_else(damaged)?;
    let found = first_line.trim_end().rsplit(' ').next().and_then(|word| word.parse().ok());
    version::check(found, STORY_VERSION).map_err(|version| version.problem("story", damaged()))?;
    let mut lists = super::from_json::<Vec<Vec<String>>>(json).ok_or_else(damaged)?.into_iter();
    let [title, subtitle] = lists.next().and_then(|head| <[String; 2]>::try_from(head).ok()).ok_or_else(damaged)?;
    let mut story = Story { title, subtitle, chapters: Vec::new() };
    for mut list in lists.filter(|list| !list.is_empty()) {
        story.add(&list.remove(0), list);
    }
    Ok(story)
}
