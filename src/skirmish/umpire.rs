//! The umpire's say-so.

use super::*;

impl Game {
    pub(super) fn set(&mut self, id: FigureId, setting: &Setting) -> Result<(), Refusal> {
        let (turn, held) = (self.turn, self.gun_name(id));
        match setting {
            Setting::Gun(name) if !self.guns(self.figure(id)).iter().any(|gun| gun.name == *name) => {
                return Err(Refusal::NotCarried);
            }
            Setting::Retry(skill, _) if self.figure(id).sheet.score(skill).is_none() => {
                return Err(Refusal::NoSuchSkill);
            }
            Setting::HitsLeft(hits) if *hits > self.figure(id).sheet.hits() => return Err(Refusal::OutOfRange),
            Setting::Flag(Flag::Bleeding | Flag::Down, true) | Setting::ExtraMove => _ = self.in_play(id)?,
            _ => {}
        }
        let figure = self.figure_mut(id);
        match *setting {
            Setting::Flag(Flag::Down, true) => figure.knock_down(turn),
            Setting::Flag(Flag::Dead, true) => {
                figure.set_hits_lost(u8::MAX);
                figure.set(Flag::Dead, turn);
            }
            Setting::Flag(flag, true) => figure.set(flag, turn),
            Setting::Flag(flag, false) => figure.clear(flag),
            Setting::Posture(posture) => figure.posture = posture,
            Setting::HitsLeft(hits) => figure.set_hits_lost(figure.sheet.hits() - hits),
            Setting::Gun(ref name) => figure.drawn = Some(name.clone()),
            Setting::Retry(ref skill, is_retry) => figure.set_retry(skill, is_retry),
            Setting::ExtraMove => figure.clear(Flag::Acted),
        }
        self.change_guns(id, held);
        Ok(())
    }
}
