//! What a figure carries: the gun in hand, using something up, and passing it on.

use crate::skirmish::figure::{Figure, FigureId, Flag, Gun, Item, ItemKind, Sheet};
use crate::skirmish::state::{Game, Refusal};
use std::rc::Rc;

impl Game {
    pub fn guns(&self, figure: &Figure) -> Vec<&Item> {
        self.armoury.carried(&figure.sheet).into_iter().filter(|item| item.gun().is_some()).collect()
    }

    pub fn gun_in_hand(&self, figure: &Figure) -> Option<(&Item, &Gun)> {
        let guns = self.guns(figure);
        let item = guns.iter().find(|item| Some(&item.name) == figure.drawn.as_ref()).or(guns.first())?;
        Some((item, item.gun()?))
    }

    pub(crate) fn gun_name(&self, id: FigureId) -> Option<String> {
        self.gun_in_hand(self.figure(id)).map(|(item, _)| item.name.clone())
    }

    /// After the gun in hand may have changed: a stoppage or an empty magazine stays with its own gun.
    pub(crate) fn change_guns(&mut self, id: FigureId, held_before: Option<String>) {
        let (held, turn) = (self.gun_name(id), self.turn);
        let figure = self.figure_mut(id);
        for flag in [Flag::Unloaded, Flag::Stoppage].into_iter().filter(|_| held != held_before) {
            let put_away = held_before.clone().filter(|_| figure.is(flag));
            figure.clear(flag);
            if figure.stowed.extract_if(.., |(gun, fault)| Some(&*gun) == held.as_ref() && *fault == flag).count() > 0 {
                figure.set(flag, turn);
            }
            figure.stowed.extend(put_away.map(|gun| (gun, flag)));
        }
    }

    pub(crate) fn use_up(&mut self, id: FigureId, kind: &ItemKind) -> Option<()> {
        let name = self.armoury.first_of(&self.figure(id).sheet, kind)?.name.clone();
        Rc::make_mut(&mut self.figure_mut(id).sheet).drop_one(&name);
        Some(())
    }

    /// The giver may be out, so that the fallen can be searched. Whether it takes a move is the umpire's call.
    pub(crate) fn pass(&mut self, from: FigureId, to: FigureId, item: &str) -> Result<(), Refusal> {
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
