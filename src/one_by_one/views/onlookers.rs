//! What those outside a scene can do.

use crate::one_by_one::rules::{Game, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Job {
    /// In a flashback, a first sign of it.
    Monster,
    Place,
    Bystander,
    Sounds,
    Complication,
    Thoughts,
    Camera,
}

impl Job {
    /// One more than the most players, so that nobody shares a job or keeps one.
    const ALL: [Job; 7] =
        [Job::Monster, Job::Place, Job::Bystander, Job::Sounds, Job::Complication, Job::Thoughts, Job::Camera];
}

impl Game {
    /// Everyone at the table who is not in the scene, with a job.
    pub fn onlookers(&self) -> Vec<(Seat, Job)> {
        let Some(scene) = self.scene() else { return Vec::new() };
        let is_in = |seat: &Seat| [scene.lead, scene.supporting].contains(seat) || scene.extras.contains(seat);
        let outside = self.seats().filter(|seat| !is_in(seat) && !self.turns.is_gone(*seat));
        outside.map(|seat| (seat, Job::ALL[(seat.index() + 3 * self.stagings.len()) % Job::ALL.len()])).collect()
    }

    /// Who is offered the line that answers this scene's question.
    pub fn scribe(&self) -> Option<Seat> {
        let onlookers = self.onlookers();
        onlookers.get(self.stagings.len().checked_rem(onlookers.len())?).map(|&(seat, _)| seat)
    }
}
