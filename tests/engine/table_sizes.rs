//! Two players, more than six, latecomers, and half an hour.

use crate::evening::*;
use crate::plot::{play_until, to_the_climax};
use crate::support::{reopened, saved, setup};
use fastrand::Rng;
use one_sitting::log::Log;
use one_sitting::one_by_one::*;

#[test]
fn of_two_players_neither_ever_has_a_scene_with_themselves() {
    let mut hand_overs = 0;
    for seed in 0..200 {
        let log = to_the_climax(setup(ARKHAM, &NAMES[..2]).shortened(seed % 2 == 0), seed, |game| {
            let Phase::Scene(scene) = game.phase() else { return };
            assert_ne!(game.player(scene.lead).name, game.player(scene.supporting).name, "seed {seed}");
            assert!(scene.extras.is_empty() && game.onlookers().is_empty());
            assert!(game.monsters_player().is_none_or(|it| it == Monster::Tablet));
        });
        let game = log.state();
        assert_eq!(game.seats().count(), 4);
        hand_overs += game.seats().filter(|&seat| game.player(seat).name != NAMES[seat.index() % 2]).count();
        assert_eq!(reopened::<Game>(&saved(&log)).state(), game);
    }
    assert!(hand_overs > 20, "{hand_overs}");
}

#[test]
fn neither_of_two_can_leave() {
    let mut log = Log::new(setup(ARKHAM, &NAMES[..2])).unwrap();
    play_until(&mut log, &mut Rng::with_seed(1), |game| matches!(game.phase(), Phase::Framing(_)));
    assert_eq!(Evening(log).refusal(Action::Leave { seat: Seat(0) }), Refusal::NeedsBothPlayers);
}

#[test]
fn a_seventh_and_an_eighth_have_a_job_in_every_scene_and_share_the_monster() {
    let mut monsters = Vec::new();
    for seed in 0..5 {
        to_the_climax(setup(ARKHAM, &NAMES), seed, |game| {
            let Phase::Scene(_) = game.phase() else { return };
            let [one, other] = game.guest_jobs().try_into().unwrap();
            assert!(one.0 != other.0 && one.1 != other.1 && game.seats().count() == 6);
            monsters.extend(game.monsters_player());
        });
    }
    let times = |name: &str| monsters.iter().filter(|it| **it == Monster::Guest(name.into())).count();
    assert!(times("Hana") > 0 && times("Ivo") > 0 && times("Hana") + times("Ivo") == monsters.len());
}

#[test]
fn the_monster_goes_to_a_guest_else_the_dead_else_an_onlooker() {
    let mut evening = Evening::begun(4);
    let monster = |evening: &mut Evening, supporting| {
        let monster = evening.scene(SceneKind::Continuing, supporting).game().monsters_player().unwrap();
        assert!(evening.game().scene_line(Cue::Want).is_some());
        (0..2).for_each(|_| evening.0.undo());
        monster
    };
    assert!([Monster::Seat(Seat(2)), Monster::Seat(Seat(3))].contains(&monster(&mut evening, 1)));
    assert_eq!(monster(evening.kill(3), 2), Monster::Seat(Seat(3)));
    assert_eq!(monster(evening.play(Action::Join { name: "Zed".into() }, &[]), 2), Monster::Guest("Zed".into()));
}

#[test]
fn a_latecomer_sits_down_between_scenes_under_a_name_of_their_own() {
    let mut evening = Evening::begun(6);
    let join = |name: &str| Action::Join { name: name.into() };
    assert_eq!(evening.refusal(join("adam")), Refusal::RepeatedName);
    evening.play(join("Hana"), &[]).play(join("Ivo"), &[]);
    assert_eq!(evening.refusal(join("Zed")), Refusal::TooManyPlayers);
    evening.play(Action::GuestLeaves { name: "Hana".into() }, &[]).scene(SceneKind::Flashback, 1);
    assert_eq!(evening.refusal(join("Zed")), Refusal::OnlyBetweenScenes);
    assert_eq!(evening.game().guests(), ["Ivo"]);
}

#[test]
fn in_a_short_game_everyone_leads_once_and_then_it_is_sudden_death() {
    for (players, seed) in (3..=6).flat_map(|players| (0..30).map(move |seed| (players, seed))) {
        let log = to_the_climax(setup(ARKHAM, &NAMES[..players]).shortened(true), seed, |_| {});
        let scenes = log.state().scenes();
        let (lap, rest) = scenes.split_at(players);
        assert!(log.state().seats().all(|seat| lap.iter().any(|it| it.scene.lead == seat)), "{players}, {seed}");
        assert!(rest.iter().all(|it| it.victim.is_some()));
    }
}
