//! Whole games with the planner on both sides, to see how a scenario plays.

use crate::log::{Edition, Faces, Halt, Rules};
use crate::skirmish::scenario::Scenario;
use crate::skirmish::state::{Action, Company, Deed, Game, Phase, Purpose, Refusal, Report, Verdict, Working};

/// A game with no verdict after so many turns has stalled.
const MOST_TURNS: u16 = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u32,
    pub won: u32,
    pub stalled: u32,
    /// The planner's choices that the rules refused.
    pub refused: u32,
    pub turns: u32,
    /// Those in which no attack hit and no deed succeeded.
    pub quiet_turns: u32,
}

fn is_eventful(report: &Report) -> bool {
    use Purpose::{Blast, Blow, Shot, Task, Volley};
    report.working.iter().any(|line| {
        matches!(line, Working::Rolled { check, verdict: Verdict::Success, .. }
            if matches!(check.subject.purpose, Shot | Volley | Blast | Blow | Task))
    })
}

impl Game {
    /// At its muster. Every game of a simulation is a copy of it, so that its ground is surveyed once.
    pub fn for_simulation(scenario: &Scenario, table: Company) -> Result<Game, Refusal> {
        let mut game = Game::start(scenario, Edition::LATEST)?;
        game.set_table(table)?;
        Ok(game)
    }

    fn play_rolling(&mut self, action: &Action, seed: u32, d6: &mut dyn FnMut() -> u8) -> Result<Report, Refusal> {
        let (found, mut faces) = (self.measure(action)?, Vec::new());
        loop {
            let mut game = self.clone();
            game.take_finding(found.as_ref());
            match game.apply(action, &mut Faces(&faces)) {
                Ok(report) => {
                    game.decide(action, &report, seed);
                    *self = game;
                    return Ok(report);
                }
                Err(Halt::Refused(refusal)) => return Err(refusal),
                Err(_) => faces.extend([(); 12].map(|()| d6())),
            }
        }
    }

    fn players_step(&self, is_idle: bool) -> Option<Action> {
        let figure = self.grenade.map(|grenade| grenade.thrower).or(self.called_now().first().copied())?;
        let is_idle = is_idle && self.figure(figure).is_in_play();
        if is_idle {
            Some(Action::Act { figure, deed: Deed::Dither })
        } else {
            Some(self.step_for(figure)?.plain().clone())
        }
    }
}

/// Games of one scenario, played an action at a time.
pub struct Simulation {
    start: Game,
    /// Whether the players do nothing.
    is_idle: bool,
    game: Game,
    /// For the order of calling.
    seed: u32,
    eventful_turns: Vec<u16>,
    /// Of the games that are over.
    pub tally: Tally,
}

impl Simulation {
    pub fn of(start: Game, is_idle: bool) -> Self {
        Simulation { game: start.clone(), start, is_idle, seed: 0, eventful_turns: Vec::new(), tally: Tally::default() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Plays the next action, or else counts the game and sets up another.
    pub fn step(&mut self, d6: &mut dyn FnMut() -> u8) -> Option<Report> {
        let action = match self.game.phase {
            Phase::Muster => {
                self.seed = (0..12).fold(0, |seed, _| seed * 6 + u32::from(d6() - 1));
                Some(Action::Next)
            }
            Phase::Play if self.game.turn <= MOST_TURNS => {
                self.game.next_step().or_else(|| self.game.players_step(self.is_idle))
            }
            _ => None,
        };
        match action.map(|action| self.game.play_rolling(&action, self.seed, d6)) {
            Some(Ok(report)) => {
                self.eventful_turns.extend(
                    (is_eventful(&report) && !self.eventful_turns.contains(&report.turn)).then_some(report.turn),
                );
                return Some(report);
            }
            Some(Err(_)) => self.tally.refused += 1,
            None => {}
        }
        let (game, tally) = (std::mem::replace(&mut self.game, self.start.clone()), &mut self.tally);
        let (turns, eventful) =
            (u32::from(game.turn.min(MOST_TURNS)), std::mem::take(&mut self.eventful_turns).len() as u32);
        tally.games += 1;
        tally.won += u32::from(game.outcome().is_some_and(|outcome| outcome.is_won));
        tally.stalled += u32::from(game.outcome().is_none());
        (tally.turns, tally.quiet_turns) = (tally.turns + turns, tally.quiet_turns + turns.saturating_sub(eventful));
        None
    }
}
