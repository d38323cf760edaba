//! First guesses at which moves win, and at how hard that is to show. They come from a small
//! network, trained on the search's own proofs. They order the search and never decide it.

mod effect;
#[cfg(test)]
pub(in crate::solver) mod examples;
mod focus;
mod network;
mod sight;
#[cfg(test)]
pub(in crate::solver) mod training;
pub(in crate::solver) mod weights;

use super::arena::Arena;
use super::cells::Cells;
use super::node::{Branch, Effort, Node, Step};
use super::state::State;
use super::{Stake, Terms};
use crate::rules::inlined::greater;
use network::{Network, Thought};
use sight::{Sight, View};
use weights::Name;

/// The powers to which a network's guesses are raised: it is too sure of itself to be taken whole.
/// They are found by timing the search, and want finding again after training.
#[derive(Clone, Copy)]
struct Trust {
    moves: f32,
    /// In a move's score, once that move has been searched.
    tried: f32,
    odds: f32,
    size: f32,
}

impl Trust {
    fn on(stake: Stake) -> Self {
        match stake {
            Stake::Group => Self { moves: 0.5, tried: 0.2, odds: 0.5, size: 1.0 },
            Stake::Stones { .. } | Stake::Link => {
                Self { moves: 0.5, tried: 0.1, odds: 0.4, size: 0.85 }
            }
        }
    }
}

/// For the steps that the network does not score: their efforts, beside those of the best move.
const PASS: Effort = Effort { to_win: 9.0, to_lose: 0.5 };
const REMOTE: Effort = Effort { to_win: 64.0, to_lose: 0.125 };
const PASS_DOUBT: f32 = 2.0;

pub(super) struct Guide<const N: usize> {
    view: View<N>,
    /// By the side to move.
    networks: &'static [Network; 2],
    trust: Trust,
    sight: Sight,
    thought: Thought,
}

/// Two to this power, within a few parts in a hundred, and the same on every machine.
#[inline]
pub(in crate::solver) fn doubled(power: f32) -> f32 {
    // The signed conversion is the faster, and the value is always positive.
    f32::from_bits(((power.clamp(-60.0, 60.0) + 127.0) * (1 << 23) as f32) as i32 as u32)
}

impl<const N: usize> Guide<N> {
    pub(super) fn new(arena: &Arena<N>) -> Self {
        Self {
            view: View::new(arena),
            networks: Network::named(Name::of(&arena.ground)),
            trust: Trust::on(arena.ground.stake),
            sight: Sight::default(),
            thought: Thought::default(),
        }
    }

    /// The moves that it has weighed.
    fn think(&mut self, arena: &Arena<N>, node: &Node<N>) -> Cells<N> {
        let (state, moves) = (&node.state, self.view.look(arena, node, &mut self.sight));
        self.networks[state.to_play as usize].think(&self.sight, &mut self.thought);
        moves
    }

    /// Whether the side to move looks like winning.
    pub(super) fn is_hopeful(&mut self, arena: &Arena<N>, state: &State<N>, terms: Terms) -> bool {
        self.think(arena, &Node::new(arena, *state, terms, None, None));
        self.thought.odds > 0.0
    }

    /// Gives the node a branch for each move that is near and not yet refuted.
    pub(super) fn branch(&mut self, arena: &Arena<N>, node: &mut Node<N>, pass: Option<Step>) {
        let moves = self.think(arena, node);
        #[cfg(test)]
        examples::show(&arena.ground, node, &self.sight, moves);
        let Thought { odds, sizes, scores, .. } = &self.thought;
        let top = scores.iter().copied().fold(f32::MIN, greater);
        let effort = |size: f32, odds: f32| {
            doubled(size * self.trust.size) * (1.0 + doubled(-odds * self.trust.odds))
        };
        let (to_lose, to_win) = (effort(sizes[0], -odds), effort(sizes[1], *odds));
        let weight = |score: f32| doubled((score - top) * self.trust.moves);
        let share = to_lose / scores.iter().map(|&score| weight(score)).sum::<f32>().max(1.0);
        let (left, must_answer) = (node.unanswered(arena), node.must_answer);
        node.branches.reserve_exact((moves & left).len() as usize + 1);
        for (cell, &score) in moves.iter().zip(scores).filter(|&(cell, _)| left.has(cell)) {
            let effort = Effort {
                to_win: to_win * doubled((top - score) * self.trust.moves),
                to_lose: share * weight(score),
            };
            let doubt = doubled((top - score) * self.trust.tried);
            node.branches.push(Branch::new(Step::Place(cell), effort, doubt));
        }
        if let Some(step) = pass.filter(|_| !must_answer) {
            let effort = Effort { to_win: to_win * PASS.to_win, to_lose: to_lose * PASS.to_lose };
            node.branches.push(Branch::new(step, effort, PASS_DOUBT));
        }
        node.remote = left - moves - node.represented();
        node.remote_effort =
            Effort { to_win: to_win * REMOTE.to_win, to_lose: share * REMOTE.to_lose };
        if must_answer {
            node.admit(left);
        }
    }
}
