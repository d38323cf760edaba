//! Proves content by playing it through the tutor that the learner gets.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::advice;
use super::audit::{self, Dispute, Scope};
use super::translating;
use crate::content::{Lesson, Library, Puzzle, Remark, Step, Task};
use crate::fault::{Fault, Flaw, counted};
use crate::rules::{Colour, Move};
use crate::solver::{Goal, Limits, Position, Problem, Solver};
use crate::trainer::has_theme;
use crate::tutor::{Answer, Command, Exercise, Prompt, Stage, Unplayable, Verdict};
use crate::words::Words;
use crate::work::Work;

/// Bounds the search for every way of solving one step.
const MOST_TRIES: usize = 4_000;
/// The positions from which a step that carries on is tried: one for each point of any board.
/// Every earlier step adds its own, so with no limit the work would grow with the square of them.
const MOST_STARTS: usize = 400;
/// A question that takes the solver more positions than this makes the learner wait.
const INSTANT_POSITIONS: u64 = 100_000;
/// More lessons or puzzles than this are not proved before play begins, but each as it comes up.
const MOST_OPENED: usize = 20;

/// Every fault in the library, those of loading included. If the work is stopped, they are not to be believed.
pub(crate) fn check(library: &Library, work: &Work) -> Vec<Fault> {
    let limits = &work.limits();
    work.count_afresh();
    work.expect(library.lessons.len() + library.puzzles.len());
    let lessons = library
        .lessons
        .par_iter()
        .map(|lesson| [check_steps(&lesson.steps, limits), check_drill(lesson, library)].concat());
    let puzzles = library.puzzles.par_iter().filter(|_| !work.is_stopped());
    let proofs = lessons
        .chain(puzzles.map(|puzzle| check_puzzle(puzzle, limits)))
        .inspect(|_| work.advance());
    let mut faults: Vec<Fault> = library
        .faults
        .iter()
        .cloned()
        .chain(library.fragments.iter().flat_map(|steps| check_steps(steps, limits)))
        .chain(translating::check_course(library))
        .chain(proofs.flatten().collect::<Vec<_>>())
        .collect();
    Fault::sort(&mut faults);
    faults
}

/// The quick check before play: moves whatever has a step that cannot be opened to the faults.
pub(crate) fn drop_unplayable(library: &mut Library, limits: &Limits) {
    let faults = &mut library.faults;
    let mut opens = |steps: &[Step]| {
        let through = steps.iter().enumerate().try_fold(None, |left, (index, step)| {
            let mut exercise = Exercise::new(step, left.as_ref(), limits.clone())
                .map_err(|fault| located(step, fault))?;
            Ok(steps
                .get(index + 1)
                .filter(|next| next.setup.is_none())
                .and_then(|_| exercise.leave()))
        });
        through.map_err(|fault| faults.push(fault)).is_ok()
    };
    if library.lessons.len() <= MOST_OPENED {
        library.lessons.retain(|lesson| opens(&lesson.steps));
    }
    if library.puzzles.len() <= MOST_OPENED {
        library.puzzles.retain(|puzzle| opens(std::slice::from_ref(&puzzle.step)));
    }
    Fault::sort(faults);
}

pub(crate) fn located(step: &Step, fault: Unplayable) -> Fault {
    fault.flaw.at(step.places.of(fault.keys))
}

/// A position that a step can leave, and the answers that led to it.
struct Left {
    stage: Option<Stage>,
    answers: String,
}

fn check_drill(lesson: &Lesson, library: &Library) -> Vec<Fault> {
    let fault = |theme: &String| {
        let message = format!("no puzzle here has the theme `{theme}`, so there is no drill on it");
        Flaw::new(
            message,
            "a drill needs the whole folder to be opened or checked, with puzzles on that theme in it",
        )
        .warning_at(lesson.places.of(&["drill"]))
    };
    lesson.drill.iter().filter(|theme| !has_theme(library, theme)).map(fault).collect()
}

fn check_steps(steps: &[Step], limits: &Limits) -> Vec<Fault> {
    let mut faults = Vec::new();
    // The first is what the tutor's own answers leave. None at all means that a fault broke the chain.
    let mut starts = vec![Left { stage: None, answers: String::new() }];
    for (index, step) in steps.iter().enumerate().take_while(|_| !limits.is_interrupted()) {
        if step.setup.is_some() {
            starts = vec![Left { stage: None, answers: String::new() }];
        }
        let next = steps.get(index + 1).filter(|next| next.setup.is_none());
        if let Some(next) = next.filter(|next| {
            matches!(step.task, Task::Free | Task::Game(_))
                && (next.task != Task::Explain || !next.marks.is_empty())
        }) {
            let flaw = Flaw::new(
                "this step carries on from free play, which can leave any position",
                "give it a `board` of its own",
            );
            faults.push(flaw.at(next.places.of(&[])));
        }
        let mut ends = Vec::new();
        for (nth, start) in starts.iter().enumerate() {
            match ends_of(step, start, nth == 0, next.is_some(), limits, &mut faults) {
                Ok(found) => ends.extend(found),
                Err(mut fault) => {
                    if nth > 0 {
                        fault.flaw.message +=
                            &format!(", if an earlier step is answered with {}", start.answers);
                        fault.flaw.remedy = "give this step a `board` of its own, or make the earlier step accept one answer only".into();
                    }
                    faults.push(located(step, fault));
                    break;
                }
            }
        }
        starts = carried_on(ends);
    }
    faults
}

/// The first, and of the other positions as many as the limit allows, evenly spread.
fn carried_on(mut ends: Vec<Left>) -> Vec<Left> {
    let mut seen = FxHashSet::default();
    ends.retain(|end| seen.insert(end.stage.as_ref().map(|stage| Position::of(&stage.game))));
    let stride = ends.len().div_ceil(MOST_STARTS).max(1);
    ends.into_iter().step_by(stride).collect()
}

/// Plays a step from one start. On the `is_main` one, the teacher's keys are checked and every answer is followed.
fn ends_of(
    step: &Step,
    start: &Left,
    is_main: bool,
    is_continued: bool,
    limits: &Limits,
    faults: &mut Vec<Fault>,
) -> Result<Vec<Left>, Unplayable> {
    let mut exercise = Exercise::new(step, start.stage.as_ref(), limits.clone())?;
    let learner = exercise.game().to_play();
    if is_main {
        exercise.verify_dead_stones()?;
        faults.extend(check_keys(step, &mut exercise));
        step.lines.iter().try_for_each(|line| super::taught::check_line(line, &mut exercise))?;
    }
    exercise.restart();
    let first = Position::of(exercise.game());
    let line = exercise.handle(Command::ShowMe).moves;
    if exercise.is_unsolved() {
        return Err(Unplayable::task(
            "the tutor cannot bring this step to an end",
            "make the position smaller or simpler",
        ));
    }
    check_reply(step, &exercise, learner)?;
    if is_main {
        faults.extend(read_deeper(step, &mut exercise, &first, line, limits));
    }
    let mut ends = vec![Left { stage: exercise.leave(), answers: start.answers.clone() }];
    if is_main && (is_continued || step.reply.is_some()) {
        for path in solutions(&mut exercise) {
            follow(&mut exercise, &path);
            check_reply(step, &exercise, learner)?;
            ends.push(Left {
                stage: exercise.leave(),
                answers: path.iter().map(Move::to_string).collect::<Vec<_>>().join(" "),
            });
        }
    }
    Ok(ends)
}

/// Holds the verdicts of a fight against a deeper reading. `line` is the tutor's own solution.
fn read_deeper(
    step: &Step,
    solved: &mut Exercise,
    first: &Position,
    line: Vec<Move>,
    limits: &Limits,
) -> Option<Fault> {
    let (end, place) = (*solved.game().board(), step.places.of(&["play", "board"]));
    let solver = &mut solved.reader()?.solver;
    let Problem { goal, defender, target, .. } = *solver.problem();
    let Some(Dispute { moves, told, found }) =
        audit::dispute(solver, first, &[line], Scope::Likely, limits)
    else {
        let lost = (target - end.stones(defender)).first().filter(|_| goal == Goal::Live)?;
        let flaw = Flaw::new(
            format!("the group lives, but the marked stone at {lost} is captured on the way"),
            "name a stone that stays on the board",
        );
        return Some(flaw.warning_at(step.places.of(&["target", "play"])));
    };
    let moves: Vec<String> = moves.iter().map(Move::to_string).collect();
    let when =
        if moves.is_empty() { "at the start".into() } else { format!("after {}", moves.join(" ")) };
    let said = format!("{when}, the tutor's result is `{}`", goal.word_for(told));
    let remedy = "add or remove a stone, so that the fight is not so close";
    Some(match found {
        Some(fate) => Flaw::new(
            format!("{said}, but a deeper reading finds `{}`", goal.word_for(fate)),
            remedy,
        )
        .at(place),
        None => Flaw::new(format!("{said}, but a deeper reading leaves that in doubt"), remedy)
            .warning_at(place),
    })
}

fn check_reply(step: &Step, solved: &Exercise, learner: Colour) -> Result<(), Unplayable> {
    match (step.reply, solved.game().moves().next_back()) {
        (Some(reply), Some(last)) if last.action != reply || last.colour == learner => {
            let message =
                format!("the reply {reply} is illegal after {}'s {}", last.colour, last.action);
            Err(Unplayable::at(
                &["reply"],
                message,
                "choose a reply that is legal after every right answer",
            ))
        }
        _ => Ok(()),
    }
}

/// Plays these moves from the start, and returns the verdict on the last.
fn follow(exercise: &mut Exercise, path: &[Move]) -> Option<Verdict> {
    exercise.restart();
    path.iter()
        .fold(None, |_, &action| exercise.handle(Command::Answer(Answer::Move(action))).verdict)
}

/// The legal moves that the step accepts after `path`, each with whether it ends the step.
fn accepted(exercise: &mut Exercise, path: &[Move]) -> Vec<(Move, bool)> {
    follow(exercise, path);
    if !matches!(exercise.prompt(), Prompt::Move(_)) {
        return Vec::new();
    }
    let position = Position::of(exercise.game());
    let read = exercise.reader().map(|reader| unrefuted(&mut reader.solver, &position, path));
    let is_read = |action: &Move| read.as_ref().is_none_or(|read| read.contains(action));
    let legal: Vec<Move> = exercise.game().legal_moves().filter(is_read).collect();
    let verdict = |action: Move| match follow(exercise, &[path, &[action]].concat())? {
        Verdict::Correct => Some((action, true)),
        Verdict::SoFar => Some((action, false)),
        Verdict::Good | Verdict::NotYet | Verdict::Illegal => None,
    };
    legal.into_iter().filter_map(verdict).collect()
}

/// The moves of a fight that may be right. To explain why each of the others fails would be slow.
fn unrefuted(solver: &mut Solver, position: &Position, path: &[Move]) -> Vec<Move> {
    let (mut moves, role) = (solver.moves(position), solver.problem().role(position.to_play));
    // A threat to the wall only puts off the real move, but as a first move it belongs in `answer`.
    if path.is_empty() {
        moves.extend(solver.by_thin_wall(position).iter().map(Move::Place));
    }
    if let Ok(best) = solver.fate(position) {
        moves.retain(|&action| {
            position
                .after(action)
                .is_some_and(|next| solver.secures(&next, role, best) != Ok(false))
        });
    }
    moves
}

/// The sequences of moves that solve a step, the shortest first.
fn solutions(exercise: &mut Exercise) -> Vec<Vec<Move>> {
    let (mut open, mut solved) = (std::collections::VecDeque::from([Vec::new()]), Vec::new());
    let mut tries = 0;
    while let Some(path) = open.pop_front().filter(|_| tries < MOST_TRIES) {
        tries += exercise.game().board().empty_points().len();
        for (action, is_last) in accepted(exercise, &path) {
            let longer = [path.as_slice(), &[action]].concat();
            if is_last { solved.push(longer) } else { open.push_back(longer) }
        }
    }
    solved
}

/// The keys `when` and `answer`, and whether the solver is quick enough.
fn check_keys(step: &Step, exercise: &mut Exercise) -> Vec<Fault> {
    let prompt = exercise.prompt();
    let size = exercise.game().board().size();
    let words = Words::english();
    let parse = |text: &str| {
        exercise.answers_named(text).map_err(|slip| words.how_to_answer(&prompt, slip))
    };
    let misfit = |answer: Answer| match answer {
        Answer::Move(Move::Place(point)) if !size.contains(point) => {
            Some(format!("name a point of the {size} board"))
        }
        Answer::Points(points) if !(points - size.points()).is_empty() => {
            Some(format!("name points of the {size} board"))
        }
        _ => None,
    };
    let unreadable = |key: &str, text: &str, how: String| {
        Flaw::new(format!("`{text}` is not an answer to this step"), how).at(step.places.of(&[key]))
    };
    let mut faults: Vec<Fault> = step
        .when
        .iter()
        .filter(|remark| !remark.is_for_others())
        .filter_map(|Remark { answer, .. }| {
            let how = parse(answer).map_or_else(Some, |named| named.into_iter().find_map(misfit));
            how.map(|how| unreadable("when", answer, how))
        })
        .collect();
    faults.extend(advice::on_step(step, exercise.scene().as_ref()));
    let answers = step.answer.as_ref().map(|stated| (stated, parse(stated)));
    faults.extend(
        slow_replies(exercise).map(|flaw| flaw.warning_at(step.places.of(&["play", "board"]))),
    );
    let Some((stated, answers)) = answers else { return faults };
    let place = step.places.of(&["answer"]);
    let answers = match answers {
        Ok(answers) => answers,
        Err(how) => return [faults, vec![unreadable("answer", stated, how)]].concat(),
    };
    for &answer in &answers {
        exercise.restart();
        let feedback = exercise.handle(Command::Answer(answer));
        if exercise.is_unsolved() && feedback.verdict != Some(Verdict::SoFar) {
            let right = exercise
                .solution()
                .map(|right| format!("the engine's answer is {}", prompt.spell(right)))
                .unwrap_or_default();
            faults.push(
                Flaw::new(
                    format!(
                        "the answer {} is refuted: \"{}\"",
                        prompt.spell(answer),
                        words.feedback(&feedback)
                    ),
                    right,
                )
                .at(place),
            );
        }
    }
    let unlisted: Vec<String> = accepted(exercise, &[])
        .into_iter()
        .filter(|&(action, _)| !answers.contains(&Answer::Move(action)))
        .map(|(action, _)| action.to_string())
        .collect();
    if !unlisted.is_empty() && !faults.iter().any(Fault::is_error) {
        let message = format!(
            "this has {}: {}",
            counted(unlisted.len(), "further solution"),
            unlisted.join(" ")
        );
        faults.push(
            Flaw::new(
                message,
                "the tutor accepts them all; add them to `answer`, or change the position",
            )
            .warning_at(place),
        );
    }
    faults
}

fn slow_replies(exercise: &mut Exercise) -> Option<Flaw> {
    let position = Position::of(exercise.game());
    let solver = &mut exercise.reader()?.solver;
    let mut moves = solver.moves(&position).into_iter().rev();
    let slow = moves.find(|&action| {
        position.after(action).is_some_and(|next| {
            solver.within(INSTANT_POSITIONS, |solver| solver.fate(&next)).is_err()
        })
    })?;
    Some(Flaw::new(
        format!("the position is too large for an instant reply to {slow}"),
        "add stones to narrow the fight",
    ))
}

/// What a puzzle must do beyond what a step must: agree with its own key, and need a move.
fn weigh_puzzle(
    puzzle: &Puzzle,
    limits: &Limits,
    faults: &mut Vec<Fault>,
) -> Result<(), Unplayable> {
    let mut exercise = Exercise::new(&puzzle.step, None, limits.clone())?;
    let Some(solver) = exercise.reader().map(|reader| &mut reader.solver) else { return Ok(()) };
    let best = solver.fate(&puzzle.position);
    let mut keeps_best =
        |action: Move| puzzle.position.after(action).is_some_and(|next| solver.fate(&next) == best);
    let mut firsts = puzzle.key.iter().filter(|line| line.is_right()).map(|line| line.first());
    if let Some(action) = firsts.find(|&action| !keeps_best(action)) {
        let flaw = Flaw::new(
            format!("the solver finds that {action} fails, though it is listed as right"),
            "the tutor goes by the solver; move the line to `wrong`",
        );
        faults.push(flaw.warning_at(puzzle.step.places.of(&["right"])));
    }
    if keeps_best(Move::Pass) {
        return Err(Unplayable::task(
            "no move is needed: the target cannot get away even after a pass",
            "change the position so that the first move decides it",
        ));
    }
    Ok(())
}

pub(super) fn check_puzzle(puzzle: &Puzzle, limits: &Limits) -> Vec<Fault> {
    let (step, mut faults) = (&puzzle.step, Vec::new());
    let played = weigh_puzzle(puzzle, limits, &mut faults).and_then(|()| {
        ends_of(
            step,
            &Left { stage: None, answers: String::new() },
            true,
            false,
            limits,
            &mut faults,
        )
    });
    if !puzzle.is_proved && puzzle.problem.is_some() {
        faults.push(
            Flaw::new(
                "this puzzle is unproved, and is played from its own variations",
                "to let the solver judge it, delete `proved`; an open fight may need walling in",
            )
            .warning_at(step.places.of(&["proved"])),
        );
    }
    faults.extend(advice::on_wording(puzzle));
    faults.extend(played.err().map(|fault| located(step, fault)));
    faults
}
