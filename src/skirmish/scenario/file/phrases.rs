//! From JSON to orders, triggers and aims.

use super::json_fields::Fields;
use crate::skirmish::scenario::phrases::{Aim, Order, Phrase, Slot, Trigger, When};

/// A slot that the file leaves out stays as it is when blank.
fn phrase<T: Phrase + Default>(fields: &mut Fields) -> T {
    let mut phrase = T::default();
    if let Some((key, kind)) = phrase.kind() {
        kind.choose(fields.choice(key, &kind.all()));
    }
    for (key, slot) in phrase.slots() {
        match slot {
            _ if !fields.has(key) => {}
            Slot::Name(_, text) | Slot::Text(text) => *text = fields.text(key),
            Slot::Number(range, number) => *number = fields.number(key, range, None),
            Slot::Word(word) => word.choose(fields.choice(key, &word.all())),
        }
    }
    phrase
}

pub(super) fn when(fields: &mut Fields) -> When {
    When { clauses: fields.objects("when", When::LIMIT, phrase), any: fields.flag("any", false) }
}

pub(super) fn order(fields: &mut Fields) -> Order {
    Order { when: when(fields), ..phrase(fields) }
}

pub(super) fn aim(fields: &mut Fields) -> Aim {
    Aim { when: when(fields), ..phrase(fields) }
}

pub(super) fn trigger(fields: &mut Fields) -> Trigger {
    let (repeats, effects) = (fields.flag("repeats", false), fields.objects("effects", When::LIMIT, phrase));
    Trigger { repeats, when: when(fields), effects, ..phrase(fields) }
}
