//! The same puzzle or step in another corner, and perhaps the other colour, with its words to match.

use super::{
    Aim, Forbidden, Line, Missed, Play, Puzzle, Quantity, Question, Selection, Setup, Spot, Step,
    Task, Window,
};
use crate::rules::{Colour, Move, Point, PointSet, Size, Symmetry};
use crate::solver::{Position, Problem};

/// Words that a turn would make false. A text that has one keeps its puzzle upright.
const BEARINGS: &str = "left right top bottom upper lower up down above below upward upwards \
    downward downwards leftmost rightmost topmost row rows column columns north south east west \
    horizontal horizontally vertical vertically clockwise";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub symmetry: Symmetry,
    /// The colour that becomes Black.
    pub as_black: Colour,
}

impl Turn {
    /// Counted round and round. Every one moves the board, and no two in a row move it alike.
    pub(crate) const fn nth(number: usize) -> Self {
        Self { symmetry: Symmetry::nth(1 + number % 7), as_black: Colour::BOTH[number / 2 % 2] }
    }

    pub(crate) const fn colour(self, colour: Colour) -> Colour {
        if matches!(self.as_black, Colour::Black) { colour } else { colour.opponent() }
    }

    fn action(self, size: Size, action: Move) -> Move {
        action.point().map_or(Move::Pass, |point| Move::Place(self.symmetry.point(size, point)))
    }

    /// Points and colour words follow the board.
    fn text(self, size: Size, text: &str) -> String {
        let word = |word: &str| match word.parse::<Point>() {
            Ok(point) if size.contains(point) => self.symmetry.point(size, point).to_string(),
            _ if self.as_black == Colour::Black => word.to_owned(),
            _ => other_colour(word).unwrap_or(word).to_owned(),
        };
        let piece = |piece: &str| {
            let bare = piece.trim_end_matches(is_break);
            word(bare) + &piece[bare.len()..]
        };
        text.split_inclusive(is_break).map(piece).collect()
    }
}

fn is_break(letter: char) -> bool {
    !letter.is_alphanumeric()
}

fn other_colour(word: &str) -> Option<&'static str> {
    let pairs = [["black", "white"], ["Black", "White"], ["BLACK", "WHITE"]];
    pairs.into_iter().find_map(|pair| Some(pair[1 - pair.iter().position(|&own| own == word)?]))
}

impl Puzzle {
    pub(crate) fn names_a_bearing(&self) -> bool {
        let step = &self.step;
        let texts = [&step.say].into_iter().chain(&step.hint).chain(&step.after);
        let texts = texts.chain(step.when.iter().map(|(_, words)| words));
        let mut words = texts
            .chain(self.key.iter().flat_map(|line| &line.comment))
            .flat_map(|text| text.split(is_break));
        words.any(|word| {
            BEARINGS.split_whitespace().any(|bearing| word.eq_ignore_ascii_case(bearing))
        })
    }

    pub(crate) fn turned(&self, mut turn: Turn) -> Self {
        if self.names_a_bearing() {
            turn.symmetry = Symmetry::default();
        }
        let (size, step) = (self.position.board.size(), &self.step);
        let points = |points: PointSet| turn.symmetry.points(size, points);
        let text = |text: &String| turn.text(size, text);
        let action = |action: &Move| turn.action(size, *action);
        let line = |line: &Line| Line {
            moves: line.moves.iter().map(action).collect(),
            comment: line.comment.as_ref().map(text),
            is_right: line.is_right,
        };
        let key: Vec<Line> = self.key.iter().map(line).collect();
        let board = turn.symmetry.board(&self.position.board, turn.as_black);
        let to_play = turn.colour(self.position.to_play);
        let (target, region) = (points(self.problem.target), self.problem.region.map(points));
        let window = step.setup.and_then(|setup| Window::around(points(setup.window.points())));
        let step = Step {
            say: text(&step.say),
            setup: window.map(|window| Setup { board, window, to_play: None }),
            to_play: Some(to_play),
            task: match step.task {
                Task::Play(Play::Goal(aim)) => {
                    Task::Play(Play::Goal(Aim { target, region, ..aim }))
                }
                _ => Task::Keyed(key.clone()),
            },
            answer: step.answer.as_ref().map(text),
            hint: step.hint.as_ref().map(text),
            after: step.after.as_ref().map(text),
            when: step.when.iter().map(|(answer, words)| (text(answer), text(words))).collect(),
            ..step.clone()
        };
        Self {
            title: text(&self.title),
            problem: Problem {
                defender: turn.colour(self.problem.defender),
                target,
                region,
                ..self.problem
            },
            position: Position::new(board, to_play),
            key,
            missed: self.missed.map(|missed| Missed { played: action(&missed.played), ..missed }),
            step,
            ..self.clone()
        }
    }
}

impl Step {
    /// The same position and task on a turned board of this size, without the teacher's words or marks.
    pub(crate) fn turned(&self, size: Size, symmetry: Symmetry) -> Self {
        let turn = Turn { symmetry, as_black: Colour::Black };
        let points = |points: PointSet| symmetry.points(size, points);
        let action = |action: Move| turn.action(size, action);
        let setup = |setup: Setup| {
            Some(Setup {
                board: symmetry.board(&setup.board, Colour::Black),
                window: Window::around(points(setup.window.points()))?,
                ..setup
            })
        };
        Self {
            setup: self.setup.and_then(setup),
            moves: self.moves.iter().copied().map(action).collect(),
            dead: self.dead.map(points),
            task: self.task.turned(size, turn),
            answer: self.answer.as_ref().map(|answer| turn.text(size, answer)),
            reply: self.reply.map(action),
            lines: self
                .lines
                .iter()
                .map(|line| line.iter().copied().map(action).collect())
                .collect(),
            to_play: self.to_play,
            komi: self.komi,
            quiet: self.quiet.clone(),
            is_continued: self.is_continued,
            ..Self::new(self.key.clone(), String::new(), self.places.clone())
        }
    }
}

impl Task {
    fn turned(&self, size: Size, turn: Turn) -> Self {
        let point = |point: Point| turn.symmetry.point(size, point);
        let points = |points: PointSet| turn.symmetry.points(size, points);
        let action = |action: &Move| turn.action(size, *action);
        let aim =
            |aim: &Aim| Aim { target: points(aim.target), region: aim.region.map(points), ..*aim };
        let mut task = self.clone();
        match &mut task {
            Self::Replay(moves) => moves.iter_mut().for_each(|(own, _)| *own = action(own)),
            Self::Play(Play::Line(moves)) => moves.iter_mut().for_each(|own| *own = action(own)),
            Self::Play(Play::Goal(own) | Play::Connect(own)) => *own = aim(own),
            Self::Play(
                Play::At(Spot::Listed(own))
                | Play::Atari(own)
                | Play::Join(own)
                | Play::CaptureNow(own),
            )
            | Self::Select(Selection::Listed(own))
            | Self::Choose(Question::Connected(own))
            | Self::Try(Forbidden::Listed(own)) => *own = points(*own),
            Self::Play(Play::Enclose(own))
            | Self::Select(
                Selection::Liberties(own)
                | Selection::Group(own)
                | Selection::Eyes(own)
                | Selection::FalseEyes(own),
            )
            | Self::Count(Quantity::Liberties(own) | Quantity::Eyes(own))
            | Self::Choose(
                Question::Legal(own)
                | Question::Eye(own)
                | Question::Owner(own)
                | Question::Status(own),
            ) => *own = point(*own),
            _ => {}
        }
        task
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Library;
    use crate::rules::testing::{board, points};

    fn turned(idea: &str) -> Puzzle {
        let text = format!(
            "goal = 'kill'\nidea = \"{idea}\"\nwhen = {{ a1 = 'No.' }}\nboard = '''\n.....\nXXXXX\nOOOOX\n...OX\n'''"
        );
        let turn = Turn { symmetry: Symmetry::nth(5), as_black: Colour::White };
        Library::of_bytes("test.toml", text.as_bytes()).puzzles[0].turned(turn)
    }

    #[test]
    fn points_and_colour_words_follow_the_board() {
        let puzzle = turned("Black's B1, not (c1), kills the white blackboard K9.");
        assert_eq!(puzzle.position.board, board(".XO. .XO. .XO. XXO. OOO."));
        assert_eq!(
            (puzzle.position.to_play, puzzle.problem.target),
            (Colour::White, points("A2 B2 B3 B4 B5"))
        );
        assert_eq!(
            puzzle.step.after.unwrap(),
            "White's A4, not (A3), kills the black blackboard K9."
        );
        assert_eq!(puzzle.step.when[0].0, "A5");
    }

    #[test]
    fn a_text_that_says_left_keeps_its_board_upright() {
        assert_eq!(
            turned("Black plays B1, on the left.").step.after.unwrap(),
            "White plays B1, on the left."
        );
    }
}
