//! A problem that the solver cannot prove, played from its file's own variations.

use super::feedback::Ruling;
use super::judge::Judge;
use super::reason::{Clue, Notice, Reason};
use super::stage::play_all;
use super::{Answer, Unplayable, Verdict, narration};
use crate::content::Line;
use crate::rules::{Game, Move};

pub(super) struct Keyed {
    lines: Vec<Line>,
    /// The number of moves in the game when the puzzle began.
    start: usize,
}

impl Keyed {
    pub(super) fn new(lines: &[Line], game: &Game) -> Result<Self, Unplayable> {
        for line in lines {
            play_all(&mut game.clone(), line.moves.iter().copied()).map_err(|fault| {
                fault.in_key(if line.is_right { &["right"] } else { &["wrong"] })
            })?;
        }
        if lines.iter().all(|line| !line.is_right) {
            return Err(Unplayable::at(
                &["proved"],
                "the solver cannot prove this puzzle, and it has no `right` line to go by",
                "add right = [\"B1\"], or wall the group in and delete `proved`",
            ));
        }
        Ok(Self { lines: lines.to_vec(), start: game.moves().len() })
    }

    /// The first line that holds the moves so far, right ones before wrong, and what is left of it.
    fn follow(&self, game: &Game) -> Option<(&Line, &[Move])> {
        let played: Vec<Move> = game.moves().skip(self.start).map(|played| played.action).collect();
        let fitting = self
            .lines
            .iter()
            .filter_map(|line| Some((line, line.moves.strip_prefix(played.as_slice())?)));
        fitting.min_by_key(|(line, _)| !line.is_right)
    }
}

impl Judge for Keyed {
    fn judge(&mut self, game: &Game, answer: Answer, after: &Game) -> Option<Ruling> {
        matches!(answer, Answer::Move(_)).then_some(())?;
        let Some((line, rest)) = self.follow(after) else {
            return Some(
                Ruling::new(Verdict::NotYet).because(Notice::NotInKey).leading_to(after.clone()),
            );
        };
        let (verdict, shown) = match (line.is_right, rest.len()) {
            (false, _) => (Verdict::NotYet, rest),
            (true, 0 | 1) => (Verdict::Correct, rest),
            (true, _) => (Verdict::SoFar, &rest[..1]),
        };
        let mut end = after.clone();
        play_all(&mut end, shown.iter().copied()).ok()?;
        let evidence = narration::own_move(after)
            .then(narration::line(after, &end))
            .then(narration::aftermath(game, &end, &[]));
        let mut ruling = Ruling::new(verdict).showing(evidence).leading_to(end);
        if verdict != Verdict::SoFar {
            ruling = ruling.because(Notice::ByKey);
            ruling.reasons.extend(line.comment.clone().map(Reason::Teacher));
        }
        Some(ruling)
    }

    fn solution(&mut self, game: &Game) -> Option<Answer> {
        self.follow(game)?.1.first().copied().map(Answer::Move)
    }

    fn idea(&mut self, _game: &Game) -> Clue {
        Clue::Reread
    }
}
