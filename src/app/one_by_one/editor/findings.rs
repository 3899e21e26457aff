//! What the reader makes of the text: its problems, a preview and a sample.

use super::sample::Sample;
use crate::app::one_by_one::scripts::tables;
use crate::app::one_by_one::words;
use crate::app::state::draft::{Draft, Key};
use crate::app::state::old_drafts::OldDrafts;
use crate::app::state::saved::{SavedText, Slot};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::dice::Die;
use one_sitting::one_by_one::Stakes;
use one_sitting::one_by_one::script::{self, Reading};
use one_sitting::tr;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Tab {
    #[default]
    Check,
    Preview,
    TryIt,
}

impl Tab {
    const ALL: [Tab; 3] = [Tab::Check, Tab::Preview, Tab::TryIt];

    fn open(slot: &Slot) -> Draft<Tab> {
        let key = Key::new(slot.draft("tab"));
        if let Some(old) = OldDrafts::take(&slot.id) {
            key.store(&old.choice("tab", &Tab::ALL).unwrap_or_default());
        }
        Draft::open(key)
    }
}

#[component]
pub fn Findings(source: SavedText, on_line: Callback<usize>) -> impl IntoView {
    let (open, reading) = (Tab::open(&source.slot()), Memo::new(move |_| script::read(&source.get())));
    let tab = move |tab: Tab| {
        let label = move || match (tab, reading.read().problems.len()) {
            (Tab::Check, 0) => tr!("Check"),
            (Tab::Check, count) => tr!("Check ({count})", count),
            (Tab::Preview, _) => tr!("Preview"),
            (Tab::TryIt, _) => tr!("Try it"),
        };
        view! { <Chip is_on=move || open.get() == tab on_tap=move || open.update(|open| *open = tab)>{label}</Chip> }
    };
    let body = move |tab| match tab {
        Tab::Check => view! { <Check reading on_line /> }.into_any(),
        Tab::Preview => view! {
            <h2>{move || reading.read().draft.title.clone()}</h2>
            {move || tables::tables(&reading.read().draft, &script::read_whole(&source.get()).1)}
        }
        .into_any(),
        Tab::TryIt => view! { <Sample reading /> }.into_any(),
    };
    view! {
        <div class="findings" role="region" aria-label=tr!("What the app reads") tabindex="0">
            <div class="row tabs">{each(Tab::ALL, tab)}</div>
            <Switch on=move || open.get() children=body />
        </div>
    }
}

#[component]
fn Check(reading: Memo<Reading>, on_line: Callback<usize>) -> impl IntoView {
    let tally = |&(section, written, needed): &(script::Section, usize, usize)| {
        let section = tables::heading(section);
        let words = match (written, needed) {
            (0, 1) => tr!("{section}: missing", section),
            (_, 1) => tr!("{section}: written", section),
            _ => tr!("{section}: {written} of {needed}", section, written, needed),
        };
        view! { <p class="tally" class:done={written == needed}>{words}</p> }
    };
    let odds = move || {
        let reading = reading.read();
        let lives = |die: Die| {
            let chance = words::percent_range(Stakes::new(&reading.draft, die).lead_lives_between(Die::ALL));
            format!("{}: {chance}", words::die(die))
        };
        if reading.has_odds() { Die::ALL.map(lives).join("\n\n") } else { String::new() }
    };
    let help = tr!(
        "Put each heading above on a line of its own, with numbered rows under the tables. Connections has eight \
         numbered groups of four rows.\n\n{lead} and {supporting} become the two characters' names. A continuing \
         row opens with who dies. In a survival roll, what follows “{then}” is read afterwards, and may name the \
         {victim} and the {survivor}.\n\nTap a problem to go to its line.",
        then = "Then:"
    );
    view! {
        <p class="ready">{move || reading.read().is_playable().then(|| tr!("Ready to play."))}</p>
        <Problems problems=move || reading.read().problems.clone() on_line />
        <div>{move || each(&reading.read().progress, tally)}</div>
        <Card label=tr!("The lead's chance to live through a continuing scene") words=odds />
        <Card label=tr!("How it is written") class="earlier" words=help />
    }
}
