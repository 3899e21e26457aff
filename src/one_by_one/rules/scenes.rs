//! A scene, from its framing to the dice changing hands, and the climax.

use super::action::{Ending, Event, Played, Purpose};
use super::phase::{Phase, PlayedScene, Scene};
use super::refusal::Refusal;
use super::state::{Game, Staging};
use super::turns::{Move, Pairing, SceneKind, Seat, Turns};
use crate::dice::{Die, Roll};
use crate::log::{Edition, Faces};
use crate::one_by_one::odds::{Contest, Outcome};
use crate::text;
use crate::text::LINE_LIMIT;
use crate::text::NAME_LIMIT;
use std::sync::Arc;

impl Game {
    /// This scene's number from 1, and how many there are to be, sudden death aside.
    pub fn scene_count(&self) -> (usize, usize) {
        let number = self.scenes.len() + usize::from(!matches!(self.phase, Phase::Aftermath(_)));
        (number, self.scenes.len() + self.turns.remaining())
    }

    /// Who else may be in a scene with this pairing.
    pub fn possible_extras(&self, pairing: Pairing) -> Vec<Seat> {
        let is_free = |seat: Seat| {
            self.lead().into_iter().chain([pairing.supporting]).all(|it| self.turns.owner(it) != self.turns.owner(seat))
        };
        self.seats().filter(|&seat| is_free(seat) && self.turns.may_appear(seat, pairing.kind)).collect()
    }

    /// How many scenes have been played since this seat last led or supported.
    pub fn scenes_waited(&self, seat: Seat) -> usize {
        self.scenes.iter().rev().take_while(|played| !played.has(seat)).count()
    }

    pub(crate) fn next_turn(&self) -> Phase {
        match self.turns.lead() {
            Some(lead) => Phase::Framing(lead),
            None => Phase::Climax(self.turns.survivor().expect("turns end only when one is left")),
        }
    }

    pub(crate) fn frame(&mut self, pairing: Pairing, extras: &[Seat], question: &str) -> Played {
        let Phase::Framing(lead) = self.phase else { return Err(Refusal::NotNow.into()) };
        if !self.turns.pairings().contains(&pairing) {
            return Err(Refusal::IllegalPairing.into());
        }
        let mut present = self.possible_extras(pairing);
        present.retain(|seat| extras.contains(seat));
        if present.len() != extras.len() {
            return Err(Refusal::IllegalExtra.into());
        }
        if !text::fits(question, LINE_LIMIT) && !text::fits(question, self.longest_suggestion()) {
            return Err(Refusal::TooLong(LINE_LIMIT).into());
        }
        let Pairing { kind, supporting } = pairing;
        let scene = Scene { kind, lead, supporting, extras: present, question: question.trim().into() };
        let names = self.seats().map(|seat| self.both_names(seat).map(String::from)).collect();
        self.stagings.push(Arc::new(Staging { names, callbacks: Vec::new() }));
        self.phase = Phase::Scene(scene);
        Ok(Event::Framed(lead))
    }

    /// With names in it. A script's own question can be asked, however long.
    fn longest_suggestion(&self) -> usize {
        let length = |question: &str| question.chars().count() + NAME_LIMIT * question.matches('{').count();
        self.script().questions().into_iter().map(length).max().unwrap_or(0)
    }

    fn held(&self, seat: Seat, die: Die) -> Result<Die, Refusal> {
        self.player(seat).hand.exchanged(die, die).map(|_| die)
    }

    pub(crate) fn resolve(&mut self, die: Die, faces: &mut Faces) -> Played {
        let Phase::Resolution(scene) = self.phase.clone() else { return Err(Refusal::NotNow.into()) };
        let lead = scene.lead;
        let [roll] = faces.draw([self.held(lead, die)?], Purpose::Resolution(lead))?;
        self.phase = match (scene.kind, roll.row(&self.script().outcomes())) {
            (SceneKind::Continuing, Outcome::SurvivalRoll) => Phase::SurvivalRoll { scene, roll },
            _ => Phase::HandBack { scene, roll },
        };
        Ok(Event::Resolved { lead, face: roll.face() })
    }

    /// Who a row kills without a survival roll.
    pub(crate) fn named_victim(&self, scene: &Scene, roll: Roll) -> Option<Seat> {
        match (scene.kind, roll.row(&self.script().outcomes())) {
            (SceneKind::Continuing, Outcome::LeadDies) => Some(scene.lead),
            (SceneKind::Continuing, Outcome::SupportingDies) => Some(scene.supporting),
            _ => None,
        }
    }

    /// The turns as they will be once a die has been handed back.
    fn turns_ahead(&self) -> Option<Turns> {
        let Phase::HandBack { scene, roll } = &self.phase else { return None };
        let pairing = Pairing { kind: scene.kind, supporting: scene.supporting };
        Some(self.turns.after(Move { pairing, victim: self.named_victim(scene, *roll) }))
    }

    /// Whether the die that is to be handed back could be rolled again.
    pub(crate) fn has_a_later_roll(&self) -> bool {
        self.turns_ahead().is_some_and(|turns| turns.lead().is_some())
    }

    /// Whether the lead's life could hang on it.
    pub fn could_save_the_lead(&self) -> bool {
        let is_at_risk = |(turns, lead): (Turns, Seat)| turns.is_alive(lead) && turns.survivor().is_none();
        self.turns_ahead().zip(self.lead()).is_some_and(is_at_risk)
    }

    pub(crate) fn hand_back(&mut self, returned: Die) -> Played {
        let Phase::HandBack { scene, roll } = self.phase.clone() else { return Err(Refusal::NotNow.into()) };
        let (supporting, victim) = (scene.supporting, self.named_victim(&scene, roll));
        self.exchange([(scene.lead, roll.die()), (supporting, returned)])?;
        self.close(PlayedScene { scene, roll, returned, contest: None, victim, turns_before: self.turns });
        Ok(victim.map_or(Event::HandedBack { supporting, die: returned }, Event::Died))
    }

    pub(crate) fn survive(&mut self, returned: Die, faces: &mut Faces) -> Played {
        let Phase::SurvivalRoll { scene, roll } = self.phase.clone() else { return Err(Refusal::NotNow.into()) };
        self.exchange([(scene.lead, roll.die()), (scene.supporting, returned)])?;
        let played = PlayedScene { scene, roll, returned, contest: None, victim: None, turns_before: self.turns };
        self.contest(played, faces).map(Event::Died)
    }

    fn contest(&mut self, played: PlayedScene, faces: &mut Faces) -> Played<Seat> {
        let [supporting] = faces.draw([played.returned], Purpose::Survival(played.scene.supporting))?;
        let [lead] = faces.draw([played.roll.die()], Purpose::Survival(played.scene.lead))?;
        let contest = Contest { lead, supporting };
        let victim = if contest.lead_wins() { played.scene.supporting } else { played.scene.lead };
        self.close(PlayedScene { contest: Some(contest), victim: Some(victim), ..played });
        Ok(victim)
    }

    fn close(&mut self, played: PlayedScene) {
        let pairing = Pairing { kind: played.scene.kind, supporting: played.scene.supporting };
        self.turns = played.turns_before.after(Move { pairing, victim: played.victim });
        self.scenes.push(played.clone());
        for seat in self.seats().filter(|_| self.turns.is_for_two()) {
            self.players[seat.index()].name.clone_from(&self.setup.players[self.turns.owner(seat)]);
        }
        // A flashback has nothing more to tell.
        let is_over = played.victim.is_none() && self.edition >= Edition::Fifth;
        self.phase = if is_over { self.next_turn() } else { Phase::Aftermath(played) };
    }

    pub(crate) fn exchange(&mut self, [(one, given), (other, returned)]: [(Seat, Die); 2]) -> Result<(), Refusal> {
        self.players[one.index()].hand = self.seated(one)?.hand.exchanged(given, returned)?;
        self.players[other.index()].hand = self.seated(other)?.hand.exchanged(returned, given)?;
        Ok(())
    }

    pub(crate) fn roll_again(&mut self, faces: &mut Faces) -> Played {
        match self.phase.clone() {
            Phase::HandBack { scene, roll } | Phase::SurvivalRoll { scene, roll } => {
                self.phase = Phase::Resolution(scene);
                self.resolve(roll.die(), faces)?;
            }
            Phase::Aftermath(played) if played.contest.is_some() => {
                self.scenes.pop();
                self.contest(played, faces)?;
            }
            _ => return Err(Refusal::NotNow.into()),
        }
        Ok(self.put_on_record(Event::RolledAgain))
    }

    pub(crate) fn skip_to_climax(&mut self) -> Played {
        let (Phase::Framing(_) | Phase::Aftermath(_)) = self.phase else { return Err(Refusal::NotNow.into()) };
        self.phase = Phase::Climax(self.turns.survivor().ok_or(Refusal::SeveralAlive)?);
        Ok(Event::Skipped)
    }

    pub(crate) fn end(&mut self, ending: Ending) -> Played {
        let Phase::Climax(survivor) = self.phase else { return Err(Refusal::NotNow.into()) };
        self.phase = Phase::Credits { survivor, ending };
        Ok(Event::Ended)
    }
}
