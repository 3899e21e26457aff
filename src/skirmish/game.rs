//! The state of a skirmish, and the one door through which it changes.

use super::overruling::Overrulable;
use super::roller::{Roller, Rolls};
use super::scenario::{Damage, Map, Scenario};
use super::*;
use crate::save::{Edition, Faces, GameKind, Halt, Rules};
use crate::text::{self, LINE_LIMIT};
use std::rc::Rc;

pub(super) type Done<T = ()> = Result<T, Halt<Game>>;

impl From<Refusal> for Halt<Game> {
    fn from(refusal: Refusal) -> Self {
        Halt::Refused(refusal)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Muster,
    Briefing,
    Play,
    Arguments,
    Development,
    Report,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(super) edition: Edition,
    pub(super) scenario: Rc<Scenario>,
    pub(super) armoury: Rc<Armoury>,
    pub(super) phase: Phase,
    pub(super) turn: u16,
    /// Shared between states until one changes, so that an action costs little however many there are.
    pub(super) figures: Vec<Rc<Figure>>,
    pub(super) called: Vec<FigureId>,
    pub(super) grenade: Option<Grenade>,
    /// What that grenade does, and where it went.
    pub(super) blast_damage: Damage,
    pub(super) throw: Option<Throw>,
    pub(super) map: Option<Rc<Map>>,
    pub(super) is_on_screen: bool,
    /// The value of each of the scenario's counters.
    pub(super) counts: Vec<u8>,
    /// Those that a deed has changed this turn.
    pub(super) counted: Vec<usize>,
    pub(super) events_done: Vec<u8>,
    /// Events, and the turns that they now fall in.
    pub(super) put_off: Vec<(u8, u16)>,
    pub(super) arguments: Vec<Argument>,
    pub(super) developed: Vec<(FigureId, String, i8)>,
    pub(super) last: Option<Rc<Overrulable>>,
}

impl Rules for Game {
    const KIND: GameKind = GameKind::Skirmish;
    type Setup = Scenario;
    type Action = Action;
    type Event = Report;
    type Refusal = Refusal;
    type Purpose = Subject;

    fn start(scenario: &Scenario) -> Result<Self, Refusal> {
        Self::start_under(scenario, Edition::LATEST)
    }

    fn start_under(scenario: &Scenario, edition: Edition) -> Result<Self, Refusal> {
        if let Some(problem) = scenario.problems().first() {
            return Err(Refusal::Unsound(problem.to_string()));
        }
        let mut game = Game {
            edition,
            scenario: Rc::new(scenario.clone()),
            armoury: Rc::new(Armoury::with(&scenario.equipment, edition)),
            phase: Phase::Muster,
            turn: 0,
            figures: Vec::new(),
            called: Vec::new(),
            grenade: None,
            blast_damage: Damage::of(1),
            throw: None,
            map: scenario.own_rules().map().cloned().map(Rc::new),
            is_on_screen: false,
            counts: scenario.own_rules().counters().iter().map(|counter| counter.start).collect(),
            counted: Vec::new(),
            events_done: Vec::new(),
            put_off: Vec::new(),
            arguments: Vec::new(),
            developed: Vec::new(),
            last: None,
        };
        scenario.characters.iter().try_for_each(|sheet| game.add_player(sheet.clone()))?;
        scenario.enemies.iter().try_for_each(|batch| game.add_enemies(&batch.sheet, batch.count, batch.hidden))?;
        game.number_bases();
        game.place_newcomers();
        Ok(game)
    }

    fn apply(&mut self, action: &Action, faces: &mut Faces) -> Done<Report> {
        match *action {
            Action::Overrule(subject, verdict) => self.overrule(subject, verdict, faces),
            _ => self.play(action, faces),
        }
    }

    fn supersedes(action: &Action, previous: &Action) -> bool {
        // A lower Strength can cost Hits for good, so only edits that leave Hits alone overwrite each other.
        matches!((action, previous), (Action::Edit(figure, sheet), Action::Edit(before, earlier))
            if figure == before && sheet.hits() == earlier.hits() && sheet.kit == earlier.kit)
    }

    fn is_one_step(&self, report: &Report, previous: &Report) -> bool {
        self.edition == Edition::First || report.typed_in.is_some() && report.typed_in == previous.typed_in
    }

    fn leads_to_the_end(action: &Action) -> bool {
        matches!(action, Action::Next | Action::Blast(_) | Action::Argue(..))
    }
}

impl Game {
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub fn armoury(&self) -> &Armoury {
        &self.armoury
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn turn(&self) -> u16 {
        self.turn
    }

    pub fn grenade(&self) -> Option<Grenade> {
        self.grenade
    }

    /// Whether the last action's results can still be overruled.
    pub fn can_overrule(&self) -> bool {
        self.last.is_some()
    }

    /// All of them, the removed too, in the order that they were added.
    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.figures.iter().map(|figure| &**figure)
    }

    /// The players' characters who are taking part, even if they have left the table since.
    pub fn players(&self) -> impl Iterator<Item = &Figure> {
        self.figures().filter(|figure| figure.side == Side::Player && !figure.is_left_out())
    }

    pub fn find(&self, id: FigureId) -> Option<&Figure> {
        self.figures.get(usize::from(id.0)).map(|figure| &**figure)
    }

    /// # Panics
    /// If the id is not that of one of [`Game::figures`].
    pub fn figure(&self, id: FigureId) -> &Figure {
        &self.figures[usize::from(id.0)]
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = FigureId> + use<> {
        (0..self.figures.len() as u8).map(FigureId)
    }

    pub(super) fn figure_mut(&mut self, id: FigureId) -> &mut Figure {
        Rc::make_mut(&mut self.figures[usize::from(id.0)])
    }

    pub(super) fn flag(&mut self, id: FigureId, flag: Flag) {
        let turn = self.turn;
        self.figure_mut(id).set(flag, turn);
    }

    pub(super) fn during(&self, phase: Phase) -> Result<(), Refusal> {
        if self.phase == phase { Ok(()) } else { Err(Refusal::NotNow) }
    }

    pub(super) fn all_exist(&self, action: &Action) -> Result<(), Refusal> {
        action.figures().into_iter().try_for_each(|id| self.find(id).map(drop).ok_or(Refusal::NoSuchFigure))
    }

    pub(super) fn play(&mut self, action: &Action, faces: &mut Faces) -> Done<Report> {
        let last = self.last.take();
        let report = self.perform(action, faces, Rolls::default())?;
        self.last = self.last.take().or_else(|| last?.outlasting(action));
        Ok(report)
    }

    pub(super) fn perform(&mut self, action: &Action, faces: &mut Faces, rolls: Rolls) -> Done<Report> {
        self.all_exist(action)?;
        let before = self.clone();
        let mut roller = Roller::new(faces, rolls);
        self.dispatch(action, &mut roller)?;
        if matches!(action, Action::Next | Action::AddEnemies(..) | Action::Set(..) | Action::PlayEvent(_)) {
            self.number_bases();
        }
        self.place_newcomers();
        self.follow_counters(&before);
        self.show_vehicles_of_revealed(&before);

        let Roller { rolls, working, .. } = roller;
        let mut report = Report {
            turn: before.turn,
            phase: before.phase,
            action: action.clone(),
            is_overruling: false,
            working,
            thrower: before.grenade.map(|grenade| grenade.thrower).filter(|_| matches!(action, Action::Blast(_))),
            hidden_then: Vec::new(),
            gait: if let Action::House(House::MoveTo(id, to)) = *action {
                before.stride(id, to).map(Stride::gait)
            } else {
                None
            },
            typed_in: if let Action::Edit(id, sheet) = action {
                before.figure(*id).sheet.typed_in(sheet)
            } else {
                None
            },
        };
        report.hidden_then = before.hidden_in(&report);
        if report.working.iter().any(|line| matches!(line, Working::Rolled { .. })) {
            self.last = Some(Rc::new(Overrulable::new(before, report.clone(), rolls)));
        }
        Ok(report)
    }

    fn dispatch(&mut self, action: &Action, roller: &mut Roller) -> Done {
        match *action {
            Action::Next => self.move_on()?,
            Action::AddPlayer(ref sheet) => self.add_player((**sheet).clone())?,
            Action::RollPlayer(ref sheet) => self.roll_player((**sheet).clone(), roller)?,
            Action::AddEnemies(ref sheet, count, hidden) => self.add_enemies(sheet, count, hidden)?,
            Action::Edit(figure, ref sheet) => self.edit(figure, sheet)?,
            Action::Set(figure, ref setting) => self.set(figure, setting)?,
            Action::Call(figure) => self.call(figure)?,
            Action::Act(figure, ref deed) => self.act(figure, deed, roller)?,
            Action::Blast(ref caught) => self.blast(caught, roller)?,
            Action::EndTurn => self.end_turn(roller)?,
            Action::PlayEvent(index) => self.play_event(index)?,
            Action::Overrule(..) => return Err(Refusal::NothingToOverrule.into()),
            Action::Note(ref note) if !text::fits(note, LINE_LIMIT) => return Err(Refusal::TooLong(LINE_LIMIT).into()),
            Action::Note(_) => {}
            Action::Argue(figure, ref claim) => self.argue(figure, claim, roller)?,
            Action::Develop(figure, ref skill, levels) => self.develop(figure, skill, levels)?,
            Action::House(ref house) => self.dispatch_house(house, roller)?,
        }
        Ok(())
    }

    fn move_on(&mut self) -> Result<(), Refusal> {
        self.no_grenade_waits()?;
        self.phase = match self.phase {
            Phase::Muster if self.players().next().is_none() => return Err(Refusal::NoPlayers),
            Phase::Muster if self.has_briefing() => Phase::Briefing,
            Phase::Muster | Phase::Briefing => {
                self.turn = 1;
                Phase::Play
            }
            Phase::Play => Phase::Arguments,
            Phase::Arguments => Phase::Development,
            Phase::Development => Phase::Report,
            Phase::Report => return Err(Refusal::NotNow),
        };
        Ok(())
    }

    /// Whether there is anything to read out or hand round before play.
    pub fn has_briefing(&self) -> bool {
        let Scenario { read_aloud, layout, notes, .. } = &*self.scenario;
        [read_aloud, layout, notes]
            .into_iter()
            .chain(self.players().map(|figure| &figure.sheet.secret))
            .any(|text| !text.is_empty())
    }
}
