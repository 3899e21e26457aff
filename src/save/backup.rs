//! Everything on a device in one file, and merging it into another. `crash.js` writes this format too.

use super::kind::Kind;
use crate::json::to_json;
use crate::problem::Problem;
use crate::{tr, version};
use serde_json::Value;

pub(super) const FORMAT: &str = "one-sitting-backup";
const VERSION: u32 = 1;
/// More than a browser has room for, even if every one is empty.
const MAX_ITEMS: usize = 200_000;

/// A game, script or scenario, as its own file would have it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub kind: Kind,
    pub text: String,
}

pub fn write(items: &[Item]) -> String {
    let pairs: Vec<[&str; 2]> = items.iter().map(|item| [item.kind.word(), &item.text]).collect();
    format!(r#"{{"format":"{FORMAT}","version":{VERSION},"items":{}}}"#, to_json(&pairs))
}

pub(super) fn read(backup: &Value) -> Result<Vec<Item>, Problem> {
    let damaged = |place: &str| Problem::in_field(place, tr!("This part of the backup is damaged. Nothing was added."));
    let found = backup["version"].as_u64().map(|found| found.try_into().unwrap_or(u32::MAX));
    version::check(found, VERSION).map_err(|version| version.problem(damaged("version")))?;
    let item = |pair: &Value| {
        let kind = Kind::ALL.into_iter().find(|kind| pair[0] == kind.word())?;
        Some(Item { kind, text: pair[1].as_str()?.into() })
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
