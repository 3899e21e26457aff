//! What can be done at the table.
//! Actions are saved under these names, so a variant is never renamed or given another meaning.

use super::checks::{Subject, Verdict};
use super::company::{Company, Outcome};
use crate::skirmish::figure::{FigureId, Flag, FollowOn, Gait, Posture, Range, Score, Sheet};
use crate::skirmish::terrain::{Map, Point};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Moves on from the muster to the briefing, to play, to the closing arguments, to development, to the report.
    Next,
    AddPlayer {
        sheet: Box<Sheet>,
    },
    /// The same, with every value rolled.
    RollPlayer {
        sheet: Box<Sheet>,
    },
    AddEnemies {
        sheet: Box<Sheet>,
        count: u8,
        hidden: bool,
    },
    Edit {
        figure: FigureId,
        sheet: Box<Sheet>,
    },
    /// Whether the figures are tokens on the map, and not miniatures.
    UseScreen {
        is_on: bool,
    },
    /// The ground, for a scenario that has no map.
    SetField {
        map: Box<Map>,
    },

    /// Who is playing. It leaves out the figures that are not needed.
    SetTable {
        table: Company,
    },

    /// Points at a figure that has not been called this turn.
    Call {
        figure: FigureId,
    },
    /// The same, with those of its batch that are still to be called.
    CallBatch {
        figure: FigureId,
    },
    Act {
        figure: FigureId,
        deed: Deed,
    },
    /// A walk or a run, as far towards the point as the figure gets.
    MoveTo {
        figure: FigureId,
        to: Point,
        /// Those who go too, each to a place of its own near the point.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        followers: Vec<FigureId>,
    },
    ThrowAt {
        figure: FigureId,
        at: Point,
        #[serde(default)]
        item: Option<String>,
    },
    /// Who is caught by the grenade that has landed.
    Blast {
        caught: Vec<FigureId>,
    },
    Volley {
        volley: Volley,
    },
    /// Each makes the same move or takes the same test.
    Together {
        figures: Vec<FigureId>,
        deed: Deed,
    },
    /// A test that costs no move.
    React {
        figures: Vec<FigureId>,
        task: Task,
    },
    /// Two figures, and the skill of each. It is the first one's move.
    Oppose {
        sides: [(FigureId, String); 2],
    },
    /// One of the scenario's named deeds, by its index, with the umpire's own modifier.
    Attempt {
        figures: Vec<FigureId>,
        deed: u8,
        umpire: i8,
    },
    /// So many dice of damage to each, from no attacker.
    Harm {
        figures: Vec<FigureId>,
        dice: u8,
    },
    Pass {
        from: FigureId,
        to: FigureId,
        item: String,
    },
    /// An idea that the rules have no word for.
    Improvise {
        figure: FigureId,
        task: Task,
        prize: Prize,
    },
    /// The move of a character who is out, in a game with no umpire.
    SpurOn {
        figure: FigureId,
        friend: FigureId,
    },
    EndTurn,
    /// One of the scenario's, by its index, with whom each of its effects befalls.
    Trigger {
        trigger: u8,
        figures: Vec<Vec<FigureId>>,
    },
    Conclude {
        outcome: Outcome,
    },
    /// The table's word on whether a character's aim is met.
    Vote {
        figure: FigureId,
        is_met: bool,
    },
    /// One that the tablet chose, perhaps under one of the scenario's orders. Undo takes it back with what it answered.
    Planned {
        action: Box<Action>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        order: Option<u8>,
    },
    /// Marks the scenario's event at this index as done, and shows the figures that it brings on.
    PlayEvent {
        event: u8,
    },
    /// A due event waits another turn.
    PutOff {
        event: u8,
    },

    Set {
        figure: FigureId,
        setting: Setting,
    },
    Place {
        piece: Piece,
        at: Point,
    },
    Count {
        counter: u8,
        value: u8,
    },
    Tag {
        figure: FigureId,
        tag: String,
        is_on: bool,
    },
    /// An action that the ground or the turn would not allow, on the umpire's word.
    Anyway {
        action: Box<Action>,
    },
    /// Changes a result of the last action that rolled any.
    Overrule {
        subject: Subject,
        verdict: Verdict,
    },
    Note {
        text: String,
    },

    Argue {
        figure: FigureId,
        claim: Box<Claim>,
    },
    /// The levels that a skill gains or loses, in all.
    Develop {
        figure: FigureId,
        skill: String,
        levels: i8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Piece {
    Figure(FigureId),
    /// One that moves, by its index on the map.
    Feature(u16),
}

/// What an idea wins, if it works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prize {
    /// That figure's batch loses its next move.
    Distraction(FigureId),
    /// That figure has no cover until the end of the next turn.
    Opening(FigureId),
    /// The one who tries gets there, whatever is between.
    Way(Point),
}

/// A shot from each of several figures at one target.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Volley {
    pub firers: Vec<FigureId>,
    pub target: FigureId,
    /// `None` takes each firer's from the map.
    pub range: Option<Range>,
    pub burst: bool,
    pub snap: bool,
    pub unaware: bool,
    /// The umpire's word, in place of the target's posture and the ground's cover.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cover: Option<Posture>,
    pub umpire: i8,
}

/// What a figure does with its move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
    Shoot(Shot),
    Strike {
        target: FigureId,
        weapon: Option<String>,
        umpire: i8,
    },
    /// The item need not be named by a figure that has one kind. Before the fifth edition it was the first.
    Throw {
        item: Option<String>,
    },
    /// At the target of its next shot.
    Aim {
        target: FigureId,
    },
    Test(Task),
    Move(Gait),
    Reload,
    ClearStoppage,
    Bandage {
        patient: FigureId,
    },
    Recover,
    Dither,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    /// The target, then any beside it that a burst also takes in.
    pub targets: Vec<FigureId>,
    /// `None` takes each target's from the map, or with miniatures is close.
    pub range: Option<Range>,
    pub burst: bool,
    pub snap: bool,
    pub unaware: bool,
    /// The umpire's word, in place of the target's posture and the ground's cover.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cover: Option<Posture>,
    pub umpire: i8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub skill: String,
    /// The skill is only the nearest that the figure has.
    pub unsuited: bool,
    pub umpire: i8,
}

/// Something that the umpire simply says is so.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setting {
    Flag {
        flag: Flag,
        is_on: bool,
    },
    Posture(Posture),
    HitsLeft(u8),
    Gun(String),
    /// Whether the next try at this skill or named deed, or at [`Figure::STOPPAGE`](crate::skirmish::Figure::STOPPAGE),
    /// counts as another try.
    Retry {
        tried: String,
        is_on: bool,
    },
    ExtraMove,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    /// What happens next, then three reasons. Any may be left unwritten.
    pub words: [String; 4],
    pub rating: Score,
    /// The players whose standing claims this one contradicts.
    pub opposes: Vec<FigureId>,
}

impl Volley {
    /// Each fires as in this shot, at its first target. Only automatic weapons fire its burst.
    pub fn new(firers: Vec<FigureId>, shot: &Shot) -> Option<Self> {
        let Shot { range, burst, snap, unaware, cover, umpire, .. } = *shot;
        Some(Volley { firers, target: *shot.targets.first()?, range, burst, snap, unaware, cover, umpire })
    }
}

impl Deed {
    /// Which half of a move it is, if it leaves time for the other.
    pub(crate) fn half(&self) -> Option<FollowOn> {
        match self {
            Deed::Move(gait) if gait.allows_snap_shot() => Some(FollowOn::Move),
            Deed::Shoot(shot) if shot.snap => Some(FollowOn::SnapShot),
            _ => None,
        }
    }
}

impl Action {
    /// By one figure alone.
    pub fn move_to(figure: FigureId, to: Point) -> Action {
        Action::MoveTo { figure, to, followers: Vec::new() }
    }

    pub fn anyway(self) -> Action {
        Action::Anyway { action: Box::new(self) }
    }

    pub fn planned(self, order: Option<u8>) -> Action {
        Action::Planned { action: Box::new(self), order }
    }

    /// What is done, whoever chose it and whether or not it is done anyway.
    pub fn plain(&self) -> &Action {
        if let Action::Anyway { action } | Action::Planned { action, .. } = self { action.plain() } else { self }
    }

    pub fn is_anyway(&self) -> bool {
        matches!(self, Action::Anyway { .. })
    }

    /// Whether it only changes the record, so that the last result still stands and can still be overruled.
    pub fn is_bookkeeping(&self) -> bool {
        matches!(
            self,
            Action::Set { .. } | Action::Place { .. } | Action::Count { .. } | Action::Tag { .. } | Action::Note { .. }
        ) || matches!(self, Action::UseScreen { .. } | Action::SetField { .. } | Action::PutOff { .. })
            || matches!(self, Action::Call { .. } | Action::CallBatch { .. })
            || matches!(self, Action::Trigger { figures, .. } if figures.iter().all(Vec::is_empty))
    }

    /// Whether it is something that figures do, or that befalls them, in the story.
    pub fn is_in_the_story(&self) -> bool {
        matches!(self, Action::Act { .. } | Action::MoveTo { .. } | Action::ThrowAt { .. } | Action::Blast { .. })
            || matches!(
                self,
                Action::Volley { .. } | Action::Together { .. } | Action::React { .. } | Action::Oppose { .. }
            )
            || matches!(self, Action::Improvise { .. } | Action::SpurOn { .. })
            || matches!(self, Action::Attempt { .. } | Action::Harm { .. } | Action::Pass { .. })
    }

    /// The figures that it names, those who act first.
    pub fn figures(&self) -> Vec<FigureId> {
        match *self.plain() {
            Action::Act { figure, deed: Deed::Shoot(ref shot) } => [&[figure], &shot.targets[..]].concat(),
            Action::Act { figure, deed: Deed::Strike { target: other, .. } | Deed::Bandage { patient: other } }
            | Action::Act { figure, deed: Deed::Aim { target: other } }
            | Action::Oppose { sides: [(figure, _), (other, _)] }
            | Action::Pass { from: figure, to: other, .. } => vec![figure, other],
            Action::Improvise { figure, prize: Prize::Distraction(other) | Prize::Opening(other), .. }
            | Action::SpurOn { figure, friend: other } => vec![figure, other],
            Action::Improvise { figure, .. } | Action::Vote { figure, .. } => vec![figure],
            Action::Argue { figure, ref claim } => [&[figure], &claim.opposes[..]].concat(),
            Action::Volley { ref volley } => [&volley.firers[..], &[volley.target]].concat(),
            Action::MoveTo { figure, ref followers, .. } => [&[figure], &followers[..]].concat(),
            Action::Act { figure, .. } | Action::ThrowAt { figure, .. } => vec![figure],
            Action::Edit { figure, .. } | Action::Set { figure, .. } | Action::Tag { figure, .. } => vec![figure],
            Action::Call { figure } | Action::CallBatch { figure } | Action::Develop { figure, .. } => vec![figure],
            Action::Place { piece: Piece::Figure(figure), .. } => vec![figure],
            Action::Blast { caught: ref figures } | Action::Harm { ref figures, .. } => figures.clone(),
            Action::Together { ref figures, .. } | Action::React { ref figures, .. } => figures.clone(),
            Action::Attempt { ref figures, .. } => figures.clone(),
            _ => Vec::new(),
        }
    }
}
