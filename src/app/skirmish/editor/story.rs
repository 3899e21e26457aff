//! The editor's title, passages and genre.

use super::place::{Entry, Text};
use super::state::editor;
use crate::app::skirmish::words;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::Genre;
use one_sitting::skirmish::scenario::Scenario;
use one_sitting::tr;

#[component]
pub fn Story() -> impl IntoView {
    let editor = editor();
    let text = move |text: Text| editor.text(Entry::default(), text);
    let genre = move |genre: Genre| {
        let is_on = move || editor.with(|scenario| scenario.genre == genre);
        let choose = move || editor.change(|scenario| scenario.genre = genre);
        view! { <Chip is_on on_tap=choose>{words::genre(genre)}</Chip> }
    };
    let is_early = move || editor.with(|scenario| !scenario.mechanised);
    view! {
        <div class="columns">
            <Field label=tr!("Title") text=text(Text::Title) />
            <Field label=tr!("Hook: one sentence") text=text(Text::Hook) />
            <Field label=tr!("Author") text=text(Text::Author) />
            <Field label=tr!("Credit: whose rules or ideas it uses") text=text(Text::Credit) />
        </div>
        <Group label=tr!("Genre and era, which decide the skills on offer")>
            {each(Genre::ALL, genre)}
            <Toggle is_on=is_early on_tap=move || editor.change(|scenario| scenario.mechanised ^= true)>
                {tr!("Before motor vehicles")}
            </Toggle>
        </Group>
        <Field label=tr!("Read aloud: the situation") text=text(Text::ReadAloud) is_multiline=true />
        <Field label=tr!("The table, in words and inches") text=text(Text::Layout) is_multiline=true />
        <Stepper
            label=tr!("A run, in inches")
            value=move || editor.with(|scenario| i32::from(scenario.run_inches))
            range=Scenario::RUN_INCHES
            on_change=Callback::new(move |run: i32| editor.change(|scenario| scenario.run_inches = run as u8))
        />
        <Field label=tr!("Umpire's notes") text=text(Text::Notes) is_multiline=true />
        <Field label=tr!("Whom to leave out for fewer players") text=text(Text::Scaling) />
    }
}
