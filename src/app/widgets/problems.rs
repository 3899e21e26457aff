//! What a reader found wrong.

use super::*;
use leptos::prelude::*;
use one_sitting::problem::Problem;
use one_sitting::tr;

/// A file of nonsense can have thousands, and mending the first few usually clears the rest.
const SHOWN: usize = 100;

#[component]
pub fn Problems(
    #[prop(into)] problems: Signal<Vec<Problem>>,
    /// Makes a problem a button that goes to its line.
    #[prop(optional)]
    on_line: Option<Callback<usize>>,
) -> impl IntoView {
    let shown = move || {
        let problems = problems.read();
        let keyed = |(at, problem): (usize, &Problem)| (at, problem.is_error(), problem.line, problem.to_string());
        problems.iter().take(SHOWN).enumerate().map(keyed).collect::<Vec<_>>()
    };
    let problem = move |(_, is_error, line, words): (usize, bool, Option<usize>, String)| {
        let (class, kind) = if is_error { ("problem", tr!("To mend")) } else { ("problem warning", tr!("Warning")) };
        let content = view! { <span class="label">{kind}</span>" "{words} };
        match line.zip(on_line) {
            Some((line, go)) => view! { <Tile class on_tap=move || go.run(line)>{content}</Tile> }.into_any(),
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
