//! The text that a link to a story or to a player's sheet carries.

use crate::json::{from_json, to_json};
use crate::problem::Problem;
use crate::skirmish::scenario::{Scenario, ScenarioDraft};
use crate::story::Story;
use crate::{tr, version};

pub(super) const STORY: &str = "one-sitting-story";
pub(super) const SHEET: &str = "one-sitting-sheet";
const STORY_VERSION: u32 = 1;
/// The first is a story, which is all that a sheet for One by One needs.
const SHEET_VERSION: u32 = 2;

/// One player's sheet and secret briefing, as they were.
#[derive(Clone, Debug, PartialEq)]
pub enum SharedSheet {
    Told(Story),
    /// A skirmish's whole sheet.
    Handout {
        handout: Scenario,
        hits_lost: u8,
    },
}

impl SharedSheet {
    pub fn read(source: &str) -> Result<Self, Problem> {
        if source.starts_with(SHEET) { read_sheet(source) } else { Err(damaged()) }
    }
}

/// A story for a link: the title and subtitle, then each chapter, as lists of text.
pub fn write_story(story: &Story, is_sheet: bool) -> String {
    let mut lists = vec![vec![story.title.clone(), story.subtitle.clone()]];
    lists.extend(
        story.chapters.iter().map(|chapter| [std::slice::from_ref(&chapter.heading), &chapter.paragraphs].concat()),
    );
    format!("{} {STORY_VERSION}\n{}", if is_sheet { SHEET } else { STORY }, to_json(&lists))
}

pub fn write_handout(handout: &ScenarioDraft, hits_lost: u8) -> String {
    format!("{SHEET} {SHEET_VERSION}\n[{},{hits_lost}]", handout.to_json())
}

fn damaged() -> Problem {
    Problem::in_file(tr!("This story is cut short or damaged."))
}

/// The version that ends the first line, and the JSON under it.
fn versioned(source: &str, latest: u32) -> Result<(u32, &str), Problem> {
    let (first_line, json) = source.split_once('\n').ok_or_else(damaged)?;
    let found = first_line.trim_end().rsplit(' ').next().and_then(|word| word.parse().ok());
    Ok((version::check(found, latest).map_err(|version| version.problem(damaged()))?, json))
}

pub(super) fn read_story(source: &str) -> Result<Story, Problem> {
    story(versioned(source, STORY_VERSION)?.1)
}

fn read_sheet(source: &str) -> Result<SharedSheet, Problem> {
    match versioned(source, SHEET_VERSION)? {
        (1, json) => story(json).map(SharedSheet::Told),
        (_, json) => {
            let is_one_sheet = |(handout, _): &(Scenario, u8)| handout.characters.len() == 1;
            let (handout, hits_lost) = from_json(json).filter(is_one_sheet).ok_or_else(damaged)?;
            Ok(SharedSheet::Handout { handout, hits_lost })
        }
    }
}

fn story(json: &str) -> Result<Story, Problem> {
    let mut lists = from_json::<Vec<Vec<String>>>(json).ok_or_else(damaged)?.into_iter();
    let [title, subtitle] = lists.next().and_then(|head| <[String; 2]>::try_from(head).ok()).ok_or_else(damaged)?;
    let mut story = Story { title, subtitle, chapters: Vec::new() };
    for mut list in lists.filter(|list| !list.is_empty()) {
        story.add(&list.remove(0), list);
    }
    Ok(story)
}
