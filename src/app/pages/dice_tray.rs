//! Dice with no game attached.

use super::Page;
use crate::app::browser::{entropy, page};
use crate::app::state::dice_animation::{self, Speed};
use crate::app::state::draft::{Draft, Key};
use crate::app::state::words;
use crate::app::widgets::{Button, Heading, Pips, Rolled, Size, each};
use leptos::prelude::*;
use one_sitting::dice::Die;
use one_sitting::tr;

const HANDFULS: [&[Die]; 5] = [&[Die::D4], &[Die::D6], &[Die::D8], &[Die::D6, Die::D6], &Die::ALL];

#[component]
pub fn DiceTray() -> impl IntoView {
    // Each die in the tray, and its face.
    let tray = Draft::<Vec<(Die, u8)>>::open(Key::new("dice-tray"));
    let button = move |dice: &'static [Die]| {
        let roll = move || {
            tray.update(|tray| *tray = dice.iter().map(|&die| (die, entropy::roll(die).face())).collect());
            let faces = words::list(tray.get().iter().map(|(_, face)| face.to_string()));
            page::announce(&tr!("Rolled {faces}", faces));
            dice_animation::start(Speed::Slow);
        };
        let label = match dice {
            [Die::D6, Die::D6] => tr!("Roll 2d6"),
            _ => tr!("Roll {dice}", dice = words::list(dice.iter().map(|&die| words::die(die)))),
        };
        view! { <Button on_tap=roll>{label}</Button> }
    };
    let dice = move || {
        let is_pair = tray.get().len() == 2;
        each(tray.get().into_iter().filter_map(|(die, face)| die.showing(face)), |roll| match is_pair {
            true => view! { <Pips face=roll.face() size=Size::Huge /> }.into_any(),
            false => view! { <Rolled roll size=Size::Huge /> }.into_any(),
        })
    };
    let caption = move || match &tray.get()[..] {
        [] => tr!("Choose what to roll."),
        [(_, face)] => tr!("Rolled {faces}", faces = face),
        several => tr!("Total {total}", total = several.iter().map(|&(_, face)| u32::from(face)).sum::<u32>()),
    };
    view! {
        <Page class="narrow middle">
            <Heading title=tr!("Dice tray") />
            <div class="tray free">{dice}</div>
            <p class="aloud landed">{caption}</p>
            <div class="row centred">{each(HANDFULS, button)}</div>
        </Page>
    }
}
