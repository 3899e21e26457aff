//! The skirmish as the log plays it.

use crate::log::{Edition, Faces, GameKind, Rules};
use crate::skirmish::figure::Armoury;
use crate::skirmish::scenario::{Damage, Scenario};
use crate::skirmish::state::{Action, Done, Game, Phase, Refusal, Report, Subject};
use std::rc::Rc;

impl Rules for Game {
    const KIND: GameKind = GameKind::Skirmish;
    type Setup = Scenario;
    type Action = Action;
    type Event = Report;
    /// All that the tablet chooses, such as who is called, is an action of its own.
    type Decision = ();
    type Refusal = Refusal;
    type Purpose = Subject;

    fn start(scenario: &Scenario, edition: Edition) -> Result<Self, Refusal> {
        let mut game = Game {
            edition,
            letters_given: 0,
            scenario: scenario.clone(),
            armoury: Rc::new(Armoury::with(&scenario.equipment, edition)),
            phase: Phase::Muster,
            turn: 0,
            figures: Vec::new(),
            called: Vec::new(),
            grenade: None,
            blast_damage: Damage::of(1),
            throw: None,
            map: scenario.map.clone().map(Rc::new),
            is_on_screen: false,
            counts: scenario.counters.iter().map(|counter| counter.start).collect(),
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
            Action::Overrule { subject, verdict } => self.overrule(subject, verdict, faces),
            _ => self.play(action, faces),
        }
    }

    /// Each keystroke in one text of one sheet.
    fn supersedes((action, report): (&Action, &Report), (previous, earlier): (&Action, &Report)) -> bool {
        report.typed_in.is_some() && report.typed_in == earlier.typed_in && action.figures() == previous.figures()
    }

    fn leads_to_the_end(action: &Action) -> bool {
        matches!(action, Action::Next | Action::Blast { .. } | Action::Argue { .. })
    }
}
