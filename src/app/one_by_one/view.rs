//! The evening as its screens are given it. Each part is a signal of its own, so all of these are reactive.

use super::{Evening, open_game};
use crate::app::state::watched::watched;
use leptos::prelude::*;
use one_sitting::one_by_one::script::PassageKind;
use one_sitting::one_by_one::{CharacterView, EveningView, SceneView, Seat, SeatNames, SeatView};

#[derive(Clone, Copy)]
struct SeatParts(ReadSignal<SeatNames>, ReadSignal<SeatView>, ReadSignal<CharacterView>);

pub fn provide(game: Evening) {
    let view = watched(move || EveningView::of(&game.state()));
    let parts = |at: usize| {
        SeatParts(
            watched(move || view.read().names[at].clone()),
            watched(move || view.read().seats[at].clone()),
            watched(move || view.read().characters[at].clone()),
        )
    };
    provide_context(game.state().seats().map(Seat::index).map(parts).collect::<Vec<_>>());
    provide_context(watched(move || view.read().scene.clone()));
}

fn parts(seat: Seat) -> SeatParts {
    with_context(|all: &Vec<SeatParts>| all[seat.index()]).expect("a game is open")
}

pub fn names(seat: Seat) -> SeatNames {
    parts(seat).0.get()
}

pub fn seat(seat: Seat) -> SeatView {
    parts(seat).1.get()
}

pub fn character(seat: Seat) -> CharacterView {
    parts(seat).2.get()
}

pub fn scene() -> SceneView {
    expect_context::<ReadSignal<SceneView>>().get()
}

/// A limit that is added later takes sentences out of it.
pub fn passage(kind: PassageKind) -> Signal<String> {
    let game = open_game();
    watched(move || game.state().passage(kind)).into()
}
