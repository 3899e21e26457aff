//! The kinds of thing that a device keeps.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Game,
    Script,
    Scenario,
    /// A [`KeptSheet`](super::KeptSheet), as JSON.
    Sheet,
}

impl Kind {
    pub const ALL: [Kind; 4] = [Kind::Game, Kind::Script, Kind::Scenario, Kind::Sheet];

    /// Its name in storage keys and backups.
    pub fn word(self) -> &'static str {
        match self {
            Kind::Game => "game",
            Kind::Script => "script",
            Kind::Scenario => "scenario",
            Kind::Sheet => "sheet",
        }
    }
}
