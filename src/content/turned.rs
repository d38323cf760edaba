//! The same puzzle or step in another corner, and perhaps the other colour, with its words to match.

use super::placeholders::fill;
use super::{
    Aim, Annotated, Forbidden, Missed, Play, Puzzle, Quantity, Question, Selection, Setup, Signs,
    Spot, Step, Task, Window, parse_points,
};
use crate::fault::Flaw;
use crate::rules::{Colour, Move, Point, PointSet, Size, Symmetry};
use crate::solver::{Position, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub symmetry: Symmetry,
    /// The colour that becomes Black.
    pub as_black: Colour,
}

impl Turn {
    pub(crate) const NONE: Self = Self { symmetry: Symmetry::nth(0), as_black: Colour::Black };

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

    /// An answer as it would be typed. Only one that names points changes.
    fn answer(self, size: Size, typed: &str) -> String {
        let points = parse_points(typed).ok().filter(|&at| (at - size.points()).is_empty());
        points.map_or(typed.to_owned(), |points| {
            let turned = self.symmetry.points(size, points);
            turned.iter().map(|point| point.to_string()).collect::<Vec<_>>().join(" ")
        })
    }

    fn signs(self, size: Size, signs: &Signs) -> Signs {
        let on_board = signs.iter().filter(|&(&point, _)| size.contains(point));
        on_board.map(|(&point, &sign)| (self.symmetry.point(size, point), sign)).collect()
    }

    fn annotated(self, size: Size, own: &mut Annotated) {
        (own.action, own.signs) = (self.action(size, own.action), self.signs(size, &own.signs));
    }
}

impl Puzzle {
    /// Writes its texts from its templates, which are about a board of `size`. `Err` has the key of a text that cannot be filled in.
    pub(crate) fn word(&mut self, size: Size, turn: Turn) -> Result<(), (&'static str, Flaw)> {
        let has_gaps = |template: &String| template.contains('{');
        let templates = self.templates.as_ref().filter(|all| all.iter().any(has_gaps)).cloned();
        let each = self.texts().zip(templates.unwrap_or_default());
        // A title with nothing to fill in may have been translated by itself.
        for ((key, text), template) in each.filter(|(_, template)| has_gaps(template)) {
            *text = fill(&template, size, turn.symmetry, turn.as_black == Colour::White)
                .map_err(|flaw| (key, flaw))?;
        }
        self.share_key();
        Ok(())
    }

    /// With its placeholders, as its file has it.
    pub(crate) fn as_written(&self) -> Self {
        let mut puzzle = self.clone();
        for ((_, text), template) in puzzle.texts().zip(self.templates.iter().flatten()) {
            text.clone_from(template);
        }
        puzzle
    }

    /// One whose words might not stay true is left as it is.
    pub(crate) fn turned(&self, turn: Turn) -> Self {
        let mut puzzle = self.clone();
        if self.templates.is_none() {
            return puzzle;
        }
        let (size, step) = (self.position.board.size(), &mut puzzle.step);
        let points = |points: PointSet| turn.symmetry.points(size, points);
        let board = turn.symmetry.board(&self.position.board, turn.as_black);
        let to_play = turn.colour(self.position.to_play);
        let window = step.setup.and_then(|setup| Window::around(points(setup.window.points())));
        step.setup = window.map(|window| Setup { board, window, to_play: None });
        step.to_play = Some(to_play);
        step.turned_by = turn.symmetry;
        step.task = step.task.turned(size, turn);
        step.signs = step.signs.as_ref().map(|signs| turn.signs(size, signs));
        let typed = step.when.iter_mut().map(|remark| &mut remark.answer).chain(&mut step.answer);
        typed.for_each(|answer| *answer = turn.answer(size, answer));
        let moves = puzzle.key.iter_mut().flat_map(|line| &mut line.moves);
        moves.for_each(|own| turn.annotated(size, own));
        puzzle.position = Position::new(board, to_play);
        puzzle.problem = self.problem.map(|problem| Problem {
            defender: turn.colour(problem.defender),
            target: points(problem.target),
            region: problem.region.map(points),
            ..problem
        });
        puzzle.missed =
            self.missed.map(|missed| Missed { played: turn.action(size, missed.played), ..missed });
        // Its placeholders are for the board as it was drawn, so it cannot be turned again.
        let worded = puzzle.word(size, turn);
        puzzle.templates = None;
        worded.map_or_else(|_| self.clone(), |()| puzzle)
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
            answer: self.answer.as_ref().map(|answer| turn.answer(size, answer)),
            reply: self.reply.map(action),
            lines: self
                .lines
                .iter()
                .map(|line| line.iter().copied().map(action).collect())
                .collect(),
            to_play: self.to_play,
            komi: self.komi,
            rules: self.rules,
            quiet: self.quiet.clone(),
            is_continued: self.is_continued,
            turned_by: symmetry,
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
            Self::Replay(replay) => {
                replay.variations.clear();
                replay.moves.iter_mut().for_each(|own| turn.annotated(size, own));
            }
            Self::Judgement(lines) => {
                let moves = lines.iter_mut().flat_map(|line| &mut line.moves);
                moves.for_each(|own| turn.annotated(size, own));
            }
            Self::Play(Play::Line(moves)) => moves.iter_mut().for_each(|own| *own = action(own)),
            Self::Play(Play::Goal(own) | Play::Connect(own)) => *own = aim(own),
            Self::Play(
                Play::At(Spot::Listed(own))
                | Play::Atari(own)
                | Play::Join(own)
                | Play::Biggest(own)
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

    const BOARD: &str = "goal = 'kill'\nboard = '''\n.....\nXXXXX\nOOOOX\n...OX\n'''";
    const TURN: Turn = Turn { symmetry: Symmetry::nth(5), as_black: Colour::White };

    fn load(keys: &str) -> Library {
        Library::of_bytes("test.toml", format!("{keys}\n{BOARD}").as_bytes())
    }

    #[test]
    fn placeholders_follow_the_board() {
        let puzzle = &load(
            "turn = true\nidea = '{Black} {B1}, not ({c1}), kills {blancas|negras}. 黒はK9'\n\
             when = { a1 = 'No {A1}.' }\nlabels = { A = 'B1' }\nwrong = 'C1 B1: {white} lives.'",
        )
        .puzzles[0];
        assert_eq!(puzzle.step.after.as_deref(), Some("Black B1, not (C1), kills blancas. 黒はK9"));
        let crate::content::Matter { position, problem, step, .. } = (*puzzle.turned(TURN)).clone();
        assert_eq!(position.board, board(".XO. .XO. .XO. XXO. OOO."));
        assert_eq!(
            (position.to_play, problem.unwrap().target),
            (Colour::White, points("A2 B2 B3 B4 B5"))
        );
        assert_eq!(step.after.unwrap(), "White A4, not (A3), kills negras. 黒はK9");
        assert_eq!((&*step.when[0].answer, &*step.when[0].words), ("A5", "No A5."));
        assert_eq!(step.signs.unwrap().into_keys().collect::<PointSet>(), points("A4"));
        assert_eq!(step.quoted[0].first().to_string(), "A3");
        assert_eq!(step.quoted[0].comment().unwrap(), "black lives.");
    }

    #[test]
    fn any_words_of_a_teacher_keep_the_board_as_it_is() {
        let texts = ["title", "say", "hint", "idea", "when.A1", "when.other"]
            .map(|key| format!("{key} = '黒番です。{{B1}}'"));
        for keys in texts.iter().map(String::as_str).chain(["right = 'B1: 左下'", "turn = false"])
        {
            let puzzle = &load(keys).puzzles[0];
            assert_eq!(&puzzle.turned(TURN), puzzle, "{keys}");
        }
        let wordless = &load("credit = 'Ours'\nright = 'B1'").puzzles[0];
        assert_eq!(wordless.turned(TURN).position.to_play, Colour::White);
    }

    #[test]
    fn a_placeholder_that_means_nothing_is_a_fault() {
        for text in ["{negras}", "{K9}", "{B1", "{}"] {
            let library = load(&format!("turn = true\nhint = '{text}'"));
            assert!(library.puzzles.is_empty() && library.faults[0].place.line() == 2, "{text}");
        }
    }
}
