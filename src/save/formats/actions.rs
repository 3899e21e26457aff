//! Actions as versions 1 to 4 of a game had them: some under "House", and their fields in a list with no names.

use crate::log::GameKind;
use serde_json::{Map, Value, json};

/// Each action that had fields, and what they are now called.
type FieldNames = &'static [(&'static str, &'static [&'static str])];

const ONE_BY_ONE: FieldNames = &[
    ("SetLimit", &["topic", "limit"]),
    ("AddLimits", &["limits"]),
    ("AnyoneMayRewrite", &["is_on"]),
    ("ByTheBook", &["is_on"]),
    ("SetPace", &["minutes", "now"]),
    ("Connect", &["assignment"]),
    ("RerollConnection", &["seat"]),
    ("WriteConnection", &["seat", "text"]),
    ("SwapRoles", &["seat"]),
    ("RerollMotivation", &["seat"]),
    ("Frame", &["pairing", "extras", "question"]),
    ("Resolve", &["die"]),
    ("HandBack", &["die"]),
    ("Survive", &["die"]),
    ("Spend", &["seat", "token"]),
    ("SpendToRollAgain", &["seat"]),
    ("Trade", &["offers"]),
    ("SpendToTrade", &["offers"]),
    ("Leave", &["seat"]),
    ("TakeOver", &["seat", "by"]),
    ("End", &["ending"]),
    ("Write", &["field", "text"]),
];

const SKIRMISH: FieldNames = &[
    ("AddPlayer", &["sheet"]),
    ("RollPlayer", &["sheet"]),
    ("AddEnemies", &["sheet", "count", "hidden"]),
    ("Edit", &["figure", "sheet"]),
    ("Set", &["figure", "setting"]),
    ("Call", &["figure"]),
    ("CallBatch", &["figure"]),
    ("Act", &["figure", "deed"]),
    ("Blast", &["caught"]),
    ("PlayEvent", &["event"]),
    ("PutOff", &["event"]),
    ("Overrule", &["subject", "verdict"]),
    ("Note", &["text"]),
    ("Argue", &["figure", "claim"]),
    ("Develop", &["figure", "skill", "levels"]),
    ("UseScreen", &["is_on"]),
    ("SetField", &["map"]),
    ("Place", &["piece", "at"]),
    ("MoveTo", &["figure", "to"]),
    ("ThrowAt", &["figure", "at"]),
    ("Volley", &["volley"]),
    ("Together", &["figures", "deed"]),
    ("React", &["figures", "task"]),
    ("Oppose", &["sides"]),
    ("Attempt", &["figures", "deed", "umpire"]),
    ("Harm", &["figures", "dice"]),
    ("Pass", &["from", "to", "item"]),
    ("Count", &["counter", "value"]),
    ("Tag", &["figure", "tag", "is_on"]),
];

const DEEDS: FieldNames = &[("Strike", &["target", "weapon", "umpire"]), ("Bandage", &["patient"])];
const SETTINGS: FieldNames = &[("Flag", &["flag", "is_on"]), ("Retry", &["tried", "is_on"])];

/// One that is already in the current form, or in none, is left as it is.
pub(super) fn upgraded_action(kind: GameKind, action: &Value) -> Value {
    let mut action =
        named(action.get("House").unwrap_or(action), if kind == GameKind::OneByOne { ONE_BY_ONE } else { SKIRMISH });
    for (_, fields) in action.as_object_mut().into_iter().flatten() {
        if fields["deed"] == "Throw" {
            fields["deed"] = json!({ "Throw": { "item": null } });
        }
        for (key, names) in [("deed", DEEDS), ("setting", SETTINGS)] {
            fields.get_mut(key).into_iter().for_each(|inner| *inner = named(inner, names));
        }
    }
    action
}

fn named(variant: &Value, names: FieldNames) -> Value {
    let with_names = |&(name, keys): &(&str, &[&str])| {
        let values = match (keys, variant.get(name)?) {
            ([only], value) if value.get(only).is_none() => std::slice::from_ref(value),
            (_, value) => value.as_array().filter(|values| values.len() == keys.len())?,
        };
        let fields: Map<String, Value> = keys.iter().map(|&key| key.into()).zip(values.iter().cloned()).collect();
        Some(json!({ name: fields }))
    };
    names.iter().find_map(with_names).unwrap_or_else(|| variant.clone())
}
