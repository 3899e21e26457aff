//! The scripts, before any game: their posters, premises and tables.

mod library;
mod make_it_ours;
mod own;
mod poster;
mod premise;
pub mod tables;

pub use library::Library;
pub use poster::{Emblem, emblem};

use crate::app::state::route::Route;
use crate::app::state::saved::Slot;
use leptos::prelude::*;
use one_sitting::save::Kind;

pub fn page(route: Route) -> AnyView {
    match route {
        Route::Read(kind, id) => premise::page(Slot { kind, id }),
        Route::MakeItOurs => make_it_ours::MakeItOurs().into_any(),
        Route::Tables(id) => tables::page(Slot { kind: Kind::Script, id }),
        _ => own::OwnScripts().into_any(),
    }
}

/// Saves a text as the user's own script, and opens it in the editor.
fn edit_new(source: &str) {
    Route::Edit(Kind::Script, Slot::add(Kind::Script, source).id).go();
}
