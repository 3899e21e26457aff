//! Whether dice are tumbling. They land after a moment, or at a tap.

use leptos::prelude::*;
use std::sync::LazyLock;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// The whole table is watching.
    Slow,
    /// They land before the umpire could tap again.
    Quick,
}

static TUMBLE: LazyLock<ArcRwSignal<Option<(Pace, TimeoutHandle)>>> = LazyLock::new(ArcRwSignal::default);

pub fn start(pace: Pace) {
    land();
    let milliseconds = match pace {
        Pace::Slow => 900,
        Pace::Quick => 150,
    };
    TUMBLE.set(set_timeout_with_handle(land, Duration::from_millis(milliseconds)).ok().map(|timer| (pace, timer)));
}

pub fn land() {
    if let Some((_, timer)) = TUMBLE.write().take() {
        timer.clear();
    }
}

/// Reactive.
pub fn pace() -> Option<Pace> {
    TUMBLE.get().map(|(pace, _)| pace)
}
