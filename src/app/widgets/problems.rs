//! What a reader found wrong.

use super::*;
use leptos::prelude::*;
use one_sitting::problem::Problem;

/// A file of nonsense can have thousands, and mending the first few usually clears the rest.
const SHOWN: usize = 100;

/// With `on_line`, tapping a problem goes to its line.
pub fn problem_list(problems: &[Problem], on_line: Option<Callback<usize>>) -> AnyView {
    let item = |problem: &Problem| {
        let (look, word) = if problem.is_error() { ("problem", "To mend") } else { ("problem warning", "Warning") };
        let content = view! {
            {text("label", word)}
            " "
            {problem.to_string()}
        }
        .into_any();
        match problem.line.zip(on_line) {
            Some((line, go)) => view! { <Tile look=look content=content on_tap=move || go.run(line) /> }.into_any(),
            None => view! { <p class=look>{content}</p> }.into_any(),
        }
    };
    let rest = when(problems.len() > SHOWN, || paragraph("hint", format!("And {} more.", problems.len() - SHOWN)));
    when(!problems.is_empty(), || {
        view! { <div class="problems">{each(problems.iter().take(SHOWN), item)}{rest}</div> }.into_any()
    })
}
