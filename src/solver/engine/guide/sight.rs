//! A position as the network sees it: what lies around each move, and a few facts of the whole.

use crate::rules::Point;
use crate::rules::grid::{Bits, Grid};
use crate::solver::Role;
use crate::solver::engine::arena::Arena;
use crate::solver::engine::cells::{Cell, Cells};
use crate::solver::engine::ending::{Siege, paths};
use crate::solver::engine::state::State;
use crate::solver::engine::{Margin, Stake, Terms};

/// The points seen from a move: a square of five less its corners, by column.
pub(super) const AROUND: usize = 21;
/// Those points, and then the way to the last move.
pub(super) const SLOTS: usize = AROUND + 1;
pub(super) const FACTS: usize = 5;
/// Each slot and each fact has a value below this.
pub(super) const VALUES: usize = 32;
const BORDER: usize = 2;

/// What a point holds. A group's number of liberties, less one, is added to its kind.
mod kind {
    pub(super) const OFF_BOARD: u8 = 0;
    pub(super) const EMPTY: u8 = 1;
    /// An empty point at the heart of the fight, and one next to that.
    pub(super) const INNER: u8 = 2;
    pub(super) const OUTER: u8 = 3;
    pub(super) const KO: u8 = 4;
    pub(super) const WALL: u8 = 5;
    pub(super) const FRIEND: u8 = 6;
    pub(super) const ATTACKER: u8 = 7;
    pub(super) const DEFENDER: u8 = 12;
    pub(super) const TARGET: u8 = 17;
    pub(super) const MOST_LIBERTIES: u32 = 5;
}

#[derive(Clone, Default)]
pub(super) struct Sight {
    pub moves: Vec<[u8; SLOTS]>,
    pub facts: [u8; FACTS],
}

/// The arena with a border around it, as one kind for each point.
pub(super) struct View {
    kinds: Vec<u8>,
    height: usize,
    /// Each cell's column and row in `kinds`.
    places: Vec<(u8, u8)>,
}

/// The points that a stake turns on.
struct Focus<const N: usize> {
    inner: Cells<N>,
    outer: Cells<N>,
    safe: Cells<N>,
    /// Where moves are worth weighing, besides the liberties of weak groups.
    near: Cells<N>,
    facts: [u32; 2],
}

impl<const N: usize> Focus<N> {
    #[inline]
    fn of(arena: &Arena<N>, state: &State<N>, terms: Terms) -> Self {
        let (empty, safe) = (state.empty(arena), state.anchored & state.attackers);
        match arena.ground.stake {
            Stake::Group => {
                let Siege { safe, space, eyes, .. } = Siege::of(arena, state);
                let facts = [eyes.len(), arena.parts(eyes).count() as u32];
                let outer = space - arena.rim - arena.beside(safe) - eyes;
                Self { inner: eyes, outer, safe, near: arena.with_border(space), facts }
            }
            Stake::Stones { is_open } => {
                let inner = arena.beside(arena.flood(arena.target, state.defenders)) & empty;
                let outer = (arena.beside(inner) & empty) - inner;
                let near = if is_open { arena.with_border(inner | outer) } else { arena.region };
                let margin = if is_open { terms.margin.max(Margin::Narrow) as u32 } else { 0 };
                Self { inner, outer, safe, near, facts: [outer.len(), margin] }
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
                    facts: [stones, (terms.margin as u32).saturating_sub(1)],
                }
            }
        }
    }
}

impl View {
    pub(super) fn new<const N: usize>(arena: &Arena<N>) -> Self {
        let (crop, ground) = (arena.crop, &arena.ground);
        let height = usize::from(crop.stride) - 1 + 2 * BORDER;
        let kind_at = |index: usize| {
            let shifted = |start: u8, by: usize| (start + by as u8).checked_sub(BORDER as u8);
            let at = shifted(crop.left, index / height).zip(shifted(crop.bottom, index % height));
            match at.and_then(|(column, row)| Point::new(column, row)) {
                Some(point) if (ground.friends | ground.exits).contains(point) => kind::FRIEND,
                Some(point) if ground.size.contains(point) => kind::WALL,
                _ => kind::OFF_BOARD,
            }
        };
        let place = |cell: usize| {
            let stride = usize::from(crop.stride);
            ((cell / stride + BORDER) as u8, (cell % stride + BORDER) as u8)
        };
        Self {
            kinds: (0..(usize::from(crop.width) + 2 * BORDER) * height).map(kind_at).collect(),
            height,
            places: (0..crop.bits()).map(place).collect(),
        }
    }

    #[inline(always)]
    fn paint<const N: usize>(&mut self, cells: Cells<N>, kind: u8) {
        for cell in cells.iter() {
            let (column, row) = self.places[cell.index()];
            self.kinds[usize::from(column) * self.height + usize::from(row)] = kind;
        }
    }

    /// Fills in `sight`, and returns the moves that it holds.
    pub(super) fn look<const N: usize>(
        &mut self,
        arena: &Arena<N>,
        state: &State<N>,
        terms: Terms,
        last: Option<Cell>,
        twins: &[Cells<N>],
        sight: &mut Sight,
    ) -> Cells<N> {
        let (empty, focus) = (state.empty(arena), Focus::of(arena, state, terms));
        let friends = state.anchored & state.defenders;
        let groups = arena.flood(arena.target, state.defenders);
        let neighbours = arena.flood(arena.beside(groups), state.attackers);
        let around = arena.with_border(focus.near | groups | neighbours);
        let (mut moves, mut target_liberties, mut rival_liberties) =
            (focus.near, u32::MAX, u32::MAX);
        for (role, stones) in [
            (Role::Attacker, state.attackers - focus.safe),
            (Role::Defender, state.defenders - friends),
        ] {
            for group in arena.parts(stones) {
                let liberties = arena.beside(group) & empty;
                let count = liberties.len();
                let base = if role == Role::Attacker {
                    kind::ATTACKER
                } else if group.meets(arena.target) {
                    target_liberties = target_liberties.min(count);
                    kind::TARGET
                } else {
                    kind::DEFENDER
                };
                let is_rival = group.meets(neighbours);
                if is_rival {
                    rival_liberties = rival_liberties.min(count);
                }
                if (count <= 2 && group.meets(around)) || (is_rival && count <= 4) {
                    moves |= liberties;
                }
                self.paint(group, base + count.clamp(1, kind::MOST_LIBERTIES) as u8 - 1);
            }
        }
        let moves =
            twins.iter().fold(moves & empty, |moves, &twins| (moves - twins) | twins.lowest());
        self.paint(focus.safe, kind::WALL);
        self.paint(friends, kind::FRIEND);
        self.paint(empty - focus.inner - focus.outer, kind::EMPTY);
        self.paint(empty & focus.inner, kind::INNER);
        self.paint(empty & focus.outer, kind::OUTER);
        self.paint(Cells::<N>::from(state.ko), kind::KO);

        let last = last.map(|cell| self.places[cell.index()]);
        sight.moves.clear();
        sight.moves.extend(moves.iter().map(|cell| {
            let (column, row) = self.places[cell.index()];
            let corner = (usize::from(column) - BORDER) * self.height + usize::from(row) - BORDER;
            let way = last.map_or(0, |(last_column, last_row)| {
                let [across, along] = [column.abs_diff(last_column), row.abs_diff(last_row)];
                across.max(along).min(4) * 4 + across.min(along).min(3)
            });
            let (window, mut slots) = (&self.kinds[corner..], [way; SLOTS]);
            // Each column of the square is one run of `kinds`.
            let column =
                |nth: usize, rows: std::ops::Range<usize>| &window[nth * self.height..][rows];
            slots[..3].copy_from_slice(column(0, 1..4));
            slots[3..8].copy_from_slice(column(1, 0..5));
            slots[8..13].copy_from_slice(column(2, 0..5));
            slots[13..18].copy_from_slice(column(3, 0..5));
            slots[18..21].copy_from_slice(column(4, 1..4));
            slots
        }));
        let threats = u32::from((terms.threats_of(state.to_play).signum() + 1) as u8);
        let stance = threats * 2 + u32::from(state.to_play == terms.prover);
        let [first, second] = focus.facts;
        sight.facts = [stance, target_liberties, rival_liberties, first, second]
            .map(|fact| fact.min(VALUES as u32 - 1) as u8);
        moves
    }
}
