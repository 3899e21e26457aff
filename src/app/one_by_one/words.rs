//! The app's words for what the One by One engine reports.

use crate::app::session::Worded;
use crate::app::widgets::{isolated, too_long};
use one_sitting::one_by_one::*;
use one_sitting::save::Label;
use one_sitting::text::listed;

pub fn player(game: &Game, seat: Seat) -> String {
    isolated(&game.player(seat).name)
}

pub fn character(game: &Game, seat: Seat) -> String {
    isolated(game.character(seat))
}

/// "Ada Marsh (Ben)", or just "Ben" while the character has no name.
pub fn both_names(game: &Game, seat: Seat) -> String {
    let (character, player) = (character(game, seat), player(game, seat));
    if character == player { player } else { format!("{character} ({player})") }
}

pub fn token(token: Token) -> &'static str {
    match token {
        Token::Cut => "Cut",
        Token::Rewrite => "Rewrite",
        Token::Ability => "Ability",
    }
}

pub fn kind(kind: SceneKind) -> &'static str {
    match kind {
        SceneKind::Flashback => "Flashback",
        SceneKind::Continuing => "Continuing",
    }
}

pub fn limit(limit: Limit) -> &'static str {
    match limit {
        Limit::Fine => "Fine",
        Limit::OffScreen => "Off screen",
        Limit::LeaveOut => "Leave out",
    }
}

pub fn progress(game: &Game) -> String {
    match (game.phase(), game.scene_count()) {
        (Phase::Limits | Phase::FirstLap(_) | Phase::SecondLap(_) | Phase::RollOff(_) | Phase::Cast, _) => {
            "making the cast".into()
        }
        (Phase::Crisis, _) => "the crisis".into(),
        (Phase::Climax(_), _) => "the climax".into(),
        (Phase::Credits(..), _) => "the credits".into(),
        (_, (number, planned)) if number > planned => format!("scene {number}, sudden death"),
        (_, (number, planned)) => format!("scene {number} of {planned}"),
    }
}

impl Worded for Game {
    fn refusal(refusal: &Refusal) -> String {
        match *refusal {
            Refusal::TooLong(limit) => return too_long(limit),
            Refusal::DieNotHeld(die) => return format!("That player has no {die}."),
            Refusal::UnreadableScript => "This script has problems to mend before it can be played.",
            Refusal::TooFewPlayers => "One by One needs at least three players.",
            Refusal::TooManyPlayers => "The table is full: six players is the most.",
            Refusal::BlankName => "Type a name first.",
            Refusal::RepeatedName => "Someone already has that name. Add an initial or a nickname.",
            Refusal::BlankText => "Type something first.",
            Refusal::TooManyLimits => "The list is full. Agree any more aloud.",
            Refusal::NoSuchSeat => "Nobody sits there.",
            Refusal::NotNow => "That cannot be done now.",
            Refusal::NoRoles => "This connection has no roles to swap.",
            Refusal::IllegalPairing => "That scene is not open to this lead.",
            Refusal::IllegalExtra => "That character cannot be an extra in this scene.",
            Refusal::SameSeat => "Choose two different players.",
            Refusal::AlreadySpent => "Already used.",
            Refusal::LeadCannotCut => "Not in a scene that you lead.",
            Refusal::OnlySupportingRewrites => "Only when you are the supporting player.",
            Refusal::NotInClimax => "Not in the climax.",
            Refusal::NotInScene => "Only during a scene.",
            Refusal::OnlyBetweenScenes => "Only between scenes, while the next is being chosen.",
            Refusal::PlayerHasLeft => "That player has left.",
            Refusal::LastOneLiving => "The last living character stays. Another player takes them over.",
            Refusal::SeveralAlive => "Several characters are still alive.",
        }
        .into()
    }

    fn event(&self, event: &Event) -> String {
        let player = |seat: Seat| player(self, seat);
        match *event {
            Event::LimitsAgreed => "agreeing the limits".into(),
            Event::PassedOn(seat) => format!("{} passes the tablet", player(seat)),
            Event::CrisisBegun => "starting the crisis".into(),
            Event::Planned => "ending the crisis".into(),
            Event::Answered => "having the answer".into(),
            Event::SceneClosed => "closing the scene".into(),
            Event::LimitSet => "a limit".into(),
            Event::OptionSet => "the rewrite option".into(),
            Event::Connected(seat) => format!("{}'s connection", player(seat)),
            Event::RolesSwapped => "swapping roles".into(),
            Event::CharacterRolled(seat) => format!("{}'s roll", player(seat)),
            Event::Dealt => "the deal".into(),
            Event::RolledOff => "the roll for first turn".into(),
            Event::Framed(seat) => format!("{}'s scene", player(seat)),
            Event::Resolved(seat, face) => format!("{} rolls {face}", player(seat)),
            Event::HandedBack(seat, die) => format!("{} gives a {die}", player(seat)),
            Event::Died(seat) => format!("{} dies", character(self, seat)),
            Event::RolledAgain => "rolling again".into(),
            Event::Spent(seat, spent) => format!("{}'s {}", player(seat), token(spent)),
            Event::Traded(one, other) => format!("{} trades with {}", player(one), player(other)),
            Event::Left(seat) => format!("{} leaves", player(seat)),
            Event::TakenOver(seat) => format!("taking over {}", character(self, seat)),
            Event::Skipped => "skipping to the climax".into(),
            Event::Ended => "the ending".into(),
            Event::Wrote => "typing".into(),
        }
    }

    fn announcement(&self, event: &Event) -> String {
        let said = match (*event, self.phase()) {
            (_, Phase::Aftermath(PlayedScene { contest: Some(contest), .. })) => {
                format!("{} against {}.", contest.lead.face(), contest.supporting.face())
            }
            (_, Phase::HandBack(scene, roll) | Phase::SurvivalRoll(scene, roll)) => {
                self.script().resolution(scene.kind, *roll, &self.names(scene.lead, scene.supporting, None))
            }
            (Event::Connected(seat), _) => self.bond(seat).map(|bond| bond.question).unwrap_or_default(),
            (Event::CharacterRolled(seat), _) => self.motivation(seat).unwrap_or_default().into(),
            _ => String::new(),
        };
        format!("{}. {said}", self.event(event))
    }

    fn purpose(&self, purpose: &Purpose) -> String {
        let (seat, what) = match *purpose {
            Purpose::Deal => return "The deal".into(),
            Purpose::Connection(seat) => (seat, "roll for the kind of connection"),
            Purpose::SpecificConnection(seat) => (seat, "roll a d4 for its detail"),
            Purpose::Motivation(seat) => (seat, "roll for your motivation"),
            Purpose::Ability(seat) => (seat, "roll for your ability"),
            Purpose::RollOff(seat) => (seat, "roll for the first turn"),
            Purpose::Resolution(seat) => (seat, "roll for the scene"),
            Purpose::Survival(seat) => (seat, "roll for your life"),
        };
        format!("{}, {what}", player(self, seat))
    }

    fn label(&self) -> Label {
        let players: Vec<String> = self.seats().map(|seat| player(self, seat)).collect();
        Label {
            title: self.script().title.clone(),
            players: listed(&players),
            progress: progress(self),
            ..Label::default()
        }
    }

    fn screen(&self) -> String {
        let scenes = self.scenes().len();
        match self.phase() {
            Phase::Limits => "limits".into(),
            Phase::FirstLap(seat) if self.bond(*seat).is_none() => format!("assign {}", seat.0),
            Phase::FirstLap(seat) => format!("connection {}", seat.0),
            Phase::SecondLap(seat) if self.ability(*seat).is_none() => format!("second-lap {}", seat.0),
            Phase::SecondLap(seat) => format!("character {}", seat.0),
            Phase::RollOff(_) => format!("roll-off {}", self.roll_off().len()),
            Phase::Cast => "cast".into(),
            Phase::Crisis => "crisis".into(),
            Phase::Framing(lead) => format!("frame {scenes} {}", lead.0),
            Phase::Scene(_) => format!("scene {scenes}"),
            Phase::Resolution(_) => format!("roll {scenes}"),
            Phase::HandBack(..) => format!("hand-back {scenes}"),
            Phase::SurvivalRoll(..) => format!("survival {scenes}"),
            Phase::Aftermath(_) => format!("aftermath {scenes}"),
            Phase::Climax(_) => "climax".into(),
            Phase::Credits(..) => "credits".into(),
        }
    }
}
