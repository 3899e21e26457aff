//! Parts of a page that come and go. Each is built once when it comes, and then changes in place.
//!
//! All three are one `For` underneath, so that it is compiled once and not for every type of item.

use leptos::prelude::*;
use leptos::tachys::reactive_graph::OwnedView;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex};

struct Part {
    key: u64,
    build: Box<dyn FnOnce() -> AnyView + Send>,
}

/// A part's effects are all stopped the moment that it goes. In a bare `Show` or `For`, a nested effect that is
/// already due runs once more, after the signals that it reads have been disposed of.
fn keyed(parts: Box<dyn Fn() -> Vec<Part> + Send>) -> AnyView {
    let parent = Owner::current().unwrap_or_default();
    let build = move |part: Part| {
        let owner = parent.child();
        let view = OwnedView::new_with_owner(owner.with(|| untrack(part.build)), owner.clone());
        on_cleanup(move || owner.pause());
        view
    };
    view! { <For each=parts key=|part| part.key children=build /> }.into_any()
}

/// One part, which is built again each time that `has_changed`.
fn single(has_changed: Box<dyn Fn() -> bool + Send + Sync>, build: Arc<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
    let changes = Memo::new(move |count| count.unwrap_or(&0) + u64::from(has_changed()));
    keyed(Box::new(move || {
        let build = build.clone();
        vec![Part { key: changes.get(), build: Box::new(move || build()) }]
    }))
}

/// A list in which each item is its own key, so no two may be equal.
#[component]
pub fn Each<T, Items, View>(
    of: impl Fn() -> Items + Send + 'static,
    children: impl Fn(T) -> View + Send + Sync + 'static,
) -> impl IntoView
where
    T: Hash + Send + 'static,
    Items: IntoIterator<Item = T> + 'static,
    View: IntoView + 'static,
{
    let draw: Arc<dyn Fn(T) -> AnyView + Send + Sync> = Arc::new(move |item| children(item).into_any());
    keyed(Box::new(move || parts(of().into_iter().collect(), &draw)))
}

fn parts<T: Hash + Send + 'static>(items: Vec<T>, draw: &Arc<dyn Fn(T) -> AnyView + Send + Sync>) -> Vec<Part> {
    let part = |item: T| {
        let (mut hasher, draw) = (DefaultHasher::new(), draw.clone());
        item.hash(&mut hasher);
        Part { key: hasher.finish(), build: Box::new(move || draw(item)) }
    };
    items.into_iter().map(part).collect()
}

/// Shows one view for a value, and builds another only when the value changes.
#[component]
pub fn Switch<T, View>(
    on: impl Fn() -> T + Send + Sync + 'static,
    children: impl Fn(T) -> View + Send + Sync + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + 'static,
    View: IntoView + 'static,
{
    let latest = Arc::new(Mutex::new(None));
    let shown = latest.clone();
    let has_changed = move || {
        let value = on();
        latest.lock().is_ok_and(|mut latest| latest.replace(value.clone()) != Some(value))
    };
    let build =
        move || children(shown.lock().ok().and_then(|shown| shown.clone()).expect("it has been read")).into_any();
    single(Box::new(has_changed), Arc::new(build))
}

#[component]
pub fn When(
    #[prop(into)] is: Signal<bool>,
    children: ChildrenFn,
    #[prop(optional, into)] otherwise: ViewFn,
) -> impl IntoView {
    view! { <Switch on=move || is.get() let:is>{if is { children() } else { otherwise.run() }}</Switch> }
}

/// A view for each item of a list that never changes.
pub fn each<T, View: IntoView>(items: impl IntoIterator<Item = T>, mut draw: impl FnMut(T) -> View) -> Vec<AnyView> {
    let mut views = Vec::new();
    for item in items {
        views.push(draw(item).into_any());
    }
    views
}
