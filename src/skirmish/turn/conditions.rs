//! Whether a scenario's conditions hold. They may depend on the ground, so only play asks, and never replay.

use crate::skirmish::figure::{Figure, FigureId, Flag, Side};
use crate::skirmish::scenario::NamedDeed;
use crate::skirmish::scenario::phrases::{Clause, ENEMIES, Figures, PLAYERS, Quantity, State, When};
use crate::skirmish::state::Game;
use crate::skirmish::terrain::{BASE, Point};
use crate::text;

impl Game {
    /// Whether a side's name, a sheet's or a tag takes in a figure.
    pub(crate) fn answers_to(&self, figure: &Figure, name: &str) -> bool {
        let side = if figure.side == Side::Player { PLAYERS } else { ENEMIES };
        name.eq_ignore_ascii_case(side) && !figure.is_neutral()
            || [&figure.first_sheet.name].into_iter().chain(&figure.tags).any(|own| text::same_name(own, name))
            || self.scenario.numbers(name, figure.id)
    }

    /// Those who answer to a name, if no shape has it as its label.
    pub(crate) fn figures_as_a_place(&self, name: &str) -> impl Iterator<Item = &Figure> {
        let is_a_label = self.map().is_some_and(|map| map.labelled(name).next().is_some());
        self.figures().filter(move |it| !is_a_label && !it.is(Flag::Removed) && self.answers_to(it, name))
    }

    /// Tells whether a figure is at the place that a clause names.
    fn is_at(&self, &Figures { at: ref place, within, .. }: &Figures) -> impl Fn(FigureId, Point) -> bool {
        let shapes: Vec<_> = self.map().into_iter().flat_map(|map| map.labelled(place)).collect();
        let others: Vec<_> = self.figures_as_a_place(place).filter_map(|it| Some((it.id, it.at?))).collect();
        move |id, at| {
            shapes.iter().any(|it| it.shape.is_within(at, within.into()))
                || others.iter().any(|its| its.0 != id && its.1.distance(at).get() <= f64::from(within) + BASE.get())
        }
    }

    /// `None` if that depends on where miniatures stand.
    pub(crate) fn figures_of(&self, wanted: &Figures) -> Option<Vec<FigureId>> {
        (wanted.at.is_empty() || self.is_on_screen).then_some(())?;
        let is_so = |it: &&Figure| match wanted.are {
            State::InPlay => it.is_in_play(),
            State::Standing => it.is_standing(),
            State::Fallen => !it.is_standing() && !it.is(Flag::Removed),
            State::Hurt => it.hits_lost() > 0,
            State::Gone => it.is(Flag::Removed),
        };
        let is_at = (!wanted.at.is_empty()).then(|| self.is_at(wanted));
        let is_there = |it: &&Figure| is_at.as_ref().is_none_or(|is_at| it.at.is_some_and(|at| is_at(it.id, at)));
        let named = self.figures().filter(is_so).filter(|it| !it.is_left_out() && self.answers_to(it, &wanted.who));
        Some(named.filter(is_there).map(|it| it.id).collect())
    }

    fn quantity(&self, quantity: &Quantity, turn: u16) -> Option<usize> {
        Some(match quantity {
            Quantity::Turn => turn.into(),
            Quantity::Umpires => self.has_umpire().into(),
            Quantity::Counter { counter } => self.counts[self.scenario.counter_named(counter)?].into(),
            Quantity::Figures(figures) => self.figures_of(figures)?.len(),
            Quantity::Successes { deed, who } => {
                let deed = self.scenario.deed_named(deed)?;
                self.successes.iter().filter(|it| it.0 == deed && self.answers_to(self.figure(it.1), who)).count()
            }
        })
    }

    /// A clause that cannot be known is taken as `unknown`.
    pub(crate) fn holds_in(&self, when: &When, turn: u16, unknown: bool) -> bool {
        let holds = |clause: &Clause| {
            self.quantity(&clause.quantity, turn).map_or(unknown, |value| clause.holds_of(value as i32))
        };
        if when.any && !when.clauses.is_empty() {
            when.clauses.iter().any(holds)
        } else {
            when.clauses.iter().all(holds)
        }
    }

    pub(crate) fn holds(&self, when: &When) -> bool {
        self.holds_in(when, self.turn, false)
    }

    /// Whether the scenario lets a figure try a deed now, wherever it is. The umpire judges where miniatures stand.
    pub(crate) fn is_open_to(&self, index: u8, figure: &Figure) -> bool {
        let is_open = |deed: &NamedDeed| {
            (deed.by.is_empty() || self.answers_to(figure, &deed.by))
                && !(deed.once && self.successes.iter().any(|it| it.0 == index))
                && self.holds_in(&deed.when, self.turn, true)
        };
        self.scenario.deeds.get(usize::from(index)).is_none_or(is_open)
    }
}
