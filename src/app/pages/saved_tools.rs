//! What the bar has for a script or a scenario: sharing, editing and deleting it, and whether it is saved.

use crate::app::browser::storage;
use crate::app::state::content;
use crate::app::state::deleted;
use crate::app::state::route::Route;
use crate::app::state::saved::Slot;
use crate::app::widgets::{Button, Link, Look};
use leptos::prelude::*;
use one_sitting::tr;

#[component]
pub fn SavedAsYouType() -> impl IntoView {
    let (class, words) = (
        || if storage::is_failing() { "error" } else { "hint" },
        || if storage::is_failing() { tr!("Not saved: storage is full or blocked") } else { tr!("Saved as you type") },
    );
    view! { <span class=class>{words}</span> }
}

/// Share, and for the user's own, Edit and Delete.
#[component]
pub fn SavedTools(saved: Slot, #[prop(into)] title: Signal<String>) -> impl IntoView {
    let [edit, share] = [Route::Edit, Route::Share].map(|page| page(saved.kind, saved.id.clone()).href());
    let own = (!content::is_ours(&saved.id)).then(|| {
        let delete = move || {
            Route::library(saved.kind).replace();
            deleted::delete(&saved, &title.get());
        };
        view! {
            <Link href=edit look=Look::Quiet>{tr!("Edit")}</Link>
            <Button look=Look::Quiet on_tap=delete>{tr!("Delete")}</Button>
        }
    });
    view! {
        {own}
        <Link href=share look=Look::Quiet>{tr!("Share or save")}</Link>
    }
}
