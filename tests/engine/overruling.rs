//! The umpire's corrections, and how figures are told apart, come out as they were meant.

use crate::table::*;
use one_sitting::log::Log;
use one_sitting::skirmish::Verdict::*;
use one_sitting::skirmish::scenario::{Batch, ScenarioDraft};
use one_sitting::skirmish::views::{PlayersView, after_action_report};
use one_sitting::skirmish::*;

/// Hale has hit the sentry's leg for 5, and it has stayed up.
fn hit_for_five() -> Table {
    let mut table = Table::with(&[], &["Pistol"]);
    table.shoot(shot(), &[1, 2, 5, 1, 1, 1]);
    table
}

fn report(table: &Table) -> String {
    after_action_report(&table.0, Units::Inches).to_markdown()
}

#[test]
fn hits_that_were_set_after_a_wound_go_with_it_and_stay_with_it() {
    let mut table = hit_for_five();
    table.set(SENTRY, Setting::HitsLeft(3)).set(OTHER, Setting::HitsLeft(6));
    assert_eq!(table.overrule(Purpose::Knockdown, SENTRY, Failure, &[]).figure(SENTRY).hits_left(), 3);
    table.overrule(Purpose::Shot, SENTRY, Failure, &[]);
    assert_eq!([SENTRY, OTHER].map(|id| table.figure(id).hits_left()), [7, 6]);
    assert!(!report(&table).contains("set to 3") && report(&table).contains("set to 6"));
}

#[test]
fn editing_a_sheets_hits_down_and_up_again_neither_wounds_nor_heals() {
    let mut table = Table::with(&[], &[]);
    table.set(HALE, Setting::HitsLeft(3));
    let left = [6, 5, 4, 2, 4, 7].map(|hits| {
        let mut sheet = Sheet::clone(&table.figure(HALE).sheet);
        sheet.set_hits(hits);
        table.play(Action::Edit { figure: HALE, sheet: Box::new(sheet) }, &[]).figure(HALE).hits_left()
    });
    assert_eq!(left, [2, 1, 1, 1, 1, 3]);
}

/// A miss, and then two hits that Hale stays up from.
fn volley_at_hale() -> Table {
    let mut table = Table::with(&[("Strength", 12), ("Fitness", 12)], &[]);
    table.play(Action::AddEnemies { sheet: Box::new(sheet("Guard", &[], &["Pistol"])), count: 1, hidden: false }, &[]);
    let volley = Volley::new(vec![SENTRY, OTHER, FigureId(3)], &Shot { targets: vec![HALE], ..shot() }).unwrap();
    table.play(Action::Volley { volley }, &[6, 5, 1, 2, 1, 1, 1, 2, 1, 3, 2, 3, 1, 2]);
    table
}

#[test]
fn a_ruling_on_one_knockdown_roll_of_a_volley_is_on_that_one() {
    let mut table = volley_at_hale();
    let knockdowns = |table: &Table| {
        let knockdown = |line: &Working| match line {
            Working::Rolled { check, verdict, .. } if check.subject.purpose == Purpose::Knockdown => {
                Some((check.subject, *verdict))
            }
            _ => None,
        };
        table.working().iter().filter_map(knockdown).collect::<Vec<_>>()
    };
    let [(first, Success), (second, Success)] = knockdowns(&table)[..] else { panic!() };
    table.play(Action::Overrule { subject: second, verdict: Failure }, &[]);
    assert_eq!(knockdowns(&table), [(first, Success), (second, Failure)]);
}

#[test]
fn the_players_are_shown_a_volleys_hits_and_not_its_first_miss() {
    let (dice, words) = PlayersView::of(&volley_at_hale().0, Units::Inches).last_roll.unwrap();
    assert_eq!(dice, [1, 2]);
    assert_eq!(
        words,
        "Sentry 2 hits. Hale takes 1 to the leg: 11 left, bleeding. \
         Guard 3 hits. Hale takes 2 to the arm: 9 left, bleeding."
    );
}

#[test]
fn a_result_can_be_overruled_after_the_next_call_and_after_any_number_of_notes() {
    let mut table = hit_for_five();
    table.play(Action::Call { figure: OTHER }, &[]);
    (0..300).for_each(|_| _ = table.play(Action::Note { text: "Rash".into() }, &[]));
    table.overrule(Purpose::Shot, SENTRY, Failure, &[]);
    assert_eq!((table.figure(SENTRY).hits_left(), table.game().was_called(OTHER)), (7, true));
}

#[test]
fn the_umpires_notes_are_not_in_the_report() {
    assert!(!report(hit_for_five().play(Action::Note { text: "Ben was rash".into() }, &[])).contains("rash"));
}

#[test]
fn a_figure_with_two_things_to_throw_says_which() {
    let mut scenario = ScenarioDraft::blank("Test", Genre::Modern);
    scenario.equipment.push(Item { name: "Charge".into(), kind: ItemKind::Grenade, weight: 2, blow: 0 });
    let mut table = Table::of(scenario, sheet("Hale", &[], &["Grenade", "Charge"]));
    assert_eq!(table.refusal(HALE, Deed::Throw { item: None }), Refusal::WhichGrenade);
    assert_eq!(table.game().choices_for(HALE, Activity::Throw, &[]).len(), 2);
    assert_eq!(
        table.act(HALE, Deed::Throw { item: Some("Charge".into()) }, &[1, 1]).figure(HALE).sheet.kit,
        ["Grenade"]
    );
    table.play(Action::Blast { caught: Vec::new() }, &[]);
    assert_eq!(views::headline(table.game(), table.0.events().next_back().unwrap()), "The blast catches nobody");
}

#[test]
fn a_deed_waits_for_the_value_of_its_counter_that_it_is_for() {
    let scenario = scenario::read(SCENARIOS[0]).unwrap();
    let deed = scenario.deeds.iter().position(|deed| deed.name == "Free the jammed chain").unwrap() as u8;
    let mut table = Table(Log::new(scenario.checked().unwrap()).unwrap());
    table.play(Action::Next, &[]).play(Action::Next, &[]);
    let free = || Action::Attempt { figures: vec![HALE], deed, umpire: 0 };
    assert_eq!(table.refuses(free()), Refusal::NotWhile { counter: "Winch".into(), value: "by hand".into() });
    table.play(Action::Count { counter: 1, value: 0 }, &[]).play(free(), &[1, 2]);
    assert_eq!(table.game().counters().nth(1).unwrap().2, 1);
}

#[test]
fn words_that_end_a_sentence_get_no_second_ending_in_the_report() {
    let source =
        FORD.replacen(r#""counters": ["#, r#""counters": [{ "name": "Aunt", "steps": ["saved!", "lost"] },"#, 1);
    let table = Table(Log::new(scenario::read(&source).unwrap().checked().unwrap()).unwrap());
    assert!(report(&table).contains("Aunt: saved!\n"));
}

#[test]
fn reasons_that_end_a_sentence_get_no_second_ending_either() {
    let mut table = Table::with(&[], &[]);
    let words = ["We are saved!", "Is it open?", "the key turned", "He said “go.”"].map(String::from);
    let claim = Box::new(Claim { words, rating: Score::AVERAGE, opposes: Vec::new() });
    table.play(Action::Next, &[]).play(Action::Argue { figure: HALE, claim }, &[1, 2]);
    assert!(
        report(&table).contains("Reasons: Is it open? the key turned; He said “go.” Rated 7."),
        "{}",
        report(&table)
    );
}

#[test]
fn a_number_is_given_when_a_figure_first_appears_and_never_changes() {
    let mut table = Table::with(&[], &[]);
    let add = |name, hidden| Action::AddEnemies { sheet: Box::new(sheet(name, &[], &[])), count: 2, hidden };
    let names = |table: &Table| table.game().figures().skip(3).map(Figure::name).collect::<Vec<_>>();
    table.play(add("Ghoul", true), &[]).play(add("Dog", false), &[]);
    assert_eq!(names(&table), ["Ghoul A", "Ghoul B", "Dog 3", "Dog 4"]);
    table.set(FigureId(4), Setting::Flag { flag: Flag::Hidden, is_on: false }).flag(FigureId(5), Flag::Hidden);
    assert_eq!(names(table.play(add("Rat", true), &[])), ["Ghoul A", "Ghoul 5", "Dog 3", "Dog 4", "Rat C", "Rat D"]);
}

#[test]
fn figures_with_no_start_stand_where_they_would_if_nobody_were_hidden() {
    let seen = |hidden: u8| {
        let mut scenario = ScenarioDraft { map: Some(Map::blank()), ..ScenarioDraft::blank("Test", Genre::Modern) };
        for (name, count, hidden) in [("Dog", 2, false), ("Ghoul", hidden, true), ("Rat", 3, false)] {
            scenario.enemies.extend((count > 0).then(|| Batch {
                count,
                hidden,
                held_back: false,
                fewer: Vec::new(),
                sheet: sheet(name, &[], &[]),
            }));
        }
        let log = Log::<Game>::new(scenario.clone().checked().unwrap()).unwrap();
        let places = log.state().figures().map(|figure| log.state().position(Piece::Figure(figure.id)).unwrap());
        assert!(places.eq(scenario.starts().into_iter().map(|start| start.1)), "the editor shows the same");
        PlayersView::of(&log, Units::Inches).figures.into_iter().map(|it| (it.whole_name(), it.at)).collect::<Vec<_>>()
    };
    assert_eq!(seen(4), seen(0));
}
