//! The rules of One by One, one to a test.

use crate::evening::*;
use crate::support::setup;
use one_sitting::dice::Chance;
use one_sitting::dice::Die::{self, *};
use one_sitting::log::{Halt, Log};
use one_sitting::one_by_one::SceneKind::*;
use one_sitting::one_by_one::script::Tie;
use one_sitting::one_by_one::script::{self};
use one_sitting::one_by_one::*;

fn kinds(evening: &Evening) -> Vec<SceneKind> {
    let mut kinds: Vec<_> = evening.game().turns().pairings().iter().map(|pairing| pairing.kind).collect();
    kinds.dedup();
    kinds
}

#[test]
fn the_survival_table() {
    let table = [[(5, 8), (1, 4), (3, 16)], [(3, 4), (7, 12), (5, 16)], [(13, 16), (11, 16), (9, 16)]];
    for (lead, row) in Die::ALL.into_iter().zip(table) {
        for (supporting, (ways, of)) in Die::ALL.into_iter().zip(row) {
            assert_eq!(survival_chance(lead, supporting), Chance::new(ways, of));
        }
    }
}

#[test]
fn the_stakes_of_each_die_follow_the_scripts_layout() {
    let script = script::read(ARKHAM).into_script().unwrap();
    let lives =
        Die::ALL.map(|die| Stakes::new(script.outcomes(), die).lead_lives_between(Die::ALL).map(Chance::percent));
    assert_eq!(lives, [[14, 47], [49, 71], [71, 80]]);
}

#[test]
fn the_books_example_of_creation() {
    let mut evening = Evening::seated(4);
    evening.play(Action::Connect { assignment: dice([D6, D8, D4]) }, &[5, 3]).next();
    for _ in 1..4 {
        evening.play(Action::Connect { assignment: dice([D4, D6, D8]) }, &[1, 1]).next();
    }
    let game = evening.play(Action::RollCharacter, &[7, 2]).game();
    let bond = game.bond(Seat(0)).unwrap();
    assert_eq!(game.player(bond.seats[1]).name, "Dorene");
    assert_eq!(bond.rolled.unwrap().0, "Crime");
    assert_eq!(bond.tie, Tie::Roles(["Bad cop".into(), "Bootlegger".into()]));
    assert!(game.motivation(Seat(0)).unwrap().contains("ancient prophecy"));
    assert!(game.ability(Seat(0)).unwrap().contains("minions"));
    assert_eq!(evening.hand(0), [D4, D6, D8]);
}

#[test]
fn the_books_example_of_the_first_player() {
    let mut evening = Evening::cast(&[D4, D6, D4, D6]);
    assert_eq!(*evening.game().phase(), Phase::RollOff(vec![Seat(1), Seat(3)]));
    assert_eq!(evening.play(Action::RollOff, &[5, 2]).game().lead(), Some(Seat(1)));
}

#[test]
fn the_books_example_of_play() {
    let mut evening = Evening::begun(4);
    evening.scene(Flashback, 1).play(Action::Resolve { die: D8 }, &[8]).play(Action::HandBack { die: D4 }, &[]);
    assert!(evening.game().outcome(0).starts_with("Emily forgets to cast a shadow"));
    assert_eq!((evening.hand(0), evening.hand(1)), ([D4, D4, D6], [D6, D8, D8]));

    evening.scene(Continuing, 3).play(Action::Resolve { die: D6 }, &[3]).play(Action::Survive { die: D8 }, &[2, 5]);
    assert_eq!(evening.game().turns().living().collect::<Vec<_>>(), [Seat(0), Seat(1), Seat(2)]);
    assert_eq!((evening.hand(1), evening.hand(3)), ([D8, D8, D8], [D4, D6, D6]));
}

#[test]
fn only_those_tied_for_the_top_roll_off_again() {
    let mut evening = Evening::cast(&[D8, D8, D8]);
    assert_eq!(*evening.play(Action::RollOff, &[7, 2, 7]).game().phase(), Phase::RollOff(vec![Seat(0), Seat(2)]));
}

#[test]
fn a_table_needs_two_to_eight_different_names() {
    let refusal = |names: &[&str]| Log::<Game>::new(setup(ARKHAM, names)).err();
    assert_eq!(refusal(&["A"]), Some(Refusal::TooFewPlayers));
    assert_eq!(refusal(&["A", "B", "C", "D", "E", "F", "G", "H", "I"]), Some(Refusal::TooManyPlayers));
    assert_eq!(refusal(&["A", " ", "C"]), Some(Refusal::BlankName));
    assert_eq!(refusal(&["Ana", "B", "ana "]), Some(Refusal::RepeatedName));
}

#[test]
fn a_die_cannot_be_assigned_twice() {
    assert!(Assignment::try_from([D8, D8, D4]).is_err());
}

#[test]
fn the_second_connection_roll_is_always_a_d4() {
    let played = Evening::seated(3).0.play(Action::Connect { assignment: dice([D8, D6, D4]) }, &[8, 5]);
    assert!(matches!(played, Err(Halt::NoSuchFace { die: D4, face: 5 })));
}

#[test]
fn a_connection_can_be_swapped_rolled_again_or_written_until_the_crisis() {
    let mut evening = Evening::cast(&[D8, D4, D4]);
    let tie = |evening: &Evening| evening.game().bond(Seat(1)).unwrap().tie;
    evening.play(Action::RerollConnection { seat: Seat(1) }, &[3, 1]).play(Action::SwapRoles { seat: Seat(1) }, &[]);
    assert_eq!(tie(&evening), Tie::Roles(["Parishioner".into(), "Priest".into()]));
    evening.play(Action::WriteConnection { seat: Seat(1), text: "Twins: Who is older?".into() }, &[]);
    assert_eq!(tie(&evening), Tie::Shared("Twins".into()));
    assert_eq!(evening.next().refusal(Action::RerollMotivation { seat: Seat(1) }), Refusal::NotNow);
}

#[test]
fn a_tie_goes_to_the_larger_die_and_then_to_the_lead() {
    for (supporting_die, victim) in [(D8, 0), (D6, 1), (D4, 1)] {
        let mut evening = Evening::begun(3);
        evening
            .scene(Continuing, 1)
            .play(Action::Resolve { die: D6 }, &[2])
            .play(Action::Survive { die: supporting_die }, &[3, 3]);
        assert_eq!(evening.game().scenes()[0].victim, Some(Seat(victim)));
    }
}

#[test]
fn the_die_handed_back_is_one_that_was_held_before() {
    let mut evening = Evening::begun(3);
    evening
        .play(Action::Trade { offers: [(Seat(1), D8), (Seat(2), D4)] }, &[])
        .scene(Flashback, 1)
        .play(Action::Resolve { die: D8 }, &[1]);
    assert_eq!(evening.refusal(Action::HandBack { die: D8 }), Refusal::DieNotHeld(D8));
}

#[test]
fn a_second_turn_must_be_continuing_unless_one_was_led() {
    let mut evening = Evening::begun(4);
    evening.flashback(1).kill(3).flashback(0).flashback(0);
    assert_eq!(kinds(&evening), [Continuing]);
    let mut evening = Evening::begun(4);
    evening.kill(3).flashback(0).flashback(0).flashback(0);
    assert_eq!(kinds(&evening), [Flashback, Continuing]);
}

#[test]
fn the_dead_lead_and_join_only_flashbacks() {
    let mut evening = Evening::begun(4);
    assert_eq!(kinds(evening.kill(1)), [Flashback]);
    evening.flashback(0);
    let frame = |kind, supporting, extras| Action::Frame {
        pairing: Pairing { kind, supporting: Seat(supporting) },
        extras,
        question: String::new(),
    };
    assert_eq!(evening.refusal(frame(Continuing, 1, vec![])), Refusal::IllegalPairing);
    assert_eq!(evening.refusal(frame(Continuing, 0, vec![Seat(1)])), Refusal::IllegalExtra);
    evening.play(frame(Flashback, 0, vec![Seat(1)]), &[]);
}

#[test]
fn the_last_one_standing_owes_no_continuing_scene_and_may_skip_to_the_climax() {
    let mut evening = Evening::begun(3);
    assert_eq!(evening.flashback(1).refusal(Action::SkipToClimax), Refusal::SeveralAlive);
    evening.scene(Continuing, 0).play(Action::Resolve { die: D8 }, &[1]).play(Action::HandBack { die: D4 }, &[]).next();
    evening.scene(Continuing, 0).play(Action::Resolve { die: D8 }, &[1]).play(Action::HandBack { die: D8 }, &[]).next();
    assert_eq!((evening.game().lead(), kinds(&evening)), (Some(Seat(0)), vec![Flashback]));
    assert_eq!(*evening.play(Action::SkipToClimax, &[]).game().phase(), Phase::Climax(Seat(0)));
}

#[test]
fn sudden_death_passes_over_the_dead() {
    let mut evening = Evening::begun(4);
    evening.flashback(1).flashback(0).flashback(0).flashback(0).kill(1).flashback(0).kill(3).flashback(0);
    assert!(evening.game().turns().is_sudden_death());
    assert_eq!(evening.game().turns().pairings(), [Pairing { kind: Continuing, supporting: Seat(2) }]);
    assert_eq!(*evening.kill(2).game().phase(), Phase::Climax(Seat(0)));
}

#[test]
fn someone_who_leaves_loses_their_turns_and_the_last_is_taken_over() {
    let mut evening = Evening::begun(3);
    evening.play(Action::Leave { seat: Seat(0) }, &[]);
    assert_eq!((evening.game().lead(), evening.game().scene_count()), (Some(Seat(1)), (1, 4)));
    assert_eq!(evening.kill(2).refusal(Action::Leave { seat: Seat(1) }), Refusal::LastOneLiving);
    let game = evening.play(Action::TakeOver { seat: Seat(1), by: Seat(2) }, &[]).game();
    assert_eq!((game.character(Seat(1)), &game.player(Seat(1)).name[..]), ("Emily", "Evan"));
}

#[test]
fn cuts_are_for_all_but_the_lead_and_rewrites_for_the_supporting_player() {
    let mut evening = Evening::crisis(3);
    evening.play(Action::Spend { seat: Seat(2), token: Token::Cut }, &[]).next().scene(Flashback, 1);
    assert_eq!(evening.refusal(Action::Spend { seat: Seat(2), token: Token::Cut }), Refusal::AlreadySpent);
    assert_eq!(evening.refusal(Action::Spend { seat: Seat(0), token: Token::Cut }), Refusal::LeadCannotCut);
    assert_eq!(
        evening.refusal(Action::Spend { seat: Seat(2), token: Token::Rewrite }),
        Refusal::OnlySupportingRewrites
    );
    evening.play(Action::Spend { seat: Seat(1), token: Token::Rewrite }, &[]);
    evening
        .play(Action::AnyoneMayRewrite { is_on: true }, &[])
        .play(Action::Spend { seat: Seat(2), token: Token::Rewrite }, &[]);
}

#[test]
fn only_abilities_work_in_the_climax_and_the_dead_keep_theirs() {
    let mut evening = Evening::begun(3);
    evening.kill(2).kill(0).play(Action::SkipToClimax, &[]);
    assert_eq!(evening.refusal(Action::Spend { seat: Seat(0), token: Token::Cut }), Refusal::NotInClimax);
    evening.play(Action::Spend { seat: Seat(0), token: Token::Ability }, &[]);
}

#[test]
fn each_of_the_four_endings_is_told_its_own_way() {
    let mut stories: Vec<String> = [(true, true), (true, false), (false, true), (false, false)]
        .map(|(monster_defeated, survivor_lives)| {
            let mut evening = Evening::begun(3);
            evening.kill(2).kill(0).play(Action::SkipToClimax, &[]);
            evening.play(Action::End { ending: Ending { monster_defeated, survivor_lives } }, &[]);
            evening.game().story(Order::AsPlayed).to_markdown()
        })
        .into();
    stories.sort();
    stories.dedup();
    assert_eq!(stories.len(), 4);
}

#[test]
fn a_survival_roll_made_again_can_kill_the_other_and_goes_on_the_record() {
    let mut evening = Evening::begun(3);
    evening.scene(Continuing, 1).play(Action::Resolve { die: D8 }, &[8]).play(Action::RollAgain, &[2]);
    let game = evening.play(Action::Survive { die: D4 }, &[1, 8]).play(Action::RollAgain, &[4, 1]).game();
    assert_eq!(game.turns().living().collect::<Vec<_>>(), [Seat(1), Seat(2)]);
    assert_eq!(game.story(Order::AsPlayed).to_markdown().matches("A roll was made again").count(), 2);
    assert_eq!(evening.hand(0), [D4, D4, D6]);
}

#[test]
fn story_order_puts_flashbacks_before_the_crisis() {
    let mut evening = Evening::begun(3);
    let story = evening.kill(2).flashback(0).game().story(Order::AsItHappened);
    let headings: Vec<_> = story.chapters.iter().skip(3).map(|chapter| &chapter.heading[..]).collect();
    assert_eq!(headings, ["Scene 2: a flashback", "The crisis", "Scene 1: the death of Evan"]);
}

#[test]
fn a_name_that_looks_like_a_placeholder_stays_as_typed() {
    let names = script::Names { lead: "{supporting}", supporting: "{lead}", lead_died: Some(true) };
    assert_eq!(script::fill("{lead}, {supporting}, {victim}", &names), "{supporting}, {lead}, {supporting}");
}

#[test]
fn typing_in_one_field_is_one_step_to_undo() {
    let mut evening = Evening::crisis(3);
    for text in ["R", "Ru", "Run"] {
        evening.play(Action::Write { field: Field::Plan, text: text.into() }, &[]);
    }
    evening.0.undo();
    assert_eq!((evening.game().text(Field::Plan), evening.game().phase()), ("", &Phase::Crisis));
}

#[test]
fn a_tie_goes_to_the_bigger_die_and_then_to_the_lead() {
    let tie_break = |lead: Die, supporting: Die, faces: [u8; 2]| {
        Contest { lead: lead.showing(faces[0]).unwrap(), supporting: supporting.showing(faces[1]).unwrap() }.tie_break()
    };
    assert_eq!(tie_break(Die::D4, Die::D8, [3, 3]), Some(TieBreak::BiggerDie));
    assert_eq!(tie_break(Die::D6, Die::D6, [3, 3]), Some(TieBreak::Lead));
    assert_eq!(tie_break(Die::D6, Die::D6, [3, 4]), None);
}
