//! A character sheet: what a figure is, as against what has happened to it.

use super::nature::Nature;
use super::skills;
use serde::{Deserialize, Serialize, Serializer};

/// A characteristic, a skill or a rating: 2 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Score(u8);

impl Score {
    pub const MIN: Score = Score(2);
    pub const AVERAGE: Score = Score(7);
    pub const MAX: Score = Score(12);

    /// The nearest score to a number.
    pub fn nearest(value: i32) -> Score {
        Score(value.clamp(Self::MIN.get(), Self::MAX.get()) as u8)
    }

    pub fn get(self) -> i32 {
        self.0.into()
    }
}

impl TryFrom<u8> for Score {
    type Error = &'static str;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        (Self::MIN.0..=Self::MAX.0).contains(&value).then_some(Score(value)).ok_or("a score is from 2 to 12")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Characteristic {
    Strength,
    Agility,
    Fitness,
    Intelligence,
    Education,
}

impl Characteristic {
    pub const ALL: [Self; 5] = [Self::Strength, Self::Agility, Self::Fitness, Self::Intelligence, Self::Education];

    pub fn name(self) -> &'static str {
        match self {
            Self::Strength => "Strength",
            Self::Agility => "Agility",
            Self::Fitness => "Fitness",
            Self::Intelligence => "Intelligence",
            Self::Education => "Education",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "serde_json::Value")]
pub struct Sheet {
    pub name: String,
    /// Who plays this character, if it has been said.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub player: String,
    pub role: String,
    pub height: String,
    pub strength: Score,
    pub agility: Score,
    pub fitness: Score,
    pub intelligence: Score,
    pub education: Score,
    #[serde(serialize_with = "as_object")]
    pub skills: Vec<(String, Score)>,
    /// Names from the armoury, once for each carried.
    pub kit: Vec<String>,
    pub background: String,
    pub secret: String,
    #[serde(flatten)]
    pub nature: Nature,
}

fn as_object<S: Serializer>(skills: &[(String, Score)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(skills.iter().map(|(name, score)| (name, score)))
}

impl Sheet {
    /// The most skills, and the most items, on one sheet.
    pub const LIST_LIMIT: usize = 40;

    /// With every characteristic at one score, and nothing else.
    pub(crate) fn plain(name: &str, score: Score) -> Self {
        let blank = String::new;
        Sheet {
            name: name.into(),
            player: blank(),
            role: blank(),
            height: blank(),
            strength: score,
            agility: score,
            fitness: score,
            intelligence: score,
            education: score,
            skills: Vec::new(),
            kit: Vec::new(),
            background: blank(),
            secret: blank(),
            nature: Nature::default(),
        }
    }

    pub fn characteristic(&self, characteristic: Characteristic) -> Score {
        match characteristic {
            Characteristic::Strength => self.strength,
            Characteristic::Agility => self.agility,
            Characteristic::Fitness => self.fitness,
            Characteristic::Intelligence => self.intelligence,
            Characteristic::Education => self.education,
        }
    }

    /// A characteristic or a skill, by name.
    pub fn score(&self, name: &str) -> Option<Score> {
        self.scores().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, score)| score)
    }

    /// The characteristics, then the skills.
    pub fn scores(&self) -> impl Iterator<Item = (&str, Score)> {
        let characteristics = Characteristic::ALL.map(|each| (each.name(), self.characteristic(each)));
        characteristics.into_iter().chain(self.skills.iter().map(|(name, score)| (name.as_str(), *score)))
    }

    /// Sets a characteristic or a skill, which is added if it is new.
    pub fn set_score(&mut self, name: &str, score: Score) {
        let scores =
            [&mut self.strength, &mut self.agility, &mut self.fitness, &mut self.intelligence, &mut self.education];
        let characteristics = Characteristic::ALL.map(Characteristic::name).into_iter().zip(scores);
        let skills = self.skills.iter_mut().map(|(name, score)| (name.as_str(), score));
        if let Some((_, known)) = characteristics.chain(skills).find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            *known = score;
            return;
        }
        self.skills.push((skills::spelt(name).into(), score));
        // One order, whatever order a file has them in: standard skills as the book lists them, then the alphabet.
        self.skills.sort_by_key(|(name, _)| (skills::standard_place(name), name.clone()));
    }

    pub fn hits(&self) -> u8 {
        self.nature.own_hits().unwrap_or((self.strength.0 + self.fitness.0).div_ceil(2))
    }

    /// They follow Strength and Fitness again once they are set to what those give.
    pub fn set_hits(&mut self, hits: i32) {
        self.nature.set_own_hits(None);
        self.nature.set_own_hits(Some(hits).filter(|&hits| hits != i32::from(self.hits())));
    }

    /// Each kind of thing carried, and how many.
    pub fn kit_counts(&self) -> Vec<(&str, usize)> {
        let mut counts: Vec<(&str, usize)> = Vec::new();
        for name in &self.kit {
            match counts.iter_mut().find(|(known, _)| known == name) {
                Some((_, count)) => *count += 1,
                None => counts.push((name, 1)),
            }
        }
        counts
    }

    /// Takes one of an item out of the kit.
    pub fn drop_one(&mut self, name: &str) {
        if let Some(at) = self.kit.iter().rposition(|carried| carried == name) {
            self.kit.remove(at);
        }
    }
}
