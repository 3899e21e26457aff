//! What a game starts from: its script, and who is at the table.

use super::refusal::Refusal;
use super::turns::MAX_PLAYERS;
use crate::one_by_one::script::Script;
use crate::text;
use crate::text::NAME_LIMIT;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A script, and the players' names clockwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub(crate) script: Arc<Script>,
    pub(crate) players: Vec<String>,
    /// The keys of the lines that this device has heard on earlier evenings, oldest first.
    pub(crate) heard: Vec<u32>,
    /// The general lines in the script's language, which a device that plays on may not have. `None` for English.
    pub(crate) general: Option<Arc<Script>>,
    /// Whether it begins with [`Action::ByTheBook`](crate::one_by_one::Action::ByTheBook) in force.
    pub(crate) by_the_book: bool,
    /// Whether everyone leads only once.
    #[serde(default)]
    pub(crate) is_short: bool,
}

impl Setup {
    pub fn new(script: Script, players: &[impl AsRef<str>]) -> Self {
        let players = players.iter().map(|name| name.as_ref().trim().into()).collect();
        Setup {
            script: Arc::new(script),
            players,
            heard: Vec::new(),
            general: None,
            by_the_book: false,
            is_short: false,
        }
    }

    pub fn shortened(self, is_short: bool) -> Self {
        Setup { is_short, ..self }
    }

    /// In place of the English lines that the host turns to when a script runs out.
    pub fn with_general_lines(self, general: Option<Script>) -> Self {
        Setup { general: general.map(Arc::new), ..self }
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
