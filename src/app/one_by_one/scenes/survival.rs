//! A survival roll, in which each of the two throws their own die.

use crate::app::browser::page;
use crate::app::one_by_one::{open_game, words};
use crate::app::state::open_game::{Dice, Playable};
use crate::app::state::settings;
use crate::app::widgets::{Button, DieFace, FaceKeys, Heading, Look, Rolled, Size, Step, When, text};
use leptos::prelude::*;
use one_sitting::dice::{Die, Roll};
use one_sitting::one_by_one::{Contest, Purpose, Seat};
use one_sitting::tr;

#[component]
pub fn Throw(seat: Seat) -> impl IntoView {
    let (game, now) = (open_game(), open_game().state());
    let die = game.request().and_then(|request| request.dice.first().copied()).unwrap_or(Die::D4);
    let thrown = game.throws().pop().and_then(|(request, faces)| match request.purpose {
        Purpose::Survival(other) => Some((words::player(other), request.dice.first()?.showing(*faces.first()?)?)),
        _ => None,
    });
    let (title, hint) =
        (now.purpose(&Purpose::Survival(seat)), thrown.as_ref().map(|it| needed(die, it.1)).unwrap_or_default());
    let so_far = thrown.map(|(player, roll)| {
        let words = tr!("{player} threw {face}.", player, face = roll.face());
        page::announce(&words::sentences([words.clone(), hint.clone()]));
        view! { <div class="tray"><Rolled roll size=Size::Huge />{text("title landed", words)}</div> }
    });
    let throw = move || game.enter_dice(&[], Dice::AppByTurns);
    let app_die =
        move || view! { <Step on_tap=throw><DieFace die />{tr!("Throw the {die}", die = words::die(die))}</Step> };
    view! {
        <div class="stage">
            {so_far}
            <div class="landed"><Heading title hint /></div>
            <When is=settings::uses_real_dice otherwise=app_die>
                <div class="dice-prompt">
                    <FaceKeys die on_face=Callback::new(move |face| game.enter_dice(&[face], Dice::Real)) />
                    <Button on_tap=throw>{tr!("Let the app roll")}</Button>
                </div>
            </When>
        </div>
        <div class="actions">
            <Button look=Look::Quiet on_tap=move || game.cancel_roll()>{tr!("Cancel the roll")}</Button>
        </div>
    }
}

fn needed(die: Die, against: Roll) -> String {
    match Contest::lead_needs(die, against).map(Roll::face) {
        None => tr!("No face of your {die} can beat that. Throw it anyway.", die = words::die(die)),
        Some(1) => tr!("Any face will do."),
        Some(face) if face == against.face() => tr!("A tie goes to you, so you need {face} or more to live.", face),
        Some(face) => tr!("You need {face} or more to live.", face),
    }
}
