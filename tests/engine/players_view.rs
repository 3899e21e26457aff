//! What the players are shown gives nothing away.

use crate::support::{play_rolling, reopened};
use crate::table::*;
use fastrand::Rng;
use one_sitting::log::Log;
use one_sitting::skirmish::Point;
use one_sitting::skirmish::views::*;
use one_sitting::skirmish::*;

fn shown(log: &Log<Game>) -> PlayersView {
    PlayersView::of(log, Units::Inches)
}

fn reports(table: &Table) -> Vec<String> {
    shown(&table.0).log.into_iter().map(|entry| entry.told).collect()
}

fn bases(table: &Table) -> Vec<u8> {
    shown(&table.0).figures.iter().filter_map(|figure| figure.base?.to_string().parse().ok()).collect()
}

/// A move by a hidden figure that touches nobody in sight.
fn lurk(lurker: FigureId, rng: &mut Rng) -> Action {
    match rng.u8(..6) {
        0 => Action::Act { figure: lurker, deed: Deed::Move(Gait::Run) },
        1 => Action::Act {
            figure: lurker,
            deed: Deed::Test(Task { skill: "Searching".into(), unsuited: false, umpire: 0 }),
        },
        2 => Action::Set { figure: lurker, setting: Setting::HitsLeft(rng.u8(1..7)) },
        3 => Action::Set { figure: lurker, setting: Setting::Flag { flag: Flag::Bleeding, is_on: true } },
        4 => Action::Edit { figure: lurker, sheet: Box::new(sheet("Lurker", &[("Agility", rng.i32(2..=12))], &[])) },
        _ => Action::Note { text: format!("Secret {}", rng.u8(..)) },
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
    let mut entries_compared = std::collections::HashSet::new();
    for seed in 0..24 {
        let rng = &mut Rng::with_seed(seed);
        let plain = scenario::read(SCENARIOS[seed as usize % SCENARIOS.len()]).unwrap();
        let mut secretive = plain.clone();
        secretive.notes = "The butler did it.".into();
        secretive.characters.iter_mut().for_each(|sheet| sheet.secret = "You are the butler.".into());
        let lurker = sheet("Lurker", &[], &["Pistol"]);
        secretive.enemies.push(scenario::Batch {
            count: rng.u8(1..6),
            hidden: true,
            held_back: true,
            fewer: Vec::new(),
            sheet: lurker,
        });

        let [mut one, mut other] =
            [plain, secretive].map(|scenario| Log::<Game>::new(scenario.checked().unwrap()).unwrap());
        let lurker = FigureId(one.state().figures().count() as u8);
        for log in [&mut one, &mut other] {
            (0..2).for_each(|_| log.play(Action::Next, &[]).unwrap());
        }
        for step in 0..300 {
            let action = any_action(&one, rng);
            // Adding figures would give them other ids in the two games, and the umpire's lurking ends an overruling.
            let differs =
                matches!(action, Action::RollPlayer { .. } | Action::AddEnemies { .. } | Action::Overrule { .. });
            if differs || one.check(&action).is_err() {
                continue;
            }
            play_seeded(&mut one, action.clone(), step);
            play_seeded(&mut other, action, step);
            play_rolling(&mut other, lurk(lurker, rng), rng);
            assert_eq!(shown(&one), shown(&other), "seed {seed}");
            entries_compared.extend(shown(&one).log);
        }
    }
    assert!(entries_compared.len() > 300, "only {} entries were compared", entries_compared.len());
}

#[test]
fn a_hidden_figures_grenade_is_not_reported() {
    for (is_hidden, expected) in [(false, 2), (true, 0)] {
        let mut table = Table::with(&[], &["Grenade"]);
        table.set(HALE, Setting::Flag { flag: Flag::Hidden, is_on: is_hidden }).act(
            HALE,
            Deed::Throw { item: None },
            &[2, 5],
        );
        assert_eq!(reports(table.play(Action::Blast { caught: vec![SENTRY] }, &[6, 5])).len(), expected);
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
    assert!(reports(&table)[0].contains("Hale") && !reports(&table)[0].contains("Sentry"));
}

#[test]
fn enemies_are_numbered_as_they_come_into_sight_and_then_keep_their_numbers() {
    let mut table = Table::mortuary_at_turn(5);
    assert_eq!(bases(table.play(Action::PlayEvent { event: 1 }, &[])), [1, 2, 3, 4, 5, 6]);

    table.flag(table.game().enemies()[0].id, Flag::Hidden).play(Action::PlayEvent { event: 2 }, &[]);
    assert_eq!(bases(&table), [2, 3, 4, 5, 6, 7]);
}

#[test]
fn a_first_edition_game_keeps_its_numbers_but_shows_the_players_no_gap() {
    let mut table = Table(reopened(include_str!("../fixtures/saves/skirmish.game.txt")));
    let known = table.game().enemies().len() as u8;
    for is_hidden in [true, false] {
        table.play(Action::AddEnemies { sheet: Box::new(sheet("Ghoul", &[], &[])), count: 1, hidden: is_hidden }, &[]);
    }
    let last = table.game().figures().last().unwrap();
    assert_eq!((last.base(), bases(&table).pop()), (Some(Base::Number(known + 2)), Some(known + 1)));
}

#[test]
fn the_players_map_has_no_secret_terrain_and_no_hidden_figure_or_its_grenade() {
    let mut table = Table::ford();
    table.play(Action::move_to(LURKER, Point::new(24.0, 6.0)), &[]);
    table.play(Action::ThrowAt { figure: LURKER, at: Point::new(24.0, 12.0), item: None }, &[1, 2]);
    let seen = shown(&table.0);
    let labels: Vec<_> = seen.ground.unwrap().landmarks.into_iter().map(|landmark| landmark.label).collect();
    assert_eq!(labels, ["River", "Ferry", "Cart", "Smoke"]);
    assert_eq!((table.game().thrown().is_some(), seen.throw, reports(&table)), (true, None, vec![]));
    assert!(shown(&table.0).figures.iter().all(|figure| figure.id != LURKER));

    table
        .play(Action::Blast { caught: vec![] }, &[])
        .play(Action::ThrowAt { figure: HALE, at: Point::new(10.0, 25.0), item: None }, &[1, 2]);
    assert!(shown(&table.0).throw.is_some());
}

#[test]
fn only_counters_that_say_so_are_public_and_no_keeping_is_reported() {
    let mut table = Table::ford();
    table.play(Action::Count { counter: 2, value: 1 }, &[]).play(Action::PutOff { event: 0 }, &[]);
    table
        .play(Action::Tag { figure: HALE, tag: "has the gold".into(), is_on: true }, &[])
        .play(Action::Pass { from: HALE, to: SENTRY, item: "Net".into() }, &[]);
    assert!(reports(&table).is_empty());
    assert_eq!(
        shown(&table.0).counters.iter().map(|it| it.split(':').next().unwrap()).collect::<Vec<_>>(),
        ["Truce", "Ferry"]
    );
}

#[test]
fn a_named_deed_is_shown_only_as_a_test_of_its_skill() {
    let mut table = Table::ford();
    let told = reports(table.play(Action::Attempt { figures: vec![HALE], deed: 1, umpire: 0 }, &[3, 4])).remove(0);
    assert_eq!(told, "Searching test for Hale. Hale succeeds.");
}

#[test]
fn nothing_that_figures_do_together_names_a_hidden_one() {
    let mut table = Table::ford();
    table
        .flag(OTHER, Flag::Hidden)
        .play(Action::Together { figures: vec![HALE, OTHER], deed: Deed::Move(Gait::Walk) }, &[]);
    let volley = Volley::new(vec![SENTRY, OTHER], &Shot { targets: vec![HALE], ..shot() }).unwrap();
    table
        .play(Action::Volley { volley }, &[6, 5, 6, 5])
        .play(Action::Attempt { figures: vec![HALE, OTHER], deed: 2, umpire: 0 }, &[3, 4, 3, 4]);
    assert!(reports(&table).is_empty());
}
