//! A scene's place, opening line, twist and ending.

use crate::one_by_one::rules::{Cue, Game, PlayedScene, Scene, Seat};
use crate::one_by_one::script::{Names, PassageKind, Role, Telling, fill, questions, statements};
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

    fn set(&self, index: u8) -> Option<&Telling> {
        Some(&*self.lines.get(Cue::Question(index))?.telling).filter(|question| question.is_a_set())
    }

    /// That of its question, or else the one that was drawn for it.
    pub(crate) fn place(&self, index: u8, scene: &Scene) -> String {
        let place = self.set(index).map(|set| &*set.place).or(self.line(Cue::Place(index))).unwrap_or_default();
        fill(place, &self.names(scene.lead, scene.supporting, None))
    }

    /// The one that its question came with.
    pub(crate) fn written_opening(&self, index: u8, &Scene { lead, supporting, .. }: &Scene) -> Option<(Seat, String)> {
        let (role, line) = self.set(index)?.opening.as_ref()?;
        Some((if *role == Role::Lead { lead } else { supporting }, fill(line, &self.names(lead, supporting, None))))
    }

    /// Who speaks first, and their line. Of one that was drawn, nobody says their own name, and otherwise the two
    /// take it in turns.
    pub fn opening(&self) -> Option<(Seat, String)> {
        if self.set(self.scene_index()?).is_some() {
            return self.written_opening(self.scene_index()?, self.scene()?);
        }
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

    /// Empty unless the scene had a death.
    pub fn omen(&self, index: u8) -> String {
        let omen = self.line(Cue::Omen(index)).zip(self.ending(index));
        omen.map(|(omen, (_, names))| fill(omen, &names)).unwrap_or_default()
    }

    /// What is told of the monster, and what the table is asked about it.
    pub fn monster(&self) -> [String; 2] {
        let passage = self.passage(PassageKind::Monster);
        let told = Some(statements(&passage)).filter(|told| !told.is_empty());
        told.map_or_else(|| [passage.clone(), String::new()], |told| [told, questions(&passage)])
    }

    pub fn climax(&self, survivor: Seat) -> String {
        fill(&self.passage(PassageKind::Climax), &self.names(survivor, survivor, Some(survivor)))
    }

    /// What this player is asked once the story is over.
    pub fn epilogue_question(&self, seat: Seat) -> String {
        if let Some(drawn) = self.line(Cue::Epilogue(seat)).filter(|line| !line.is_empty()) {
            return fill(drawn, &self.names(seat, seat, Some(seat)));
        }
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
