//! What a result leaves behind: `{lead keeps: a warm key}`.

use super::reader::Reader;
use crate::one_by_one::odds::Outcome;
use crate::one_by_one::script::section::Section;
use crate::one_by_one::script::telling::Role;
use crate::one_by_one::script::text::heading::Format;
use crate::one_by_one::script::text::language;
use crate::problem::Problem;
use crate::text::TITLE_LIMIT;
use crate::{text, tr};

/// A row without its keepsake, and then the words before "keeps" and after its colon.
pub(super) fn split(row: &str) -> (String, Option<[&str; 2]>) {
    let found = row.match_indices('{').find_map(|(open, _)| {
        let end = open + 1 + row[open + 1..].find(['{', '}']).filter(|at| row[open + 1 + at..].starts_with('}'))?;
        let (before, words) = row[open + 1..end].split_once(':')?;
        let (holder, verb) = before.trim().rsplit_once(' ').unwrap_or(("", before.trim()));
        let rest = format!("{}{}", row[..open].trim_end(), &row[end + 1..]);
        verb.eq_ignore_ascii_case("keeps").then_some((rest, Some([holder, words.trim()])))
    });
    found.unwrap_or_else(|| (row.into(), None))
}

impl Reader<'_> {
    pub(super) fn keepsake(
        &mut self,
        line: usize,
        section: Section,
        outcome: Option<Outcome>,
        [holder, words]: [&str; 2],
    ) -> Option<(Role, String)> {
        self.needs(Format::Third);
        let role = Role::ALL.into_iter().find(|role| holder.eq_ignore_ascii_case(role.word()));
        let fault = match (section, role, outcome) {
            _ if words.is_empty() => tr!("This keepsake has no words. Say what is kept."),
            (Section::Flashbacks, Some(role @ (Role::Lead | Role::Supporting)), _)
            | (_, Some(role @ Role::Survivor), Some(_))
            | (_, Some(role @ Role::Lead), Some(Outcome::SupportingDies))
            | (_, Some(role @ Role::Supporting), Some(Outcome::LeadDies)) => {
                if !text::fits(words, TITLE_LIMIT) {
                    let message =
                        tr!("A keepsake must fit on a tile. Cut this one to {limit} characters.", limit = TITLE_LIMIT);
                    self.problems.push(Problem::on_line(line, section.heading(), message).warning());
                }
                return Some((role, language::unbreakable(words.into())));
            }
            (Section::Flashbacks, ..) => tr!("Say who holds it: {lead keeps: …} or {supporting keeps: …}."),
            (Section::Continuing, ..) => tr!("Only the living hold a keepsake. Write {survivor keeps: …}."),
            _ => tr!("A keepsake works only in the two resolution tables."),
        };
        self.fault(line, section.heading(), fault);
        None
    }
}
