//! From JSON to a scenario.

use super::json_fields::Fields;
use super::map::read_map;
use super::phrases;
use super::writer::SIZE_LIMIT;
use super::writer::{FORMAT, VERSION};
use crate::json::read_json;
use crate::problem::{Problem, quoted};
use crate::skirmish::figure::{Characteristic, Genre, Gun, Item, ItemKind, Modifier, Nature, Score, Sheet, Trait};
use crate::skirmish::scenario::contents::{Batch, LIST_LIMIT, MAX_FIGURES, ScenarioDraft, USUAL_RUN};
use crate::skirmish::scenario::counter::Counter;
use crate::skirmish::scenario::damage::Damage;
use crate::skirmish::scenario::named_deed::NamedDeed;
use crate::skirmish::scenario::timed_event::TimedEvent;
use crate::version::Unreadable;
use crate::{text, tr, version};
use serde_json::Value;
use std::ops::RangeInclusive;

const SCORES: RangeInclusive<i32> = 2..=12;

/// A draft whose every field has the right shape, or all that is wrong with the file.
pub fn read(source: &str) -> Result<ScenarioDraft, Vec<Problem>> {
    text::plain_text_only(source).map_err(|problem| vec![problem])?;
    if source.len() > SIZE_LIMIT {
        return Err(vec![Problem::in_file(tr!(
            "This is {size} KB, and a scenario may be 1 MB at most.",
            size = source.len() / 1024
        ))]);
    }
    from_value(&read_json(source).map_err(|problem| vec![problem])?)
}

pub(crate) fn from_value(value: &Value) -> Result<ScenarioDraft, Vec<Problem>> {
    let mut problems = Vec::new();
    let read = Fields::read(value, String::new(), &mut problems, |fields| header(fields).map(|()| scenario(fields)));
    let mut scenario = read.map_err(|problem| vec![problem])?;
    if scenario.figure_count() > MAX_FIGURES {
        return Err(scenario.problems());
    }
    spell_kit_as_the_armoury_does(&mut scenario);
    if problems.is_empty() {
        return Ok(scenario);
    }
    let unsound =
        scenario.problems().into_iter().filter(|new| !problems.iter().take(1000).any(|known| known.place == new.place));
    let unsound: Vec<Problem> = unsound.collect();
    Err([problems, unsound].concat())
}

fn header(fields: &mut Fields) -> Result<(), Problem> {
    if !fields.text("format").eq_ignore_ascii_case(FORMAT) {
        return Err(Problem::in_field(
            "format",
            tr!("This is not a scenario, which has \"format\": \"{format}\".", format = FORMAT),
        ));
    }
    let found = fields.number("version", 1..=i32::MAX, None) as u32;
    match version::check(Some(found), VERSION) {
        Err(Unreadable::Newer(found)) => Err(Problem::in_field("version", version::newer(found))),
        // A damaged number has been noted, and is reported with the other fields.
        Err(Unreadable::Damaged) | Ok(_) => Ok(()),
    }
}

fn scenario(fields: &mut Fields) -> ScenarioDraft {
    ScenarioDraft {
        title: fields.text("title"),
        author: fields.text("author"),
        credit: fields.text("credit"),
        hook: fields.text("hook"),
        genre: Genre::ALL[fields.choice("genre", &Genre::ALL.map(Genre::name))],
        mechanised: fields.flag("mechanised", true),
        read_aloud: fields.text("read_aloud"),
        layout: fields.text("layout"),
        notes: fields.text("notes"),
        scaling: fields.text("scaling"),
        run_inches: fields.number("run_inches", ScenarioDraft::RUN_INCHES, Some(USUAL_RUN.into())) as u8,
        equipment: fields.objects("equipment", LIST_LIMIT, item),
        characters: fields.objects("characters", MAX_FIGURES, sheet),
        enemies: fields.objects("enemies", MAX_FIGURES, batch),
        events: fields.objects("events", LIST_LIMIT, event),
        ending: fields.texts("ending", LIST_LIMIT),
        language: language(fields),
        minutes: fields.has("minutes").then(|| fields.number("minutes", ScenarioDraft::MINUTES, None) as u16),
        bring: fields.text("bring"),
        counters: fields.objects("counters", Counter::LIMIT, counter),
        tags: fields.texts("tags", LIST_LIMIT),
        deeds: fields.objects("deeds", NamedDeed::LIMIT, deed),
        damage: fields.objects("damage", LIST_LIMIT, damage),
        objective: fields.text("objective"),
        needs_umpire: fields.flag("needs_umpire", false),
        veiled: fields.flag("veiled", false),
        orders: fields.objects("orders", LIST_LIMIT, phrases::order),
        triggers: fields.objects("triggers", LIST_LIMIT, phrases::trigger),
        aims: fields.objects("aims", LIST_LIMIT, phrases::aim),
        map: fields.take("map").map(|map| Fields::read(map, fields.path_to("map"), fields.problems, read_map)),
    }
}

fn language(fields: &mut Fields) -> String {
    let typed = fields.text("language");
    let language = text::language_code(&typed).unwrap_or_default();
    if language.is_empty() && !typed.is_empty() {
        let message = tr!("{text} is not a language's code, such as en, de or pt-BR.", text = quoted(&typed));
        fields.fault("language", message);
    }
    language
}

fn damage(fields: &mut Fields) -> Damage {
    let dice = fields.number("dice", 0..=Damage::MOST_DICE.into(), Some(1)) as u8;
    Damage { weapon: fields.text("weapon"), dice, pierces: fields.flag("pierces", false) }
}

fn counter(fields: &mut Fields) -> Counter {
    let steps = fields.texts("steps", LIST_LIMIT);
    let most = i32::from(Counter::highest(&steps));
    let most = fields.number("most", 1..=most, Some(most));
    Counter {
        name: fields.text("name"),
        start: fields.number("start", 0..=most, Some(0)) as u8,
        most: most as u8,
        tick: fields.number("tick", Counter::CHANGES, Some(0)) as i8,
        public: fields.flag("public", false),
        steps,
        once_a_turn: fields.flag("once_a_turn", false),
        holds: fields.texts("holds", LIST_LIMIT),
    }
}

fn deed(fields: &mut Fields) -> NamedDeed {
    NamedDeed {
        name: fields.text("name"),
        skill: fields.text("skill"),
        modifier: fields.number("modifier", Modifier::UMPIRE, Some(0)) as i8,
        success: fields.text("success"),
        failure: fields.text("failure"),
        counter: fields.text("counter"),
        change: fields.number("change", Counter::CHANGES, Some(1)) as i8,
        reaction: fields.flag("reaction", false),
        uses: fields.text("uses"),
        needs: fields.text("needs"),
        at: fields.text("at"),
        by: fields.text("by"),
        once: fields.flag("once", false),
        when: phrases::when(fields),
        only_at: fields.numbers("only_at", LIST_LIMIT, 0..=99).into_iter().map(|value| value as u8).collect(),
    }
}

fn item(fields: &mut Fields) -> Item {
    let kinds = ItemKind::all();
    let mut kind = kinds[fields.choice("kind", &kinds.each_ref().map(ItemKind::name))].clone();
    if let ItemKind::Gun(gun) = &mut kind {
        *gun = Gun {
            close_runs: fields.number("close_runs", Gun::RUNS, Some(gun.close_runs.into())) as u8,
            close: fields.number("close", Item::MODIFIERS, Some(gun.close.into())) as i8,
            long: fields.number("long", Item::MODIFIERS, Some(gun.long.into())) as i8,
            automatic: fields.flag("automatic", gun.automatic),
            skill: Some(fields.text("skill")).filter(|skill| !skill.is_empty()).unwrap_or(gun.skill.clone()),
        };
    }
    let weight = fields.number("weight", Item::WEIGHTS, None) as u8;
    Item { name: fields.text("name"), kind, weight, blow: fields.number("blow", Item::MODIFIERS, Some(0)) as i8 }
}

fn sheet(fields: &mut Fields) -> Sheet {
    let mut sheet = Sheet {
        player: fields.text("player"),
        role: fields.text("role"),
        height: fields.text("height"),
        kit: fields.texts("kit", Sheet::LIST_LIMIT),
        background: fields.text("background"),
        secret: fields.text("secret"),
        ..Sheet::plain(&fields.text("name"), Score::AVERAGE)
    };
    for name in Characteristic::ALL.map(Characteristic::name) {
        sheet.set_score(name, Score::nearest(fields.number(&name.to_ascii_lowercase(), SCORES, None)));
    }
    for (kind, (key, when_so)) in Trait::ALL.map(|kind| (kind, kind.written())) {
        sheet.nature.set(kind, fields.flag(key, !when_so) == when_so);
    }
    sheet.nature.set_own_hits(fields.has("hits").then(|| fields.number("hits", Nature::HITS, None)));
    sheet.nature.set_speed(fields.has("speed").then(|| fields.number("speed", Nature::SPEEDS, None)));
    for (name, value) in fields.entries("skills", Sheet::LIST_LIMIT) {
        let key = format!("skills.{name}");
        let score = Score::nearest(fields.number_of(&key, Some(value), SCORES));
        match sheet.score(&name) {
            Some(_) => fields.fault(&key, tr!("The sheet already has a value of this name. Remove one.")),
            None => sheet.set_score(&name, score),
        }
    }
    sheet
}

fn batch(fields: &mut Fields) -> Batch {
    let (value, path) = (fields.take("sheet"), fields.path_to("sheet"));
    let sheet = match value {
        Some(value) => Fields::read(value, path, fields.problems, sheet),
        None => {
            fields.fault("sheet", tr!("This is missing. Give the sheet that the batch shares."));
            Sheet::plain("?", Score::AVERAGE)
        }
    };
    Batch {
        count: fields.number("count", 1..=MAX_FIGURES as i32, Some(1)) as u8,
        hidden: fields.flag("hidden", false),
        held_back: fields.flag("held_back", false),
        fewer: fields
            .numbers("fewer", Batch::SMALLER_TABLES.len(), 0..=MAX_FIGURES as i32)
            .into_iter()
            .map(|count| count as u8)
            .collect(),
        sheet,
    }
}

fn event(fields: &mut Fields) -> TimedEvent {
    TimedEvent {
        turn: fields.number("turn", TimedEvent::TURNS, None) as u8,
        text: fields.text("text"),
        reveals: fields.texts("reveals", LIST_LIMIT),
    }
}

fn spell_kit_as_the_armoury_does(scenario: &mut ScenarioDraft) {
    let armoury = scenario.armoury();
    for name in scenario.item_names() {
        if let Some(item) = armoury.find(name).or(armoury.find(name.trim())) {
            name.clone_from(&item.name);
        }
    }
}

impl TryFrom<Value> for Sheet {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        let mut problems = Vec::new();
        let sheet = Fields::read(&value, String::new(), &mut problems, sheet);
        if problems.is_empty() { Ok(sheet) } else { Err("not a sheet") }
    }
}
