//! A game on a map that has rules.

use crate::support::{play_rolling, reopened, saved};
use crate::table::{HALE, OTHER, SENTRY, Table, any_action, shot};
use fastrand::Rng;
use one_sitting::log::{Log, Rules};
use one_sitting::skirmish::scenario::ScenarioDraft;
use one_sitting::skirmish::*;

/// Hale is 3 inches south of the office's door. One sentry is behind a low wall, and the other behind the office.
pub const YARD: &str = include_str!("../fixtures/version-3/scenario.json");
/// All hidden: in the office, held back in the open, and in the open until an event.
pub const CLERK: FigureId = FigureId(3);
pub const SNIPER: FigureId = FigureId(4);
const RELIEF: FigureId = FigureId(5);
const FERRY: Piece = Piece::Feature(7);
const LORRY: Piece = Piece::Feature(8);
pub const MISS: [u8; 2] = [6, 5];

pub fn yard() -> Table {
    on_screen(YARD)
}

pub fn on_screen(file: &str) -> Table {
    let mut table = Table(Log::new(scenario::read(file).unwrap().checked().unwrap()).unwrap());
    table.play(Action::UseScreen { is_on: true }, &[]).play(Action::Next, &[]);
    table
}

fn place(piece: Piece, x: f64, y: f64) -> Action {
    Action::Place { piece, at: Point::new(x, y) }
}

pub fn put(id: FigureId, x: f64, y: f64) -> Action {
    place(Piece::Figure(id), x, y)
}

pub fn go(x: f64, y: f64) -> Action {
    Action::move_to(HALE, Point::new(x, y))
}

pub fn act(deed: Deed) -> Action {
    Action::Act { figure: HALE, deed }
}

fn fire(targets: &[FigureId]) -> Shot {
    Shot { targets: targets.into(), range: None, burst: targets.len() > 1, ..shot() }
}

pub fn at(table: &Table, id: FigureId) -> [f64; 2] {
    let at = table.game().position(Piece::Figure(id)).unwrap();
    [at.x().get(), at.y().get()]
}

fn modifiers(table: &Table, action: Action) -> Vec<Vec<Modifier>> {
    table.game().preview(&action).unwrap().into_iter().map(|check| check.modifiers).collect()
}

#[test]
fn a_version_3_scenario_reads_back_as_it_is_written() {
    let read = scenario::read(YARD).unwrap();
    assert!(read.to_json().contains(r#""version":3"#));
    assert_eq!(scenario::read(&read.to_json()), Ok(read));
}

#[test]
fn a_shot_has_the_cover_that_is_found_or_the_targets_own_posture_if_that_is_better() {
    let mut table = yard();
    let long = Modifier::Range { range: Range::Long, amount: 3 };
    table.play(put(HALE, 10.0, 10.0), &[]);
    assert_eq!(modifiers(&table, act(Deed::Shoot(fire(&[SENTRY])))), [[long, Modifier::Cover(Cover::Low)]]);
    table.set(SENTRY, Setting::Posture(Posture::Prone));
    assert_eq!(modifiers(&table, act(Deed::Shoot(fire(&[SENTRY])))), [[long, Modifier::Posture(Posture::Prone)]]);
}

#[test]
fn the_umpires_word_on_cover_beats_the_ground_and_the_posture() {
    let mut table = yard();
    table.play(put(HALE, 10.0, 10.0), &[]).set(SENTRY, Setting::Posture(Posture::Prone));
    let needs = |cover| table.needs(act(Deed::Shoot(Shot { cover, ..fire(&[SENTRY]) })))[0];
    assert_eq!([None, Some(Posture::Open), Some(Posture::Foxhole)].map(needs), [2, 4, 1]);
}

#[test]
fn each_target_of_a_burst_has_its_own_range_and_cover() {
    let mut table = yard();
    table.play(put(HALE, 10.0, 10.0), &[]).play(put(OTHER, 10.0, 17.3), &[]);
    assert_eq!(table.needs(act(Deed::Shoot(fire(&[OTHER, SENTRY])))), [9, 5]);
    table.play(put(OTHER, 14.0, 14.0), &[]);
    assert_eq!(table.refuses(act(Deed::Shoot(fire(&[OTHER, SENTRY])))), Refusal::NotSideBySide);
}

#[test]
fn a_tapped_range_does_not_stick_to_the_next_target() {
    let (table, mut selection) = (yard(), Selection::of(HALE));
    selection.tap(table.game(), SENTRY);
    selection.range = Some(Range::Close);
    selection.tap(table.game(), OTHER);
    assert_eq!(selection.range(table.game()), Range::Long);
}

#[test]
fn what_the_ground_refuses_can_be_done_anyway_on_the_record() {
    let (mut table, through_the_office) = (yard(), act(Deed::Shoot(fire(&[OTHER]))));
    assert_eq!(table.refuses(through_the_office.clone()), Refusal::NoSight);
    table.play(through_the_office.clone().anyway(), &MISS);
    let headline = views::headline(table.game(), table.0.events().next_back().unwrap());
    assert_eq!(headline, "Hale shoots at Sentry 2, on the umpire's word");
    assert_eq!(table.flag(HALE, Flag::Unloaded).refuses(through_the_office), Refusal::Unloaded);
}

#[test]
fn a_volley_passes_over_those_who_cannot_see() {
    let mut table = yard();
    table.play(Action::Volley { volley: Volley::new(vec![SENTRY, OTHER], &fire(&[HALE])).unwrap() }, &MISS);
    assert_eq!([SENTRY, OTHER].map(|id| table.figure(id).is(Flag::Acted)), [true, false]);
}

#[test]
fn a_blow_a_bandage_and_a_gift_need_reach_and_no_wall_between() {
    let mut table = yard();
    table.wounded(SENTRY, 1);
    let blow = act(Deed::Strike { target: SENTRY, weapon: None, umpire: 0 });
    let gift = Action::Pass { from: HALE, to: SENTRY, item: "Grenade".into() };
    for ([x, y], refusal) in [([17.0, 16.1], true), ([17.0, 12.5], true), ([17.0, 16.0], false)] {
        table.play(put(HALE, 17.0, 14.0), &[]).play(put(SENTRY, x, y), &[]);
        for action in [blow.clone(), act(Deed::Bandage { patient: SENTRY }), gift.clone()] {
            assert_eq!(table.0.check(&action).err(), refusal.then_some(Refusal::OutOfReach), "{y}: {action:?}");
        }
    }
}

#[test]
fn a_deed_is_done_at_its_place_and_not_through_a_wall() {
    let (mut table, lever) = (yard(), Action::Attempt { figures: vec![HALE], deed: 0, umpire: 0 });
    for (x, refusal) in [(15.5, true), (19.1, true), (19.0, false)] {
        let refusal = refusal.then(|| Refusal::NotThere("Lever".into()));
        assert_eq!(table.play(put(HALE, x, 8.0), &[]).0.check(&lever).err(), refusal, "{x}");
    }
}

#[test]
fn a_figure_has_one_move_or_a_walk_and_a_snap_shot() {
    let snap = act(Deed::Shoot(Shot { snap: true, ..fire(&[SENTRY]) }));
    let mut table = yard();
    table.play(go(17.0, 17.0), &[]);
    assert_eq!(
        [go(16.0, 17.0), act(Deed::Shoot(fire(&[SENTRY])))].map(|it| table.refuses(it)),
        [const { Refusal::HasMoved }; 2]
    );
    assert_eq!(table.play(snap.clone(), &MISS).refuses(go(16.0, 17.0)), Refusal::HasMoved);

    table.end_turn(&[]).play(snap.clone(), &MISS).play(go(29.0, 17.0), &[]);
    assert_eq!(at(&table, HALE), [21.0, 17.0]);
    assert_eq!(table.set(HALE, Setting::ExtraMove).0.check(&go(29.0, 17.0)), Ok(()));
}

#[test]
fn a_move_goes_round_a_wall_and_crosses_a_low_one_at_a_walk() {
    let mut table = yard();
    let round = table.game().stride(HALE, Point::new(15.0, 10.0)).unwrap();
    assert_eq!((round.gait, round.turns), (Gait::Run, vec![Point::new(15.8, 13.2)]));
    table.play(put(HALE, 8.0, 17.0), &[]).play(put(SENTRY, 2.0, 28.0), &[]);
    assert_eq!(table.game().stride(HALE, Point::new(8.0, 21.0)).map(|it| it.gait), Ok(Gait::Walk));
}

#[test]
fn a_move_stops_at_the_bank_of_deep_water_and_is_refused_behind_a_locked_door() {
    let mut table = on_screen(&YARD.replace("\"shut\"", "\"locked\""));
    assert_eq!(table.refuses(go(20.0, 10.0)), Refusal::NoWay);
    assert_eq!(table.play(put(HALE, 20.0, 14.0), &[]).refuses(act(Deed::Move(Gait::Door))), Refusal::Locked);
    assert_eq!(at(table.play(put(HALE, 29.0, 5.0), &[]).play(go(36.0, 5.0), &[]), HALE), [31.9, 5.0]);
}

#[test]
fn a_winded_runner_gets_a_walk_along_the_way() {
    let mut table = yard();
    table.flag(HALE, Flag::Ran).play(go(28.0, 16.0), &[6, 6]);
    assert_eq!(at(&table, HALE), [24.0, 16.0]);
}

#[test]
fn figures_do_not_stack() {
    let mut table = yard();
    table.play(put(SENTRY, 23.0, 16.0), &[]).play(go(23.0, 16.0), &[]);
    assert_eq!((at(&table, HALE), table.refuses(put(OTHER, 23.0, 16.5))), ([22.0, 16.0], Refusal::NoRoom));

    let mut crowded: ScenarioDraft = scenario::read(&YARD.replace("\"count\": 2", "\"count\": 150")).unwrap();
    assert!(crowded.problems()[0].message.starts_with("There is no room where “Sentry” starts."));
    crowded.enemies[0].count = 20;
    assert_eq!(crowded.problems(), []);
}

#[test]
fn a_door_opens_on_the_way_through_and_shows_who_was_behind_it() {
    let mut table = yard();
    let hidden = |table: &Table| [CLERK, SNIPER, RELIEF].map(|id| table.figure(id).is(Flag::Hidden));
    assert_eq!(hidden(&table), [true; 3]);
    table.play(go(20.0, 12.0), &[]);
    assert_eq!((hidden(&table), table.figure(CLERK).name()), ([false, true, true], "Clerk 3".into()));
    let door = |table: &Table| table.game().map().unwrap().features[1].properties.door;
    assert_eq!(door(&table), Some(Door::Open));
    assert_eq!(door(table.end_turn(&[]).play(act(Deed::Move(Gait::Door)), &[])), Some(Door::Shut));
    assert!(table.flag(CLERK, Flag::Hidden).end_turn(&[]).figure(CLERK).is(Flag::Hidden));
}

#[test]
fn a_hidden_figure_changes_no_move_and_steps_aside_as_it_is_seen() {
    let mut table = yard();
    table.play(put(CLERK, 20.0, 12.0), &[]).play(go(20.0, 12.0), &[]);
    assert_eq!([HALE, CLERK].map(|id| at(&table, id)), [[20.0, 12.0], [21.0, 12.0]]);
}

#[test]
fn a_grenade_bounces_and_its_ring_decides_who_is_caught() {
    let mut table = yard();
    table.play(put(HALE, 17.0, 20.0), &[]).play(put(SENTRY, 18.5, 14.0), &[]).play(put(OTHER, 17.0, 12.4), &[]);
    table.play(Action::ThrowAt { figure: HALE, at: Point::new(17.0, 12.0), item: None }, &[3, 3]);
    assert_eq!(table.game().thrown().unwrap().landing, Point::new(17.0, 14.2));
    assert_eq!(Selection::default().blast(table.game()), Action::Blast { caught: vec![SENTRY] });
    let both = Action::Blast { caught: vec![SENTRY, OTHER] };
    assert_eq!((table.refuses(both.clone()), table.0.check(&both.anyway())), (Refusal::NotTheBlast, Ok(())));
}

#[test]
fn aiming_takes_two_off_the_next_shot_at_that_target() {
    let mut table = yard();
    table.play(put(OTHER, 24.0, 16.0), &[]).play(put(SENTRY, 16.0, 16.0), &[]);
    table.play(act(Deed::Aim { target: SENTRY }), &[]).end_turn(&[]);
    let needs = |table: &Table| [SENTRY, OTHER].map(|id| table.needs(act(Deed::Shoot(fire(&[id]))))[0]);
    assert_eq!(needs(&table), [9, 7]);
    assert_eq!(needs(table.shoot(fire(&[SENTRY]), &[6, 6]).end_turn(&[])), [7, 7]);
}

#[test]
fn riders_are_aboard_by_record_and_not_by_overlap() {
    let mut table = yard();
    table.play(put(HALE, 24.0, 24.0), &[]).play(put(SENTRY, 34.0, 22.0), &[]);
    // The lorry overhangs the ferry, with Hale in the end that is over the quay.
    table.play(place(LORRY, 33.0, 20.0), &[]).play(Action::Count { counter: 0, value: 1 }, &[]);
    assert_eq!([HALE, SENTRY].map(|id| at(&table, id)), [[35.0, 20.0], [38.0, 22.0]]);
    table.play(place(LORRY, 20.0, 3.0), &[]).play(place(LORRY, 28.0, 3.0), &[]);
    assert_eq!([HALE, OTHER].map(|id| at(&table, id)), [[26.0, 3.0], [20.0, 3.0]]);
}

#[test]
fn a_shape_that_follows_a_counter_is_where_the_counter_says_from_the_start() {
    let table = yard();
    assert_eq!(table.game().position(FERRY), Some(Point::new(34.0, 22.0)));
    assert_eq!(table.refuses(place(FERRY, 10.0, 10.0)), Refusal::FollowsCounter("Ferry".into()));
}

#[test]
fn with_miniatures_the_ground_judges_nothing() {
    let mut table = yard();
    table.play(Action::UseScreen { is_on: false }, &[]).shoot(fire(&[OTHER]), &MISS).shoot(fire(&[OTHER]), &MISS);
}

#[test]
fn replay_follows_what_was_found_and_measures_nothing() {
    let mut table = yard();
    table.play(go(20.0, 12.0), &[]).end_turn(&[]).play(put(HALE, 10.0, 10.0), &[]).shoot(fire(&[SENTRY]), &[2, 3]);
    assert_eq!(reopened::<Game>(&saved(&table.0)).state(), table.game());
    let file = saved(&table.0);
    assert!(
        file.contains(r#""found":{"Moves""#) && file.contains("ComesIntoSight") && file.contains(r#""cover":"low"}"#)
    );

    let mut game = yard().game().clone();
    let found = Found::Lines(vec![LineOfFire { firer: HALE, target: OTHER, range: None, cover: Some(Cover::Foxhole) }]);
    game.take_finding(Some(&found));
    assert_eq!(game.opening_checks(&act(Deed::Shoot(fire(&[OTHER])))).unwrap()[0].needs(), 1);
}

#[test]
fn any_game_replays_and_undoes_as_it_was_played() {
    for seed in 0..12 {
        let (Table(mut log), rng) = (yard(), &mut Rng::with_seed(seed));
        let mut states = vec![(log.events().len(), log.state().clone())];
        for _ in 0..300 {
            let to = Point::new(rng.f64() * 40.0, rng.f64() * 30.0);
            let action = match rng.u8(..8) {
                0 if log.state().grenade().is_some() => Selection::default().blast(log.state()),
                0 => Action::EndTurn,
                1..4 => Action::move_to(FigureId(rng.u8(..6)), to),
                4 => any_action(&log, rng).anyway(),
                _ => any_action(&log, rng),
            };
            if *action.plain() != Action::Next && play_rolling(&mut log, action, rng) {
                states.retain(|(done, _)| *done < log.events().len());
                states.push((log.events().len(), log.state().clone()));
            }
        }
        assert!(states.len() > 60, "seed {seed}: {}", states.len());
        assert!(reopened::<Game>(&saved(&log)).state() == log.state(), "seed {seed}");
        for (done, state) in states.iter().rev().step_by(7) {
            log.seek(*done);
            assert!(log.state() == state, "seed {seed}, step {done}");
        }
    }
}
