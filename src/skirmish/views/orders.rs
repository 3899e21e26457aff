//! Why the tablet's figures do what they do, in a line.

use super::outcomes::sentence;
use crate::log::Log;
use crate::skirmish::figure::FigureId;
use crate::skirmish::scenario::phrases::{Conduct, ENEMIES, PLAYERS};
use crate::skirmish::state::{Action, Deed, Game, Report};
use crate::skirmish::terrain::Units;
use crate::{tr, words};

const MOST_RECALLED: usize = 3;

/// A name in a phrase. Those of the two sides are in English in every file.
pub fn who(name: &str) -> String {
    match name {
        PLAYERS => tr!("the players"),
        ENEMIES => tr!("the enemies"),
        own => own.into(),
    }
}

fn conduct(conduct: &Conduct) -> String {
    match conduct {
        Conduct::Hold => tr!("holding their ground"),
        Conduct::Guard { at } => tr!("guarding {place}", place = who(at)),
        Conduct::Advance { at } => tr!("advancing on {place}", place = who(at)),
        Conduct::Rush { at } => tr!("rushing for {place}", place = who(at)),
        Conduct::Hunt { at } if at.is_empty() => tr!("closing in"),
        Conduct::Hunt { at } => tr!("hunting {place}", place = who(at)),
        Conduct::Patrol { at } => tr!("on patrol to {place}", place = who(at)),
        Conduct::Flee { at } if at.is_empty() => tr!("running away"),
        Conduct::Flee { at } => tr!("falling back to {place}", place = who(at)),
        Conduct::Try { deed } => tr!("set on “{deed}”", deed),
        Conduct::Wait => tr!("waiting"),
    }
}

fn line(game: &Game, id: FigureId, order: Option<u8>) -> String {
    let order = order.and_then(|at| game.scenario.orders.get(usize::from(at)));
    let usual = || {
        let own = order.map_or_else(|| game.conduct_of(id), |order| order.conduct.clone());
        words::labelled(&game.figure(id).sheet.name, &conduct(&own))
    };
    order.map(|order| order.reason.clone()).filter(|reason| !reason.is_empty()).unwrap_or_else(usual)
}

/// Of a figure that is not a player's.
pub fn present_order(game: &Game, id: FigureId) -> Option<String> {
    let is_worth_saying = game.order_for(id).is_some() || game.survey().is_some();
    game.find(id)?.base().filter(|_| is_worth_saying).map(|_| line(game, id, game.order_for(id)))
}

/// For an action that the tablet chose for such a figure.
pub fn reason(game: &Game, report: &Report) -> Option<String> {
    let is_by_order = report.grenade.is_none() && !matches!(report.action, Action::Act { deed: Deed::Recover, .. });
    let id = *report.action.figures().first().filter(|_| report.is_planned && is_by_order)?;
    game.find(id)?.base().map(|_| line(game, id, report.order))
}

/// The rolls that the tablet has since pushed out of view: back to the last that a person made, but not the newest.
pub fn since_the_last_move(log: &Log<Game>, units: Units) -> Vec<String> {
    let (game, own) = (log.state(), log.events().rev().position(|report| !report.is_planned));
    let recent = log.events().rev().take(own.map_or(0, |at| at + 1)).filter(|report| !report.working.is_empty());
    let told = recent.skip(1).filter_map(|report| game.as_told(report)).take(MOST_RECALLED);
    let mut told: Vec<String> = told.map(|report| sentence(game, &report, units)).collect();
    told.reverse();
    told
}
