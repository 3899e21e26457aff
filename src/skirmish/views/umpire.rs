//! The table as the umpire sees it.

use super::figure::{FigureView, arms, weapon};
use super::terms;
use crate::log::Log;
use crate::skirmish::figure::{Figure, FigureId, Flag};
use crate::skirmish::state::{Action, Game, Phase};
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
    /// What this turn's events ask of the umpire, once they have been told.
    pub reminders: Vec<String>,
    /// The next event, and its turn.
    pub upcoming: Option<(u16, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UmpiresView {
    pub phase: Phase,
    pub is_on_screen: bool,
    pub has_briefing: bool,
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
            turn: TurnView {
                number: game.turn,
                is_fresh: game.turn == 1 && game.figures().all(|figure| !figure.is(Flag::Acted)),
                calls_left: game.calls_left().len(),
                bleeding: game.bleeding_checks().len(),
                due_events: game.due_events().map(|(index, _)| index).collect(),
                reminders: reminders(log),
                upcoming: upcoming(game),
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
    let this_turn = log.events().rev().take_while(|report| report.turn == game.turn());
    let told = this_turn.filter_map(|report| match report.action {
        Action::PlayEvent { event: index } => game.scenario().events.get(usize::from(index)),
        _ => None,
    });
    told.map(|event| event.directions().to_owned()).filter(|words| !words.is_empty()).collect()
}

fn upcoming(game: &Game) -> Option<(u16, String)> {
    let turns = (0..).zip(&game.scenario().events).filter_map(|(index, event)| Some((game.event_turn(index)?, event)));
    let (turn, next) = turns.filter(|&(turn, _)| turn > game.turn()).min_by_key(|&(turn, _)| turn)?;
    Some((turn, next.story().into()))
}
