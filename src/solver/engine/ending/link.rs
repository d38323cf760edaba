//! Two groups that have joined, or that are taken to be apart for good.

use super::{is_out, pass_alive};
use crate::rules::grid::{Bits, Grid};
use crate::solver::Role;
use crate::solver::engine::Margin;
use crate::solver::engine::arena::Arena;
use crate::solver::engine::cells::Cells;
use crate::solver::engine::proof::{Margins, Proof};
use crate::solver::engine::state::State;

/// Joined stones with fewer liberties may yet be captured together.
const SAFE_LIBERTIES: u32 = 3;
const LONGEST_PATH: usize = 8;

/// Groups that need more stones than this to join are apart, if what parts them is out by this margin.
const fn apart(margin: Margin) -> (usize, Margin) {
    match margin {
        Margin::Bare | Margin::Narrow => (2, Margin::Narrow),
        Margin::Fair => (3, Margin::Narrow),
        Margin::Clear => (4, Margin::Fair),
        Margin::Wide => (5, Margin::Fair),
    }
}

/// What a group reaches with one more stone, keeping off `barred`.
#[inline(always)]
fn further<const N: usize>(
    arena: &Arena<N>,
    state: &State<N>,
    reached: Cells<N>,
    barred: Cells<N>,
) -> Cells<N> {
    let step = arena.with_border(reached) - barred;
    let step = step | arena.flood(step, state.attackers);
    step | arena.flood(arena.beside(step), state.defenders)
}

/// By their number of stones from one up, the points on the ways to join the two groups.
#[inline(always)]
pub(in crate::solver::engine) fn paths<const N: usize>(
    arena: &Arena<N>,
    state: &State<N>,
    barred: Cells<N>,
) -> impl Iterator<Item = Cells<N>> {
    // What each reaches with so many stones. Most callers want only the first few.
    let [mut near, mut far] = [[Cells::NONE; LONGEST_PATH + 1]; 2];
    near[0] = arena.flood(arena.target.lowest(), state.defenders);
    far[0] = arena.flood(arena.target - arena.target.lowest(), state.defenders);
    let open = arena.region - state.defenders;
    (1..LONGEST_PATH + 1).map(move |stones| {
        near[stones] = further(arena, state, near[stones - 1], barred);
        far[stones] = further(arena, state, far[stones - 1], barred);
        (0..stones).map(|nth| near[nth + 1] & far[stones - nth]).collect::<Cells<N>>() & open
    })
}

pub(super) fn joined<const N: usize>(arena: &Arena<N>, state: &State<N>) -> Option<Proof<N>> {
    let group = arena.flood(arena.target.lowest(), state.defenders);
    (!(arena.target - group).any()).then_some(())?;
    let liberties = arena.beside(group) & state.empty(arena);
    if liberties.len() >= SAFE_LIBERTIES {
        return Some(Proof::ending(Role::Defender, group | liberties.take(SAFE_LIBERTIES)));
    }
    let alive = pass_alive(arena, state, Role::Defender);
    let proof = Proof::ending(Role::Defender, alive.stones | alive.eyes);
    alive.stones.meets(group).then_some(proof)
}

pub(super) fn cut<const N: usize>(
    arena: &Arena<N>,
    state: &State<N>,
    margin: Margin,
) -> Option<Proof<N>> {
    (arena.target - arena.flood(arena.target.lowest(), state.defenders)).any().then_some(())?;
    let empty = state.empty(arena);
    let (most, cutters) = apart(margin);
    paths(arena, state, state.attackers).take(most).all(|path| !path.any()).then_some(())?;
    // Stones in the way count only if they will stay there.
    let in_the_way = paths(arena, state, Cells::NONE).take(most).collect::<Cells<N>>();
    let alive = pass_alive(arena, state, Role::Attacker);
    let mut barred = alive.stones;
    let mut zone = arena.flood(in_the_way, alive.stones | alive.eyes);
    for cutter in arena.parts_meeting(state.attackers - barred, in_the_way) {
        if let Some(room) = is_out(arena, state, cutter, cutters) {
            (barred, zone) = (barred | cutter, zone | room);
        }
    }
    for (path, stones) in paths(arena, state, barred).zip(1..=most + 2) {
        (stones > most || !path.any()).then_some(())?;
        zone |= arena.with_border(path) - (empty - path);
    }
    let groups = arena.flood(arena.target, state.defenders);
    let proof = Proof::ending(Role::Attacker, zone | groups);
    Some(Proof { margins: Margins::up_to(margin), ..proof })
}
