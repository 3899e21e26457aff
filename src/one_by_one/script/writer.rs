//! A script as clean text, which reads back as the same script.

use super::{Connection, Continuing, Script, Section, Tie};
use std::fmt::{self, Display, Formatter};

impl Display for Connection {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match &self.tie {
            Tie::Roles([one, other]) => write!(f, "{one} / {other}")?,
            Tie::Shared(label) => f.write_str(label)?,
        }
        if self.question.is_empty() { Ok(()) } else { write!(f, ": {}", self.question) }
    }
}

impl Display for Continuing {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.outcome.words(), self.text)?;
        if self.then.is_empty() { Ok(()) } else { write!(f, " Then: {}", self.then) }
    }
}

impl Display for Script {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let heading = |f: &mut Formatter, section: Section| write!(f, "\n## {}\n\n", section.heading());
        writeln!(f, "# {}\n", self.title)?;
        let notes = self.content_notes.join(", ");
        for (key, value) in
            [("Author", &self.author), ("Credit", &self.credit), ("Hook", &self.hook), ("Content notes", &notes)]
        {
            if !value.is_empty() {
                writeln!(f, "{key}: {value}")?;
            }
        }
        writeln!(f, "Poster: {}", self.poster.word())?;
        for (section, passage) in self.passages() {
            heading(f, section)?;
            writeln!(f, "{passage}")?;
        }
        writeln!(f, "\n## {}", Section::Connections.heading())?;
        for (number, group) in (1..=8).zip(&self.connections) {
            writeln!(f, "\n### {number}. {}\n", group.name)?;
            numbered(f, &group.rows.each_ref().map(Connection::to_string))?;
        }
        for (section, rows) in self.tables() {
            heading(f, section)?;
            numbered(f, &rows)?;
        }
        for (section, items) in [(Section::Questions, &self.questions), (Section::Names, &self.names)] {
            if !items.is_empty() {
                heading(f, section)?;
                items.iter().try_for_each(|item| writeln!(f, "- {item}"))?;
            }
        }
        Ok(())
    }
}

impl Script {
    pub fn passages(&self) -> [(Section, &str); 3] {
        [(Section::Background, &self.background), (Section::Monster, &self.monster), (Section::Crisis, &self.crisis)]
    }

    /// The four tables of eight, with their rows as they are written.
    pub fn tables(&self) -> [(Section, [String; 8]); 4] {
        [
            (Section::Motivations, self.motivations.clone()),
            (Section::Abilities, self.abilities.clone()),
            (Section::Flashbacks, self.flashbacks.clone()),
            (Section::Continuing, self.continuing.each_ref().map(Continuing::to_string)),
        ]
    }
}

/// Like rows that follow one another are written as a range.
fn numbered(f: &mut Formatter, rows: &[String]) -> fmt::Result {
    let mut number = 1;
    for run in rows.chunk_by(|one, other| one == other) {
        match run.len() {
            1 => writeln!(f, "{number}. {}", run[0])?,
            length => writeln!(f, "{number}-{}. {}", number + length - 1, run[0])?,
        }
        number += run.len();
    }
    Ok(())
}
