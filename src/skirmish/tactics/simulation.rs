//! Whole games with the planner on both sides, to see how a scenario plays.

use crate::log::{Edition, Faces, Halt, Rules};
use crate::skirmish::scenario::Scenario;
use crate::skirmish::state::{Action, Deed, Game, Phase, Purpose, Refusal, Report, Table, Verdict, Working};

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
    report.working.iter().any(|line| {
        matches!(line, Working::Rolled { check, verdict: Verdict::Success, .. }
            if matches!(check.subject.purpose, Purpose::Shot | Purpose::Volley | Purpose::Blast | Purpose::Blow | Purpose::Task))
    })
}

impl Game {
    /// At its muster. Every game of a simulation is a copy of it, so that its ground is surveyed once.
    pub fn for_simulation(scenario: &Scenario, table: Table) -> Result<Game, Refusal> {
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

impl Tally {
    /// Plays one more. Idle players do nothing. `watch` is shown each action once it has been played.
    pub fn play(
        &mut self,
        start: &Game,
        is_idle: bool,
        d6: &mut dyn FnMut() -> u8,
        watch: &mut dyn FnMut(&Game, &Report),
    ) {
        let (mut game, mut next) = (start.clone(), Some(Action::Next));
        let (seed, mut eventful) = ((0..12).fold(0, |seed: u32, _| seed * 6 + u32::from(d6() - 1)), Vec::new());
        while let Some(action) = next.filter(|_| game.turn <= MOST_TURNS) {
            let Ok(report) = game.play_rolling(&action, seed, d6) else {
                self.refused += 1;
                break;
            };
            watch(&game, &report);
            eventful.extend((is_eventful(&report) && eventful.last() != Some(&report.turn)).then_some(report.turn));
            next =
                (game.phase == Phase::Play).then(|| game.next_step().or_else(|| game.players_step(is_idle))).flatten();
        }
        let turns = u32::from(game.turn.min(MOST_TURNS));
        self.games += 1;
        self.won += u32::from(game.outcome().is_some_and(|outcome| outcome.is_won));
        self.stalled += u32::from(game.outcome().is_none());
        (self.turns, self.quiet_turns) =
            (self.turns + turns, self.quiet_turns + turns.saturating_sub(eventful.len() as u32));
    }
}
