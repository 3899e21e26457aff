//! Each text, number and switch of a scenario's entries, with its limits, so that no form can make a file unreadable.
//!
//! One function finds a field both to read it and to change it, which is why reading asks for `&mut`.

mod number;
mod setting;
mod text;

pub use number::Number;
pub use setting::Setting;
pub use text::Text;

use super::{Damage, Scenario};
use crate::skirmish::{Gun, ItemKind};

fn gun(scenario: &mut Scenario, at: usize) -> Option<&mut Gun> {
    match &mut scenario.equipment.get_mut(at)?.kind {
        ItemKind::Gun(gun) => Some(gun),
        _ => None,
    }
}

fn damage(scenario: &Scenario, at: usize) -> Option<Damage> {
    let item = scenario.equipment.get(at)?;
    Some(Damage { weapon: item.name.clone(), ..scenario.own.damage(Some(item)) })
}

/// One die that armour stops is every weapon's damage, and is not written down.
fn set_damage(scenario: &mut Scenario, damage: Damage) {
    scenario.own.damage.retain(|other| !other.weapon.eq_ignore_ascii_case(&damage.weapon));
    scenario.own.damage.extend(Some(damage).filter(|damage| damage.dice != 1 || damage.pierces));
}
