//! What older releases kept of a page that was half filled in.
//!
//! Version 1 had one list of names and texts for a whole page. Up to game version 4, a roll that was waiting for
//! real dice held its action as that game's steps did.

use super::actions::upgraded_action;
use crate::json::from_json;
use crate::log::GameKind;
use crate::save::file::SaveFile;
use crate::{one_by_one, skirmish};
use serde_json::{Value, json};

pub enum Page<'a> {
    /// With its text, in the current format.
    Game(&'a str),
    Seats,
    ScriptEditor,
    ScenarioEditor,
    Files,
    DiceTray,
}

pub struct NewDraft {
    /// Within its game, script or scenario, if the page has one. "cover" is what the players were being shown.
    pub name: String,
    /// The moment of a game that it belongs to.
    pub moment: Option<Value>,
    pub draft: Value,
}

fn draft(name: &str, draft: Value) -> NewDraft {
    NewDraft { name: name.into(), moment: None, draft }
}

impl NewDraft {
    fn at(self, moment: Value) -> Self {
        NewDraft { moment: Some(moment), ..self }
    }
}

struct Entries<'a>(&'a [(String, String)]);

impl Entries<'_> {
    /// Empty when unset.
    fn text(&self, name: &str) -> &str {
        self.0.iter().find(|entry| entry.0 == name).map_or("", |entry| &entry.1)
    }

    fn is_on(&self, name: &str) -> bool {
        !self.text(name).is_empty()
    }

    fn number(&self, name: &str) -> Option<i32> {
        self.text(name).parse().ok()
    }

    fn numbers(&self, name: &str) -> Vec<u8> {
        self.text(name).split(' ').filter_map(|number| number.parse().ok()).collect()
    }

    /// A choice that was stored as its place in a list.
    fn choice<T: Copy>(&self, name: &str, list: &[T]) -> Option<T> {
        list.get(usize::try_from(self.number(name)?).ok()?).copied()
    }
}

/// Today's drafts for a page's list of version 1.
pub fn upgraded_drafts(page: Page, entries: &[(String, String)]) -> Vec<NewDraft> {
    let old = Entries(entries);
    vec![match page {
        Page::Game(text) => return game(&old, text).unwrap_or_default(),
        Page::Seats => draft(
            "seating",
            json!({ "seated": old.text("seated").lines().collect::<Vec<_>>(), "typed": old.text("name") }),
        ),
        Page::ScriptEditor => {
            draft("tab", json!(old.choice("tab", &["Check", "Preview", "TryIt", "Evening"]).unwrap_or("Check")))
        }
        Page::ScenarioEditor => {
            let part = old
                .choice("tab", &["Story", "Characters", "Enemies", "Equipment", "Events", "Ending"])
                .unwrap_or("Story");
            draft("open", json!({ "part": part, "at": old.number("entry").unwrap_or(0) }))
        }
        Page::Files => draft("pasted-link", json!(old.text("link"))),
        Page::DiceTray => {
            let dice =
                old.choice::<&[&str]>("handful", &[&["d4"], &["d6"], &["d8"], &["d6", "d6"], &["d4", "d6", "d8"]]);
            draft("dice-tray", json!(dice.unwrap_or_default().iter().zip(old.numbers("faces")).collect::<Vec<_>>()))
        }
    }]
}

/// The same roll, with its action in today's form.
pub fn upgraded_roll(kind: GameKind, mut roll: Value) -> Value {
    roll.get_mut("action").into_iter().for_each(|action| *action = upgraded_action(kind, action));
    roll
}

fn game(old: &Entries, text: &str) -> Option<Vec<NewDraft>> {
    let file = SaveFile::read(text).ok()?;
    let (mut drafts, after) = match file.kind {
        GameKind::OneByOne => file.open().map(|it| (evening(old, it.log.state()), it.log.events().len())).ok()?,
        GameKind::Skirmish => file.open().map(|it| (skirmish(old, it.log.state()), it.log.events().len())).ok()?,
    };
    let roll = from_json::<[Value; 2]>(old.text("roll"));
    let roll = roll.map(|[action, faces]| json!({ "action": action, "faces": faces, "after": after }));
    drafts.extend(roll.map(|roll| draft("roll", upgraded_roll(file.kind, roll))));
    drafts.push(draft("sharing", json!(old.is_on("sharing"))));
    Some(drafts)
}

fn evening(old: &Entries, game: &one_by_one::Game) -> Vec<NewDraft> {
    use one_by_one::{Assignment, Phase, Seat};
    // There were no beats, so what was typed belongs to its phase's last. A place past the last stands for it.
    let place = |is_now: bool| if is_now { u8::MAX } else { 0 };
    let progress = json!({
        "cast": place(*game.phase() == Phase::Cast),
        "crisis": place(*game.phase() == Phase::Crisis),
        "climax": place(matches!(game.phase(), Phase::Climax(_))),
        "is_cast_by_hand": *game.phase() == Phase::FirstLap(Seat(0)),
        "shows_epilogues": false,
    });
    let offered = |seat: Seat| Some((seat, old.text(&format!("trade {}", seat.0)))).filter(|it| !it.1.is_empty());
    let mut drafts = vec![
        draft("progress", progress),
        draft("subject", json!(old.text("topic"))),
        draft("trade", json!(game.seats().filter_map(offered).collect::<Vec<_>>())).at(json!(game.scenes().len())),
    ];
    drafts
        .extend(old.number("writing").map(|seat| draft(&format!("connection-{seat}"), json!(old.text("connection")))));
    drafts.extend(match *game.phase() {
        Phase::FirstLap(seat) => {
            let dice = old.choice("assignment", &Assignment::ALL).unwrap_or(Assignment::ALL[0]);
            let shown = old.choice("part", &["Connection", "Motivation", "Ability"]).unwrap_or("Connection");
            Some(draft("placing", json!({ "dice": dice, "shown": shown })).at(json!(seat)))
        }
        Phase::Framing(lead) => {
            let framing = json!({
                "pairing": old.choice("pairing", &game.turns().pairings()),
                "extras": game.seats().filter(|seat| old.is_on(&format!("extra {}", seat.0))).collect::<Vec<_>>(),
                "page": old.number("page").unwrap_or(0),
                "question": old.text("question"),
            });
            Some(draft("framing", framing).at(json!([game.scenes().len(), lead])))
        }
        Phase::Climax(_) => {
            let [defeated, lives] = ["defeated", "lives"].map(|name| old.choice(name, &[false, true]));
            Some(draft("verdicts", json!({ "monster_defeated": defeated, "survivor_lives": lives })))
        }
        Phase::Credits { .. } => Some(draft(
            "reading",
            json!({ "in_story_order": old.is_on("story order"), "is_editing": old.is_on("editing") }),
        )),
        _ => None,
    });
    drafts
}

fn skirmish(old: &Entries, game: &skirmish::Game) -> Vec<NewDraft> {
    let new_enemies = json!({
        "name": old.text("new enemy"),
        "weapon": if old.is_on("enemy weapon") { old.text("enemy weapon") } else { "Rifle" },
        "grade": old.choice("grade", &["Weak", "Poor", "Average", "Good", "Excellent"]).unwrap_or("Average"),
        "count": old.number("count").unwrap_or(4),
        "is_hidden": old.is_on("hidden"),
    });
    let cover = match (old.text("veil"), old.number("veil")) {
        ("", _) => None,
        ("table", _) => Some(json!("Table")),
        (_, Some(figure)) => Some(json!({ "Briefing": figure })),
        (_, None) => Some(json!("HandBack")),
    };
    let drafts = [
        draft("selection", selection(old, game)),
        draft("claims", claims(old, game)),
        draft("new-player", json!({ "name": old.text("new player") })),
        draft("new-enemies", new_enemies),
        draft("note", json!(old.text("note"))),
        draft("developing", json!(old.number("developing"))),
        draft("briefed", json!(old.is_on("briefed"))),
    ];
    drafts.into_iter().chain(cover.map(|cover| draft("cover", cover))).collect()
}

fn selection(old: &Entries, game: &skirmish::Game) -> Value {
    let actor = game.figures().find(|figure| Some(figure.id.0.into()) == old.number("actor"));
    let weapon = match old.choice("weapon", &actor.map(|figure| game.melee_weapons(figure)).unwrap_or_default()) {
        Some(item) => json!({ "Named": item.name }),
        None => json!(if old.is_on("weapon") { "Unarmed" } else { "Best" }),
    };
    json!({
        "actor": old.number("actor"),
        "targets": old.numbers("targets"),
        "tab": old.choice("tab", &["Shoot", "Melee", "Test", "Move", "Aid", "State"]),
        "range": old.is_on("long").then_some("Long"),
        "burst": old.is_on("burst"),
        "snap": old.is_on("snap"),
        "unaware": old.is_on("unaware"),
        "umpire": old.number("umpire").unwrap_or(0),
        "weapon": weapon,
        "skill": old.text("skill"),
        "unsuited": old.is_on("unsuited"),
    })
}

fn claims(old: &Entries, game: &skirmish::Game) -> Value {
    let players = || game.players().map(|figure| figure.id);
    let waiting = || players().filter(|&id| game.argument(id).is_none());
    let speaker = waiting().find(|id| Some(id.0.into()) == old.number("speaker")).or(waiting().next());
    let words = ["What happens next", "First reason", "Second reason", "Third reason"].map(|name| old.text(name));
    let claim = json!({
        "words": words,
        "rating": old.number("rating").map(|rating| rating.clamp(2, 12)),
        "opposes": players().filter(|id| old.is_on(&format!("opposes {}", id.0))).collect::<Vec<_>>(),
    });
    json!({ "speaker": old.number("speaker"), "drafts": Vec::from_iter(speaker.map(|speaker| (speaker, claim))) })
}
