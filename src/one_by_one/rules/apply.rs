//! The two doors through which a game changes: an action of the table's, and a decision of the host's.

use super::action::{Action, Event, Played};
use super::fields::Field;
use super::lines::{Cue, Decision};
use super::phase::Phase;
use super::refusal::Refusal;
use super::state::Game;
use super::turns::Seat;
use crate::log::Faces;
use crate::one_by_one::script::Effect;
use crate::text;
use crate::text::NAME_LIMIT;
use std::sync::Arc;

/// Far more than the host ever makes at once, so that a made-up save cannot make a step costly.
const MOST_AT_ONCE: usize = 100;

impl Game {
    pub(crate) fn carry_out(&mut self, action: &Action, faces: &mut Faces) -> Played {
        match *action {
            Action::Next => self.move_on(),
            Action::SetLimit { ref topic, limit } => self.set_limit(topic, limit),
            Action::AddLimits { ref limits } => self.add_limits(limits),
            Action::Replace { ref keys } => self.replace(keys),
            Action::AnyoneMayRewrite { is_on } => {
                self.anyone_may_rewrite = is_on;
                Ok(Event::OptionSet)
            }
            Action::ByTheBook { is_on } => {
                self.by_the_book = is_on;
                Ok(Event::OptionSet)
            }
            Action::SetPace { minutes, now } => self.set_pace(minutes, now),
            Action::Connect { assignment } => self.connect(assignment, faces),
            Action::RerollConnection { seat } => self.reroll_connection(seat, faces),
            Action::WriteConnection { seat, ref text } => self.write_connection(seat, text),
            Action::SwapRoles { seat } => self.swap_roles(seat),
            Action::RollCharacter => self.roll_character(faces),
            Action::RerollMotivation { seat } => self.reroll_motivation(seat, faces),
            Action::DealEveryone => self.deal_everyone(faces),
            Action::RollOff => self.roll_for_first(faces),
            Action::Frame { pairing, ref extras, ref question } => self.frame(pairing, extras, question),
            Action::Twist if matches!(self.phase, Phase::Scene(_)) => Ok(Event::Twisted),
            Action::Twist => Err(Refusal::NotInScene.into()),
            Action::Resolve { die } => self.resolve(die, faces),
            Action::HandBack { die } => self.hand_back(die),
            Action::Survive { die } => self.survive(die, faces),
            Action::RollAgain => self.roll_again(faces),
            Action::Spend { seat, token } => self.spend(seat, token),
            Action::SpendToRollAgain { seat } => {
                self.spend_for(seat, Effect::RollAgain).and_then(|_| self.roll_again(faces))
            }
            Action::Trade { offers } => self.trade(offers),
            Action::SpendToTrade { offers } => {
                self.spend_for(offers[0].0, Effect::TradeDice).and_then(|_| self.trade(offers))
            }
            Action::Leave { seat } => self.leave(seat),
            Action::TakeOver { seat, by } => self.take_over(seat, by),
            Action::Join { ref name } => self.join(name),
            Action::GuestLeaves { ref name } => self.guest_leaves(name),
            Action::Give { seat, scene } => self.give(seat, scene),
            Action::Use { scene } => self.use_gift(scene),
            Action::CutToTheChase => self.cut_to_the_chase(),
            Action::SkipToClimax => self.skip_to_climax(),
            Action::End { ending } => self.end(ending),
            Action::Write { field, ref text } => self.write(field, text),
        }
    }

    fn move_on(&mut self) -> Played {
        let (phase, event) = match self.phase {
            Phase::Limits => (Phase::FirstLap(Seat(0)), Event::LimitsAgreed),
            Phase::FirstLap(seat) if self.player(seat).connection.is_some() => match self.left_of(seat) {
                Seat(0) => (Phase::SecondLap(Seat(0)), Event::PassedOn(seat)),
                next => (Phase::FirstLap(next), Event::PassedOn(seat)),
            },
            Phase::SecondLap(seat) if self.player(seat).ability.is_some() => match self.left_of(seat) {
                Seat(0) => (self.find_first_player(), Event::PassedOn(seat)),
                next => (Phase::SecondLap(next), Event::PassedOn(seat)),
            },
            Phase::Cast => (Phase::Crisis, Event::CrisisBegun),
            Phase::Crisis => (self.next_turn(), Event::Planned),
            Phase::Scene(ref scene) => (Phase::Resolution(scene.clone()), Event::Answered),
            Phase::Aftermath(_) => (self.next_turn(), Event::SceneClosed),
            _ => return Err(Refusal::NotNow.into()),
        };
        if let Phase::FirstLap(seat) = std::mem::replace(&mut self.phase, phase) {
            self.players[seat.index()].has_met = true;
        }
        Ok(event)
    }

    pub(crate) fn accept(&mut self, decision: &Decision) -> Result<(), Refusal> {
        match *decision {
            Decision::Line { cue, ref told } if self.has_cue(cue) => self.lines.set(cue, told),
            Decision::PassedOver { ref keys } if keys.len() <= MOST_AT_ONCE => {
                keys.iter().for_each(|&key| self.lines.mark_used(key));
            }
            Decision::Shuffle { seed } => self.lines.shuffle = seed,
            Decision::Passage { kind, ref words } => self.lines.passages[kind as usize] = Some(words.clone()),
            Decision::Callbacks { ref callbacks } if callbacks.len() <= MOST_AT_ONCE => {
                Arc::make_mut(self.stagings.last_mut().ok_or(Refusal::NotInScene)?).callbacks.clone_from(callbacks);
            }
            Decision::Name { seat, ref name } => _ = self.write(Field::Name(seat), name).or(Err(Refusal::NotNow))?,
            Decision::FirstNames { ref names } if names.iter().flatten().all(|name| text::fits(name, NAME_LIMIT)) => {
                self.players.iter_mut().zip(names).for_each(|(player, name)| player.first_name.clone_from(name));
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn has_cue(&self, cue: Cue) -> bool {
        match cue {
            Cue::Connection(seat) | Cue::Motivation(seat) | Cue::Ability(seat) => self.seated(seat).is_ok(),
            Cue::Introduction(seat) | Cue::CrisisPrompt(seat) | Cue::Epilogue(seat) => self.seated(seat).is_ok(),
            Cue::Question(at) | Cue::Place(at) | Cue::Opening(at) | Cue::Twist(at) | Cue::Ending(at) => {
                usize::from(at) < self.stagings.len()
            }
            Cue::Want(at) | Cue::Omen(at) => usize::from(at) < self.stagings.len(),
        }
    }
}
