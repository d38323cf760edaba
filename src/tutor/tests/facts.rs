//! The first moves of every built-in puzzle, with each fact of the reply held against the board.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rayon::prelude::*;

use super::plain_board::{has_shape, is_false, lost, played, region, small_regions};
use super::purposes::{assert_miai, assert_purpose, place_of};
use crate::content::{Library, Puzzle, parse_points};
use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, Game, Illegal, Move, Played, Point, PointSet};
use crate::solver::{Fate, Limits, Position, Solver};
use crate::tutor::purpose::{Effect, Subject};
use crate::tutor::reason::{Ending, Event, Fact, Group, Mistake, Notice, Reason};
use crate::tutor::{Answer, Command, Exercise, Feedback, Verdict};
use crate::words::Words;

pub(super) fn assert_group(board: &Board, group: &Group) {
    assert_eq!(board.at(group.stone), Some(group.colour));
    assert_eq!(
        (board.group(group.stone), board.liberties(group.stone)),
        (group.stones, group.liberties)
    );
}

fn assert_enclosed(board: &Board, space: PointSet, owner: Colour) {
    assert!(
        !space.is_empty()
            && !space.meets(board.stones(owner))
            && board.size().parts(space).count() == 1
    );
    assert_eq!(board.size().beside(space) - space - board.stones(owner), PointSet::EMPTY);
}

fn turn_to(game: &Game, colour: Colour) -> Game {
    let mut game = game.clone();
    game.resume();
    game.set_to_play(colour);
    game
}

/// `fate` is what a solver of its own makes of the learner's move.
fn assert_ending(ending: &Ending, end: &Game, puzzle: &Puzzle, fate: Fate, judge: &mut Solver) {
    let board = end.board();
    let told = match ending {
        Ending::Taken(colour) => {
            assert!(!(puzzle.problem.unwrap().target - board.stones(*colour)).is_empty());
            Fate::Dead
        }
        Ending::Escaped(group) | Ending::Loose(group) | Ending::Uncaught(group) => {
            assert_group(board, group);
            let further = board.size().beside(group.liberties) & board.empty_points();
            assert!(
                matches!(ending, Ending::Uncaught(_)) || !(further - group.liberties).is_empty()
            );
            assert!(
                group.liberties.len() >= 3 && group.stones.meets(puzzle.problem.unwrap().target)
            );
            Fate::Alive
        }
        Ending::Unapproachable(group) => {
            assert_group(board, group);
            assert_eq!(group.liberties.len(), 2);
            let attacked = turn_to(end, group.colour.opponent());
            for point in group.liberties.iter() {
                let tried = attacked.preview(Move::Place(point));
                assert!(matches!(tried, Err(Illegal::Suicide { .. })));
            }
            Fate::Alive
        }
        Ending::TwoEyes(owner, eyes) => {
            assert!(eyes.len() >= 2);
            eyes.iter().for_each(|&eye| assert_enclosed(board, eye, *owner));
            for point in eyes.iter().filter_map(|eye| eye.only()) {
                assert!(matches!(
                    turn_to(end, owner.opponent()).preview(Move::Place(point)),
                    Err(Illegal::Suicide { .. })
                ));
            }
            Fate::Alive
        }
        Ending::OneEye { owner, room, is_eye } => {
            assert!(room.len() <= 2 && !room.meets(board.stones(*owner)));
            if *is_eye {
                assert_enclosed(board, *room, *owner);
            }
            Fate::Dead
        }
        Ending::DeadShape { owner, shape, space, vital, is_closed } => {
            assert!(has_shape(*space, *vital, *shape));
            assert_eq!(region(board, space.first().unwrap(), *owner) == *space, *is_closed);
            assert!(vital.is_none_or(
                |vital| space.contains(vital) && board.at(vital) == Some(owner.opponent())
            ));
            Fate::Dead
        }
        Ending::Ko(point) | Ending::LongKo(point) => {
            assert!(matches!(end.preview(Move::Place(*point)), Err(Illegal::Ko { .. })));
            Fate::Ko
        }
        Ending::RealEyes(owner, eyes) => {
            assert!(eyes.len() >= 2);
            eyes.iter().for_each(|&eye| assert_enclosed(board, eye, *owner));
            Fate::Alive
        }
        &Ending::Miai { owner, first, second, lives } => {
            let (loser, told) =
                if lives { (owner.opponent(), Fate::Alive) } else { (owner, Fate::Dead) };
            assert_miai(board, loser, [first, second], told, judge);
            told
        }
        &Ending::Undivided(owner, space) => {
            for point in space.iter().filter(|&point| board.at(point).is_none()) {
                let rest = space - point.into();
                assert_eq!(board.size().flood(rest.first().unwrap().into(), rest), rest);
            }
            assert!(!space.meets(board.stones(owner)));
            Fate::Dead
        }
        &Ending::CutInTwo(owner, first, second) => {
            assert!([first, second].map(|stone| board.at(stone)) == [Some(owner); 2]);
            assert!(!board.liberties(first).meets(board.liberties(second)));
            Fate::Dead
        }
        &Ending::Follows { owner, point, lives, captured, spoilt } => {
            let (winner, told) =
                if lives { (owner, Fate::Alive) } else { (owner.opponent(), Fate::Dead) };
            let next = played(board, winner, point).unwrap();
            assert_eq!(lost(board, &next, winner.opponent()), captured);
            let is_open = |at: Point| {
                region(&next, at, owner).meets(next.stones(winner)) || is_false(&next, at, owner)
            };
            assert!(lives || spoilt.iter().all(is_open));
            assert!(!lives || small_regions(&next, owner).len() > 1);
            for board in [*board, next] {
                assert_eq!(judge.fate(&Position::new(board, winner.opponent())), Ok(told));
            }
            told
        }
        &Ending::Seki { owner, first, second } => {
            for (mover, loss) in [(owner, Fate::Dead), (owner.opponent(), Fate::Alive)] {
                for point in [first, second] {
                    let filled = played(board, mover, point).unwrap();
                    assert_eq!(judge.fate(&Position::new(filled, mover.opponent())), Ok(loss));
                }
            }
            Fate::Seki
        }
        &Ending::OneSidedKo { owner, bent_four: Some(bent), .. } => {
            let other = owner.opponent();
            let added = bent.stones.iter().filter(|&point| board.at(point) != Some(other));
            let given = added.fold(*board, |board, point| played(&board, other, point).unwrap());
            let taken =
                played(&given, owner, given.liberties(bent.corner).only().unwrap()).unwrap();
            assert!(bent.stones.len() == 4 && lost(&given, &taken, other) == 4);
            let offered =
                played(&played(&taken, other, bent.vital).unwrap(), owner, bent.corner).unwrap();
            let ko =
                played(&offered, other, offered.liberties(bent.corner).only().unwrap()).unwrap();
            assert_eq!(played(&ko, owner, bent.corner), Some(offered));
            Fate::Dead
        }
        Ending::OneSidedKo { .. } => Fate::Dead,
        &Ending::Rescued(owner, friend) => {
            let start = &puzzle.position.board;
            let target = start.groups_at(puzzle.problem.unwrap().target);
            assert!(start.at(friend) == Some(owner) && !target.contains(friend));
            assert!(board.group(friend).meets(start.stones(owner) - start.group(friend)));
            Fate::Alive
        }
        Ending::Joined(stones) => {
            assert_eq!(board.size().parts(board.groups_at(*stones)).count(), 1);
            Fate::Alive
        }
        &Ending::Apart(owner, _) => {
            let target = puzzle.problem.unwrap().target;
            let next = |from: Board| {
                from.empty_points().iter().filter_map(move |point| played(&from, owner, point))
            };
            let is_joined = |at: Board| (target - at.group(target.first().unwrap())).is_empty();
            assert!(!next(*board).flat_map(next).any(is_joined));
            Fate::Dead
        }
        Ending::Found(.., finding) => finding.fate,
        Ending::Safe(_) | Ending::Open => panic!("nothing is quiet here"),
    };
    assert_eq!(told, fate);
}

fn assert_mistake(mistake: &Mistake, after: &Game, end: &Game, puzzle: &Puzzle, fate: Fate) {
    let reply = end.moves().nth(1).map(|played| played.action);
    let liberties = |board: &Board| {
        puzzle.problem.unwrap().target.iter().map(|stone| board.liberties(stone).len()).min()
    };
    let (first, owner) = (&puzzle.position.board, puzzle.problem.unwrap().defender);
    let is_owner = puzzle.position.to_play == owner;
    let point = || after.last_move().unwrap().action.point().unwrap();
    match mistake {
        Mistake::SelfAtari(group) | Mistake::StillInAtari(group) => {
            assert_group(after.board(), group);
            assert_eq!(group.liberties.only().map(Move::Place), reply);
        }
        Mistake::WrongSide { .. } => assert_eq!(liberties(after.board()), Some(1)),
        Mistake::MissedVitalPoint(point) => assert_eq!(reply, Some(Move::Place(*point))),
        Mistake::FalseEye(point) => {
            assert_enclosed(end.board(), (*point).into(), puzzle.problem.unwrap().defender)
        }
        Mistake::ShortOfLiberties(point) => {
            let mut game = after.clone();
            let mut is_no_way_out = |played: Played| {
                game.resume();
                game.play(played.action).unwrap();
                game.board().at(*point).is_none()
                    && game
                        .preview(Move::Place(*point))
                        .ok()
                        .is_none_or(|board| board.liberties(*point).len() == 1)
            };
            assert!(end.moves().skip(1).any(&mut is_no_way_out));
        }
        &Mistake::OffVitalPoint(shape, vital) => {
            assert!(
                vital != point() && has_shape(region(first, point(), owner), Some(vital), shape)
            );
        }
        &Mistake::MissedDoubleAtari(right) => {
            let forked = played(first, owner.opponent(), right).unwrap();
            let is_caught = |group: &PointSet| {
                forked.liberties_of(*group).len() == 1
                    && group.meets(puzzle.problem.unwrap().target)
            };
            assert!(forked.groups(owner).filter(is_caught).count() > 1);
        }
        Mistake::FillsOwnEye => {
            assert!(is_owner && region(first, point(), owner).len() == 1);
            assert!(!is_false(first, point(), owner));
        }
        Mistake::FillsEyeToBe => {
            let makes_it = |right: Point| {
                played(first, owner, right)
                    .is_some_and(|board| region(&board, point(), owner).len() == 1)
            };
            assert!(is_owner && first.size().neighbours(point()).iter().any(makes_it));
        }
        Mistake::InsideOwnEye => assert!(is_owner && region(first, point(), owner).len() == 2),
        Mistake::ShrinksOwnSpace => {
            assert!(is_owner && after.last_move().unwrap().captured.is_empty());
            let beside = first.size().neighbours(point());
            let is_eye = |space: &PointSet| {
                space.meets(beside)
                    && space.only().is_none_or(|at| !is_false(after.board(), at, owner))
            };
            assert!(small_regions(after.board(), owner).into_iter().filter(is_eye).count() <= 1);
        }
        Mistake::InsideTooSoon => {
            assert!(!is_owner && region(first, point(), owner).len() > 3);
            let answers = parse_points(puzzle.step.answer.as_deref().unwrap_or("A1-T19")).unwrap();
            assert!(first.size().around(answers).meets(first.stones(owner.opponent())));
        }
        Mistake::LeftInAtari(group) => {
            assert_group(after.board(), group);
            assert_eq!(
                (first.liberties(group.stone), reply),
                (group.liberties, group.liberties.only().map(Move::Place))
            );
        }
        Mistake::ShortRun(group) => {
            assert_group(after.board(), group);
            assert!(
                group.stones.contains(point())
                    && group.stones.meets(puzzle.problem.unwrap().target)
            );
        }
        Mistake::OnlyKo => assert_eq!(fate, Fate::Ko),
        Mistake::OnlySeki => assert_eq!(fate, Fate::Seki),
        Mistake::TooSlow(goal) if goal.is_link() => {
            let answers = parse_points(puzzle.step.answer.as_deref().unwrap()).unwrap();
            let placed = after.last_move().and_then(|played| played.action.point());
            assert!(placed.is_none_or(|placed| answers.iter().any(|key| key.distance(placed) > 2)));
        }
        Mistake::TooSlow(goal) => assert!(
            goal.is_life_and_death()
                || liberties(after.board()) == liberties(&puzzle.position.board)
        ),
        Mistake::NoProgress => panic!("a puzzle needs a move"),
        Mistake::OneLiberty(_) => panic!("nothing is quiet here"),
    }
}

fn assert_true(feedback: &Feedback, after: &Game, puzzle: &Puzzle, fate: Fate, judge: &mut Solver) {
    let mut end = after.clone();
    for reason in &feedback.reasons {
        if let Reason::Event(Event::Line(moves)) = reason {
            for told in moves {
                end.resume();
                assert_eq!(end.play(told.action).as_ref(), Ok(told));
            }
        }
    }
    let board = end.board();
    assert_eq!(feedback.frames.last().unwrap().board, *board);
    let mut told = 0;
    for reason in &feedback.reasons {
        match reason {
            Reason::Event(Event::Line(moves)) => told += moves.len(),
            Reason::Teacher(_) | Reason::Notice(Notice::Finishing | Notice::Shown(_)) => {}
            Reason::Notice(Notice::Framed(attacker)) => {
                // Somewhere on the way, the group can walk to more points than any wall here holds.
                let owner = puzzle.problem.unwrap().defender;
                assert_eq!(*attacker, owner.opponent());
                let is_open = |board: &Board| {
                    let open = board.empty_points() | board.stones(owner);
                    (board.size().flood(board.stones(owner), open) & board.empty_points()).len()
                        > 20
                };
                let mut boards = feedback.frames.iter().map(|frame| &frame.board);
                assert!(is_open(&puzzle.position.board) || boards.any(is_open));
            }
            Reason::Event(Event::Capture(played)) => {
                assert_eq!(after.last_move().as_ref(), Some(played))
            }
            Reason::Event(Event::Atari(group)) => {
                assert_group(board, group);
                assert_eq!(group.liberties.len(), 1);
            }
            Reason::Event(Event::Ko { banned, point }) => {
                assert!(turn_to(&end, *banned).preview(Move::Place(*point)).is_err())
            }
            Reason::Fact(Fact::FalseEye { point, owner, spoilers }) => {
                assert_enclosed(board, (*point).into(), *owner);
                let diagonals = board.size().diagonals(*point);
                assert_eq!(
                    *spoilers - (diagonals & board.stones(owner.opponent())),
                    PointSet::EMPTY
                );
                assert!(spoilers.len() >= if diagonals.len() == 4 { 2 } else { 1 });
            }
            Reason::Mistake(mistake) => assert_mistake(mistake, after, &end, puzzle, fate),
            Reason::Ending(ending) => assert_ending(ending, &end, puzzle, fate, judge),
            Reason::Purpose(purpose) => {
                let nth = place_of(purpose, &end);
                let is_placed = matches!(purpose.effect, Effect::LadderBroken(_)) || nth == told;
                assert!(match purpose.subject {
                    Subject::JustTold => is_placed,
                    Subject::Idea => nth == 0,
                    Subject::Later => nth > 0,
                    Subject::Named => true,
                    Subject::Numbered(_) => false,
                });
                assert_purpose(purpose, &end, nth, judge);
            }
            other => panic!("{other:?} has no place here"),
        }
    }
    let text = feedback.text();
    let named = text
        .split(|letter: char| !letter.is_alphanumeric())
        .filter_map(|word| word.parse::<Point>().ok());
    assert_eq!(
        named.collect::<PointSet>() - feedback.frames.last().unwrap().window.points(),
        PointSet::EMPTY,
        "a point is out of sight"
    );
}

#[test]
fn every_reply_to_a_first_move_is_true_of_the_board() {
    assert_first_replies(&Library::built_in().puzzles);
}

#[test]
fn so_is_every_reply_in_the_close_fights() {
    let close = Library::of_bytes("close.toml", include_bytes!("../../../tests/cases/close.toml"));
    assert_eq!(close.puzzles.len(), 13);
    assert_first_replies(&close.puzzles);
}

#[test]
#[ignore = "fails, for as long as the solver is unsteady on these"]
fn so_is_every_reply_in_the_unsteady_fights() {
    let file = include_bytes!("../../../tests/cases/unsteady.toml");
    let unsteady = Library::of_bytes("unsteady.toml", file).puzzles;
    assert_first_replies(&unsteady);
    assert_results_seen(&unsteady);
}

fn assert_first_replies(puzzles: &[Puzzle]) {
    let assert_replies = |puzzle: &Puzzle, case: &mut String| {
        let mut exercise = Exercise::new(&puzzle.step, None, Limits::default()).unwrap();
        let mut judge =
            Solver::new(&puzzle.position.board, puzzle.problem.unwrap(), Limits::default());
        let (start, best) = (exercise.game().clone(), judge.fate(&puzzle.position).unwrap());
        // Far from the fight, one move is much like another.
        let near = judge.nearby(start.board());
        let is_tried = |(action, nth): &(Move, usize)| {
            nth % 25 == 0 || action.point().is_none_or(|point| near.contains(point))
        };
        for (action, _) in start.legal_moves().zip(0..).filter(is_tried) {
            exercise.restart();
            let feedback = exercise.handle(Command::Answer(Answer::Move(action)));
            *case = format!("{action}: {}", feedback.text());
            let mut after = start.clone();
            after.play(action).unwrap();
            let fate = judge.fate(&Position::of(&after)).unwrap();
            assert_eq!(feedback.verdict == Some(Verdict::NotYet), fate != best);
            assert_true(&feedback, &after, puzzle, fate, &mut judge);
        }
        exercise.restart();
        let shown = exercise.handle(Command::ShowMe);
        *case = shown.text();
        let mut after = start;
        after.play(shown.moves[0]).unwrap();
        assert_true(&shown, &after, puzzle, best, &mut judge);
    };
    assert_each(puzzles, assert_replies);
}

/// One run names every puzzle that fails, with the case that `assert` had come to.
fn assert_each(puzzles: &[Puzzle], assert: impl Fn(&Puzzle, &mut String) + Sync) {
    // What rayon's threads print may go to another test.
    let failure = |puzzle: &Puzzle| {
        let mut case = String::new();
        let panic = catch_unwind(AssertUnwindSafe(|| assert(puzzle, &mut case))).err()?;
        let why = panic.downcast_ref::<String>().map(String::as_str);
        Some(format!("{}, {case} {:?}", puzzle.id, why.or(panic.downcast_ref().copied())))
    };
    let failures: Vec<String> = puzzles.par_iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_printed_key_is_true_of_its_line() {
    assert_each(&Library::built_in().puzzles, |puzzle, case| {
        let mut exercise = Exercise::new(&puzzle.step, None, Limits::default()).unwrap();
        let mut end = exercise.game().clone();
        let mut key = exercise.work_out().unwrap();
        *case = Words::english().reasons(&key.reasons).join(" ");
        for played in &key.moves {
            end.resume();
            assert_eq!(end.play(played.action).as_ref(), Ok(played));
        }
        let judge =
            &mut Solver::new(&puzzle.position.board, puzzle.problem.unwrap(), Limits::default());
        let fate = judge.fate(&puzzle.position).unwrap();
        // The atari of a cut can have a sentence of its own.
        if let [Reason::Purpose(cut), Reason::Purpose(atari), ..] = &mut key.reasons[..]
            && let Effect::Cuts { is_atari, .. } = &mut cut.effect
        {
            *is_atari |= atari.subject == Subject::JustTold;
        }
        for reason in &key.reasons {
            match reason {
                Reason::Ending(ending) => assert_ending(ending, &end, puzzle, fate, judge),
                Reason::Purpose(purpose) => {
                    let nth = place_of(purpose, &end);
                    assert!(
                        [Subject::Numbered(nth + 1), Subject::JustTold].contains(&purpose.subject)
                    );
                    assert_purpose(purpose, &end, nth, judge);
                }
                _ => {}
            }
        }
    });
}

#[test]
fn every_puzzle_ends_on_a_result_that_can_be_seen() {
    assert_results_seen(&Library::built_in().puzzles);
}

fn assert_results_seen(puzzles: &[Puzzle]) {
    let unseen = |puzzle: &Puzzle, attempt: usize| {
        let mut exercise = Exercise::new(&puzzle.step, None, Limits::default()).unwrap();
        exercise.set_attempts(attempt);
        let shown = exercise.handle(Command::ShowMe);
        // A link is safe, or cut, well before the board shows it, so there the solver has the last word.
        let is_stated = |reason: &Reason| matches!(reason, Reason::Ending(Ending::Found(goal, ..)) if goal.is_link());
        (!shown.ends_visibly() && !shown.reasons.iter().any(is_stated))
            .then(|| format!("{}: {}", puzzle.id, shown.text()))
    };
    let unseen =
        puzzles.par_iter().filter_map(|puzzle| (0..3).find_map(|attempt| unseen(puzzle, attempt)));
    assert_eq!(unseen.collect::<Vec<_>>(), [""; 0]);
}
