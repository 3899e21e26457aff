//! A scenario's orders, triggers and aims: how they are read, checked and fired.

use crate::no_umpire::{RAID, SENTRY, SNIPER, quiet_raid, raid_with, wait_for};
use crate::table::{HALE, Table};
use one_sitting::log::Log;
use one_sitting::skirmish::scenario::Part;
use one_sitting::skirmish::scenario::form::Text;
use one_sitting::skirmish::views::present_order;
use one_sitting::skirmish::*;
use serde_json::{Value, json};

fn problems(change: impl FnOnce(&mut Value)) -> Vec<String> {
    let problems = scenario::read(&raid_with(change)).map_or_else(|problems| problems, |draft| draft.problems());
    problems.iter().map(|problem| problem.place.clone()).collect()
}

#[test]
fn they_read_back_as_they_are_written_in_any_letter_case() {
    let raid = scenario::read(RAID).unwrap();
    assert_eq!((raid.problems(), scenario::read(&raid.to_json())), (vec![], Ok(raid.clone())));
    assert_eq!(scenario::read(&RAID.replace("at-least", "At-Least").replace("\"do\"", "\"DO\"")), Ok(raid));
}

#[test]
fn a_name_that_stands_for_nothing_is_a_problem_at_its_field() {
    for (pointer, place) in [
        ("/orders/0/who", "orders[0].who"),
        ("/orders/0/at", "orders[0].at"),
        ("/triggers/2/at", "triggers[2].at"),
        ("/orders/0/when/0/counter", "orders[0].when[0].counter"),
        ("/triggers/0/effects/1/tag", "triggers[0].effects[1].tag"),
        ("/aims/0/character", "aims[0].character"),
        ("/aims/0/when/0/deed", "aims[0].when[0].deed"),
        ("/deeds/0/by", "deeds[0].by"),
    ] {
        assert_eq!(problems(|file| *file.pointer_mut(pointer).unwrap() = "Nothing".into()), [place]);
    }
}

#[test]
fn triggers_that_feed_each_other_for_ever_are_a_problem() {
    let feeding = |from: &str, to: &str, repeats: bool| {
        json!({"repeats": repeats, "when": [{"count": "counter", "counter": from, "is": "exactly", "number": 1}],
               "effects": [{"do": "set", "counter": to, "number": 1}]})
    };
    let with = |repeats| json!([feeding("Ferry", "Points", true), feeding("Points", "Ferry", repeats)]);
    assert_eq!([true, false].map(|repeats| problems(|file| file["triggers"] = with(repeats)).len()), [1, 0]);
}

#[test]
fn a_new_name_carries_through_every_phrase() {
    let mut raid = scenario::read(RAID).unwrap();
    for part in [Part::Characters, Part::Enemies, Part::Counters, Part::Deeds, Part::Map] {
        raid = raid.edited(|it| Text::Name.set(it, part.entry(0), &format!("New {part:?}"))).unwrap();
    }
    assert_eq!((raid.problems(), &*raid.orders[0].who), (vec![], "New Enemies"));
}

#[test]
fn a_trigger_fires_once_with_all_its_effects() {
    let mut table = quiet_raid(|_| {});
    table.play(Action::move_to(HALE, Point::new(20.0, 11.0)), &[]);
    wait_for(&mut table, FigureId(99));
    let turns_of = |is_it: fn(&Action) -> bool| -> Vec<u16> {
        table.0.events().filter(|it| is_it(&it.action)).map(|it| it.turn).collect()
    };
    assert_eq!(turns_of(|it| matches!(it, Action::Trigger { trigger: 0, .. })), [1]);
    assert_eq!(turns_of(|it| matches!(it, Action::PlayEvent { .. })), [4]);
    assert!(!table.figure(SNIPER).is(Flag::Hidden) && table.figure(SENTRY).tags == ["alarmed"]);
}

#[test]
fn one_that_repeats_fires_once_in_each_turn() {
    let mut table = quiet_raid(|file| {
        file["triggers"][0] = json!({"at": "turn-start", "repeats": true, "effects": [{"do": "say", "text": "Tick."}]})
    });
    wait_for(&mut table, FigureId(99));
    let ticks = table.0.events().filter(|it| matches!(it.action, Action::Trigger { trigger: 0, .. }));
    assert_eq!(ticks.map(|it| it.turn).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6]);
}

#[test]
fn with_miniatures_an_order_is_a_sentence_and_only_triggers_that_need_no_ground_fire() {
    let mut table = Table(Log::new(scenario::read(RAID).unwrap().checked().unwrap()).unwrap());
    table.play(Action::Next, &[]).play(Action::Next, &[]);
    assert_eq!((table.game().next_step(), present_order(table.game(), SENTRY)), (None, None));
    table.play(Action::Count { counter: 0, value: 1 }, &[]);
    assert_eq!(present_order(table.game(), SENTRY).as_deref(), Some("The Sentries fall back."));
    table.play(Action::Count { counter: 1, value: 1 }, &[]);
    assert!(matches!(table.game().next_step().unwrap().plain(), Action::Trigger { trigger: 1, .. }));
}

#[test]
fn a_deed_is_kept_from_those_whom_it_is_not_for() {
    let lever = Action::Attempt { figures: vec![HALE], deed: 0, umpire: 0 };
    for (key, value) in [("by", json!("Odile")), ("when", json!([{"count": "turn", "is": "at-least", "number": 2}]))] {
        assert_eq!(quiet_raid(|file| file["deeds"][0][key] = value).refuses(lever.clone()), Refusal::NotTheirDeed);
    }
}

#[test]
fn overruling_the_roll_that_set_off_a_trigger_takes_the_trigger_back() {
    let file =
        raid_with(|file| file["triggers"][1]["effects"] = json!([{"do": "set", "counter": "Ferry", "number": 1}]));
    let mut table = Table(Log::new(scenario::read(&file).unwrap().checked().unwrap()).unwrap());
    table.play(Action::Next, &[]).play(Action::Next, &[]);
    table.play(Action::Attempt { figures: vec![HALE], deed: 0, umpire: 0 }, &[1, 2]);
    table.play(table.game().next_step().unwrap(), &[]);
    assert!(present_order(table.game(), SENTRY).is_some());
    table.overrule(Purpose::Task, HALE, Verdict::Failure, &[]);
    assert_eq!((present_order(table.game(), SENTRY), table.game().next_step()), (None, None));
}

#[test]
fn a_batch_that_is_renamed_by_way_of_anothers_name_keeps_its_own_orders() {
    let (mut raid, name) = (scenario::read(RAID).unwrap(), "Relief party");
    for end in 1..=name.len() {
        raid = raid.edited(|it| Text::Name.set(it, Part::Enemies.entry(0), &name[..end])).unwrap();
    }
    assert_eq!((raid.problems(), [0, 1].map(|at| &*raid.orders[at].who)), (vec![], [name, "Relief"]));
}
