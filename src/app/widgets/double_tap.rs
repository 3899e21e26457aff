//! The one guard against double taps. The spot just tapped is covered for a moment, whatever is under it by then.

use super::Each;
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use std::sync::LazyLock;
use std::time::Duration;

const DOUBLE_TAP: Duration = Duration::from_millis(350);

static SPOT: LazyLock<ArcRwSignal<Option<(i32, i32)>>> = LazyLock::new(ArcRwSignal::default);

pub fn guard_spot(tap: &MouseEvent) {
    let spot = Some((tap.client_x(), tap.client_y()));
    SPOT.set(spot);
    set_timeout(move || SPOT.maybe_update(|last| *last == spot && last.take().is_some()), DOUBLE_TAP);
}

/// The page has one, and so has an open dialog, which lies over everything else.
#[component]
pub fn Shield() -> impl IntoView {
    view! {
        <Each of=|| SPOT.get() let:spot>
            <div
                class="shield"
                style:left=format!("{}px", spot.0)
                style:top=format!("{}px", spot.1)
                on:mousedown=|event| event.prevent_default()
            ></div>
        </Each>
    }
}
