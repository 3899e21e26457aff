//! Buttons that type the format's own words, which are a chore on a tablet's keyboard.

use super::Editor;
use crate::app::browser::text_area;
use crate::app::state::notices;
use crate::app::widgets::{ActionPicker, Button, each};
use leptos::prelude::*;
use one_sitting::one_by_one::Outcome;
use one_sitting::one_by_one::script::Subject;
use one_sitting::one_by_one::script::{self};
use one_sitting::tr;

const PLACEHOLDERS: [&str; 4] = ["{lead}", "{supporting}", "{victim}", "{survivor}"];
const TAGS: [&str; 7] =
    ["lead keeps: ", "supporting keeps: ", "survivor keeps: ", "roll again", "trade dice", "tie", "want"];

#[component]
pub(super) fn Inserts(editor: Editor) -> impl IntoView {
    let change_line = move |change: &dyn Fn(&str) -> String| {
        editor.in_text(|area| text_area::replace_line(area, &change(&text_area::line(area))));
    };
    let opening = move |english: &str| format!("{}:", editor.vocabulary().word(english));
    let insert = move |words: &str| editor.in_text(|area| text_area::insert(area, words));
    let placeholder = move |words: &'static str| view! { <Button on_tap=move || insert(words)>{words}</Button> };
    let outcome = move |outcome: Outcome| {
        let set = move || change_line(&|line| script::with_outcome(line, outcome, editor.vocabulary()));
        view! { <Button on_tap=set>{move || opening(outcome.words())}</Button> }
    };
    let retell = move || {
        editor.in_text(|area| {
            let line = text_area::line(area);
            match script::another_telling(&line) {
                Some(number) => text_area::replace_line(area, &format!("{line}\n{number}")),
                None => notices::say(tr!("Tap a numbered row first. Another telling has the same number.")),
            }
        });
    };
    let tags = move || {
        let notes = editor.read.read().script.content_notes.clone();
        let common = Subject::all().map(Subject::tag).filter(|tag| !notes.iter().any(|note| note == tag));
        let built_in = TAGS.into_iter().chain(common).map(String::from);
        notes.iter().cloned().chain(built_in).map(|tag| format!("{{{tag}}}")).collect::<Vec<_>>()
    };
    let tag = Callback::new(move |at: usize| change_line(&|line| format!("{} {}", line.trim_end(), tags()[at])));
    view! {
        <div class="row inserts" role="group" aria-label=tr!("Insert")>
            {each(PLACEHOLDERS, placeholder)}
            {each(Outcome::ALL, outcome)}
            <Button on_tap=move || insert(&format!(" {} ", opening("Then")))>{move || opening("Then")}</Button>
            <Button on_tap=move || insert(&format!(" {} ", opening("Place")))>{move || opening("Place")}</Button>
            <Button on_tap=retell>{tr!("Retell")}</Button>
            <ActionPicker label=tr!("Tag the line") verb=tr!("Add") is_bare=true options=tags on_pick=tag />
        </div>
    }
}
