//! Warnings on what loads and plays, but is unlikely to be what its teacher meant.

use crate::content::{Grade, Line, Puzzle, Question, Sign, Step, Task, move_names};
use crate::fault::{Fault, Flaw};
use crate::rules::Point;
use crate::tutor::Scene;

/// `scene` is the step's first board.
pub(super) fn on_step(step: &Step, scene: Option<&Scene>) -> Vec<Fault> {
    match &step.task {
        Task::Judgement(lines) => {
            let unreached = lines.iter().filter_map(|line| Some((line, unreached(line, lines)?)));
            let at = |line: &Line| step.places.of(&[line.grade.key()]);
            unreached.map(|(line, flaw)| flaw.warning_at(at(line))).collect()
        }
        Task::Choose(Question::Options(options)) => {
            let names: Vec<String> = options.iter().map(|option| option.name.clone()).collect();
            let flaw = scene.and_then(|scene| missing_letter(&names, scene));
            flaw.map(|flaw| flaw.warning_at(step.places.of(&["choose"]))).into_iter().collect()
        }
        _ => Vec::new(),
    }
}

/// The tutor replies from the best lines that fit, so a worse one must leave them by a learner's move.
fn unreached(line: &Line, all: &[Line]) -> Option<Flaw> {
    let shared = |other: &Line| {
        line.actions().zip(other.actions()).take_while(|(own, its)| own == its).count()
    };
    let better = all.iter().filter(|other| other.grade < line.grade);
    let other = better.max_by_key(|other| shared(other))?;
    let is_over = other.grade == Grade::Right && other.moves.len() == shared(other);
    (shared(other) % 2 == 1 || shared(other) == line.moves.len() || is_over).then(|| {
        Flaw::new(
            format!(
                "\"{}\" is never shown: the learner's moves in it are those of the `{}` line \"{}\"",
                move_names(&line.moves),
                other.grade.key(),
                move_names(&other.moves)
            ),
            "the learner plays the first move of a line, the third, and so on; change one of those, or delete the line",
        )
    })
}

/// Where some options are letters on the board, the rest are meant to be.
fn missing_letter(options: &[String], scene: &Scene) -> Option<Flaw> {
    let is_letter = |option: &String| matches!(Sign::label(option), Some(Sign::Letter(_)));
    let is_lettered = options.iter().all(is_letter)
        && options.iter().any(|option| scene.lettered(option).is_some());
    let missing = options.iter().find(|option| is_lettered && scene.lettered(option).is_none())?;
    Some(Flaw::new(
        format!("the option `{missing}` is not on just one point of the board"),
        format!("put it there, as labels = {{ {missing} = \"C3\" }}"),
    ))
}

/// Points that a turn would leave behind, and placeholders that nothing will fill in.
pub(super) fn on_wording(puzzle: &Puzzle) -> Vec<Fault> {
    let (size, turns) = (puzzle.position.board.size(), puzzle.templates.is_some());
    let is_tied = |word: &&str| {
        word.parse::<Point>().is_ok_and(|point| size.contains(point))
            || ["black", "white"].contains(&word.to_lowercase().as_str())
    };
    let mut written = puzzle.as_written();
    let flaws = written.texts().filter_map(|(key, text)| {
        // The pieces lie outside the braces and inside them, in turn.
        let mut pieces = text.split(['{', '}']).skip(usize::from(!turns)).step_by(2);
        let flaw = if turns {
            let is_break = |letter: char| !letter.is_ascii_alphanumeric();
            let words = pieces.flat_map(|piece| piece.split(is_break)).filter(is_tied);
            let words: Vec<&str> = words.collect();
            let first = words.first()?;
            Flaw::new(
                format!("`{}` will be false once the puzzle is turned", words.join("`, `")),
                format!("write {{{first}}} in braces, and say nothing of left or right; or delete `turn`"),
            )
        } else {
            let inside = pieces.find(|piece| is_tied(piece) || piece.contains('|'))?;
            Flaw::new(
                format!("`{{{inside}}}` is shown as it is, with its braces"),
                "add turn = true to have it filled in",
            )
        };
        (key != "title" || *text != puzzle.id.as_str())
            .then(|| flaw.warning_at(puzzle.step.places.of(&[key])))
    });
    flaws.collect()
}
