//! A table of eight rows, shown whole, with the dice that reach each row.

use crate::app::widgets::{DieFace, Size, each};
use leptos::prelude::*;
use one_sitting::dice::Die;
use one_sitting::tr;

#[component]
pub fn Rows(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] rows: Signal<Vec<String>>,
    #[prop(into)] dice: Signal<Vec<Die>>,
) -> impl IntoView {
    let (rows, dice) = (Memo::new(move |_| rows.get()), Memo::new(move |_| dice.get()));
    let row = move |(at, face): (usize, u8)| {
        let reaching = move || dice.get().into_iter().filter(move |die| die.showing(face).is_some());
        let is_unreached = move || reaching().next().is_none();
        view! {
            <li class=move || if is_unreached() { "unreached" } else { "reached" }>
                <span class="number">{face}</span>
                <span class="words">
                    <span class="unseen">{move || is_unreached().then(|| tr!("Out of reach."))}</span>
                    {move || rows.read().get(at).cloned()}
                </span>
                <span class="reach">{move || each(reaching(), |die| view! { <DieFace die size=Size::Mark /> })}</span>
            </li>
        }
    };
    view! {
        <div class="rows"><p class="label">{title}</p><ol>{each((1..=Die::D8.sides()).enumerate(), row)}</ol></div>
    }
}
