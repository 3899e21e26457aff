//! What those outside a scene can do.

use crate::one_by_one::rules::{Game, SceneKind, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Job {
    /// A first sign of the monster, or the monster itself.
    Monster,
    Place,
    Bystander,
    Sounds,
    Complication,
    Thoughts,
    Camera,
}

impl Job {
    /// As many as the most seats, so that nobody shares a job.
    const OF_ONLOOKERS: [Job; 6] =
        [Job::Place, Job::Bystander, Job::Sounds, Job::Complication, Job::Thoughts, Job::Camera];
}

/// Who plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Monster {
    Guest(String),
    Seat(Seat),
    Tablet,
}

impl Game {
    /// Those whose players are at the table, and have no character in the scene.
    fn outside(&self) -> Vec<Seat> {
        let Some(scene) = self.scene() else { return Vec::new() };
        let cast = || [scene.lead, scene.supporting].into_iter().chain(scene.extras.iter().copied());
        let is_in = |seat: Seat| cast().any(|it| self.player(it).name == self.player(seat).name);
        self.seats().filter(|&seat| !is_in(seat) && !self.turns.is_gone(seat)).collect()
    }

    /// In a continuing scene: a guest, or else one of the dead, or else an onlooker. Each of those takes it in turn.
    pub fn monsters_player(&self) -> Option<Monster> {
        self.scene().filter(|scene| scene.kind == SceneKind::Continuing)?;
        let outside = self.outside();
        let dead = outside.iter().filter(|&&seat| !self.turns.is_alive(seat));
        let ranks: [Vec<Monster>; 4] = [
            self.guest_jobs().into_iter().take(1).map(|(name, _)| Monster::Guest(name)).collect(),
            dead.copied().map(Monster::Seat).collect(),
            outside.iter().copied().map(Monster::Seat).collect(),
            vec![Monster::Tablet],
        ];
        let rank = ranks.into_iter().find(|rank| !rank.is_empty())?;
        Some(rank[self.stagings.len() % rank.len()].clone())
    }

    /// Everyone else outside the scene, with a job.
    pub fn onlookers(&self) -> Vec<(Seat, Job)> {
        let (monster, jobs) = (self.monsters_player(), Job::OF_ONLOOKERS);
        let others = self.outside().into_iter().filter(|&seat| monster != Some(Monster::Seat(seat)));
        others.map(|seat| (seat, jobs[(seat.index() + self.stagings.len()) % jobs.len()])).collect()
    }

    /// Each guest's in this scene. The first has the monster in the present, and the extras in a flashback.
    pub fn guest_jobs(&self) -> Vec<(String, Job)> {
        let Some(scene) = self.scene() else { return Vec::new() };
        let mut jobs = [Job::Monster, Job::Bystander, Job::Sounds, Job::Complication, Job::Place, Job::Camera];
        if scene.kind == SceneKind::Flashback {
            jobs.swap(0, 1);
        }
        let guests = self.guests.iter().cycle().skip(self.stagings.len()).take(self.guests.len());
        guests.cloned().zip(jobs).collect()
    }
}
