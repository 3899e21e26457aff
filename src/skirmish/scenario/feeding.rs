//! Triggers that would set each other off for ever.

use super::contents::ScenarioDraft;
use super::phrases::{Effect, Moment, Quantity, Trigger};
use crate::text;

impl ScenarioDraft {
    /// Whether one changes something that the other's condition counts. One that sets its own counter is only
    /// resetting it.
    fn feeds(&self, one: &Trigger, other: &Trigger) -> bool {
        let touches = |effect: &Effect, quantity: &Quantity| match (effect, quantity) {
            (Effect::Set { .. }, _) if std::ptr::eq(one, other) => false,
            (Effect::Set { counter, .. } | Effect::Add { counter, .. }, Quantity::Counter { counter: its }) => {
                text::same_name(counter, its)
            }
            (Effect::Test { deed, .. }, Quantity::Successes { deed: its, .. }) => text::same_name(deed, its),
            _ => false,
        };
        one.effects.iter().any(|effect| other.when.clauses.iter().any(|clause| touches(effect, &clause.quantity)))
    }

    /// The first that repeats at any time and that such triggers lead back to.
    pub(super) fn endless_trigger(&self) -> Option<usize> {
        let all = &self.triggers;
        let repeating: Vec<usize> =
            (0..all.len()).filter(|&at| all[at].repeats && all[at].at == Moment::AnyTime).collect();
        let fed: Vec<Vec<usize>> = all
            .iter()
            .map(|one| repeating.iter().copied().filter(|&other| self.feeds(one, &all[other])).collect())
            .collect();
        repeating.iter().copied().find(|&start| {
            let (mut reached, mut waiting) = (vec![false; all.len()], fed[start].clone());
            while let Some(next) = waiting.pop() {
                if !std::mem::replace(&mut reached[next], true) {
                    waiting.extend(&fed[next]);
                }
            }
            reached[start]
        })
    }
}
