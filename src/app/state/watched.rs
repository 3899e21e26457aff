//! A part of a view, as a signal of its own.

use leptos::prelude::*;
use std::sync::{Arc, OnceLock};

/// Reads a value again as soon as its sources change, and wakes those who show it only if it is different.
/// A `Memo` would wake every one of them, to ask.
pub fn watched<T: PartialEq + Send + Sync + 'static>(read: impl Fn() -> T + Send + Sync + 'static) -> ReadSignal<T> {
    let latest = Arc::new(OnceLock::<ArcRwSignal<T>>::new());
    let kept = latest.clone();
    at_every_change(Box::new(move || match (kept.get(), read()) {
        (None, first) => _ = kept.set(ArcRwSignal::new(first)),
        (Some(signal), now) if *signal.read_untracked() != now => signal.set(now),
        _ => {}
    }));
    latest.get().expect("the effect runs at once").read_only().into()
}

fn at_every_change(run: Box<dyn Fn() + Send + Sync>) {
    ImmediateEffect::new_scoped(run);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_wakes_only_what_shows_it() {
        let owner = Owner::new();
        owner.set();
        let (view, wakes) = (RwSignal::new((1, 1)), StoredValue::new(0));
        let first = watched(move || view.get().0);
        ImmediateEffect::new_scoped(move || *wakes.write_value() += first.get());
        view.set((1, 2));
        assert_eq!(wakes.get_value(), 1);
        view.set((10, 2));
        assert_eq!(wakes.get_value(), 11);
    }
}
