//! One by One as the log plays it: the rules carry out an action, and then the host decides.

use crate::log::{Edition, Faces, GameKind, Rules};
use crate::one_by_one::host::Dealer;
use crate::one_by_one::rules::{Action, Decision, Event, Game, Played, Purpose, Refusal, Setup};

impl Rules for Game {
    const KIND: GameKind = GameKind::OneByOne;
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Decision = Decision;
    type Finding = ();
    type Refusal = Refusal;
    type Purpose = Purpose;

    fn start(setup: &Setup, edition: Edition) -> Result<Self, Refusal> {
        Game::new(setup, edition)
    }

    fn apply(&mut self, action: &Action, faces: &mut Faces) -> Played {
        self.carry_out(action, faces)
    }

    fn decide(&mut self, action: &Action, event: &Event, _: u32) -> Vec<Decision> {
        Dealer::after(self, action, *event)
    }

    fn follow(&mut self, decision: &Decision) -> Result<(), Refusal> {
        self.accept(decision)
    }

    fn supersedes((action, _): (&Action, &Event), (previous, _): (&Action, &Event)) -> bool {
        let field = |action: &Action| if let Action::Write { field, .. } = *action { Some(field) } else { None };
        field(action).is_some() && field(action) == field(previous)
    }

    fn outlasts_undo(action: &Action) -> bool {
        matches!(action, Action::SetLimit { .. } | Action::AddLimits { .. } | Action::Replace { .. })
    }

    fn leads_to_the_end(action: &Action) -> bool {
        matches!(
            action,
            Action::Next
                | Action::DealEveryone
                | Action::Connect { .. }
                | Action::RollCharacter
                | Action::RollOff
                | Action::Frame { .. }
                | Action::Resolve { .. }
                | Action::HandBack { .. }
                | Action::Survive { .. }
                | Action::SkipToClimax
                | Action::End { .. }
        )
    }
}
