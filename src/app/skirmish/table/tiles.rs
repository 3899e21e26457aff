//! A tile for each figure. Tiles never vanish.

use super::selection::selection;
use super::summary::{FigureSummary, Summary};
use crate::app::browser::focus;
use crate::app::skirmish::open_game;
use crate::app::widgets::*;
use leptos::html::Span;
use leptos::prelude::*;
use one_sitting::skirmish::{FigureId, Flag, Game};
use one_sitting::tr;

#[derive(Clone, PartialEq)]
pub struct Chosen {
    pub actors: Vec<FigureId>,
    pub targets: Vec<FigureId>,
}

/// A figure's part in the turn.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Waiting,
    Called,
    Acted,
    Acting,
    Target,
}

impl Role {
    pub fn of(game: &Game, chosen: &Chosen, id: FigureId) -> Role {
        match id {
            _ if chosen.actors.contains(&id) => Role::Acting,
            _ if chosen.targets.contains(&id) => Role::Target,
            _ if game.find(id).is_some_and(|figure| figure.is(Flag::Acted)) => Role::Acted,
            _ if game.was_called(id) => Role::Called,
            _ => Role::Waiting,
        }
    }

    pub fn is_chosen(self) -> bool {
        matches!(self, Role::Acting | Role::Target)
    }

    pub fn class(self) -> &'static str {
        match self {
            Role::Waiting => "",
            Role::Called => "called",
            Role::Acted => "acted",
            Role::Acting => "actor",
            Role::Target => "target",
        }
    }

    pub fn word(self) -> String {
        match self {
            Role::Waiting => String::new(),
            Role::Called => tr!("called"),
            Role::Acted => tr!("acted"),
            Role::Acting => tr!("acting"),
            Role::Target => tr!("target"),
        }
    }
}

#[component]
fn FigureTile(id: FigureId, chosen: Memo<Chosen>) -> impl IntoView {
    let (game, selection, part) = (open_game(), selection(), NodeRef::<Span>::new());
    let summary =
        Memo::new(move |_| game.state().find(id).map(|figure| Summary::of(&game.state(), figure)).unwrap_or_default());
    let role = Memo::new(move |_| Role::of(&game.state(), &chosen.read(), id));
    // Only a call, since a tile that is tapped must not move under the finger.
    let is_called = Memo::new(move |_| game.state().was_called(id));
    Effect::new(move |was_called: Option<bool>| {
        if was_called == Some(false)
            && is_called.get()
            && let Some(tile) = part.get().and_then(|part| part.parent_element())
        {
            focus::bring_into_view(tile);
        }
        is_called.get()
    });
    let tap = move || {
        if game.is_free() {
            selection.update(|selection| selection.tap(&game.state(), id));
        }
    };
    view! {
        <Tile
            class=move || format!("figure {} {}", summary.read().look, role.get().class())
            is_on=move || role.get().is_chosen()
            on_tap=tap
        >
            <FigureSummary summary />
            <span class="part-in-turn" node_ref=part>{move || role.get().word()}</span>
        </Tile>
    }
}

/// In their seating order.
#[component]
pub fn PlayerTiles(chosen: Memo<Chosen>) -> impl IntoView {
    let game = open_game();
    let players = Memo::new(move |_| game.state().seating().iter().map(|figure| figure.id).collect::<Vec<_>>());
    view! {
        <div class="players" role="group" aria-label=tr!("Players")>
            <Each of=move || players.get() let:id><FigureTile id chosen /></Each>
        </div>
    }
}

#[component]
pub fn EnemyTiles(chosen: Memo<Chosen>) -> impl IntoView {
    let game = open_game();
    let enemies = Memo::new(move |_| game.state().enemies().iter().map(|figure| figure.id).collect::<Vec<_>>());
    view! {
        <div class="opposition">
            <div class="enemies" role="group" aria-label=tr!("Enemies")>
                <Each of=move || enemies.get() let:id><FigureTile id chosen /></Each>
            </div>
        </div>
    }
}
