//! Things to tap.

use super::*;
use crate::app::browser::device;
use crate::app::route::Route;
use leptos::prelude::*;

/// `look` is "primary" for the one filled button of a screen, "quiet", or a class of the screen's own.
#[component]
pub fn Button(
    #[prop(into)] label: String,
    #[prop(into)] on_tap: Callback<()>,
    #[prop(optional)] look: &'static str,
    /// What a screen reader says, where the label alone is not enough.
    #[prop(optional)]
    name: Option<String>,
    #[prop(optional)] disabled: bool,
) -> impl IntoView {
    pressable(format!("button {look}"), name, None, disabled, on_tap, label.into_any())
}

/// A button that is on or off.
#[component]
pub fn Chip(
    #[prop(into)] label: String,
    is_on: bool,
    #[prop(into)] on_tap: Callback<()>,
    #[prop(optional)] look: &'static str,
    #[prop(optional)] name: Option<String>,
    #[prop(optional)] disabled: bool,
) -> impl IntoView {
    pressable(format!("button chip {look}"), name, Some(is_on), disabled, on_tap, label.into_any())
}

/// A button with more in it than a label.
#[component]
pub fn Tile(
    #[prop(into)] look: String,
    content: AnyView,
    #[prop(into)] on_tap: Callback<()>,
    #[prop(optional)] is_on: Option<bool>,
    #[prop(optional)] disabled: bool,
) -> impl IntoView {
    pressable(look, None, is_on, disabled, on_tap, content)
}

fn pressable(
    class: String,
    name: Option<String>,
    is_on: Option<bool>,
    disabled: bool,
    on_tap: Callback<()>,
    content: AnyView,
) -> AnyView {
    let pressed = is_on.map(|is_on| is_on.to_string());
    // A tap can land between a change and its redraw, when the callback is already gone.
    let tap = move |_| _ = on_tap.try_run(());
    view! {
        <button type="button" class=class aria-label=name aria-pressed=pressed disabled=disabled on:click=tap>
            {content}
        </button>
    }
    .into_any()
}

#[component]
pub fn Link(to: Route, #[prop(into)] label: String, #[prop(optional)] look: &'static str) -> impl IntoView {
    link(&to, format!("button {look}"), label.into_any())
}

pub fn link(to: &Route, class: String, content: AnyView) -> AnyView {
    view! {
        <a class=class href=format!("#{}", to.path()) on:click=|_| device::shield()>
            {content}
        </a>
    }
    .into_any()
}

/// Controls that belong together, under a label.
#[component]
pub fn Group(#[prop(into)] label: String, content: AnyView, #[prop(optional)] look: &'static str) -> impl IntoView {
    let name = label.clone();
    view! {
        <div class=format!("group {look}") role="group" aria-label=name>
            {text("label", label)}
            <div class="row">{content}</div>
        </div>
    }
}
