//! Of all that a figure on the map may do, what is worth offering.

use super::choices::{Activity, Choice};
use super::selection::{Selection, Stake};
use crate::skirmish::figure::{Figure, FigureId, Flag, FollowOn, Gait, Posture, Side};
use crate::skirmish::state::{Action, Deed, Game, Prize, Refusal, Setting, Shot, Task};
use crate::skirmish::terrain::Inches;

/// On a map that leaves reach to the umpire, what is further than this is not suggested.
const NEAR: Inches = Inches(20);

#[derive(Clone, Debug, PartialEq)]
pub enum Alternative {
    Shoot,
    Strike,
    Aim(Action),
}

impl Game {
    /// Those in sight on the other side who are still in play.
    pub fn opponents(&self, id: FigureId) -> impl Iterator<Item = FigureId> {
        let side = |figure: &Figure| (!figure.is_neutral()).then_some(figure.side == Side::Player);
        let other = self.find(id).and_then(side).map(|is_player| !is_player);
        let is_one =
            move |it: &&Figure| other.is_some() && side(it) == other && it.is_in_play() && !it.is(Flag::Hidden);
        self.figures().filter(is_one).map(|figure| figure.id)
    }

    pub(crate) fn is_near(&self, one: FigureId, other: FigureId) -> bool {
        self.distance(one, other).is_some_and(|distance| distance <= NEAR)
    }

    /// Always, on a map that leaves sight to the umpire.
    pub(crate) fn sees(&self, one: FigureId, other: FigureId) -> bool {
        let places = self.token(one).zip(self.token(other));
        self.survey().zip(places).is_none_or(|(survey, (one, other))| survey.sees(one, other))
    }

    /// Whether the rest of its move is a snap shot.
    pub(crate) fn has_only_a_snap_shot(&self, id: FigureId) -> bool {
        self.is_on_screen && self.figure(id).is(Flag::Acted) && self.has_time(id, Some(FollowOn::SnapShot))
    }

    /// The plain shot or blow with the better chance, if either is allowed.
    pub fn best_attack(&self, id: FigureId, target: FigureId) -> Option<Choice> {
        let snap = self.has_only_a_snap_shot(id);
        (snap || self.has_time(id, None)).then_some(())?;
        let shot =
            Shot { targets: vec![target], range: None, burst: false, snap, unaware: false, cover: None, umpire: 0 };
        let blow = || {
            let weapon = self.melee_weapons(self.figure(id)).first().map(|item| item.name.clone());
            Deed::Strike { target, weapon, umpire: 0 }
        };
        let deeds =
            [(!snap && self.is_near(id, target)).then(blow), self.sees(id, target).then_some(Deed::Shoot(shot))];
        let choice = |deed: Deed| {
            let action = Action::Act { figure: id, deed };
            Some(Choice { checks: self.preview(&action.clone().planned(None)).ok()?, action })
        };
        deeds.into_iter().flatten().filter_map(choice).max_by_key(|choice| choice.checks[0].needs())
    }

    /// Whether it has its move, or a half of it that is of any use.
    pub(crate) fn has_more_to_do(&self, id: FigureId) -> bool {
        match self.has_only_a_snap_shot(id) {
            true => self.opponents(id).any(|target| self.best_attack(id, target).is_some()),
            false => self.has_time(id, Some(FollowOn::Move)),
        }
    }

    /// What its state and its place call for, such as a reload or a door.
    pub fn deeds_at_hand(&self, id: FigureId) -> Vec<Choice> {
        let Some(figure) = self.find(id) else { return Vec::new() };
        let is_player = figure.side == Side::Player;
        let is_patient =
            |it: &&Figure| it.needs_bandage() && (it.side == Side::Player) == is_player && self.is_near(id, it.id);
        let bandages = self.figures().filter(is_patient).map(|patient| Deed::Bandage { patient: patient.id });
        let own = [
            (figure.is(Flag::Down), Deed::Recover),
            (figure.is(Flag::Stoppage), Deed::ClearStoppage),
            (figure.is(Flag::Unloaded), Deed::Reload),
            (self.survey().is_some(), Deed::Move(Gait::Door)),
        ];
        let deeds = own.into_iter().filter(|it| it.0).map(|it| it.1).chain(bandages);
        let has_a_place =
            |deed: &u8| is_player && self.survey().is_some() && !self.scenario.deeds[usize::from(*deed)].at.is_empty();
        let named = (0..self.scenario.deeds.len() as u8).filter(has_a_place);
        let extra_move = (figure.is_quick() && figure.is(Flag::Acted) && !self.has_more_to_do(id))
            .then_some(Action::Set { figure: id, setting: Setting::ExtraMove });
        let actions = named.map(|deed| Action::Attempt { figures: vec![id], deed, umpire: 0 });
        let spurs =
            self.players().filter(|_| figure.is_out()).map(|friend| Action::SpurOn { figure: id, friend: friend.id });
        let actions = actions.chain(deeds.map(|deed| Action::Act { figure: id, deed })).chain(extra_move).chain(spurs);
        actions.filter_map(|action| self.choice(action).ok()).collect()
    }
}

impl Selection {
    /// All that those who are chosen can do now with no target and nowhere to go, if it would change anything.
    pub fn offers(&self, game: &Game) -> Vec<Choice> {
        let Some(actor) = self.actor(game) else { return Vec::new() };
        let named = (0..game.scenario.deeds.len() as u8).map(|deed| Action::Attempt {
            figures: self.actors(game),
            deed,
            umpire: 0,
        });
        let posture = if actor.posture == Posture::Prone { Gait::GetUp } else { Gait::FallProne };
        let gaits = [posture].into_iter().chain((actor.is(Flag::Tired) || actor.is(Flag::Ran)).then_some(Gait::Rest));
        let actions = named.chain(gaits.map(|gait| self.act(game, actor.id, Deed::Move(gait))));
        let at_hand =
            game.deeds_at_hand(actor.id).into_iter().filter(|it| !matches!(it.action, Action::Attempt { .. }));
        at_hand.chain(actions.filter_map(|action| game.choice(action).ok())).collect()
    }

    /// The shot or the blow that is being set up.
    pub fn attack(&self, game: &Game, actor: FigureId) -> Action {
        self.strike(game, actor).filter(|_| self.tab(game) == Activity::Melee).unwrap_or_else(|| self.fire(game, actor))
    }

    pub fn can_burst(&self, game: &Game) -> bool {
        let is_automatic = |&id: &FigureId| game.gun_in_hand(game.figure(id)).is_some_and(|(_, gun)| gun.automatic);
        self.tab(game) == Activity::Shoot && self.actors(game).first().is_some_and(is_automatic)
    }

    /// The likeliest other way to go about the attack, if it is allowed.
    pub fn alternative(&self, game: &Game) -> Option<Alternative> {
        let (actor, target) = (self.actor(game)?, *self.targets(game).first()?);
        let aim = Action::Act { figure: actor.id, deed: Deed::Aim { target } };
        let (action, alternative) = match self.tab(game) {
            Activity::Melee => (self.fire(game, actor.id), Alternative::Shoot),
            _ if game.is_near(actor.id, target) => (self.strike(game, actor.id)?, Alternative::Strike),
            _ if actor.aim == Some(target) || self.is_several(game) => return None,
            _ => (aim.clone(), Alternative::Aim(aim)),
        };
        game.preview(&action).is_ok().then_some(alternative)
    }

    /// Whether anyone is near enough to give to or take from.
    pub fn can_pass_kit(&self, game: &Game) -> bool {
        self.actor(game).is_some_and(|actor| {
            let near: Vec<FigureId> = game.ids().filter(|&other| game.is_near(actor.id, other)).collect();
            !game.choices_for(actor.id, Activity::Kit, &near).is_empty()
        })
    }

    /// The idea that is being set up, once it has a skill and something to win.
    pub fn idea(&self, game: &Game) -> Option<Action> {
        let (figure, target) = (self.actor(game)?.id, self.targets(game).first().copied());
        let prize = match self.stake {
            Stake::Distraction => Prize::Distraction(target?),
            Stake::Opening => Prize::Opening(target?),
            Stake::Way => Prize::Way(self.spot?),
        };
        let task = Task { skill: self.skill.clone(), unsuited: false, umpire: self.umpire };
        Some(Action::Improvise { figure, task, prize })
    }

    /// Whether the actor has a grenade, and the time to throw it.
    pub fn can_throw(&self, game: &Game) -> bool {
        let throw = |actor: &Figure| Action::Act { figure: actor.id, deed: Deed::Throw { item: self.grenade(game) } };
        self.actor(game).is_some_and(|actor| matches!(game.choice(throw(actor)), Ok(_) | Err(Refusal::WhichGrenade)))
    }
}
