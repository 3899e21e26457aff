//! A whole script, to read or print.

use crate::app::pages::{Page, PrintButton, missing};
use crate::app::state::route::Route;
use crate::app::state::saved::Slot;
use crate::app::state::{content, words};
use crate::app::widgets::{Heading, Look, Section, each, paragraphs, text};
use leptos::prelude::*;
use one_sitting::one_by_one::script::{
    Group, Hour, PassageKind, Prompt, Script, Section as Part, Telling, Tellings, UNWRITTEN,
};
use one_sitting::save::Kind;
use one_sitting::tr;
use one_sitting::vocabulary::Vocabulary;
use std::sync::Arc;

pub fn page(slot: Slot) -> AnyView {
    let Some(reading) = content::script(&slot) else { return missing(Kind::Script) };
    let script = reading.script.clone();
    let back = (Route::Read(Kind::Script, slot.id), tr!("Premise"));
    view! {
        <Page back class="narrow" tools=|| view! { <PrintButton look=Look::Quiet /> }>
            <Heading title=script.title.clone() hint=script.hook.clone() />
            {tables(&script)}
            <p class="hint">{words::byline(&script.author, &script.credit)}</p>
        </Page>
    }
    .into_any()
}

pub fn heading(part: Part) -> String {
    match part {
        Part::Background => tr!("script" => "Background"),
        Part::Monster => tr!("Monster"),
        Part::Crisis => tr!("Crisis"),
        Part::Connections => tr!("Connections"),
        Part::Motivations => tr!("Motivations"),
        Part::Abilities => tr!("Special abilities"),
        Part::Flashbacks => tr!("Flashback resolutions"),
        Part::Continuing => tr!("Continuing resolutions"),
        Part::Questions => tr!("Questions"),
        Part::Names => tr!("Names"),
    }
}

pub fn list_heading(prompt: Prompt, hour: Hour) -> String {
    let list = match prompt {
        Prompt::Introduction => tr!("Introductions"),
        Prompt::Crisis => tr!("Crisis prompts"),
        Prompt::Place => tr!("Places"),
        Prompt::Opening => tr!("Opening lines"),
        Prompt::Twist => tr!("Twists"),
        Prompt::Question => tr!("Questions"),
        Prompt::Want => tr!("Monster wants"),
        Prompt::Omen => tr!("Omens"),
        Prompt::Epilogue => tr!("Epilogues"),
    };
    match hour {
        Hour::Any => list,
        Hour::Flashback => tr!("{list}, for flashbacks", list),
        Hour::Continuing => tr!("{list}, for continuing scenes", list),
        Hour::Late => tr!("{list}, for late in the evening", list),
    }
}

fn numbered(title: String, rows: Vec<Vec<AnyView>>) -> AnyView {
    let row =
        |(number, row): (u8, Vec<AnyView>)| view! { <li>{text("number", number)}<div class="words">{row}</div></li> };
    view! { <div class="rows"><p class="label">{title}</p><ol>{each((1..).zip(rows), row)}</ol></div> }.into_any()
}

fn tellings(tellings: &[Arc<Telling>], vocabulary: Vocabulary) -> Vec<AnyView> {
    each(
        tellings,
        |it| view! { <p class="telling">{it.written(vocabulary)}" "{text("hint", it.subjects.join(", "))}</p> },
    )
}

pub fn tables(script: &Script) -> Vec<AnyView> {
    let vocabulary = Vocabulary::of(&script.language);
    let group = |(number, group): (u8, &Group)| {
        let words = |row: &Tellings| paragraphs("", row.first().map_or(UNWRITTEN, |it| &it.text));
        numbered(format!("{number}. {}", group.name), group.rows.iter().map(words).collect())
    };
    let passages = [
        (heading(Part::Background), PassageKind::Background),
        (heading(Part::Monster), PassageKind::Monster),
        (heading(Part::Crisis), PassageKind::Crisis),
        (tr!("Setting question"), PassageKind::Setting),
        (tr!("Secret"), PassageKind::Secret),
        (tr!("Climax"), PassageKind::Climax),
    ];
    let mut sections = Vec::from(passages.map(|(heading, kind)| (heading, paragraphs("", &script.passage(kind)))));
    sections.push((heading(Part::Connections), each((1..).zip(&script.connections), group)));
    for part in [Part::Motivations, Part::Abilities, Part::Flashbacks, Part::Continuing] {
        let rows = script.table(part).into_iter().flatten().map(|row| tellings(row, vocabulary)).collect();
        sections.push((heading(part), vec![numbered(String::new(), rows)]));
    }
    sections.extend(script.lists.iter().map(|it| (list_heading(it.prompt, it.hour), tellings(&it.lines, vocabulary))));
    for (number, mystery) in (2..).zip(script.mysteries().into_iter().skip(1)) {
        let passages = [PassageKind::Crisis, PassageKind::Secret, PassageKind::Climax];
        let passages = passages.into_iter().flat_map(|kind| paragraphs("", &mystery.passage(kind)));
        let lists = Prompt::OF_A_MYSTERY.into_iter().flat_map(|prompt| {
            let lines = tellings(mystery.list(prompt, Hour::Any), vocabulary);
            paragraphs("label", &list_heading(prompt, Hour::Any)).into_iter().chain(lines)
        });
        sections.push((tr!("Mystery {number}", number), passages.chain(lists).collect()));
    }
    sections.push((heading(Part::Names), paragraphs("hint", &words::facts(script.names.clone()))));
    sections.retain(|(_, content)| !content.is_empty());
    each(sections, |(title, content)| view! { <Section title class="rules">{content}</Section> })
}
