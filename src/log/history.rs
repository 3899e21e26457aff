//! The log itself: playing, replaying, undo and redo.

use super::edition::Edition;
use super::rules::{Faces, Halt, Halted, Request, Rules};
use super::sealed::SealedLines;
use crate::json::{from_json, to_json};
use crate::text;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// The most actions in one game, but for the few that it takes to end it.
pub const STEP_LIMIT: usize = 20_000;
/// Far more than any action rolls, so that a made-up save cannot make one costly.
const FACE_LIMIT: usize = 5000;
/// Undo replays from the last state kept, so this bounds its cost.
const CHECKPOINT_EVERY: usize = 100;

#[derive(Serialize, Deserialize)]
pub(crate) struct SetupLine<Setup> {
    /// Tells a game from every other with the same set-up. Empty for one from before there were any.
    pub identity: String,
    pub edition: Edition,
    pub setup: Setup,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StepLine<Action, Finding, Decision> {
    pub action: Action,
    #[serde(default = "Option::default", skip_serializing_if = "Option::is_none")]
    pub found: Option<Finding>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub faces: Vec<u8>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    pub decided: Vec<Decision>,
}

struct Step<G: Rules> {
    line: StepLine<G::Action, G::Finding, G::Decision>,
    event: G::Event,
}

type Tried<G> = (G, Option<<G as Rules>::Finding>, <G as Rules>::Event);

pub struct Log<G: Rules> {
    state: Rc<G>,
    /// The state before step 0, before step `CHECKPOINT_EVERY`, and so on.
    checkpoints: Vec<Rc<G>>,
    steps: Vec<Step<G>>,
    /// How many steps are in force. The rest were undone, and can be redone.
    done: usize,
    /// The set-up and each step just as they are stored, so that the past is never serialised again.
    lines: SealedLines,
    /// From its identity, for what the rules leave to chance without dice.
    seed: u32,
}

impl<G: Rules> Log<G> {
    pub fn new(setup: G::Setup) -> Result<Self, G::Refusal> {
        Self::with_identity(setup, "")
    }

    /// A game that can be told from every other with the same set-up, and known again on another device.
    pub fn with_identity(setup: G::Setup, identity: &str) -> Result<Self, G::Refusal> {
        let (state, mut lines) = (G::start(&setup, Edition::LATEST)?, SealedLines::default());
        lines.push(&to_json(&SetupLine { identity: identity.into(), edition: Edition::LATEST, setup }));
        Ok(Self::starting(state, lines, identity))
    }

    /// A saved game before its first step, from its set-up line.
    pub(crate) fn from_line(line: &str) -> Option<Self> {
        let mut lines = SealedLines::default();
        let SetupLine { identity, edition, setup } = from_json(lines.keep(line)?)?;
        Some(Self::starting(G::start(&setup, edition).ok()?, lines, &identity))
    }

    fn starting(state: G, lines: SealedLines, identity: &str) -> Self {
        let state = Rc::new(state);
        Log {
            checkpoints: vec![state.clone()],
            state,
            steps: Vec::new(),
            done: 0,
            lines,
            seed: text::checksum(identity),
        }
    }

    pub fn state(&self) -> &G {
        &self.state
    }

    /// The same, to hold while the log goes on.
    pub fn shared_state(&self) -> Rc<G> {
        self.state.clone()
    }

    /// Whether the rules allow this action now, without playing it.
    pub fn check(&self, action: &G::Action) -> Result<(), G::Refusal> {
        match self.try_out(action, &[]) {
            Err(Halt::Refused(refusal)) => Err(refusal),
            _ => Ok(()),
        }
    }

    /// The dice that this action needs after these faces, without playing it.
    pub fn request(&self, action: &G::Action, faces: &[u8]) -> Option<Request<G::Purpose>> {
        match self.try_out(action, faces) {
            Err(Halt::NeedsDice(request)) => Some(request),
            _ => None,
        }
    }

    /// On a copy of the state.
    fn try_out(&self, action: &G::Action, faces: &[u8]) -> Result<Tried<G>, Halted<G>> {
        let (mut state, found) = (self.state().clone(), self.state.measure(action)?);
        let event = roll_out(&mut state, action, found.as_ref(), faces)?;
        Ok((state, found, event))
    }

    /// Plays an action, and forgets anything undone.
    pub fn play(&mut self, action: G::Action, faces: &[u8]) -> Result<(), Halted<G>> {
        let (mut state, found, event) = self.try_out(&action, faces)?;
        let is_overwritten = |last: &Step<G>| G::supersedes((&action, &event), (&last.line.action, &last.event));
        let kept = self.done - usize::from(self.steps[..self.done].last().is_some_and(is_overwritten));
        if !has_room::<G>(kept, &action) {
            return Err(Halt::LogFull);
        }
        let decided = state.decide(&action, &event, self.seed);
        let line = StepLine { decided, action, found, faces: faces.into() };
        self.truncate(kept);
        self.lines.push(&to_json(&line));
        self.state = Rc::new(state);
        self.push(Step { line, event });
        Ok(())
    }

    /// Makes the log that of a save of the same game, as far as its lines can be trusted.
    /// Only those that are new to it are replayed. False, with nothing changed, if it is another game.
    pub(crate) fn take_lines(&mut self, lines: &[&str]) -> bool {
        let shared = self.lines.text().lines().zip(lines).take_while(|(own, line)| own == *line).count();
        let Some(kept) = shared.checked_sub(1) else { return false };
        self.seek(if shared < lines.len() { kept } else { kept.min(self.done) });
        self.truncate(kept);
        if lines[shared..].iter().try_for_each(|line| self.take_line(line)).is_none() {
            self.truncate(self.done);
            self.replay_from_checkpoint(self.done);
        }
        true
    }

    /// A line that fails may leave the state half changed.
    fn take_line(&mut self, stored: &str) -> Option<()> {
        let line: StepLine<_, _, _> = from_json(self.lines.keep(stored)?)?;
        has_room::<G>(self.done, &line.action).then_some(())?;
        let event = replay(Rc::make_mut(&mut self.state), &line)?;
        self.push(Step { line, event });
        Some(())
    }

    fn truncate(&mut self, steps: usize) {
        self.steps.truncate(steps);
        self.lines.truncate(steps + 1);
        self.checkpoints.truncate(steps / CHECKPOINT_EVERY + 1);
    }

    fn push(&mut self, step: Step<G>) {
        self.steps.push(step);
        self.done = self.steps.len();
        if self.done.is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.state.clone());
        }
    }

    /// What has happened, oldest first.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = &G::Event> + ExactSizeIterator {
        self.steps[..self.done].iter().map(|step| &step.event)
    }

    /// What redo would bring back.
    pub fn undone(&self) -> Option<&G::Event> {
        self.steps.get(self.done).map(|step| &step.event)
    }

    fn last_undoable(&self) -> Option<usize> {
        self.steps[..self.done]
            .iter()
            .rposition(|step| !G::outlasts_undo(&step.line.action) && !G::is_an_answer(&step.line.action))
    }

    /// What undo would take back.
    pub fn undoable(&self) -> Option<&G::Event> {
        Some(&self.steps[self.last_undoable()?].event)
    }

    pub fn undo(&mut self) {
        let Some(undone) = self.last_undoable() else { return };
        let lasting = self.steps[undone..self.done].iter().filter(|it| G::outlasts_undo(&it.line.action)).count();
        if lasting > 0 {
            // Those that last go before it. It is then played again, so that a redo is decided in their light.
            let mut steps: Vec<_> =
                self.steps[undone..].iter().map(|it| (it.line.action.clone(), it.line.faces.clone())).collect();
            steps[..=lasting].rotate_left(1);
            self.seek(undone);
            _ = steps.into_iter().try_for_each(|(action, faces)| self.play(action, &faces));
        }
        self.seek(undone + lasting);
    }

    pub fn redo(&mut self) {
        let answers = self.steps.iter().skip(self.done + 1).take_while(|it| G::is_an_answer(&it.line.action));
        self.seek(self.done + 1 + answers.count());
    }

    /// Leaves so many steps in force, whatever they are.
    pub fn seek(&mut self, done: usize) {
        let done = done.min(self.steps.len());
        if done != self.done {
            self.replay_from_checkpoint(done);
        }
    }

    fn replay_from_checkpoint(&mut self, done: usize) {
        let checkpoint = done / CHECKPOINT_EVERY;
        (self.done, self.state) = (done, self.checkpoints[checkpoint].clone());
        for step in &self.steps[checkpoint * CHECKPOINT_EVERY..done] {
            let replayed = replay(Rc::make_mut(&mut self.state), &step.line);
            debug_assert!(replayed.is_some(), "a step that was accepted once is accepted again");
        }
    }

    /// How many steps there are, the undone too.
    pub(crate) fn len(&self) -> usize {
        self.steps.len()
    }

    pub(crate) fn stored_lines(&self) -> &str {
        self.lines.text()
    }
}

fn has_room<G: Rules>(steps: usize, action: &G::Action) -> bool {
    steps < STEP_LIMIT || G::leads_to_the_end(action)
}

/// Applies an action that must use up all of its faces.
fn roll_out<G: Rules>(
    state: &mut G,
    action: &G::Action,
    found: Option<&G::Finding>,
    faces: &[u8],
) -> Result<G::Event, Halted<G>> {
    let mut faces = Some(Faces(faces)).filter(|faces| faces.0.len() <= FACE_LIMIT).ok_or(Halt::SpareFaces)?;
    state.take_finding(found);
    let event = state.apply(action, &mut faces)?;
    if faces.0.is_empty() { Ok(event) } else { Err(Halt::SpareFaces) }
}

fn replay<G: Rules>(state: &mut G, line: &StepLine<G::Action, G::Finding, G::Decision>) -> Option<G::Event> {
    let event = roll_out(state, &line.action, line.found.as_ref(), &line.faces).ok()?;
    line.decided.iter().try_for_each(|decision| state.follow(decision)).ok()?;
    Some(event)
}
