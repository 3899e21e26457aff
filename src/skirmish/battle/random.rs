//! Draws that come out the same on every device, which those of a `usize` would not.

use fastrand::Rng;

pub(super) struct Random(Rng);

impl Random {
    /// Each purpose has its own run of draws, so that a change in one leaves the others as they were.
    pub fn new(seed: u32, purpose: &str) -> Self {
        // Without the fork, the first draws for neighbouring seeds go together, and some missions seldom come up.
        Random(Rng::with_seed(u64::from(crate::text::checksum(purpose)) << 32 | u64::from(seed)).fork())
    }

    pub fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * f64::from(self.0.u16(..)) / f64::from(u16::MAX)
    }

    /// So much either way.
    pub fn about(&mut self, most: f64) -> f64 {
        self.between(-most, most)
    }

    pub fn chance(&mut self, share: f64) -> bool {
        self.between(0.0, 1.0) < share
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        items.sort_by_cached_key(|_| self.0.u32(..));
        items
    }

    /// `None` if there are none.
    pub fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        self.shuffled(items).pop()
    }

    pub fn one_of<T: Copy, const N: usize>(&mut self, items: [T; N]) -> T {
        items[self.0.u32(..N as u32) as usize]
    }
}
