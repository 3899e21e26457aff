//! What must hold between a scenario's parts before it can be played.

use super::contents::{LIST_LIMIT, MAX_FIGURES, ScenarioDraft};
use super::phrases::{Names, Slot};
use crate::problem::{Problem, quoted};
use crate::skirmish::figure::{Armoury, Sheet, SheetText};
use crate::skirmish::terrain::BASE;
use crate::text::{LINE_LIMIT, NAME_LIMIT, PASSAGE_LIMIT, TITLE_LIMIT};
use crate::{text, tr};
use std::collections::BTreeSet;

#[derive(Default)]
struct Findings(Vec<Problem>);

impl Findings {
    fn unless(&mut self, holds: bool, place: &str, field: &str, message: &dyn Fn() -> String) {
        if !holds {
            self.0.push(Problem::in_field(format!("{place}.{field}").trim_matches('.'), message()));
        }
    }

    fn fits(&mut self, place: &str, field: &str, text: &str, limit: usize) {
        self.unless(text::fits(text, limit), place, field, &|| {
            tr!("This is too long. The limit is {limit} characters.", limit)
        });
    }

    fn named(&mut self, place: &str, field: &str, name: &str, limit: usize) {
        self.unless(!name.trim().is_empty(), place, field, &|| match field {
            "title" => tr!("The title is blank. Type one."),
            "text" => tr!("The text is blank. Type one."),
            "skill" => tr!("The skill is blank. Type one."),
            _ => tr!("The name is blank. Type one."),
        });
        self.fits(place, field, name, limit);
    }

    /// A blank name stands for none.
    fn has_counter(&mut self, place: &str, field: &str, scenario: &ScenarioDraft, name: &str) {
        self.unless(name.is_empty() || scenario.counter_named(name).is_some(), place, field, &|| {
            tr!("No counter is called {name}.", name = quoted(name))
        });
    }

    fn all_differ(&mut self, list: &str, names: Vec<&str>) {
        let names: Vec<(&str, String)> = names.into_iter().map(|name| (name, text::folded_name(name))).collect();
        for (at, (name, folded)) in names.iter().enumerate() {
            let is_new = !names[..at].iter().any(|earlier| earlier.1 == *folded);
            self.unless(is_new, &format!("{list}[{at}]"), "name", &|| {
                tr!("{text} is used twice. Change one.", text = quoted(name))
            });
        }
    }
}

pub(crate) fn sheet_problems(sheet: &Sheet, place: &str, armoury: &Armoury) -> Vec<Problem> {
    let mut found = Findings::default();
    for part in SheetText::ALL {
        match part {
            SheetText::Name => found.named(place, part.key(), sheet.text(part), part.limit()),
            _ => found.fits(place, part.key(), sheet.text(part), part.limit()),
        }
    }
    for (field, length) in [("skills", sheet.skills.len()), ("kit", sheet.kit.len())] {
        found.unless(length <= Sheet::LIST_LIMIT, place, field, &|| {
            tr!("The limit is {limit} on one sheet.", limit = Sheet::LIST_LIMIT)
        });
    }
    for (skill, _) in &sheet.skills {
        found.named(place, "skill", skill, TITLE_LIMIT);
    }
    for (name, _) in sheet.kit_counts() {
        let message = || {
            tr!(
                "{text} is an unknown weapon or item. Use one of the book's, or add it under equipment.",
                text = quoted(name)
            )
        };
        found.unless(armoury.find(name).is_some(), place, "kit", &message);
    }
    found.0
}

/// Why one scenario cannot hold so many.
pub(super) fn excess_of_figures(figures: usize) -> Option<String> {
    (figures > MAX_FIGURES)
        .then(|| tr!("There are {figures} figures, and the limit is {limit}.", figures, limit = MAX_FIGURES))
}

impl ScenarioDraft {
    /// Empty when it can be played.
    pub fn problems(&self) -> Vec<Problem> {
        if let Some(excess) = excess_of_figures(self.figure_count()) {
            return vec![Problem::in_field("enemies", excess)];
        }
        let mut found = Findings::default();
        found.named("", "title", &self.title, TITLE_LIMIT);
        for (field, line) in
            [("author", &self.author), ("credit", &self.credit), ("hook", &self.hook), ("scaling", &self.scaling)]
        {
            found.fits("", field, line, LINE_LIMIT);
        }
        for (field, passage) in [("read_aloud", &self.read_aloud), ("layout", &self.layout), ("notes", &self.notes)] {
            found.fits("", field, passage, PASSAGE_LIMIT);
        }
        for (field, length) in
            [("equipment", self.equipment.len()), ("events", self.events.len()), ("ending", self.ending.len())]
        {
            found.unless(length <= LIST_LIMIT, "", field, &|| tr!("The limit is {limit}.", limit = LIST_LIMIT));
        }
        for (at, item) in self.equipment.iter().enumerate() {
            found.named(&format!("equipment[{at}]"), "name", &item.name, NAME_LIMIT);
        }
        found.all_differ("equipment", self.equipment.iter().map(|item| item.name.as_str()).collect());
        found.all_differ("characters", self.characters.iter().map(|sheet| sheet.name.as_str()).collect());

        let armoury = self.armoury();
        for (at, sheet) in self.characters.iter().enumerate() {
            found.0.append(&mut sheet_problems(sheet, &format!("characters[{at}]"), &armoury));
        }
        for (at, batch) in self.enemies.iter().enumerate() {
            found.0.append(&mut sheet_problems(&batch.sheet, &format!("enemies[{at}].sheet"), &armoury));
        }
        for (at, event) in self.events.iter().enumerate() {
            let place = format!("events[{at}]");
            found.named(&place, "text", &event.text, LINE_LIMIT);
            for name in &event.reveals {
                let exists = !self.batches_named(name).is_empty();
                found.unless(exists, &place, "reveals", &|| tr!("No enemy is called {text}.", text = quoted(name)));
            }
        }
        for (at, prompt) in self.ending.iter().enumerate() {
            found.fits("", &format!("ending[{at}]"), prompt, LINE_LIMIT);
        }
        self.check_own_rules(&armoury, &mut found);
        self.check_phrases(&mut found);
        self.check_starts(&mut found);
        found.0
    }

    fn check_phrases(&self, found: &mut Findings) {
        found.fits("", "objective", &self.objective, LINE_LIMIT);
        let mut known: Vec<(Names, BTreeSet<String>)> = Vec::new();
        let mut has_name = |found: &mut Findings, place: &str, key: &str, kind: Names, name: &str| {
            let at = known.iter().position(|known| known.0 == kind).unwrap_or_else(|| {
                known.push((kind, self.names_of(kind).iter().map(|name| text::folded_name(name)).collect()));
                known.len() - 1
            });
            found.unless(known[at].1.contains(&text::folded_name(name)), place, key, &|| match (kind, quoted(name)) {
                _ if name.trim().is_empty() => tr!("This is blank. Choose one."),
                (Names::Who | Names::Character, name) => tr!("Nobody is called {name}.", name),
                (Names::Place | Names::AnyPlace, name) => tr!("Nothing on the map is labelled {name}.", name),
                (Names::Counter, name) => tr!("No counter is called {name}.", name),
                (Names::Deed, name) => tr!("No deed is called {name}.", name),
                (Names::Tag, name) => tr!("No tag is called {name}.", name),
            });
        };
        for (at, deed) in self.deeds.iter().enumerate() {
            let names = [("at", Names::Place, &deed.at), ("by", Names::Who, &deed.by)]
                .into_iter()
                .filter(|it| !it.2.is_empty());
            names.for_each(|(key, kind, name)| has_name(found, &format!("deeds[{at}]"), key, kind, name));
        }
        let ScenarioDraft { orders, triggers, aims, deeds, .. } = self;
        let (orders, triggers, aims, deeds) = (orders.clone(), triggers.clone(), aims.clone(), deeds.clone());
        ScenarioDraft { orders, triggers, aims, deeds, ..ScenarioDraft::default() }.each_phrase(|place, phrase| {
            for (key, slot) in phrase.slots() {
                match slot {
                    Slot::Name(kind, name) => has_name(found, place, key, kind, name),
                    Slot::Text(text) => found.fits(place, key, text, LINE_LIMIT),
                    Slot::Number(..) | Slot::Word(_) => {}
                }
            }
        });
        if let Some(at) = self.endless_trigger() {
            found.unless(false, &format!("triggers[{at}]"), "repeats", &|| {
                tr!("This trigger leads back to itself, and would fire for ever. Have it fire once.")
            });
        }
    }

    /// On ground that has rules, no figure starts on another or inside something solid.
    fn check_starts(&self, found: &mut Findings) {
        let Some(map) = self.map.as_ref().filter(|map| map.has_rules()) else { return };
        let starts = self.starts();
        let is_stuck = |&at: &usize| {
            map.is_solid_at(starts[at].1) || starts[..at].iter().any(|other| other.1.distance(starts[at].1) < BASE)
        };
        if let Some(entry) = (0..starts.len()).find(is_stuck).map(|at| starts[at].0) {
            let name = quoted(self.names(entry.part)[entry.at]);
            found.unless(false, "map", "starts", &|| {
                tr!("There is no room where {name} starts. Move the figure, or make the map larger.", name)
            });
        }
    }

    /// A starting place, or a counter's hold, on a name that nobody has is no problem: figures come and go.
    fn check_own_rules(&self, armoury: &Armoury, found: &mut Findings) {
        found.fits("", "bring", &self.bring, LINE_LIMIT);
        self.tags.iter().for_each(|tag| found.fits("", "tags", tag, NAME_LIMIT));
        for (at, counter) in self.counters.iter().enumerate() {
            let place = format!("counters[{at}]");
            found.named(&place, "name", &counter.name, NAME_LIMIT);
            counter.steps.iter().for_each(|step| found.fits(&place, "steps", step, NAME_LIMIT));
        }
        found.all_differ("counters", self.counters.iter().map(|counter| counter.name.as_str()).collect());
        for (at, deed) in self.deeds.iter().enumerate() {
            let place = format!("deeds[{at}]");
            found.named(&place, "name", &deed.name, TITLE_LIMIT);
            found.named(&place, "skill", &deed.skill, LINE_LIMIT);
            found.fits(&place, "success", &deed.success, LINE_LIMIT);
            found.fits(&place, "failure", &deed.failure, LINE_LIMIT);
            found.has_counter(&place, "counter", self, &deed.counter);
            let most = self.counter_named(&deed.counter).map(|at| self.counters[at].most);
            found.unless(deed.only_at.iter().all(|&value| Some(value) <= most), &place, "only_at", &|| {
                tr!("The deed waits for a value that its counter does not have.")
            });
            found.has_counter(&place, "needs", self, &deed.needs);
            found.unless(deed.uses.is_empty() || armoury.find(&deed.uses).is_some(), &place, "uses", &|| {
                tr!("No item is called {name}.", name = quoted(&deed.uses))
            });
        }
        found.all_differ("deeds", self.deeds.iter().map(|deed| deed.name.as_str()).collect());
        for (at, damage) in self.damage.iter().enumerate() {
            let message = || tr!("No weapon is called {name}.", name = quoted(&damage.weapon));
            found.unless(armoury.find(&damage.weapon).is_some(), &format!("damage[{at}]"), "weapon", &message);
        }
        for (at, feature) in self.map.iter().flat_map(|map| &map.features).enumerate() {
            let place = format!("map.features[{at}]");
            found.fits(&place, "label", &feature.label, NAME_LIMIT);
            found.has_counter(&place, "counter", self, &feature.counter);
        }
    }
}
