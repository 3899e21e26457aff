//! A length in words, in the units that a table has chosen.

use super::geometry::Inches;
use crate::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Units {
    Inches,
    /// Always whole.
    Centimetres,
}

impl Units {
    /// "7.5 in".
    pub fn short(self, length: Inches) -> String {
        match (self, length.tenths() / 10, length.tenths() % 10) {
            (Units::Centimetres, ..) => tr!("{length} cm", length = (length.tenths() * 254 + 500) / 1000),
            (Units::Inches, whole, 0) => tr!("{length} in", length = whole),
            (Units::Inches, whole, tenths) => tr!("{whole}.{tenths} in", whole, tenths),
        }
    }

    /// "2 inches".
    pub fn in_a_sentence(self, length: Inches) -> String {
        match self == Units::Inches && length.tenths() % 10 == 0 {
            true => tr!("{n} inch" | "{n} inches" % length.tenths() / 10),
            false => self.short(length),
        }
    }

    /// A text with its distances in these units: "8 inches", "a 4 by 3 foot table".
    pub fn throughout(self, text: &str) -> String {
        let words: Vec<&str> = text.split_inclusive([' ', '\u{a0}', '\n', '-', '(']).collect();
        let (mut rest, mut converted) = (&words[..], String::new());
        while let [word, after @ ..] = rest {
            let distance = in_centimetres(rest).filter(|_| self == Units::Centimetres);
            let (written, after) = distance.unwrap_or_else(|| ((*word).into(), after));
            converted += &written;
            rest = after;
        }
        converted
    }
}

/// In our languages, each with its inches.
const UNIT_WORDS: [(&[&str], f64); 2] = [
    (&["inch", "inches", "Zoll", "pulgada", "pulgadas", "pouce", "pouces"], 1.0),
    (&["foot", "feet", "Fuß", "pie", "pies", "pied", "pieds"], 12.0),
];
/// Between two numbers that share a unit.
const LINKS: [&str; 13] = ["by", "to", "or", "×", "mal", "bis", "oder", "por", "a", "o", "sur", "à", "ou"];

/// The distance that some words open with, if they do, and the words after it. Each word has its space.
fn in_centimetres<'a>(words: &'a [&'a str]) -> Option<(String, &'a [&'a str])> {
    let centimetres = |word: &str, inches: f64| {
        let number = word.trim_end_matches([' ', '\u{a0}', '-']);
        number.starts_with(|it: char| it.is_ascii_digit()).then_some(())?;
        Some((number.replace(',', ".").parse::<f64>().ok()? * inches * 2.54).round())
    };
    let is_a_pair = words.get(1).is_some_and(|word| LINKS.contains(&word.trim_end()));
    let (distance, after) = words.split_at_checked(if is_a_pair { 4 } else { 2 })?;
    let [.., last, unit] = *distance else { return None };
    let ending = unit.trim_start_matches(char::is_alphabetic);
    let (_, inches) = UNIT_WORDS.into_iter().find(|(names, _)| names.contains(&&unit[..unit.len() - ending.len()]))?;
    let last = tr!("{length} cm", length = centimetres(last, inches)? as u32) + ending;
    let first =
        if is_a_pair { format!("{} {}", centimetres(words[0], inches)? as u32, words[1]) } else { String::new() };
    Some((first + &last, after))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_distances_in_a_text_are_given_in_centimetres() {
        for (inches, centimetres) in [
            ("It moves 12 inches, or 1.5 inches uphill.", "It moves 30 cm, or 4 cm uphill."),
            ("a 4 by 3 foot table (2 inches high)", "a 122 by 91 cm table (5 cm high)"),
            ("A 2-inch gap", "A 5 cm gap"),
            ("Er läuft 4 bis 8 Zoll weit", "Er läuft 10 bis 20 cm weit"),
            ("1,5\u{a0}pouce.", "4 cm."),
            ("Turn 4 or later, 3 Zollbeamte, inf inches", "Turn 4 or later, 3 Zollbeamte, inf inches"),
        ] {
            assert_eq!(Units::Centimetres.throughout(inches), centimetres);
            assert_eq!(Units::Inches.throughout(inches), inches);
        }
    }
}
