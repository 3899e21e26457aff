//! Gathers every message into `languages/messages.pot`, and brings each language's `messages.po` up to date with it,
//! and the list of posters with the scripts.
//! With `--check` it writes nothing. Either way it prints whatever is missing or wrong, and then exits 1.
//!
//! `cargo run --example messages`

#[allow(dead_code, reason = "`build.rs` uses the rest")]
mod catalogue;
mod gather;
mod posters;

use catalogue::{forms, is_translated};
use gather::Wanted;
use polib::catalog::Catalog;
use polib::message::{Message, MessageView};
use polib::metadata::CatalogMetadata;
use polib::po_file;
use std::collections::BTreeSet;
use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

const HEADER: &str = "Project-Id-Version: One Sitting
Content-Type: text/plain; charset=UTF-8
Plural-Forms: nplurals=2; plural=(n != 1);\n";

/// The wanted messages, with whatever translations an older catalogue has of them.
fn merged(wanted: &[Wanted], old: &Catalog) -> Catalog {
    let mut catalogue = Catalog::new(old.metadata.clone());
    for Wanted { context, english, plural, source, note } in wanted {
        let old_message = old.find_message(context.as_deref(), english, plural.as_deref());
        let mut message = if plural.is_some() { Message::build_plural() } else { Message::build_singular() };
        message.with_msgid(english.clone()).with_source(source.clone()).with_extracted_comments(note.clone());
        context.iter().for_each(|context| _ = message.with_msgctxt(context.clone()));
        if let Some(old) = old_message {
            message.with_flags(old.flags().clone()).with_translator_comments(old.translator_comments().into());
        }
        let forms = old_message.map(forms).unwrap_or(vec![String::new(); old.metadata.plural_rules.nplurals.max(1)]);
        match plural {
            Some(plural) => message.with_msgid_plural(plural.clone()).with_msgstr_plural(forms),
            None => message.with_msgstr(forms.into_iter().next().unwrap_or_default()),
        };
        catalogue.append_or_update(message.done());
    }
    catalogue
}

/// A language may spell its count out, or give it where English does not.
fn placeholders(words: &str, is_plural: bool) -> BTreeSet<&str> {
    let names = words.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0));
    names.filter(|name| !(name.contains(' ') || is_plural && *name == "n")).collect()
}

fn fault(message: &dyn MessageView) -> Option<&'static str> {
    let (forms, is_plural) = (forms(message), message.is_plural());
    let english = message.msgid_plural().unwrap_or(message.msgid());
    if !is_translated(message) {
        Some("not translated")
    } else if forms.iter().any(|form| placeholders(form, is_plural) != placeholders(english, is_plural)) {
        Some("other placeholders")
    } else {
        (is_plural && english.contains("{n}") && !forms.last()?.contains("{n}")).then_some("no {n}")
    }
}

/// Writes the file, or when checking says whether it would change. Then gives its faults.
fn update(path: &Path, wanted: &[Wanted], is_checking: bool) -> Result<Vec<String>, Box<dyn Error>> {
    let is_template = path.extension().is_some_and(|extension| extension == "pot");
    let old = if path.exists() { catalogue::open(path)? } else { Catalog::new(CatalogMetadata::parse(HEADER)?) };
    let new = merged(wanted, &old);
    if !is_checking {
        po_file::write_to_file(&new, path)?;
    }
    let is_stale = |it: &&dyn MessageView| old.find_message(it.msgctxt(), it.msgid(), it.msgid_plural().ok()).is_none();
    let faults = new.messages().filter_map(|message| match is_template {
        true => (is_checking && is_stale(&message)).then_some(("missing", message)),
        false => Some((fault(message)?, message)),
    });
    Ok(faults.map(|(fault, message)| format!("{}: {fault}: {:?}", path.display(), message.msgid())).collect())
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let (wanted, is_checking) = (gather::all()?, std::env::args().any(|argument| argument == "--check"));
    let mut faults = update(Path::new("languages/messages.pot"), &wanted, is_checking)?;
    let only = std::env::args().skip(1).find(|argument| argument != "--check");
    for folder in fs::read_dir("languages")?.flatten().filter(|entry| entry.path().is_dir()) {
        if only.as_ref().is_none_or(|only| folder.file_name() == **only) {
            faults.extend(update(&folder.path().join("messages.po"), &wanted, is_checking)?);
        }
    }
    if !is_checking {
        fs::write(posters::PATH, posters::json()?)?;
    } else if fs::read_to_string(posters::PATH)? != posters::json()? {
        faults.push(format!("{}: out of date", posters::PATH));
    }
    faults.iter().for_each(|fault| eprintln!("{fault}"));
    Ok(if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

#[cfg(test)]
mod tests {
    use super::*;

    const JAPANESE: &str = "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=1; plural=0;\\n\"\n\n";

    fn compiled(entries: &str) -> Vec<(String, Vec<String>)> {
        catalogue::compiled(&catalogue::read(&format!("{JAPANESE}{entries}")).unwrap()).into_iter().collect()
    }

    #[test]
    fn fuzzy_and_empty_entries_are_skipped() {
        let entries = "#, fuzzy\nmsgid \"Roll\"\nmsgstr \"x\"\n\nmsgid \"Cut\"\nmsgstr \"\"\n\n\
                       msgctxt \"range\"\nmsgid \"Close\"\nmsgstr \"近\"\n";
        assert_eq!(compiled(entries), [("range\u{4}Close".into(), vec!["近".into()])]);
    }

    #[test]
    fn a_file_as_an_editor_leaves_it_reads_like_a_tidy_one() {
        let untidy =
            format!("\u{feff}#\n{JAPANESE}#\n  msgid  \"Roll\" \nmsgstr \"\"\n \"振る\"\t\n").replace('\n', "\r\n");
        assert_eq!(catalogue::compiled(&catalogue::read(&untidy).unwrap())["Roll"], ["振る"]);
    }

    #[test]
    fn a_broken_line_is_named() {
        for broken in ["msgstr \"", "msgstr “振る”", "振る"] {
            let error = catalogue::read(&format!("{JAPANESE}msgid \"Roll\"\n{broken}")).err();
            assert!(error.is_some_and(|error| error.starts_with("line 5 ")), "{broken}");
        }
    }

    #[test]
    fn a_language_with_one_plural_form_gets_one() {
        let wanted = Wanted { english: "{n} die".into(), plural: Some("{n} dice".into()), ..Wanted::default() };
        let merged = merged(&[wanted], &catalogue::read(JAPANESE).unwrap());
        assert_eq!(merged.messages().map(forms).collect::<Vec<_>>(), [[""]]);
    }
}
