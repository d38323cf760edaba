//! A puzzle's right and wrong lines as the tutor would play them, and a lesson's replays.

use super::located;
use crate::content::{Grade, Lesson, Line, Puzzle, Task};
use crate::fault::Fault;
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

/// The teacher's own lines, unless the tutor disputes their first move, and the tutor's for the rest.
fn with_own_lines(puzzle: &Puzzle, tutors: Vec<Line>) -> Vec<Line> {
    let has = |lines: &[Line], line: &Line, is_right: bool| {
        lines.iter().any(|other| other.first() == line.first() && other.is_right() == is_right)
    };
    let is_upheld = |line: &&Line| match has(&tutors, line, true) {
        true => line.is_right() || line.moves.len() > 2 && has(&puzzle.key, line, true),
        false => !line.is_right(),
    };
    let mut lines: Vec<Line> = puzzle.key.iter().filter(is_upheld).cloned().collect();
    let own = lines.len();
    for line in &tutors {
        lines.extend((!has(&lines[..own], line, line.is_right())).then(|| line.clone()));
    }
    lines.sort_by_key(|line| line.grade);
    lines
}

pub(crate) fn to_sgf(puzzle: &Puzzle, words: &Words) -> Result<String, Unplayable> {
    let lines = lines(puzzle, words)?;
    let lines = if puzzle.is_proved { with_own_lines(puzzle, lines) } else { lines };
    Ok(sgf::write_puzzle(puzzle, &words.puzzle_text(puzzle, None), &lines))
}

/// `None` unless the lesson is a game: replays and explanations, on boards of one size.
pub(crate) fn replays_to_sgf(lesson: &Lesson) -> Option<Result<String, Fault>> {
    let is_replay = |task: &Task| matches!(task, Task::Replay(_));
    let mut tasks = lesson.steps.iter().map(|step| &step.task);
    let size = lesson.steps[0].setup?.board.size();
    let mut boards = lesson.steps.iter().filter_map(|step| step.setup);
    let is_game = tasks.clone().all(|task| is_replay(task) || *task == Task::Explain)
        && tasks.any(is_replay)
        && boards.all(|setup| setup.board.size() == size);
    let mut left = None;
    let starts = lesson.steps.iter().map(|step| {
        let mut exercise = Exercise::new(step, left.as_ref(), Limits::default())
            .map_err(|fault| located(step, fault))?;
        let start = exercise.game().clone();
        left = exercise.leave();
        Ok(start)
    });
    is_game.then(|| Ok(sgf::write_replays(lesson, &starts.collect::<Result<Vec<_>, Fault>>()?)))
}
