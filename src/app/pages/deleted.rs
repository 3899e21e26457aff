//! What has been deleted lately, to have back or to be rid of.

use super::share::title_of;
use crate::app::browser::clock;
use crate::app::browser::storage::deleted::Deleted;
use crate::app::state::{deleted, notices, saved};
use crate::app::widgets::{Button, Each, Look, Section, When, text};
use leptos::prelude::*;
use one_sitting::save::Kind;
use one_sitting::tr;

#[component]
pub fn RecentlyDeleted() -> impl IntoView {
    let hint = || tr!("Each is kept for {days} days, unless its room is needed.", days = deleted::DAYS_KEPT);
    view! {
        <When is=|| !deleted::all().is_empty()>
            <Section title=tr!("Deleted lately") class="deleted">
                <p class="hint">{hint()}</p>
                <Each of=deleted::all let:it><Entry deleted=it.0 kind=it.1 /></Each>
            </Section>
        </When>
    }
}

#[component]
fn Entry(deleted: Deleted, kind: Kind) -> impl IntoView {
    let (title, date) = (title_of(kind, &deleted.read()?), clock::date_words(deleted.at));
    let (names, deleted) = ([tr!("Bring back {title}", title), tr!("Erase {title}", title)], StoredValue::new(deleted));
    let said = tr!("“{title}” is back.", title);
    let restore = move || {
        let deleted = deleted.get_value();
        deleted.read().inspect(|text| deleted::restore(&deleted, text));
        notices::say(said.clone());
    };
    let erase = move || {
        deleted.get_value().erase();
        saved::refresh();
    };
    let [restoring, erasing] = names;
    Some(view! {
        <div class="row spread">
            <p>{text("title", title)}" "{text("hint", date)}</p>
            <div class="row">
                <Button name=restoring on_tap=restore>{tr!("Bring back")}</Button>
                <Button look=Look::Quiet name=erasing on_tap=erase>{tr!("Erase")}</Button>
            </div>
        </div>
    })
}
