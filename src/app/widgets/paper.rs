//! What is only ever printed.

use crate::app::browser::pictures;
use leptos::prelude::*;

/// Whether the pages are wanted, and the tap that prints them. They are not built until then.
pub fn printing() -> (RwSignal<bool>, impl Fn() + Copy) {
    let is_wanted = RwSignal::new(false);
    (is_wanted, move || {
        is_wanted.set(true);
        request_animation_frame(pictures::print);
    })
}
