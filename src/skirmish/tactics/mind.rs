//! One figure, and what its side knows.

use crate::skirmish::figure::{Figure, FigureId, Flag, Side};
use crate::skirmish::state::{Action, Deed, Game};
use crate::skirmish::terrain::{Point, Survey};

pub(super) struct Mind<'a> {
    pub game: &'a Game,
    pub survey: &'a Survey,
    pub me: &'a Figure,
    pub at: Point,
    /// The opponents who are on their feet, each where its side last saw it. The nearest is first,
    /// and any who is known to have left that place is last.
    pub foes: Vec<(&'a Figure, Point)>,
}

impl<'a> Mind<'a> {
    pub fn of(game: &'a Game, id: FigureId) -> Option<Self> {
        let (survey, me, at) = (game.survey()?, game.find(id)?, game.token(id)?);
        let mut mind = Mind { game, survey, me, at, foes: Vec::new() };
        let standing = game.opponents(id).map(|id| game.figure(id)).filter(|it| it.is_standing());
        mind.foes = standing.filter_map(|it| Some((it, mind.whereabouts(it)?))).collect();
        let eyes: Vec<Point> = mind.friends().chain([at]).collect();
        let has_gone =
            |&(foe, seen): &(&Figure, Point)| foe.at != Some(seen) && eyes.iter().any(|&eye| survey.sees(eye, seen));
        mind.foes.sort_by_cached_key(|foe| (has_gone(foe), foe.1.distance(at)));
        Some(mind)
    }

    pub fn whereabouts(&self, figure: &Figure) -> Option<Point> {
        match figure.side == Side::Player {
            true if self.me.side != Side::Player && !self.me.is_neutral() => figure.last_seen,
            _ => figure.at.filter(|_| !figure.is(Flag::Hidden)),
        }
    }

    /// Those foes who are still where they were seen, and in its own sight.
    pub fn in_sight(&self) -> impl Iterator<Item = (&'a Figure, Point)> {
        self.foes.iter().copied().filter(|(foe, at)| foe.at == Some(*at) && self.survey.sees(self.at, *at))
    }

    /// Where the others of its own side are, and any bystanders.
    pub fn friends(&self) -> impl Iterator<Item = Point> {
        let is_friend = |it: &&Figure| it.is_neutral() || (it.side == Side::Player) == (self.me.side == Side::Player);
        let others = self.game.figures().filter(|it| it.id != self.me.id && it.is_in_play() && !it.is(Flag::Hidden));
        others.filter(is_friend).filter_map(|it| it.at)
    }

    pub fn if_allowed(&self, action: Action) -> Option<Action> {
        self.game.choice(action.clone().planned(None)).is_ok().then_some(action)
    }

    pub fn act(&self, deed: Deed) -> Option<Action> {
        self.if_allowed(Action::Act { figure: self.me.id, deed })
    }

    pub fn has_working_gun(&self) -> bool {
        self.game.gun_in_hand(self.me).is_some() && !self.me.is(Flag::Unloaded) && !self.me.is(Flag::Stoppage)
    }
}
