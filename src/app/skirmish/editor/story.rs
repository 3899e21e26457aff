//! The editor's title, passages and genre.

use super::controls::{choice, field, number};
use super::state::editor;
use crate::app::skirmish::words;
use crate::app::state::language;
use crate::app::widgets::{Chip, Group, Toggle, each};
use leptos::prelude::*;
use one_sitting::skirmish::Genre;
use one_sitting::skirmish::scenario::Entry;
use one_sitting::skirmish::scenario::form::{Number, Text};
use one_sitting::tr;

#[component]
pub fn Story() -> impl IntoView {
    let (editor, story) = (editor(), Entry::default());
    let genre = move |genre: Genre| {
        let is_on = move || editor.with(|scenario| scenario.genre == genre);
        let choose = move || editor.change(|scenario| scenario.genre = genre);
        view! { <Chip is_on on_tap=choose>{words::genre(genre)}</Chip> }
    };
    let is_early = move || editor.with(|scenario| !scenario.mechanised);
    view! {
        <div class="stack" data-entry="0">
            <div class="columns">
                {field(story, Text::Title, tr!("Title"))}
                {field(story, Text::Hook, tr!("Hook: one sentence"))}
                {field(story, Text::Author, tr!("Author"))}
                {field(story, Text::Credit, tr!("Credit: whose rules or ideas it uses"))}
            </div>
            {choice(story, Text::Language, tr!("Language"), || language::all().map(String::from).collect())}
            <Group label=tr!("Genre and era, which decide the skills on offer")>
                {each(Genre::ALL, genre)}
                <Toggle is_on=is_early on_tap=move || editor.change(|scenario| scenario.mechanised ^= true)>
                    {tr!("Before motor vehicles")}
                </Toggle>
            </Group>
            {field(story, Text::ReadAloud, tr!("Read aloud: the situation"))}
            {field(story, Text::Layout, tr!("The table: what is cover, and what blocks sight"))}
            {field(story, Text::Notes, tr!("Umpire's notes. Open a paragraph with its subject and a colon to fold it"))}
            <Group label=tr!("Pace") class="scores">
                {number(story, Number::Run, tr!("A run, in inches"))}
                {number(story, Number::Minutes, tr!("Minutes to play"))}
            </Group>
            <div class="columns">
                {field(story, Text::Scaling, tr!("Whom to leave out for fewer players"))}
                {field(story, Text::Bring, tr!("What to bring, to play with miniatures"))}
            </div>
        </div>
    }
}
