//! What a walk, a run or any other move does to a figure.

use crate::skirmish::figure::{FigureId, Flag, Gait, Posture};
use crate::skirmish::state::{Check, Done, Game, Roller};

impl Game {
    pub(crate) fn make_move(
        &mut self,
        id: FigureId,
        gait: Gait,
        second_run: Option<Check>,
        roller: &mut Roller,
    ) -> Done {
        let is_winded = !second_run.map_or(Ok(true), |check| roller.passes(check))?;
        let turn = self.turn;
        let figure = self.figure_mut(id);
        match gait {
            Gait::Run if !is_winded => {
                figure.set(Flag::Ran, turn);
                figure.set(Flag::Strenuous, turn);
            }
            Gait::Run | Gait::Walk => figure.clear(Flag::Ran),
            Gait::Rest => {
                figure.clear(Flag::Ran);
                figure.clear(Flag::Tired);
            }
            Gait::Lift => figure.set(Flag::Strenuous, turn),
            _ => {}
        }
        if is_winded {
            figure.set(Flag::Tired, turn);
        }
        figure.posture = match gait {
            Gait::Walk | Gait::Run | Gait::GetUp => Posture::Open,
            Gait::FallProne => Posture::Prone,
            _ => figure.posture,
        };
        Ok(())
    }
}
