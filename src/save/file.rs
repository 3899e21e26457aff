//! A saved game: a line that names the format, a label, the set-up, then a line for each step.

use crate::save::log::{Log, Rules};
use crate::save::sealed::{Seal, SealedLines};
use crate::save::version::{self, Unreadable};
use crate::save::{Edition, from_json};
use crate::text;

const MAGIC: &str = "one-sitting-game";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    OneByOne,
    Skirmish,
}

impl GameKind {
    fn word(self) -> &'static str {
        match self {
            GameKind::OneByOne => "one-by-one",
            GameKind::Skirmish => "skirmish",
        }
    }
}

/// What a list of games shows, so that it need not replay them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Label {
    pub title: String,
    pub players: String,
    pub progress: String,
    /// Milliseconds since 1970.
    pub saved_at: u64,
    /// Goes up with every save, undo included, so that a tab can tell when it is stale.
    pub revision: u64,
}

/// The label, then how many steps there are and how many of them are in force.
type LabelLine = (String, String, String, u64, u64, usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenError {
    NotAGame,
    /// With its format version.
    Newer(u32),
    /// The damage is in the set-up, so there is nothing to open.
    Ruined,
}

impl From<Unreadable> for OpenError {
    fn from(version: Unreadable) -> Self {
        match version {
            Unreadable::Newer(version) => OpenError::Newer(version),
            Unreadable::Damaged => OpenError::Ruined,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damage {
    /// The first line that cannot be trusted, counted from 1 without blank lines.
    pub line: usize,
    pub steps_kept: usize,
}

pub struct Opened<G: Rules> {
    pub log: Log<G>,
    pub damage: Option<Damage>,
}

/// A saved game whose first two lines have been read. They are enough for a list of games.
pub struct SaveFile<'a> {
    pub kind: GameKind,
    /// `None` when that line is damaged.
    pub label: Option<Label>,
    pub(super) edition: Edition,
    steps_and_done: Option<(usize, usize)>,
    text: &'a str,
}

/// A save is only ever split at ASCII line ends: JSON leaves the others inside its strings.
/// It may have been quoted in an e-mail.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text::without_byte_order_mark(text)
        .split(['\n', '\r'])
        .map(|line| line.trim().trim_start_matches(['>', ' ']))
        .filter(|line| !line.is_empty())
}

impl<'a> SaveFile<'a> {
    pub fn read(text: &'a str) -> Result<Self, OpenError> {
        let mut lines = lines(text);
        let mut words = lines.next().unwrap_or_default().split(' ');
        if words.next() != Some(MAGIC) {
            return Err(OpenError::NotAGame);
        }
        let version = version::check(words.next().and_then(|word| word.parse().ok()), Edition::LATEST.number())?;
        let word = words.next();
        let kind = [GameKind::OneByOne, GameKind::Skirmish].into_iter().find(|kind| Some(kind.word()) == word);
        let (kind, edition) = kind.zip(Edition::numbered(version)).ok_or(OpenError::Ruined)?;
        let mut file = SaveFile { kind, label: None, edition, steps_and_done: None, text };

        let json = lines.next().and_then(|line| Seal::default().open(line));
        if let Some(line) = json.and_then(from_json::<LabelLine>) {
            let (title, players, progress, saved_at, revision, steps, done) = line;
            file.label = Some(Label { title, players, progress, saved_at, revision });
            file.steps_and_done = Some((steps, done));
        }
        Ok(file)
    }

    pub fn write<G: Rules>(log: &Log<G>, label: Label) -> String {
        let Label { title, players, progress, saved_at, revision } = label;
        let line: LabelLine = (title, players, progress, saved_at, revision, log.len(), log.events().len());
        let mut label = SealedLines::default();
        label.push(&line);
        format!("{MAGIC} {} {}\n{}{}", log.edition.number(), G::KIND.word(), label.text(), log.lines.text())
    }

    /// The game's own lines, without what an editor or an e-mail put between and after them.
    pub fn tidy_text(&self) -> String {
        let length = self.steps_and_done.map_or(usize::MAX, |(steps, _)| steps.saturating_add(3));
        lines(self.text).take(length).flat_map(|line| [line, "\n"]).collect()
    }

    /// The set-up, and the steps that have not been undone. `None` if the label is damaged or lines are missing.
    pub(super) fn lines_in_force(&self) -> Option<Vec<&'a str>> {
        let length = self.steps_and_done?.1.saturating_add(1);
        Some(lines(self.text).skip(2).take(length).collect()).filter(|lines: &Vec<_>| lines.len() == length)
    }

    /// Whether all of this game is also in another, which may have been played on since.
    pub(super) fn is_start_of(&self, other: &SaveFile) -> bool {
        let [steps, other_steps] = [self, other].map(|file| file.steps_and_done.map(|(steps, _)| steps));
        let mut theirs = lines(other.text).skip(2);
        other_steps.is_some()
            && steps <= other_steps
            && lines(self.text).skip(2).all(|line| theirs.next() == Some(line))
    }

    /// Replays the game, as far as it can be trusted.
    pub fn open<G: Rules>(&self) -> Result<Opened<G>, OpenError> {
        if self.kind != G::KIND {
            return Err(OpenError::NotAGame);
        }
        let (mut lines, mut seal) = (lines(self.text).skip(2), Seal::default());
        let setup = lines.next().and_then(|line| match self.edition {
            Edition::First => Some((String::new(), from_json(seal.open(line)?)?)),
            _ => from_json(seal.open(line)?),
        });
        let log = setup.and_then(|(identity, setup)| Log::<G>::under(self.edition, &identity, &setup).ok());
        let mut log = log.ok_or(OpenError::Ruined)?;

        // The label says how many steps there are, so whatever follows the last, such as a signature, does no harm.
        for line in lines {
            let step = seal.open(line).and_then(from_json::<(G::Action, Vec<u8>)>);
            if step.is_none_or(|(action, faces)| log.replay(action, faces).is_err()) {
                break;
            }
        }
        let steps_kept = log.len();
        let damaged_line = match self.steps_and_done {
            Some((steps, done)) => {
                log.seek(done);
                (steps != steps_kept).then_some(steps_kept + 4)
            }
            None => Some(2),
        };
        Ok(Opened { log, damage: damaged_line.map(|line| Damage { line, steps_kept }) })
    }
}
