//! Keeping games safe: opening files and links, backups, and what this browser can be trusted with.

use super::backups::Backups;
use super::deleted::RecentlyDeleted;
use super::import::{Arrival, Import};
use super::{OpeningAMap, Page};
use crate::app::browser::{files, focus};
use crate::app::state::draft::{Draft, Key};
use crate::app::state::route::Route;
use crate::app::state::{maps, offline};
use crate::app::widgets::{Button, Enter, Field, Heading, Look, Section, Switch, qr_code, text};
use leptos::prelude::*;
use one_sitting::problem::Problem;
use one_sitting::save::limits;
use one_sitting::tr;
use web_sys::File;

type Picked = Option<Arrival>;

#[component]
pub fn Files() -> impl IntoView {
    let picked: RwSignal<Picked> = RwSignal::new(None);
    let content = move |picked_now: Picked| {
        focus::start_of_screen();
        match picked_now {
            None => view! { <Overview picked /> }.into_any(),
            Some(arrival) => view! {
                <Import arrival />
                <div class="row controls">
                    <Button look=Look::Quiet on_tap=move || picked.set(None)>{tr!("Open something else")}</Button>
                </div>
            }
            .into_any(),
        }
    };
    view! { <Page class="files brief"><Switch on=move || picked.get() children=content /></Page> }
}

#[component]
fn Overview(picked: RwSignal<Picked>) -> impl IntoView {
    let install = tr!(
        "On an iPad, tap Share and then Add to Home Screen before your first game. Safari erases a site's games after \
         seven days without a visit, but not a Home Screen app's. That app starts empty and links do not open in it, \
         so bring games across with Open a file or Paste a link."
    );
    let stay_awake = tr!("If the screen dims in a game, set Auto-Lock to Never under Settings, Display & Brightness. \
         Before iPadOS 18.4, a Home Screen app cannot keep it awake.");
    view! {
        <Heading
            title=tr!("Files and backups")
            hint=tr!("Games are kept in this browser, on this device, and nowhere else.")
        />
        <div class="columns">
            <Section title=tr!("Open")><Opening picked /></Section>
            <Section title=tr!("Back up")><Backups /></Section>
        </div>
        <RecentlyDeleted />
        <div class="columns">
            <Section title=tr!("Play offline")>
                <p>{offline::readiness()}</p>
                <p class="hint">{install}</p>
                <p class="hint">{stay_awake}</p>
            </Section>
            <Section title=tr!("This app, on another device")>
                {qr_code(&Route::Home.address(), tr!("QR code for this app"))}
            </Section>
        </div>
    }
}

async fn text_of(file: &File) -> Result<String, Problem> {
    let limit = limits::of_file(&files::read(file, 1000).await);
    if file.size() > limit as f64 {
        return Err(limits::file_too_large());
    }
    let text = one_sitting::text::decode(&files::read(file, limit).await)?;
    Ok(maps::unpack(&text).await)
}

#[component]
fn Opening(picked: RwSignal<Picked>) -> impl IntoView {
    let link = Draft::<String>::open(Key::new("pasted-link"));
    let pick = move || {
        files::pick(move |file| async move {
            match maps::open(&file).await.transpose() {
                Some(Ok(map)) => _ = picked.try_get_untracked().map(|_| map.go_to_battle()),
                Some(Err(problem)) => _ = picked.try_set(Some(Arrival::File(Err(problem)))),
                None => _ = picked.try_set(Some(Arrival::File(text_of(&file).await))),
            }
        });
    };
    let open = move |pasted: String| {
        let not_ours = || tr!("That is not one of One Sitting's links, which all have a # in them.");
        match Route::in_message(&pasted).ok_or_else(not_ours)? {
            Route::Import(code) => picked.set(Some(Arrival::Link(code))),
            page => page.go(),
        }
        Ok(())
    };
    view! {
        <div class="row">
            <Button on_tap=pick>{tr!("Open a file")}</Button>
            {text("hint", tr!("A game, script, scenario, roster, map or backup."))}
        </div>
        <OpeningAMap />
        <Field
            label=tr!("Paste a link")
            text=link.text(limits::FILE_LIMIT, |link| link)
            enter=Enter::does(open).with_button(tr!("Open"))
        />
    }
}
