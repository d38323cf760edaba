//! Where the guide looks, for each kind of fight.

use std::iter::successors;

use crate::rules::grid::{Bits, Grid};
use crate::solver::engine::arena::Arena;
use crate::solver::engine::cells::Cells;
use crate::solver::engine::ending::{Siege, paths};
use crate::solver::engine::state::State;
use crate::solver::engine::{Margin, Stake, Terms};

/// The points that a stake turns on.
pub(super) struct Focus<const N: usize> {
    pub inner: Cells<N>,
    pub outer: Cells<N>,
    pub safe: Cells<N>,
    /// Where moves are worth weighing, besides the liberties of weak groups.
    pub near: Cells<N>,
    pub facts: [u32; 4],
}

impl<const N: usize> Focus<N> {
    #[inline]
    pub(super) fn of(arena: &Arena<N>, state: &State<N>, terms: Terms) -> Self {
        let (empty, safe) = (state.empty(arena), state.anchored & state.attackers);
        match arena.ground.stake {
            Stake::Group => Self::of_group(arena, state),
            Stake::Stones { is_open } => {
                let inner = arena.beside(arena.flood(arena.target, state.defenders)) & empty;
                let outer = (arena.beside(inner) & empty) - inner;
                let near = if is_open { arena.with_border(inner | outer) } else { arena.region };
                let margin = if is_open { terms.margin.max(Margin::Narrow) as u32 } else { 0 };
                Self { inner, outer, safe, near, facts: [outer.len(), margin, 0, 0] }
            }
            Stake::Link => {
                let mut ways = paths(arena, state, state.attackers).zip(1..);
                let (inner, stones) = ways.find(|(path, _)| path.any()).unwrap_or((Cells::NONE, 0));
                let outer = ways.next().map_or(inner, |(path, _)| path) - inner;
                let direct = paths(arena, state, Cells::NONE).find(|path| path.any());
                let between = direct.unwrap_or(arena.target) | inner;
                let near = arena.with_border(arena.with_border(between)) | outer;
                Self {
                    inner,
                    outer,
                    safe,
                    near,
                    facts: [stones, (terms.margin as u32).saturating_sub(1), 0, 0],
                }
            }
        }
    }

    /// The outskirts are no eye space, and moves there are weighed only as the fight comes near.
    #[inline]
    fn of_group(arena: &Arena<N>, state: &State<N>) -> Self {
        let Siege { safe, space, eyes, .. } = Siege::of(arena, state);
        let (open, inner) = (space & arena.outskirts, eyes - arena.outskirts);
        let outer = space - arena.rim - arena.beside(safe) - inner;
        let (mut near, mut way_out) = (space - open, 0);
        if open.any() || space.meets(arena.exits) {
            let step = |from: Cells<N>| {
                let next = arena.with_border(from) & space;
                next | arena.flood(arena.beside(next), state.defenders)
            };
            let mut walk = successors(Some(arena.flood(arena.target, state.defenders)), |&from| {
                Some(step(from)).filter(|&next| next != from)
            });
            // Counted from one, since none stands for no way out.
            way_out =
                walk.position(|reached| reached.meets(arena.exits)).map_or(0, |steps| steps + 1);
            near |= step(arena.flood(near, state.defenders | (state.attackers - safe)));
        }
        let facts =
            [inner.len(), arena.parts(inner).count() as u32, open.len() / 2, way_out as u32];
        Self { inner, outer, safe, near: arena.with_border(near), facts }
    }
}
