//! Words on the page. Users' text only ever becomes text nodes.

use super::*;
use crate::app::browser::device;
use crate::app::notices;
use leptos::prelude::*;
use one_sitting::story::Story;
use one_sitting::text::file_stem;

pub fn text(class: &'static str, words: impl Into<String>) -> AnyView {
    fn span(class: &'static str, words: String) -> AnyView {
        view! {
            <span class=class dir="auto">
                {words}
            </span>
        }
        .into_any()
    }
    span(class, words.into())
}

/// A paragraph, or nothing if there are no words.
pub fn paragraph(class: &'static str, words: impl Into<String>) -> AnyView {
    fn filled(class: &'static str, words: String) -> AnyView {
        when(!words.trim().is_empty(), || view! { <p class=class>{words}</p> }.into_any())
    }
    filled(class, words.into())
}

/// Text whose paragraphs are parted by blank lines.
pub fn paragraphs(class: &'static str, words: &str) -> AnyView {
    each(words.split("\n\n"), |words| paragraph(class, words))
}

/// A name set in a sentence, fenced so that right-to-left letters do not reorder the words round it.
pub fn isolated(name: &str) -> String {
    let is_right_to_left =
        |c: char| matches!(c, '\u{590}'..='\u{8ff}' | '\u{202a}'..='\u{202e}' | '\u{fb1d}'..='\u{fdff}');
    if name.contains(is_right_to_left) { format!("\u{2068}{name}\u{2069}") } else { name.into() }
}

/// A small label over a screen's heading, and a sentence under it.
#[component]
pub fn Heading(
    #[prop(into)] title: String,
    #[prop(optional, into)] kicker: String,
    #[prop(optional, into)] hint: String,
) -> impl IntoView {
    view! { <div class="heading">{paragraph("kicker", kicker)}<h1>{title}</h1>{paragraph("hint", hint)}</div> }
}

/// A short text under a label.
#[component]
pub fn Card(
    #[prop(into)] label: String,
    #[prop(into)] words: String,
    #[prop(optional)] look: &'static str,
) -> impl IntoView {
    when(!words.trim().is_empty(), || {
        view! { <div class=format!("card {look}")>{paragraph("label", label)}{paragraphs("", &words)}</div> }.into_any()
    })
}

#[component]
pub fn Section(#[prop(into)] title: String, content: AnyView, #[prop(optional)] look: &'static str) -> impl IntoView {
    view! {
        <section class=format!("section {look}")>
            <h2>{title}</h2>
            {content}
        </section>
    }
}

#[component]
pub fn Chapters(story: Story) -> impl IntoView {
    each(story.chapters, |chapter| {
        let content = each(&chapter.paragraphs, |words| paragraphs("", words));
        view! { <Section title=chapter.heading look="chapter" content=content /> }.into_any()
    })
}

pub fn copy(text: &str) {
    device::copy(text, |copied| {
        notices::say(if copied {
            "Copied."
        } else {
            "This browser will not copy for us here. Select the text, or save the file."
        });
    });
}

#[component]
pub fn StoryButtons(story: Callback<(), Story>) -> impl IntoView {
    let save = move || {
        let story = story.run(());
        device::download(&format!("{}.md", file_stem(&story.title)), &story.to_markdown());
    };
    view! {
        <Button label="Save as Markdown" look="primary" on_tap=save />
        <Button label="Copy" on_tap=move || copy(&story.run(()).to_markdown()) />
        <Button label="Print" on_tap=|| device::print() />
    }
}

/// One of the manual's rules pages, from its first section on. Each rule is one line, and ours open with "House".
#[component]
pub fn RuleBook(markdown: &'static str) -> impl IntoView {
    let rule = |line: &str| match line.strip_prefix("- **House.** ") {
        Some(rule) => view! { <p>{text("house", "House rule")}" "{rule.to_owned()}</p> }.into_any(),
        None => paragraph("", line.trim_start_matches("- ")),
    };
    let section = |section: &str| {
        let (title, rules) = section.split_once('\n').unwrap_or((section, ""));
        view! { <Section title=title look="rules" content=each(rules.lines(), rule) /> }.into_any()
    };
    each(markdown.split("\n## ").skip(1), section)
}

pub fn byline(author: &str, credit: &str) -> String {
    if author.is_empty() { credit.into() } else { format!("By {author}. {credit}") }
}
