//! Draws an action's dice and writes down its working.
//!
//! To overrule a result, the action is played again. Each roll that was made before keeps its dice, so only what
//! follows from the ruling is new.

use super::checks::{Check, Purpose, Subject, Verdict};
use super::refusal::Refusal;
use super::report::Working;
use crate::dice::{Die, Roll};
use crate::log::{Faces, Halt};
use crate::skirmish::figure::FigureId;

pub(crate) type Done<T = ()> = Result<T, Halt<Refusal, Subject>>;

/// The dice that an action drew, and the umpire's rulings on it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rolls {
    drawn: Vec<(Subject, u8)>,
    rulings: Vec<(Subject, Verdict)>,
}

impl Rolls {
    pub fn rule(&mut self, subject: Subject, verdict: Verdict) {
        self.rulings.retain(|ruling| ruling.0 != subject);
        self.rulings.push((subject, verdict));
    }
}

pub(crate) struct Roller<'a, 'f> {
    pub faces: &'a mut Faces<'f>,
    pub rolls: Rolls,
    /// Dice from before that have not been needed again yet.
    unused: Vec<(Subject, u8)>,
    /// In a volley, who is firing.
    pub firer: Option<FigureId>,
    pub working: Vec<Working>,
}

impl<'a, 'f> Roller<'a, 'f> {
    pub fn new(faces: &'a mut Faces<'f>, rolls: Rolls) -> Self {
        Roller { faces, unused: rolls.drawn.clone(), rolls, firer: None, working: Vec::new() }
    }

    pub fn dice<const N: usize>(&mut self, subject: Subject) -> Done<[u8; N]> {
        let used_for = Subject { firer: self.firer, ..subject };
        let mut kept = self.unused.extract_if(.., |drawn| drawn.0 == used_for).map(|drawn| drawn.1);
        let kept: Vec<u8> = kept.by_ref().take(N).collect();
        if let Ok(faces) = kept.try_into() {
            return Ok(faces);
        }
        let faces = self.faces.draw([Die::D6; N], subject)?.map(Roll::face);
        self.rolls.drawn.extend(faces.map(|face| (used_for, face)));
        Ok(faces)
    }

    pub fn one(&mut self, purpose: Purpose, figure: FigureId) -> Done<u8> {
        self.dice(Subject::new(purpose, figure)).map(|[face]| face)
    }

    pub fn judge(&mut self, mut check: Check, faces: [u8; 2]) -> Verdict {
        check.subject.firer = self.firer;
        let rolled = check.verdict(faces[0] + faces[1]);
        let ruling = self.rolls.rulings.iter().rfind(|ruling| ruling.0.covers(check.subject));
        let verdict = ruling.map_or(rolled, |ruling| ruling.1);
        self.working.push(Working::Rolled { check, faces, verdict, is_overruled: verdict != rolled });
        verdict
    }

    /// Rolls a check that cannot go wrong in any other way than failing.
    pub fn passes(&mut self, check: Check) -> Done<bool> {
        let faces = self.dice(check.subject)?;
        Ok(self.judge(check, faces) == Verdict::Success)
    }

    /// Rolls a check that can also have a mishap.
    pub fn task(&mut self, check: Check) -> Done<bool> {
        let (faces, figure) = (self.dice(check.subject)?, check.subject.figure);
        let is_passed = self.judge(check, faces) == Verdict::Success;
        self.mishap(figure, faces);
        Ok(is_passed)
    }

    /// Notes a mishap if these dice are a low double. The roll's result stands.
    pub fn mishap(&mut self, figure: FigureId, [one, other]: [u8; 2]) -> bool {
        let is_mishap = one == other && one <= 3;
        self.working.extend(is_mishap.then_some(Working::Mishap { figure, face: one }));
        is_mishap
    }
}
