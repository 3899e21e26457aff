//! After a scene: who died, which dice changed hands, and who is next.

use super::parts::{Note, Offer, Play};
use super::{Session, words};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::dice::{Die, Roll};
use one_sitting::one_by_one::{self as engine, Action, Contest, Game, PlayedScene, Seat};

pub fn screen(session: Session, game: &Game, played: &PlayedScene) -> AnyView {
    let heading = match played.victim {
        Some(victim) => {
            let hint = format!("{}, tell us how it ends. You play on, in flashbacks.", words::player(game, victim));
            view! {
                <div class="death landed">
                    <Heading kicker="A window goes dark" title=game.character(victim) hint=hint />
                </div>
            }
            .into_any()
        }
        None => view! {
            <Heading
                kicker="The flashback ends"
                title="Remember this"
                hint="It is true from now on, and any later scene may use it."
            />
        }
        .into_any(),
    };
    let row = if played.contest.is_some() { "aloud landed" } else { "story" };
    let next = match game.lead() {
        Some(lead) => format!("Next: {}'s scene", words::player(game, lead)),
        None => "On to the climax".into(),
    };
    view! {
        {maybe(played.contest.map(|rolls| contest(game, played, rolls)))}
        {heading}
        {paragraph(row, game.last_words(played))}
        <div class="swap landed">{swap(game, played)}</div>
        <div class="actions">
            <Note
                session=session
                field=engine::Field::Epilogue(game.scenes().len() as u8 - 1)
                label="A line for the story (optional)"
            />
            <Offer session=session action=Action::RollAgain label="Roll again, if an ability says so" look="quiet" />
            <Play session=session action=Action::Next label=next look="primary" />
        </div>
    }
    .into_any()
}

fn contest(game: &Game, played: &PlayedScene, rolls: Contest) -> AnyView {
    let side = |seat: Seat, roll: Roll| {
        view! {
            <span class="roller">
                <Rolled roll=roll look="large" />
                {text("", game.character(seat))}
            </span>
        }
        .into_any()
    };
    let between = match (rolls.lead.face() == rolls.supporting.face(), rolls.lead.die() == rolls.supporting.die()) {
        (false, _) => "against",
        (true, false) => "a tie: the bigger die lives",
        (true, true) => "a tie: the lead lives",
    };
    view! {
        <div class="tray small">
            {side(played.scene.lead, rolls.lead)}{text("hint landed", between)}
            {side(played.scene.supporting, rolls.supporting)}
        </div>
    }
    .into_any()
}

fn swap(game: &Game, played: &PlayedScene) -> AnyView {
    let (lead, supporting, die) = (played.scene.lead, played.scene.supporting, played.roll.die());
    if die == played.returned {
        return paragraph("hint", format!("A {die} for a {die}: both hands stay as they were."));
    }
    view! {
        {gift(game, lead, die, supporting)}
        {gift(game, supporting, played.returned, lead)}
    }
    .into_any()
}

fn gift(game: &Game, giver: Seat, die: Die, taker: Seat) -> AnyView {
    let words = format!("{}, give {} your {die}", words::player(game, giver), words::player(game, taker));
    view! {
        <p class="roller">
            <DieFace die=die />
            {text("", words)}
        </p>
    }
    .into_any()
}
