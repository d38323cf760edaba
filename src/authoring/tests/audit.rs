//! Every built-in fight, read deeper and then held against other programs.
//!
//! `cargo test --release --lib audit -- --ignored --nocapture`. `ONLY` can list the ids to take.

use std::collections::BTreeMap;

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
    let only = std::env::var("ONLY").ok();
    let is_wanted =
        |id: &str| only.as_ref().is_none_or(|only| only.split(' ').any(|own| own == id));
    let puzzles = library.puzzles.par_iter().filter(|puzzle| is_wanted(puzzle.id.as_str()));
    let puzzles = puzzles.filter_map(|puzzle| fight(puzzle.id.to_string(), &puzzle.step, None).0);
    let lessons = library.lessons.par_iter().filter(|lesson| is_wanted(lesson.id.as_str()));
    let steps = lessons.flat_map_iter(|lesson| {
        let mut left = None;
        lesson.steps.iter().zip(1..).filter_map(move |(step, number)| {
            let found;
            (found, left) = fight(format!("{}, step {number}", lesson.id), step, left.as_ref());
            found
        })
    });
    steps.chain(puzzles).collect()
}

/// Whether the side to move gets its way with a stone.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outlook {
    Wins,
    Unsure,
    Loses,
}

struct Opinion {
    outlook: Outlook,
    /// The move that it would try.
    action: Option<Move>,
}

trait Rival {
    fn opinion(&mut self, position: &Position, stone: Point) -> Opinion;
}

struct GnuGo(Gtp);

impl Rival for GnuGo {
    fn opinion(&mut self, position: &Position, stone: Point) -> Opinion {
        set_up(&mut self.0, &position.board);
        let is_defending = position.board.at(stone) == Some(position.to_play);
        let reply =
            self.0.ask(&format!("{} {stone}", if is_defending { "defend" } else { "attack" }));
        let mut words = reply.split_whitespace();
        let outlook = match words.next() {
            Some("0") => Outlook::Loses,
            Some("1") => Outlook::Wins,
            _ => Outlook::Unsure,
        };
        Opinion { outlook, action: words.next().and_then(|word| word.parse().ok()) }
    }
}

struct KataGo(Gtp);

impl Rival for KataGo {
    fn opinion(&mut self, position: &Position, stone: Point) -> Opinion {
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
        let outlook = match figure("whiteOwnership", stone) * sign {
            share if share <= -SURE => Outlook::Loses,
            SURE.. => Outlook::Wins,
            _ => Outlook::Unsure,
        };
        Opinion { outlook, action: best.map(Move::Place) }
    }
}

/// How a dispute ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Settlement {
    /// The solver has a proof against every defence.
    Proved,
    /// The rival's own moves lead to a position in which it has one.
    ProvedInPlay,
    /// They lead to one in which the rival agrees.
    Conceded,
    /// The verdict held through the whole challenge.
    Outlasted,
}

#[derive(Debug, Default)]
struct Tally {
    agreed: usize,
    settled: BTreeMap<Settlement, usize>,
    lost: Vec<String>,
}

/// The solver plays the side that it holds to win, against the rival's moves, which go on
/// `line`. `None` if its verdict falls.
fn play_out(
    solver: &mut Solver,
    rival: &mut dyn Rival,
    mut position: Position,
    stone: Point,
    winner: Role,
    line: &mut Vec<Move>,
) -> Option<Settlement> {
    for ply in 0..2 * LONGEST_CHALLENGE {
        let finding = solver.finding(&position).ok()?;
        (winner_by(finding.fate) == Some(winner)).then_some(())?;
        if finding.basis == Basis::Proof || position.board.at(stone).is_none() {
            return Some(if ply == 0 { Settlement::Proved } else { Settlement::ProvedInPlay });
        }
        let action = if solver.problem().role(position.to_play) == winner {
            solver.safest_move(&position).ok()?
        } else {
            match rival.opinion(&position, stone) {
                Opinion { outlook: Outlook::Loses, .. } => return Some(Settlement::Conceded),
                Opinion { action, .. } => action,
            }
        };
        let action =
            action.filter(|&action| position.after(action).is_some()).unwrap_or(Move::Pass);
        line.push(action);
        position = position.after(action)?;
    }
    Some(Settlement::Outlasted)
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
        let Some(winner) = winner_by(solver.fate(&position).unwrap()) else { continue };
        let wins = winner == problem.role(position.to_play);
        let mut line = vec![action];
        match rival.opinion(&position, stone).outlook {
            Outlook::Unsure => {}
            outlook if (outlook == Outlook::Wins) == wins => tally.agreed += 1,
            _ => match play_out(&mut solver, rival, position, stone, winner, &mut line) {
                Some(settlement) => *tally.settled.entry(settlement).or_default() += 1,
                None => {
                    let line: Vec<String> = line.iter().map(Move::to_string).collect();
                    tally.lost.push(format!("{name}: {}", line.join(" ")));
                }
            },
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
    stones.filter(|&stone| rival.opinion(&attacked, stone).outlook == Outlook::Wins).collect()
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
