//! The table as the players may see it.

use super::figure::FigureView;
use super::ground::{Ground, unveiled};
use super::happening::Happening;
use super::outcomes::{outcome, sentence, sums};
use super::terms;
use crate::log::{Edition, Log};
use crate::skirmish::figure::{Figure, FigureId, Flag, Gait};
use crate::skirmish::play::not_overruled;
use crate::skirmish::state::{Action, Deed, Game, Report, Task, Throw, Working};
use crate::skirmish::terrain::{Inches, Point, Units};
use crate::words;

const REPORTS_SHOWN: usize = 6;

/// A report, in words.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LogEntry {
    /// 0 before play begins.
    pub turn: u16,
    pub told: String,
    pub sums: String,
}

impl LogEntry {
    pub fn of(game: &Game, report: &Report, units: Units) -> Self {
        let sums = words::sentences(report.working.iter().map(sums));
        LogEntry { turn: report.turn, told: sentence(game, report, units), sums }
    }
}

/// All that the players may see. It has no place for a hidden figure, a secret or the umpire's own business.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayersView {
    pub title: String,
    pub turn: u16,
    /// The objective, and the public ones in words.
    pub counters: Vec<String>,
    pub ground: Option<Ground>,
    pub unveiled: Option<Vec<Vec<Point>>>,
    pub is_on_screen: bool,
    pub run: Inches,
    pub throw: Option<Throw>,
    /// The players, and then the rest by their numbers.
    pub figures: Vec<FigureView>,
    /// Those whose move it is, with their names.
    pub called: Vec<(FigureId, String)>,
    /// The newest first, with whatever concerns a hidden figure left out.
    pub log: Vec<LogEntry>,
    /// The dice that tell most of the newest of those, and what came of them.
    pub last_roll: Option<([u8; 2], String)>,
    pub happening: Happening,
}

impl PlayersView {
    pub fn of(log: &Log<Game>, units: Units) -> Self {
        let mut game = log.state().clone();
        // Later editions number the bases so from the start: with no gap to give anyone away.
        if game.edition == Edition::First {
            game.number_bases_in_order_seen();
        }
        let is_seen = |figure: &Figure| !figure.is(Flag::Hidden);
        let in_sight = game.figures().filter(|figure| is_seen(figure) && !figure.is(Flag::Removed));
        let mut figures: Vec<FigureView> = in_sight.map(|figure| FigureView::of(&game, figure)).collect();
        figures.sort_by_key(|figure| figure.base);
        let called = game.called_now().into_iter().map(|id| (id, terms::name(&game, id)));
        let reports: Vec<Report> =
            not_overruled(log.events()).filter_map(|it| game.as_told(it)).take(REPORTS_SHOWN).collect();
        PlayersView {
            title: game.scenario.title.clone(),
            turn: game.turn,
            counters: terms::standing_facts(&game, false),
            ground: game.map().map(|map| Ground::of(&map.without_secrets_or_starts())),
            unveiled: unveiled(log),
            is_on_screen: game.is_on_screen,
            run: game.scenario.reach(Gait::Run),
            throw: game.throw.clone().filter(|_| game.grenade.is_some_and(|it| is_seen(game.figure(it.thrower)))),
            figures,
            called: called.collect(),
            log: reports
                .iter()
                .map(|report| LogEntry::of(&game, report, units))
                .filter(|it| !it.told.is_empty())
                .collect(),
            happening: reports.first().map(|report| Happening::of(&game, report)).unwrap_or_default(),
            last_roll: reports.first().and_then(|report| telling_roll(&game, report, units)),
        }
    }
}

/// The first roll, or else each that hit, with its wounds.
fn telling_roll(game: &Game, report: &Report, units: Units) -> Option<([u8; 2], String)> {
    let (mut lines, mut last_roll) = (Vec::new(), None);
    for line in &report.working {
        match line {
            Working::Rolled { .. } => last_roll = Some(line),
            Working::Hit { .. } => lines.extend(last_roll.take().into_iter().chain([line])),
            _ => {}
        }
    }
    if lines.is_empty() {
        lines.extend(report.working.iter().find(|line| matches!(line, Working::Rolled { .. })));
    }
    let &Working::Rolled { faces, .. } = *lines.first()? else { return None };
    Some((faces, words::sentences(lines.into_iter().map(|line| outcome(game, report, line, units)))))
}

impl Game {
    /// As much of a report as happened in plain sight, between figures that are still in sight.
    pub fn as_told(&self, report: &Report) -> Option<Report> {
        let hidden = [self.hidden_in(report), report.hidden_then.clone()].concat();
        let is_seen = |id: &FigureId| !hidden.contains(id);
        let mut told = Report { hidden_then: Vec::new(), ..report.clone() };
        match &mut told.action {
            Action::Act { deed: Deed::Shoot(shot), .. } => {
                shot.targets.retain(is_seen);
                shot.targets.first()?;
            }
            Action::Blast { caught } => caught.retain(is_seen),
            Action::EndTurn | Action::Argue { .. } => {}
            Action::Trigger { .. } | Action::PlayEvent { .. } | Action::Pass { .. } | Action::Attempt { .. }
                if !self.has_umpire() => {}
            // What is tried, and what is found, is the umpire's to tell.
            Action::Attempt { figures: all, .. } => {
                let task = Task { skill: report.checks().next()?.skill.clone(), unsuited: false, umpire: 0 };
                told.action = Action::React { figures: all.clone(), task };
            }
            Action::Pass { .. } => return None,
            action if action.is_in_the_story() => {}
            _ => return None,
        }
        told.working.retain(|line| line.figure().as_ref().is_none_or(is_seen));
        told.is_overruling &=
            told.working.iter().any(|line| matches!(line, Working::Rolled { is_overruled: true, .. }));
        told.action.figures().iter().chain(&told.grenade.map(|it| it.thrower)).all(is_seen).then_some(told)
    }
}
