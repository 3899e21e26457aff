//! The second half of framing a scene: who else is there, and its question.

use super::frame::Framing;
use crate::app::one_by_one::view;
use crate::app::one_by_one::{open_game, words};
use crate::app::state::draft::{Draft, toggle};
use crate::app::widgets::{Button, Chip, Each, Enter, Field, Group, Look, Tap, When, text};
use leptos::prelude::*;
use one_sitting::one_by_one::{Action, Pairing, Question, Seat};
use one_sitting::text::LINE_LIMIT;
use one_sitting::tr;

/// The keys of those on offer, for Pause to replace.
#[derive(Clone, Copy, Default)]
pub struct ShownQuestions(pub RwSignal<Vec<u32>>);

#[component]
pub fn Questions(draft: Draft<Framing>, chosen: Memo<Option<Pairing>>) -> impl IntoView {
    let game = open_game();
    let possible = move || chosen.get().map(|pairing| game.state().possible_extras(pairing)).unwrap_or_default();
    let extras = move || possible().into_iter().filter(|seat| draft.get().extras.contains(seat)).collect::<Vec<_>>();
    let extra = move |seat: Seat| {
        let tap = move || draft.update(|draft| toggle(&mut draft.extras, seat));
        view! {
            <Chip is_on=move || extras().contains(&seat) on_tap=tap>
                {move || words::character(seat)}
            </Chip>
        }
    };
    let all = Memo::new(move |_| chosen.get().map(|pairing| game.state().questions(pairing)).unwrap_or_default());
    let frame =
        move |question: String| chosen.get().map(|pairing| Action::Frame { pairing, extras: extras(), question });
    let shown = move |at: usize| {
        let (all, at) = (all.read(), draft.get().page * Question::SHOWN + at);
        at.checked_rem(all.len()).map(|at| all[at].clone()).unwrap_or_default()
    };
    let ShownQuestions(keys) = expect_context();
    Effect::new(move || keys.set((0..Question::SHOWN).map(|at| shown(at).key).collect()));
    on_cleanup(move || _ = keys.try_set(Vec::new()));
    let suggestion = move |at: usize| {
        let question = move || shown(at);
        let ask = move || {
            if let Some(action) = frame(question().to_string()) {
                game.play(action);
            }
        };
        view! {
            <Button class="question" on_tap=ask>
                {text("hint", move || words::sentences([question().about().to_owned(), question().place]))}
                {text("", move || question().words().to_owned())}
            </Button>
        }
    };
    let ask_own = move |question| frame(question).map_or(Ok(()), |action| game.try_play(action));
    view! {
        <When is=move || !possible().is_empty()>
            <Group label=tr!("Anyone else there? They are safe.") class="inline">
                <Each of=possible children=extra />
            </Group>
        </When>
        <div class="row spread">
            {text("label", tr!("Tap a question to begin"))}
            <Button look=Look::Quiet tap=Tap::Repeated on_tap=move || draft.update(|draft| draft.page += 1)>
                {tr!("Other questions")}
            </Button>
        </div>
        <Each of=move || 0..Question::SHOWN.min(all.read().len()) children=suggestion />
        <Field
            label=tr!("Or ask your own, typed or aloud")
            placeholder=tr!("How, what or why?")
            text=draft.text(LINE_LIMIT, |draft| &mut draft.question)
            enter=Enter::does(ask_own).with_button(tr!("Begin"))
        />
    }
}
