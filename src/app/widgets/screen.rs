//! The main part of a page.

use crate::app::browser::focus;
use leptos::prelude::*;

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
