//! The table on the screen: who is called, what a tap means, and what the map shows of a move.

use crate::ground::{CLERK, MISS, SNIPER, YARD, act, at, go, on_screen, put, yard};
use crate::support::{reopened, saved};
use crate::table::{HALE, OTHER, SENTRY, Table};
use one_sitting::log::Log;
use one_sitting::skirmish::views::{Happening, Outlook, PlayersView, Prospects};
use one_sitting::skirmish::*;

/// With Hale called.
fn hales_move() -> Table {
    let mut table = yard();
    if table.game().called_now() != [HALE] {
        table.play(Action::Call { figure: HALE }, &[]);
    }
    table
}

fn dither(table: &mut Table) {
    table.play(Action::Together { figures: table.game().called_now(), deed: Deed::Dither }, &[]);
}

#[test]
fn everyone_in_sight_is_called_once_a_turn_with_no_tap_and_in_a_new_order() {
    let (mut table, mut orders) = (yard(), Vec::new());
    for _ in 0..20 {
        let mut order = Vec::new();
        while let called @ [_, ..] = &table.game().called_now()[..] {
            order.push(called.to_vec());
            dither(&mut table);
        }
        assert!(order.len() == 2 && order.contains(&vec![HALE]) && order.contains(&vec![SENTRY, OTHER]), "{order:?}");
        orders.push(order);
        table.end_turn(&[]);
    }
    assert!(orders.iter().any(|order| *order != orders[0]));
    assert_eq!(reopened::<Game>(&saved(&table.0)).state(), table.game());
}

#[test]
fn each_game_has_its_own_order() {
    let first = |game: u8| {
        let scenario = scenario::read(YARD).unwrap().checked().unwrap();
        let mut table = Table(Log::with_identity(scenario, &game.to_string()).unwrap());
        table.play(Action::UseScreen { is_on: true }, &[]).play(Action::Next, &[]).game().called_now() == [HALE]
    };
    assert!((5..=25).contains(&(0..30).filter(|&game| first(game)).count()));
}

#[test]
fn a_walker_stays_called_only_if_it_has_a_snap_shot() {
    let (mut near, mut far) = (hales_move(), hales_move());
    near.play(put(SENTRY, 14.0, 16.0), &[]).play(go(18.0, 16.0), &[]);
    let shot = Selection { targets: vec![SENTRY], ..Selection::default() }.shot(near.game());
    assert!(near.game().called_now() == [HALE] && shot.snap);
    assert!(!far.play(go(23.0, 16.0), &[]).game().called_now().contains(&HALE));
}

#[test]
fn a_tap_on_an_opponent_sets_up_the_shot_and_a_second_chooses_it() {
    let (table, mut selection) = (hales_move(), Selection::default());
    selection.tap_token(table.game(), SENTRY);
    assert_eq!(selection.intent(table.game()), Intent::Attack(HALE));
    assert_eq!(selection.attack(table.game(), HALE).figures(), [HALE, SENTRY]);
    selection.tap_token(table.game(), SENTRY);
    assert_eq!(selection, Selection::of(SENTRY));
}

#[test]
fn a_tap_on_the_ground_plays_nothing_until_it_is_repeated() {
    let (table, mut selection, spot) = (hales_move(), Selection::default(), Point::new(24.0, 16.0));
    selection.tap_token(table.game(), SENTRY);
    assert_eq!(selection.tap_ground(table.game(), Point::new(10.0, 16.0), false), None);
    assert_eq!(selection.tap_ground(table.game(), spot, false), None);
    assert_eq!(selection.intent(table.game()), Intent::Going);
    assert_eq!(selection.tap_ground(table.game(), spot.shifted([0.3, 0.0]), true), Some(go(24.0, 16.0)));
}

#[test]
fn just_place_lasts_for_one_placing() {
    let mut table = hales_move();
    let mut selection = Selection { placing: Some(Piece::Figure(HALE)), ..Selection::default() };
    let placing = selection.tap_ground(table.game(), Point::new(5.0, 5.0), false).unwrap();
    selection.after(table.play(placing.clone(), &[]).game(), &placing);
    assert_eq!(selection.put_down(table.game(), Piece::Figure(HALE), Point::new(8.0, 5.0)), go(8.0, 5.0));
}

#[test]
fn a_batch_goes_in_one_move_and_each_to_a_place_of_its_own() {
    let mut table = yard();
    table.play(put(SENTRY, 4.0, 13.0), &[]).play(put(OTHER, 4.0, 15.0), &[]);
    let mut selection = Selection::of(SENTRY);
    selection.flip_batch(table.game());
    table.play(selection.put_down(table.game(), Piece::Figure(SENTRY), Point::new(10.0, 13.0)), &[]);
    assert_eq!([SENTRY, OTHER].map(|id| at(&table, id)), [[10.0, 13.0], [10.0, 15.0]]);
    assert!([SENTRY, OTHER].iter().all(|&id| table.figure(id).is(Flag::Ran)));
    let happening = Happening::of(table.game(), table.0.events().next_back().unwrap());
    assert_eq!(happening.moves[1].way, [Point::new(4.0, 15.0), Point::new(10.0, 15.0)]);
    table.0.undo();
    assert_eq!([SENTRY, OTHER].map(|id| at(&table, id)), [[4.0, 13.0], [4.0, 15.0]]);
}

#[test]
fn a_batch_that_makes_for_one_narrow_place_does_not_stack() {
    let mut table = on_screen(&YARD.replace("\"count\": 2", "\"count\": 6"));
    let batch: Vec<FigureId> = (1..=6).map(FigureId).collect();
    table.play(put(HALE, 2.0, 28.0), &[]);
    batch.iter().for_each(|&id| _ = table.play(put(id, 16.0 + f64::from(id.0), 15.0), &[]));
    table.play(
        Action::MoveTo { figure: batch[2], to: Point::new(20.0, 12.0), followers: [&batch[..2], &batch[3..]].concat() },
        &[],
    );
    for (place, &one) in batch.iter().enumerate() {
        assert!(table.figure(one).is(Flag::Acted));
        assert!(batch[..place].iter().all(|&other| table.game().distance(one, other) >= Some(BASE)));
    }
}

#[test]
fn only_those_in_sight_carry_a_chance_and_it_is_that_of_the_shot() {
    let mut table = hales_move();
    table.play(put(HALE, 10.0, 14.0), &[]).play(put(OTHER, 26.0, 8.0), &[]);
    let shot = Selection { targets: vec![SENTRY], ..Selection::of(HALE) }.fire(table.game(), HALE);
    let chance = table.game().choice(shot).unwrap().chance().unwrap().percent();
    assert_eq!(Prospects::of(table.game(), &[HALE]).chances, [(SENTRY, chance)]);
    let spent = Prospects::of(table.play(act(Deed::Dither), &[]).game(), &[HALE]);
    assert!(spent.chances.is_empty() && spent.walk.is_empty() && spent.run.is_empty());
}

#[test]
fn a_way_says_how_far_it_is_and_what_cover_it_ends_in() {
    let mut table = hales_move();
    table.play(put(SENTRY, 10.0, 26.0), &[]).play(put(HALE, 10.0, 15.0), &[]).flag(OTHER, Flag::Removed);
    let words = |table: &Table, y| Outlook::of(table.game(), &go(10.0, y), Units::Inches).unwrap().words;
    assert_eq!([words(&table, 17.5), words(&table, 8.0)], ["Walk 2.5 in · Low cover +1", "Run 7 in · In the open"]);
    assert_eq!(words(table.play(put(SENTRY, 26.0, 8.0), &[]), 12.0), "Walk 3 in · Out of sight");
}

#[test]
fn a_throw_is_shown_with_its_bounce_before_it_is_made() {
    let mut table = yard();
    table.play(put(HALE, 17.0, 20.0), &[]);
    let throw = Action::ThrowAt { figure: HALE, at: Point::new(17.0, 12.0), item: None };
    let Outlook { ways, words, .. } = Outlook::of(table.game(), &throw, Units::Inches).unwrap();
    assert_eq!((ways[0].last(), &*words), (Some(&Point::new(17.0, 14.2)), "Throw 8 in · It would bounce off a wall"));
}

#[test]
fn a_hidden_figure_changes_nothing_that_is_shown_of_a_move() {
    let shown = |table: &Table| {
        let outlook = Outlook::of(table.game(), &go(24.0, 16.0), Units::Inches);
        (Prospects::of(table.game(), &[HALE]), outlook, PlayersView::of(&table.0, Units::Inches))
    };
    let mut table = hales_move();
    let before = shown(&table);
    table.play(put(SNIPER, 24.0, 16.0), &[]).play(put(CLERK, 18.0, 9.0), &[]);
    assert_eq!(shown(&table), before);
}

#[test]
fn only_what_can_be_done_here_and_now_is_offered() {
    let mut table = hales_move();
    let offers = |table: &Table| -> Vec<Action> {
        Selection::of(HALE).offers(table.game()).into_iter().map(|it| it.action).collect()
    };
    let (lever, prone) =
        (Action::Attempt { figures: vec![HALE], deed: 0, umpire: 0 }, act(Deed::Move(Gait::FallProne)));
    assert_eq!(offers(&table), std::slice::from_ref(&prone));
    assert_eq!(offers(table.play(put(HALE, 19.0, 8.0), &[])), [lever, prone]);
    assert_eq!(offers(table.flag(HALE, Flag::Down)), [act(Deed::Recover)]);
    assert_eq!(offers(table.play(act(Deed::Recover), &MISS)), []);
}
