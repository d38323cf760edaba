//! The home page, of the built-in content or of a course.

use super::entry::{Context, Entry, Page, TODAY, Target, headed};
use super::{files, games, options};
use crate::app::activity::Material;
use crate::app::manner::Manner;
use crate::app::screen::LineKind;
use crate::content::{Lesson, Origin, Rating};
use crate::loading::file_name;
use crate::text::printable;
use crate::trainer::{self, LessonProgress, Listed, Plan, Skill};
use crate::tutor::{Mastery, Scorecard};
use crate::words::say;

/// Whoever knows the rules and has this rating is led to practice, unless a lesson is in hand.
const PAST_LESSONS: Rating = Rating(1300);

pub(super) fn sections(context: Context, skill: &Skill) -> Vec<Vec<Entry>> {
    let (Context { words, library, .. }, history) = (context, context.history());
    let is_built_in = library.origin == Origin::BuiltIn;
    let is_needless = |&index: &usize| {
        history.lesson(&library.lessons[index]).resume == 0
            && skill.rating() >= PAST_LESSONS
            && history.knows_rules(library)
    };
    let current = history.next_lesson(library);
    let (next, mut training) =
        (current.filter(|index| !is_needless(index)), training(context).into_iter());
    let main = match next {
        Some(index) => Some(next_lesson(index, context)),
        None => training.next().map(|today| today.of_kind(LineKind::Main)),
    };
    let games = is_built_in.then(|| games::at_home(context)).into_iter().flatten();
    let lessons = library.lesson_numbers().enumerate().map(|(index, number)| {
        lesson(index, context)
            .of_kind(LineKind::Lesson { number, is_current: current == Some(index) })
            .on_map()
    });
    let has_courses = is_built_in && courses(context).next().is_some();
    let is_newcomer = !has_courses && next.is_some_and(|index| is_new_to(index, context));
    let language = |manner: Manner| {
        (is_newcomer && context.manner == manner).then(|| options::language(context, false))
    };
    vec![
        main.into_iter().collect(),
        // On a phone, the end of the list is out of sight.
        headed(String::new(), language(Manner::Browser)),
        headed(say!(words, "heading-courses"), courses(context).filter(|_| is_built_in)),
        headed(
            say!(words, "heading-practice"),
            games.chain(training).chain(language(Manner::Pages)),
        ),
        headed(say!(words, "heading-lessons"), lessons),
        files::at_home(context),
    ]
}

/// The lessons gone through, the days in a row, and the level.
pub(super) fn status(context: Context, skill: &Skill) -> Vec<String> {
    let (Context { words, library, learner, .. }, history) = (context, context.history());
    let (done, total) = (history.ended(library).count(), library.lessons.len());
    let level = match skill.course.last() {
        Some(&rating) => say!(words, "status-level", band = words.band(rating)),
        None => say!(words, "status-no-level"),
    };
    let parts = [
        (total > 0).then(|| say!(words, "status-lessons", done, total)),
        Some(say!(
            words,
            "status-days",
            days = learner.progress.days_in_a_row(&learner.calendar())
        )),
        (!library.puzzles.is_empty()).then_some(level),
    ];
    parts.into_iter().flatten().collect()
}

fn lesson(index: usize, context: Context) -> Entry {
    let (words, lesson) = (context.words, &context.library.lessons[index]);
    let (trail, total) = (context.history().trail(lesson), lesson.steps.len());
    let card = Scorecard::of(&trail);
    let badge = match card {
        _ if trail.contains(&Mastery::Open) => None,
        Scorecard { skipped: skipped @ 1.., .. } => {
            Some((Mastery::Skipped, say!(words, "badge-skipped", skipped)))
        }
        Scorecard { shown: shown @ 1.., .. } => {
            Some((Mastery::Shown, say!(words, "badge-shown", shown)))
        }
        _ => Some((Mastery::FirstTry, say!(words, "tally-done"))),
    };
    let about = words.paragraph(
        lesson.summary.clone().into_iter().chain(badge.as_ref().map(|_| words.scorecard(card))),
    );
    let mut entry = Entry::new(lesson.title.clone(), about, Target::Study(Material::Lesson(index)))
        .showing(lesson.emblem())
        .counting(context.history().lesson(lesson).done, total)
        .badged(badge);
    entry.line.heading.clone_from(&lesson.part);
    entry
}

/// Whether nothing has been done of this lesson, and no other has been ended.
fn is_new_to(index: usize, context: Context) -> bool {
    let (history, lesson) = (context.history(), &context.library.lessons[index]);
    history.lesson(lesson) == LessonProgress::default() && history.lessons_ended() == 0
}

fn next_lesson(index: usize, context: Context) -> Entry {
    let (words, next) = (context.words, &context.library.lessons[index]);
    let (title, progress) = (&next.title, context.history().lesson(next));
    let (label, lead) = if is_new_to(index, context) {
        (say!(words, "home-start", title), say!(words, "home-begin"))
    } else {
        let (number, total) = (progress.resume + 1, next.steps.len());
        (say!(words, "home-continue", title), say!(words, "home-resume", number, total))
    };
    let about = words.paragraph([lead].into_iter().chain(next.summary.clone()));
    Entry::new(label, about, Target::Study(Material::Lesson(index)))
        .of_kind(LineKind::Main)
        .showing(next.emblem())
}

/// Today's practice is first.
fn training(context: Context) -> Vec<Entry> {
    let (Context { words, library, learner, .. }, history) = (context, context.history());
    let Some(first) = library.puzzles.first() else { return Vec::new() };
    let solved =
        library.puzzles.iter().filter(|puzzle| history.tries(&puzzle.id).is_solved).count();
    let calendar = learner.calendar();
    let (due, missed) = trainer::backlog(history, library, &calendar);
    let is_done = history.practised.is_some_and(|last| calendar.days_since(last) == 0);
    let is_to_come = |lesson: &Lesson| {
        !lesson.drill.is_empty() && !lesson.is_interlude && !history.has_ended(&lesson.id)
    };
    let can_be_placed = library.parts().next().is_some_and(|part| part.iter().any(is_to_come));
    let is_built_in = library.origin == Origin::BuiltIn;
    let browse = Target::Page(if is_built_in { Page::Themes } else { Page::Puzzles(None) });
    let entry = |label: String, about: String, target: Target| {
        Entry::new(label, about, target).showing(first.step.setup)
    };
    let today = entry(
        say!(words, "home-today", due = if is_done { 0 } else { due }),
        say!(words, "home-today-about"),
        TODAY,
    );
    let entries = [
        Some(today.badged(is_done.then(|| (Mastery::FirstTry, say!(words, "tally-done"))))),
        Some(
            entry(say!(words, "home-puzzles"), say!(words, "home-puzzles-about"), browse)
                .counting(solved, library.puzzles.iter().filter(|own| history.lists(own)).count()),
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
            say!(words, "title-timed"),
            say!(words, "home-timed-about"),
            Target::practice(Plan::Timed),
        )),
        can_be_placed.then(|| {
            entry(
                say!(words, "home-placement"),
                say!(words, "home-placement-about"),
                Target::Page(Page::Placement),
            )
        }),
        Some(entry(
            say!(words, "home-progress"),
            say!(words, "home-progress-about"),
            Target::Charts,
        )),
        is_built_in.then(|| {
            entry(
                say!(words, "home-profile", name = learner.profile.shown(words)),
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
    let entry = |Listed { path, title, .. }: &Listed| {
        let name = printable(&title.clone().unwrap_or_else(|| file_name(path)));
        let about = say!(words, "home-course-about", folder = printable(&path.to_string_lossy()));
        Entry::new(name, about, Target::Course(path.clone()))
    };
    // A log from another machine names folders that this one may not have.
    learner.progress.courses().iter().filter(|course| learner.can_find(&course.path)).map(entry)
}
