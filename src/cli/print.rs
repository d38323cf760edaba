//! Worksheets and diagrams.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use super::fonts;
use super::output::{Failure, Meter, report, stderr, tell, warn};
use crate::app::Speech;
use crate::authoring::print::{FontFile, Handout, Paper, Printed, Sheet, pdf, svgs};
use crate::content::Language;
use crate::fault::Fault;
use crate::loading::has_extension;
use crate::store::{open_library, saving};
use crate::text::printable;
use crate::words::Words;

const USUAL_NAME: &str = "worksheet";
const MOST_LETTERS_NAMED: usize = 12;

#[derive(Debug, clap::Args)]
pub(super) struct PrintArgs {
    /// Lessons or puzzles: files or folders
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// The worksheet's file or folder; the key is named after it [default: worksheet.pdf]
    #[arg(long, short, visible_alias = "output")]
    out: Option<PathBuf>,
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,
    /// The heading
    #[arg(long)]
    title: Option<String>,
    /// A font for the letters that the built-in one lacks: a file, or an installed font's name
    #[arg(long, value_name = "FILE|NAME")]
    font: Vec<PathBuf>,
    /// Put a lesson's answers at the end of the worksheet too, for study at home
    #[arg(long)]
    with_answers: bool,
    /// Write an SVG picture of each diagram instead
    #[arg(long)]
    svg: bool,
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

pub(super) fn run(
    options: &PrintArgs,
    speech: Speech,
    setting: Option<Language>,
) -> Result<(), Failure> {
    let named = options.font.iter().map(|name| fonts::named(name));
    let mut lent: Vec<FontFile> = named.collect::<Result<_, _>>()?;
    let (handouts, faults, words) = worked_through(&options.paths, speech, setting);
    if handouts.is_empty() {
        report(&faults, &mut stderr())?;
        return Err(Failure::Usage("there are no lessons or puzzles there".into()));
    }
    let title = options.title.as_deref().map(printable);
    let [mut worksheet, key] = Sheet::pair(handouts, title.as_deref(), words);
    let out = options.out.as_deref();
    let is_svg = options.svg || out.is_some_and(|out| has_extension(out, "svg") && !out.is_dir());
    if !is_svg && options.with_answers {
        worksheet.append_lesson_answers(&key);
    }
    let write = |ending: String, bytes: &[u8]| {
        let mut path = base(out);
        path.as_mut_os_string().push(ending);
        saving::replace(&path, bytes).and_then(|()| tell(&format!("Wrote {}", path.display())))
    };
    let (mut lacking, mut pictures) = (BTreeSet::new(), 0);
    for (sheet, ending) in [(worksheet, ""), (key, "-answers")] {
        if is_svg {
            for (name, picture) in sheet.cards().flat_map(|card| svgs(card, words)) {
                write(format!("-{name}{ending}.svg"), picture.as_bytes())?;
                pictures += 1;
            }
        } else {
            let printed = with_fonts_found(&sheet, options.paper, &mut lent, words)?;
            write(format!("{ending}.pdf"), &printed.bytes)?;
            lacking.extend(printed.lacking);
        }
    }
    if !lacking.is_empty() {
        warn(&about_boxes(&lacking))?;
    }
    report(&faults, &mut stderr())?;
    if is_svg && pictures == 0 {
        return Err(Failure::Usage(
            "there are no boards to draw; leave out --svg to print the text".into(),
        ));
    }
    Ok(())
}

/// Whatever can be printed, the faults of the rest, and the words of the first path's language.
fn worked_through(
    paths: &[PathBuf],
    mut speech: Speech,
    setting: Option<Language>,
) -> (Vec<Handout>, Vec<Fault>, &'static Words) {
    let (mut handouts, mut faults, mut first) = (Vec::new(), Vec::new(), None);
    let meter = Meter::new("Working out the answers");
    for mut library in paths.iter().map(|path| open_library(path, &meter.work)) {
        let words = speech.on_paper(setting, &mut library);
        first.get_or_insert(words);
        let (own, own_faults) = Handout::all(library, words, &meter.work);
        handouts.extend(own);
        faults.extend(own_faults);
    }
    (handouts, faults, first.unwrap_or_else(Words::english))
}

/// Prints once to learn which letters are lacking, and again if the system has fonts for them.
fn with_fonts_found(
    sheet: &Sheet,
    paper: Paper,
    lent: &mut Vec<FontFile>,
    words: &Words,
) -> io::Result<Printed> {
    let print = |lent: &[FontFile]| {
        pdf(sheet, paper, lent, words).map_err(|why| {
            io::Error::other(format!("cannot make the PDF: {why}; name another font with --font"))
        })
    };
    let printed = print(lent)?;
    let found = if printed.lacking.is_empty() {
        Vec::new()
    } else {
        fonts::having(printed.lacking.clone())
    };
    if found.is_empty() {
        return Ok(printed);
    }
    lent.extend(found);
    print(lent)
}

fn about_boxes(lacking: &BTreeSet<char>) -> String {
    let name = |&letter: &char| format!("{letter} (U+{:04X})", u32::from(letter));
    let mut names: Vec<String> = lacking.iter().take(MOST_LETTERS_NAMED).map(name).collect();
    if lacking.len() > MOST_LETTERS_NAMED {
        names.push(format!("and {} more", lacking.len() - MOST_LETTERS_NAMED));
    }
    format!(
        "twoeyes: warning: no font here has these letters, so they print as boxes: {}. Install a \
         font that has them, such as one of the free Noto fonts, or give its file with --font",
        names.join(", ")
    )
}
