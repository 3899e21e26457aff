//! Compiles in each language's words for a script's headings, so that a script opens on a device in any language.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=languages");
    let mut folders: Vec<PathBuf> = fs::read_dir("languages")?.flatten().map(|entry| entry.path()).collect();
    folders.sort();
    let mut table = String::from("&[");
    for folder in folders.iter().filter(|folder| folder.join("messages.po").exists()) {
        let catalogue = polib::po_file::parse(&folder.join("messages.po"))?;
        let words = catalogue.messages().filter(|message| message.msgctxt() == Some("script"));
        let words: Vec<(&str, &str)> = words.filter_map(|it| Some((it.msgid(), it.msgstr().ok()?))).collect();
        table += &format!("({:?}, &{words:?}),", folder.file_name().unwrap_or_default());
    }
    Ok(fs::write(Path::new(&std::env::var("OUT_DIR")?).join("vocabularies.rs"), table + "]")?)
}
