//! One layer for each move, one for the whole position, and a score for each move from both.

use std::sync::OnceLock;

use strum::EnumCount;
use wide::f32x4;

use super::sight::{FACTS, SLOTS, Sight, VALUES};
use super::weights::Name;
use crate::rules::inlined::array_of;
use crate::solver::engine::cells::{Cell, Cells};

pub(super) const WIDTH: usize = 32;
/// The stored weights are whole numbers of these.
pub(super) const UNIT: f32 = 1.0 / 1024.0;
/// Scales the sum over the moves.
pub(super) const POOLING: f32 = 0.125;

pub(super) type Row = [f32; WIDTH];

/// Where each part begins among a network's rows.
pub(super) mod part {
    use super::{FACTS, SLOTS, VALUES, WIDTH};

    pub(in super::super) const FACT: usize = SLOTS * VALUES;
    pub(in super::super) const WHOLE: usize = FACT + FACTS * VALUES;
    pub(in super::super) const QUERY: usize = WHOLE + WIDTH;
    pub(in super::super) const ODDS: usize = QUERY + WIDTH;
    pub(in super::super) const SIZES: usize = ODDS + 1;
    pub(in super::super) const END: usize = SIZES + 2;
}

pub(super) struct Network {
    pub rows: Box<[Row; part::END]>,
    /// The rows of the first layer in units, since whole numbers add up twice as fast.
    pub first: Box<[Whole; part::FACT]>,
}

/// One line of the cache.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Whole(pub [i16; WIDTH]);

impl Whole {
    pub(super) fn of(row: &Row) -> Self {
        Self(row.map(|weight| (weight / UNIT + 0.5f32.copysign(weight)) as i16))
    }
}

/// All in powers of two.
#[derive(Default)]
pub(super) struct Thought {
    /// That the side to move wins.
    pub odds: f32,
    /// Of the search that shows that it loses, and of the one that shows that it wins.
    pub sizes: [f32; 2],
    /// For each move, the chance that it is the one to win with.
    pub scores: Vec<f32>,
    pub moves: Vec<Row>,
    pub pooled: Row,
    pub whole: Row,
    pub query: Row,
}

/// A row in the processor's own vectors. Left to itself, the compiler does not always find them.
type Lanes = [f32x4; WIDTH / 4];

#[inline(always)]
fn lanes(row: &Row) -> Lanes {
    array_of(|nth| f32x4::new(row.as_chunks().0[nth]))
}

/// Adds each row, so many times.
#[inline(always)]
pub(super) fn add_all<'a>(sum: &mut Row, rows: impl IntoIterator<Item = (&'a Row, f32)>) {
    let mut total = lanes(sum);
    for (row, times) in rows {
        let (row, times) = (lanes(row), f32x4::splat(times));
        total = array_of(|nth| total[nth] + row[nth] * times);
    }
    for (four, total) in sum.as_chunks_mut().0.iter_mut().zip(total) {
        *four = total.to_array();
    }
}

#[inline(always)]
pub(super) fn add(sum: &mut Row, row: &Row, times: f32) {
    add_all(sum, [(row, times)]);
}

#[inline(always)]
pub(super) fn dot(a: &Row, b: &Row) -> f32 {
    let mut sum = f32x4::ZERO;
    for (a, b) in lanes(a).into_iter().zip(lanes(b)) {
        sum += a * b;
    }
    let [a, b, c, d] = sum.to_array();
    (a + b) + (c + d)
}

/// The units above zero, which after `rectify` are about one in three.
#[inline(always)]
fn active(row: &Row) -> Cells<1> {
    let (row, mut units) = (lanes(row), 0);
    for (nth, four) in row.iter().enumerate() {
        units |= u64::from(four.simd_gt(f32x4::ZERO).to_bitmask()) << (4 * nth);
    }
    Cells([units])
}

#[inline(always)]
pub(super) fn rectify(row: &mut Row) {
    for unit in row {
        *unit = if *unit > 0.0 { *unit } else { 0.0 };
    }
}

impl Network {
    /// The attacker's and the defender's.
    pub(super) fn named(name: Name) -> &'static [Self; 2] {
        static NETWORKS: [OnceLock<[Network; 2]>; Name::COUNT] = [const { OnceLock::new() }; _];
        NETWORKS[name as usize].get_or_init(|| {
            let bytes = name.weights();
            let mut stored = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
            [(); 2].map(|()| Self::filled(|| stored.next().map_or(0.0, f32::from) * UNIT))
        })
    }

    pub(super) fn filled(mut weight: impl FnMut() -> f32) -> Self {
        let mut rows = Box::new([[0.0; WIDTH]; part::END]);
        rows.as_flattened_mut().fill_with(&mut weight);
        Self { first: Box::new(std::array::from_fn(|nth| Whole::of(&rows[nth]))), rows }
    }

    #[inline(never)]
    pub(super) fn think(&self, sight: &Sight, thought: &mut Thought) {
        thought.moves.clear();
        for slots in &sight.moves {
            let mut sum = [0i16; WIDTH];
            for (slot, &value) in slots.iter().enumerate() {
                let Whole(row) = &self.first[slot * VALUES + usize::from(value) % VALUES];
                for unit in 0..WIDTH {
                    sum[unit] = sum[unit].saturating_add(row[unit]);
                }
            }
            thought.moves.push(array_of(|unit| f32::from(sum[unit].max(0)) * UNIT));
        }
        self.conclude(sight, thought);
    }

    /// The layers after the first.
    pub(super) fn conclude(&self, sight: &Sight, thought: &mut Thought) {
        let (rows, mut pooled) = (&*self.rows, [0.0; WIDTH]);
        add_all(&mut pooled, thought.moves.iter().map(|row| (row, POOLING)));
        let mut whole = [0.0; WIDTH];
        for (fact, &value) in sight.facts.iter().enumerate() {
            add(&mut whole, &rows[part::FACT + fact * VALUES + usize::from(value)], 1.0);
        }
        add_all(&mut whole, rows[part::WHOLE..].iter().zip(pooled));
        rectify(&mut whole);
        // The first unit is the bias of all that follows.
        whole[0] = 1.0;
        let mut query = [0.0; WIDTH];
        let weighted =
            |unit: Cell| (&rows[part::QUERY + unit.index() % WIDTH], whole[unit.index() % WIDTH]);
        add_all(&mut query, active(&whole).iter().map(weighted));
        thought.scores.clear();
        for row in &thought.moves {
            thought.scores.push(dot(row, &query));
        }
        thought.odds = dot(&whole, &rows[part::ODDS]);
        thought.sizes = [dot(&whole, &rows[part::SIZES]), dot(&whole, &rows[part::SIZES + 1])];
        (thought.pooled, thought.whole, thought.query) = (pooled, whole, query);
    }
}
