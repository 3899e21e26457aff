//! The evening told as a story. It reads well with nothing typed, and the table can replace any line.

use super::tokens::Entry;
use super::*;
use crate::save::Edition;
use crate::story::Story;
use crate::text::listed;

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
        let part = |heading: &str, passages: Vec<Passage>| Part { heading: heading.into(), passages };
        let mut cast = Vec::new();
        for seat in self.seats() {
            cast.extend([
                self.told(Line::Character(seat), self.introduction(seat)),
                self.typed(Field::Notes(seat), ""),
            ]);
        }
        let mut bonds = Vec::new();
        for bond in self.seats().filter_map(|seat| self.bond(seat)) {
            let seat = bond.seats[0];
            let told = self.told(Line::Connection(seat), format!("{} {}", self.tie_sentence(&bond), bond.question));
            bonds.extend([told, self.typed(Field::ConnectionNotes(seat), "")]);
        }
        let mut parts = vec![
            part("Prologue", vec![self.told(Line::Background, self.script.background.clone())]),
            part("The cast", cast),
            part("What bound them", bonds),
        ];

        let mut crisis = vec![
            self.told(Line::Crisis, self.script.crisis.clone()),
            self.typed(Field::Monster, "What they knew: "),
            self.typed(Field::Plan, "The plan: "),
        ];
        crisis.extend(self.on_record(0));
        let mut later = vec![part("The crisis", crisis)];
        later.extend(self.departures(0));
        for (index, played) in (0..).zip(&self.scenes) {
            let goes_first = order == Order::AsItHappened && played.scene.kind == SceneKind::Flashback;
            if goes_first { &mut parts } else { &mut later }.push(self.scene_part(index, played));
            later.extend(self.departures(index + 1));
        }
        parts.append(&mut later);

        if let Phase::Credits(survivor, ending) = self.phase {
            let mut climax =
                vec![self.told(Line::Climax, self.finale(survivor, ending)), self.typed(Field::Finale, "")];
            climax.extend(self.on_record(self.scenes.len() as u8 + 1));
            parts.push(part("The climax", climax));
        }
        parts
    }

    /// Everyone who sat down to play, whoever has taken over since.
    pub fn sitters(&self) -> Vec<String> {
        self.players.iter().map(|player| player.sitter.clone()).collect()
    }

    pub fn story(&self, order: Order) -> Story {
        let subtitle = format!("A game of One by One, by WJ MacGuffin, played by {}.", listed(&self.sitters()));
        let mut story = Story { title: self.script.title.clone(), subtitle, chapters: Vec::new() };
        for Part { heading, passages } in self.chronicle(order) {
            let said = passages.iter().filter(|passage| !passage.text.trim().is_empty());
            story.add(&heading, said.map(|passage| format!("{}{}", passage.lead_in, passage.text.trim())).collect());
        }
        story
    }

    /// "Ada (Heir) and Tom (Executor)."
    fn tie_sentence(&self, bond: &Bond) -> String {
        let [one, other] = bond.seats.map(|seat| self.character(seat));
        match &bond.tie {
            Tie::Roles([first, second]) => format!("{one} ({first}) and {other} ({second})."),
            Tie::Shared(label) if label.ends_with(['.', '?', '!']) => format!("{one} and {other}: {label}"),
            Tie::Shared(label) => format!("{one} and {other}: {label}."),
        }
    }

    fn told(&self, line: Line, text: String) -> Passage {
        let field = Field::Retold(line);
        Passage { field, lead_in: "", text: self.written(field).map_or(text, str::to_owned) }
    }

    fn typed(&self, field: Field, lead_in: &'static str) -> Passage {
        Passage { field, lead_in, text: self.text(field).into() }
    }

    fn introduction(&self, seat: Seat) -> String {
        let player = format!("played by {}", self.player(seat).sitter);
        let is_named = self.character(seat) != self.player(seat).sitter;
        let details =
            [self.text(Field::Age(seat)), self.text(Field::Gender(seat)), if is_named { &player } else { "" }];
        let mut words = vec![self.character(seat)];
        words.extend(details.into_iter().map(str::trim).filter(|detail| !detail.is_empty()));
        let aim = self.motivation(seat).map_or(String::new(), |motivation| format!(" One aim: {motivation}"));
        format!("{}.{aim}", words.join(", "))
    }

    fn scene_part(&self, index: u8, played: &PlayedScene) -> Part {
        let Scene { kind, lead, supporting, ref extras, .. } = played.scene;
        let question = self.question_of(index.into(), &played.scene);
        let heading = match played.victim {
            Some(victim) => format!("Scene {}: the death of {}", index + 1, self.character(victim)),
            None => format!("Scene {}: a flashback", index + 1),
        };
        let name = |&seat: &Seat| self.character(seat).to_owned();
        let when = if kind == SceneKind::Flashback { "Before the crisis: " } else { "" };
        let with = match &extras[..] {
            [] => String::new(),
            extras => format!(", with {}", listed(&extras.iter().map(name).collect::<Vec<_>>())),
        };
        let framing = format!("{when}{} and {}{with}. {question}", name(&lead), name(&supporting));
        let mut passages = vec![
            self.told(Line::Framing(index), framing),
            self.told(Line::Outcome(index), self.outcome(played)),
            self.typed(Field::Epilogue(index), ""),
        ];
        passages.extend(self.on_record(index + 1));
        Part { heading, passages }
    }

    fn on_record(&self, scenes: u8) -> Option<Passage> {
        let sentence = |entry: &Entry| {
            let player = |seat: Seat| &entry.players[seat.index()];
            match entry.event {
                Event::Spent(seat, Token::Cut) => Some(format!("{} called a cut.", player(seat))),
                Event::Spent(seat, Token::Rewrite) => Some(format!("{} called a rewrite.", player(seat))),
                Event::Spent(seat, Token::Ability) => {
                    Some(format!("{} used an ability: “{}”", player(seat), self.ability(seat)?))
                }
                Event::RolledAgain => Some("A roll was made again.".into()),
                Event::Traded(one, other) => Some(format!("{} and {} traded dice.", player(one), player(other))),
                Event::Left(seat) if self.was_killed(seat) => Some(format!("{} left the table.", player(seat))),
                Event::TakenOver(seat) => Some(format!("{} took over {}.", player(seat), self.character(seat))),
                _ => None,
            }
        };
        let sentences: Vec<String> =
            self.record.iter().filter(|entry| entry.scenes == scenes).filter_map(sentence).collect();
        let has_entries = self.record.iter().any(|entry| entry.scenes == scenes);
        let is_told = !sentences.is_empty() || has_entries && self.is_retold(Line::Record(scenes));
        is_told.then(|| self.told(Line::Record(scenes), sentences.join(" ")))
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
            let passage = self.told(Line::Departure(seat), format!("{} was never seen again.", self.character(seat)));
            is_due.then(|| Part { heading: "One fewer".into(), passages: vec![passage] })
        })
    }

    /// How it ended, in a sentence or two.
    pub fn finale(&self, survivor: Seat, ending: Ending) -> String {
        let name = self.character(survivor);
        let end = match (ending.monster_defeated, ending.survivor_lives) {
            (true, true) => "defeats the monster, and lives to tell it.",
            (true, false) => "defeats the monster, and dies doing it.",
            (false, true) => "gets away alive. The monster is still out there.",
            (false, false) => "falls like all the others. The monster is still out there.",
        };
        format!("Only one is left. {name} {end}")
    }
}
