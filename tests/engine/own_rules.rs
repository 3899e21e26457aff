//! What a scenario adds to the book: counters, tags, named deeds, unusual sheets and weapons' own damage.

use crate::table::*;
use one_sitting::skirmish::Verdict::*;
use one_sitting::skirmish::views::*;
use one_sitting::skirmish::*;

const MEND: u8 = 0;
const SEARCH: u8 = 1;
const KEEP_NERVE: u8 = 2;
const FIRE_TUBE: u8 = 3;

fn counters(table: &Table) -> Vec<String> {
    table.game().counters().map(|(_, counter, value)| counter.shown(value)).collect()
}

fn attempt(deed: u8) -> Action {
    Action::Attempt { figures: vec![HALE], deed, umpire: 0 }
}

fn due(table: &Table) -> usize {
    table.game().due_events().count()
}

/// Hale has a pistol, and the sentry has this one trait.
fn against(nature: Trait) -> Table {
    let (mut table, mut sentry) = (Table::with(&[], &["Pistol"]), sheet("Sentry", &[], &[]));
    sentry.nature.set(nature, true);
    table.play(Action::Edit { figure: SENTRY, sheet: Box::new(sentry) }, &[]);
    table
}

#[test]
fn counters_tick_at_the_end_of_a_turn_and_stop_at_their_ends() {
    let mut table = Table::ford();
    assert_eq!(counters(&table), ["2/3", "north bank", "0/2", "17"]);
    assert_eq!(counters(table.end_turn(&[])), ["1/3", "north bank", "1/2", "17"]);
    assert_eq!(counters(table.end_turn(&[]).end_turn(&[])), ["0/3", "north bank", "2/2", "17"]);
}

#[test]
fn the_umpire_sets_a_counter_within_its_range() {
    let mut table = Table::ford();
    assert_eq!(counters(table.play(Action::Count { counter: 1, value: 2 }, &[]))[1], "south bank");
    for (counter, value) in [(1, 3), (3, 100), (4, 0)] {
        assert_eq!(table.refuses(Action::Count { counter, value }), Refusal::OutOfRange);
    }
}

#[test]
fn a_tag_is_held_once_and_a_new_one_is_offered_for_others() {
    let mut table = Table::ford();
    let tag = |tag: &str, is_on| Action::Tag { figure: HALE, tag: tag.into(), is_on };
    table.play(tag("Wet", true), &[]).play(tag(" wet ", true), &[]).play(tag("aboard", true), &[]);
    assert_eq!(table.figure(HALE).tags, ["wet", "aboard"]);
    assert_eq!(table.game().known_tags(), ["aboard", "wet"]);
    assert_eq!(table.play(tag("WET", false), &[]).game().known_tags(), ["aboard"]);

    assert_eq!(table.refuses(tag(" ", true)), Refusal::OutOfRange);
    assert_eq!(table.refuses(tag(&"a".repeat(31), true)), Refusal::TooLong(30));
    (1..12).for_each(|number| _ = table.play(tag(&number.to_string(), true), &[]));
    assert_eq!(table.refuses(tag("one too many", true)), Refusal::OutOfRange);
}

#[test]
fn an_event_that_is_put_off_falls_due_next_turn_however_late_it_was() {
    let mut table = Table::ford();
    assert_eq!(due(table.play(Action::PutOff { event: 0 }, &[])), 0);
    assert_eq!(table.refuses(Action::PutOff { event: 0 }), Refusal::NotNow);
    assert_eq!(table.0.check(&Action::PlayEvent { event: 0 }), Err(Refusal::NotNow));
    assert_eq!(due(table.end_turn(&[])), 1);
    assert_eq!(table.end_turn(&[]).play(Action::PutOff { event: 0 }, &[]).game().event_turn(0), Some(4));
    assert!(!table.end_turn(&[]).play(Action::PlayEvent { event: 0 }, &[]).figure(LURKER).is(Flag::Hidden));
}

#[test]
fn a_named_deed_takes_the_best_of_its_skills_or_intelligence_at_plus_three() {
    let table = Table::ford();
    assert_eq!(table.needs(Action::Attempt { figures: vec![HALE, SENTRY], deed: SEARCH, umpire: 0 }), [9, 3]);
    assert_eq!(table.needs(Action::Attempt { figures: vec![HALE], deed: MEND, umpire: 2 }), [5]);
    assert_eq!(table.refuses(attempt(4)), Refusal::NoSuchSkill);
}

#[test]
fn a_named_deed_finds_a_skill_that_has_or_in_its_name() {
    assert_eq!(Table::ford().needs(attempt(FIRE_TUBE)), [10]);
}

#[test]
fn a_named_deed_is_a_move_and_only_success_changes_its_counter() {
    let mut table = Table::ford();
    assert_eq!(counters(table.play(attempt(MEND), &[3, 5]))[1], "north bank");
    assert!(table.figure(HALE).is(Flag::Acted));
    assert_eq!([MEND, SEARCH].map(|deed| table.needs(attempt(deed))), [[4], [9]]);
    assert_eq!(counters(table.overrule(Purpose::Task, HALE, Success, &[]))[1], "mid-river");
    assert_eq!(counters(table.play(attempt(MEND), &[3, 4]))[1], "south bank");
    assert_eq!(table.refuses(attempt(MEND)), Refusal::NotWhile { counter: "Ferry".into(), value: "south bank".into() });
}

#[test]
fn a_named_reaction_costs_no_move_and_is_never_another_try() {
    let mut table = Table::ford();
    table.flag(HALE, Flag::Down).play(attempt(KEEP_NERVE), &[6, 5]);
    assert_eq!((table.figure(HALE).is(Flag::Acted), table.needs(attempt(KEEP_NERVE))), (false, vec![7]));
    assert_eq!(table.refuses(attempt(MEND)), Refusal::IsDown);
}

#[test]
fn the_report_has_a_named_deed_as_it_stood_and_none_of_the_keeping_since() {
    let mut table = Table::ford();
    table
        .play(attempt(MEND), &[6, 5])
        .play(Action::Count { counter: 3, value: 5 }, &[])
        .play(Action::PutOff { event: 0 }, &[]);
    table.play(Action::Tag { figure: HALE, tag: "wet".into(), is_on: true }, &[]).overrule(
        Purpose::Task,
        HALE,
        Success,
        &[],
    );
    assert_eq!((&counters(&table)[3][..], due(&table), table.figure(HALE).tags.len()), ("5", 0, 1));

    let report = AfterAction::of(&table.0);
    let news: Vec<_> = report.turns().flat_map(|(_, news)| news).map(|it| (&it.action, it.is_overruling)).collect();
    assert_eq!(news, [(&attempt(MEND), true)]);
    let deed = &table.game().scenario().deeds[usize::from(MEND)];
    assert_eq!(
        [true, false].map(|is_success| deed.told("Hale", is_success)),
        ["Hale gets the engine going.", "Hale floods the engine."]
    );
}

#[test]
fn a_neutral_is_never_called_or_counted_but_can_act() {
    let mut table = against(Trait::Neutral);
    assert_eq!(table.game().uncalled(), [HALE, OTHER]);
    table.act(SENTRY, Deed::Move(Gait::Walk), &[]).flag(SENTRY, Flag::Dead);
    assert_eq!(AfterAction::of(&table.0).enemies_out(), (0, 1));
}

#[test]
fn one_that_never_bleeds_still_loses_hits() {
    let mut table = against(Trait::NeverBleeds);
    let sentry = table.shoot(shot(), &[3, 4, 3, 1, 1, 2]).end_turn(&[]).end_turn(&[]).figure(SENTRY);
    assert_eq!((sentry.hits_left(), sentry.needs_bandage()), (4, false));
}

#[test]
fn one_that_never_ducks_ignores_a_near_miss() {
    let mut table = against(Trait::NeverDucks);
    assert_eq!(
        table.set(SENTRY, Setting::Posture(Posture::Kneeling)).shoot(shot(), &[3, 4]).results(),
        [(8, NearMiss)]
    );
    assert_eq!([Flag::UnderFire, Flag::Evading].map(|flag| table.figure(SENTRY).is(flag)), [false; 2]);
}

#[test]
fn armour_all_over_stops_a_hit_anywhere() {
    for location in 1..=6 {
        let mut table = against(Trait::Armoured);
        let sentry = table.shoot(shot(), &[3, 4, 3, location, 1, 2]).figure(SENTRY);
        assert_eq!((sentry.hits_left(), sentry.is(Flag::Bleeding)), (7, false));
    }
}

#[test]
fn one_with_no_limbs_rolls_neither_location_nor_knockdown() {
    let mut table = against(Trait::NoLimbs);
    let sentry = table.shoot(shot(), &[3, 4, 5]).figure(SENTRY);
    assert_eq!((sentry.hits_left(), sentry.is(Flag::Down)), (2, false));
}

#[test]
fn a_sheets_own_hits_ignore_strength_until_they_are_set_back() {
    let mut sheet = sheet("Golem", &[], &[]);
    sheet.set_hits(99);
    sheet.set_score("Strength", Score::nearest(9));
    assert_eq!(sheet.hits(), 40);
    sheet.set_hits(8);
    sheet.set_score("Strength", Score::nearest(11));
    assert_eq!(sheet.hits(), 9);
}

#[test]
fn a_weapon_that_pierces_rolls_its_own_dice_through_any_armour_and_each_six_adds_one() {
    let (mut table, at_car) = (Table::ford(), || Shot { targets: vec![CAR], ..shot() });
    assert_eq!(table.shoot(at_car(), &[3, 4, 5]).figure(CAR).hits_left(), 20);
    table.set(HALE, Setting::Gun("Cannon".into()));
    assert_eq!(table.shoot(at_car(), &[3, 4, 6, 2, 3]).figure(CAR).hits_left(), 9);
    table.play(Action::Edit { figure: SENTRY, sheet: Box::new(sheet("Sentry", &[], &["Helmet"])) }, &[]);
    assert_eq!(table.shoot(shot(), &[3, 4, 1, 2, 6, 1, 2]).figure(SENTRY).hits_left(), 4);
}

#[test]
fn a_grenade_and_a_melee_weapon_have_their_own_dice_too() {
    let mut table = Table::ford();
    table.act(HALE, Deed::Strike { target: SENTRY, weapon: Some("Net".into()), umpire: 0 }, &[3, 4]);
    assert_eq!((table.results(), table.figure(SENTRY).hits_left()), (vec![(6, Success)], 7));
    table
        .act(HALE, Deed::Throw { item: None }, &[1, 2])
        .play(Action::Blast { caught: vec![SENTRY] }, &[3, 4, 1, 2, 1, 1, 1, 2]);
    assert_eq!(table.figure(SENTRY).hits_left(), 3);
}

#[test]
fn an_events_directions_are_kept_out_of_its_story() {
    let parts = |text: &str| {
        let event = one_sitting::skirmish::scenario::TimedEvent { turn: 1, text: text.into(), reveals: Vec::new() };
        [event.story().to_owned(), event.directions().to_owned()]
    };
    assert_eq!(parts("Rain.\r\n\r\n umpire: Set Mud.\n\nThen wait."), ["Rain.", "umpire: Set Mud.\n\nThen wait."]);
    assert_eq!(parts("Rain.\n\nÉté. Umpire: no"), ["Rain.\n\nÉté. Umpire: no", ""]);
}
