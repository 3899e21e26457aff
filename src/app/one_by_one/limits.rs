//! What the table would rather keep off screen, or out of the story.

use super::{Session, words};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::{Action, Game, Limit};
use one_sitting::text::NAME_LIMIT;

pub fn screen(session: Session, game: &Game) -> AnyView {
    let add = Callback::new(move |topic: String| {
        session.attempt(Action::SetLimit(topic, Limit::LeaveOut), Vec::new(), false)?;
        session.drafts.choose("topic", "");
        Ok(())
    });
    // A subject that was typed and not yet added is meant too.
    let go_on = move || {
        let typed = session.drafts.get("topic");
        if !typed.trim().is_empty() {
            session.play_at_once(Action::SetLimit(typed, Limit::LeaveOut));
        }
        session.play(Action::Next);
    };
    view! {
        <Heading
            title="Anything you would rather not meet?"
            hint="Pass the tablet round, or go straight on. No names are kept."
        />
        <div class="columns">
            <div class="limits">{each(game.limits(), |(topic, limit)| topic_row(session, topic, *limit))}</div>
            <div class="stack">
                <Field
                    label="Leave out something else"
                    value=session.drafts.get("topic")
                    limit=NAME_LIMIT
                    button="Add"
                    on_input=session.drafts.keeping("topic")
                    on_enter=add
                />
                <Card label="Off screen" words="It can happen in the story, but nobody describes it." />
                <Card
                    label="Leave out"
                    words="It is not in the story. If a line of the script touches it, change the line as you read."
                />
                <Card
                    label="Pause"
                    words="The Pause button at the top stops the game. Anyone may tap it, as often as they like, with no reason given."
                />
            </div>
        </div>
        <div class="actions">
            <Button label="Make the characters" look="primary" on_tap=go_on />
        </div>
    }
    .into_any()
}

fn topic_row(session: Session, topic: &str, set: Limit) -> AnyView {
    let choice = |limit: Limit| {
        let action = Action::SetLimit(topic.into(), limit);
        view! { <Chip label=words::limit(limit) is_on={limit == set} on_tap=move || session.play(action.clone()) /> }
            .into_any()
    };
    view! { <Group label=topic look="inline" content=each([Limit::Fine, Limit::OffScreen, Limit::LeaveOut], choice) /> }
        .into_any()
}
