//! The lists of prompts, and the names.

use super::reader::{Reader, Untagged};
use crate::one_by_one::script::contents::PromptList;
use crate::one_by_one::script::section::{Hour, Prompt, Section};
use crate::one_by_one::script::telling::Telling;
use crate::one_by_one::script::text::heading::Heading;
use crate::one_by_one::script::text::line::Line;
use crate::one_by_one::script::text::placeholders::Known;
use crate::one_by_one::script::text::{lengths, lists};
use crate::problem::{Problem, quoted};
use crate::tr;

impl Reader<'_> {
    /// Those of one mystery. The first has all that they share too.
    pub(crate) fn lists(&mut self, mystery: u8) -> Vec<PromptList> {
        let mut all = Vec::new();
        for body in &self.outline.bodies {
            let (prompt, hour) = match body.heading.numbered() {
                (Heading::Section(Section::Questions), 1) if mystery == 1 => (Prompt::Question, Hour::Any),
                (Heading::List(prompt, hour), its) if its == mystery => (prompt, hour),
                _ => continue,
            };
            let known = match prompt {
                Prompt::Introduction | Prompt::Crisis => Known::Nobody,
                Prompt::Question | Prompt::Place | Prompt::Opening | Prompt::Twist | Prompt::Want => Known::Pair,
                Prompt::Omen => Known::Death,
                Prompt::Epilogue => Known::Fate,
            };
            let (place, mut list) = (body.heading.words(), Vec::new());
            let is_a_question = |line: &&Line| prompt == Prompt::Question && line.text.ends_with('?');
            self.problems
                .extend(lists::strays(&body.lines).find(|line| !is_a_question(line)).map(|it| unlisted(it, &place)));
            for (line, item) in lists::prompts(&body.lines) {
                let Untagged { text, subjects, detail } = self.untagged(line, body.heading, &item);
                let text = self.checked(line, &place, &text, known);
                self.problems.extend(lengths::of_row(line, &place, &text));
                let telling = Telling { text, detail, subjects, ..Telling::default() };
                let telling = if prompt == Prompt::Question { self.set(line, &place, telling) } else { telling };
                list.extend((!telling.text.is_empty()).then(|| telling.into()));
            }
            all.push(PromptList { prompt, hour, lines: list });
        }
        all
    }

    pub(crate) fn names(&mut self) -> Vec<String> {
        let (place, lines) = (Section::Names.heading(), self.optional(Section::Names.into()));
        let names = lists::names(lines);
        self.problems.extend(lists::strays(lines).next().map(|line| unlisted(line, place).warning()));
        self.problems.extend(names.iter().filter_map(|(line, name)| lengths::of_name(*line, place, name)));
        names.into_iter().map(|(_, name)| name).collect()
    }
}

fn unlisted(line: &Line, place: &str) -> Problem {
    let text = quoted(&line.text);
    Problem::on_line(
        line.number,
        place,
        tr!("{text} is not marked as one of the list. Start it with “- ”, or remove it.", text),
    )
}
