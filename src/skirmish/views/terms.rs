//! The names for the things of a skirmish. Built-in skills and items are saved in English, and shown by `term`.

use crate::skirmish::figure::{Figure, FigureId, Flag, Genre, Modifier, Posture, Range};
use crate::skirmish::scenario::Counter;
use crate::skirmish::state::{Check, Game, Standing};
use crate::skirmish::terrain::{Cover, Units};
use crate::tr;
use crate::translate::term;
use crate::words::{labelled, list, signed};

/// A figure that an undone action added is not in the game, and is still named on Redo.
pub fn name(game: &Game, id: FigureId) -> String {
    game.find(id).map(known_as).unwrap_or_default()
}

/// A bystander who came alone is known by name, with no number.
fn known_as(figure: &Figure) -> String {
    if figure.is_neutral() && figure.is_alone { figure.sheet.name.clone() } else { figure.name() }
}

pub fn names(game: &Game, ids: &[FigureId]) -> String {
    list(ids.iter().map(|&id| name(game, id)))
}

/// "Hale (Ben)", when it is known who plays them.
pub fn with_player(figure: &Figure) -> String {
    match figure.sheet.player.trim() {
        "" => known_as(figure),
        player => tr!("{character} ({player})", character = figure.name(), player),
    }
}

pub fn genre(genre: Genre) -> String {
    match genre {
        Genre::SecondWorldWar => tr!("Second World War"),
        Genre::Gothic => tr!("Gothic"),
        Genre::Modern => tr!("Modern"),
        Genre::ScienceFiction => tr!("Science fiction"),
    }
}

pub fn posture(posture: Posture) -> String {
    match posture {
        Posture::Open => tr!("posture" => "Open"),
        Posture::Kneeling => tr!("Kneeling"),
        Posture::Prone => tr!("Prone"),
        Posture::Corner => tr!("Corner"),
        Posture::Foxhole => tr!("Foxhole"),
    }
}

pub fn flag(flag: Flag) -> String {
    match flag {
        Flag::Hidden => tr!("Hidden"),
        Flag::Removed => tr!("Removed"),
        Flag::Acted => tr!("Acted"),
        Flag::Bleeding => tr!("Bleeding"),
        Flag::Down => tr!("Down"),
        Flag::Dead => tr!("Dead"),
        Flag::UnderFire => tr!("Under fire"),
        Flag::Evading => tr!("Evading"),
        Flag::Tired => tr!("Tired"),
        Flag::Ran => tr!("Just ran"),
        Flag::Strenuous => tr!("Straining"),
        Flag::Unloaded => tr!("Unloaded"),
        Flag::Stoppage => tr!("Stoppage"),
        Flag::Crossing => tr!("Running across"),
        Flag::Distracted => tr!("Distracted"),
        Flag::Exposed => tr!("Exposed"),
        Flag::Spurred => tr!("Spurred on"),
    }
}

pub fn modifier_name(modifier: Modifier) -> String {
    match modifier {
        Modifier::Range { range: Range::Close, .. } => tr!("range" => "Close"),
        Modifier::Range { range: Range::Long, .. } => tr!("range" => "Long"),
        Modifier::UnderFire => flag(Flag::UnderFire),
        Modifier::Burst => tr!("Burst"),
        Modifier::Snap => tr!("Snap"),
        Modifier::Wounds(_) => tr!("Wounds"),
        Modifier::Tired => flag(Flag::Tired),
        Modifier::Evading => flag(Flag::Evading),
        Modifier::Posture(held) => posture(held),
        Modifier::Cover(Cover::Low) => tr!("Low cover"),
        Modifier::Cover(Cover::Foliage) => tr!("Half hidden"),
        Modifier::Cover(Cover::Corner) => posture(Posture::Corner),
        Modifier::Cover(Cover::Window) => tr!("Window"),
        Modifier::Cover(Cover::Ditch) => tr!("Ditch"),
        Modifier::Cover(Cover::Foxhole) => posture(Posture::Foxhole),
        Modifier::Spurred => flag(Flag::Spurred),
        Modifier::Aimed => tr!("Aimed"),
        Modifier::Unaware => tr!("Unaware"),
        Modifier::Retry => tr!("Another try"),
        Modifier::NoSkill => tr!("No suitable skill"),
        Modifier::WeaponFactor(_) => tr!("Weapon"),
        Modifier::Damage(_) => tr!("Damage"),
        Modifier::Strenuous => flag(Flag::Strenuous),
        Modifier::Crossing => flag(Flag::Crossing),
        Modifier::Difficulty(_) => tr!("Difficulty"),
        Modifier::Umpire(_) => tr!("Umpire"),
    }
}

/// "Kneeling +1".
pub fn modifier(modifier: Modifier) -> String {
    match modifier.amount() {
        0 => modifier_name(modifier),
        amount => format!("{} {}", modifier_name(modifier), signed(amount)),
    }
}

/// "Shooting 7; on the dice, Long +3 and Kneeling +1".
pub fn value_and_modifiers(check: &Check) -> String {
    let (skill, value) = (term(&check.skill), check.value);
    match list(check.modifiers.iter().filter(|each| each.amount() != 0).map(|&each| modifier(each))) {
        modifiers if modifiers.is_empty() => format!("{skill} {value}"),
        modifiers => tr!("{skill} {value}; on the dice, {modifiers}", skill, value, modifiers),
    }
}

pub fn standing(game: &Game, standing: Standing) -> String {
    match standing {
        Standing::True => tr!("It comes true."),
        Standing::False => tr!("It does not come true."),
        Standing::BeatenBy(other) => tr!("It loses a roll-off to {other}.", other = name(game, other)),
    }
}

pub fn counter(counter: &Counter, value: u8) -> String {
    labelled(&counter.name, &counter.shown(value))
}

/// The objective and the counters, for the top of the table.
pub fn standing_facts(game: &Game, with_private: bool) -> Vec<String> {
    let counters = game.counters().filter(|it| with_private || it.1.public).map(|it| counter(it.1, it.2));
    [game.scenario().objective.trim_end_matches('.').to_owned()]
        .into_iter()
        .filter(|it| !it.is_empty())
        .chain(counters)
        .collect()
}

/// How far a grenade went past its aim.
pub fn scatter(inches: i8, units: Units) -> String {
    let length = units.in_a_sentence(f64::from(inches.unsigned_abs()).into());
    match inches {
        0 => tr!("It lands dead on."),
        1.. => tr!("It lands {length} long.", length),
        _ => tr!("It lands {length} short.", length),
    }
}

pub fn verdict(is_won: bool) -> String {
    if is_won { tr!("You have won") } else { tr!("You have lost") }
}

pub fn turn(turn: u16) -> String {
    tr!("Turn {turn}", turn)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_modifier_shows_its_sign_unless_it_is_nothing() {
        let worded =
            [Modifier::Snap, Modifier::Burst, Modifier::Range { range: Range::Close, amount: 0 }].map(modifier);
        assert_eq!(worded, ["Snap +3", "Burst −2", "Close"]);
    }
}
