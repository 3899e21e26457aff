//! What a character sheet says of an item, and of a figure that is no ordinary person.

use crate::app::state::words;
use one_sitting::skirmish::scenario::ScenarioDraft;
use one_sitting::skirmish::{Item, ItemKind, Sheet, Trait};
use one_sitting::tr;

/// Empty for one that has no rules.
pub fn item(scenario: &ScenarioDraft, item: &Item) -> String {
    let run = |runs: u8| words::short_length(scenario.runs(runs));
    let kind = match &item.kind {
        ItemKind::Gun(gun) => {
            let [close, long] = [gun.close, gun.long].map(|amount| words::signed(amount.into()));
            let ranges = tr!(
                "Roll {skill}, at {close} within {reach} and {long} beyond.",
                skill = words::term(&gun.skill),
                close,
                reach = run(gun.close_runs),
                long
            );
            words::sentences([ranges, if gun.automatic { tr!("Fires bursts.") } else { String::new() }])
        }
        ItemKind::Grenade => tr!("Thrown up to {reach}.", reach = run(1)),
        ItemKind::Helmet => tr!("Stops a hit to the head."),
        ItemKind::BodyArmour => tr!("Stops a hit to the body."),
        ItemKind::Melee | ItemKind::Magazine | ItemKind::Gear => String::new(),
    };
    let damage = scenario.damage_of(Some(item));
    let facts = [
        (item.blow != 0).then(|| tr!("In melee {factor}.", factor = words::signed(item.blow.into()))),
        (damage.dice != 1).then(|| tr!("{n} die of damage." | "{n} dice of damage." % damage.dice)),
        damage.pierces.then(|| tr!("Pierces armour.")),
    ];
    words::sentences([kind].into_iter().chain(facts.into_iter().flatten()))
}

pub fn traits(sheet: &Sheet) -> Vec<String> {
    let speed = sheet.nature.speed().map(|inches| tr!("Moves {far}", far = words::length(f64::from(inches).into())));
    sheet.nature.traits().iter().copied().map(trait_name).chain(speed).collect()
}

pub fn trait_name(kind: Trait) -> String {
    match kind {
        Trait::Neutral => tr!("Neutral"),
        Trait::NeverBleeds => tr!("Never bleeds"),
        Trait::NeverDucks => tr!("Never ducks"),
        Trait::Armoured => tr!("Armoured all over"),
        Trait::NoLimbs => tr!("No limbs"),
    }
}
