//! What a game starts from: its script, and who is at the table.

use super::Refusal;
use super::host::Deck;
use super::script::{self};
use crate::text::{self, NAME_LIMIT};
use serde::{Deserialize, Serialize};

pub const MIN_PLAYERS: usize = 3;
pub const MAX_PLAYERS: usize = 6;

/// A script's text, and the players' names clockwise.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub(super) script: String,
    pub(super) players: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) heard: Vec<u32>,
    /// The general lines in the script's language, which a device that replays the game may not have.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) general: String,
}

impl Setup {
    pub fn new(script: &str, players: &[impl AsRef<str>]) -> Self {
        let players = players.iter().map(|name| name.as_ref().trim().into()).collect();
        Setup { script: script.into(), players, heard: Vec::new(), general: String::new() }
    }

    /// In place of the English lines that the host turns to when a script runs out.
    pub fn with_general_lines(self, general: &str) -> Self {
        Setup { general: general.into(), ..self }
    }

    /// Puts last the lines that [`Game::lines_heard`](super::Game::lines_heard) gave before, oldest first.
    pub fn having_heard(self, lines: &[u32]) -> Self {
        let known = || Deck::new(script::read_whole(&self.script).1, &self.general, &[], false).known(lines);
        let heard = if lines.is_empty() { Vec::new() } else { known() };
        Setup { heard, ..self }
    }

    /// Whether one more player may sit down under this name.
    pub fn may_join(seated: &[String], name: &str) -> Result<(), Refusal> {
        if seated.len() >= MAX_PLAYERS {
            Err(Refusal::TooManyPlayers)
        } else if name.trim().is_empty() {
            Err(Refusal::BlankName)
        } else if !text::fits(name.trim(), NAME_LIMIT) {
            Err(Refusal::TooLong(NAME_LIMIT))
        } else if seated.iter().any(|other| text::same_name(other, name)) {
            Err(Refusal::RepeatedName)
        } else {
            Ok(())
        }
    }
}
