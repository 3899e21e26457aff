//! What holds over whole evenings: nothing comes twice, and nothing that was left out comes at all.

use crate::evening::{NAMES, onward_actions, side_action};
use crate::scripts::OURS;
use crate::support::setup;
use crate::support::{assert_history_holds, play_rolling};
use crate::tellings::RETOLD;
use crate::typing::CLEAN;
use fastrand::Rng;
use one_sitting::dice::Die;
use one_sitting::log::Log;
use one_sitting::one_by_one::script::PassageKind;
use one_sitting::one_by_one::script::{self, Section};
use one_sitting::one_by_one::*;

const EVENINGS: u64 = 200;

/// All that one evening put before the table, with the names taken out again.
#[derive(Default)]
struct Shown {
    /// Each of these may come only once.
    lines: Vec<String>,
    passages: Vec<String>,
}

fn nameless(game: &Game, words: &str) -> String {
    let names = game.seats().flat_map(|seat| [game.character(seat), game.called(seat)]);
    names.fold(words.into(), |words: String, name| words.replace(name, "_"))
}

/// The same for a line as the script has it.
fn blanked(written: &str) -> String {
    let told = written
        .split_once(": ")
        .filter(|it| it.0.ends_with("dies") || it.0.ends_with("roll"))
        .map_or(written, |it| it.1);
    let first_half = told.split(" Then: ").next().unwrap();
    ["{lead}", "{supporting}", "{victim}", "{survivor}"]
        .iter()
        .fold(first_half.into(), |it: String, name| it.replace(name, "_"))
}

fn next_action(game: &Game, rng: &mut Rng, shown: &mut Shown) -> Option<Action> {
    let die = |seat: Seat, rng: &mut Rng| rng.choice(game.player(seat).hand.dice()).unwrap();
    let mut show = |words: &str| shown.lines.push(nameless(game, words));
    Some(match game.phase() {
        Phase::FirstLap(_) => {
            let tables = [Section::Connections, Section::Motivations, Section::Abilities];
            shown.passages.extend(tables.into_iter().flat_map(|table| game.rows(table, None)));
            Action::DealEveryone
        }
        Phase::Cast => {
            for seat in game.seats() {
                let Bond { tie, question, .. } = game.bond(seat).unwrap();
                show(&script::Connection { tie, question }.to_string());
                [game.motivation(seat), game.ability(seat)].into_iter().for_each(|line| show(line.unwrap()));
            }
            shown.passages.extend([
                game.passage(PassageKind::Background),
                game.passage(PassageKind::Monster),
                game.passage(PassageKind::Crisis),
            ]);
            Action::Next
        }
        Phase::Crisis => {
            game.seats().for_each(|seat| show(game.line(Cue::CrisisPrompt(seat)).unwrap()));
            Action::Next
        }
        Phase::Framing(_) => {
            let pairing = rng.choice(game.turns().pairings()).unwrap();
            let questions = game.questions(pairing);
            questions[..Question::SHOWN].iter().for_each(|question| show(question.words()));
            shown.passages.extend(questions.iter().map(|question| nameless(game, &question.to_string())));
            Action::Frame { pairing, extras: Vec::new(), question: questions[rng.usize(..Question::SHOWN)].to_string() }
        }
        Phase::Scene(_) if game.scene_line(Cue::Twist).is_none() => Action::Twist,
        Phase::Scene(_) => {
            let staged = EveningView::of(game).scene;
            [staged.place, game.scene_line(Cue::Twist).unwrap(), game.opening().unwrap().1]
                .iter()
                .for_each(|it| show(it));
            game.scene_line(Cue::Want).inspect(|it| show(it));
            Action::Next
        }
        Phase::Aftermath(_) => {
            Some(game.omen(game.scenes().len() as u8 - 1)).filter(|it| !it.is_empty()).inspect(|it| show(it));
            Action::Next
        }
        Phase::Resolution(scene) => Action::Resolve { die: die(scene.lead, rng) },
        Phase::HandBack { scene, .. } | Phase::SurvivalRoll { scene, .. } => {
            show(&game.scene_line(Cue::Ending).unwrap());
            let answer = if matches!(game.phase(), Phase::HandBack { .. }) {
                |die| Action::HandBack { die }
            } else {
                |die| Action::Survive { die }
            };
            answer(die(scene.supporting, rng))
        }
        Phase::Climax(survivor) => {
            shown.passages.extend([nameless(game, &game.climax(*survivor)), game.passage(PassageKind::Secret)]);
            Action::End { ending: Ending { monster_defeated: rng.bool(), survivor_lives: rng.bool() } }
        }
        Phase::Credits { .. } => {
            game.seats().for_each(|seat| show(&game.epilogue_question(seat)));
            return None;
        }
        _ => Action::Next,
    })
}

fn evening(log: &mut Log<Game>, left_out: &[String], rng: &mut Rng) -> (Shown, Game) {
    let limits = left_out.iter().map(|subject| (subject.clone(), Limit::LeaveOut)).collect();
    log.play(Action::AddLimits { limits }, &[]).unwrap();
    let mut shown = Shown::default();
    while let Some(action) = next_action(log.state(), rng, &mut shown) {
        assert!(play_rolling(log, action, rng));
    }
    let game = log.state().clone();
    shown.passages.push(nameless(&game, &game.story(Order::AsPlayed).to_markdown()));
    (shown, game)
}

fn assert_fresh_and_within_limits(source: &str) {
    let reading = script::read(source);
    let (mysteries, mut barred_lines) = (reading.script.mysteries(), 0);
    for (players, seed) in (2..=6).flat_map(|players| (0..EVENINGS).map(move |seed| (players, seed))) {
        let rng = &mut Rng::with_seed(seed + 1000 * players as u64);
        let left_out: Vec<String> =
            reading.script.content_notes.iter().filter(|_| rng.u64(..4) < seed % 5).cloned().collect();
        let mystery = mysteries[seed as usize % mysteries.len()].clone();
        let (shown, game) = evening(&mut Log::new(Setup::new(mystery, &NAMES[..players])).unwrap(), &left_out, rng);
        let place = format!("{}, {players} players, seed {seed}", reading.script.title);

        let twice = (0..shown.lines.len()).find(|&at| shown.lines[..at].contains(&shown.lines[at]));
        assert_eq!(twice.map(|at| &shown.lines[at]), None, "{place}");

        let everything = [shown.lines, shown.passages].concat().join("\n");
        for line in reading.script.all().iter().filter(|line| line.subjects.iter().any(|it| left_out.contains(it))) {
            assert!(!everything.contains(&blanked(&line.written(Default::default()))), "{place}: {line:?}");
            barred_lines += 1;
        }
        for paragraph in game.story(Order::AsPlayed).chapters.iter().flat_map(|chapter| &chapter.paragraphs) {
            let mut outside_speech = paragraph.split(['"', '“', '”']).step_by(2);
            assert!(!outside_speech.any(|words| words.contains('?')), "{place}: {paragraph}");
        }
    }
    assert!(barred_lines > 0 || !OURS.contains(&source));
}

#[test]
fn arkham_county_never_repeats_itself_or_names_what_was_left_out() {
    assert_fresh_and_within_limits(OURS[0]);
}

#[test]
fn nor_does_camp_chippapuok() {
    assert_fresh_and_within_limits(OURS[1]);
}

#[test]
fn nor_does_cold_dark_space() {
    assert_fresh_and_within_limits(OURS[2]);
}

#[test]
fn nor_does_whitechapel() {
    assert_fresh_and_within_limits(OURS[3]);
}

#[test]
fn nor_does_any_dark_place() {
    assert_fresh_and_within_limits(OURS[4]);
}

#[test]
fn nor_does_a_script_with_three_deaths_two_questions_and_no_prompts() {
    assert_fresh_and_within_limits(&CLEAN.replace("sea takes {lead}", "sand takes {lead}"));
}

/// This looks for the words themselves, and so does not rest on the tags being right.
#[test]
fn leaving_out_drink_and_drugs_leaves_the_camp_dry() {
    let drink = ["beer", "beers", "drunk", "keg", "whiskey", "joint", "stoned", "drug", "hangover", "dealer"];
    let evenings_with_drink = |left_out: &[String]| {
        let has_drink = |seed: &u64| {
            let log = &mut Log::new(setup(OURS[1], &NAMES)).unwrap();
            let (shown, _) = evening(log, left_out, &mut Rng::with_seed(*seed));
            let everything = [shown.lines, shown.passages].concat().join(" ").to_lowercase();
            everything.split(|c: char| !c.is_alphabetic()).any(|word| drink.contains(&word))
        };
        (0..50).filter(has_drink).count()
    };
    assert_eq!([&[][..], &["drink and drugs".into()]].map(evenings_with_drink), [50, 0]);
}

fn house_action(rng: &mut Rng) -> Action {
    let offers = [(); 2].map(|()| (Seat(rng.u8(..7)), Die::ALL[rng.usize(..3)]));
    let subject = ["drowning", "the dark", "the sea and the tide", "you are killed by it"][rng.usize(..4)];
    match rng.u8(..10) {
        0 => Action::CutToTheChase,
        1 => Action::Twist,
        2 => Action::ByTheBook { is_on: rng.bool() },
        3 => Action::SetPace { minutes: Some(rng.u16(..)), now: rng.u64(..) },
        4 => Action::AddLimits { limits: vec![(subject.into(), Limit::LeaveOut)] },
        5..8 => Action::SpendToRollAgain { seat: offers[0].0 },
        _ => Action::SpendToTrade { offers },
    }
}

#[test]
fn house_actions_at_any_moment_leave_one_survivor_and_a_game_that_replays() {
    let mut chases = 0;
    for seed in 0..24 {
        let rng = &mut Rng::with_seed(seed);
        let mut log = Log::<Game>::new(setup(RETOLD, &NAMES[..3 + seed as usize % 4])).unwrap();
        let start = log.state().clone();
        while !matches!(log.state().phase(), Phase::Credits { .. }) {
            let mut onward = onward_actions(log.state(), rng);
            onward.retain(|action| log.check(action).is_ok());
            assert!(play_rolling(&mut log, rng.choice(onward).unwrap(), rng), "seed {seed}");
            for action in [house_action(rng), side_action(rng)] {
                play_rolling(&mut log, action, rng);
            }
            let now = rng.u64(..);
            assert!(log.state().minutes_a_scene(now).is_some() || !log.state().is_behind(now), "seed {seed}");
        }
        assert_eq!(log.state().turns().living().count(), 1, "seed {seed}");
        chases += usize::from(log.state().turns().is_chase());
        assert_history_holds(&mut log, &start, rng);
    }
    assert!(chases > 3, "only {chases} cut to the chase");
}
