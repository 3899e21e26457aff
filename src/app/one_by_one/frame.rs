//! The lead chooses a scene: its kind and supporting character in one tap, then its question in another.

use super::parts::{HandOfDice, Offer};
use super::{Session, words};
use crate::app::route::Overlay;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::{Action, Game, Pairing, SceneKind, Seat};

const QUESTIONS_SHOWN: usize = 3;

pub fn screen(session: Session, game: &Game, lead: Seat) -> AnyView {
    let pairings = game.turns().pairings();
    let chosen = match pairings[..] {
        [only] => Some(only),
        _ => session.drafts.number("pairing").and_then(|at| pairings.get(at as usize).copied()),
    };
    let kinds =
        each([SceneKind::Flashback, SceneKind::Continuing], |kind| kind_card(session, game, &pairings, kind, chosen));
    let questions = match chosen {
        Some(pairing) => questions(session, game, pairing),
        None => paragraph(
            "hint waiting",
            "Tap who shares the scene with you. Then choose the question that it must answer.",
        ),
    };
    view! {
        <Heading
            kicker=words::progress(game)
            title=format!("{}, it is your scene", words::player(game, lead))
            hint=situation(game, lead, &pairings)
        />
        <div class="columns">
            <div class="stack">{kinds}</div>
            <div class="stack">
                {questions} <div class="row end">
                    <Offer session=session action=Action::SkipToClimax label="Skip to the climax" />
                    <Button label="Table options" look="quiet" on_tap=|| Overlay::Options.open() />
                </div>
            </div>
        </div>
    }
    .into_any()
}

/// Why the choice is narrower than usual, when it is.
fn situation(game: &Game, lead: Seat, pairings: &[Pairing]) -> String {
    let name = words::character(game, lead);
    if game.turns().is_sudden_death() {
        "Sudden death: everyone has had two turns, so continuing scenes go on until one is left.".into()
    } else if let Some(survivor) = game.turns().survivor() {
        format!("Last memories: give {} something to use, or to regret.", words::character(game, survivor))
    } else if !game.is_alive(lead) {
        format!("{name} is dead, so this is a flashback. You can pass a good die to one of the living.")
    } else if pairings.iter().all(|pairing| pairing.kind == SceneKind::Continuing) {
        "This is your second turn, and you have not yet led a continuing scene. Now you must.".into()
    } else if game.scene_count().0 == game.scene_count().1 {
        "This is the last turn. If several are alive after it, sudden death follows.".into()
    } else {
        String::new()
    }
}

fn kind_card(session: Session, game: &Game, pairings: &[Pairing], kind: SceneKind, chosen: Option<Pairing>) -> AnyView {
    let offered: Vec<(i32, Pairing)> =
        (0..).zip(pairings.iter().copied()).filter(|(_, pairing)| pairing.kind == kind).collect();
    let waits = || offered.iter().map(|(_, pairing)| game.scenes_waited(pairing.supporting));
    let longest =
        waits().max().filter(|&longest| offered.len() > 1 && waits().filter(|&wait| wait == longest).count() == 1);
    let candidate = |&(at, pairing): &(i32, Pairing)| {
        let seat = pairing.supporting;
        let player = Some(&game.player(seat).name).filter(|name| *name != game.character(seat));
        let has_waited = Some(game.scenes_waited(seat)) == longest;
        let content = view! {
            {text("name", game.character(seat))}
            <HandOfDice hand=game.player(seat).hand />
            {maybe(player.map(|name| text("hint", name)))}
            {when(has_waited, || text("hint", "waited longest"))}
        };
        view! {
            <Tile
                look="button chip candidate"
                is_on={chosen == Some(pairing)}
                content=content.into_any()
                on_tap=move || session.drafts.choose_number("pairing", at)
            />
        }
        .into_any()
    };
    let (look, label) = match kind {
        SceneKind::Flashback => ("card kind past", "Flashback: before the crisis. Nobody dies."),
        SceneKind::Continuing => ("card kind present", "Continuing: the present. One of you two dies."),
    };
    when(!offered.is_empty(), || view! { <Group label=label look=look content=each(&offered, candidate) /> }.into_any())
}

fn questions(session: Session, game: &Game, pairing: Pairing) -> AnyView {
    let drafts = session.drafts;
    let possible = game.possible_extras(pairing);
    let draft = |seat: Seat| format!("extra {}", seat.0);
    let extras: Vec<Seat> = possible.iter().copied().filter(|&seat| drafts.is_on(&draft(seat))).collect();
    let extra = |&seat: &Seat| {
        view! { <Chip label=game.character(seat) is_on=extras.contains(&seat) on_tap=move || drafts.toggle(&draft(seat)) /> }.into_any()
    };
    let extra_chips = when(!possible.is_empty(), || {
        view! { <Group label="Anyone else there? They are safe." look="inline" content=each(&possible, extra) /> }
            .into_any()
    });

    let begin: Accept = Callback::new(move |question: String| {
        session.play(Action::Frame(pairing, extras.clone(), question));
        Ok(())
    });
    let page = drafts.number("page").unwrap_or(0);
    let all = game.suggested_questions(pairing.supporting);
    let shown =
        all.iter().cycle().skip(page as usize % all.len() * QUESTIONS_SHOWN).take(QUESTIONS_SHOWN.min(all.len()));
    let suggestion = |question: &String| {
        let asked = question.clone();
        view! { <Button label=question look="question" on_tap=move || _ = begin.run(asked.clone()) /> }.into_any()
    };
    view! {
        {extra_chips}
        <div class="row spread">
            {text("label", "Tap a question to begin")}
            <Button label="Other questions" look="quiet" on_tap=move || drafts.choose_number("page", page + 1) />
        </div>
        {each(shown, suggestion)}
        <Field
            label="Or ask your own, typed or aloud"
            value=drafts.get("question")
            button="Begin"
            on_input=drafts.keeping("question")
            on_enter=begin
        />
    }
    .into_any()
}
