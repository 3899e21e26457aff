//! The scripts and scenarios on offer: ours, which have names for ids, and the user's own.

use super::route::Route;
use super::shelf::Slot;
use super::widgets::*;
use leptos::prelude::*;
use one_sitting::save::Kind;
use one_sitting::text::TITLE_LIMIT;

/// Where a new script starts from.
pub const NEUTRAL_SCRIPT: &str = "any-dark-place";

const OURS: [(Kind, &str, &str); 9] = [
    (Kind::Script, "arkham-county", include_str!("../../scripts/arkham-county.md")),
    (Kind::Script, "camp-chippapuok", include_str!("../../scripts/camp-chippapuok.md")),
    (Kind::Script, "cold-dark-space", include_str!("../../scripts/cold-dark-space.md")),
    (Kind::Script, "whitechapel", include_str!("../../scripts/whitechapel-vigilance-committee.md")),
    (Kind::Script, NEUTRAL_SCRIPT, include_str!("../../scripts/any-dark-place.md")),
    (Kind::Scenario, "second-world-war", include_str!("../../scripts/skirmish/second-world-war.json")),
    (Kind::Scenario, "gothic", include_str!("../../scripts/skirmish/gothic.json")),
    (Kind::Scenario, "modern", include_str!("../../scripts/skirmish/modern.json")),
    (Kind::Scenario, "science-fiction", include_str!("../../scripts/skirmish/science-fiction.json")),
];

pub fn is_ours(id: &str) -> bool {
    OURS.iter().any(|ours| ours.1 == id)
}

/// The text of anything on the device.
pub fn source(kind: Kind, id: &str) -> Option<String> {
    let ours = OURS.iter().find(|ours| (ours.0, ours.1) == (kind, id));
    ours.map(|ours| ours.2.into()).or_else(|| Slot::new(kind, id).read())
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
        view! { <Link to=Route::Edit(kind, id.into()) label="Edit" look="quiet" /><Button label="Delete" look="quiet" on_tap=delete /> }.into_any()
    });
    view! { {own}<Link to=Route::Share(kind, id.into()) label="Share or save" look="quiet" /> }.into_any()
}
