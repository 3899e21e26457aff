//! JSON, as every format of ours reads and writes it.

use crate::problem::Problem;
use crate::{text, tr};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// # Panics
/// If the value has a map whose keys are not text.
pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("only text is ever a key")
}

/// By way of a `Value`, so that the app holds one JSON parser and not a copy for each type.
pub fn from_json<T: DeserializeOwned>(json: &str) -> Option<T> {
    T::deserialize(&json.parse::<Value>().ok()?).ok()
}

/// A user's file. The limit on nesting is serde_json's.
pub(crate) fn read_json(source: &str) -> Result<Value, Problem> {
    text::without_byte_order_mark(source).parse().map_err(|error: serde_json::Error| {
        let message = match error.is_eof() {
            true if source.trim().is_empty() => tr!("The file is empty."),
            true => tr!("The file is cut off: it ends in the middle. Get a whole copy."),
            false => tr!(
                "This is not valid JSON, or it is nested more than 128 deep. Check its commas and straight quotes \
                 near column {column}.",
                column = error.column()
            ),
        };
        Problem::on_line(error.line().max(1), "", message)
    })
}
