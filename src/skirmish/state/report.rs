//! The working that every action leaves behind.

use super::action::Action;
use super::checks::{Check, Purpose, Verdict};
use crate::skirmish::figure::{FigureId, Gait, ItemKind, SheetText};
use crate::skirmish::terrain::Point;
use std::cmp::Ordering;

/// One that has landed, while the umpire sees whom it catches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grenade {
    pub thrower: FigureId,
    /// Past the point aimed at; negative is short.
    pub inches: i8,
    /// Whether it goes by a name of its own, as a demolition charge does.
    pub is_named: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Muster,
    Briefing,
    Play,
    /// Only a game that was won or lost has this.
    Verdict,
    Arguments,
    Development,
    Report,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    Leg,
    Arm,
    Body,
    Head,
}

impl Location {
    /// By the face of a d6, from 1.
    pub const TABLE: [Location; 6] = [Self::Leg, Self::Leg, Self::Arm, Self::Arm, Self::Body, Self::Head];

    /// What stops a hit here.
    pub fn armour(self) -> Option<ItemKind> {
        match self {
            Location::Body => Some(ItemKind::BodyArmour),
            Location::Head => Some(ItemKind::Helmet),
            Location::Leg | Location::Arm => None,
        }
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
    Mishap {
        figure: FigureId,
        face: u8,
    },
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

impl Working {
    pub(crate) fn hits_lost(&self) -> u32 {
        match self {
            Working::Hit { damage, is_stopped: false, .. } => damage.iter().map(|&face| u32::from(face)).sum(),
            Working::Rolled { check, verdict: Verdict::Failure, .. } => {
                (check.subject.purpose == Purpose::Bleeding).into()
            }
            _ => 0,
        }
    }

    /// Whom the line is about, if it is about one figure.
    pub(crate) fn figure(&self) -> Option<FigureId> {
        match *self {
            Working::Rolled { ref check, .. } => Some(check.subject.figure),
            Working::Mishap { figure, .. } | Working::Hit { figure, .. } => Some(figure),
            Working::Unloaded(figure) | Working::BledOut(figure) => Some(figure),
            Working::Scatter(_) | Working::RollOff(_) => None,
        }
    }
}

/// An action and its working.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// 0 before play begins.
    pub turn: u16,
    /// The phase in which it was played.
    pub phase: Phase,
    /// For an overruling, the action that was overruled.
    pub action: Action,
    pub is_overruling: bool,
    /// Whether the umpire allowed it, when the ground or the turn would not.
    pub is_anyway: bool,
    /// Whether the tablet chose it, and under which of the scenario's orders.
    pub is_planned: bool,
    pub order: Option<u8>,
    /// For an overruling, what the umpire had done since that no longer stands.
    pub(crate) undid: Vec<Action>,
    pub working: Vec<Working>,
    /// For a blast, what went off.
    pub(crate) grenade: Option<Grenade>,
    /// Those in it who were hidden at the time.
    pub(crate) hidden_then: Vec<FigureId>,
    /// For an edit that changed one text and nothing else, which.
    pub(crate) typed_in: Option<SheetText>,
    pub moves: Vec<Moved>,
}

/// A figure's move on the map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moved {
    pub figure: FigureId,
    /// As it set out.
    pub gait: Gait,
    pub way: Vec<Point>,
}

impl Report {
    /// Those that were rolled.
    pub fn checks(&self) -> impl Iterator<Item = &Check> {
        self.working.iter().filter_map(|line| if let Working::Rolled { check, .. } = line { Some(check) } else { None })
    }
}

/// Lower wins. `None` for a tie.
pub fn roll_off_winner([first, second]: [(FigureId, [u8; 2]); 2]) -> Option<FigureId> {
    match (first.1[0] + first.1[1]).cmp(&(second.1[0] + second.1[1])) {
        Ordering::Less => Some(first.0),
        Ordering::Greater => Some(second.0),
        Ordering::Equal => None,
    }
}

/// Of two who succeed, the one with more to spare. `None` if both fail, or it is level.
pub fn opposed_winner(working: &[Working]) -> Option<FigureId> {
    let mut rolls = working.iter().filter_map(|line| match line {
        Working::Rolled { check, faces, verdict, .. } => {
            let to_spare = (check.needs() - i32::from(faces[0] + faces[1])).max(0);
            Some(((*verdict == Verdict::Success).then_some(to_spare), check.subject.figure))
        }
        _ => None,
    });
    let (one, other) = rolls.next().zip(rolls.next()).filter(|(one, other)| one.0 != other.0)?;
    Some(if one.0 > other.0 { one.1 } else { other.1 })
}
