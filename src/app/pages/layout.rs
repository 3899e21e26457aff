//! What goes round a page: its bar and its dialogs, and the pages that have only something to say.

use crate::app::browser::{pictures, storage};
use crate::app::state::route::{Overlay, Route};
use crate::app::state::saved::Slot;
use crate::app::widgets::{Button, Dialog, Heading, Link, Look, Screen, Tap};
use leptos::prelude::*;
use one_sitting::save::Kind;
use one_sitting::tr;

#[component]
pub fn BackLink(
    #[prop(default = Route::Home)] to: Route,
    #[prop(default = tr!("Home"))] label: String,
) -> impl IntoView {
    view! { <Link href=to.href() look=Look::Quiet class="back" tap=Tap::Step>{label}</Link> }
}

/// A page outside a game: a way back, some tools, and its content.
#[component]
pub fn Page(
    children: Children,
    #[prop(default = (Route::Home, tr!("Home")))] back: (Route, String),
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] tools: ViewFnOnce,
) -> impl IntoView {
    view! {
        <header class="bar">
            <BackLink to=back.0 label=back.1 />
            <div class="row tools">{tools.run()}</div>
        </header>
        <Screen class children />
    }
}

/// A page that has only something to say.
#[component]
pub fn Message(title: String, hint: String, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <Page class="narrow brief">
            <Heading title hint />
            {children.map(|children| children())}
        </Page>
    }
}

/// The page for something that is not on the device. One that was never written in is not missed.
pub fn not_found(slot: &Slot) -> AnyView {
    if !slot.began_blank() {
        return missing(slot.kind);
    }
    Route::library(slot.kind).replace();
    ().into_any()
}

pub fn missing(kind: Kind) -> AnyView {
    let title = match kind {
        Kind::Game | Kind::Sheet => tr!("That game is not on this device"),
        Kind::Script => tr!("That script is not on this device"),
        Kind::Scenario => tr!("That scenario is not on this device"),
    };
    let hint = match storage::is_blocked() {
        true => tr!("This browser blocks storage, so nothing outlasts a reload. Open a saved file to play on."),
        false => {
            tr!("It was deleted, or it is kept on another device. To move one, use Share on the device that has it.")
        }
    };
    view! { <Message title hint /> }.into_any()
}

/// A dialog that has its place in the address, so that Back closes it and a reload keeps it.
#[component]
pub fn OverlayDialog(
    overlay: Overlay,
    title: String,
    children: ChildrenFn,
    #[prop(optional)] class: &'static str,
    #[prop(default = tr!("Close"))] close_label: String,
) -> impl IntoView {
    let on_close = Callback::new(|()| Overlay::close());
    view! { <Dialog is_open=move || overlay.is_open() on_close title class close_label children /> }
}

/// A quiet button that opens a dialog.
pub fn opens(overlay: Overlay, label: String) -> AnyView {
    view! { <Button look=Look::Quiet on_tap=move || overlay.open()>{label}</Button> }.into_any()
}

#[component]
pub fn PrintButton(#[prop(optional)] look: Look) -> impl IntoView {
    view! { <Button look on_tap=pictures::print>{tr!("Print")}</Button> }
}
