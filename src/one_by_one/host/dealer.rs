//! What the host decides after each action.

use super::deck::{Deck, Draw};
use crate::one_by_one::rules::Token;
use crate::one_by_one::rules::{
    Action, Cue, Decision, Event, Field, Game, Origin, Pairing, Phase, PlayedScene, SceneKind, Seat, Source, Told,
};
use crate::one_by_one::script::{Hour, PassageKind, Prompt, Section};
use crate::one_by_one::wording::Question;
use crate::text;

/// Follows each decision as it makes it, so that the next one knows of it.
pub(crate) struct Dealer<'a> {
    game: &'a mut Game,
    decisions: Vec<Decision>,
}

impl Dealer<'_> {
    pub fn after(game: &mut Game, action: &Action, event: Event) -> Vec<Decision> {
        let mut dealer = Dealer { game, decisions: Vec::new() };
        dealer.answer(action, event);
        dealer.open_phase();
        dealer.decisions
    }

    fn decide(&mut self, decision: Decision) {
        if self.game.accept(&decision).is_ok() {
            self.decisions.push(decision);
        }
    }

    fn answer(&mut self, action: &Action, event: Event) {
        let scene = self.game.scene_index().unwrap_or_default();
        let has_new_name = matches!(action, Action::Write { field: Field::Name(_), .. } | Action::TakeOver { .. });
        if event == Event::CrisisBegun {
            let names = self.game.seats().map(|seat| text::checksum(self.game.character(seat)));
            self.decide(Decision::PassedOver { keys: names.chain(self.game.script().mystery_key()).collect() });
        }
        match event {
            Event::LimitSet | Event::Replaced => self.honour_limits(),
            Event::Connected(seat) => self.draw(Cue::Connection(seat)),
            Event::CharacterRolled(seat) => {
                self.draw_once(Cue::Ability(seat));
                self.draw(Cue::Motivation(seat));
            }
            Event::Dealt => self.game.seats().for_each(|seat| self.deal(seat)),
            Event::Framed(_) => self.stage(scene),
            Event::Died(_) => self.draw(Cue::Omen(scene)),
            Event::Ended => self.game.seats().for_each(|seat| self.draw(Cue::Epilogue(seat))),
            Event::Twisted => self.draw(Cue::Twist(scene)),
            // A survival roll that is made again keeps its row.
            Event::Resolved { .. } | Event::RolledAgain if !matches!(self.game.phase, Phase::Aftermath(_)) => {
                self.draw(Cue::Ending(scene));
            }
            _ if event == Event::CrisisBegun || has_new_name && !self.game.is_making_the_cast() => {
                self.decide(Decision::FirstNames { names: self.game.first_names() });
            }
            _ => {}
        }
    }

    /// Whatever the phase shows and does not have yet.
    fn open_phase(&mut self) {
        match self.game.phase {
            Phase::Cast if self.game.lines.shuffle == 0 => {
                // The cast's rolls are all the chance that an evening has had so far. An odd number loses no bits.
                let seed = self.game.lines_heard().iter().fold(0, |mixed: u32, line| mixed.rotate_left(5) ^ line);
                self.decide(Decision::Shuffle { seed: seed | 1 });
            }
            Phase::Crisis => self.game.seats().for_each(|seat| self.draw_once(Cue::CrisisPrompt(seat))),
            Phase::Climax(_) => {
                [PassageKind::Secret, PassageKind::Climax].into_iter().for_each(|it| self.choose_passage(it))
            }
            _ => {}
        }
    }

    /// `None` for a cue that has nothing to draw for, such as a connection that the table wrote.
    fn wanted(&self, cue: Cue) -> Option<Draw> {
        let game = &*self.game;
        let for_scene = |prompt: Prompt, at: u8| {
            let hour = match game.scenes.get(usize::from(at)) {
                Some(played) => played.turns_before.hour(played.scene.kind),
                None => game.turns.hour(game.scene()?.kind),
            };
            Some(Draw::Prompt(prompt, hour))
        };
        let in_order = |prompt: Prompt, at: u8| {
            let turns = game.scenes.get(usize::from(at)).map_or(game.turns, |played| played.turns_before);
            let seats = turns.seats().count();
            Some(Draw::InOrder(prompt, [1 + seats - turns.living().count(), seats - 1]))
        };
        match cue {
            Cue::Want(at) => in_order(Prompt::Want, at),
            Cue::Omen(at) => in_order(Prompt::Omen, at),
            Cue::Epilogue(seat) => Some(Draw::Epilogue(game.is_alive(seat))),
            Cue::Connection(seat) => match game.player(seat).connection {
                Some(Source::Rolled(rolls)) => Some(Draw::Connection(rolls)),
                _ => None,
            },
            Cue::Motivation(seat) => Some(Draw::Row(Section::Motivations, game.player(seat).motivation?)),
            Cue::Ability(seat) => Some(Draw::Row(Section::Abilities, game.player(seat).ability?)),
            Cue::CrisisPrompt(_) => Some(Draw::Prompt(Prompt::Crisis, Hour::Any)),
            Cue::Introduction(_) | Cue::Question(_) => None,
            Cue::Place(at) => for_scene(Prompt::Place, at),
            Cue::Opening(at) => for_scene(Prompt::Opening, at),
            Cue::Twist(at) => for_scene(Prompt::Twist, at),
            Cue::Ending(at) => match (game.scenes.get(usize::from(at)), &game.phase) {
                (Some(PlayedScene { scene, roll, .. }), _)
                | (None, Phase::HandBack { scene, roll } | Phase::SurvivalRoll { scene, roll }) => {
                    Some(Draw::Row(scene.kind.table(), *roll))
                }
                _ => None,
            },
        }
    }

    fn draw(&mut self, cue: Cue) {
        if let Some(told) = self.wanted(cue).map(|draw| Deck::of(self.game).peek(draw)) {
            self.decide(Decision::Line { cue, told });
        }
    }

    fn draw_once(&mut self, cue: Cue) {
        if self.game.lines.get(cue).is_none() {
            self.draw(cue);
        }
    }

    fn deal(&mut self, seat: Seat) {
        for cue in [Cue::Connection, Cue::Ability, Cue::Motivation] {
            self.draw_once(cue(seat));
        }
        if self.game.text(Field::Name(seat)).trim().is_empty()
            && let Some(name) = self.game.suggested_names(seat).first().map(|name| name.to_string())
        {
            self.decide(Decision::Name { seat, name });
        }
    }

    fn stage(&mut self, index: u8) {
        let Some(scene) = self.game.scene().cloned() else { return };
        let offered = self.game.offered(Pairing { kind: scene.kind, supporting: scene.supporting });
        let suggested = self.game.suggestion_worded_as(&scene, &offered);
        // Those that the lead was first shown count as having come up, whichever was asked.
        self.decide(Decision::PassedOver { keys: offered.iter().take(Question::SHOWN).map(|it| it.0.key()).collect() });
        let suggested = suggested.map(|it| if Deck::of(self.game).allows(&it) { it } else { Default::default() });
        if let Some(telling) = suggested.clone() {
            self.decide(Decision::Line { cue: Cue::Question(index), told: Told { telling, origin: Origin::Rolled } });
        }
        // Lines that are drawn apart from a question may point away from it, so a script of sets has none.
        if suggested.is_none_or(|it| !it.is_a_set()) && !self.game.script().has_sets() {
            self.draw(Cue::Place(index));
            self.draw(Cue::Opening(index));
        }
        if scene.kind == SceneKind::Continuing {
            self.draw(Cue::Want(index));
        }
        self.decide(Decision::Callbacks { callbacks: self.game.choose_callback(&scene).into_iter().collect() });
    }

    /// One that has been read out only loses sentences.
    fn choose_passage(&mut self, kind: PassageKind) {
        let (deck, before) = (Deck::of(self.game), self.game.passage(kind));
        let was_read = match kind {
            PassageKind::Background | PassageKind::Setting => !self.game.is_making_the_cast(),
            PassageKind::Monster | PassageKind::Crisis => {
                !self.game.is_making_the_cast() && self.game.phase != Phase::Crisis
            }
            PassageKind::Secret | PassageKind::Climax => matches!(self.game.phase, Phase::Credits { .. }),
        };
        let words = deck.passage(kind, |sentence| !was_read || before.contains(&sentence.text));
        if words != before {
            self.decide(Decision::Passage { kind, words: words.into() });
        }
    }

    /// Whether a line is part of the story so far, which another line would make untrue.
    fn was_played(&self, cue: Cue) -> bool {
        match cue {
            Cue::Epilogue(_) => false,
            _ if matches!(self.game.phase, Phase::Credits { .. }) => true,
            Cue::Ability(seat) => !self.game.player(seat).holds(Token::Ability),
            Cue::Question(at) | Cue::Place(at) | Cue::Opening(at) | Cue::Twist(at) | Cue::Want(at) => {
                usize::from(at) + 1 < self.game.stagings.len() || !matches!(self.game.phase, Phase::Scene(_))
            }
            Cue::Ending(at) | Cue::Omen(at) => usize::from(at) < self.game.scenes.len(),
            Cue::Connection(_) | Cue::Motivation(_) | Cue::Introduction(_) | Cue::CrisisPrompt(_) => false,
        }
    }

    /// A line that is now barred gives way to another with the same outcome, or to a plain one if it was played.
    fn honour_limits(&mut self) {
        PassageKind::ALL.into_iter().for_each(|kind| self.choose_passage(kind));
        for (cue, told) in self.game.lines.all().to_vec() {
            match cue {
                _ if Deck::of(self.game).allows(&told.telling) => {}
                _ if self.was_played(cue) => self.decide(Decision::Line { cue, told: Told::plain(&told.telling) }),
                Cue::Question(_) => self.ask_another(cue),
                _ => self.draw(cue),
            }
        }
    }

    fn ask_another(&mut self, cue: Cue) {
        let pairing = self.game.scene().map(|scene| Pairing { kind: scene.kind, supporting: scene.supporting });
        let another = pairing.and_then(|pairing| self.game.offered(pairing).into_iter().next());
        let telling = another.map(|(telling, _)| telling).unwrap_or_default();
        self.decide(Decision::Line { cue, told: Told { telling, origin: Origin::Rolled } });
    }
}
