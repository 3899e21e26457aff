//! The subjects that tables commonly ask about. Any script may tag its lines with them.

/// A block of `subjects.txt`: for each language, a line of everyday names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subject(&'static str);

impl Subject {
    pub fn all() -> impl Iterator<Item = Subject> {
        include_str!("subjects.txt").split("\n\n").map(Subject)
    }

    /// Each with its language.
    pub fn names(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let lines = self.0.lines().filter_map(|line| line.split_once(": "));
        lines.flat_map(|(language, names)| names.split(", ").map(move |name| (language, name)))
    }

    /// Its first English name.
    pub fn tag(self) -> &'static str {
        self.names().next().map_or("", |(_, name)| name)
    }

    /// Its first name in a language, or else its tag.
    pub fn name(self, language: &str) -> &'static str {
        self.names().find(|name| name.0 == language).map_or(self.tag(), |(_, name)| name)
    }
}
