//! The places in the app, and their addresses. These are in the fragment, so that they work on any static host.

use one_sitting::save::Kind;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Dice,
    Files,
    BlankSheets,
    Scripts,
    /// A script for the table's own setting.
    MakeItOurs,
    Scenarios,
    /// Dealing a quick battle.
    Battle,
    /// A script's or a scenario's own page.
    Read(Kind, String),
    Edit(Kind, String),
    Share(Kind, String),
    Seats(String),
    Tables(String),
    Game(String),
    /// The players' window on a game.
    SecondScreen(String),
    /// A link that carries something.
    Import(String),
    Unknown,
}

/// Something laid over a page. Back closes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlay {
    Rules,
    Story,
    Pause,
    Options,
    Tables,
    Log,
    Notes,
    Add,
    /// Help for a scene.
    Stuck,
    /// The scale and the walls of a user's own map.
    Map,
    /// By the number of its seat or figure.
    Sheet(u8),
    /// By the number of its seat.
    Ability(u8),
}

impl Route {
    pub fn parse(path: &str) -> Route {
        if let Some(code) = path.strip_prefix("/open") {
            return Route::Import(code.trim_start_matches('/').into());
        }
        // A link often comes with the end of a sentence, or a bracket that the browser has escaped.
        let path = path.split(|c: char| !c.is_ascii_alphanumeric() && !"/-_".contains(c)).next().unwrap_or_default();
        let parts: Vec<&str> = path.trim_matches('/').split('/').collect();
        let kind = [Kind::Game, Kind::Script, Kind::Scenario].into_iter().find(|kind| kind.word() == parts[0]);
        match (kind, &parts[..]) {
            (_, [""]) => Route::Home,
            (_, ["dice"]) => Route::Dice,
            (_, ["files"]) => Route::Files,
            (_, ["blank-sheets"]) => Route::BlankSheets,
            (_, ["one-by-one"]) => Route::Scripts,
            (_, ["make-it-ours"]) => Route::MakeItOurs,
            (_, ["skirmish"]) => Route::Scenarios,
            (_, ["quick-battle"]) => Route::Battle,
            (Some(kind), &[_, id]) => Route::to(kind, id),
            (Some(kind), &[_, id, "share"]) => Route::Share(kind, id.into()),
            (Some(kind @ (Kind::Script | Kind::Scenario)), &[_, id, "edit"]) => Route::Edit(kind, id.into()),
            (Some(Kind::Script), &[_, id, "seats"]) => Route::Seats(id.into()),
            (Some(Kind::Script), &[_, id, "tables"]) => Route::Tables(id.into()),
            (Some(Kind::Game), &[_, id, "screen"]) => Route::SecondScreen(id.into()),
            _ => Route::Unknown,
        }
    }

    /// The link in a message. One that carries something comes before any other.
    pub fn in_message(message: &str) -> Option<Route> {
        let start = message.find("#/open/").or_else(|| message.find("#/"))?;
        Some(Route::parse(&message[start + 1..]))
    }

    pub fn path(&self) -> String {
        let under = |kind: &Kind, id: &str, page: &str| format!("/{}/{id}{page}", kind.word());
        match self {
            Route::Home | Route::Unknown => "/".into(),
            Route::Dice => "/dice".into(),
            Route::Files => "/files".into(),
            Route::BlankSheets => "/blank-sheets".into(),
            Route::Scripts => "/one-by-one".into(),
            Route::MakeItOurs => "/make-it-ours".into(),
            Route::Scenarios => "/skirmish".into(),
            Route::Battle => "/quick-battle".into(),
            Route::Read(kind, id) => under(kind, id, ""),
            Route::Edit(kind, id) => under(kind, id, "/edit"),
            Route::Share(kind, id) => under(kind, id, "/share"),
            Route::Seats(id) => under(&Kind::Script, id, "/seats"),
            Route::Tables(id) => under(&Kind::Script, id, "/tables"),
            Route::Game(id) => under(&Kind::Game, id, ""),
            Route::SecondScreen(id) => under(&Kind::Game, id, "/screen"),
            Route::Import(code) => format!("/open/{code}"),
        }
    }

    pub fn href(&self) -> String {
        format!("#{}", self.path())
    }

    /// The page of something that is saved.
    pub fn to(kind: Kind, id: &str) -> Route {
        if kind == Kind::Game { Route::Game(id.into()) } else { Route::Read(kind, id.into()) }
    }

    /// Where things of this kind are listed.
    pub fn library(kind: Kind) -> Route {
        match kind {
            Kind::Game | Kind::Sheet => Route::Home,
            Kind::Script => Route::Scripts,
            Kind::Scenario => Route::Scenarios,
        }
    }
}

impl Overlay {
    const UNNUMBERED: [Overlay; 10] = [
        Self::Rules,
        Self::Story,
        Self::Pause,
        Self::Options,
        Self::Tables,
        Self::Log,
        Self::Notes,
        Self::Add,
        Self::Map,
        Self::Stuck,
    ];

    pub fn parse(query: &str) -> Option<Overlay> {
        match query.split_once('=') {
            Some(("sheet", number)) => number.parse().ok().map(Overlay::Sheet),
            Some(("ability", number)) => number.parse().ok().map(Overlay::Ability),
            _ => Self::UNNUMBERED.into_iter().find(|overlay| overlay.query() == query),
        }
    }

    pub fn query(self) -> String {
        match self {
            Overlay::Rules => "rules".into(),
            Overlay::Story => "story".into(),
            Overlay::Pause => "pause".into(),
            Overlay::Options => "options".into(),
            Overlay::Tables => "tables".into(),
            Overlay::Log => "log".into(),
            Overlay::Notes => "notes".into(),
            Overlay::Add => "add".into(),
            Overlay::Stuck => "stuck".into(),
            Overlay::Map => "map".into(),
            Overlay::Sheet(number) => format!("sheet={number}"),
            Overlay::Ability(number) => format!("ability={number}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_released_address_keeps_its_meaning() {
        let id = || String::from("a1");
        for (path, route) in [
            ("/", Route::Home),
            ("/dice", Route::Dice),
            ("/files", Route::Files),
            ("/blank-sheets", Route::BlankSheets),
            ("/one-by-one", Route::Scripts),
            ("/skirmish", Route::Scenarios),
            ("/script/a1", Route::Read(Kind::Script, id())),
            ("/scenario/a1", Route::Read(Kind::Scenario, id())),
            ("/script/a1/edit", Route::Edit(Kind::Script, id())),
            ("/scenario/a1/edit", Route::Edit(Kind::Scenario, id())),
            ("/game/a1/share", Route::Share(Kind::Game, id())),
            ("/script/a1/seats", Route::Seats(id())),
            ("/script/a1/tables", Route::Tables(id())),
            ("/game/a1", Route::Game(id())),
            ("/game/a1/screen", Route::SecondScreen(id())),
            ("/open/1/ab/cd", Route::Import("1/ab/cd".into())),
        ] {
            assert_eq!((Route::parse(path), route.path()), (route, path.into()));
        }
    }

    #[test]
    fn a_slash_or_a_full_stop_at_the_end_is_ignored() {
        assert_eq!(["", "/dice/", "/dice."].map(Route::parse), [Route::Home, Route::Dice, Route::Dice]);
    }

    #[test]
    fn a_link_is_found_in_the_message_that_it_came_with() {
        let link = "https://example.org/#/script/whitechapel";
        for message in ["<LINK>", "\"LINK\"", "Game #2: LINK, see you Friday", "(LINK)!", "> LINK?", "LINK%22", "LINK…"]
        {
            let found = Route::in_message(&message.replace("LINK", link));
            assert_eq!(found, Some(Route::Read(Kind::Script, "whitechapel".into())), "{message}");
        }
        assert_eq!(Route::in_message("Game #2, at #/dice: x#/open/1/ab"), Some(Route::Import("1/ab".into())));
        assert_eq!(Route::in_message("Game #2"), None);
    }

    #[test]
    fn a_page_that_its_kind_lacks_is_unknown() {
        for path in ["/game/a1/edit", "/scenario/a1/seats", "/script", "/nowhere"] {
            assert_eq!(Route::parse(path), Route::Unknown, "{path}");
        }
    }

    #[test]
    fn overlays_keep_their_released_names() {
        for query in ["rules", "story", "pause", "options", "tables", "log", "notes", "add", "sheet=12", "ability=2"] {
            assert_eq!(Overlay::parse(query).map(Overlay::query).as_deref(), Some(query));
        }
        assert_eq!(["", "sheet=", "sheet=-1"].map(Overlay::parse), [None; 3]);
    }
}
