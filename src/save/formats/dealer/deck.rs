//! Drawing a script's lines so that none comes up twice in an evening, and none that the table has left out.

use super::limits::LeftOut;
use crate::dice::{Die, Roll};
use crate::log::Edition;
use crate::one_by_one::rules::{Origin, Setup, Told};
use crate::one_by_one::script::{Hour, PassageKind, Prompt, Script, Section, Telling, prose};
use crate::save::formats::reader::read_script;
use std::sync::{Arc, LazyLock};

static GENERAL: LazyLock<Script> =
    LazyLock::new(|| read_script(include_str!("general.md"), Edition::Fourth).unwrap_or_default().0);

/// What a line is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Draw {
    Connection([Roll; 2]),
    Row(Section, Roll),
    Prompt(Prompt, Hour),
}

/// A line that has been drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Drawn {
    pub told: Told,
    draw: Draw,
}

/// Lines to choose from. Those of a lower number are preferred.
pub(super) type Tier<'a> = (usize, Origin, &'a [Arc<Telling>]);

pub(super) struct Deck {
    pub own: Arc<Script>,
    /// In the script's language, unless that is English.
    general: Option<Arc<Script>>,
    /// On this device on earlier evenings, oldest first.
    heard: Vec<u32>,
    /// Tonight, in the order that they may come again if all else is used up.
    pub used: Vec<u32>,
    pub(super) left_out: LeftOut,
    pub(super) by_the_book: bool,
    /// Puts the prompts in another order each evening.
    pub shuffle: u32,
}

impl Deck {
    pub fn new(setup: &Setup) -> Self {
        let Setup { script: own, general, heard, by_the_book, .. } = setup.clone();
        Deck { own, general, heard, used: Vec::new(), left_out: LeftOut::default(), by_the_book, shuffle: 0 }
    }

    fn general(&self) -> &Script {
        self.general.as_deref().unwrap_or(&GENERAL)
    }

    pub fn allows(&self, telling: &Telling) -> bool {
        !self.left_out.bars(telling)
    }

    /// The script's passage without what is left out, or the general one if that leaves nothing.
    pub fn passage(&self, kind: PassageKind) -> String {
        let told = |script: &Script| prose(script.sentences(kind), |sentence| self.allows(sentence));
        Some(told(&self.own)).filter(|words| !words.is_empty()).unwrap_or_else(|| told(self.general()))
    }

    /// The line that a draw would give now.
    pub fn peek(&self, draw: Draw) -> Drawn {
        let tiers = self.tiers(draw);
        let shuffle = if matches!(draw, Draw::Prompt(..)) { self.shuffle } else { 0 };
        let mut ranked = self.ranked(&tiers, shuffle, &self.used);
        if self.by_the_book && !matches!(draw, Draw::Prompt(..)) && ranked.iter().any(|it| it.0 == Origin::Rolled) {
            ranked.retain(|(origin, _)| *origin == Origin::Rolled);
        }
        // Limits in everyday words could bar even the general lines, and a roll must still have an outcome.
        let plainest = || tiers.iter().rev().find_map(|tier| Some((tier.1, tier.2.first()?)));
        let (origin, telling) = ranked.first().copied().or_else(plainest).expect("the general script has every line");
        Drawn { told: Told { telling: telling.clone(), origin }, draw }
    }

    pub fn draw(&mut self, draw: Draw) -> Drawn {
        let drawn = self.peek(draw);
        self.mark_used(&drawn.told.telling);
        drawn
    }

    /// Draws in place of a line that is given up. That one then comes again before any that is still in play.
    pub fn replace(&mut self, old: Option<&Drawn>, draw: Draw) -> Drawn {
        let told = self.draw(draw);
        if let Some(at) = self.used.iter().position(|&key| Some(key) == old.map(|old| old.told.telling.key())) {
            self.used[..=at].rotate_right(1);
        }
        told
    }

    pub(super) fn replace_if_barred(&mut self, drawn: &mut Drawn) {
        if !self.allows(&drawn.told.telling) {
            *drawn = self.draw(drawn.draw);
        }
    }

    pub fn mark_used(&mut self, telling: &Telling) {
        self.used.retain(|&key| key != telling.key());
        self.used.push(telling.key());
    }

    /// The lines that are allowed, best first: not yet used, then by tier, then the longest unheard on this device.
    pub fn ranked<'a>(&self, tiers: &[Tier<'a>], shuffle: u32, used: &[u32]) -> Vec<(Origin, &'a Arc<Telling>)> {
        let mut ranked = Vec::new();
        for &(tier, origin, tellings) in tiers {
            for telling in tellings.iter().filter(|telling| self.allows(telling)) {
                let [used, heard] = [used, &self.heard].map(|keys| keys.iter().position(|&key| key == telling.key()));
                ranked.push(((used, tier, heard, telling.key().wrapping_mul(shuffle)), origin, telling));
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
fn tiers_of<'a>(from: &'a Script, script: &Script, draw: Draw) -> Vec<Tier<'a>> {
    let tier = |distance: usize, row: Roll, lines: &'a Vec<Arc<Telling>>| {
        (distance, if distance == 0 { Origin::Rolled } else { Origin::Row(row.face()) }, &lines[..])
    };
    match draw {
        Draw::Connection([group, detail]) => {
            let places = Die::D8.rolls().flat_map(|group| Die::D4.rolls().map(move |row| (group, row)));
            let lines = |group: Roll, row: Roll| &group.row(&from.connections).rows[usize::from(row.face() - 1)];
            places.map(|(at, row)| tier(8 * distance(group, at) + distance(detail, row), at, lines(at, row))).collect()
        }
        Draw::Row(section, roll) => {
            let outcome = |of: &Script, row: Roll| row.row(of.table(section)?).first()?.outcome();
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
