//! The table as whoever runs the tablet sees it. With no umpire that is the players, so what is hidden is left blank.

use super::figure::{FigureView, arms, weapon};
use super::terms;
use crate::log::Log;
use crate::skirmish::figure::{Figure, FigureId, Flag};
use crate::skirmish::state::{Action, Company, Game, Phase, Report};
use crate::tr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UmpiresFigure {
    /// With its weapon, its tags and whatever holds it back.
    pub view: FigureView,
    /// As it stands in a sentence, and the same with its player.
    pub known_as: String,
    pub with_player: String,
    pub role: String,
    pub is_hidden: bool,
    pub is_removed: bool,
    pub is_tagged: bool,
    pub was_called: bool,
    pub has_acted: bool,
}

impl UmpiresFigure {
    pub fn of(game: &Game, figure: &Figure) -> Self {
        let seen = FigureView::of(game, figure);
        if !game.has_umpire() {
            return UmpiresFigure::for_the_players(game, figure, seen);
        }
        let held = game.held_by(figure).map(|counter| tr!("waits: {counter}", counter = counter.name));
        let state = [seen.state].into_iter().chain(held).chain(figure.tags.iter().cloned());
        let state = state.filter(|it| !it.is_empty()).collect::<Vec<_>>().join(", ");
        UmpiresFigure {
            view: FigureView { state, weapon: weapon(game, figure), arms: arms(game, figure), ..seen },
            known_as: terms::name(game, figure.id),
            with_player: terms::with_player(figure),
            role: figure.sheet.role.clone(),
            is_hidden: figure.is(Flag::Hidden),
            is_removed: figure.is(Flag::Removed),
            is_tagged: !figure.tags.is_empty(),
            was_called: game.was_called(figure.id),
            has_acted: figure.is(Flag::Acted),
        }
    }

    fn for_the_players(game: &Game, figure: &Figure, view: FigureView) -> Self {
        let is_gone = figure.is(Flag::Hidden) || figure.is(Flag::Removed);
        let blank = |view: FigureView| FigureView { name: String::new(), label: String::new(), at: None, ..view };
        UmpiresFigure {
            view: if figure.is(Flag::Hidden) { blank(view) } else { view },
            known_as: if is_gone { String::new() } else { terms::name(game, figure.id) },
            with_player: if is_gone { String::new() } else { terms::with_player(figure) },
            role: String::new(),
            is_hidden: false,
            is_removed: is_gone,
            is_tagged: false,
            was_called: game.was_called(figure.id),
            has_acted: figure.is(Flag::Acted),
        }
    }
}

/// Where a turn has got to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnView {
    pub number: u16,
    /// Whether nobody has acted in the game yet.
    pub is_fresh: bool,
    pub calls_left: usize,
    /// How many will roll for bleeding at its end.
    pub bleeding: usize,
    pub due_events: Vec<u8>,
    /// What this turn's events ask of the umpire, and what the tablet has told the table in it.
    pub reminders: Vec<String>,
    /// The next event, and its turn.
    pub upcoming: Option<(u16, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UmpiresView {
    pub phase: Phase,
    pub is_on_screen: bool,
    pub has_briefing: bool,
    pub table: Company,
    pub turn: TurnView,
    /// All of them, in the order that they were added.
    pub figures: Vec<UmpiresFigure>,
    /// The players who take part, as they were added and then from the most agile.
    pub players: Vec<FigureId>,
    pub seating: Vec<FigureId>,
    pub enemies: Vec<FigureId>,
    /// The value of each counter.
    pub counts: Vec<u8>,
}

impl UmpiresView {
    pub fn of(log: &Log<Game>) -> Self {
        let game = log.state();
        let ids = |figures: Vec<&Figure>| figures.iter().map(|figure| figure.id).collect();
        UmpiresView {
            phase: game.phase,
            is_on_screen: game.is_on_screen,
            has_briefing: game.has_briefing(),
            table: game.table,
            turn: TurnView {
                number: game.turn,
                is_fresh: game.turn == 1 && game.figures().all(|figure| !figure.is(Flag::Acted)),
                calls_left: game.calls_left().len(),
                bleeding: game.bleeding_checks().len(),
                due_events: game.due_events().map(|(index, _)| index).filter(|_| game.has_umpire()).collect(),
                reminders: reminders(log),
                upcoming: upcoming(game).filter(|_| game.has_umpire()),
            },
            figures: game.figures().map(|figure| UmpiresFigure::of(game, figure)).collect(),
            players: ids(game.players().collect()),
            seating: ids(game.seating()),
            enemies: ids(game.enemies()),
            counts: game.counts.clone(),
        }
    }
}

fn reminders(log: &Log<Game>) -> Vec<String> {
    let game = log.state();
    // An umpire keeps directions for the turn. A story is told once, and goes when someone has answered it.
    let is_fresh = |report: &&Report| match game.has_umpire() {
        true => report.turn == game.turn() || matches!(report.action, Action::Trigger { .. }),
        false => report.is_planned,
    };
    let words = |report: &Report| match report.action {
        Action::PlayEvent { event } if game.has_umpire() => {
            game.scenario.events[usize::from(event)].directions().into()
        }
        Action::PlayEvent { event } => game.scenario.events[usize::from(event)].story().into(),
        Action::Trigger { trigger, .. } => {
            game.scenario.triggers[usize::from(trigger)].story().collect::<Vec<_>>().join(" ")
        }
        _ => String::new(),
    };
    let mut told: Vec<String> =
        log.events().rev().take_while(is_fresh).map(words).filter(|it| !it.is_empty()).collect();
    told.reverse();
    told.dedup();
    told.extend(game.lesson().map(|lesson| lesson.0.to_owned()));
    told
}

fn upcoming(game: &Game) -> Option<(u16, String)> {
    let turns = (0..).zip(&game.scenario().events).filter_map(|(index, event)| Some((game.event_turn(index)?, event)));
    let (turn, next) = turns.filter(|&(turn, _)| turn > game.turn()).min_by_key(|&(turn, _)| turn)?;
    Some((turn, next.story().into()))
}
