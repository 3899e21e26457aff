//! A whole script, to read or print.

use crate::app::browser::device;
use crate::app::content;
use crate::app::route::Route;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::script::{self, Group, Script, Section as Part};
use one_sitting::save::Kind;

pub fn page(id: &str) -> AnyView {
    let Some(source) = content::source(Kind::Script, id) else { return content::missing(Kind::Script) };
    let script = script::read(&source).draft;
    let content = view! {
        <Heading title=script.title.clone() hint=script.hook.clone() />
        {tables(&script)}
        {paragraph("hint", byline(&script.author, &script.credit))}
    };
    let tools = view! { <Button label="Print" look="quiet" on_tap=|| device::print() /> };
    view! {
        <Page
            back=Route::Read(Kind::Script, id.into())
            back_label="Premise"
            look="narrow"
            tools=tools.into_any()
            content=content.into_any()
        />
    }
    .into_any()
}

fn numbered(title: String, rows: &[String]) -> AnyView {
    let row = |(number, row): (u8, &String)| {
        view! { <li>{text("number", number.to_string())}{text("words", row)}</li> }.into_any()
    };
    view! { <div class="rows">{paragraph("label", title)}<ol>{each((1..).zip(rows), row)}</ol></div> }.into_any()
}

pub fn tables(script: &Script) -> AnyView {
    let section = |part: Part, content: AnyView| {
        view! { <Section title=part.heading() look="rules" content=content /> }.into_any()
    };
    let group = |(number, group): (u8, &Group)| {
        numbered(format!("{number}. {}", group.name), &group.rows.each_ref().map(ToString::to_string))
    };
    view! {
        {each(script.passages(), |(part, words)| section(part, paragraphs("", words)))}
        {section(Part::Connections, each((1..).zip(&script.connections), group))}
        {each(script.tables(), |(part, rows)| section(part, numbered(String::new(), &rows)))}
        {when(
            !script.questions.is_empty(),
            || section(Part::Questions, each(&script.questions, |question| paragraph("hint", question))),
        )}
        {when(!script.names.is_empty(), || section(Part::Names, paragraph("hint", script.names.join(" · "))))}
    }
    .into_any()
}
