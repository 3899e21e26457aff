//! The text that a link to a story or to a player's sheet carries.

use super::parcel::Parcel;
use super::version;
use crate::problem::Problem;
use crate::skirmish::scenario::Scenario;
use crate::story::Story;
use crate::tr;

pub(super) const STORY: &str = "one-sitting-story";
pub(super) const SHEET: &str = "one-sitting-sheet";
const STORY_VERSION: u32 = 1;
/// The first is a story, which is all that a sheet for One by One needs.
const SHEET_VERSION: u32 = 2;

/// A story for a link: the title and subtitle, then each chapter, as lists of text.
pub fn write_story(story: &Story, is_sheet: bool) -> String {
    let mut lists = vec![vec![story.title.clone(), story.subtitle.clone()]];
    lists.extend(
        story.chapters.iter().map(|chapter| [std::slice::from_ref(&chapter.heading), &chapter.paragraphs].concat()),
    );
    format!("{} {STORY_VERSION}\n{}", if is_sheet { SHEET } else { STORY }, super::to_json(&lists))
}

pub fn write_handout(handout: &Scenario, hits_lost: u8) -> String {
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

pub(super) fn read_story(source: &str) -> Result<Parcel, Problem> {
    story(versioned(source, STORY_VERSION)?.1).map(Parcel::Story)
}

pub(super) fn read_sheet(source: &str) -> Result<Parcel, Problem> {
    match versioned(source, SHEET_VERSION)? {
        (1, json) => story(json).map(Parcel::Sheet),
        (_, json) => {
            let is_one_sheet =
                |(handout, _): &(Scenario, u8)| handout.characters.len() == 1 && handout.problems().is_empty();
            let (handout, hits_lost) = super::from_json(json).filter(is_one_sheet).ok_or_else(damaged)?;
            Ok(Parcel::Handout(Box::new(handout), hits_lost))
        }
    }
}

fn story(json: &str) -> Result<Story, Problem> {
    let mut lists = super::from_json::<Vec<Vec<String>>>(json).ok_or_else(damaged)?.into_iter();
    let [title, subtitle] = lists.next().and_then(|head| <[String; 2]>::try_from(head).ok()).ok_or_else(damaged)?;
    let mut story = Story { title, subtitle, chapters: Vec::new() };
    for mut list in lists.filter(|list| !list.is_empty()) {
        story.add(&list.remove(0), list);
    }
    Ok(story)
}
