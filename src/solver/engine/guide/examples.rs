//! Collects positions from the search, with what became of them, for the networks to learn from.

use std::cell::RefCell;

use fastrand::Rng;

use super::sight::Sight;
use super::weights::Name;
use crate::solver::Role;
use crate::solver::engine::Ground;
use crate::solver::engine::cells::Cells;
use crate::solver::engine::node::{Effort, Node};
use crate::solver::engine::proof::Proof;

/// The share of new positions that are studied, and the most that is spent on one.
const STUDIED: f32 = 0.1;
pub(in crate::solver::engine) const STUDY_POSITIONS: u64 = 500;
/// How many times the work done so far an unsettled position is taken to need.
const UNSETTLED_WORK: f32 = 3.0;
/// A position that the search settles with less work than this is kept only now and then.
const NOTABLE_WORK: u64 = 32;

/// A position, and what reading it found.
pub(in crate::solver) struct Example {
    pub(super) mover: Role,
    pub(super) sight: Sight,
    pub(super) is_won: bool,
    /// The winning move's place among those in sight.
    pub(super) choice: Option<usize>,
    pub(super) size: f32,
    /// It was picked at random and read out. The rest are those that the search chose to settle:
    /// they come free, but by themselves would teach that every position is easy.
    pub(super) is_studied: bool,
}

/// What the guide saw when a node was opened.
pub(in crate::solver::engine) struct Seen<const N: usize> {
    sight: Sight,
    moves: Cells<N>,
}

struct Notebook {
    network: Name,
    examples: Vec<Example>,
    random: Rng,
    /// A position is being studied, and none is picked inside it.
    is_busy: bool,
}

thread_local! {
    static NOTEBOOK: RefCell<Option<Notebook>> = const { RefCell::new(None) };
}

fn in_notebook<T: Default>(write: impl FnOnce(&mut Notebook) -> T) -> T {
    NOTEBOOK.with_borrow_mut(|notebook| notebook.as_mut().map(write).unwrap_or_default())
}

/// A sample of the positions that this thread shows to one network during `solve`.
pub(in crate::solver) fn examples_from(
    network: Name,
    random: Rng,
    solve: impl FnOnce(),
) -> Vec<Example> {
    NOTEBOOK.set(Some(Notebook { network, examples: Vec::new(), random, is_busy: false }));
    solve();
    NOTEBOOK.take().map(|notebook| notebook.examples).unwrap_or_default()
}

pub(super) fn show<const N: usize>(
    ground: &Ground,
    node: &mut Node<N>,
    sight: &Sight,
    moves: Cells<N>,
) {
    let is_wanted = in_notebook(|notebook| notebook.network == Name::of(ground));
    node.seen = is_wanted.then(|| Seen { sight: sight.clone(), moves });
}

/// Whether a position just opened is to be studied. If so, `studied` must follow.
pub(in crate::solver::engine) fn picks<const N: usize>(node: &Node<N>) -> bool {
    node.seen.is_some()
        && in_notebook(|notebook| {
            let is_picked = !notebook.is_busy && notebook.random.f32() < STUDIED;
            notebook.is_busy |= is_picked;
            is_picked
        })
}

/// `outcome` is the proof or else the latest estimates, unless the budget ran out.
pub(in crate::solver::engine) fn studied<const N: usize>(
    node: &Node<N>,
    outcome: Option<Result<Proof<N>, Effort>>,
) {
    in_notebook(|notebook| {
        notebook.examples.extend(outcome.and_then(|outcome| example(node, outcome, true)));
        notebook.is_busy = false;
    });
}

pub(in crate::solver::engine) fn settled<const N: usize>(node: &Node<N>, proof: Proof<N>) {
    if node.seen.is_some() && node.state.key() % NOTABLE_WORK < node.work {
        in_notebook(|notebook| notebook.examples.extend(example(node, Ok(proof), false)));
    }
}

fn example<const N: usize>(
    node: &Node<N>,
    outcome: Result<Proof<N>, Effort>,
    is_studied: bool,
) -> Option<Example> {
    let Seen { sight, moves } = node.seen.as_ref()?;
    let (mover, work) = (node.state.to_play, node.work.max(1) as f32);
    let (is_won, first, work) = match outcome {
        Ok(proof) => (proof.winner == mover, proof.first, work),
        Err(effort) => (effort.to_win < effort.to_lose, None, work * UNSETTLED_WORK),
    };
    let choice = moves.iter().position(|cell| Some(cell) == first);
    Some(Example { mover, sight: sight.clone(), is_won, choice, size: work.log2(), is_studied })
}
