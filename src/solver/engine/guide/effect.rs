//! What a stone of either side would do on a point, as far as the groups beside it tell.

use crate::rules::grid::Grid;
use crate::solver::Role;
use crate::solver::engine::arena::Arena;
use crate::solver::engine::cells::{Cell, Cells};
use crate::solver::engine::state::State;

/// More liberties than this make no difference to the guide.
pub(super) const MOST_LIBERTIES: u32 = 5;

/// A group that is not known to be safe.
#[derive(Clone, Copy)]
pub(super) struct Group<const N: usize> {
    pub owner: Role,
    pub stones: Cells<N>,
    pub liberties: Cells<N>,
    pub size: u32,
    pub count: u32,
}

impl<const N: usize> Group<N> {
    #[inline(always)]
    pub(super) fn new(arena: &Arena<N>, state: &State<N>, owner: Role, stones: Cells<N>) -> Self {
        let liberties = arena.beside(stones) & state.empty(arena);
        Self { owner, stones, liberties, size: stones.len(), count: liberties.len() }
    }
}

/// Three values below 32: the liberties and captures of an attacking stone, those of a defending
/// one, and the sizes of the groups that each would make. `contacts` is where each would be safe.
#[inline(always)]
pub(super) fn of<const N: usize>(
    around: Cells<N>,
    cell: Cell,
    groups: &[Group<N>],
    contacts: [Cells<N>; 2],
) -> [u8; 3] {
    let (mut liberties, mut sizes, mut captives) = ([around; 2], [0; 2], [0; 2]);
    for group in groups {
        // The masks spare a branch that could not be predicted.
        let (owner, touches) = (group.owner as usize, group.liberties.has(cell));
        liberties[owner] |= group.liberties.when(touches);
        sizes[owner] += group.size * u32::from(touches);
        captives[owner] += group.size * u32::from(touches & (group.count == 1));
    }
    let effect = |role: Role| {
        let taken = captives[role.other() as usize].min(2);
        let count = (liberties[role as usize] - cell.into()).len() + taken.min(1);
        let safety = MOST_LIBERTIES * u32::from(contacts[role as usize].has(cell));
        (taken * MOST_LIBERTIES + (count + safety).min(MOST_LIBERTIES)) as u8
    };
    let sizes = sizes[Role::Attacker as usize].min(7) * 4
        + sizes[Role::Defender as usize].div_ceil(2).min(3);
    [effect(Role::Attacker), effect(Role::Defender), sizes as u8]
}
