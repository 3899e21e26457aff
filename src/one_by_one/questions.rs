//! A scene's question, which goes on naming its characters rightly when they are renamed.

use super::script;
use super::*;

/// What a question meant when it was asked.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Asked {
    /// The script's own, with its placeholders.
    Suggested(String),
    /// The table's own, with what each character was then called.
    Typed(Vec<String>),
}

impl Game {
    pub(super) fn as_asked(&self, scene: &Scene) -> Asked {
        let names = self.names(scene.lead, scene.supporting, None);
        let mut templates = self.script.questions_or_defaults().into_iter();
        match templates.find(|template| script::fill(template, &names) == scene.question) {
            Some(template) => Asked::Suggested(template.into()),
            None => Asked::Typed(self.seats().map(|seat| self.character(seat).into()).collect()),
        }
    }

    /// The question of the scene that is being played, with the names that the characters have now.
    pub fn question(&self) -> Option<String> {
        Some(self.question_of(self.asked.len().checked_sub(1)?, self.scene()?))
    }

    pub(super) fn question_of(&self, index: usize, scene: &Scene) -> String {
        match &self.asked[index] {
            Asked::Suggested(template) => script::fill(template, &self.names(scene.lead, scene.supporting, None)),
            Asked::Typed(then) => {
                let names: Vec<(&str, &str)> =
                    then.iter().zip(self.seats()).map(|(then, seat)| (then.as_str(), self.character(seat))).collect();
                renamed(&scene.question, &names)
            }
        }
    }

    /// The script's central questions with names filled in, those not yet asked first.
    pub fn suggested_questions(&self, supporting: Seat) -> Vec<String> {
        let Some(lead) = self.lead() else { return Vec::new() };
        let mut all = self.script.questions_or_defaults();
        let rolled: usize =
            self.players.iter().filter_map(|player| player.motivation).map(|roll| usize::from(roll.face())).sum();
        let start = (rolled + 3 * self.scenes.len()) % all.len();
        all.rotate_left(start);
        let was_asked = |template: &&str| self.asked.contains(&Asked::Suggested((*template).into()));
        let (asked, fresh): (Vec<&str>, Vec<&str>) = all.into_iter().partition(was_asked);
        let names = self.names(lead, supporting, None);
        fresh.into_iter().chain(asked).map(|template| script::fill(template, &names)).collect()
    }
}

/// Changes each whole name in one pass. The first word is left, since a question may well open with "Will" or "May".
fn renamed(question: &str, names: &[(&str, &str)]) -> String {
    let (mut changed, mut rest) = (String::new(), question);
    while let Some(next) = rest.chars().next() {
        let is_at_a_later_word = changed.ends_with(|last: char| !last.is_alphanumeric());
        let stands_here = |(old, _): &&(&str, &str)| {
            is_at_a_later_word && rest.strip_prefix(old).is_some_and(|after| !after.starts_with(char::is_alphanumeric))
        };
        let letter = &rest[..next.len_utf8()];
        let (old, new) =
            names.iter().filter(stands_here).max_by_key(|(old, _)| old.len()).copied().unwrap_or((letter, letter));
        changed += new;
        rest = &rest[old.len()..];
    }
    changed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_names_change_and_each_only_once() {
        let names = [("Ann", "Will"), ("Will", "Ann"), ("Ann Lee", "Ann Lee")];
        assert_eq!(
            renamed("Will Ann tell Will's Annie, or Ann Lee?", &names),
            "Will Will tell Ann's Annie, or Ann Lee?"
        );
    }
}
