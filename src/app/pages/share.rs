//! Sending things to another device with no server: as a link, a QR code or a file.

use super::{Page, missing};
use crate::app::browser::{device, files};
use crate::app::state::route::Route;
use crate::app::state::saved::Slot;
use crate::app::state::{content, notices, words};
use crate::app::widgets::{Button, Heading, Look, qr_code, text};
use leptos::ev::FocusEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;
use one_sitting::json::from_json;
use one_sitting::one_by_one::script;
use one_sitting::picture::Picture;
use one_sitting::save::KeptSheet;
use one_sitting::save::{Kind, SaveFile, link};
use one_sitting::skirmish::scenario;
use one_sitting::text::file_stem;
use one_sitting::tr;
use web_sys::HtmlInputElement;

/// Discord's limit, the tightest of the common chat apps'.
const CHAT_LIMIT: usize = 2000;

/// The whole address of a link that carries this text.
pub fn link_to(text: &str) -> String {
    Route::Import(link::encode(text)).address()
}

pub fn copy(text: String) {
    spawn_local(async move {
        notices::say(match device::copy(&text).await {
            Ok(()) => tr!("Copied."),
            Err(_) => tr!("This browser will not copy for us here. Select the text, or save the file."),
        });
    });
}

pub fn save_file(name: String, text: String) {
    spawn_local(async move { _ = saves(&name, &text).await });
}

/// False, with a notice, if the user or the device would not have the file.
pub(super) async fn saves(name: &str, text: &str) -> bool {
    let is_saved = files::save(name, text).await;
    if !is_saved {
        notices::say(tr!("The file was not saved."));
    }
    is_saved
}

/// A link, and the ways to send it.
#[component]
pub fn LinkPanel(#[prop(into)] address: Signal<String>, #[prop(into)] title: Signal<String>) -> impl IntoView {
    let warning = move || match address.read().len() {
        ..=CHAT_LIMIT => String::new(),
        length => tr!(
            "This link is {length} characters, too long for most chat apps. It works by e-mail, or send the file.",
            length
        ),
    };
    let send = device::can_share().then(|| {
        view! { <Button on_tap=move || device::share(&title.get(), &address.get())>{tr!("Send the link")}</Button> }
    });
    let select_all = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <div class="stack controls">
            <p class="problem warning">{warning}</p>
            <label class="address">
                {text("label", tr!("Link"))}
                <input readonly value=address on:focus=select_all />
            </label>
            <div class="row">
                <Button on_tap=move || copy(address.get())>{tr!("Copy the link")}</Button>
                {send}
            </div>
        </div>
    }
}

pub fn title_of(kind: Kind, source: &str) -> String {
    words::title(&match kind {
        Kind::Game => SaveFile::read(source).ok().and_then(|file| file.label).unwrap_or_default().title,
        Kind::Script => script::read(source).script.title,
        Kind::Scenario => scenario::read(source).map(|scenario| scenario.title).unwrap_or_default(),
        Kind::Sheet => from_json::<KeptSheet>(source).unwrap_or_default().name,
    })
}

pub fn page(slot: Slot) -> AnyView {
    let Some(source) = content::source(&slot) else { return missing(slot.kind) };
    let (title, own_page) = (title_of(slot.kind, &source), Route::Read(slot.kind, slot.id.clone()));
    let address = match content::is_ours(&slot.id) {
        true => Some(own_page.address()),
        false => link::can_carry(&source).then(|| link_to(&source)),
    };
    let nothing_uploaded = tr!("Everything is in the link or the file itself. Nothing is uploaded.");
    let (kicker, hint, extension, back) = match slot.kind {
        Kind::Game => {
            let hint = tr!("The link and the file each hold the whole game as it is now, secrets too. \
                 Open either on another device to play on there.");
            (tr!("Share this game"), hint, "game.txt", Route::Home)
        }
        Kind::Sheet => return missing(slot.kind),
        Kind::Script => (tr!("Share this script"), nothing_uploaded, "md", own_page),
        Kind::Scenario => (tr!("Share this scenario"), nothing_uploaded, "json", own_page),
    };
    let name = format!("{}.{extension}", file_stem(&title));
    let as_link = match address {
        Some(address) => {
            let (code, title) = (qr_code(&address, tr!("QR code for this link")), title.clone());
            let without = Picture::is_in(&source).then(|| {
                let words = tr!("A link cannot carry the map's picture, only its walls. The file has both.");
                view! { <p class="problem warning">{words}</p> }
            });
            view! { {without}<LinkPanel address title />{code} }.into_any()
        }
        None => {
            view! { <p class="problem warning">{tr!("This is too large for a link. Send the file.")}</p> }.into_any()
        }
    };
    view! {
        <Page back=(back, tr!("Back")) class="narrow brief">
            <Heading kicker title hint />
            <div class="row">
                <Button look=Look::Primary on_tap=move || save_file(name.clone(), source.clone())>
                    {tr!("Save as a file")}
                </Button>
            </div>
            {as_link}
        </Page>
    }
    .into_any()
}
