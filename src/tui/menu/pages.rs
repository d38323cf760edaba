//! What each page of the menu holds.

use super::{Entry, Page, Target, game_pages};
use crate::content::{Level, Library, Origin, Puzzle, Setup};
use crate::progress::{
    self, Animation, BoardStyle, Contrast, History, Occupation, Plan, Progress, Settings, Standing,
    ThemeRecord,
};
use crate::rules::Size;
use crate::text::printable;
use crate::tutor::wording::{self, counted};
use crate::tutor::{Quiz, Scene};

pub(super) const TODAY: Target = practice(Plan::Today);

const fn practice(plan: Plan) -> Target {
    Target::Sit(Occupation::Practice(plan))
}

impl Entry {
    pub(super) fn new(
        label: impl Into<String>,
        summary: impl Into<String>,
        target: Target,
    ) -> Self {
        Self {
            heading: None,
            label: label.into(),
            progress: None,
            summary: summary.into(),
            picture: None,
            target,
            previous: None,
        }
    }

    /// A line that steps through its choices, by Enter or by Left and Right. Each is the page as it would be.
    pub(super) fn choosing(
        name: &str,
        summary: &str,
        now: &Page,
        choices: Vec<(String, Page)>,
    ) -> Self {
        let at = choices.iter().position(|(_, page)| page == now).unwrap_or(0);
        let page = |step: usize| Target::Page(choices[(at + step) % choices.len()].1.clone());
        Self {
            previous: Some(page(choices.len() - 1)),
            ..Self::new(format!("    {name:<11}< {} >", choices[at].0), summary, page(1))
        }
    }

    pub(super) fn showing(self, setup: Option<Setup>) -> Self {
        Self { picture: setup.map(|setup| Scene::new(setup.board, setup.window)), ..self }
    }

    fn counting(self, done: usize, total: usize) -> Self {
        Self { progress: Some((done, total)), ..self }
    }
}

pub(super) fn headed(heading: &str, entries: impl IntoIterator<Item = Entry>) -> Vec<Entry> {
    let mut entries: Vec<Entry> = entries.into_iter().collect();
    if let Some(first) = entries.first_mut() {
        first.heading.get_or_insert(heading.to_owned());
    }
    entries
}

pub(super) fn entries(page: &Page, library: &Library, progress: &Progress) -> Vec<Entry> {
    let history = progress.history(&library.origin);
    let sections = match page {
        Page::Home => vec![
            next_lesson(library, history).into_iter().collect(),
            headed(
                "Practice",
                games(library, progress).into_iter().chain(training(library, progress)),
            ),
            headed(
                "Lessons",
                (0..library.lessons.len()).map(|index| lesson(index, library, history)),
            ),
            headed("Courses", courses(library, progress)),
        ],
        Page::Themes => vec![
            headed("By level", levels(None, library, history)),
            headed("By theme", themes(library, history)),
            headed("Questions", quizzes(library)),
        ],
        Page::Puzzles(theme) => {
            let name = theme.as_deref().map_or("Practice".into(), wording::theme_name);
            vec![
                headed(&name, levels(theme.as_ref(), library, history)),
                headed("One by one", puzzles(theme.as_deref(), library, history)),
            ]
        }
        &Page::NewGame(new) => vec![game_pages::new_game(new, progress)],
        &Page::Settings(now) => vec![headed("Settings", settings(now, library))],
        Page::Profiles => vec![headed("Who is learning?", profiles(progress))],
    };
    sections.into_iter().flatten().collect()
}

fn lesson(index: usize, library: &Library, history: &History) -> Entry {
    let lesson = &library.lessons[index];
    let small = lesson
        .steps
        .iter()
        .filter_map(|step| step.setup)
        .filter(|setup| setup.window.rows() <= 9 && setup.window.columns() <= 9);
    let fullest = small.max_by_key(|setup| {
        (setup.window.rows().max(setup.window.columns()) <= 7, setup.board.occupied().len())
    });
    let entry = Entry::new(
        format!("{:>2}  {}", index + 1, lesson.title),
        lesson.summary.clone().unwrap_or_default(),
        Target::Sit(Occupation::Lesson(index)),
    );
    Entry {
        heading: lesson.part.clone(),
        ..entry.showing(fullest).counting(history.standing(lesson).done, lesson.steps.len())
    }
}

fn next_lesson(library: &Library, history: &History) -> Option<Entry> {
    let index = history.next_lesson(library)?;
    let (next, entry) = (&library.lessons[index], lesson(index, library, history));
    let standing = history.standing(next);
    let (verb, lead) = if index == 0 && standing == Standing::default() {
        ("Start", "Press Enter to begin".to_owned())
    } else {
        ("Continue", wording::step_place(standing.resume, next.steps.len()))
    };
    Some(Entry {
        heading: None,
        label: format!("{verb}: {}", next.title),
        progress: None,
        summary: format!("{lead}. {}", entry.summary),
        ..entry
    })
}

fn games(library: &Library, progress: &Progress) -> Vec<Entry> {
    let summary = "Against the computer with a coach, against a friend, or on a free board.";
    let new =
        Entry::new("    Play a game", summary, Target::Page(Page::NewGame(Default::default())))
            .showing(Size::square(9).ok().map(Setup::empty));
    game_pages::in_hand(progress)
        .into_iter()
        .chain([new])
        .filter(|_| library.origin == Origin::BuiltIn)
        .collect()
}

fn training(library: &Library, progress: &Progress) -> Vec<Entry> {
    let (history, Some(first)) = (progress.history(&library.origin), library.puzzles.first())
    else {
        return Vec::new();
    };
    let solved =
        library.puzzles.iter().filter(|puzzle| history.tries(&puzzle.id).is_solved).count();
    let missed =
        history.reviewable(library).filter(|puzzle| history.tries(&puzzle.id).is_missed()).count();
    let due = progress::due(history, library, progress.now()).len();
    let today =
        if due == 0 { "Today's practice".into() } else { format!("Today's practice: {due} due") };
    let browse = if library.origin == Origin::BuiltIn { Page::Themes } else { Page::Puzzles(None) };
    let entries = [
        Some(Entry::new(
            today,
            "The reviews that are due, and then new puzzles at your level.",
            TODAY,
        )),
        Some(
            Entry::new(
                "Puzzles",
                "Choose by theme or by level. Every move that you try gets an answer.",
                Target::Page(browse),
            )
            .counting(solved, library.puzzles.len()),
        ),
        (missed > 0).then(|| {
            Entry::new(
                format!("Retry the missed: {missed}"),
                "The puzzles that went wrong the last time you met them.",
                practice(Plan::Missed),
            )
        }),
        Some(Entry::new(
            "Streak",
            "Each puzzle is harder than the last. One slip or hint ends it.",
            practice(Plan::Streak),
        )),
        Some(Entry::new(
            "Progress",
            "Your rating, your themes, and the reviews to come.",
            Target::Charts,
        )),
        (library.origin == Origin::BuiltIn).then(|| {
            Entry::new(
                format!("Profile: {}", progress.profile.name()),
                "Sharing this computer? Each profile keeps its own progress.",
                Target::Page(Page::Profiles),
            )
        }),
        Some(Entry::new(
            "Settings",
            "The look of the board, high contrast, and the speed of animation.",
            Target::Settings,
        )),
    ];
    entries
        .into_iter()
        .flatten()
        .map(|entry| Entry {
            label: format!("    {}", entry.label),
            ..entry.showing(first.step.setup)
        })
        .collect()
}

fn courses(library: &Library, progress: &Progress) -> Vec<Entry> {
    // A log from another machine names folders that this one may not have.
    let added = progress
        .courses()
        .iter()
        .enumerate()
        .filter(|(_, path)| library.origin == Origin::BuiltIn && path.is_dir());
    let entry = |(index, path): (usize, &std::path::PathBuf)| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let summary = format!("From {}. It keeps progress of its own.", path.display());
        Entry::new(format!("    {}", printable(&name)), printable(&summary), Target::Course(index))
    };
    added.map(entry).collect()
}

fn levels(theme: Option<&String>, library: &Library, history: &History) -> Vec<Entry> {
    let entry = |level: Option<Level>| {
        let fits = |puzzle: &&Puzzle| {
            theme.is_none_or(|theme| puzzle.has_theme(theme))
                && level.is_none_or(|level| puzzle.rating.map(Level::of) == Some(level))
        };
        let fitting: Vec<&Puzzle> = library.puzzles.iter().filter(fits).collect();
        let (label, summary) = match level {
            None => ("At my level", "Puzzles near your rating, the new ones first."),
            Some(Level::FirstDay) => ("First day", "One move, and the result is plain to see."),
            Some(Level::Easy) => ("Easy", "A move or two to read ahead."),
            Some(Level::Harder) => ("Harder", "Longer lines, and moves that are easy to overlook."),
        };
        let solved = fitting.iter().filter(|puzzle| history.tries(&puzzle.id).is_solved).count();
        let plan = Plan::Chosen { themes: theme.into_iter().cloned().collect(), level };
        Some(
            Entry::new(format!("    {label}"), summary, practice(plan))
                .counting(solved, fitting.len())
                .showing(fitting.first()?.step.setup),
        )
    };
    [None].into_iter().chain(Level::ALL.map(Some)).filter_map(entry).collect()
}

fn themes(library: &Library, history: &History) -> Vec<Entry> {
    let entry = |ThemeRecord { theme, puzzles, solved, .. }: ThemeRecord| {
        let lesson = library
            .lesson_on(&theme)
            .map(|lesson| format!(" The lesson \"{}\" teaches it.", lesson.title));
        let sample = library
            .puzzles
            .iter()
            .find(|puzzle| puzzle.has_theme(&theme))
            .and_then(|puzzle| puzzle.step.setup);
        let summary = format!("{}.{}", counted(puzzles, "puzzle"), lesson.unwrap_or_default());
        Entry::new(
            format!("    {}", wording::theme_name(&theme)),
            summary,
            Target::Page(Page::Puzzles(Some(theme))),
        )
        .counting(solved, puzzles)
        .showing(sample)
    };
    progress::themes(history, library).into_iter().map(entry).collect()
}

fn quizzes(library: &Library) -> Vec<Entry> {
    let entry = |quiz: Quiz| {
        let summary = match quiz {
            Quiz::Status => {
                "Alive, dead, or whoever plays first? A game does not tell you that there is a move."
            }
            Quiz::Territory => "Count one side's territory in a finished game.",
            Quiz::Counting => "Work out the score of a finished game.",
        };
        let plan = Plan::Chosen { themes: vec![quiz.theme().into()], level: None };
        Entry::new(format!("    {}", wording::theme_name(quiz.theme())), summary, practice(plan))
    };
    Quiz::ALL
        .into_iter()
        .filter(|quiz| progress::has_theme(library, quiz.theme()))
        .map(entry)
        .collect()
}

fn puzzles(theme: Option<&str>, library: &Library, history: &History) -> Vec<Entry> {
    let mut listed: Vec<_> = library
        .puzzles
        .iter()
        .enumerate()
        .filter(|(_, puzzle)| theme.is_none_or(|theme| puzzle.has_theme(theme)))
        .collect();
    listed.sort_by_key(|(_, puzzle)| theme.and(puzzle.rating));
    let entry = |(&(index, puzzle), number): (&(usize, &Puzzle), usize)| {
        let rated = puzzle.rating.map(|rating| format!(" Rated {}.", rating.0)).unwrap_or_default();
        let summary =
            format!("{} to play.{rated} {}", puzzle.position.to_play, wording::puzzle_task(puzzle));
        let occupation = match theme {
            Some(_) => Occupation::Practice(Plan::Listed(
                listed[number - 1..].iter().map(|(_, puzzle)| puzzle.id.clone()).take(10).collect(),
            )),
            None => Occupation::Puzzles(Some(index)),
        };
        let rating = puzzle.rating.map(|rating| rating.0.to_string()).unwrap_or_default();
        Entry::new(
            format!("{number:>3} {:<7} {rating:>4} {}", puzzle.problem.goal.name(), puzzle.title),
            summary,
            Target::Sit(occupation),
        )
        .counting(history.tries(&puzzle.id).is_solved.into(), 1)
        .showing(puzzle.step.setup)
    };
    listed.iter().zip(1..).map(entry).collect()
}

fn settings(now: Settings, library: &Library) -> Vec<Entry> {
    let page = |word: &str, settings: Settings| (word.to_owned(), Page::Settings(settings));
    let boards = [
        ("automatic", BoardStyle::Auto),
        ("text", BoardStyle::Text),
        ("ASCII", BoardStyle::Ascii),
        ("picture, sixel", BoardStyle::Sixel),
        ("picture, kitty", BoardStyle::Kitty),
        ("picture, iTerm2", BoardStyle::Iterm2),
    ];
    let contrasts = [("normal", Contrast::Normal), ("high", Contrast::High)];
    let speeds = [
        ("slow", Animation::Slow),
        ("normal", Animation::Normal),
        ("fast", Animation::Fast),
        ("off", Animation::Off),
    ];
    let lines = [
        (
            "Board",
            "Automatic draws a picture if the terminal can show one. If a picture comes out wrong, go back with Left.",
            boards.map(|(word, board)| page(word, Settings { board, ..now })).into(),
        ),
        (
            "Contrast",
            "High contrast has darker wood, flat stones and no faint text.",
            contrasts.map(|(word, contrast)| page(word, Settings { contrast, ..now })).into(),
        ),
        (
            "Animation",
            "How fast a line of moves is played out. Off shows its end, with the moves numbered.",
            speeds.map(|(word, animation)| page(word, Settings { animation, ..now })).into(),
        ),
    ];
    let sample = library.puzzles.first().and_then(|puzzle| puzzle.step.setup);
    lines
        .map(|(name, summary, choices)| {
            Entry::choosing(name, summary, &Page::Settings(now), choices).showing(sample)
        })
        .into()
}

fn profiles(progress: &Progress) -> Vec<Entry> {
    let entry = |profile: progress::Profile| {
        let mark = if profile == progress.profile { "*" } else { " " };
        let summary =
            format!("To start as this one next time: twoeyes --profile \"{}\"", profile.name());
        Entry::new(
            format!("  {mark} {}", profile.name()),
            summary,
            Target::Profile(profile.name().to_owned()),
        )
    };
    let new = Entry::new("    New profile", "Type a name, and press Enter.", Target::NewProfile);
    progress.profile.all().into_iter().map(entry).chain([new]).collect()
}
