use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::args::SolveArgs;
use super::output::{Failure, Meter, report, stderr, stdout, warn};
use crate::content::{Id, Library, Puzzle, Window};
use crate::format::writing::move_list;
use crate::plain::diagram;
use crate::rules::{Move, Played};
use crate::solver::{Breadth, Fate, Goal, Limits, Solution, Solver};
use crate::store::find_content;
use crate::tutor::{Reader, Scene};
use crate::words::Words;

/// With no time limit, a question still ends: this is some tens of seconds.
const MOST_POSITIONS: u64 = 10_000_000;

#[derive(Serialize)]
struct Line<'a> {
    id: &'a Id,
    goal: &'static str,
    to_play: String,
    outcome: String,
    correct: Vec<String>,
    moves: BTreeMap<String, String>,
    /// Empty unless the position had to be closed.
    frame: Vec<String>,
    /// Whether the outcome assumes nothing.
    proved: bool,
}

pub(super) fn run(options: &SolveArgs) -> Result<(), Failure> {
    let breadth = if options.first { Breadth::First } else { Breadth::EveryMove };
    let (meter, mut output, mut faults) = (Meter::new("Solving"), stdout(), Vec::new());
    for path in &options.files {
        let library = Library::load(
            &find_content(path),
            &limits(options.time_limit.filter(|_| path.is_file())),
            &meter.work,
        );
        meter.aside(|| library.notes.iter().try_for_each(|note| warn(note)))?;
        if library.puzzles.is_empty() && !library.faults.iter().any(|fault| fault.is_error()) {
            return Err(Failure::Usage(format!(
                "{} holds no puzzles, and `solve` does not take lessons",
                path.display()
            )));
        }
        meter.work.count_afresh();
        meter.work.expect(library.puzzles.len());
        for puzzle in &library.puzzles {
            // Nobody would hear the answers, but the faults still decide the status.
            if output.is_closed {
                break;
            }
            let breadth = if puzzle.is_proved { breadth } else { Breadth::Nothing };
            let solved = puzzle.problem.map(|problem| {
                let mut solver =
                    Solver::new(&puzzle.position.board, problem, limits(options.time_limit));
                (solver.solution(&puzzle.position, breadth), solver)
            });
            let mut text = Vec::new();
            if options.json {
                let line = line(puzzle, solved.as_ref().map(|(solution, _)| solution));
                writeln!(text, "{}", serde_json::to_string(&line).map_err(io::Error::from)?)?;
            } else if let Some((solution, solver)) = solved {
                print(puzzle, &solution, solver, &mut text)?;
            } else {
                let why = "It has no `goal`, so only its own lines can judge it.";
                writeln!(text, "== {} ==\n{why}\nOutcome: {}\n", puzzle.title, name(None))?;
            }
            meter.aside(|| output.write_all(&text))?;
            meter.work.advance();
        }
        faults.extend(library.faults);
    }
    drop(meter);
    report(&faults, &mut stderr())
}

fn limits(time: Option<Duration>) -> Limits {
    let start = Instant::now();
    match time {
        Some(time) => Limits {
            positions: u64::MAX,
            interrupt: Some(Arc::new(move || start.elapsed() >= time)),
            ..Limits::default()
        },
        None => Limits { positions: MOST_POSITIONS, ..Limits::default() },
    }
}

fn name(fate: Option<Fate>) -> String {
    fate.map_or("unknown".into(), |fate| fate.to_string())
}

fn word(goal: Goal, fate: Option<Fate>) -> String {
    fate.map_or_else(|| name(None), |fate| goal.word_for(fate))
}

fn line<'a>(puzzle: &'a Puzzle, solution: Option<&Solution>) -> Line<'a> {
    let solved = || solution.into_iter();
    Line {
        id: &puzzle.id,
        goal: puzzle.goal_name(),
        to_play: puzzle.position.to_play.to_string().to_lowercase(),
        outcome: name(solution.and_then(|own| own.outcome)),
        correct: solved().flat_map(|own| &own.correct).map(ToString::to_string).collect(),
        moves: solved()
            .flat_map(|own| &own.moves)
            .map(|&(action, fate)| (action.to_string(), name(fate)))
            .collect(),
        frame: solved().flat_map(|own| own.frame.iter()).map(|point| point.to_string()).collect(),
        proved: solution.is_some_and(Solution::is_proved),
    }
}

fn print(
    puzzle: &Puzzle,
    solution: &Solution,
    solver: Solver,
    output: &mut dyn Write,
) -> io::Result<()> {
    let board = puzzle.position.board;
    let window = puzzle.step.setup.map_or(Window::whole(board.size()), |setup| setup.window);
    let words = Words::english();
    writeln!(output, "== {} ==\n{}", puzzle.title, words.puzzle_text(puzzle, None))?;
    let (goal, drawn) = (solver.problem().goal, diagram(&Scene::new(board, window), words));
    writeln!(output, "{drawn}Outcome: {}", word(goal, solution.outcome))?;
    if !solution.frame.is_empty() {
        writeln!(
            output,
            "The position is not sealed. The verdict assumes a frame of {}'s stones at {}.",
            solver.problem().defender.opponent(),
            words.points(solution.frame)
        )?;
    } else if solution.outcome.is_some() && !solution.is_proved() {
        writeln!(output, "The position is open, and the verdict is tested but not proved.")?;
    }
    let correct: Vec<String> = solution.correct.iter().map(ToString::to_string).collect();
    writeln!(
        output,
        "Correct: {}",
        if correct.is_empty() { "none".into() } else { correct.join(" ") }
    )?;
    for fate in [Some(Fate::Dead), Some(Fate::Ko), Some(Fate::Seki), Some(Fate::Alive), None] {
        let moves: Vec<String> = solution
            .moves
            .iter()
            .filter(|(_, after)| *after == fate)
            .map(|(action, _)| action.to_string())
            .collect();
        if !moves.is_empty() {
            let lead = format!("  {:<7} ", word(goal, fate));
            let indent = " ".repeat(lead.len());
            writeln!(
                output,
                "{}",
                textwrap::fill(
                    &moves.join(" "),
                    textwrap::Options::new(78).initial_indent(&lead).subsequent_indent(&indent)
                )
            )?;
        }
    }
    if let Some(moves) = main_line(puzzle, solution, solver) {
        writeln!(output, "Main line: {}", move_list(&moves))?;
    }
    writeln!(output)
}

fn main_line(puzzle: &Puzzle, solution: &Solution, solver: Solver) -> Option<Vec<Played>> {
    solution.outcome?;
    let mut reader = Reader::new(solver, &puzzle.position.board);
    let mut line = reader.line(&puzzle.position.game()).ok()?;
    // A seki or a cut can look settled while it still needs its move.
    if line.last_move().is_none() && !solution.correct.contains(&Move::Pass) {
        line.play(*solution.correct.first()?).ok()?;
    }
    Some(line.moves().collect::<Vec<_>>()).filter(|moves| !moves.is_empty())
}
