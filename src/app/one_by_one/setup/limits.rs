//! What each player would rather keep off screen, or out of the story. Nobody sees another's marks.

use super::pace::SoundToggle;
use crate::app::one_by_one::{open_game, words};
use crate::app::state::draft::Draft;
use crate::app::state::notices;
use crate::app::widgets::When;
use crate::app::widgets::{Button, Card, Chip, Each, Enter, Field, Group, Heading, Step, Tap, each};
use leptos::prelude::*;
use one_sitting::one_by_one::{Action, Limit};
use one_sitting::text::LINE_LIMIT;
use one_sitting::tr;

/// Those of the player who holds the tablet.
type Marks = Vec<(String, Limit)>;

#[component]
pub fn Limits() -> impl IntoView {
    let game = open_game();
    let (typed, marks) = (Draft::<String>::open(game.key("subject")), Draft::<Marks>::open(game.key("marks")));
    let subjects = move || {
        let mut subjects = game.state().script().content_notes.clone();
        for (subject, _) in marks.get() {
            subjects.extend((!subjects.contains(&subject)).then_some(subject));
        }
        subjects.into_iter().enumerate().collect::<Vec<_>>()
    };
    let add = move |subject: String| {
        let with_it = [marks.get(), vec![(subject.trim().into(), Limit::LeaveOut)]].concat();
        game.objection(&Action::AddLimits { limits: with_it }).map_or(Ok(()), Err)?;
        mark(marks, subject.trim().into(), Limit::LeaveOut);
        Ok(())
    };
    let hand_in = move || match marks.get() {
        limits if limits.is_empty() => Ok(()),
        limits => game.try_play(Action::AddLimits { limits }).map(|()| marks.clear()),
    };
    let pass_on = move || notices::say(hand_in().err().unwrap_or_else(|| tr!("Hidden. Pass the tablet to your left.")));
    let finish = move || hand_in().and_then(|()| game.try_play(Action::Next)).unwrap_or_else(notices::say);
    let meanings = [
        (words::limit(Limit::OffScreen), tr!("It may happen, but nobody describes it.")),
        (words::limit(Limit::LeaveOut), tr!("It never comes up.")),
        (tr!("Pause"), tr!("For anyone, at any time. No reason is needed.")),
    ];
    view! {
        <Heading
            title=tr!("Anything you would rather not meet?")
            hint=tr!("Mark your own and pass it on. No names are kept.")
        />
        <div class="columns">
            <div class="limits">
                <Each of=subjects let:listed><Subject marks subject=listed.1 /></Each>
                <Field
                    label=tr!("Leave out something else")
                    text=typed.text(LINE_LIMIT, |typed| typed)
                    enter=Enter::does(add).with_button(tr!("Add")).or_a_step()
                />
            </div>
            <div class="stack">{each(meanings, |(label, words)| view! { <Card label words /> })}</div>
        </div>
        <div class="actions">
            <div class="row aside"><SoundToggle /></div>
            <Button tap=Tap::Step on_tap=pass_on>{tr!("Hide mine and pass on")}</Button>
            <Step on_tap=finish>{tr!("Everyone is ready")}</Step>
        </div>
    }
}

fn mark(marks: Draft<Marks>, subject: String, limit: Limit) {
    marks.update(|marks| match marks.iter_mut().find(|(marked, _)| *marked == subject) {
        Some(marked) => marked.1 = limit,
        None => marks.push((subject, limit)),
    });
}

#[component]
fn Subject(marks: Draft<Marks>, subject: String) -> impl IntoView {
    let subject = Signal::stored(subject);
    let marked = move || marks.get().iter().find(|mark| mark.0 == *subject.read()).map_or(Limit::Fine, |mark| mark.1);
    let choice = move |limit: Limit| {
        view! {
            <Chip is_on=move || marked() == limit on_tap=move || mark(marks, subject.get(), limit)>
                {words::limit(limit)}
            </Chip>
        }
    };
    let choices = each([Limit::Fine, Limit::OffScreen, Limit::LeaveOut], choice);
    let (game, is_marked) = (open_game(), move || marked() != Limit::Fine);
    view! {
        <Group label=subject class="inline">{choices}</Group>
        <When is=is_marked><p class="hint">{words::reach(&game.state(), &subject.read())}</p></When>
    }
}
