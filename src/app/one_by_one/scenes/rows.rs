//! A table of eight rows, shown whole, with the dice that reach each row.

use crate::app::browser::focus;
use crate::app::widgets::*;
use leptos::html::Li;
use leptos::prelude::*;
use one_sitting::dice::{Die, Roll};
use one_sitting::tr;

#[derive(Clone, PartialEq)]
pub struct Row {
    /// Who dies of it, and the class that colours those words.
    pub outcome: Option<(&'static str, String)>,
    pub words: String,
}

impl Row {
    pub fn plain(words: String) -> Self {
        Row { outcome: None, words }
    }

    fn draw(self) -> impl IntoView {
        view! { {self.outcome.map(|(class, outcome)| text(class, format!("{outcome}. ")))}{self.words} }
    }
}

#[component]
pub fn Rows(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] rows: Signal<[Row; 8]>,
    #[prop(into)] dice: Signal<Vec<Die>>,
    #[prop(optional_no_strip)] lit: Option<Roll>,
) -> impl IntoView {
    let (rows, dice) = (Memo::new(move |_| rows.get()), Memo::new(move |_| dice.get()));
    let row = move |place: Roll| {
        let content = move || place.row(&rows.read()).clone().draw();
        if let Some(roll) = lit.filter(|roll| roll.face() == place.face()) {
            let item = NodeRef::<Li>::new();
            item.on_load(|item| focus::bring_into_view(item.into()));
            return view! {
                <li class="lit" node_ref=item>
                    <div class="tray"><Rolled roll size=Size::Huge /></div>
                    <h1 class="aloud landed">{content}</h1>
                </li>
            }
            .into_any();
        }
        let reaching = move || dice.get().into_iter().filter(move |die| die.showing(place.face()).is_some());
        let is_unreached = move || reaching().next().is_none();
        view! {
            <li class=move || if is_unreached() { "unreached" } else { "reached" }>
                <span class="number">{place.face()}</span>
                <span class="words">
                    <span class="unseen">{move || is_unreached().then(|| tr!("Out of reach."))}</span>
                    {content}
                </span>
                <span class="reach">{move || each(reaching(), |die| view! { <DieFace die size=Size::Mark /> })}</span>
            </li>
        }
        .into_any()
    };
    view! { <div class="rows"><p class="label">{title}</p><ol>{each(Die::D8.rolls(), row)}</ol></div> }
}
