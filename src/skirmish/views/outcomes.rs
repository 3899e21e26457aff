//! What came of an action, in words.

use super::headlines::{headline, named_deed};
use super::terms;
use super::terms::name;
use crate::skirmish::figure::Trait;
use crate::skirmish::state::{
    Action, Deed, Game, Location, Purpose, Report, Subject, Verdict, Working, opposed_winner, roll_off_winner,
};
use crate::skirmish::terrain::Units;
use crate::{tr, words};

/// How a roll came out, with no full stop.
fn verdict(game: &Game, subject: Subject, verdict: Verdict) -> String {
    let name = name(game, subject.figure);
    match (subject.purpose, verdict) {
        (Purpose::Volley, Verdict::Success) => tr!("{name} hits", name),
        (Purpose::Volley, Verdict::NearMiss) => tr!("{name} only just misses", name),
        (Purpose::Volley, Verdict::Failure) => tr!("{name} misses", name),
        (_, Verdict::NearMiss) => tr!("{name} is nearly hit", name),
        (Purpose::Shot | Purpose::Blast | Purpose::Blow, Verdict::Success) => tr!("{name} is hit", name),
        (Purpose::Shot | Purpose::Blast | Purpose::Blow, Verdict::Failure) => tr!("{name} is missed", name),
        (Purpose::Run, Verdict::Success) => tr!("{name} keeps running", name),
        (Purpose::Run, Verdict::Failure) => tr!("{name} walks, and is tired", name),
        (Purpose::Stoppage, Verdict::Success) => tr!("{name} clears it", name),
        (Purpose::Stoppage, Verdict::Failure) => tr!("{name} cannot clear it", name),
        (Purpose::Knockdown, Verdict::Success) => tr!("{name} stays up", name),
        (Purpose::Knockdown, Verdict::Failure) => tr!("{name} is knocked down", name),
        (Purpose::Bleeding, Verdict::Success) => tr!("{name} holds on", name),
        (Purpose::Bleeding, Verdict::Failure) => tr!("{name} bleeds, and loses a Hit", name),
        (Purpose::Recovery, Verdict::Success) => tr!("{name} recovers", name),
        (Purpose::Recovery, Verdict::Failure) => tr!("{name} stays down", name),
        (Purpose::Claim, Verdict::Success) => tr!("{name} makes the claim good", name),
        (Purpose::Claim, Verdict::Failure) => tr!("{name} fails to make the claim good", name),
        (_, Verdict::Success) => tr!("{name} succeeds", name),
        (_, Verdict::Failure) => tr!("{name} fails", name),
    }
}

/// The label of a button that overrules a roll.
pub fn ruling(game: &Game, subject: Subject, ruled: Verdict) -> String {
    tr!("Rule: {result}", result = verdict(game, subject, ruled))
}

/// What came of one line of a report.
pub fn outcome(game: &Game, report: &Report, line: &Working, units: Units) -> String {
    match *line {
        Working::Rolled { ref check, verdict: rolled, is_overruled, .. } => {
            let own_words = named_deed(game, &report.action)
                .map(|deed| deed.told(&name(game, check.subject.figure), rolled == Verdict::Success));
            if let Some(words) = own_words.filter(|words| !words.is_empty()) {
                return words;
            }
            let goes_to_roll_off = report.working.iter().any(|line| matches!(line, Working::RollOff(_)));
            let result = match goes_to_roll_off {
                true => tr!("{name}'s claim goes to a roll-off", name = name(game, check.subject.figure)),
                false => verdict(game, check.subject, rolled),
            };
            if is_overruled { tr!("{result}, by the umpire's ruling.", result) } else { words::sentence(&result) }
        }
        // There is nobody to say what else a mishap might be.
        Working::Mishap { figure: id, .. } if !game.has_umpire() => match report.action {
            Action::Act { deed: Deed::Shoot(_), .. } => tr!("A low double: {name}'s gun jams.", name = name(game, id)),
            _ => String::new(),
        },
        Working::Mishap { figure: id, face: 1 } => {
            tr!("A double 1: {name} has a slight mishap.", name = name(game, id))
        }
        Working::Mishap { figure: id, face: 2 } => {
            tr!("A double 2: {name} has a serious mishap.", name = name(game, id))
        }
        Working::Mishap { figure: id, .. } => tr!("A double 3: {name} has a dire mishap.", name = name(game, id)),
        Working::Unloaded(_) => tr!("The burst empties the gun."),
        Working::Hit { figure, ref damage, location, is_stopped, hits_left } => {
            let (is, damage) = (
                |kind| game.find(figure).is_some_and(|it| it.sheet.nature.is(kind)),
                damage.iter().map(|&face| u32::from(face)).sum(),
            );
            let wound = wound(name(game, figure), damage, Some(location).filter(|_| !is(Trait::NoLimbs)));
            match hits_left {
                _ if is_stopped => tr!("{wound}: stopped by armour.", wound),
                0 => tr!("{wound}: out.", wound),
                left if is(Trait::NeverBleeds) => tr!("{wound}: {left} left.", wound, left),
                left => tr!("{wound}: {left} left, bleeding.", wound, left),
            }
        }
        Working::BledOut(id) => tr!("{name} is out.", name = name(game, id)),
        Working::Scatter([long, short]) => terms::scatter(long as i8 - short as i8, units),
        Working::RollOff(rolls) => {
            let [one, other] = rolls.map(|(id, faces)| format!("{} {}", name(game, id), faces[0] + faces[1]));
            let totals = tr!("Roll-off, lower wins: {one}, {other}.", one, other);
            let winner = roll_off_winner(rolls).map(|id| tr!("{name} wins it.", name = name(game, id)));
            words::sentences([totals, winner.unwrap_or_default()])
        }
    }
}

fn wound(name: String, damage: u32, location: Option<Location>) -> String {
    let Some(location) = location else { return tr!("{name} takes {damage}", name, damage) };
    match location {
        Location::Leg => tr!("{name} takes {damage} to the leg", name, damage),
        Location::Arm => tr!("{name} takes {damage} to the arm", name, damage),
        Location::Body => tr!("{name} takes {damage} to the body", name, damage),
        Location::Head => tr!("{name} takes {damage} to the head", name, damage),
    }
}

/// The sums behind a roll. Empty for any other line.
pub fn sums(line: &Working) -> String {
    let Working::Rolled { check, faces: [one, other], .. } = line else { return String::new() };
    let (needs, terms) = (check.needs(), terms::value_and_modifiers(check));
    tr!("Rolled {one} and {other}, needing {needs} or less: {terms}.", one, other, needs, terms)
}

/// Who won an opposed test. Empty for any other action.
pub fn upshot(game: &Game, report: &Report) -> String {
    match (&report.action, opposed_winner(&report.working)) {
        (Action::Oppose { .. }, Some(winner)) => tr!("{name} comes off best.", name = name(game, winner)),
        (Action::Oppose { .. }, None) => tr!("Neither comes off best."),
        _ => String::new(),
    }
}

/// A whole report on one line.
pub fn sentence(game: &Game, report: &Report, units: Units) -> String {
    let opening = match &report.action {
        Action::Note { text: note } => tr!("Note: {note}", note),
        Action::PlayEvent { event: index } => game.scenario().events[usize::from(*index)].story().to_owned(),
        Action::Trigger { trigger, .. } => {
            game.scenario().triggers[usize::from(*trigger)].story().collect::<Vec<_>>().join(" ")
        }
        // A deed's own words say who did what.
        action
            if named_deed(game, action)
                .is_some_and(|deed| [true, false].iter().all(|&it| !deed.told("", it).is_empty())) =>
        {
            String::new()
        }
        _ => words::sentence(&headline(game, report)),
    };
    words::sentences(
        [opening]
            .into_iter()
            .chain(report.working.iter().map(|line| outcome(game, report, line, units)))
            .chain([upshot(game, report)]),
    )
}
