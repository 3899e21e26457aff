//! Reading the fields of a JSON object, and noting every one that is wrong, by its path.

use crate::problem::{Problem, quoted};
use crate::skirmish::terrain::{Inches, Point};
use crate::{text, tr};
use serde::Deserialize;
use serde_json::{Map, Value};
use std::ops::RangeInclusive;

pub(crate) struct Fields<'a> {
    path: String,
    /// Those not read yet, under keys in lower case.
    unread: Vec<(String, &'a Value)>,
    pub problems: &'a mut Vec<Problem>,
}

/// "Science fiction", "science-fiction" and "SCIENCE_FICTION" are one word.
fn folded(word: &str) -> String {
    word.trim().to_ascii_lowercase().replace([' ', '-'], "_")
}

/// Text as the app would have typed it: one kind of line end, one way of storing accents.
fn tidy(text: &str) -> String {
    text::composed(&text.replace("\r\n", "\n").replace('\r', "\n"))
}

impl<'a> Fields<'a> {
    /// Reads one object with `read`, then reports any field that it did not ask for.
    pub fn read<T>(value: &Value, path: String, problems: &mut Vec<Problem>, read: impl FnOnce(&mut Fields) -> T) -> T {
        let mut fields = Fields::of(value, path, problems);
        let read = read(&mut fields);
        fields.report_unread();
        read
    }

    fn of(value: &'a Value, path: String, problems: &'a mut Vec<Problem>) -> Self {
        if !value.is_object() {
            problems.push(Problem::in_field(&path, tr!("This must be an object, in { }.")));
        }
        let unread = value.as_object().into_iter().flatten().map(|(key, value)| (folded(key), value)).collect();
        Fields { path, unread, problems }
    }

    fn report_unread(&mut self) {
        for (key, _) in std::mem::take(&mut self.unread) {
            self.fault(&key, tr!("There is no such field, or it is given twice. Check its spelling, or remove it."));
        }
    }

    pub fn path_to(&self, key: &str) -> String {
        if self.path.is_empty() { key.into() } else { format!("{}.{key}", self.path) }
    }

    pub fn fault(&mut self, key: &str, message: String) {
        let path = self.path_to(key);
        self.problems.push(Problem::in_field(&path, message));
    }

    pub fn take(&mut self, key: &str) -> Option<&'a Value> {
        let at = self.unread.iter().position(|(unread, _)| unread == key)?;
        Some(self.unread.remove(at).1).filter(|value| !value.is_null())
    }

    /// Whether an optional field is there. One that is null is not, and is passed over.
    pub fn has(&mut self, key: &str) -> bool {
        self.unread.retain(|(unread, value)| unread != key || !value.is_null());
        self.unread.iter().any(|(unread, _)| unread == key)
    }

    /// Required. It is rounded to a tenth.
    pub fn inches(&mut self, key: &str, range: RangeInclusive<i32>) -> Inches {
        let (low, high) = range.into_inner();
        let inches = self
            .take(key)
            .and_then(|value| value.as_f64().or_else(|| serde_json::from_str::<Value>(value.as_str()?).ok()?.as_f64()));
        let inches = inches.filter(|inches| (low.into()..=high.into()).contains(inches)).unwrap_or_else(|| {
            self.fault(key, tr!("This must be a number of inches from {low} to {high}.", low, high));
            high.into()
        });
        inches.into()
    }

    pub fn text(&mut self, key: &str) -> String {
        self.take(key).map(|value| self.text_of(key, value)).unwrap_or_default()
    }

    fn text_of(&mut self, key: &str, value: &Value) -> String {
        if !value.is_string() {
            self.fault(key, tr!("This must be text, in quotation marks."));
        }
        tidy(value.as_str().unwrap_or_default())
    }

    pub fn flag(&mut self, key: &str, default: bool) -> bool {
        let Some(value) = self.take(key) else { return default };
        value.as_bool().unwrap_or_else(|| {
            self.fault(key, tr!("This must be true or false."));
            default
        })
    }

    /// Required, unless it has a default.
    pub fn number(&mut self, key: &str, range: RangeInclusive<i32>, default: Option<i32>) -> i32 {
        match (self.take(key), default) {
            (None, Some(default)) => default,
            (value, _) => self.number_of(key, value, range),
        }
    }

    pub fn number_of(&mut self, key: &str, value: Option<&Value>, range: RangeInclusive<i32>) -> i32 {
        let (low, high) = range.into_inner();
        let whole = |value: &Value| value.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64);
        let number = value.and_then(|value| whole(value).or_else(|| value.as_str()?.trim().parse().ok()));
        match number {
            Some(number) if (low.into()..=high.into()).contains(&number) => return number as i32,
            Some(number) => self.fault(key, tr!("{number} is outside {low} to {high}.", number, low, high)),
            None if value.is_none() => {
                self.fault(key, tr!("This is missing. Give a number from {low} to {high}.", low, high))
            }
            None => self.fault(key, tr!("This must be a whole number from {low} to {high}.", low, high)),
        }
        number.map_or(low, |number| number.clamp(low.into(), high.into()) as i32)
    }

    /// The index of the word that the field holds.
    pub fn choice(&mut self, key: &str, words: &[&str]) -> usize {
        let word = self.text(key);
        words.iter().position(|known| folded(known) == folded(&word)).unwrap_or_else(|| {
            let words: Vec<String> = words.iter().map(|word| folded(word).replace('_', "-")).collect();
            self.fault(key, tr!("{text} is not one of: {list}.", text = quoted(&word), list = words.join(", ")));
            words.len() - 1
        })
    }

    /// A list that is too long is refused whole, before any of it is read.
    pub fn list(&mut self, key: &str, limit: usize) -> &'a [Value] {
        let message = match self.take(key).map(Value::as_array) {
            None => return &[],
            Some(Some(list)) if list.len() <= limit => return list,
            Some(Some(list)) => tr!("There are {count} here, and the limit is {limit}.", limit, count = list.len()),
            Some(None) => tr!("This must be a list, in [ ]."),
        };
        self.fault(key, message);
        &[]
    }

    pub fn texts(&mut self, key: &str, limit: usize) -> Vec<String> {
        self.list(key, limit).iter().map(|value| self.text_of(key, value)).collect()
    }

    pub fn numbers(&mut self, key: &str, limit: usize, range: RangeInclusive<i32>) -> Vec<i32> {
        self.list(key, limit).iter().map(|value| self.number_of(key, Some(value), range.clone())).collect()
    }

    pub fn points(&mut self, key: &str, limit: usize) -> Vec<Point> {
        let mut points = Vec::new();
        for point in self.list(key, limit) {
            match Point::deserialize(point) {
                Ok(point) => points.push(point),
                Err(_) => self.fault(key, tr!("Each place must be two numbers of inches, like [20, 3.5].")),
            }
        }
        points
    }

    pub fn objects<T>(&mut self, key: &str, limit: usize, read: fn(&mut Fields) -> T) -> Vec<T> {
        let list = self.list(key, limit).iter().enumerate();
        list.map(|(at, value)| Fields::read(value, format!("{}[{at}]", self.path_to(key)), self.problems, read))
            .collect()
    }

    /// An object whose keys are the user's own.
    pub fn entries(&mut self, key: &str, limit: usize) -> Vec<(String, &'a Value)> {
        let entries = self.take(key).map(|value| value.as_object().filter(|entries| entries.len() <= limit));
        if let Some(None) = entries {
            self.fault(key, tr!("This must be an object, in { }, of at most {limit} names and numbers.", limit));
        }
        entries.flatten().into_iter().flat_map(Map::iter).map(|(name, value)| (tidy(name.trim()), value)).collect()
    }
}
