//! Quick battles, and the maps that are drawn for them.

use crate::map_files::TWO_ROOMS;
use crate::table::SCENARIOS;
use one_sitting::json::{from_json, to_json};
use one_sitting::skirmish::battle::{Battle, Dealt, Deck, Locale, Objective, Pin, Site};
use one_sitting::skirmish::map_file::UniversalVtt;
use one_sitting::skirmish::*;
use std::collections::BTreeSet;
use std::sync::LazyLock;

static DECK: LazyLock<Deck> = LazyLock::new(|| Deck::read(include_str!("../../scripts/quick-battles.json")).unwrap());

fn deal(battle: &Battle) -> Dealt {
    battle.deal(&DECK).unwrap_or_else(|why| panic!("seed {}: {why}", battle.seed))
}

fn on(map: Map, seed: u32, players: u8) -> Battle {
    Battle { site: Site::Given(map), ..Battle::of_seed(seed, players) }
}

fn rooms() -> Map {
    UniversalVtt::read(TWO_ROOMS.as_bytes()).unwrap().map
}

fn play(dealt: &Dealt, players: u8, is_idle: bool) -> (Tally, Game) {
    let scenario = dealt.scenario.clone().checked().unwrap();
    let start = Game::for_simulation(&scenario, Company::without_umpire(players)).unwrap();
    let (mut simulation, mut rng, mut last) =
        (Simulation::of(start.clone(), is_idle), fastrand::Rng::with_seed(1), start);
    while simulation.step(&mut || rng.u8(1..=6)).is_some() {
        last = simulation.game().clone();
    }
    (simulation.tally, last)
}

#[test]
fn every_objective_is_played_to_a_verdict_and_can_be_both_won_and_lost() {
    let mut verdicts = BTreeSet::new();
    for seed in 0..90 {
        let players = 1 + seed as u8 % 4;
        let dealt = deal(&Battle::of_seed(seed, players));
        let (tally, _) = play(&dealt, players, false);
        assert_eq!((tally.stalled, tally.refused), (0, 0), "seed {seed}");
        verdicts.insert((dealt.objective as u8, tally.won));
    }
    assert_eq!(verdicts.len(), 12);
}

#[test]
fn an_attack_is_not_won_by_doing_nothing() {
    for dealt in (0..15).map(|seed| deal(&Battle::of_seed(seed, 3))).filter(|it| it.objective != Objective::HoldOut) {
        assert_eq!(play(&dealt, 3, true).0.won, 0, "{}", dealt.scenario.title);
    }
}

#[test]
fn a_battle_is_an_ordinary_scenario_and_the_same_each_time() {
    let battle = Battle::of_seed(7, 5);
    let dealt = deal(&battle);
    assert_eq!(scenario::read(&dealt.scenario.to_json()), Ok(dealt.scenario.clone()));
    assert_eq!(deal(&from_json(&to_json(&battle)).unwrap()), dealt);
    assert_ne!(deal(&Battle { seed: 8, ..battle }).scenario.map, dealt.scenario.map);
}

#[test]
fn every_deck_deals_every_mission_with_no_gap_in_its_words() {
    let folders = ["scripts", "languages/de", "languages/es", "languages/fr"];
    let mut yard = Map::of_picture([1, 1]).unwrap();
    yard.scale(0.3);
    for folder in folders {
        let deck = Deck::read(&std::fs::read_to_string(format!("{folder}/quick-battles.json")).unwrap()).unwrap();
        let mut hooks = BTreeSet::new();
        for seed in 0..600 {
            let scenario = on(yard.clone(), seed, 6).deal(&deck).unwrap().scenario;
            let secrets: BTreeSet<_> = scenario.characters.iter().map(|it| &it.secret).collect();
            assert_eq!((secrets.len(), scenario.aims.len()), (6, 6));
            assert!(!scenario.objective.contains('{') && scenario.objective.contains('8'), "{}", scenario.objective);
            if hooks.insert(scenario.hook) && hooks.len() == 48 {
                break;
            }
        }
        assert_eq!(hooks.len(), 48, "{folder}");
    }
}

#[test]
fn at_a_table_of_any_size_some_secret_aim_must_fail() {
    for (seed, players) in (0..16).zip([3, 4, 5, 6].into_iter().cycle()) {
        let (_, game) = play(&deal(&Battle::of_seed(seed, players)), players, false);
        assert!(game.outcome().unwrap().aims_met.len() <= usize::from(players - players.div_ceil(3)), "seed {seed}");
    }
}

#[test]
fn on_a_drawn_map_no_one_door_or_gangplank_is_the_only_way_to_anything() {
    for (locale, seed) in Locale::ALL.into_iter().flat_map(|locale| (0..3).map(move |seed| (locale, seed))) {
        let Dealt { scenario, places, .. } = deal(&Battle { site: Site::Drawn(locale), ..Battle::of_seed(seed, 6) });
        let (map, starts) = (scenario.map.clone().unwrap(), scenario.starts());
        let rooms = map.features.iter().filter(|it| it.properties.hollow).map(Feature::centre);
        let all: Vec<Point> = places.iter().map(|it| it.2).chain(starts.iter().map(|it| it.1)).chain(rooms).collect();
        assert!(map.features.iter().filter(|it| it.properties.cover.is_some()).count() >= 10);
        let is_a_way =
            |it: &Feature| it.properties.door.is_some() || it.kind == Terrain::Bridge && it.properties.opening;
        for closed in (0..map.features.len()).filter(|&at| is_a_way(&map.features[at])) {
            let mut map = map.clone();
            let way = map.features.remove(closed);
            let survey = Survey::of(map);
            let is_cut_off = |&&at: &&Point| !way.holds(at) && survey.route(all[0], at, Pace::Walk).is_none();
            assert_eq!(all.iter().find(is_cut_off), None, "{locale:?} {seed}");
        }
    }
}

#[test]
fn a_battle_is_dealt_on_any_map_of_ours_on_a_small_room_and_on_a_large_one() {
    let ours = SCENARIOS.into_iter().filter_map(|source| scenario::read(source).unwrap().map);
    let sized = [0.5, 1.0, 5.0].map(|times| {
        let mut map = rooms();
        map.scale(times);
        map
    });
    for (seed, map) in (0..).zip(ours.chain(sized)) {
        let (tally, _) = play(&deal(&on(map, seed, 3)), 3, false);
        assert_eq!((tally.stalled, tally.refused), (0, 0), "seed {seed}");
    }
}

#[test]
fn an_escape_ends_at_the_edge_and_nobody_is_dealt_more_than_they_can_carry() {
    let escapes = (0..60).map(|seed| deal(&Battle::of_seed(seed, 6))).filter(|it| it.objective == Objective::Escape);
    let escapes: Vec<Dealt> = escapes.collect();
    assert!(escapes.len() >= 5);
    for Dealt { scenario, places, .. } in escapes {
        let ([width, height], at) = (scenario.map.as_ref().unwrap().size(), places[0].2);
        let [x, y] = [at.x().get(), at.y().get()];
        assert!(x.min(width.get() - x).min(y).min(height.get() - y) <= 5.0, "{}: {at:?}", scenario.title);
        assert!(scenario.characters.iter().all(|it| !scenario.armoury().is_overloaded(it)), "{}", scenario.title);
    }
}

#[test]
fn a_ruin_is_called_what_it_is_drawn_as() {
    let mut met = BTreeSet::new();
    for seed in 0..30 {
        let scenario = deal(&Battle { site: Site::Drawn(Locale::Ruin), ..Battle::of_seed(seed, 3) }).scenario;
        let has_a_keep = scenario.map.as_ref().unwrap().features.iter().any(|it| it.label == "Keep");
        let opening = scenario.read_aloud.lines().next().unwrap().to_lowercase();
        let named = [("castle", true), ("abbey", false), ("priory", false)];
        met.extend(named.iter().filter(|it| opening.contains(it.0)).map(|it| (it.1, has_a_keep)));
    }
    assert_eq!(met, [(false, false), (true, true)].into());
}

#[test]
fn a_map_with_no_room_says_so() {
    let mut map = Map::of_picture([1, 1]).unwrap();
    map.scale(0.01);
    assert!(on(map, 2, 6).deal(&DECK).unwrap_err().contains("too little open ground"));
}

#[test]
fn the_goal_takes_its_guards_with_it_and_nothing_can_be_put_out_of_reach() {
    let seed = (0..).find(|&seed| deal(&on(rooms(), seed, 3)).objective == Objective::Seize).unwrap();
    let mut battle = on(rooms(), seed, 3);
    let (before, goal) = (deal(&battle), Point::new(17.0, 7.0));
    battle.put(Pin::Goal, goal);
    let after = deal(&battle);
    assert_eq!((after.places[0].2, &after.scenario.title), (goal, &before.scenario.title));
    assert!(after.scenario.starts()[3].1.distance(goal).get() < 5.0);
    battle.put(Pin::Figure(0), Point::new(4.5, 1.5));
    assert_eq!(battle.deal(&DECK), Err("There is no way to that place.".into()));
}

#[test]
fn survivors_fight_on_with_new_aims_and_newcomers_fill_the_gaps() {
    let (_, game) = play(&deal(&Battle::of_seed(3, 4)), 4, false);
    let battle: Battle = from_json(&to_json(&game.next_battle(99))).unwrap();
    let (next, survivors) =
        (deal(&battle).scenario, game.survivors().map(|it| it.sheet.name.clone()).collect::<Vec<_>>());
    assert_eq!((next.genre, next.characters.len(), survivors.is_empty()), (game.scenario().genre, 4, false));
    assert_eq!(next.characters.iter().take(survivors.len()).map(|it| it.name.clone()).collect::<Vec<_>>(), survivors);
    assert!(next.characters.iter().all(|it| !it.secret.is_empty()));
}
