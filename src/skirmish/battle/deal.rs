//! From a few choices and a seed to a whole scenario.

use super::deck::{Complication, Deck, Hand, Objective};
use super::field::Field;
use super::layout::{Layout, Pin, mark};
use super::maps::{Ground, Locale};
use super::random::Random;
use super::{aims, cast, complications, missions};
use crate::skirmish::figure::Genre;
use crate::skirmish::scenario::ScenarioDraft;
use crate::skirmish::state::{Company, Game};
use crate::skirmish::terrain::{Feature, Map, Point, Terrain};
use crate::{text, tr};
use serde::{Deserialize, Serialize, Serializer};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Site {
    /// It is drawn anew for each seed.
    Drawn(Locale),
    Given(Map),
}

/// The same one always deals the same scenario.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Battle {
    pub seed: u32,
    pub genre: Genre,
    pub players: u8,
    pub site: Site,
    /// What has been put somewhere other than where it was proposed.
    pub moved: Vec<(Pin, Point)>,
    /// The survivors of another game are its characters.
    #[serde(serialize_with = "as_its_file")]
    pub veterans: Option<ScenarioDraft>,
}

fn as_its_file<S: Serializer>(scenario: &Option<ScenarioDraft>, serializer: S) -> Result<S::Ok, S::Error> {
    scenario.as_ref().map(ScenarioDraft::file).serialize(serializer)
}

/// A scenario, with what a table may still move in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Dealt {
    pub scenario: ScenarioDraft,
    pub objective: Objective,
    /// The marked places, each with its label.
    pub places: Vec<(Pin, String, Point)>,
}

impl Battle {
    /// The seed chooses the genre and the kind of map too.
    pub fn of_seed(seed: u32, players: u8) -> Self {
        let mut random = Random::new(seed, "choices");
        let (genre, site) = (random.one_of(Genre::ALL), Site::Drawn(random.one_of(Locale::ALL)));
        Battle { seed, genre, players, site, moved: Vec::new(), veterans: None }
    }

    /// Figures are posted round the marked places, so those who were moved by hand go back when a place is moved.
    pub fn put(&mut self, pin: Pin, at: Point) {
        let is_a_figure = |pin: Pin| matches!(pin, Pin::Figure(_));
        self.moved.retain(|moved| moved.0 != pin && (pin != Pin::Goal || !is_a_figure(moved.0)));
        self.moved.push((pin, at));
    }

    fn hand<'a>(&self, deck: &'a Deck, random: &mut Random) -> Option<Hand<'a>> {
        let suit = &deck.genres[self.genre as usize];
        let mission = random.pick(&suit.missions)?;
        // Pursuers come from behind in any case, and defenders have no behind.
        let has_a_rear = !matches!(mission.objective, Objective::Escape | Objective::HoldOut);
        let fitting = suit.complications.iter().filter(|it| *it.0 != Complication::Ambush || has_a_rear);
        let (&complication, twists) = random.pick(fitting)?;
        let (foe, prize, twist) = (random.pick(&suit.foes)?, random.pick(&suit.prizes)?, random.pick(twists)?);
        Some(Hand { suit, mission, foe, prize, complication, twist })
    }

    fn ground(&self) -> Ground {
        match &self.site {
            Site::Drawn(locale) => locale.draw(self.seed),
            Site::Given(map) => {
                // Another scenario's zones mean nothing here, and nothing is left to move its vehicles.
                let mut map = Map { sight_limit: None, ..map.without_secrets_or_starts() };
                map.features.retain(|it| it.kind != Terrain::Mark);
                for feature in &mut map.features {
                    (feature.moves, feature.counter, feature.stops) = Default::default();
                }
                Ground { map, heart: None, names: vec!["other"] }
            }
        }
    }

    fn story(&self, deck: &Deck, hand: &Hand, ground: &[&str], random: &mut Random) -> Option<ScenarioDraft> {
        let place = random.pick(ground.iter().filter_map(|&name| hand.suit.places.get(name)).flatten())?;
        Some(ScenarioDraft {
            author: "One Sitting".into(),
            credit: tr!("For the Single Scenario Role-Playing Rules by Tim Price. Dealt from model-written parts."),
            hook: hand.mission.hook.clone(),
            read_aloud: [place, &hand.foe.briefing, &hand.mission.briefing].map(String::as_str).join("\n\n"),
            ending: vec![hand.mission.question.clone()],
            language: deck.language.clone(),
            mechanised: self.genre != Genre::Gothic,
            ..ScenarioDraft::blank(random.pick(&hand.mission.titles)?, self.genre)
        })
    }

    fn deal_on(&self, deck: &Deck, field: &Field, heart: Point, ground: &[&str]) -> Option<Dealt> {
        let random = |purpose: &str| Random::new(self.seed, purpose);
        let hand = self.hand(deck, &mut random("hand"))?;
        let mut scenario =
            ScenarioDraft { run_inches: field.run as u8, ..self.story(deck, &hand, ground, &mut random("story"))? };
        let count = self.players.clamp(Company::FEWEST_CHARACTERS, *Company::PLAYERS.end());
        cast::add_characters(&mut scenario, hand.suit, count, self.veterans.as_ref(), &mut random("cast"));
        let mut layout = Layout::propose(field, &hand, heart, &mut random("layout"))?;
        cast::add_enemies(&mut scenario, &hand, layout.in_view);
        cast::arm(&mut scenario, hand.suit);

        let usual = field.way(layout.start, layout.goal)?;
        self.moved.iter().for_each(|&(pin, at)| layout.put(pin, at));
        let mut map = field.survey.map().clone();
        map.starts = layout.starts(field, &hand, &scenario, &mut random("posts"))?;
        scenario.map = Some(map);
        for &(pin, at) in &self.moved {
            if let Pin::Figure(figure) = pin {
                scenario.put_figure(figure, at);
            }
        }
        let is_defence = hand.mission.objective == Objective::HoldOut;
        let start = if is_defence || self.moved.is_empty() { layout.start } else { scenario.starts().first()?.1 };
        let further = ((field.way(start, layout.goal)? - usual) / field.run).round().clamp(0.0, 20.0) as u8;
        missions::add(
            &mut scenario,
            &hand,
            missions::TURNS + further,
            field.way(layout.goal, layout.second)? / field.run,
        );
        complications::add(&mut scenario, &hand);
        let has_prize = aims::deal(&mut scenario, &hand, &mut random("aims"));

        let places = [
            (Pin::Goal, &*hand.mission.goal, layout.goal),
            (Pin::Second, &hand.mission.second, layout.second),
            (Pin::Prize, if has_prize { &hand.prize.label } else { "" }, layout.prize),
        ];
        let places: Vec<_> =
            places.into_iter().filter(|it| !it.1.is_empty()).map(|it| (it.0, it.1.into(), it.2)).collect();
        let danger = Some(mark(&hand.twist.label, layout.danger, 0.6 * field.run)).filter(|it| !it.label.is_empty());
        let marks = places.iter().map(|(_, label, at): &(_, String, _)| mark(label, *at, (field.run / 4.0).max(1.2)));
        add_marks(&mut scenario, danger.into_iter().chain(marks).collect());
        Some(Dealt { scenario, objective: hand.mission.objective, places })
    }

    /// Or why not. Every figure and marked place in it can be reached from every other.
    pub fn deal(&self, deck: &Deck) -> Result<Dealt, String> {
        let no_room = || tr!("There is too little open ground on this map for a battle. Make its scale larger.");
        let Ground { map, heart, names } = self.ground();
        let field = Field::of(map).ok_or_else(no_room)?;
        if !self.moved.iter().all(|moved| field.holds(moved.1)) {
            return Err(tr!("There is no way to that place."));
        }
        let dealt = self.deal_on(deck, &field, heart.unwrap_or_else(|| field.middle()), &names).ok_or_else(no_room)?;
        let starts = dealt.scenario.starts().into_iter().map(|start| start.1);
        let mut places = dealt.places.iter().map(|place| place.2).chain(starts);
        let goal = places.next().ok_or_else(no_room)?;
        places.try_for_each(|at| field.way(goal, at).map(drop)).ok_or_else(no_room)?;
        let excess = dealt.scenario.map.as_ref().and_then(Map::excess);
        excess.or(dealt.scenario.problems().pop().map(|problem| problem.message)).map_or(Ok(dealt), Err)
    }
}

impl Game {
    /// For its survivors, in its genre. It is on new ground, unless this was a map of the table's own.
    pub fn next_battle(&self, seed: u32) -> Battle {
        let veterans = self.carry_survivors_into(ScenarioDraft::blank(&self.scenario.title, self.scenario.genre));
        let fresh = Battle::of_seed(seed, self.table.players.unwrap_or(self.players().count().min(6) as u8));
        let own = self.scenario.map.as_ref().or(self.map()).filter(|map| map.picture.is_some());
        let site = own.cloned().map_or(fresh.site.clone(), Site::Given);
        Battle { genre: self.scenario.genre, site, veterans: Some(veterans), ..fresh }
    }
}

/// A phrase takes a name for a label first, so the map gives up any label that the battle has a use for.
fn add_marks(scenario: &mut ScenarioDraft, marks: Vec<Feature>) {
    let names = marks.iter().map(|it| &it.label).chain(scenario.sheets().map(|it| &it.name));
    let names: Vec<String> = names.cloned().collect();
    let Some(map) = &mut scenario.map else { return };
    let taken = map.features.iter_mut().filter(|it| names.iter().any(|name| text::same_name(name, &it.label)));
    taken.for_each(|feature| feature.label.clear());
    map.features.extend(marks);
}
