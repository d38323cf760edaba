//! What can be said of a new node's moves before any of them is searched.

use super::arena::Arena;
use super::ending;
use super::node::{Node, Refutation, Step};
use super::pattern::Pattern;
use super::proof::Proof;
use crate::rules::grid::Grid;

impl<const N: usize> Node<N> {
    /// Notes the moves that are already refuted. The result is the node's proof, if it needs no search.
    /// `near` holds proofs that lack at most one stone of the side to move.
    pub(super) fn foresee(&mut self, arena: &Arena<N>, near: &[Pattern<N>]) -> Option<Proof<N>> {
        let mover = self.state.to_play;
        let wins = near.iter().filter(|pattern| pattern.proof.winner == mover);
        let wins = wins.filter_map(|pattern| self.win_by(arena, pattern));
        if let Some(win) = wins.min_by_key(|win| (win.length, win.zone.len())) {
            return Some(win);
        }
        self.note_losses(arena, near);
        let win = self.finish(arena);
        let is_lost = self.must_answer && !self.unanswered(arena).any();
        win.or_else(|| is_lost.then(|| self.loss(arena))?)
    }

    fn win_by(&self, arena: &Arena<N>, pattern: &Pattern<N>) -> Option<Proof<N>> {
        let step = Step::Place(pattern.missing(&self.state).first()?);
        let (after, terms) = self.after(arena, step)?;
        (pattern.fits(&after) && pattern.proof.answers(terms))
            .then(|| self.win(arena, step, &after, pattern.proof))
    }

    fn note_losses(&mut self, arena: &Arena<N>, near: &[Pattern<N>]) {
        let (state, passed) = (self.state, self.state.passed());
        let losses = || near.iter().filter(|pattern| pattern.proof.winner != state.to_play);
        for pattern in losses().filter(|pattern| pattern.fits(&passed)) {
            if !self.must_answer || ((self.matters & state.empty(arena)) - pattern.proof.zone).any()
            {
                self.refute(self.refutation(arena, Step::Pass, &passed, pattern.proof));
            }
        }
        let mut left = self.unanswered(arena) - state.ko.into();
        for pattern in losses() {
            let Some(cell) = (pattern.missing(&state) & left).first() else { continue };
            if let Some(after) = state.placed(arena, cell).filter(|after| pattern.fits(after)) {
                let refutation = self.refutation(arena, Step::Place(cell), &after, pattern.proof);
                left = left - refutation.moves;
                self.refute(refutation);
            }
        }
    }

    /// A move that ends the fight at once. Those that prove illegal are refuted on the way.
    fn finish(&mut self, arena: &Arena<N>) -> Option<Proof<N>> {
        let (mover, empty) = (self.state.to_play, self.state.empty(arena));
        let crowded = empty - arena.beside(empty);
        let likely = ending::finishing_points(arena, &self.state);
        for cell in (self.unanswered(arena) & (likely | crowded)).iter() {
            let step = Step::Place(cell);
            let Some((after, terms)) = self.after(arena, step) else {
                self.refute(Refutation::illegal(arena, self, cell));
                continue;
            };
            if likely.has(cell)
                && let Some(proof) = ending::won_by(mover, arena, &after, terms)
            {
                return Some(self.win(arena, step, &after, proof));
            }
        }
        None
    }
}
