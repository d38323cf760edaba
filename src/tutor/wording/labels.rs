//! The words around the feedback: tasks, options, legends.

use super::phrases::{capital, counted, name, points};
use crate::content::{Aim, Play, Puzzle, Question, Task};
use crate::rules::{Board, Colour, Point};
use crate::solver::{Fate, Goal};
use crate::tutor::reason::Group;
use crate::tutor::{Item, Mark, Prompt};

pub(crate) fn step_place(index: usize, total: usize) -> String {
    format!("Step {} of {total}", index + 1)
}

pub(crate) fn puzzle_place(index: usize, total: Option<usize>) -> String {
    format!("Puzzle {}{}", index + 1, total.map(|total| format!(" of {total}")).unwrap_or_default())
}

pub(crate) fn finished(item: &Item) -> String {
    match item {
        Item::Lesson(lesson) => format!("That is the end of \"{}\".", lesson.title),
        Item::Cards(deck) => deck.farewell.clone().unwrap_or("That was the last puzzle.".into()),
    }
}

pub(crate) fn puzzle_task(puzzle: &Puzzle) -> String {
    let (problem, board) = (&puzzle.problem, &puzzle.position.board);
    let group = Group::weakest(board, problem.target)
        .filter(|group| (problem.target - group.stones).is_empty());
    let target = match group {
        Some(group) if !problem.goal.is_life_and_death() => name(&group),
        _ if problem.goal.is_life_and_death() => format!(
            "{}'s group at {}",
            problem.defender,
            points(problem.target.iter().take(1).collect())
        ),
        _ if problem.goal == Goal::Capture => {
            format!("one of the stones at {}", points(problem.target))
        }
        _ => format!("the stones at {}", points(problem.target)),
    };
    let task = match problem.goal {
        _ if !puzzle.is_proved => {
            "Find the best move. This puzzle is unproved: it goes by its file's own key.".to_owned()
        }
        Goal::Capture => format!("Capture {target}."),
        Goal::Save => format!("Save {target}."),
        Goal::Kill => format!("Kill {target}."),
        Goal::Live => format!("Make {target} live."),
        Goal::Connect => format!("Connect {target}, so that they cannot be cut apart."),
        Goal::Cut => format!("Cut {target} apart, so that they cannot connect."),
    };
    let limit = match puzzle.step.task {
        Task::Play(Play::Goal(Aim { outcome: Some(fate), .. })) => {
            format!(" The best that you can get is a {fate}.")
        }
        _ => String::new(),
    };
    let credit = puzzle.credit.as_ref().map(|credit| format!("Source: {credit}"));
    [task + &limit, puzzle.step.say.clone()]
        .into_iter()
        .chain(credit)
        .filter(|text| !text.is_empty())
        .collect::<Vec<_>>()
        .join("\n")
}

/// Whose turn it is, or how far a replay has come.
pub(crate) fn turn(prompt: &Prompt) -> Option<String> {
    match prompt {
        Prompt::Move(colour) | Prompt::Free(colour) => Some(format!("{colour} to play")),
        Prompt::Waiting(colour) => Some(format!("{colour} is thinking")),
        Prompt::Replay { shown, total } => Some(format!("Move {shown} of {total}")),
        _ => None,
    }
}

/// `detail` says what was wrong with the last try.
pub(crate) fn how_to_answer(prompt: &Prompt, detail: Option<&str>) -> String {
    let how = match prompt {
        Prompt::Nothing | Prompt::Replay { .. } | Prompt::Waiting(_) => "This step asks nothing.",
        Prompt::Dead => "Type a stone to change its mark, agree to count, or undo to play on.",
        Prompt::Move(_) | Prompt::Free(_) => "Type a point, such as C3, or pass.",
        Prompt::Points => "Type all the points on one line, such as C2 D3. A1-B3 is a whole block.",
        Prompt::Number => "Type a number.",
        Prompt::Choice(_) if prompt.numbers_its_options() => "Type an option, or its number.",
        Prompt::Choice(_) => "Type one of the options.",
    };
    detail.map_or_else(|| how.to_owned(), |detail| format!("{}. {how}", capital(detail)))
}

/// The options of a question. `Choose` counts on their order.
pub(crate) fn options(question: &Question) -> Vec<String> {
    let options: &[&str] = match question {
        Question::Legal(_) | Question::Connected(_) => &["Yes", "No"],
        Question::Eye(_) => &["Real", "False"],
        Question::Owner(_) => &["Black", "White", "Nobody"],
        Question::Status(_) => &["Alive", "Dead", "It depends who plays first"],
        Question::Winner => &["Black", "White", "It is a draw"],
        Question::Options(options) => return options.clone(),
    };
    options.iter().map(|&option| option.to_owned()).collect()
}

pub(crate) const fn legend(mark: Mark) -> &'static str {
    match mark {
        Mark::Focus => "marked",
        Mark::Liberty => "liberty",
        Mark::Atari => "in atari",
        Mark::Eye => "eye",
        Mark::FalseEye => "false eye",
        Mark::Ko => "ko",
        Mark::Forbidden => "not allowed",
        Mark::Territory(Colour::Black) => "Black's territory",
        Mark::Territory(Colour::White) => "White's territory",
        Mark::Neutral => "neutral",
        Mark::Dead => "dead stone",
        Mark::Doubtful => "may be dead (estimate)",
        Mark::Captured => "captured",
        Mark::Path => "open path",
        Mark::Hint => "hint",
        Mark::Selected => "selected",
        Mark::Wrong => "wrong",
        Mark::Fate(Some(Fate::Alive)) => "alive",
        Mark::Fate(Some(Fate::Seki)) => "seki",
        Mark::Fate(Some(Fate::Ko)) => "comes to ko",
        Mark::Fate(Some(Fate::Dead)) => "dead",
        Mark::Fate(None) => "unknown",
    }
}

/// A point under the cursor: "C3: 4 liberties".
pub(crate) fn describe_point(board: &Board, point: Point, shows_liberties: bool) -> String {
    match Group::at(board, point).filter(|_| shows_liberties) {
        Some(group) => format!("{point}: {}", counted(group.liberties.len(), "liberty")),
        None => point.to_string(),
    }
}
