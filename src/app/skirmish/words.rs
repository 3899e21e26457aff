//! The app's names for the things of a skirmish. Built-in skills and items are saved in English, and shown by `term`.

pub use crate::app::state::words::{
    byline, copy_title, counted, distances, facts, labelled, length, list, saved_at, sentence, sentences, short_length,
    signed, term, title, too_long, uncapitalised,
};
pub use one_sitting::skirmish::views::terms::{
    flag, genre, modifier, modifier_name, name, names, scatter, turn, value_and_modifiers, with_player,
};

use one_sitting::skirmish::scenario::{Archetype, Grade, Part};
use one_sitting::skirmish::{Action, Deed, Feature, FigureId, Gait, Game, Genre, Inches, ItemKind, Level, Terrain};
use one_sitting::tr;

/// The class that gives a page its paper and ink.
pub fn paper(genre: Genre) -> &'static str {
    match genre {
        Genre::SecondWorldWar => "khaki",
        Genre::Gothic => "vellum",
        Genre::Modern => "foolscap",
        Genre::ScienceFiction => "blueprint",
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
        Part::Orders => tr!("Orders"),
        Part::Triggers => tr!("Triggers"),
        Part::Aims => tr!("Aims"),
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
        Terrain::Door => tr!("Door"),
        Terrain::Window => tr!("Window"),
        Terrain::Vehicle => tr!("Vehicle"),
        Terrain::Mark => tr!("Zone"),
        Terrain::Railway => tr!("Railway"),
        Terrain::Paving => tr!("Paving"),
        Terrain::Bridge => tr!("Bridge"),
        Terrain::Hedge => tr!("Hedge"),
        Terrain::Fence => tr!("Fence"),
        Terrain::Crops => tr!("Crops"),
        Terrain::Rock => tr!("Rock"),
        Terrain::Smoke => tr!("Smoke"),
        Terrain::Furniture => tr!("Furniture"),
        Terrain::Boat => tr!("Boat"),
        Terrain::Train => tr!("railway" => "Train"),
    }
}

/// "Move Lorry".
pub fn moving(feature: &Feature) -> String {
    let thing = if feature.label.is_empty() { terrain(feature.kind) } else { feature.label.clone() };
    tr!("Move {thing}", thing)
}

/// "Hale › Sentry 2", or "Hale (Ana)" with no target.
pub fn who_at_whom(game: &Game, actors: &[FigureId], targets: &[FigureId]) -> String {
    let who = match actors {
        &[only] if targets.is_empty() => game.find(only).map(with_player).unwrap_or_default(),
        [first, others @ ..] if others.len() > 1 => {
            tr!("{name} and {n} other" | "{name} and {n} others" % others.len(), name = name(game, *first))
        }
        few => names(game, few),
    };
    if targets.is_empty() { who } else { format!("{who} › {}", names(game, targets)) }
}

pub fn gait(gait: Gait) -> String {
    match gait {
        Gait::Walk => tr!("Walk"),
        Gait::Run => tr!("Run"),
        Gait::Rest => tr!("Rest"),
        Gait::FallProne => tr!("Fall prone"),
        Gait::GetUp => tr!("Get up"),
        Gait::Lift => tr!("Lift"),
        Gait::Aim => tr!("Aim"),
        Gait::Observe => tr!("Observe"),
        Gait::Draw => tr!("Draw"),
        Gait::Shout => tr!("Shout orders"),
        Gait::Door => tr!("Work a door"),
    }
}

/// For the button of an action that needs nothing set up.
pub fn offer(game: &Game, action: &Action) -> String {
    match action.plain() {
        Action::Attempt { deed, .. } => distances(&game.scenario().deeds[usize::from(*deed)].name),
        &Action::Set { figure, .. } => {
            tr!("An extra move, for Agility {agility}", agility = game.figure(figure).sheet.agility.get())
        }
        Action::Act { deed, .. } | Action::Together { deed, .. } => match *deed {
            Deed::Move(it) => gait(it),
            Deed::Aim { .. } => tr!("Aim first, for −2"),
            Deed::Bandage { patient } => tr!("Bandage {name}", name = name(game, patient)),
            Deed::Recover => tr!("Recover"),
            Deed::Reload => tr!("Reload"),
            Deed::ClearStoppage => tr!("Clear the stoppage"),
            Deed::Dither => tr!("Dithers, and loses the move"),
            Deed::Shoot(_) | Deed::Strike { .. } | Deed::Throw { .. } | Deed::Test(_) => tr!("Roll"),
        },
        &Action::SpurOn { friend, .. } => tr!("Spur {name} on", name = name(game, friend)),
        Action::ThrowAt { .. } => tr!("Throw"),
        Action::Place { .. } => tr!("Just place"),
        _ => tr!("Go"),
    }
}

pub fn level(level: Level) -> String {
    match level {
        Level::Easy => tr!("Easy"),
        Level::Normal => tr!("Normal"),
        Level::Hard => tr!("Hard"),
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

/// "2 runs (16 in)".
pub fn runs(game: &Game, runs: u8) -> String {
    let length = short_length(game.scenario().runs(runs));
    tr!("{n} run ({length})" | "{n} runs ({length})" % runs, length)
}

pub fn run(game: &Game) -> Inches {
    game.scenario().reach(Gait::Run)
}
