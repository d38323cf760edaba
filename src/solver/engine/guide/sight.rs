//! A position as the network sees it: what lies around each move, and a few facts of the whole.

use super::effect::{self, Group, MOST_LIBERTIES};
use super::focus::Focus;
use crate::rules::Point;
use crate::rules::grid::{Bits, Grid};
use crate::rules::inlined::array_of;
use crate::solver::Role;
use crate::solver::engine::Stake;
use crate::solver::engine::arena::Arena;
use crate::solver::engine::cells::{Cell, Cells};
use crate::solver::engine::node::Node;

/// The points seen from a move: a square of five less its corners, by column.
pub(super) const AROUND: usize = 21;
/// Those points, the way to the last move, and the move's effect.
pub(super) const SLOTS: usize = AROUND + 4;
pub(super) const FACTS: usize = 11;
/// Each slot and each fact has a value below this.
pub(super) const VALUES: usize = 32;
const BORDER: usize = 2;
/// The columns of a view, and its rows. The widest board fits, with its border.
const SIDE: usize = 32;
/// Added to the effect of a move that is known to fail.
const REFUTED: u8 = 16;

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
    /// The largest group of the target.
    pub(super) const BODY: u8 = 22;
    /// An empty point of an eye space, by the size of that space.
    pub(super) const SPACE: [u8; 8] = [INNER, INNER, 27, 28, 29, 30, 30, 31];
}

#[derive(Clone, Default)]
pub(super) struct Sight {
    pub moves: Vec<[u8; SLOTS]>,
    pub facts: [u8; FACTS],
}

/// The arena with a border around it, as one kind for each point.
pub(super) struct View<const N: usize> {
    /// Column by column.
    kinds: [u8; SIDE * SIDE],
    /// Where each cell is in `kinds`.
    places: [[u16; 64]; N],
    /// Those of the position last looked at, by role.
    groups: [Vec<Group<N>>; 2],
}

impl<const N: usize> View<N> {
    pub(super) fn new(arena: &Arena<N>) -> Self {
        let (crop, ground) = (arena.crop, &arena.ground);
        let kind_at = |index: usize| {
            let shifted = |start: u8, by: usize| (start + by as u8).checked_sub(BORDER as u8);
            let at = shifted(crop.left, index / SIDE).zip(shifted(crop.bottom, index % SIDE));
            match at.and_then(|(column, row)| Point::new(column, row)) {
                Some(point) if (ground.friends | ground.exits).contains(point) => kind::FRIEND,
                Some(point) if ground.size.contains(point) => kind::WALL,
                _ => kind::OFF_BOARD,
            }
        };
        let place = |cell: usize| {
            let stride = usize::from(crop.stride);
            ((cell / stride + BORDER) * SIDE + cell % stride + BORDER) as u16
        };
        let (mut kinds, mut places) = ([kind::OFF_BOARD; SIDE * SIDE], [[0; 64]; N]);
        for column in 0..usize::from(crop.width) + 2 * BORDER {
            for index in (column * SIDE..).take(usize::from(crop.stride) - 1 + 2 * BORDER) {
                kinds[index] = kind_at(index);
            }
        }
        (0..crop.bits()).for_each(|cell| places[cell / 64][cell % 64] = place(cell));
        Self { kinds, places, groups: Default::default() }
    }

    /// The remainders change nothing, and spare the checks of bounds.
    #[inline(always)]
    fn place(&self, cell: Cell) -> usize {
        usize::from(self.places[cell.index() / 64 % N][cell.index() % 64]) % (SIDE * SIDE)
    }

    #[inline(always)]
    fn paint(&mut self, cells: Cells<N>, kind: u8) {
        for cell in cells.iter() {
            self.kinds[self.place(cell)] = kind;
        }
    }

    /// Paints the stones, and lists their groups.
    #[inline]
    fn paint_stones(&mut self, arena: &Arena<N>, node: &Node<N>, safe: [Cells<N>; 2]) {
        let (state, mut body) = (&node.state, None::<Group<N>>);
        let rank = |group: &Group<N>| group.count.clamp(1, MOST_LIBERTIES) as u8 - 1;
        for owner in [Role::Attacker, Role::Defender] {
            self.groups[owner as usize].clear();
            for stones in arena.parts(state.stones(owner) - safe[owner as usize]) {
                let group = Group::new(arena, state, stones);
                let base = match owner {
                    Role::Attacker => kind::ATTACKER,
                    Role::Defender if stones.meets(arena.target) => kind::TARGET,
                    Role::Defender => kind::DEFENDER,
                };
                if base == kind::TARGET && body.is_none_or(|body| body.size < group.size) {
                    body = Some(group);
                }
                self.paint(stones, base + rank(&group));
                self.groups[owner as usize].push(group);
            }
        }
        if let Some(body) = body {
            self.paint(body.stones, kind::BODY + rank(&body));
        }
        self.paint(safe[Role::Attacker as usize], kind::WALL);
        self.paint(safe[Role::Defender as usize], kind::FRIEND);
    }

    /// Paints the empty points. The result is the sizes of the two largest eye spaces.
    #[inline]
    fn paint_room(&mut self, arena: &Arena<N>, node: &Node<N>, focus: &Focus<N>) -> [u32; 2] {
        let (empty, mut sizes) = (node.state.empty(arena), [0, 0]);
        self.paint(empty - focus.inner - focus.outer, kind::EMPTY);
        self.paint(empty & focus.outer, kind::OUTER);
        if arena.ground.stake == Stake::Group {
            for part in arena.parts(focus.inner) {
                let size = part.len();
                sizes = [sizes[0].max(size), sizes[1].max(size.min(sizes[0]))];
                self.paint(part & empty, kind::SPACE[(size as usize).min(kind::SPACE.len() - 1)]);
            }
        } else {
            self.paint(empty & focus.inner, kind::INNER);
        }
        self.paint(node.state.ko.into(), kind::KO);
        sizes
    }

    /// Writes the square around a move, and the way from it to the last.
    #[inline(always)]
    fn around(&self, cell: Cell, last: Option<Cell>, slots: &mut [u8; SLOTS]) {
        let place = self.place(cell);
        let square = &self.kinds[place - BORDER * SIDE - BORDER..][..4 * SIDE + 8];
        // Each column is one run of `kinds`. It is copied as a word, and the next covers the excess.
        for (column, (row, slot)) in [(1, 0), (0, 3), (0, 8), (0, 13)].into_iter().enumerate() {
            copy::<8>(&square[column * SIDE + row..], &mut slots[slot..]);
        }
        copy::<4>(&square[4 * SIDE + 1..], &mut slots[18..]);
        slots[AROUND] = last.map_or(0, |last| {
            let last = self.place(last);
            let across = (place / SIDE).abs_diff(last / SIDE) as u8;
            let along = (place % SIDE).abs_diff(last % SIDE) as u8;
            across.max(along).min(4) * 4 + across.min(along).min(3)
        });
    }

    /// Fills in `sight`, and returns the moves that it holds.
    pub(super) fn look(&mut self, arena: &Arena<N>, node: &Node<N>, sight: &mut Sight) -> Cells<N> {
        let (state, terms) = (&node.state, node.terms);
        let (empty, focus) = (state.empty(arena), Focus::of(arena, state, terms));
        let safe = [focus.safe, state.anchored & state.defenders];
        self.paint_stones(arena, node, safe);
        let spaces = self.paint_room(arena, node, &focus);

        let targets = arena.flood(arena.target, state.defenders);
        let rivals = arena.flood(arena.beside(targets), state.attackers);
        let around = arena.with_border(focus.near | targets | rivals);
        let (mut moves, mut target_liberties, mut rival_liberties) =
            (focus.near, u32::MAX, u32::MAX);
        for &Group { stones, liberties, count, .. } in self.groups.iter().flatten() {
            let is_rival = stones.meets(rivals);
            if is_rival {
                rival_liberties = rival_liberties.min(count);
            } else if stones.meets(targets) {
                target_liberties = target_liberties.min(count);
            }
            if (count <= 2 && stones.meets(around)) || (is_rival && count <= 4) {
                moves |= liberties;
            }
        }
        let moves = ((moves & empty) - node.represented())
            | node.twins.iter().map(|twins| twins.lowest()).collect();
        // A small arena has too few other groups to repay the sifting.
        if N > 1 {
            self.groups.iter_mut().for_each(|own| own.retain(|group| group.liberties.meets(moves)));
        }

        let left = node.unanswered(arena);
        let contact = |role: Role| arena.anchors(role) | arena.beside(safe[role as usize]);
        let contacts = [contact(Role::Attacker), contact(Role::Defender)];
        let count = moves.len();
        sight.moves.resize(count as usize, [0; SLOTS]);
        for (cell, slots) in moves.iter().zip(&mut sight.moves) {
            self.around(cell, node.last, slots);
            let [attack, defence, sizes] =
                effect::of(arena.beside(cell.into()) & empty, cell, &self.groups, contacts);
            slots[AROUND + 1] = attack + REFUTED * u8::from(!left.has(cell));
            (slots[AROUND + 2], slots[AROUND + 3]) = (defence, sizes);
        }
        let threats = u32::from((terms.threats_of(state.to_play).signum() + 1) as u8);
        let facts = [
            threats * 2 + u32::from(state.to_play == terms.prover),
            target_liberties,
            rival_liberties,
            focus.facts[0],
            focus.facts[1],
            spaces[0],
            spaces[1],
            count,
            if node.must_answer { 1 + left.len() } else { 0 },
            focus.facts[2],
            focus.facts[3],
        ];
        sight.facts = array_of(|nth| facts[nth].min(VALUES as u32 - 1) as u8);
        moves
    }
}

#[inline(always)]
fn copy<const BYTES: usize>(from: &[u8], to: &mut [u8]) {
    to.as_chunks_mut::<BYTES>().0[0] = from.as_chunks().0[0];
}
