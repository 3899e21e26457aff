//! One player's sheet and secret briefing, as a document. It holds nothing of anyone else's.

use crate::app::skirmish::words;
use one_sitting::skirmish::{Armoury, Figure, Game, Sheet};
use one_sitting::story::Story;
use one_sitting::tr;

/// The values, then the kit against Strength.
pub fn sheet_lines(sheet: &Sheet, armoury: &Armoury) -> Vec<String> {
    let scores: Vec<String> = sheet.scores().map(|(name, score)| format!("{name}\u{a0}{}", score.get())).collect();
    let (characteristics, skills) = scores.split_at(scores.len() - sheet.skills.len());
    let item = |(name, count): (&str, usize)| if count == 1 { name.into() } else { format!("{name} × {count}") };
    let kit: Vec<String> = sheet.kit_counts().into_iter().map(item).collect();
    let kit = if kit.is_empty() { tr!("Nothing carried") } else { kit.join(", ") };
    vec![
        tr!("{characteristics}, Hits {hits}", characteristics = characteristics.join(", "), hits = sheet.hits()),
        skills.join(", "),
        tr!("{kit}. Load {load} of {strength}.", kit, load = armoury.load(sheet), strength = sheet.strength.get()),
    ]
}

pub fn story(game: &Game, figure: &Figure) -> Story {
    let sheet = &figure.sheet;
    let about: Vec<&str> = [&sheet.role[..], &sheet.height].into_iter().filter(|part| !part.is_empty()).collect();
    let mut lines = [vec![about.join(", "), sheet.background.clone()], sheet_lines(sheet, game.armoury())].concat();
    if figure.hits_lost > 0 {
        lines.push(tr!("Wounded, with {n} Hit left." | "Wounded, with {n} Hits left." % figure.hits_left()));
    }
    let mut story = Story { title: game.scenario().title.clone(), ..Story::default() };
    story.add(&words::with_player(figure), lines);
    story.add(&tr!("Your secret"), vec![sheet.secret.clone()]);
    story
}
