//! JSON, as every format of ours reads and writes it.

use crate::problem::Problem;
use crate::{text, tr};
use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};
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
    let source = text::without_byte_order_mark(source);
    source.parse().map_err(|error: serde_json::Error| {
        let message = match error.is_eof() {
            true if source.trim().is_empty() => tr!("The file is empty."),
            true => tr!("The file is cut off: it ends in the middle. Get a whole copy."),
            false if is_too_deep(source, &error) => {
                tr!("The file is nested more than 128 deep, which none of ours is.")
            }
            false => tr!(
                "This is not valid JSON at column {column}. Check its commas and straight quotes.",
                column = error.column()
            ),
        };
        Problem::on_line(error.line().max(1), "", message)
    })
}

/// The fault is an opening bracket, and a reader that only skims, and so has no limit, gets past it.
fn is_too_deep(source: &str, error: &serde_json::Error) -> bool {
    let place = |error: &serde_json::Error| (error.line(), error.column());
    let line = source.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
    matches!(line.as_bytes().get(error.column().saturating_sub(1)), Some(b'[' | b'{'))
        && serde_json::from_str::<IgnoredAny>(source).err().is_none_or(|other| place(&other) > place(error))
}
