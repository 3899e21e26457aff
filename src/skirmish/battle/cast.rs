//! A battle's characters and enemies. A genre changes their names, and never their strength.

use super::deck::{Arms, Hand, Objective, Person, Suit};
use super::random::Random;
use super::strength;
use crate::skirmish::figure::skills::{FIGHTING, SHOOTING};
use crate::skirmish::figure::{GRENADE, Item, Score, Sheet, Trait};
use crate::skirmish::scenario::{Archetype, Batch, Damage, Grade, ScenarioDraft};
use crate::text;

fn sheet_of(person: &Person, scenario: &ScenarioDraft) -> Sheet {
    let mut sheet = person.archetype.sheet(&person.name, scenario);
    // The tablet's dice are unkind to anyone who cannot hit.
    sheet.set_score(SHOOTING, sheet.score(SHOOTING).unwrap_or(Score::AVERAGE).max(Grade::Good.score()));
    if person.archetype == Archetype::Leader {
        // A leader's gun is short, so to pull their weight they must keep running, and shoot well.
        sheet.kit[0] = "SMG".into();
        [SHOOTING, "Fitness"].into_iter().for_each(|name| sheet.set_score(name, Grade::Excellent.score()));
    }
    // With a grenade as well, it is more than a scout can carry.
    sheet.kit.retain(|item| item != "Knife");
    let lacking = [GRENADE, "Magazine"].map(String::from).into_iter().filter(|it| !sheet.kit.contains(it));
    sheet.kit.extend(lacking.collect::<Vec<_>>());
    Sheet { role: person.role.clone(), background: person.background.clone(), ..sheet }
}

/// Any three from the top have someone to lead the way, someone to fight, and someone with a trade.
fn band<'a>(suit: &'a Suit, random: &mut Random) -> Vec<&'a Person> {
    use Archetype::{Brawler, Leader, Marksman, Medic, Scout, Specialist};
    let pairs = [[Leader, Scout], [Marksman, Brawler], [Medic, Specialist]].map(|pair| random.shuffled(pair));
    let order = (0..2).flat_map(|choice| pairs.iter().map(move |pair| pair[choice]));
    order.filter_map(|archetype| random.pick(suit.people.iter().filter(|it| it.archetype == archetype))).collect()
}

/// Veterans come first, each with a grenade and a magazine if they had used theirs.
pub(super) fn add_characters(
    scenario: &mut ScenarioDraft,
    suit: &Suit,
    count: u8,
    veterans: Option<&ScenarioDraft>,
    random: &mut Random,
) {
    for (before, sheet) in veterans.iter().flat_map(|it| it.characters.iter().map(move |sheet| (it, sheet))) {
        scenario.take_equipment(before, sheet);
        let mut sheet = sheet.clone();
        let own_grenade = suit.arms.get(GRENADE).map_or(GRENADE, String::as_str);
        for item in [own_grenade, "Magazine"].map(String::from) {
            sheet.kit.extend((!sheet.kit.contains(&item) && sheet.kit.len() < Sheet::LIST_LIMIT).then_some(item));
        }
        scenario.characters.push(sheet);
    }
    for person in band(suit, random) {
        if !scenario.characters.iter().any(|it| text::same_name(&it.name, &person.name)) {
            scenario.characters.push(sheet_of(person, scenario));
        }
    }
    scenario.characters.truncate(count.into());
}

fn enemy(scenario: &ScenarioDraft, name: &str, arms: Arms, hits: i32, edge: i32) -> Sheet {
    let (kit, shooting, fighting): (&[&str], i32, i32) = match arms {
        Arms::Rifles => (&["Rifle", "Magazine"], 5, 4),
        Arms::Pistols => (&["Pistol", "Magazine"], 6, 6),
        Arms::Creatures => (&[], 2, 8),
    };
    let mut sheet = Sheet { kit: kit.iter().map(|&it| it.into()).collect(), ..Grade::Average.sheet(name, scenario) };
    sheet.set_score(SHOOTING, Score::nearest(shooting + edge));
    sheet.set_score(FIGHTING, Score::nearest(fighting + edge));
    sheet.nature.set_own_hits(Some(hits + edge));
    sheet.nature.set(Trait::NeverDucks, arms == Arms::Creatures);
    sheet
}

/// The leader, the guards and the reserve, and any captive or quarry.
pub(super) fn add_enemies(scenario: &mut ScenarioDraft, hand: &Hand, in_view: f64) {
    let (Hand { foe, mission, .. }, characters) = (hand, scenario.characters.len() as u8);
    // The dug-in have all the best of it, unless those who come at them are tougher and shoot better.
    let is_an_assault = mission.objective == Objective::HoldOut;
    let edge = 2 * i32::from(is_an_assault);
    let hits = if foe.kind == Arms::Creatures { 4 } else { 2 };
    let batch = |name: &str, is_reserve: bool| {
        let count = |characters: u8| (strength::enemies(hand, in_view, characters) - u8::from(is_reserve)) / 2;
        let fewer = Batch::SMALLER_TABLES.into_iter().filter(|&table| table < characters).map(count).collect();
        let sheet = enemy(scenario, name, foe.kind, hits, edge);
        Batch { count: count(characters), fewer, hidden: is_reserve, held_back: is_reserve, sheet }
    };
    let leader = Batch::of_one(enemy(scenario, &foe.leader, Arms::Pistols, 4, edge));
    let leader = Batch { hidden: is_an_assault, held_back: is_an_assault, ..leader };
    let mut person = enemy(scenario, &mission.person, Arms::Pistols, 8, 0);
    match mission.objective {
        Objective::Rescue => {
            person = Grade::Average.sheet(&mission.person, scenario);
            person.nature.set(Trait::Neutral, true);
            person.nature.set_speed(Some(scenario.run_inches.into()));
        }
        _ => person.nature.set_speed(Some((i32::from(scenario.run_inches) + 1) / 2)),
    }
    let person = (!mission.person.is_empty()).then(|| Batch::of_one(person));
    scenario.enemies =
        [leader, batch(&foe.guard, false), batch(&foe.reserve, true)].into_iter().chain(person).collect();
}

/// Gives the weapons the genre's names, and a grenade two dice.
pub(super) fn arm(scenario: &mut ScenarioDraft, suit: &Suit) {
    for (built_in, name) in &suit.arms {
        let armoury = scenario.armoury();
        let item = armoury.find(built_in).filter(|_| armoury.find(name).is_none());
        scenario.equipment.extend(item.map(|item| Item { name: name.clone(), ..item.clone() }));
        scenario.item_names().filter(|it| *it == built_in).for_each(|it| it.clone_from(name));
    }
    let weapon = suit.arms.get(GRENADE).map_or(GRENADE, String::as_str);
    scenario.damage.retain(|it| it.weapon != weapon);
    scenario.damage.push(Damage { weapon: weapon.into(), ..Damage::of(2) });
}
