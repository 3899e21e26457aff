//! What the poster of each of our scripts shows, so that the app can show them before it has fetched a script.

use one_sitting::one_by_one::script::{self, Billing};
use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::PathBuf;

pub const PATH: &str = "src/app/one_by_one/scripts/posters.json";

pub fn json() -> Result<String, Box<dyn Error>> {
    let folders = fs::read_dir("languages")?.flatten().map(|entry| entry.path()).chain([PathBuf::from("scripts")]);
    let mut all: BTreeMap<String, Billing> = BTreeMap::new();
    for path in folders.flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path()) {
        if path.extension().is_some_and(|it| it == "md")
            && !["general.md", "make-it-ours.md"].iter().any(|it| path.ends_with(it))
        {
            all.insert(path.display().to_string(), script::read(&fs::read_to_string(&path)?).script.billing());
        }
    }
    Ok(serde_json::to_string_pretty(&all)? + "\n")
}
