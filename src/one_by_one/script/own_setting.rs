//! A script for a table's own setting: a template, with their words in its slots.

use super::text::retitled;
use crate::text;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OwnSetting {
    pub place: String,
    pub monster: String,
    pub sign: String,
    pub spots: [String; 3],
}

/// With none of the marks by which a script says anything but words.
fn label(typed: &str) -> String {
    let plain = |c: char| match c {
        '{' | '[' | '<' => '(',
        '}' | ']' | '>' => ')',
        ':' | '|' => ',',
        '"' | '“' | '”' | '„' => '\'',
        c if c.is_control() => ' ',
        c => c,
    };
    text::single_spaced(&typed.chars().map(plain).collect::<String>()).trim_end_matches(['.', '?', '!', ',']).into()
}

impl OwnSetting {
    pub fn script(&self, template: &str) -> String {
        let [first, second, third] = &self.spots;
        let slots = [
            ("{our place}", &self.place),
            ("{our monster}", &self.monster),
            ("{our sign}", &self.sign),
            ("{spot 1}", first),
            ("{spot 2}", second),
            ("{spot 3}", third),
        ];
        let filled =
            slots.into_iter().fold(template.to_owned(), |text, (slot, typed)| text.replace(slot, &label(typed)));
        retitled(&filled, &text::capitalised(&label(&self.place)))
    }
}
