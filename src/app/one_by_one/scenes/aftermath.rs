//! A death: its telling, which stays while it is played out, what it leaves behind, and the next omen.

use super::roll::{Kept, SecondChances};
use crate::app::one_by_one::fields::Note;
use crate::app::one_by_one::view;
use crate::app::one_by_one::widgets::Next;
use crate::app::one_by_one::{open_game, words};
use crate::app::widgets::{Card, Rolled, text};
use leptos::prelude::*;
use one_sitting::dice::Roll;
use one_sitting::one_by_one::{self as engine, Contest, PlayedScene, Seat, TieBreak};
use one_sitting::tr;

/// In an older game, a flashback comes here too.
#[component]
pub fn Aftermath(played: PlayedScene) -> impl IntoView {
    let game = open_game().state();
    let next = match game.lead() {
        Some(lead) => tr!("Next: {player}'s scene", player = words::player(lead)),
        None => tr!("On to the climax"),
    };
    let last_words = played.victim.map(|victim| {
        let label = tr!("{name}'s last words (optional)", name = words::character(victim));
        view! { <Note field=engine::Field::LastWords(victim) label /> }
    });
    let death = played.victim.map(|victim| {
        let kicker = tr!("{player}, play it out", player = view::names(victim).player);
        view! {
            <span class="windows" aria-hidden="true"><i class="dark"></i></span>
            <div class="heading"><p class="kicker">{kicker}</p><h1>{move || view::names(victim).character}</h1></div>
        }
    });
    view! {
        <div class="stage">
            <div class="death">
                {played.contest.map(|rolls| contest(&played, rolls))}
                <div class="death landed">{death}</div>
            </div>
            <p class="aloud landed">{|| view::scene().result}</p>
            <div class="cue landed">
                <Kept />
                <Card label=tr!("Afterwards, read this aloud") words=|| view::scene().omen class="monster" />
            </div>
        </div>
        <div class="actions landed">{last_words}<SecondChances /><Next label=next /></div>
    }
}

fn contest(played: &PlayedScene, rolls: Contest) -> AnyView {
    let side = |seat: Seat, roll: Roll| {
        let name = move || words::character(seat);
        view! { <span class="roller"><Rolled roll />{text("", name)}</span> }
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
