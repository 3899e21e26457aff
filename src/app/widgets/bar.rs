//! The bar along the top of a page.

use super::*;
use crate::app::route::Route;
use crate::app::session::{Session, Worded};
use leptos::prelude::*;

/// A page outside a game: a way back, and its content.
#[component]
pub fn Page(
    back: Route,
    #[prop(into)] back_label: String,
    content: AnyView,
    #[prop(optional)] look: &'static str,
    #[prop(optional)] tools: Option<AnyView>,
) -> impl IntoView {
    view! {
        <header class="bar">
            <Link to=back label=back_label look="quiet back" />
            <div class="row tools">{maybe(tools)}</div>
        </header>
        <main class=format!("screen {look}")>{content}</main>
    }
}

/// A page that has only something to say.
#[component]
pub fn Message(
    #[prop(into)] title: String,
    #[prop(into)] hint: String,
    #[prop(optional)] content: Option<AnyView>,
) -> impl IntoView {
    let content = view! {
        <Heading title=title hint=hint />
        {maybe(content)}
    }
    .into_any();
    view! { <Page back=Route::Home back_label="Home" look="narrow" content=content /> }
}

/// Undo and Redo, each saying what it would do.
pub fn history<G: Worded>(session: Session<G>) -> AnyView {
    live(move || {
        session.track_typing();
        let (undo, redo) = session.with_log(|log| {
            let words = |event: Option<&G::Event>| event.map(|event| log.state().event(event));
            (words(log.events().next_back()), words(log.undone()))
        });
        let redo = when(redo.is_some(), || step("Redo", redo, Callback::new(move |()| session.redo())));
        view! { <div class="history">{step("Undo", undo, Callback::new(move |()| session.undo()))}{redo}</div> }
            .into_any()
    })
}

fn step(verb: &'static str, what: Option<String>, on_tap: Callback<()>) -> AnyView {
    let disabled = what.is_none();
    let content = match what {
        Some(what) => view! {
            <b>{verb}": "</b>
            {what}
        }
        .into_any(),
        None => verb.into_any(),
    };
    view! { <Tile look="button step" content=content disabled=disabled on_tap=on_tap /> }.into_any()
}
