//! Fits the networks to the search's own proofs. `solver::tests::practice` runs it.

use fastrand::Rng;

use super::examples::Example;
use super::network::{Network, POOLING, Row, Thought, WIDTH, Whole, add, dot, part, rectify};
use super::sight::{AROUND, Sight, VALUES};
use crate::solver::Role;

/// The weight of a mistake about the size of a search, beside one about its result.
const SIZE_WEIGHT: f32 = 0.2;
const FIRST_RATE: f32 = 0.008;
const LARGEST_STEP: f32 = 3.0;
/// The share of the steps that are taken on studied examples.
const STUDIED: f32 = 0.4;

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
    let head = usize::from(example.is_won);
    let odds_error = 1.0 / (1.0 + (-thought.odds).exp2()) - f32::from(example.is_won);
    let size_error =
        (thought.sizes[head] - example.size).clamp(-LARGEST_STEP, LARGEST_STEP) * SIZE_WEIGHT;
    let mut query_error = [0.0; WIDTH];
    for (row, &error) in thought.moves.iter().zip(&score_errors) {
        add(&mut query_error, row, error);
    }
    let mut whole_error: Row =
        std::array::from_fn(|unit| dot(&rows[part::QUERY + unit], &query_error));
    add(&mut whole_error, &rows[part::ODDS], odds_error);
    add(&mut whole_error, &rows[part::SIZES + head], size_error);
    whole_error[0] = 0.0;
    let whole_error = gated(whole_error, &thought.whole);
    let pooled_error: Row =
        std::array::from_fn(|unit| dot(&rows[part::WHOLE + unit], &whole_error) * POOLING);

    // Every example moves the dense rows, so they take smaller steps.
    let dense = -rate * 0.15;
    add(&mut rows[part::ODDS], &thought.whole, dense * odds_error);
    add(&mut rows[part::SIZES + head], &thought.whole, dense * size_error);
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

/// How many bits the network's guesses lack, at the result and at the winning move of those studied.
fn surprises(network: &Network, examples: &[&Example]) -> [f32; 2] {
    let (mut thought, mut results, mut choices) = (Thought::default(), Vec::new(), Vec::new());
    for example in examples.iter().filter(|each| each.is_studied) {
        think_exactly(network, &example.sight, &mut thought);
        let Thought { odds, scores, .. } = &thought;
        results.push(1.0 + if example.is_won { -odds } else { *odds }.exp2());
        let odds_against =
            |at: usize| scores.iter().map(|score| (score - scores[at]).exp2()).sum::<f32>();
        choices.extend(example.choice.map(odds_against));
    }
    [results, choices]
        .map(|all: Vec<f32>| all.iter().map(|odds| odds.log2()).sum::<f32>() / all.len() as f32)
}

/// The stored form of the attacker's network and the defender's, each fitted to so many examples.
pub(in crate::solver) fn fit(examples: &[Example], steps: usize) -> Vec<u8> {
    let fit_one = |mover: Role| {
        let (mut random, symmetries) = (Rng::with_seed(1), symmetries());
        let all: Vec<&Example> = examples.iter().filter(|each| each.mover == mover).collect();
        let (held_aside, own) = all.split_at(all.len() / 30);
        let (studied, free): (Vec<&Example>, Vec<&Example>) =
            own.iter().partition(|each| each.is_studied);
        let mut network = Network::filled(|| (random.f32() - 0.5) * 0.2);
        let (mut sight, mut thought) = (Sight::default(), Thought::default());
        for step in 0..steps {
            let from = if random.f32() < STUDIED { &studied } else { &free };
            let example = from[random.usize(..from.len())];
            turned(&example.sight, &symmetries[step % 8], &mut sight);
            think_exactly(&network, &sight, &mut thought);
            let rate = FIRST_RATE * (1.0 - step as f32 / steps as f32);
            improve(&mut network, example, &sight, &thought, rate);
        }
        let [result, choice] = surprises(&network, held_aside);
        println!(
            "{mover:?}: {} studied; bits of surprise: result {result:.3}, move {choice:.3}",
            studied.len()
        );
        network
    };
    let (attacker, defender) = rayon::join(|| fit_one(Role::Attacker), || fit_one(Role::Defender));
    let weights = attacker.rows.iter().chain(defender.rows.iter());
    weights.flat_map(|row| Whole::of(row).0).flat_map(i16::to_le_bytes).collect()
}
