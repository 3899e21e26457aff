//! The parts of a phrase that its writer fills in.

use std::mem::discriminant;
use std::ops::RangeInclusive;

/// What a name must be the name of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Names {
    /// A side, a character, a batch or a tag.
    Who,
    Character,
    /// A shape's label, or someone.
    Place,
    /// The same, or blank for none.
    AnyPlace,
    Counter,
    Deed,
    Tag,
}

pub enum Slot<'a> {
    Name(Names, &'a mut String),
    Text(&'a mut String),
    Number(RangeInclusive<i32>, &'a mut i32),
    Word(&'a mut dyn Word),
}

/// One of a few, each with its word in a file.
pub trait Word {
    fn all(&self) -> Vec<&'static str>;
    fn word(&self) -> &'static str;
    /// By its place among them all. Its own slots are then blank.
    fn choose(&mut self, at: usize);
}

pub trait Kinds: Sized {
    fn kinds() -> Vec<(&'static str, Self)>;
}

impl<T: Kinds> Word for T {
    fn all(&self) -> Vec<&'static str> {
        T::kinds().into_iter().map(|kind| kind.0).collect()
    }

    fn word(&self) -> &'static str {
        T::kinds().into_iter().find(|kind| discriminant(&kind.1) == discriminant(self)).map_or("", |kind| kind.0)
    }

    fn choose(&mut self, at: usize) {
        if let Some((_, chosen)) = T::kinds().into_iter().nth(at).filter(|kind| kind.0 != self.word()) {
            *self = chosen;
        }
    }
}

pub trait Phrase {
    /// The word that decides which slots it has, with its key in a file.
    fn kind(&mut self) -> Option<(&'static str, &mut dyn Word)>;
    /// Each with its key, in the order that they are read out.
    fn slots(&mut self) -> Vec<(&'static str, Slot<'_>)>;
}

impl Names {
    /// Those that may name a figure.
    pub(crate) const SOMEONE: [Names; 4] = [Names::Who, Names::Character, Names::Place, Names::AnyPlace];
}
