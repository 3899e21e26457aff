//! Lists, options and redrawing. Everything becomes an `AnyView`, so that the renderer is compiled once.

use leptos::either::Either;
use leptos::prelude::*;

/// A view that is drawn afresh whenever something that it read changes.
pub fn live(draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    fn erased(draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        // Erased views all have one type, so Leptos would patch one screen into the next. Changing sides prevents it.
        let mut is_left = false;
        (move || {
            is_left = !is_left;
            if is_left { Either::Left(draw()) } else { Either::Right(draw()) }
        })
        .into_any()
    }
    erased(Box::new(draw))
}

/// A view that is drawn afresh only when its key changes, whatever else it read.
pub fn live_by(
    key: impl Fn() -> String + Send + Sync + 'static,
    draw: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    fn erased(key: Box<dyn Fn() -> String + Send + Sync>, draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        let key = Memo::new(move |_| key());
        live(move || {
            key.with(|_| ());
            untrack(&draw)
        })
    }
    erased(Box::new(key), Box::new(draw))
}

pub fn each<T>(items: impl IntoIterator<Item = T>, mut draw: impl FnMut(T) -> AnyView) -> AnyView {
    let mut views = Vec::new();
    for item in items {
        views.push(draw(item));
    }
    views.into_any()
}

pub fn nothing() -> AnyView {
    ().into_any()
}

pub fn maybe(view: Option<AnyView>) -> AnyView {
    view.unwrap_or_else(nothing)
}

pub fn when(condition: bool, draw: impl FnOnce() -> AnyView) -> AnyView {
    if condition { draw() } else { nothing() }
}
