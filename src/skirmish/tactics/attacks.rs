//! Choosing a shot, a blow or a throw.

use super::mind::Mind;
use crate::skirmish::figure::{Figure, Flag, ItemKind, Trait};
use crate::skirmish::state::{Action, Deed, Shot};
use crate::skirmish::terrain::{Cover, Point};

/// In per cent: one in twelve.
pub(super) const WORTH_A_TRY: u32 = 8;
/// Of those in sight, only so many of the nearest are weighed.
const TARGETS: usize = 4;
/// In inches: from a grenade's aim to the nearest friend, and between two who count as a bunch.
const SAFE: f64 = 4.0;
const BUNCH: f64 = 2.5;

impl Mind<'_> {
    fn can_harm(&self, target: &Figure, weapon: Option<&str>) -> bool {
        let damage = self.game.scenario.damage_of(weapon.and_then(|name| self.game.armoury.find(name)));
        damage.dice > 0 && (damage.pierces || !target.sheet.nature.is(Trait::Armoured))
    }

    fn chance(&self, deed: Deed) -> Option<(u32, Action)> {
        let action = Action::Act { figure: self.me.id, deed };
        let checks = self.game.preview(&action.clone().planned(None)).ok()?;
        Some((checks.first()?.chance().percent(), action))
    }

    fn attack_on(&self, target: &Figure, at: Point) -> Option<(u32, Action)> {
        let (game, snap) = (self.game, self.game.has_only_a_snap_shot(self.me.id));
        let shot = game.gun_in_hand(self.me).filter(|(item, _)| self.can_harm(target, Some(&item.name))).and_then(
            |(_, gun)| {
                // A burst may empty the gun, so it wants a magazine to spare.
                let burst = gun.automatic && game.armoury.count(&self.me.sheet, &ItemKind::Magazine) > 0;
                let beside =
                    self.in_sight().filter(|other| other.0.id != target.id && other.1.distance(at).get() <= 2.0);
                let targets = [target.id]
                    .into_iter()
                    .chain(burst.then_some(beside).into_iter().flatten().map(|it| it.0.id))
                    .collect();
                self.chance(Deed::Shoot(Shot {
                    targets,
                    range: None,
                    burst,
                    snap,
                    unaware: false,
                    cover: None,
                    umpire: 0,
                }))
            },
        );
        let weapon = game.melee_weapons(self.me).first().map(|item| item.name.clone());
        let can_strike = !snap && game.is_near(self.me.id, target.id) && self.can_harm(target, weapon.as_deref());
        let blow = can_strike.then(|| self.chance(Deed::Strike { target: target.id, weapon, umpire: 0 })).flatten();
        blow.into_iter().chain(shot).max_by_key(|attack| attack.0)
    }

    /// With its chance, in per cent. A target that has been attacked in this turn counts for less, so that fire is
    /// spread.
    pub fn best_attack(&self) -> Option<(u32, Action)> {
        let attacks =
            self.in_sight().take(TARGETS).filter_map(|(target, at)| Some((target.id, self.attack_on(target, at)?)));
        let attacks = attacks.filter(|(_, attack)| attack.0 >= WORTH_A_TRY);
        let earlier = |id| self.game.attacked.iter().filter(|&&other| other == id).count() as u32;
        attacks.min_by_key(|(id, attack)| std::cmp::Reverse(attack.0 * 12 / (2 + earlier(*id)))).map(|it| it.1)
    }

    /// At someone whom that would make worth a shot.
    pub fn aim(&self) -> Option<Action> {
        let would_do = |target: &Figure| {
            let shot = Shot {
                targets: vec![target.id],
                range: None,
                burst: false,
                snap: false,
                unaware: false,
                cover: None,
                umpire: -2,
            };
            self.me.aim != Some(target.id) && self.chance(Deed::Shoot(shot)).is_some_and(|shot| shot.0 >= WORTH_A_TRY)
        };
        self.act(Deed::Aim { target: self.in_sight().take(TARGETS).find(|foe| would_do(foe.0))?.0.id })
    }

    /// At a bunch, or at one who is dug in, and never near a friend.
    pub fn throw(&self) -> Option<Action> {
        let grenade =
            self.game.grenades(self.me).into_iter().find(|it| self.game.scenario.damage_of(Some(it)).dice > 0)?;
        let worth = |&(foe, at): &(&Figure, Point)| {
            let is_safe = [self.at].into_iter().chain(self.friends()).all(|friend| friend.distance(at).get() > SAFE);
            let lands_there = self.game.aim(self.me.id, at) == Some(at) && self.survey.flight(self.at, at).len() == 1;
            let bunch = self.foes.iter().filter(|other| other.1.distance(at).get() <= BUNCH).count();
            let is_dug_in = || foe.is(Flag::Evading) || self.survey.cover(self.at, at) >= Some(Cover::Corner);
            (is_safe && lands_there && self.can_harm(foe, Some(&grenade.name)) && (bunch > 1 || is_dug_in()))
                .then_some((bunch, at))
        };
        let (_, at) = self.foes.iter().take(TARGETS).filter_map(worth).max_by_key(|throw| throw.0)?;
        self.if_allowed(Action::ThrowAt { figure: self.me.id, at, item: Some(grenade.name.clone()) })
    }
}
