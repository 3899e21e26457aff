//! Who is acting, on whom, and how. It is held in the drafts, and spent by the deed.

use super::Session;
use crate::app::drafts::Drafts;
use one_sitting::skirmish::{FigureId, Flag, Game};

#[derive(Clone, Copy, PartialEq)]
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

    pub fn name(self) -> &'static str {
        ["Shoot", "Melee", "Test", "Move", "Aid", "State"][self as usize]
    }

    pub fn takes_target(self) -> bool {
        matches!(self, Tab::Shoot | Tab::Melee | Tab::Aid)
    }

    pub fn choose(self, drafts: Drafts) {
        drafts.choose_number("tab", self as i32);
    }
}

pub struct Selection {
    pub actor: Option<FigureId>,
    pub targets: Vec<FigureId>,
    pub tab: Tab,
}

impl Selection {
    pub fn of(drafts: Drafts, game: &Game) -> Self {
        let figure = |number: &str| game.find(FigureId(number.parse().ok()?));
        let actor = figure(&drafts.get("actor")).filter(|_| game.grenade().is_none());
        let usual = match actor {
            Some(actor) if !actor.is_in_play() => Tab::State,
            Some(actor) if actor.is(Flag::Down) => Tab::Aid,
            Some(actor) if game.gun_in_hand(actor).is_none() => Tab::Melee,
            _ => Tab::Shoot,
        };
        Selection {
            actor: actor.map(|actor| actor.id),
            targets: drafts.get("targets").split(' ').filter_map(figure).map(|target| target.id).collect(),
            tab: drafts.number("tab").and_then(|at| Tab::ALL.get(at as usize).copied()).unwrap_or(usual),
        }
    }

    pub fn start(session: Session, actor: Option<FigureId>) {
        session.clear_drafts();
        actor.into_iter().for_each(|actor| session.drafts.choose_number("actor", actor.0.into()));
    }

    /// The first tile tapped acts, and the second is the target. A burst or a grenade takes several.
    pub fn tap(session: Session, id: FigureId) {
        let (drafts, game) = (session.drafts, session.game());
        let Selection { actor, mut targets, tab } = Selection::of(drafts, &game);
        let is_blast = game.grenade().is_some();
        let can_aim = actor.is_some_and(|actor| game.figure(actor).is_in_play() && !game.figure(actor).is(Flag::Down))
            && tab.takes_target();
        if !is_blast && (actor == Some(id) || !can_aim || !game.figure(id).is_in_play()) {
            return Selection::start(session, Some(id).filter(|_| actor != Some(id)));
        }
        if targets.contains(&id) {
            targets.retain(|&target| target != id);
        } else if is_blast || tab == Tab::Shoot && drafts.is_on("burst") {
            targets.push(id);
        } else {
            targets = vec![id];
        }
        drafts.choose("targets", &targets.iter().map(|target| target.0.to_string()).collect::<Vec<_>>().join(" "));
    }
}
