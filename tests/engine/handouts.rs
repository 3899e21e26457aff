//! One player's sheet, as a link for their phone.

use crate::table::*;
use one_sitting::save::link;
use one_sitting::save::{Contents, SharedSheet, write_handout};
use one_sitting::skirmish::*;

#[test]
fn a_handout_comes_back_from_its_link_with_nothing_of_anyone_elses() {
    for scenario in SCENARIOS.map(|source| scenario::read(source).unwrap()) {
        for sheet in &scenario.characters {
            let text = write_handout(&scenario.handout(sheet), 3);
            let read = Contents::read_linked(&link::decode(&link::encode(&text)).unwrap());
            let Ok(Contents::Sheet(SharedSheet::Handout { handout, hits_lost: 3 })) = read else {
                panic!("{}: {read:?}", sheet.name)
            };
            assert_eq!(handout.characters, std::slice::from_ref(sheet));
            assert_eq!(handout.armoury().carried(sheet), scenario.armoury().carried(sheet));
            assert!(handout.equipment.iter().all(|item| sheet.kit.contains(&item.name)));

            let rules = &handout;
            assert!(handout.notes.is_empty() && handout.enemies.is_empty() && handout.events.is_empty());
            assert!(rules.map.as_ref().is_none() && rules.deeds.is_empty() && rules.counters.is_empty());
        }
    }
}

#[test]
fn a_handout_that_is_cut_or_is_not_one_sound_sheet_is_refused() {
    let whole = write_handout(&ford().handout(&ford().characters[0]), 0);
    let cases = [
        (whole[..whole.len() - 9].to_owned(), "damaged"),
        (whole.replace("\"Rifle\"", "\"Ray gun\""), "damaged"),
        (write_handout(&scenario::read(SCENARIOS[0]).unwrap(), 0), "damaged"),
        (write_handout(&scenario::ScenarioDraft::blank("Nobody", Genre::Modern), 0), "damaged"),
        (whole.replacen("sheet 2", "sheet 3", 1), "newer version"),
    ];
    for (text, expected) in cases {
        assert!(Contents::read_linked(&text).unwrap_err()[0].message.contains(expected), "{text}");
    }
}

#[test]
fn a_version_2_sheet_link_opens_whole() {
    let text = link::decode(include_str!("../fixtures/version-2/sheet.link.txt")).unwrap();
    let Ok(Contents::Sheet(SharedSheet::Handout { handout, hits_lost: 2 })) = Contents::read_linked(&text) else {
        panic!("not a handout")
    };
    assert_eq!((&handout.title[..], &handout.characters), ("The Ford", &ford().characters));
    assert_eq!(handout.damage_of(handout.armoury().find("Satchel charge")).dice, 3);
}
