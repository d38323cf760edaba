//! Lists the languages, and watches the folders, since `include_dir` does not notice changes by itself.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    for folder in ["lessons", "puzzles", "locales"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let mut languages = Vec::new();
    for folder in fs::read_dir("locales")? {
        let folder = folder?;
        let messages = fs::read_to_string(folder.path().join("language.ftl")).unwrap_or_default();
        let message = |start: &str| messages.lines().find_map(|line| line.strip_prefix(start));
        if let Some(name) = message("language-name = ") {
            let numbers = message("number-words = ").unwrap_or_default();
            languages.push((folder.file_name(), name.to_owned(), numbers.to_owned()));
        }
    }
    languages.sort();
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("languages.rs"), format!("&{languages:?}"))
}
