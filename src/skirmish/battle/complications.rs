//! The one thing in each battle that was not in the plan.

use super::deck::{Complication, Hand};
use super::missions::RESERVE_TURN;
use super::phrases::{from_turn, say, trigger, who};
use crate::skirmish::scenario::phrases::{ENEMIES, Effect, Figures, Moment, PLAYERS, State};
use crate::skirmish::scenario::{ScenarioDraft, TimedEvent};

pub(super) fn add(scenario: &mut ScenarioDraft, hand: &Hand) {
    let twist = hand.twist;
    let warning = |turn: u8| TimedEvent { turn, text: twist.text.clone(), reveals: Vec::new() };
    let at_the_start = |turn: u8, effects: &[Effect]| trigger(Moment::TurnStart, &[from_turn(turn)], effects);
    match hand.complication {
        Complication::Dark => {
            let limit = scenario.runs(3).get() / 2.0;
            scenario.read_aloud = scenario.read_aloud.replacen("\n\n", &format!(" {}\n\n", twist.text), 1);
            scenario.map.iter_mut().for_each(|map| map.sight_limit = Some(limit.into()));
        }
        Complication::Ambush => scenario.events.push(warning(RESERVE_TURN - 1)),
        Complication::Barrage => {
            let harm = |side: &str| {
                let figures = Figures { at: twist.label.clone(), within: 0, ..who(side, State::InPlay) };
                Effect::Harm { figures, dice: 1 }
            };
            scenario.events.push(warning(3));
            let effects = [say(&twist.outcome), harm(PLAYERS), harm(ENEMIES)];
            scenario.triggers.push(trigger(Moment::TurnEnd, &[from_turn(3)], &effects));
        }
        Complication::Lull => {
            let effects = [say(&twist.text), Effect::LoseMove(who(ENEMIES, State::Standing))];
            scenario.triggers.push(at_the_start(3, &effects));
        }
        Complication::Stumble => {
            let [ours, theirs] = [PLAYERS, ENEMIES].map(|side| Effect::LoseMove(who(side, State::Hurt)));
            scenario.triggers.push(at_the_start(5, &[say(&twist.text), ours, theirs]));
        }
    }
}
