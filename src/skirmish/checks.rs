//! A roll of two dice against a value, and the working that every action leaves behind.

use super::{Action, FigureId, Gait, Location, Modifier};
use crate::dice::{Chance, Die};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    Task,
    Shot,
    Blast,
    Blow,
    Run,
    Stoppage,
    Knockdown,
    Bleeding,
    Recovery,
    Claim,
    Damage,
    Location,
    ScatterLong,
    ScatterShort,
    RollOff,
    Creation,
    /// One of several shots at one target, which is about its firer.
    Volley,
}

/// What a roll is for, and whom it is about: the target of an attack, or else the one who rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subject {
    pub purpose: Purpose,
    pub figure: FigureId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Success,
    NearMiss,
    Failure,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    pub subject: Subject,
    /// What is rolled against.
    pub skill: String,
    pub value: i32,
    pub modifiers: Vec<Modifier>,
}

impl Check {
    pub(super) fn new(purpose: Purpose, figure: FigureId, skill: &str, value: i32) -> Self {
        Check { subject: Subject { purpose, figure }, skill: skill.into(), value, modifiers: Vec::new() }
    }

    pub(super) fn with(mut self, modifier: Option<Modifier>) -> Self {
        self.modifiers.extend(modifier);
        self
    }

    pub(super) fn with_if(self, applies: bool, modifier: Modifier) -> Self {
        self.with(applies.then_some(modifier))
    }

    /// The most that the dice may show.
    pub fn needs(&self) -> i32 {
        self.value - self.modifiers.iter().map(|modifier| modifier.amount()).sum::<i32>()
    }

    /// The ways that it can come out.
    pub fn verdicts(&self) -> &'static [Verdict] {
        match self.subject.purpose {
            Purpose::Shot | Purpose::Blast | Purpose::Volley => {
                &[Verdict::Success, Verdict::NearMiss, Verdict::Failure]
            }
            _ => &[Verdict::Success, Verdict::Failure],
        }
    }

    /// How far over the number needed is still a near miss, for a roll that can be one.
    pub fn near_miss_width(&self) -> Option<i32> {
        self.verdicts().contains(&Verdict::NearMiss).then_some(2)
    }

    /// For what the dice show, before modifiers.
    pub fn verdict(&self, dice: u8) -> Verdict {
        match i32::from(dice) - self.needs() {
            ..=0 => Verdict::Success,
            over if self.near_miss_width().is_some_and(|width| over <= width) => Verdict::NearMiss,
            _ => Verdict::Failure,
        }
    }

    pub fn chance(&self) -> Chance {
        let totals = Die::D6.rolls().flat_map(|one| Die::D6.rolls().map(move |other| one.face() + other.face()));
        Chance::count(totals.map(|total| self.verdict(total) == Verdict::Success))
    }
}

/// One line of what happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Working {
    Rolled {
        check: Check,
        faces: [u8; 2],
        verdict: Verdict,
        is_overruled: bool,
    },
    /// A low double, and its face: 1 to 3.
    Mishap(FigureId, u8),
    Unloaded(FigureId),
    Hit {
        figure: FigureId,
        damage: Vec<u8>,
        location: Location,
        is_stopped: bool,
        hits_left: u8,
    },
    BledOut(FigureId),
    /// The die that counts long, then the one that counts short.
    Scatter([u8; 2]),
    RollOff([(FigureId, [u8; 2]); 2]),
}

/// An action and its working.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// 0 before play begins.
    pub turn: u16,
    /// The phase in which it was played.
    pub phase: super::Phase,
    /// For an overruling, the action that was overruled.
    pub action: Action,
    pub is_overruling: bool,
    pub working: Vec<Working>,
    /// For a blast, whose grenade it was.
    pub(super) thrower: Option<FigureId>,
    /// Those in it who were hidden at the time.
    pub(super) hidden_then: Vec<FigureId>,
    /// For an edit that changed one text and nothing else, which.
    pub(super) typed_in: Option<super::SheetText>,
    pub(super) gait: Option<Gait>,
}

impl Report {
    /// For a move on the map, whether it set out as a walk or as a run.
    pub fn gait(&self) -> Option<Gait> {
        self.gait
    }

    /// Those that were rolled.
    pub fn checks(&self) -> impl Iterator<Item = &Check> {
        self.working.iter().filter_map(|line| if let Working::Rolled { check, .. } = line { Some(check) } else { None })
    }
}

impl Working {
    /// Whom the line is about, if it is about one figure.
    pub(super) fn figure(&self) -> Option<FigureId> {
        match *self {
            Working::Rolled { ref check, .. } => Some(check.subject.figure),
            Working::Mishap(figure, _) | Working::Hit { figure, .. } => Some(figure),
            Working::Unloaded(figure) | Working::BledOut(figure) => Some(figure),
            Working::Scatter(_) | Working::RollOff(_) => None,
        }
    }
}
