//! Whether dice are tumbling. They land after a moment, or at a tap.

use leptos::prelude::*;
use std::sync::LazyLock;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
pub enum Speed {
    /// The whole table is watching.
    Slow,
    /// They land before the umpire could tap again.
    Quick,
}

static ROLLING: LazyLock<ArcRwSignal<Option<(Speed, TimeoutHandle)>>> = LazyLock::new(ArcRwSignal::default);

pub fn start(speed: Speed) {
    land();
    let milliseconds = match speed {
        Speed::Slow => 900,
        Speed::Quick => 150,
    };
    ROLLING.set(set_timeout_with_handle(land, Duration::from_millis(milliseconds)).ok().map(|timer| (speed, timer)));
}

pub fn land() {
    if let Some((_, timer)) = ROLLING.write().take() {
        timer.clear();
    }
}

/// Reactive.
pub fn speed() -> Option<Speed> {
    ROLLING.get().map(|(speed, _)| speed)
}
