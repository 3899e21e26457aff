//! Things to tap.

use super::{double_tap, field};
use crate::app::browser::focus;
use crate::app::state::notices;
use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use leptos::tachys::html::class::IntoClass;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Look {
    #[default]
    Plain,
    /// The one filled button of a screen.
    Primary,
    Quiet,
}

impl Look {
    fn class(self, own: &str) -> String {
        match self {
            Look::Plain => format!("button {own}"),
            Look::Primary => format!("button primary {own}"),
            Look::Quiet => format!("button quiet {own}"),
        }
    }
}

/// What a tap on a control means.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tap {
    /// A double tap counts as one.
    #[default]
    Once,
    /// It is meant to be tapped several times running.
    Repeated,
    /// It moves on, once every field on the page has been accepted.
    Step,
}

impl Tap {
    /// Whether the tap should be acted on.
    fn counts(self, event: &MouseEvent) -> bool {
        notices::drop_passing();
        focus::leave_box();
        if event.detail() == 0 {
            // From the keyboard, which needs somewhere to go if this control is about to.
            focus::heading_if_lost();
        } else if self != Tap::Repeated {
            double_tap::guard_spot(event);
        }
        self != Tap::Step || field::settle_all()
    }
}

#[derive(Default)]
struct Manner {
    tap: Tap,
    name: Option<Signal<String>>,
    is_on: Option<Signal<bool>>,
    disabled: Option<Signal<bool>>,
}

fn button(class: impl IntoClass + 'static, manner: Manner, on_tap: Callback<()>, children: Children) -> AnyView {
    let Manner { tap, name, is_on, disabled } = manner;
    let pressed = is_on.map(|is_on| move || if is_on.get() { "true" } else { "false" });
    let click = move |event| {
        if tap.counts(&event) {
            on_tap.try_run(());
        }
    };
    view! {
        <button type="button" class=class aria-label=name aria-pressed=pressed disabled=disabled on:click=click>
            {children()}
        </button>
    }
    .into_any()
}

/// A held Enter would otherwise roll again and again.
pub fn ignore_held_enter(event: KeyboardEvent) {
    if event.repeat() && event.key() == "Enter" {
        event.prevent_default();
    }
}

#[component]
pub fn Button(
    #[prop(into)] on_tap: Callback<()>,
    children: Children,
    #[prop(optional)] look: Look,
    #[prop(optional)] tap: Tap,
    #[prop(optional)] class: &'static str,
    /// What a screen reader says, where the label alone is not enough.
    #[prop(optional, into)]
    name: Option<Signal<String>>,
    #[prop(optional, into)] disabled: Option<Signal<bool>>,
) -> impl IntoView {
    button(look.class(class), Manner { tap, name, disabled, is_on: None }, on_tap, children)
}

/// The filled button that moves on from a screen.
#[component]
pub fn Step(#[prop(into)] on_tap: Callback<()>, children: Children) -> impl IntoView {
    button(Look::Primary.class(""), Manner { tap: Tap::Step, ..Manner::default() }, on_tap, children)
}

/// A choice that is made or not.
#[component]
pub fn Chip(
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_tap: Callback<()>,
    children: Children,
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] disabled: Option<Signal<bool>>,
) -> impl IntoView {
    let manner = Manner { is_on: Some(is_on), disabled, ..Manner::default() };
    button(format!("button chip {class}"), manner, on_tap, children)
}

/// A chip drawn as a sliding switch.
#[component]
pub fn Toggle(
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_tap: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! { <Chip class="switch" is_on on_tap children /> }
}

/// A button with a look of its own, which may change.
#[component]
pub fn Tile(
    #[prop(into)] class: Signal<String>,
    #[prop(into)] on_tap: Callback<()>,
    children: Children,
    #[prop(optional, into)] is_on: Option<Signal<bool>>,
) -> impl IntoView {
    button(class, Manner { is_on, ..Manner::default() }, on_tap, children)
}

#[component]
pub fn Link(
    href: String,
    children: Children,
    #[prop(optional)] look: Look,
    #[prop(optional)] tap: Tap,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! { <LinkTile href class=look.class(class) tap children /> }
}

/// A link with a look of its own.
#[component]
pub fn LinkTile(
    href: String,
    #[prop(into)] class: String,
    children: Children,
    #[prop(optional)] tap: Tap,
) -> impl IntoView {
    let click = move |event: MouseEvent| {
        if !tap.counts(&event) {
            event.prevent_default();
        }
    };
    view! { <a class=class href=href on:click=click>{children()}</a> }
}

/// Controls that belong together, under a label.
#[component]
pub fn Group(
    #[prop(into)] label: Signal<String>,
    children: Children,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! {
        <div class=format!("group {class}") role="group" aria-label=label>
            <span class="label" dir="auto">{label}</span>
            <div class="row">{children()}</div>
        </div>
    }
}
