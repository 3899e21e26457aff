//! What the host adds to the book, one thing to a test.

use crate::evening::*;
use crate::support::setup;
use crate::support::{reopened, saved};
use crate::tellings::RETOLD;
use crate::typing::CLEAN;
use one_sitting::dice::Die::*;
use one_sitting::one_by_one::SceneKind::*;
use one_sitting::one_by_one::script::Effect;
use one_sitting::one_by_one::*;

const MINUTE: u64 = 60_000;

/// At the first framing, which seat 0 leads. Each player rolled these faces for motivation and ability.
fn begun(setup: Setup, faces: &[[u8; 2]]) -> Evening {
    let mut evening = Evening::of(setup);
    for _ in faces {
        evening.play(Action::Connect { assignment: dice([D4, D6, D8]) }, &[1, 1]).next();
    }
    for faces in faces {
        evening.play(Action::RollCharacter, faces).next();
    }
    evening.play(Action::RollOff, &[8, 1, 1, 1, 1, 1][..faces.len()]).next().next();
    evening
}

fn four(script: &str) -> Evening {
    begun(setup(script, &NAMES[..4]), &[[2, 7], [2, 8], [2, 1], [2, 1]])
}

fn leave_out(subject: &str) -> Action {
    Action::AddLimits { limits: vec![(subject.into(), Limit::LeaveOut)] }
}

fn write(evening: &mut Evening, field: Field, words: &str) {
    evening.play(Action::Write { field, text: words.into() }, &[]);
}

fn wants(game: &Game) -> Vec<&str> {
    game.seats().map(|seat| game.motivation(seat).unwrap().split(' ').nth(2).unwrap()).collect()
}

fn rolled_row(game: &Game) -> Option<(String, Origin)> {
    let scene = EveningView::of(game).scene;
    Some((scene.result, scene.origin?))
}

#[test]
fn a_row_gives_each_telling_and_then_the_nearest_rows_and_says_so() {
    let evening = four(RETOLD);
    assert_eq!(wants(evening.game()), ["lamp", "bell", "key", "rope"]);
    let origins = [0, 1, 2, 3].map(|seat| evening.game().origin(Cue::Motivation(Seat(seat))).unwrap());
    assert_eq!(origins, [Origin::Rolled, Origin::Rolled, Origin::Row(1), Origin::Row(3)]);
}

#[test]
fn a_death_that_the_script_has_used_up_is_a_general_one_with_the_same_outcome() {
    let mut evening = four(CLEAN);
    evening.scene(Continuing, 2).play(Action::Resolve { die: D4 }, &[1]);
    assert_eq!(rolled_row(evening.game()), Some(("The sea takes Adam.".into(), Origin::Rolled)));
    evening.play(Action::HandBack { die: D4 }, &[]).next().scene(Continuing, 2).play(Action::Resolve { die: D4 }, &[1]);
    assert_eq!(rolled_row(evening.game()).unwrap().1, Origin::General);
    assert!(!evening.play(Action::HandBack { die: D4 }, &[]).game().is_alive(Seat(1)));
}

#[test]
fn by_the_book_a_roll_gets_its_own_row_again() {
    let mut evening = four(CLEAN);
    evening
        .play(Action::ByTheBook { is_on: true }, &[])
        .flashback(1)
        .scene(Flashback, 0)
        .play(Action::Resolve { die: D4 }, &[1]);
    assert_eq!(rolled_row(evening.game()), Some(("Emily takes the key from Adam.".into(), Origin::Rolled)));
}

#[test]
fn tellings_that_the_device_has_heard_come_last_and_the_save_knows_which() {
    let setup = || setup(RETOLD, &NAMES[..3]);
    let faces = [[2, 1], [5, 2], [6, 3]];
    let first = begun(setup(), &faces);
    let heard = [first.game().lines_heard(), &[1, 2, 3]].concat();
    let second = begun(setup().having_heard(&heard), &faces);
    assert_eq!([&first, &second].map(|evening| wants(evening.game())[0]), ["lamp", "bell"]);
    assert_eq!(reopened::<Game>(&saved(&second.0)).state(), second.game());
    assert!(!saved(&second.0).contains(",1,2,3]"), "lines of other scripts are not saved");
}

#[test]
fn a_limit_added_in_play_takes_its_subject_off_the_sheets_the_scene_and_the_story() {
    let mut evening = four(RETOLD);
    evening.scene(Continuing, 1).play(Action::Resolve { die: D4 }, &[3]).play(Action::Survive { die: D4 }, &[1, 4]);
    let told = |evening: &Evening| evening.game().story(Order::AsPlayed).to_markdown();
    let words = ["lamp", "Inn hand) and Dorene", "drowned", "Emily sinks"];
    assert_eq!(words.map(|word| told(&evening).replace("keeper", "hand").contains(word)), [true; 4]);
    evening.play(leave_out("the dark"), &[]).play(leave_out("Drowning"), &[]);
    assert_eq!(words.map(|word| told(&evening).replace("keeper", "hand").contains(word)), [false; 4]);
    assert!(told(&evening).contains("Emily dies.") && told(&evening).contains("You are all on the pier."));
}

#[test]
fn a_typed_sentence_bars_lines_that_name_its_subject_in_a_script_with_no_tags() {
    let mut evening = four(CLEAN);
    evening.play(leave_out("I would really rather not hear anything about ropes or lamps tonight."), &[]);
    assert_eq!(wants(evening.game()), ["chart", "key", "boot", "oar"]);
}

#[test]
fn one_players_limit_is_never_loosened_by_anothers() {
    let mut evening = four(CLEAN);
    evening.play(leave_out("drowning"), &[]);
    evening.play(
        Action::AddLimits { limits: vec![("drowning".into(), Limit::Fine), ("the dark".into(), Limit::OffScreen)] },
        &[],
    );
    assert_eq!(evening.game().limits(), [("drowning".into(), Limit::LeaveOut), ("the dark".into(), Limit::OffScreen)]);
}

#[test]
fn questions_fit_the_kind_and_the_hour_and_some_are_built_on_the_pair() {
    let mut evening = four(RETOLD);
    let shown = |evening: &Evening, kind, supporting| {
        let questions = evening.game().questions(Pairing { kind, supporting: Seat(supporting) });
        questions.iter().take(2 * Question::SHOWN).map(Question::to_string).collect::<Vec<_>>().join("\n")
    };
    let (flashback, continuing) = (shown(&evening, Flashback, 3), shown(&evening, Continuing, 3));
    assert!(flashback.contains("Adam (Inn keeper) and Dorene (Inn hand). What did the sea give Adam?"));
    assert!(flashback.contains("Adam's aim: “Find the lamp before the tide turns.” Why does Dorene laugh?"));
    assert!(!continuing.contains("laugh") && !shown(&evening, Flashback, 2).contains("the sea give"));

    let mut evening_of_ours = Evening::begun(4);
    let late =
        script::read(ARKHAM).script.lists.into_iter().find(|list| list.hour == script::Hour::Late).unwrap().lines;
    let is_late = |evening: &Evening| {
        let (game, pairing) = (evening.game(), evening.game().turns().pairings().pop().unwrap());
        let names = game.names(game.lead().unwrap(), pairing.supporting, None);
        let shown = &game.questions(pairing)[..Question::SHOWN];
        late.iter().any(|line| shown.iter().any(|it| script::fill(&line.text, &names) == it.words()))
    };
    assert!(!is_late(&evening_of_ours) && !is_late(evening_of_ours.kill(3)) && is_late(evening_of_ours.kill(0)));
    assert_eq!(evening.scene(Continuing, 1).game().opening(), Some((Seat(1), "Is that you, Adam?".into())));
}

#[test]
fn an_ability_rolls_again_or_trades_as_it_is_spent_and_otherwise_waits() {
    let mut evening = four(RETOLD);
    let effects = [0, 1, 2].map(|seat| evening.game().ability_effect(Seat(seat)));
    assert_eq!(effects, [Some(Effect::RollAgain), Some(Effect::TradeDice), None]);
    let trade = |seat| Action::SpendToTrade { offers: [(Seat(seat), D4), (Seat(3), D8)] };
    assert_eq!(evening.refusal(Action::SpendToRollAgain { seat: Seat(0) }), Refusal::NotNow);
    assert_eq!(evening.refusal(trade(2)), Refusal::NotNow);
    assert_eq!(evening.play(trade(1), &[]).hand(1), [D6, D8, D8]);
    assert_eq!(evening.refusal(trade(1)), Refusal::AlreadySpent);

    evening
        .scene(Flashback, 1)
        .play(Action::Resolve { die: D8 }, &[1])
        .play(Action::SpendToRollAgain { seat: Seat(0) }, &[8]);
    assert_eq!(rolled_row(evening.game()).unwrap().0, "Adam takes the book from Emily.");
    assert!(!evening.game().player(Seat(0)).holds(Token::Ability));
}

#[test]
fn an_untagged_ability_is_known_by_its_words() {
    let script = CLEAN
        .replace("Wash the flask into any scene.", "Just after any roll, have it made again.")
        .replace("Wash the book into any scene.", "Between scenes, trade one die with any player.")
        .replace("Wash the key into any scene.", "Swap two characters' shoes. Someone will die of it.");
    let effects = [0, 1, 2].map(|seat| four(&script).game().ability_effect(Seat(seat)));
    assert_eq!(effects, [Some(Effect::RollAgain), Some(Effect::TradeDice), None]);
}

#[test]
fn cutting_to_the_chase_leaves_only_continuing_scenes_among_the_living() {
    let mut evening = Evening::begun(4);
    evening.kill(1).play(Action::CutToTheChase, &[]);
    assert_eq!((evening.game().lead(), evening.game().scene_count()), (Some(Seat(2)), (2, 3)));
    assert!(evening.game().turns().pairings().iter().all(|pairing| pairing.kind == Continuing));
    assert_eq!(evening.refusal(Action::CutToTheChase), Refusal::NotNow);
    assert_eq!(*evening.kill(3).kill(2).game().phase(), Phase::Climax(Seat(0)));
}

#[test]
fn a_pace_shares_out_the_time_and_lapses_when_the_game_is_put_down() {
    let mut evening = Evening::begun(3);
    assert_eq!((evening.game().minutes_a_scene(0), evening.game().is_behind(u64::MAX)), (None, false));
    let game = evening.play(Action::SetPace { minutes: Some(70), now: 1000 }, &[]).flashback(1).game();
    let at = |minutes: u64| (game.minutes_a_scene(1000 + minutes * MINUTE), game.is_behind(1000 + minutes * MINUTE));
    assert_eq!(
        [10, 28, 34, 90, 24 * 60].map(at),
        [(Some(10), false), (Some(7), false), (Some(6), true), (Some(0), true), (None, false)]
    );
}

#[test]
fn a_first_name_is_used_once_introduced_and_only_when_it_is_nobody_elses() {
    let mut evening = Evening::cast(&[D8, D4, D4, D4]);
    for (seat, name) in (0..).zip(["Ada Marsh", "Tom Reed", "Tom Hall", "Emily Stone"]) {
        write(&mut evening, Field::Name(Seat(seat)), name);
    }
    assert_eq!(evening.game().called(Seat(0)), "Ada Marsh");
    let game = evening.next().game();
    assert_eq!([0, 1, 2, 3].map(|seat| game.called(Seat(seat))), ["Ada", "Tom Reed", "Tom Hall", "Emily Stone"]);
}

#[test]
fn everyone_outside_a_scene_has_a_job_of_their_own_that_changes() {
    let mut evening = Evening::begun(6);
    let mut before: Vec<(Seat, Job)> = Vec::new();
    for supporting in [5, 0, 0, 0, 0] {
        let jobs = evening.scene(Flashback, supporting).game().onlookers();
        assert_eq!(jobs.len(), 4);
        assert!(
            jobs.iter().all(|job| !before.contains(job) && jobs.iter().filter(|other| other.1 == job.1).count() == 1)
        );
        before = jobs;
        (0..2).for_each(|_| evening.0.undo());
        if supporting == 5 {
            evening.kill(5)
        } else {
            evening.flashback(0)
        };
    }
}

#[test]
fn the_story_keeps_the_title_the_answers_the_last_words_and_the_epilogues() {
    let mut evening = Evening::begun(3);
    evening.kill(2).kill(0).play(Action::SkipToClimax, &[]);
    evening.play(Action::End { ending: Ending { monster_defeated: true, survivor_lives: true } }, &[]);
    let question = evening.game().bond(Seat(0)).unwrap().question;
    assert!(!evening.game().story(Order::AsPlayed).to_markdown().contains(&question));
    let fields = [Field::Title, Field::Epilogue(0), Field::LastWords(Seat(2)), Field::Afterwards(Seat(0))];
    for (field, words) in fields.into_iter().zip(["Stars", "In the well.", "Run.", "A bench."]) {
        write(&mut evening, field, words);
    }
    write(&mut evening, Field::ConnectionNotes(Seat(0)), "The will.");
    let story = evening.game().story(Order::AsPlayed).to_markdown();
    for part in
        ["# Stars\n", "In the well.", "Last words: Run.", "## Who waits for Adam to come home?\n\nA bench.", &question]
    {
        assert!(story.contains(part), "{part} is not in {story}");
    }
}
