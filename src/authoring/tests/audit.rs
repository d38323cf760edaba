//! Every built-in fight, read deeper and then held against other programs.
//!
//! `cargo test --release --lib audit -- --ignored --nocapture`

use rayon::prelude::*;

use crate::authoring::audit::{Scope, dispute};
use crate::content::{Library, Step};
use crate::rules::grid::Grid;
use crate::rules::{Colour, Move, Point, PointSet, Size};
use crate::second_opinion::{Gtp, set_up};
use crate::solver::{Basis, Fate, Limits, Position, Problem, Role, Solver};
use crate::tutor::{Command, Exercise, Stage};

/// A rival's challenge is followed for this many of its moves, unless it gives up sooner.
const LONGEST_CHALLENGE: usize = 8;
/// KataGo disputes a verdict when its ownership of the target is this far the other way.
const SURE: f32 = 0.8;

struct Fight {
    name: String,
    problem: Problem,
    start: Position,
    /// The tutor's solution against each of its defences.
    lines: Vec<Vec<Move>>,
}

/// The fight of a step, if it has one, and the position that it leaves.
fn fight(name: String, step: &Step, left: Option<&Stage>) -> (Option<Fight>, Option<Stage>) {
    let mut exercise = Exercise::new(step, left, Limits::default()).unwrap();
    let start = Position::of(exercise.game());
    let problem = exercise.reader().map(|reader| *reader.solver.problem());
    let mut line = |attempts: usize| {
        exercise.restart();
        exercise.set_attempts(attempts);
        exercise.handle(Command::ShowMe).moves
    };
    let fight = problem.map(|problem| Fight {
        name,
        problem,
        start,
        lines: [2, 1, 0].map(&mut line).into(),
    });
    (fight, exercise.leave())
}

fn fights() -> Vec<Fight> {
    let library = Library::built_in();
    let puzzles = library.puzzles.par_iter();
    let puzzles = puzzles.filter_map(|puzzle| fight(puzzle.id.to_string(), &puzzle.step, None).0);
    let steps = library.lessons.par_iter().flat_map_iter(|lesson| {
        let mut left = None;
        lesson.steps.iter().zip(1..).filter_map(move |(step, number)| {
            let found;
            (found, left) = fight(format!("{}, step {number}", lesson.id), step, left.as_ref());
            found
        })
    });
    steps.chain(puzzles).collect()
}

trait Rival {
    /// A move by which the side to move gets its way with the stone, where the rival sees one.
    /// `Err` if it holds that there is none, and `Ok(None)` if it has no opinion.
    fn way(&mut self, position: &Position, stone: Point) -> Result<Option<Move>, ()>;
}

struct GnuGo(Gtp);

impl Rival for GnuGo {
    fn way(&mut self, position: &Position, stone: Point) -> Result<Option<Move>, ()> {
        set_up(&mut self.0, &position.board);
        let is_defending = position.board.at(stone) == Some(position.to_play);
        let reply =
            self.0.ask(&format!("{} {stone}", if is_defending { "defend" } else { "attack" }));
        match reply.split_whitespace().collect::<Vec<_>>()[..] {
            ["0"] => Err(()),
            ["1", action] => Ok(action.parse().ok()),
            _ => Ok(None),
        }
    }
}

struct KataGo(Gtp);

impl Rival for KataGo {
    fn way(&mut self, position: &Position, stone: Point) -> Result<Option<Move>, ()> {
        let (board, size) = (&position.board, position.board.size());
        set_up(&mut self.0, board);
        self.0.ask(&format!("play {} pass", position.to_play.opponent()));
        let reply = self.0.ask("kata-raw-nn 0");
        let figure = |name: &str, point: Point| -> f32 {
            let rows_down = usize::from(size.height() - 1 - point.row());
            let nth = rows_down * usize::from(size.width()) + usize::from(point.column());
            let mut words = reply.split_whitespace().skip_while(|&word| word != name);
            words.nth(nth + 1).unwrap().parse().unwrap()
        };
        let sign = if position.to_play == Colour::White { 1.0 } else { -1.0 };
        let near = size.around(size.around(board.group(stone))) & board.empty_points();
        let legal = near.iter().filter(|&point| position.after(Move::Place(point)).is_some());
        let best = legal.max_by(|&a, &b| figure("policy", a).total_cmp(&figure("policy", b)));
        match figure("whiteOwnership", stone) * sign {
            share if share <= -SURE => Err(()),
            SURE.. => Ok(best.map(Move::Place)),
            _ => Ok(None),
        }
    }
}

#[derive(Debug, Default)]
struct Tally {
    agreed: usize,
    /// The solver has a proof against every defence.
    proved: usize,
    /// The rival's own moves were played, and the verdict held.
    played_out: usize,
    lost: Vec<String>,
}

/// Whether the solver, playing the side that it holds to win, keeps its verdict against the rival's moves.
fn prevails(
    solver: &mut Solver,
    rival: &mut dyn Rival,
    mut position: Position,
    stone: Point,
    winner: Role,
) -> bool {
    for _ in 0..2 * LONGEST_CHALLENGE {
        if position.board.at(stone).is_none() {
            return solver.fate(&position).is_ok_and(|fate| winner_by(fate) == Some(winner));
        }
        if solver.fate(&position).is_ok_and(|fate| winner_by(fate) != Some(winner)) {
            return false;
        }
        let action = if solver.problem().role(position.to_play) == winner {
            solver.best_move(&position).ok().flatten()
        } else {
            rival.way(&position, stone).ok().flatten()
        };
        let Some(next) = action.and_then(|action| position.after(action)) else { break };
        position = next;
    }
    true
}

const fn winner_by(fate: Fate) -> Option<Role> {
    match fate {
        Fate::Dead => Some(Role::Attacker),
        Fate::Ko => None,
        Fate::Seki | Fate::Alive => Some(Role::Defender),
    }
}

/// The target's fate after each first move near the fight, beside the rival's opinion of it.
fn compare(fight: &Fight, rival: &mut dyn Rival, tally: &mut Tally) {
    let Fight { name, problem, start, .. } = fight;
    let mut solver = Solver::new(&start.board, *problem, Limits::default());
    let firsts = solver.nearby(&start.board).iter().map(Move::Place).chain([Move::Pass]);
    for (action, position) in firsts.filter_map(|action| Some((action, start.after(action)?))) {
        let stones = problem.target & position.board.stones(problem.defender);
        let weakest = stones.iter().min_by_key(|&stone| position.board.liberties(stone).len());
        let (Some(stone), None) = (weakest.filter(|_| stones == problem.target), position.ko)
        else {
            continue;
        };
        let finding = solver.finding(&position).unwrap();
        let Some(winner) = winner_by(finding.fate) else { continue };
        let wins = winner == problem.role(position.to_play);
        let opinion = rival.way(&position, stone).map_or(Some(false), |way| way.map(|_| true));
        match opinion {
            None => {}
            Some(opinion) if opinion == wins => tally.agreed += 1,
            Some(_) if finding.basis == Basis::Proof => tally.proved += 1,
            Some(_) if prevails(&mut solver, rival, position, stone, winner) => {
                tally.played_out += 1
            }
            Some(_) => tally.lost.push(format!("{name}: {action}")),
        }
    }
}

/// The groups that the solver takes for wall, though the rival can capture them.
fn weak_walls(Fight { problem, start, .. }: &Fight, rival: &mut GnuGo) -> PointSet {
    let (board, size) = (&start.board, start.board.size());
    let region = Solver::new(board, *problem, Limits::default()).enclosure().unwrap().region;
    let wall = board.stones(problem.defender.opponent()) - region;
    let attacked = Position::new(*board, problem.defender);
    let stones = size.parts_meeting(wall, size.beside(region)).filter_map(PointSet::first);
    stones.filter(|&stone| matches!(rival.way(&attacked, stone), Ok(Some(_)))).collect()
}

#[test]
#[ignore = "takes minutes, and needs GNU Go. With KATAGO set to a GTP command line, it asks that too"]
fn audit_of_every_built_in_fight() {
    let fights = fights();
    let moved = fights.par_iter().flat_map_iter(|fight| {
        let mut solver = Solver::new(&fight.start.board, fight.problem, Limits::default());
        let found =
            dispute(&mut solver, &fight.start, &fight.lines, Scope::Every, &Limits::default());
        found.map(|found| format!("{}: {found:?}", fight.name))
    });
    let mut faults: Vec<String> = moved.collect();
    println!("{} fights; a deeper reading moves {} verdicts", fights.len(), faults.len());

    // The other programs know only square boards.
    let square = || {
        let is_square = |size: Size| size.width() == size.height();
        fights.iter().filter(move |fight| is_square(fight.start.board.size()))
    };
    let against_gnu_go = || {
        let (mut gnugo, mut tally) = (GnuGo(Gtp::gnu_go(&[])), Tally::default());
        for fight in square() {
            if fight.problem.goal.is_chase() {
                compare(fight, &mut gnugo, &mut tally);
            } else if fight.problem.goal.is_life_and_death() {
                let weak = weak_walls(fight, &mut gnugo).iter();
                tally.lost.extend(weak.map(|stone| format!("{}: wall at {stone}", fight.name)));
            }
        }
        tally
    };
    let against_katago = || {
        let words = shlex::split(&std::env::var("KATAGO").ok()?)?;
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let (mut katago, mut tally) = (KataGo(Gtp::start(words[0], &words[1..])), Tally::default());
        let fights = square().filter(|fight| !fight.problem.goal.is_link());
        fights.for_each(|fight| compare(fight, &mut katago, &mut tally));
        Some(tally)
    };
    let (gnugo, katago) = rayon::join(against_gnu_go, against_katago);
    println!("GNU Go: {gnugo:?}\nKataGo: {katago:?}");
    faults.extend(gnugo.lost.into_iter().chain(katago.into_iter().flat_map(|tally| tally.lost)));
    assert_eq!(faults, [""; 0]);
}
