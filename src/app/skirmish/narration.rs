//! Telling what the skirmish engine did, or why it would not.

use super::{refusals, words};
use crate::app::state::dice_animation::Speed;
use crate::app::state::open_game::Playable;
use crate::app::state::settings;
use one_sitting::save::Label;
use one_sitting::save::Progress;
use one_sitting::skirmish::views::{self, headline, upshot};
use one_sitting::skirmish::{Action, Game, Phase, Purpose, Refusal, Report, Subject, Working};
use one_sitting::tr;

/// In the units that the table has chosen. Reactive.
pub fn outcome(game: &Game, report: &Report, line: &Working) -> String {
    views::outcome(game, report, line, settings::units())
}

impl Playable for Game {
    const DICE_SPEED: Speed = Speed::Quick;

    fn refusal(refusal: &Refusal) -> String {
        refusals::words(refusal)
    }

    fn event(&self, report: &Report) -> String {
        headline(self, report)
    }

    fn announcement(&self, report: &Report) -> String {
        if !self.has_umpire() {
            return self
                .as_told(report)
                .map(|told| views::sentence(self, &told, settings::units()))
                .unwrap_or_default();
        }
        let dice = report.working.iter().find_map(|line| match line {
            Working::Rolled { faces: [one, other], .. } => Some(tr!("Rolled {one} and {other}.", one, other)),
            _ => None,
        });
        let outcomes = report.working.iter().map(|line| outcome(self, report, line));
        words::sentences(
            [words::sentence(&headline(self, report))]
                .into_iter()
                .chain(dice)
                .chain(outcomes)
                .chain([upshot(self, report)]),
        )
    }

    fn purpose(&self, subject: &Subject) -> String {
        let name = words::name(self, subject.figure);
        match subject.purpose {
            Purpose::Shot | Purpose::Blast | Purpose::Blow => tr!("Roll to hit {name}", name),
            Purpose::Volley => tr!("Roll for {name}'s shot", name),
            Purpose::Damage => tr!("A hit. Roll damage to {name}", name),
            Purpose::Location => tr!("Hit location for {name}", name),
            Purpose::Knockdown => tr!("Knockdown roll for {name}", name),
            Purpose::Bleeding => tr!("Bleeding roll for {name}", name),
            Purpose::ScatterLong => tr!("Mark the aim, up to a run away. First die: how far long, for {name}", name),
            Purpose::ScatterShort => tr!("Second die: how far short, for {name}", name),
            Purpose::RollOff => tr!("Roll-off for {name}", name),
            Purpose::Creation => tr!("A d6 for the next value"),
            Purpose::Run => tr!("Fitness roll for {name}, to run again", name),
            Purpose::Task | Purpose::Stoppage | Purpose::Recovery | Purpose::Claim => {
                tr!("Roll for {name}", name)
            }
        }
    }

    fn label(&self) -> Label {
        let progress = Some(match self.phase() {
            Phase::Muster => Progress::Muster,
            Phase::Briefing => Progress::Briefing,
            Phase::Play => Progress::Turn(self.turn().into()),
            Phase::Verdict | Phase::Arguments | Phase::Development => Progress::Ending,
            Phase::Report => Progress::Report,
        });
        let players = self.players().take(8).map(|figure| words::name(self, figure.id)).collect();
        Label { title: self.scenario().title.clone(), players, progress, ..Label::default() }
    }

    fn may_interrupt_a_roll(&self, action: &Action) -> bool {
        match action {
            Action::Note { .. } => true,
            Action::Edit { figure: id, sheet: edited } => {
                self.find(*id).is_some_and(|figure| figure.sheet.has_values_of(edited))
            }
            _ => false,
        }
    }
}
