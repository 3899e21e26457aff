//! The script reader as versions 1 to 4 of a game ran it, without its messages. Frozen: those games hold only a
//! script's text, and must come out on the same words for ever.

mod cells;
mod connections;
mod front_matter;
mod heading;
mod language;
mod line;
mod lists;
mod marker;
mod misspelt;
mod outline;
mod placeholders;
mod resolutions;
mod rows;
mod sections;
mod sentences;
mod tags;
pub(super) mod text;
pub(super) mod vocabulary;
mod wrapping;

use crate::json::to_json;
use crate::log::Edition;
use crate::one_by_one::script::{PassageKind, Script, Tellings};
use outline::{Format, Outline};
use sections::{Sections, read_sections};

const SIZE_LIMIT: usize = 256 * 1024;

/// With whether it could be played. `None` if it was not read at all.
pub(super) fn read_script(source: &str, edition: Edition) -> Option<(Script, bool)> {
    let lines = line::clean_lines(Some(source).filter(|source| source.len() <= SIZE_LIMIT)?, edition);
    let read_as = |format: Format| {
        let mut faulty = false;
        let outline = Outline::of(lines.clone(), format, edition, &mut faulty);
        (read_sections(&outline, edition, faulty), outline)
    };
    let (second, outline) = read_as(Format::Second);
    outline.bodies.iter().find(|body| body.heading.is_in_first_format())?;
    // A whole script in the first format read as it always had, even where a line of it looked like a newer heading.
    let is_better = |first: &Sections| {
        let differs = first_format_parts(&first.script) != first_format_parts(&second.script);
        !first.faulty && !first.is_second_format && (differs || second.faulty)
    };
    let first = (outline.newer().next().is_some() && !second.is_second_format).then(|| read_as(Format::First).0);
    let Sections { script, faulty, .. } = first.filter(is_better).unwrap_or(second);
    Some((script, !faulty))
}

/// All that the first format could hold.
fn first_format_parts(script: &Script) -> String {
    let Script { title, author, credit, hook, content_notes, poster, connections, names, .. } = script;
    let passages = [PassageKind::Background, PassageKind::Monster, PassageKind::Crisis].map(|it| script.passage(it));
    let tables: [&[Tellings; 8]; 4] = [&script.motivations, &script.abilities, &script.flashbacks, &script.continuing];
    to_json(&(
        [title, author, credit, hook],
        content_notes,
        poster,
        passages,
        connections,
        tables,
        script.questions(),
        names,
    ))
}
