//! Words that come back from earlier in the evening.

use crate::app::one_by_one::words;
use crate::app::widgets::{Card, Each};
use leptos::prelude::*;
use one_sitting::one_by_one::Callback;
use one_sitting::tr;

fn label(callback: Callback) -> String {
    match callback {
        Callback::Tie(_) => tr!("Between you"),
        Callback::Setting => tr!("Where you are"),
        Callback::Monster => tr!("What you know"),
        Callback::Plan => tr!("The plan"),
        Callback::Answer(scene) => tr!("Scene {number} showed", number = scene + 1),
        Callback::LastWords(seat) => tr!("{name}'s last words", name = words::character(seat)),
        Callback::Flashback(_) => tr!("From a flashback"),
    }
}

#[component]
pub fn Callbacks(of: impl Fn() -> Vec<(Callback, String)> + Send + Sync + 'static) -> impl IntoView {
    let labelled = move || of().into_iter().map(|(callback, words)| (callback, label(callback), words));
    view! { <Each of=labelled let:it><Card label=it.1 words=it.2 class="callback" /></Each> }
}
