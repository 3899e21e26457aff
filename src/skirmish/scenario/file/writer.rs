//! From a scenario to JSON.

use crate::json::to_json;
use crate::skirmish::figure::Nature;
use crate::skirmish::scenario::contents::{LIST_LIMIT, ScenarioDraft};
use crate::skirmish::scenario::named_deed::NamedDeed;
use crate::skirmish::scenario::phrases::When;
use crate::skirmish::terrain::{Feature, Map, Terrain};
use crate::tr;
use serde::Serialize;

/// The most bytes in a scenario.
pub const SIZE_LIMIT: usize = 1024 * 1024;
pub(crate) const FORMAT: &str = "one-sitting-scenario";
pub(crate) const VERSION: u32 = 3;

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
        let version = match self.needs_version_3() {
            true => VERSION,
            false if is_plain => 1,
            false => 2,
        };
        File { format: FORMAT, version, contents: self }
    }

    fn needs_version_3(&self) -> bool {
        use Terrain::{Building, Mark, Pit, Road, Rough, Trees, Vehicle, Wall, Water};
        let older_kinds = [Road, Water, Trees, Rough, Pit, Wall, Building, Vehicle, Mark];
        let is_new = |it: &Feature| !it.shape.points().is_empty() || !older_kinds.contains(&it.kind);
        let is_unusual = |map: &Map| {
            map.features.len() > LIST_LIMIT || map.picture.is_some() || map.width.min(map.height) < 12.into()
        };
        let is_limited = |deed: &NamedDeed| !deed.by.is_empty() || deed.once || deed.when != When::default();
        [self.objective.len(), self.orders.len(), self.triggers.len(), self.aims.len()] != [0; 4]
            || self.needs_umpire
            || self.veiled
            || self.deeds.iter().any(|deed| !deed.only_at.is_empty() || !deed.at.is_empty() || is_limited(deed))
            || self.enemies.iter().any(|batch| batch.held_back || !batch.fewer.is_empty())
            || self
                .map
                .as_ref()
                .is_some_and(|map| map.has_rules() || is_unusual(map) || map.features.iter().any(is_new))
    }

    pub fn to_json(&self) -> String {
        to_json(&self.file())
    }

    /// The same, unless the reader would refuse it for its size. One that was too large before may shrink.
    pub fn to_readable_json(&self, size_before: usize) -> Result<String, String> {
        let is_full = || tr!("A scenario may be 1 MB at most, and this one is full. Shorten something first.");
        Some(self.to_json()).filter(|json| json.len() <= SIZE_LIMIT.max(size_before)).ok_or_else(is_full)
    }
}
