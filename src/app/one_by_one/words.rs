//! The app's names for the people and things of One by One.

pub use crate::app::state::words::*;

use one_sitting::dice::Chance;
use one_sitting::one_by_one::*;
use one_sitting::tr;

/// Someone who has taken over a character plays two, and is told which is meant.
pub fn player(game: &Game, seat: Seat) -> String {
    let name = &game.player(seat).name;
    let plays_two = game.seats().any(|other| other != seat && game.player(other).name == *name);
    if plays_two && game.character(seat) != name {
        tr!("{player} as {character}", player = isolated(name), character = character(game, seat))
    } else {
        isolated(name)
    }
}

pub fn character(game: &Game, seat: Seat) -> String {
    isolated(game.called(seat))
}

/// "Ada Marsh (Ben)", or just "Ben" while the character has no name.
pub fn both_names(game: &Game, seat: Seat) -> String {
    let (character, player) = (character(game, seat), isolated(&game.player(seat).name));
    if character == player { player } else { tr!("{character} ({player})", character, player) }
}

pub fn next_player(game: &Game, seat: Seat) -> String {
    tr!("Next: {player}", player = player(game, seat))
}

/// Who is what to whom, in the connection that this seat made.
pub fn roles(game: &Game, maker: Seat) -> Vec<(String, String)> {
    let [one, other] = [maker, game.right_of(maker)].map(|seat| character(game, seat));
    match game.bond(maker).map(|bond| bond.tie) {
        Some(Tie::Roles([first, second])) => vec![(one, first), (other, second)],
        Some(Tie::Shared(label)) => vec![(list([one, other]), label)],
        None => Vec::new(),
    }
}

/// What one character is to another. Empty unless they are neighbours.
pub fn role(game: &Game, seat: Seat, other: Seat) -> String {
    match game.bond_between(seat, other) {
        Some(Bond { tie: Tie::Roles([first, second]), seats, .. }) => {
            if seats[0] == seat {
                first
            } else {
                second
            }
        }
        Some(Bond { tie: Tie::Shared(label), .. }) => label,
        None => String::new(),
    }
}

/// Says so, when a roll's words are not those of its own row.
pub fn origin(origin: Option<Origin>, section: script::Section) -> String {
    match origin {
        None | Some(Origin::Rolled) => String::new(),
        Some(Origin::General) => tr!("The script has nothing fresh for that roll, so this is a general line."),
        Some(Origin::Row(_)) if section == script::Section::Connections => {
            tr!("That one is used up, so this is the nearest.")
        }
        Some(Origin::Row(row)) if section == script::Section::Continuing => {
            tr!("That row is used up, so this is row {row}, with the same outcome.", row)
        }
        Some(Origin::Row(row)) => tr!("That row is used up, so this is row {row}.", row),
    }
}

pub fn subjects(game: &Game, limit: Limit) -> String {
    let subjects = game.limits().iter().filter(|(_, set)| *set == limit);
    subjects.map(|(subject, _)| subject.as_str()).collect::<Vec<_>>().join(", ")
}

pub fn token(token: Token) -> String {
    match token {
        Token::Cut => tr!("Cut"),
        Token::Rewrite => tr!("Rewrite"),
        Token::Ability => tr!("Ability"),
    }
}

pub fn kind(kind: SceneKind) -> String {
    match kind {
        SceneKind::Flashback => tr!("Flashback"),
        SceneKind::Continuing => tr!("Continuing"),
    }
}

pub fn limit(limit: Limit) -> String {
    match limit {
        Limit::Fine => tr!("Fine"),
        Limit::OffScreen => tr!("Off screen"),
        Limit::LeaveOut => tr!("Leave out"),
    }
}

pub fn percent_range([worst, best]: [Chance; 2]) -> String {
    match (worst.percent(), best.percent()) {
        (worst, best) if worst == best => tr!("{best}%", best),
        (worst, best) => tr!("{worst} to {best}%", worst, best),
    }
}

pub fn progress(game: &Game) -> String {
    match (game.phase(), game.scene_count()) {
        _ if game.is_making_the_cast() => tr!("making the cast"),
        (Phase::Crisis, _) => tr!("the crisis"),
        (Phase::Climax(_), _) => tr!("the climax"),
        (Phase::Credits(..), _) => tr!("the credits"),
        (_, (number, planned)) if number > planned => tr!("scene {number}, sudden death", number),
        (_, (number, planned)) => tr!("scene {number} of {planned}", number, planned),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::state::open_game::Playable;
    use one_sitting::save::{Log, SaveFile};

    #[test]
    fn someone_who_plays_two_characters_is_told_which_is_meant() {
        let file = SaveFile::read(include_str!("../../../tests/fixtures/version-1/one-by-one.game.txt")).unwrap();
        let mut log = file.open::<Game>().unwrap().log;
        log.undo();
        log.play(Action::TakeOver(Seat(0), Seat(3)), &[]).unwrap();
        assert_eq!([0, 3].map(|seat| player(log.state(), Seat(seat))), ["Dorene as Adam", "Dorene"]);
        assert_eq!(log.state().label().players, "Adam, Emily, Evan and Dorene");
    }

    #[test]
    fn a_character_goes_by_their_player_until_they_are_named() {
        let setup = Setup::new(include_str!("../../../scripts/arkham-county.md"), &["Ana", "Ben", "Cy"]);
        let mut log = Log::<Game>::new(setup).unwrap();
        log.play(Action::Write(Field::Name(Seat(1)), "Ada Marsh".into()), &[]).unwrap();
        assert_eq!([0, 1].map(|seat| both_names(log.state(), Seat(seat))), ["Ana", "Ada Marsh (Ben)"]);
        assert_eq!(log.state().label().players, "Ana, Ben and Cy");
    }

    #[test]
    fn equal_odds_are_not_a_range() {
        let [quarter, half] = [Chance::new(1, 4), Chance::new(1, 2)];
        assert_eq!([[quarter, half], [half, half]].map(percent_range), ["25 to 50%", "50%"]);
    }
}
