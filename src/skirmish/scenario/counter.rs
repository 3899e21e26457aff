//! A number from 0 up that the umpire keeps, such as the alarm or the ferry's place.

use serde::Serialize;
use std::ops::{Not, RangeInclusive};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Counter {
    pub name: String,
    pub(crate) start: u8,
    pub most: u8,
    /// Added at the end of each turn.
    pub(crate) tick: i8,
    /// Whether the players see it.
    pub public: bool,
    pub(crate) steps: Vec<String>,
    /// Whether deeds change it only once in a turn.
    #[serde(skip_serializing_if = "Not::not")]
    pub(crate) once_a_turn: bool,
    /// The names of those who are not called while it is above 0.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) holds: Vec<String>,
}

impl Counter {
    pub(crate) const LIMIT: usize = 12;
    pub(crate) const CHANGES: RangeInclusive<i32> = -99..=99;
    const HIGHEST: u8 = 99;

    pub(crate) fn named(name: String) -> Self {
        let (steps, holds) = Default::default();
        Counter { name, start: 0, most: 3, tick: 0, public: true, steps, once_a_turn: false, holds }
    }

    /// The most that a counter with these steps can go up to.
    pub(crate) fn highest(steps: &[String]) -> u8 {
        if steps.is_empty() { Self::HIGHEST } else { (steps.len() as u8 - 1).max(1) }
    }

    pub(crate) fn set_steps(&mut self, steps: Vec<String>) {
        let written = steps.iter().rposition(|step| !step.trim().is_empty()).map_or(0, |last| last + 1);
        let highest = Self::highest(&steps[..written]);
        self.most = if written > 0 { highest } else { self.most.min(Self::highest(&steps)) };
        (self.start, self.steps) = (self.start.min(self.most), steps);
    }

    /// "mid-river", "2/3" or "17".
    pub fn shown(&self, value: u8) -> String {
        match self.steps.get(usize::from(value)).filter(|step| !step.trim().is_empty()) {
            Some(step) => step.clone(),
            None if self.most == Self::HIGHEST => value.to_string(),
            None => format!("{value}/{}", self.most),
        }
    }

    pub(crate) fn changed(&self, value: u8, by: i8) -> u8 {
        value.saturating_add_signed(by).min(self.most)
    }
}
