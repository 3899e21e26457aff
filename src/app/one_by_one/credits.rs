//! The evening as a story, to edit and to keep.

use super::Session;
use super::parts::windows;
use crate::app::route::Route;
use crate::app::share;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::{Action, Game, Order, Part, Passage};

pub fn screen(session: Session, game: &Game, finale: String) -> AnyView {
    let drafts = session.drafts;
    let (is_reordered, is_editing) = (drafts.is_on("story order"), drafts.is_on("editing"));
    let order = if is_reordered { Order::AsItHappened } else { Order::AsPlayed };
    let story = game.story(order);
    let told = Callback::new(move |()| session.game().story(order));
    let heading = view! { <Heading title=story.title.clone() hint=story.subtitle.clone() /> };
    let body = match is_editing {
        true => each(game.chronicle(order), |part| editor(session, part)),
        false => view! { <Chapters story=story /> }.into_any(),
    };
    view! {
        <div class="masthead">{windows(game)}{heading}{paragraph("story controls", finale)}</div>
        <div class="row centred controls">
            <StoryButtons story=told />
            <Link to=Route::Scripts label="Play again" />
        </div>
        <div class="row centred controls">
            <Chip label="As played" is_on=!is_reordered on_tap=move || drafts.choose("story order", "") />
            <Chip label="In story order" is_on=is_reordered on_tap=move || drafts.choose("story order", "on") />
            <Chip label="Edit the lines" look="switch" is_on=is_editing on_tap=move || drafts.toggle("editing") />
        </div>
        {share::story_link(drafts, told)}
        <div class="book">{body}</div>
    }
    .into_any()
}

fn editor(session: Session, part: Part) -> AnyView {
    let line = |Passage { field, lead_in, text }: Passage| {
        let label = match (lead_in, text.is_empty()) {
            ("", true) => "Add a line",
            ("", false) => "Edit this line",
            (lead_in, _) => lead_in,
        };
        let write = Callback::new(move |text| session.write(Action::Write(field, text)));
        view! { <Field label=label value=text limit=field.limit() multiline=true on_input=write /> }.into_any()
    };
    view! { <Section title=part.heading look="chapter" content=each(part.passages, line) /> }.into_any()
}
