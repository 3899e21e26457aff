//! The umpire's say-so.

use crate::log::Edition;
use crate::skirmish::figure::{Figure, FigureId, Flag};
use crate::skirmish::state::{Game, Refusal, Setting};

impl Game {
    pub(crate) fn set(&mut self, id: FigureId, setting: &Setting) -> Result<(), Refusal> {
        let (turn, held, edition) = (self.turn, self.gun_name(id), self.edition);
        match setting {
            Setting::Gun(name) if !self.guns(self.figure(id)).iter().any(|gun| gun.name == *name) => {
                return Err(Refusal::NotCarried);
            }
            Setting::Retry { tried, .. } if !self.can_be_tried(id, tried) => return Err(Refusal::NoSuchSkill),
            Setting::HitsLeft(hits) if *hits > self.figure(id).sheet.hits() => return Err(Refusal::OutOfRange),
            Setting::Flag { flag: Flag::Bleeding | Flag::Down, is_on: true } | Setting::ExtraMove => {
                _ = self.in_play(id)?
            }
            _ => {}
        }
        let figure = self.figure_mut(id);
        match *setting {
            Setting::Flag { flag: Flag::Down, is_on: true } => figure.knock_down(turn),
            Setting::Flag { flag: Flag::Dead, is_on: true } => figure.kill(turn),
            Setting::Flag { flag: Flag::Dead, is_on: false } if edition > Edition::First => figure.take_death_back(),
            Setting::Flag { flag: Flag::Bleeding, is_on: false } => figure.tend(),
            Setting::Flag { flag, is_on: true } => {
                figure.is_held_back |= flag == Flag::Hidden;
                figure.set(flag, turn);
            }
            Setting::Flag { flag, is_on: false } => figure.clear(flag),
            Setting::Posture(posture) => figure.posture = posture,
            Setting::HitsLeft(hits) => {
                figure.is_untended |= hits < figure.hits_left() && edition > Edition::First;
                figure.set_hits_lost(figure.sheet.hits() - hits);
            }
            Setting::Gun(ref name) => figure.drawn = Some(name.clone()),
            Setting::Retry { tried: ref skill, is_on: is_retry } => self.set_retry(id, skill, is_retry),
            Setting::ExtraMove => figure.clear(Flag::Acted),
        }
        self.change_guns(id, held);
        Ok(())
    }

    fn can_be_tried(&self, id: FigureId, tried: &str) -> bool {
        self.figure(id).sheet.score(tried).is_some()
            || tried == Figure::STOPPAGE
            || self.scenario.deeds.iter().any(|deed| deed.name == tried)
    }
}
