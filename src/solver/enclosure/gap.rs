//! A gap in the wall: what lies on the target's side of it, and who has a claim to the other.

use super::walls::Walls;
use super::{Width, grow};
use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, PointSet, Size};

/// A space with no more empty points than this is read whole, whatever its shape.
const SMALL_SPACE: usize = 18;
/// A part of the outside with fewer points than this is not worth framing off.
const NOOK: usize = 5;
/// Stones this many steps from the group, or fewer, belong to it.
const KIN: usize = 3;
/// Stones that are the nearest to this many points off the edge stand in the open.
const OUTLOOK: usize = 12;
/// No stone further away than this many steps changes a frame.
pub(super) const REACH: usize = 7;
/// A friend is within reach at this many steps, and one more for each widening.
const FRIEND_REACH: usize = 5;

pub(super) struct Gap {
    size: Size,
    /// All that the target can walk to.
    reachable: PointSet,
    /// The part of that which is the attacker's side of the board, rather than the defender's territory.
    outside: PointSet,
    stones: PointSet,
    /// The target and the stones near it, around which the frame is drawn.
    pub group: PointSet,
    friends: PointSet,
    /// Outside points that are plainly nearer to the group than to the attacker.
    pub exits: PointSet,
    /// Outside points that are nearer to a friend than to the attacker.
    pub unclaimed: PointSet,
}

impl Gap {
    /// The stones that are taken to live already, and the gap unless the target is sealed in.
    pub(super) fn find(
        board: &Board,
        defender: Colour,
        target: PointSet,
        living: PointSet,
        walls: &mut Walls,
    ) -> (PointSet, Option<Self>) {
        let (size, empty) = (board.size(), board.empty_points());
        let (own, attackers) = (board.stones(defender), board.stones(defender.opponent()));
        let space = size.flood(target, size.points() - attackers - living);
        if (space & empty).len() <= SMALL_SPACE {
            return (living, None);
        }
        let edge = size.edge();
        let is_outpost = |&stones: &PointSet| {
            (nearer(board, stones, attackers | target, 0, 4) - edge).len() >= OUTLOOK
        };
        let outposts: PointSet = size.parts((own & space) - target).filter(is_outpost).collect();
        let near = outposts & grow(size, target, space, 2 * REACH);
        let friends = living | (outposts - walls.weak(near, PointSet::EMPTY).stones);
        let reachable = size.flood(target, space - friends);
        let mut group = target;
        loop {
            let wider = size.flood(grow(size, group, reachable, KIN), own - friends);
            if wider == group {
                break;
            }
            group = wider;
        }
        let beyond = outside(board, attackers, grow(size, group, reachable, 1));
        let outside = beyond & reachable;
        if outside.len() < NOOK {
            // Where only friends stand between it and the open board, they are what seals it.
            return (if (beyond & space).len() < NOOK { living } else { friends }, None);
        }
        let low = grow(size, edge, size.points(), 1);
        let exits = (nearer(board, group, attackers, 0, REACH) - low)
            | nearer(board, group, attackers, 2, REACH);
        let unclaimed = nearer(board, friends, attackers, 0, REACH) - exits;
        let gap = Self { size, reachable, outside, stones: own, group, friends, exits, unclaimed };
        (friends, Some(gap))
    }

    /// The stones whose life would be the target's. Those that have run out into the open, or are on the
    /// way there, could live while the target died.
    pub(super) fn members(&self, board: &Board, target: PointSet) -> PointSet {
        let (size, others) = (self.size, self.group - target);
        let high = (self.reachable & board.empty_points()) - size.edge();
        let clear = (self.outside & high) - size.beside(board.occupied());
        let step = |from: PointSet, rival: PointSet| {
            let next = (from | size.beside(from)) & (self.reachable - rival);
            next | size.flood(next, others)
        };
        let runners = size.flood(size.beside(grow(size, clear, high, 2)), others);
        let (mut own, mut out) = (target, runners);
        // Each side takes the points that are nearer to it, and the runners take the ties.
        loop {
            let wider = step(out, own);
            if wider == out {
                return self.group - out;
            }
            (own, out) = (step(own, wider), wider);
        }
    }

    /// The smaller groups that stand in the gap, and could slip out without the target.
    pub(super) fn strays(&self, board: &Board, target: PointSet) -> PointSet {
        let is_stray = |&stones: &PointSet| {
            stones.len() < target.len()
                && self.size.beside(board.liberties_of(stones)).meets(self.outside)
        };
        self.size.parts(self.group - target).filter(is_stray).collect()
    }

    /// All on the target's side of a frame of this width.
    pub(super) fn inside(&self, width: Width) -> PointSet {
        self.framed(width, self.ways_to_friends(width))
    }

    /// The same for the narrowest frame, were there no friends to reach.
    pub(super) fn core(&self) -> PointSet {
        self.framed(1, PointSet::EMPTY)
    }

    fn framed(&self, width: Width, ways: PointSet) -> PointSet {
        let (size, reachable) = (self.size, self.reachable);
        let near = grow(size, self.group, reachable - self.stones, width);
        // A hane or a slide along the edge needs a point beyond the liberties.
        let near = near | (size.beside(near) & size.edge() & (reachable - self.stones));
        let beyond = size.parts(self.outside - near - ways);
        reachable
            - beyond.filter(|part| part.len() >= NOOK).collect()
            - (self.stones & self.outside)
    }

    /// The points on the shorter ways from the group to the friends that are within reach.
    fn ways_to_friends(&self, width: Width) -> PointSet {
        let (size, open) = (self.size, self.reachable - self.stones);
        let from = |stones: PointSet, steps: usize| grow(size, stones, open, steps);
        let ways = |friend: PointSet| {
            let is_met = |&steps: &usize| size.beside(from(self.group, steps)).meets(friend);
            let length = (1..FRIEND_REACH + width).find(is_met)? + 2 + width / 2 * 2;
            let points =
                (1..=length).map(|nth| from(self.group, nth) & from(friend, length + 1 - nth));
            Some(points.collect::<PointSet>())
        };
        size.parts(self.friends).filter_map(ways).collect()
    }
}

/// The empty points that are nearer to one side's stones than to the other's.
pub(in crate::solver) fn ground_held(board: &Board, colour: Colour) -> PointSet {
    nearer(board, board.stones(colour), board.stones(colour.opponent()), 0, REACH)
}

/// The empty points within `steps` of `stones`, and more than `lead` steps further from `rivals`.
fn nearer(
    board: &Board,
    stones: PointSet,
    rivals: PointSet,
    lead: usize,
    steps: usize,
) -> PointSet {
    let (size, empty) = (board.size(), board.empty_points());
    let (mut own, mut theirs) = (stones, grow(size, rivals, empty, lead));
    let mut nearer = PointSet::EMPTY;
    for _ in 0..steps {
        (own, theirs) = (grow(size, own, empty, 1), grow(size, theirs, empty, 1));
        nearer |= own - theirs;
    }
    nearer & empty
}

/// With the group and its liberties taken away, the board falls into parts. The outside is the largest
/// that the attacker faces, and those that face the same stones. The rest is the defender's own.
fn outside(board: &Board, attackers: PointSet, group: PointSet) -> PointSet {
    let size = board.size();
    let free = size.points() - attackers - group;
    let faced = |part: PointSet| size.flood(size.beside(part), attackers).len();
    let largest = size.parts(free).max_by_key(|&part| faced(part).min(NOOK) * part.len());
    size.flood(largest.filter(|&part| faced(part) > 0).unwrap_or_default(), free | attackers)
        - attackers
}
