//! Who is acting, on whom, and how: an action while it is being put together, a tap at a time.

use super::choices::Activity;
use crate::skirmish::figure::{Figure, FigureId, Flag, Posture, Range};
use crate::skirmish::state::{Action, Deed, Game, Piece, Setting, Shot, Task, Volley};
use crate::skirmish::terrain::Point;
use serde::{Deserialize, Serialize};

/// How a test is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Manner {
    #[default]
    Move,
    Reaction,
    Opposed,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Weapon {
    #[default]
    Best,
    Named(String),
    Unarmed,
}

/// What an idea is meant to win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Stake {
    #[default]
    Distraction,
    Opening,
    Way,
}

/// The fields are what was tapped. The methods say what that comes to in the game as it now is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Selection {
    /// On the screen, `None` is whoever is called.
    pub actor: Option<FigureId>,
    /// Those who do the same.
    pub companions: Vec<FigureId>,
    pub targets: Vec<FigureId>,
    pub tab: Option<Activity>,
    /// `None` leaves it to the map, or with miniatures means close.
    pub range: Option<Range>,
    pub burst: bool,
    pub snap: bool,
    pub unaware: bool,
    /// `None` leaves it to the map and the target's posture.
    pub cover: Option<Posture>,
    pub umpire: i8,
    pub weapon: Weapon,
    pub skill: String,
    pub unsuited: bool,
    pub manner: Manner,
    pub other_skill: String,
    pub stake: Stake,
    /// One of the scenario's, in place of a skill.
    pub deed: Option<u8>,
    /// What the next tap on the ground puts there, at no cost.
    pub placing: Option<Piece>,
    /// The ground that has been tapped once.
    pub spot: Option<Point>,
    /// Whether there is more on show: what else the actor can do or, with a tab, all that the umpire can change.
    pub is_unfolded: bool,
}

impl Selection {
    pub fn of(actor: FigureId) -> Self {
        Selection { actor: Some(actor), ..Selection::default() }
    }

    /// Nobody acts while a grenade waits.
    pub fn actor<'a>(&self, game: &'a Game) -> Option<&'a Figure> {
        game.find(*self.chosen(game).first()?).filter(|_| game.grenade().is_none())
    }

    fn chosen(&self, game: &Game) -> Vec<FigureId> {
        match self.actor {
            _ if !game.has_umpire() => game
                .called_now()
                .into_iter()
                .filter(|&id| game.figure(id).base().is_none() && !game.is_the_tablets_move())
                .collect(),
            Some(actor) => [&[actor], &self.companions[..]].concat(),
            None if game.is_on_screen() => game.called_now(),
            None => Vec::new(),
        }
    }

    /// Names whoever is called, so that they can be changed.
    fn take_the_called(&mut self, game: &Game) {
        if let [actor, companions @ ..] = &self.chosen(game)[..] {
            (self.actor, self.companions) = (Some(*actor), companions.into());
        }
    }

    /// The same figures, with nothing set up.
    pub fn start_again(&mut self) {
        *self = Selection { actor: self.actor, companions: self.companions.clone(), ..Selection::default() };
    }

    /// The actor first. Others come along only to shoot, test, move or be harmed.
    pub fn actors(&self, game: &Game) -> Vec<FigureId> {
        let may_be_several = match self.tab(game) {
            Activity::Test => self.deed.is_some() || self.manner != Manner::Opposed,
            // On the map, a batch that has no guns still moves as one.
            tab => {
                self.tab.is_none() && game.is_on_screen()
                    || matches!(tab, Activity::Shoot | Activity::Move | Activity::State)
            }
        };
        let others = self.chosen(game).into_iter().skip(1);
        let others = others.filter(|&id| may_be_several && game.find(id).is_some_and(Figure::is_in_play));
        self.actor(game).map_or_else(Vec::new, |actor| [actor.id].into_iter().chain(others).collect())
    }

    /// The rest of the actor's batch who still have their move.
    pub fn rest_of_batch(&self, game: &Game) -> Vec<FigureId> {
        let actor = self.chosen(game).first().copied();
        let batch = actor.map(|actor| game.batch(actor)).unwrap_or_default();
        batch.into_iter().filter(|&id| Some(id) != actor && !game.figure(id).is(Flag::Acted)).collect()
    }

    pub fn is_several(&self, game: &Game) -> bool {
        self.chosen(game).len() > 1
    }

    /// From the actor alone to its whole batch, or back.
    pub fn flip_batch(&mut self, game: &Game) {
        self.take_the_called(game);
        if self.companions.is_empty() { self.take_in_batch(game) } else { self.companions.clear() }
    }

    pub fn take_in_batch(&mut self, game: &Game) {
        self.take_the_called(game);
        self.companions = self.rest_of_batch(game);
        self.targets.retain(|target| !self.companions.contains(target));
    }

    /// Follows an action that has been played. A call chooses its figures, and a deed spends the selection.
    pub fn after(&mut self, game: &Game, action: &Action) {
        let action = action.plain();
        let goes_on = |id: &FigureId| game.has_umpire() && game.has_more_to_do(*id) && !game.called_now().contains(id);
        match *action {
            Action::Call { .. } | Action::CallBatch { .. } if game.is_on_screen() => *self = Selection::default(),
            Action::Set { figure, setting: Setting::ExtraMove } if game.is_on_screen() => *self = Selection::of(figure),
            Action::Place { .. } => self.start_again(),
            Action::Act { figure, .. } | Action::MoveTo { figure, .. } if game.is_on_screen() => {
                *self = Some(figure).filter(goes_on).map(Selection::of).unwrap_or_default();
            }
            Action::Call { figure } => *self = Selection::of(figure),
            Action::CallBatch { figure } => {
                *self = Selection::of(figure);
                self.take_in_batch(game);
            }
            Action::EndTurn | Action::Next => *self = Selection::default(),
            _ if action.is_in_the_story() => *self = Selection::default(),
            _ => {}
        }
    }

    fn leave_out(&mut self, id: FigureId) {
        self.companions.retain(|&other| other != id);
        if self.actor == Some(id) && !self.companions.is_empty() {
            self.actor = Some(self.companions.remove(0));
        } else if self.actor == Some(id) {
            *self = Selection::default();
        }
    }

    pub fn tab(&self, game: &Game) -> Activity {
        self.tab.unwrap_or(match self.actor(game) {
            Some(actor) if !actor.is_in_play() => Activity::State,
            Some(actor) if actor.is(Flag::Down) => Activity::Aid,
            Some(actor) if game.gun_in_hand(actor).is_none() => Activity::Melee,
            _ => Activity::Shoot,
        })
    }

    fn is_burst(&self, game: &Game) -> bool {
        self.burst && self.actor(game).and_then(|actor| game.gun_in_hand(actor)).is_some_and(|(_, gun)| gun.automatic)
    }

    fn most_targets(&self, game: &Game) -> usize {
        match self.tab(game) {
            _ if game.grenade().is_some() => usize::MAX,
            _ if self.actor(game).is_none() => 0,
            Activity::Shoot if self.is_burst(game) && self.chosen(game).len() == 1 => usize::MAX,
            Activity::Test if self.manner == Manner::Opposed && self.deed.is_none() => 1,
            Activity::Shoot | Activity::Melee | Activity::Aid | Activity::Kit | Activity::Idea => 1,
            Activity::Test | Activity::Move | Activity::State | Activity::Throw => 0,
        }
    }

    pub fn targets(&self, game: &Game) -> Vec<FigureId> {
        self.targets.iter().copied().filter(|&id| game.find(id).is_some()).take(self.most_targets(game)).collect()
    }

    /// The first tile tapped acts, and the second is the target. A burst or a grenade takes several.
    /// Under Test and Move, further tiles join in.
    pub fn tap(&mut self, game: &Game, id: FigureId) {
        self.take_the_called(game);
        let (tab, is_in_play) = (self.tab(game), game.find(id).is_some_and(Figure::is_in_play));
        let is_up = self
            .actor(game)
            .is_some_and(|actor| actor.is_in_play() && (tab == Activity::Test || !actor.is(Flag::Down)));
        let can_aim = is_up && self.most_targets(game) > 0 && (is_in_play || tab == Activity::Kit);
        let can_join = is_up && is_in_play && !can_aim && matches!(tab, Activity::Test | Activity::Move);
        let mut targets = self.targets(game);
        match game.grenade() {
            None if self.actors(game).contains(&id) => return self.leave_out(id),
            None if can_join => return self.companions.push(id),
            None if !can_aim => {
                // The tab is settled now, so that what the umpire sets under State does not move them to another.
                return *self = Selection { tab: Some(Selection::of(id).tab(game)), ..Selection::of(id) };
            }
            _ if targets.contains(&id) => targets.retain(|&target| target != id),
            _ if self.most_targets(game) > 1 => targets.push(id),
            // A range or a cover that was tapped was that of the last target.
            _ if game.is_on_screen() && !targets.is_empty() => {
                (targets, self.range, self.cover) = (vec![id], None, None)
            }
            _ => targets = vec![id],
        }
        self.companions.retain(|other| !targets.contains(other));
        self.targets = targets;
    }

    /// To the first target.
    pub fn range(&self, game: &Game) -> Range {
        let measured = || game.range(self.actor(game)?.id, *self.targets(game).first()?);
        self.range.or_else(measured).unwrap_or(Range::Close)
    }

    pub fn shot(&self, game: &Game) -> Shot {
        let Selection { range, unaware, cover, umpire, .. } = *self;
        let snap = self.snap || self.actor(game).is_some_and(|actor| game.has_only_a_snap_shot(actor.id));
        Shot { targets: self.targets(game), range, burst: self.is_burst(game), snap, unaware, cover, umpire }
    }

    pub fn fire(&self, game: &Game, actor: FigureId) -> Action {
        let (firers, shot) = (self.actors(game), self.shot(game));
        match Some(firers).filter(|firers| firers.len() > 1).and_then(|firers| Volley::new(firers, &shot)) {
            Some(volley) => Action::Volley { volley },
            None => Action::Act { figure: actor, deed: Deed::Shoot(shot) },
        }
    }

    pub fn strike(&self, game: &Game, actor: FigureId) -> Option<Action> {
        let (target, weapon) = (self.targets(game).pop()?, self.melee_weapon(game));
        Some(Action::Act { figure: actor, deed: Deed::Strike { target, weapon, umpire: self.umpire } })
    }

    /// By the actor, or by all who are chosen.
    pub fn act(&self, game: &Game, actor: FigureId, deed: Deed) -> Action {
        match self.actors(game) {
            all if all.len() > 1 && matches!(deed, Deed::Test(_) | Deed::Move(_) | Deed::Dither) => {
                Action::Together { figures: all, deed }
            }
            _ => Action::Act { figure: actor, deed },
        }
    }

    pub fn test(&self, game: &Game, actor: FigureId) -> Action {
        let task = Task { skill: self.skill.clone(), unsuited: self.unsuited, umpire: self.umpire };
        match (self.deed, self.manner) {
            (Some(deed), _) => Action::Attempt { figures: self.actors(game), deed, umpire: self.umpire },
            (None, Manner::Move) => self.act(game, actor, Deed::Test(task)),
            (None, Manner::Reaction) => Action::React { figures: self.actors(game), task },
            (None, Manner::Opposed) => {
                let other = self.targets(game).pop().unwrap_or(actor);
                Action::Oppose { sides: [(actor, task.skill), (other, self.other_skill.clone())] }
            }
        }
    }

    /// Those in the blast ring, and then whomever the umpire has tapped in or out.
    pub fn blast(&self, game: &Game) -> Action {
        let (ring, tapped) = (game.caught(), self.targets(game));
        let Some(ring) = ring else { return Action::Blast { caught: tapped } };
        let blast =
            Action::Blast { caught: game.ids().filter(|id| ring.contains(id) != tapped.contains(id)).collect() };
        if tapped.is_empty() { blast } else { blast.anyway() }
    }

    /// What would be thrown. `None` until it is chosen, if the figure has several kinds.
    pub fn grenade(&self, game: &Game) -> Option<String> {
        let carried = game.grenades(self.actor(game)?);
        let mut names = carried.iter().map(|item| item.name.clone());
        names.find(|name| carried.len() == 1 || self.weapon == Weapon::Named(name.clone()))
    }

    /// `None` is bare hands.
    pub fn melee_weapon(&self, game: &Game) -> Option<String> {
        let carried = game.melee_weapons(self.actor(game)?);
        let item = match &self.weapon {
            Weapon::Unarmed => None,
            Weapon::Best => carried.first(),
            Weapon::Named(name) => carried.iter().find(|item| item.name == *name).or(carried.first()),
        };
        item.map(|item| item.name.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::log::Log;
    use crate::skirmish::figure::Genre;
    use crate::skirmish::scenario::{Archetype, Grade, ScenarioDraft};

    const LEADER: FigureId = FigureId(0);
    const ENEMIES: [FigureId; 2] = [FigureId(1), FigureId(2)];

    /// A leader with an automatic weapon, and two enemies.
    fn game() -> Game {
        let scenario = ScenarioDraft::blank("Test", Genre::Modern).checked().unwrap();
        let mut log = Log::<Game>::new(scenario.clone()).unwrap();
        log.play(Action::AddPlayer { sheet: Box::new(Archetype::Leader.sheet("Hale", &scenario)) }, &[]).unwrap();
        log.play(
            Action::AddEnemies { sheet: Box::new(Grade::Average.sheet("Sentry", &scenario)), count: 2, hidden: false },
            &[],
        )
        .unwrap();
        log.play(Action::Next, &[]).unwrap();
        log.state().clone()
    }

    #[test]
    fn the_first_tap_acts_and_each_later_one_changes_the_target() {
        let (game, mut selection) = (game(), Selection::default());
        [LEADER, ENEMIES[0], ENEMIES[1]].into_iter().for_each(|id| selection.tap(&game, id));
        assert_eq!((selection.actor, selection.targets(&game)), (Some(LEADER), vec![ENEMIES[1]]));
        selection.tap(&game, LEADER);
        assert_eq!(selection, Selection::default());
    }

    #[test]
    fn switching_a_burst_off_leaves_one_target() {
        let (game, mut selection) = (game(), Selection { burst: true, ..Selection::of(LEADER) });
        ENEMIES.into_iter().for_each(|id| selection.tap(&game, id));
        assert_eq!(selection.shot(&game).targets, ENEMIES);
        selection.burst = false;
        assert_eq!(selection.targets(&game), ENEMIES[..1]);
    }

    #[test]
    fn a_figure_that_an_undo_took_away_is_not_selected() {
        let gone = FigureId(9);
        assert!(Selection::of(gone).actor(&game()).is_none());
        assert_eq!(Selection { targets: vec![gone], ..Selection::of(LEADER) }.targets(&game()), []);
    }
}
