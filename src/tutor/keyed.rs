//! A question that is played from its teacher's own lines: one of judgement, or one with no proof.

use super::feedback::Ruling;
use super::judge::Judge;
use super::quoting::{notes, played_since, rest};
use super::reason::{Clue, Notice};
use super::stage::play_all;
use super::{Answer, Unplayable, Verdict, narration};
use crate::content::{Annotated, Grade, Line, Step, Task, Topic, move_names};
use crate::rules::{Game, Move};

pub(super) struct Keyed {
    lines: Vec<Line>,
    /// The number of moves in the game when the question began.
    start: usize,
    /// It has a goal, and so a true answer that its lines might have wrong.
    is_unproved: bool,
    quiet: Vec<Topic>,
    /// Picks the reply, where the lines have several.
    attempts: usize,
}

impl Keyed {
    pub(super) fn new(lines: &[Line], step: &Step, game: &Game) -> Result<Self, Unplayable> {
        for line in lines {
            play_all(&mut game.clone(), line.actions()).map_err(|mut fault| {
                fault.flaw.message =
                    format!("in \"{}\", {}", move_names(&line.moves), fault.flaw.message);
                fault.in_key(match line.grade {
                    Grade::Right => &["right"],
                    Grade::Good => &["good"],
                    Grade::Wrong => &["wrong"],
                })
            })?;
        }
        let is_unproved = matches!(step.task, Task::Keyed(_));
        match lines.iter().any(Line::is_right) {
            true => Ok(Self {
                lines: lines.to_vec(),
                start: game.moves().len(),
                is_unproved,
                quiet: step.quiet.clone(),
                attempts: 0,
            }),
            false if is_unproved => Err(Unplayable::at(
                &["proved"],
                "the solver cannot prove this puzzle, and it has no `right` line to go by",
                "add right = [\"B1\"], or wall the group in and delete `proved`",
            )),
            false => Err(Unplayable::task("no line is right", "give one, as right = [\"D4\"]")),
        }
    }

    /// The best grade of the lines that begin with these moves, and those that have it.
    fn best(&self, played: &[Move]) -> Option<(Grade, Vec<&[Annotated]>)> {
        let fitting = || self.lines.iter().filter(|line| rest(&line.moves, played).is_some());
        let grade = fitting().map(|line| line.grade).min()?;
        let best = fitting().filter(|line| line.grade == grade);
        Some((grade, best.map(|line| line.moves.as_slice()).collect()))
    }
}

impl Judge for Keyed {
    fn judge(&mut self, game: &Game, answer: Answer, after: &Game) -> Option<Ruling> {
        matches!(answer, Answer::Move(_)).then_some(())?;
        let played = played_since(after, self.start);
        let Some((grade, paths)) = self.best(&played) else {
            let notice = if self.is_unproved { Notice::NotInKey } else { Notice::NotInLines };
            return Some(Ruling::new(Verdict::NotYet).because(notice).leading_to(after.clone()));
        };
        // Of lines with the same reply, the longest says whether the learner has more to find.
        let mut ways: Vec<&[Annotated]> = Vec::new();
        for way in paths.iter().map(|path| &path[played.len()..]) {
            let reply = |way: &[Annotated]| way.first().map(|own| own.action);
            match ways.iter_mut().find(|known| reply(known) == reply(way)) {
                Some(known) if grade == Grade::Right && known.len() < way.len() => *known = way,
                Some(_) => {}
                None => ways.push(way),
            }
        }
        let way = ways[self.attempts % ways.len()];
        let (verdict, shown) = match (grade, way.len()) {
            (Grade::Wrong, _) => (Verdict::NotYet, way),
            (Grade::Good, _) => (Verdict::Good, way),
            (Grade::Right, 0 | 1) => (Verdict::Correct, way),
            (Grade::Right, _) => (Verdict::SoFar, &way[..1]),
        };
        let mut end = after.clone();
        play_all(&mut end, shown.iter().map(|own| own.action)).ok()?;
        let evidence = narration::own_move(after)
            .then(narration::line(after, &end))
            .then(narration::aftermath(game, &end, &self.quiet));
        let mut ruling = Ruling::new(verdict).showing(evidence);
        if self.is_unproved && verdict != Verdict::SoFar {
            ruling = ruling.because(Notice::ByKey);
        }
        let said = notes(&paths, &played_since(&end, self.start), played.len() - 1);
        Some(ruling.showing(said).leading_to(end))
    }

    fn solution(&mut self, game: &Game) -> Option<Answer> {
        let played = played_since(game, self.start);
        let (_, paths) = self.best(&played)?;
        paths.iter().find_map(|path| path.get(played.len())).map(|own| Answer::Move(own.action))
    }

    fn idea(&mut self, _game: &Game) -> Clue {
        Clue::Reread
    }

    fn vary(&mut self, nth: usize) {
        self.attempts = nth;
    }
}
