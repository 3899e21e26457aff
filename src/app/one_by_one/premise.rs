//! A script's premise to read aloud, and the game in three lines.

use super::library;
use crate::app::route::{Overlay, Route};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::script::{self, Script};

const THE_GAME: [(&str, &str); 3] = [
    ("Talk", "You each play one character, and lead two scenes. A scene is a conversation that answers a question."),
    ("Roll", "A die ends each scene. In a flashback it leaves a complication. In the present, someone dies."),
    ("Survive", "The dead play on in flashbacks. The last one alive faces the monster."),
];

pub fn premise(id: &str) -> AnyView {
    let Some(source) = library::source(id) else { return library::missing() };
    let script = script::read(&source).draft;
    let tools = view! { <Button label="Rules" look="quiet" on_tap=|| Overlay::Rules.open() /> }.into_any();
    let start = view! { <Link to=Route::Seats(id.into()) label="Take your seats" look="primary" /> }.into_any();
    let page = view! { <Page back=Route::Scripts back_label="Scripts" look="premise" tools=tools content=content(&script, start) /> };
    let overlay = Callback::new(|overlay| (overlay == Overlay::Rules).then(super::table::rules));
    view! { <Layers page=page.into_any() overlay=overlay look="" /> }.into_any()
}

fn content(script: &Script, actions: AnyView) -> AnyView {
    let step = |(label, words): (&'static str, &'static str)| {
        view! { <Card label=label words=words look="plain" /> }.into_any()
    };
    view! {
        <div class="premise-text">
            <Heading kicker="Read aloud" title=script.title.clone() />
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
