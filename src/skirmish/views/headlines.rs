//! An action, in words.

use super::terms;
use super::terms::{name, names};
use crate::log::Edition;
use crate::skirmish::figure::{GRENADE, Gait};
use crate::skirmish::scenario::NamedDeed;
use crate::skirmish::state::{Action, Deed, Game, Phase, Piece, Prize, Purpose, Report, Setting};
use crate::translate::term;
use crate::{tr, words};

pub fn named_deed<'a>(game: &'a Game, action: &Action) -> Option<&'a NamedDeed> {
    let Action::Attempt { deed: index, .. } = *action else { return None };
    game.scenario().deeds.get(usize::from(index))
}

/// In a few words.
pub fn headline(game: &Game, report: &Report) -> String {
    let action = match report.action {
        Action::Next => match report.phase {
            Phase::Muster => tr!("Ending the set-up"),
            Phase::Briefing => tr!("Starting play"),
            Phase::Play => tr!("Ending the game"),
            Phase::Verdict => tr!("On to the closing arguments"),
            Phase::Arguments => tr!("Closing the arguments"),
            Phase::Development | Phase::Report => tr!("Writing the report"),
        },
        Action::AddPlayer { ref sheet } | Action::RollPlayer { ref sheet } => tr!("Adding {name}", name = sheet.name),
        Action::AddEnemies { ref sheet, count, .. } => tr!("Adding {count} × {name}", count, name = sheet.name),
        Action::Edit { figure: id, .. } => tr!("Editing {name}", name = name(game, id)),
        Action::Set { figure: id, setting: ref change } => setting(name(game, id), change),
        Action::Call { figure: id } => tr!("Calling {name}", name = name(game, id)),
        Action::Act { figure: id, deed: Deed::Dither } if !game.has_umpire() || report.is_planned => {
            tr!("{actor} waits", actor = name(game, id))
        }
        Action::Act { figure: id, deed: ref done } => deed(game, name(game, id), done),
        Action::Blast { ref caught } => match (report.grenade.is_some_and(|it| it.is_named), caught.is_empty()) {
            (false, true) => tr!("The grenade catches nobody"),
            (false, false) => tr!("The grenade catches {names}", names = names(game, caught)),
            (true, true) => tr!("The blast catches nobody"),
            (true, false) => tr!("The blast catches {names}", names = names(game, caught)),
        },
        Action::EndTurn => tr!("End of turn {turn}", turn = report.turn),
        Action::PlayEvent { .. } => tr!("A timed event"),
        Action::SetTable { .. } => tr!("Setting the table"),
        Action::Trigger { .. } => tr!("Something happens"),
        Action::Conclude { ref outcome } => terms::verdict(outcome.is_won),
        Action::Vote { figure: id, .. } => tr!("{name}'s aim", name = name(game, id)),
        Action::SpurOn { figure: id, friend } => {
            tr!("{actor} spurs {friend} on", actor = name(game, id), friend = name(game, friend))
        }
        Action::Improvise { figure: id, prize, .. } => match (name(game, id), prize) {
            (actor, Prize::Distraction(it)) => {
                tr!("{actor} tries to distract {target}", actor, target = name(game, it))
            }
            (actor, Prize::Opening(it)) => tr!("{actor} tries to flush {target} out", actor, target = name(game, it)),
            (actor, Prize::Way(_)) => tr!("{actor} looks for a way through", actor),
        },
        Action::Planned { .. } | Action::Anyway { .. } | Action::Overrule { .. } | Action::Note { .. } => tr!("A note"),
        Action::Argue { figure: id, .. } => tr!("{name}'s claim", name = name(game, id)),
        Action::Develop { figure: id, ref skill, .. } => {
            tr!("{name}'s {skill}", name = name(game, id), skill = term(skill))
        }
        Action::UseScreen { is_on: true } => tr!("Playing on the screen"),
        Action::UseScreen { is_on: false } => tr!("Playing with miniatures"),
        Action::SetField { .. } => tr!("Choosing the field"),
        Action::Place { piece: Piece::Figure(id), .. } => tr!("Placing {name}", name = name(game, id)),
        Action::Place { piece: Piece::Feature(index), .. } => {
            let feature = game.map().and_then(|map| map.feature(index));
            tr!("Moving {thing}", thing = feature.map_or("", |feature| &feature.label))
        }
        Action::MoveTo { figure: id, .. } => match &report.moves[..] {
            [only] if game.find(id).is_some_and(|figure| figure.sheet.nature.speed().is_none()) => {
                deed(game, name(game, id), &Deed::Move(only.gait))
            }
            [] | [_] => tr!("{actor} moves", actor = name(game, id)),
            several => {
                tr!("{names} move", names = names(game, &several.iter().map(|it| it.figure).collect::<Vec<_>>()))
            }
        },
        Action::ThrowAt { figure: id, ref item, .. } => deed(game, name(game, id), &Deed::Throw { item: item.clone() }),
        Action::CallBatch { figure: id } => {
            tr!("Calling {name}", name = game.find(id).map_or("", |figure| &figure.sheet.name))
        }
        Action::Volley { ref volley } => {
            let firers = report.checks().filter(|check| check.subject.purpose == Purpose::Volley).count();
            tr!("{n} shot at {target}" | "{n} shots at {target}" % firers, target = name(game, volley.target))
        }
        Action::Together { figures: ref all, deed: Deed::Test(ref task) }
        | Action::React { figures: ref all, ref task } => {
            tr!("{skill} test for {names}", skill = term(&task.skill), names = names(game, all))
        }
        Action::Together { figures: ref all, deed: ref done } => {
            all.iter().map(|&id| deed(game, name(game, id), done)).collect::<Vec<_>>().join(", ")
        }
        Action::Oppose { sides: [(one, ref skill), (other, ref answer)] } => {
            tr!(
                "{one}'s {skill} against {other}'s {answer}",
                one = name(game, one),
                skill = term(skill),
                other = name(game, other),
                answer = term(answer)
            )
        }
        Action::Attempt { figures: ref all, .. } => {
            let deed = named_deed(game, &report.action).map_or("", |deed| &deed.name);
            tr!("{names}: {deed}", names = names(game, all), deed)
        }
        Action::Harm { figures: ref all, .. } => tr!("Harm comes to {names}", names = names(game, all)),
        Action::Pass { from, to, ref item } => {
            tr!("{to} gets {item} from {from}", to = name(game, to), item = term(item), from = name(game, from))
        }
        Action::Count { counter: index, value } => {
            let counter = game.counters().find(|counter| counter.0 == index).map(|counter| counter.1);
            counter.map(|it| terms::counter(it, value)).unwrap_or_default()
        }
        Action::Tag { figure: id, ref tag, is_on: true } => tr!("{name}: {state}", name = name(game, id), state = tag),
        Action::Tag { figure: id, ref tag, is_on: false } => {
            tr!("{name}: not {state}", name = name(game, id), state = tag)
        }
        Action::PutOff { .. } => tr!("Putting an event off"),
    };
    let action = if report.is_anyway { tr!("{action}, on the umpire's word", action) } else { action };
    if report.is_overruling { tr!("Overruled: {action}", action) } else { action }
}

pub(crate) fn deed(game: &Game, actor: String, deed: &Deed) -> String {
    match deed {
        Deed::Shoot(shot) => tr!("{actor} shoots at {targets}", actor, targets = names(game, &shot.targets)),
        Deed::Strike { target, .. } => tr!("{actor} strikes at {target}", actor, target = name(game, *target)),
        Deed::Aim { target } => tr!("{actor} aims at {target}", actor, target = name(game, *target)),
        Deed::Test(task) => tr!("{actor} tests {skill}", actor, skill = term(&task.skill)),
        Deed::Bandage { patient } if name(game, *patient) == actor && game.edition >= Edition::Fifth => {
            tr!("{actor} puts on a bandage", actor)
        }
        Deed::Bandage { patient } => tr!("{actor} bandages {patient}", actor, patient = name(game, *patient)),
        Deed::Throw { item: Some(item) } if item != GRENADE => {
            tr!("{actor} throws: {item}", actor, item = term(item))
        }
        Deed::Throw { .. } => tr!("{actor} throws a grenade", actor),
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
        Setting::Flag { flag, is_on: true } => {
            tr!("{name}: {state}", name, state = words::uncapitalised(&terms::flag(flag)))
        }
        Setting::Flag { flag, is_on: false } => {
            tr!("{name}: not {state}", name, state = words::uncapitalised(&terms::flag(flag)))
        }
        Setting::Posture(held) => tr!("{name}: {state}", name, state = words::uncapitalised(&terms::posture(held))),
        Setting::HitsLeft(hits) => tr!("{name}: Hits set to {hits}", name, hits),
        Setting::Gun(ref gun) => tr!("{name}: {gun} in hand", name, gun = term(gun)),
        Setting::Retry { tried: ref skill, is_on: true } => {
            tr!("{name}: another try at {skill}", name, skill = term(skill))
        }
        Setting::Retry { tried: ref skill, is_on: false } => {
            tr!("{name}: not another try at {skill}", name, skill = term(skill))
        }
        Setting::ExtraMove => tr!("{name}: extra move", name),
    }
}
