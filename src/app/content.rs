//! The scripts and scenarios on offer: ours, which have names for ids, and the user's own.

use super::browser::device;
use super::route::Route;
use super::shelf::Slot;
use super::widgets::*;
use leptos::prelude::*;
use one_sitting::save::Kind;
use one_sitting::text::TITLE_LIMIT;
use std::cell::RefCell;

/// Where a new script starts from.
pub const NEUTRAL_SCRIPT: &str = "any-dark-place";

/// Each one's kind, id and file. They are fetched after the home screen is up, which needs none of them.
const OURS: [(Kind, &str, &str); 9] = [
    (Kind::Script, "arkham-county", "scripts/arkham-county.md"),
    (Kind::Script, "camp-chippapuok", "scripts/camp-chippapuok.md"),
    (Kind::Script, "cold-dark-space", "scripts/cold-dark-space.md"),
    (Kind::Script, "whitechapel", "scripts/whitechapel-vigilance-committee.md"),
    (Kind::Script, NEUTRAL_SCRIPT, "scripts/any-dark-place.md"),
    (Kind::Scenario, "second-world-war", "scripts/skirmish/second-world-war.json"),
    (Kind::Scenario, "gothic", "scripts/skirmish/gothic.json"),
    (Kind::Scenario, "modern", "scripts/skirmish/modern.json"),
    (Kind::Scenario, "science-fiction", "scripts/skirmish/science-fiction.json"),
];

thread_local! {
    /// The texts of `OURS`: `None` until they come, and empty if they could not be had.
    static TEXTS: RefCell<Option<Vec<String>>> = RefCell::default();
    static FETCHED: ArcTrigger = ArcTrigger::new();
}

pub fn fetch() {
    device::fetch_texts(&OURS.map(|ours| ours.2).join(" "), |texts| {
        TEXTS.set(Some(texts));
        FETCHED.with(|fetched| fetched.notify());
    });
}

/// What to show in place of a page that needs ours, until they are here. Reactive.
pub fn waiting_page() -> Option<AnyView> {
    FETCHED.with(|fetched| fetched.track());
    match TEXTS.with_borrow(|texts| texts.as_ref().map(Vec::len)) {
        None => Some(view! { <Message title="One moment" hint="Fetching the scripts and scenarios." /> }.into_any()),
        Some(0) => {
            let retry = view! {
                <div class="row">
                    <Button label="Try again" look="primary" on_tap=fetch />
                </div>
            }
            .into_any();
            let hint = "They need a connection until the app is ready to play offline. Games already begun do not.";
            Some(
                view! { <Message title="The scripts and scenarios did not arrive" hint=hint content=retry /> }
                    .into_any(),
            )
        }
        Some(_) => None,
    }
}

pub fn is_ours(id: &str) -> bool {
    OURS.iter().any(|ours| ours.1 == id)
}

/// The text of anything on the device.
pub fn source(kind: Kind, id: &str) -> Option<String> {
    FETCHED.with(|fetched| fetched.track());
    match OURS.iter().position(|ours| (ours.0, ours.1) == (kind, id)) {
        Some(at) => TEXTS.with_borrow(|texts| texts.as_ref()?.get(at).cloned()),
        None => Slot::new(kind, id).read(),
    }
}

/// Each one's id and text, ours first. Reactive.
pub fn all(kind: Kind) -> Vec<(String, String)> {
    let ours = OURS.iter().filter(|ours| ours.0 == kind).map(|ours| ours.1.to_owned());
    let ids = ours.chain(Slot::all(kind).into_iter().map(|slot| slot.id));
    ids.filter_map(|id| source(kind, &id).map(|source| (id, source))).collect()
}

pub fn copy_title(title: &str) -> String {
    const MARK: &str = " (copy)";
    title.chars().take(TITLE_LIMIT - MARK.len()).collect::<String>() + MARK
}

pub fn missing(kind: Kind) -> AnyView {
    let hint = "It was deleted, or it is kept on another device. To move one, use Share on the device that has it.";
    view! { <Message title=format!("That {} is not on this device", kind.word()) hint=hint /> }.into_any()
}

/// Share, and for the user's own, Edit and Delete.
pub fn tools(kind: Kind, id: &str, title: &str) -> AnyView {
    let (slot, title) = (Slot::new(kind, id), title.to_owned());
    let delete = move || {
        Route::library(kind).replace();
        slot.delete(&title);
    };
    let own = when(!is_ours(id), || {
        view! {
            <Link to=Route::Edit(kind, id.into()) label="Edit" look="quiet" />
            <Button label="Delete" look="quiet" on_tap=delete />
        }
        .into_any()
    });
    view! {
        {own}
        <Link to=Route::Share(kind, id.into()) label="Share or save" look="quiet" />
    }
    .into_any()
}
