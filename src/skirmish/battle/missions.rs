//! Each objective as a scenario's own rules: its deeds, its orders, and how it is won and lost.

use super::deck::{Hand, Objective};
use super::phrases::{all, at_least, deed, done, from_turn, in_play, near, no, order, some, trigger};
use crate::skirmish::scenario::phrases::{Clause, Conduct, ENEMIES, Effect, Moment, PLAYERS};
use crate::skirmish::scenario::{Counter, NamedDeed, ScenarioDraft, TimedEvent};
use crate::{tr, translate};

pub(super) const RESERVE_TURN: u8 = 4;

/// How long a battle lasts when the goal is as far off as usual.
pub(super) const TURNS: u8 = 8;

/// What ends it early, for or against the players. Orders for the players guide only a simulation.
fn rules(scenario: &mut ScenarioDraft, hand: &Hand, escapers: u8, flight: u8) -> (Vec<Clause>, Option<Clause>) {
    let Hand { mission, foe, .. } = *hand;
    let (goal, second, person) = (&*mission.goal, &*mission.second, &*mission.person);
    let guard = |at: &str| Conduct::Guard { at: at.into() };
    let hunt = |at: &str| Conduct::Hunt { at: at.into() };
    let try_it = || Conduct::Try { deed: mission.deed.name.clone() };
    let mut count_to = |most: u8, deed: NamedDeed| {
        let once_a_turn = deed.by == PLAYERS;
        scenario.counters.push(Counter { most, once_a_turn, ..Counter::named(mission.counter.clone()) });
        scenario.deeds.push(NamedDeed { counter: mission.counter.clone(), once: false, ..deed });
        at_least(most, done(&mission.deed, &scenario.deeds[0].by))
    };
    let is_done = some(done(&mission.deed, PLAYERS));
    let (orders, won, lost) = match mission.objective {
        Objective::Seize => {
            let when = all(&[no(near(ENEMIES, goal, 0))]);
            let is_ours =
                count_to(3, NamedDeed { when, ..deed(&mission.deed, "Intelligence or Education or Strength", goal) });
            (vec![order(ENEMIES, guard(goal), &[]), order(PLAYERS, try_it(), &[])], vec![is_ours], None)
        }
        Objective::Escape => {
            let is_open = count_to(2, deed(&mission.deed, "Mechanical or Education or Strength", goal));
            let orders = vec![
                order(&foe.reserve, hunt(""), &[]),
                order(ENEMIES, guard(goal), &[]),
                order(PLAYERS, Conduct::Rush { at: goal.into() }, std::slice::from_ref(&is_open)),
                order(PLAYERS, try_it(), &[]),
            ];
            (orders, vec![is_open, at_least(escapers, near(PLAYERS, goal, 2))], None)
        }
        Objective::HoldOut => {
            let is_lost =
                count_to(3, NamedDeed { by: ENEMIES.into(), modifier: -2, ..deed(&mission.deed, "Strength", goal) });
            let orders = vec![
                order(ENEMIES, Conduct::Rush { at: goal.into() }, &[no(near(ENEMIES, goal, 4))]),
                order(ENEMIES, try_it(), &[]),
                order(PLAYERS, guard(goal), &[]),
            ];
            (orders, vec![no(in_play(ENEMIES))], Some(is_lost))
        }
        Objective::Sabotage => {
            let skill = "Mechanical or Education or Strength";
            scenario.deeds.extend([deed(&mission.deed, skill, goal), deed(&mission.second_deed, skill, second)]);
            let orders = vec![
                order(ENEMIES, guard(second), std::slice::from_ref(&is_done)),
                order(&foe.guard, guard(goal), &[]),
                order(ENEMIES, guard(second), &[]),
                order(PLAYERS, Conduct::Try { deed: mission.second_deed.name.clone() }, std::slice::from_ref(&is_done)),
                order(PLAYERS, try_it(), &[]),
            ];
            (orders, vec![is_done, some(done(&mission.second_deed, PLAYERS))], None)
        }
        Objective::Rescue => {
            scenario.deeds.push(deed(&mission.deed, "Agility or Strength", goal));
            let is_free_to_go = [is_done.clone(), no(near(ENEMIES, person, 1))];
            let orders = vec![
                order(person, Conduct::Flee { at: second.into() }, &is_free_to_go),
                order(ENEMIES, guard(person), std::slice::from_ref(&is_done)),
                order(ENEMIES, guard(goal), &[]),
                order(PLAYERS, guard(person), std::slice::from_ref(&is_done)),
                order(PLAYERS, try_it(), &[]),
            ];
            (orders, vec![is_done, some(near(person, second, 1))], Some(no(in_play(person))))
        }
        Objective::Hunt => {
            let orders = vec![
                order(person, Conduct::Flee { at: second.into() }, &[from_turn(flight)]),
                order(person, Conduct::Wait, &[]),
                order(ENEMIES, guard(person), &[]),
                order(PLAYERS, hunt(person), &[]),
            ];
            (orders, vec![no(in_play(person))], Some(some(near(person, second, 0))))
        }
    };
    scenario.orders = orders;
    (won, lost)
}

/// `onward` is the way from the goal to the second place, in runs.
pub(super) fn add(scenario: &mut ScenarioDraft, hand: &Hand, turns: u8, onward: f64) {
    let Hand { mission, foe, .. } = *hand;
    // No more than the smallest table has, since fewer may come to play it.
    let count: u8 = if scenario.characters.len() > 4 { 3 } else { 2 };
    scenario.objective = translate::fill(&mission.task, &[("turns", &turns), ("count", &count)]);
    scenario.counters = vec![Counter { start: turns, most: turns, tick: -1, ..Counter::named(tr!("Turns left")) }];
    let reveals = scenario.enemies.iter().filter(|it| it.hidden).map(|it| it.sheet.name.clone()).collect();
    scenario.events.push(TimedEvent { turn: RESERVE_TURN, text: foe.arrival.clone(), reveals });

    // A quarry goes half a run in a turn, and sets off so as to get away in the last.
    let flight = (turns + 1).saturating_sub((2.0 * onward - 0.25).ceil() as u8);
    let (won, lost) = rules(scenario, hand, count, flight);
    let (win, lose) = ([Effect::Win { text: mission.won.clone() }], [Effect::Lose { text: mission.lost.clone() }]);
    let out_of_time = if mission.objective == Objective::HoldOut { &win } else { &lose };
    scenario.triggers.push(trigger(Moment::AnyTime, &won, &win));
    scenario.triggers.extend(lost.map(|lost| trigger(Moment::AnyTime, &[lost], &lose)));
    scenario.triggers.push(trigger(Moment::TurnEnd, &[from_turn(turns)], out_of_time));
}
