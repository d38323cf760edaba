//! Whether a position could come from a game, and belongs in a book.

use super::candidate::Candidate;
use super::proof::Proof;
use crate::analysis::groups_in_atari;
use crate::content::Window;
use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, Point, PointSet};
use crate::solver::Goal;

const MOST_STONES_IN_A_CHASE: usize = 17;
const MOST_STONES_IN_A_SHAPE: usize = 28;

/// The 2×2 squares that hold this many stones of a colour, and none of the other.
fn squares(board: &Board, colour: Colour, stones: usize) -> usize {
    let squares = Window::around(board.stones(colour))
        .map(Window::points)
        .unwrap_or_default()
        .iter()
        .filter_map(|point| {
            [(0, 0), (1, 0), (0, 1), (1, 1)]
                .into_iter()
                .map(|(right, up)| point.offset(right, up))
                .collect::<Option<PointSet>>()
        });
    squares
        .filter(|&square| {
            (square & board.stones(colour)).len() == stones
                && !square.meets(board.stones(colour.opponent()))
        })
        .count()
}

/// Both sides have played about as often, mostly off the edge, and with few clumsy shapes.
fn is_game_like(Candidate { board, target, .. }: &Candidate) -> bool {
    let (size, stones) = (board.size(), board.occupied());
    // Stones that enclose the last liberty of the target are where they must be, even on the edge.
    let enclosing = board
        .liberties_of(*target)
        .only()
        .map(|point| size.neighbours(point) | *target | size.beside(*target))
        .filter(|_| !size.beside(board.liberties_of(*target)).meets(board.empty_points()));
    let on_edge = (stones & size.edge()) - enclosing.unwrap_or_default();
    let [black, white] = Colour::BOTH.map(|colour| board.stones(colour).len());
    let empty_triangles: usize =
        Colour::BOTH.into_iter().map(|colour| squares(board, colour, 3)).sum();
    (5..=MOST_STONES_IN_A_CHASE).contains(&(black + white))
        && black.abs_diff(white) <= 2 + (black + white) / 10
        && empty_triangles <= 1
        && on_edge.iter().all(|stone| size.neighbours(stone).meets(stones - size.edge()))
        && on_edge.len() * 10 <= stones.len() * 3
}

/// Judged on the stones alone, before any search.
pub(super) fn is_promising(candidate @ Candidate { board, goal, target }: &Candidate) -> bool {
    let (Some(defender), size) = (target.first().and_then(|stone| board.at(stone)), board.size())
    else {
        return false;
    };
    let (own, other) = (board.stones(defender), board.stones(defender.opponent()));
    if Colour::BOTH.into_iter().any(|colour| squares(board, colour, 4) > 0) {
        return false;
    }
    if !goal.is_life_and_death() {
        let hanging = Colour::BOTH
            .into_iter()
            .flat_map(|colour| groups_in_atari(board, colour))
            .filter(|(stones, _)| !stones.meets(*target));
        return hanging.count()
            <= usize::from(board.liberties_of(*target).len() == 1 || *goal == Goal::Save)
            && is_game_like(candidate);
    }
    let is_adrift =
        |group: PointSet| group != own && !size.beside(size.around(group)).meets(own - group);
    own.len() + other.len() <= MOST_STONES_IN_A_SHAPE
        && other.len() <= own.len() + 7
        && size.parts(own).count() <= 4
        && !size.parts(own).any(is_adrift)
        && target.len() >= 3
        && board.liberties_of(*target).len() > 1
}

/// Takes off the stones that have no part in the fight. `None` if what is left does not look like Go.
pub(super) fn tidied(mut proof: Proof) -> Option<Proof> {
    is_natural(&proof).then_some(())?;
    for group in bystanders(&proof) {
        if is_promising(&Candidate { board: proof.start.board.without(group), ..proof.start }) {
            proof = without(&proof, group).unwrap_or(proof);
        }
    }
    // A stone that stands apart must matter, as a ladder breaker does.
    let strays = strays(&proof);
    (is_natural(&proof) && (strays.is_empty() || without(&proof, strays).is_none()))
        .then_some(proof)
}

/// The proof with these stones taken off, if its line stays the same.
fn without(proof: &Proof, stones: PointSet) -> Option<Proof> {
    let barer =
        Proof::of(Candidate { board: proof.start.board.without(stones), ..proof.start }, None);
    barer.filter(|barer| barer.actions().eq(proof.actions()))
}

/// In a chase, the stones that do not touch the fight, the farthest first. In a shape, the stones inside.
fn bystanders(proof: &Proof) -> Vec<PointSet> {
    let (board, size) = (&proof.start.board, proof.start.board.size());
    let attackers = board.stones(proof.defender.opponent());
    if let Some(region) = proof.region {
        let is_idle = |group: &PointSet| {
            group.len() == 1 && !proof.moves.iter().any(|played| played.captured.meets(*group))
        };
        return size.parts(attackers & region).filter(is_idle).collect();
    }
    let fight = proof.start.target | proof.points();
    let mut far: Vec<Point> = (board.occupied() - size.around(fight) - fight).iter().collect();
    far.sort_by_key(|stone| {
        std::cmp::Reverse(fight.iter().map(|point| point.distance(*stone)).min())
    });
    far.into_iter().map(PointSet::from).collect()
}

/// In a chase, the stones that touch nothing of the fight, however indirectly.
fn strays(proof: &Proof) -> PointSet {
    let (board, size) = (&proof.start.board, proof.start.board.size());
    let grown = |near: &PointSet| {
        Some(*near | (size.around(*near) & board.occupied())).filter(|wider| wider != near)
    };
    let reached = std::iter::successors(Some(proof.start.target | proof.points()), grown).last();
    if proof.region.is_some() {
        PointSet::EMPTY
    } else {
        board.occupied() - reached.unwrap_or_default()
    }
}

fn is_natural(proof: &Proof) -> bool {
    let (board, end, learner) = (&proof.start.board, proof.end.board(), proof.learner());
    let in_atari = |board: &Board, colour: Colour| {
        groups_in_atari(board, colour).map(|(stones, _)| stones).collect::<PointSet>()
    };
    let captured: PointSet = proof.moves.iter().map(|played| played.captured).collect();
    if proof.region.is_some() {
        let lost = (board.stones(proof.defender) & captured).len();
        let loose = Colour::BOTH.map(|colour| in_atari(board, colour).len());
        return loose.iter().all(|&stones| stones <= 3)
            && (learner != proof.defender || (lost <= 2 && !captured.meets(proof.start.target)));
    }
    // A learner would rightly ask why a hanging group is left hanging.
    let hanging = (in_atari(board, learner.opponent()) - proof.start.target - captured)
        | in_atari(end, learner);
    let is_ko = proof.moves.len() == 1 && proof.makes_ko();
    is_game_like(&proof.start) && hanging.len() <= usize::from(is_ko)
}
