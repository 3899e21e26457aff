//! "I rolled it myself": the choice, which sticks, and asking for the dice of a roll that is under way.

use crate::app::browser::{focus, page};
use crate::app::state::open_game::{Dice, OpenGame, Playable};
use crate::app::state::{settings, words};
use crate::app::widgets::{Button, DieFace, FaceKeys, Look, PairKeys, Rolled, Size, Switch, Toggle, each, text};
use leptos::prelude::*;
use one_sitting::dice::Die;
use one_sitting::tr;

#[component]
pub fn RealDiceToggle() -> impl IntoView {
    view! {
        <Toggle is_on=settings::uses_real_dice on_tap=settings::toggle_real_dice>{tr!("I rolled it myself")}</Toggle>
    }
}

#[component]
pub fn DicePrompt<G: Playable>(game: OpenGame<G>) -> impl IntoView {
    let title = move || game.request().map(|request| game.state().purpose(&request.purpose)).unwrap_or_default();
    let dice = move || game.request().map(|request| request.dice).unwrap_or_default();
    let so_far = Memo::new(move |_| {
        let rolls = |(dice, faces): (Vec<Die>, Vec<u8>)| dice.into_iter().zip(faces).collect::<Vec<_>>();
        game.throws().into_iter().map(|(request, faces)| rolls((request.dice, faces))).collect::<Vec<_>>()
    });
    // The same question may come twice running, so the answer is read back with it.
    Effect::new(move || {
        let faces = words::list(so_far.read().iter().flatten().map(|(_, face)| face.to_string()));
        let so_far = if faces.is_empty() { faces } else { tr!("So far: {faces}.", faces) };
        if game.is_rolling() {
            page::announce(&words::sentences([so_far, untrack(title)]));
        }
    });
    let again = Memo::new(move |_| {
        let (request, faces) = game.throws().pop()?;
        let faces = words::list(faces.iter().map(u8::to_string));
        let is_repeated = game.state().purpose(&request.purpose) == title();
        is_repeated.then(|| tr!("Your {faces} is counted. Now roll again.", faces))
    });
    focus::heading_if_lost();
    view! {
        <section class="dice-prompt">
            <h1>{title}</h1>
            <p class="hint" class:again=move || again.read().is_some()>
                {move || again.get().unwrap_or_else(|| tr!("Roll, and tap what came up."))}
            </p>
            <Switch on=dice let:dice>
                <Keys dice on_faces=Callback::new(move |faces: Vec<u8>| game.enter_dice(&faces, Dice::Real)) />
            </Switch>
            <div class="row">
                <Button on_tap=move || game.enter_dice(&[], Dice::App)>{tr!("Let the app roll")}</Button>
                <Button look=Look::Quiet on_tap=move || game.cancel_roll()>{tr!("Cancel the roll")}</Button>
            </div>
            <SoFar throws=so_far on_take_back=Callback::new(move |()| game.undo()) />
        </section>
    }
}

#[component]
fn Keys(dice: Vec<Die>, on_faces: Callback<Vec<u8>>) -> impl IntoView {
    match dice[..] {
        [Die::D6, Die::D6] => {
            view! { <PairKeys on_pair=Callback::new(move |pair: [u8; 2]| on_faces.run(pair.into())) /> }.into_any()
        }
        [die, ..] => view! {
            <div class="tray">
                <DieFace die size=Size::Large />
                <FaceKeys die on_face=Callback::new(move |face| on_faces.run(vec![face])) />
            </div>
        }
        .into_any(),
        [] => ().into_any(),
    }
}

/// It keeps its room while it is empty, so that the keys stay where they are.
#[component]
fn SoFar(throws: Memo<Vec<Vec<(Die, u8)>>>, on_take_back: Callback<()>) -> impl IntoView {
    let throw = |throw: Vec<(Die, u8)>| {
        let rolls = throw.into_iter().filter_map(|(die, face)| die.showing(face));
        view! { <span class="hand">{each(rolls, |roll| view! { <Rolled roll /> })}</span> }
    };
    view! {
        <div class="row centred so-far" class:empty=move || throws.read().is_empty()>
            {text("label", tr!("So far"))}
            {move || each(throws.get(), throw)}
            <Button look=Look::Quiet on_tap=on_take_back>{tr!("Take the last back")}</Button>
        </div>
    }
}
