//! What the reader makes of the text: its problems, a preview and samples.

use super::Editor;
use super::check::Check;
use super::sample::{Sample, SampleEvening};
use crate::app::one_by_one::scripts::tables;
use crate::app::state::draft::{Draft, Key};
use crate::app::state::saved::Slot;
use crate::app::widgets::{Chip, Switch, each};
use leptos::prelude::*;
use one_sitting::tr;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Tab {
    #[default]
    Check,
    Preview,
    TryIt,
    Evening,
}

impl Tab {
    const ALL: [Tab; 4] = [Tab::Check, Tab::Preview, Tab::TryIt, Tab::Evening];
}

#[component]
pub(super) fn Findings(editor: Editor, saved: Slot) -> impl IntoView {
    let (open, read) = (Draft::<Tab>::open(Key::new(saved.draft("tab"))), editor.read);
    let tab = move |tab: Tab| {
        let label = move || match (tab, read.read().problems.len()) {
            (Tab::Check, 0) => tr!("Check"),
            (Tab::Check, count) => tr!("Check ({count})", count),
            (Tab::Preview, _) => tr!("Preview"),
            (Tab::TryIt, _) => tr!("Try it"),
            (Tab::Evening, _) => tr!("An evening"),
        };
        view! { <Chip is_on=move || open.get() == tab on_tap=move || open.update(|open| *open = tab)>{label}</Chip> }
    };
    let body = move |tab| match tab {
        Tab::Check => view! { <Check editor /> }.into_any(),
        Tab::Preview => view! {
            <h2>{move || read.read().script.title.clone()}</h2>
            {move || tables::tables(&read.read().script)}
        }
        .into_any(),
        Tab::TryIt => view! { <Sample editor /> }.into_any(),
        Tab::Evening => view! { <SampleEvening editor /> }.into_any(),
    };
    view! {
        <div class="findings" role="region" aria-label=tr!("What the app reads") tabindex="0">
            <div class="row tabs">{each(Tab::ALL, tab)}</div>
            <Switch on=move || open.get() children=body />
        </div>
    }
}
