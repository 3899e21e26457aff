//! A saved game: a line that names the format, a label, the set-up, then a line for each step.

use super::label::{self, Label, Progress};
use crate::json::{from_json, to_json};
use crate::log::{GameKind, Log, Rules, Seal, SealedLines};
use crate::problem::Problem;
use crate::version::Unreadable;
use crate::{text, tr, version};

const MAGIC: &str = "one-sitting-game";
const VERSION: u32 = 5;

fn word(kind: GameKind) -> &'static str {
    match kind {
        GameKind::OneByOne => "one-by-one",
        GameKind::Skirmish => "skirmish",
    }
}

pub(super) fn first_line(kind: GameKind) -> String {
    format!("{MAGIC} {VERSION} {}\n", word(kind))
}

/// The label, then how many steps there are and how many of them are in force.
type LabelLine = (String, Vec<String>, Option<Progress>, u64, u64, usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenError {
    NotAGame,
    /// With its format version.
    Newer(u32),
    /// It must be [upgraded](crate::save::formats::upgraded) first.
    Older,
    /// The damage is in the set-up, so there is nothing to open.
    Ruined,
}

impl OpenError {
    pub fn problem(self) -> Problem {
        Problem::in_file(match self {
            OpenError::Newer(version) => version::newer(version),
            _ => tr!("This game is cut short or damaged before its first action."),
        })
    }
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

/// A saved game of any version, whose first two lines have been read. They are enough for a list of games.
pub struct SaveFile<'a> {
    pub kind: GameKind,
    /// `None` when that line is damaged.
    pub label: Option<Label>,
    pub(super) version: u32,
    steps_and_done: Option<(usize, usize)>,
    text: &'a str,
}

impl<'a> SaveFile<'a> {
    pub fn read(text: &'a str) -> Result<Self, OpenError> {
        let mut lines = lines(text);
        let mut words = lines.next().unwrap_or_default().split(' ');
        if words.next() != Some(MAGIC) {
            return Err(OpenError::NotAGame);
        }
        let version = version::check(words.next().and_then(|word| word.parse().ok()), VERSION)?;
        let named = words.next();
        let kind = [GameKind::OneByOne, GameKind::Skirmish].into_iter().find(|&kind| Some(word(kind)) == named);
        let mut file =
            SaveFile { kind: kind.ok_or(OpenError::Ruined)?, label: None, version, steps_and_done: None, text };

        let json = lines.next().and_then(|line| Seal::default().open(line));
        let older = || {
            let (title, players, progress, saved_at, revision, steps, done): (_, String, String, _, _, _, _) =
                from_json(json?)?;
            let (players, progress) = label::from_words(file.kind == GameKind::Skirmish, &players, &progress);
            Some((title, players, progress, saved_at, revision, steps, done))
        };
        if let Some(line) = json.and_then(from_json::<LabelLine>).or_else(older) {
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
        label.push(&to_json(&line));
        [&first_line(G::KIND), label.text(), log.stored_lines()].concat()
    }

    pub fn is_older(&self) -> bool {
        self.version < VERSION
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        lines(self.text)
    }

    /// The game's own lines, without what an editor or an e-mail put between and after them.
    pub fn tidy_text(&self) -> String {
        let length = self.steps_and_done.map_or(usize::MAX, |(steps, _)| steps.saturating_add(3));
        self.lines().take(length).flat_map(|line| [line, "\n"]).collect()
    }

    /// The set-up, and the steps that have not been undone. `None` if the label is damaged or lines are missing.
    pub(super) fn lines_in_force(&self) -> Option<Vec<&'a str>> {
        let length = self.steps_and_done?.1.saturating_add(1);
        Some(self.lines().skip(2).take(length).collect()).filter(|lines: &Vec<_>| lines.len() == length)
    }

    /// Replays the game, as far as it can be trusted.
    pub fn open<G: Rules>(&self) -> Result<Opened<G>, OpenError> {
        self.is_for::<G>()?;
        let mut log = self.lines().nth(2).and_then(Log::from_line).ok_or(OpenError::Ruined)?;
        let damage = self.update(&mut log)?;
        Ok(Opened { log, damage })
    }

    /// Brings a log of this game to where the file has it, and replays only the steps that the log lacks.
    pub fn update<G: Rules>(&self, log: &mut Log<G>) -> Result<Option<Damage>, OpenError> {
        self.is_for::<G>()?;
        if !log.take_lines(&self.lines().skip(2).collect::<Vec<_>>()) {
            return Err(OpenError::NotAGame);
        }
        let steps_kept = log.len();
        // The label says how many steps there are, so whatever follows the last, such as a signature, does no harm.
        let damaged_line = match self.steps_and_done {
            Some((steps, done)) => {
                log.seek(done);
                (steps != steps_kept).then_some(steps_kept + 4)
            }
            None => Some(2),
        };
        Ok(damaged_line.map(|line| Damage { line, steps_kept }))
    }

    fn is_for<G: Rules>(&self) -> Result<(), OpenError> {
        match self.is_older() {
            _ if self.kind != G::KIND => Err(OpenError::NotAGame),
            true => Err(OpenError::Older),
            false => Ok(()),
        }
    }
}

/// A save is only ever split at ASCII line ends: JSON leaves the others inside its strings.
/// It may have been quoted in an e-mail.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text::without_byte_order_mark(text)
        .split('\n')
        .flat_map(|line| line.split('\r'))
        .map(|line| line.trim().trim_start_matches(['>', ' ']))
        .filter(|line| !line.is_empty())
}
