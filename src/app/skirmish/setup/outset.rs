//! Who has come to play: the whole start of a game with no umpire, and a part of the muster with one.

use super::briefing::PassRound;
use crate::app::skirmish::{open_game, view, words};
use crate::app::widgets::{Chip, Group, Heading, Step, Toggle, When, each, paragraphs};
use leptos::prelude::*;
use one_sitting::skirmish::{Action, Company, Level};
use one_sitting::tr;

#[component]
pub fn TableChoice() -> impl IntoView {
    let (game, table) = (open_game(), view::part(|view| view.table));
    let set = move |table: Company| game.play(Action::SetTable { table });
    let count = move |count: u8| {
        let players = Some(count);
        let on_tap = move || set(Company { players, ..table.get() });
        view! { <Chip is_on=move || table.get().players == players on_tap>{count}</Chip> }
    };
    let level = move |level: Level| {
        let on_tap = move || set(Company { level, ..table.get() });
        view! { <Chip is_on=move || table.get().level == level on_tap>{words::level(level)}</Chip> }
    };
    let flip_brisk = move || set(Company { is_brisk: !table.get().is_brisk, ..table.get() });
    let characters = game.state().scenario().characters.len();
    view! {
        <div class="row table-choice">
            <Group label=tr!("How many are playing?")>{each(Company::PLAYERS.take(characters), count)}</Group>
            <Group label=tr!("The opposition")>{each(Level::ALL, level)}</Group>
            <Group label=tr!("Fewer misses")>
                <Toggle is_on=move || table.get().is_brisk on_tap=flip_brisk>{tr!("Brisk")}</Toggle>
            </Group>
        </div>
    }
}

#[component]
pub fn Outset() -> impl IntoView {
    let game = open_game();
    let scenario = game.state().scenario().clone();
    let cast = view::part(|view| {
        let names = words::list(view.players.iter().map(|id| view.figures[usize::from(id.0)].known_as.clone()));
        match view.table.players.map(usize::from) {
            Some(1) => tr!("You play {names}.", names),
            Some(players) if players < view.players.len() => tr!("Share {names} between you.", names),
            _ => tr!("Take one each: {names}.", names),
        }
    });
    let has_secrets = move || game.state().players().any(|it| !it.sheet.secret.is_empty());
    view! {
        <Heading title=scenario.title.clone() />
        <div class="stack">{paragraphs("story", &words::distances(&scenario.read_aloud))}</div>
        <p class="outcome">{words::distances(&scenario.objective)}</p>
        <TableChoice />
        <div class="actions">
            <p class="hint aside">{cast}</p>
            <When is=has_secrets><PassRound /></When>
            <Step on_tap=move || game.play(Action::Next)>{tr!("Start turn 1")}</Step>
        </div>
    }
}
