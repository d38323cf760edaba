//! The words of the trainer.

use super::phrases::{capital, counted, listed};
use crate::content::{Quantity, Task};
use crate::tutor::{MistakeKind, Suggestion};

/// "Double atari", for the theme `double-atari`.
pub(crate) fn theme_name(theme: &str) -> String {
    capital(&theme.replace('-', " ")).replace("Throw in", "Throw-in")
}

pub(in crate::tutor) fn question(task: &Task) -> String {
    match task {
        Task::Count(Quantity::Territory(colour)) => format!(
            "This game is over, and no stone is dead. How many points of territory does {colour} have?"
        ),
        Task::Count(Quantity::Score(colour)) => format!(
            "This game is over, and no stone is dead. Komi is 5.5. What is {colour}'s score?"
        ),
        Task::Count(_) => {
            "This game is over, and no stone is dead. Komi is 5.5. By how much is it won?".into()
        }
        _ => "Is the marked group alive or dead, or does it depend on who plays first?".into(),
    }
}

pub(crate) const fn mistake_name(kind: MistakeKind) -> &'static str {
    match kind {
        MistakeKind::SelfAtari => "self-atari",
        MistakeKind::StillInAtari => "extending while still in atari",
        MistakeKind::WrongSide => "atari from the wrong side",
        MistakeKind::KeyPoint => "missing the key point",
        MistakeKind::FalseEye => "making a false eye",
        MistakeKind::ShortOfLiberties => "a shortage of liberties",
        MistakeKind::OnlyKo => "settling for a ko",
        MistakeKind::OnlySeki => "settling for a seki",
        MistakeKind::TooSlow => "a move that is too slow",
        MistakeKind::Suicide => "trying suicide",
        MistakeKind::KoRetake => "retaking a ko at once",
        MistakeKind::Diagonal => "counting diagonals",
        MistakeKind::Counting => "leaving something out of a count",
        MistakeKind::Status => "misjudging life and death",
        MistakeKind::Other => "other wrong answers",
    }
}

/// Why this puzzle comes now. `lesson` is the title of the one that covers it.
pub(crate) fn recurring(
    kind: MistakeKind,
    theme: &str,
    times: usize,
    lesson: Option<&str>,
) -> String {
    let what = match kind {
        MistakeKind::Other => {
            format!("You have missed {times} puzzles on \"{}\" lately", theme_name(theme))
        }
        _ => format!("{} has come up {times} times lately", capital(mistake_name(kind))),
    };
    let covered =
        lesson.map(|title| format!(" The lesson \"{title}\" may help.")).unwrap_or_default();
    format!("{what}, so here is one to work on it.{covered}")
}

pub(crate) fn first_tries(clean: usize, total: usize) -> String {
    format!("You got {clean} of {total} right at the first try, with no hint.")
}

pub(crate) fn streak(length: usize, best: usize) -> String {
    format!("That is a streak of {}. Your best is {best}.", counted(length, "puzzle"))
}

pub(crate) fn rating(rating: u32, is_settled: bool) -> String {
    format!("Your rating is {}{rating}.", if is_settled { "" } else { "roughly " })
}

pub(crate) fn suggestion(suggestion: &Suggestion) -> String {
    match suggestion {
        Suggestion::Drill(themes) => format!(
            "Try a short drill: {}",
            listed(themes.iter().map(|theme| theme_name(theme).to_lowercase()))
        ),
        Suggestion::Lesson(_) => "Take that lesson first".into(),
        Suggestion::Game => "Play a 9x9 game now, with the coach".into(),
    }
}
