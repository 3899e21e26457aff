//! From one phase to the next, and from one turn to the next.

use crate::log::Edition;
use crate::skirmish::figure::Flag;
use crate::skirmish::scenario::ScenarioDraft;
use crate::skirmish::state::{Done, Game, Phase, Refusal, Roller};

impl Game {
    pub(crate) fn move_on(&mut self) -> Result<(), Refusal> {
        self.no_grenade_waits()?;
        self.phase = match self.phase {
            Phase::Muster if self.players().next().is_none() => return Err(Refusal::NoPlayers),
            Phase::Muster if self.has_umpire() && self.has_briefing() => Phase::Briefing,
            Phase::Muster | Phase::Briefing => {
                self.turn = 1;
                Phase::Play
            }
            Phase::Play | Phase::Verdict => Phase::Arguments,
            Phase::Arguments => Phase::Development,
            Phase::Development => Phase::Report,
            Phase::Report => return Err(Refusal::NotNow),
        };
        Ok(())
    }

    /// Whether there is anything to read out or hand round before play.
    pub fn has_briefing(&self) -> bool {
        let ScenarioDraft { read_aloud, layout, notes, .. } = &*self.scenario;
        [read_aloud, layout, notes]
            .into_iter()
            .chain(self.players().map(|figure| &figure.sheet.secret))
            .any(|text| !text.is_empty())
    }

    pub(crate) fn end_turn(&mut self, roller: &mut Roller) -> Done {
        self.during(Phase::Play)?;
        self.no_grenade_waits()?;
        self.bleed(roller)?;
        // Each of these lasts to the end of the turn in which it was set, and so many turns more.
        let spans = [
            (Flag::Acted, 0),
            (Flag::Strenuous, 0),
            (Flag::Crossing, 0),
            (Flag::UnderFire, 1),
            (Flag::Evading, 1),
            (Flag::Ran, 1),
            (Flag::Exposed, 1),
        ];
        for id in self.ids() {
            for (flag, turns) in spans {
                if self.figure(id).since(flag).is_some_and(|since| since + turns <= self.turn) {
                    self.figure_mut(id).clear(flag);
                }
            }
            // A failure counts against the next turn's try, and by the one after that enough time has passed.
            let (turn, is_timed) = (self.turn, self.edition >= Edition::Third);
            if is_timed && !self.figure(id).failed.is_empty() {
                self.figure_mut(id).failed.retain(|&(_, since)| since == turn);
            }
        }
        self.tick_counters();
        self.called.clear();
        self.up.clear();
        (self.turn, self.has_turn_begun) = (self.turn + 1, false);
        self.attacked.clear();
        for id in self.ids().filter(|&id| self.figure(id).is(Flag::Distracted)).collect::<Vec<_>>() {
            self.figure_mut(id).clear(Flag::Distracted);
            self.lose_move(id);
        }
        Ok(())
    }
}
