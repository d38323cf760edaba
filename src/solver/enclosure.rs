//! Finds the part of the board on which a life-and-death fight is read out.

use crate::analysis::pass_alive;
use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, PointSet, Size};

/// An attacking group counts as wall if it has this many liberties outside the fight...
const WALL_LIBERTIES: usize = 3;
/// ...and they open on at least this many empty points.
const WALL_ROOM: usize = 7;
/// A space with no more empty points than this is read whole, whatever its shape.
const SMALL_SPACE: usize = 18;
/// In a larger one, this many points out of the defender's reach mean that the wall has a gap.
const LEAK: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Enclosure {
    /// The points on which moves are read. Around it, all but `friends` is the attacker's and safe.
    pub region: PointSet,
    /// The target and the stones that share its space. It lives if any of them does.
    pub group: PointSet,
    /// The defender's stones that already live. Joining them is life.
    pub friends: PointSet,
    /// Points around the region that are taken to be attacking stones, though they are not.
    pub frame: PointSet,
}

impl Enclosure {
    pub(crate) fn find(
        board: &Board,
        defender: Colour,
        target: PointSet,
        chosen: Option<PointSet>,
    ) -> Self {
        let size = board.size();
        let target = board.groups_at(target);
        let living = pass_alive(board, defender);
        let friends = if living.stones.meets(target) { PointSet::EMPTY } else { living.stones };
        let walkable = size.points() - board.stones(defender.opponent()) - friends;
        let region = match chosen {
            Some(region) => region | target | size.flood(region, board.stones(defender) - friends),
            None => find_region(board, defender, target, walkable),
        };
        let group = size.flood(target, region & walkable) & board.stones(defender);
        let frame = size.beside(region) - region - board.stones(defender.opponent()) - friends;
        Self { region, group, friends: friends - region, frame }
    }
}

fn find_region(board: &Board, defender: Colour, target: PointSet, walkable: PointSet) -> PointSet {
    let (size, attackers) = (board.size(), board.stones(defender.opponent()));
    let immortal = pass_alive(board, defender.opponent()).stones;
    let outside = open_side(board, defender, target, walkable);
    let mut region = size.flood(target, walkable - outside);
    loop {
        let is_weak = |&group: &PointSet| !is_wall(board, group, region, outside);
        let weak: PointSet = size
            .parts_meeting(attackers - immortal - region, size.beside(region))
            .filter(is_weak)
            .collect();
        if weak.is_empty() {
            return region;
        }
        region |= weak;
        for pocket in size.parts_meeting(walkable - region, size.beside(weak)) {
            let is_small = (pocket & board.empty_points()).len() < WALL_ROOM;
            region |= if is_small { pocket } else { pocket & board.liberties_of(weak) };
        }
        // A defending group is in the fight whole or not at all.
        region |= size.flood(size.beside(region), (board.stones(defender) & walkable) - outside);
    }
}

fn is_wall(board: &Board, group: PointSet, region: PointSet, outside: PointSet) -> bool {
    let liberties = board.liberties_of(group) - region;
    let room = board.size().flood(liberties, board.empty_points() - region);
    // Under a frame the outside is the attacker's, and a loose stone needs less to be safe.
    let needed = if liberties.meets(outside) { WALL_LIBERTIES - 1 } else { WALL_LIBERTIES };
    liberties.len() >= needed && room.len() >= WALL_ROOM
}

/// The open board that the target can walk out to through gaps in the wall. Empty if it is sealed.
fn open_side(board: &Board, defender: Colour, target: PointSet, walkable: PointSet) -> PointSet {
    let (size, own) = (board.size(), board.stones(defender));
    let reachable = size.flood(target, walkable);
    if (reachable & board.empty_points()).len() <= SMALL_SPACE {
        return PointSet::EMPTY;
    }
    let mut group = target;
    loop {
        let wider = size.flood(grow(size, group, reachable, 3), own);
        if wider == group {
            break;
        }
        group = wider;
    }
    if (reachable - grow(size, group, reachable, 2)).len() < LEAK {
        return PointSet::EMPTY;
    }
    // A hane or a slide along the edge needs a point beyond the liberties.
    let liberties = grow(size, group, reachable, 1);
    let free = reachable - liberties - (size.beside(liberties) & size.edge());
    let wide = free - size.beside(board.stones(defender.opponent()));
    let open = size.parts(wide).max_by_key(|part| part.len()).unwrap_or_default();
    let largest = size.parts(free).max_by_key(|part| part.len()).unwrap_or_default();
    if open.len() < LEAK { largest } else { grow(size, open, free, 2) }
}

fn grow(size: Size, from: PointSet, within: PointSet, steps: u8) -> PointSet {
    (0..steps).fold(from, |set, _| set | (size.beside(set) & within))
}
