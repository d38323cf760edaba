//! A fight for a goal, with the solver as both judge and opponent.

mod afterplay;
mod annotation;
mod bent_four;
mod cycle;
mod ending;
mod hint;
mod ideas;
mod line;
mod mistake;
mod purpose;
mod race;
mod reader;
mod sight;
mod telling;

pub(super) use afterplay::{Afterplay, Mode};
pub(crate) use purpose::is_under_the_stones;
pub(crate) use race::room_to_run;
pub(crate) use reader::Reader;

use super::Ply;
use super::feedback::{Evidence, Ruling};
use super::judge::Judge;
use super::reason::{Clue, Mistake, Notice, Tactic};
use super::scene::Marks;
use super::stage::{on_board, owner_of};
use super::{Answer, Mark, Unplayable, Verdict, narration};
use crate::content::{Aim, Step, Topic, Window, parse_points, two_groups};
use crate::format::writing::move_list;
use crate::rules::{Game, Move, PointSet};
use crate::solver::{
    Basis, Breadth, Fate, Finding, Goal, Limits, Position, Problem, Role, Solver, Unknown,
};
use cycle::BrokenCycle;

/// Right moves that the learner may spend beyond the proof before the tutor finishes the fight.
const SPARE_MOVES: usize = 3;

pub(super) struct Fight {
    reader: Reader,
    role: Role,
    start: Game,
    /// The teacher has a closing word, so the tutor adds none.
    has_own_idea: bool,
    quiet: Vec<Topic>,
    /// The target is lost even if the learner passes, so only a move that works to take it is right.
    is_foregone: bool,
    /// The moves that the teacher lists as the answer.
    stated: PointSet,
    /// The length of the game from which the tutor plays the rest itself.
    patience: usize,
    variation: usize,
}

impl Fight {
    pub(super) fn new(
        aim: Aim,
        game: &Game,
        step: &Step,
        limits: Limits,
    ) -> Result<Self, Unplayable> {
        let (board, role) = (game.board(), aim.goal.role());
        let problem = Problem {
            goal: aim.goal,
            defender: owner_of(board, aim.target)?,
            target: aim.target,
            region: aim.region,
        };
        if aim.goal.is_link() {
            two_groups(board, aim.goal, aim.target)
                .map_err(|flaw| Unplayable::task(flaw.message, flaw.remedy))?;
        }
        on_board(board, aim.region.unwrap_or_default())
            .map_err(|fault| fault.in_key(&["region"]))?;
        let mut solver = Solver::new(board, problem, limits);
        let position = Position::of(game);
        let too_large = |_: Unknown| {
            let remedy = if aim.goal.is_life_and_death() {
                "wall the group in more tightly, or list the points to read as `region`"
            } else if aim.goal.is_link() {
                "bring the groups closer together, or add stones to narrow the gap"
            } else {
                "give the target fewer liberties, or use the goal kill or live"
            };
            Unplayable::task("the solver cannot settle this position", remedy)
        };
        let mut finding = solver.upheld(&position).map_err(too_large)?;
        // Before a teacher is told that there is no solution, each move gets a reading of its own.
        if finding.basis != Basis::Proof
            && role.prefers(aim.outcome.unwrap_or(role.best()), finding.fate)
        {
            solver.solution(&position, Breadth::First);
            finding = solver.finding(&position).map_err(too_large)?;
        }
        let is_foregone = solver.secures(&position.passed(), role, finding.fate) == Ok(true);
        let mut reader = Reader::new(solver, board);
        let mut shown = |game: &Game| {
            reader
                .line(game)
                .map(|end| move_list(&narration::moves_between(game, &end)))
                .unwrap_or_default()
        };
        if role.fails_with(finding.fate) && aim.outcome != Some(finding.fate) {
            let line = Some(shown(game))
                .filter(|line| !line.is_empty())
                .map(|line| format!(" (for example {line})"))
                .unwrap_or_default();
            let message = format!(
                "there is no solution: whatever {} plays, the result is `{}`{line}",
                game.to_play(),
                aim.goal.word_for(finding.fate)
            );
            return Err(Unplayable::task(message, "change the position, or check who is to play"));
        }
        if aim.outcome.unwrap_or(role.best()) != finding.fate {
            let message = format!("the best result is `{}` ({})", finding.fate, shown(game));
            let remedy = if finding.fate == role.best() {
                "delete `outcome`".to_owned()
            } else {
                format!("say so with outcome = \"{}\", or change the position", finding.fate)
            };
            return Err(Unplayable::at(&["outcome", "play", "goal"], message, remedy));
        }
        if is_foregone && aim.goal != Goal::Capture {
            let message = format!(
                "no move is needed: the result is `{}` even if {} passes",
                aim.goal.word_for(finding.fate),
                game.to_play()
            );
            return Err(Unplayable::task(
                message,
                "change the position so that the first move decides it",
            ));
        }
        let stated =
            step.answer.as_deref().and_then(|answer| answer.split([' ', ',']).next()?.parse().ok());
        for line in &step.lines {
            let plies = Ply::all(position, line.iter().copied());
            reader.lesson.extend(plies.iter().map(|ply| (ply.before, Move::Place(ply.point))));
        }
        reader.lesson.extend(stated.filter(|_| !is_foregone).map(|action| (position, action)));
        let longest = step.lines.iter().map(Vec::len).fold(usize::from(finding.length), usize::max);
        let patience = game.moves().len() + longest + 2 * SPARE_MOVES;
        let stated =
            step.answer.as_deref().and_then(|all| parse_points(all).ok()).unwrap_or_default();
        Ok(Self {
            reader,
            role,
            start: game.clone(),
            has_own_idea: step.after.is_some(),
            quiet: step.quiet.clone(),
            is_foregone,
            stated,
            patience,
            variation: 0,
        })
    }

    fn rule(&mut self, game: &Game, after: &Game) -> Result<Ruling, Unknown> {
        let problem = *self.reader.solver.problem();
        // A teacher's region is all that is read, so nothing is known of a move outside it.
        if let (Some(point), Some(_), Some(enclosure)) = (
            after.last_move().and_then(|played| played.action.point()),
            problem.region,
            self.reader.solver.enclosure(),
        ) && !enclosure.region.contains(point)
        {
            return Ok(Ruling::new(Verdict::NotYet).because(Notice::OutsideFight(point)));
        }
        let best = self.reader.fate(game)?;
        self.reader.look_again(after)?;
        let is_right = self.reader.solver.secures(&Position::of(after), self.role, best)?;
        if self.reader.solver.is_in_doubt(&Position::of(after)) {
            return Err(Unknown);
        } else if !is_right {
            return self.refute(game, after);
        }
        if let Some(BrokenCycle { taken, answer, why }) = self.reader.broken_cycle(after, best)? {
            let evidence = narration::own_move(after)
                .then(narration::line(after, &taken))
                .then(narration::refusal(&taken, answer, why));
            return Ok(Ruling::new(Verdict::NotYet).showing(evidence).leading_to(taken));
        }
        if self.is_foregone && !self.advances(game, after)? {
            return Ok(Ruling::new(Verdict::NotYet)
                .because(Mistake::NoProgress)
                .leading_to(after.clone()));
        }
        let mut end = after.clone();
        let mut evidence = narration::own_move(after);
        if self.reader.ending(&Position::of(after))?.is_none() {
            let reply = self.reader.answer(after, self.variation)?;
            // With the opponent out of moves, only a capture is still worth making by hand.
            let has_passed = after.last_move().is_some_and(|played| played.action == Move::Pass);
            let is_spent = reply == Move::Pass
                && (has_passed || best != Fate::Dead || !problem.goal.is_chase());
            if is_spent || after.moves().len() > self.patience {
                end = self.reader.finish(after)?;
                if end != *after {
                    evidence = evidence.and(Notice::Finishing);
                }
            } else {
                reader::play(&mut end, reply);
                self.reader.look_again(&end)?;
                self.reader.confirm(&end, best)?;
                if !self.is_over(&end, best)? {
                    let evidence = evidence
                        .then(narration::line(after, &end))
                        .then(narration::aftermath(game, &end, &self.quiet));
                    return Ok(Ruling::new(Verdict::SoFar).showing(evidence).leading_to(end));
                }
            }
        }
        Ok(self.closing(evidence, game, after, end))
    }

    /// Whether the opponent's move has left the learner nothing to prove. To leave a seki alone is a test.
    fn is_over(&mut self, game: &Game, fate: Fate) -> Result<bool, Unknown> {
        let position = Position::of(game);
        Ok(self.reader.ending(&position)?.is_some()
            || (fate != Fate::Seki
                && self.reader.sight(&position)?.is_some()
                && self.reader.next_move(game, 0)? == Move::Pass))
    }

    fn refute(&mut self, game: &Game, after: &Game) -> Result<Ruling, Unknown> {
        let end = self.reader.line(after)?;
        let evidence = telling::refutation(&mut self.reader, game, after, &end)?;
        let evidence = self.owning_frame(evidence, after, Basis::Likely);
        Ok(Ruling::new(Verdict::NotYet).showing(evidence).leading_to(end))
    }

    /// Adds the moves that follow the learner's last, their result, and the idea that won the fight.
    fn closing(&mut self, evidence: Evidence, game: &Game, after: &Game, end: Game) -> Ruling {
        let mut evidence = evidence.then(narration::line(after, &end)).then(telling::result(
            &mut self.reader,
            game,
            &end,
        ));
        if !self.has_own_idea {
            evidence = telling::with_ideas(&mut self.reader, &self.start, &end, evidence);
        }
        let evidence = self.owning_frame(evidence, after, Basis::Tested);
        Ruling::new(Verdict::Correct).showing(evidence).leading_to(end)
    }

    /// Says that a verdict rests on a frame, where it is no firmer than `basis`.
    fn owning_frame(&mut self, evidence: Evidence, after: &Game, basis: Basis) -> Evidence {
        let is_assumed = |finding: Finding| finding.basis >= basis && finding.fate != Fate::Alive;
        if self.reader.solver.finding(&Position::of(after)).is_ok_and(is_assumed)
            && self.reader.solver.enclosure().is_some_and(|enclosure| !enclosure.frame.is_empty())
        {
            return evidence.and(Notice::Framed(self.reader.solver.problem().defender.opponent()));
        }
        evidence
    }

    /// Whether a move takes a liberty, is the teacher's or the tutor's own, or prepares where no liberty can be taken yet.
    fn advances(&mut self, game: &Game, after: &Game) -> Result<bool, Unknown> {
        let (position, played) =
            (Position::of(game), after.last_move().map(|played| played.action));
        let groups = game.board().groups_at(self.reader.solver.problem().target);
        let liberties = game.board().liberties_of(groups);
        let Some(point) = played.and_then(Move::point) else { return Ok(false) };
        if liberties.contains(point) || self.stated.contains(point) {
            return Ok(true);
        }
        for next in liberties.iter().filter_map(|liberty| position.after(Move::Place(liberty))) {
            if self.reader.solver.secures(&next, self.role, Fate::Dead)? {
                return Ok(played == Some(self.reader.next_move(game, 0)?));
            }
        }
        Ok(self.reader.solver.nearby(game.board()).contains(point))
    }
}

impl Judge for Fight {
    fn judge(&mut self, game: &Game, answer: Answer, after: &Game) -> Option<Ruling> {
        let unknown = |_: Unknown| Ruling::new(Verdict::NotYet).because(Notice::Unknown);
        // Two passes do not end a fight: the second is a move like any other, and is answered.
        let mut after = after.clone();
        after.resume();
        matches!(answer, Answer::Move(_)).then(|| self.rule(game, &after).unwrap_or_else(unknown))
    }

    fn solution(&mut self, game: &Game) -> Option<Answer> {
        self.reader.next_move(game, 0).ok().map(Answer::Move)
    }

    fn idea(&mut self, game: &Game) -> Clue {
        hint::what_to_notice(&mut self.reader, game).unwrap_or(Clue::Tactic(Tactic::Wait))
    }

    fn area(&mut self, game: &Game, _window: Window) -> Evidence {
        match hint::candidates(&mut self.reader, game) {
            Some(points) if points.len() == 1 => Evidence::of(Clue::NoChoice),
            Some(points) => Evidence::of(Clue::Area).mark(Mark::Hint, points),
            None => Evidence::of(self.idea(game)),
        }
    }

    fn marks(&self, game: &Game) -> Marks {
        let problem = self.reader.solver.problem();
        let named = problem.target & game.board().stones(problem.defender);
        vec![(
            Mark::Focus,
            if problem.goal.is_life_and_death() { named } else { game.board().groups_at(named) },
        )]
    }

    fn vary(&mut self, nth: usize) {
        self.variation = nth;
    }

    fn reader(&mut self) -> Option<&mut Reader> {
        Some(&mut self.reader)
    }
}
