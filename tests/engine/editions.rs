//! A game keeps the rules that it began under. Each fixture uses every rule that its edition changed.

use crate::support::reopened;
use crate::table::{HALE, Table, ford, sheet, shot};
use one_sitting::{one_by_one, skirmish};

/// Each enemy's name and Hits, and whether it is hidden.
fn enemies(file: &str) -> Vec<String> {
    let log = reopened::<skirmish::Game>(file);
    let told = |figure: &skirmish::Figure| {
        let hidden = if figure.is(skirmish::Flag::Hidden) { ", hidden" } else { "" };
        let untended = if figure.needs_bandage() { ", untended" } else { "" };
        format!("{}: {}{hidden}{untended}", figure.name(), figure.hits_left())
    };
    log.state().figures().filter(|figure| figure.base().is_some()).map(told).collect()
}

#[test]
fn the_same_skirmish_comes_out_as_each_edition_played_it() {
    assert_eq!(
        enemies(include_str!("../fixtures/version-1/corrections.game.txt")),
        ["The doctor 1: 7, hidden", "Sentry 2: 0", "Sentry 3: 5"]
    );
    assert_eq!(
        enemies(include_str!("../fixtures/version-2/corrections.game.txt")),
        ["The doctor 3: 7", "Sentry 1: 7", "Sentry 2: 5, untended"]
    );
}

#[test]
fn the_same_evening_comes_out_as_each_edition_played_it() {
    let answer = |file: &str| {
        let field = one_by_one::Field::ConnectionNotes(one_by_one::Seat(0));
        reopened::<one_by_one::Game>(file).state().text(field).to_owned()
    };
    assert_eq!(answer(include_str!("../fixtures/version-1/rolled-again.game.txt")), "The will.");
    assert_eq!(answer(include_str!("../fixtures/version-2/rolled-again.game.txt")), "");
}

#[test]
fn only_the_third_edition_times_another_try_counts_it_for_stoppages_and_gives_a_mounted_gun_its_skill() {
    use skirmish::{Action, Deed, Flag, Shot, Task};
    let cases = [
        (include_str!("../fixtures/version-1/corrections.game.txt"), [7, 7, 4]),
        (include_str!("../fixtures/version-2/corrections.game.txt"), [7, 7, 4]),
        (include_str!("../fixtures/version-3/skirmish.game.txt"), [4, 4, 7]),
    ];
    for (file, expected) in cases {
        let mut table = Table(reopened(file));
        table.play(
            Action::AddEnemies { sheet: Box::new(sheet("Gunner", &[], &["Mounted gun"])), count: 2, hidden: false },
            &[],
        );
        let ids: Vec<_> = table.game().figures().map(|figure| figure.id).collect();
        let [ref others @ .., gunner, target] = ids[..] else { unreachable!() };
        // So that nobody bleeds.
        others.iter().for_each(|&id| _ = table.flag(id, Flag::Removed));

        let act = |deed| Action::Act { figure: gunner, deed };
        let search = || act(Deed::Test(Task { skill: "Searching".into(), unsuited: false, umpire: 0 }));
        let fire = table.needs(act(Deed::Shoot(Shot { targets: vec![target], ..shot() })));
        table.flag(gunner, Flag::Stoppage).play(act(Deed::ClearStoppage), &[6, 5]);
        let clear = table.needs(act(Deed::ClearStoppage));
        let later = table.play(search(), &[6, 5]).end_turn(&[]).end_turn(&[]).needs(search());
        assert_eq!([fire, clear, later].concat(), expected);
    }
}

/// It has every action that the book lacks but the choice of a field, which the next has.
#[test]
fn a_skirmish_on_the_screen_comes_out_as_it_was_played() {
    let table = Table(reopened(include_str!("../fixtures/version-3/skirmish.game.txt")));
    let game = table.game();
    let figure = |figure: &skirmish::Figure| {
        let at = game.position(skirmish::Piece::Figure(figure.id)).unwrap();
        let held = [&figure.sheet.kit[..], &figure.tags].concat().join(", ");
        format!("{}: {} at {}, {} ({held})", figure.name(), figure.hits_left(), at.x().get(), at.y().get())
    };
    assert_eq!(
        game.figures().map(figure).collect::<Vec<_>>(),
        [
            "Hale: 6 at 18.8, 23.6 (Rifle, Cannon, aboard)",
            "Sentry 1: 3 at 10, 14 (Rifle, Net)",
            "Sentry 2: 7 at 5, 5 (Rifle)",
            "Car 3: 13 at 27, 18 ()",
            "Ferryman 4: 4 at 25, 27 ()",
            "Lurker 5: 7 at 24, 3 (Grenade)",
        ]
    );
    assert_eq!(game.counters().map(|(.., value)| value).collect::<Vec<_>>(), [1, 1, 1, 5]);
    assert_eq!((game.turn(), game.event_turn(0), game.due_events().count()), (2, Some(2), 0));
}

#[test]
fn a_quick_skirmish_keeps_the_field_that_was_chosen() {
    let table = Table(reopened(include_str!("../fixtures/version-3/field.game.txt")));
    let field = ford().map.as_ref().unwrap().without_secrets_or_starts();
    let at = table.game().position(skirmish::Piece::Figure(HALE));
    assert_eq!((table.game().map(), at), (Some(&field), Some(skirmish::Point::new(24.0, 25.0))));
}
