//! A tile for each figure. Tiles never vanish.

use super::selection::selection;
use super::summary::{summary, umpires_look};
use crate::app::browser::focus;
use crate::app::skirmish::{open_game, view};
use crate::app::state::watched::watched;
use crate::app::widgets::{Each, Tile};
use leptos::html::Span;
use leptos::prelude::*;
use one_sitting::skirmish::FigureId;
use one_sitting::skirmish::views::UmpiresFigure;
use one_sitting::tr;

#[derive(Clone, PartialEq)]
pub struct Chosen {
    pub actors: Vec<FigureId>,
    pub targets: Vec<FigureId>,
}

impl Chosen {
    /// A grenade's targets are those that it catches.
    pub fn watch() -> ReadSignal<Chosen> {
        let (game, selection) = (open_game(), selection());
        watched(move || {
            let (selection, game) = (selection.get(), game.state());
            let targets =
                if game.grenade().is_some() { selection.blast(&game).figures() } else { selection.targets(&game) };
            Chosen { actors: selection.actors(&game), targets }
        })
    }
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
    pub fn of(figure: ReadSignal<UmpiresFigure>, chosen: ReadSignal<Chosen>) -> ReadSignal<Role> {
        watched(move || match (figure.read(), chosen.read()) {
            (figure, chosen) if chosen.actors.contains(&figure.view.id) => Role::Acting,
            (figure, chosen) if chosen.targets.contains(&figure.view.id) => Role::Target,
            (figure, _) if figure.has_acted => Role::Acted,
            (figure, _) if figure.was_called => Role::Called,
            _ => Role::Waiting,
        })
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
fn FigureTile(id: FigureId, chosen: ReadSignal<Chosen>) -> impl IntoView {
    let (game, selection, part) = (open_game(), selection(), NodeRef::<Span>::new());
    let figure = view::figure(id);
    let role = Role::of(figure, chosen);
    // Only a call, since a tile that is tapped must not move under the finger.
    let is_called = watched(move || figure.read().was_called);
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
            class=move || format!("figure {} {}", umpires_look(&figure.read()), role.get().class())
            is_on=move || role.get().is_chosen()
            on_tap=tap
        >
            {move || summary(&figure.read().view)}
            <span class="part-in-turn" node_ref=part>{move || role.get().word()}</span>
        </Tile>
    }
}

/// In their seating order.
#[component]
pub fn PlayerTiles(chosen: ReadSignal<Chosen>) -> impl IntoView {
    let players = view::part(|view| view.seating.clone());
    view! {
        <div class="players" role="group" aria-label=tr!("Players")>
            <Each of=move || players.get() let:id><FigureTile id chosen /></Each>
        </div>
    }
}

#[component]
pub fn EnemyTiles(chosen: ReadSignal<Chosen>) -> impl IntoView {
    let enemies = view::part(|view| view.enemies.clone());
    view! {
        <div class="opposition">
            <div class="enemies" role="group" aria-label=tr!("Enemies")>
                <Each of=move || enemies.get() let:id><FigureTile id chosen /></Each>
            </div>
        </div>
    }
}
