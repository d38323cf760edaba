//! What has been proved on one ground.

use super::arena::Arena;
use super::node::Node;
use super::pattern::Pattern;
use super::proof::Proof;
use super::recall::{Moment, Recall};
use super::state::State;
use super::table::Table;
use super::{Stake, Terms};
use crate::solver::Role;

/// A proof that took this much work goes in the table too, which keeps it for longer.
const LASTING_WORK: u64 = 32;

pub(super) struct Memory<const N: usize> {
    table: Table<N>,
    /// By the side to move.
    recall: [Recall<N>; 2],
    /// What the recall last found, kept for the allocation.
    found: Vec<Pattern<N>>,
}

impl<const N: usize> Memory<N> {
    pub(super) fn new(arena: &Arena<N>) -> Self {
        let recall = [Recall::new(arena), Recall::new(arena)];
        Self { table: Table::default(), recall, found: Vec::new() }
    }

    /// The recall's proofs from before `since` have been looked through already.
    #[inline]
    pub(super) fn get(
        &mut self,
        arena: &Arena<N>,
        state: &State<N>,
        terms: Terms,
        since: Moment,
    ) -> Option<Proof<N>> {
        self.table.get(state.key(), terms).or_else(|| {
            self.recall[state.to_play as usize].find(arena, state, None, since, &mut self.found);
            let serves = |each: &&Pattern<N>| each.fits(state) && each.proof.answers(terms);
            self.found.iter().find(serves).map(|pattern| pattern.proof)
        })
    }

    /// The proofs that would serve after a pass from this node, or after one more stone.
    #[inline]
    pub(super) fn ahead(&mut self, arena: &Arena<N>, node: &mut Node<N>) -> &[Pattern<N>] {
        let (state, mover) = (&node.state, node.state.to_play);
        let recall = &mut self.recall[mover.other() as usize];
        recall.find(arena, state, Some(mover), 0, &mut self.found);
        self.found.retain(|pattern| pattern.proof.answers(node.terms));
        // Where a pass would win, the search is left to find the proof again, after a natural move.
        let is_won = |each: &Pattern<N>| each.proof.winner == mover && !each.missing(state).any();
        node.looked = if self.found.iter().any(is_won) { 0 } else { recall.now() };
        &self.found
    }

    #[inline]
    pub(super) fn put(&mut self, arena: &Arena<N>, node: &Node<N>, proof: Proof<N>) {
        // The zone of a cut holds only the shorter ways round, so it serves only boards much like its own.
        let is_exact = arena.ground.stake != Stake::Link || proof.winner == Role::Defender;
        let is_pattern = is_exact && !proof.zone.meets(node.state.ko.into());
        if is_pattern {
            self.recall[node.state.to_play as usize].put(arena, &node.state, proof);
        }
        if !is_pattern || node.work >= LASTING_WORK {
            self.table.put(node.state.key(), proof, node.work);
        }
    }

    /// Roughly.
    pub(super) fn bytes(&self) -> usize {
        self.table.bytes() + self.recall.iter().map(Recall::bytes).sum::<usize>()
    }
}
