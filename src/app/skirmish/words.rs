//! The app's names for the things of a skirmish. Built-in skills and items are saved in English, and shown by `term`.

pub use crate::app::state::words::*;

use one_sitting::skirmish::scenario::{Part, Terrain};
use one_sitting::skirmish::*;
use one_sitting::tr;

/// A figure that an undone action added is not in the game, and is still named on Redo.
pub fn name(game: &Game, id: FigureId) -> String {
    game.find(id).map(known_as).unwrap_or_default()
}

/// A bystander who came alone is known by name, with no number.
fn known_as(figure: &Figure) -> String {
    isolated(&if figure.is_neutral() && figure.is_alone() { figure.sheet.name.clone() } else { figure.name() })
}

pub fn names(game: &Game, ids: &[FigureId]) -> String {
    list(ids.iter().map(|&id| name(game, id)))
}

/// "Hale (Ben)", when it is known who plays them.
pub fn with_player(figure: &Figure) -> String {
    match figure.sheet.player.trim() {
        "" => known_as(figure),
        player => tr!("{character} ({player})", character = isolated(&figure.name()), player = isolated(player)),
    }
}

/// The class that gives a page its paper and ink.
pub fn paper(genre: Genre) -> &'static str {
    match genre {
        Genre::SecondWorldWar => "khaki",
        Genre::Gothic => "vellum",
        Genre::Modern => "foolscap",
        Genre::ScienceFiction => "blueprint",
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

pub fn part(part: Part) -> String {
    match part {
        Part::Story => tr!("Story"),
        Part::Characters => tr!("Characters"),
        Part::Enemies => tr!("Enemies"),
        Part::Equipment => tr!("Equipment"),
        Part::Map => tr!("Map"),
        Part::Events => tr!("Events"),
        Part::Counters => tr!("Counters"),
        Part::Deeds => tr!("Deeds"),
        Part::Ending => tr!("Ending"),
    }
}

pub fn terrain(kind: Terrain) -> String {
    match kind {
        Terrain::Road => tr!("Road"),
        Terrain::Water => tr!("Water"),
        Terrain::Trees => tr!("Trees"),
        Terrain::Rough => tr!("Rough"),
        Terrain::Pit => tr!("Pit"),
        Terrain::Wall => tr!("Wall"),
        Terrain::Building => tr!("Building"),
        Terrain::Vehicle => tr!("Vehicle"),
        _ => tr!("Zone"),
    }
}

pub fn all_terms(names: Vec<String>) -> Vec<String> {
    names.iter().map(|name| term(name)).collect()
}

/// A deed's, of which it may have several.
pub fn skills(skills: &str) -> String {
    let whole = Some(term(skills)).filter(|whole| whole != skills);
    let either = || skills.split(" or ").map(term).reduce(|first, last| tr!("{first} or {last}", first, last));
    whole.or_else(either).unwrap_or_default()
}

pub fn grade(grade: Grade) -> String {
    term(grade.name())
}

pub fn archetype(archetype: Archetype) -> String {
    term(archetype.name())
}

pub fn item_kind(kind: &ItemKind) -> String {
    match kind {
        ItemKind::Gun(_) => tr!("Gun"),
        ItemKind::Melee => tr!("Melee"),
        ItemKind::Grenade => tr!("Grenade"),
        ItemKind::Magazine => tr!("Magazine"),
        ItemKind::Helmet => tr!("Helmet"),
        ItemKind::BodyArmour => tr!("Body armour"),
        ItemKind::Gear => tr!("Gear"),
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
    }
}

pub fn modifier_name(modifier: Modifier) -> String {
    match modifier {
        Modifier::Range(Range::Close, _) => tr!("range" => "Close"),
        Modifier::Range(Range::Long, _) => tr!("range" => "Long"),
        Modifier::UnderFire => flag(Flag::UnderFire),
        Modifier::Burst => tr!("Burst"),
        Modifier::Snap => tr!("Snap"),
        Modifier::Wounds(_) => tr!("Wounds"),
        Modifier::Tired => flag(Flag::Tired),
        Modifier::Evading => flag(Flag::Evading),
        Modifier::Posture(held) => posture(held),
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

/// "2 runs (16 in)".
pub fn runs(game: &Game, runs: u8) -> String {
    let length = short_length(game.scenario().runs(runs));
    tr!("{n} run ({length})" | "{n} runs ({length})" % runs, length)
}

pub fn counter(counter: &scenario::Counter, value: u8) -> String {
    labelled(counter.name(), &counter.shown(value))
}

pub fn run(game: &Game) -> scenario::Inches {
    game.scenario().reach(Gait::Run)
}

/// How far a grenade went past its aim.
pub fn scatter(inches: i8) -> String {
    let length = length(f64::from(inches.unsigned_abs()).into());
    match inches {
        0 => tr!("It lands dead on."),
        1.. => tr!("It lands {length} long.", length),
        _ => tr!("It lands {length} short.", length),
    }
}

pub fn turn(turn: u16) -> String {
    tr!("Turn {turn}", turn)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_modifier_shows_its_sign_unless_it_is_nothing() {
        let worded = [Modifier::Snap, Modifier::Burst, Modifier::Range(Range::Close, 0)].map(modifier);
        assert_eq!(worded, ["Snap +3", "Burst −2", "Close"]);
    }
}
