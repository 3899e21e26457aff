//! Playing on the screen. A run is 8 inches, and Hale starts at 10, 30.

use crate::table::*;
use one_sitting::log::Log;
use one_sitting::skirmish::scenario::ScenarioDraft;
use one_sitting::skirmish::*;
use one_sitting::skirmish::{Map, Point};

const FERRY: Piece = Piece::Feature(1);
const CART: Piece = Piece::Feature(2);
const SMOKE: Piece = Piece::Feature(4);

fn at(x: i32, y: i32) -> Point {
    Point::new(x.into(), y.into())
}

fn place(table: &Table, id: FigureId) -> Point {
    table.game().position(Piece::Figure(id)).unwrap()
}

fn gait(table: &Table) -> Option<Gait> {
    table.0.events().next_back().unwrap().moves.first().map(|it| it.gait)
}

#[test]
fn figures_start_where_the_map_says_or_else_along_their_own_edge() {
    let mut table = Table::ford();
    table.add_player("Ives").add_player("Moss");
    assert_eq!([HALE, SENTRY, OTHER].map(|id| place(&table, id)), [at(10, 30), at(10, 14), Point::new(10.0, 13.9)]);
    assert_eq!(
        [LURKER, FigureId(6), FigureId(7)].map(|id| place(&table, id)),
        [Point::new(16.5, 4.5), at(24, 33), at(21, 33)]
    );
}

#[test]
fn a_move_is_a_walk_if_that_is_enough_and_a_run_stops_short_or_at_the_edge() {
    let cases = [
        (at(14, 30), Gait::Walk, at(14, 30)),
        (Point::new(14.1, 30.0), Gait::Run, Point::new(14.1, 30.0)),
        (at(18, 30), Gait::Run, at(18, 30)),
        (at(25, 10), Gait::Run, Point::new(14.8, 23.6)),
        (at(10, 99), Gait::Run, at(10, 36)),
    ];
    for (to, expected, end) in cases {
        let mut table = Table::ford();
        let shown = table.game().stride(HALE, to).unwrap();
        table.set(HALE, Setting::Posture(Posture::Prone)).play(Action::move_to(HALE, to), &[]);
        assert_eq!([(shown.gait, shown.end), (gait(&table).unwrap(), place(&table, HALE))], [(expected, end); 2]);
        let hale = table.figure(HALE);
        assert_eq!((hale.is(Flag::Acted), hale.is(Flag::Ran)), (true, expected == Gait::Run));
        assert_eq!(hale.posture, Posture::Open);
    }
}

#[test]
fn one_who_fails_a_second_run_walks_unless_that_is_overruled() {
    let mut table = Table::ford();
    table.play(Action::move_to(HALE, at(18, 30)), &[]).end_turn(&[]).play(Action::move_to(HALE, at(26, 30)), &[4, 4]);
    assert_eq!((place(&table, HALE), table.figure(HALE).is(Flag::Tired)), (at(22, 30), true));
    table.overrule(Purpose::Run, HALE, Verdict::Success, &[]);
    assert_eq!((place(&table, HALE), table.figure(HALE).is(Flag::Tired)), (at(26, 30), false));
}

#[test]
fn each_move_is_one_step_to_undo() {
    let mut table = Table::ford();
    table.play(Action::move_to(HALE, at(12, 30)), &[]);
    let before = table.game().clone();
    table.play(Action::move_to(HALE, at(20, 30)), &[]).0.undo();
    assert_eq!(*table.game(), before);
}

#[test]
fn a_figure_that_is_down_cannot_move_but_can_be_placed_anywhere_for_nothing() {
    let mut table = Table::ford();
    assert_eq!(table.flag(HALE, Flag::Down).refuses(Action::move_to(HALE, at(11, 30))), Refusal::IsDown);
    table.play(Action::Place { piece: Piece::Figure(HALE), at: at(999, -5) }, &[]);
    assert_eq!((place(&table, HALE), table.figure(HALE).is(Flag::Acted)), (at(48, 0), false));
}

#[test]
fn a_vehicle_carries_what_stands_on_it_and_nothing_else_does() {
    let mut table = Table::ford();
    let places =
        |table: &Table| [FERRY, CART, Piece::Figure(FERRYMAN)].map(|piece| table.game().position(piece).unwrap());
    // The ferry is turned, so the car beside it is not aboard.
    table.play(Action::Place { piece: FERRY, at: at(25, 24) }, &[]);
    assert_eq!((places(&table), place(&table, CAR)), ([at(25, 24), Point::new(25.0, 21.5), at(25, 27)], at(27, 18)));
    table
        .play(Action::Place { piece: CART, at: at(25, 24) }, &[])
        .play(Action::Place { piece: CART, at: at(5, 5) }, &[]);
    assert_eq!(places(&table), [at(25, 24), at(5, 5), at(25, 27)]);
    assert_eq!(place(table.play(Action::Place { piece: SMOKE, at: at(30, 30) }, &[]), HALE), at(10, 30));
    for fixed in [0, 99] {
        assert_eq!(table.refuses(Action::Place { piece: Piece::Feature(fixed), at: at(5, 5) }), Refusal::NotNow);
    }
}

#[test]
fn distance_chooses_the_range_of_the_gun_in_hand() {
    let mut table = Table::ford();
    assert_eq!([SENTRY, OTHER].map(|id| table.game().distance(HALE, id).unwrap().get()), [16.0, 16.1]);
    assert_eq!([SENTRY, OTHER].map(|id| table.game().range(HALE, id)), [Some(Range::Close), Some(Range::Long)]);
    assert_eq!(table.set(HALE, Setting::Gun("Cannon".into())).game().range(HALE, SENTRY), Some(Range::Long));
    assert_eq!(table.game().range(FERRYMAN, HALE), None);
}

#[test]
fn a_grenade_is_aimed_within_a_run_and_scatters_along_its_line() {
    let cases = [
        (at(16, 30), [5, 2], at(16, 30), at(19, 30)),
        (at(10, 0), [2, 5], at(10, 22), at(10, 25)),
        (at(10, 35), [6, 1], at(10, 35), at(10, 36)),
    ];
    for (to, dice, aim, landing) in cases {
        let mut table = Table::ford();
        table.play(Action::ThrowAt { figure: HALE, at: to, item: None }, &dice);
        assert_eq!(table.game().thrown(), Some(Throw { from: at(10, 30), aim, bounces: vec![], landing, ring: None }));
        assert_eq!(table.refuses(Action::move_to(SENTRY, at(10, 10))), Refusal::GrenadeHasLanded);
        assert_eq!(table.play(Action::Blast { caught: vec![] }, &[]).game().thrown(), None);
        assert_eq!(table.refuses(Action::ThrowAt { figure: HALE, at: to, item: None }), Refusal::NoGrenade);
    }
}

#[test]
fn with_miniatures_the_map_measures_and_moves_nothing() {
    let mut table = Table::ford();
    table.play(Action::UseScreen { is_on: false }, &[]);
    assert_eq!((table.game().distance(HALE, SENTRY), table.game().range(HALE, SENTRY)), (None, None));
    let to = at(12, 30);
    for house in [
        Action::move_to(HALE, to),
        Action::ThrowAt { figure: HALE, at: to, item: None },
        Action::Place { piece: Piece::Figure(HALE), at: to },
    ] {
        assert_eq!(table.refuses(house), Refusal::NotNow);
    }
}

#[test]
fn a_scenario_with_no_map_gets_a_blank_field_or_one_chosen_at_the_muster() {
    let field = ford().map.as_ref().unwrap().without_secrets_or_starts();
    let choose = || Action::SetField { map: Box::new(field.clone()) };
    let mut table = Table(Log::new(ScenarioDraft::blank("Test", Genre::Modern).checked().unwrap()).unwrap());
    assert_eq!(table.add_player("Hale").game().position(Piece::Figure(HALE)), None);
    assert_eq!(table.play(Action::UseScreen { is_on: true }, &[]).game().map(), Some(&Map::blank()));
    table.play(Action::Place { piece: Piece::Figure(HALE), at: at(1, 1) }, &[]).play(choose(), &[]);
    assert_eq!((table.game().map(), place(&table, HALE)), (Some(&field), at(24, 33)));
    assert_eq!(table.play(Action::Next, &[]).refuses(choose()), Refusal::NotNow);
    assert_eq!(Table(Log::new(ford().checked().unwrap()).unwrap()).refuses(choose()), Refusal::NotNow);
}
