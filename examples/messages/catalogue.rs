//! Reading a PO file, and what the app gets of it. The check and `build.rs` share this, so they cannot disagree.

use polib::catalog::Catalog;
use polib::message::MessageView;
use std::collections::BTreeMap;
use std::path::Path;

pub fn open(path: &Path) -> Result<Catalog, String> {
    let text = std::fs::read_to_string(path).map_err(|error| error.to_string());
    text.and_then(|text| read(&text)).map_err(|error| format!("{}: {error}", path.display()))
}

/// polib trusts every line to be tidy, and panics at one that is not.
pub fn read(text: &str) -> Result<Catalog, String> {
    let mut tidy = String::new();
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim)) {
        let (keyword, quoted) = line.split_at(line.find('"').unwrap_or(0));
        let is_text = quoted.len() > 1 && quoted.starts_with('"') && quoted.ends_with('"');
        match keyword.trim_end() {
            _ if line == "#" => {}
            _ if line.is_empty() || line.starts_with('#') => tidy += &format!("{line}\n"),
            "" if is_text && !tidy.is_empty() => tidy += &format!("{quoted}\n"),
            keyword if is_text && keyword.starts_with("msg") => tidy += &format!("{keyword} {quoted}\n"),
            _ => return Err(format!("line {number} is neither a comment nor a text in straight quotes")),
        }
    }
    polib::po_file::parse_from_reader(tidy.as_bytes()).map_err(|error| error.to_string())
}

pub fn forms(message: &dyn MessageView) -> Vec<String> {
    message.msgstr_plural().cloned().unwrap_or_else(|_| vec![message.msgstr().unwrap_or_default().into()])
}

/// The app shows English in place of any other.
pub fn is_translated(message: &dyn MessageView) -> bool {
    let (forms, is_words) = (forms(message), |form: &String| !form.is_empty() && !form.contains(['\0', '\u{1}']));
    !message.is_fuzzy() && !forms.is_empty() && forms.iter().all(is_words)
}

/// The forms of each translated message, under its English. Any context goes before that, with gettext's mark.
pub fn compiled(catalogue: &Catalog) -> BTreeMap<String, Vec<String>> {
    let key = |it: &dyn MessageView| it.msgctxt().into_iter().chain([it.msgid()]).collect::<Vec<_>>().join("\u{4}");
    catalogue.messages().filter(|it| is_translated(*it)).map(|it| (key(it), forms(it))).collect()
}
