//! A script's premise to read aloud, and the game in three lines.

use super::library;
use crate::app::content;
use crate::app::route::{Overlay, Route};
use crate::app::shelf::{self, Slot};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::script::{self, Script};
use one_sitting::save::Kind;
use one_sitting::text::TITLE_LIMIT;

const THE_GAME: [(&str, &str); 3] = [
    ("Talk", "You each play one character, and lead two scenes. A scene is a conversation that answers a question."),
    ("Roll", "A die ends each scene. In a flashback it leaves a complication. In the present, someone dies."),
    ("Survive", "The dead play on in flashbacks. The last one alive faces the monster."),
];

pub fn premise(id: &str) -> AnyView {
    let id = id.to_owned();
    let page = live(move || {
        shelf::track();
        content::source(Kind::Script, &id).map_or_else(|| content::missing(Kind::Script), |source| page(&id, source))
    });
    let overlay = Callback::new(|overlay| (overlay == Overlay::Rules).then(super::table::rules));
    view! { <Layers page=page overlay=overlay look="" /> }.into_any()
}

fn page(id: &str, source: String) -> AnyView {
    let reading = script::read(&source);
    let title = library::title(&reading.draft.title);
    let rename = when(!content::is_ours(id), || rename(Slot::new(Kind::Script, id), title.clone()));
    let start = match reading.is_playable() {
        true => view! { <Link to=Route::Seats(id.into()) label="Take your seats" look="primary" /> }.into_any(),
        false => view! { <Link to=Route::Edit(Kind::Script, id.into()) label="Mend its problems" look="primary" /> }
            .into_any(),
    };
    let copy_title = content::copy_title(&title);
    let tools = view! {
        {content::tools(Kind::Script, id, &title)}
        <Button
            label="Copy and change"
            look="quiet"
            on_tap=move || library::edit_new(&script::retitled(&source, &copy_title))
        />
        <Link to=Route::Tables(id.into()) label="Read the tables" look="quiet" />
        <Button label="Rules" look="quiet" on_tap=|| Overlay::Rules.open() />
    };
    let content = passages(
        &reading.draft,
        view! {
            {start}
            {rename}
        }
        .into_any(),
    );
    view! { <Page back=Route::Scripts back_label="Scripts" look="premise" tools=tools.into_any() content=content /> }
        .into_any()
}

fn rename(slot: Slot, title: String) -> AnyView {
    let rename = Callback::new(move |title: String| {
        if title.trim().is_empty() {
            return Err("Type a title first.".into());
        }
        slot.write(&script::retitled(&slot.read().unwrap_or_default(), title.trim()));
        shelf::changed();
        Ok(())
    });
    view! { <Field label="Title" value=title limit=TITLE_LIMIT button="Rename" on_enter=rename /> }.into_any()
}

fn passages(script: &Script, actions: AnyView) -> AnyView {
    let step = |(label, words): (&'static str, &'static str)| {
        view! { <Card label=label words=words look="plain" /> }.into_any()
    };
    view! {
        <div class="premise-text">
            <Heading kicker="Read aloud" title=library::title(&script.title) />
            {paragraphs("story", &script.background)}
            {paragraph("kicker", "The monster")}
            {paragraphs("story", &script.monster)}
        </div>
        <div class="premise-side">
            <div class=format!("poster {}", script.poster.word())>{library::emblem(script.poster)}</div>
            {each(THE_GAME, step)}
            {actions}
        </div>
        {paragraph("hint credits", byline(&script.author, &script.credit))}
    }
    .into_any()
}
