//! A game in progress: the bar, the seats, and the screen for the phase between them.

use super::ending::{climax::Climax, credits::Credits};
use super::rules::RulesDialog;
use super::scenes::aftermath::Aftermath;
use super::scenes::frame::Frame;
use super::scenes::roll::{ChooseDie, HandBack, SurvivalRoll};
use super::scenes::talk::{Crisis, Talk};
use super::setup::cast::Cast;
use super::setup::first_lap::{Assign, Connection};
use super::setup::limits::Limits;
use super::setup::second_lap::{BothConnections, Character};
use super::table::{OptionsDialog, PauseDialog, SeatTiles, SheetDialog, StoryDialog};
use super::{Evening, old_drafts, open_game, parts};
use crate::app::pages::{BackLink, DicePrompt, History, open_saved_game, opens};
use crate::app::state::route::Overlay;
use crate::app::state::saved::Slot;
use crate::app::widgets::{self, Button, Look, Switch};
use leptos::prelude::*;
use one_sitting::dice::Roll;
use one_sitting::one_by_one::{Ending, Game, Phase, PlayedScene, Scene, SceneKind, Seat};
use one_sitting::tr;

/// All that a screen is built from. Anything else changes in place.
#[derive(Clone, PartialEq)]
enum Screen {
    Dice,
    Limits,
    Assign(Seat),
    Connection(Seat),
    BothConnections(Seat),
    Character(Seat),
    /// With how many rounds have been rolled.
    RollOff(usize),
    Cast,
    Crisis,
    /// With how many scenes have been played.
    Frame(usize, Seat),
    Talk(Scene),
    ChooseDie(Scene),
    HandBack(Scene, Roll),
    SurvivalRoll(Scene, Roll),
    Aftermath(PlayedScene),
    Climax(Seat),
    Credits(Seat, Ending),
}

impl Screen {
    fn of(game: &Game) -> Self {
        match game.phase().clone() {
            Phase::Limits => Screen::Limits,
            Phase::FirstLap(seat) if game.bond(seat).is_none() => Screen::Assign(seat),
            Phase::FirstLap(seat) => Screen::Connection(seat),
            Phase::SecondLap(seat) if game.ability(seat).is_none() => Screen::BothConnections(seat),
            Phase::SecondLap(seat) => Screen::Character(seat),
            Phase::RollOff(_) => Screen::RollOff(game.roll_off().len()),
            Phase::Cast => Screen::Cast,
            Phase::Crisis => Screen::Crisis,
            Phase::Framing(lead) => Screen::Frame(game.scenes().len(), lead),
            Phase::Scene(scene) => Screen::Talk(scene),
            Phase::Resolution(scene) => Screen::ChooseDie(scene),
            Phase::HandBack(scene, roll) => Screen::HandBack(scene, roll),
            Phase::SurvivalRoll(scene, roll) => Screen::SurvivalRoll(scene, roll),
            Phase::Aftermath(played) => Screen::Aftermath(played),
            Phase::Climax(survivor) => Screen::Climax(survivor),
            Phase::Credits(survivor, ending) => Screen::Credits(survivor, ending),
        }
    }

    /// Its name, then whatever tells it from others of its kind; and its content.
    fn draw(self, game: Evening) -> (String, AnyView) {
        let scenes = game.state().scenes().len();
        match self {
            Screen::Dice => ("dice".into(), view! { <DicePrompt game /> }.into_any()),
            Screen::Limits => ("limits".into(), Limits().into_any()),
            Screen::Assign(seat) => (format!("assign {}", seat.0), view! { <Assign seat /> }.into_any()),
            Screen::Connection(seat) => (format!("connection {}", seat.0), view! { <Connection seat /> }.into_any()),
            Screen::BothConnections(seat) => {
                (format!("second-lap {}", seat.0), view! { <BothConnections seat /> }.into_any())
            }
            Screen::Character(seat) => (format!("character {}", seat.0), view! { <Character seat /> }.into_any()),
            Screen::RollOff(rounds) => (format!("roll-off {rounds}"), Cast().into_any()),
            Screen::Cast => ("cast".into(), Cast().into_any()),
            Screen::Crisis => ("crisis".into(), Crisis().into_any()),
            Screen::Frame(_, lead) => (format!("frame {scenes} {}", lead.0), view! { <Frame lead /> }.into_any()),
            Screen::Talk(scene) => (format!("scene {scenes}"), view! { <Talk scene /> }.into_any()),
            Screen::ChooseDie(scene) => (format!("roll {scenes}"), view! { <ChooseDie scene /> }.into_any()),
            Screen::HandBack(scene, roll) => {
                (format!("hand-back {scenes}"), view! { <HandBack scene roll /> }.into_any())
            }
            Screen::SurvivalRoll(scene, roll) => {
                (format!("survival {scenes}"), view! { <SurvivalRoll scene roll /> }.into_any())
            }
            Screen::Aftermath(played) => (format!("aftermath {scenes}"), view! { <Aftermath played /> }.into_any()),
            Screen::Climax(survivor) => ("climax".into(), view! { <Climax survivor /> }.into_any()),
            Screen::Credits(survivor, ending) => ("credits".into(), view! { <Credits survivor ending /> }.into_any()),
        }
    }
}

pub fn page(slot: Slot) -> AnyView {
    let log = match open_saved_game::<Game>(&slot) {
        Ok(log) => log,
        Err(page) => return page,
    };
    old_drafts::migrate(&slot, &log);
    let game = Evening::provide(slot, log);
    parts::provide_refused_texts(game);
    let screen = move || if game.is_rolling() { Screen::Dice } else { Screen::of(&game.state()) };
    let draw = move |screen: Screen| {
        let (name, content) = screen.draw(game);
        let is_flashback = game.state().scene().is_some_and(|scene| scene.kind == SceneKind::Flashback);
        let kind = name.split(' ').next().unwrap_or_default();
        let class = format!("at-{kind}{}", if is_flashback { " flashback" } else { "" });
        view! { <widgets::Screen class name>{content}</widgets::Screen> }
    };
    view! {
        <div class="page game">
            <Bar />
            <Switch on=screen children=draw />
            <SeatTiles />
        </div>
        <SheetDialog />
        <OptionsDialog />
        <StoryDialog />
        <PauseDialog />
        <RulesDialog />
    }
    .into_any()
}

#[component]
fn Bar() -> impl IntoView {
    view! {
        <header class="bar">
            <BackLink />
            <parts::LitWindows />
            <History game=open_game() />
            <div class="row tools">
                <Button look=Look::Quiet name=tr!("Story so far") on_tap=|| Overlay::Story.open()>
                    {tr!("Story")}
                </Button>
                {opens(Overlay::Rules, tr!("Rules"))}
                <Button class="pause" on_tap=|| Overlay::Pause.open()>{tr!("Pause")}</Button>
            </div>
        </header>
    }
}
