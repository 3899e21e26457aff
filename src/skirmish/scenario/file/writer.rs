//! From a scenario to JSON.

use crate::json::to_json;
use crate::skirmish::figure::Nature;
use crate::skirmish::scenario::contents::ScenarioDraft;
use serde::Serialize;

pub(crate) const FORMAT: &str = "one-sitting-scenario";
pub(crate) const VERSION: u32 = 2;

#[derive(Serialize)]
struct File<'a> {
    format: &'static str,
    version: u32,
    #[serde(flatten)]
    contents: &'a ScenarioDraft,
}

impl ScenarioDraft {
    /// In the first version that can hold it, so that an older app still opens all that it can play.
    pub fn file(&self) -> impl Serialize {
        let ScenarioDraft { language, minutes, bring, counters, tags, deeds, damage, map, .. } = self;
        let mut revealed = self.events.iter().flat_map(|event| &event.reveals);
        let is_plain = [language.len(), bring.len(), counters.len(), tags.len(), deeds.len(), damage.len()] == [0; 6]
            && minutes.is_none()
            && map.is_none()
            && self.sheets().all(|sheet| sheet.nature == Nature::default())
            && revealed.all(|name| self.numbered_batch(name).is_none());
        File { format: FORMAT, version: if is_plain { 1 } else { VERSION }, contents: self }
    }

    pub fn to_json(&self) -> String {
        to_json(&self.file())
    }
}
