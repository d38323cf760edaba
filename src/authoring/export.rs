//! A puzzle's right and wrong lines, as the tutor would play them.

use crate::content::{Grade, Line, Puzzle};
use crate::sgf;

use crate::solver::Limits;
use crate::tutor::{Answer, Command, Exercise, Unplayable, Verdict};
use crate::words::Words;

/// One line for each first move near the fight, the right ones first.
pub(super) fn lines(puzzle: &Puzzle, words: &Words) -> Result<Vec<Line>, Unplayable> {
    let mut exercise = Exercise::new(&puzzle.step, None, Limits::default())?;
    let Some(nearby) = exercise.reader().map(|reader| reader.solver.nearby(&puzzle.position.board))
    else {
        return Ok(puzzle.key.clone());
    };
    let mut lines = Vec::new();
    for action in exercise.game().legal_moves() {
        exercise.restart();
        let mut feedback = exercise.handle(Command::Answer(Answer::Move(action)));
        let is_right = feedback.verdict != Some(Verdict::NotYet);
        let mut moves = feedback.moves.clone();
        if is_right && exercise.is_unsolved() {
            feedback = exercise.handle(Command::ShowMe);
            moves.extend(&feedback.moves);
        }
        if is_right || action.point().is_none_or(|point| nearby.contains(point)) {
            let comment = words.reasons(&feedback.conclusion()).join("\n");
            let grade = if is_right { Grade::Right } else { Grade::Wrong };
            lines.push(Line::new(&moves, Some(comment).filter(|text| !text.is_empty()), grade));
        }
    }
    lines
        .sort_by_key(|line| (!line.is_right(), if line.is_right() { line.moves.len() } else { 0 }));
    Ok(lines)
}

pub(crate) fn to_sgf(puzzle: &Puzzle, words: &Words) -> Result<String, Unplayable> {
    Ok(sgf::write(puzzle, &words.puzzle_text(puzzle, None), &lines(puzzle, words)?))
}
