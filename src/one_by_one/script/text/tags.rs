//! Words in braces that are never shown: a subject, what an ability does, or what a question is about.

use super::line::Line;
use super::wrapping;
use crate::one_by_one::script::contents::MOST_TOPICS;
use crate::one_by_one::script::subjects::Subject;
use crate::one_by_one::script::telling::{Detail, Effect};
use crate::text;

/// In characters, between the braces.
const LONGEST: usize = 200;
/// How many more lines a wrapped tag can run on to.
const MOST_LINES: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Tag {
    Subject(String),
    Detail(Detail),
    /// A row and perhaps one of its tellings, both counted from 0.
    Motivation(usize, Option<usize>),
}

/// From "want 3" or "want 3b".
fn motivation(name: &str) -> Option<Tag> {
    match *name.strip_prefix("want")?.trim_start().as_bytes() {
        [row @ b'1'..=b'9'] => Some(Tag::Motivation((row - b'1').into(), None)),
        [row @ b'1'..=b'9', telling @ b'a'..=b'z'] => {
            Some(Tag::Motivation((row - b'1').into(), Some((telling - b'a').into())))
        }
        _ => None,
    }
}

/// The tags that one script may use: each one's folded name, and its meaning.
pub(super) struct Tags(Vec<(String, Tag)>);

impl Tags {
    pub fn of(content_notes: &[String]) -> Self {
        let details = [
            ("roll again", Detail::Ability(Effect::RollAgain)),
            ("trade dice", Detail::Ability(Effect::TradeDice)),
            ("tie", Detail::AboutTie),
            ("want", Detail::AboutWant),
        ];
        let notes = content_notes.iter().take(MOST_TOPICS).filter(|note| !super::placeholders::is_placeholder(note));
        let subjects = notes.map(|note| (folded(note), Tag::Subject(note.clone())));
        let common = Subject::all().map(|it| (it.tag().into(), Tag::Subject(it.tag().into())));
        Tags(subjects.chain(common).chain(details.map(|(name, detail)| (name.into(), Tag::Detail(detail)))).collect())
    }

    /// The text before each pair of braces that holds only tags, with those tags. The last piece has none.
    pub fn split<'a>(&self, text: &'a str) -> Vec<(&'a str, Vec<Tag>)> {
        let (mut pieces, mut start) = (Vec::new(), 0);
        for (open, _) in text.match_indices('{') {
            let Some((inside, tags)) = self.at(&text[open + 1..]) else { continue };
            pieces.push((text[start..open].trim_end(), tags));
            start = open + inside.len() + 2;
        }
        pieces.push((&text[start..], Vec::new()));
        pieces
    }

    fn at<'a>(&self, text: &'a str) -> Option<(&'a str, Vec<Tag>)> {
        let (end, brace) = text.char_indices().take(LONGEST).find(|(_, c)| matches!(c, '{' | '}'))?;
        let tag = |name: &str| {
            let name = folded(name);
            self.0.iter().find(|known| known.0 == name).map(|known| known.1.clone()).or_else(|| motivation(&name))
        };
        let inside = Some(&text[..end]).filter(|_| brace == '}')?;
        Some((inside, inside.split([',', ';']).map(tag).collect::<Option<_>>()?))
    }
}

/// A list of notes may end with a full stop.
fn folded(name: &str) -> String {
    text::folded_name(name.trim_end_matches('.'))
}

/// The same lines, but with no tag broken over several.
pub(super) fn unwrapped(lines: &[Line]) -> Vec<Line> {
    let mut whole: Vec<Line> = Vec::new();
    let mut to_join = 0;
    for (at, line) in lines.iter().enumerate() {
        match whole.last_mut().filter(|_| to_join > 0) {
            Some(last) => {
                wrapping::join(&mut last.text, &line.text);
                to_join -= 1;
            }
            None => whole.push(line.clone()),
        }
        if line.text.rfind('{') > line.text.rfind('}') {
            let closes = lines[at + 1..].iter().take(MOST_LINES).position(|it| it.text.contains(['{', '}']));
            to_join = closes.filter(|next| lines[at + 1 + next].text.contains('}')).map_or(0, |next| next + 1);
        }
    }
    whole
}

/// What an untagged ability does, where its words leave little doubt.
pub(super) fn effect_in(ability: &str) -> Detail {
    let lower = ability.to_ascii_lowercase();
    let words: Vec<&str> = lower.split(|c: char| !c.is_alphanumeric() && c != '-').collect();
    let has = |any: &[&str]| words.iter().any(|word| any.contains(word));
    if has(&["re-roll", "reroll"]) || has(&["roll", "rolled"]) && has(&["again"]) {
        Detail::Ability(Effect::RollAgain)
    } else if has(&["trade", "swap", "exchange"]) && (has(&["dice"]) || lower.contains("one die")) {
        Detail::Ability(Effect::TradeDice)
    } else {
        Detail::None
    }
}
