//! Several figures in one action, and the tests that the book leaves to the umpire.

use crate::table::*;
use one_sitting::skirmish::Verdict::*;
use one_sitting::skirmish::views::*;
use one_sitting::skirmish::*;

const SENTRIES: [FigureId; 2] = [SENTRY, OTHER];

fn volley(shot: Shot) -> Volley {
    Volley::new(SENTRIES.into(), &Shot { targets: vec![HALE], ..shot }).unwrap()
}

fn fire() -> Action {
    Action::Volley { volley: volley(shot()) }
}

fn task(skill: &str) -> Task {
    Task { skill: skill.into(), unsuited: false, umpire: 0 }
}

fn have(table: &Table, flag: Flag) -> [bool; 3] {
    [HALE, SENTRY, OTHER].map(|id| table.figure(id).is(flag))
}

fn wounds(table: &Table) -> Vec<(Vec<u8>, Location)> {
    let wound = |line: &Working| match line {
        Working::Hit { damage, location, .. } => Some((damage.clone(), *location)),
        _ => None,
    };
    table.working().iter().filter_map(wound).collect()
}

fn called(log: &one_sitting::log::Log<Game>) -> Vec<FigureId> {
    PlayersView::of(log, Units::Inches).called.into_iter().map(|called| called.0).collect()
}

#[test]
fn a_batch_is_called_as_one_without_those_who_have_acted_or_are_hidden() {
    let mut table = Table::with(&[], &[]);
    assert_eq!(table.game().calls_left(), [HALE, SENTRY]);
    assert_eq!(table.play(Action::CallBatch { figure: OTHER }, &[]).game().uncalled(), [HALE]);
    assert_eq!(table.refuses(Action::CallBatch { figure: SENTRY }), Refusal::AlreadyCalled);
    assert_eq!(called(&table.0), SENTRIES);
    assert_eq!(called(&table.act(SENTRY, Deed::Dither, &[]).0), [OTHER]);

    assert_eq!(called(&table.end_turn(&[]).0), []);
    table.flag(OTHER, Flag::Hidden).play(Action::CallBatch { figure: SENTRY }, &[]);
    assert_eq!((called(&table.0), table.game().was_called(OTHER)), (vec![SENTRY], false));
}

#[test]
fn each_in_a_volley_has_its_own_number_dice_and_mishap() {
    let mut table = Table::with(&[], &[]);
    table.flag(OTHER, Flag::Tired);
    assert_eq!(table.needs(fire()), [7, 5]);
    table.play(fire(), &[3, 4, 2, 1, 1, 2, 3, 3]);
    assert_eq!(table.results(), [(7, Success), (5, Success), (8, NearMiss)]);
    assert_eq!((table.figure(HALE).hits_left(), table.figure(HALE).is(Flag::UnderFire)), (5, true));
    assert_eq!(
        [Flag::Acted, Flag::Stoppage].map(|flag| have(&table, flag)),
        [[false, true, true], [false, false, true]]
    );
}

#[test]
fn a_volley_passes_over_those_who_cannot_fire_unless_none_can() {
    let mut table = Table::with(&[], &[]);
    table.flag(SENTRY, Flag::Unloaded).play(fire(), &[6, 5]);
    assert_eq!(have(&table, Flag::Acted), [false, false, true]);
    assert_eq!(table.flag(OTHER, Flag::Down).refuses(fire()), Refusal::Unloaded);
    assert_eq!(
        table.refuses(Action::Volley { volley: Volley::new(SENTRIES.into(), &shot()).unwrap() }),
        Refusal::SameFigureTwice
    );
    assert_eq!(table.refuses(Action::Volley { volley: Volley::new(vec![], &shot()).unwrap() }), Refusal::NoSuchFigure);
}

#[test]
fn those_left_when_the_target_is_out_keep_their_move() {
    let mut table = Table::with(&[], &[]);
    table.play(fire(), &[3, 4, 6, 1, 1]);
    assert_eq!((table.figure(HALE).is_out(), table.game().uncalled()), (true, vec![OTHER]));
    assert_eq!(table.overrule(Purpose::Volley, SENTRY, Failure, &[6, 5]).results(), [(7, Failure), (11, Failure)]);
}

#[test]
fn only_automatic_weapons_fire_a_volleys_burst() {
    let mut table = Table::with(&[], &[]);
    table.play(Action::Edit { figure: OTHER, sheet: Box::new(sheet("Sentry", &[], &["SMG"])) }, &[]);
    assert_eq!(table.needs(Action::Volley { volley: volley(Shot { burst: true, ..shot() }) }), [7, 9]);
}

#[test]
fn on_the_map_each_in_a_volley_has_its_own_range() {
    let table = Table::ford();
    assert_eq!(table.needs(Action::Volley { volley: volley(Shot { range: None, ..shot() }) }), [7, 4]);
    assert_eq!(table.needs(fire()), [7, 7]);
}

#[test]
fn overruling_one_shot_of_a_volley_leaves_anothers_wound_as_it_was() {
    let (first, second) = ((vec![1], Location::Leg), (vec![2], Location::Head));
    let mut table = Table::with(&[], &[]);
    table.play(fire(), &[6, 5, 3, 4, 2, 6, 1, 2]).overrule(Purpose::Volley, SENTRY, Success, &[1, 1, 1, 3]);
    assert_eq!(wounds(&table), [first.clone(), second.clone()]);
    assert_eq!(wounds(table.overrule(Purpose::Volley, SENTRY, Failure, &[])), [second]);
    table.overrule(Purpose::Volley, OTHER, Failure, &[]).overrule(Purpose::Volley, SENTRY, Success, &[]);
    assert_eq!((wounds(&table), table.figure(HALE).hits_left()), (vec![first], 6));
}

#[test]
fn an_overruled_near_miss_in_a_volley_takes_back_only_the_targets_duck() {
    let mut table = Table::with(&[], &[]);
    table.play(fire(), &[3, 5, 6, 5]).flag(HALE, Flag::Evading).flag(SENTRY, Flag::Evading);
    assert_eq!(have(table.overrule(Purpose::Volley, SENTRY, Failure, &[]), Flag::Evading), [false, true, false]);
}

#[test]
fn figures_test_together_and_each_result_can_be_overruled() {
    let mut table = Table::with(&[("Searching", 9)], &[]);
    let search = || Action::Together { figures: vec![HALE, SENTRY], deed: Deed::Test(task("Searching")) };
    assert_eq!(table.play(search(), &[4, 5, 4, 5]).results(), [(9, Success), (9, Failure)]);
    assert_eq!((have(&table, Flag::Acted), table.needs(search())), ([true, true, false], vec![9, 4]));
    assert_eq!(table.overrule(Purpose::Task, SENTRY, Success, &[]).needs(search()), [9, 7]);
}

#[test]
fn of_those_who_run_together_only_one_who_ran_last_rolls() {
    let mut table = Table::with(&[], &[]);
    table.act(OTHER, Deed::Move(Gait::Run), &[]).end_turn(&[]);
    table.play(Action::Together { figures: vec![HALE, SENTRY, OTHER], deed: Deed::Move(Gait::Run) }, &[4, 4]);
    assert_eq!([Flag::Ran, Flag::Tired].map(|flag| have(&table, flag)), [[true, true, false], [false, false, true]]);
}

#[test]
fn acting_together_needs_a_deed_that_all_can_do() {
    let mut table = Table::with(&[("Sanity", 7)], &[]);
    table.flag(OTHER, Flag::Down);
    let cases = [
        (vec![], Deed::Dither, Refusal::NoSuchFigure),
        (vec![HALE, HALE], Deed::Dither, Refusal::SameFigureTwice),
        (vec![HALE, SENTRY], Deed::Reload, Refusal::NotNow),
        (vec![HALE, SENTRY], Deed::Test(task("Sanity")), Refusal::NoSuchSkill),
        (vec![HALE, OTHER], Deed::Move(Gait::Walk), Refusal::IsDown),
    ];
    for (all, deed, refusal) in cases {
        assert_eq!(table.refuses(Action::Together { figures: all, deed }), refusal);
    }
}

#[test]
fn a_reaction_costs_no_move_is_never_another_try_and_is_open_to_one_who_is_down() {
    let mut table = Table::with(&[], &[]);
    let react = || Action::React { figures: vec![HALE, SENTRY], task: task("Agility") };
    table.test("Agility", false, &[6, 5]).set(HALE, Setting::ExtraMove).flag(SENTRY, Flag::Down);
    assert_eq!(table.play(react(), &[3, 4, 6, 5]).results(), [(7, Success), (11, Failure)]);
    assert_eq!((have(&table, Flag::Acted), table.figure(SENTRY).has_failed("Agility")), ([false; 3], false));
}

#[test]
fn an_opposed_test_goes_to_the_one_with_more_to_spare_and_is_the_first_ones_move() {
    let cases = [
        ([3, 4, 2, 4], Some(HALE)),
        ([3, 4, 1, 3], Some(SENTRY)),
        ([4, 5, 3, 5], Some(HALE)),
        ([4, 6, 3, 4], Some(SENTRY)),
        ([3, 4, 2, 3], None),
        ([4, 6, 6, 6], None),
    ];
    for (dice, winner) in cases {
        let mut table = Table::with(&[("Strength", 9)], &[]);
        table.play(Action::Oppose { sides: [(HALE, "Strength".into()), (SENTRY, "Agility".into())] }, &dice);
        assert_eq!((opposed_winner(table.working()), have(&table, Flag::Acted)), (winner, [true, false, false]));
    }
}

#[test]
fn harm_with_no_attacker_wounds_each_as_a_hit_would() {
    let mut table = Table::with(&[], &["Helmet"]);
    table.play(Action::Harm { figures: vec![HALE, SENTRY], dice: 2 }, &[1, 2, 6, 1, 2, 2, 3, 1, 6, 5]);
    assert_eq!(wounds(&table), [(vec![1, 2], Location::Head), (vec![2, 3], Location::Leg)]);
    assert_eq!([HALE, SENTRY].map(|id| table.figure(id).hits_left()), [7, 2]);
    assert_eq!([Flag::Down, Flag::Acted].map(|flag| have(&table, flag)), [[false, true, false], [false; 3]]);
    for dice in [0, 7] {
        assert_eq!(table.refuses(Action::Harm { figures: vec![HALE], dice }), Refusal::OutOfRange);
    }
}

#[test]
fn an_item_is_given_one_at_a_time_to_a_figure_in_play_with_room_for_it() {
    let mut table = Table::with(&[], &["Magazine", "Magazine"]);
    let give = |to, item: &str| Action::Pass { from: HALE, to, item: item.into() };
    table.play(give(SENTRY, "Magazine"), &[]);
    assert_eq!(table.figure(HALE).sheet.kit, ["Magazine"]);
    assert_eq!(table.figure(SENTRY).sheet.kit, ["Pistol", "Magazine"]);
    assert_eq!(table.figure(OTHER).sheet.kit, ["Pistol"]);

    table.flag(OTHER, Flag::Dead);
    table.play(
        Action::Edit { figure: SENTRY, sheet: Box::new(sheet("Sentry", &[], &["Knife"; Sheet::LIST_LIMIT])) },
        &[],
    );
    assert_eq!(table.refuses(give(SENTRY, "Rifle")), Refusal::NotCarried);
    assert_eq!(table.refuses(give(HALE, "Magazine")), Refusal::SameFigureTwice);
    assert_eq!(table.refuses(give(OTHER, "Magazine")), Refusal::NotInPlay(OTHER));
    assert_eq!(table.refuses(give(SENTRY, "Magazine")), Refusal::OutOfRange);
}

#[test]
fn a_gun_taken_from_the_fallen_keeps_its_stoppage() {
    for kit in [&[][..], &["Rifle"]] {
        let mut table = Table::with(&[], kit);
        table.flag(SENTRY, Flag::Stoppage).flag(SENTRY, Flag::Dead);
        table.play(Action::Pass { from: SENTRY, to: HALE, item: "Pistol".into() }, &[]);
        assert_eq!(have(&table, Flag::Stoppage), [kit.is_empty(), false, false]);
        assert_eq!(have(table.set(HALE, Setting::Gun("Pistol".into())), Flag::Stoppage), [true, false, false]);
    }
}
