//! A figure on the table: its sheet, and all that has happened to it.

use super::conditions::{Flag, FollowOn, Posture};
use super::modifiers::Modifier;
use super::nature::Trait;
use super::sheet::Sheet;
use crate::log::Edition;
use crate::skirmish::terrain::Point;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::rc::Rc;

/// Figures are numbered as they are added, and keep their number even when removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct FigureId(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Player,
    Enemy(Base),
}

/// What tells an enemy from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Base {
    Number(u8),
    /// From 0 for A, until it is first seen. A number would tell the players how many more there are.
    Letter(u8),
}

impl fmt::Display for Base {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |at: u8| char::from(b'A' + at);
        match *self {
            Base::Number(number) => write!(f, "{number}"),
            Base::Letter(at @ ..26) => write!(f, "{}", letter(at)),
            Base::Letter(at) => write!(f, "{}{}", letter(at / 26 - 1), letter(at % 26)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub id: FigureId,
    pub side: Side,
    pub sheet: Rc<Sheet>,
    pub posture: Posture,
    /// It may be more than the sheet has, since editing the sheet neither wounds nor heals.
    hits_lost: u8,
    is_out: bool,
    /// The flags in force, each with the turn in which it was set.
    flags: Vec<(Flag, u16)>,
    /// The gun chosen, if it is not simply the first in the kit.
    pub(crate) drawn: Option<String>,
    /// The flags of guns that were put away unloaded or stopped.
    pub(crate) stowed: Vec<(String, Flag)>,
    /// What it has failed at, and in which turn.
    pub(crate) failed: Vec<(String, u16)>,
    /// The first of the figures that it was added with.
    pub(crate) batch: FigureId,
    /// Whether it was added by itself, and not as one of several.
    pub is_alone: bool,
    pub(crate) at: Option<Point>,
    /// What it has time for, after what it has done in this turn.
    pub(crate) follow_on: Option<FollowOn>,
    /// Whom it spent its last move aiming at.
    pub(crate) aim: Option<FigureId>,
    /// Whether it stays hidden even where a player's figure could see it.
    pub(crate) is_held_back: bool,
    /// For a player's figure, where the other side last saw it.
    pub(crate) last_seen: Option<Point>,
    /// The last turn in which it had an extra move by right.
    pub(crate) extra_turn: u16,
    pub tags: Vec<String>,
    /// The sheet that it joined the game with, by whose name the scenario's events know it.
    pub(crate) first_sheet: Rc<Sheet>,
    /// Whether the players have seen it in play. Its number is then fixed.
    pub(crate) has_been_seen: bool,
    /// Whether it has lost Hits by the umpire's say-so, and not been bandaged since.
    pub(crate) is_untended: bool,
    /// How it stood before the umpire called it dead, in case they take that back.
    pub(crate) before_death: Option<Rc<Figure>>,
}

impl Figure {
    /// What a figure has failed at, when it could not clear its gun.
    pub const STOPPAGE: &str = "Stoppage";
    /// The book's "excellent".
    const HIGH_AGILITY: i32 = 9;

    pub(crate) fn new(id: FigureId, side: Side, sheet: Rc<Sheet>) -> Self {
        Figure {
            id,
            side,
            first_sheet: sheet.clone(),
            sheet,
            posture: Posture::Open,
            hits_lost: 0,
            is_out: false,
            flags: Vec::new(),
            drawn: None,
            stowed: Vec::new(),
            failed: Vec::new(),
            batch: id,
            is_alone: true,
            at: None,
            follow_on: None,
            aim: None,
            is_held_back: false,
            last_seen: None,
            extra_turn: 0,
            tags: Vec::new(),
            has_been_seen: false,
            is_untended: false,
            before_death: None,
        }
    }

    /// "Hale", or "Sentry 3".
    pub fn name(&self) -> String {
        match self.side {
            Side::Player => self.sheet.name.clone(),
            Side::Enemy(base) => format!("{} {base}", self.sheet.name),
        }
    }

    pub fn base(&self) -> Option<Base> {
        match self.side {
            Side::Player => None,
            Side::Enemy(base) => Some(base),
        }
    }

    pub fn is_neutral(&self) -> bool {
        self.side != Side::Player && self.sheet.nature.is(Trait::Neutral)
    }

    /// Whether it is one of those to whom the book would have the umpire sometimes give an extra move.
    pub fn is_quick(&self) -> bool {
        self.sheet.agility.get() >= Self::HIGH_AGILITY
    }

    pub fn hits_left(&self) -> u8 {
        if self.is_out { 0 } else { self.sheet.hits().saturating_sub(self.hits_lost).max(1) }
    }

    pub fn hits_lost(&self) -> u8 {
        self.sheet.hits() - self.hits_left()
    }

    pub fn is_out(&self) -> bool {
        self.is_out
    }

    /// On the table, and not out.
    pub fn is_in_play(&self) -> bool {
        !self.is_out() && !self.is(Flag::Removed)
    }

    pub(crate) fn is_standing(&self) -> bool {
        self.is_in_play() && !self.is(Flag::Down)
    }

    /// Removed before play began, so that it never took part.
    pub fn is_left_out(&self) -> bool {
        self.since(Flag::Removed) == Some(0)
    }

    pub fn is(&self, flag: Flag) -> bool {
        self.since(flag).is_some()
    }

    pub(crate) fn since(&self, flag: Flag) -> Option<u16> {
        self.flags.iter().find(|set| set.0 == flag).map(|set| set.1)
    }

    /// Setting a flag again starts its time afresh, so that nothing piles up.
    pub(crate) fn set(&mut self, flag: Flag, turn: u16) {
        self.clear(flag);
        self.flags.push((flag, turn));
    }

    pub(crate) fn clear(&mut self, flag: Flag) {
        self.flags.retain(|set| set.0 != flag);
    }

    /// Whether a task on this skill would be another try.
    pub fn has_failed(&self, skill: &str) -> bool {
        self.failed.iter().any(|(failed, _)| failed.eq_ignore_ascii_case(skill))
    }

    pub fn needs_bandage(&self) -> bool {
        self.is(Flag::Bleeding) || self.is_untended
    }

    pub(crate) fn tend(&mut self) {
        self.clear(Flag::Bleeding);
        self.is_untended = false;
    }

    /// +1 for each Hit lost: on every roll until it is bandaged, and after that only on Strength and Fitness.
    pub(crate) fn wound_penalty(&self, skill: &str) -> Option<Modifier> {
        let is_bodily = ["Strength", "Fitness"].iter().any(|bodily| bodily.eq_ignore_ascii_case(skill));
        (self.hits_lost() > 0 && (is_bodily || self.needs_bandage())).then_some(Modifier::Wounds(self.hits_lost()))
    }

    pub(crate) fn set_hits_lost(&mut self, lost: u8) {
        (self.hits_lost, self.is_out) = (lost.min(self.sheet.hits()), lost >= self.sheet.hits());
        self.is_untended &= self.hits_lost > 0 && !self.is_out();
        let ended: &[Flag] = match self.hits_lost {
            _ if self.is_out() => &[Flag::Bleeding, Flag::Down],
            0 => &[Flag::Bleeding, Flag::Dead],
            _ => &[Flag::Dead],
        };
        ended.iter().for_each(|&flag| self.clear(flag));
    }

    /// One that is out stays out, whatever Hits its new sheet has.
    pub(crate) fn change_sheet(&mut self, sheet: Rc<Sheet>, edition: Edition) {
        self.sheet = sheet;
        if self.is_out {
            self.set_hits_lost(u8::MAX);
        } else if edition < Edition::Fifth {
            self.set_hits_lost(self.hits_lost);
        }
    }

    pub(crate) fn put_at(self, at: Point) -> Self {
        Figure { at: Some(at), ..self }
    }

    /// It is still prone when it recovers.
    pub(crate) fn knock_down(&mut self, turn: u16) {
        self.set(Flag::Down, turn);
        self.posture = Posture::Prone;
    }

    pub(crate) fn kill(&mut self, turn: u16) {
        if !self.is(Flag::Dead) {
            // Cleared first, so that the copy does not hold an older copy.
            self.before_death = None;
            self.before_death = Some(Rc::new(self.clone()));
        }
        self.set_hits_lost(u8::MAX);
        self.set(Flag::Dead, turn);
    }

    /// Its wounds are again what they were.
    pub(crate) fn take_death_back(&mut self) {
        let Some(before) = self.before_death.take().filter(|_| self.is(Flag::Dead)) else { return };
        self.clear(Flag::Dead);
        self.is_untended = before.is_untended;
        for flag in [Flag::Bleeding, Flag::Down] {
            if let Some(turn) = before.since(flag) {
                self.set(flag, turn);
            }
        }
        self.set_hits_lost(if before.is_out() { u8::MAX } else { before.hits_lost });
    }
}
