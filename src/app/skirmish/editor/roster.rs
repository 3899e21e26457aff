//! Adding figures from a spreadsheet's rows, pasted or in a file.

use super::state::editor;
use crate::app::browser::files;
use crate::app::pages::RosterPreview;
use crate::app::state::draft::Draft;
use crate::app::state::notices;
use crate::app::widgets::{Button, Dialog, Field, When, paragraphs};
use leptos::prelude::*;
use one_sitting::skirmish::scenario::Roster;
use one_sitting::skirmish::scenario::ScenarioDraft;
use one_sitting::skirmish::scenario::{Part, SIZE_LIMIT};
use one_sitting::{text, tr};

#[component]
pub fn FromSpreadsheet(part: Part) -> impl IntoView {
    let is_open = Draft::<bool>::open(editor().key("roster-open"));
    let on_close = Callback::new(move |()| is_open.clear());
    view! {
        <Button on_tap=move || is_open.update(|is_open| *is_open = true)>{tr!("From a spreadsheet")}</Button>
        <Dialog is_open=move || is_open.get() on_close title=tr!("From a spreadsheet")>
            <Rows part on_close />
        </Dialog>
    }
}

#[component]
fn Rows(part: Part, on_close: Callback<()>) -> impl IntoView {
    let editor = editor();
    let rows = Draft::<String>::open(editor.key("roster"));
    let pick = move || {
        files::pick(move |file| async move {
            match text::decode(&files::read(&file, SIZE_LIMIT).await) {
                _ if file.size() > SIZE_LIMIT as f64 => notices::say(tr!("This is over 1 MB, the limit for a roster.")),
                Ok(read) => rows.try_set(read),
                Err(problem) => notices::say(problem.to_string()),
            }
        });
    };
    let add = Callback::new(move |(roster, part): (Roster, Part)| {
        if editor.add(part, |scenario| roster.add_to(scenario, part)) {
            rows.clear();
            on_close.run(());
        }
    });
    let preview = move || {
        let (scenario, on_correct) = (editor.with(ScenarioDraft::clone), Callback::new(move |text| rows.try_set(text)));
        view! { <RosterPreview source=move || rows.get() on_correct scenario likeliest=part on_add=add /> }
    };
    let advice =
        tr!("One row for each figure, under heads such as Name, Role, Strength, Agility, Fitness, Intelligence, \
         Education, Kit and Secret. Any other column of numbers is a skill.");
    view! {
        <div class="row listed">
            <Field
                label=tr!("Paste the rows here, with their heads")
                class="pasted"
                text=rows.text(SIZE_LIMIT, |it| it)
                is_multiline=true
                takes_focus=true
            />
            <Button on_tap=pick>{tr!("Open a CSV file")}</Button>
        </div>
        <When is=move || rows.get().trim().is_empty() otherwise=preview>{paragraphs("hint", &advice)}</When>
    }
}
