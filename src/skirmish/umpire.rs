//! The umpire's say-so.

use super::*;
use crate::save::Edition;
use std::rc::Rc;

impl Game {
    pub(super) fn set(&mut self, id: FigureId, setting: &Setting) -> Result<(), Refusal> {
        let (turn, held, edition) = (self.turn, self.gun_name(id), self.edition);
        match setting {
            Setting::Gun(name) if !self.guns(self.figure(id)).iter().any(|gun| gun.name == *name) => {
                return Err(Refusal::NotCarried);
            }
            Setting::Retry(tried, _) if !self.can_be_tried(id, tried) => return Err(Refusal::NoSuchSkill),
            Setting::HitsLeft(hits) if *hits > self.figure(id).sheet.hits() => return Err(Refusal::OutOfRange),
            Setting::Flag(Flag::Bleeding | Flag::Down, true) | Setting::ExtraMove => _ = self.in_play(id)?,
            _ => {}
        }
        let figure = self.figure_mut(id);
        match *setting {
            Setting::Flag(Flag::Down, true) => figure.knock_down(turn),
            Setting::Flag(Flag::Dead, true) => figure.kill(turn),
            Setting::Flag(Flag::Dead, false) if edition > Edition::First => figure.take_death_back(),
            Setting::Flag(Flag::Bleeding, false) => figure.tend(),
            Setting::Flag(flag, true) => figure.set(flag, turn),
            Setting::Flag(flag, false) => figure.clear(flag),
            Setting::Posture(posture) => figure.posture = posture,
            Setting::HitsLeft(hits) => {
                figure.is_untended |= hits < figure.hits_left() && edition > Edition::First;
                figure.set_hits_lost(figure.sheet.hits() - hits);
            }
            Setting::Gun(ref name) => figure.drawn = Some(name.clone()),
            Setting::Retry(ref skill, is_retry) => self.set_retry(id, skill, is_retry),
            Setting::ExtraMove => figure.clear(Flag::Acted),
        }
        self.change_guns(id, held);
        Ok(())
    }

    fn can_be_tried(&self, id: FigureId, tried: &str) -> bool {
        self.figure(id).sheet.score(tried).is_some()
            || tried == Figure::STOPPAGE
            || self.scenario.own_rules().deeds().iter().any(|deed| deed.name == tried)
    }
}

impl Figure {
    fn kill(&mut self, turn: u16) {
        if !self.is(Flag::Dead) {
            // Cleared first, so that the copy does not hold an older copy.
            self.before_death = None;
            self.before_death = Some(Rc::new(self.clone()));
        }
        self.set_hits_lost(u8::MAX);
        self.set(Flag::Dead, turn);
    }

    /// Its wounds are again what they were.
    fn take_death_back(&mut self) {
        let Some(before) = self.before_death.take().filter(|_| self.is(Flag::Dead)) else { return };
        self.clear(Flag::Dead);
        self.is_untended = before.is_untended;
        for flag in [Flag::Bleeding, Flag::Down] {
            if let Some(turn) = before.since(flag) {
                self.set(flag, turn);
            }
        }
        self.set_hits_lost(if before.is_out() { u8::MAX } else { before.hits_lost });
    }
}
