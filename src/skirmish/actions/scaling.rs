//! Fitting a scenario to those who have come to play it.

use crate::skirmish::figure::{FigureId, Flag, Score};
use crate::skirmish::state::{Company, Game, Phase, Refusal};
use std::rc::Rc;

impl Game {
    pub(crate) fn set_table(&mut self, table: Company) -> Result<(), Refusal> {
        self.during(Phase::Muster)?;
        table
            .players
            .is_none_or(|players| Company::PLAYERS.contains(&players))
            .then_some(())
            .ok_or(Refusal::OutOfRange)?;
        (table.has_umpire || self.scenario.can_run_itself()).then_some(()).ok_or(Refusal::NeedsAnUmpire)?;
        let before = std::mem::replace(&mut self.table, table);
        self.is_on_screen |= !table.has_umpire;
        self.change_enemies_skills(table.level.step() - before.level.step());
        if let Some(players) = table.players.filter(|_| (table.players, table.level) != (before.players, before.level))
        {
            self.leave_out_the_spare(players.max(Company::FEWEST_CHARACTERS));
        }
        Ok(())
    }

    fn change_enemies_skills(&mut self, by: i8) {
        let enemies: Vec<FigureId> =
            self.figures().filter(|it| it.base().is_some() && !it.is_neutral()).map(|it| it.id).collect();
        for id in enemies.into_iter().filter(|_| by != 0) {
            let skills = &mut Rc::make_mut(&mut self.figure_mut(id).sheet).skills;
            skills.iter_mut().for_each(|(_, score)| *score = Score::nearest(score.get() + i32::from(by)));
        }
    }

    /// The last characters, and the last of each batch.
    fn leave_out_the_spare(&mut self, characters: u8) {
        let (scenario, against) = (self.scenario.clone(), characters.saturating_add_signed(self.table.level.step()));
        let batches =
            scenario.enemies.iter().flat_map(|batch| (0..batch.count).map(|at| at < batch.count_against(against)));
        let takes_part = (0..scenario.characters.len()).map(|at| at < characters.into()).chain(batches);
        for (id, takes_part) in self.ids().zip(takes_part) {
            if takes_part { self.figure_mut(id).clear(Flag::Removed) } else { self.flag(id, Flag::Removed) }
        }
    }
}
