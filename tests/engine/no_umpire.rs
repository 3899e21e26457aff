//! The evening with no umpire: scaling, who may do what, ideas, and the verdict.

use crate::support::{play_rolling, reopened, saved};
use crate::table::{HALE, Table, shot};
use fastrand::Rng;
use one_sitting::log::Log;
use one_sitting::skirmish::views::{PlayersView, VerdictView, unveiled};
use one_sitting::skirmish::*;
use serde_json::{Value, json};

/// The Yard, with four characters, three sentries, orders, triggers and an aim.
pub const RAID: &str = include_str!("../fixtures/version-3/orders.json");
pub const ODILE: FigureId = FigureId(1);
pub const SENTRY: FigureId = FigureId(4);
pub const SNIPER: FigureId = FigureId(8);

pub fn raid_with(change: impl FnOnce(&mut Value)) -> String {
    let mut file: Value = serde_json::from_str(RAID).unwrap();
    change(&mut file);
    file.to_string()
}

fn mustered(file: &str, table: Company) -> Table {
    let mut muster = Table(Log::new(scenario::read(file).unwrap().checked().unwrap()).unwrap());
    muster.play(Action::SetTable { table }, &[]);
    muster
}

pub fn alone(file: &str) -> Table {
    let mut table = mustered(file, Company::without_umpire(1));
    table.play(Action::Next, &[]);
    table
}

/// The tablet plays, and the other characters pass, until this one is called or the game is over.
pub fn wait_for(table: &mut Table, id: FigureId) {
    let mut rng = Rng::with_seed(1);
    let pass = |game: &Game| {
        Some(Action::Act { figure: *game.called_now().first().filter(|&&it| it != id)?, deed: Deed::Dither })
    };
    while let Some(action) = table.game().next_step().or_else(|| pass(table.game())) {
        assert!(play_rolling(&mut table.0, action.clone(), &mut rng), "{action:?}");
    }
}

/// With enemies who do nothing.
pub fn quiet_raid(change: impl FnOnce(&mut Value)) -> Table {
    let mut table = alone(&raid_with(|file| {
        file["orders"] = json!([{"who": "enemies", "do": "wait"}]);
        change(file);
    }));
    wait_for(&mut table, HALE);
    table
}

fn taking_part(table: &Table, name: &str) -> usize {
    table.game().figures().filter(|it| it.sheet.name == name && !it.is(Flag::Removed)).count()
}

#[test]
fn the_muster_scales_both_sides_and_one_or_two_players_share_three_characters() {
    for (players, wren, sentries) in [(1, 0, 2), (2, 0, 2), (3, 0, 2), (4, 1, 3), (6, 1, 3)] {
        let table = mustered(RAID, Company::without_umpire(players));
        assert_eq!(["Piet", "Wren", "Sentry"].map(|name| taking_part(&table, name)), [1, wren, sentries]);
    }
    let table = mustered(RAID, Company::UMPIRED);
    assert_eq!(table.refuses(Action::SetTable { table: Company::without_umpire(7) }), Refusal::OutOfRange);
}

#[test]
fn a_level_changes_the_opposition_and_nothing_else_and_can_be_changed_back() {
    let at = |level| Company { level, ..Company::without_umpire(3) };
    let mut table = mustered(RAID, at(Level::Hard));
    let shooting = |table: &Table| [HALE, SENTRY].map(|id| table.figure(id).sheet.score("Shooting").unwrap().get());
    assert_eq!((shooting(&table), taking_part(&table, "Sentry")), ([7, 8], 3));
    table.play(Action::SetTable { table: at(Level::Easy) }, &[]);
    assert_eq!((shooting(&table), taking_part(&table, "Sentry")), ([7, 6], 2));
}

#[test]
fn a_scenario_may_insist_on_its_umpire() {
    let table = mustered(&raid_with(|file| file["needs_umpire"] = true.into()), Company::UMPIRED);
    assert_eq!(table.refuses(Action::SetTable { table: Company::without_umpire(3) }), Refusal::NeedsAnUmpire);
}

#[test]
fn nobody_has_a_say_so_or_moves_an_enemy_or_goes_out_of_turn() {
    let table = quiet_raid(|_| {});
    for action in [
        Action::Count { counter: 1, value: 1 },
        Action::Set { figure: SENTRY, setting: Setting::HitsLeft(0) },
        Action::move_to(SENTRY, Point::new(10.0, 22.0)),
        Action::move_to(ODILE, Point::new(18.0, 22.0)),
        Action::EndTurn,
    ] {
        assert_eq!(table.refuses(action), Refusal::NeedsAnUmpire);
    }
}

#[test]
fn undo_takes_back_a_players_action_with_all_that_answered_it() {
    let mut table = alone(RAID);
    for _ in 0..6 {
        wait_for(&mut table, HALE);
        let Some(&figure) = table.game().called_now().first() else { break };
        let before = table.game().clone();
        table.act(figure, Deed::Dither, &[]);
        while let Some(step) = table.game().next_step() {
            assert!(play_rolling(&mut table.0, step, &mut Rng::with_seed(2)));
        }
        let after = table.game().clone();
        table.0.undo();
        assert_eq!(*table.game(), before);
        table.0.redo();
        assert_eq!(*table.game(), after);
    }
    assert!(table.0.events().filter(|it| it.is_planned).count() > 6);
    assert_eq!(reopened::<Game>(&saved(&table.0)).state(), table.game());
}

#[test]
fn under_brisk_only_the_better_of_evading_and_cover_counts() {
    let needs = |is_brisk| {
        let mut table = mustered(RAID, Company { is_brisk, ..Company::UMPIRED });
        table.play(Action::Next, &[]).play(Action::Next, &[]).flag(SENTRY, Flag::Evading);
        let shot = Shot { targets: vec![SENTRY], cover: Some(Posture::Prone), ..shot() };
        table.game().preview(&Action::Act { figure: HALE, deed: Deed::Shoot(shot) }).unwrap()[0].needs()
    };
    assert_eq!([false, true].map(needs), [2, 4]);
}

#[test]
fn an_idea_wins_its_prize_only_on_a_success() {
    let idea = |prize| Action::Improvise {
        figure: HALE,
        task: Task { skill: "Intelligence".into(), unsuited: false, umpire: 0 },
        prize,
    };
    for (faces, is_won) in [([3, 4], true), ([4, 5], false)] {
        let after = |prize| {
            let mut table = quiet_raid(|_| {});
            table.play(idea(prize), &faces);
            table
        };
        assert_eq!(after(Prize::Opening(SENTRY)).figure(SENTRY).is(Flag::Exposed), is_won);
        let through = Point::new(22.0, 11.0);
        assert_eq!(after(Prize::Way(through)).game().position(Piece::Figure(HALE)) == Some(through), is_won);
        let had_moved = quiet_raid(|_| {}).figure(SENTRY).is(Flag::Acted);
        let lost = if had_moved { Flag::Distracted } else { Flag::Acted };
        assert_eq!(after(Prize::Distraction(SENTRY)).figure(SENTRY).is(lost), is_won);
    }
    assert_eq!(quiet_raid(|_| {}).refuses(idea(Prize::Way(Point::new(2.0, 16.0)))), Refusal::OutOfReach);
}

#[test]
fn a_character_who_is_out_is_still_called_and_spurs_a_friend_on() {
    let fall = json!([{"effects": vec![json!({"do": "harm", "who": "Hale", "dice": 6}); 2]}]);
    let mut table = quiet_raid(|file| file["triggers"] = fall);
    assert!(table.figure(HALE).is_out() && table.game().called_now() == [HALE]);
    table.play(Action::SpurOn { figure: HALE, friend: ODILE }, &[]);
    wait_for(&mut table, ODILE);
    let test = Deed::Test(Task { skill: "Agility".into(), unsuited: false, umpire: 0 });
    assert_eq!(table.game().preview(&Action::Act { figure: ODILE, deed: test.clone() }).unwrap()[0].needs(), 9);
    assert!(!table.act(ODILE, test, &[4, 5]).figure(ODILE).is(Flag::Spurred));
}

#[test]
fn a_win_ends_the_game_and_scores_the_aims_and_the_table_votes_on_the_rest() {
    let mut table = quiet_raid(|file| file["map"]["starts"][0]["at"] = json!([[17.5, 9]]));
    table.play(Action::Attempt { figures: vec![HALE], deed: 0, umpire: 0 }, &[1, 2]);
    wait_for(&mut table, HALE);
    let verdict = VerdictView::of(table.game()).unwrap();
    assert_eq!((table.game().phase(), &*verdict.words), (Phase::Verdict, "The points go over."));
    let aims: Vec<_> = verdict.aims.iter().map(|it| (it.is_met, it.is_open)).collect();
    assert_eq!(aims, [(true, false), (false, true), (false, true)]);
    table.play(Action::Vote { figure: ODILE, is_met: true }, &[]);
    assert_eq!(table.game().outcome().unwrap().aims_met, [HALE, ODILE]);
}

#[test]
fn the_clock_loses_the_game_in_the_turn_that_it_runs_out() {
    let mut table = quiet_raid(|_| {});
    wait_for(&mut table, FigureId(99));
    assert_eq!((table.game().outcome().map(|it| it.is_won), table.game().turn()), (Some(false), 6));
}

#[test]
fn a_show_of_hands_rates_an_argument_from_3_to_11() {
    assert_eq!([0, 1, 2, 3, 4].map(|hands| Company::without_umpire(4).rating(hands).get()), [3, 5, 7, 9, 11]);
}

#[test]
fn ground_is_unveiled_by_being_seen_and_stays_so() {
    let is_seen = |table: &Table, [x, y]: [f64; 2]| {
        let outline = |points: Vec<Point>| Shape::Polygon { points };
        unveiled(&table.0).unwrap().into_iter().any(|it| outline(it).is_within(Point::new(x, y), 0.0))
    };
    let (office, south) = ([22.0, 9.0], [5.0, 26.0]);
    let mut table = quiet_raid(|_| {});
    assert!(is_seen(&table, south) && !is_seen(&table, office));
    table.play(Action::move_to(HALE, Point::new(20.0, 11.0)), &[]);
    assert!(is_seen(&table, south) && is_seen(&table, office));
    assert_eq!(PlayersView::of(&table.0, Units::Inches).unveiled, unveiled(&table.0));
    assert_eq!(unveiled(&quiet_raid(|file| file["veiled"] = false.into()).0), None);
}
