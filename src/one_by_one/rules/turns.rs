//! Whose turn it is and which scenes they may lead. This is the one definition of a legal scene.

use crate::one_by_one::script::{Hour, Section};
use serde::{Deserialize, Serialize};

/// The book's numbers of characters.
const MIN_SEATS: usize = 3;
pub const MAX_SEATS: usize = 6;
/// Two play two characters each. Those who have no seat play the monster and the extras.
pub const MIN_PLAYERS: usize = 2;
pub const MAX_PLAYERS: usize = 8;

/// A place at the table, numbered clockwise from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SceneKind {
    Flashback,
    Continuing,
}

/// What the lead chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    pub kind: SceneKind,
    pub supporting: Seat,
}

/// A pairing and who died of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub pairing: Pairing,
    pub victim: Option<Seat>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Seats(u8);

impl Seats {
    fn has(self, seat: Seat) -> bool {
        self.0 & 1 << seat.0 != 0
    }

    fn add(&mut self, seat: Seat) {
        self.0 |= 1 << seat.0;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turns {
    players: u8,
    first: Seat,
    /// How many seats play has passed since the first.
    passed: u8,
    dead: Seats,
    gone: Seats,
    led_continuing: Seats,
    is_chase: bool,
    /// How many turns each seat has before sudden death.
    laps: u8,
    /// With two players, the seats that the second plays. Otherwise it is empty.
    seconds: Seats,
}

impl Turns {
    /// Play before the first scene, with seat 0 to lead. `None` unless there are three to six seats.
    pub fn new(players: usize) -> Option<Self> {
        let none = Seats::default();
        (MIN_SEATS..=MAX_SEATS).contains(&players).then_some(Turns {
            players: players as u8,
            first: Seat(0),
            passed: 0,
            dead: none,
            gone: none,
            led_continuing: none,
            is_chase: false,
            laps: 2,
            seconds: none,
        })
    }

    /// Four seats for two players, whose characters sit apart.
    pub(crate) fn for_two() -> Option<Self> {
        Turns::new(4).map(|turns| Turns { seconds: Seats(0b1010), ..turns })
    }

    pub(crate) fn shorten(&mut self) {
        self.laps = 1;
    }

    pub fn is_for_two(&self) -> bool {
        self.seconds != Seats::default()
    }

    /// Who plays a seat, by the order that they sat down in.
    pub(crate) fn owner(&self, seat: Seat) -> usize {
        if self.is_for_two() { self.seconds.has(seat).into() } else { seat.index() }
    }

    /// If one of two players has both of the living, the other takes over the later, so that they can meet.
    fn share_the_living(&mut self) {
        if self.is_for_two()
            && let [one, other] = self.living().collect::<Vec<_>>()[..]
            && self.owner(one) == self.owner(other)
        {
            self.seconds.0 ^= 1 << other.0;
        }
    }

    pub(crate) fn start_with(&mut self, first: Seat) {
        self.first = first;
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.players).map(Seat)
    }

    pub fn living(&self) -> impl Iterator<Item = Seat> + use<> {
        let dead = self.dead;
        self.seats().filter(move |&seat| !dead.has(seat))
    }

    /// The last one alive, once there is only one.
    pub fn survivor(&self) -> Option<Seat> {
        self.living().next().filter(|_| self.living().count() == 1)
    }

    pub(crate) fn is_alive(&self, seat: Seat) -> bool {
        !self.dead.has(seat)
    }

    /// Whether this player has left the table.
    pub fn is_gone(&self, seat: Seat) -> bool {
        self.gone.has(seat)
    }

    /// Whether everyone has had all their turns.
    pub fn is_sudden_death(&self) -> bool {
        self.passed >= self.laps * self.players
    }

    /// Whether the table has let its remaining flashbacks lapse.
    pub fn is_chase(&self) -> bool {
        self.is_chase
    }

    pub(crate) fn has_only_continuing_scenes(&self) -> bool {
        self.is_chase || self.is_sudden_death()
    }

    pub(crate) fn cut_to_the_chase(&mut self) {
        self.is_chase = true;
        self.pass_over_lapsed_turns();
    }

    /// The regular turns still to be played, this one included.
    pub(crate) fn remaining(&self) -> usize {
        if self.is_chase {
            return self.living().count() - 1;
        }
        (self.passed..self.laps * self.players).filter(|&passed| !self.is_gone(self.seat_after(passed))).count()
    }

    fn seat_after(&self, passed: u8) -> Seat {
        Seat((self.first.0 + passed) % self.players)
    }

    /// `None` when only the climax is left.
    pub fn lead(&self) -> Option<Seat> {
        let alone = self.seats().filter(|&seat| !self.is_gone(seat)).count() == 1;
        let over = self.survivor().is_some() && (self.has_only_continuing_scenes() || alone);
        (!over).then(|| self.seat_after(self.passed))
    }

    /// Whether the lead is on their second turn and still owes a continuing scene.
    fn must_continue(&self, lead: Seat) -> bool {
        let second_turn = self.passed >= self.players;
        second_turn && self.is_alive(lead) && !self.led_continuing.has(lead) && self.survivor().is_none()
    }

    /// Which of a script's lists suit a scene that begins now.
    pub(crate) fn hour(&self, kind: SceneKind) -> Hour {
        let (players, living) = (usize::from(self.players), self.living().count());
        match kind {
            SceneKind::Flashback => Hour::Flashback,
            SceneKind::Continuing if 2 * (players - living) >= players - 1 => Hour::Late,
            SceneKind::Continuing => Hour::Continuing,
        }
    }

    pub fn pairings(&self) -> Vec<Pairing> {
        let Some(lead) = self.lead() else { return Vec::new() };
        let mut pairings = Vec::new();
        for kind in [SceneKind::Flashback, SceneKind::Continuing] {
            let offered = match kind {
                SceneKind::Flashback => !self.has_only_continuing_scenes() && !self.must_continue(lead),
                SceneKind::Continuing => self.is_alive(lead),
            };
            let is_anothers = |seat: Seat| self.owner(seat) != self.owner(lead);
            let others = self.seats().filter(|&seat| offered && is_anothers(seat) && self.may_appear(seat, kind));
            pairings.extend(others.map(|supporting| Pairing { kind, supporting }));
        }
        pairings
    }

    pub(crate) fn may_appear(&self, seat: Seat, kind: SceneKind) -> bool {
        match kind {
            SceneKind::Flashback => !self.is_gone(seat),
            SceneKind::Continuing => self.is_alive(seat),
        }
    }

    /// Every way that this turn can go.
    pub fn moves(&self) -> Vec<Move> {
        let victims = |pairing: Pairing| match pairing.kind {
            SceneKind::Flashback => vec![None],
            SceneKind::Continuing => vec![self.lead(), Some(pairing.supporting)],
        };
        let moves = |pairing| victims(pairing).into_iter().map(move |victim| Move { pairing, victim });
        self.pairings().into_iter().flat_map(moves).collect()
    }

    /// Play after one of [`Turns::moves`].
    pub fn after(mut self, played: Move) -> Self {
        if let Some(victim) = played.victim {
            self.led_continuing.add(self.seat_after(self.passed));
            self.dead.add(victim);
            self.share_the_living();
        }
        self.passed += 1;
        self.pass_over_lapsed_turns();
        self
    }

    pub(crate) fn write_out(&mut self, seat: Seat) {
        self.dead.add(seat);
        self.gone.add(seat);
        self.pass_over_lapsed_turns();
    }

    fn pass_over_lapsed_turns(&mut self) {
        while self
            .lead()
            .is_some_and(|lead| self.is_gone(lead) || self.has_only_continuing_scenes() && !self.is_alive(lead))
        {
            self.passed += 1;
        }
    }
}

impl SceneKind {
    /// The table that it is resolved on.
    pub fn table(self) -> Section {
        match self {
            SceneKind::Flashback => Section::Flashbacks,
            SceneKind::Continuing => Section::Continuing,
        }
    }
}
