//! The Single ScenarioDraft rules, one to a test. Dice are given in the order that they are drawn.

use crate::table::*;
use one_sitting::dice::Chance;
use one_sitting::log::Halt;
use one_sitting::skirmish::Verdict::*;
use one_sitting::skirmish::scenario::ScenarioDraft;
use one_sitting::skirmish::views::*;
use one_sitting::skirmish::*;

/// Dice for a wound that changes as little as can be: 1 to the leg, and no knockdown.
const SCRATCH: [u8; 4] = [1, 1, 1, 2];

fn hit(dice: [u8; 2]) -> Vec<u8> {
    [&dice[..], &SCRATCH].concat()
}

#[test]
fn hits_round_up_and_load_counts_worn_gear() {
    let armoury = ScenarioDraft::blank("Test", Genre::Modern).armoury();
    let kit = ["Rifle", "Body armour", "Helmet", "Magazine"];
    let [strong, weak] = [7, 6].map(|strength| sheet("A", &[("Strength", strength), ("Fitness", 8)], &kit));
    assert_eq!((strong.hits(), armoury.load(&strong), armoury.is_overloaded(&strong)), (8, 7, false));
    assert_eq!((weak.hits(), armoury.is_overloaded(&weak)), (7, true));
}

#[test]
fn a_task_succeeds_at_or_under_its_value() {
    assert_eq!(Table::with(&[], &[]).test("Searching", false, &[3, 4]).results(), [(7, Success)]);
    assert_eq!(Table::with(&[], &[]).test("Searching", false, &[3, 5]).results(), [(8, Failure)]);
}

#[test]
fn a_third_try_with_no_suitable_skill_is_plus_six() {
    let mut table = Table::with(&[("Searching", 9)], &[]);
    table.test("Searching", true, &[6, 5]).test("Searching", true, &[6, 5]);
    assert_eq!(table.test("Searching", true, &[1, 2]).results(), [(9, Success)]);
}

#[test]
fn the_umpire_clears_a_retry() {
    let mut table = Table::with(&[], &[]);
    table.test("Searching", false, &[6, 5]).set(HALE, Setting::Retry { tried: "Searching".into(), is_on: false });
    assert_eq!(table.test("Searching", false, &[3, 4]).results(), [(7, Success)]);
}

#[test]
fn another_try_is_plus_three_in_the_next_turn_and_not_after() {
    let search = || Action::Act {
        figure: HALE,
        deed: Deed::Test(Task { skill: "Searching".into(), unsuited: false, umpire: 0 }),
    };
    let mut table = Table::with(&[], &[]);
    assert_eq!(table.play(search(), &[6, 5]).end_turn(&[]).needs(search()), [4]);
    assert_eq!(table.play(search(), &[6, 5]).end_turn(&[]).needs(search()), [4]);
    assert_eq!(table.end_turn(&[]).needs(search()), [7]);
}

#[test]
fn another_try_at_a_stoppage_is_plus_three_unless_the_umpire_lifts_it() {
    let (mut table, clear) = (Table::with(&[], &["Rifle"]), || Action::Act { figure: HALE, deed: Deed::ClearStoppage });
    assert_eq!(table.flag(HALE, Flag::Stoppage).play(clear(), &[4, 4]).needs(clear()), [4]);
    assert_eq!(table.set(HALE, Setting::Retry { tried: Figure::STOPPAGE.into(), is_on: false }).needs(clear()), [7]);
    table.play(clear(), &[4, 4]).play(clear(), &[1, 2]);
    assert_eq!(table.flag(HALE, Flag::Stoppage).needs(clear()), [7]);
}

#[test]
fn a_low_double_is_a_mishap_and_the_result_stands() {
    for (value, face, verdict, mishap) in [(7, 2, Success, Some(2)), (5, 3, Failure, Some(3)), (8, 4, Success, None)] {
        let mut table = Table::with(&[("Searching", value)], &[]);
        table.test("Searching", false, &[face, face]);
        assert_eq!((table.results()[0].1, table.mishap()), (verdict, mishap));
    }
}

#[test]
fn a_handgun_is_plus_three_at_long_range() {
    assert_eq!(
        Table::with(&[], &["Pistol"]).shoot(Shot { range: Some(Range::Long), ..shot() }, &[3, 4]).results(),
        [(10, Failure)]
    );
}

#[test]
fn a_sniper_sight_helps_at_long_range_and_hinders_close() {
    let sniper = || Table::with(&[], &["Sniper rifle"]);
    assert_eq!(sniper().shoot(Shot { range: Some(Range::Long), ..shot() }, &hit([4, 5])).results()[0], (7, Success));
    assert_eq!(sniper().shoot(shot(), &[3, 4]).results(), [(8, NearMiss)]);
}

#[test]
fn firing_modifiers_add_up() {
    let mut table = Table::with(&[("Shooting", 9)], &["Pistol"]);
    table
        .flag(HALE, Flag::UnderFire)
        .flag(HALE, Flag::Tired)
        .wounded(HALE, 1)
        .set(SENTRY, Setting::Posture(Posture::Kneeling));
    assert_eq!(table.shoot(Shot { unaware: true, ..shot() }, &hit([1, 3])).results()[0], (9, Success));
}

#[test]
fn a_foxhole_and_evading_add_up() {
    let mut table = Table::with(&[("Shooting", 8)], &["Pistol"]);
    table.set(SENTRY, Setting::Posture(Posture::Foxhole)).flag(SENTRY, Flag::Evading);
    assert_eq!(table.shoot(shot(), &[1, 2]).results(), [(9, NearMiss)]);
}

#[test]
fn running_across_the_line_of_fire_is_plus_three_for_one_shot_in_this_turn() {
    let (mut table, fire) = (Table::with(&[], &["Pistol"]), || Action::Act { figure: HALE, deed: Deed::Shoot(shot()) });
    assert_eq!(table.flag(SENTRY, Flag::Crossing).needs(fire()), [4]);
    assert_eq!(table.play(fire(), &[6, 5]).needs(fire()), [7]);
    assert_eq!(table.flag(SENTRY, Flag::Crossing).end_turn(&[]).needs(fire()), [7]);
}

#[test]
fn a_mounted_gun_fires_on_its_own_skill_or_on_shooting_at_plus_three() {
    let needs =
        |scores| Table::with(scores, &["Mounted gun"]).needs(Action::Act { figure: HALE, deed: Deed::Shoot(shot()) });
    assert_eq!([needs(&[("Shooting", 9), ("Mounted gun", 8)]), needs(&[("Shooting", 9)])], [[8], [6]]);
}

#[test]
fn extra_moves_are_suggested_from_agility_nine() {
    assert_eq!([8, 9].map(|agility| Table::with(&[("Agility", agility)], &[]).figure(HALE).is_quick()), [false, true]);
}

#[test]
fn one_burst_is_checked_against_each_target_and_a_double_unloads_it() {
    let mut table = Table::with(&[], &["SMG", "Magazine"]);
    table
        .set(OTHER, Setting::Posture(Posture::Prone))
        .shoot(Shot { targets: vec![SENTRY, OTHER], burst: true, ..shot() }, &hit([4, 4]));
    assert_eq!(table.results(), [(6, Success), (4, Success), (8, NearMiss)]);
    assert_eq!(table.refusal(HALE, Deed::Shoot(shot())), Refusal::Unloaded);
    assert_eq!(table.act(HALE, Deed::Reload, &[]).figure(HALE).sheet.kit, ["SMG"]);
    assert_eq!(table.refusal(HALE, Deed::Reload), Refusal::NoMagazine);
    assert_eq!(
        Table::with(&[], &["Rifle"]).refusal(HALE, Deed::Shoot(Shot { burst: true, ..shot() })),
        Refusal::NotAutomatic
    );
}

#[test]
fn a_snap_shot_is_plus_three_and_close_only() {
    let mut table = Table::with(&[("Shooting", 8)], &["Pistol"]);
    assert_eq!(table.shoot(Shot { snap: true, ..shot() }, &hit([2, 3])).results()[0], (8, Success));
    assert_eq!(
        table.refusal(HALE, Deed::Shoot(Shot { snap: true, range: Some(Range::Long), ..shot() })),
        Refusal::SnapIsCloseOnly
    );
}

#[test]
fn a_stoppage_stays_with_its_gun_until_an_agility_roll_clears_it() {
    let mut table = Table::with(&[], &["Rifle", "Pistol"]);
    assert_eq!(table.shoot(shot(), &hit([2, 2])).refusal(HALE, Deed::Shoot(shot())), Refusal::Stoppage);
    table.set(HALE, Setting::Gun("Pistol".into())).shoot(shot(), &[6, 5]).set(HALE, Setting::Gun("Rifle".into()));
    assert!(table.act(HALE, Deed::ClearStoppage, &[4, 4]).figure(HALE).is(Flag::Stoppage));
    assert!(!table.act(HALE, Deed::ClearStoppage, &[1, 1]).figure(HALE).is(Flag::Stoppage));
    assert_eq!(table.mishap(), None);
}

#[test]
fn a_near_miss_lasts_to_the_end_of_the_next_turn() {
    let mut table = Table::with(&[], &["Pistol"]);
    table.set(SENTRY, Setting::Posture(Posture::Kneeling)).shoot(shot(), &[3, 4]);
    let pinned = |table: &mut Table| [Flag::UnderFire, Flag::Evading].map(|flag| table.figure(SENTRY).is(flag));
    assert_eq!(pinned(table.end_turn(&[])), [true, true]);
    assert_eq!(pinned(table.end_turn(&[])), [false, false]);
}

#[test]
fn a_grenade_scatters_is_used_up_and_is_modified_by_posture_alone() {
    let mut table = Table::with(&[], &["Grenade"]);
    table.wounded(HALE, 2).set(SENTRY, Setting::Posture(Posture::Prone)).flag(SENTRY, Flag::Evading);
    assert_eq!(table.act(HALE, Deed::Throw { item: None }, &[2, 5]).game().grenade().unwrap().inches, -3);
    assert_eq!(table.play(Action::Blast { caught: vec![SENTRY] }, &hit([2, 3])).results()[0], (7, Success));
    assert_eq!(table.refusal(HALE, Deed::Throw { item: None }), Refusal::NoGrenade);
}

/// Hale, with 8 Hits and Fitness 8, is hit by the sentry.
fn hit_on_hale(kit: &[&str], lost_before: u8, dice: &[u8]) -> Table {
    let mut table = Table::with(&[("Strength", 8), ("Fitness", 8)], kit);
    table.set(HALE, Setting::HitsLeft(8 - lost_before));
    table.act(SENTRY, Deed::Shoot(Shot { targets: vec![HALE], ..shot() }), &[&[1, 2], dice].concat());
    table
}

#[test]
fn a_wound_is_damage_location_armour_and_knockdown() {
    let armour = &["Body armour"][..];
    let cases: [(&[&str], u8, &[u8], _); 5] = [
        (&[], 0, &[3, 1, 2, 3], (Location::Leg, 5, Some((8, Success)), true)),
        (&[], 1, &[3, 4, 2, 3], (Location::Arm, 4, Some((9, Failure)), true)),
        (&[], 0, &[6, 6, 2, 3], (Location::Arm, 0, None, false)),
        (armour, 0, &[4, 5, 2, 3], (Location::Body, 8, Some((9, Failure)), false)),
        (armour, 0, &[4, 6, 1, 1], (Location::Head, 4, Some((6, Success)), true)),
    ];
    for (kit, lost_before, dice, expected) in cases {
        let table = hit_on_hale(kit, lost_before, dice);
        let Working::Hit { location, .. } = table.working()[1] else { panic!("no hit") };
        let (hale, knockdown) = (table.figure(HALE), table.results().get(1).copied());
        assert_eq!((location, hale.hits_left(), knockdown, hale.is(Flag::Bleeding)), expected);
        assert_eq!(hale.is(Flag::Down), matches!(knockdown, Some((_, Failure))));
    }
    assert!(
        matches!(&hit_on_hale(&[], 0, &[6, 6, 2, 3]).working()[1], Working::Hit { damage, .. } if *damage == [6, 6, 2])
    );
    assert_eq!(hit_on_hale(&["Helmet"], 0, &[4, 6, 1, 1]).figure(HALE).hits_left(), 8);
}

#[test]
fn a_bandage_leaves_the_penalty_on_strength_and_fitness_only() {
    let mut table = Table::with(&[], &["Pistol"]);
    assert_eq!(table.wounded(HALE, 3).shoot(shot(), &[2, 4]).results(), [(9, NearMiss)]);
    assert_eq!(
        table.act(HALE, Deed::Bandage { patient: HALE }, &[]).shoot(shot(), &hit([2, 4])).results()[0],
        (6, Success)
    );
    assert_eq!(table.test("Strength", false, &[2, 4]).results(), [(9, Failure)]);
    table.act(OTHER, Deed::Shoot(Shot { targets: vec![HALE], ..shot() }), &hit([1, 2]));
    assert_eq!(table.test("Searching", false, &[1, 2]).results(), [(7, Success)]);
}

#[test]
fn bleeding_starts_next_turn_and_is_worse_after_running() {
    let bleeding = || {
        let mut table = Table::with(&[], &[]);
        table.wounded(HALE, 2).end_turn(&[]);
        table
    };
    assert_eq!(bleeding().end_turn(&[2, 3]).figure(HALE).hits_left(), 5);
    assert_eq!(bleeding().act(HALE, Deed::Move(Gait::Run), &[]).end_turn(&[1, 2]).figure(HALE).hits_left(), 4);
}

#[test]
fn a_figure_that_is_down_can_only_try_to_recover_and_is_left_prone() {
    for (dice, stays_down) in [([2, 3], false), ([3, 3], true)] {
        let mut table = Table::with(&[("Fitness", 8)], &[]);
        assert_eq!(
            table.wounded(HALE, 3).flag(HALE, Flag::Down).refusal(HALE, Deed::Bandage { patient: HALE }),
            Refusal::IsDown
        );
        let hale = table.act(HALE, Deed::Recover, &dice).figure(HALE);
        assert_eq!((hale.is(Flag::Down), hale.posture), (stays_down, Posture::Prone));
    }
}

#[test]
fn a_second_run_tests_fitness_and_tires_until_a_rest() {
    for (dice, is_tired) in [([3, 4], false), ([4, 4], true)] {
        let mut table = Table::with(&[], &[]);
        table.act(HALE, Deed::Move(Gait::Run), &[]).end_turn(&[]).act(HALE, Deed::Move(Gait::Run), &dice);
        assert_eq!((table.figure(HALE).is(Flag::Tired), table.figure(HALE).is(Flag::Ran)), (is_tired, !is_tired));
        assert!(!table.act(HALE, Deed::Move(Gait::Rest), &[]).figure(HALE).is(Flag::Tired));
    }
}

#[test]
fn melee_adds_the_weapon_factor() {
    let cases = [
        ("Rifle and bayonet", hit([4, 5]), Success, None),
        ("Knife", vec![3, 5], Failure, None),
        ("Spade", hit([3, 3]), Success, Some(3)),
    ];
    for (weapon, dice, verdict, mishap) in cases {
        let mut table = Table::with(&[("Fighting", 6)], &[weapon]);
        table.act(HALE, Deed::Strike { target: SENTRY, weapon: Some(weapon.into()), umpire: 0 }, &dice);
        assert_eq!((table.results()[0].1, table.mishap()), (verdict, mishap));
    }
}

fn argue(figure: FigureId, rating: i32, opposes: &[FigureId]) -> Action {
    Action::Argue {
        figure,
        claim: Box::new(Claim { words: Default::default(), rating: Score::nearest(rating), opposes: opposes.into() }),
    }
}

fn standings(table: &Table) -> Vec<Standing> {
    table.game().arguments().iter().map(|argument| argument.standing).collect()
}

#[test]
fn opposed_claims_roll_off_and_the_lower_wins() {
    let (mut table, ives) = (Table::with(&[], &[]), FigureId(3));
    table.add_player("Ives").flag(ives, Flag::Dead).play(Action::Next, &[]).play(argue(HALE, 8, &[]), &[4, 4]);
    table.play(argue(ives, 5, &[HALE]), &[2, 3, 3, 4, 2, 5, 4, 5, 1, 3]);
    assert_eq!(standings(&table), [Standing::BeatenBy(ives), Standing::True]);
}

#[test]
fn a_claim_against_several_must_beat_each() {
    let (mut table, ives, moss) = (Table::with(&[], &[]), FigureId(3), FigureId(4));
    table.add_player("Ives").add_player("Moss").play(Action::Next, &[]);
    table.play(argue(HALE, 8, &[]), &[1, 1]).play(argue(ives, 8, &[]), &[1, 1]);
    table.play(argue(moss, 8, &[HALE, ives]), &[1, 1, 6, 6, 1, 1, 1, 1, 6, 6]);
    assert_eq!(standings(&table), [Standing::True, Standing::True, Standing::BeatenBy(ives)]);
}

#[test]
fn development_is_three_up_and_two_down_and_goes_with_the_survivor() {
    let mut table = Table::with(&[("Fighting", 12)], &["Pistol"]);
    table.add_player("Ives").flag(FigureId(3), Flag::Dead).play(Action::Next, &[]).play(Action::Next, &[]);
    let develop = |skill: &str, levels| Action::Develop { figure: HALE, skill: skill.into(), levels };
    table.play(develop("Shooting", 3), &[]).play(develop("Driving", -2), &[]);
    assert_eq!(table.0.check(&develop("Swimming", 1)), Err(Refusal::TooMuchDevelopment));
    assert_eq!(table.0.check(&develop("Swimming", -1)), Err(Refusal::TooMuchDevelopment));
    assert_eq!(table.0.check(&develop("Fighting", 1)), Err(Refusal::OutOfRange));

    let next = scenario::read(SCENARIOS[1]).unwrap();
    let carried = table.game().carry_survivors_into(next.clone());
    let hale = &carried.characters[0];
    assert_eq!(
        (&hale.name[..], hale.score("Shooting").unwrap().get(), &hale.secret),
        ("Hale", 10, &next.characters[0].secret)
    );
    assert_eq!((&carried.characters[1..], carried.problems()), (&next.characters[1..], vec![]));
}

#[test]
fn the_chance_shown_is_the_share_of_all_36_rolls_that_succeed() {
    for (skill, umpire) in (2..=12).flat_map(|skill| [-3, 0, 4].map(|umpire| (skill, umpire))) {
        let mut table = Table::with(&[("Shooting", skill)], &["Pistol"]);
        let action = Action::Act { figure: HALE, deed: Deed::Shoot(Shot { umpire, ..shot() }) };
        let shown = table.game().preview(&action).unwrap().remove(0);
        let mut hits = 0;
        for dice in (1..=6).flat_map(|one| (1..=6).map(move |other| [one, other])) {
            let goes_on_to_damage = table.0.request(&action, &dice).is_some();
            assert_eq!(goes_on_to_damage, i32::from(dice[0] + dice[1]) <= shown.needs());
            hits += u32::from(goes_on_to_damage);
        }
        assert_eq!((shown.chance(), shown.needs()), (Chance::new(hits, 36), skill - i32::from(umpire)));
        assert!(matches!(table.0.play(action, &[7, 1]), Err(Halt::NoSuchFace { .. })));
    }
}

#[test]
fn an_overruled_result_keeps_its_dice_and_changes_what_followed() {
    let mut table = Table::with(&[], &["Pistol"]);
    let overrule = |purpose, verdict| Action::Overrule { subject: Subject::new(purpose, SENTRY), verdict };
    table.shoot(shot(), &[6, 5]).play(overrule(Purpose::Shot, Success), &[3, 1, 6, 5]);
    assert_eq!((table.figure(SENTRY).hits_left(), table.figure(SENTRY).is(Flag::Down)), (4, true));
    table.play(overrule(Purpose::Knockdown, Success), &[]);
    assert_eq!((table.results(), table.figure(SENTRY).is(Flag::Down)), (vec![(11, Success), (14, Success)], false));
    assert_eq!(table.play(overrule(Purpose::Shot, Failure), &[]).figure(SENTRY).hits_left(), 7);
    assert_eq!(table.0.events().filter(|report| report.is_overruling).count(), 3);
}

#[test]
fn removing_a_figure_in_mid_turn_skips_nobody() {
    let mut table = Table::with(&[], &[]);
    assert_eq!(
        table.play(Action::Call { figure: SENTRY }, &[]).flag(SENTRY, Flag::Removed).game().uncalled(),
        [HALE, OTHER]
    );
    assert_eq!(table.act(HALE, Deed::Dither, &[]).game().uncalled(), [OTHER]);
    assert_eq!(table.end_turn(&[]).game().uncalled(), [HALE, OTHER]);
}

#[test]
fn the_players_see_nothing_that_a_hidden_figure_did() {
    let mut table = Table::with(&[], &["Pistol"]);
    table
        .flag(OTHER, Flag::Hidden)
        .act(OTHER, Deed::Move(Gait::Walk), &[])
        .play(Action::Note { text: "A trap".into() }, &[]);
    table.shoot(shot(), &[6, 5]);
    let view = PlayersView::of(&table.0, Units::Inches);
    assert_eq!(view.figures.iter().map(|figure| figure.id).collect::<Vec<_>>(), [HALE, SENTRY]);
    assert_eq!(
        view.log.iter().map(|entry| &entry.told).collect::<Vec<_>>(),
        ["Hale shoots at Sentry 1. Sentry 1 is missed."]
    );
}

#[test]
fn a_rolled_character_has_values_from_five_to_nine() {
    let mut table = Table::with(&[], &[]);
    table.play(
        Action::RollPlayer { sheet: Box::new(sheet("Ives", &[], &[])) },
        &[6, 1, 2, 3, 4, 5, 5, 5, 5, 5, 5, 5, 5],
    );
    assert_eq!(
        table.figure(FigureId(3)).sheet.scores().take(6).map(|(_, score)| score.get()).collect::<Vec<_>>(),
        [5, 6, 7, 8, 9, 9]
    );
}

#[test]
fn riding_replaces_driving_before_mechanisation() {
    let mut scenario = ScenarioDraft::blank("Test", Genre::Gothic);
    scenario.mechanised = false;
    assert_eq!(
        scenario.standard_skills().collect::<Vec<_>>(),
        ["Fighting", "Shooting", "Riding", "Swimming", "Mechanical", "Searching"]
    );
}

#[test]
fn a_scenario_can_change_one_of_the_books_weapons() {
    let mut scenario = ScenarioDraft::blank("Test", Genre::Modern);
    scenario.equipment.push(Item {
        name: "Pistol".into(),
        kind: ItemKind::Gun(Gun { long: 1, ..Gun::default() }),
        weight: 1,
        blow: 0,
    });
    let mut table = Table::of(scenario, sheet("Hale", &[], &["Pistol"]));
    assert_eq!(table.shoot(Shot { range: Some(Range::Long), ..shot() }, &[3, 4]).results(), [(8, NearMiss)]);
}
