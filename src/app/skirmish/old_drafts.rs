//! A skirmish's drafts, moved from version 1 of the browser storage.

use super::ending::arguments::{ClaimDraft, Claims};
use super::setup::add_figures::{NewEnemies, NewPlayer};
use super::table::selection::{Selection, Tab, Weapon};
use crate::app::state::cover::{self, Showing};
use crate::app::state::draft::Key;
use crate::app::state::old_drafts::OldDrafts;
use crate::app::state::open_game::PendingRoll;
use crate::app::state::saved::Slot;
use one_sitting::save::Log;
use one_sitting::skirmish::{Action, FigureId, Game, Grade, Range, Score};

pub fn migrate(slot: &Slot, log: &Log<Game>) {
    let Some(old) = OldDrafts::take(&slot.id) else { return };
    let (game, key) = (log.state(), |name: &str| Key::new(slot.draft(name)));
    key("roll").store(&PendingRoll::<Action>::from_old(&old, log.events().len()));
    key("selection").store(&selection(&old, game));
    key("claims").store(&claims(&old, game));
    key("new-player").store(&NewPlayer { name: old.text("new player") });
    key("new-enemies").store(&new_enemies(&old));
    key("note").store(&old.text("note"));
    key("developing").store(&old.number::<u8>("developing").map(FigureId));
    key("briefed").store(&old.is_on("briefed"));
    key("sharing").store(&old.is_on("sharing"));
    if let Some(showing) = showing(&old) {
        cover::raise(slot.id.clone(), showing);
    }
}

fn showing(old: &OldDrafts) -> Option<Showing> {
    match (old.text("veil").as_str(), old.number("veil")) {
        ("", _) => None,
        ("table", _) => Some(Showing::Table),
        (_, Some(figure)) => Some(Showing::Briefing(FigureId(figure))),
        (_, None) => Some(Showing::HandBack),
    }
}

fn selection(old: &OldDrafts, game: &Game) -> Selection {
    let actor = old.number("actor").map(FigureId);
    let weapons = actor.and_then(|id| game.find(id)).map(|figure| game.melee_weapons(figure)).unwrap_or_default();
    Selection {
        actor,
        targets: old.numbers("targets").into_iter().map(FigureId).collect(),
        tab: old.choice("tab", &[Tab::Shoot, Tab::Melee, Tab::Test, Tab::Move, Tab::Aid, Tab::State]),
        range: old.is_on("long").then_some(Range::Long),
        burst: old.is_on("burst"),
        snap: old.is_on("snap"),
        unaware: old.is_on("unaware"),
        umpire: old.number("umpire").unwrap_or_default(),
        weapon: match old.choice("weapon", &weapons) {
            Some(item) => Weapon::Named(item.name.clone()),
            None if old.is_on("weapon") => Weapon::Unarmed,
            None => Weapon::Best,
        },
        skill: old.text("skill"),
        unsuited: old.is_on("unsuited"),
        ..Selection::default()
    }
}

fn claims(old: &OldDrafts, game: &Game) -> Claims {
    let mut claims = Claims { speaker: old.number("speaker").map(FigureId), ..Claims::default() };
    if let Some(speaker) = claims.speaker(game) {
        *claims.of(speaker) = ClaimDraft {
            words: ["What happens next", "First reason", "Second reason", "Third reason"].map(|name| old.text(name)),
            rating: old.number("rating").map(Score::nearest),
            opposes: game
                .players()
                .map(|other| other.id)
                .filter(|id| old.is_on(&format!("opposes {}", id.0)))
                .collect(),
        };
    }
    claims
}

fn new_enemies(old: &OldDrafts) -> NewEnemies {
    let usual = NewEnemies::default();
    NewEnemies {
        name: old.text("new enemy"),
        weapon: Some(old.text("enemy weapon")).filter(|weapon| !weapon.is_empty()).unwrap_or(usual.weapon),
        grade: old.choice("grade", &Grade::ALL).unwrap_or(usual.grade),
        count: old.number("count").unwrap_or(usual.count),
        is_hidden: old.is_on("hidden"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_cover_stays_up() {
        let raised = |veil: &str| showing(&OldDrafts::of(&[("veil", veil)]));
        assert_eq!(
            ["", "table", "2", "done"].map(raised),
            [None, Some(Showing::Table), Some(Showing::Briefing(FigureId(2))), Some(Showing::HandBack)]
        );
    }
}
