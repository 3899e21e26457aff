//! What would otherwise stay in the umpire's head: tags, events put off, and who has which item.

use crate::skirmish::*;
use crate::text::{self, NAME_LIMIT};
use std::rc::Rc;

/// On one figure.
const MOST_TAGS: usize = 12;

impl Game {
    /// The scenario's, then any others that figures have.
    pub fn known_tags(&self) -> Vec<String> {
        let mut tags: Vec<String> = Vec::new();
        for tag in self.scenario.own_rules().tags().iter().chain(self.figures().flat_map(Figure::tags)) {
            tags.extend((!tag.trim().is_empty() && !tags.contains(tag)).then(|| tag.clone()));
        }
        tags
    }

    pub(super) fn tag(&mut self, id: FigureId, tag: &str, is_on: bool) -> Result<(), Refusal> {
        let (tag, tags) = (tag.trim(), &mut self.figure_mut(id).tags);
        tags.retain(|held| !text::same_name(held, tag));
        tags.extend(is_on.then(|| tag.into()));
        match tag {
            _ if !text::fits(tag, NAME_LIMIT) => Err(Refusal::TooLong(NAME_LIMIT)),
            _ if tag.is_empty() || tags.len() > MOST_TAGS => Err(Refusal::OutOfRange),
            _ => Ok(()),
        }
    }

    /// The turn in which an event falls due, which is later than its own if it has been put off.
    pub fn event_turn(&self, index: u8) -> Option<u16> {
        let put_off = self.put_off.iter().find(|(event, _)| *event == index).map(|&(_, turn)| turn);
        put_off.or(Some(self.scenario.events.get(usize::from(index))?.turn.into()))
    }

    pub(super) fn put_off(&mut self, index: u8) -> Result<(), Refusal> {
        self.due_events().find(|(due, _)| *due == index).ok_or(Refusal::NotNow)?;
        self.put_off.retain(|(event, _)| *event != index);
        self.put_off.push((index, self.turn + 1));
        Ok(())
    }

    /// The giver may be out, so that the fallen can be searched. Whether it takes a move is the umpire's call.
    pub(super) fn pass(&mut self, from: FigureId, to: FigureId, item: &str) -> Result<(), Refusal> {
        if from == to {
            return Err(Refusal::SameFigureTwice);
        }
        if !self.figure(from).sheet.kit.iter().any(|carried| carried == item) {
            return Err(Refusal::NotCarried);
        }
        if self.in_play(to)?.sheet.kit.len() >= Sheet::LIST_LIMIT {
            return Err(Refusal::OutOfRange);
        }
        let held = [from, to].map(|id| self.gun_name(id));
        let is_new_to_them = !self.figure(to).sheet.kit.iter().any(|carried| carried == item);
        Rc::make_mut(&mut self.figure_mut(from).sheet).drop_one(item);
        Rc::make_mut(&mut self.figure_mut(to).sheet).kit.push(item.into());
        let [given_up, held] = held;
        self.change_guns(from, given_up);
        // A gun's stoppage or empty magazine goes with it.
        let faults: Vec<_> = self.figure_mut(from).stowed.extract_if(.., |(gun, _)| gun == item).collect();
        self.figure_mut(to).stowed.extend(faults.into_iter().filter(|_| is_new_to_them));
        self.change_guns(to, held);
        Ok(())
    }
}
