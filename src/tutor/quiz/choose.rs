//! Questions with a few answers to pick from.

use super::{connection, eye_at, ownership, unsettled_eye};
use crate::analysis::{EyeKind, Eyes};
use crate::content::{Question, Window};
use crate::rules::{Board, Colour, Game, Move, Point, PointSet, Score, Suicide};
use crate::solver::{Limits, Position};
use crate::status::{Reading, Status};
use crate::tutor::feedback::{Evidence, Ruling};
use crate::tutor::fight::Reader;
use crate::tutor::judge::Judge;
use crate::tutor::reason::{Clue, Fact};
use crate::tutor::scene::Marks;
use crate::tutor::stage::{group_at, on_board, owner_of};
use crate::tutor::{Answer, Choice, Mark, Prompt, Unplayable, Verdict, dead, marking, narration};

pub(in crate::tutor) struct Choose {
    options: Vec<Choice>,
    right: usize,
    /// What settles the question. There is none for the teacher's own options.
    evidence: Evidence,
    clue: Clue,
    subject: PointSet,
}

impl Choose {
    pub(in crate::tutor) fn new(
        question: &Question,
        answer: Option<&str>,
        game: &Game,
        dead: PointSet,
        limits: &Limits,
    ) -> Result<Self, Unplayable> {
        let (board, options) = (game.board(), Choice::of(question));
        let yes_or_no = |(is_so, evidence): (bool, Evidence)| (usize::from(!is_so), evidence);
        let by_colour = |colour: Option<Colour>| colour.map_or(2, |colour| colour as usize);
        let ((right, evidence), clue, subject) = match *question {
            Question::Legal(point) => {
                on_board(board, point.into())?;
                let takes_back = game.moves().any(|played| played.captured.contains(point))
                    && board.after(game.to_play(), point, Suicide::Forbidden).is_ok();
                let clue = if takes_back { Clue::Repetition } else { Clue::Legal };
                (yes_or_no(narration::legality(game, point)), clue, point.into())
            }
            Question::Connected(stones) => {
                owner_of(board, stones)?;
                (yes_or_no(connection(board, stones)), Clue::Connect, stones)
            }
            Question::Eye(point) => (yes_or_no(eye(board, point)?), Clue::Eye, point.into()),
            Question::Owner(point) => {
                let counted = board.without(dead);
                if !counted.empty_points().contains(point) {
                    return Err(Unplayable::task(
                        format!("{point} is not an empty point of the board"),
                        "name an empty point",
                    ));
                }
                let (owner, evidence) = ownership(&counted, point);
                ((by_colour(owner), evidence), Clue::Owner, point.into())
            }
            Question::Status(stone) => {
                (status(board, stone, limits)?, Clue::Status, board.group(stone))
            }
            Question::Winner => {
                let count = game.count(dead);
                let evidence = Evidence {
                    marks: marking::territory(&board.without(dead), None),
                    ..Evidence::of(Fact::Result(count))
                };
                (
                    (by_colour(count.winner()), evidence),
                    Clue::Winner { has_komi: count.komi(Colour::White) != Score::ZERO },
                    PointSet::EMPTY,
                )
            }
            Question::Options(_) => {
                ((stated(&options, answer)?, Evidence::default()), Clue::Reread, PointSet::EMPTY)
            }
        };
        Ok(Self { options, right, evidence, clue, subject })
    }
}

fn stated(options: &[Choice], answer: Option<&str>) -> Result<usize, Unplayable> {
    let remedy =
        format!("give the words of the right option, such as answer = \"{}\"", options[0].name());
    match answer.map(|answer| Prompt::Choice(options.to_vec()).read(answer)) {
        Some(Ok(Answer::Choice(index))) => Ok(index),
        Some(_) => Err(Unplayable::at(&["answer"], "this is not one of the options", remedy)),
        None => Err(Unplayable::task("the step does not say which option is right", remedy)),
    }
}

fn eye(board: &Board, point: Point) -> Result<(bool, Evidence), Unplayable> {
    let not_one = || {
        Unplayable::task(
            format!("{point} is not an eye of either kind"),
            "name an empty point with stones of one colour on every side",
        )
    };
    let eyes = Eyes::around(board, point).ok_or_else(not_one)?;
    match eyes.at(point).ok_or_else(not_one)?.kind {
        EyeKind::Unsettled => Err(unsettled_eye(point)),
        kind => Ok((kind == EyeKind::Real, eye_at(&eyes, point))),
    }
}

fn status(board: &Board, stone: Point, limits: &Limits) -> Result<(usize, Evidence), Unplayable> {
    let group = group_at(board, stone)?;
    let unclear = || {
        Unplayable::task(
            format!("the group at {stone} is a ko, is not sealed in, or is too large to read"),
            "wall it in more tightly",
        )
    };
    let Reading { status, mut solver } =
        dead::status(board, group.stones, limits.clone()).ok_or_else(unclear)?;
    let mut first_move = |colour: Colour| {
        solver.best_move(&Position::new(*board, colour)).ok().flatten().unwrap_or(Move::Pass)
    };
    Ok(match status {
        Status::Ko => return Err(unclear()),
        Status::Unsettled => {
            let (kill, live) = (first_move(group.colour.opponent()), first_move(group.colour));
            let points: PointSet = [kill, live].into_iter().filter_map(Move::point).collect();
            (
                2,
                Evidence::of(Fact::Unsettled { owner: group.colour, kill, live })
                    .mark(Mark::Hint, points),
            )
        }
        Status::Alive | Status::Seki => (
            0,
            Reader::new(solver, board).standing(&Position::new(*board, group.colour.opponent())),
        ),
        Status::Dead => {
            (1, Reader::new(solver, board).standing(&Position::new(*board, group.colour)))
        }
    })
}

impl Judge for Choose {
    fn prompt(&self, _game: &Game) -> Prompt {
        Prompt::Choice(self.options.clone())
    }

    fn judge(&mut self, _game: &Game, answer: Answer, _after: &Game) -> Option<Ruling> {
        let Answer::Choice(chosen) = answer else { return None };
        // What settles the question would answer it, and it is asked again.
        Some(if chosen == self.right {
            Ruling::new(Verdict::Correct).showing(self.evidence.clone())
        } else {
            Ruling::new(Verdict::NotYet).because(self.clue.clone())
        })
    }

    fn solution(&mut self, _game: &Game) -> Option<Answer> {
        Some(Answer::Choice(self.right))
    }

    fn idea(&mut self, _game: &Game) -> Clue {
        self.clue.clone()
    }

    fn area(&mut self, _game: &Game, _window: Window) -> Evidence {
        if self.evidence.marks.iter().any(|(_, points)| !points.is_empty()) {
            return Evidence { marks: self.evidence.marks.clone(), ..Evidence::of(Clue::Marked) };
        }
        Evidence::of(Clue::NotThis(self.options[usize::from(self.right == 0)].clone()))
    }

    fn marks(&self, _game: &Game) -> Marks {
        vec![(Mark::Focus, self.subject)]
    }

    fn turns_on_liberties(&self) -> bool {
        !matches!(self.clue, Clue::Owner | Clue::Winner { .. })
    }
}
