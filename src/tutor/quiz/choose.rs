//! Questions with a few answers to pick from.

use super::{connection, eye_at, ownership, status, unsettled_eye};
use crate::analysis::{EyeKind, Eyes};
use crate::content::{Question, Window};
use crate::rules::{Board, Colour, Game, Point, PointSet, Score, Suicide};
use crate::solver::Limits;
use crate::tutor::feedback::{Evidence, Ruling};
use crate::tutor::judge::Judge;
use crate::tutor::reason::{Clue, Fact};
use crate::tutor::scene::Marks;
use crate::tutor::stage::{on_board, owner_of};
use crate::tutor::{Answer, Choice, Mark, Prompt, Unplayable, Verdict, marking, narration};

pub(in crate::tutor) struct Choose {
    options: Vec<Choice>,
    right: usize,
    /// What settles the question. There is none for the teacher's own options.
    evidence: Evidence,
    variation: Option<Game>,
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
        let mut variation = None;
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
                let settled;
                (settled, variation) = status::of(game, stone, limits)?;
                (settled, Clue::Status, board.group(stone))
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
        Ok(Self { options, right, evidence, variation, clue, subject })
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

impl Judge for Choose {
    fn prompt(&self, _game: &Game) -> Prompt {
        Prompt::Choice(self.options.clone())
    }

    fn judge(&mut self, _game: &Game, answer: Answer, _after: &Game) -> Option<Ruling> {
        let Answer::Choice(chosen) = answer else { return None };
        // What settles the question would answer it, and it is asked again.
        Some(if chosen == self.right {
            let ruling = Ruling::new(Verdict::Correct).showing(self.evidence.clone());
            Ruling { variation: self.variation.clone(), ..ruling }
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
