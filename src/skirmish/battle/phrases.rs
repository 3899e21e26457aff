//! Short ways to write a scenario's phrases.

use super::deck::DeedWords;
use crate::skirmish::scenario::NamedDeed;
use crate::skirmish::scenario::phrases::{Clause, Compare, Conduct, Effect, Figures, Moment, Order, PLAYERS};
use crate::skirmish::scenario::phrases::{Quantity, State, Trigger, When};

pub(super) fn who(name: &str, are: State) -> Figures {
    Figures { who: name.into(), are, at: String::new(), within: 1 }
}

/// Those who are on their feet within so many inches of a place.
pub(super) fn near(name: &str, place: &str, within: i32) -> Quantity {
    Quantity::Figures(Figures { at: place.into(), within, ..who(name, State::Standing) })
}

pub(super) fn in_play(name: &str) -> Quantity {
    Quantity::Figures(who(name, State::InPlay))
}

pub(super) fn done(deed: &DeedWords, by: &str) -> Quantity {
    Quantity::Successes { deed: deed.name.clone(), who: by.into() }
}

pub(super) fn at_least(number: impl Into<i32>, quantity: Quantity) -> Clause {
    Clause { quantity, is: Compare::AtLeast, number: number.into() }
}

pub(super) fn some(quantity: Quantity) -> Clause {
    at_least(1, quantity)
}

pub(super) fn no(quantity: Quantity) -> Clause {
    Clause { quantity, is: Compare::Exactly, number: 0 }
}

pub(super) fn from_turn(turn: u8) -> Clause {
    at_least(turn, Quantity::Turn)
}

pub(super) fn all(clauses: &[Clause]) -> When {
    When { clauses: clauses.into(), any: false }
}

pub(super) fn order(who: &str, conduct: Conduct, when: &[Clause]) -> Order {
    Order { who: who.into(), conduct, reason: String::new(), when: all(when) }
}

pub(super) fn trigger(at: Moment, when: &[Clause], effects: &[Effect]) -> Trigger {
    Trigger { at, repeats: false, when: all(when), effects: effects.into() }
}

pub(super) fn say(text: &str) -> Effect {
    Effect::Say { text: text.into() }
}

/// For the players, and done once.
pub(super) fn deed(words: &DeedWords, skill: &str, at: &str) -> NamedDeed {
    let (success, failure) = (words.success.clone(), words.failure.clone());
    let (skill, at, by) = (skill.into(), at.into(), PLAYERS.into());
    NamedDeed { skill, success, failure, at, by, once: true, ..NamedDeed::named(words.name.clone()) }
}
