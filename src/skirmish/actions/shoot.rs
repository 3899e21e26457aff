//! Firing the gun in hand.

use crate::skirmish::figure::{Figure, FigureId, Flag, Modifier, Posture, Range, SHOOTING};
use crate::skirmish::state::{Check, Done, Found, Game, LineOfFire, Purpose, Refusal, Roller, Shot, Working};

impl Game {
    /// As the map found it, for the action in hand.
    pub(crate) fn line_of_fire(&self, firer: FigureId, target: FigureId) -> Option<LineOfFire> {
        let Found::Lines(lines) = self.found.as_deref()? else { return None };
        lines.iter().find(|line| (line.firer, line.target) == (firer, target)).copied()
    }

    /// What a target's posture or the ground adds to an attack.
    pub(crate) fn protection(&self, firer: FigureId, target: FigureId) -> Option<Modifier> {
        let (figure, cover) = (self.figure(target), self.line_of_fire(firer, target).and_then(|line| line.cover));
        figure.posture.or_cover(cover).filter(|_| !figure.is(Flag::Exposed))
    }

    pub(crate) fn shot_checks(&self, firer: &Figure, shot: &Shot) -> Result<Vec<Check>, Refusal> {
        let (_, gun) = self.gun_in_hand(firer).ok_or(Refusal::NoGun)?;
        let range_to = |target: FigureId| {
            let found = self.line_of_fire(firer.id, target).and_then(|line| line.range);
            shot.range.or(found).or_else(|| self.range(firer.id, target)).unwrap_or(Range::Close)
        };
        let is_long = shot.range == Some(Range::Long) || shot.targets.iter().any(|&it| range_to(it) == Range::Long);
        let objections = [
            (firer.is(Flag::Stoppage), Refusal::Stoppage),
            (firer.is(Flag::Unloaded), Refusal::Unloaded),
            (shot.burst && !gun.automatic, Refusal::NotAutomatic),
            (shot.snap && is_long, Refusal::SnapIsCloseOnly),
            (shot.targets.is_empty(), Refusal::NoTarget),
            (shot.targets.len() > 1 && !shot.burst, Refusal::SeveralTargetsNeedBurst),
        ];
        if let Some((_, refusal)) = objections.into_iter().find(|(applies, _)| *applies) {
            return Err(refusal);
        }
        self.distinct_in_play(&[&[firer.id], &shot.targets[..]].concat())?;

        let check = |&target: &FigureId| {
            let (range, evading) =
                (range_to(target), self.figure(target).is(Flag::Evading).then_some(Modifier::Evading));
            let cover = shot.cover.map_or_else(|| self.protection(firer.id, target), Posture::modifier);
            // No cover is better than evading.
            let cover = cover.filter(|_| !self.table.is_brisk || evading.is_none());
            firer
                .attack(Purpose::Shot, target, &[&gun.skill, SHOOTING])
                .with(Some(Modifier::Range { range, amount: if range == Range::Close { gun.close } else { gun.long } }))
                .with_if(firer.aim == Some(target), Modifier::Aimed)
                .with_if(firer.is(Flag::UnderFire), Modifier::UnderFire)
                .with_if(shot.burst, Modifier::Burst)
                .with_if(shot.snap, Modifier::Snap)
                .with(firer.wound_penalty(SHOOTING))
                .with_if(firer.is(Flag::Tired), Modifier::Tired)
                .with(evading)
                .with_if(self.figure(target).is(Flag::Crossing), Modifier::Crossing)
                .with(cover)
                .with_if(shot.unaware, Modifier::Unaware)
                .with_if(shot.umpire != 0, Modifier::Umpire(shot.umpire))
        };
        Ok(shot.targets.iter().map(check).collect())
    }

    /// One roll serves every target of a burst.
    pub(crate) fn shoot(&mut self, id: FigureId, shot: &Shot, checks: Vec<Check>, roller: &mut Roller) -> Done {
        let faces = roller.dice(checks[0].subject)?;
        let damage = self.scenario.damage_of(self.gun_in_hand(self.figure(id)).map(|(item, _)| item));
        for (check, &target) in checks.into_iter().zip(&shot.targets) {
            self.figure_mut(target).clear(Flag::Crossing);
            self.settle_attack(target, check, faces, &damage, roller)?;
        }
        if roller.mishap(id, faces) {
            self.flag(id, Flag::Stoppage);
        }
        if shot.burst && faces[0] == faces[1] {
            self.flag(id, Flag::Unloaded);
            roller.working.push(Working::Unloaded(id));
        }
        Ok(())
    }
}
