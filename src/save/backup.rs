//! Everything on a device in one file, and merging it into another. `crash.js` writes this format too.

use super::kind::Kind;
use crate::json::to_json;
use crate::picture::Picture;
use crate::problem::Problem;
use crate::{tr, version};
use serde_json::Value;
use serde_json::json;

pub(super) const FORMAT: &str = "one-sitting-backup";
const VERSION: u32 = 3;
/// More than a browser has room for, even if every one is empty.
const MAX_ITEMS: usize = 200_000;

/// Anything that a device keeps, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub kind: Kind,
    pub text: String,
    /// For a script or a scenario, if it is known.
    pub saved_at: Option<u64>,
}

pub fn write(items: &[Item]) -> String {
    let entry = |item: &Item| match item.saved_at {
        Some(time) => json!([item.kind.word(), item.text, time]),
        None => json!([item.kind.word(), item.text]),
    };
    let pairs: Vec<Value> = items.iter().map(entry).collect();
    // In the first version that can hold it, so that an older app still opens all that it can.
    let needs = |item: &Item| match item.kind {
        _ if Picture::is_in(&item.text) => VERSION,
        Kind::Sheet => 2,
        _ => 1,
    };
    let version = items.iter().map(needs).max().unwrap_or(1);
    format!(r#"{{"format":"{FORMAT}","version":{version},"items":{}}}"#, to_json(&pairs))
}

pub(super) fn read(backup: &Value) -> Result<Vec<Item>, Problem> {
    let damaged = |place: &str| Problem::in_field(place, tr!("This part of the backup is damaged. Nothing was added."));
    let found = backup["version"].as_u64().map(|found| found.try_into().unwrap_or(u32::MAX));
    version::check(found, VERSION).map_err(|version| version.problem(damaged("version")))?;
    let item = |pair: &Value| {
        let kind = Kind::ALL.into_iter().find(|kind| pair[0] == kind.word())?;
        Some(Item { kind, text: pair[1].as_str()?.into(), saved_at: pair[2].as_u64() })
    };
    let pairs = backup["items"].as_array().ok_or_else(|| damaged("items"))?;
    if pairs.len() > MAX_ITEMS {
        return Err(Problem::in_field(
            "items",
            tr!("There are {count}, and the limit is {limit}.", limit = MAX_ITEMS, count = pairs.len()),
        ));
    }
    pairs.iter().enumerate().map(|(at, pair)| item(pair).ok_or_else(|| damaged(&format!("items[{at}]")))).collect()
}
