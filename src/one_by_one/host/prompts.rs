//! Words to get people talking: the passages, the introductions, and each scene's place, opening line and twist.

use super::{Draw, Origin, Told};
use crate::dice::{Die, Roll};
use crate::one_by_one::game::Played;
use crate::one_by_one::questions::Asked;
use crate::one_by_one::script::{self, Detail, Hour, Prompt, Section, Telling};
use crate::one_by_one::*;
use crate::tr;
use std::sync::Arc;

/// The lines that were drawn for one scene.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::one_by_one) struct Staging {
    pub asked: Asked,
    pub place: Told,
    opening: Told,
    twist: Option<Told>,
    pub callbacks: Vec<Callback>,
    /// Once the lead has rolled.
    pub ending: Option<Told>,
}

impl Staging {
    pub fn lines(&mut self) -> impl Iterator<Item = &mut Told> {
        [&mut self.place, &mut self.opening].into_iter().chain(&mut self.twist).chain(&mut self.ending)
    }
}

impl Game {
    /// This and the next three are without what the table has left out.
    pub fn background(&self) -> String {
        self.deck.passage(|script| &script.background)
    }

    pub fn monster(&self) -> String {
        self.deck.passage(|script| &script.monster)
    }

    pub fn crisis(&self) -> String {
        self.deck.passage(|script| &script.crisis)
    }

    pub fn climax(&self, survivor: Seat) -> String {
        script::fill(&self.deck.passage(|script| &script.climax), &self.names(survivor, survivor, Some(survivor)))
    }

    /// Empty unless the script leaves its setting to the table.
    pub fn setting_question(&self) -> String {
        self.deck.passage(|script| &script.setting)
    }

    /// A sentence for this character to finish aloud.
    pub fn introduction(&self, seat: Seat) -> &str {
        self.dealt(Prompt::Introduction, seat).map_or("", |line| &line.text)
    }

    pub fn crisis_prompt(&self, seat: Seat) -> &str {
        self.dealt(Prompt::Crisis, seat).map_or("", |line| &line.text)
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

    fn dealt(&self, prompt: Prompt, seat: Seat) -> Option<&Arc<Telling>> {
        let tiers = self.deck.tiers(Draw::Prompt(prompt, Hour::Any));
        self.deck.ranked(&tiers, self.deck.shuffle, &[]).get(seat.index()).map(|line| line.1)
    }

    /// So that the next evening on this device has others.
    pub(in crate::one_by_one) fn note_dealt(&mut self, prompt: Prompt) {
        for line in self.seats().filter_map(|seat| self.dealt(prompt, seat).cloned()).collect::<Vec<_>>() {
            self.deck.mark_used(&line);
        }
    }

    /// What each face would give on a table now. For connections, it is the name of the group.
    pub fn rows(&self, section: Section, names: Option<&script::Names>) -> Vec<String> {
        let row = |roll: Roll| {
            let draw = match section {
                Section::Connections => Draw::Connection([roll, Die::D4.lowest()]),
                _ => Draw::Row(section, roll),
            };
            let telling = self.deck.peek(draw).telling;
            match (&telling.detail, names) {
                (Detail::Group(group), _) => group.clone(),
                (_, Some(names)) => telling.filled(names),
                (_, None) => telling.text.clone(),
            }
        };
        let is_a_table = section == Section::Connections || self.deck.own.table(section).is_some();
        Die::D8.rolls().filter(|_| is_a_table).map(row).collect()
    }

    pub(in crate::one_by_one) fn hour(&self, kind: SceneKind) -> Hour {
        let (players, living) = (self.players.len(), self.turns.living().count());
        match kind {
            SceneKind::Flashback => Hour::Flashback,
            SceneKind::Continuing if 2 * (players - living) >= players - 1 => Hour::Late,
            SceneKind::Continuing => Hour::Continuing,
        }
    }

    pub(in crate::one_by_one) fn stage(&mut self, scene: &Scene) {
        let asked = self.note_asked(scene);
        let hour = self.hour(scene.kind);
        let [place, opening] =
            [Prompt::Place, Prompt::Opening].map(|prompt| self.deck.draw(Draw::Prompt(prompt, hour)));
        self.stagings.push(Staging {
            asked,
            place,
            opening,
            twist: None,
            callbacks: self.choose_callbacks(scene),
            ending: None,
        });
    }

    pub(super) fn draw_twist(&mut self) -> Played {
        let Phase::Scene(scene) = &self.phase else { return Err(Refusal::NotInScene.into()) };
        let twist = self.deck.draw(Draw::Prompt(Prompt::Twist, self.hour(scene.kind)));
        self.stagings.last_mut().ok_or(Refusal::NotInScene)?.twist = Some(twist);
        Ok(Event::Twisted)
    }

    /// One of the lines of the scene that is being played, with the pair's names in it.
    fn staged(&self, line: fn(&Staging) -> Option<&Told>) -> Option<String> {
        let (scene, told) = (self.scene()?, line(self.stagings.last()?)?);
        Some(told.telling.filled(&self.names(scene.lead, scene.supporting, None)))
    }

    pub fn place(&self) -> Option<String> {
        self.staged(|staging| Some(&staging.place))
    }

    pub fn twist(&self) -> Option<String> {
        self.staged(|staging| staging.twist.as_ref())
    }

    /// Who speaks first, and their line. Nobody says their own name, and otherwise the two take it in turns.
    pub fn opening(&self) -> Option<(Seat, String)> {
        let (scene, line) = (self.scene()?, &self.stagings.last()?.opening.telling.text);
        let is_leads = !line.contains("{lead}") && (line.contains("{supporting}") || self.stagings.len() % 2 == 1);
        Some((if is_leads { scene.lead } else { scene.supporting }, self.staged(|staging| Some(&staging.opening))?))
    }

    /// The words of the row that the lead has just rolled. A survival roll has only its first half.
    pub fn rolled_row(&self) -> Option<(String, Origin)> {
        Some((self.staged(|staging| staging.ending.as_ref())?, self.stagings.last()?.ending.as_ref()?.origin))
    }

    /// Where a seat's connection, motivation or ability came from.
    pub fn origin(&self, seat: Seat, section: Section) -> Option<Origin> {
        self.player(seat).line(section).map(|told| told.origin)
    }
}
