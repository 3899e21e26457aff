//! Keeping games safe: backups, opening files and links, and what this browser can be trusted with.

use super::browser::{device, storage};
use super::drafts::Drafts;
use super::route::Route;
use super::widgets::*;
use super::{arrival, share, shelf};
use leptos::prelude::*;
use one_sitting::problem::Problem;
use one_sitting::save::backup::{self, Item};
use one_sitting::save::parcel;
use one_sitting::text;

const LAST_BACKUP: &str = "last-backup";
/// The characters that every browser has room for, shared with any other app on the same host.
const STORAGE_BUDGET: usize = 2_500_000;

fn items() -> Vec<Item> {
    shelf::everything().into_iter().map(|(_, item)| item).collect()
}

pub fn save_backup() {
    device::download("one-sitting-backup.json", &backup::write(&items()));
    storage::set(LAST_BACKUP, &device::now().to_string());
    shelf::changed();
}

pub fn page() -> AnyView {
    let arrived: RwSignal<Option<Result<String, Problem>>> = RwSignal::new(None);
    let content = live(move || match arrived.get() {
        Some(source) => view! {
            {untrack(|| arrival::arrival(source))}
            <div class="row controls">
                <Button label="Open something else" look="quiet" on_tap=move || arrived.set(None) />
            </div>
        }
        .into_any(),
        None => view! {
            <Heading
                title="Files and backups"
                hint="Games are kept in this browser, on this device, and nowhere else."
            />
            <div class="columns">
                <Section title="Open" content=opening(arrived) />
                <Section title="Back up" content=live(backing_up) />
                <Section title="Play offline" content=live(offline) />
                <Section
                    title="This app, on another device"
                    content=maybe(share::qr_code(&Route::Home.address(), "this app"))
                />
            </div>
        }
        .into_any(),
    });
    view! { <Page back=Route::Home back_label="Home" look="keep" content=content /> }.into_any()
}

fn opening(arrived: RwSignal<Option<Result<String, Problem>>>) -> AnyView {
    let drafts = Drafts::load("keep");
    let pick = move || {
        device::pick_file(parcel::SIZE_LIMIT, move |bytes| {
            let source = bytes.ok_or_else(parcel::too_large).and_then(|bytes| text::decode(&bytes).map(String::from));
            arrived.try_set(Some(source));
        });
    };
    let paste = Callback::new(move |pasted: String| {
        let (_, path) =
            pasted.split_once('#').ok_or("That is not one of One Sitting's links, which all have a # in them.")?;
        drafts.clear();
        device::navigate(path.trim(), false);
        Ok(())
    });
    view! {
        <div class="row">
            <Button label="Open a file" on_tap=pick />
            {text("hint", "A game, script, scenario or backup.")}
        </div>
        <Field
            label="Paste a link"
            value=untrack(|| drafts.get("link"))
            limit=parcel::SIZE_LIMIT
            button="Open"
            on_input=drafts.keeping("link")
            on_enter=paste
        />
    }
    .into_any()
}

fn backing_up() -> AnyView {
    let items = items();
    let used: usize = items.iter().map(|item| item.text.len()).sum();
    let last = match storage::get(LAST_BACKUP).and_then(|time| time.parse().ok()) {
        Some(time) => format!("Last backup: {}.", device::date_words(time)),
        None => "No backup has been made on this device.".into(),
    };
    let room = format!(
        "{}, in {} KB: about {}% of the room.",
        arrival::counted(&items),
        used.div_ceil(1000),
        (used * 100).div_ceil(STORAGE_BUDGET)
    );
    view! {
        <div class="row">
            <Button label="Save a backup of everything" look="primary" on_tap=save_backup />
        </div>
        {paragraph("", format!("{room} {last}"))}
        {paragraph("hint", "Clearing the browser's data erases them, and so does closing a private window.")}
    }
    .into_any()
}

fn offline() -> AnyView {
    view! {
        {paragraph("", super::status::offline_words())}
        {paragraph(
            "hint",
            "On an iPad, tap Share and then Add to Home Screen before your first game. Safari erases a site's games after \
            seven days without a visit, but not a Home Screen app's. That app starts empty and links do not open in it, so bring games \
            across with Open a file or Paste a link.",
        )}
    }
    .into_any()
}
