//! The pages for choosing puzzles: by level, by theme, or one by one.

use super::entry::{Context, Entry, Page, Target, headed};
use crate::app::activity::Material;
use crate::app::screen::LineKind;
use crate::content::{Level, Puzzle, Rating};
use crate::trainer::{self, Plan, Set, ThemeRecord};
use crate::tutor::Quiz;
use crate::words::say;

/// A puzzle that is picked from a theme brings this many along, itself included.
const RUN: usize = 10;

pub(super) fn by_theme(context: Context) -> Vec<Vec<Entry>> {
    vec![
        headed(
            say!(context.words, "heading-by-level"),
            levels(None, context).into_iter().chain(all_sets(context)),
        ),
        headed(say!(context.words, "heading-by-theme"), themes(context)),
        headed(say!(context.words, "heading-questions"), quizzes(context)),
    ]
}

pub(super) fn of_theme(theme: Option<&String>, context: Context) -> Vec<Vec<Entry>> {
    let words = context.words;
    let name = theme.map_or(say!(words, "heading-practice"), |theme| words.theme(theme));
    vec![
        headed(name, levels(theme, context)),
        headed(say!(words, "heading-one-by-one"), puzzles(theme, context)),
    ]
}

fn all_sets(context: Context) -> Option<Entry> {
    let (words, sets) = (context.words, trainer::sets(context.library));
    let finished = sets.iter().filter(|set| set.solved(context.history()) == set.puzzles.len());
    let entry = Entry::new(
        say!(words, "heading-sets"),
        say!(words, "sets-about"),
        Target::Page(Page::Sets),
    );
    Some(entry.counting(finished.count(), sets.len()).showing(sets.first()?.puzzles[0].step.setup))
}

pub(super) fn sets(context: Context) -> Vec<Entry> {
    let Context { words, library, .. } = context;
    let entry = |(index, set): (usize, Set)| {
        let name = say!(words, "set-name", number = index + 1, band = words.band(set.rating));
        let needs =
            set.lesson.map(|last| say!(words, "set-needs", title = &library.lessons[last].title));
        let about = words
            .paragraph([say!(words, "set-about", rating = set.rating.0)].into_iter().chain(needs));
        Entry::new(name, about, Target::practice(Plan::Set(index)))
            .counting(set.solved(context.history()), set.puzzles.len())
            .showing(set.puzzles[0].step.setup)
    };
    headed(say!(words, "heading-sets"), trainer::sets(library).into_iter().enumerate().map(entry))
}

fn levels(theme: Option<&String>, context: Context) -> Vec<Entry> {
    let (Context { words, library, .. }, history) = (context, context.history());
    let entry = |level: Option<Level>| {
        let fits = |puzzle: &&Puzzle| {
            history.lists(puzzle)
                && theme.is_none_or(|theme| puzzle.has_theme(theme))
                && level.is_none_or(|level| puzzle.rating.map(Level::of) == Some(level))
        };
        let fitting: Vec<&Puzzle> = library.puzzles.iter().filter(fits).collect();
        let (label, about) = match level {
            None => (say!(words, "level-own"), say!(words, "level-own-about")),
            Some(Level::FirstDay) => {
                (say!(words, "level-first-day"), say!(words, "level-first-day-about"))
            }
            Some(Level::Easy) => (say!(words, "level-easy"), say!(words, "level-easy-about")),
            Some(Level::Harder) => (say!(words, "level-harder"), say!(words, "level-harder-about")),
        };
        let solved = fitting.iter().filter(|puzzle| history.tries(&puzzle.id).is_solved).count();
        let plan = Plan::Chosen { themes: theme.into_iter().cloned().collect(), level };
        let entry =
            Entry::new(label, about, Target::practice(plan)).counting(solved, fitting.len());
        Some(entry.showing(fitting.first()?.step.setup))
    };
    [None].into_iter().chain(Level::ALL.map(Some)).filter_map(entry).collect()
}

fn themes(context: Context) -> Vec<Entry> {
    let Context { words, library, .. } = context;
    let entry = |ThemeRecord { theme, puzzles, solved, .. }: ThemeRecord| {
        let lesson = library
            .lesson_on(&theme)
            .map(|lesson| say!(words, "about-theme-lesson", title = &lesson.title));
        let sample = library.offered().find(|puzzle| puzzle.has_theme(&theme));
        let about =
            words.paragraph([say!(words, "about-theme", puzzles)].into_iter().chain(lesson));
        Entry::new(words.theme(&theme), about, Target::Page(Page::Puzzles(Some(theme))))
            .counting(solved, puzzles)
            .showing(sample.and_then(|puzzle| puzzle.step.setup))
    };
    trainer::themes(context.history(), library).into_iter().map(entry).collect()
}

fn quizzes(Context { words, library, .. }: Context) -> Vec<Entry> {
    let entry = |quiz: Quiz| {
        let about = match quiz {
            Quiz::Status => say!(words, "about-status"),
            Quiz::Territory => say!(words, "about-territory"),
            Quiz::Counting => say!(words, "about-counting"),
        };
        let plan = Plan::Chosen { themes: vec![quiz.theme().into()], level: None };
        Entry::new(words.theme(quiz.theme()), about, Target::practice(plan))
    };
    Quiz::ALL
        .into_iter()
        .filter(|quiz| trainer::has_theme(library, quiz.theme()))
        .map(entry)
        .collect()
}

fn puzzles(theme: Option<&String>, context: Context) -> Vec<Entry> {
    let Context { words, library, .. } = context;
    let all =
        library.puzzles.iter().enumerate().filter(|(_, puzzle)| context.history().lists(puzzle));
    let mut listed: Vec<_> =
        all.filter(|(_, puzzle)| theme.is_none_or(|theme| puzzle.has_theme(theme))).collect();
    listed.sort_by_key(|(_, puzzle)| theme.and(puzzle.rating));
    let entry = |(place, &(index, puzzle)): (usize, &(usize, &Puzzle))| {
        let rating = puzzle.rating.map(|rating| rating.0);
        let rated = |rating: Rating| {
            say!(words, "about-rating", rating = rating.0, band = words.band(rating))
        };
        let about = words.puzzle_text(puzzle, puzzle.rating.map(rated));
        let run = listed[place..].iter().take(RUN).map(|(_, puzzle)| puzzle.id.clone());
        let material = match theme {
            Some(_) => Material::Practice(Plan::Listed(run.collect())),
            None => Material::Puzzles(Some(index)),
        };
        let goal = words.goal_name(puzzle.problem.map(|problem| problem.goal));
        Entry::new(puzzle.title.clone(), about, Target::Study(material))
            .of_kind(LineKind::Puzzle { number: place + 1, goal, rating })
            .counting(context.history().tries(&puzzle.id).is_solved.into(), 1)
            .showing(puzzle.step.setup)
    };
    listed.iter().enumerate().map(entry).collect()
}
