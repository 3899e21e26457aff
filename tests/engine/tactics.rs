//! What the tablet chooses for a figure, and whole games of it.

use crate::ground::{at, put, yard};
use crate::no_umpire::{RAID, alone, raid_with};
use crate::support::{play_rolling, reopened, saved};
use crate::table::{HALE, OTHER, SCENARIOS, SENTRY, Table};
use fastrand::Rng;
use one_sitting::skirmish::*;
use serde_json::json;

pub fn tally(file: &str, table: Company, is_idle: bool, games: u32) -> Tally {
    let start = Game::for_simulation(&scenario::read(file).unwrap().checked().unwrap(), table).unwrap();
    let (mut simulation, mut rng) = (Simulation::of(start, is_idle), Rng::with_seed(1));
    while simulation.tally.games < games {
        simulation.step(&mut || rng.u8(1..=6));
    }
    simulation.tally
}

fn plan(table: &Table, id: FigureId) -> Action {
    table.game().plan_for(id).unwrap()
}

fn deed(table: &Table, id: FigureId) -> Option<Deed> {
    if let Action::Act { deed, .. } = plan(table, id) { Some(deed) } else { None }
}

fn face_to_face() -> Table {
    let mut table = yard();
    table.play(put(SENTRY, 15.0, 16.0), &[]);
    table
}

#[test]
fn it_shoots_at_a_fair_target_and_never_at_the_fallen() {
    let mut table = face_to_face();
    assert!(matches!(deed(&table, SENTRY), Some(Deed::Shoot(shot)) if shot.targets == [HALE]));
    table.flag(HALE, Flag::Down);
    assert!(!matches!(deed(&table, SENTRY), Some(Deed::Shoot(_) | Deed::Strike { .. })));
}

#[test]
fn it_clears_a_stoppage_and_gets_up_and_reloads() {
    assert_eq!(deed(face_to_face().flag(SENTRY, Flag::Stoppage), SENTRY), Some(Deed::ClearStoppage));
    assert_eq!(deed(face_to_face().flag(SENTRY, Flag::Down), SENTRY), Some(Deed::Recover));
    let mut table = face_to_face();
    let sheet = Box::new(crate::table::sheet("Sentry", &[], &["Pistol", "Magazine"]));
    table.play(Action::Edit { figure: SENTRY, sheet }, &[]).flag(SENTRY, Flag::Unloaded);
    assert_eq!(deed(&table, SENTRY), Some(Deed::Reload));
}

#[test]
fn it_moves_rather_than_take_a_hopeless_shot() {
    let mut table = yard();
    table.play(put(SENTRY, 4.0, 16.0), &[]).flag(HALE, Flag::Evading);
    assert!(matches!(plan(&table, SENTRY), Action::MoveTo { .. }));
}

#[test]
fn it_takes_a_poor_chance_at_one_who_is_at_its_elbow() {
    let mut table = yard();
    table.play(put(SENTRY, 17.5, 16.0), &[]).flag(HALE, Flag::Evading);
    table.play(Action::Set { figure: HALE, setting: Setting::Posture(Posture::Kneeling) }, &[]);
    let chance = table.game().best_attack(SENTRY, HALE).and_then(|it| it.chance()).unwrap().percent();
    assert!((8..25).contains(&chance), "{chance}");
    assert!(matches!(deed(&table, SENTRY), Some(Deed::Shoot(_))));
}

#[test]
fn it_throws_at_a_bunch_unless_a_friend_is_by() {
    let mut table = yard();
    table.play(put(SENTRY, 13.0, 19.0), &[]).play(put(OTHER, 12.0, 19.5), &[]).flag(HALE, Flag::UnderFire);
    table.flag(SENTRY, Flag::Evading).flag(OTHER, Flag::Evading).play(Action::Count { counter: 1, value: 1 }, &[]);
    assert!(matches!(plan(&table, HALE), Action::ThrowAt { .. }));
    table.add_player("Odile").play(put(FigureId(6), 14.0, 21.0), &[]);
    assert!(!matches!(plan(&table, HALE), Action::ThrowAt { .. }));
}

#[test]
fn it_acts_only_on_what_its_side_has_seen() {
    let plan_with_hale_at = |x, y| {
        let mut table = yard();
        [1, 3, 4, 5].into_iter().for_each(|id| _ = table.set(FigureId(id), Setting::HitsLeft(0)));
        table.play(put(HALE, x, y), &[]);
        plan(&table, OTHER)
    };
    assert_eq!(plan_with_hale_at(18.0, 22.0), plan_with_hale_at(22.0, 27.0));
}

#[test]
fn it_finds_its_way_round_a_building_and_through_a_door() {
    let mut table = alone(&raid_with(|file| {
        file["orders"] = json!([{"who": "Sentry", "do": "rush", "at": "Lever"}, {"who": "enemies", "do": "wait"}]);
    }));
    let mut rng = Rng::with_seed(3);
    while table.game().turn() < 6 {
        let pass = || Action::Act { figure: table.game().called_now()[0], deed: Deed::Dither };
        let action = table.game().next_step().unwrap_or_else(pass);
        assert!(play_rolling(&mut table.0, action, &mut rng));
    }
    let [x, y] = at(&table, FigureId(5));
    assert!((16.0..24.0).contains(&x) && (7.0..13.0).contains(&y), "{x} {y}");
}

#[test]
fn a_map_with_no_orders_and_no_way_to_win_is_fought_to_a_verdict() {
    let bare =
        raid_with(|file| ["orders", "triggers", "aims", "deeds"].into_iter().for_each(|key| file[key] = json!([])));
    let Tally { won, stalled, refused, .. } = tally(&bare, Company::without_umpire(3), false, 10);
    assert!(won > 0 && stalled + refused == 0, "{won} {stalled} {refused}");
}

#[test]
fn a_whole_game_replays_from_its_save_and_no_attack_in_it_was_hopeless() {
    for (seed, file) in (0..).zip(SCENARIOS[4..].iter().chain([&RAID])) {
        let (mut table, mut rng) = (alone(file), Rng::with_seed(seed));
        while table.game().phase() == Phase::Play {
            let game = table.game();
            let mover = || game.grenade().map_or_else(|| game.called_now()[0], |it| it.thrower);
            let action = game.next_step().or_else(|| Some(game.step_for(mover())?.plain().clone())).unwrap();
            if let Action::Act { deed: Deed::Shoot(_) | Deed::Strike { .. }, .. } = action.plain() {
                assert!(game.preview(&action).unwrap()[0].chance().percent() >= 8);
                assert!(action.figures().iter().all(|&id| !game.figure(id).is(Flag::Down)));
            }
            assert!(play_rolling(&mut table.0, action, &mut rng));
        }
        assert_eq!(reopened::<Game>(&saved(&table.0)).state(), table.game());
    }
}

#[test]
fn ours_never_stall_and_are_never_won_by_doing_nothing() {
    for (file, players) in SCENARIOS[4..].iter().flat_map(|file| [(file, 1), (file, 6)]) {
        let [busy, idle] = [false, true].map(|is_idle| tally(file, Company::without_umpire(players), is_idle, 3));
        assert_eq!([busy.stalled, busy.refused, idle.stalled, idle.refused, idle.won], [0; 5]);
    }
}

#[test]
fn a_hunter_makes_for_its_quarry_and_not_for_the_scenery() {
    let mut table = yard();
    table.play(Action::Edit { figure: SENTRY, sheet: Box::new(crate::table::sheet("Sentry", &[], &["Knife"])) }, &[]);
    let Action::MoveTo { to, .. } = plan(&table, SENTRY) else { panic!() };
    assert!(to.distance(Point::new(20.0, 16.0)).get() < 2.0, "{to:?}");
}
