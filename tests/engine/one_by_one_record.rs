//! The story says what happened, and to whom.

use crate::evening::*;
use crate::support::{play_rolling, reopened, saved};
use fastrand::Rng;
use one_sitting::dice::Die;
use one_sitting::log::{Halt, STEP_LIMIT};
use one_sitting::one_by_one::SceneKind::*;
use one_sitting::one_by_one::script::Tie;
use one_sitting::one_by_one::*;

fn name(evening: &mut Evening, seat: u8, name: &str) {
    evening.play(Action::Write { field: Field::Name(Seat(seat)), text: name.into() }, &[]);
}

#[test]
fn a_take_over_keeps_what_each_player_did_theirs() {
    let mut evening = Evening::begun(3);
    evening.scene(Flashback, 1).play(Action::Spend { seat: Seat(1), token: Token::Cut }, &[]);
    evening.play(Action::Resolve { die: Die::D4 }, &[1]).play(Action::HandBack { die: Die::D4 }, &[]);
    evening
        .kill(2)
        .play(Action::Leave { seat: Seat(0) }, &[])
        .play(Action::TakeOver { seat: Seat(1), by: Seat(2) }, &[]);
    let story = evening.game().story(Order::AsPlayed).to_markdown();
    for line in ["played by Adam, Emily and Evan", "Emily called a cut.", "Evan took over Emily."] {
        assert!(story.contains(line), "{line} is not in {story}");
    }
}

#[test]
fn nobody_vanishes_who_had_died_and_nobody_outside_the_present() {
    let (mut vanished, mut dead_who_left) = (0, 0);
    for seed in 0..300 {
        let log = random_game(ARKHAM, 5, &mut Rng::with_seed(seed), |_| {});
        let game = log.state();
        for order in [Order::AsPlayed, Order::AsItHappened] {
            let story = game.story(order);
            let crisis = story.chapters.iter().position(|chapter| chapter.heading == "The crisis").unwrap();
            for seat in game.seats() {
                let line = format!("{} was never seen again.", game.character(seat));
                let place = story.chapters.iter().position(|chapter| chapter.paragraphs.contains(&line));
                let was_killed = game.scenes().iter().any(|played| played.victim == Some(seat));
                let left = log.events().any(|event| *event == Event::Left(seat));
                assert_eq!(place.is_some(), left && !was_killed, "seed {seed}");
                assert!(place.is_none_or(|place| crisis < place && place < story.chapters.len() - 1), "seed {seed}");
                vanished += usize::from(place.is_some());
                dead_who_left += usize::from(left && was_killed);
            }
        }
    }
    assert!(vanished > 20 && dead_who_left > 2, "only {vanished} vanished, and {dead_who_left} of the dead left");
}

#[test]
fn earlier_questions_follow_a_renamed_character() {
    let pairing = Pairing { kind: Flashback, supporting: Seat(1) };
    let mut evening = Evening::begun(3);
    name(&mut evening, 1, "Vera");
    let suggested = evening
        .game()
        .questions(Pairing { kind: SceneKind::Flashback, supporting: Seat(1) })
        .iter()
        .map(Question::to_string)
        .find(|it| it.contains("Vera"))
        .unwrap();
    for question in [suggested, "Can Vera be trusted with Veracity?".into()] {
        evening.play(Action::Frame { pairing, extras: vec![], question: question.clone() }, &[]);
        name(&mut evening, 1, "Ida");
        assert_eq!(
            evening.game().question().unwrap().to_string(),
            question.replace("Vera", "Ida").replace("Idacity", "Veracity")
        );
        (0..2).for_each(|_| evening.0.undo());
    }
}

#[test]
fn an_answer_goes_with_the_connection_that_it_answered() {
    let mut evening = Evening::seated(3);
    let field = Field::ConnectionNotes(Seat(0));
    evening
        .play(Action::Connect { assignment: Assignment::ALL[0] }, &[1, 1])
        .play(Action::Write { field, text: "The will.".into() }, &[]);
    assert_eq!(evening.play(Action::RerollConnection { seat: Seat(0) }, &[2, 2]).game().text(field), "");
    evening.0.undo();
    assert_eq!(evening.game().text(field), "The will.");
}

#[test]
fn a_time_of_day_does_not_split_a_connection() {
    let mut evening = Evening::seated(3);
    evening.play(Action::Connect { assignment: Assignment::ALL[0] }, &[1, 1]);
    for (typed, question) in [("We met at 9:30", ""), ("We met at 9:30: Where?", "Where?")] {
        let bond = evening
            .play(Action::WriteConnection { seat: Seat(0), text: typed.into() }, &[])
            .game()
            .bond(Seat(0))
            .unwrap();
        assert_eq!((bond.tie, &bond.question[..]), (Tie::Shared("We met at 9:30".into()), question));
    }
}

#[test]
fn a_full_game_can_still_be_ended_and_opened() {
    let (mut evening, rng) = (Evening::begun(3), &mut Rng::with_seed(1));
    while evening.0.events().len() < STEP_LIMIT {
        evening.play(Action::AnyoneMayRewrite { is_on: true }, &[]);
    }
    assert!(matches!(evening.0.play(Action::AnyoneMayRewrite { is_on: true }, &[]), Err(Halt::LogFull)));
    while !matches!(evening.game().phase(), Phase::Credits { .. }) {
        let action = onward_actions(evening.game(), rng).into_iter().find(|action| evening.0.check(action).is_ok());
        assert!(play_rolling(&mut evening.0, action.unwrap(), rng));
    }
    assert_eq!(reopened::<Game>(&saved(&evening.0)).state(), evening.game());
}

#[test]
fn whoever_takes_a_character_over_is_credited_too() {
    let mut evening = Evening::begun(3);
    evening.kill(2).kill(0);
    let survivor = evening.game().turns().survivor().unwrap();
    evening.play(Action::TakeOver { seat: survivor, by: Seat(2) }, &[]);
    assert_eq!(evening.game().played_by(survivor), "played by Emily and Evan");
}

#[test]
fn a_name_that_runs_right_to_left_is_fenced_wherever_it_stands_in_a_sentence() {
    let mut evening = Evening::begun(3);
    evening.play(Action::Write { field: Field::Name(Seat(0)), text: "مريم".into() }, &[]).flashback(1).kill(0);
    let story = evening.game().story(Order::AsPlayed).to_markdown();
    assert!(story.matches("مريم").count() > 4);
    assert_eq!(story.matches("مريم").count(), story.matches("\u{2068}مريم\u{2069}").count(), "{story}");
}
