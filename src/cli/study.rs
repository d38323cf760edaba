//! The commands that teach: they choose the content, and where to start in it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::args::PracticeArgs;
use super::launch::{Launcher, Prepared, line_by_line};
use super::output::{Failure, Meter, report, stderr, tell};
use crate::app::{App, Learner, Manner, Material, Start};
use crate::authoring::drop_unplayable;
use crate::content::{Id, Library, Origin};
use crate::store::{Watch, holds_files, open_to_learn};
use crate::text::printable;
use crate::trainer::{self, Event, Listed, Plan};
use crate::tui;
use crate::tutor::{Quiz, Suggestion};
use crate::words::{Words, say};
use crate::work::Work;

fn opening(path: &Path, words: &Words) -> String {
    say!(words, "wait-loading", name = printable(&path.to_string_lossy()))
}

fn studying(library: Library, material: Material) -> Prepared {
    Ok(Some((library, Start::Open(material.into()))))
}

pub(super) fn home(launcher: Launcher) -> Result<(), Failure> {
    launcher.launch(None, |_, _| Ok(Some((Library::built_in_unread(), Start::Home))))
}

pub(super) fn practice(options: PracticeArgs, launcher: Launcher) -> Result<(), Failure> {
    let PracticeArgs { themes, level, missed, streak, timed, placement, set, from } = options;
    let themes: Vec<String> = themes.iter().map(|theme| theme.to_lowercase()).collect();
    let label = from.as_deref().map(|path| opening(path, launcher.words));
    launcher.launch(label, move |work, messages| {
        let library = from.map_or_else(
            || Ok(Library::built_in_unread()),
            |path| open(&path, "course", work, messages),
        )?;
        let is_unknown =
            |theme: &&String| *theme == Suggestion::GAME || !trainer::has_theme(&library, theme);
        if let Some(unknown) = themes.iter().find(is_unknown) {
            let listed = trainer::themes(&Default::default(), &library)
                .into_iter()
                .map(|record| record.theme);
            let known: Vec<String> =
                listed.chain(Quiz::ALL.map(|quiz| quiz.theme().to_owned())).collect();
            return Err(Failure::Usage(format!(
                "there is no theme `{unknown}`; choose from {}",
                known.join(", ")
            )));
        }
        let plan = match set {
            Some(number) => match trainer::sets(&library).len() {
                sets if (1..=sets).contains(&number) => Plan::Set(number - 1),
                0 => {
                    return Err(Failure::Usage(
                        "there are too few rated puzzles here to make a set".into(),
                    ));
                }
                sets => {
                    return Err(Failure::Usage(format!(
                        "there is no set {number}; choose from 1 to {sets}"
                    )));
                }
            },
            _ if missed => Plan::Missed,
            _ if streak => Plan::Streak,
            _ if timed => Plan::Timed,
            _ if placement => Plan::Placement,
            _ if themes.is_empty() && level.is_none() => Plan::Today,
            _ => Plan::Chosen { themes, level },
        };
        studying(library, Material::Practice(plan))
    })
}

/// No id or theme has a folder in its name.
fn built_in_unless_path(name: Option<&Path>) -> Library {
    let is_path = name.is_some_and(|name| name.components().count() > 1);
    if is_path { Library::default() } else { Library::built_in_unread() }
}

pub(super) fn learn(name: Option<PathBuf>, launcher: Launcher) -> Result<(), Failure> {
    let label = name.as_deref().filter(|name| name.exists()).map(|it| opening(it, launcher.words));
    launcher.launch(label, |work, messages| {
        let library = built_in_unless_path(name.as_deref());
        let Some(name) = name else { return Ok(Some((library, Start::LessonInHand))) };
        let wanted = name.to_string_lossy().to_lowercase();
        let by_id = library.lessons.iter().position(|lesson| lesson.id.as_str() == wanted);
        let by_number = wanted
            .parse::<usize>()
            .ok()
            .and_then(|number| library.lesson_numbers().position(|own| own == Some(number)));
        if let Some(index) = by_id.or(by_number).filter(|_| !name.is_file()) {
            return studying(library, Material::Lesson(index));
        }
        let library = open(&name, "lesson", work, messages)?;
        match (library.lessons.len(), holds_files(&name)) {
            (0, _) => studying(library, Material::Puzzles(None)),
            (_, true) => Ok(Some((library, Start::Home))),
            (_, false) => studying(library, Material::Lesson(0)),
        }
    })
}

pub(super) fn puzzles(name: Option<PathBuf>, launcher: Launcher) -> Result<(), Failure> {
    let label = name.as_deref().filter(|name| name.exists()).map(|it| opening(it, launcher.words));
    launcher.launch(label, |work, messages| {
        let mut library = built_in_unless_path(name.as_deref());
        let Some(name) = name else { return studying(library, Material::Puzzles(None)) };
        let wanted = name.to_string_lossy().to_lowercase();
        let by_id = library.puzzles.iter().position(|puzzle| puzzle.id.as_str() == wanted);
        if by_id.is_some() && !name.is_file() {
            return studying(library, Material::Puzzles(by_id));
        }
        library.puzzles.retain(|puzzle| puzzle.themes.contains(&wanted));
        if library.puzzles.is_empty() || name.exists() {
            library = open(&name, "puzzle or theme", work, messages)?;
        }
        if library.puzzles.is_empty() {
            return Err(Failure::Usage(format!(
                "{} holds no puzzles; open its lessons with `twoeyes learn`",
                name.display()
            )));
        }
        studying(library, Material::Puzzles(None))
    })
}

/// A teacher's file or folder. Faults are reported, and whatever is sound is still taught.
fn open(
    path: &Path,
    kind: &str,
    work: &Work,
    messages: &mut dyn Write,
) -> Result<Library, Failure> {
    if !path.exists() {
        return Err(Failure::Usage(format!(
            "`{}` is not a {kind}, a file or a folder; `twoeyes list` shows what there is",
            path.display()
        )));
    }
    let mut library = open_to_learn(path, work);
    drop_unplayable(&mut library, &work.limits());
    library.notes.iter().try_for_each(|note| writeln!(messages, "{note}"))?;
    let reported = report(&library.faults, messages);
    if library.is_empty() { reported.and(Err(Failure::Faults)) } else { Ok(library) }
}

/// The same, where no screen is to follow.
fn open_here(path: &Path, kind: &str, words: &Words) -> Result<Library, Failure> {
    let mut messages = Vec::new();
    let opened = open(path, kind, &Meter::new(&opening(path, words)).work, &mut messages);
    stderr().write_all(&messages).map_err(Failure::Io).and(opened)
}

fn set_course(mut learner: Learner, origin: &Origin, event: Event) -> Result<(), Failure> {
    learner.record(origin, event);
    learner.failure().map_or(Ok(()), |why| Err(io::Error::other(why).into()))
}

pub(super) fn add_course(
    folder: &Path,
    mut learner: Learner,
    words: &Words,
) -> Result<(), Failure> {
    let library = open_here(folder, "course", words)?;
    if !holds_files(folder) {
        return Err(Failure::Usage(
            "a course is a folder or a zip file; put the file in a folder, and add that".into(),
        ));
    }
    learner.meet(&library);
    let title = library.course.map(|course| course.title);
    set_course(learner, &library.origin, Event::Course { added: true, title })?;
    Ok(tell(&say!(words, "course-added"))?)
}

/// A course can be named by its place, its title or its id.
pub(super) fn remove_course(name: &Path, learner: Learner) -> Result<(), Failure> {
    let (absolute, courses) = (std::fs::canonicalize(name).ok(), learner.progress.courses());
    let wanted = name.to_string_lossy().to_lowercase();
    let is_called = |course: &&Listed| {
        let mut names =
            course.title.as_deref().into_iter().chain(course.id.as_ref().map(Id::as_str));
        names.any(|own| own.to_lowercase() == wanted)
    };
    let course = (courses.iter().find(|course| Some(&course.path) == absolute.as_ref()))
        .or(courses.iter().find(|course| course.path.ends_with(name)))
        .or(courses.iter().find(is_called));
    let unknown =
        || Failure::Usage(format!("`{}` is not a course on the home screen", name.display()));
    let origin = Origin::Folder(course.ok_or_else(unknown)?.path.clone());
    set_course(learner, &origin, Event::Course { added: false, title: None })
}

pub(super) fn preview(path: &Path, launcher: Launcher) -> Result<(), Failure> {
    let (is_plain, look) = (launcher.is_plain(), launcher.look());
    let learner = Learner::unrecorded(launcher.host, launcher.profile);
    if path.exists() && !is_plain {
        let app = App::new(learner, Manner::Pages).speaking(launcher.speech);
        return Ok(tui::preview(app, Watch::new(path), look)?);
    }
    let library = open_here(path, "lesson", launcher.words)?;
    let start = if library.lessons.is_empty() {
        Start::Open(Material::Puzzles(None).into())
    } else {
        Start::Home
    };
    line_by_line(learner, launcher.speech, library, start)
}
