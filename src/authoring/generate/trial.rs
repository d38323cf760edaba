//! Tries a new puzzle on the tutor that the learner gets. Every reply must come at once, and be sure.

use super::allowance::{Allowance, Ticks};
use super::candidate::Candidate;
use super::entry::{Entry, pack};
use super::looks::is_natural;
use super::proof::Proof;
use super::told::Told;
use super::{Theme, motifs};
use crate::authoring::check::check_puzzle;
use crate::authoring::rate;
use crate::content::{Library, Puzzle, Turn};
use crate::rules::Move;
use crate::solver::Goal;
use crate::tutor::reason::Notice;
use crate::tutor::{Answer, Command, Exercise, Feedback, Solution, Verdict};
use crate::work::Work;

/// The opponent varies its defence, and each of the first few must end on a visible result.
const DEFENCES: usize = 3;
/// No reply may take more, and only a few may take more than a quick one.
const REPLY: Ticks = 150;
const QUICK_REPLY: Ticks = 70;
const MOST_SLOW_REPLIES: usize = 2;
/// One in so many of the points far from the fight is tried.
const FAR_STRIDE: usize = 16;
const SOLUTION: Ticks = 300;
const RATING: Ticks = 4000;
const CHECK: Ticks = 700;

pub(super) fn passed(candidate: Candidate, theme: Option<Theme>, work: &Work) -> Option<Entry> {
    let mut entry = Entry::of(&Proof::of(candidate, candidate.solver_within(work.limits())?)?)?;
    let trial = Trial {
        puzzle: loaded(&entry)?,
        is_link: candidate.goal.is_link(),
        allowance: Allowance::new(work),
    };
    let mut proof = trial.proof(work)?;
    let themes = motifs::themes(&mut proof, theme);
    let mut exercise = trial.opened(&trial.puzzle)?;
    trial.prints_well(&mut exercise, *themes.first()?)?;
    trial.judges_every_move(&mut exercise, &proof)?;
    trial.is_sound().then_some(())?;
    entry.describe(
        &themes,
        trial.allowance.spend(RATING, || rate(&trial.puzzle, &trial.allowance.limits()))??,
    );
    Some(entry)
}

struct Trial {
    puzzle: Puzzle,
    is_link: bool,
    allowance: Allowance,
}

impl Trial {
    fn opened(&self, puzzle: &Puzzle) -> Option<Exercise> {
        self.allowance
            .spend(REPLY, || Exercise::new(&puzzle.step, None, self.allowance.limits()))?
            .ok()
    }

    /// Stones are often safely linked, or cut, well before the board shows it.
    fn is_clear(&self, told: &Feedback) -> bool {
        told.ends_visibly() || (self.is_link && !told.reasons.contains(&Notice::Unknown.into()))
    }

    fn shown(&self, exercise: &mut Exercise, defence: usize) -> Option<Feedback> {
        exercise.restart();
        exercise.set_attempts(defence);
        let shown = self.allowance.spend(SOLUTION, || exercise.handle(Command::ShowMe))?;
        self.is_clear(&shown).then_some(shown)
    }

    /// Of the puzzle as it is written, with the main line that the tutor shows.
    fn proof(&self, work: &Work) -> Option<Proof> {
        let mut exercise = self.opened(&self.puzzle)?;
        let mut end = exercise.game().clone();
        let shown = self.shown(&mut exercise, 0)?;
        for &action in &shown.moves {
            end.play(action).ok()?;
        }
        let mut written = Candidate::of(&self.puzzle)?;
        if !self.is_link {
            written.target = written.board.groups_at(written.target);
        }
        let proof = Proof::of(written, written.solver_within(work.limits())?)?;
        Proof { told: Some(shown.reasons), ..proof }.ending_at(end).filter(is_natural)
    }

    /// `None` unless a printed key, which may show another defence, shows the theme too.
    fn prints_well(&self, exercise: &mut Exercise, theme: Theme) -> Option<()> {
        let Solution { moves, reasons, .. } =
            self.allowance.spend(SOLUTION, || exercise.main_line())??;
        Told::new(&reasons, &moves)?.shows(theme).then_some(())
    }

    /// `None` unless the key is the only right move, and each wrong one is quickly and plainly refuted.
    fn judges_every_move(&self, exercise: &mut Exercise, proof: &Proof) -> Option<()> {
        let (board, key) = (self.puzzle.position.board, Move::Place(proof.key));
        let nearby = proof.reader.solver.nearby(&board);
        let mut around = board.size().around(board.occupied() | nearby);
        // A threat to an open wall can come from further out.
        if proof.start.goal == Goal::Live
            && proof.reader.solver.enclosure().is_some_and(|own| !own.is_closed)
        {
            around = board.size().around(around);
        }
        let around = around & board.empty_points();
        // Further off, one move is like another, unless it may break a ladder.
        let stride = if proof.start.goal == Goal::Save { 1 } else { FAR_STRIDE };
        let far = (board.empty_points() - around).iter().step_by(stride);
        let points = nearby.iter().chain((around - nearby).iter()).chain(far);
        let mut slow = 0;
        exercise.set_attempts(0);
        for action in [Move::Pass].into_iter().chain(points.map(Move::Place)) {
            exercise.restart();
            let answer = Command::Answer(Answer::Move(action));
            let told = self.allowance.spend(REPLY, || exercise.handle(answer))?;
            slow += usize::from(REPLY - self.allowance.left() > QUICK_REPLY);
            let is_sound = match told.verdict? {
                Verdict::Correct | Verdict::SoFar => action == key,
                Verdict::NotYet => action != key && self.is_clear(&told),
                Verdict::Good | Verdict::Illegal => true,
            };
            (is_sound && slow <= MOST_SLOW_REPLIES).then_some(())?;
        }
        (1..DEFENCES).try_for_each(|defence| self.shown(exercise, defence).map(drop))
    }

    /// Whether it passes `check` in good time, and can be solved however it is turned.
    fn is_sound(&self) -> bool {
        let faults =
            self.allowance.spend(CHECK, || check_puzzle(&self.puzzle, &self.allowance.limits()));
        let is_solved = |nth: usize| {
            self.opened(&self.puzzle.turned(Turn::nth(nth)))
                .and_then(|mut own| self.shown(&mut own, 0))
                .is_some()
        };
        faults.is_some_and(|faults| faults.is_empty()) && (0..7).all(is_solved)
    }
}

fn loaded(entry: &Entry) -> Option<Puzzle> {
    Library::of_bytes("generated.toml", pack("Trial", std::slice::from_ref(entry)).as_bytes())
        .puzzles
        .pop()
}
