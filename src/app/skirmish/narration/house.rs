//! An action that the book does not have, in words.

use super::actions::deed;
use crate::app::skirmish::words::{self, name, names};
use one_sitting::skirmish::scenario::NamedDeed;
use one_sitting::skirmish::*;
use one_sitting::tr;

pub fn named_deed<'a>(game: &'a Game, action: &Action) -> Option<&'a NamedDeed> {
    let Action::House(House::Attempt(_, index, _)) = *action else { return None };
    game.scenario().own_rules().deeds().get(usize::from(index))
}

pub fn headline(game: &Game, report: &Report, house: &House) -> String {
    match *house {
        House::UseScreen(true) => tr!("Playing on the screen"),
        House::UseScreen(false) => tr!("Playing with miniatures"),
        House::SetField(_) => tr!("Choosing the field"),
        House::Place(Piece::Figure(id), _) => tr!("Placing {name}", name = name(game, id)),
        House::Place(Piece::Feature(index), _) => {
            let feature = game.map().and_then(|map| map.features().get(usize::from(index)));
            tr!("Moving {thing}", thing = feature.map_or("", |feature| feature.label()))
        }
        House::MoveTo(id, _) if game.find(id).is_some_and(|figure| figure.sheet.nature.speed().is_some()) => {
            tr!("{actor} moves", actor = name(game, id))
        }
        House::MoveTo(id, _) => deed(game, name(game, id), &Deed::Move(report.gait().unwrap_or(Gait::Walk))),
        House::ThrowAt(id, _) => deed(game, name(game, id), &Deed::Throw),
        House::CallBatch(id) => tr!("Calling {name}", name = game.find(id).map_or("", |figure| &figure.sheet.name)),
        House::Volley(ref volley) => {
            let firers = report.checks().filter(|check| check.subject.purpose == Purpose::Volley).count();
            tr!("{n} shot at {target}" | "{n} shots at {target}" % firers, target = name(game, volley.target()))
        }
        House::Together(ref all, Deed::Test(ref task)) | House::React(ref all, ref task) => {
            tr!("{skill} test for {names}", skill = words::term(&task.skill), names = names(game, all))
        }
        House::Together(ref all, ref done) => {
            all.iter().map(|&id| deed(game, name(game, id), done)).collect::<Vec<_>>().join(", ")
        }
        House::Oppose([(one, ref skill), (other, ref answer)]) => {
            tr!(
                "{one}'s {skill} against {other}'s {answer}",
                one = name(game, one),
                skill = words::term(skill),
                other = name(game, other),
                answer = words::term(answer)
            )
        }
        House::Attempt(ref all, ..) => {
            let deed = named_deed(game, &report.action).map_or("", NamedDeed::name);
            tr!("{names}: {deed}", names = names(game, all), deed)
        }
        House::Harm(ref all, _) => tr!("Harm comes to {names}", names = names(game, all)),
        House::Pass(from, to, ref item) => {
            tr!("{to} gets {item} from {from}", to = name(game, to), item = words::term(item), from = name(game, from))
        }
        House::Count(index, value) => {
            let counter = game.counters().find(|counter| counter.0 == index).map(|counter| counter.1);
            counter.map(|it| words::counter(it, value)).unwrap_or_default()
        }
        House::Tag(id, ref tag, true) => tr!("{name}: {state}", name = name(game, id), state = tag),
        House::Tag(id, ref tag, false) => tr!("{name}: not {state}", name = name(game, id), state = tag),
        _ => tr!("Putting an event off"),
    }
}

/// Who won an opposed test. Empty for any other action.
pub fn upshot(game: &Game, report: &Report) -> String {
    match (&report.action, opposed_winner(&report.working)) {
        (Action::House(House::Oppose(_)), Some(winner)) => tr!("{name} comes off best.", name = name(game, winner)),
        (Action::House(House::Oppose(_)), None) => tr!("Neither comes off best."),
        _ => String::new(),
    }
}
