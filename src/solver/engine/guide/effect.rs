//! What a stone of either side would do on a point, as far as the groups beside it tell.

use crate::rules::grid::Grid;
use crate::solver::engine::arena::Arena;
use crate::solver::engine::cells::{Cell, Cells};
use crate::solver::engine::state::State;

/// More liberties than this make no difference to the guide.
pub(super) const MOST_LIBERTIES: u32 = 5;

/// A group that is not known to be safe.
#[derive(Clone, Copy)]
pub(super) struct Group<const N: usize> {
    pub stones: Cells<N>,
    pub liberties: Cells<N>,
    pub size: u32,
    pub count: u32,
    /// Its size if it is in atari, and else none.
    captives: u32,
}

impl<const N: usize> Group<N> {
    #[inline(always)]
    pub(super) fn new(arena: &Arena<N>, state: &State<N>, stones: Cells<N>) -> Self {
        let liberties = arena.beside(stones) & state.empty(arena);
        let (size, count) = (stones.len(), liberties.len());
        Self { stones, liberties, size, count, captives: if count == 1 { size } else { 0 } }
    }
}

/// Three values below 32: the liberties and captures of an attacking stone, those of a defending
/// one, and the sizes of the groups that each would make. `contacts` is where each would be safe.
#[inline(always)]
pub(super) fn of<const N: usize>(
    around: Cells<N>,
    cell: Cell,
    groups: &[Vec<Group<N>>; 2],
    contacts: [Cells<N>; 2],
) -> [u8; 3] {
    let [attack, defence] = [touched(around, cell, &groups[0]), touched(around, cell, &groups[1])];
    let effect = |own: Touched<N>, other: Touched<N>, contact: Cells<N>| {
        let taken = other.captives.min(2);
        let count = (own.liberties - cell.into()).len() + taken.min(1);
        let safety = MOST_LIBERTIES * u32::from(contact.has(cell));
        (taken * MOST_LIBERTIES + (count + safety).min(MOST_LIBERTIES)) as u8
    };
    let sizes = attack.size.min(7) * 4 + defence.size.div_ceil(2).min(3);
    [effect(attack, defence, contacts[0]), effect(defence, attack, contacts[1]), sizes as u8]
}

/// The groups of one side that are beside a point, taken together.
#[derive(Clone, Copy)]
struct Touched<const N: usize> {
    liberties: Cells<N>,
    size: u32,
    captives: u32,
}

#[inline(always)]
fn touched<const N: usize>(around: Cells<N>, cell: Cell, groups: &[Group<N>]) -> Touched<N> {
    let mut all = Touched { liberties: around, size: 0, captives: 0 };
    for group in groups {
        // The masks spare a branch that could not be predicted.
        let touches = group.liberties.has(cell);
        all.liberties |= group.liberties.when(touches);
        all.size += group.size * u32::from(touches);
        all.captives += group.captives * u32::from(touches);
    }
    all
}
