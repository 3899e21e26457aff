//! After a scene: who died, which dice changed hands, and a line or two for the story.

use super::roll::SecondChances;
use crate::app::one_by_one::fields::{Note, typed};
use crate::app::one_by_one::view;
use crate::app::one_by_one::widgets::Next;
use crate::app::one_by_one::{open_game, words};
use crate::app::widgets::{DieFace, Field, Heading, Rolled, Size, each, text};
use leptos::prelude::*;
use one_sitting::dice::{Die, Roll};
use one_sitting::one_by_one::{self as engine, Contest, Game, PlayedScene, Seat, TieBreak};
use one_sitting::tr;

#[component]
pub fn Aftermath(played: PlayedScene) -> impl IntoView {
    let game = open_game().state();
    let next = match game.lead() {
        Some(lead) => tr!("Next: {player}'s scene", player = words::player(lead)),
        None => tr!("On to the climax"),
    };
    let scribe = words::player(game.scribe().unwrap_or(played.scene.lead));
    let answer = engine::Field::Epilogue(game.scenes().len().saturating_sub(1) as u8);
    let last_words = played.victim.map(|victim| {
        let label = tr!("{name}'s last words (optional)", name = words::character(victim));
        view! { <Note field=engine::Field::LastWords(victim) label /> }
    });
    let (heading, swap) = (heading(&game, played.victim), swap(&played));
    let contest = played.contest.map(|rolls| contest(&played, rolls));
    // Any other death has been read out already.
    let second_half = played.contest.map(|_| view! { <p class="aloud">{|| view::scene().second_half}</p> });
    view! {
        <div class="stage">
            {contest}
            <div class="stack landed">{heading}{second_half}<div class="swap">{swap}</div></div>
        </div>
        <div class="actions landed">
            {last_words}
            <Field
                label=tr!("{player}, the answer in one line (optional)", player = scribe)
                placeholder=move || view::scene().question.words().to_owned()
                text=typed(answer)
            />
            <SecondChances />
            <Next label=next />
        </div>
    }
}

fn heading(game: &Game, victim: Option<Seat>) -> AnyView {
    let Some(victim) = victim else {
        let hint = tr!("All that happened here is true from now on, and any later scene may use it.");
        let title = move || {
            let question = view::scene().question;
            if question.words().is_empty() { tr!("What was the answer?") } else { question.words().into() }
        };
        return view! { <Heading kicker=tr!("The flashback ends") title hint /> }.into_any();
    };
    let player = words::player(victim);
    let hint = match game.turns().survivor() {
        None => tr!("{player}, play out the last moment. The dead stay at the table, and play on.", player),
        Some(_) => tr!("{player}, play out the last moment. Now only one is left.", player),
    };
    view! {
        <div class="death">
            <span class="windows" aria-hidden="true"><i class="dark"></i></span>
            <Heading kicker=tr!("A window goes dark") title=move || view::names(victim).character />
        </div>
        <p>{hint}</p>
    }
    .into_any()
}

fn contest(played: &PlayedScene, rolls: Contest) -> AnyView {
    let side = |seat: Seat, roll: Roll| {
        let name = move || words::character(seat);
        view! { <span class="roller"><Rolled roll size=Size::Large />{text("", name)}</span> }
    };
    let between = match rolls.tie_break() {
        None => tr!("against"),
        Some(TieBreak::BiggerDie) => tr!("a tie: the bigger die lives"),
        Some(TieBreak::Lead) => tr!("a tie: the lead lives"),
    };
    view! {
        <div class="tray small">
            {side(played.scene.lead, rolls.lead)}
            {text("hint landed", between)}
            {side(played.scene.supporting, rolls.supporting)}
        </div>
    }
    .into_any()
}

fn swap(played: &PlayedScene) -> AnyView {
    let (lead, supporting, die) = (played.scene.lead, played.scene.supporting, played.roll.die());
    if die == played.returned {
        let words = tr!("A {die} for a {die}: both hands stay as they were.", die = words::die(die));
        return view! { <p class="hint">{words}</p> }.into_any();
    }
    let gift = |(giver, die, taker): (Seat, Die, Seat)| {
        let [giver, taker] = [giver, taker].map(words::player);
        let words = tr!("{giver}'s {die} has gone to {taker}", giver, taker, die = words::die(die));
        view! { <p class="roller"><DieFace die />{text("", words)}</p> }
    };
    each([(lead, die, supporting), (supporting, played.returned, lead)], gift).into_any()
}
