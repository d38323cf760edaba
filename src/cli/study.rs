//! The commands that teach: they choose the content and the front end.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use super::args::LookArgs;
use super::{Failure, report};
use crate::authoring::{Draft, Watch, drop_unplayable};
use crate::content::{Library, Origin};
use crate::plain::{Parting, Plain};
use crate::progress::{self, Progress};
use crate::tui::{self, Look, Start};

pub(super) fn home(look: LookArgs) -> Result<(), Failure> {
    present(Library::built_in(), Start::Home, look)
}

pub(super) fn learn(name: Option<&Path>, look: LookArgs) -> Result<(), Failure> {
    let library = Library::built_in();
    let Some(name) = name else { return present(library, Start::NextLesson, look) };
    let wanted = name.to_string_lossy().to_lowercase();
    let by_number = wanted
        .parse::<usize>()
        .ok()
        .and_then(|number| number.checked_sub(1))
        .filter(|&index| index < library.lessons.len());
    match library
        .lessons
        .iter()
        .position(|lesson| lesson.id.as_str() == wanted)
        .or(by_number)
        .filter(|_| !name.is_file())
    {
        Some(index) => present(library, Start::Lesson(index), look),
        None => {
            let library = open(name, "lesson")?;
            let start = match (library.lessons.len(), name.is_dir()) {
                (0, _) => Start::Puzzles(None),
                (_, true) => Start::Home,
                (_, false) => Start::Lesson(0),
            };
            present(library, start, look)
        }
    }
}

pub(super) fn puzzles(name: Option<&Path>, look: LookArgs) -> Result<(), Failure> {
    let mut library = Library::built_in();
    let Some(name) = name else { return present(library, Start::Puzzles(None), look) };
    let wanted = name.to_string_lossy().to_lowercase();
    if let Some(index) = library
        .puzzles
        .iter()
        .position(|puzzle| puzzle.id.as_str() == wanted)
        .filter(|_| !name.is_file())
    {
        return present(library, Start::Puzzles(Some(index)), look);
    }
    library.puzzles.retain(|puzzle| puzzle.themes.contains(&wanted));
    if library.puzzles.is_empty() || name.exists() {
        library = open(name, "puzzle or theme")?;
    }
    if library.puzzles.is_empty() {
        return Err(Failure::Usage(format!(
            "{} holds no puzzles; open its lessons with `twoeyes learn`",
            name.display()
        )));
    }
    present(library, Start::Puzzles(None), look)
}

/// A teacher's file or folder. Faults are printed, and whatever is sound is still taught.
fn open(path: &Path, kind: &str) -> Result<Library, Failure> {
    if !path.exists() {
        return Err(Failure::Usage(format!(
            "`{}` is not a {kind}, a file or a folder; `twoeyes list` shows what there is",
            path.display()
        )));
    }
    let mut library = Library::open(path);
    drop_unplayable(&mut library);
    library.notes.iter().try_for_each(|note| writeln!(io::stderr(), "{note}"))?;
    let reported = report(&library.faults, &mut io::stderr());
    if library.lessons.is_empty() && library.puzzles.is_empty() {
        reported.and(Err(Failure::Faults))
    } else {
        Ok(library)
    }
}

pub(super) fn add_course(folder: &Path) -> Result<(), Failure> {
    let Origin::Folder(course) = open(folder, "course")?.origin else { return Ok(()) };
    if !folder.is_dir() {
        return Err(Failure::Usage(
            "a course is a folder; put the file in one, and add that".into(),
        ));
    }
    Progress::load(progress::home()).set_course(&course, true).map_err(io::Error::other)?;
    Ok(writeln!(io::stdout(), "The course is on the home screen now.")?)
}

pub(super) fn remove_course(folder: &Path) -> Result<(), Failure> {
    let (mut progress, absolute) =
        (Progress::load(progress::home()), std::fs::canonicalize(folder).ok());
    let course = progress
        .courses()
        .iter()
        .find(|course| Some(*course) == absolute.as_ref() || course.ends_with(folder))
        .cloned();
    let course = course.ok_or_else(|| {
        Failure::Usage(format!("`{}` is not a course on the home screen", folder.display()))
    })?;
    Ok(progress.set_course(&course, false).map_err(io::Error::other)?)
}

pub(super) fn preview(path: &Path, look: LookArgs) -> Result<(), Failure> {
    if path.exists() && !is_plain(look) {
        return Ok(tui::preview(Watch::new(path), Look::from_environment(look.ascii))?);
    }
    let library = open(path, "lesson")?;
    let start = if library.lessons.is_empty() { Start::Puzzles(None) } else { Start::Home };
    Ok(line_by_line(&library, Progress::unrecorded(), start)?)
}

pub(super) fn edit(file: &Path, number: usize, look: LookArgs) -> Result<(), Failure> {
    match Draft::open(file, number) {
        Err(fault) => report(&[fault], &mut io::stderr()),
        Ok(_) if is_plain(look) => Err(Failure::Usage(
            "the editor needs a full terminal; `twoeyes solve` gives its verdicts line by line"
                .into(),
        )),
        Ok(draft) => Ok(tui::edit(draft, Look::from_environment(look.ascii))?),
    }
}

fn is_plain(look: LookArgs) -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    look.plain || is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal()
}

fn present(library: Library, start: Start, look: LookArgs) -> Result<(), Failure> {
    let progress = Progress::load(progress::home()).for_writing();
    if is_plain(look) {
        Ok(line_by_line(&library, progress, start)?)
    } else {
        Ok(tui::run(library, progress, start, Look::from_environment(look.ascii))?)
    }
}

fn line_by_line(library: &Library, mut progress: Progress, start: Start) -> io::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut plain = Plain::new(&mut input, &mut output, &mut progress, &library.origin);
    match start {
        Start::Puzzles(chosen) => {
            plain.run(plain.progress().puzzles_item(library, chosen)).map(drop)
        }
        Start::Lesson(index) => {
            let parting = plain.run(plain.progress().lesson_item(library, index))?;
            let next = library.lessons.get(index + 1).filter(|_| parting == Parting::Finished);
            plain.say(
                &next
                    .map(|lesson| {
                        format!("Next is \"{}\": twoeyes learn {}", lesson.title, lesson.id)
                    })
                    .unwrap_or_default(),
            )
        }
        Start::Home | Start::NextLesson => {
            for index in plain.progress().next_lesson(library).unwrap_or(0)..library.lessons.len() {
                if plain.run(plain.progress().lesson_item(library, index))? == Parting::Quit {
                    break;
                }
            }
            Ok(())
        }
    }
}
