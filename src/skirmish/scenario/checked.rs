//! A scenario that has no problems, and so can be played.

use super::contents::ScenarioDraft;
use crate::problem::Problem;
use std::ops::Deref;
use std::sync::Arc;

/// It can be read as its draft is, and cannot be changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scenario(Arc<ScenarioDraft>);

impl ScenarioDraft {
    /// The scenario, or every one of its problems.
    pub fn checked(self) -> Result<Scenario, Vec<Problem>> {
        let problems = self.problems();
        if problems.is_empty() { Ok(Scenario(Arc::new(self))) } else { Err(problems) }
    }
}

impl Deref for Scenario {
    type Target = ScenarioDraft;

    fn deref(&self) -> &ScenarioDraft {
        &self.0
    }
}
