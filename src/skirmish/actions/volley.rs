//! A shot from each of several figures at one target, as one action.

use crate::skirmish::figure::{FigureId, FollowOn};
use crate::skirmish::state::{Check, Deed, Done, Game, Purpose, Refusal, Roller, Shot, Subject, Volley};

impl Game {
    fn shot_of(&self, firer: FigureId, volley: &Volley) -> Shot {
        let Volley { target, range, burst, snap, unaware, cover, umpire, .. } = *volley;
        let burst = burst && self.gun_in_hand(self.figure(firer)).is_some_and(|(_, gun)| gun.automatic);
        Shot { targets: vec![target], range, burst, snap, unaware, cover, umpire }
    }

    fn check_in(&self, volley: &Volley, firer: FigureId) -> Result<Check, Refusal> {
        if self.found.is_some() && self.line_of_fire(firer, volley.target).is_none() {
            return Err(Refusal::NoSight);
        }
        let check = self.deed_checks(firer, &Deed::Shoot(self.shot_of(firer, volley)))?.remove(0);
        Ok(Check { subject: Subject::new(Purpose::Volley, firer), ..check })
    }

    /// Those who cannot fire are passed over, unless none can.
    pub(crate) fn volley_checks(&self, volley: &Volley) -> Result<Vec<Check>, Refusal> {
        self.distinct_in_play(&[&volley.firers[..], &[volley.target]].concat())?;
        let checks: Vec<Check> = volley.firers.iter().filter_map(|&firer| self.check_in(volley, firer).ok()).collect();
        if checks.is_empty() {
            self.check_in(volley, *volley.firers.first().ok_or(Refusal::NoSuchFigure)?)?;
        }
        Ok(checks)
    }

    /// They fire at once, so each has the number that was shown. Any left when the target is out keep their move.
    pub(crate) fn volley(&mut self, volley: &Volley, roller: &mut Roller) -> Done {
        for check in self.volley_checks(volley)? {
            if self.figure(volley.target).is_in_play() {
                let firer = check.subject.figure;
                self.spend_move(firer, volley.snap.then_some(FollowOn::Move));
                roller.firer = Some(firer);
                self.shoot(firer, &self.shot_of(firer, volley), vec![check], roller)?;
            }
        }
        Ok(())
    }
}
