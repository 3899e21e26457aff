//! What a seat may do now, with the odds of it.

use super::action::Action;
use super::cast::Token;
use super::phase::{Phase, Scene};
use super::state::Game;
use super::turns::{SceneKind, Seat};
use crate::dice::{Chance, Die};
use crate::log::{Faces, Halt};
use crate::one_by_one::odds::{Stakes, survival_chance};

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub action: Action,
    /// The chooser's worst and best chance to live through it, where a life is at stake.
    pub lives: Option<[Chance; 2]>,
}

impl Game {
    /// Whose choice the evening is waiting for, if it is one player's.
    pub fn chooser(&self) -> Option<Seat> {
        match &self.phase {
            Phase::Framing(lead) | Phase::Resolution(Scene { lead, .. }) => Some(*lead),
            Phase::HandBack { scene, .. } | Phase::SurvivalRoll { scene, .. } => Some(scene.supporting),
            _ => None,
        }
    }

    /// The chooser's ways on: each scene that they may frame, with its question still blank, or each die to play.
    /// A die that could not matter is chosen for them.
    pub fn ways_on(&self) -> Vec<Choice> {
        let with_each_die = |choice: &dyn Fn(Die) -> (Action, Option<[Chance; 2]>)| {
            let dice = self.chooser().into_iter().flat_map(|seat| self.player(seat).hand.sizes());
            dice.map(choice).map(|(action, lives)| Choice { action, lives }).collect()
        };
        match &self.phase {
            Phase::Framing(_) => {
                let frame = |pairing| Action::Frame { pairing, extras: Vec::new(), question: String::new() };
                self.allowed(self.turns.pairings().into_iter().map(frame).chain([Action::SkipToClimax]))
            }
            Phase::Resolution(scene) => with_each_die(&|die| {
                let (stakes, against) =
                    (Stakes::new(self.script().outcomes(), die), self.player(scene.supporting).hand);
                let lives = (scene.kind == SceneKind::Continuing).then(|| stakes.lead_lives_between(against.dice()));
                (Action::Resolve { die }, lives)
            }),
            Phase::HandBack { .. } => {
                let mut choices: Vec<Choice> = with_each_die(&|die| (Action::HandBack { die }, None));
                choices.truncate(if self.has_a_later_roll() { Die::ALL.len() } else { 1 });
                choices
            }
            Phase::SurvivalRoll { roll, .. } => {
                with_each_die(&|die| (Action::Survive { die }, Some([survival_chance(roll.die(), die).against(); 2])))
            }
            _ => Vec::new(),
        }
    }

    /// All that is this player's own to do, as against the table's: their ways on, tokens, trades and leaving.
    pub fn choices(&self, seat: Seat) -> Vec<Choice> {
        let mut actions: Vec<Action> = Token::ALL.map(|token| Action::Spend { seat, token }).into();
        actions.extend([Action::SpendToRollAgain { seat }, Action::Leave { seat }]);
        let dice =
            |seat: Seat| self.seated(seat).into_iter().flat_map(|it| it.hand.sizes()).map(move |die| (seat, die));
        for other in self.seats() {
            actions.push(Action::TakeOver { seat, by: other });
            for offers in dice(seat).flat_map(|own| dice(other).map(move |theirs| [own, theirs])) {
                actions.extend([Action::Trade { offers }, Action::SpendToTrade { offers }]);
            }
        }
        let ways_on = if self.chooser() == Some(seat) { self.ways_on() } else { Vec::new() };
        [ways_on, self.allowed(actions.into_iter())].concat()
    }

    /// Whether the rules would take an action, given dice.
    pub fn allows(&self, action: &Action) -> bool {
        !matches!(self.clone().carry_out(action, &mut Faces(&[])), Err(Halt::Refused(_)))
    }

    fn allowed(&self, actions: impl Iterator<Item = Action>) -> Vec<Choice> {
        actions.filter(|action| self.allows(action)).map(|action| Choice { action, lives: None }).collect()
    }
}
