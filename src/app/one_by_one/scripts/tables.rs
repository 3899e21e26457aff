//! A whole script, to read or print.

use crate::app::pages::{Page, PrintButton, missing};
use crate::app::state::route::Route;
use crate::app::state::saved::Slot;
use crate::app::state::{content, words};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::script::{self, Group, Hour, Prompt, Repertoire, Script, Section as Part, Telling};
use one_sitting::save::Kind;
use one_sitting::tr;
use one_sitting::vocabulary::Vocabulary;
use std::sync::Arc;

pub fn page(slot: Slot) -> AnyView {
    let Some(source) = content::source(&slot) else { return missing(Kind::Script) };
    let (script::Reading { draft: script, .. }, repertoire) = script::read_whole(&source);
    let back = (Route::Read(Kind::Script, slot.id), tr!("Premise"));
    view! {
        <Page back class="narrow" tools=|| view! { <PrintButton look=Look::Quiet /> }>
            <Heading title=script.title.clone() hint=script.hook.clone() />
            {tables(&script, &repertoire)}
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
        _ => tr!("Questions"),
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
        |it| view! { <p class="telling">{it.written_in(vocabulary)}" "{text("hint", it.subjects().join(", "))}</p> },
    )
}

pub fn tables(script: &Script, repertoire: &Repertoire) -> Vec<AnyView> {
    let vocabulary = Vocabulary::of(repertoire.language());
    let group = |(number, group): (u8, &Group)| {
        numbered(
            format!("{number}. {}", group.name),
            group.rows.iter().map(|row| paragraphs("", &row.to_string())).collect(),
        )
    };
    let mut sections = Vec::from(script.passages().map(|(part, words)| (heading(part), paragraphs("", words))));
    sections.push((tr!("Setting question"), paragraphs("", &repertoire.setting_question())));
    sections.push((tr!("Climax"), paragraphs("", &repertoire.climax())));
    sections.push((heading(Part::Connections), each((1..).zip(&script.connections), group)));
    for part in [Part::Motivations, Part::Abilities, Part::Flashbacks, Part::Continuing] {
        let rows = repertoire.table(part).into_iter().flatten().map(|row| tellings(row, vocabulary)).collect();
        sections.push((heading(part), vec![numbered(String::new(), rows)]));
    }
    sections.extend(
        repertoire
            .lists()
            .iter()
            .map(|(prompt, hour, list)| (list_heading(*prompt, *hour), tellings(list, vocabulary))),
    );
    sections.push((heading(Part::Names), paragraphs("hint", &words::facts(script.names.clone()))));
    sections.retain(|(_, content)| !content.is_empty());
    each(sections, |(title, content)| view! { <Section title class="rules">{content}</Section> })
}
