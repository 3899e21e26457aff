//! A script as JSON: each row's first telling, and under `repertoire` every line with its tags.

use one_sitting::one_by_one::script::{Connection, Detail, Group, PassageKind, Script, Telling, Tellings};
use serde_json::{Value, json};

fn each<T>(items: &[T], show: impl Fn(&T) -> Value) -> Value {
    items.iter().map(show).collect()
}

fn line(telling: &Telling) -> Value {
    let detail = match &telling.detail {
        Detail::Death { outcome, then } => json!({ "death": [outcome, then] }),
        detail => json!(detail),
    };
    let mut line = json!(telling);
    (line["detail"], line["subjects"]) = (detail, json!(telling.subjects));
    line
}

fn lines(tellings: &Tellings) -> Value {
    each(tellings, |telling| line(telling))
}

fn repertoire(script: &Script) -> Value {
    let mut repertoire = json!({
        "background": each(&script.background, lines),
        "setting": each(&script.setting, lines),
        "monster": each(&script.monster, lines),
        "crisis": each(&script.crisis, lines),
        "climax": each(&script.climax, lines),
        "connections": each(&script.connections, |group| each(&group.rows, lines)),
        "motivations": each(&script.motivations, lines),
        "abilities": each(&script.abilities, lines),
        "flashbacks": each(&script.flashbacks, lines),
        "continuing": each(&script.continuing, lines),
        "lists": each(&script.lists, |list| json!([list.prompt, list.hour, lines(&list.lines)])),
    });
    if !script.language.is_empty() {
        repertoire["language"] = json!(script.language);
    }
    if let Value::Object(whole) = json!(script) {
        let optional = |key: &str| ["monster_name", "secret", "later_mysteries"].contains(&key);
        whole.into_iter().filter(|(key, _)| optional(key)).for_each(|(key, value)| repertoire[key] = value);
    }
    repertoire
}

/// Of one that can be played, and so has every row.
pub fn json(script: &Script) -> Value {
    let first = |row: &Tellings| json!(row[0].text);
    let group = |Group { name, rows }: &Group| {
        let rows = each(rows, |row| json!(Connection::parse(&row[0].text)));
        json!({ "name": name, "rows": rows })
    };
    let death = |row: &Tellings| json!({ "outcome": row[0].outcome(), "text": row[0].text, "then": row[0].then() });
    json!({
        "title": script.title,
        "author": script.author,
        "credit": script.credit,
        "hook": script.hook,
        "content_notes": script.content_notes,
        "poster": script.poster,
        "background": script.passage(PassageKind::Background),
        "monster": script.passage(PassageKind::Monster),
        "crisis": script.passage(PassageKind::Crisis),
        "connections": each(&script.connections, group),
        "motivations": each(&script.motivations, first),
        "abilities": each(&script.abilities, first),
        "flashbacks": each(&script.flashbacks, first),
        "continuing": each(&script.continuing, death),
        "questions": script.questions(),
        "names": script.names,
        "repertoire": repertoire(script),
    })
}
