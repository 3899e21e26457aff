//! Who is acting, on whom, and how. It is a draft, which the deed spends.

use crate::app::skirmish::Skirmish;
use crate::app::state::draft::Draft;
use leptos::prelude::*;
use one_sitting::skirmish::{Action, *};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tab {
    Shoot,
    Melee,
    Test,
    Move,
    Aid,
    State,
}

impl Tab {
    pub const ALL: [Tab; 6] = [Tab::Shoot, Tab::Melee, Tab::Test, Tab::Move, Tab::Aid, Tab::State];
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Weapon {
    #[default]
    Best,
    Named(String),
    Unarmed,
}

/// The fields are what was tapped. The methods say what that comes to in the game as it now is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Selection {
    pub actor: Option<FigureId>,
    pub targets: Vec<FigureId>,
    pub tab: Option<Tab>,
    pub is_long: bool,
    pub burst: bool,
    pub snap: bool,
    pub unaware: bool,
    pub umpire: i8,
    pub weapon: Weapon,
    pub skill: String,
    pub unsuited: bool,
}

/// Opens the table's selection, and puts it in context.
pub fn provide(game: Skirmish) -> Draft<Selection> {
    let selection = Draft::<Selection>::open(game.key("selection"));
    game.after_play(Callback::new(move |action| match action {
        Action::Call(figure) => selection.update(|selection| *selection = Selection::of(figure)),
        Action::Act(..) | Action::Blast(_) | Action::EndTurn | Action::Next => selection.clear(),
        _ => {}
    }));
    provide_context(selection);
    selection
}

pub fn selection() -> Draft<Selection> {
    expect_context()
}

impl Selection {
    pub fn of(actor: FigureId) -> Self {
        Selection { actor: Some(actor), ..Selection::default() }
    }

    /// Nobody acts while a grenade waits.
    pub fn actor<'a>(&self, game: &'a Game) -> Option<&'a Figure> {
        game.find(self.actor?).filter(|_| game.grenade().is_none())
    }

    pub fn tab(&self, game: &Game) -> Tab {
        self.tab.unwrap_or(match self.actor(game) {
            Some(actor) if !actor.is_in_play() => Tab::State,
            Some(actor) if actor.is(Flag::Down) => Tab::Aid,
            Some(actor) if game.gun_in_hand(actor).is_none() => Tab::Melee,
            _ => Tab::Shoot,
        })
    }

    fn is_burst(&self, game: &Game) -> bool {
        self.burst && self.actor(game).and_then(|actor| game.gun_in_hand(actor)).is_some_and(|(_, gun)| gun.automatic)
    }

    fn most_targets(&self, game: &Game) -> usize {
        match self.tab(game) {
            _ if game.grenade().is_some() => usize::MAX,
            _ if self.actor(game).is_none() => 0,
            Tab::Shoot if self.is_burst(game) => usize::MAX,
            Tab::Shoot | Tab::Melee | Tab::Aid => 1,
            Tab::Test | Tab::Move | Tab::State => 0,
        }
    }

    pub fn targets(&self, game: &Game) -> Vec<FigureId> {
        self.targets.iter().copied().filter(|&id| game.find(id).is_some()).take(self.most_targets(game)).collect()
    }

    /// The first tile tapped acts, and the second is the target. A burst or a grenade takes several.
    pub fn tap(&mut self, game: &Game, id: FigureId) {
        let can_aim = self.actor(game).is_some_and(|actor| actor.is_in_play() && !actor.is(Flag::Down))
            && self.most_targets(game) > 0
            && game.find(id).is_some_and(Figure::is_in_play);
        let mut targets = self.targets(game);
        match game.grenade() {
            None if self.actor == Some(id) => return *self = Selection::default(),
            None if !can_aim => {
                // The tab is settled now, so that what the umpire sets under State does not move them to another.
                return *self = Selection { tab: Some(Selection::of(id).tab(game)), ..Selection::of(id) };
            }
            _ if targets.contains(&id) => targets.retain(|&target| target != id),
            _ if self.most_targets(game) > 1 => targets.push(id),
            _ => targets = vec![id],
        }
        self.targets = targets;
    }

    pub fn shot(&self, game: &Game) -> Shot {
        let range = if self.is_long { Range::Long } else { Range::Close };
        let Selection { snap, unaware, umpire, .. } = *self;
        Shot { targets: self.targets(game), range, burst: self.is_burst(game), snap, unaware, umpire }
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

    pub fn task(&self) -> Task {
        Task { skill: self.skill.clone(), unsuited: self.unsuited, umpire: self.umpire }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use one_sitting::save::Log;
    use one_sitting::skirmish::scenario::Scenario;

    const LEADER: FigureId = FigureId(0);
    const ENEMIES: [FigureId; 2] = [FigureId(1), FigureId(2)];

    /// A leader with an automatic weapon, and two enemies.
    fn game() -> Game {
        let scenario = Scenario::blank("Test", Genre::Modern);
        let mut log = Log::<Game>::new(scenario.clone()).unwrap();
        log.play(Action::AddPlayer(Box::new(Archetype::Leader.sheet("Hale", &scenario))), &[]).unwrap();
        log.play(Action::AddEnemies(Box::new(Grade::Average.sheet("Sentry", &scenario)), 2, false), &[]).unwrap();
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
