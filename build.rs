//! What the compiler needs beside the source.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    if cfg!(feature = "split") {
        // Splitting the wasm needs the linker's relocations.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    write_vocabularies()
}

/// Each language's words for a script's headings are compiled in, so that a script opens on any device.
fn write_vocabularies() -> Result<(), Box<dyn Error>> {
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
