//! Finding what a device already has of something that arrives.

use super::backup::Item;
use super::{Edition, Kind, SaveFile};
use crate::text;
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
    /// Whether the device has this, or went on from it later.
    pub fn is_superseded(self) -> bool {
        matches!(self, Likeness::Same | Likeness::Behind(_) | Likeness::Diverged { is_newer: false, .. })
    }
}

/// A game's set-up and the actions in force. Each line's checksum covers all before it, the game's identity included.
struct Played<'a> {
    lines: Vec<&'a str>,
    saved_at: u64,
    has_identity: bool,
}

impl<'a> Played<'a> {
    fn of(item: &'a Item) -> Option<Self> {
        let file = SaveFile::read(&item.text).ok().filter(|_| item.kind == Kind::Game)?;
        let (lines, has_identity) = (file.lines_in_force()?, file.edition != Edition::First);
        Some(Played { lines, saved_at: file.label?.saved_at, has_identity })
    }
}

#[derive(Clone, Copy)]
struct HeldGame {
    at: usize,
    length: usize,
    saved_at: u64,
}

/// An index of a device's things. Making it and asking it both take time in step with the text.
pub struct Holdings<'a> {
    texts: HashMap<(Kind, Vec<&'a str>), usize>,
    /// Each line of each game, and of the games that have it, the one that goes furthest.
    lines: HashMap<&'a str, HeldGame>,
    /// The game whose last line this is.
    ends: HashMap<&'a str, HeldGame>,
}

fn text_key(item: &Item) -> (Kind, Vec<&str>) {
    (item.kind, text::lines(item.text.trim_end()).collect())
}

impl<'a> Holdings<'a> {
    pub fn of(items: &'a [Item]) -> Self {
        let mut holdings = Holdings { texts: HashMap::new(), lines: HashMap::new(), ends: HashMap::new() };
        for (at, item) in items.iter().enumerate() {
            let Some(Played { lines, saved_at, .. }) = Played::of(item) else {
                holdings.texts.insert(text_key(item), at);
                continue;
            };
            let game = HeldGame { at, length: lines.len(), saved_at };
            holdings.ends.extend(lines.last().map(|&last| (last, game)));
            for line in lines {
                let furthest = holdings.lines.entry(line).or_insert(game);
                if game.length > furthest.length {
                    *furthest = game;
                }
            }
        }
        holdings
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
            _ if !played.has_identity => return None,
            (its_own, devices_own) => {
                Likeness::Diverged { its_own, devices_own, is_newer: played.saved_at > held.saved_at }
            }
        };
        Some((held.at, likeness))
    }
}
