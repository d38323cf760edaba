//! Fits the networks to the search's own proofs. `solver::tests::practice` runs it.

use std::cell::RefCell;

use fastrand::Rng;

use super::Guide;
use super::network::{Network, POOLING, Row, Thought, WIDTH, Whole, add, dot, part, rectify};
use super::sight::{AROUND, Sight, VALUES};
use crate::solver::Role;
use crate::solver::engine::arena::Arena;
use crate::solver::engine::node::{Effort, Node};
use crate::solver::engine::proof::Proof;

/// The weight of a mistake about the size of a search, beside one about its result.
const SIZE_WEIGHT: f32 = 0.1;
const FIRST_RATE: f32 = 0.008;
const LARGEST_STEP: f32 = 3.0;
/// How many times the work done so far an unsettled position is taken to need.
const UNSETTLED_WORK: f32 = 3.0;

/// A position, and what reading it found.
pub(in crate::solver) struct Example {
    mover: Role,
    sight: Sight,
    is_won: bool,
    /// The winning move's place among those in sight.
    choice: Option<usize>,
    size: f32,
}

struct Notebook {
    examples: Vec<Example>,
    random: Rng,
    /// Of the positions that the search opens.
    share: f32,
    /// An example is being read, and none is taken inside it.
    is_busy: bool,
}

thread_local! {
    static NOTEBOOK: RefCell<Option<Notebook>> = const { RefCell::new(None) };
}

/// A sample of the positions that this thread opens during `solve`.
pub(in crate::solver) fn examples_from(
    share: f32,
    random: Rng,
    solve: impl FnOnce(),
) -> Vec<Example> {
    NOTEBOOK.set(Some(Notebook { examples: Vec::new(), random, share, is_busy: false }));
    solve();
    NOTEBOOK.take().map(|notebook| notebook.examples).unwrap_or_default()
}

/// Whether the position just opened is to be an example. If so, `learn` must follow.
pub(in crate::solver::engine) fn takes_next() -> bool {
    NOTEBOOK.with_borrow_mut(|notebook| {
        notebook.as_mut().filter(|notebook| !notebook.is_busy).is_some_and(|notebook| {
            notebook.is_busy = notebook.random.f32() < notebook.share;
            notebook.is_busy
        })
    })
}

impl Guide {
    /// `outcome` is the proof or else the latest estimates, unless the budget ran out.
    pub(in crate::solver::engine) fn learn<const N: usize>(
        &mut self,
        arena: &Arena<N>,
        node: &Node<N>,
        outcome: Option<Result<Proof<N>, Effort>>,
    ) {
        let moves = self.think(arena, &node.state, node.terms, node.last, &node.twins);
        let (mover, work) = (node.state.to_play, node.work.max(1) as f32);
        let example = outcome.map(|outcome| {
            let (is_won, first, work) = match outcome {
                Ok(proof) => (proof.winner == mover, proof.first, work),
                Err(effort) => (effort.to_win < effort.to_lose, None, work * UNSETTLED_WORK),
            };
            let choice = moves.iter().position(|cell| Some(cell) == first);
            Example { mover, sight: self.sight.clone(), is_won, choice, size: work.log2() }
        });
        NOTEBOOK.with_borrow_mut(|notebook| {
            let notebook = notebook.as_mut().unwrap();
            notebook.examples.extend(example);
            notebook.is_busy = false;
        });
    }
}

/// The same position, turned or mirrored.
fn turned(sight: &Sight, slots: &[usize; AROUND], into: &mut Sight) {
    into.facts = sight.facts;
    into.moves.clear();
    into.moves
        .extend((sight.moves.iter()).map(|seen| {
            std::array::from_fn(|slot| seen[slots.get(slot).copied().unwrap_or(slot)])
        }));
}

fn symmetries() -> [[usize; AROUND]; 8] {
    let square = (-2..=2i8).flat_map(|right| (-2..=2i8).map(move |up| (right, up)));
    let offsets: Vec<(i8, i8)> = square.filter(|(right, up)| right.abs() + up.abs() < 4).collect();
    std::array::from_fn(|nth| {
        std::array::from_fn(|slot| {
            let flip = |by: i8, bit: usize| if nth & bit == 0 { by } else { -by };
            let (right, up) = (flip(offsets[slot].0, 1), flip(offsets[slot].1, 2));
            let image = if nth & 4 == 0 { (right, up) } else { (up, right) };
            offsets.iter().position(|&offset| offset == image).unwrap()
        })
    })
}

fn gated(gradient: Row, active: &Row) -> Row {
    std::array::from_fn(|unit| if active[unit] > 0.0 { gradient[unit] } else { 0.0 })
}

/// As `Network::think`, with weights that are not yet rounded.
fn think_exactly(network: &Network, sight: &Sight, thought: &mut Thought) {
    thought.moves.clear();
    for slots in &sight.moves {
        let mut sum = [0.0; WIDTH];
        for (slot, &value) in slots.iter().enumerate() {
            add(&mut sum, &network.rows[slot * VALUES + usize::from(value)], 1.0);
        }
        rectify(&mut sum);
        thought.moves.push(sum);
    }
    network.conclude(sight, thought);
}

/// One step of gradient descent.
fn improve(network: &mut Network, example: &Example, sight: &Sight, thought: &Thought, rate: f32) {
    let rows = &mut *network.rows;
    let mut score_errors = vec![0.0; thought.scores.len()];
    if let Some(choice) = example.choice {
        let top = thought.scores.iter().copied().fold(f32::MIN, f32::max);
        let total: f32 = thought.scores.iter().map(|score| (score - top).exp2()).sum();
        score_errors = thought.scores.iter().map(|score| (score - top).exp2() / total).collect();
        score_errors[choice] -= 1.0;
    }
    let odds_error = 1.0 / (1.0 + (-thought.odds).exp2()) - f32::from(example.is_won);
    let size_error = (thought.size - example.size).clamp(-LARGEST_STEP, LARGEST_STEP) * SIZE_WEIGHT;
    let mut query_error = [0.0; WIDTH];
    for (row, &error) in thought.moves.iter().zip(&score_errors) {
        add(&mut query_error, row, error);
    }
    let mut whole_error: Row =
        std::array::from_fn(|unit| dot(&rows[part::QUERY + unit], &query_error));
    add(&mut whole_error, &rows[part::ODDS], odds_error);
    add(&mut whole_error, &rows[part::SIZE], size_error);
    whole_error[0] = 0.0;
    let whole_error = gated(whole_error, &thought.whole);
    let pooled_error: Row =
        std::array::from_fn(|unit| dot(&rows[part::WHOLE + unit], &whole_error) * POOLING);

    // Every example moves the dense rows, so they take smaller steps.
    let dense = -rate * 0.15;
    add(&mut rows[part::ODDS], &thought.whole, dense * odds_error);
    add(&mut rows[part::SIZE], &thought.whole, dense * size_error);
    for unit in 0..WIDTH {
        add(&mut rows[part::QUERY + unit], &query_error, dense * thought.whole[unit]);
        add(&mut rows[part::WHOLE + unit], &whole_error, dense * thought.pooled[unit]);
    }
    for (fact, &value) in sight.facts.iter().enumerate() {
        add(&mut rows[part::FACT + fact * VALUES + usize::from(value)], &whole_error, -rate);
    }
    for ((slots, active), &error) in sight.moves.iter().zip(&thought.moves).zip(&score_errors) {
        let mut gradient = pooled_error;
        add(&mut gradient, &thought.query, error);
        let gradient = gated(gradient, active);
        for (slot, &value) in slots.iter().enumerate() {
            add(&mut rows[slot * VALUES + usize::from(value)], &gradient, -rate);
        }
    }
}

/// The stored form of the attacker's network and the defender's, each fitted to so many examples.
pub(in crate::solver) fn fit(examples: &[Example], steps: usize) -> Vec<u8> {
    let fit_one = |mover: Role| {
        let (mut random, symmetries) = (Rng::with_seed(1), symmetries());
        let own: Vec<&Example> = examples.iter().filter(|each| each.mover == mover).collect();
        let mut network = Network::filled(|| (random.f32() - 0.5) * 0.3);
        let (mut sight, mut thought) = (Sight::default(), Thought::default());
        let (mut results, mut moves, mut choices) = (0, 0, 0);
        for step in 0..steps {
            let example = own[random.usize(..own.len())];
            turned(&example.sight, &symmetries[step % 8], &mut sight);
            think_exactly(&network, &sight, &mut thought);
            if step >= steps - steps / 10 {
                let is_top = |&at: &usize| thought.scores.iter().all(|&s| s <= thought.scores[at]);
                results += usize::from((thought.odds > 0.0) == example.is_won);
                moves += example.choice.filter(is_top).iter().count();
                choices += example.choice.iter().count();
            }
            let rate = FIRST_RATE * (1.0 - step as f32 / steps as f32);
            improve(&mut network, example, &sight, &thought, rate);
        }
        let (results, moves) = (results * 1000 / steps, moves * 100 / choices.max(1));
        println!("{mover:?}: {} examples, {results}% of results, {moves}% of moves", own.len());
        network
    };
    let (attacker, defender) = rayon::join(|| fit_one(Role::Attacker), || fit_one(Role::Defender));
    let weights = attacker.rows.iter().chain(defender.rows.iter());
    weights.flat_map(|row| Whole::of(row).0).flat_map(i16::to_le_bytes).collect()
}
