//! When stones in the open are taken to be out of danger. This is the search's one assumption.

use crate::rules::grid::Grid;
use crate::solver::engine::Margin;
use crate::solver::engine::arena::Arena;
use crate::solver::engine::cells::Cells;
use crate::solver::engine::state::State;

const BARE_LIBERTIES: u32 = 4;

struct Room {
    liberties: u32,
    /// Empty points three steps away. Stones that are shut in have none, whatever their liberties.
    far: u32,
    /// Empty points within three steps.
    all: u32,
}

const fn room(margin: Margin) -> Room {
    match margin {
        Margin::Bare | Margin::Narrow => Room { liberties: 3, far: 2, all: 9 },
        Margin::Fair => Room { liberties: 4, far: 3, all: 12 },
        Margin::Clear => Room { liberties: 5, far: 4, all: 15 },
        Margin::Wide => Room { liberties: 6, far: 5, all: 18 },
    }
}

/// The group and enough of its liberties, if it is out in the open.
#[inline]
pub(in crate::solver::engine) fn is_out<const N: usize>(
    arena: &Arena<N>,
    state: &State<N>,
    group: Cells<N>,
    margin: Margin,
) -> Option<Cells<N>> {
    let (needed, empty) = (room(margin), state.empty(arena));
    let first = arena.beside(group) & empty;
    if margin == Margin::Bare && first.len() >= BARE_LIBERTIES {
        return Some(group | first.take(BARE_LIBERTIES));
    }
    (first.len() >= needed.liberties).then_some(())?;
    let second = (arena.beside(first) & empty) - first;
    let third = (arena.beside(second) & empty) - first - second;
    let all = (first | second | third).len();
    // So much room, even with no way out, is as good as territory.
    let is_roomy = all >= needed.all + needed.far && second.len() >= needed.liberties;
    (all >= needed.all && (third.len() >= needed.far || is_roomy)).then_some(())?;
    // Only liberties go into the zone. With all the room in it, each escape would take a far longer
    // proof, and what a move further out can do shows at the next margin.
    let roomy = (arena.beside(second) & first).take(needed.liberties);
    Some(group | roomy | (first - roomy).take(needed.liberties - roomy.len()))
}
