//! Carrying out an action, and writing its report.

use crate::log::Faces;
use crate::skirmish::figure::{FigureId, Flag};
use crate::skirmish::state::{Action, Done, Game, Overrulable, Refusal, Report, Roller, Rolls, Working};
use crate::text;
use crate::text::LINE_LIMIT;
use std::rc::Rc;

/// After so many of the umpire's own changes, a result stands.
const MOST_CHANGES_SINCE: usize = 100;

impl Overrulable {
    pub fn new(before: Game, report: Report, rolls: Rolls) -> Self {
        Overrulable { before: Rc::new(before), report, rolls, since: Vec::new() }
    }

    /// The same, if it can still be overruled after this action.
    pub fn outlasting(mut self: Rc<Self>, action: &Action) -> Option<Rc<Self>> {
        // A note changes nothing, so there is nothing to do again.
        if !matches!(action, Action::Note { .. }) {
            (action.is_bookkeeping() && self.since.len() < MOST_CHANGES_SINCE).then_some(())?;
            Rc::make_mut(&mut self).since.push(action.clone());
        }
        Some(self)
    }
}

impl Game {
    pub(crate) fn play(&mut self, action: &Action, faces: &mut Faces) -> Done<Report> {
        let last = self.last.take();
        let report = self.perform(action, faces, Rolls::default())?;
        self.last = self.last.take().or_else(|| last?.outlasting(action.plain()));
        Ok(report)
    }

    pub(crate) fn perform(&mut self, action: &Action, faces: &mut Faces, rolls: Rolls) -> Done<Report> {
        let order = if let Action::Planned { order, .. } = *action { Some(order) } else { None };
        let (is_anyway, action) = (action.is_anyway(), action.plain());
        self.all_exist(action)?;
        let before = self.clone();
        let mut roller = Roller::new(faces, rolls);
        self.dispatch(action, &mut roller)?;
        if matches!(
            action,
            Action::Next
                | Action::AddEnemies { .. }
                | Action::Set { .. }
                | Action::PlayEvent { .. }
                | Action::Trigger { .. }
        ) {
            self.number_bases();
        }
        self.has_turn_begun |= action.is_in_the_story();
        self.place_newcomers();
        self.follow_counters(&before);
        self.show_vehicles_of_revealed(&before);

        let Roller { rolls, working, .. } = roller;
        let mut report = Report {
            turn: before.turn_in_which(action),
            phase: before.phase,
            action: action.clone(),
            is_overruling: false,
            is_anyway,
            is_planned: order.is_some(),
            order: order.flatten(),
            undid: Vec::new(),
            working,
            grenade: before.grenade.filter(|_| matches!(action, Action::Blast { .. })),
            hidden_then: Vec::new(),
            moves: self.moves_since(&before, action),
            typed_in: if let Action::Edit { figure: id, sheet } = action {
                before.figure(*id).sheet.typed_in(sheet)
            } else {
                None
            },
        };
        report.hidden_then = before.hidden_in(&report);
        if self.has_umpire() && report.working.iter().any(|line| matches!(line, Working::Rolled { .. })) {
            self.last = Some(Rc::new(Overrulable::new(before, report.clone(), rolls)));
        }
        Ok(report)
    }

    fn turn_in_which(&self, action: &Action) -> u16 {
        let trigger = match action {
            Action::Trigger { trigger, .. } => Some(*trigger),
            Action::Conclude { outcome } => outcome.trigger,
            _ => None,
        };
        trigger.and_then(|at| self.scenario.triggers.get(usize::from(at))).map_or(self.turn, |it| self.turn_of(it))
    }

    /// Those in a report who are hidden. A blast's thrower is in it, since it shows their skill.
    pub(crate) fn hidden_in(&self, report: &Report) -> Vec<FigureId> {
        let mut figures = report.action.figures();
        figures.extend(report.working.iter().filter_map(Working::figure).chain(report.grenade.map(|it| it.thrower)));
        figures.retain(|&id| self.figure(id).is(Flag::Hidden));
        figures
    }

    fn dispatch(&mut self, action: &Action, roller: &mut Roller) -> Done {
        match *action {
            Action::Next => self.move_on()?,
            Action::AddPlayer { ref sheet } => self.add_player((**sheet).clone())?,
            Action::RollPlayer { ref sheet } => self.roll_player((**sheet).clone(), roller)?,
            Action::AddEnemies { ref sheet, count, hidden } => self.add_enemies(sheet, count, hidden)?,
            Action::Edit { figure, ref sheet } => self.edit(figure, sheet)?,
            Action::UseScreen { is_on } => self.use_screen(is_on),
            Action::SetField { ref map } => self.set_field(map)?,
            Action::SetTable { table } => self.set_table(table)?,
            Action::Improvise { figure, ref task, prize } => self.improvise(figure, task, prize, roller)?,
            Action::SpurOn { figure, friend } => self.spur_on(figure, friend)?,
            Action::Trigger { trigger, ref figures } => self.fire(trigger, figures, roller)?,
            Action::Conclude { ref outcome } => self.conclude(outcome)?,
            Action::Vote { figure, is_met } => self.vote(figure, is_met)?,
            Action::Call { figure } => self.call(figure)?,
            Action::CallBatch { figure } => self.call_batch(figure)?,
            Action::Act { figure, ref deed } => self.act(figure, deed, roller)?,
            Action::MoveTo { .. } => self.move_all(self.planned_moves(action)?, roller)?,
            Action::ThrowAt { figure, at, ref item } => self.throw_at(figure, at, item, roller)?,
            Action::Blast { ref caught } => self.blast(caught, roller)?,
            Action::Volley { ref volley } => self.volley(volley, roller)?,
            Action::Together { ref figures, ref deed } => self.together(figures, deed, roller)?,
            Action::React { .. } | Action::Oppose { .. } | Action::Attempt { .. } => {
                self.take_tests(action, self.opening_checks(action)?, roller)?;
            }
            Action::Harm { ref figures, dice } => self.harm(figures, dice, roller)?,
            Action::Pass { from, to, ref item } => self.pass(from, to, item)?,
            Action::EndTurn => self.end_turn(roller)?,
            Action::PlayEvent { event } => self.play_event(event)?,
            Action::PutOff { event } => self.put_off(event)?,
            Action::Set { figure, ref setting } => self.set(figure, setting)?,
            Action::Place { piece, at } => self.place(piece, at)?,
            Action::Count { counter, value } => self.count(counter, value)?,
            Action::Tag { figure, ref tag, is_on } => self.tag(figure, tag, is_on)?,
            Action::Anyway { ref action } | Action::Planned { ref action, .. } => self.dispatch(action, roller)?,
            Action::Overrule { .. } => return Err(Refusal::NothingToOverrule.into()),
            Action::Note { ref text } => {
                text::fits(text, LINE_LIMIT).then_some(()).ok_or(Refusal::TooLong(LINE_LIMIT))?
            }
            Action::Argue { figure, ref claim } => self.argue(figure, claim, roller)?,
            Action::Develop { figure, ref skill, levels } => self.develop(figure, skill, levels)?,
        }
        Ok(())
    }
}
