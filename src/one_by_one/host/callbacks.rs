//! What a scene brings back from earlier in the evening, and what those outside it can do.

use crate::one_by_one::script::statements;
use crate::one_by_one::*;

/// More would crowd out the scene's own question.
const MOST: usize = 2;

/// Where words that come back are from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Callback {
    /// What the pair said of their connection, by the seat that made it.
    Tie(Seat),
    Setting,
    Monster,
    Plan,
    /// The line that answered a scene's question, by the scene's index.
    Answer(u8),
    Flashback(u8),
    LastWords(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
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
    /// The connection between two seats, if they are neighbours.
    pub fn bond_between(&self, one: Seat, other: Seat) -> Option<Bond> {
        [(one, other), (other, one)]
            .into_iter()
            .find(|&(maker, right)| self.right_of(maker) == right)
            .and_then(|(maker, _)| self.bond(maker))
    }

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

    /// What the scene that is being played brings back.
    pub fn callbacks(&self) -> Vec<(Callback, String)> {
        let staging = self.stagings.last().filter(|_| self.scene().is_some());
        staging.iter().flat_map(|it| &it.callbacks).filter_map(|&callback| self.with_words(callback)).collect()
    }

    /// The pair's own connection, then whatever has come back least often. Typed words go before the script's.
    pub(super) fn choose_callbacks(&self, scene: &Scene) -> Vec<Callback> {
        let is_now = scene.kind == SceneKind::Continuing;
        let tie = self.bond_between(scene.lead, scene.supporting).map(|bond| Callback::Tie(bond.seats[0]));
        let mut all: Vec<Callback> = tie.into_iter().chain([Callback::Setting]).collect();
        all.extend([Callback::Plan, Callback::Monster].into_iter().filter(|_| is_now));
        // A flashback knows nothing of what came after the crisis.
        let fits = |played: &PlayedScene| is_now || played.victim.is_none();
        all.extend(self.left_by(|played| fits(played) && (played.has(scene.lead) || played.has(scene.supporting))));
        all.extend(self.left_by(fits).filter(|callback| !matches!(callback, Callback::Flashback(_))));

        let mut chosen = Vec::new();
        let staleness = |callback: &&Callback| {
            let times = self.stagings.iter().filter(|staging| staging.callbacks.contains(callback)).count();
            (Some(**callback) != tie, times, matches!(callback, Callback::Flashback(_)))
        };
        while chosen.len() < MOST {
            let open = all.iter().filter(|it| !chosen.contains(*it) && self.with_words(**it).is_some());
            let Some(&freshest) = open.min_by_key(staleness) else { break };
            chosen.push(freshest);
        }
        chosen
    }

    /// For the climax: what this character's own flashbacks and death left behind.
    pub fn keepsakes(&self, seat: Seat) -> Vec<(Callback, String)> {
        self.left_by(|played| played.victim.unwrap_or(played.scene.lead) == seat)
            .filter_map(|callback| self.with_words(callback))
            .take(MOST)
            .collect()
    }

    /// What each of these scenes may have left to bring back, the latest first.
    fn left_by(&self, is_wanted: impl Fn(&PlayedScene) -> bool) -> impl Iterator<Item = Callback> {
        let scenes = (0..self.scenes.len() as u8).zip(&self.scenes).rev().filter(move |(_, played)| is_wanted(played));
        scenes.flat_map(|(at, played)| {
            [Callback::Answer(at), played.victim.map_or(Callback::Flashback(at), Callback::LastWords)]
        })
    }

    /// `None` if it has none.
    fn with_words(&self, callback: Callback) -> Option<(Callback, String)> {
        let typed = |field| self.text(field).trim().to_owned();
        let words = match callback {
            Callback::Tie(maker) => typed(Field::ConnectionNotes(maker)),
            Callback::Setting => typed(Field::Setting),
            Callback::Monster => typed(Field::Monster),
            Callback::Plan => typed(Field::Plan),
            Callback::Answer(scene) => typed(Field::Epilogue(scene)),
            Callback::LastWords(seat) => typed(Field::LastWords(seat)),
            Callback::Flashback(scene) => statements(&self.outcome(self.scenes.get(usize::from(scene))?)),
        };
        (!words.is_empty()).then_some((callback, words))
    }
}

impl PlayedScene {
    /// As its lead or supporting character.
    pub(in crate::one_by_one) fn has(&self, seat: Seat) -> bool {
        [self.scene.lead, self.scene.supporting].contains(&seat)
    }
}
