//! How many enemies a battle has. The figures are fitted to simulated games, as `docs/quick-battles.md` tells.

use super::deck::{Arms, Complication, Hand, Objective};

/// With their leader, against so many characters. The players are the better shots, so a clear view of the goal along
/// the way to it helps them: `in_view` is the share of the way that has one.
pub(super) fn enemies(hand: &Hand, in_view: f64, characters: u8) -> u8 {
    let table = f64::from(characters) / 3.0;
    let attack = |against_three: f64| {
        let complication = match hand.complication {
            Complication::Barrage => 0.88,
            Complication::Dark => 0.96,
            Complication::Ambush | Complication::Stumble => 1.0,
            Complication::Lull => 1.24,
        };
        let arms = if hand.foe.kind == Arms::Creatures { 1.15 } else { 1.0 };
        against_three * complication * arms * (0.72 + 0.4 * in_view) * table.powf(1.45)
    };
    let count = match (hand.mission.objective, hand.foe.kind) {
        (Objective::Escape | Objective::Seize, _) => attack(4.85),
        (Objective::Rescue, _) => attack(5.3),
        (Objective::Sabotage, _) => attack(5.6),
        (Objective::Hunt, _) => attack(6.6),
        (Objective::HoldOut, Arms::Rifles) => 8.7 * table,
        (Objective::HoldOut, Arms::Pistols) => 9.4 * table,
        (Objective::HoldOut, Arms::Creatures) => 12.4 * table,
    };
    count.round().max(3.0) as u8
}
