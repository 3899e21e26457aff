//! A spreadsheet's figures, with each problem on its cell, before they are added to anything.

use crate::app::widgets::{Button, Look, each, paragraphs, text};
use leptos::prelude::*;
use one_sitting::skirmish::scenario::Part;
use one_sitting::skirmish::scenario::{Cell, Roster};
use one_sitting::tr;

const MOST_LISTED: usize = 100;

fn content(cell: &Cell) -> Vec<AnyView> {
    let problems = each(cell.problems(), |problem| text("error", problem.clone()));
    [text("", cell.text().to_owned())].into_iter().chain(problems).collect()
}

#[component]
pub fn RosterPreview(roster: Roster, likeliest: Part, on_add: Callback<Part>) -> impl IntoView {
    let heads = each(roster.heads(), |head| view! { <th scope="col">{content(head)}</th> });
    let row = |row: &[Cell]| view! { <tr>{each(row, |cell| view! { <td>{content(cell)}</td> })}</tr> };
    let count = roster.figures().len();
    let labels = [
        (Part::Characters, tr!("Add {n} character" | "Add {n} characters" % count)),
        (Part::Enemies, tr!("Add it as an enemy" | "Add the {n} as enemies" % count)),
    ];
    let button = |(part, label): (Part, String)| {
        let look = if part == likeliest { Look::Primary } else { Look::Plain };
        view! { <Button look on_tap=move || on_add.run(part)>{label}</Button> }
    };
    // A wide table hides its last columns, so each problem is also listed, once.
    let mut problems: Vec<String> = Vec::new();
    for problem in roster.heads().iter().chain(roster.rows().flatten()).flat_map(Cell::problems).take(MOST_LISTED) {
        problems.extend((!problems.contains(problem)).then(|| problem.clone()));
    }
    view! {
        <div class="spreadsheet" role="region" tabindex="0" aria-label=tr!("What the app reads")>
            <table>
                <thead><tr>{heads}</tr></thead>
                <tbody>{each(roster.rows(), row)}</tbody>
            </table>
        </div>
        <div hidden=problems.is_empty() class="problem warning">{paragraphs("", &problems.join("\n\n"))}</div>
        <p class="hint">
            {tr!("A characteristic or a standard skill that has no column takes the row's grade, or else is 7.")}
        </p>
        <div class="row">{each(labels, button)}</div>
    }
}
