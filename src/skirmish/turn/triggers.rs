//! A scenario's triggers: which is due, and what it does.

use crate::skirmish::figure::{FigureId, Flag};
use crate::skirmish::scenario::Damage;
use crate::skirmish::scenario::phrases::{Effect, Moment, Trigger};
use crate::skirmish::state::{Action, Done, Game, Phase, Refusal, Roller};

impl Game {
    /// One for a turn's end fires just after it, and still belongs to it.
    pub(crate) fn turn_of(&self, trigger: &Trigger) -> u16 {
        self.turn - u16::from(trigger.at == Moment::TurnEnd && self.turn > 0)
    }

    pub(crate) fn due_trigger(&self) -> Option<Action> {
        let is_due = |(index, trigger): &(u8, &Trigger)| {
            let is_spent = self.fired.iter().any(|&(it, turn)| it == *index && (!trigger.repeats || turn == self.turn));
            let is_its_moment = trigger.at == Moment::AnyTime || !self.has_turn_begun && self.turn_of(trigger) > 0;
            !is_spent && is_its_moment && self.holds_in(&trigger.when, self.turn_of(trigger), false)
        };
        let (index, trigger) = (0..).zip(&self.scenario.triggers).filter(is_due).min_by_key(|it| it.1.at as u8)?;
        let figures = |effect: &Effect| effect.figures().and_then(|it| self.figures_of(it)).unwrap_or_default();
        Some(Action::Trigger { trigger: index, figures: trigger.effects.iter().map(figures).collect() })
    }

    pub(crate) fn fire(&mut self, index: u8, figures: &[Vec<FigureId>], roller: &mut Roller) -> Done {
        self.during(Phase::Play)?;
        let scenario = self.scenario.clone();
        let trigger = scenario.triggers.get(usize::from(index)).ok_or(Refusal::NotNow)?;
        figures.iter().flatten().try_for_each(|&id| self.find(id).map(drop)).ok_or(Refusal::NoSuchFigure)?;
        self.fired.retain(|fired| fired.0 != index);
        self.fired.push((index, self.turn));
        for (effect, figures) in trigger.effects.iter().zip(figures) {
            self.change_the_world(effect);
            figures.iter().try_for_each(|&id| self.befall(effect, id, roller))?;
        }
        Ok(())
    }

    fn change_the_world(&mut self, effect: &Effect) {
        let scenario = self.scenario.clone();
        match effect {
            Effect::Set { counter, number } | Effect::Add { counter, number }
                if let Some(at) = scenario.counter_named(counter) =>
            {
                let from = if matches!(effect, Effect::Add { .. }) { self.counts[at] } else { 0 };
                self.counts[at] = scenario.counters[at].changed(from, *number as i8);
            }
            Effect::Delay => {
                let turns = (0..scenario.events.len() as u8).filter_map(|index| Some((self.event_turn(index)?, index)));
                if let Some((turn, index)) = turns.filter(|&(turn, _)| turn > self.turn).min() {
                    self.put_off.retain(|(event, _)| *event != index);
                    self.put_off.push((index, turn + 1));
                }
            }
            _ => {}
        }
    }

    fn befall(&mut self, effect: &Effect, id: FigureId, roller: &mut Roller) -> Done {
        match effect {
            Effect::Reveal(_) => self.figure_mut(id).clear(Flag::Hidden),
            Effect::Remove(_) => self.flag(id, Flag::Removed),
            Effect::LoseMove(_) => self.lose_move(id),
            Effect::Tag { tag, .. } => _ = self.tag(id, tag, true),
            Effect::Harm { dice, .. } if self.figure(id).is_in_play() => {
                self.wound(id, &Damage::of(*dice as u8), roller)?
            }
            Effect::Test { deed, .. } if let Some(deed) = self.scenario.deed_named(deed) => {
                let checks = self.attempt_checks(&[id], deed, 0).unwrap_or_default();
                self.take_tests(&Action::Attempt { figures: vec![id], deed, umpire: 0 }, checks, roller)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// The words of the last lesson, and the name of what it points at.
    pub fn lesson(&self) -> Option<(&str, &str)> {
        let mut effects =
            self.fired.iter().flat_map(|&(index, _)| &self.scenario.triggers[usize::from(index)].effects).rev();
        effects
            .find_map(|effect| if let Effect::Teach { text, at } = effect { Some((&**text, &**at)) } else { None })
            .filter(|it| !it.0.is_empty())
    }
}
