//! The app's dice.

use one_sitting::dice::{Die, Roll};

fn random() -> u32 {
    getrandom::u32().expect("every browser that runs wasm has a random source")
}

pub fn roll(die: Die) -> Roll {
    loop {
        if let Some(roll) = die.from_byte(random() as u8) {
            return roll;
        }
    }
}

/// One of these, each as likely as the next.
pub fn pick<T: Copy>(choices: &[T]) -> Option<T> {
    let mask = choices.len().next_power_of_two() - 1;
    choices.first()?;
    std::iter::repeat_with(random).find_map(|bits| choices.get(bits as usize & mask).copied())
}

pub fn new_id() -> String {
    format!("{:08x}{:08x}", random(), random())
}
