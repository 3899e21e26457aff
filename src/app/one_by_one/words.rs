//! The app's names for the people and things of One by One.

pub use crate::app::state::words::{die, facts, labelled, list, sentences};

use super::view;
use crate::app::state::language;
use one_sitting::dice::Chance;
use one_sitting::one_by_one::script::{self, Tie};
use one_sitting::one_by_one::{Game, Job, Limit, Origin, Phase, SceneKind, Seat, Token};
use one_sitting::save::Progress;
use one_sitting::tr;

pub fn player(seat: Seat) -> String {
    view::names(seat).player()
}

pub fn character(seat: Seat) -> String {
    view::names(seat).called
}

pub fn both_names(seat: Seat) -> String {
    view::names(seat).both()
}

pub fn monster(game: &Game) -> String {
    Some(game.script().monster_name.clone()).filter(|name| !name.is_empty()).unwrap_or_else(|| tr!("The monster"))
}

pub fn next_player(seat: Seat) -> String {
    tr!("Next: {player}", player = player(seat))
}

/// For a tile. [`job`] says what to do.
pub fn part(job: Job) -> String {
    match job {
        Job::Monster => tr!("the monster"),
        Job::Place => tr!("the scenery"),
        Job::Bystander => tr!("a voice"),
        Job::Sounds => tr!("the sounds"),
        Job::Complication => tr!("a mishap"),
        Job::Thoughts => tr!("a doubt"),
        Job::Camera => tr!("the camera"),
    }
}

pub fn job(job: Job, kind: SceneKind) -> String {
    match (job, kind) {
        (Job::Monster, SceneKind::Flashback) => tr!("Slip in one early sign of the monster."),
        (Job::Monster, SceneKind::Continuing) => tr!("Play the monster. Bring it closer, slowly."),
        (Job::Place, _) => tr!("Name three things that they can see."),
        (Job::Bystander, SceneKind::Flashback) => tr!("Walk in as someone else, and want something."),
        (Job::Bystander, SceneKind::Continuing) => tr!("Be a voice from somewhere out of sight."),
        (Job::Sounds, _) => tr!("Make the sounds of the place."),
        (Job::Complication, _) => tr!("Once, say what goes wrong."),
        (Job::Thoughts, _) => tr!("Once, ask one of them what they really think."),
        (Job::Camera, _) => tr!("Be the camera. Show one thing that both miss."),
    }
}

/// Who is what to whom, in the connection that this seat made.
pub fn roles(maker: Seat) -> Vec<(String, String)> {
    let Some(bond) = view::character(maker).bond else { return Vec::new() };
    match bond.tie {
        Tie::Roles(roles) => bond.seats.map(character).into_iter().zip(roles).collect(),
        Tie::Shared(label) => vec![(list(bond.seats.map(character)), label)],
    }
}

/// What one character is to another. Empty unless they are neighbours.
pub fn role(seat: Seat, other: Seat) -> String {
    let made = |one: Seat, other: Seat| view::character(one).bond.filter(|bond| bond.seats[1] == other);
    match made(seat, other).or_else(|| made(other, seat)).map(|bond| (bond.seats[0] == seat, bond.tie)) {
        Some((true, Tie::Roles([role, _])) | (false, Tie::Roles([_, role])) | (_, Tie::Shared(role))) => role,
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

/// What the tablet made of a limit, so that whoever set it can tell whether it holds.
pub fn reach(game: &Game, topic: &str) -> String {
    let (subjects, lines) = game.reach_of(topic);
    let subjects = list(subjects.into_iter().map(|subject| subject.name(language::current()).into()));
    sentences([
        if subjects.is_empty() {
            tr!("Looked for by its own words.")
        } else {
            tr!("Taken to mean {subjects}.", subjects)
        },
        match lines {
            0 => tr!("No line has it."),
            _ => tr!("{n} line goes." | "{n} lines go." % lines),
        },
    ])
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

pub fn progress(game: &Game) -> Progress {
    match (game.phase(), game.scene_count()) {
        _ if game.is_making_the_cast() => Progress::Cast,
        (Phase::Crisis, _) => Progress::Crisis,
        (Phase::Climax(_), _) => Progress::Climax,
        (Phase::Credits { .. }, _) => Progress::Credits,
        (_, (number, planned)) => Progress::Scene { number, planned },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_odds_are_not_a_range() {
        let [quarter, half] = [Chance::new(1, 4), Chance::new(1, 2)];
        assert_eq!([[quarter, half], [half, half]].map(percent_range), ["25 to 50%", "50%"]);
    }
}
