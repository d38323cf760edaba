//! The layers of docs/architecture.md, held against the source.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may use only those before it.
const LAYERS: [&str; 14] = [
    "rules",
    "analysis",
    "solver",
    "status",
    "opponent",
    "content",
    "tutor",
    "figure",
    "progress",
    "authoring",
    "gtp",
    "plain",
    "tui",
    "cli",
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => {
            let is_source = path.is_file() && path.extension().is_some_and(|kind| kind == "rs");
            is_source.then(|| path.to_owned()).into_iter().collect()
        }
    }
}

#[test]
fn imports_run_one_way_and_the_front_ends_ask_the_tutor() {
    for (depth, layer) in LAYERS.iter().enumerate() {
        let files = [
            sources(&Path::new("src").join(layer)),
            sources(&Path::new("src").join(layer).with_extension("rs")),
        ]
        .concat();
        assert!(!files.is_empty(), "{layer}");
        let knowledge: &[&str] = if ["plain", "tui"].contains(layer) {
            &["crate::analysis", "Solver", "Outlook", "Exercise"]
        } else {
            &[]
        };
        for file in files {
            let text = fs::read_to_string(&file).unwrap();
            let forbidden = LAYERS[depth + 1..]
                .iter()
                .map(|later| format!("crate::{later}"))
                .chain(knowledge.iter().map(|&name| name.to_owned()));
            assert_eq!(
                forbidden.into_iter().find(|name| text.contains(name)),
                None,
                "{}",
                file.display()
            );
        }
    }
}
