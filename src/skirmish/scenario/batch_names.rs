//! Naming the batches of enemies, of which several may share a name.

use super::contents::ScenarioDraft;
use crate::skirmish::figure::FigureId;

impl ScenarioDraft {
    /// "Guard", or "Guard #2" where batches share their name.
    pub fn batch_name(&self, at: usize) -> String {
        let Some(name) = self.enemies.get(at).map(|batch| &batch.sheet.name) else { return String::new() };
        match self.namesakes(name).count() {
            1 => name.clone(),
            _ => format!("{name} #{}", self.namesakes(name).take_while(|&other| other <= at).count()),
        }
    }

    fn namesakes(&self, name: &str) -> impl Iterator<Item = usize> {
        (0..self.enemies.len()).filter(move |&at| self.enemies[at].sheet.name.eq_ignore_ascii_case(name))
    }

    /// The one batch that a name like "Guard #2" picks out.
    pub(crate) fn numbered_batch(&self, name: &str) -> Option<usize> {
        let (stem, number) = name.rsplit_once(" #").filter(|_| self.namesakes(name).next().is_none())?;
        self.namesakes(stem).nth(number.parse::<usize>().ok()?.checked_sub(1)?)
    }

    /// A plain name stands for every batch that has it.
    pub fn batches_named(&self, name: &str) -> Vec<usize> {
        self.namesakes(name).chain(self.numbered_batch(name)).collect()
    }

    /// Whether a name like "Guard #2" takes in a figure of a game.
    pub(crate) fn numbers(&self, name: &str, id: FigureId) -> bool {
        self.numbered_batch(name).is_some_and(|at| {
            let before: usize = self.enemies[..at].iter().map(|batch| usize::from(batch.count)).sum();
            let first = self.characters.len() + before;
            (first..first + usize::from(self.enemies[at].count)).contains(&id.0.into())
        })
    }

    /// The fewest names that stand for just these batches.
    pub(crate) fn names_for(&self, batches: &[usize]) -> Vec<String> {
        let mut names = Vec::new();
        for &at in batches {
            let shared = &self.enemies[at].sheet.name;
            let is_all = self.namesakes(shared).all(|other| batches.contains(&other));
            let name = if is_all { shared.clone() } else { self.batch_name(at) };
            names.extend((!names.contains(&name)).then_some(name));
        }
        names
    }
}
