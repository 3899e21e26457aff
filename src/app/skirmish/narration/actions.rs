//! An action, in words.

use super::{house, outcome};
use crate::app::skirmish::words::{self, name, names};
use one_sitting::skirmish::*;
use one_sitting::tr;

/// In a few words.
pub fn headline(game: &Game, report: &Report) -> String {
    let action = match report.action {
        Action::Next => match report.phase {
            Phase::Muster => tr!("Ending the set-up"),
            Phase::Briefing => tr!("Starting play"),
            Phase::Play => tr!("Ending the game"),
            Phase::Arguments => tr!("Closing the arguments"),
            Phase::Development | Phase::Report => tr!("Writing the report"),
        },
        Action::AddPlayer(ref sheet) | Action::RollPlayer(ref sheet) => tr!("Adding {name}", name = sheet.name),
        Action::AddEnemies(ref sheet, count, _) => tr!("Adding {count} × {name}", count, name = sheet.name),
        Action::Edit(id, _) => tr!("Editing {name}", name = name(game, id)),
        Action::Set(id, ref change) => setting(name(game, id), change),
        Action::Call(id) => tr!("Calling {name}", name = name(game, id)),
        Action::Act(id, ref done) => deed(game, name(game, id), done),
        Action::Blast(ref caught) if caught.is_empty() => tr!("The grenade catches nobody"),
        Action::Blast(ref caught) => tr!("The grenade catches {names}", names = names(game, caught)),
        Action::EndTurn => tr!("End of turn {turn}", turn = report.turn),
        Action::PlayEvent(_) => tr!("A timed event"),
        Action::Overrule(..) | Action::Note(_) => tr!("A note"),
        Action::Argue(id, _) => tr!("{name}'s claim", name = name(game, id)),
        Action::Develop(id, ref skill, _) => tr!("{name}'s {skill}", name = name(game, id), skill = words::term(skill)),
        Action::House(ref action) => house::headline(game, report, action),
    };
    if report.is_overruling { tr!("Overruled: {action}", action) } else { action }
}

pub(super) fn deed(game: &Game, actor: String, deed: &Deed) -> String {
    match deed {
        Deed::Shoot(shot) => tr!("{actor} shoots at {targets}", actor, targets = names(game, &shot.targets)),
        Deed::Strike(target, ..) => tr!("{actor} strikes at {target}", actor, target = name(game, *target)),
        Deed::Test(task) => tr!("{actor} tests {skill}", actor, skill = words::term(&task.skill)),
        Deed::Bandage(patient) => tr!("{actor} bandages {patient}", actor, patient = name(game, *patient)),
        Deed::Throw => tr!("{actor} throws a grenade", actor),
        Deed::Reload => tr!("{actor} reloads", actor),
        Deed::ClearStoppage => tr!("{actor} works on a stoppage", actor),
        Deed::Recover => tr!("{actor} tries to recover", actor),
        Deed::Dither => tr!("{actor} dithers", actor),
        Deed::Move(Gait::Walk) => tr!("{actor} walks", actor),
        Deed::Move(Gait::Run) => tr!("{actor} runs", actor),
        Deed::Move(Gait::Rest) => tr!("{actor} rests", actor),
        Deed::Move(Gait::FallProne) => tr!("{actor} falls prone", actor),
        Deed::Move(Gait::GetUp) => tr!("{actor} gets up", actor),
        Deed::Move(Gait::Lift) => tr!("{actor} lifts something heavy", actor),
        Deed::Move(Gait::Aim) => tr!("{actor} aims", actor),
        Deed::Move(Gait::Observe) => tr!("{actor} observes", actor),
        Deed::Move(Gait::Draw) => tr!("{actor} draws a weapon", actor),
        Deed::Move(Gait::Shout) => tr!("{actor} shouts orders", actor),
        Deed::Move(Gait::Door) => tr!("{actor} works a door", actor),
    }
}

fn setting(name: String, setting: &Setting) -> String {
    match *setting {
        Setting::Flag(flag, true) => tr!("{name}: {state}", name, state = words::uncapitalised(&words::flag(flag))),
        Setting::Flag(flag, false) => {
            tr!("{name}: not {state}", name, state = words::uncapitalised(&words::flag(flag)))
        }
        Setting::Posture(held) => tr!("{name}: {state}", name, state = words::uncapitalised(&words::posture(held))),
        Setting::HitsLeft(hits) => tr!("{name}: Hits set to {hits}", name, hits),
        Setting::Gun(ref gun) => tr!("{name}: {gun} in hand", name, gun = words::term(gun)),
        Setting::Retry(ref skill, true) => tr!("{name}: another try at {skill}", name, skill = words::term(skill)),
        Setting::Retry(ref skill, false) => tr!("{name}: not another try at {skill}", name, skill = words::term(skill)),
        Setting::ExtraMove => tr!("{name}: extra move", name),
    }
}

/// A whole report on one line.
pub fn sentence(game: &Game, report: &Report) -> String {
    let opening = match &report.action {
        Action::Note(note) => tr!("Note: {note}", note),
        Action::PlayEvent(index) => game.scenario().events[usize::from(*index)].story().to_owned(),
        // A deed's own words say who did what.
        action
            if house::named_deed(game, action)
                .is_some_and(|deed| [true, false].iter().all(|&it| !deed.told("", it).is_empty())) =>
        {
            String::new()
        }
        _ => format!("{}.", headline(game, report)),
    };
    words::sentences(
        [opening]
            .into_iter()
            .chain(report.working.iter().map(|line| outcome(game, report, line)))
            .chain([house::upshot(game, report)]),
    )
}
