//! The commands that teach: they choose the content and the front end.

use std::io::{self, IsTerminal, Write};
use std::panic::resume_unwind;
use std::path::Path;
use std::thread::{self, JoinHandle};

use super::args::{LookArgs, PracticeArgs};
use super::{Failure, report};
use crate::authoring::{Draft, drop_unplayable};
use crate::content::{Library, Origin};
use crate::plain::{Parting, Plain};
use crate::progress::{self, Occupation, Opening, Plan, Profile, Progress, Settings};
use crate::store::Watch;
use crate::tui::{self, Look, Start};
use crate::tutor::{Quiz, Suggestion};

/// Who is learning, and how they want it shown.
pub(super) struct Seat {
    look: LookArgs,
    pub profile: Profile,
    /// The log is read while the content is.
    loading: JoinHandle<Progress>,
}

impl Seat {
    pub(super) fn new(look: LookArgs, profile: Profile) -> Self {
        let own = profile.clone();
        Self { look, profile, loading: thread::spawn(move || Progress::load(own)) }
    }

    /// With no `start`, the home screen.
    pub(super) fn present(
        self,
        library: Library,
        start: Option<Occupation>,
    ) -> Result<(), Failure> {
        self.show(library, |_, _| start.map_or(Start::Home, Start::Sit))
    }

    pub(super) fn begin(self, library: Library, opening: Opening) -> Result<(), Failure> {
        self.show(library, |_, _| Start::Open(Box::new(opening)))
    }

    fn show(
        self,
        library: Library,
        start: impl FnOnce(&Library, &Progress) -> Start,
    ) -> Result<(), Failure> {
        let progress =
            self.loading.join().unwrap_or_else(|panic| resume_unwind(panic)).for_writing();
        let start = start(&library, &progress);
        if is_plain(self.look) {
            Ok(line_by_line(&library, progress, start)?)
        } else {
            Ok(tui::run(library, progress, start, Look::from_environment(self.look.ascii))?)
        }
    }
}

pub(super) fn practice(options: PracticeArgs, seat: Seat) -> Result<(), Failure> {
    let PracticeArgs { themes, level, missed, streak, from } = options;
    let library = from.map_or_else(|| Ok(Library::built_in()), |path| open(&path, "course"))?;
    let themes: Vec<String> = themes.iter().map(|theme| theme.to_lowercase()).collect();
    if let Some(unknown) = themes
        .iter()
        .find(|theme| *theme == Suggestion::GAME || !progress::has_theme(&library, theme))
    {
        let listed =
            progress::themes(&Default::default(), &library).into_iter().map(|record| record.theme);
        let known: Vec<String> =
            listed.chain(Quiz::ALL.map(|quiz| quiz.theme().to_owned())).collect();
        return Err(Failure::Usage(format!(
            "there is no theme `{unknown}`; choose from {}",
            known.join(", ")
        )));
    }
    let plan = match (missed, streak) {
        (true, _) => Plan::Missed,
        (_, true) => Plan::Streak,
        _ if themes.is_empty() && level.is_none() => Plan::Today,
        _ => Plan::Chosen { themes, level },
    };
    seat.present(library, Some(Occupation::Practice(plan)))
}

pub(super) fn learn(name: Option<&Path>, seat: Seat) -> Result<(), Failure> {
    let library = Library::built_in();
    let Some(name) = name else {
        // Line by line, the home screen already goes on through the lessons.
        let is_on_screen = !is_plain(seat.look);
        return seat.show(library, |library, progress| {
            let next =
                progress.history(&library.origin).next_lesson(library).filter(|_| is_on_screen);
            next.map_or(Start::Home, |index| Start::Sit(Occupation::Lesson(index)))
        });
    };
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
        Some(index) => seat.present(library, Some(Occupation::Lesson(index))),
        None => {
            let library = open(name, "lesson")?;
            let start = match (library.lessons.len(), name.is_dir()) {
                (0, _) => Some(Occupation::Puzzles(None)),
                (_, true) => None,
                (_, false) => Some(Occupation::Lesson(0)),
            };
            seat.present(library, start)
        }
    }
}

pub(super) fn puzzles(name: Option<&Path>, seat: Seat) -> Result<(), Failure> {
    let mut library = Library::built_in();
    let Some(name) = name else { return seat.present(library, Some(Occupation::Puzzles(None))) };
    let wanted = name.to_string_lossy().to_lowercase();
    if let Some(index) = library
        .puzzles
        .iter()
        .position(|puzzle| puzzle.id.as_str() == wanted)
        .filter(|_| !name.is_file())
    {
        return seat.present(library, Some(Occupation::Puzzles(Some(index))));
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
    seat.present(library, Some(Occupation::Puzzles(None)))
}

/// A teacher's file or folder. Faults are printed, and whatever is sound is still taught.
fn open(path: &Path, kind: &str) -> Result<Library, Failure> {
    if !path.exists() {
        return Err(Failure::Usage(format!(
            "`{}` is not a {kind}, a file or a folder; `twoeyes list` shows what there is",
            path.display()
        )));
    }
    let mut library = crate::store::open_library(path, &Default::default());
    drop_unplayable(&mut library, &Default::default());
    library.notes.iter().try_for_each(|note| writeln!(io::stderr(), "{note}"))?;
    let reported = report(&library.faults, &mut io::stderr());
    if library.lessons.is_empty() && library.puzzles.is_empty() {
        reported.and(Err(Failure::Faults))
    } else {
        Ok(library)
    }
}

pub(super) fn add_course(folder: &Path, profile: Profile) -> Result<(), Failure> {
    let Origin::Folder(course) = open(folder, "course")?.origin else { return Ok(()) };
    if !folder.is_dir() {
        return Err(Failure::Usage(
            "a course is a folder; put the file in one, and add that".into(),
        ));
    }
    Progress::load(profile).set_course(&course, true).map_err(io::Error::other)?;
    Ok(writeln!(io::stdout(), "The course is on the home screen now.")?)
}

pub(super) fn remove_course(folder: &Path, profile: Profile) -> Result<(), Failure> {
    let (mut progress, absolute) = (Progress::load(profile), std::fs::canonicalize(folder).ok());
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

pub(super) fn preview(path: &Path, look: LookArgs, profile: Profile) -> Result<(), Failure> {
    if path.exists() && !is_plain(look) {
        return Ok(tui::preview(
            Watch::new(path),
            Look::from_environment(look.ascii),
            Settings::load(&profile).0,
        )?);
    }
    let library = open(path, "lesson")?;
    let start = if library.lessons.is_empty() {
        Start::Sit(Occupation::Puzzles(None))
    } else {
        Start::Home
    };
    Ok(line_by_line(&library, Progress::unrecorded(), start)?)
}

pub(super) fn edit(
    file: &Path,
    number: usize,
    look: LookArgs,
    profile: Profile,
) -> Result<(), Failure> {
    match crate::store::EditedFile::open(file)
        .and_then(|edited| Ok((Draft::open(file, &edited.bytes, number)?, edited)))
    {
        Err(fault) => report(&[fault], &mut io::stderr()),
        Ok(_) if is_plain(look) => Err(Failure::Usage(
            "the editor needs a full terminal; `twoeyes solve` gives its verdicts line by line"
                .into(),
        )),
        Ok((draft, file)) => Ok(tui::edit(
            file,
            draft,
            Look::from_environment(look.ascii),
            Settings::load(&profile).0,
        )?),
    }
}

fn is_plain(look: LookArgs) -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    look.plain || is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal()
}

fn line_by_line(library: &Library, mut progress: Progress, start: Start) -> io::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let first = progress.history(&library.origin).next_lesson(library).unwrap_or(0);
    let mut plain = Plain::new(&mut input, &mut output, &mut progress, library);
    match start {
        Start::Sit(Occupation::Lesson(index)) => {
            let parting = plain.run(Occupation::Lesson(index))?;
            let next = library.lessons.get(index + 1).filter(|_| parting == Parting::Finished);
            plain.say(
                &next
                    .map(|lesson| {
                        format!("Next is \"{}\": twoeyes learn {}", lesson.title, lesson.id)
                    })
                    .unwrap_or_default(),
            )
        }
        Start::Sit(occupation) => plain.run(occupation).map(drop),
        Start::Open(opening) => plain.sit(*opening).map(drop),
        Start::Home => {
            for index in first..library.lessons.len() {
                if plain.run(Occupation::Lesson(index))? == Parting::Quit {
                    break;
                }
            }
            Ok(())
        }
    }
}
