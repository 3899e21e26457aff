//! A script's problems, what it has and lacks, and its odds.

use super::Editor;
use crate::app::browser::text_area;
use crate::app::one_by_one::scripts::tables;
use crate::app::one_by_one::words;
use crate::app::widgets::{Button, Card, Each, Group, Problems, When, each};
use leptos::prelude::*;
use one_sitting::dice::Die;
use one_sitting::one_by_one::Stakes;
use one_sitting::one_by_one::script::{Prompt, Script, Section as Part};
use one_sitting::tr;
use one_sitting::vocabulary::Vocabulary;

#[component]
pub(super) fn Check(editor: Editor) -> impl IntoView {
    let read = editor.read;
    let tally = |(section, written, needed): (Part, usize, usize)| {
        let section = tables::heading(section);
        let words = match (written, needed) {
            (0, 1) => tr!("{section}: missing", section),
            (_, 1) => tr!("{section}: written", section),
            _ => tr!("{section}: {written} of {needed}", section, written, needed),
        };
        view! { <p class="tally" class:done={written == needed}>{words}</p> }
    };
    let odds = move || {
        let reading = read.read();
        let lives = |die: Die| {
            let chance = words::percent_range(Stakes::new(reading.script.outcomes(), die).lead_lives_between(Die::ALL));
            words::labelled(&words::die(die), &chance)
        };
        if reading.has_odds() { Die::ALL.map(lives).join("\n\n") } else { String::new() }
    };
    let go = Callback::new(move |at: usize| {
        editor.in_text(|area| text_area::go_to_line(area, read.read().problems[at].line.unwrap_or(1)));
    });
    view! {
        <p class="ready">{move || read.read().is_playable().then(|| tr!("Ready to play."))}</p>
        <Problems problems=move || read.read().problems.clone() on_pick=go />
        <div>{move || each(read.read().progress.iter().copied(), tally)}</div>
        <When is=move || !read.read().progress.is_empty()><Extras editor /></When>
        <Card label=tr!("The lead's chance to live through a continuing scene") words=odds />
        <Card label=tr!("How it is written") class="earlier" words=move || help(editor.vocabulary()) />
    }
}

fn help(vocabulary: Vocabulary) -> String {
    tr!(
        "Put each heading on a line of its own, with numbered rows under the tables. Connections has eight \
         numbered groups of four rows.\n\n{lead} and {supporting} become the two characters' names. A continuing \
         row opens with who dies. In a survival roll, what follows “{then}” is read afterwards, and may name the \
         {victim} and the {survivor}.\n\n“Retell” gives a row a second wording, so that no evening repeats itself. \
         A line that is tagged with a subject is never shown to a table that has left that subject out.\n\n\
         A list under a heading such as “{flashback}” or “{late}” is kept for those \
         scenes.\n\nTap a problem to go to its line.",
        then = format!("{}:", vocabulary.word("Then")),
        late = vocabulary.word("Late questions"),
        flashback = vocabulary.word("Flashback questions")
    )
}

/// Each optional section's heading, what a new one opens with, and how much it has.
fn optional_sections(script: &Script) -> Vec<(String, &'static str, usize)> {
    let passages = [("Setting question", &script.setting), ("Secret", &script.secret), ("Climax", &script.climax)];
    let passages = passages.map(|(heading, words)| (heading, "", usize::from(!words.is_empty())));
    let count =
        |prompt: Prompt| script.lists.iter().filter(|list| list.prompt == prompt).map(|list| list.lines.len()).sum();
    let lists = [Prompt::Crisis, Prompt::Question, Prompt::Twist, Prompt::Want, Prompt::Omen, Prompt::Epilogue];
    let lists = lists.map(|prompt| (prompt.heading(), "- ", count(prompt)));
    let all = passages.into_iter().chain(lists).chain([(Part::Names.heading(), "- ", script.names.len())]);
    let vocabulary = Vocabulary::of(&script.language);
    all.map(|(heading, opening, count)| (vocabulary.word(heading).into(), opening, count)).collect()
}

#[component]
fn Extras(editor: Editor) -> impl IntoView {
    let sections = Memo::new(move |_| optional_sections(&editor.read.read().script));
    let lacking = move || sections.get().into_iter().filter(|section| section.2 == 0);
    let add = move |(heading, opening, _): (String, &'static str, usize)| {
        let written = format!("## {heading}");
        let add = move || {
            let there = editor.settled.read().lines().position(|line| line.trim_end() == written);
            editor.in_text(|area| match there {
                Some(at) => text_area::go_to_line(area, at + 1),
                None => text_area::append(area, &format!("\n\n{written}\n\n{opening}")),
            });
        };
        view! { <Button name=tr!("Add {heading}", heading) on_tap=add>{format!("+ {heading}")}</Button> }
    };
    let has = move || {
        let script = &editor.read.read().script;
        let tables = [Part::Motivations, Part::Abilities, Part::Flashbacks, Part::Continuing];
        let rows = tables.into_iter().filter_map(|table| script.table(table)).flatten();
        let counts = [
            (tr!("Rows with a second telling"), rows.filter(|row| row.len() > 1).count()),
            (tr!("Questions with a place or an opening line"), script.all().iter().filter(|it| it.is_a_set()).count()),
            (tr!("Results with a keepsake"), script.all().iter().filter(|it| it.keepsake.is_some()).count()),
            (tr!("Mysteries"), 1 + script.later_mysteries.len()),
            (tr!("Lines tagged with a subject"), script.all().iter().filter(|it| !it.subjects.is_empty()).count()),
        ];
        let written = sections.get().into_iter().filter(|section| section.2 > 0).map(|(name, _, count)| (name, count));
        each(
            written.chain(counts),
            |(what, count)| view! { <p class="tally done">{words::labelled(&what, &count.to_string())}</p> },
        )
    };
    view! {
        <div>{has}</div>
        <When is=move || lacking().next().is_some()>
            <Group label=tr!("It lacks these, and can be played without them") class="lacking">
                <Each of=lacking children=add />
            </Group>
        </When>
    }
}
