//! Measures the replies to every wrong first move next to the target, in every built-in fight.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::time::{Duration, Instant};

use rayon::prelude::*;

use crate::content::{Library, Step};
use crate::rules::{Board, Colour, Move, Point, PointSet};
use crate::solver::Limits;
use crate::tutor::reason::{Ending, Fact, Mistake, Reason};
use crate::tutor::{Answer, Command, Exercise, Feedback, Stage, Verdict};

const MOST_WORDS: usize = 60;

/// A step that the solver judges, and the position that the step before it left.
struct BuiltInFight {
    name: String,
    step: Step,
    left: Option<Stage>,
}

impl BuiltInFight {
    fn all() -> Vec<Self> {
        let library = Library::built_in();
        let mut fights = Vec::new();
        for lesson in &library.lessons {
            let mut left = None;
            for (step, number) in lesson.steps.iter().zip(1..) {
                let name = format!("{}.{number}", lesson.id);
                let fight = Self { name, step: step.clone(), left };
                let mut exercise = fight.open();
                fights.extend(exercise.reader().is_some().then_some(fight));
                left = exercise.leave();
            }
        }
        fights.extend(library.puzzles.into_iter().map(|puzzle| Self {
            name: puzzle.id.to_string(),
            step: puzzle.step.clone(),
            left: None,
        }));
        fights
    }

    fn open(&self) -> Exercise {
        Exercise::new(&self.step, self.left.as_ref(), Limits::default()).unwrap()
    }
}

/// The legal points that touch the target's group, along a line or diagonally.
fn next_to_target(exercise: &mut Exercise) -> PointSet {
    let (board, legal) = (*exercise.game().board(), exercise.game().legal_points());
    let solver = &exercise.reader().unwrap().solver;
    let named = solver.enclosure().map_or(solver.problem().target, |enclosure| enclosure.group);
    board.size().around(board.groups_at(named)) & legal
}

struct Reply {
    /// The fight and the move.
    name: String,
    /// The first board and the last.
    picture: String,
    feedback: Feedback,
    time: Duration,
}

impl Reply {
    /// A bare key point or a bare line is no cause, nor is a move's slowness or the bare name of its result.
    fn has_cause(&self) -> bool {
        self.feedback.reasons.iter().any(|reason| match reason {
            Reason::Mistake(mistake) => !matches!(
                mistake,
                Mistake::MissedVitalPoint(_)
                    | Mistake::TooSlow(_)
                    | Mistake::OnlyKo
                    | Mistake::OnlySeki
            ),
            Reason::Purpose(_) | Reason::Fact(Fact::FalseEye { .. }) => true,
            Reason::Ending(ending) => matches!(
                ending,
                Ending::DeadShape { .. }
                    | Ending::Miai { .. }
                    | Ending::Seki { .. }
                    | Ending::Ko(_)
                    | Ending::LongKo(_)
            ),
            _ => false,
        })
    }

    fn line(&self) -> &[Move] {
        self.feedback.moves.get(1..).unwrap_or_default()
    }

    /// Without the teacher's own words.
    fn words(&self) -> usize {
        self.feedback.text().lines().next().unwrap().split_whitespace().count()
    }
}

fn pictures(boards: [&Board; 2], shown: PointSet) -> String {
    let mut rows: BTreeMap<_, Vec<Point>> = BTreeMap::new();
    shown.iter().for_each(|point| rows.entry(point.row()).or_default().push(point));
    let mut text = String::new();
    let sign = |board: &Board, point: &Point| match board.at(*point) {
        Some(Colour::Black) => " X",
        Some(Colour::White) => " O",
        None => " .",
    };
    for row in rows.values().rev() {
        for board in boards {
            let signs: String = row.iter().map(|point| sign(board, point)).collect();
            write!(text, "{:>4}{signs}", &row[0].to_string()[1..]).unwrap();
        }
        text.push('\n');
    }
    let columns = rows.values().next().unwrap().iter();
    let letters: String = columns.map(|point| format!(" {}", &point.to_string()[..1])).collect();
    text + &format!("    {letters}").repeat(2)
}

fn reply(fight: &BuiltInFight, command: Command) -> Reply {
    // A new solver each time, as for a learner's first try.
    let mut exercise = fight.open();
    let (first, learner) = (*exercise.game().board(), exercise.game().to_play());
    let problem = *exercise.reader().unwrap().solver.problem();
    let begun = Instant::now();
    let feedback = exercise.handle(command);
    let time = begun.elapsed();
    let last = feedback.frames.last().cloned().or_else(|| exercise.scene()).unwrap();
    let played = feedback.moves.first().map(Move::to_string).unwrap_or_default();
    let name = format!(
        "{}: {}x{} board, {learner} to {:?} {:?}, plays {played}",
        fight.name,
        first.size().width(),
        first.size().height(),
        problem.goal,
        problem.target
    );
    Reply { name, picture: pictures([&first, &last.board], last.window.points()), feedback, time }
}

fn write_out(file: &str, replies: &[Reply]) {
    let mut text = String::new();
    for reply in replies {
        let flag = if reply.has_cause() { "" } else { " (no cause)" };
        let (name, time) = (&reply.name, reply.time.as_millis());
        writeln!(
            text,
            "## {name}{flag} [{time} ms]\n{}\n{}\n",
            reply.picture,
            reply.feedback.text()
        )
        .unwrap();
    }
    std::fs::write(format!("{}/target/{file}", env!("CARGO_MANIFEST_DIR")), text).unwrap();
}

#[test]
#[ignore = "a measurement: see docs/explanations.md"]
fn survey_of_replies() {
    let fights = BuiltInFight::all();
    let wrong_moves = |fight: &BuiltInFight| {
        let moves = next_to_target(&mut fight.open()).iter().map(Move::Place);
        let tried = moves.map(|action| reply(fight, Command::Answer(Answer::Move(action))));
        tried.filter(|reply| reply.feedback.verdict == Some(Verdict::NotYet)).collect::<Vec<_>>()
    };
    let replies: Vec<Reply> = fights.par_iter().flat_map(wrong_moves).collect();
    let solutions: Vec<Reply> =
        fights.par_iter().map(|fight| reply(fight, Command::ShowMe)).collect();
    write_out("replies.txt", &replies);
    write_out("solutions.txt", &solutions);
    let share = |holds: fn(&Reply) -> bool| {
        100.0 * replies.iter().filter(|reply| holds(reply)).count() as f64 / replies.len() as f64
    };
    let caused = share(Reply::has_cause);
    let passing = share(|reply| reply.line().contains(&Move::Pass));
    let brief = share(|reply| reply.words() <= MOST_WORDS);
    let mut lengths: Vec<usize> = replies.iter().map(|reply| reply.line().len()).collect();
    let mut times: Vec<Duration> = replies.iter().map(|reply| reply.time).collect();
    lengths.sort_unstable();
    times.sort_unstable();
    let (count, median) = (replies.len(), lengths[lengths.len() / 2]);
    println!("{count} wrong moves in {} fights", solutions.len());
    println!("a specific cause: {caused:.1}%\na pass in the line: {passing:.1}%");
    println!("within {MOST_WORDS} words: {brief:.1}%\nmedian line: {median} moves");
    let [half, most, worst] = [count / 2, count * 99 / 100, count - 1].map(|nth| times[nth]);
    println!("time: median {half:.1?}, 99% {most:.1?}, worst {worst:.1?}");
    assert!(caused >= 90.0 && passing < 1.0 && brief >= 95.0 && median <= 4);
}
