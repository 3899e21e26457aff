//! Which screen a game is on, and what draws it.

use super::beats::{Beat, Progress};
use super::ending::climax::{Climax, LastScene, Offering, Secret, Verdicts};
use super::ending::credits::Credits;
use super::ending::epilogues::Epilogues;
use super::open_game;
use super::scenes::aftermath::Aftermath;
use super::scenes::crisis::{Crisis, Monster, Plan};
use super::scenes::frame::Frame;
use super::scenes::questions::ShownQuestions;
use super::scenes::roll::{ChooseDie, RollResult};
use super::scenes::survival::Throw;
use super::scenes::talk::Talk;
use super::setup::cast::Cast;
use super::setup::character::Character;
use super::setup::connections::{BothConnections, Connection};
use super::setup::limits::Limits;
use super::setup::pair::Pair;
use super::setup::place_dice::PlaceDice;
use super::setup::prologue::Prologue;
use crate::app::pages::DicePrompt;
use leptos::prelude::*;
use one_sitting::dice::Roll;
use one_sitting::one_by_one::script::PassageKind;
use one_sitting::one_by_one::{Action, Cue};
use one_sitting::one_by_one::{Game, Phase, PlayedScene, Purpose, Scene, Seat};

/// All that a screen is built from. Anything else changes in place.
#[derive(Clone, PartialEq)]
pub enum Screen {
    Dice,
    /// One player's half of a survival roll.
    Throw(Seat),
    Beat(Beat),
    Limits,
    Prologue,
    PlaceDice(Seat),
    Connection(Seat),
    BothConnections(Seat),
    Character(Seat),
    /// With how many rounds have been rolled.
    RollOff(usize),
    /// With how many scenes have been played.
    Frame(usize, Seat),
    Talk(Scene),
    ChooseDie(Scene),
    HandBack(Scene, Roll),
    SurvivalRoll(Scene, Roll),
    Aftermath(PlayedScene),
    Epilogues,
    Credits,
}

impl Screen {
    pub fn of(game: &Game, rolling: Option<Purpose>, progress: Progress) -> Self {
        match (rolling, game.phase().clone()) {
            (Some(Purpose::Survival(seat)), _) => Screen::Throw(seat),
            (Some(_), _) => Screen::Dice,
            (_, Phase::Limits) => Screen::Limits,
            (_, Phase::Cast | Phase::Crisis | Phase::Climax(_)) => {
                Screen::Beat(progress.beat(game).expect("each of these phases has beats"))
            }
            (_, Phase::FirstLap(seat)) if game.bond(seat).is_some() => Screen::Connection(seat),
            (_, Phase::FirstLap(Seat(0))) if !progress.is_cast_by_hand => Screen::Prologue,
            (_, Phase::FirstLap(seat)) => Screen::PlaceDice(seat),
            (_, Phase::SecondLap(seat)) if game.ability(seat).is_none() => Screen::BothConnections(seat),
            (_, Phase::SecondLap(seat)) => Screen::Character(seat),
            (_, Phase::RollOff(_)) => Screen::RollOff(game.roll_off().len()),
            (_, Phase::Framing(lead)) => Screen::Frame(game.scenes().len(), lead),
            (_, Phase::Scene(scene)) => Screen::Talk(scene),
            (_, Phase::Resolution(scene)) => Screen::ChooseDie(scene),
            (_, Phase::HandBack { scene, roll }) => Screen::HandBack(scene, roll),
            (_, Phase::SurvivalRoll { scene, roll }) => Screen::SurvivalRoll(scene, roll),
            (_, Phase::Aftermath(played)) => Screen::Aftermath(played),
            (_, Phase::Credits { .. }) if progress.shows_epilogues => Screen::Epilogues,
            (_, Phase::Credits { .. }) => Screen::Credits,
        }
    }

    /// The action that does away with the script's lines on it.
    pub fn replacing(&self, game: &Game) -> Action {
        let scenes = game.scenes().len() as u8;
        let (cues, passages): (Vec<Cue>, &[PassageKind]) = match *self {
            Screen::Prologue => (vec![], &[PassageKind::Background, PassageKind::Setting]),
            Screen::Beat(Beat::Crisis) => (vec![], &[PassageKind::Crisis]),
            Screen::Beat(Beat::Monster) => (vec![], &[PassageKind::Monster]),
            Screen::Beat(Beat::Secret) => (vec![], &[PassageKind::Secret]),
            Screen::Beat(Beat::Climax(_)) => (vec![], &[PassageKind::Climax]),
            Screen::Beat(Beat::Plan) => (game.seats().map(Cue::CrisisPrompt).collect(), &[]),
            Screen::Beat(Beat::Pair(seat)) => {
                (vec![Cue::Connection(seat), Cue::Motivation(seat), Cue::Motivation(game.right_of(seat))], &[])
            }
            // A keepsake is part of the result that left it.
            Screen::Beat(Beat::Offering(seat, _)) => {
                (game.offerings(seat).iter().map(|it| Cue::Ending(it.scene)).collect(), &[])
            }
            Screen::Beat(Beat::LastScene(_)) => (game.gifts().iter().map(|it| Cue::Ending(it.1.scene)).collect(), &[]),
            Screen::Epilogues => (game.seats().map(Cue::Epilogue).collect(), &[]),
            Screen::Connection(seat) => (vec![Cue::Connection(seat)], &[]),
            Screen::BothConnections(seat) => ([seat, game.left_of(seat)].map(Cue::Connection).into(), &[]),
            Screen::Character(seat) => (vec![Cue::Motivation(seat), Cue::Ability(seat)], &[]),
            Screen::Talk(_) => {
                ([Cue::Question, Cue::Place, Cue::Opening, Cue::Twist, Cue::Want].map(|cue| cue(scenes)).into(), &[])
            }
            Screen::HandBack(..) | Screen::SurvivalRoll(..) => (vec![Cue::Ending(scenes)], &[]),
            Screen::Aftermath(_) => (vec![Cue::Ending(scenes - 1), Cue::Omen(scenes - 1)], &[]),
            _ => (vec![], &[]),
        };
        game.replacing(&cues, passages, &expect_context::<ShownQuestions>().0.read())
    }

    /// Its name, any number that tells it from others of that name, and its content.
    pub fn draw(self) -> (&'static str, Option<usize>, AnyView) {
        let game = open_game();
        let (scenes, of) = (Some(game.state().scenes().len()), |seat: Seat| Some(seat.index()));
        match self {
            Screen::Dice => ("dice", None, view! { <DicePrompt game /> }.into_any()),
            Screen::Throw(seat) => ("throw", of(seat), view! { <Throw seat /> }.into_any()),
            Screen::Beat(beat) => draw_beat(beat),
            Screen::Limits => ("limits", None, Limits().into_any()),
            Screen::Prologue => ("prologue", None, Prologue().into_any()),
            Screen::PlaceDice(seat) => ("assign", of(seat), view! { <PlaceDice seat /> }.into_any()),
            Screen::Connection(seat) => ("connection", of(seat), view! { <Connection seat /> }.into_any()),
            Screen::BothConnections(seat) => ("second-lap", of(seat), view! { <BothConnections seat /> }.into_any()),
            Screen::Character(seat) => ("character", of(seat), view! { <Character seat /> }.into_any()),
            Screen::RollOff(rounds) => ("roll-off", Some(rounds), Cast().into_any()),
            Screen::Frame(_, lead) => ("frame", scenes, view! { <Frame lead /> }.into_any()),
            Screen::Talk(scene) => ("scene", scenes, view! { <Talk scene /> }.into_any()),
            Screen::ChooseDie(scene) => ("roll", scenes, view! { <ChooseDie scene /> }.into_any()),
            Screen::HandBack(scene, roll) => {
                ("hand-back", scenes, view! { <RollResult scene roll is_survival=false /> }.into_any())
            }
            Screen::SurvivalRoll(scene, roll) => {
                ("survival", scenes, view! { <RollResult scene roll is_survival=true /> }.into_any())
            }
            Screen::Aftermath(played) => ("aftermath", scenes, view! { <Aftermath played /> }.into_any()),
            Screen::Epilogues => ("epilogues", None, Epilogues().into_any()),
            Screen::Credits => ("credits", None, Credits().into_any()),
        }
    }
}

fn draw_beat(beat: Beat) -> (&'static str, Option<usize>, AnyView) {
    match beat {
        Beat::Cast => ("cast", None, Cast().into_any()),
        Beat::Pair(maker) => ("pair", Some(maker.index()), view! { <Pair maker /> }.into_any()),
        Beat::Crisis => ("crisis", None, Crisis().into_any()),
        Beat::Monster => ("monster", None, Monster().into_any()),
        Beat::Plan => ("plan", None, Plan().into_any()),
        Beat::Secret => ("secret", None, Secret().into_any()),
        Beat::Climax(survivor) => ("climax", None, view! { <Climax survivor /> }.into_any()),
        Beat::Offering(seat, survivor) => {
            ("offering", Some(seat.index()), view! { <Offering seat survivor /> }.into_any())
        }
        Beat::LastScene(survivor) => ("last-scene", None, view! { <LastScene survivor /> }.into_any()),
        Beat::Verdicts(survivor) => ("verdicts", None, view! { <Verdicts survivor /> }.into_any()),
    }
}
