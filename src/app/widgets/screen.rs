//! The main part of a page.

use crate::app::browser::focus;
use leptos::html::Div;
use leptos::prelude::*;

/// For what a tap adds below the edge of the screen, where nobody would see it come.
#[component]
pub fn BroughtIntoView(children: Children) -> impl IntoView {
    let part = NodeRef::<Div>::new();
    part.on_load(|part| focus::bring_into_view(part.into()));
    view! { <div class="stack brought" node_ref=part>{children()}</div> }
}

#[component]
pub fn Screen(
    children: Children,
    #[prop(optional, into)] class: String,
    /// Tells tests and tools which of a game's screens this is. Such a screen scrolls by itself, so it takes focus.
    #[prop(optional, into)]
    name: Option<String>,
) -> impl IntoView {
    focus::start_of_screen();
    let tabindex = name.as_ref().map(|_| "0");
    view! { <main class=format!("screen {class}") data-screen=name tabindex=tabindex>{children()}</main> }
}
