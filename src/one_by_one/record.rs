//! What was done out of turn, kept for the story.

use super::*;

/// A token, a trade, a repeated roll or a departure.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Entry {
    pub event: Event,
    /// How many scenes had been begun, the climax among them.
    pub scenes: u8,
    /// Who played each seat at the time.
    pub players: Vec<String>,
}

impl Game {
    pub(super) fn put_on_record(&mut self, event: Event) -> Event {
        let in_scene = self.scene().is_some() && !matches!(self.phase, Phase::Aftermath(_));
        let in_climax = matches!(self.phase, Phase::Climax(_));
        let scenes = self.scenes.len() as u8 + u8::from(in_scene || in_climax);
        self.record.push(Entry {
            event,
            scenes,
            players: self.players.iter().map(|player| player.name.clone()).collect(),
        });
        event
    }
}
