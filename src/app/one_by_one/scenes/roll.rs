//! The dice that end a scene: choosing one, its result, and the die that comes back.

use super::outcomes::{Outcomes, WholeTableDialog};
use crate::app::one_by_one::following::following;
use crate::app::one_by_one::{open_game, words};
use crate::app::pages::{RealDiceToggle, opens};
use crate::app::state::open_game::Dice;
use crate::app::state::route::Overlay;
use crate::app::state::settings;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::dice::{Die, Roll};
use one_sitting::one_by_one::{Action, House, Scene, SceneKind, Seat, Stakes, survival_chance};
use one_sitting::tr;

/// What is done with a die from a hand.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    Resolve,
    HandBack,
    Survive,
}

impl Use {
    fn action(self, die: Die) -> Action {
        match self {
            Use::Resolve => Action::Resolve(die),
            Use::HandBack => Action::HandBack(die),
            Use::Survive => Action::Survive(die),
        }
    }

    fn label(self, die: Die, held: usize) -> String {
        let die = words::die(die);
        match (self, held) {
            (Use::HandBack, 1) => tr!("Give the {die}", die),
            (Use::HandBack, _) => tr!("Give the {die} (you hold {held})", die, held),
            (_, 1) => tr!("Roll the {die}", die),
            (_, _) => tr!("Roll the {die} (you hold {held})", die, held),
        }
    }
}

/// A hand laid in the tray. Tapping a die plays it; with real dice, tapping its face does.
#[component]
fn Hand(seat: Seat, using: Use, about: Callback<Die, String>) -> impl IntoView {
    let game = open_game();
    let hand = game.state().player(seat).hand;
    let choice = move |die: Die| {
        let content = move || {
            let label = using.label(die, hand.dice().iter().filter(|&&other| other == die).count());
            view! {
                <DieFace die size=Size::Large />
                <span class="stakes">{text("title", label)}{text("hint", about.run(die))}</span>
            }
        };
        let tapped = move || {
            let play = move || game.play_with(using.action(die), Vec::new(), Dice::AppByTurns);
            view! { <Tile class="die-choice" on_tap=play>{content()}</Tile> }
        };
        let on_face = Callback::new(move |face| game.play_with(using.action(die), vec![face], Dice::Real));
        view! {
            <When is=move || using != Use::HandBack && settings::uses_real_dice() otherwise=tapped>
                <div class="die-choice">{content()}<FaceKeys die on_face /></div>
            </When>
        }
    };
    view! { <div class="tray choices">{each(hand.sizes(), choice)}</div> }
}

fn odds(scene: &Scene, die: Die) -> String {
    let game = open_game().state();
    let lives = Stakes::new(game.script(), die).lead_lives_between(game.player(scene.supporting).hand.dice());
    match scene.kind {
        SceneKind::Flashback => tr!("Rolls 1\u{a0}to\u{a0}{last}", last = die.sides()),
        SceneKind::Continuing => tr!("{chance} to live", chance = words::percent_range(lives)),
    }
}

fn players(scene: &Scene) -> [String; 2] {
    [scene.lead, scene.supporting].map(|seat| words::player(&open_game().state(), seat))
}

#[component]
pub fn ChooseDie(scene: Scene) -> impl IntoView {
    let ([lead, supporting], seat, scene) = (players(&scene), scene.lead, StoredValue::new(scene));
    view! {
        <div class="stage">
            <Heading
                title=tr!("{lead}, choose a die", lead)
                hint=tr!("High rolls favour you, but the die you roll goes to {supporting}.", supporting)
            />
            <Outcomes scene=scene.get_value() />
            <Hand seat using=Use::Resolve about=Callback::new(move |die| odds(&scene.read_value(), die)) />
        </div>
        <div class="actions">{opens(Overlay::Tables, tr!("Read the whole table"))}<RealDiceToggle /></div>
        <WholeTableDialog scene=scene.get_value() />
    }
}

/// A reminder, at the one moment that it is any use, for each player whose ability rolls again.
#[component]
pub fn SecondChances() -> impl IntoView {
    let game = open_game();
    let able = move || {
        game.state().seats().filter(|&seat| game.allows(&House::SpendToRollAgain(seat).into())).collect::<Vec<_>>()
    };
    let reminder = move |seat: Seat| {
        opens(
            Overlay::Ability(seat.0),
            tr!("{player} can roll this again", player = words::player(&game.state(), seat)),
        )
    };
    view! { <Each of=able children=reminder /> }
}

/// The die lands, its row lights and its words fill the screen. What the supporting player does next comes after.
#[component]
pub fn RollResult(scene: Scene, roll: Roll, is_survival: bool) -> impl IntoView {
    let ([lead, supporting], seat, table, die) =
        (players(&scene), scene.supporting, scene.kind.table(), words::die(roll.die()));
    let (using, instruction) = match is_survival {
        true => (
            Use::Survive,
            tr!("{supporting}, throw a die against {lead}'s {die}. The higher lives.", supporting, lead, die),
        ),
        false => (
            Use::HandBack,
            tr!(
                "{supporting}, you get {lead}'s {die}. Which die does {lead} get? A big one helps them live.",
                supporting,
                lead,
                die
            ),
        ),
    };
    let about = Callback::new(move |die| match is_survival {
        true => tr!("{chance}% to live", chance = survival_chance(roll.die(), die).against().percent()),
        false => String::new(),
    });
    view! {
        <div class="result">
            <div class="tray"><Rolled roll size=Size::Large /></div>
            <div class="landed"><Outcomes scene lit=roll /></div>
        </div>
        <div class="stage landed">
            <h1 class="aloud large">{following(|game| game.rolled_row().map(|row| row.0).unwrap_or_default())}</h1>
            <p class="hint">{following(move |game| words::origin(game.rolled_row().map(|row| row.1), table))}</p>
        </div>
        <div class="actions">
            <div class="stack aside landed">
                <div class="row">
                    <p class="instruction">{instruction}</p>
                    {is_survival.then(RealDiceToggle)}
                    <SecondChances />
                </div>
                <Hand seat using about />
            </div>
        </div>
    }
}
