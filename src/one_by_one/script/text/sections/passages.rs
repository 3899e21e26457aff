//! The passages that are read aloud, as paragraphs of tagged sentences.

use super::reader::{Reader, Untagged};
use crate::one_by_one::script::section::Section;
use crate::one_by_one::script::sentences::sentences;
use crate::one_by_one::script::telling::{Detail, Paragraphs, Telling};
use crate::one_by_one::script::text::heading::Heading;
use crate::one_by_one::script::text::line::Line;
use crate::one_by_one::script::text::marker::Marker;
use crate::one_by_one::script::text::placeholders::Known;
use crate::one_by_one::script::text::{lengths, marker, tags, wrapping};
use crate::tr;
use std::sync::Arc;

impl Reader<'_> {
    pub(crate) fn required_passage(&mut self, section: Section) -> Paragraphs {
        let found = self.required(section);
        let passage = self.passage(section.into(), Known::Nobody);
        if let Some((heading_line, _)) = found.filter(|_| passage.is_empty()) {
            let message = tr!("There is nothing under this heading. Write a few sentences to read aloud.");
            self.fault(heading_line, section.heading(), message);
        }
        self.progress.push((section, usize::from(!passage.is_empty()), 1));
        passage
    }

    pub(crate) fn passage(&mut self, heading: Heading, known: Known) -> Paragraphs {
        let (place, mut passage, mut subjects) = (heading.words(), String::new(), Vec::new());
        for line in tags::unwrapped(self.optional(heading)) {
            for (at, (words, tags)) in self.tags.split(&line.text).into_iter().enumerate() {
                let words = self.checked(line.number, &place, words, known);
                if at > 0 || words.is_empty() {
                    passage += if passage.is_empty() { words.trim_start() } else { &words };
                } else if !passage.is_empty() && opens_a_paragraph(&passage, &line, &words) {
                    passage += &format!("\n\n{words}");
                } else {
                    wrapping::join(&mut passage, &words);
                }
                let mut tagged = Untagged::default();
                self.tag(line.number, heading, tags, &mut tagged);
                subjects.extend(tagged.subjects.into_iter().map(|subject| (passage.len(), subject)));
            }
        }
        self.problems.extend(
            self.outline.body(heading).and_then(|body| lengths::of_passage(body.heading_line, &place, &passage)),
        );
        tagged_sentences(&passage, subjects)
    }
}

fn opens_a_paragraph(passage: &str, line: &Line, words: &str) -> bool {
    let has_ended = !passage.ends_with(|c: char| c.is_alphanumeric() || ",;-\u{ad}".contains(c));
    let is_listed = matches!(marker::marked(words), Some((Marker::Bullet, _)));
    // A page break can leave a blank line in mid-sentence.
    line.after_blank && !wrapping::is_wrapped(passage, words) || line.stands_alone && (has_ended || is_listed)
}

/// Each subject comes with its place in the passage, and goes to the sentence that it stood in or after.
fn tagged_sentences(passage: &str, subjects: Vec<(usize, String)>) -> Paragraphs {
    let (mut subjects, mut end) = (subjects.into_iter().peekable(), 0);
    let mut sentence = |words: &str| -> Arc<Telling> {
        end += words.len();
        let own = std::iter::from_fn(|| subjects.next_if(|(at, _)| *at <= end)).map(|(_, subject)| subject).collect();
        Telling::new(words.trim().into(), Detail::None, own)
    };
    passage.split_inclusive("\n\n").map(|words| sentences(words).into_iter().map(&mut sentence).collect()).collect()
}
