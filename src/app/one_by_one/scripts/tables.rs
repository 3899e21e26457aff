//! A whole script, to read or print.

use crate::app::pages::{Page, PrintButton, missing};
use crate::app::state::route::Route;
use crate::app::state::saved::Slot;
use crate::app::state::{content, words};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::script::{self, Group, Script, Section as Part};
use one_sitting::save::Kind;
use one_sitting::tr;

pub fn page(slot: Slot) -> AnyView {
    let Some(source) = content::source(&slot) else { return missing(Kind::Script) };
    let script = script::read(&source).draft;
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
        Part::Background => tr!("Background"),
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

fn numbered(title: String, rows: &[String]) -> AnyView {
    let row = |(number, row): (u8, &String)| view! { <li>{text("number", number)}{text("words", row.clone())}</li> };
    view! { <div class="rows"><p class="label">{title}</p><ol>{each((1..).zip(rows), row)}</ol></div> }.into_any()
}

pub fn tables(script: &Script) -> Vec<AnyView> {
    let group = |(number, group): (u8, &Group)| {
        numbered(format!("{number}. {}", group.name), &group.rows.each_ref().map(ToString::to_string))
    };
    let mut sections = Vec::from(script.passages().map(|(part, words)| (part, paragraphs("", words))));
    sections.push((Part::Connections, each((1..).zip(&script.connections), group)));
    sections.extend(script.tables().map(|(part, rows)| (part, vec![numbered(String::new(), &rows)])));
    sections.push((Part::Questions, paragraphs("hint", &script.questions.join("\n\n"))));
    sections.push((Part::Names, paragraphs("hint", &words::facts(script.names.clone()))));
    sections.retain(|(_, content)| !content.is_empty());
    each(
        sections,
        |(part, content)| view! { <section class="section rules"><h2>{heading(part)}</h2>{content}</section> },
    )
}
