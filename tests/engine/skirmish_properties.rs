//! What holds in every skirmish.

use crate::support::assert_history_holds;
use crate::table::*;
use fastrand::Rng;
use one_sitting::skirmish::*;

#[test]
fn hits_places_and_counters_stay_in_range_and_nobody_is_skipped() {
    let (mut finished, mut kinds) = (0, std::collections::HashSet::new());
    for seed in 0..60 {
        let log = random_skirmish(seed, 900, |before, action, after| {
            for figure in after.figures() {
                assert!(figure.hits_lost() <= figure.sheet.hits(), "seed {seed}");
                assert!(!figure.is_out() || !figure.is(Flag::Bleeding) && !figure.is(Flag::Down), "seed {seed}");
                assert!(figure.is_out() || !figure.is(Flag::Dead), "seed {seed}");
                let at = after.position(Piece::Figure(figure.id)).unwrap();
                assert_eq!(after.map().unwrap().within(at), at, "seed {seed}");
            }
            assert!(after.counters().all(|(_, counter, value)| value <= counter.most), "seed {seed}");
            kinds.insert(std::mem::discriminant(action));
            if let Action::MoveTo { figure: id, .. } = *action {
                let [from, to] = [before, after].map(|game| game.position(Piece::Figure(id)).unwrap());
                // Each end is rounded to a tenth of an inch.
                assert!(from.distance(to).tenths() <= after.reach_of(id, Gait::Run).tenths() + 1, "seed {seed}");
            }
            if let Action::Set { figure: removed, setting: Setting::Flag { flag: Flag::Removed, is_on: true } } = action
            {
                let waiting: Vec<_> = before.uncalled().into_iter().filter(|id| id != removed).collect();
                assert_eq!(after.uncalled(), waiting, "seed {seed}");
            }
        });
        finished += usize::from(log.state().phase() == Phase::Report);
    }
    assert!(finished > 10, "only {finished} games reached their report");
    assert_eq!(
        kinds.len(),
        31,
        "every action is played but those of the muster, and those that a verdict or no umpire needs"
    );
}

#[test]
fn saving_and_undoing_change_nothing() {
    for seed in 0..8 {
        let mut start = random_skirmish(seed, 0, |_, _, _| {});
        (0..2).for_each(|_| start.undo());
        assert_history_holds(&mut random_skirmish(seed, 700, |_, _, _| {}), start.state(), &mut Rng::with_seed(seed));
    }
}
