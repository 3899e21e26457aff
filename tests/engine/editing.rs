//! Changing a scenario, as its editor does.

use crate::table::*;
use fastrand::Rng;
use one_sitting::log::Log;
use one_sitting::skirmish::scenario::form::{Number, Setting as Switch, Text};
use one_sitting::skirmish::scenario::{Entry, Part, ScenarioDraft};
use one_sitting::skirmish::*;
use one_sitting::skirmish::{Point, Terrain};

fn changed(scenario: &ScenarioDraft, change: impl FnOnce(&mut ScenarioDraft)) -> ScenarioDraft {
    let edit = |scenario: &mut ScenarioDraft| {
        change(scenario);
        Ok(())
    };
    scenario.edited(edit).unwrap()
}

/// Key by key from nothing. A name that is refused on the way is passed over.
fn renamed(scenario: &ScenarioDraft, entry: Entry, name: &str) -> ScenarioDraft {
    let key = |scenario: ScenarioDraft, end: usize| {
        scenario.edited(|it| Text::Name.set(it, entry, &name[..end])).unwrap_or(scenario)
    };
    (0..=name.len()).fold(scenario.clone(), key)
}

fn places(scenario: &ScenarioDraft, entry: Entry) -> Vec<Point> {
    scenario.starts().into_iter().filter(|start| start.0 == entry).map(|start| start.1).collect()
}

fn revealed(scenario: &ScenarioDraft) -> Vec<FigureId> {
    Log::<Game>::new(scenario::read(&scenario.to_json()).unwrap().checked().unwrap())
        .unwrap()
        .state()
        .revealed_by(&scenario.events[0])
}

#[test]
fn a_renamed_item_carries_through_and_never_swallows_another_on_the_way() {
    let scenario = renamed(&ford(), Part::Equipment.entry(0), "Rifle grenade");
    assert_eq!(scenario.characters[0].kit, ["Rifle", "Rifle grenade", "Satchel charge", "Net"]);
    assert_eq!(scenario.damage_of(scenario.armoury().find("Rifle grenade")).dice, 2);
    assert_eq!((&scenario.enemies[0].sheet.kit[0][..], scenario.problems()), ("Rifle", vec![]));
}

#[test]
fn a_renamed_enemy_keeps_its_event_and_its_place_even_by_way_of_anothers_name() {
    let scenario = renamed(&ford(), Part::Enemies.entry(3), "Sentry dog");
    assert_eq!((&scenario.events[0].reveals[..], revealed(&scenario)), (&["Sentry dog".to_owned()][..], vec![LURKER]));
    assert_eq!(scenario.starts(), ford().starts());
}

#[test]
fn everything_in_room_for_one_more_can_be_renamed_and_turned_round_with_nothing_broken() {
    let first = scenario::read(SCENARIOS[0]).unwrap();
    let mut scenario = first.clone();
    for part in [Part::Characters, Part::Enemies, Part::Equipment, Part::Counters, Part::Deeds] {
        let count = scenario.names(part).len();
        (0..count).for_each(|at| scenario = renamed(&scenario, part.entry(at), &format!("{part:?} {at}")));
        scenario = scenario.reordered(part, &(0..count).rev().collect::<Vec<_>>()).unwrap();
    }
    assert_eq!(scenario.problems(), []);
    assert_eq!(places(&scenario, Part::Enemies.entry(7)), places(&first, Part::Enemies.entry(0)));
    let ferry = scenario.names(Part::Map).iter().position(|label| *label == "Ferry").unwrap();
    assert_eq!(Text::Counter.get(&mut scenario, Part::Map.entry(ferry)).unwrap(), "Counters 0");
}

#[test]
fn two_batches_of_one_name_are_revealed_apart() {
    let twins = ford().reordered(Part::Enemies, &[0, 1, 2, 3, 3]).unwrap();
    assert_eq!(twins.names(Part::Enemies)[3..], ["Lurker", "Lurker 2"]);
    let twins = renamed(&twins, Part::Enemies.entry(4), "Lurker");
    assert_eq!((&twins.events[0].reveals[0][..], revealed(&twins)), ("Lurker #1", vec![LURKER]));
    let both = changed(&twins, |it| Switch::Names(4).flip(it, Part::Events.entry(0)).unwrap());
    assert_eq!((&both.events[0].reveals[0][..], revealed(&both).len()), ("Lurker", 2));
    let swapped = twins.reordered(Part::Enemies, &[0, 1, 2, 4, 3]).unwrap();
    assert_eq!(revealed(&swapped), [FigureId(6)]);
}

#[test]
fn what_is_removed_is_no_longer_named() {
    let mut scenario = ford().reordered(Part::Enemies, &[0]).unwrap().reordered(Part::Counters, &[0]).unwrap();
    assert_eq!((scenario.problems(), scenario.events[0].reveals.len()), (vec![], 0));
    assert_eq!(Text::Counter.get(&mut scenario, Part::Deeds.entry(0)).unwrap(), "");
}

#[test]
fn a_borrowed_figure_brings_its_weapons_and_never_takes_a_name_that_is_in_use() {
    let hale = Part::Characters.entry(0);
    let scenario =
        changed(&ScenarioDraft::blank("Test", Genre::Modern), |it| (0..2).for_each(|_| it.borrow_from(&ford(), hale)));
    assert_eq!((scenario.names(Part::Characters), scenario.problems()), (vec!["Hale", "Hale 2"], vec![]));
    assert!(scenario.damage_of(scenario.armoury().find("Cannon")).pierces);
}

#[test]
fn a_figure_starts_where_it_was_put_and_a_larger_batch_takes_free_places() {
    let put = changed(&ford(), |it| it.put_figure(2, Point::new(60.0, 5.0)));
    let larger = changed(&put, |it| Number::Count.set(it, Part::Enemies.entry(0), 3));
    assert_eq!(places(&larger, Part::Enemies.entry(0))[..2], [Point::new(10.0, 14.0), Point::new(48.0, 5.0)]);
    let log = Log::<Game>::new(larger.clone().checked().unwrap()).unwrap();
    let in_play = log.state().figures().map(|figure| log.state().position(Piece::Figure(figure.id)).unwrap());
    assert!(in_play.eq(larger.starts().into_iter().map(|start| start.1)));
}

#[test]
fn a_turned_shape_is_stretched_from_its_far_corner() {
    let scenario = changed(&ford(), |it| it.stretch_feature(1, Point::new(20.0, 24.0)));
    let ferry = &scenario.map.as_ref().unwrap().features[1];
    assert_eq!(
        (ferry.shape.frame().size().map(|side| side.get()), ferry.centre()),
        ([10.0, 6.0], Point::new(23.0, 19.0))
    );
}

#[test]
fn a_problem_is_traced_to_its_entry_and_field() {
    let scenario = changed(&ford(), |it| (it.title, it.enemies[2].sheet.kit) = (String::new(), vec!["Oar".into()]));
    let problems = scenario.problems();
    assert!(problems.iter().map(Entry::of).eq([(Entry::default(), "title"), (Part::Enemies.entry(2), "kit")]));
}

#[test]
fn a_skill_on_any_sheet_is_offered() {
    let scenario = changed(&ford(), |it| it.enemies[0].sheet.set_score("Crossbow", Score::AVERAGE));
    assert!(scenario.skills().contains(&"Crossbow".into()));
}

#[test]
fn no_run_of_edits_makes_a_file_that_reads_back_differently() {
    use Number::*;
    let numbers =
        [Run, Minutes, Count, Weight, Dice, AtLong, Turn, Start, Most, Tick, Change, MapWidth, East, Width, Degrees];
    let texts = [Text::Name, Text::Tags, Text::Steps, Text::Counter, Text::Needs, Text::Label, Text::Event];
    let switches =
        [Switch::Pierces, Switch::HeldBack, Switch::Moves, Switch::Hidden, Switch::Names(0), Switch::Names(3)];
    for seed in 0..40 {
        let (mut scenario, rng) = (ford(), &mut Rng::with_seed(seed));
        for _ in 0..40 {
            let (entry, point) =
                (rng.choice(Part::ALL).unwrap().entry(rng.usize(..4)), Point::new(rng.f64() * 300.0, rng.f64() * 40.0));
            let count = scenario.names(entry.part).len();
            let edit = |it: &mut ScenarioDraft| {
                match rng.u8(..12) {
                    0 | 1 => rng.choice(numbers).unwrap().set(it, entry, rng.i32(-20..20).pow(rng.u32(1..3))),
                    2 | 3 => rng.choice(texts).unwrap().set(
                        it,
                        entry,
                        rng.choice(["", "Car", "Truce", "a\n\nb\n", "\n"]).unwrap(),
                    )?,
                    4 => _ = rng.choice(switches).unwrap().flip(it, entry),
                    5 => it.add_blank(entry.part),
                    6 => it.stretch_feature(entry.at, point),
                    7 => it.set_outline(entry.at, rng.choice(Outline::ALL).unwrap()),
                    8 => it.set_preset(entry.at, rng.choice(Preset::ALL).unwrap()),
                    9 => it.put_corner(entry.at, rng.usize(..4), point),
                    10 => _ = it.add_corner(entry.at),
                    _ => it.add_feature(rng.choice(Terrain::ALL).unwrap()),
                }
                Ok(())
            };
            scenario = scenario.edited(edit).unwrap_or(scenario);
            let order: Vec<usize> = (0..count).flat_map(|at| vec![at; rng.choice([0, 1, 1, 1, 2]).unwrap()]).collect();
            scenario = scenario.reordered(entry.part, &order).ok().filter(|_| rng.u8(..4) == 0).unwrap_or(scenario);
            assert_eq!(scenario::read(&scenario.to_json()).as_ref(), Ok(&scenario), "seed {seed}");
        }
    }
}
