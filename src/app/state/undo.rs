//! Undo and redo in an editor. A game has its log for that.

use super::notices;
use crate::app::browser::clock;
use leptos::prelude::*;
use one_sitting::tr;

const MOST_STEPS: usize = 100;
/// After so many milliseconds, typing is a new step.
const PAUSE: u64 = 2000;

/// Puts everything back as it was when this was made.
pub type Restore = Box<dyn FnOnce() + Send + Sync>;

/// Keystrokes that follow one another in one field, all adding or all deleting, are one step.
#[derive(Clone, PartialEq)]
pub struct Typing {
    field: String,
    is_deleting: bool,
}

impl Typing {
    /// `None` for a paste or the loss of a selection, which is always a step of its own.
    pub fn of(field: String, before: usize, after: usize) -> Option<Typing> {
        (before.abs_diff(after) <= char::MAX.len_utf8()).then_some(Typing { field, is_deleting: after < before })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Back,
    Forward,
}

#[derive(Default)]
struct Steps {
    past: Vec<Restore>,
    future: Vec<Restore>,
    /// With the time of its last key.
    typing: Option<(Typing, u64)>,
}

#[derive(Clone, Copy)]
pub struct Undo {
    steps: RwSignal<Steps>,
    snapshot: Callback<(), Restore>,
}

impl Undo {
    pub fn new(snapshot: impl Fn() -> Restore + Send + Sync + 'static) -> Self {
        Undo { steps: RwSignal::default(), snapshot: Callback::new(move |()| untrack(&snapshot)) }
    }

    /// For when another tab has written, since each step back would take its work away too.
    pub fn forget(self) {
        if untrack(|| self.can_go(Way::Back) || self.can_go(Way::Forward)) {
            self.steps.set(Steps::default());
            notices::say(tr!("This was changed in another tab, so Undo here starts afresh."));
        }
    }

    /// Call it just before a change.
    pub fn note(self, typing: Option<Typing>) {
        self.note_at(typing, clock::now());
    }

    fn note_at(self, typing: Option<Typing>, now: u64) {
        let mut steps = self.steps.write();
        if !steps.typing.take().is_some_and(|(last, at)| Some(last) == typing && now < at + PAUSE) {
            steps.past.push(self.snapshot.run(()));
        }
        if steps.past.len() > MOST_STEPS {
            drop(steps.past.remove(0));
        }
        steps.future.clear();
        steps.typing = typing.map(|typing| (typing, now));
    }

    /// Reactive.
    pub fn can_go(self, way: Way) -> bool {
        let steps = self.steps.read();
        !if way == Way::Back { &steps.past } else { &steps.future }.is_empty()
    }

    pub fn go(self, way: Way) {
        let Steps { past, future, typing } = &mut *self.steps.write();
        let (from, to) = if way == Way::Back { (past, future) } else { (future, past) };
        if let Some(restore) = from.pop() {
            to.push(self.snapshot.run(()));
            *typing = None;
            restore();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Way::{Back, Forward};
    use super::*;

    #[test]
    fn a_run_of_keys_is_one_step_and_a_pause_a_deletion_or_a_paste_starts_another() {
        let text = RwSignal::new("");
        let undo = Undo::new(move || {
            let was = text.get();
            Box::new(move || text.set(was))
        });
        for (typed, now) in [("a", 0), ("ab", 100), ("abc", 5000), ("ab", 5100), ("ab pasted", 5200)] {
            undo.note_at(Typing::of(String::new(), text.get().len(), typed.len()), now);
            text.set(typed);
        }
        let step = |way| {
            undo.go(way);
            text.get()
        };
        assert_eq!([Back, Back, Back, Back, Back, Forward].map(step), ["ab", "abc", "ab", "", "", "ab"]);
    }
}
