//! Who may do what: the scenario keeps some deeds back, and with no umpire nobody has a say-so. Only play asks.

use crate::skirmish::figure::{FigureId, Flag, Side};
use crate::skirmish::state::{Action, Game, Phase, Refusal, Setting};

impl Game {
    pub(super) fn is_permitted(&self, action: &Action) -> Result<(), Refusal> {
        if let Action::Attempt { ref figures, deed, .. } = *action.plain()
            && !action.is_anyway()
            && !figures.iter().all(|&id| self.is_open_to(deed, self.figure(id)))
        {
            return Err(Refusal::NotTheirDeed);
        }
        (self.has_umpire() || self.is_for_a_player(action)).then_some(()).ok_or(Refusal::NeedsAnUmpire)
    }

    fn is_for_a_player(&self, action: &Action) -> bool {
        let is_player = |id: FigureId| self.figure(id).side == Side::Player;
        let is_up = |id: FigureId| is_player(id) && self.called_now().contains(&id);
        match *action {
            Action::Planned { .. } | Action::Next | Action::SetTable { .. } | Action::Note { .. } => true,
            Action::Blast { .. } | Action::Vote { .. } | Action::Argue { .. } | Action::Develop { .. } => true,
            Action::Edit { figure, .. } => is_player(figure) && self.phase == Phase::Muster,
            Action::Set { figure, setting: Setting::Gun(_) } => is_up(figure),
            Action::Pass { from, to, .. } => {
                is_up(from) && is_player(to) || is_up(to) && (is_player(from) || self.figure(from).is_out())
            }
            Action::Act { .. }
            | Action::MoveTo { .. }
            | Action::ThrowAt { .. }
            | Action::Attempt { .. }
            | Action::Improvise { .. }
            | Action::SpurOn { .. } => {
                let figures = action.figures();
                figures.first().is_some_and(|&id| is_up(id))
                    && !figures.iter().any(|&id| self.figure(id).is(Flag::Hidden))
            }
            _ => false,
        }
    }
}
