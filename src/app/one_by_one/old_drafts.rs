//! A game's drafts, moved from version 1 of the browser storage.

use super::beats::Progress;
use super::ending::climax::Answers;
use super::ending::credits::Reading;
use super::scenes::frame::Framing;
use super::setup::by_hand::Table;
use super::setup::place_dice::Placing;
use crate::app::state::draft::Key;
use crate::app::state::old_drafts::OldDrafts;
use crate::app::state::open_game::PendingRoll;
use crate::app::state::saved::Slot;
use one_sitting::dice::Die;
use one_sitting::one_by_one::{Action, Assignment, Game, Phase, Seat};
use one_sitting::save::Log;

pub fn migrate(slot: &Slot, log: &Log<Game>) {
    let Some(old) = OldDrafts::take(&slot.id) else { return };
    let (game, key) = (log.state(), |name: &str| Key::new(slot.draft(name)));
    key("roll").store(&PendingRoll::<Action>::from_old(&old, log.events().len()));
    key("progress").store(&Progress::at_last_beat(game));
    key("subject").store(&old.text("topic"));
    key("trade").at(game.scenes().len()).store(&trade(&old, game));
    if let Some(seat) = old.number::<u8>("writing") {
        key(&format!("connection-{seat}")).store(&Some(old.text("connection")));
    }
    match *game.phase() {
        Phase::FirstLap(seat) => key("placing").at(seat).store(&placing(&old)),
        Phase::Framing(lead) => key("framing").at(Framing::moment(game, lead)).store(&framing(&old, game)),
        Phase::Climax(_) => {
            let [monster_defeated, survivor_lives] = ["defeated", "lives"].map(|name| old.choice(name, &[false, true]));
            key("verdicts").store(&Answers { monster_defeated, survivor_lives });
        }
        Phase::Credits(..) => {
            key("reading")
                .store(&Reading { in_story_order: old.is_on("story order"), is_editing: old.is_on("editing") });
            key("sharing").store(&old.is_on("sharing"));
        }
        _ => {}
    }
}

fn placing(old: &OldDrafts) -> Placing {
    let usual = Placing::default();
    Placing {
        dice: old.choice("assignment", &Assignment::ALL).unwrap_or(usual.dice),
        shown: old.choice("part", &Table::ALL).unwrap_or(usual.shown),
    }
}

fn framing(old: &OldDrafts, game: &Game) -> Framing {
    Framing {
        pairing: old.choice("pairing", &game.turns().pairings()),
        extras: game.seats().filter(|seat| old.is_on(&format!("extra {}", seat.0))).collect(),
        page: old.number("page").unwrap_or_default(),
        question: old.text("question"),
    }
}

fn trade(old: &OldDrafts, game: &Game) -> Vec<(Seat, Die)> {
    let offered =
        |seat: Seat| Die::ALL.into_iter().find(|die| die.to_string() == old.text(&format!("trade {}", seat.0)));
    game.seats().filter_map(|seat| Some((seat, offered(seat)?))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use one_sitting::one_by_one::Setup;

    #[test]
    fn a_partner_that_was_a_place_in_a_list_becomes_a_seat() {
        let setup = Setup::new(include_str!("../../../scripts/arkham-county.md"), &["Ana", "Ben", "Cy"]);
        let log = Log::<Game>::new(setup).unwrap();
        let old = OldDrafts::of(&[("pairing", "1"), ("extra 1", "on"), ("question", "Where is the ke")]);
        let Framing { pairing, extras, question, .. } = framing(&old, log.state());
        assert_eq!(
            (pairing.unwrap().supporting, &extras[..], &question[..]),
            (Seat(2), &[Seat(1)][..], "Where is the ke")
        );
    }
}
