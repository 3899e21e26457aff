//! After a scene: who died, which dice changed hands, and who is next.

use super::roll::RollAgain;
use crate::app::one_by_one::parts::{Next, Note, following};
use crate::app::one_by_one::{open_game, words};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::dice::{Die, Roll};
use one_sitting::one_by_one::{self as engine, Contest, Game, PlayedScene, Seat, TieBreak};
use one_sitting::tr;

#[component]
pub fn Aftermath(played: PlayedScene) -> impl IntoView {
    let game = open_game().state();
    let next = match game.lead() {
        Some(lead) => tr!("Next: {player}'s scene", player = words::player(&game, lead)),
        None => tr!("On to the climax"),
    };
    let field = engine::Field::Epilogue(game.scenes().len().saturating_sub(1) as u8);
    let (contest, heading, swap) =
        (played.contest.map(|rolls| contest(&played, rolls)), heading(&game, played.victim), swap(&game, &played));
    let class = if played.contest.is_some() { "aloud landed" } else { "story" };
    view! {
        {contest}
        {heading}
        <p class=class>{following(move |game| game.last_words(&played))}</p>
        <div class="swap landed">{swap}</div>
        <div class="actions">
            <Note field label=tr!("A line for the story (optional)") />
            <RollAgain />
            <Next label=next />
        </div>
    }
}

fn heading(game: &Game, victim: Option<Seat>) -> AnyView {
    let Some(victim) = victim else {
        let hint = tr!("It is true from now on, and any later scene may use it.");
        return view! { <Heading kicker=tr!("The flashback ends") title=tr!("Remember this") hint /> }.into_any();
    };
    let hint = tr!("{player}, tell us how it ends. You play on, in flashbacks.", player = words::player(game, victim));
    let title = following(move |game| game.character(victim).into());
    view! { <div class="death landed"><Heading kicker=tr!("A window goes dark") title hint /></div> }.into_any()
}

fn contest(played: &PlayedScene, rolls: Contest) -> AnyView {
    let side = |seat: Seat, roll: Roll| {
        let name = following(move |game| game.character(seat).into());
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

fn swap(game: &Game, played: &PlayedScene) -> AnyView {
    let (lead, supporting, die) = (played.scene.lead, played.scene.supporting, played.roll.die());
    if die == played.returned {
        let words = tr!("A {die} for a {die}: both hands stay as they were.", die = words::die(die));
        return view! { <p class="hint">{words}</p> }.into_any();
    }
    let gift = |(giver, die, taker): (Seat, Die, Seat)| {
        let [giver, taker] = [giver, taker].map(|seat| words::player(game, seat));
        let words = tr!("{giver}, give {taker} your {die}", giver, taker, die = words::die(die));
        view! { <p class="roller"><DieFace die />{text("", words)}</p> }
    };
    each([(lead, die, supporting), (supporting, played.returned, lead)], gift).into_any()
}
