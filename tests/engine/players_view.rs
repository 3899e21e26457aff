//! What the players are shown gives nothing away.

use crate::support::{play_rolling, reopened};
use crate::table::*;
use fastrand::Rng;
use one_sitting::save::Log;
use one_sitting::skirmish::scenario::Point;
use one_sitting::skirmish::*;

fn reports(table: &Table) -> Vec<Report> {
    PlayersView::of(&table.0, 10).reports
}

fn bases(figures: &[&Figure]) -> Vec<u8> {
    figures.iter().filter_map(|figure| figure.base()).collect()
}

/// Each figure's name and state, and each report in full. `{:?}` of a figure would include its sheet's secret.
fn shown(log: &Log<Game>) -> (Vec<String>, Vec<Report>) {
    let view = PlayersView::of(log, usize::MAX);
    let figure = |figure: &&Figure| format!("{} {} {:?}", figure.name(), figure.hits_left(), figure.posture);
    (view.figures.iter().map(figure).collect(), view.reports)
}

/// A move by a hidden figure that touches nobody in sight.
fn lurk(lurker: FigureId, rng: &mut Rng) -> Action {
    match rng.u8(..6) {
        0 => Action::Act(lurker, Deed::Move(Gait::Run)),
        1 => Action::Act(lurker, Deed::Test(Task { skill: "Searching".into(), unsuited: false, umpire: 0 })),
        2 => Action::Set(lurker, Setting::HitsLeft(rng.u8(1..7))),
        3 => Action::Set(lurker, Setting::Flag(Flag::Bleeding, true)),
        4 => Action::Edit(lurker, Box::new(sheet("Lurker", &[("Agility", rng.i32(2..=12))], &[]))),
        _ => Action::Note(format!("Secret {}", rng.u8(..))),
    }
}

/// Plays an action with dice that depend only on the seed and on whose they are, so that nobody's take another's.
fn play_seeded(log: &mut Log<Game>, action: Action, seed: u64) {
    let mut faces = Vec::new();
    let mut streams = std::collections::HashMap::new();
    while let Some(request) = log.request(&action, &faces) {
        let figure = request.purpose.figure.0;
        let rng = streams.entry(figure).or_insert_with(|| Rng::with_seed(seed * 256 + u64::from(figure)));
        faces.extend(request.dice.iter().map(|die| rng.u8(1..=die.sides())));
    }
    _ = log.play(action, &faces);
}

#[test]
fn games_that_differ_only_in_secrets_and_in_hidden_figures_look_the_same() {
    let mut reports_compared = 0;
    for seed in 0..24 {
        let rng = &mut Rng::with_seed(seed);
        let plain = scenario::read(SCENARIOS[seed as usize % SCENARIOS.len()]).unwrap();
        let mut secretive = plain.clone();
        secretive.notes = "The butler did it.".into();
        secretive.characters.iter_mut().for_each(|sheet| sheet.secret = "You are the butler.".into());
        let lurker = sheet("Lurker", &[], &["Pistol"]);
        secretive.enemies.push(scenario::Batch { count: rng.u8(1..6), hidden: true, sheet: lurker });

        let [mut one, mut other] = [plain, secretive].map(|scenario| Log::<Game>::new(scenario).unwrap());
        let lurker = FigureId(one.state().figures().count() as u8);
        for log in [&mut one, &mut other] {
            (0..2).for_each(|_| log.play(Action::Next, &[]).unwrap());
        }
        for step in 0..300 {
            let action = any_action(&one, rng);
            // Adding figures would give them other ids in the two games, and the umpire's lurking ends an overruling.
            let differs = matches!(action, Action::RollPlayer(_) | Action::AddEnemies(..) | Action::Overrule(..));
            if differs || one.check(&action).is_err() {
                continue;
            }
            play_seeded(&mut one, action.clone(), step);
            play_seeded(&mut other, action, step);
            play_rolling(&mut other, lurk(lurker, rng), rng);
        }
        assert_eq!(shown(&one), shown(&other), "seed {seed}");
        reports_compared += shown(&one).1.len();
    }
    assert!(reports_compared > 300, "only {reports_compared} reports were compared");
}

#[test]
fn a_hidden_figures_grenade_is_not_reported() {
    for (is_hidden, expected) in [(false, 2), (true, 0)] {
        let mut table = Table::with(&[], &["Grenade"]);
        table.set(HALE, Setting::Flag(Flag::Hidden, is_hidden)).act(HALE, Deed::Throw, &[2, 5]);
        assert_eq!(reports(table.play(Action::Blast(vec![SENTRY]), &[6, 5])).len(), expected);
    }
}

#[test]
fn a_hidden_figures_bleeding_does_not_hide_a_players() {
    let mut table = Table::with(&[], &[]);
    table.wounded(HALE, 1).wounded(SENTRY, 1).flag(SENTRY, Flag::Hidden).end_turn(&[]);
    assert!(play_rolling(&mut table.0, Action::EndTurn, &mut Rng::with_seed(1)));
    let rolled_for = |working: &[Working]| -> Vec<FigureId> {
        let figure = |line: &Working| match line {
            Working::Rolled { check, .. } => Some(check.subject.figure),
            _ => None,
        };
        working.iter().filter_map(figure).collect()
    };
    assert_eq!(rolled_for(table.working()), [HALE, SENTRY]);
    assert_eq!(rolled_for(&reports(&table)[0].working), [HALE]);
}

#[test]
fn enemies_are_numbered_as_they_come_into_sight_and_then_keep_their_numbers() {
    let mut table = Table::mortuary_at_turn(5);
    assert_eq!(bases(&PlayersView::of(&table.play(Action::PlayEvent(1), &[]).0, 0).figures), [1, 2, 3, 4, 5, 6]);

    table.flag(table.game().enemies()[0].id, Flag::Hidden).play(Action::PlayEvent(2), &[]);
    assert_eq!(bases(&PlayersView::of(&table.0, 0).figures), [2, 3, 4, 5, 6, 7]);
}

#[test]
fn a_first_edition_game_keeps_its_numbers_but_shows_the_players_no_gap() {
    let mut table = Table(reopened(include_str!("../fixtures/saves/skirmish.game.txt")));
    let known = table.game().enemies().len() as u8;
    for is_hidden in [true, false] {
        table.play(Action::AddEnemies(Box::new(sheet("Ghoul", &[], &[])), 1, is_hidden), &[]);
    }
    let last = table.game().figures().last().unwrap();
    assert_eq!((last.base(), table.game().as_seen().figure(last.id).base()), (Some(known + 2), Some(known + 1)));
}

#[test]
fn the_players_map_has_no_secret_terrain_and_no_hidden_figure_or_its_grenade() {
    let mut table = Table::ford();
    table.house(House::MoveTo(LURKER, Point::new(24.0, 6.0)), &[]);
    table.house(House::ThrowAt(LURKER, Point::new(24.0, 12.0)), &[1, 2]);
    let seen = table.game().as_seen();
    let labels: Vec<_> = seen.map().unwrap().features().iter().map(|feature| feature.label()).collect();
    assert_eq!(labels, ["River", "Ferry", "Cart", "Smoke"]);
    assert_eq!((table.game().thrown().is_some(), seen.thrown(), reports(&table)), (true, None, vec![]));
    assert!(PlayersView::of(&table.0, 0).figures.iter().all(|figure| figure.id != LURKER));

    table.play(Action::Blast(vec![]), &[]).house(House::ThrowAt(HALE, Point::new(10.0, 25.0)), &[1, 2]);
    assert!(table.game().as_seen().thrown().is_some());
}

#[test]
fn only_counters_that_say_so_are_public_and_no_keeping_is_reported() {
    let mut table = Table::ford();
    table.house(House::Count(2, 1), &[]).house(House::PutOff(0), &[]);
    table.house(House::Tag(HALE, "has the gold".into(), true), &[]).house(House::Pass(HALE, SENTRY, "Net".into()), &[]);
    assert_eq!(reports(&table), []);
    let public = table.game().counters().filter(|(_, counter, _)| counter.is_public());
    assert_eq!(public.map(|(_, counter, _)| counter.name()).collect::<Vec<_>>(), ["Truce", "Ferry"]);
}

#[test]
fn a_named_deed_is_shown_only_as_a_test_of_its_skill() {
    let mut table = Table::ford();
    let told = reports(table.house(House::Attempt(vec![HALE], 1, 0), &[3, 4])).remove(0);
    let task = Task { skill: "Searching".into(), unsuited: false, umpire: 0 };
    assert_eq!((told.action, &told.working[..]), (House::React(vec![HALE], task).into(), table.working()));
}

#[test]
fn nothing_that_figures_do_together_names_a_hidden_one() {
    let mut table = Table::ford();
    table.flag(OTHER, Flag::Hidden).house(House::Together(vec![HALE, OTHER], Deed::Move(Gait::Walk)), &[]);
    let volley = Volley::new(vec![SENTRY, OTHER], &Shot { targets: vec![HALE], ..shot() }).unwrap();
    table.house(House::Volley(volley), &[6, 5, 6, 5]).house(House::Attempt(vec![HALE, OTHER], 2, 0), &[3, 4, 3, 4]);
    assert_eq!(reports(&table), []);
}
