//! The players' names, clockwise.

use super::parts::ring;
use crate::app::browser::storage;
use crate::app::content;
use crate::app::drafts::Drafts;
use crate::app::notices;
use crate::app::route::Route;
use crate::app::session::{self, Worded};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::{Game, MAX_PLAYERS, MIN_PLAYERS, Setup};
use one_sitting::save::Kind;
use one_sitting::text::{NAME_LIMIT, listed};

const LAST_GROUP: &str = "last-group";

fn names(lines: &str) -> Vec<String> {
    lines.lines().take(MAX_PLAYERS).map(String::from).collect()
}

/// Seats one more player.
fn seat(drafts: Drafts, name: &str) -> Result<(), String> {
    let mut seated = names(&drafts.get("seated"));
    Setup::may_join(&seated, name).map_err(|refusal| Game::refusal(&refusal))?;
    seated.push(name.trim().into());
    drafts.note("name", "");
    drafts.choose("seated", &seated.join("\n"));
    Ok(())
}

pub fn seats(id: &str) -> AnyView {
    let Some(source) = content::source(Kind::Script, id) else { return content::missing(Kind::Script) };
    let drafts = Drafts::load("seats");
    let begin = Callback::new(move |()| {
        // A name that was typed and not yet entered is a player too.
        let typed = drafts.get("name");
        if let Some(Err(message)) = (!typed.trim().is_empty()).then(|| seat(drafts, &typed)) {
            return notices::say(&message);
        }
        let seated = drafts.get("seated");
        if names(&seated).len() >= MIN_PLAYERS {
            storage::set(LAST_GROUP, &seated);
            drafts.clear();
        }
        session::start::<Game>(Setup::new(&source, &names(&seated)));
    });
    let content = live(move || table(drafts, begin));
    view! { <Page back=Route::Read(Kind::Script, id.into()) back_label="Premise" look="narrow seats" content=content /> }.into_any()
}

fn table(drafts: Drafts, begin: Callback<()>) -> AnyView {
    let seated = names(&drafts.get("seated"));
    let label = match seated.last() {
        Some(last) => format!("The player on {}'s left", isolated(last)),
        None => "Your name".into(),
    };
    let last_group = storage::get(LAST_GROUP).filter(|_| seated.is_empty()).map(|group| {
        let label = format!("Same as last time: {}", listed(&names(&group)));
        view! { <Button label=label on_tap=move || drafts.choose("seated", &group) /> }.into_any()
    });
    let start = match seated.len() {
        count if count < MIN_PLAYERS => "Begin".into(),
        count => format!("Begin with {count} players"),
    };
    view! {
        <Heading
            title="Who is at the table?"
            hint="Your name, then the player on your left, and so on round. Three to six can play."
        />
        <Field
            label=label
            value=drafts.get("name")
            limit=NAME_LIMIT
            button="Add"
            takes_focus=true
            on_input=drafts.keeping("name")
            on_enter=Callback::new(move |name: String| seat(drafts, &name))
        />
        {maybe(last_group)}
        {ring((0..MAX_PLAYERS).map(|at| chair(drafts, &seated, at)).collect())}
        <div class="actions">
            <Button label=start look="primary" disabled={seated.len() + 1 < MIN_PLAYERS} on_tap=begin />
        </div>
    }
    .into_any()
}

fn chair(drafts: Drafts, seated: &[String], at: usize) -> AnyView {
    let Some(name) = seated.get(at) else { return text("chair empty", format!("Seat {}", at + 1)) };
    let others = [&seated[..at], &seated[at + 1..]].concat().join("\n");
    let remove = view! {
        <Button label="×" name=format!("Remove {name}") look="quiet" on_tap=move || drafts.choose("seated", &others) />
    };
    view! { <span class="chair">{text("name", name)}{remove}</span> }.into_any()
}
