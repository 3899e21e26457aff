//! The dice that end a scene: choosing one, its result, and the die that comes back.

use super::outcomes::{Outcomes, WholeTableDialog};
use crate::app::one_by_one::view;
use crate::app::one_by_one::{open_game, words};
use crate::app::pages::{RealDiceToggle, opens};
use crate::app::state::open_game::Dice;
use crate::app::state::route::Overlay;
use crate::app::state::settings;
use crate::app::widgets::{Card, DieFace, Each, FaceKeys, Heading, Rolled, Size, Step, Tile, When, each, text};
use leptos::prelude::*;
use one_sitting::dice::{Die, Roll};
use one_sitting::one_by_one::{Action, Choice, Scene, SceneKind, Seat};
use one_sitting::tr;

fn label(action: &Action, die: Die, held: usize) -> String {
    let die = words::die(die);
    match (action, held) {
        (Action::HandBack { .. }, 1) => tr!("Give the {die}", die),
        (Action::HandBack { .. }, _) => tr!("Give the {die} (you hold {held})", die, held),
        (_, 1) => tr!("Roll the {die}", die),
        (_, _) => tr!("Roll the {die} (you hold {held})", die, held),
    }
}

/// A hand laid in the tray. Tapping a die plays it; with real dice, tapping its face does.
#[component]
fn Hand(seat: Seat) -> impl IntoView {
    let game = open_game();
    let choice = move |Choice { action, lives }: Choice| {
        let (die, odds) = match (&action, lives) {
            (&Action::Resolve { die }, None) => (die, tr!("Rolls 1\u{a0}to\u{a0}{last}", last = die.sides())),
            (&Action::Resolve { die }, Some(lives)) => {
                (die, tr!("{chance} to live", chance = words::percent_range(lives)))
            }
            (&Action::Survive { die }, Some([lives, _])) => (die, tr!("{chance}% to live", chance = lives.percent())),
            (&Action::HandBack { die }, _) => (die, String::new()),
            _ => return None,
        };
        let held = view::seat(seat).hand.dice().iter().filter(|&&other| other == die).count();
        let is_rolled = !matches!(action, Action::HandBack { .. });
        let (words, action) = (StoredValue::new([label(&action, die, held), odds]), StoredValue::new(action));
        let content = move || {
            let [label, odds] = words.get_value();
            view! {
                <DieFace die size=Size::Large />
                <span class="stakes">{text("title", label)}{text("hint", odds)}</span>
            }
        };
        let tapped = move || {
            let play = move || game.play_with(action.get_value(), Vec::new(), Dice::AppByTurns);
            view! { <Tile class="die-choice" on_tap=play>{content()}</Tile> }
        };
        let on_face = Callback::new(move |face| game.play_with(action.get_value(), vec![face], Dice::Real));
        Some(view! {
            <When is=move || is_rolled && settings::uses_real_dice() otherwise=tapped>
                <div class="die-choice">{content()}<FaceKeys die on_face /></div>
            </When>
        })
    };
    view! { <div class="tray choices">{each(game.state().ways_on(), choice)}</div> }
}

#[component]
pub fn ChooseDie(scene: Scene) -> impl IntoView {
    let ([lead, supporting], seat) = ([scene.lead, scene.supporting].map(words::player), scene.lead);
    view! {
        <div class="stage">
            <Heading
                title=tr!("{lead}, choose a die", lead)
                hint=tr!("High rolls favour you, but the die you roll goes to {supporting}.", supporting)
            />
            <Outcomes scene=scene.clone() />
            <Hand seat />
        </div>
        <div class="actions">{opens(Overlay::Tables, tr!("Read the whole table"))}<RealDiceToggle /></div>
        <WholeTableDialog scene />
    }
}

/// A reminder, at the one moment that it is any use, for each player whose ability rolls again.
#[component]
pub fn SecondChances() -> impl IntoView {
    let reminder =
        |seat: Seat| opens(Overlay::Ability(seat.0), tr!("{player} can roll this again", player = words::player(seat)));
    view! { <Each of=|| view::scene().second_chances children=reminder /> }
}

/// What the result leaves, once it is known with whom.
#[component]
pub fn Kept() -> impl IntoView {
    let label = || view::scene().keepsake.map(|it| tr!("{name} keeps", name = words::character(it.0.holder)));
    let kept = || view::scene().keepsake.map(|it| it.1).unwrap_or_default();
    view! { <Card label=move || label().unwrap_or_default() words=kept class="callback" /> }
}

/// The die lands, its row lights and its words fill the screen. What the supporting player does next comes after.
#[component]
pub fn RollResult(scene: Scene, roll: Roll, is_survival: bool) -> impl IntoView {
    let [lead, supporting] = [scene.lead, scene.supporting].map(words::player);
    let (seat, table, die) = (scene.supporting, scene.kind.table(), words::die(roll.die()));
    let game = open_game();
    let ways_on = game.state().ways_on();
    let instruction = match is_survival {
        true => tr!("{supporting}, throw a die against {lead}'s {die}. The higher lives.", supporting, lead, die),
        false => words::sentences([
            tr!("{supporting}, you get {lead}'s {die}. Which die does {lead} get?", supporting, lead, die),
            if game.state().could_save_the_lead() { tr!("A big one helps them live.") } else { String::new() },
        ]),
    };
    let onward = match &ways_on[..] {
        [Choice { action, .. }] if !is_survival => {
            let action = action.clone();
            view! { <SecondChances /><Step on_tap=move || game.play(action.clone())>{tr!("Go on")}</Step> }.into_any()
        }
        _ => view! {
            <div class="stack aside">
                <div class="row">
                    <p class="instruction">{instruction}</p>
                    {is_survival.then(RealDiceToggle)}
                    <SecondChances />
                </div>
                <Hand seat />
            </div>
        }
        .into_any(),
    };
    let is_flashback = scene.kind == SceneKind::Flashback;
    view! {
        <div class="result">
            <div class="tray"><Rolled roll size=Size::Large /></div>
            <div class="landed"><Outcomes scene lit=roll /></div>
        </div>
        <div class="stage landed">
            <h1 class="aloud large">{move || view::scene().result}</h1>
            <p class="hint">{move || words::origin(view::scene().origin, table)}</p>
            {is_flashback.then(|| view! { <div class="cue"><Kept /></div> })}
        </div>
        <div class="actions landed">{onward}</div>
    }
}
