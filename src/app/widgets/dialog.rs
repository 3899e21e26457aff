//! A sheet laid over the page.

use super::*;
use crate::app::route;
use crate::app::route::Overlay;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

#[component]
pub fn Dialog(
    #[prop(into)] title: String,
    content: AnyView,
    #[prop(optional)] look: &'static str,
    #[prop(default = "Close")] close: &'static str,
) -> impl IntoView {
    let name = title.clone();
    let escape = |event: KeyboardEvent| {
        if event.key() == "Escape" {
            Overlay::close();
        }
    };
    view! {
        <div class=format!("overlay {look}") role="dialog" aria-modal="true" aria-label=name on:keydown=escape>
            <div class="dialog">
                <div class="dialog-head">
                    <h1>{title}</h1>
                    <Button label=close on_tap=Overlay::close />
                </div>
                <div class="dialog-body" tabindex="0">
                    {content}
                </div>
            </div>
        </div>
    }
}

/// A page, which cannot be reached while something lies over it.
#[component]
pub fn Layers(page: AnyView, overlay: Callback<Overlay, Option<AnyView>>, look: &'static str) -> impl IntoView {
    let is_covered = RwSignal::new(false);
    let over = live(move || {
        let shown = route::overlay().and_then(|open| untrack(|| overlay.run(open)));
        is_covered.set(shown.is_some());
        maybe(shown)
    });
    view! {
        <div class=format!("page {look}") inert=move || is_covered.get()>
            {page}
        </div>
        {over}
    }
}
