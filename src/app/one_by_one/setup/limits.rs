//! What the table would rather keep off screen, or out of the story.

use crate::app::one_by_one::parts::Next;
use crate::app::one_by_one::{open_game, words};
use crate::app::state::draft::Draft;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::{Action, Limit};
use one_sitting::text::NAME_LIMIT;
use one_sitting::tr;

#[component]
pub fn Limits() -> impl IntoView {
    let game = open_game();
    let typed = Draft::<String>::open(game.key("subject"));
    let subjects =
        move || game.state().limits().iter().map(|(subject, _)| subject.clone()).enumerate().collect::<Vec<_>>();
    let add = move |subject| game.try_play(Action::SetLimit(subject, Limit::LeaveOut));
    let pause = tr!(
        "The Pause button at the top stops the game. Anyone may tap it, as often as they like, with no reason given."
    );
    view! {
        <Heading
            title=tr!("Anything you would rather not meet?")
            hint=tr!("Pass the tablet round, or go straight on. No names are kept.")
        />
        <div class="columns">
            <div class="limits"><Each of=subjects let:listed><Subject subject=listed.1 /></Each></div>
            <div class="stack">
                <Field
                    label=tr!("Leave out something else")
                    text=typed.text(NAME_LIMIT, |typed| typed)
                    enter=Enter::does(add).with_button(tr!("Add")).or_a_step()
                />
                <Card
                    label=words::limit(Limit::OffScreen)
                    words=tr!("It can happen in the story, but nobody describes it.")
                />
                <Card
                    label=words::limit(Limit::LeaveOut)
                    words=tr!("It is not in the story. If a line of the script touches it, \
                               change the line as you read.")
                />
                <Card label=tr!("Pause") words=pause />
            </div>
        </div>
        <div class="actions"><Next label=tr!("Make the characters") /></div>
    }
}

#[component]
fn Subject(subject: String) -> impl IntoView {
    let (game, subject) = (open_game(), Signal::stored(subject));
    let choice = move |limit: Limit| {
        let is_on = move || game.state().limits().contains(&(subject.get(), limit));
        let choose = move || game.play(Action::SetLimit(subject.get(), limit));
        view! { <Chip is_on on_tap=choose>{words::limit(limit)}</Chip> }
    };
    let choices = each([Limit::Fine, Limit::OffScreen, Limit::LeaveOut], choice);
    view! { <Group label=subject class="inline">{choices}</Group> }
}
