//! Finding the messages: in `tr!`, in the page, in the rules, and among the engine's built-in names.

use one_sitting::one_by_one::script::format_words;
use one_sitting::skirmish::scenario::built_in_terms;
use one_sitting::vocabulary::{FRAMING_WORDS, TITLES};
use proc_macro2::{TokenStream, TokenTree};
use std::error::Error;
use std::fs;
use std::path::Path;

#[derive(Default)]
pub struct Wanted {
    pub context: Option<String>,
    pub english: String,
    pub plural: Option<String>,
    pub source: String,
    pub note: String,
}

/// Each once, with every file that has it.
pub fn all() -> Result<Vec<Wanted>, Box<dyn Error>> {
    let of = |context: Option<&str>, english: &str, source: &str, note: &str| Wanted {
        context: context.map(String::from),
        english: english.into(),
        plural: None,
        source: source.into(),
        note: note.into(),
    };
    let mut found: Vec<Wanted> =
        script_words().iter().map(|(word, note)| of(Some("script"), word, "src/vocabulary.rs", note)).collect();
    found.extend(built_in_terms().iter().map(|term| of(Some("term"), term, "src/skirmish/figure/skills.rs", "")));
    let page = fs::read_to_string("index.html")?;
    let marked = page.split(" data-words").skip(1).filter_map(|rest| Some(rest.split_once('>')?.1.split_once('<')?.0));
    found.extend(marked.map(|words| of(None, words.trim(), "index.html", "")));
    in_folder(Path::new("src"), &mut found)?;
    for path in ["docs/rules-one-by-one.md", "docs/rules-single-scenario.md"] {
        let rules = fs::read_to_string(path)?;
        let lines = rules.lines().skip_while(|line| !line.starts_with("## ")).filter(|line| !line.is_empty());
        let words =
            lines.map(|line| line.trim_start_matches("## ").trim_start_matches("- ").trim_start_matches("**House.** "));
        found.extend(words.map(|words| of(None, words, path, "")));
    }

    let mut all: Vec<Wanted> = Vec::new();
    for message in found {
        match all.iter_mut().find(|other| (&other.context, &other.english) == (&message.context, &message.english)) {
            Some(other) if other.plural != message.plural => {
                return Err(format!("{:?} has two plurals", other.english).into());
            }
            Some(other) if !other.source.contains(&message.source) => other.source += &format!("\n{}", message.source),
            Some(_) => {}
            None => all.push(message),
        }
    }
    Ok(all)
}

/// Every word that a language gives for reading scripts, in English, with a note for its translator.
fn script_words() -> Vec<(String, &'static str)> {
    let words = format_words().into_iter().chain(["Umpire".into()]);
    let words =
        words.map(|word| (word, "Typed in a file. No two may be alike, and a change breaks the files that use it."));
    let lists = [
        (FRAMING_WORDS, "List, in lower case, every common word that frames a limit and names no subject."),
        (TITLES, "List, in lower case, what may stand before a name and is no first name."),
        ("English", "The language's own name for itself."),
    ];
    words.chain(lists.map(|(list, note)| (list.into(), note))).collect()
}

fn in_folder(folder: &Path, found: &mut Vec<Wanted>) -> Result<(), Box<dyn Error>> {
    let mut paths: Vec<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    for path in paths {
        if path.is_dir() {
            in_folder(&path, found)?;
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let code = fs::read_to_string(&path)?;
            let shipped = code.split("\n#[cfg(test)]\nmod tests").next().unwrap_or_default();
            in_code(shipped.parse()?, &path.display().to_string(), found);
        }
    }
    Ok(())
}

fn in_code(code: TokenStream, source: &str, found: &mut Vec<Wanted>) {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if at >= 2 && tokens[at - 2].to_string() == "tr" && tokens[at - 1].to_string() == "!" {
            found.extend(message(group.stream()).map(|message| Wanted { source: source.into(), ..message }));
        }
        in_code(group.stream(), source, found);
    }
}

/// From the inside of one `tr!`.
fn message(inside: TokenStream) -> Option<Wanted> {
    let tokens: Vec<String> = inside.into_iter().map(|token| token.to_string()).filter(|it| it != "static").collect();
    let text = |at: usize| Some(syn::parse_str::<syn::LitStr>(tokens.get(at)?).ok()?.value());
    Some(match tokens.get(1).map(String::as_str) {
        Some("=") => Wanted { context: text(0), english: text(3)?, ..Wanted::default() },
        Some("|") => Wanted { english: text(0)?, plural: text(2), ..Wanted::default() },
        _ => Wanted { english: text(0)?, ..Wanted::default() },
    })
}
