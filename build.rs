//! Writes the indexes that let the program start without reading every language and puzzle.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // `include_dir` does not notice new or changed files by itself.
    for folder in ["lessons", "puzzles", "locales"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("languages.rs"), languages()?)?;
    fs::write(out.join("puzzles.rs"), puzzles("puzzles", str::to_owned)?)?;
    fs::write(out.join("labels.rs"), puzzles("puzzles/generated", labels)?)
}

/// Each with its name, in order.
fn entries(folder: &str) -> io::Result<Vec<(String, PathBuf)>> {
    let named = |entry: fs::DirEntry| (entry.file_name().to_string_lossy().into(), entry.path());
    let mut all: Vec<_> =
        fs::read_dir(folder)?.map(|own| own.map(named)).collect::<Result<_, _>>()?;
    all.sort();
    Ok(all)
}

fn languages() -> io::Result<String> {
    let mut languages = Vec::new();
    for (code, folder) in entries("locales")? {
        let messages = fs::read_to_string(folder.join("language.ftl")).unwrap_or_default();
        let message = |start: &str| {
            Some(messages.lines().find_map(|own| own.strip_prefix(start))?.to_owned())
        };
        let numbers = message("number-words = ").unwrap_or_default();
        languages.extend(message("language-name = ").map(|name| (code, name, numbers)));
    }
    Ok(format!("&{languages:?}"))
}

/// The name of each TOML file in the folder itself, with what is kept of it.
fn puzzles(folder: &str, kept: fn(&str) -> String) -> io::Result<String> {
    let mut files = Vec::new();
    for (name, path) in entries(folder)?.into_iter().filter(|(name, _)| name.ends_with(".toml")) {
        files.push((name, kept(&fs::read_to_string(path)?)));
    }
    Ok(format!("&{files:?}"))
}

/// Of each puzzle that `generate` wrote, the keys that come before its goal.
fn labels(pack: &str) -> String {
    let entries = pack.split("[[puzzle]]").skip(1);
    entries
        .map(|entry| format!("[[puzzle]]{}", entry.split("\ngoal").next().unwrap_or(entry)))
        .collect()
}
