//! The home page, of the built-in content or of a course.

use std::path::PathBuf;

use super::entry::{Context, Entry, Page, TODAY, Target, headed};
use super::games;
use crate::app::activity::Material;
use crate::app::screen::LineKind;
use crate::content::Origin;
use crate::text::printable;
use crate::trainer::{self, LessonProgress, Plan};
use crate::words::say;

pub(super) fn sections(context: Context) -> Vec<Vec<Entry>> {
    let Context { words, library, .. } = context;
    let is_built_in = library.origin == Origin::BuiltIn;
    let games = is_built_in.then(|| games::at_home(context)).into_iter().flatten();
    let lessons = (0..library.lessons.len()).map(|index| lesson(index, context));
    vec![
        next_lesson(context).into_iter().collect(),
        headed(say!(words, "heading-practice"), games.chain(training(context))),
        headed(say!(words, "heading-lessons"), lessons),
        headed(say!(words, "heading-courses"), courses(context).filter(|_| is_built_in)),
    ]
}

fn lesson(index: usize, context: Context) -> Entry {
    let lesson = &context.library.lessons[index];
    let setups = lesson.steps.iter().filter_map(|step| step.setup);
    let small = setups.filter(|setup| setup.window.rows() <= 9 && setup.window.columns() <= 9);
    let fullest = small.max_by_key(|setup| {
        (setup.window.rows().max(setup.window.columns()) <= 7, setup.board.occupied().len())
    });
    let about = lesson.summary.clone().unwrap_or_default();
    let mut entry = Entry::new(lesson.title.clone(), about, Target::Study(Material::Lesson(index)))
        .of_kind(LineKind::Lesson { number: index + 1 })
        .showing(fullest)
        .counting(context.history().lesson(lesson).done, lesson.steps.len());
    entry.line.heading.clone_from(&lesson.part);
    entry
}

fn next_lesson(context: Context) -> Option<Entry> {
    let Context { words, library, .. } = context;
    let index = context.history().next_lesson(library)?;
    let (next, Entry { about, picture, target, .. }) =
        (&library.lessons[index], lesson(index, context));
    let (title, progress) = (&next.title, context.history().lesson(next));
    let (label, lead) = if index == 0 && progress == LessonProgress::default() {
        (say!(words, "home-start", title), say!(words, "home-begin"))
    } else {
        let (number, total) = (progress.resume + 1, next.steps.len());
        (say!(words, "home-continue", title), say!(words, "home-resume", number, total))
    };
    Some(
        Entry::new(label, words.paragraph([lead, about]), target)
            .of_kind(LineKind::Main)
            .showing(picture),
    )
}

fn training(context: Context) -> Vec<Entry> {
    let (Context { words, library, learner }, history) = (context, context.history());
    let Some(first) = library.puzzles.first() else { return Vec::new() };
    let solved =
        library.puzzles.iter().filter(|puzzle| history.tries(&puzzle.id).is_solved).count();
    let missed =
        history.reviewable(library).filter(|puzzle| history.tries(&puzzle.id).is_missed()).count();
    let due = trainer::due(history, library, learner.now()).len();
    let is_built_in = library.origin == Origin::BuiltIn;
    let browse = Target::Page(if is_built_in { Page::Themes } else { Page::Puzzles(None) });
    let entry = |label: String, about: String, target: Target| {
        Entry::new(label, about, target).showing(first.step.setup)
    };
    let entries = [
        Some(entry(say!(words, "home-today", due), say!(words, "home-today-about"), TODAY)),
        Some(
            entry(say!(words, "home-puzzles"), say!(words, "home-puzzles-about"), browse)
                .counting(solved, library.puzzles.len()),
        ),
        (missed > 0).then(|| {
            entry(
                say!(words, "home-missed", puzzles = missed),
                say!(words, "home-missed-about"),
                Target::practice(Plan::Missed),
            )
        }),
        Some(entry(
            say!(words, "home-streak"),
            say!(words, "home-streak-about"),
            Target::practice(Plan::Streak),
        )),
        Some(entry(
            say!(words, "home-progress"),
            say!(words, "home-progress-about"),
            Target::Charts,
        )),
        is_built_in.then(|| {
            entry(
                say!(words, "home-profile", name = learner.profile.name()),
                say!(words, "home-profile-about"),
                Target::Page(Page::Profiles),
            )
        }),
        Some(entry(
            say!(words, "home-settings"),
            say!(words, "home-settings-about"),
            Target::Page(Page::Settings),
        )),
    ];
    entries.into_iter().flatten().collect()
}

fn courses(Context { words, learner, .. }: Context) -> impl Iterator<Item = Entry> {
    let entry = |path: &PathBuf| {
        let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
        let about = say!(words, "home-course-about", folder = printable(&path.to_string_lossy()));
        Entry::new(name, about, Target::Course(path.clone()))
    };
    // A log from another machine names folders that this one may not have.
    learner
        .progress
        .courses()
        .iter()
        .filter(|path| learner.storage().list(path).is_some())
        .map(entry)
}
