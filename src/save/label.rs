//! What a list of games shows, so that it need not replay them. It is put into words where it is shown.

use crate::tr;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Label {
    pub title: String,
    pub players: Vec<String>,
    /// `None` if it is not known.
    pub progress: Option<Progress>,
    /// Milliseconds since 1970.
    pub saved_at: u64,
    /// Goes up with every save, undo included, so that a tab can tell when it is stale.
    pub revision: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Progress {
    Cast,
    Crisis,
    Scene { number: usize, planned: usize },
    Climax,
    Credits,
    Muster,
    Briefing,
    Turn(usize),
    Ending,
    Report,
}

impl Progress {
    pub fn words(self) -> String {
        match self {
            Progress::Cast => tr!("making the cast"),
            Progress::Crisis => tr!("the crisis"),
            Progress::Scene { number, planned } if number > planned => tr!("scene {number}, sudden death", number),
            Progress::Scene { number, planned } => tr!("scene {number} of {planned}", number, planned),
            Progress::Climax => tr!("the climax"),
            Progress::Credits => tr!("the credits"),
            Progress::Muster => tr!("setting up"),
            Progress::Briefing => tr!("the briefing"),
            Progress::Turn(turn) => tr!("turn {turn}", turn),
            Progress::Ending => tr!("the ending"),
            Progress::Report => tr!("the report"),
        }
    }
}

/// Before version 5 a label had its players and its progress in words, in whatever language it was last played in.
pub(super) fn from_words(is_skirmish: bool, players: &str, progress: &str) -> (Vec<String>, Option<Progress>) {
    use Progress::{Briefing, Cast, Climax, Credits, Crisis, Ending, Muster, Report};
    const WORDS: [(Progress, &str); 8] = [
        (Cast, "making the cast|Besetzung|creación del reparto|la distribution"),
        (Crisis, "the crisis|Krise|la crisis|la crise"),
        (Climax, "the climax|Finale|el clímax|le dénouement"),
        (Credits, "the credits|Abspann|los créditos|le générique"),
        (Muster, "setting up|Aufbau|preparación|la mise en place"),
        (Briefing, "the briefing|Einweisung|las instrucciones|le briefing"),
        (Ending, "the ending|das Ende|el final|la fin"),
        (Report, "the report|Bericht|el informe|le rapport"),
    ];
    let numbers: Vec<usize> = progress.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect();
    let progress = match numbers[..] {
        [turn] if is_skirmish => Some(Progress::Turn(turn)),
        [number] => Some(Progress::Scene { number, planned: 0 }),
        [number, planned] => Some(Progress::Scene { number, planned }),
        _ => WORDS.into_iter().find(|known| known.1.split('|').any(|it| it == progress)).map(|known| known.0),
    };
    let players = [" and ", " und ", " et ", " y "].iter().fold(players.to_owned(), |all, and| all.replace(and, ", "));
    (players.split(", ").filter(|name| !name.is_empty()).map(String::from).collect(), progress)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_older_label_is_read_in_any_language() {
        let players = ["Ana", "Ben", "Cy"].map(String::from).to_vec();
        assert_eq!(from_words(true, "Ana, Ben und Cy", "Runde 2"), (players.clone(), Some(Progress::Turn(2))));
        assert_eq!(from_words(false, "Ana, Ben et Cy", "le générique"), (players, Some(Progress::Credits)));
    }
}
