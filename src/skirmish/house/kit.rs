//! Passing an item from one figure to another.

use crate::skirmish::*;
use std::rc::Rc;

impl Game {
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
