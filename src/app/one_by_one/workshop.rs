//! The script editor: the text on one side, and what the reader makes of it on the other.

use super::{premise, roll, script_tables};
use crate::app::browser::{device, entropy};
use crate::app::content;
use crate::app::drafts::Drafts;
use crate::app::route::Route;
use crate::app::shelf::{self, Slot};
use crate::app::widgets::*;
use leptos::ev::Event;
use leptos::prelude::*;
use one_sitting::dice::Die;
use one_sitting::one_by_one::script::{self, Names, Outcome, Reading, Script};
use one_sitting::one_by_one::{SceneKind, Stakes};
use one_sitting::save::Kind;

const PLACEHOLDERS: [&str; 4] = ["{lead}", "{supporting}", "{victim}", "{survivor}"];
const OUTLINE: &str = "Paste a script here, or type one:\n\nIts title\n\nBackground\nA few sentences to read aloud.\n\nMonster\n…\n\nCrisis\n…\n\n\
    Connections\n1. The first of eight groups\n1. Role / Role: The first of its four questions?\n\nMotivations\n1. The first of eight rows.";
const HELP: &str = "Put each heading above on a line of its own, with numbered rows under the tables. Connections has eight numbered groups of four rows.\n\n\
    {lead} and {supporting} become the two characters' names. A continuing row opens with who dies. In a survival roll, what follows \
    “Then:” is read afterwards, and may name the {victim} and the {survivor}.\n\nTap a problem to go to its line.";
const TABS: [&str; 3] = ["Check", "Preview", "Try it"];

pub fn workshop(id: &str) -> AnyView {
    if content::is_ours(id) {
        return premise::premise(id);
    }
    let slot = Slot::new(Kind::Script, id);
    // Drawn again from storage when another tab writes, so that this one never saves over it.
    live(move || {
        shelf::track();
        untrack(|| slot.read().map_or_else(|| content::missing(Kind::Script), |source| page(slot.clone(), source)))
    })
}

fn page(slot: Slot, source: String) -> AnyView {
    let (back, drafts) = (Route::Read(Kind::Script, slot.id.clone()), Drafts::load(&slot.id));
    let typed = RwSignal::new(source.clone());
    let input = move |event: Event| {
        let text = event_target_value(&event);
        slot.write(&text);
        typed.set(text);
    };
    let insert =
        |words: String| view! { <Button label=words.trim_end() on_tap=move || device::insert(&words) /> }.into_any();
    let snippets =
        PLACEHOLDERS.map(String::from).into_iter().chain(Outcome::ALL.map(|outcome| format!("{}: ", outcome.words())));
    let content = view! {
        <div class="row inserts" role="group" aria-label="Insert">
            {each(snippets.chain(["Then: ".into()]), insert)}
        </div>
        <textarea
            id="script-text"
            aria-label="The script's text"
            dir="auto"
            placeholder=OUTLINE
            on:input=input
            prop:value=source
        ></textarea>
        <div class="findings" role="region" aria-label="What the app reads" tabindex="0">
            {live(move || findings(drafts, &script::read(&typed.read())))}
        </div>
    };
    let tools = view! {
        <h1>"Script editor"</h1>
        {text("hint", "Saved as you type")}
    };
    view! { <Page back=back back_label="Done" look="workshop" tools=tools.into_any() content=content.into_any() /> }
        .into_any()
}

fn findings(drafts: Drafts, reading: &Reading) -> AnyView {
    let open = drafts.number("tab").map_or(0, |at| at as usize % TABS.len());
    let tab = |at: usize| {
        let label = match reading.problems.len() {
            count if at == 0 && count > 0 => format!("Check ({count})"),
            _ => TABS[at].into(),
        };
        view! { <Chip label=label is_on={at == open} on_tap=move || drafts.choose_number("tab", at as i32) /> }
            .into_any()
    };
    let body = match open {
        0 => check(reading),
        1 => view! {
            <h2>{reading.draft.title.clone()}</h2>
            {script_tables::tables(&reading.draft)}
        }
        .into_any(),
        _ => view! {
            <div class="row">
                <Button label="Roll another" on_tap=move || drafts.redraw() />
            </div>
            {sample(&reading.draft)}
        }
        .into_any(),
    };
    view! {
        <div class="row tabs">{each(0..TABS.len(), tab)}</div>
        {body}
    }
    .into_any()
}

fn check(reading: &Reading) -> AnyView {
    let count = |&(section, written, needed): &(script::Section, usize, usize)| {
        let words = match (written, needed) {
            (0, 1) => format!("{}: missing", section.heading()),
            (_, 1) => format!("{}: written", section.heading()),
            _ => format!("{}: {written} of {needed}", section.heading()),
        };
        paragraph(if written == needed { "tally done" } else { "tally" }, words)
    };
    let odds = when(reading.has_odds(), || {
        let lives = |die: Die| {
            format!("{die}: {}", roll::percent_range(Stakes::new(&reading.draft, die).lead_lives_between(Die::ALL)))
        };
        view! { <Card label="The lead's chance to live through a continuing scene" words=Die::ALL.map(lives).join("\n\n") /> }.into_any()
    });
    view! {
        {when(reading.is_playable(), || paragraph("ready", "Ready to play."))}
        {problem_list(&reading.problems, Some(Callback::new(device::go_to_line)))}
        <div>{each(&reading.progress, count)}</div>
        {odds}
        <Card label="How it is written" look="earlier" words=HELP />
    }
    .into_any()
}

/// Two characters and a scene of each kind, rolled from the draft as it stands.
fn sample(script: &Script) -> AnyView {
    let mut offered: Vec<&str> = script.names.iter().map(String::as_str).collect();
    let [lead, supporting] = ["Ada Marsh", "Tom Reed"].map(|stand_in| {
        let name = entropy::pick(&offered).unwrap_or(stand_in);
        offered.retain(|other| *other != name);
        name
    });
    let d8 = || entropy::roll(Die::D8);
    let names = Names { lead, supporting, lead_died: entropy::pick(&[true, false]) };
    let character = |name: &str| {
        view! { <Card label=name words=format!("{}\n\n{}", d8().row(&script.motivations), d8().row(&script.abilities)) /> }.into_any()
    };
    let connection = entropy::pick(&d8().row(&script.connections).rows.each_ref()).map(ToString::to_string);
    let scene = |kind: SceneKind| {
        let question = script::fill(entropy::pick(&script.questions_or_defaults()).unwrap_or_default(), &names);
        view! {
            <Card
                label=super::words::kind(kind)
                words=format!("{question}\n\n{}", script.resolution(kind, d8(), &names))
            />
        }
        .into_any()
    };
    view! {
        {each([lead, supporting], character)}
        <Card label="Their connection" words=connection.unwrap_or_default() />
        {each([SceneKind::Flashback, SceneKind::Continuing], scene)}
    }
    .into_any()
}
