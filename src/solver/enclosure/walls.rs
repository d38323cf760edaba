//! Tells the groups around a fight that can be relied on from those that could be captured.

use rustc_hash::FxHashMap;

use super::{POCKET, Scope};
use crate::analysis::pass_alive;
use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, PointSet};
use crate::solver::engine::{self, Ground, Margin, Stake};
use crate::solver::limits::{Budget, Care, Limits};
use crate::solver::margins::deepen;
use crate::solver::{Fate, Position, Role, Unknown};

/// The allowance for attacking one group.
const POSITIONS: u64 = 3_200;
const HASTY_POSITIONS: u64 = 400;
const THOROUGH_POSITIONS: u64 = 20_000;
/// A group with this many liberties, which open on this many empty points, needs no reading.
const PLENTY: (usize, usize) = (6, 14);

#[derive(Clone, Copy, Default)]
pub(super) struct Weak {
    pub stones: PointSet,
    /// The points on which they are captured.
    pub chase: PointSet,
    /// Some of them face the open board, and the rest have not been looked at.
    pub is_breach: bool,
}

impl Weak {
    fn add(&mut self, stones: PointSet, chase: PointSet) {
        (self.stones, self.chase) = (self.stones | stones, self.chase | chase);
    }
}

pub(super) struct Walls {
    board: Board,
    care: Care,
    scope: Scope,
    /// By the stones attacked, and the points that they were not allowed as liberties.
    attacks: FxHashMap<(PointSet, PointSet), Attack>,
    footing: PointSet,
}

#[derive(Clone, Copy)]
enum Attack {
    Fails,
    Captures(PointSet),
    /// The stones cannot be shown to be safe, as in a seki or a long race.
    Unclear,
}

impl Walls {
    pub(super) fn new(board: &Board, care: Care, scope: Scope) -> Self {
        Self { board: *board, care, scope, attacks: FxHashMap::default(), footing: PointSet::EMPTY }
    }

    /// The points on which the safety of the groups found safe depends.
    pub(super) const fn footing(&self) -> PointSet {
        self.footing
    }

    /// Of the groups at these stones, all of one colour, those that their enemy could capture by
    /// playing first, once it had filled every liberty in `lost`.
    pub(super) fn weak(&mut self, stones: PointSet, lost: PointSet) -> Weak {
        let (board, size) = (self.board, self.board.size());
        let Some(owner) = stones.first().and_then(|stone| board.at(stone)) else {
            return Weak::default();
        };
        let (empty, mut weak) = (board.empty_points() - lost, Weak::default());
        let mut shaky = PointSet::EMPTY;
        let mut immortal = None;
        let mut groups: Vec<PointSet> = size.parts_meeting(board.stones(owner), stones).collect();
        groups.sort_by_key(|&group| (size.beside(group) & empty).len());
        for group in groups {
            let liberties = size.beside(group) & empty;
            self.footing |= group | liberties;
            if liberties.len() >= PLENTY.0 && size.flood(liberties, empty).len() >= PLENTY.1
                || group.meets(*immortal.get_or_insert_with(|| pass_alive(&board, owner).stones))
            {
                continue;
            }
            match self.attack(owner, group, lost) {
                Attack::Fails if liberties.len() == 2 => shaky |= group,
                Attack::Fails => {}
                Attack::Captures(zone) => weak.add(group, zone),
                Attack::Unclear => weak.add(group, size.around(size.around(group))),
            }
            let is_open =
                || size.parts_meeting(empty, liberties).any(|part| part.len() > 2 * POCKET);
            if self.scope == Scope::IfSealed && weak.stones.meets(group) && is_open() {
                return Weak { is_breach: true, ..weak };
            }
        }
        // One move can attack two groups, each of which is safe alone.
        let forks = (size.beside(shaky) & empty).iter();
        for forked in forks.map(|point| size.flood(size.neighbours(point), shaky)) {
            if size.parts(forked).count() > 1
                && let Attack::Captures(zone) = self.attack(owner, forked, lost)
            {
                weak.add(forked, zone);
            }
        }
        weak
    }

    fn attack(&mut self, owner: Colour, target: PointSet, lost: PointSet) -> Attack {
        if let Some(&attack) = self.attacks.get(&(target, lost)) {
            return attack;
        }
        let attack = self.read(owner, target, lost);
        self.attacks.insert((target, lost), attack);
        attack
    }

    fn read(&mut self, owner: Colour, target: PointSet, lost: PointSet) -> Attack {
        let (board, size) = (&self.board, self.board.size());
        let (own, empty) = (board.stones(owner), board.empty_points() - lost);
        let wall = (lost - own) | size.smothered(own, own, empty);
        if wall.meets(target) {
            return Attack::Unclear;
        }
        let mut engine = engine::on(Ground {
            size,
            defender: owner,
            stake: Stake::Stones { is_open: true },
            target,
            region: size.points() - wall,
            wall,
            friends: PointSet::EMPTY,
            exits: PointSet::EMPTY,
            outskirts: PointSet::EMPTY,
            is_closed: false,
        });
        // Such stones are chased at once, and may get some room on their way to being captured.
        let is_thin = (size.beside(target) & empty).len() <= 2;
        let (positions, widest) = match self.care {
            Care::Hasty => (HASTY_POSITIONS, Margin::Narrow),
            Care::Usual if self.scope == Scope::First && is_thin => (POSITIONS, Margin::Clear),
            Care::Brief | Care::Usual => (POSITIONS, Margin::Fair),
            Care::Thorough => (THOROUGH_POSITIONS, Margin::Clear),
        };
        let limits = Limits { positions, care: self.care, ..Limits::default() };
        let position = Position::new(*board, owner.opponent());
        let mut read = |widest: Margin| {
            deepen(engine.as_mut(), &position, Role::Attacker, widest, &mut Budget::new(&limits))
        };
        // Sound stones on a small board may lack the room for the widest margin.
        let reading = match read(widest) {
            Err(Unknown) if widest > Margin::Fair => read(Margin::Fair),
            other => other,
        };
        match reading {
            Ok(reading) if reading.finding.fate == Fate::Alive => {
                self.footing |= reading.zone;
                Attack::Fails
            }
            Ok(reading) => Attack::Captures(reading.zone),
            Err(Unknown) => Attack::Unclear,
        }
    }
}
