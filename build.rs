//! Compiles each language's catalogue for the site. Its words for a script's headings go into the code as well,
//! so that a script opens on any device.

#[path = "examples/messages/catalogue.rs"]
mod catalogue;

use std::error::Error;
use std::fs;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    if cfg!(feature = "split") {
        // Splitting the wasm needs the linker's relocations.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    println!("cargo::rerun-if-changed=languages");
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    let mut folders: Vec<PathBuf> = fs::read_dir("languages")?.flatten().map(|entry| entry.path()).collect();
    folders.sort();
    let (mut vocabularies, mut names) = (String::from("&["), Vec::new());
    for folder in folders.iter().filter(|folder| folder.join("messages.po").exists()) {
        let messages = catalogue::compiled(&catalogue::open(&folder.join("messages.po"))?);
        fs::create_dir_all(out.join(folder))?;
        fs::write(out.join(folder).join("messages.json"), serde_json::to_string(&messages)?)?;
        let words = messages.iter().filter_map(|(key, forms)| Some((key.strip_prefix("script\u{4}")?, &forms[0])));
        let code = folder.file_name().unwrap_or_default();
        vocabularies += &format!("({code:?}, &{:?}),", Vec::from_iter(words));
        names.extend(messages.get("script\u{4}English").map(|name| (code, name[0].clone())));
    }
    fs::write(out.join("language_names.rs"), format!("&{names:?}"))?;
    Ok(fs::write(out.join("vocabularies.rs"), vocabularies + "]")?)
}
