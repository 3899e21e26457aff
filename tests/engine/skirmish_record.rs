//! The umpire's corrections do what they say.

use crate::support::{reopened, saved};
use crate::table::*;
use one_sitting::log::{Halt, STEP_LIMIT};
use one_sitting::skirmish::Verdict::*;
use one_sitting::skirmish::views::*;
use one_sitting::skirmish::*;

const SHOT_AT_SENTRY: Subject = Subject { figure: SENTRY, purpose: Purpose::Shot, firer: None };

#[test]
fn hits_taken_off_by_hand_are_a_wound_until_bandaged() {
    let mut table = Table::with(&[], &[]);
    table.set(HALE, Setting::HitsLeft(5));
    assert_eq!(table.test("Searching", false, &[1, 4]).results(), [(7, Success)]);
    table.act(HALE, Deed::Bandage { patient: HALE }, &[]);
    assert_eq!(table.test("Searching", false, &[1, 4]).results(), [(5, Success)]);
}

#[test]
fn a_death_taken_back_leaves_the_figure_as_it_was() {
    let mut table = Table::with(&[], &[]);
    table.wounded(OTHER, 2);
    for id in [SENTRY, OTHER] {
        let before = table.figure(id).clone();
        assert!(table.flag(id, Flag::Dead).figure(id).is_out());
        assert_eq!(*table.set(id, Setting::Flag { flag: Flag::Dead, is_on: false }).figure(id), before);
    }
}

#[test]
fn a_near_miss_can_be_overruled_after_the_target_ducks() {
    for (verdict, is_evading) in [(Failure, false), (NearMiss, true)] {
        let mut table = Table::with(&[], &["Pistol"]);
        assert_eq!(table.shoot(shot(), &[3, 5]).results(), [(8, NearMiss)]);
        table.flag(SENTRY, Flag::Evading).set(OTHER, Setting::Posture(Posture::Prone));
        assert_eq!(table.play(Action::Overrule { subject: SHOT_AT_SENTRY, verdict }, &[]).results(), [(8, verdict)]);
        assert_eq!((table.figure(SENTRY).is(Flag::Evading), table.figure(OTHER).posture), (is_evading, Posture::Prone));
        assert_eq!(PlayersView::of(&table.0, Units::Inches).log.len(), 1);
    }
}

#[test]
fn an_event_reveals_an_enemy_that_has_been_renamed() {
    let mut table = Table::mortuary_at_turn(5);
    let stranger = table.game().figures().find(|figure| figure.sheet.name == "Stranger").unwrap();
    let (id, renamed) = (stranger.id, Sheet { name: "The doctor".into(), ..Sheet::clone(&stranger.sheet) });
    table.play(Action::Edit { figure: id, sheet: Box::new(renamed) }, &[]).play(Action::PlayEvent { event: 2 }, &[]);
    assert!(!table.figure(id).is(Flag::Hidden));
}

#[test]
fn undo_takes_back_one_field_of_a_sheet_however_many_keystrokes_it_took() {
    let mut table = Table::with(&[], &[]);
    let edits: [fn(&mut Sheet); 4] = [
        |sheet| sheet.role = "Sp".into(),
        |sheet| sheet.role = "Spy".into(),
        |sheet| sheet.secret = "A double agent".into(),
        |sheet| sheet.set_score("Agility", Score::nearest(9)),
    ];
    let mut sheets = vec![Sheet::clone(&table.figure(HALE).sheet)];
    for edit in edits {
        let mut sheet = sheets.last().unwrap().clone();
        edit(&mut sheet);
        table.play(Action::Edit { figure: HALE, sheet: Box::new(sheet.clone()) }, &[]);
        sheets.push(sheet);
    }
    let mut log = reopened::<Game>(&saved(&table.0));
    for expected in [3, 2, 0] {
        log.undo();
        assert_eq!(*log.state().figure(HALE).sheet, sheets[expected]);
    }
}

#[test]
fn a_full_game_can_still_be_ended_and_opened() {
    let mut table = Table::with(&[], &[]);
    while table.0.events().len() < STEP_LIMIT {
        table.set(HALE, Setting::ExtraMove);
    }
    assert!(matches!(table.0.play(Action::Note { text: "Rain".into() }, &[]), Err(Halt::LogFull)));
    while table.game().phase() != Phase::Report {
        table.play(Action::Next, &[]);
    }
    assert_eq!(reopened::<Game>(&saved(&table.0)).state().phase(), Phase::Report);
}
