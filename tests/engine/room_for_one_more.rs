//! Room for One More, whose ferry, truce, charge and vehicles need no correcting by hand.

use crate::table::*;
use one_sitting::log::Log;
use one_sitting::skirmish::Point;
use one_sitting::skirmish::*;

const PASS: [u8; 2] = [1, 2];
const ASHBY: FigureId = FigureId(0);
const DUNNAGE: FigureId = FigureId(1);

fn at_the_ramp() -> Table {
    let mut table = Table(Log::new(scenario::read(SCENARIOS[0]).unwrap().checked().unwrap()).unwrap());
    table.play(Action::UseScreen { is_on: true }, &[]).play(Action::Next, &[]).play(Action::Next, &[]);
    table.play(Action::Place { piece: Piece::Figure(DUNNAGE), at: Point::new(29.0, 24.0) }, &[]);
    table
}

fn named(table: &Table, name: &str) -> FigureId {
    table.game().figures().find(|figure| figure.sheet.name == name).unwrap().id
}

fn attempt(table: &Table, all: &[FigureId], deed: &str) -> Action {
    let deeds = &table.game().scenario().deeds;
    Action::Attempt {
        figures: all.to_vec(),
        deed: deeds.iter().position(|it| it.name == deed).unwrap() as u8,
        umpire: 0,
    }
}

fn ferry(table: &Table) -> String {
    table.game().counters().map(|(_, counter, value)| counter.shown(value)).next().unwrap()
}

fn place_of(table: &Table, id: FigureId) -> Point {
    table.game().position(Piece::Figure(id)).unwrap()
}

#[test]
fn the_ferry_goes_one_step_a_turn_however_many_wind_it() {
    let mut table = at_the_ramp();
    let wind = attempt(&table, &[ASHBY, DUNNAGE], "Wind the ferry");
    assert_eq!(ferry(table.play(wind.clone(), &PASS)), "1st loaded");
    assert!(!table.figure(DUNNAGE).is(Flag::Acted));
    assert_eq!(table.refuses(wind.clone()), Refusal::OnceATurn("Ferry".into()));
    assert_eq!(ferry(table.end_turn(&[]).play(wind, &[6, 5, 1, 2])), "1st mid-river");
}

#[test]
fn with_a_mended_engine_and_no_roll_failed_the_third_load_is_still_too_late() {
    let mut table = at_the_ramp();
    let last_turn = table.game().scenario().events.iter().map(|event| event.turn).max().unwrap();
    let [mend, wind] =
        [(ASHBY, "Mend the engine"), (DUNNAGE, "Wind the ferry")].map(|(id, deed)| attempt(&table, &[id], deed));
    table.play(mend, &PASS);
    let steps = (1..=last_turn).map(|_| {
        let step = ferry(table.play(wind.clone(), &PASS));
        table.end_turn(&[]);
        step
    });
    let steps: Vec<String> = steps.collect();
    assert_eq!([&steps[2], &steps[7], &steps[10]], ["1st landed", "2nd landed", "3rd, too late"]);
}

#[test]
fn a_jammed_ferry_cannot_be_wound_and_a_mended_engine_is_not_mended_again() {
    let mut table = at_the_ramp();
    let [wind, mend] = ["Wind the ferry", "Mend the engine"].map(|deed| attempt(&table, &[ASHBY], deed));
    assert_eq!(
        table.play(mend.clone(), &PASS).refuses(mend),
        Refusal::NotWhile { counter: "Winch".into(), value: "engine".into() }
    );
    assert_eq!(
        table.play(Action::Count { counter: 1, value: 0 }, &[]).refuses(wind),
        Refusal::NotWhile { counter: "Winch".into(), value: "jammed".into() }
    );
}

#[test]
fn the_ferry_follows_its_counter_with_whoever_is_aboard() {
    let mut table = at_the_ramp();
    let stavros = named(&table, "Stavros");
    let ashore = place_of(&table, ASHBY);
    let places = [3, 4, 0].map(|step| place_of(table.play(Action::Count { counter: 0, value: step }, &[]), stavros));
    assert_eq!(places, [29.8, 27.1, 24.4].map(|south| Point::new(32.4, south)));
    assert_eq!(place_of(&table, ASHBY), ashore);
}

#[test]
fn a_feature_with_two_stops_goes_evenly_between_them() {
    let mut table = Table(Log::new(scenario::read(SCENARIOS[3]).unwrap().checked().unwrap()).unwrap());
    table.play(Action::UseScreen { is_on: true }, &[]).play(Action::Next, &[]).play(Action::Next, &[]).end_turn(&[]);
    let dawn = table.game().map().unwrap().features.iter().find(|it| it.label == "Dawn").unwrap();
    assert_eq!(dawn.centre(), Point::new(42.0, 18.0));
}

#[test]
fn the_charge_is_laid_by_whoever_has_it_and_is_then_gone() {
    let mut table = at_the_ramp();
    let [by_ashby, by_dunnage] = [ASHBY, DUNNAGE].map(|id| attempt(&table, &[id], "Lay the charge"));
    let lacking = Refusal::Needs("Demolition charge".into());
    assert_eq!(table.refuses(by_dunnage), lacking);
    table.play(by_ashby.clone(), &[6, 5]).end_turn(&[]).play(by_ashby.clone(), &PASS);
    assert_eq!(table.play(Action::Count { counter: 3, value: 0 }, &[]).refuses(by_ashby), lacking);
}

#[test]
fn no_german_is_called_until_the_truce_runs_out() {
    let mut table = at_the_ramp();
    let scout = named(&table, "Scout");
    table.play(Action::Count { counter: 2, value: 2 }, &[]);
    let is_called = |table: &Table| table.game().uncalled().contains(&scout);
    assert_eq!(
        [is_called(&table), is_called(table.end_turn(&[])), is_called(table.end_turn(&[]))],
        [false, false, true]
    );
}

#[test]
fn it_can_be_played_against_other_enemies_than_those_that_the_truce_names() {
    let mut scenario = scenario::read(SCENARIOS[0]).unwrap();
    (scenario.enemies, scenario.events) = (ford().enemies, Vec::new());
    (scenario.orders, scenario.triggers) = Default::default();
    assert_eq!(scenario.problems(), []);
}

#[test]
fn the_armoured_car_goes_twelve_inches_every_move_with_no_roll() {
    let mut table = at_the_ramp();
    let car = named(&table, "Armoured car");
    let road = Point::new(4.0, 34.8);
    table.play(Action::Place { piece: Piece::Figure(car), at: road }, &[]);
    let east = Action::move_to(car, road.shifted([28.0, 0.0]));
    table.play(east.clone(), &[]).end_turn(&[]).play(east, &[]);
    assert_eq!(place_of(&table, car), road.shifted([24.0, 0.0]));
}

#[test]
fn the_pioneers_boat_is_seen_with_them_and_the_gold_is_not() {
    let mut table = at_the_ramp();
    let secrets = |table: &Table| table.game().map().unwrap().features.iter().filter(|it| it.secret).count();
    assert_eq!(secrets(&table), 2);
    let pioneer = named(&table, "Pioneer");
    assert_eq!(secrets(table.set(pioneer, Setting::Flag { flag: Flag::Hidden, is_on: false })), 1);
}

#[test]
fn a_game_of_version_4_comes_out_as_it_was_played() {
    let table = Table(crate::support::reopened(
        &std::fs::read_to_string("tests/fixtures/version-4/skirmish.game.txt").unwrap(),
    ));
    let places = ["Stavros", "Armoured car"].map(|name| place_of(&table, named(&table, name)));
    assert_eq!((ferry(&table), places), ("1st mid-river".into(), [Point::new(32.4, 27.1), Point::new(23.3, 13.8)]));
    assert!(!table.figure(ASHBY).sheet.kit.contains(&"Demolition charge".into()));
    assert!(table.game().held_by(table.figure(named(&table, "Scout"))).is_some());
}
