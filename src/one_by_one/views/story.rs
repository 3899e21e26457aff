//! The evening told as a story. It reads well with nothing typed, and the table can replace any line.

use crate::log::Edition;
use crate::one_by_one::rules::{
    Bond, Cue, Ending, Entry, Event, Field, Game, Line, Phase, PlayedScene, Scene, SceneKind, Seat, Token,
};
use crate::one_by_one::script::{PassageKind, statements};
use crate::story::Story;
use crate::text::isolated;
use crate::tr;
use crate::words::{list, sentences};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    AsPlayed,
    /// Flashbacks, the crisis, continuing scenes, the climax.
    AsItHappened,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub heading: String,
    pub passages: Vec<Passage>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    /// Writing to this field changes the passage.
    pub field: Field,
    /// Words that go before it, when it has any text.
    pub lead_in: &'static str,
    pub text: String,
}

impl Game {
    pub fn chronicle(&self, order: Order) -> Vec<Part> {
        let background = self.told(Line::Background, self.as_prose(self.passage(PassageKind::Background)));
        let setting = (!self.passage(PassageKind::Setting).is_empty())
            .then(|| self.typed(Field::Setting, tr!(static "The setting: ")));
        let cast = self.seats().flat_map(|seat| {
            [self.told(Line::Character(seat), self.portrait(seat)), self.typed(Field::Notes(seat), "")]
        });
        let bonds = self.seats().filter_map(|seat| self.bond(seat)).flat_map(|bond| self.bond_passages(&bond));
        let mut parts = vec![
            Part { heading: tr!("Prologue"), passages: [background].into_iter().chain(setting).collect() },
            Part { heading: tr!("The cast"), passages: cast.collect() },
            Part { heading: tr!("What bound them"), passages: bonds.collect() },
        ];

        let mut later = vec![self.crisis_part()];
        later.extend(self.departures(0));
        for (index, played) in (0..).zip(&self.scenes) {
            let goes_first = order == Order::AsItHappened && played.scene.kind == SceneKind::Flashback;
            if goes_first { &mut parts } else { &mut later }.push(self.scene_part(index, played));
            later.extend(self.departures(index + 1));
        }
        parts.append(&mut later);
        if let Phase::Credits { survivor, ending } = self.phase {
            parts.extend(self.ending_parts(survivor, ending));
        }
        parts
    }

    /// With whoever took the character over. Empty for one who went by their only player's name.
    pub fn played_by(&self, seat: Seat) -> String {
        let mut players = vec![self.player(seat).sitter.clone()];
        for entry in self.record.iter().filter(|entry| entry.event == Event::TakenOver(seat)) {
            players.extend(Some(entry.players[seat.index()].clone()).filter(|heir| !players.contains(heir)));
        }
        players.extend(Some(self.player(seat).name.clone()).filter(|now| !players.contains(now)));
        if players == [self.character(seat)] {
            String::new()
        } else {
            tr!("played by {player}", player = list(players))
        }
    }

    /// The table's own, or else the script's.
    pub fn title(&self) -> &str {
        Some(self.text(Field::Title).trim()).filter(|title| !title.is_empty()).unwrap_or(&self.script().title)
    }

    pub fn story(&self, order: Order) -> Story {
        let subtitle =
            tr!("A game of One by One, by WJ MacGuffin, played by {players}.", players = list(self.sitters()));
        let mut story = Story { title: self.title().into(), subtitle, chapters: Vec::new() };
        for Part { heading, passages } in self.chronicle(order) {
            let said = passages.iter().filter(|passage| !passage.text.trim().is_empty());
            story.add(&heading, said.map(|passage| format!("{}{}", passage.lead_in, passage.text.trim())).collect());
        }
        story
    }

    /// Earlier editions left the script's questions in the story, and a table may have answered them there.
    fn is_prose(&self) -> bool {
        self.edition >= Edition::Third
    }

    fn as_prose(&self, words: String) -> String {
        if self.is_prose() { statements(&words) } else { words }
    }

    fn told(&self, line: Line, text: String) -> Passage {
        let field = Field::Retold(line);
        Passage { field, lead_in: "", text: self.written(field).map_or(text, str::to_owned) }
    }

    fn typed(&self, field: Field, lead_in: &'static str) -> Passage {
        Passage { field, lead_in, text: self.text(field).into() }
    }

    fn portrait(&self, seat: Seat) -> String {
        let player = self.played_by(seat);
        let details = [self.text(Field::Age(seat)), self.text(Field::Gender(seat)), &player];
        let mut words = vec![self.character(seat)];
        words.extend(details.into_iter().map(str::trim).filter(|detail| !detail.is_empty()));
        let (who, aim) = (
            words.iter().map(|it| isolated(it)).collect::<Vec<_>>().join(", "),
            self.as_prose(self.motivation(seat).unwrap_or_default().into()),
        );
        match words.len() {
            _ if aim.is_empty() => format!("{who}."),
            _ if !self.is_prose() => tr!("{who}. One aim: {aim}", who, aim),
            1 => tr!("{who} came with one aim: “{aim}”", who, aim),
            _ => tr!("{who}, came with one aim: “{aim}”", who, aim),
        }
    }

    /// Its question is there only if it has an answer.
    fn bond_passages(&self, bond: &Bond) -> [Passage; 2] {
        let (seat, tie) = (bond.seats[0], self.tie_sentence(bond, Game::called));
        let answer = self.typed(Field::ConnectionNotes(seat), "");
        let is_hanging = self.is_prose() && answer.text.trim().is_empty();
        let words = if is_hanging { statements(&tie) } else { format!("{tie} {}", bond.question) };
        [self.told(Line::Connection(seat), words), answer]
    }

    fn crisis_part(&self) -> Part {
        let monster = if self.is_prose() { self.passage(PassageKind::Monster) } else { String::new() };
        let crisis = self.as_prose([self.passage(PassageKind::Crisis), monster].join("\n\n").trim_end().into());
        let mut passages = vec![
            self.told(Line::Crisis, crisis),
            self.typed(Field::Monster, tr!(static "What they knew: ")),
            self.typed(Field::Plan, tr!(static "The plan: ")),
        ];
        passages.extend(self.on_record(0));
        Part { heading: tr!("The crisis"), passages }
    }

    fn scene_part(&self, index: u8, played: &PlayedScene) -> Part {
        let (number, question) = (index + 1, self.question_of(index, &played.scene));
        // Nothing that the table typed is left out.
        let is_ours = self.lines.get(Cue::Question(index)).is_some();
        let is_hanging =
            self.edition >= Edition::Fifth && is_ours && self.text(Field::Epilogue(index)).trim().is_empty();
        let heading = match played.victim {
            _ if self.is_prose() && !is_hanging && question.about().is_empty() && !question.words().is_empty() => {
                tr!("Scene {number}: {question}", number, question)
            }
            Some(victim) => tr!("Scene {number}: the death of {name}", number, name = self.called(victim)),
            None => tr!("Scene {number}: a flashback", number),
        };
        let framing = self.told(Line::Framing(index), self.framing(index, &played.scene));
        let outcome = match (self.as_prose(self.outcome(index)), played.victim) {
            (words, Some(victim)) if words.is_empty() => tr!("{name} dies.", name = self.called(victim)),
            (words, _) => words,
        };
        let (outcome, answer) = (self.told(Line::Outcome(index), outcome), self.typed(Field::Epilogue(index), ""));
        let mut passages =
            if self.is_prose() { vec![framing, answer, outcome] } else { vec![framing, outcome, answer] };
        passages.extend(played.victim.map(|victim| self.typed(Field::LastWords(victim), tr!(static "Last words: "))));
        let omen = Some(statements(&self.omen(index))).filter(|omen| !omen.is_empty());
        passages.extend(omen.map(|omen| self.told(Line::Omen(index), omen)));
        passages.extend(self.on_record(index + 1));
        Part { heading, passages }
    }

    fn framing(&self, index: u8, scene: &Scene) -> String {
        let [lead, supporting] = [scene.lead, scene.supporting].map(|seat| self.called(seat));
        let others = list(scene.extras.iter().map(|&seat| self.called(seat).into()));
        let is_flashback = scene.kind == SceneKind::Flashback;
        if !self.is_prose() {
            let pair = list([lead.into(), supporting.into()]);
            let who = if others.is_empty() { pair } else { tr!("{pair}, with {others}", pair, others) };
            let words = format!("{who}. {}", self.question_of(index, scene));
            return if is_flashback { tr!("Before the crisis: {words}", words) } else { words };
        }
        let place = self.place(index, scene);
        let who = match (is_flashback, others.is_empty()) {
            (true, true) => tr!("Before the crisis, {lead} is with {supporting}.", lead, supporting),
            (true, false) => {
                tr!("Before the crisis, {lead} is with {supporting}, and {others} nearby.", lead, supporting, others)
            }
            (false, true) => tr!("{lead} is alone with {supporting}.", lead, supporting),
            (false, false) => tr!("{lead} is with {supporting}, and {others} nearby.", lead, supporting, others),
        };
        let set =
            statements(&format!("{who} {place}{}", if place.ends_with(char::is_alphanumeric) { "." } else { "" }));
        let opening = self.written_opening(index, scene);
        let said = opening.map(|(seat, line)| tr!("{name} says, “{line}”", name = self.called(seat), line));
        sentences([set].into_iter().chain(said))
    }

    fn ending_parts(&self, survivor: Seat, ending: Ending) -> Vec<Part> {
        let told = match self.is_prose() {
            true => {
                let passages = [self.passage(PassageKind::Secret), self.climax(survivor)].map(|it| statements(&it));
                let all = passages.into_iter().chain([self.gifts_told(survivor), self.verdict(survivor, ending)]);
                all.filter(|words| !words.is_empty()).collect::<Vec<_>>().join("\n\n")
            }
            false => self.finale(survivor, ending),
        };
        let mut climax = vec![self.told(Line::Climax, told), self.typed(Field::Finale, "")];
        climax.extend(self.on_record(self.scenes.len() as u8 + 1));
        let afterwards = self.seats().map(|seat| Part {
            heading: self.epilogue_question(seat),
            passages: vec![self.typed(Field::Afterwards(seat), "")],
        });
        [Part { heading: tr!("The climax"), passages: climax }].into_iter().chain(afterwards).collect()
    }

    /// Empty for a game that was played before there were keepsakes.
    fn gifts_told(&self, survivor: Seat) -> String {
        let gifts = self.gifts().into_iter().filter(|_| self.edition >= Edition::Fifth || self.used.is_some());
        let survivor = self.called(survivor);
        let worded =
            |(seat, gift)| tr!("{words} ({name})", name = self.called(seat), words = self.keepsake_words(gift));
        let gifts = gifts.map(worded).collect::<Vec<_>>().join("; ");
        let given = (!gifts.is_empty())
            .then(|| tr!("The dead have not left {survivor} empty-handed: {gifts}.", survivor, gifts));
        let used = self.gift_used().map(|(seat, _)| {
            tr!("In the end, it is {name}'s gift that {survivor} uses.", survivor, name = self.called(seat))
        });
        sentences(given.into_iter().chain(used))
    }

    fn on_record(&self, scenes: u8) -> Option<Passage> {
        let sentence = |entry: &Arc<Entry>| {
            let player = |seat: Seat| &entry.players[seat.index()];
            Some(match entry.event {
                Event::Spent { seat, token: Token::Cut } => tr!("{player} called a cut.", player = player(seat)),
                Event::Spent { seat, token: Token::Rewrite } => {
                    tr!("{player} called a rewrite.", player = player(seat))
                }
                Event::Spent { seat, token: Token::Ability } => match self.as_prose(self.ability(seat)?.into()) {
                    ability if ability.is_empty() => tr!("{player} used an ability.", player = player(seat)),
                    ability => tr!("{player} used an ability: “{ability}”", player = player(seat), ability),
                },
                Event::RolledAgain => tr!("A roll was made again."),
                Event::Traded { one, other } => {
                    tr!("{pair} traded dice.", pair = list([one, other].map(|seat| player(seat).into())))
                }
                Event::Left(seat) if self.was_killed(seat) => tr!("{player} left the table.", player = player(seat)),
                Event::TakenOver(seat) => {
                    tr!("{player} took over {name}.", player = player(seat), name = self.called(seat))
                }
                _ => return None,
            })
        };
        let entries: Vec<String> =
            self.record.iter().filter(|entry| entry.scenes == scenes).filter_map(sentence).collect();
        let has_entries = self.record.iter().any(|entry| entry.scenes == scenes);
        let is_told = !entries.is_empty() || has_entries && self.is_retold(Line::Record(scenes));
        is_told.then(|| self.told(Line::Record(scenes), entries.join(" ")))
    }

    fn is_retold(&self, line: Line) -> bool {
        self.written(Field::Retold(line)).is_some()
    }

    fn was_killed(&self, seat: Seat) -> bool {
        self.scenes.iter().any(|played| played.victim == Some(seat))
    }

    /// The living who were written out after so many scenes. It happens in the present, and before the climax.
    fn departures(&self, scenes: u8) -> impl Iterator<Item = Part> {
        self.record.iter().filter_map(move |entry| {
            let Event::Left(seat) = entry.event else { return None };
            // The first edition told it as part of the record, where the table may have put it in its own words.
            let is_told = self.edition == Edition::First && self.is_retold(Line::Record(entry.scenes));
            let is_due = entry.scenes.min(self.scenes.len() as u8) == scenes && !self.was_killed(seat) && !is_told;
            let passage =
                self.told(Line::Departure(seat), tr!("{name} was never seen again.", name = self.character(seat)));
            is_due.then(|| Part { heading: tr!("One fewer"), passages: vec![passage] })
        })
    }

    /// How it ended, in a sentence or two.
    pub fn finale(&self, survivor: Seat, ending: Ending) -> String {
        [tr!("Only one is left."), self.verdict(survivor, ending)].join(" ")
    }

    /// The same, in its one sentence.
    pub fn verdict(&self, survivor: Seat, ending: Ending) -> String {
        let name = self.called(survivor);
        match (ending.monster_defeated, ending.survivor_lives) {
            (true, true) => tr!("{name} defeats the monster, and lives to tell it.", name),
            (true, false) => tr!("{name} defeats the monster, and dies doing it.", name),
            (false, true) => tr!("{name} gets away alive. The monster is still out there.", name),
            (false, false) => tr!("{name} falls like all the others. The monster is still out there.", name),
        }
    }
}
