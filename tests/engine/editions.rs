//! A game keeps the rules that it began under. Each fixture uses every rule that its edition changed.

use crate::support::{reopened, saved};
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
fn a_game_is_saved_again_in_the_format_that_it_came_in() {
    let files = [
        include_str!("../fixtures/version-1/corrections.game.txt"),
        include_str!("../fixtures/version-2/corrections.game.txt"),
    ];
    for file in files {
        assert_eq!(saved(&reopened::<skirmish::Game>(file)), file);
    }
}

/// It has every House action, and lines from the general script, so it fails if a draw would now come out otherwise.
#[test]
fn a_hosted_evening_tells_the_story_that_it_told() {
    let log = reopened::<one_by_one::Game>(include_str!("../fixtures/version-3/one-by-one.game.txt"));
    let story = log.state().story(one_by_one::Order::AsPlayed).to_markdown();
    assert_eq!(story, include_str!("../fixtures/version-3/one-by-one.story.md"));
}
