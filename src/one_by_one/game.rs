//! The state of a game, and the one door through which it changes.

use super::host::{Deck, Staging};
use super::record::Entry;
use super::script::{self, Prompt, Script};
use super::*;
use crate::dice::Roll;
use crate::save::{Edition, Faces, GameKind, Halt, Rules};
use crate::text;
use std::rc::Rc;

pub(super) type Played = Result<Event, Halt<Game>>;

impl From<Refusal> for Halt<Game> {
    fn from(refusal: Refusal) -> Self {
        Halt::Refused(refusal)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    Limits,
    FirstLap(Seat),
    SecondLap(Seat),
    /// These players are tied for the first turn.
    RollOff(Vec<Seat>),
    Cast,
    Crisis,
    Framing(Seat),
    Scene(Scene),
    Resolution(Scene),
    HandBack(Scene, Roll),
    SurvivalRoll(Scene, Roll),
    Aftermath(PlayedScene),
    Climax(Seat),
    Credits(Seat, Ending),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(super) edition: Edition,
    pub(super) script: Rc<Script>,
    pub(super) players: Vec<Player>,
    pub(super) phase: Phase,
    pub(super) turns: Turns,
    pub(super) scenes: Vec<PlayedScene>,
    /// For each scene that has been begun.
    pub(super) stagings: Vec<Staging>,
    pub(super) deck: Deck,
    pub(super) pace: Option<Pace>,
    pub(super) record: Vec<Entry>,
    /// Each round of the roll for the first turn.
    pub(super) roll_off: Vec<Vec<(Seat, Roll)>>,
    pub(super) anyone_may_rewrite: bool,
    pub(super) limits: Vec<(String, Limit)>,
    texts: Vec<(Field, Rc<str>)>,
}

impl Rules for Game {
    const KIND: GameKind = GameKind::OneByOne;
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type Purpose = Purpose;

    fn start(setup: &Setup) -> Result<Self, Refusal> {
        Self::start_under(setup, Edition::LATEST)
    }

    fn start_under(setup: &Setup, edition: Edition) -> Result<Self, Refusal> {
        for (seated, name) in setup.players.iter().enumerate() {
            Setup::may_join(&setup.players[..seated], name)?;
        }
        let turns = Turns::new(setup.players.len()).ok_or(Refusal::TooFewPlayers)?;
        let (reading, repertoire) = script::read_under(&setup.script, edition);
        let script = reading.into_script().map_err(|_| Refusal::UnreadableScript)?;
        Ok(Game {
            edition,
            limits: script.content_notes.iter().map(|topic| (topic.clone(), Limit::Fine)).collect(),
            script: Rc::new(script),
            players: setup.players.iter().map(|name| Player::new(name)).collect(),
            phase: Phase::Limits,
            turns,
            scenes: Vec::new(),
            stagings: Vec::new(),
            deck: Deck::new(repertoire, &setup.general, &setup.heard, edition < Edition::Third),
            pace: None,
            record: Vec::new(),
            roll_off: Vec::new(),
            anyone_may_rewrite: false,
            texts: Vec::new(),
        })
    }

    fn apply(&mut self, action: &Action, faces: &mut Faces) -> Played {
        match *action {
            Action::Next => self.move_on(),
            Action::SetLimit(ref topic, limit) => self.set_limit(topic, limit),
            Action::AnyoneMayRewrite(allowed) => {
                self.anyone_may_rewrite = allowed;
                Ok(Event::OptionSet)
            }
            Action::Connect(assignment) => self.connect(assignment, faces),
            Action::RerollConnection(seat) => self.reroll_connection(seat, faces),
            Action::WriteConnection(seat, ref text) => self.write_connection(seat, text),
            Action::SwapRoles(seat) => self.swap_roles(seat),
            Action::RollCharacter => self.roll_character(faces),
            Action::RerollMotivation(seat) => self.reroll_motivation(seat, faces),
            Action::DealEveryone => self.deal_everyone(faces),
            Action::RollOff => self.roll_for_first(faces),
            Action::Frame(pairing, ref extras, ref question) => self.frame(pairing, extras, question),
            Action::Resolve(die) => self.resolve(die, faces),
            Action::HandBack(die) => self.hand_back(die),
            Action::Survive(die) => self.survive(die, faces),
            Action::RollAgain => self.roll_again(faces),
            Action::Spend(seat, token) => self.spend(seat, token),
            Action::Trade(offers) => self.trade(offers),
            Action::Leave(seat) => self.leave(seat),
            Action::TakeOver(seat, by) => self.take_over(seat, by),
            Action::SkipToClimax => self.skip_to_climax(),
            Action::End(ending) => self.end(ending),
            Action::Write(field, ref text) => self.write(field, text),
            Action::House(ref house) => self.apply_house(house, faces),
        }
    }

    fn supersedes(action: &Action, previous: &Action) -> bool {
        matches!((action, previous), (Action::Write(field, _), Action::Write(before, _)) if field == before)
    }

    fn leads_to_the_end(action: &Action) -> bool {
        use Action::*;
        matches!(action, Next | DealEveryone | Connect(_) | RollCharacter | RollOff | SkipToClimax | End(_))
            || matches!(action, Frame(..) | Resolve(_) | HandBack(_) | Survive(_))
    }
}

impl Game {
    pub fn script(&self) -> &Script {
        &self.script
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn turns(&self) -> &Turns {
        &self.turns
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        self.turns.seats()
    }

    /// # Panics
    /// If the seat is not one of [`Game::seats`].
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    /// The survivor too may die, in the climax.
    pub fn is_alive(&self, seat: Seat) -> bool {
        self.turns.is_alive(seat) && !matches!(self.phase, Phase::Credits(_, Ending { survivor_lives: false, .. }))
    }

    pub fn left_of(&self, seat: Seat) -> Seat {
        Seat((seat.0 + 1) % self.players.len() as u8)
    }

    pub fn right_of(&self, seat: Seat) -> Seat {
        Seat(seat.0.checked_sub(1).unwrap_or(self.players.len() as u8 - 1))
    }

    /// Who leads the next scene, or the one being played.
    pub fn lead(&self) -> Option<Seat> {
        self.turns.lead()
    }

    pub fn scenes(&self) -> &[PlayedScene] {
        &self.scenes
    }

    pub fn limits(&self) -> &[(String, Limit)] {
        &self.limits
    }

    pub fn anyone_may_rewrite(&self) -> bool {
        self.anyone_may_rewrite
    }

    pub fn text(&self, field: Field) -> &str {
        self.written(field).unwrap_or_default()
    }

    pub(super) fn written(&self, field: Field) -> Option<&str> {
        self.texts.iter().find(|(written, _)| *written == field).map(|(_, text)| &**text)
    }

    /// The character's name, or the player's until they have one.
    pub fn character(&self, seat: Seat) -> &str {
        match self.text(Field::Name(seat)).trim() {
            "" => &self.player(seat).name,
            name => name,
        }
    }

    /// Until the crisis begins.
    pub fn is_making_the_cast(&self) -> bool {
        use Phase::*;
        matches!(self.phase, Limits | FirstLap(_) | SecondLap(_) | RollOff(_) | Cast)
    }

    pub(super) fn seated(&self, seat: Seat) -> Result<&Player, Refusal> {
        self.players.get(seat.index()).ok_or(Refusal::NoSuchSeat)
    }

    fn move_on(&mut self) -> Played {
        let (phase, event) = match self.phase {
            Phase::Limits => (Phase::FirstLap(Seat(0)), Event::LimitsAgreed),
            Phase::FirstLap(seat) if self.player(seat).connection.is_some() => match self.left_of(seat) {
                Seat(0) => (Phase::SecondLap(Seat(0)), Event::PassedOn(seat)),
                next => (Phase::FirstLap(next), Event::PassedOn(seat)),
            },
            Phase::SecondLap(seat) if self.player(seat).ability.is_some() => match self.left_of(seat) {
                Seat(0) => (self.find_first_player(), Event::PassedOn(seat)),
                next => (Phase::SecondLap(next), Event::PassedOn(seat)),
            },
            Phase::Cast => {
                self.note_dealt(Prompt::Introduction);
                (Phase::Crisis, Event::CrisisBegun)
            }
            Phase::Crisis => {
                self.note_dealt(Prompt::Crisis);
                (self.next_turn(), Event::Planned)
            }
            Phase::Scene(ref scene) => (Phase::Resolution(scene.clone()), Event::Answered),
            Phase::Aftermath(_) => (self.next_turn(), Event::SceneClosed),
            _ => return Err(Refusal::NotNow.into()),
        };
        self.phase = phase;
        if event == Event::CrisisBegun {
            self.settle_first_names();
        }
        Ok(event)
    }

    pub(super) fn write(&mut self, field: Field, text: &str) -> Played {
        if !text::fits(text, field.limit()) {
            return Err(Refusal::TooLong(field.limit()).into());
        }
        if let Field::Name(seat) = field {
            self.seated(seat)?;
            if self.is_name_taken(text, seat) {
                return Err(Refusal::RepeatedName.into());
            }
        }
        match self.texts.iter_mut().find(|(written, _)| *written == field) {
            Some(written) => written.1 = text.into(),
            None => self.texts.push((field, text.into())),
        }
        if matches!(field, Field::Name(_)) {
            self.settle_first_names();
        }
        Ok(Event::Wrote)
    }

    pub(super) fn erase(&mut self, field: Field) {
        self.texts.retain(|(written, _)| *written != field);
    }

    pub(super) fn is_name_taken(&self, name: &str, except: Seat) -> bool {
        self.seats().any(|other| other != except && text::same_name(self.character(other), name))
    }
}
