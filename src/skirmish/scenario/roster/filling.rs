//! Putting each of a row's cells on its sheet.

use super::cell::is_blank;
use super::cell::number;
use super::columns::Column;
use super::kit::{self, Carried};
use crate::problem::quoted;
use crate::skirmish::figure::{Armoury, Nature, Score, Sheet};
use crate::skirmish::scenario::archetypes::Grade;
use crate::skirmish::scenario::contents::{Batch, MAX_FIGURES};
use crate::text::NAME_LIMIT;
use crate::translate::{term, untranslated};
use crate::words::{counted, facts};
use crate::{text, tr};
use std::ops::RangeInclusive;

pub(crate) fn grade(cell: &str) -> Option<Grade> {
    let is_it =
        |grade: &Grade| text::same_name(grade.name(), untranslated(cell)) || number(cell) == Some(grade.score().get());
    Grade::ALL.into_iter().find(is_it)
}

fn listed(cell: &str) -> impl Iterator<Item = &str> {
    cell.split([',', ';', '\n', '|']).flat_map(|items| items.split(" + ")).map(str::trim).filter(|item| !is_blank(item))
}

/// "Medic 9", "Medic: 9" or "Medic (9)", as its words and its number.
fn valued(skill: &str) -> (&str, Option<i32>) {
    let end = skill.trim_end_matches(')');
    let before = end.trim_end_matches(|c: char| c.is_ascii_digit());
    match before.strip_suffix([' ', '(', ':', '=']) {
        Some(words) if before != end => (words.trim_end_matches([' ', ':', '=']), number(&end[before.len()..])),
        _ => (skill, None),
    }
}

pub(crate) struct Filling<'a> {
    pub batch: Batch,
    pub armoury: &'a Armoury,
}

impl Filling<'_> {
    /// The cell's problems.
    pub fn fill(&mut self, column: &Column, cell: &str) -> Vec<String> {
        let (mut problems, sheet) = (Vec::new(), &mut self.batch.sheet);
        let mut ranged = |what: &str, range| ranged(what, cell, range, &mut problems);
        match column {
            Column::Name if cell.is_empty() => {
                sheet.name = tr!("Unnamed");
                problems.push(tr!("There is no name, so it will be “{name}”.", name = sheet.name));
            }
            Column::Name => problems.extend(write(&mut sheet.name, &text::single_spaced(cell), NAME_LIMIT)),
            Column::Characteristic(it) if is_blank(cell) => problems.push(tr!(
                "{what} is blank, so it will be {value}.",
                what = term(it.name()),
                value = sheet.characteristic(*it).get()
            )),
            _ if is_blank(cell) => {}
            Column::Text(part) => problems.extend(write(sheet.text_mut(*part), cell, part.limit())),
            Column::Characteristic(it) => score(sheet, it.name(), cell, &mut problems),
            Column::Skill(_) if number(cell) == Some(0) => {}
            Column::Skill(skill) => score(sheet, skill, cell, &mut problems),
            Column::Skills => listed(cell).take(Sheet::LIST_LIMIT + 1).for_each(|item| match valued(item) {
                (skill, Some(value)) => score(sheet, skill, &value.to_string(), &mut problems),
                (skill, None) if skill.contains(|c: char| c.is_ascii_digit()) => problems.push(tr!(
                    "{typed} is not a skill and a value from 2 to 12, and will be left out.",
                    typed = quoted(skill)
                )),
                (skill, None) => {
                    problems.push(tr!(
                        "{what} is blank, so it will be {value}.",
                        what = skill,
                        value = Score::AVERAGE.get()
                    ));
                    score(sheet, skill, &Score::AVERAGE.get().to_string(), &mut problems);
                }
            }),
            Column::Hits => sheet.nature.set_own_hits(ranged(&tr!("Hits"), Nature::HITS)),
            Column::Speed => sheet.nature.set_speed(ranged(&tr!("Speed"), Nature::SPEEDS)),
            Column::Count => self.batch.count = ranged(&tr!("How many"), 1..=MAX_FIGURES as i32).unwrap_or(1) as u8,
            Column::Hidden => {
                self.batch.hidden =
                    !tr!("column heads" => "no,n,false,0").split(',').any(|no| text::same_name(no, cell))
            }
            Column::Kit => problems = self.carry(cell),
            Column::Grade if grade(cell).is_none() => {
                let grades = Grade::ALL.map(|grade| term(grade.name())).join(", ");
                problems.push(tr!("{text} is not one of: {list}.", text = quoted(cell), list = grades))
            }
            Column::Grade | Column::LeftOut => {}
        }
        // Hits that only repeat what Strength and Fitness give are not the figure's own.
        if let Some(hits) = self.batch.sheet.nature.own_hits() {
            self.batch.sheet.set_hits(hits.into());
        }
        problems
    }

    fn carry(&mut self, cell: &str) -> Vec<String> {
        let (mut problems, kit) = (Vec::new(), &mut self.batch.sheet.kit);
        for Carried { name, count, problem } in kit::read(cell, self.armoury) {
            problems.extend(problem);
            kit.extend(std::iter::repeat_n(name, count.min(Sheet::LIST_LIMIT + 1)));
            if kit.len() > Sheet::LIST_LIMIT {
                kit.truncate(Sheet::LIST_LIMIT);
                problems.push(too_many());
                break;
            }
        }
        problems
    }

    /// What a column's cell has just put on the sheet, which was so before it.
    pub fn added(&self, column: &Column, cell: &str, before: &Sheet) -> String {
        let Batch { sheet, count, hidden, .. } = &self.batch;
        let score = |name: &str| sheet.score(name).map(|score| score.get().to_string()).unwrap_or_default();
        match column {
            Column::Name => sheet.name.clone(),
            Column::Text(_) if !is_blank(cell) => cell.into(),
            Column::Kit => {
                let new = Sheet { kit: sheet.kit[before.kit.len()..].to_vec(), ..before.clone() };
                facts(new.kit_counts().into_iter().map(|(name, count)| counted(&term(name), count)))
            }
            Column::Skills => {
                let new = sheet.scores().filter(|&(name, score)| before.score(name) != Some(score));
                facts(new.map(|(name, score)| format!("{} {}", term(name), score.get())))
            }
            Column::Hits => sheet.hits().to_string(),
            Column::Speed => sheet.nature.speed().map(|speed| speed.to_string()).unwrap_or_default(),
            Column::Count => count.to_string(),
            Column::Hidden if *hidden => tr!("Hidden, as an enemy"),
            Column::Grade => term(grade(cell).unwrap_or(Grade::Average).name()),
            Column::Characteristic(it) => score(it.name()),
            Column::Skill(skill) => score(untranslated(skill)),
            Column::Text(_) | Column::Hidden | Column::LeftOut => String::new(),
        }
    }
}

fn too_many() -> String {
    tr!("The limit is {limit} on one sheet, and the rest will be left out.", limit = Sheet::LIST_LIMIT)
}

/// A text that is too long is kept whole, for its writer to shorten.
fn write(field: &mut String, cell: &str, limit: usize) -> Option<String> {
    *field = if field.is_empty() { cell.into() } else { format!("{field}\n{cell}") };
    (!text::fits(field, limit))
        .then(|| tr!("This is over {limit} characters, and must be shortened before play.", limit))
}

fn score(sheet: &mut Sheet, name: &str, cell: &str, problems: &mut Vec<String>) {
    let name = untranslated(name);
    match ranged(&term(name), cell, Score::MIN.get()..=Score::MAX.get(), problems) {
        Some(_) if sheet.skills.len() >= Sheet::LIST_LIMIT && sheet.score(name).is_none() => problems.push(too_many()),
        Some(value) => sheet.set_score(name, Score::nearest(value)),
        None => {}
    }
}

fn ranged(what: &str, cell: &str, range: RangeInclusive<i32>, problems: &mut Vec<String>) -> Option<i32> {
    let (low, high) = range.into_inner();
    let Some(value) = number(cell) else {
        problems.push(tr!("{what} {typed} is not a whole number, and will be left out.", what, typed = quoted(cell)));
        return None;
    };
    let nearest = value.clamp(low, high);
    let message =
        || tr!("{what} {value} is outside {low} to {high}, so it will be {nearest}.", what, value, low, high, nearest);
    problems.extend((nearest != value).then(message));
    Some(nearest)
}
