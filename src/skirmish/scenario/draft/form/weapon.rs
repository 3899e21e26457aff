//! What the forms share for a weapon.

use crate::skirmish::figure::{Gun, ItemKind};
use crate::skirmish::scenario::contents::ScenarioDraft;
use crate::skirmish::scenario::damage::Damage;

pub(crate) fn gun(scenario: &mut ScenarioDraft, at: usize) -> Option<&mut Gun> {
    match &mut scenario.equipment.get_mut(at)?.kind {
        ItemKind::Gun(gun) => Some(gun),
        _ => None,
    }
}

pub(crate) fn damage(scenario: &ScenarioDraft, at: usize) -> Option<Damage> {
    let item = scenario.equipment.get(at)?;
    Some(Damage { weapon: item.name.clone(), ..scenario.damage_of(Some(item)) })
}

/// One die that armour stops is every weapon's damage, and is not written down.
pub(crate) fn set_damage(scenario: &mut ScenarioDraft, damage: Damage) {
    scenario.damage.retain(|other| !other.weapon.eq_ignore_ascii_case(&damage.weapon));
    scenario.damage.extend(Some(damage).filter(|damage| damage.dice != 1 || damage.pierces));
}
