//! Drawing a script's lines so that none comes up twice in an evening, and none that the table has left out.

use super::limits::LeftOut;
use crate::dice::{Die, Roll};
use crate::one_by_one::script::{self, Hour, Paragraphs, Prompt, Repertoire, Section, Telling};
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

static GENERAL: LazyLock<Repertoire> = LazyLock::new(|| script::read_whole(include_str!("general.md")).1);

/// Where a roll's words came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Rolled,
    /// That row was used up, and this is the nearest with the same outcome. For a connection, it is its group.
    Row(u8),
    /// The script had none left.
    General,
}

/// What a line is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::one_by_one) enum Draw {
    Connection([Roll; 2]),
    Row(Section, Roll),
    Prompt(Prompt, Hour),
}

/// A line that has been drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::one_by_one) struct Told {
    pub telling: Arc<Telling>,
    pub origin: Origin,
    draw: Draw,
}

/// Lines to choose from. Those of a lower number are preferred.
pub(in crate::one_by_one) type Tier<'a> = (usize, Origin, &'a [Arc<Telling>]);

#[derive(Clone, Debug, PartialEq)]
pub(in crate::one_by_one) struct Deck {
    pub own: Rc<Repertoire>,
    /// In the script's language, unless that is English.
    general: Option<Rc<Repertoire>>,
    /// On this device on earlier evenings, oldest first.
    heard: Rc<[u32]>,
    /// Tonight, in the order that they may come again if all else is used up.
    used: Vec<u32>,
    pub(super) left_out: Rc<LeftOut>,
    pub(super) by_the_book: bool,
    /// Puts the prompts in another order each evening.
    pub shuffle: u32,
}

impl Deck {
    pub fn new(own: Repertoire, general: &str, heard: &[u32], by_the_book: bool) -> Self {
        let (own, left_out) = (Rc::new(own), Rc::default());
        let general = (!general.is_empty()).then(|| Rc::new(script::read_whole(general).1));
        Deck { own, general, heard: heard.into(), used: Vec::new(), left_out, by_the_book, shuffle: 0 }
    }

    fn general(&self) -> &Repertoire {
        self.general.as_deref().unwrap_or(&GENERAL)
    }

    /// Those of these lines that a game of this script could draw.
    pub fn known(&self, lines: &[u32]) -> Vec<u32> {
        let keys: Vec<u32> =
            self.own.all().into_iter().chain(self.general().all()).map(|telling| telling.key).collect();
        lines.iter().copied().filter(|line| keys.contains(line)).collect()
    }

    pub fn used(&self) -> &[u32] {
        &self.used
    }

    pub fn allows(&self, telling: &Telling) -> bool {
        !self.left_out.bars(telling)
    }

    /// The script's passage without what is left out, or the general one if that leaves nothing.
    pub fn passage(&self, of: fn(&Repertoire) -> &Paragraphs) -> String {
        let told = |repertoire| script::prose(of(repertoire), |sentence| self.allows(sentence));
        Some(told(&self.own)).filter(|words| !words.is_empty()).unwrap_or_else(|| told(self.general()))
    }

    /// The line that a draw would give now.
    pub fn peek(&self, draw: Draw) -> Told {
        let tiers = self.tiers(draw);
        let shuffle = if matches!(draw, Draw::Prompt(..)) { self.shuffle } else { 0 };
        let mut ranked = self.ranked(&tiers, shuffle, &self.used);
        if self.by_the_book && !matches!(draw, Draw::Prompt(..)) && ranked.iter().any(|it| it.0 == Origin::Rolled) {
            ranked.retain(|(origin, _)| *origin == Origin::Rolled);
        }
        // Limits in everyday words could bar even the general lines, and a roll must still have an outcome.
        let plainest = || tiers.iter().rev().find_map(|tier| Some((tier.1, tier.2.first()?)));
        let (origin, telling) = ranked.first().copied().or_else(plainest).expect("the general script has every line");
        Told { telling: telling.clone(), origin, draw }
    }

    pub fn draw(&mut self, draw: Draw) -> Told {
        let told = self.peek(draw);
        self.mark_used(&told.telling);
        told
    }

    /// Draws in place of a line that is given up. That one then comes again before any that is still in play.
    pub fn replace(&mut self, old: Option<&Told>, draw: Draw) -> Told {
        let told = self.draw(draw);
        if let Some(at) = self.used.iter().position(|&key| Some(key) == old.map(|old| old.telling.key)) {
            self.used[..=at].rotate_right(1);
        }
        told
    }

    pub(super) fn replace_if_barred(&mut self, told: &mut Told) {
        if !self.allows(&told.telling) {
            *told = self.draw(told.draw);
        }
    }

    pub fn mark_used(&mut self, telling: &Telling) {
        self.used.retain(|&key| key != telling.key);
        self.used.push(telling.key);
    }

    /// The lines that are allowed, best first: not yet used, then by tier, then the longest unheard on this device.
    pub fn ranked<'a>(&self, tiers: &[Tier<'a>], shuffle: u32, used: &[u32]) -> Vec<(Origin, &'a Arc<Telling>)> {
        let mut ranked = Vec::new();
        for &(tier, origin, tellings) in tiers {
            for telling in tellings.iter().filter(|telling| self.allows(telling)) {
                let [used, heard] = [used, &self.heard].map(|keys| keys.iter().position(|&key| key == telling.key));
                ranked.push(((used, tier, heard, telling.key.wrapping_mul(shuffle)), origin, telling));
            }
        }
        ranked.sort_by_key(|line| line.0);
        ranked.into_iter().map(|(_, origin, telling)| (origin, telling)).collect()
    }

    pub fn tiers(&self, draw: Draw) -> Vec<Tier<'_>> {
        /// More than any distance within one script.
        const AFTER_THE_SCRIPT: usize = 1000;
        let own = tiers_of(&self.own, &self.own, draw);
        // A translation that lacks a list falls back on the English, so that every draw has a line.
        let general =
            Some(tiers_of(self.general(), &self.own, draw)).filter(|it| it.iter().any(|tier| !tier.2.is_empty()));
        let general = general.unwrap_or_else(|| tiers_of(&GENERAL, &self.own, draw)).into_iter();
        own.into_iter()
            .chain(general.map(|(tier, _, lines)| (AFTER_THE_SCRIPT + tier, Origin::General, lines)))
            .collect()
    }
}

/// Of two rows that are as near, the lower comes first, since the die can reach it.
fn distance(rolled: Roll, row: Roll) -> usize {
    2 * usize::from(rolled.face().abs_diff(row.face())) + usize::from(row.face() > rolled.face())
}

/// The lines of `from` that could answer a draw. It is `script` that says which outcome a roll has.
fn tiers_of<'a>(from: &'a Repertoire, script: &Repertoire, draw: Draw) -> Vec<Tier<'a>> {
    let tier = |distance: usize, row: Roll, lines: &'a Vec<Arc<Telling>>| {
        (distance, if distance == 0 { Origin::Rolled } else { Origin::Row(row.face()) }, &lines[..])
    };
    match draw {
        Draw::Connection([group, detail]) => {
            let places = Die::D8.rolls().flat_map(|group| Die::D4.rolls().map(move |row| (group, row)));
            let lines = |group: Roll, row: Roll| &group.row(&from.connections)[usize::from(row.face() - 1)];
            places.map(|(at, row)| tier(8 * distance(group, at) + distance(detail, row), at, lines(at, row))).collect()
        }
        Draw::Row(section, roll) => {
            let outcome = |of: &Repertoire, row: Roll| row.row(of.table(section)?).first()?.outcome();
            let alike = Die::D8.rolls().filter(|&row| outcome(from, row) == outcome(script, roll));
            alike.filter_map(|row| Some(tier(distance(roll, row), row, row.row(from.table(section)?)))).collect()
        }
        Draw::Prompt(prompt, hour) => {
            let second_best = match hour {
                Hour::Continuing => Some(Hour::Late),
                Hour::Late => Some(Hour::Continuing),
                Hour::Any | Hour::Flashback => None,
            };
            let hours = [(0, Some(hour)), (0, Some(Hour::Any).filter(|&any| any != hour)), (1, second_best)];
            hours
                .into_iter()
                .filter_map(|(tier, hour)| Some((tier, Origin::Rolled, from.list(prompt, hour?))))
                .collect()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_general_script_is_whole() {
        assert_eq!(script::read(include_str!("general.md")).problems, []);
    }
}
