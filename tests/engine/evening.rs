//! A game of One by One, set up as a table would.

use crate::support::play_rolling;
use crate::support::setup;
use fastrand::Rng;
use one_sitting::dice::Die::{self, *};
use one_sitting::log::{Halt, Log};
use one_sitting::one_by_one::*;

pub const ARKHAM: &str = include_str!("../../scripts/arkham-county.md");
pub const NAMES: [&str; 8] = ["Adam", "Emily", "Evan", "Dorene", "Femi", "Gus", "Hana", "Ivo"];

pub struct Evening(pub Log<Game>);

pub fn dice(dice: [Die; 3]) -> Assignment {
    dice.try_into().unwrap()
}

impl Evening {
    /// At the start of the first lap.
    pub fn seated(players: usize) -> Self {
        Evening::of(setup(ARKHAM, &NAMES[..players]))
    }

    pub fn of(setup: Setup) -> Self {
        let mut evening = Evening(Log::new(setup).unwrap());
        evening.next();
        evening
    }

    /// After both laps, with these dice on abilities.
    pub fn cast(abilities: &[Die]) -> Self {
        let mut evening = Evening::seated(abilities.len());
        for &die in abilities {
            evening.play(Action::Connect { assignment: Assignment::ALL[0].with(2, die) }, &[1, 1]).next();
        }
        for _ in abilities {
            evening.play(Action::RollCharacter, &[1, 1]).next();
        }
        evening
    }

    /// In the crisis, with seat 0 to lead first.
    pub fn crisis(players: usize) -> Self {
        let mut evening = Evening::cast(&[D8, D4, D4, D4, D4, D4][..players]);
        evening.next();
        evening
    }

    pub fn begun(players: usize) -> Self {
        let mut evening = Evening::crisis(players);
        evening.next();
        evening
    }

    pub fn game(&self) -> &Game {
        self.0.state()
    }

    pub fn hand(&self, seat: u8) -> [Die; 3] {
        self.game().player(Seat(seat)).hand.dice()
    }

    #[track_caller]
    pub fn play(&mut self, action: Action, faces: &[u8]) -> &mut Self {
        self.0.play(action, faces).unwrap();
        self
    }

    #[track_caller]
    pub fn next(&mut self) -> &mut Self {
        self.play(Action::Next, &[])
    }

    #[track_caller]
    pub fn refusal(&mut self, action: Action) -> Refusal {
        match self.0.play(action, &[]) {
            Err(Halt::Refused(refusal)) => refusal,
            other => panic!("not refused: {other:?}"),
        }
    }

    /// Frames a scene and plays it to its roll.
    #[track_caller]
    pub fn scene(&mut self, kind: SceneKind, supporting: u8) -> &mut Self {
        self.play(
            Action::Frame {
                pairing: Pairing { kind, supporting: Seat(supporting) },
                extras: vec![],
                question: String::new(),
            },
            &[],
        )
        .next()
    }

    #[track_caller]
    pub fn flashback(&mut self, supporting: u8) -> &mut Self {
        let die = self.hand(self.game().lead().unwrap().0)[0];
        let back = self.hand(supporting)[0];
        self.scene(SceneKind::Flashback, supporting).play(Action::Resolve { die }, &[1]);
        self.play(Action::HandBack { die: back }, &[])
    }

    /// A whole continuing scene in which the lead wins a survival roll.
    #[track_caller]
    pub fn kill(&mut self, supporting: u8) -> &mut Self {
        let die = self.hand(self.game().lead().unwrap().0)[0];
        let back = self.hand(supporting)[0];
        self.scene(SceneKind::Continuing, supporting).play(Action::Resolve { die }, &[3]);
        self.play(Action::Survive { die: back }, &[1, 4]).next()
    }
}

/// Every action that moves the game on from here, allowed or not.
pub fn onward_actions(game: &Game, rng: &mut Rng) -> Vec<Action> {
    let ending = Ending { monster_defeated: rng.bool(), survivor_lives: rng.bool() };
    let connect = Action::Connect { assignment: Assignment::ALL[rng.usize(..6)] };
    let mut actions = vec![Action::Next, connect, Action::RollCharacter, Action::RollOff, Action::End { ending }];
    for die in Die::ALL {
        actions.extend([Action::Resolve { die }, Action::HandBack { die }, Action::Survive { die }]);
    }
    for pairing in game.turns().pairings() {
        let extras = game.possible_extras(pairing).into_iter().filter(|_| rng.bool()).collect();
        actions.push(Action::Frame {
            pairing,
            extras,
            question: game.questions(pairing).first().map(ToString::to_string).unwrap_or_default(),
        });
    }
    actions
}

/// An action out of turn, often one that is refused, and sometimes for a seat that is not there.
pub fn side_action(rng: &mut Rng) -> Action {
    let [seat, other] = [Seat(rng.u8(..7)), Seat(rng.u8(..7))];
    let [die, second] = [Die::ALL[rng.usize(..3)], Die::ALL[rng.usize(..3)]];
    match rng.u8(..40) {
        0 => Action::Leave { seat },
        1 => Action::SkipToClimax,
        2 => Action::DealEveryone,
        3..6 => Action::TakeOver { seat, by: other },
        6..10 => Action::RollAgain,
        10..16 => Action::Trade { offers: [(seat, die), (other, second)] },
        16..19 => Action::RerollConnection { seat },
        19..22 => Action::RerollMotivation { seat },
        22..24 => Action::SwapRoles { seat },
        24 => Action::WriteConnection { seat, text: "Heir / Executor: Who?".into() },
        25 => Action::AnyoneMayRewrite { is_on: rng.bool() },
        26..32 => Action::Write { field: Field::Name(seat), text: format!("Zoë\u{2028}\"{}\"", rng.u8(..9)) },
        _ => Action::Spend { seat, token: Token::ALL[rng.usize(..3)] },
    }
}

/// A random game from start to credits, showing `watch` each state.
pub fn random_game(script: &str, players: usize, rng: &mut Rng, mut watch: impl FnMut(&Game)) -> Log<Game> {
    let mut log = Log::<Game>::new(setup(script, &NAMES[..players])).unwrap();
    while !matches!(log.state().phase(), Phase::Credits { .. }) {
        let before = log.state().clone();
        if rng.u8(..3) == 0 {
            if !play_rolling(&mut log, side_action(rng), rng) {
                assert_eq!(*log.state(), before, "a refusal changes nothing");
            }
        } else {
            let mut allowed = onward_actions(&before, rng);
            allowed.retain(|action| log.check(action).is_ok());
            let action = rng.choice(allowed).unwrap_or_else(|| panic!("no move in {:?}", before.phase()));
            assert!(play_rolling(&mut log, action, rng));
        }
        watch(log.state());
    }
    log
}
