//! Playing the scenario a hundred times, with the planner on both sides.

use super::state::editor;
use crate::app::browser::entropy;
use crate::app::widgets::{Button, Stepper, When};
use leptos::prelude::*;
use one_sitting::dice::Die;
use one_sitting::skirmish::{Company, Game, Simulation, Tally};
use one_sitting::tr;
use std::time::Duration;

const GAMES: u32 = 100;
/// Between two frames, so that the page stays in use.
const STEPS_AT_ONCE: usize = 8;

#[component]
pub fn Trial() -> impl IntoView {
    let (editor, players, tally) = (editor(), RwSignal::new(Company::FEWEST_CHARACTERS), RwSignal::new(None::<Tally>));
    let running = RwSignal::new_local(None::<Simulation>);
    let start = move || {
        editor.with(|it| Game::for_simulation(&it.clone().checked().ok()?, Company::without_umpire(players.get())).ok())
    };
    Effect::new(move || {
        if running.read().is_some() {
            let go_on = move || {
                let Some(mut simulation) = running.try_update_untracked(Option::take).flatten() else { return };
                (0..STEPS_AT_ONCE).for_each(|_| {
                    _ = (simulation.tally.games < GAMES).then(|| simulation.step(&mut || entropy::roll(Die::D6).face()))
                });
                tally.set(Some(simulation.tally));
                running.set(Some(simulation).filter(|it| it.tally.games < GAMES));
            };
            set_timeout(go_on, Duration::ZERO);
        }
    });
    let result = move || {
        let Tally { games, won, stalled, turns, quiet_turns, .. } = tally.get().filter(|it| it.games > 0)?;
        let quiet = 100 * quiet_turns / turns.max(1);
        Some(tr!(
            "Of {games}, the players won {won}, and {stalled} had no verdict. \
             Nothing hit or succeeded in {quiet}% of turns.",
            games,
            won,
            stalled,
            quiet
        ))
    };
    let run = move || running.set(start().map(|game| Simulation::of(game, false)));
    let played = move || tally.get().map_or(0, |it| it.games);
    let can_run = Memo::new(move |_| editor.with(|it| it.can_run_itself() && it.problems().is_empty()));
    view! {
        <div class="row">
            <Stepper
                label=tr!("how many" => "Players")
                value=move || i32::from(players.get())
                range=i32::from(*Company::PLAYERS.start())..=i32::from(*Company::PLAYERS.end())
                on_change=Callback::new(move |count: i32| players.set(count as u8))
            />
            <Button disabled=move || !can_run.get() on_tap=run>
                {tr!("Try it 100 times")}
            </Button>
            <When is=move || tally.read().is_some()>
                <progress max=GAMES value=played aria-label=tr!("Games played")></progress>
            </When>
        </div>
        <p class="trial">{result}</p>
    }
}
