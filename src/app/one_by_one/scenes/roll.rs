//! The dice that end a scene: choosing one, its result, and the die that comes back.

use super::rows::{Row, Rows};
use crate::app::one_by_one::parts::following;
use crate::app::one_by_one::{open_game, words};
use crate::app::pages::{Offer, RealDiceToggle};
use crate::app::state::open_game::Dice;
use crate::app::state::settings;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::dice::{Die, Roll};
use one_sitting::one_by_one::script::Outcome;
use one_sitting::one_by_one::{Action, Game, Scene, SceneKind, Seat, Stakes, survival_chance};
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
fn Hand(seat: Seat, using: Use, #[prop(optional)] about: Option<Callback<Die, AnyView>>) -> impl IntoView {
    let game = open_game();
    let hand = game.state().player(seat).hand;
    let choice = move |die: Die| {
        let content = move || {
            let label = using.label(die, hand.dice().iter().filter(|&&other| other == die).count());
            view! {
                <DieFace die size=Size::Large />
                <span class="stakes">{text("title", label)}{about.map(|about| about.run(die))}</span>
            }
        };
        let tapped = move || {
            view! { <Tile class="die-choice" on_tap=move || game.play(using.action(die))>{content()}</Tile> }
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

fn outcome_class(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::LeadDies => "outcome harm",
        Outcome::SurvivalRoll => "outcome risk",
        Outcome::SupportingDies => "outcome other",
    }
}

fn outcome_words(game: &Game, [lead, supporting]: [Seat; 2], outcome: Outcome) -> String {
    match outcome {
        Outcome::LeadDies => tr!("{character} dies", character = words::character(game, lead)),
        Outcome::SurvivalRoll => tr!("Survival roll"),
        Outcome::SupportingDies => tr!("{character} dies", character = words::character(game, supporting)),
    }
}

/// The resolution table of this scene, with the pair's names in it.
#[component]
fn Resolutions(scene: Scene, #[prop(optional)] lit: Option<Roll>) -> impl IntoView {
    let (game, Scene { kind, lead, supporting, .. }) = (open_game(), scene);
    let rows = move || {
        let game = game.state();
        let mut rows = Die::D8.rolls().map(|roll| {
            let outcome = Some(roll.row(&game.script().continuing).outcome).filter(|_| kind == SceneKind::Continuing);
            Row {
                outcome: outcome.map(|it| (outcome_class(it), outcome_words(&game, [lead, supporting], it))),
                words: game.script().resolution(kind, roll, &game.names(lead, supporting, None)),
            }
        });
        std::array::from_fn(|_| rows.next().expect("a d8 has eight faces"))
    };
    let dice = lit.map_or_else(|| game.state().player(lead).hand.sizes(), |roll| vec![roll.die()]);
    let title = tr!("{kind}: how it can end, and the dice that reach each row", kind = words::kind(kind));
    view! { <Rows title rows dice lit /> }
}

fn stakes(scene: &Scene, die: Die) -> AnyView {
    if scene.kind == SceneKind::Flashback {
        return text("hint", tr!("Rows 1\u{a0}to\u{a0}{last}", last = die.sides()));
    }
    let (game, pair) = (open_game().state(), [scene.lead, scene.supporting]);
    let stakes = Stakes::new(game.script(), die);
    let share = |outcome: Outcome| {
        let chance = stakes.chance_of(outcome).percent();
        let words = move |game: &Game| tr!("{outcome} {chance}%", outcome = outcome_words(game, pair, outcome), chance);
        text(outcome_class(outcome), following(words))
    };
    let chance = words::percent_range(stakes.lead_lives_between(game.player(scene.supporting).hand.dice()));
    view! { {each(Outcome::ALL, share)}{text("hint", tr!("You live {chance}", chance))} }.into_any()
}

fn players(scene: &Scene) -> [String; 2] {
    [scene.lead, scene.supporting].map(|seat| words::player(&open_game().state(), seat))
}

#[component]
pub fn ChooseDie(scene: Scene) -> impl IntoView {
    let ([lead, supporting], seat, table) = (players(&scene), scene.lead, scene.clone());
    view! {
        <div class="row spread">
            <Heading
                title=tr!("{lead}, choose a die", lead)
                hint=tr!("High rolls favour you, but the die you roll goes to {supporting}.", supporting)
            />
            <RealDiceToggle />
        </div>
        <div class="columns wide-right">
            <Hand seat using=Use::Resolve about=Callback::new(move |die| stakes(&scene, die)) />
            <Resolutions scene=table />
        </div>
    }
}

#[component]
pub fn RollAgain() -> impl IntoView {
    let label = tr!("Roll again, if an ability says so");
    view! { <Offer game=open_game() action=Action::RollAgain label look=Look::Quiet /> }
}

/// The table with its rolled row lit, and under it what the supporting player does next.
#[component]
fn RollResult(scene: Scene, roll: Roll, instruction: String, is_survival: bool, children: Children) -> impl IntoView {
    view! {
        <Resolutions scene lit=roll />
        <div class="actions">
            <div class="stack aside landed">
                <div class="row">
                    <p class="instruction">{instruction}</p>
                    {is_survival.then(RealDiceToggle)}
                    <RollAgain />
                </div>
                {children()}
            </div>
        </div>
    }
}

#[component]
pub fn HandBack(scene: Scene, roll: Roll) -> impl IntoView {
    let ([lead, supporting], seat, die) = (players(&scene), scene.supporting, words::die(roll.die()));
    let instruction = tr!("{supporting}, give a die back for {lead}'s {die}.", supporting, lead, die);
    view! { <RollResult scene roll instruction is_survival=false><Hand seat using=Use::HandBack /></RollResult> }
}

#[component]
pub fn SurvivalRoll(scene: Scene, roll: Roll) -> impl IntoView {
    let ([lead, supporting], seat, die) = (players(&scene), scene.supporting, words::die(roll.die()));
    let instruction = tr!(
        "{supporting}, pick a die. You roll it, {lead} rolls the {die} afresh, and the higher lives. \
         Ties go to the bigger die, then to {lead}.",
        supporting,
        lead,
        die
    );
    let about = Callback::new(move |die| {
        text("hint", tr!("You live {chance}%", chance = survival_chance(roll.die(), die).against().percent()))
    });
    view! { <RollResult scene roll instruction is_survival=true><Hand seat using=Use::Survive about /></RollResult> }
}
