//! What a tap or a drag on the map means. No single tap spends a move.

use super::choices::Activity;
use super::selection::Selection;
use crate::skirmish::figure::{FigureId, Flag};
use crate::skirmish::state::{Action, Deed, Game, Piece};
use crate::skirmish::terrain::Point;

/// What a selection on the map is on the way to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Nothing,
    /// Every deed of the actor is on show.
    Choosing(FigureId),
    Placing(Piece),
    /// A move or a throw to the spot that has been tapped.
    Going,

    Attack(FigureId),
    Form(FigureId, Activity),
}

impl Selection {
    pub fn intent(&self, game: &Game) -> Intent {
        let is_plain_attack = || !self.is_unfolded && !self.targets(game).is_empty();
        match (self.placing, self.actor(game).map(|actor| actor.id), self.tab) {
            (Some(piece), ..) if self.spot.is_none() && game.position(piece).is_some() => Intent::Placing(piece),
            (_, None, _) => Intent::Nothing,

            (_, Some(actor), Some(Activity::Idea)) => Intent::Form(actor, Activity::Idea),
            _ if self.spot.is_some() => Intent::Going,
            (_, Some(actor), Some(Activity::Shoot | Activity::Melee)) if is_plain_attack() => Intent::Attack(actor),
            (_, Some(actor), Some(tab)) => Intent::Form(actor, tab),
            (_, Some(actor), None) if self.is_unfolded => Intent::Choosing(actor),
            (_, Some(_), None) => Intent::Nothing,
        }
    }

    /// An opponent becomes the target, and anyone else the one who acts. So does a target that is tapped again.
    pub fn tap_token(&mut self, game: &Game, id: FigureId) {
        let Some(actor) = self.actor(game).filter(|_| self.placing.is_none()) else {
            return match game.grenade() {
                _ if !game.has_umpire() => {}
                Some(_) => self.tap(game, id),
                None => *self = Selection::of(id),
            };
        };
        let (intent, actors, targets) = (self.intent(game), self.actors(game), self.targets(game));
        let can_attack = actor.is_in_play() && !actor.is(Flag::Down) && game.opponents(actor.id).any(|it| it == id);
        let can_search =
            game.find(id).is_some_and(|it| it.is_out() && !it.sheet.kit.is_empty() && game.is_near(actor.id, id));
        match intent {
            Intent::Nothing if actors == [id] => self.is_unfolded = true,
            _ if actors == [id] => self.start_again(),
            _ if actors.contains(&id) || targets == [id] => *self = Selection::of(id),
            Intent::Form(_, tab) if !matches!(tab, Activity::State | Activity::Move) => self.tap(game, id),
            Intent::Attack(_) if can_attack && self.shot(game).burst => self.tap(game, id),
            _ if can_attack => {
                let best = game.best_attack(actor.id, id).map(|choice| choice.action);
                let is_a_blow = matches!(best, Some(Action::Act { deed: Deed::Strike { .. }, .. }));
                let has_gun = game.gun_in_hand(actor).is_some();
                self.begin(game, if has_gun && !is_a_blow { Activity::Shoot } else { Activity::Melee }, id);
            }
            _ if can_search && actor.is_in_play() => self.begin(game, Activity::Kit, id),
            _ => *self = Selection::of(id),
        }
    }

    fn begin(&mut self, game: &Game, activity: Activity, target: FigureId) {
        self.start_again();
        self.tab = Some(activity);
        self.tap(game, target);
    }

    /// The first tap shows the way, and a second on the same spot gives the action to play.
    pub fn tap_ground(&mut self, game: &Game, at: Point, is_again: bool) -> Option<Action> {
        if let Intent::Placing(piece) = self.intent(game) {
            return Some(Action::Place { piece, at });
        }
        if self.tab == Some(Activity::Idea) {
            self.spot = Some(at);
            return None;
        }
        if let Some(action) = self.going(game).filter(|_| is_again) {
            return Some(action);
        }
        if self.tab != Some(Activity::Throw) {
            self.start_again();
        }
        self.spot = self.actor(game).map(|_| at);
        None
    }

    /// With no umpire, only whoever is called can be picked up.
    pub fn may_drag(&self, game: &Game, piece: Piece) -> bool {
        game.has_umpire()
            || self.actor(game).is_some_and(|actor| actor.is_in_play() && piece == Piece::Figure(actor.id))
    }

    /// Keeps a drag that was refused, so that the umpire can be told why and allow it anyway.
    pub fn keep_refused(&mut self, game: &Game, id: FigureId, to: Point) {
        if self.actors(game).first() != Some(&id) {
            *self = Selection::of(id);
        }
        self.spot = Some(to);
    }

    /// To the spot that has been tapped.
    pub fn going(&self, game: &Game) -> Option<Action> {
        Some(self.put_down(
            game,
            Piece::Figure(self.actor(game)?.id),
            self.spot.filter(|_| self.tab != Some(Activity::Idea))?,
        ))
    }

    /// What it is to drag a piece somewhere. Those who are chosen with it go too.
    pub fn put_down(&self, game: &Game, piece: Piece, to: Point) -> Action {
        let walker = if let Piece::Figure(id) = piece { game.find(id) } else { None };
        let Some(id) = walker.filter(|it| it.is_in_play() && self.placing != Some(piece)).map(|it| it.id) else {
            return Action::Place { piece, at: to };
        };
        let mut chosen = self.actors(game);
        if chosen.first() == Some(&id) && self.tab == Some(Activity::Throw) {
            return Action::ThrowAt { figure: id, at: to, item: self.grenade(game) };
        }
        let is_with_them = chosen.contains(&id);
        chosen.retain(|&other| is_with_them && other != id && !game.figure(other).is(Flag::Down));
        Action::MoveTo { figure: id, to, followers: chosen }
    }
}
