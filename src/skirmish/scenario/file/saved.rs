//! In a saved game, a scenario is what its own file would be.

use super::reader::from_value;
use crate::skirmish::scenario::checked::Scenario;
use crate::skirmish::scenario::contents::ScenarioDraft;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

impl Serialize for Scenario {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.file().serialize(serializer)
    }
}

/// Unlike [`read`](super::read), it has no limit of size.
impl<'de> Deserialize<'de> for ScenarioDraft {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        from_value(&Value::deserialize(deserializer)?).map_err(|_| D::Error::custom("not a scenario"))
    }
}

impl<'de> Deserialize<'de> for Scenario {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        ScenarioDraft::deserialize(deserializer)?.checked().map_err(|_| D::Error::custom("it has problems"))
    }
}
