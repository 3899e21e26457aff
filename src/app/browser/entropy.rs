//! The app's dice.

use one_sitting::dice::{Die, Roll};

fn random() -> u32 {
    getrandom::u32().expect("every browser that runs wasm has a random source")
}

/// An endless run of random bytes.
pub fn bytes() -> impl Iterator<Item = u8> {
    std::iter::repeat_with(|| random() as u8)
}

pub fn roll(die: Die) -> Roll {
    bytes().find_map(|byte| die.from_byte(byte)).expect("the bytes never end")
}

/// For a sample, where a slight bias does no harm. The games' draws are the engine's.
pub fn below(end: usize) -> usize {
    (random() as usize).checked_rem(end).unwrap_or(0)
}

pub fn pick<T: Copy>(choices: &[T]) -> Option<T> {
    choices.get(below(choices.len())).copied()
}

pub fn seed() -> u32 {
    random()
}

pub fn new_id() -> String {
    format!("{:08x}{:08x}", random(), random())
}
