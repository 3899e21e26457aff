//! The engine lists what a figure or a seat may do, with targets and odds.

use crate::evening::{ARKHAM, Evening, onward_actions, random_game, side_action};
use crate::support::play_rolling;
use crate::table::{HALE, OTHER, SENTRY, Table, random_skirmish, shot};
use fastrand::Rng;
use one_sitting::dice::Chance;
use one_sitting::one_by_one::{self, SceneKind, Seat};
use one_sitting::skirmish::{Action, Activity, Deed, Flag, Range, Shot};

#[test]
fn a_shot_is_listed_for_each_target_and_range_with_its_chance() {
    let mut table = Table::with(&[], &["Rifle"]);
    let choices = table.flag(OTHER, Flag::Removed).game().choices_for(HALE, Activity::Shoot, &[HALE, SENTRY, OTHER]);
    let listed: Vec<_> = choices.iter().map(|it| (it.action.clone(), it.chance().unwrap().percent())).collect();
    let shoot = |shot: Shot| Action::Act { figure: HALE, deed: Deed::Shoot(shot) };
    let expected =
        [(shot(), 58), (Shot { snap: true, ..shot() }, 17), (Shot { range: Some(Range::Long), ..shot() }, 17)];
    assert_eq!(listed, expected.map(|(shot, chance)| (shoot(shot), chance)));
}

#[test]
fn a_figure_that_is_down_may_only_recover_dither_or_pass_something() {
    let mut table = Table::with(&[], &["Rifle"]);
    let choices = table.flag(HALE, Flag::Down).game().choices(HALE).into_iter().map(|choice| choice.action);
    let deeds: Vec<Action> = choices.filter(|action| !matches!(action, Action::Pass { .. })).collect();
    assert_eq!(deeds, [Deed::Dither, Deed::Recover].map(|deed| Action::Act { figure: HALE, deed }));
}

#[test]
fn every_choice_that_a_figure_is_offered_can_be_played() {
    let mut kinds = std::collections::HashSet::new();
    for seed in 0..12 {
        let (mut log, mut rng) = (random_skirmish(seed, 60, |_, _, _| {}), Rng::with_seed(seed));
        _ = log.play(Action::UseScreen { is_on: seed % 2 == 1 }, &[]);
        let ids: Vec<_> = log.state().figures().map(|figure| figure.id).collect();
        for choice in ids.into_iter().flat_map(|id| log.state().choices(id)).step_by(7).collect::<Vec<_>>() {
            kinds.insert(std::mem::discriminant(&choice.action));
            assert!(play_rolling(&mut log, choice.action.clone(), &mut rng), "seed {seed}: {choice:?}");
            assert_eq!(log.events().next_back().unwrap().checks().next(), choice.checks.first(), "seed {seed}");
            log.undo();
        }
    }
    assert_eq!(kinds.len(), 5, "a deed, a named deed, a pass, and a move and a throw on the map");
}

#[test]
fn the_lead_is_offered_each_die_with_their_chance_to_live() {
    let mut evening = Evening::begun(3);
    let game = evening.scene(SceneKind::Continuing, 1).game();
    let lives = game.ways_on().into_iter().map(|choice| choice.lives.unwrap().map(Chance::percent));
    assert_eq!((game.chooser(), lives.collect()), (Some(Seat(0)), vec![[14, 47], [49, 71], [71, 80]]));
}

#[test]
fn a_seat_is_offered_just_what_the_rules_allow_it() {
    use one_by_one::Action::{HandBack, Leave, Resolve, Spend, Survive, TakeOver, Trade};
    for seed in 0..6 {
        let rng = &mut Rng::with_seed(seed);
        random_game(ARKHAM, 3 + seed as usize % 4, &mut Rng::with_seed(seed), |game| {
            let listed: Vec<_> = game.seats().flat_map(|seat| game.choices(seat)).map(|it| it.action).collect();
            assert!(listed.iter().all(|action| game.allows(action)), "seed {seed}");
            for action in onward_actions(game, rng).into_iter().chain((0..20).map(|_| side_action(rng))) {
                if let Resolve { .. }
                | HandBack { .. }
                | Survive { .. }
                | Spend { .. }
                | Trade { .. }
                | Leave { .. }
                | TakeOver { .. } = action
                {
                    // After the last scene's roll, no die matters, so one stands for them all.
                    let is_moot = matches!(action, HandBack { .. }) && game.ways_on().len() == 1;
                    let is_listed = listed.contains(&action);
                    assert!(is_moot || is_listed == game.allows(&action), "seed {seed}: {action:?}");
                }
            }
        });
    }
}

#[test]
fn a_seat_goes_by_its_player_until_its_character_is_named_and_by_both_once_it_is_taken_over() {
    let names = |player: &str, character: &str, plays_two| {
        let names = one_sitting::one_by_one::SeatNames {
            player: player.into(),
            plays_two,
            character: character.into(),
            called: character.into(),
        };
        [names.player(), names.both()]
    };
    assert_eq!(names("Ana", "Ana", false), ["Ana", "Ana"]);
    assert_eq!(names("Ben", "Ada", false), ["Ben", "Ada (Ben)"]);
    assert_eq!(names("Dorene", "Adam", true), ["Dorene as Adam", "Adam (Dorene)"]);
}
