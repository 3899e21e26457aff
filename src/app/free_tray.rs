//! Dice with no game attached.

use super::browser::{device, entropy};
use super::drafts::Drafts;
use super::route::Route;
use super::widgets::*;
use leptos::prelude::*;
use one_sitting::dice::{Die, Roll};

const HANDFULS: [(&str, &[Die]); 5] = [
    ("d4", &[Die::D4]),
    ("d6", &[Die::D6]),
    ("d8", &[Die::D8]),
    ("2d6", &[Die::D6, Die::D6]),
    ("d4, d6 and d8", &Die::ALL),
];

#[component]
pub fn FreeTray() -> impl IntoView {
    let drafts = Drafts::load("tray");
    let button = |(at, (label, dice)): (i32, (&'static str, &'static [Die]))| {
        let roll = move || {
            let faces: Vec<String> = dice.iter().map(|&die| entropy::roll(die).face().to_string()).collect();
            drafts.note("faces", &faces.join(" "));
            drafts.choose_number("handful", at);
            device::announce(&format!("Rolled {}", faces.join(" and ")));
            device::shield();
            device::tumble();
        };
        view! { <Button label=format!("Roll {label}") on_tap=roll /> }.into_any()
    };
    let content = view! {
        <Heading title="Dice tray" />
        {live(move || tray(last_rolls(drafts)))}
        <div class="row centred">{each((0..).zip(HANDFULS), button)}</div>
    };
    view! { <Page back=Route::Home back_label="Home" look="narrow middle" content=content.into_any() /> }
}

fn last_rolls(drafts: Drafts) -> Vec<Roll> {
    let dice = drafts.number("handful").and_then(|at| HANDFULS.get(at as usize)).map_or(&[][..], |handful| handful.1);
    dice.iter().zip(drafts.get("faces").split(' ')).filter_map(|(die, face)| die.showing(face.parse().ok()?)).collect()
}

fn tray(rolls: Vec<Roll>) -> AnyView {
    let total: u8 = rolls.iter().map(|roll| roll.face()).sum();
    let caption = match rolls.len() {
        0 => "Choose what to roll.".into(),
        1 => format!("Rolled {total}"),
        _ => format!("Total {total}"),
    };
    let is_pair = rolls.len() == 2;
    let die = |roll: Roll| match is_pair {
        true => view! { <Pips face=roll.face() look="huge" /> }.into_any(),
        false => view! { <Rolled roll=roll look="huge" /> }.into_any(),
    };
    view! {
        <div class="tray free">{each(rolls, die)}</div>
        {paragraph("aloud landed", caption)}
    }
    .into_any()
}
