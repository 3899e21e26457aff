//! A sheet laid over the page. The browser keeps the keyboard inside it, and gives it back afterwards.

use super::field::is_composing;
use super::notice::{NoticeBar, hold_notices};
use super::{Button, Shield, When};
use leptos::ev::{Event, KeyboardEvent};
use leptos::html;
use leptos::prelude::*;
use one_sitting::tr;

#[component]
pub fn Dialog(
    #[prop(into)] is_open: Signal<bool>,
    on_close: Callback<()>,
    #[prop(into)] title: Signal<String>,
    children: ChildrenFn,
    #[prop(optional)] class: &'static str,
    #[prop(default = tr!("Close"))] close_label: String,
) -> impl IntoView {
    let (dialog, is_open) = (NodeRef::<html::Dialog>::new(), Memo::new(move |_| is_open.get()));
    let cancel = move |event: Event| {
        event.prevent_default();
        on_close.run(());
    };
    // A browser may close it without asking.
    let closed = move |_: Event| {
        if is_open.try_get() == Some(true) && dialog.get().is_some_and(|dialog| !dialog.open()) {
            on_close.run(());
        }
    };
    let keydown = |event: KeyboardEvent| {
        if event.key() == "Escape" && is_composing(&event) {
            event.prevent_default();
        }
    };
    let sheet = move || {
        Effect::new(move || {
            if let Some(dialog) = dialog.get() {
                _ = dialog.show_modal();
            }
        });
        on_cleanup(move || {
            if let Some(dialog) = dialog.try_get_untracked().flatten() {
                dialog.close();
            }
        });
        hold_notices();
        let close_label = close_label.clone();
        view! {
            <div class="dialog">
                <div class="dialog-head">
                    <h1 id="dialog-title" tabindex="-1" autofocus>{title}</h1>
                    <Button on_tap=on_close>{close_label}</Button>
                </div>
                <div class="dialog-body" tabindex="0">{children()}</div>
                <NoticeBar />
            </div>
            <div class="unseen" role="status"></div>
            <Shield />
        }
    };
    view! {
        <dialog
            node_ref=dialog
            class=format!("overlay {class}")
            aria-labelledby="dialog-title"
            on:cancel=cancel
            on:close=closed
            on:keydown=keydown
        >
            <When is=is_open>{sheet()}</When>
        </dialog>
    }
}
