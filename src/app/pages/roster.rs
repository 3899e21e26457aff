//! A spreadsheet's figures, just as they will be added. Any cell can be corrected where it stands.

use crate::app::state::watched::watched;
use crate::app::widgets::{Button, Look, Problems, Switch, When, each, paragraphs, text};
use leptos::ev::Event;
use leptos::prelude::*;
use one_sitting::problem::Problem;
use one_sitting::skirmish::scenario::{Cell, Part, Roster, ScenarioDraft};
use one_sitting::tr;

const MOST_LISTED: usize = 100;

type Reading = Memo<Result<Roster, Problem>>;

#[component]
pub fn RosterPreview(
    #[prop(into)] source: Signal<String>,
    on_correct: Callback<String>,
    /// The one that they are to join.
    scenario: ScenarioDraft,
    likeliest: Part,
    on_add: Callback<(Roster, Part)>,
) -> impl IntoView {
    let read: Reading = Memo::new(move |_| Roster::read(&source.read(), &scenario));
    // The table is built again only for another shape, so that the keyboard keeps its place.
    let shape = move || read.read().as_ref().map(|it| (it.cells().len(), it.cells()[0].len())).map_err(Problem::clone);
    let draw = move |shape: Result<(usize, usize), Problem>| match shape {
        Err(problem) => view! { <Problems problems=vec![problem] /> }.into_any(),
        Ok(shape) => view! { <Table read shape on_correct /><Adding read likeliest on_add /> }.into_any(),
    };
    view! { <Switch on=shape children=draw /> }
}

#[component]
fn Table(read: Reading, shape: (usize, usize), on_correct: Callback<String>) -> impl IntoView {
    let cell = move |row, column| view! { <Editable read row column on_correct /> };
    let heads = each(0..shape.1, |column| view! { <th scope="col">{cell(0, column)}</th> });
    let row = |row: usize| view! { <tr>{each(0..shape.1, |column| view! { <td>{cell(row, column)}</td> })}</tr> };
    // A wide table hides its last columns, so each problem is also listed, once.
    let problems = Memo::new(move |_| {
        let (read, mut listed) = (read.read(), Vec::<&str>::new());
        let cells = read.iter().flat_map(|roster| roster.cells().iter().flatten());
        for problem in cells.flat_map(|cell| &cell.problems).take(MOST_LISTED) {
            listed.extend((!listed.contains(&&**problem)).then_some(&**problem));
        }
        listed.join("\n\n")
    });
    view! {
        <div class="spreadsheet" role="region" tabindex="0" aria-label=tr!("What the app reads")>
            <table><thead><tr>{heads}</tr></thead><tbody>{each(1..shape.0, row)}</tbody></table>
        </div>
        <div hidden=move || problems.read().is_empty() class="problem warning">
            {move || paragraphs("", &problems.read())}
        </div>
        <p class="hint">
            {tr!("Tap a cell to correct it. A value that has no column takes the row's grade, or else is 7.")}
        </p>
    }
}

#[component]
fn Editable(read: Reading, row: usize, column: usize, on_correct: Callback<String>) -> impl IntoView {
    let at = move |row: usize| read.read().as_ref().ok().and_then(|it| it.cells().get(row)?.get(column).cloned());
    let cell = watched(move || at(row).unwrap_or_default());
    let correct = move |event: Event| {
        let corrected = read.get_untracked().map(|roster| roster.corrected(row, column, &event_target_value(&event)));
        corrected.into_iter().for_each(|text| on_correct.run(text));
    };
    let remarks = move || {
        let Cell { text: typed, added, problems } = cell.get();
        let added = (added != typed && !added.is_empty()).then(|| text("added", added));
        (added, each(problems, |problem| text("error", problem)))
    };
    let name = tr!("Row {row}, column {column}", row = row + 1, column = column + 1);
    view! {
        <span class="control grows" data-text=move || cell.get().text>
            <textarea
                class="cell"
                rows="1"
                cols="2"
                dir="auto"
                aria-label=name
                prop:value=move || cell.get().text
                on:change=correct
            ></textarea>
        </span>
        {remarks}
    }
}

#[component]
fn Adding(read: Reading, likeliest: Part, on_add: Callback<(Roster, Part)>) -> impl IntoView {
    let button = move |part: Part| {
        let label = move || match (part, read.read().as_ref().map_or(0, Roster::figure_count)) {
            (Part::Enemies, count) => tr!("Add it as an enemy" | "Add the {n} as enemies" % count),
            (_, count) => tr!("Add {n} character" | "Add {n} characters" % count),
        };
        let add = move || read.get().into_iter().for_each(|roster| on_add.run((roster, part)));
        let look = if part == likeliest { Look::Primary } else { Look::Plain };
        view! { <Button look on_tap=add>{label}</Button> }
    };
    let excess = move || read.read().as_ref().ok().and_then(Roster::excess);
    let buttons = move || view! { <div class="row">{each([Part::Characters, Part::Enemies], button)}</div> };
    view! { <When is=move || excess().is_some() otherwise=buttons><p class="problem" role="alert">{excess}</p></When> }
}
