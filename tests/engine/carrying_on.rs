//! Survivors taken into another scenario.

use crate::table::*;
use one_sitting::log::Log;
use one_sitting::skirmish::Point;
use one_sitting::skirmish::*;

#[test]
fn a_survivor_gains_what_the_part_needs_and_starts_in_its_place() {
    let ives = sheet("Ives", &[("Mechanical", 4)], &["Knife", "Rifle"]);
    let table = Table::of(scenario::ScenarioDraft::blank("Test", Genre::Modern), ives);
    let next = Table(Log::new(table.game().carry_survivors_into(ford()).checked().unwrap()).unwrap());
    let ives = &next.figure(HALE).sheet;
    assert_eq!([&ives.name, &ives.role, &ives.secret], ["Ives", "In place of Hale", "Keep the gold."]);
    assert_eq!(ives.kit, ["Knife", "Rifle", "Cannon", "Satchel charge", "Net"]);
    assert_eq!(["Mechanical", "Medic"].map(|skill| ives.score(skill).unwrap().get()), [4, 6]);
    assert_eq!(next.game().position(Piece::Figure(HALE)), Some(Point::new(10.0, 30.0)));
}

#[test]
fn a_survivors_own_weapon_keeps_its_damage() {
    for source in SCENARIOS {
        let next = Table::ford().game().carry_survivors_into(scenario::read(source).unwrap());
        let damage = next.damage_of(next.armoury().find("Cannon"));
        assert_eq!((damage.dice, damage.pierces, next.problems()), (2, true, vec![]));
    }
}
