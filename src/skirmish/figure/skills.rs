//! The book's genres, and the skills that it suggests for each. A sheet may have any other.

use serde::{Deserialize, Serialize};

pub(crate) const SHOOTING: &str = "Shooting";
pub(crate) const FIGHTING: &str = "Fighting";
pub(crate) const MOUNTED_GUN: &str = "Mounted gun";
pub(crate) const STANDARD: [&str; 8] =
    [FIGHTING, SHOOTING, "Driving", "Riding", "Swimming", "Mechanical", "Electronic", "Searching"];

/// Where a skill stands among the standard ones. Special skills all come after.
pub(crate) fn standard_place(name: &str) -> usize {
    STANDARD.iter().position(|standard| standard.eq_ignore_ascii_case(name)).unwrap_or(STANDARD.len())
}

/// A standard skill as the book spells it, whatever its letter case. Any other is left as it is.
pub(crate) fn spelt(name: &str) -> &str {
    STANDARD.get(standard_place(name)).copied().unwrap_or(name)
}

pub(crate) fn standard(mechanised: bool) -> impl Iterator<Item = &'static str> {
    let left_out: &[&str] = if mechanised { &["Riding"] } else { &["Driving", "Electronic"] };
    STANDARD.into_iter().filter(|skill| !left_out.contains(skill))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Genre {
    SecondWorldWar,
    Gothic,
    #[default]
    Modern,
    ScienceFiction,
}

impl Genre {
    pub const ALL: [Genre; 4] = [Genre::SecondWorldWar, Genre::Gothic, Genre::Modern, Genre::ScienceFiction];

    pub fn name(self) -> &'static str {
        match self {
            Genre::SecondWorldWar => "Second World War",
            Genre::Gothic => "Gothic",
            Genre::Modern => "Modern",
            Genre::ScienceFiction => "Science fiction",
        }
    }

    /// Each specialisation is a skill of its own: "Pilot (rotary)".
    pub(crate) fn special_skills(self) -> Vec<String> {
        /// A skill, and its kinds.
        type Specialised = (&'static str, &'static [&'static str]);
        const EVERY_GENRE: &[&str] = &["Medic", "Explosives and booby traps"];
        const MOUNTS: &[&str] = &["hand-held", "crew", "emplaced"];
        const ENGINES: &[&str] = &["one engine", "two engines", "four engines"];
        const SOLDIERING: &[&str] =
            &["Radio", "Belt-fed MG", "Magazine-fed LMG", "Canoeing", "Parachuting", "Shooting (other arms)"];
        let (shared, plain, specialised): (&[&str], &[&str], &[Specialised]) = match self {
            Genre::SecondWorldWar => (
                SOLDIERING,
                &[
                    "20mm cannon",
                    "Anti-tank gun",
                    "Artillery gunnery",
                    "Bazooka or Panzerfaust",
                    "Flamethrower",
                    "PIAT",
                    "Tank driver",
                ],
                &[("Pilot", ENGINES)],
            ),
            Genre::Gothic => (
                SOLDIERING,
                &[
                    "Apparent social standing",
                    "Archive searching",
                    "Chemist",
                    "Motorbike",
                    "Photography",
                    "Riding",
                    "Sanity",
                ],
                &[("Pilot", ENGINES)],
            ),
            Genre::Modern => (
                SOLDIERING,
                &["Chemist", "Computer", "International travel", "Motorbike", "Riding"],
                &[
                    ("Photography", &["still", "video", "electronic"]),
                    ("Pilot", ENGINES),
                    ("Pilot", &["fixed wing", "rotary"]),
                    ("Sailing", &["wind", "powered"]),
                ],
            ),
            Genre::ScienceFiction => (
                &["Animal riding", "Chemistry", "Computer", "Contaminated environment", "Cryogenics"],
                &[
                    "Power systems",
                    "Powered armour",
                    "Transporter systems",
                    "Vacc suit",
                    "Xenophilia",
                    "Zero-G environment",
                ],
                &[
                    ("Biology", &["human", "xeno-specific"]),
                    ("Communications", &["line", "radio", "orbital", "directed energy"]),
                    ("Directed energy weapon", MOUNTS),
                    ("Missile weapon", MOUNTS),
                    ("Navigation", &["planet", "stellar", "interstellar"]),
                    ("Pilot", &["anti-grav", "dirigible", "interstellar", "jet", "orbital", "rotary"]),
                    ("Plasma weapon", MOUNTS),
                    ("Projectile weapon", MOUNTS),
                    ("Psionics", &["body control", "empath", "telekinesis", "telepath", "teleport"]),
                ],
            ),
        };
        let mut skills: Vec<String> = [EVERY_GENRE, shared, plain].concat().into_iter().map(String::from).collect();
        for (skill, kinds) in specialised {
            skills.extend(kinds.iter().map(|kind| format!("{skill} ({kind})")));
        }
        skills
    }
}
