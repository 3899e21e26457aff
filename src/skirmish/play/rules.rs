//! The skirmish as the log plays it.

use crate::log::{Edition, Faces, GameKind, Rules};
use crate::skirmish::figure::Armoury;
use crate::skirmish::scenario::{Damage, Scenario};
use crate::skirmish::state::{Action, Company, Done, Found, Game, Phase, Refusal, Report, Sequel, Subject};
use crate::skirmish::terrain::Survey;
use std::rc::Rc;

impl Rules for Game {
    const KIND: GameKind = GameKind::Skirmish;
    type Setup = Scenario;
    type Action = Action;
    type Event = Report;
    type Finding = Found;
    type Decision = Sequel;
    type Refusal = Refusal;
    type Purpose = Subject;

    fn start(scenario: &Scenario, edition: Edition) -> Result<Self, Refusal> {
        let mut game = Game {
            edition,
            letters_given: 0,
            scenario: scenario.clone(),
            armoury: Rc::new(Armoury::with(&scenario.equipment, edition)),
            table: Company::UMPIRED,
            phase: Phase::Muster,
            turn: 0,
            figures: Vec::new(),
            called: Vec::new(),
            up: Vec::new(),
            grenade: None,
            blast_damage: Damage::of(1),
            throw: None,
            caught: None,
            map: scenario.map.clone().map(Survey::of).map(Rc::new),
            found: None,
            aboard: Vec::new(),
            is_on_screen: false,
            counts: scenario.counters.iter().map(|counter| counter.start).collect(),
            counted: Vec::new(),
            successes: Vec::new(),
            attacked: Vec::new(),
            has_turn_begun: false,
            fired: Vec::new(),
            outcome: None,
            events_done: Vec::new(),
            put_off: Vec::new(),
            arguments: Vec::new(),
            developed: Vec::new(),
            last: None,
        };
        scenario.characters.iter().try_for_each(|sheet| game.add_player(sheet.clone()))?;
        for batch in &scenario.enemies {
            game.add_enemies(&batch.sheet, batch.count, batch.hidden)?;
            let added = game.figures.iter_mut().rev().take(batch.count.into());
            added.for_each(|figure| Rc::make_mut(figure).is_held_back = batch.held_back);
        }
        game.number_bases();
        game.board_features();
        game.place_newcomers();
        game.follow_counters(&game.clone());
        Ok(game)
    }

    fn measure(&self, action: &Action) -> Result<Option<Found>, Refusal> {
        self.ask_the_ground(action)
    }

    fn take_finding(&mut self, found: Option<&Found>) {
        self.found = found.cloned().map(Rc::new);
    }

    fn decide(&mut self, _: &Action, _: &Report, seed: u32) -> Vec<Sequel> {
        self.find_sequels(seed)
    }

    fn follow(&mut self, sequel: &Sequel) -> Result<(), Refusal> {
        self.follow_sequel(sequel)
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

    fn is_an_answer(action: &Action) -> bool {
        matches!(action, Action::Planned { .. })
    }

    fn leads_to_the_end(action: &Action) -> bool {
        matches!(action.plain(), Action::Next | Action::Blast { .. } | Action::Argue { .. })
    }
}
