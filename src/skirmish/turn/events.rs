//! A scenario's timed events: when each is due, and whom it brings on.

use crate::log::Edition;
use crate::skirmish::figure::{Figure, FigureId, Flag, Sheet};
use crate::skirmish::scenario::TimedEvent;
use crate::skirmish::state::{Game, Refusal};

impl Game {
    /// The scenario's events whose turn has come. One stays due until it is played, so none is forgotten.
    pub fn due_events(&self) -> impl Iterator<Item = (u8, &TimedEvent)> {
        let events = (0..).zip(&self.scenario.events);
        events.filter(|(index, _)| self.event_turn(*index) <= Some(self.turn) && !self.events_done.contains(index))
    }

    /// The turn in which an event falls due, which is later than its own if it has been put off.
    pub fn event_turn(&self, index: u8) -> Option<u16> {
        let put_off = self.put_off.iter().find(|(event, _)| *event == index).map(|&(_, turn)| turn);
        put_off.or(Some(self.scenario.events.get(usize::from(index))?.turn.into()))
    }

    /// The hidden figures that an event brings on.
    pub fn revealed_by(&self, event: &TimedEvent) -> Vec<FigureId> {
        self.figures()
            .filter(|figure| figure.is(Flag::Hidden) && figure.is_in_play() && self.is_revealed_by(event, figure))
            .map(|figure| figure.id)
            .collect()
    }

    pub(crate) fn is_revealed_by(&self, event: &TimedEvent, figure: &Figure) -> bool {
        let is_on = |sheet: &Sheet| event.reveals.iter().any(|name| name.eq_ignore_ascii_case(&sheet.name));
        is_on(&figure.sheet)
            || self.edition > Edition::First && is_on(&figure.first_sheet)
            || event.reveals.iter().any(|name| self.scenario.numbers(name, figure.id))
    }

    pub(crate) fn play_event(&mut self, index: u8) -> Result<(), Refusal> {
        let (_, event) = self.due_events().find(|(due, _)| *due == index).ok_or(Refusal::NotNow)?;
        for id in self.revealed_by(event) {
            self.figure_mut(id).clear(Flag::Hidden);
        }
        self.events_done.push(index);
        Ok(())
    }

    pub(crate) fn put_off(&mut self, index: u8) -> Result<(), Refusal> {
        self.due_events().find(|(due, _)| *due == index).ok_or(Refusal::NotNow)?;
        self.put_off.retain(|(event, _)| *event != index);
        self.put_off.push((index, self.turn + 1));
        Ok(())
    }
}
