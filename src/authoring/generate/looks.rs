//! Whether a position could come from a game, and belongs in a book.

use super::Theme;
use super::candidate::Candidate;
use super::proof::Proof;
use crate::analysis::groups_in_atari;
use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, Point, PointSet};
use crate::solver::Goal;
use crate::tutor::Ply;

const MOST_STONES: usize = 30;
/// With no edge to help, a wall must go all the way round.
const MOST_STONES_IN_THE_CENTRE: usize = 36;
const FEWEST_STONES: usize = 5;
const FEWEST_FOR_A_TESUJI: usize = 10;
/// The empty points inside a wall.
const LARGEST_PEN: usize = 16;
const LONGEST_ROW: i8 = 7;
/// Outside life and death.
const MOST_ON_THE_EDGE: usize = 4;
/// The liberties of besieging stones that a defender might hope to catch.
const WORTH_PRESSING: usize = 4;
const STRAY: f32 = 1.5;

/// Judged on the stones alone, before any search. Less is better.
#[derive(Clone, Copy, Debug)]
pub(super) struct Looks {
    /// Shapes that a player would not make without a reason.
    pub flaws: f32,
    stones: usize,
    strays: usize,
}

impl Looks {
    /// `None` if it is beyond mending.
    pub(super) fn of(candidate @ Candidate { board, goal, .. }: &Candidate) -> Option<Self> {
        let stones = board.occupied().len();
        let has_block =
            |colour: Colour| corners(board, board.stones(colour)).meets(board.stones(colour));
        let is_ringed = goal.is_life_and_death() && candidate.is_in_the_centre();
        let most = if is_ringed { MOST_STONES_IN_THE_CENTRE } else { MOST_STONES };
        if !(FEWEST_STONES..=most).contains(&stones) || Colour::BOTH.into_iter().any(has_block) {
            return None;
        }
        let flaws =
            if goal.is_life_and_death() { of_group(candidate)? } else { of_fight(candidate)? };
        let strays = strays(candidate).len();
        Some(Self { flaws: flaws + STRAY * strays as f32, stones, strays })
    }

    /// Some ideas need a crowd.
    pub(super) fn is_fit_to_print(self, theme: Option<Theme>) -> bool {
        let most = match theme {
            Some(Theme::LongRace | Theme::Centre) => 6.5,
            Some(Theme::UnderTheStones | Theme::Race) => 6.0,
            Some(
                Theme::Underneath
                | Theme::Shortage
                | Theme::BentFour
                | Theme::Seki
                | Theme::TakeTheKo,
            ) => 5.0,
            _ => 4.3,
        };
        let is_bare =
            theme.is_some_and(Theme::is_of_part_four) && self.stones < FEWEST_FOR_A_TESUJI;
        self.flaws <= most && !is_bare && self.strays == 0
    }
}

/// Stones that nobody would have played: on the first line with no friend by them or no stone
/// touching them, crowded along it, or ruled in one long row. A placement inside a group is none.
fn strays(candidate @ Candidate { board, goal, target }: &Candidate) -> PointSet {
    let size = board.size();
    let group = candidate.defender().map(|colour| board.stones(colour)).unwrap_or_default();
    let friends = |stone: Point| board.at(stone).map(|own| board.stones(own)).unwrap_or_default();
    let is_lone = |&stone: &Point| {
        let is_for_eyes = goal.is_life_and_death() && group.contains(stone);
        !size.around(stone.into()).meets(friends(stone) - stone.into())
            || !(is_for_eyes || size.neighbours(stone).meets(board.occupied()))
    };
    let starts_row = |&stone: &Point| {
        [(1, 0), (0, 1)].into_iter().any(|(right, up)| {
            (1..=LONGEST_ROW).all(|nth| {
                stone.offset(nth * right, nth * up).is_some_and(|at| friends(stone).contains(at))
            })
        })
    };
    let is_placed = |stone: Point| {
        let beyond = size.around(size.around(stone.into()));
        let is_roofed = (size.around(stone.into()) & group).len() > 1
            || (size.corners().meets(size.around(stone.into())) && beyond.meets(group));
        goal.is_life_and_death() && !group.contains(stone) && is_roofed
    };
    let on_edge = (board.occupied() & size.edge()) - *target;
    let lone = on_edge.iter().filter(is_lone).filter(|&stone| !is_placed(stone));
    let crowd = on_edge.iter().skip(MOST_ON_THE_EDGE).filter(|_| !goal.is_life_and_death());
    lone.chain(crowd).chain(board.occupied().iter().filter(starts_row)).collect()
}

/// The points that complete a square of four with three of these stones.
fn corners(board: &Board, stones: PointSet) -> PointSet {
    let completes = |&point: &Point| {
        [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().any(|(right, up)| {
            [(right, 0), (0, up), (right, up)]
                .into_iter()
                .all(|(right, up)| point.offset(right, up).is_some_and(|at| stones.contains(at)))
        })
    };
    board.size().beside(stones).iter().filter(completes).collect()
}

fn empty_triangles(board: &Board, stones: PointSet) -> PointSet {
    corners(board, stones) & board.empty_points()
}

fn weighed<const N: usize>(flaws: [(f32, usize); N]) -> f32 {
    flaws.into_iter().map(|(weight, times)| weight * times as f32).sum()
}

/// Where the group can walk. A wall may be open on the first line, and may have one-point jumps.
fn pen(board: &Board, defender: Colour) -> Option<PointSet> {
    let (size, own, other) =
        (board.size(), board.stones(defender), board.stones(defender.opponent()));
    let is_jump = |&point: &Point| {
        let is_held =
            |right: i8, up: i8| point.offset(right, up).is_some_and(|at| other.contains(at));
        (is_held(1, 0) && is_held(-1, 0)) || (is_held(0, 1) && is_held(0, -1))
    };
    let gates = (size.around(other - size.edge()) & size.edge())
        | size.beside(other).iter().filter(is_jump).collect();
    let walked = size.flood(own, own | (board.empty_points() - gates));
    Some(walked | (size.beside(walked) - other)).filter(|&pen| (pen - own).len() <= LARGEST_PEN)
}

/// A group with a firm wall, which is no thicker than it need be.
fn of_group(candidate @ Candidate { board, target, .. }: &Candidate) -> Option<f32> {
    let (defender, size) = (candidate.defender()?, board.size());
    let (own, other, edge) =
        (board.stones(defender), board.stones(defender.opponent()), size.edge());
    let pen = pen(board, defender)?;
    let is_adrift =
        |group: PointSet| group != own && !size.beside(size.around(group)).meets(own - group);
    if size.parts(own).any(is_adrift)
        || own.len() < 4
        || target.len() < 2
        || board.liberties_of(*target).len() < 2
    {
        return None;
    }
    let outside = board.empty_points() - pen - edge;
    let wall = size.flood(size.beside(outside), other);
    let is_weak = |part: &PointSet| (board.liberties_of(*part) - pen).len() <= 2;
    let is_unsupported = |part: &PointSet| !size.around(*part).meets(wall - *part);
    let hanging = Colour::BOTH.into_iter().flat_map(|colour| groups_in_atari(board, colour));
    let inner = other - wall;
    let holes = |point: &Point| size.parts_meeting(wall, size.neighbours(*point)).count() > 1;
    let holes: PointSet = (size.beside(wall) & board.empty_points()).iter().filter(holes).collect();
    // Two stones on a diagonal can be cut only where the other side has one of the points between them.
    let is_cut = |&point: &Point| {
        let is_mouth = (size.neighbours(point) - wall).len() <= 1;
        let across = (size.diagonals(point) & own).iter();
        !is_mouth
            && across
                .into_iter()
                .any(|stone| (size.neighbours(stone) & size.neighbours(point) & wall).len() == 2)
    };
    let is_gap = |&point: &Point| pen.contains(point) && size.neighbours(point).meets(outside);
    let gaps = ((size.beside(wall) & board.empty_points()) - edge).iter().filter(is_gap).count();
    Some(weighed([
        (1.2, holes.iter().filter(is_cut).count()),
        (1.0, gaps),
        (0.4, ((own & edge) - size.beside(own - edge)).len()),
        (0.3, empty_triangles(board, own).len()),
        (0.3, empty_triangles(board, other).len()),
        (0.35, (own & edge).len()),
        (0.6, (wall & edge).len()),
        (0.35, inner.len()),
        (0.5, size.parts(own).count().saturating_sub(2)),
        (0.4, size.parts(wall).count().saturating_sub(1)),
        (1.5, size.parts(wall).filter(is_weak).count()),
        (0.5, size.parts(wall).filter(is_unsupported).count().saturating_sub(1)),
        (2.0, (wall - size.around(pen | inner)).len().saturating_sub(1)),
        (0.8, hanging.count()),
        (0.5, other.len().saturating_sub(own.len() + 6)),
    ]))
}

/// Both sides have played about as often, mostly off the edge, and with few clumsy shapes.
fn of_fight(Candidate { board, goal, target }: &Candidate) -> Option<f32> {
    let (size, stones) = (board.size(), board.occupied());
    let liberties = board.liberties_of(*target);
    // Stones that enclose the last liberty of the target are where they must be, even on the edge.
    let enclosing = liberties
        .only()
        .map(|point| size.neighbours(point) | *target | size.beside(*target))
        .filter(|_| !size.beside(liberties).meets(board.empty_points()));
    let on_edge = (stones & size.edge()) - enclosing.unwrap_or_default();
    let unsupported = on_edge - size.beside(stones - size.edge());
    let [black, white] = Colour::BOTH.map(|colour| board.stones(colour));
    let hanging = Colour::BOTH.into_iter().flat_map(|colour| groups_in_atari(board, colour));
    let hanging = hanging.filter(|(stones, _)| !stones.meets(*target)).count();
    let allowed = usize::from(liberties.len() == 1 || *goal == Goal::Save);
    let groups = || size.parts(black).chain(size.parts(white));
    let is_alone = |&group: &PointSet| {
        let own = if group.meets(black) { black } else { white };
        group.len() == 1
            && !size.around(group).meets(own)
            && !size.beside(group).meets(*target)
            && group != *target
    };
    let is_weak = |&group: &PointSet| {
        board.liberties_of(group).len() <= 2 && !group.meets(*target | size.beside(*target))
    };
    (hanging <= allowed + 1).then_some(weighed([
        (0.5, groups().filter(is_alone).count()),
        (0.4, groups().filter(is_weak).count()),
        (0.45, groups().count().saturating_sub(5)),
        (0.8, empty_triangles(board, black).len() + empty_triangles(board, white).len()),
        (0.4, on_edge.len()),
        (1.2, unsupported.len()),
        (0.9, black.len().abs_diff(white.len()).saturating_sub(1 + stones.len() / 12)),
        (1.5, hanging.saturating_sub(allowed)),
        (0.15, stones.len().saturating_sub(20)),
    ]))
}

/// Whether the solution leaves nothing that a learner would rightly ask about.
pub(super) fn is_natural(proof: &Proof) -> bool {
    let (board, end, learner) = (&proof.start.board, proof.end.board(), proof.learner());
    let in_atari = |board: &Board, colour: Colour| {
        groups_in_atari(board, colour).map(|(stones, _)| stones).collect::<PointSet>()
    };
    let captured: PointSet = proof.moves.iter().map(|played| played.captured).collect();
    if proof.region.is_some() {
        let loose = Colour::BOTH.map(|colour| in_atari(board, colour).len());
        return loose.iter().all(|&stones| stones <= 3)
            && (learner != proof.defender || !captured.meets(proof.start.target));
    }
    let hanging = (in_atari(board, learner.opponent()) - proof.start.target - captured)
        | in_atari(end, learner);
    let is_ko = proof.moves.len() == 1 && proof.makes_ko();
    let plies = proof.plies();
    let is_sensible = |reply: &Ply| match proof.start.goal {
        Goal::Capture => resists(reply, proof.start.target),
        Goal::Cut => {
            !in_atari(reply.board(), proof.defender).meets(proof.start.target)
                || reply.board().group(reply.point).meets(proof.start.target)
        }
        _ => true,
    };
    hanging.len() <= usize::from(is_ko) && plies.iter().skip(1).step_by(2).all(is_sensible)
}

/// Whether a move runs, captures, or presses stones that hem the target in.
fn resists(reply: &Ply, target: PointSet) -> bool {
    let (board, size) = (&reply.before.board, reply.before.board.size());
    let stones = board.groups_at(target);
    let is_besieger =
        |group: PointSet| size.beside(group).meets(stones | board.liberties_of(stones));
    size.around(stones).contains(reply.point)
        || !reply.captured().is_empty()
        || reply
            .touches(reply.after.to_play)
            .any(|group| is_besieger(group) && board.liberties_of(group).len() <= WORTH_PRESSING)
}
