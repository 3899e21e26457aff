//! The time that the table has.

pub(crate) const MINUTE: u64 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub(crate) minutes: u16,
    pub(crate) set_at: u64,
    /// How much was still to be played then, in scenes.
    pub(crate) scenes_then: u64,
}

impl Pace {
    pub fn minutes(self) -> u16 {
        self.minutes
    }

    pub(crate) fn left(self, now: u64) -> u64 {
        self.end().saturating_sub(now.max(self.set_at))
    }

    pub(crate) fn end(self) -> u64 {
        self.set_at.saturating_add(u64::from(self.minutes) * MINUTE)
    }
}
