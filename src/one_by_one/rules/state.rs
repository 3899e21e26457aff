//! The state of a game.

use super::action::{Ending, Event, Limit, Played};
use super::cast::Player;
use super::fields::Field;
use super::lines::Barred;
use super::lines::{Callback, Cue, Lines, Origin};
use super::phase::{Phase, PlayedScene, Scene};
use super::refusal::Refusal;
use super::setup::Setup;
use super::time_left::Pace;
use super::turns::{MAX_SEATS, Seat, Turns};
use crate::dice::Roll;
use crate::log::Edition;
use crate::one_by_one::script::{PassageKind, Script};
use crate::text;
use std::sync::Arc;

/// A token, a trade, a repeated roll or a departure.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub event: Event,
    /// How many scenes had been begun, the climax among them.
    pub scenes: u8,
    /// Who played each seat at the time.
    pub players: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Staging {
    /// Each character's whole name and first name when the question was asked.
    pub names: Vec<[String; 2]>,
    pub callbacks: Vec<Callback>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(crate) edition: Edition,
    pub(crate) setup: Arc<Setup>,
    pub(crate) players: Vec<Player>,
    /// Those who play the monster and the extras.
    pub(crate) guests: Vec<String>,
    /// The keepsake that each of the dead has chosen to give, and the one that the survivor used, by their scenes.
    pub(crate) gifts: Vec<(Seat, u8)>,
    pub(crate) used: Option<u8>,
    pub(crate) phase: Phase,
    pub(crate) turns: Turns,
    pub(crate) scenes: Vec<PlayedScene>,
    /// For each scene that has been begun.
    pub(crate) stagings: Vec<Arc<Staging>>,
    pub(crate) lines: Lines,
    pub(crate) pace: Option<Pace>,
    pub(crate) record: Vec<Arc<Entry>>,
    /// Each round of the roll for the first turn.
    pub(crate) roll_off: Vec<Vec<(Seat, Roll)>>,
    pub(crate) anyone_may_rewrite: bool,
    pub(crate) by_the_book: bool,
    pub(crate) limits: Vec<(String, Limit)>,
    /// The keys of the lines that somebody had replaced.
    pub(crate) replaced: Arc<[u32]>,
    pub(crate) barred: Barred,
    texts: Vec<(Field, Arc<str>)>,
}

impl Game {
    pub(crate) fn new(setup: &Setup, edition: Edition) -> Result<Self, Refusal> {
        for (seated, name) in setup.players.iter().enumerate() {
            Setup::may_join(&setup.players[..seated], name)?;
        }
        let is_for_two = setup.players.len() == 2;
        let turns = if is_for_two { Turns::for_two() } else { Turns::new(setup.players.len().min(MAX_SEATS)) };
        let mut turns = turns.ok_or(Refusal::TooFewPlayers)?;
        if setup.is_short {
            turns.shorten();
        }
        let player = |seat: Seat| match &setup.players[turns.owner(seat)] {
            name if is_for_two => Player::new(name, format!("{name} {}", 1 + seat.0 / 2)),
            name => Player::new(name, name.clone()),
        };
        Ok(Game {
            edition,
            setup: Arc::new(setup.clone()),
            players: turns.seats().map(player).collect(),
            guests: setup.players.iter().skip(MAX_SEATS).cloned().collect(),
            gifts: Vec::new(),
            used: None,
            phase: Phase::Limits,
            turns,
            scenes: Vec::new(),
            stagings: Vec::new(),
            lines: Lines::default(),
            pace: None,
            record: Vec::new(),
            roll_off: Vec::new(),
            anyone_may_rewrite: false,
            by_the_book: setup.by_the_book,
            limits: setup.script.content_notes.iter().map(|topic| (topic.clone(), Limit::Fine)).collect(),
            replaced: Arc::default(),
            barred: Barred::default(),
            texts: Vec::new(),
        })
    }

    pub fn script(&self) -> &Script {
        &self.setup.script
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
        self.turns.is_alive(seat)
            && !matches!(self.phase, Phase::Credits { ending: Ending { survivor_lives: false, .. }, .. })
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

    /// The scene being played, or just played.
    pub fn scene(&self) -> Option<&Scene> {
        match &self.phase {
            Phase::Scene(scene) | Phase::Resolution(scene) => Some(scene),
            Phase::HandBack { scene, .. } | Phase::SurvivalRoll { scene, .. } => Some(scene),
            Phase::Aftermath(played) => Some(&played.scene),
            _ => None,
        }
    }

    pub fn guests(&self) -> &[String] {
        &self.guests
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

    pub fn is_by_the_book(&self) -> bool {
        self.by_the_book
    }

    pub fn text(&self, field: Field) -> &str {
        self.written(field).unwrap_or_default()
    }

    pub(crate) fn written(&self, field: Field) -> Option<&str> {
        self.texts.iter().find(|(written, _)| *written == field).map(|(_, text)| &**text)
    }

    /// The character's name, or the player's until they have one.
    pub fn character(&self, seat: Seat) -> &str {
        match self.text(Field::Name(seat)).trim() {
            "" => &self.player(seat).alias,
            name => name,
        }
    }

    /// A character's first name once the cast has been introduced, unless it could be taken for someone else's.
    pub fn called(&self, seat: Seat) -> &str {
        self.player(seat).first_name.as_deref().unwrap_or_else(|| self.character(seat))
    }

    pub(crate) fn both_names(&self, seat: Seat) -> [&str; 2] {
        [self.character(seat), self.called(seat)]
    }

    /// The words that were drawn for a cue, with no names in them.
    pub fn line(&self, cue: Cue) -> Option<&str> {
        Some(&self.lines.get(cue)?.telling.text)
    }

    pub fn origin(&self, cue: Cue) -> Option<Origin> {
        Some(self.lines.get(cue)?.origin)
    }

    /// Without what the table has left out, and with no names in it.
    pub fn passage(&self, kind: PassageKind) -> String {
        self.lines.passages[kind as usize].as_deref().map_or_else(|| self.script().passage(kind), String::from)
    }

    /// What has come up tonight, for [`Setup::having_heard`] on another evening.
    pub fn lines_heard(&self) -> &[u32] {
        &self.lines.used
    }

    /// Until the crisis begins.
    pub fn is_making_the_cast(&self) -> bool {
        use Phase::{Cast, FirstLap, Limits, RollOff, SecondLap};
        matches!(self.phase, Limits | FirstLap(_) | SecondLap(_) | RollOff(_) | Cast)
    }

    pub(crate) fn seated(&self, seat: Seat) -> Result<&Player, Refusal> {
        self.players.get(seat.index()).ok_or(Refusal::NoSuchSeat)
    }

    pub(crate) fn write(&mut self, field: Field, text: &str) -> Played {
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
        Ok(Event::Wrote)
    }

    pub(crate) fn put_on_record(&mut self, event: Event) -> Event {
        let in_scene = self.scene().is_some() && !matches!(self.phase, Phase::Aftermath(_));
        let in_climax = matches!(self.phase, Phase::Climax(_));
        let scenes = self.scenes.len() as u8 + u8::from(in_scene || in_climax);
        self.record.push(Arc::new(Entry {
            event,
            scenes,
            players: self.players.iter().map(|player| player.name.clone()).collect(),
        }));
        event
    }

    pub(crate) fn erase(&mut self, field: Field) {
        self.texts.retain(|(written, _)| *written != field);
    }

    pub(crate) fn is_name_taken(&self, name: &str, except: Seat) -> bool {
        self.seats().any(|other| other != except && text::same_name(self.character(other), name))
    }
}
