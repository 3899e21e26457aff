//! Editions of the rules. A game is played to its end under the edition that it began under, so that it always
//! replays as it was played. To change a rule, add an edition here and have the rule ask for it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Edition {
    First,
    Second,
    Third,
    Fourth,
    Fifth,
}

impl Edition {
    pub const LATEST: Edition = Edition::Fifth;
}
