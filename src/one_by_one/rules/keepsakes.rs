//! What each result leaves with someone, and giving it to the survivor.

use super::action::{Event, Played};
use super::lines::Cue;
use super::phase::{Phase, Scene};
use super::refusal::Refusal;
use super::state::Game;
use super::turns::Seat;
use crate::one_by_one::script::Role;

/// So many of a character's keepsakes from flashbacks come back in the climax.
const RECALLED: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Keepsake {
    /// The index of the one that left it.
    pub scene: u8,
    pub holder: Seat,
    /// The other of the pair.
    pub from: Seat,
    pub is_from_a_death: bool,
}

impl Game {
    /// Whoever lives holds a death's. A flashback's is the lead's, unless its line says otherwise.
    pub(crate) fn left_by(&self, index: u8, Scene { lead, supporting, .. }: &Scene, victim: Option<Seat>) -> Keepsake {
        let written = self.lines.get(Cue::Ending(index)).and_then(|told| told.telling.keepsake.as_ref());
        let is_supportings =
            victim.map_or(written.is_some_and(|it| it.0 == Role::Supporting), |victim| victim == *lead);
        let [holder, from] = if is_supportings { [*supporting, *lead] } else { [*lead, *supporting] };
        Keepsake { scene: index, holder, from, is_from_a_death: victim.is_some() }
    }

    /// One for each scene that is over, in order.
    pub fn keepsakes(&self) -> impl DoubleEndedIterator<Item = Keepsake> {
        self.scenes.iter().enumerate().map(|(at, played)| self.left_by(at as u8, &played.scene, played.victim))
    }

    /// What one of the dead may give: first what their death left, then what they held from flashbacks.
    pub fn offerings(&self, seat: Seat) -> Vec<Keepsake> {
        let Some(last) = self.keepsakes().find(|it| it.is_from_a_death && it.from == seat) else { return Vec::new() };
        [last].into_iter().chain(self.flashback_keepsakes(seat)).collect()
    }

    /// The latest that a character has gained in flashbacks.
    pub fn flashback_keepsakes(&self, seat: Seat) -> impl Iterator<Item = Keepsake> {
        self.keepsakes().rev().filter(move |it| !it.is_from_a_death && it.holder == seat).take(RECALLED)
    }

    /// One from each of the dead, in the order that they died. It is their death's unless they chose another.
    pub fn gifts(&self) -> Vec<(Seat, Keepsake)> {
        let gift = |last: Keepsake| {
            let chosen = self.keepsakes().find(|it| self.gifts.contains(&(last.from, it.scene)));
            (last.from, chosen.unwrap_or(last))
        };
        self.keepsakes().filter(|it| it.is_from_a_death).map(gift).collect()
    }

    pub fn gift_used(&self) -> Option<(Seat, Keepsake)> {
        self.gifts().into_iter().find(|gift| Some(gift.1.scene) == self.used)
    }

    pub(crate) fn give(&mut self, seat: Seat, scene: u8) -> Played {
        if !matches!(self.phase, Phase::Climax(_)) || self.offerings(seat).iter().all(|it| it.scene != scene) {
            return Err(Refusal::NotNow.into());
        }
        self.gifts.retain(|gift| gift.0 != seat);
        self.gifts.push((seat, scene));
        Ok(Event::Gave(seat))
    }

    pub(crate) fn use_gift(&mut self, scene: Option<u8>) -> Played {
        let is_a_gift = scene.is_none_or(|scene| self.gifts().iter().any(|gift| gift.1.scene == scene));
        if !matches!(self.phase, Phase::Climax(_)) || !is_a_gift {
            return Err(Refusal::NotNow.into());
        }
        self.used = scene;
        Ok(Event::Used)
    }
}
