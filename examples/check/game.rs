//! Where a saved game of any version stands.

use one_sitting::log::{GameKind, Log, Rules};
use one_sitting::save::{OpenError, Opened, SaveFile, formats};
use one_sitting::skirmish::{Figure, Piece};
use one_sitting::{one_by_one, skirmish};
use serde_json::{Value, json};

pub fn json(source: &str) -> Result<Value, String> {
    let text = formats::upgraded(source).map_err(cause)?;
    let file = SaveFile::read(&text).map_err(cause)?;
    Ok(match file.kind {
        GameKind::OneByOne => evening(&whole(&file)?),
        GameKind::Skirmish => skirmish(&whole(&file)?),
    })
}

fn cause(error: OpenError) -> String {
    match error {
        OpenError::Newer(version) => format!("This game is from a newer version of One Sitting (format {version})."),
        _ => "This game is cut short or damaged before its first action.".into(),
    }
}

fn whole<G: Rules>(file: &SaveFile) -> Result<Log<G>, String> {
    let Opened { log, damage } = file.open().map_err(cause)?;
    damage.map_or(Ok(log), |it| {
        Err(format!(
            "This game is cut short or changed at line {}. Sound actions before it: {}.",
            it.line, it.steps_kept
        ))
    })
}

fn evening(log: &Log<one_by_one::Game>) -> Value {
    let game = log.state();
    let character = |seat| {
        json!({
            "name": game.character(seat),
            "player": game.player(seat).name,
            "alive": game.is_alive(seat),
            "motivation": game.motivation(seat),
        })
    };
    json!({
        "title": game.title(),
        "steps": log.events().len(),
        "characters": game.seats().map(character).collect::<Vec<_>>(),
        "scenes": (0..game.scenes().len() as u8).map(|index| game.outcome(index)).collect::<Vec<_>>(),
    })
}

fn skirmish(log: &Log<skirmish::Game>) -> Value {
    let game = log.state();
    let figure =
        |it: &Figure| json!({ "name": it.name(), "hits": it.hits_left(), "at": game.position(Piece::Figure(it.id)) });
    json!({
        "title": game.scenario().title,
        "steps": log.events().len(),
        "turn": game.turn(),
        "figures": game.figures().map(figure).collect::<Vec<_>>(),
    })
}
