//! Drawing a script's lines so that none comes up twice in an evening, and none that the table has left out.

use super::limits::LeftOut;
use crate::dice::{Die, Roll};
use crate::one_by_one::rules::{Action, Cue, Limit};
use crate::one_by_one::rules::{Game, Origin, Setup, Told};
use crate::one_by_one::script;
use crate::one_by_one::script::Subject;
use crate::one_by_one::script::{Hour, Names, PassageKind, Prompt, Script, Section, Telling, prose};
use crate::text;
use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

static GENERAL: LazyLock<Script> = LazyLock::new(|| script::read(include_str!("general.md")).script);

impl Script {
    /// The English lines that the host turns to when a script runs out.
    pub fn general() -> &'static Script {
        &GENERAL
    }

    /// By which a device knows that it has heard this crisis.
    pub(super) fn mystery_key(&self) -> Option<u32> {
        (!self.crisis.is_empty()).then(|| text::checksum(&self.passage(PassageKind::Crisis)))
    }
}

impl Setup {
    fn general(&self) -> &Script {
        self.general.as_deref().unwrap_or(&GENERAL)
    }

    /// All that an evening could draw.
    fn lines(&self) -> impl Iterator<Item = &Telling> {
        [&*self.script, self.general()].into_iter().flat_map(Script::all)
    }

    /// Puts last the lines and names that [`Game::lines_heard`] gave before, oldest first, and takes the mystery that
    /// has gone longest unheard.
    pub fn having_heard(self, lines: &[u32]) -> Self {
        let heard = |script: &Script| script.mystery_key().and_then(|key| lines.iter().rposition(|&line| line == key));
        let script = self.script.mysteries().into_iter().min_by_key(heard).map_or(self.script.clone(), Arc::new);
        let setup = Setup { script, ..self };
        let names = setup.script.names.iter().map(|name| text::checksum(name));
        let known: HashSet<u32> = setup.lines().map(Telling::key).chain(names).collect();
        Setup { heard: lines.iter().copied().filter(|line| known.contains(line)).collect(), ..setup }
    }
}

/// What a line is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Draw {
    Connection([Roll; 2]),
    Row(Section, Roll),
    Prompt(Prompt, Hour),
    /// From a list that gets worse, for this death of so many.
    InOrder(Prompt, [usize; 2]),
    /// With whether the character is alive.
    Epilogue(bool),
}

/// Lines to choose from. Those of a lower number are preferred.
pub(crate) type Tier<'a> = (usize, Origin, &'a [Arc<Telling>]);

/// The lines that a game can draw, as it stands.
pub(crate) struct Deck<'a> {
    game: &'a Game,
    barred: &'a HashSet<u32>,
}

impl<'a> Deck<'a> {
    pub fn of(game: &'a Game) -> Self {
        let barred = game.barred.0.get_or_init(|| {
            // The tablet describes nothing that is off screen either.
            let topics = game.limits.iter().filter(|(_, limit)| *limit != Limit::Fine).map(|(topic, _)| &**topic);
            let left_out = LeftOut::of(topics, game.script());
            let drawn = game.lines.all().iter().map(|(_, told)| &*told.telling);
            let lines = game
                .setup
                .lines()
                .chain(GENERAL.all())
                .chain(drawn)
                .filter(|line| !line.is_plain() && left_out.bars(line));
            lines.map(Telling::key).chain(game.replaced.iter().copied()).collect()
        });
        Deck { game, barred }
    }

    pub fn allows(&self, telling: &Telling) -> bool {
        self.barred.is_empty() || !self.barred.contains(&telling.key())
    }

    /// The script's passage without what is left out, or the general one if that leaves nothing.
    pub fn passage(&self, kind: PassageKind, is_wanted: impl Fn(&Telling) -> bool) -> String {
        let told = |script: &Script| prose(script.sentences(kind), |it| self.allows(it) && is_wanted(it));
        let own = Some(told(self.game.script())).filter(|words| !words.is_empty());
        own.unwrap_or_else(|| told(self.game.setup.general()))
    }

    /// The line that a draw would give now. It is a plain one if the limits leave no other.
    pub fn peek(&self, draw: Draw) -> Told {
        let (tiers, is_prompt) = (self.tiers(draw), !matches!(draw, Draw::Row(..) | Draw::Connection(_)));
        let mut ranked = self.ranked(&tiers, if is_prompt { self.game.lines.shuffle } else { 0 });
        let is_used = |line: &Telling| self.game.lines.used.contains(&line.key());
        match draw {
            Draw::InOrder(..) => ranked.retain(|line| !is_used(line.1)),
            Draw::Epilogue(is_alive) => {
                ranked.retain(|line| !line.1.text.contains(if is_alive { "{victim}" } else { "{survivor}" }));
            }
            // Another row's aim is better than one that this table has had before.
            Draw::Row(Section::Motivations, _) => ranked.sort_by_key(|(origin, line)| {
                (is_used(line), *origin == Origin::General, self.game.setup.heard.contains(&line.key()))
            }),
            _ => {}
        }
        let own_row = ranked.iter().find(|line| self.game.by_the_book && !is_prompt && line.0 == Origin::Rolled);
        match own_row.or(ranked.first()) {
            Some(&(origin, telling)) => Told { telling: telling.clone(), origin },
            None => tiers.iter().find_map(|tier| tier.2.first()).map(|it| Told::plain(it)).unwrap_or_default(),
        }
    }

    /// The lines that are allowed, best first: not yet used, then by tier, then the longest unheard on this device.
    pub fn ranked(&self, tiers: &[Tier<'a>], shuffle: u32) -> Vec<(Origin, &'a Arc<Telling>)> {
        let mut ranked = Vec::new();
        for &(tier, origin, tellings) in tiers {
            for telling in tellings.iter().filter(|telling| self.allows(telling)) {
                let key = telling.key();
                let [used, heard] =
                    [&self.game.lines.used, &self.game.setup.heard].map(|keys| keys.iter().position(|&it| it == key));
                ranked.push(((used, tier, heard, key.wrapping_mul(shuffle)), origin, telling));
            }
        }
        ranked.sort_by_key(|line| line.0);
        ranked.into_iter().map(|(_, origin, telling)| (origin, telling)).collect()
    }

    pub fn tiers(&self, draw: Draw) -> Vec<Tier<'a>> {
        /// More than any distance within one script.
        const AFTER_THE_SCRIPT: usize = 1000;
        let of = |from: &'a Script| tiers_of(from, self.game.script(), draw);
        // A translation that lacks a list falls back on the English, so that every draw has a line.
        let is_optional = matches!(draw, Draw::InOrder(..) | Draw::Epilogue(_));
        let general =
            Some(of(self.game.setup.general())).filter(|it| is_optional || it.iter().any(|tier| !tier.2.is_empty()));
        let general = general.unwrap_or_else(|| of(&GENERAL)).into_iter();
        let general = general.map(|(tier, _, lines)| (AFTER_THE_SCRIPT + tier, Origin::General, lines));
        of(self.game.script()).into_iter().chain(general).collect()
    }
}

impl Game {
    /// The common subjects that a limit would be taken to mean, and how many lines it bars.
    pub fn reach_of(&self, topic: &str) -> (Vec<Subject>, usize) {
        let left_out = LeftOut::of([topic].into_iter(), self.script());
        let barred: HashSet<u32> = self.setup.lines().filter(|line| left_out.bars(line)).map(Telling::key).collect();
        (left_out.subjects, barred.len())
    }

    /// The action that does away with these lines and passages, as they now stand.
    pub fn replacing(&self, cues: &[Cue], passages: &[PassageKind], questions: &[u32]) -> Action {
        let drawn = cues.iter().filter_map(|&cue| Some(&self.lines.get(cue)?.telling));
        let scripts = [&*self.setup.script, self.setup.general()];
        let sentences = passages.iter().flat_map(|&kind| {
            let shown = self.passage(kind);
            scripts
                .into_iter()
                .flat_map(move |it| it.sentences(kind))
                .flatten()
                .filter(move |it| shown.contains(&it.text))
        });
        let keys = drawn.chain(sentences).filter(|it| !it.is_plain()).map(|it| it.key());
        Action::Replace { keys: keys.chain(questions.iter().copied()).collect() }
    }

    /// What each face would give on a table now. For connections, it is the name of the group.
    pub fn rows(&self, section: Section, names: Option<&Names>) -> Vec<String> {
        let deck = Deck::of(self);
        let row = |roll: Roll| match (section, names) {
            (Section::Connections, _) => deck.peek(Draw::Connection([roll, Die::D4.lowest()])).telling.group().into(),
            (_, Some(names)) => deck.peek(Draw::Row(section, roll)).telling.filled(names),
            (_, None) => deck.peek(Draw::Row(section, roll)).telling.text.clone(),
        };
        Die::D8.rolls().map(row).collect()
    }
}

/// Of two rows that are as near, the lower comes first, since the die can reach it.
fn distance(rolled: Roll, row: Roll) -> usize {
    2 * usize::from(rolled.face().abs_diff(row.face())) + usize::from(row.face() > rolled.face())
}

/// The lines of `from` that could answer a draw. It is `script` that says which outcome a roll has.
fn tiers_of<'a>(from: &'a Script, script: &Script, draw: Draw) -> Vec<Tier<'a>> {
    let tier = |distance: usize, row: Roll, lines: &'a Vec<Arc<Telling>>| {
        (distance, if distance == 0 { Origin::Rolled } else { Origin::Row(row.face()) }, &lines[..])
    };
    match draw {
        Draw::Connection([group, detail]) => {
            let places = Die::D8.rolls().flat_map(|group| Die::D4.rolls().map(move |row| (group, row)));
            let lines = |group: Roll, row: Roll| &group.row(&from.connections).rows[usize::from(row.face() - 1)];
            places.map(|(at, row)| tier(8 * distance(group, at) + distance(detail, row), at, lines(at, row))).collect()
        }
        Draw::Row(section, roll) => {
            let outcome = |of: &Script, row: Roll| row.row(of.table(section)?).first()?.outcome();
            let alike = Die::D8.rolls().filter(|&row| outcome(from, row) == outcome(script, roll));
            alike.filter_map(|row| Some(tier(distance(roll, row), row, row.row(from.table(section)?)))).collect()
        }
        // A small table skips ahead, so that it still ends on the worst. One that is barred gives way to a milder.
        Draw::InOrder(prompt, [death, deaths]) => {
            let list = from.list(prompt, Hour::Any);
            let due = &list[..(death * list.len()).div_ceil(deaths).min(list.len())];
            let after = (death - 1) * list.len() / deaths;
            due.chunks(1).skip(after).rev().enumerate().map(|(tier, line)| (tier, Origin::Rolled, line)).collect()
        }
        Draw::Epilogue(_) => vec![(0, Origin::Rolled, from.list(Prompt::Epilogue, Hour::Any))],
        Draw::Prompt(prompt, hour) => {
            let second_best = match hour {
                Hour::Continuing => Some(Hour::Late),
                Hour::Late => Some(Hour::Continuing),
                Hour::Any | Hour::Flashback => None,
            };
            let hours = [(0, Some(hour)), (0, Some(Hour::Any).filter(|&any| any != hour)), (1, second_best)];
            hours
                .into_iter()
                .filter_map(|(tier, hour)| Some((tier, Origin::Rolled, from.list(prompt, hour?))))
                .collect()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_general_script_is_whole() {
        assert_eq!(script::read(include_str!("general.md")).problems, []);
    }
}
