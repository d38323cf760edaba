//! Finds the part of the board on which a fight is read out, and what may be assumed around it.

mod gap;
mod walls;

pub(super) use gap::ground_held;

use super::engine::{Ground, Stake};
use super::limits::Care;
use crate::analysis::pass_alive;
use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, PointSet, Size};
use gap::Gap;
use walls::{Walls, Weak};

/// A space behind a weak group is read whole if it has no more empty points than this.
const POCKET: usize = 12;

/// How far beyond its liberties an open fight is read: 1 for a frame just outside them.
pub(super) type Width = usize;

/// The frame into which a group that may be getting out is followed.
pub(super) const FAR_WIDTH: Width = 8;
/// How many steps beyond the chase of a weak wall that frame lies.
const FAR_CHASE: usize = 6;

/// Which enclosures are of any use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    Any,
    /// Any, on the first board. All that follows rests on its walls, and no reply waits for their test.
    First,
    /// A chase that is not sealed in is read on the whole board, so its survey can stop at the first breach.
    IfSealed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Enclosure {
    /// The points on which moves are read.
    pub region: PointSet,
    /// The target and the stones that share its space. It lives if any of them does.
    pub group: PointSet,
    /// The group, and any stones near it that have run out.
    pub kin: PointSet,
    /// The part of the group that can help to make eyes, but saves nothing by getting out alone.
    strays: PointSet,
    /// The defender's stones that already live. Joining them is life.
    pub friends: PointSet,
    /// Where a gap in the wall is closed: points taken to be attacking stones, though they are not.
    pub frame: PointSet,
    /// The attacker's safe stones around the region, real or assumed.
    wall: PointSet,
    /// Points of the frame that the attacker has no claim to. To get there is to get out.
    exits: PointSet,
    /// The part of the region that lies beyond the group and the weak stones around it.
    outskirts: PointSet,
    /// Only real stones bound the region, so a wider reading would be the same.
    pub is_closed: bool,
}

impl Enclosure {
    pub(crate) fn find(
        board: &Board,
        defender: Colour,
        target: PointSet,
        chosen: Option<PointSet>,
    ) -> Self {
        Survey::new(board, defender, target, chosen, Care::Usual, Scope::First).narrowest()
    }

    /// The stones of this group whose life would be the target's, within a later or wider enclosure.
    pub(super) fn target_within(&self, size: Size, other: &Self) -> PointSet {
        let has_way_out = size.beside(other.region).meets(other.friends | other.exits);
        (if has_way_out { self.group - self.strays } else { self.group }) & other.region
    }

    pub(super) const fn ground(
        &self,
        size: Size,
        defender: Colour,
        stake: Stake,
        target: PointSet,
    ) -> Ground {
        let Self { region, wall, friends, exits, outskirts, is_closed, .. } = *self;
        Ground { size, defender, stake, target, region, wall, friends, exits, outskirts, is_closed }
    }
}

/// The enclosures of one target on one board, each found when it is first wanted.
pub(super) struct Survey {
    board: Board,
    defender: Colour,
    care: Care,
    /// The target's own space: all that it can walk to, or with a gap, all on its side of that.
    home: PointSet,
    group: PointSet,
    strays: PointSet,
    friends: PointSet,
    gap: Option<Gap>,
    walls: Walls,
    /// By width.
    enclosures: Vec<Enclosure>,
}

impl Survey {
    pub(super) fn new(
        board: &Board,
        defender: Colour,
        target: PointSet,
        chosen: Option<PointSet>,
        care: Care,
        scope: Scope,
    ) -> Self {
        let (size, own, target) = (board.size(), board.stones(defender), board.groups_at(target));
        let living = pass_alive(board, defender);
        let living = living.stones - size.flood(target, living.stones | living.eyes);
        let mut walls = Walls::new(board, care, scope);
        let (friends, gap) = match chosen {
            Some(_) => (living, None),
            None => Gap::find(board, defender, target, living, &mut walls),
        };
        let walkable = size.points() - board.stones(defender.opponent()) - friends;
        let chosen = chosen.map(|region| region | target | size.flood(region, own - friends));
        let home = match &gap {
            Some(gap) => gap.inside(1),
            None => size.flood(target, chosen.unwrap_or(walkable) & walkable),
        };
        let group = gap.as_ref().map_or(home & own, |gap| gap.members(board, target));
        let strays = gap.as_ref().map(|gap| gap.strays(board, target)).unwrap_or_default();
        let mut survey = Self {
            board: *board,
            defender,
            care,
            home,
            group,
            strays,
            friends,
            gap,
            walls,
            enclosures: Vec::new(),
        };
        let narrowest = chosen.map_or_else(
            || survey.enclose(1),
            |region| {
                let (friends, wall) = (friends - region, size.points() - region - friends);
                let frame = (size.beside(region) & wall) - board.stones(defender.opponent());
                Enclosure {
                    region,
                    group,
                    kin: group,
                    strays,
                    friends,
                    frame,
                    wall,
                    exits: PointSet::EMPTY,
                    outskirts: PointSet::EMPTY,
                    is_closed: true,
                }
            },
        );
        survey.enclosures.push(narrowest);
        survey
    }

    pub(super) fn narrowest(&self) -> Enclosure {
        self.enclosures[0]
    }

    pub(super) fn enclosure(&mut self, width: Width) -> Enclosure {
        while self.enclosures.len() < width && !self.narrowest().is_closed {
            let wider = self.enclose(self.enclosures.len() + 1);
            self.enclosures.push(wider);
        }
        self.enclosures[width.min(self.enclosures.len()) - 1]
    }

    /// The enclosure, as if every empty point around it held a living friend.
    pub(super) fn leaky_enclosure(&mut self, width: Width) -> Enclosure {
        let enclosure = self.enclosure(width);
        let assumed = assumed(&self.board, enclosure.region);
        Enclosure {
            friends: enclosure.friends | assumed,
            wall: enclosure.wall - assumed,
            ..enclosure
        }
    }

    pub(super) fn is_of(&self, board: &Board) -> bool {
        self.board == *board
    }

    /// Whether it still holds on this board: nothing has changed that it took for granted.
    pub(super) fn covers(&self, board: &Board) -> bool {
        let (size, narrowest) = (board.size(), self.narrowest());
        let changes = Colour::BOTH.map(|colour| {
            let (old, new) = (self.board.stones(colour), board.stones(colour));
            (old - new) | (new - old)
        });
        let outside = (changes[0] | changes[1]) - self.interior();
        let reach = if narrowest.is_closed { 1 } else { gap::REACH };
        // A wall's footing is only as wide as its test went, so one try must not answer for another.
        let is_another_line = outside.meets(self.board.occupied());
        let footing = || self.walls.footing() | grow(size, narrowest.region, size.points(), reach);
        let is_undisturbed = outside.is_empty() || !(is_another_line || outside.meets(footing()));
        is_undisturbed && !self.is_short_of_frame(board)
    }

    /// Where play leaves the survey as it is. A stone beside a frame would be taken for safe, or for shut
    /// in, only because the reading ends there, and one behind a weak wall changes what holds that wall.
    fn interior(&self) -> PointSet {
        let Enclosure { region, is_closed, .. } = self.narrowest();
        if is_closed || self.care < Care::Usual {
            region
        } else {
            self.home - self.board.size().beside(assumed(&self.board, region))
        }
    }

    /// Whether a new defending stone is short of liberties only because the region ends beside it.
    fn is_short_of_frame(&self, board: &Board) -> bool {
        let frame = assumed(&self.board, self.narrowest().region);
        let own = board.stones(self.defender);
        let groups = board.size().parts_meeting(own, own - self.board.stones(self.defender));
        groups
            .map(|group| board.liberties_of(group))
            .any(|liberties| liberties.meets(frame) && (liberties - frame).len() <= 1)
    }

    /// The target's space, and every group around it that could be captured, with room to try.
    fn enclose(&mut self, width: Width) -> Enclosure {
        let (board, size, attacker) = (self.board, self.board.size(), self.defender.opponent());
        let space = self.gap.as_ref().map_or(self.home, |gap| gap.inside(width));
        let (mut region, mut friends) = (space, self.friends);
        // What the defender could fill in attacking the wall, and the attacker in attacking a friend.
        let (mut inside, mut behind) = (self.home, PointSet::EMPTY);
        let mut core = self.gap.as_ref().map_or(self.home, Gap::core);
        loop {
            let around = size.beside(region) - region;
            let mut weak = self.walls.weak(around & board.stones(attacker), inside);
            behind |= weak.stones | (board.liberties_of(weak.stones) - self.home);
            if weak.stones.is_empty() {
                let others = (around & board.stones(self.defender)) - friends;
                // To join a friend is to fill its liberties on the inside.
                weak = self.walls.weak(others, behind | (self.home & board.empty_points()));
                friends |= board.groups_at(others) - weak.stones;
                inside |= weak.stones;
            }
            if weak.stones.is_empty() {
                break;
            }
            region |= weak.stones;
            let (heart, rest) = self.room_to_capture(weak, region, width);
            (region, inside) = (region | heart | rest, inside | heart);
            core |= weak.stones | heart;
            if weak.is_breach {
                break;
            }
        }
        let assumed = assumed(&board, region);
        let (exits, unclaimed) = match &self.gap {
            Some(gap) => (gap.exits & assumed, gap.unclaimed),
            None => (PointSet::EMPTY, PointSet::EMPTY),
        };
        Enclosure {
            region,
            group: self.group,
            kin: self.gap.as_ref().map_or(self.group, |gap| gap.group),
            strays: self.strays,
            friends,
            frame: if self.gap.is_some() { assumed } else { PointSet::EMPTY },
            wall: (size.around(region) - region - board.stones(self.defender) - unclaimed)
                & (assumed | board.stones(attacker)),
            exits,
            outskirts: region - core,
            is_closed: assumed.is_empty(),
        }
    }

    /// The empty points on which the fight over some weak stones is read: their liberties and any
    /// small space behind those, and then the part of the open board that the chase may need.
    fn room_to_capture(&self, weak: Weak, region: PointSet, width: Width) -> (PointSet, PointSet) {
        let (size, empty) = (self.board.size(), self.board.empty_points() - region);
        let liberties = size.beside(weak.stones) & empty;
        let pockets = size.parts_meeting(empty, liberties).filter(|pocket| pocket.len() <= POCKET);
        let chased = grow(size, liberties, weak.chase & empty, 2 * (width - 1));
        // The stones may have moved first, and then run further than their test had to chase them.
        let beyond = if width == FAR_WIDTH { FAR_CHASE } else { usize::from(width > 1) };
        (liberties | pockets.collect(), grow(size, chased, empty, beyond))
    }
}

/// The empty points at which a reading ends. With no gap there is no frame, but the room to chase a
/// weak wall ends in the same way.
fn assumed(board: &Board, region: PointSet) -> PointSet {
    (board.size().beside(region) - region) & board.empty_points()
}

pub(super) fn grow(size: Size, from: PointSet, within: PointSet, steps: usize) -> PointSet {
    (0..steps).fold(from, |set, _| set | (size.beside(set) & within))
}
