//! Playing what the tablet does by itself, at a pace that can be followed.

use super::Skirmish;
use crate::app::browser::{clock, page};
use crate::app::state::open_game::Dice;
use crate::app::state::watched::watched;
use leptos::prelude::*;
use one_sitting::log::Log;
use one_sitting::skirmish::{Action, Game};
use std::time::Duration;

/// In milliseconds, after a roll and after a move.
const TO_READ: u64 = 1500;
const TO_WATCH: u64 = 650;
const PLANNING: &str = "planning";

#[derive(Clone, Copy)]
pub struct Tablet {
    game: Skirmish,
    /// With an umpire: whether the batch that is called has been left to the tablet.
    runs_the_batch: RwSignal<bool>,
    /// How many actions have been played, while the next is the tablet's.
    due: ReadSignal<Option<usize>>,
}

fn pause(log: &Log<Game>) -> Duration {
    let last = log.events().next_back().filter(|_| log.state().is_on_screen());
    let is_a_story = |action: &Action| match *action {
        Action::Trigger { trigger, .. } => {
            log.state().scenario().triggers[usize::from(trigger)].story().next().is_some()
        }
        _ => matches!(action, Action::PlayEvent { .. }),
    };
    Duration::from_millis(match last {
        Some(last) if !last.working.is_empty() => TO_READ,
        Some(last) if !last.moves.is_empty() || is_a_story(&last.action) && !log.state().has_umpire() => TO_WATCH,
        _ => 0,
    })
}

impl Tablet {
    pub fn provide(game: Skirmish) {
        let runs_the_batch = RwSignal::new(false);
        let due = watched(move || {
            let is_due = game.state().is_the_tablets_move() || runs_the_batch.get();
            game.with_log(|log| (is_due && !game.is_rolling()).then(|| log.events().len()))
        });
        let (tablet, is_in_view) = (Tablet { game, runs_the_batch, due }, page::is_in_view());
        Effect::new(move || {
            if due.get().is_some()
                && is_in_view.get()
                && let Ok(timer) = set_timeout_with_handle(move || tablet.step(), untrack(|| game.with_log(pause)))
            {
                on_cleanup(move || timer.clear());
            }
        });
        provide_context(tablet);
    }

    /// Reactive.
    pub fn is_moving(self) -> bool {
        self.due.get().is_some()
    }

    fn step(self) {
        let game = self.game.state();
        let of_the_batch = || game.step_for(game.enemy_to_move().filter(|_| self.runs_the_batch.get())?);
        match clock::timed(PLANNING, || game.next_step().or_else(of_the_batch)) {
            Some(step) => self.play(step),
            None => self.runs_the_batch.set(false),
        }
    }

    fn play(self, step: Action) {
        let batch = self.game.state().called_now();
        self.game.play_with(step, Vec::new(), Dice::App);
        let game = self.game.state();
        if self.runs_the_batch.get()
            && game.grenade().is_none()
            && !game.called_now().iter().any(|id| batch.contains(id))
        {
            self.runs_the_batch.set(false);
        }
    }

    /// Plays all that is due, with no pause.
    pub fn hurry(self) {
        while let Some(played) = self.due.get_untracked() {
            self.step();
            if self.due.get_untracked() == Some(played) {
                break;
            }
        }
    }

    /// The first step is the umpire's own, so that Undo takes back the whole batch and no more.
    pub fn run_the_batch(self) {
        let game = self.game.state();
        let step = clock::timed(PLANNING, || game.step_for(game.enemy_to_move()?));
        if let Some(step) = step.filter(|_| self.game.is_free()) {
            self.runs_the_batch.set(true);
            self.play(step.plain().clone());
        }
    }
}

pub fn tablet() -> Tablet {
    expect_context()
}
