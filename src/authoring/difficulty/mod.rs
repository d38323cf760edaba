//! How hard a puzzle is likely to be, from what a person must read. It is not measured on people.
//!
//! A move costs more, the more appealing the moves that fail beside it. To that is added the cost
//! of meeting the natural defences, and of seeing why the natural first moves fail.

mod appeal;
mod source;
#[cfg(test)]
mod tests;

use self::appeal::{Try, tries};
use self::source::{Book, Proved, Source, Unproved};
use crate::content::{Puzzle, Rating};
use crate::solver::{Care, Fate, Goal, Limits, Position, Problem, Solver};
use crate::tutor::Reader;

/// Ratings rise from the lowest toward the highest, and the first costs count for most.
const LOWEST: f32 = 270.0;
const HIGHEST: f32 = 3100.0;
const TYPICAL_COST: f32 = 12.5;
/// What each natural defence to the key adds, if it needs an answer. To kill, one must meet them all.
const A_DEFENCE: f32 = 0.5;
const A_DEFENCE_OF_A_GROUP: f32 = 0.85;
/// In the open, the defences beyond the first few are all met alike.
const MOST_DEFENCES_FOR_EYES: usize = 8;
const MOST_DEFENCES_IN_THE_OPEN: usize = 3;
const NATURAL_DEFENCES: usize = 12;
/// The weight of all the reading after the key, beside the key itself.
const SEQUEL: f32 = 0.7;
/// What any move costs to read, however obvious.
const STEP: f32 = 0.25;
/// What it costs to hold each later move of the main line in mind.
const LINE: f32 = 0.17;
const LONGEST_LINE: usize = 9;
/// The weight of each later move beside the one before. An answer to atari needs no reading.
const LATER: f32 = 0.8;
const LATER_IF_FORCED: f32 = 0.55;
/// The weight of the second hardest defence.
const SECOND_DEFENCE: f32 = 0.3;
/// The weight of refuting a wrong first move that is much more appealing than the right one.
const REFUTING: f32 = 0.3;
/// A ko or a seki is a result that is easy to overlook.
const ODD_RESULT: f32 = 1.5;
/// The appeal of a right move that is not among those at the heart of the fight.
const UNTHOUGHT_OF: f32 = 0.2;
/// What proved puzzles cost beyond their own lines: for each empty point of a group's region, and otherwise.
const LEFT_OUT_A_POINT: f32 = 0.3;
const LEFT_OUT_IN_THE_OPEN: f32 = 0.2;
/// No larger region was measured.
const MOST_POINTS: usize = 14;
/// The winner's moves that are read in the solution, and in a refutation.
const DEPTH: usize = 5;
const REFUTATION_DEPTH: usize = 3;
const WRONG_FIRST_MOVES: usize = 3;
const DEFENCES: usize = 4;
/// For each side question. In the open, one that takes long is about a move that nobody would read out.
const POSITIONS_FOR_EYES: u64 = 60_000;
const POSITIONS_IN_THE_OPEN: u64 = 3_000;

/// `None` if the puzzle has no goal, or is too large to read. An unproved one is rated by its own lines.
pub(crate) fn rate(puzzle: &Puzzle, limits: &Limits) -> Option<Rating> {
    let (problem, position) = (puzzle.problem?, &puzzle.position);
    let book = &Book::new(*position, &puzzle.key);
    let written = puzzle.key.iter().find(|line| line.is_right()).map(|main| main.moves.len());
    let solver =
        |care: Care| Solver::new(&position.board, problem, Limits { care, ..limits.clone() });
    if !puzzle.is_proved {
        let source = &mut Unproved { solver: solver(Care::Hasty), book };
        let fate = problem.goal.role().best();
        let left_out = left_out(&source.solver, position);
        return Some(scaled(left_out + cost(source, position, fate, written?)));
    }
    let mut careful = solver(Care::Usual);
    let fate = careful.fate(position).ok()?;
    let mut quick = [Care::Hasty, Care::Brief].into_iter().map(solver);
    let quick = quick.find_map(|mut own| gets_right(&mut own, position, fate, book).then_some(own));
    let mut reader = Reader::new(quick.unwrap_or(careful), &position.board);
    let is_on_eyes = problem.goal.is_life_and_death();
    reader.solver.set_positions(if is_on_eyes {
        POSITIONS_FOR_EYES
    } else {
        POSITIONS_IN_THE_OPEN
    });
    let line = reader.played_out(&position.game()).map_or(LONGEST_LINE, |end| end.moves().count());
    let source = &mut Proved::new(&mut reader, book);
    Some(scaled(cost(source, position, fate, line.max(written.unwrap_or(0)))))
}

/// The hundreds of side questions are read with the least care that gets the puzzle itself right.
fn gets_right(solver: &mut Solver, position: &Position, fate: Fate, book: &Book) -> bool {
    let mut failures = [position.passed()].into_iter().chain(book.failures.iter().copied());
    solver.fate(position) == Ok(fate) && failures.all(|after| solver.fate(&after) != Ok(fate))
}

/// Of a position in which the best that the side to move can get is `fate`, by a main line of so many moves.
pub(super) fn rating(reader: &mut Reader, position: &Position, fate: Fate, line: usize) -> Rating {
    scaled(cost(&mut Proved::new(reader, &Book::default()), position, fate, line))
}

/// A teacher writes down only some of what must be read, and the less of it, the more room there is.
fn left_out(solver: &Solver, position: &Position) -> f32 {
    if solver.problem().goal.is_life_and_death() {
        LEFT_OUT_A_POINT * solver.nearby(&position.board).len().min(MOST_POINTS) as f32
    } else {
        LEFT_OUT_IN_THE_OPEN
    }
}

fn scaled(cost: f32) -> Rating {
    Rating((HIGHEST - (HIGHEST - LOWEST) * (-cost / TYPICAL_COST).exp()) as u32 / 10 * 10)
}

fn cost(source: &mut dyn Source, position: &Position, fate: Fate, line: usize) -> f32 {
    let choice = Choice::of(source, position, fate);
    let mut cost = choice.surprise() + LINE * (line.clamp(1, LONGEST_LINE) - 1) as f32;
    if let Some(after) = &choice.key {
        cost += SEQUEL * resisting(source, after, fate, DEPTH - 1) + breadth(source, after, fate);
    }
    for Try { appeal, after } in choice.wrong.iter().take(WRONG_FIRST_MOVES) {
        if let Some(spoilt) = source.failure(after) {
            let share = appeal / (appeal + choice.right_appeal);
            // That stones get away is seen sooner than any other failure.
            let has_fled = spoilt == Fate::Alive && source.solver().problem().goal.is_chase();
            let depth = if has_fled { 1 } else { REFUTATION_DEPTH };
            cost += REFUTING * share * winning(source, after, spoilt, depth);
        }
    }
    cost + if matches!(fate, Fate::Ko | Fate::Seki) { ODD_RESULT } else { 0.0 }
}

/// The moves of a side that can get its way.
struct Choice {
    /// What the most appealing right move leaves.
    key: Option<Position>,
    right_appeal: f32,
    wrong: Vec<Try>,
}

impl Choice {
    fn of(source: &mut dyn Source, position: &Position, fate: Fate) -> Self {
        let (right, wrong): (Vec<Try>, Vec<Try>) = tries(source.solver(), position)
            .into_iter()
            .partition(|own| source.is_right(&own.after, fate));
        Self {
            key: right.first().map(|own| own.after).or_else(|| source.after_key(position)),
            right_appeal: right.iter().map(|own| own.appeal).sum::<f32>().max(UNTHOUGHT_OF),
            wrong,
        }
    }

    fn surprise(&self) -> f32 {
        // A move that is less appealing than the right one is seldom even tried.
        let tried = |own: &Try| own.appeal * (own.appeal / self.right_appeal).min(1.0);
        let wrong_appeal: f32 = self.wrong.iter().map(tried).sum();
        STEP + (1.0 + wrong_appeal / self.right_appeal).ln()
    }
}

/// The cost of finding the way to `fate`, for the side to move.
fn winning(source: &mut dyn Source, position: &Position, fate: Fate, depth: usize) -> f32 {
    if source.is_over(position) {
        return 0.0;
    }
    let choice = Choice::of(source, position, fate);
    choice.surprise() + choice.key.map_or(0.0, |after| resisting(source, &after, fate, depth - 1))
}

/// The cost of there being many defences for the side to move, however easy each is to meet.
fn breadth(source: &mut dyn Source, position: &Position, fate: Fate) -> f32 {
    let problem = *source.solver().problem();
    if source.is_over(position) || is_forced(position, &problem) {
        return 0.0;
    }
    let (each, most) = match problem.goal {
        Goal::Kill => (A_DEFENCE_OF_A_GROUP, MOST_DEFENCES_FOR_EYES),
        Goal::Live => (A_DEFENCE, MOST_DEFENCES_FOR_EYES),
        _ => (A_DEFENCE, MOST_DEFENCES_IN_THE_OPEN),
    };
    let natural = tries(source.solver(), position).into_iter().take(NATURAL_DEFENCES);
    each * natural.filter(|own| source.is_testing(&own.after, fate)).take(most).count() as f32
}

/// Whether the side to move has the target, and it is in atari.
fn is_forced(position: &Position, problem: &Problem) -> bool {
    let named = problem.target & position.board.stones(position.to_play);
    named.iter().any(|stone| position.board.liberties(stone).len() == 1)
}

/// The cost of meeting the natural defences of the side to move. Deep in a line, only one is read.
fn resisting(source: &mut dyn Source, position: &Position, fate: Fate, depth: usize) -> f32 {
    if depth == 0 || source.is_over(position) {
        return 0.0;
    }
    let defences = tries(source.solver(), position).into_iter().take(2 * DEFENCES);
    let most = if depth + 1 == DEPTH { DEFENCES } else { 1 };
    let defences: Vec<Try> =
        defences.filter(|own| source.is_testing(&own.after, fate)).take(most).collect();
    let mut costs: Vec<f32> =
        defences.iter().map(|own| winning(source, &own.after, fate, depth)).collect();
    costs.sort_by(|one, other| other.total_cmp(one));
    let cost: f32 =
        costs.iter().zip([1.0, SECOND_DEFENCE]).map(|(cost, weight)| cost * weight).sum();
    cost * if is_forced(position, source.solver().problem()) { LATER_IF_FORCED } else { LATER }
}
