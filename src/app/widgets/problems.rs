//! What a reader found wrong.

use super::{Each, Tile};
use leptos::prelude::*;
use one_sitting::problem::Problem;
use one_sitting::tr;

/// A file of nonsense can have thousands, and mending the first few usually clears the rest.
const SHOWN: usize = 100;

#[component]
pub fn Problems(
    #[prop(into)] problems: Signal<Vec<Problem>>,
    /// Makes each problem a button. It is given the problem's place in the list.
    #[prop(optional)]
    on_pick: Option<Callback<usize>>,
) -> impl IntoView {
    let shown = move || {
        let problems = problems.read();
        let keyed = |(at, problem): (usize, &Problem)| (at, problem.is_error(), problem.to_string());
        problems.iter().take(SHOWN).enumerate().map(keyed).collect::<Vec<_>>()
    };
    let problem = move |(at, is_error, words): (usize, bool, String)| {
        let (class, kind) = if is_error { ("problem", tr!("To mend")) } else { ("problem warning", tr!("Warning")) };
        let content = view! { <span class="label">{kind}</span>" "{words} };
        match on_pick {
            Some(go) => view! { <Tile class on_tap=move || go.run(at)>{content}</Tile> }.into_any(),
            None => view! { <p class=class>{content}</p> }.into_any(),
        }
    };
    let rest = move || match problems.read().len().saturating_sub(SHOWN) {
        0 => String::new(),
        more => tr!("And {n} more." | "And {n} more." % more),
    };
    view! {
        <div class="problems" hidden=move || problems.read().is_empty()>
            <Each of=shown children=problem />
            <p class="hint">{rest}</p>
        </div>
    }
}
