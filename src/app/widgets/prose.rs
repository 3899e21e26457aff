//! Words on the page. Users' text only ever becomes text nodes. The stylesheet hides a paragraph with no words.

use super::each;
use leptos::prelude::*;
use one_sitting::story::{Chapter, Story};
use one_sitting::tr;
use one_sitting::translate::message;

/// Words that may be a user's, and so may run right to left.
pub fn text(class: &'static str, words: impl IntoView + 'static) -> AnyView {
    fn span(class: &'static str, words: AnyView) -> AnyView {
        view! { <span class=class dir="auto">{words}</span> }.into_any()
    }
    span(class, words.into_any())
}

pub fn paragraphs(class: &'static str, words: &str) -> Vec<AnyView> {
    each(one_sitting::text::paragraphs(words), |words| view! { <p class=class>{words}</p> })
}

/// A small label over a screen's heading, and a sentence under it.
#[component]
pub fn Heading(
    #[prop(into)] title: Signal<String>,
    #[prop(optional, into)] kicker: Option<Signal<String>>,
    #[prop(optional, into)] hint: Option<Signal<String>>,
) -> impl IntoView {
    view! {
        <div class="heading">
            {kicker.map(|kicker| view! { <p class="kicker">{kicker}</p> })}
            <h1>{title}</h1>
            {hint.map(|hint| view! { <p class="hint">{hint}</p> })}
        </div>
    }
}

/// A short text under a label. It is not shown while there is no text.
#[component]
pub fn Card(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] words: Signal<String>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let words = Memo::new(move |_| words.get());
    view! {
        <div class=format!("card {class}") hidden=move || words.read().trim().is_empty()>
            <p class="label">{label}</p>
            {move || paragraphs("", &words.read())}
        </div>
    }
}

#[component]
pub fn Section(title: String, children: Children, #[prop(optional)] class: &'static str) -> impl IntoView {
    view! { <section class=format!("section {class}")><h2>{title}</h2>{children()}</section> }
}

#[component]
pub fn Chapters(#[prop(into)] story: Signal<Story>) -> impl IntoView {
    let chapter = |Chapter { heading, paragraphs: said }| {
        view! { <section class="section chapter"><h2>{heading}</h2>{paragraphs("", &said.join("\n\n"))}</section> }
    };
    move || each(story.get().chapters, chapter)
}

/// Marks what the book does not have.
#[component]
pub fn HouseMark() -> impl IntoView {
    view! { <span class="house">{tr!("House rule")}</span> }
}

/// One of the manual's rules pages, from its first section on. Each rule is one line, and ours open with "House".
#[component]
pub fn RuleBook(
    markdown: &'static str,
    /// The words for a rule, once it is translated.
    #[prop(default = str::to_owned)]
    shown: fn(&str) -> String,
) -> impl IntoView {
    let rule = move |line: &'static str| match line.strip_prefix("- **House.** ") {
        Some(rule) => view! { <p><HouseMark />" "{shown(message(rule))}</p> }.into_any(),
        None => view! { <p>{shown(message(line.trim_start_matches("- ")))}</p> }.into_any(),
    };
    let section = move |section: &'static str| {
        let (title, rules) = section.split_once('\n').unwrap_or((section, ""));
        view! { <Section title=message(title).into() class="rules">{each(rules.trim().lines(), rule)}</Section> }
    };
    each(markdown.split("\n## ").skip(1), section)
}
