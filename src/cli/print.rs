//! Worksheets and diagrams.

use std::path::{Path, PathBuf};

use super::output::{Failure, report, stderr, tell, warn};
use super::workbench::converted;
use crate::authoring::print::{Card, Paper, cards, pdf, svg};
use crate::loading::has_extension;
use crate::store::saving;
use crate::text::printable;
use crate::words::{Words, say};

const USUAL_NAME: &str = "worksheet";

#[derive(Debug, clap::Args)]
pub(super) struct PrintArgs {
    /// Puzzle files or folders
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// The worksheet's file or folder; the key is named after it [default: worksheet.pdf]
    #[arg(long, short, visible_alias = "output")]
    pub out: Option<PathBuf>,
    #[arg(long, default_value = "a4", ignore_case = true)]
    pub paper: Paper,
    /// The heading of each page
    #[arg(long)]
    pub title: Option<String>,
    /// Write an SVG diagram of each puzzle and each answer instead
    #[arg(long)]
    pub svg: bool,
}

/// The name that every file's ending is added to. Only an ending of ours is taken off it, since
/// `week.1` and `week.2` are two names, and `report.docx` is not `report.pdf`.
fn base(out: Option<&Path>) -> PathBuf {
    match out {
        None => USUAL_NAME.into(),
        Some(folder) if saving::ends_as_folder(folder) || folder.is_dir() => {
            folder.join(USUAL_NAME)
        }
        Some(file) if has_extension(file, "pdf") || has_extension(file, "svg") => {
            file.with_extension("")
        }
        Some(name) => name.to_owned(),
    }
}

pub(super) fn run(options: &PrintArgs) -> Result<(), Failure> {
    let words = Words::english();
    let (pairs, faults) = converted(&options.paths, |puzzle| cards(puzzle, words))?;
    let (questions, answers): (Vec<Card>, Vec<Card>) =
        pairs.into_iter().map(|[question, answer]| (question, answer)).unzip();
    let title = options.title.as_deref().map_or(say!(words, "sheet-title"), printable);
    let out = options.out.as_deref();
    let is_svg = options.svg || out.is_some_and(|out| has_extension(out, "svg") && !out.is_dir());
    let write = |ending: String, bytes: &[u8]| {
        let mut path = base(out);
        path.as_mut_os_string().push(ending);
        saving::replace(&path, bytes).and_then(|()| tell(&format!("Wrote {}", path.display())))
    };
    let of_answers = say!(words, "sheet-answers", title = &title);
    for (cards, ending, heading) in [(questions, "", title), (answers, "-answers", of_answers)] {
        if is_svg {
            for (card, number) in cards.iter().zip(1..) {
                write(format!("-{number}{ending}.svg"), svg(card).as_bytes())?;
            }
        } else {
            let (bytes, left_out) = pdf(&heading, &cards, options.paper);
            left_out.iter().try_for_each(|text| warn(&format!("twoeyes: warning: {text}")))?;
            write(format!("{ending}.pdf"), &bytes)?;
        }
    }
    report(&faults, &mut stderr())
}
