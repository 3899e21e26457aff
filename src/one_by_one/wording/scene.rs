//! A scene's place, opening line, twist and ending.

use crate::one_by_one::rules::{Cue, Game, PlayedScene, Seat};
use crate::one_by_one::script::{Names, PassageKind, Telling, fill};
use crate::tr;

impl Game {
    /// The names for a row's placeholders.
    pub fn names(&self, lead: Seat, supporting: Seat, victim: Option<Seat>) -> Names<'_> {
        let lead_died = victim.map(|victim| victim == lead);
        Names { lead: self.called(lead), supporting: self.called(supporting), lead_died }
    }

    /// Of the scene that is being played, or was just played.
    pub(crate) fn scene_index(&self) -> Option<u8> {
        self.scene().and(self.stagings.len().checked_sub(1)).map(|index| index as u8)
    }

    /// One of the lines of that scene, such as its [`Cue::Place`]. A survival roll has only its first half.
    pub fn scene_line(&self, cue: fn(u8) -> Cue) -> Option<String> {
        let (scene, told) = (self.scene()?, self.lines.get(cue(self.scene_index()?))?);
        Some(told.telling.filled(&self.names(scene.lead, scene.supporting, None)))
    }

    /// Who speaks first, and their line. Nobody says their own name, and otherwise the two take it in turns.
    pub fn opening(&self) -> Option<(Seat, String)> {
        let (scene, line) = (self.scene()?, self.line(Cue::Opening(self.scene_index()?))?);
        let is_leads = !line.contains("{lead}") && (line.contains("{supporting}") || self.stagings.len() % 2 == 1);
        Some((if is_leads { scene.lead } else { scene.supporting }, self.scene_line(Cue::Opening)?))
    }

    fn ending(&self, index: u8) -> Option<(&Telling, Names<'_>)> {
        let PlayedScene { scene, victim, .. } = self.scenes.get(usize::from(index))?;
        Some((&self.lines.get(Cue::Ending(index))?.telling, self.names(scene.lead, scene.supporting, *victim)))
    }

    /// The row that a finished scene ended on, whole.
    pub fn outcome(&self, index: u8) -> String {
        self.ending(index).map(|(telling, names)| telling.filled(&names)).unwrap_or_default()
    }

    /// The half of that row that waits until after a survival roll. Empty if there was none.
    pub fn second_half(&self, index: u8) -> String {
        self.ending(index).map(|(telling, names)| fill(telling.then(), &names)).unwrap_or_default()
    }

    pub fn climax(&self, survivor: Seat) -> String {
        fill(&self.passage(PassageKind::Climax), &self.names(survivor, survivor, Some(survivor)))
    }

    /// What this player is asked once the story is over.
    pub fn epilogue_question(&self, seat: Seat) -> String {
        let name = self.called(seat);
        match seat.index() {
            _ if self.is_alive(seat) => tr!("Where is {name} a year from now?", name),
            0 => tr!("Who waits for {name} to come home?", name),
            1 => tr!("What of {name}'s is found, and by whom?", name),
            2 => tr!("What do people get wrong about {name}?", name),
            3 => tr!("What did {name} leave unfinished?", name),
            4 => tr!("Where is {name} sometimes still seen?", name),
            _ => tr!("Who never stops looking for {name}?", name),
        }
    }
}
