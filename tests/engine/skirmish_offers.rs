//! What the skirmish engine works out for the screens: who is next, what follows a deed, and the report.

use crate::table::*;
use one_sitting::skirmish::views::*;
use one_sitting::skirmish::*;

#[test]
fn every_uncalled_player_and_batch_is_drawn_by_as_many_bytes() {
    let (mut table, ives) = (Table::with(&[], &[]), FigureId(3));
    table.add_player("Ives");
    let draws = |table: &Table, id| (0..=255).filter(|&byte| table.game().draw_next([byte]) == Some(id)).count();
    assert_eq!([HALE, SENTRY, OTHER, ives].map(|id| draws(&table, id)), [85, 85, 0, 85]);
    table.play(Action::Call { figure: SENTRY }, &[]).play(Action::Call { figure: ives }, &[]);
    assert_eq!([HALE, SENTRY, OTHER, ives].map(|id| draws(&table, id)), [128, 0, 128, 0]);
    table.play(Action::Call { figure: HALE }, &[]).play(Action::Call { figure: OTHER }, &[]);
    assert_eq!(table.game().draw_next(0..=255), None);
}

#[test]
fn a_short_move_leaves_time_for_a_snap_shot_and_a_snap_shot_for_a_move() {
    let after = |kit: &[&str], deed: Deed| Table::with(&[], kit).game().follow_on(HALE, &deed);
    assert_eq!(after(&["Pistol"], Deed::Move(Gait::Walk)), Some(FollowOn::SnapShot));
    assert_eq!(after(&["Pistol"], Deed::Shoot(Shot { snap: true, ..shot() })), Some(FollowOn::Move));
    assert_eq!(after(&["Pistol"], Deed::Move(Gait::Run)), None);
    assert_eq!(after(&["Pistol"], Deed::Shoot(shot())), None);
    assert_eq!(after(&[], Deed::Move(Gait::Walk)), None);
}

#[test]
fn only_fire_can_nearly_hit() {
    let table = Table::with(&[], &["Pistol"]);
    let width = |deed| table.game().preview(&Action::Act { figure: HALE, deed }).unwrap()[0].near_miss_width();
    assert_eq!(
        [Deed::Shoot(shot()), Deed::Strike { target: SENTRY, weapon: None, umpire: 0 }].map(width),
        [Some(2), None]
    );
}

#[test]
fn the_report_has_what_stood_after_overruling_and_none_of_the_bookkeeping() {
    let mut table = Table::with(&[], &["Pistol"]);
    let ruling = Action::Overrule { subject: Subject::new(Purpose::Shot, SENTRY), verdict: Verdict::Success };
    table.flag(SENTRY, Flag::Tired).shoot(shot(), &[6, 5]).play(ruling, &[6, 2, 1]).end_turn(&[]).wounded(HALE, 1);

    let report = AfterAction::of(&table.0);
    let turns: Vec<(u16, usize)> = report.turns().map(|(turn, news)| (turn, news.len())).collect();
    assert_eq!(turns, [(1, 1), (2, 1)]);
    assert!(report.turns().next().unwrap().1[0].is_overruling);
    assert_eq!(report.enemies_out(), (1, 2));
    assert_eq!(report.fates().map(|(_, fate)| fate).collect::<Vec<_>>(), [Fate::Wounded]);
}
