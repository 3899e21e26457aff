//! Sending things to another device with no server: as a link, a QR code or a file.

use super::browser::device;
use super::content;
use super::drafts::Drafts;
use super::route::Route;
use super::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::script;
use one_sitting::save::{Kind, SaveFile, link, parcel};
use one_sitting::skirmish::scenario;
use one_sitting::story::Story;
use one_sitting::text::file_stem;
use qrcodegen::{QrCode, QrCodeEcc};

/// Discord's limit, the tightest of the common chat apps'.
const CHAT_LIMIT: usize = 2000;
/// A denser code than this is hard to scan from a screen.
const QR_LIMIT: usize = 1600;
/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

fn address_of(text: &str) -> String {
    Route::Open(link::encode(text)).address()
}

pub fn qr_code(address: &str, name: &str) -> Option<AnyView> {
    let code = QrCode::encode_binary(address.as_bytes(), QrCodeEcc::Low).ok().filter(|_| address.len() <= QR_LIMIT)?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let path: String =
        modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let view_box = format!("{0} {0} {1} {1}", -QUIET_ZONE, code.size() + 2 * QUIET_ZONE);
    Some(drawing("qr".into(), Some(format!("QR code for {name}")), &view_box, &format!(r#"<path d="{path}"/>"#)))
}

/// A link, and the ways to send it.
fn link_panel(address: String, title: String) -> AnyView {
    let warning = when(address.len() > CHAT_LIMIT, || {
        let words = format!(
            "This link is {} characters, too long for most chat apps. It works by e-mail, or send the file.",
            address.len()
        );
        paragraph("problem warning", words)
    });
    let select_all = |event: leptos::ev::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    let (copied, sent) = (address.clone(), address.clone());
    view! {
        <div class="stack controls">
            {warning}
            <label class="address">{text("label", "Link")}<input readonly value=address on:focus=select_all /></label>
            <div class="row">
                <Button label="Copy the link" on_tap=move || copy(&copied) />
                {when(
                    device::can_share(),
                    || view! { <Button label="Send the link" on_tap=move || device::share(&title, &sent) /> }.into_any(),
                )}
            </div>
        </div>
    }
    .into_any()
}

pub fn page(kind: Kind, id: &str) -> AnyView {
    let Some(source) = content::source(kind, id) else { return content::missing(kind) };
    let (title, extension, back) = match kind {
        Kind::Game => (
            SaveFile::read(&source).ok().and_then(|file| file.label).unwrap_or_default().title,
            "game.txt",
            Route::Home,
        ),
        Kind::Script => (script::read(&source).draft.title, "md", Route::Read(kind, id.into())),
        Kind::Scenario => (
            scenario::read(&source).map(|scenario| scenario.title).unwrap_or_default(),
            "json",
            Route::Read(kind, id.into()),
        ),
    };
    let address = if content::is_ours(id) { back.address() } else { address_of(&source) };
    let hint = match kind {
        Kind::Game => {
            "The link and the file each hold the whole game as it is now, secrets too. Open either on another device to play on there."
        }
        _ => "Everything is in the link or the file itself. Nothing is uploaded.",
    };
    let name = format!("{}.{extension}", file_stem(&title));
    let content = view! {
        <Heading
            kicker=format!("Share this {}", kind.word())
            title=if title.is_empty() { "Untitled".into() } else { title.clone() }
            hint=hint
        />
        <div class="row">
            <Button label="Save as a file" look="primary" on_tap=move || device::download(&name, &source) />
        </div>
        {link_panel(address.clone(), title)}
        {maybe(qr_code(&address, "this link"))}
    };
    view! { <Page back=back back_label="Back" look="narrow" content=content.into_any() /> }.into_any()
}

/// A finished story's link, behind a switch.
pub fn story_link(drafts: Drafts, story: Callback<(), Story>) -> AnyView {
    let is_on = drafts.is_on("sharing");
    let panel = when(is_on, || {
        let story = story.run(());
        view! { <div class="book">{link_panel(address_of(&parcel::write_story(&story, false)), story.title)}</div> }
            .into_any()
    });
    view! {
        <div class="row centred controls">
            <Chip label="Share as a link" look="switch" is_on=is_on on_tap=move || drafts.toggle("sharing") />
        </div>
        {panel}
    }
    .into_any()
}

/// One player's sheet, for their own phone.
pub fn sheet_code(sheet: &Story) -> AnyView {
    let address = address_of(&parcel::write_story(sheet, true));
    match qr_code(&address, "your sheet") {
        Some(code) => view! {
            {code}
            {paragraph("hint", "Scan this to keep a snapshot on your phone. It holds only your own secret.")}
        }
        .into_any(),
        None => view! {
            {paragraph("hint", "This briefing is too long for a QR code. Send yourself the link.")}
            {link_panel(address, sheet.title.clone())}
        }
        .into_any(),
    }
}
