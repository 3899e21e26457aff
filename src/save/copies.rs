//! Finding what a device already has of something that arrives.

use super::backup::Item;
use super::file::SaveFile;
use super::kind::Kind;
use crate::json::from_json;
use crate::log::{Seal, first_checksum};
use crate::text;
use serde_json::Value;
use std::collections::HashMap;

/// How a copy that arrives stands to the device's own. The counts are of actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    Same,
    /// The device's has been played on.
    Behind(usize),
    Ahead(usize),
    /// Each has been played on in its own way.
    Diverged {
        its_own: usize,
        devices_own: usize,
        is_newer: bool,
    },
}

impl Likeness {
    /// Whether the device has all of this.
    pub fn is_superseded(self) -> bool {
        matches!(self, Likeness::Same | Likeness::Behind(_))
    }
}

/// A line of a game: its place, and its first checksum, which covers all before it and the game's identity.
type Mark = (usize, u32);

/// A game's set-up and the actions in force, in a form that is the same in every version.
struct Played<'a> {
    lines: Vec<Mark>,
    saved_at: u64,
    file: SaveFile<'a>,
}

impl<'a> Played<'a> {
    fn of(item: &'a Item) -> Option<Self> {
        let file = SaveFile::read(&item.text).ok().filter(|_| item.kind == Kind::Game)?;
        let mut seal = Seal::default();
        let mark = |(at, line)| Some((at, seal.open(line).and(first_checksum(line))?));
        let lines = file.lines_in_force()?.into_iter().enumerate().map(mark).collect::<Option<_>>()?;
        Some(Played { lines, saved_at: file.label.as_ref()?.saved_at, file })
    }

    /// A game that began in version 1 has none, upgraded or not.
    fn has_identity(&self) -> bool {
        let setup = self.file.lines().nth(2).and_then(|line| from_json::<Value>(Seal::default().open(line)?));
        self.file.version > 1 && setup.is_some_and(|setup| setup["identity"] != "")
    }
}

#[derive(Clone, Copy)]
struct HeldGame {
    at: usize,
    length: usize,
    saved_at: u64,
}

/// An index of a device's things. Making it and asking it both take time in step with the text.
pub struct Copies<'a> {
    texts: HashMap<(Kind, Vec<&'a str>), usize>,
    /// Each line of each game, and of the games that have it, the one that goes furthest.
    lines: HashMap<Mark, HeldGame>,
    /// The game whose last line this is.
    ends: HashMap<Mark, HeldGame>,
}

fn text_key(item: &Item) -> (Kind, Vec<&str>) {
    (item.kind, text::lines(item.text.trim_end()).collect())
}

impl<'a> Copies<'a> {
    pub fn of(items: &'a [Item]) -> Self {
        let mut copies = Copies { texts: HashMap::new(), lines: HashMap::new(), ends: HashMap::new() };
        for (at, item) in items.iter().enumerate() {
            let Some(Played { lines, saved_at, .. }) = Played::of(item) else {
                copies.texts.insert(text_key(item), at);
                continue;
            };
            let game = HeldGame { at, length: lines.len(), saved_at };
            copies.ends.extend(lines.last().map(|&last| (last, game)));
            for line in lines {
                let furthest = copies.lines.entry(line).or_insert(game);
                if game.length > furthest.length {
                    *furthest = game;
                }
            }
        }
        copies
    }

    /// The place of the device's nearest copy among the items, and how this one stands to it.
    pub fn nearest(&self, item: &Item) -> Option<(usize, Likeness)> {
        let Some(played) = Played::of(item) else {
            return self.texts.get(&text_key(item)).map(|&at| (at, Likeness::Same));
        };
        let shared = played.lines.iter().take_while(|line| self.lines.contains_key(*line)).count();
        let last_shared = played.lines[..shared].last()?;
        let held =
            self.ends.get(last_shared).filter(|_| shared == played.lines.len()).or(self.lines.get(last_shared))?;
        let likeness = match (played.lines.len() - shared, held.length - shared) {
            (0, 0) => Likeness::Same,
            (0, behind) => Likeness::Behind(behind),
            (ahead, 0) => Likeness::Ahead(ahead),
            // With no identity, all that two such games are known to share is how they began.
            _ if !played.has_identity() => return None,
            (its_own, devices_own) => {
                Likeness::Diverged { its_own, devices_own, is_newer: played.saved_at > held.saved_at }
            }
        };
        Some((held.at, likeness))
    }
}
