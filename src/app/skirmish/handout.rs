//! One player's sheet and secret briefing, as a document. It holds nothing of anyone else's.

use super::words;
use one_sitting::skirmish::{Armoury, Figure, Game, Sheet};
use one_sitting::story::Story;

/// The values, then the kit against Strength.
pub fn sheet_lines(sheet: &Sheet, armoury: &Armoury) -> Vec<String> {
    let scores: Vec<String> = sheet.scores().map(|(name, score)| format!("{name}\u{a0}{}", score.get())).collect();
    let (characteristics, skills) = scores.split_at(scores.len() - sheet.skills.len());
    let item = |(name, count): (&str, usize)| if count == 1 { name.into() } else { format!("{name} × {count}") };
    let kit: Vec<String> = sheet.kit_counts().into_iter().map(item).collect();
    let kit = if kit.is_empty() { "Nothing carried".into() } else { kit.join(", ") };
    vec![
        format!("{}, Hits {}", characteristics.join(", "), sheet.hits()),
        skills.join(", "),
        format!("{kit}. Load {} of {}.", armoury.load(sheet), sheet.strength.get()),
    ]
}

pub fn story(game: &Game, figure: &Figure) -> Story {
    let sheet = &figure.sheet;
    let about: Vec<&str> =
        [&sheet.role, &sheet.height].into_iter().map(String::as_str).filter(|part| !part.is_empty()).collect();
    let mut lines = [vec![about.join(", "), sheet.background.clone()], sheet_lines(sheet, game.armoury())].concat();
    lines.extend((figure.hits_lost > 0).then(|| format!("Wounded, with {} Hits left.", figure.hits_left())));
    let mut story = Story { title: game.scenario().title.clone(), ..Story::default() };
    story.add(&words::with_player(figure), lines);
    story.add("Your secret", vec![sheet.secret.clone()]);
    story
}
