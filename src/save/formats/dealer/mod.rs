//! The host as versions 1 to 4 of a game ran it. Frozen: those games hold no lines, which are drawn again here.

mod callbacks;
mod deck;
mod limits;
mod names;
mod questions;

use crate::dice::Roll;
use crate::log::Edition;
use crate::one_by_one::rules::{
    Action, Cue, Decision, Event, Field, Game, Origin, Pairing, Phase, Seat, Setup, Source, Told,
};
use crate::one_by_one::script::{Hour, PassageKind, Prompt, Section, Telling};
use deck::{Deck, Draw, Drawn};
use limits::LeftOut;
use std::sync::Arc;

pub(super) struct Dealer {
    deck: Deck,
    drawn: Vec<(Cue, Drawn)>,
    /// The suggestions that were asked, by scene.
    asked: Vec<(u8, Arc<Telling>)>,
    decisions: Vec<Decision>,
}

impl Dealer {
    pub fn new(setup: &Setup) -> Self {
        Dealer { deck: Deck::new(setup), drawn: Vec::new(), asked: Vec::new(), decisions: Vec::new() }
    }

    /// Makes and follows the decisions that went with an action which the rules have just carried out.
    pub fn after(&mut self, game: &mut Game, action: &Action, event: Event) -> Vec<Decision> {
        let (is_hosted, scene) = (game.edition >= Edition::Third, game.scene_index().unwrap_or_default());
        match (event, game.phase().clone()) {
            (Event::OptionSet, _) => self.deck.by_the_book = game.is_by_the_book(),
            (Event::LimitSet, _) if is_hosted => self.honour_limits(game),
            (Event::Connected(seat), _) => self.connect(game, seat),
            (Event::CharacterRolled(seat), _) => self.roll_rows(game, seat),
            (Event::Dealt, _) => game.seats().for_each(|seat| self.deal(game, seat)),
            (Event::CrisisBegun, _) => self.note_dealt(game, Prompt::Introduction),
            (Event::Planned, _) => self.note_dealt(game, Prompt::Crisis),
            (Event::Framed(_), _) => self.stage(game, scene),
            (Event::Twisted, Phase::Scene(it)) => {
                self.draw(game, Cue::Twist(scene), Draw::Prompt(Prompt::Twist, questions::hour(game, it.kind)));
            }
            (
                Event::Resolved { .. } | Event::RolledAgain,
                Phase::HandBack { scene: it, roll } | Phase::SurvivalRoll { scene: it, roll },
            ) => {
                self.draw(game, Cue::Ending(scene), Draw::Row(it.kind.table(), roll));
            }
            _ => {}
        }
        let has_new_name = matches!(action, Action::Write { field: Field::Name(_), .. } | Action::TakeOver { .. });
        if is_hosted && (event == Event::CrisisBegun || has_new_name && !game.is_making_the_cast()) {
            self.decide(game, Decision::FirstNames { names: names::first_names(game) });
        }
        self.tell_phase(game);
        std::mem::take(&mut self.decisions)
    }

    fn decide(&mut self, game: &mut Game, decision: Decision) {
        if game.accept(&decision).is_ok() {
            self.decisions.push(decision);
        }
    }

    /// Only if it is news.
    fn tell(&mut self, game: &mut Game, cue: Cue, told: Told) {
        if game.lines.get(cue) != Some(&told) {
            self.decide(game, Decision::Line { cue, told });
        }
    }

    fn tell_passage(&mut self, game: &mut Game, kind: PassageKind) {
        let words = self.deck.passage(kind);
        if words != game.passage(kind) {
            self.decide(game, Decision::Passage { kind, words: words.into() });
        }
    }

    /// What was never kept, but worked out whenever it was shown.
    fn tell_phase(&mut self, game: &mut Game) {
        let (prompt, cue): (_, fn(Seat) -> Cue) = match game.phase() {
            Phase::Cast => (Prompt::Introduction, Cue::Introduction),
            Phase::Crisis => (Prompt::Crisis, Cue::CrisisPrompt),
            Phase::Climax(_) => return self.tell_passage(game, PassageKind::Climax),
            _ => return,
        };
        if self.deck.shuffle == 0 {
            self.deck.shuffle = self.deck.used.iter().fold(0, |mixed: u32, line| mixed.rotate_left(5) ^ line) | 1;
            self.decide(game, Decision::Shuffle { seed: self.deck.shuffle });
        }
        let mut dealt = self.dealt(game, prompt).into_iter();
        for seat in game.seats() {
            self.tell(game, cue(seat), Told { telling: dealt.next().unwrap_or_default(), origin: Origin::Rolled });
        }
    }

    fn dealt(&self, game: &Game, prompt: Prompt) -> Vec<Arc<Telling>> {
        let ranked = self.deck.ranked(&self.deck.tiers(Draw::Prompt(prompt, Hour::Any)), self.deck.shuffle, &[]);
        ranked.into_iter().take(game.seats().count()).map(|line| line.1.clone()).collect()
    }

    fn note_dealt(&mut self, game: &Game, prompt: Prompt) {
        self.dealt(game, prompt).iter().for_each(|line| self.deck.mark_used(line));
    }

    fn has(&self, cue: Cue) -> bool {
        self.drawn.iter().any(|(own, _)| *own == cue)
    }

    fn take(&mut self, cue: Cue) -> Option<Drawn> {
        self.drawn.extract_if(.., |(own, _)| *own == cue).next().map(|(_, drawn)| drawn)
    }

    fn draw(&mut self, game: &mut Game, cue: Cue, draw: Draw) {
        let given_up = self.take(cue).filter(|_| !matches!(cue, Cue::Twist(_)));
        let drawn = self.deck.replace(given_up.as_ref(), draw);
        self.tell(game, cue, drawn.told.clone());
        self.drawn.push((cue, drawn));
    }

    fn connect(&mut self, game: &mut Game, seat: Seat) {
        match game.player(seat).connection {
            Some(Source::Rolled(rolls)) => self.draw(game, Cue::Connection(seat), Draw::Connection(rolls)),
            _ => _ = self.take(Cue::Connection(seat)),
        }
    }

    fn draw_row(&mut self, game: &mut Game, cue: Cue, section: Section, roll: Option<Roll>) {
        roll.into_iter().for_each(|roll| self.draw(game, cue, Draw::Row(section, roll)));
    }

    fn roll_rows(&mut self, game: &mut Game, seat: Seat) {
        let (ability, motivation) = (game.player(seat).ability, game.player(seat).motivation);
        self.draw_row(game, Cue::Ability(seat), Section::Abilities, ability.filter(|_| !self.has(Cue::Ability(seat))));
        self.draw_row(game, Cue::Motivation(seat), Section::Motivations, motivation);
    }

    fn deal(&mut self, game: &mut Game, seat: Seat) {
        if !self.has(Cue::Connection(seat)) {
            self.connect(game, seat);
        }
        if !self.has(Cue::Ability(seat)) {
            self.roll_rows(game, seat);
        }
        if let Some(name) = names::dealt_name(game, seat).filter(|_| game.text(Field::Name(seat)).trim().is_empty()) {
            self.decide(game, Decision::Name { seat, name });
        }
    }

    fn stage(&mut self, game: &mut Game, index: u8) {
        let Some(scene) = game.scene().cloned() else { return };
        let pairing = Pairing { kind: scene.kind, supporting: scene.supporting };
        let mut shown = questions::offered(game, &self.deck, &self.asked, pairing);
        shown.truncate(questions::SHOWN);
        shown.iter().for_each(|(telling, _)| self.deck.mark_used(telling));
        self.decide(game, Decision::PassedOver { keys: shown.iter().map(|(telling, _)| telling.key()).collect() });
        if let Some(telling) = questions::suggestion_worded_as(game, &self.deck, &scene) {
            self.deck.mark_used(&telling);
            self.asked.push((index, telling));
            self.tell_questions(game);
        }
        let hour = questions::hour(game, scene.kind);
        self.draw(game, Cue::Place(index), Draw::Prompt(Prompt::Place, hour));
        self.draw(game, Cue::Opening(index), Draw::Prompt(Prompt::Opening, hour));
        self.decide(game, Decision::Callbacks { callbacks: callbacks::choose_callbacks(game, &scene) });
    }

    /// A suggestion is blank for as long as its subject is left out.
    fn tell_questions(&mut self, game: &mut Game) {
        for (index, telling) in self.asked.clone() {
            let telling = if self.deck.allows(&telling) { telling } else { Arc::default() };
            self.tell(game, Cue::Question(index), Told { telling, origin: Origin::Rolled });
        }
    }

    fn honour_limits(&mut self, game: &mut Game) {
        self.deck.left_out = LeftOut::of(game.limits(), game.script());
        let on_sheets =
            game.seats().flat_map(|seat| [Cue::Connection, Cue::Motivation, Cue::Ability].map(|cue| cue(seat)));
        let in_scenes = (0..game.stagings.len() as u8)
            .flat_map(|at| [Cue::Place, Cue::Opening, Cue::Twist, Cue::Ending].map(|cue| cue(at)));
        for cue in on_sheets.chain(in_scenes) {
            if let Some(mut drawn) = self.take(cue) {
                self.deck.replace_if_barred(&mut drawn);
                self.tell(game, cue, drawn.told.clone());
                self.drawn.push((cue, drawn));
            }
        }
        self.tell_questions(game);
        PassageKind::ALL.into_iter().for_each(|kind| self.tell_passage(game, kind));
    }
}
