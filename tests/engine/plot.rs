//! What holds an evening together: sets, keepsakes, omens and mysteries.

use crate::evening::*;
use crate::scripts::OURS;
use crate::support::{play_rolling, reopened, saved, setup};
use crate::tellings::RETOLD;
use fastrand::Rng;
use one_sitting::log::Log;
use one_sitting::one_by_one::script::{self, Detail, Hour, OwnSetting, PassageKind, Prompt, Role, Section};
use one_sitting::one_by_one::*;
use std::collections::HashSet;

const PLOTTED: &str = include_str!("../fixtures/version-5/script.md");
const TEMPLATE: &str = include_str!("../../scripts/make-it-ours.md");

pub fn mars() -> OwnSetting {
    let spots = ["the greenhouse", "airlock 2", "the ice mine"].map(String::from);
    OwnSetting { place: "our Mars base".into(), monster: "the Dust".into(), sign: "red footprints".into(), spots }
}

/// Plays on at random, with no action out of turn.
pub fn play_until(log: &mut Log<Game>, rng: &mut Rng, mut is_there: impl FnMut(&Game) -> bool) {
    while !is_there(log.state()) {
        let mut allowed = onward_actions(log.state(), rng);
        allowed.retain(|action| log.check(action).is_ok());
        assert!(play_rolling(log, rng.choice(allowed).expect("a way on"), rng));
    }
}

/// Shows `watch` each state before the climax.
pub fn to_the_climax(setup: Setup, seed: u64, mut watch: impl FnMut(&Game)) -> Log<Game> {
    let mut log = Log::new(setup).unwrap();
    play_until(&mut log, &mut Rng::with_seed(seed), |game| {
        watch(game);
        matches!(game.phase(), Phase::Climax(_))
    });
    log
}

pub fn end(log: &mut Log<Game>) -> String {
    log.play(Action::End { ending: Ending { monster_defeated: true, survivor_lives: true } }, &[]).unwrap();
    log.state().story(Order::AsPlayed).to_markdown()
}

fn problems(text: &str) -> Vec<String> {
    script::read(text).problems.into_iter().map(|it| it.message).collect()
}

#[test]
fn the_fixture_reads_as_written() {
    let reading = script::read(PLOTTED);
    assert_eq!(reading.problems, []);
    let set = &reading.script.list(Prompt::Question, Hour::Continuing)[0];
    assert_eq!((&*set.text, &*set.place), ("Who has the oars?", "The boathouse, awash."));
    assert_eq!(set.opening, Some((Role::Supporting, "There were two, {lead}.".into())));
    assert_eq!(
        reading.script.table(Section::Flashbacks).unwrap()[0][0].keepsake,
        Some((Role::Supporting, "a wet key".into()))
    );
    let [first, second] = reading.script.mysteries().try_into().unwrap();
    assert_eq!([&first, &second].map(|it| it.passage(PassageKind::Secret)), ["It is the tide.", "It is the pier."]);
    assert_eq!(second.list(Prompt::Omen, Hour::Any), first.list(Prompt::Omen, Hour::Any), "it has none of its own");
}

#[test]
fn a_slip_in_a_new_part_is_named() {
    let cases = [
        ("{supporting keeps: a wet key}", "{supporting keeps: }", "no words"),
        ("{supporting keeps: a wet key}", "{keeps: a wet key}", "Say who holds it"),
        ("{survivor keeps: one boot}", "{victim keeps: one boot}", "Only the living"),
        ("It is the tide.", "It is the tide.\n\n## Secret 3\n\nIt is you.", "needs a crisis"),
        ("{want 2}", "{want 2c}", "no such motivation"),
        (" Place: The boathouse, awash.", "", "no place"),
        (" {supporting}: There were two, {lead}.", "", "no opening line"),
        ("Who mends {victim}'s nets?", "Who mends {lead}'s nets?", "nobody in an epilogue"),
    ];
    for (right, wrong, message) in cases {
        let problems = problems(&PLOTTED.replacen(right, wrong, 1));
        assert!(problems.len() == 1 && problems[0].contains(message), "{wrong}: {problems:?}");
    }
}

#[test]
fn an_older_script_may_have_a_line_that_is_now_a_heading() {
    let reading =
        script::read(&RETOLD.replace("Something walks on the sand.", "Omens\n\nSomething walks on the sand."));
    assert!(reading.into_script().unwrap().passage(PassageKind::Monster).contains("Something walks"));
}

#[test]
fn our_scripts_are_written_in_sets_with_keepsakes_and_three_mysteries() {
    for script in OURS.map(|source| script::read(source).script) {
        let title = &script.title;
        let questions: Vec<_> =
            script.lists.iter().filter(|it| it.prompt == Prompt::Question).flat_map(|it| &it.lines).collect();
        assert!(questions.iter().all(|it| !it.place.is_empty() && it.opening.is_some()), "{title}");
        let pursuits = questions.iter().filter(|it| matches!(it.detail, Detail::Pursuit(_))).count();
        assert_eq!(pursuits, 2 * script.motivations.iter().flatten().count(), "{title}");
        let tables = [Section::Flashbacks, Section::Continuing].map(|it| script.table(it).unwrap());
        assert!(tables.into_iter().flatten().flatten().all(|it| it.keepsake.is_some()), "{title}");
        let mysteries = script.mysteries();
        for kind in [PassageKind::Crisis, PassageKind::Secret, PassageKind::Climax] {
            assert_eq!(mysteries.iter().map(|it| it.passage(kind)).collect::<HashSet<_>>().len(), 3, "{title}");
        }
        let omens = mysteries.iter().flat_map(|it| it.list(Prompt::Omen, Hour::Any)).map(|it| &it.text);
        assert_eq!(omens.collect::<HashSet<_>>().len(), 15, "{title}");
    }
}

#[test]
fn a_callback_is_about_the_scenes_pair_and_never_comes_twice() {
    let mut count = 0;
    for seed in 0..40 {
        let mut seen = Vec::new();
        to_the_climax(setup(OURS[seed as usize % 5], &NAMES[..4]), seed, |game| {
            let (Phase::Scene(scene), Some((callback, words))) = (game.phase(), game.callback()) else { return };
            let Callback::Keepsake(from) = callback else { panic!("nothing was typed: {callback:?}") };
            let keepsake = game.keepsakes().nth(from.into()).unwrap();
            assert!(
                [scene.lead, scene.supporting].contains(&keepsake.holder) && words == game.keepsake_words(keepsake)
            );
            assert!(!seen.contains(&callback) && scene.kind == SceneKind::Continuing);
            seen.push(callback);
        });
        count += seen.len();
    }
    assert!(count >= 60, "{count}");
}

#[test]
fn omens_get_worse_and_end_on_the_worst_at_any_table() {
    let list = script::read(ARKHAM).script.list(Prompt::Omen, Hour::Any).to_vec();
    for players in 2..=8 {
        let log = to_the_climax(setup(ARKHAM, &NAMES[..players]), players as u64, |_| {});
        let game = log.state();
        let omens = (0..game.scenes().len() as u8).filter_map(|at| game.line(Cue::Omen(at)));
        let ranks: Vec<usize> = omens.map(|omen| list.iter().position(|it| it.text == omen).unwrap()).collect();
        assert_eq!((ranks.len(), ranks.last()), (game.seats().count() - 1, Some(&4)));
        assert!(ranks.is_sorted_by(|a, b| a < b), "{ranks:?}");
    }
}

#[test]
fn every_death_reaches_the_climax_and_the_story_with_nothing_typed() {
    for (seed, source) in (0..36).zip(OURS.into_iter().chain([RETOLD]).cycle()) {
        let mut log = to_the_climax(setup(source, &NAMES[..2 + seed as usize % 7]), seed, |_| {});
        let game = log.state().clone();
        let dead: HashSet<Seat> = game.seats().filter(|&seat| !game.is_alive(seat)).collect();
        assert_eq!(game.gifts().iter().map(|gift| gift.0).collect::<HashSet<_>>(), dead);
        let story = end(&mut log);
        assert!(game.gifts().iter().all(|gift| story.contains(&game.keepsake_words(gift.1))), "{story}");
        assert!(story.lines().all(|line| !(line.starts_with('#') && line.contains('?'))), "{story}");
    }
}

#[test]
fn the_dead_give_only_what_they_held_and_the_survivor_uses_only_a_gift() {
    let mut evening = Evening::begun(3);
    evening.flashback(1).kill(0);
    assert_eq!(evening.refusal(Action::Give { seat: Seat(0), scene: 0 }), Refusal::NotNow);
    let game = evening.kill(1).play(Action::SkipToClimax, &[]).game();
    assert_eq!(game.offerings(Seat(0)).iter().map(|it| it.scene).collect::<Vec<_>>(), [1, 0]);
    assert_eq!(evening.refusal(Action::Give { seat: Seat(1), scene: 0 }), Refusal::NotNow);
    assert_eq!(evening.refusal(Action::Use { scene: Some(0) }), Refusal::NotNow);
    evening.play(Action::Give { seat: Seat(0), scene: 0 }, &[]).play(Action::Use { scene: Some(0) }, &[]);
    let mut unused = reopened::<Game>(&saved(&evening.0));
    unused.play(Action::Use { scene: None }, &[]).unwrap();
    assert!(!end(&mut unused).contains("In the end, it is"));
    assert!(end(&mut evening.0).contains("In the end, it is Adam's gift that Evan uses."));
    assert_eq!(reopened::<Game>(&saved(&evening.0)).state(), evening.game());
}

#[test]
fn the_survivor_has_their_own_keepsake_from_a_flashback() {
    let mut evening = Evening::begun(3);
    let game = evening.flashback(1).kill(2).flashback(1).kill(1).game();
    let kept = |seat: u8| game.flashback_keepsakes(Seat(seat)).map(|it| it.scene).collect::<Vec<_>>();
    assert_eq!((game.turns().survivor(), kept(0), kept(1)), (Some(Seat(0)), vec![0], vec![]));
}

#[test]
fn three_evenings_on_one_device_are_three_mysteries_with_new_aims() {
    let (mut heard, mut crises, mut aims) = (Vec::new(), HashSet::new(), HashSet::new());
    for seed in 0..3 {
        let log = to_the_climax(setup(ARKHAM, &NAMES[..4]).having_heard(&heard), seed, |_| {});
        let game = log.state();
        heard.extend(game.lines_heard());
        crises.insert(game.passage(PassageKind::Crisis));
        aims.extend(game.seats().map(|seat| game.motivation(seat).unwrap().to_owned()));
    }
    assert_eq!((crises.len(), aims.len()), (3, 12));
}

#[test]
fn a_tables_own_setting_is_in_every_scene_of_the_present() {
    let (ours, source) = (mars(), mars().script(TEMPLATE));
    assert_eq!(problems(&source), [""; 0]);
    for seed in 0..20 {
        to_the_climax(setup(&source, &NAMES[..4]), seed, |game| {
            let Phase::Scene(Scene { kind: SceneKind::Continuing, .. }) = game.phase() else { return };
            let place = EveningView::of(game).scene.place.to_lowercase();
            assert!(ours.spots.iter().chain([&ours.place]).any(|it| place.contains(&it.to_lowercase())), "{place}");
        });
    }
}

#[test]
fn whatever_is_typed_for_a_setting_stays_words() {
    for typed in [
        "{lead}",
        "## Crisis",
        "a: b | c",
        "<b>x</b>",
        "one\ntwo",
        "Who? Me.",
        "\"",
        "1. Lead dies: no",
        "*",
        "{spot 1}",
    ] {
        let spots = [typed; 3].map(String::from);
        let ours = OwnSetting { place: typed.into(), monster: typed.into(), sign: typed.into(), spots };
        let script = script::read(&ours.script(TEMPLATE)).into_script().unwrap_or_else(|it| panic!("{typed}: {it:?}"));
        assert_eq!(
            script.questions().len(),
            script::read(&mars().script(TEMPLATE)).script.questions().len(),
            "{typed}"
        );
    }
}

#[test]
fn a_typed_question_is_in_the_story_though_no_answer_was_typed() {
    let mut evening = Evening::begun(3);
    let pairing = Pairing { kind: SceneKind::Flashback, supporting: Seat(1) };
    let die = evening.hand(0)[0];
    evening.play(Action::Frame { pairing, extras: vec![], question: "Who hid the key?".into() }, &[]).next();
    evening.play(Action::Resolve { die }, &[1]).play(Action::HandBack { die }, &[]);
    assert!(evening.game().story(Order::AsPlayed).to_markdown().contains("Scene 1: Who hid the key?"));
}
