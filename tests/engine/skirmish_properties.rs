//! What holds in every skirmish.

use crate::support::assert_history_holds;
use crate::table::*;
use fastrand::Rng;
use one_sitting::skirmish::*;

#[test]
fn hits_stay_in_range_and_nobody_is_skipped() {
    let mut finished = 0;
    for seed in 0..60 {
        let log = random_skirmish(seed, 900, |before, action, after| {
            for figure in after.figures() {
                assert!(figure.hits_lost <= figure.sheet.hits(), "seed {seed}");
                assert!(!figure.is_out() || !figure.is(Flag::Bleeding) && !figure.is(Flag::Down), "seed {seed}");
                assert!(figure.is_out() || !figure.is(Flag::Dead), "seed {seed}");
            }
            if let Action::Set(removed, Setting::Flag(Flag::Removed, true)) = action {
                let waiting: Vec<_> = before.uncalled().into_iter().filter(|id| id != removed).collect();
                assert_eq!(after.uncalled(), waiting, "seed {seed}");
            }
        });
        finished += usize::from(log.state().phase() == Phase::Report);
    }
    assert!(finished > 10, "only {finished} games reached their report");
}

#[test]
fn saving_and_undoing_change_nothing() {
    for seed in 0..8 {
        let mut start = random_skirmish(seed, 0, |_, _, _| {});
        (0..2).for_each(|_| start.undo());
        assert_history_holds(&mut random_skirmish(seed, 700, |_, _, _| {}), start.state(), &mut Rng::with_seed(seed));
    }
}
