//! What the children of a position add up to.

use super::arena::{Arena, Cells};
use super::search::{ENDLESS, Node};
use super::table::{ANY_THREATS, ENDLESS_THREATS, Proof, Status};
use super::zone;
use crate::rules::grid::{Bits, Grid};
use crate::solver::position::Threats;

pub(super) struct Tally {
    pub status: Status,
    /// The open child that looks easiest to beat, and its own estimate of winning.
    pub best: usize,
    pub best_to_win: u32,
    /// The estimate for beating the next easiest.
    pub runner_up: u32,
}

impl Tally {
    pub(super) fn of(arena: &Arena, node: &Node, children: &[Node]) -> Self {
        let mut tally = Self { status: node.status, best: 0, best_to_win: 0, runner_up: ENDLESS };
        if let Some(proof) = win(arena, node, children) {
            return Self { status: Status::Won(proof), ..tally };
        }
        // A refuted move that its refutation does not even touch stands for every other such move.
        let idle = children.iter().filter_map(|child| idle_zone(arena, node, child));
        let matters = idle.fold(arena.region, |matters, zone| matters & zone);
        let (mut least, mut hardest, mut open) = (ENDLESS, 0, 0);
        let near = arena.beside(node.state.eye_space(arena)) | node.state.eye_space(arena);
        let mut has_scout = false;
        for (index, child) in children.iter().enumerate().rev() {
            let Status::Open { to_win, to_lose } = child.status else { continue };
            if matters != arena.region
                && !child.is_retake
                && !(disturbed(arena, node, child) & matters).any()
                && is_covered(arena, node, child, children)
            {
                continue;
            }
            // Moves away from the eyes are searched one at a time, the pass first: one may settle them all.
            if !(child.cell & near).any()
                && disturbed(arena, node, child) == child.cell
                && std::mem::replace(&mut has_scout, true)
            {
                continue;
            }
            (hardest, open) = (hardest.max(to_win), open + 1);
            if to_lose < least {
                (tally.best, tally.best_to_win, tally.runner_up, least) =
                    (index, to_win, least, to_lose);
            } else {
                tally.runner_up = tally.runner_up.min(to_lose);
            }
        }
        tally.status = match open {
            0 => Status::Lost(loss(arena, node, children, matters)),
            // A sum would count the many transpositions of Go again and again.
            _ => Status::Open { to_win: least, to_lose: (hardest + open - 1).min(ENDLESS - 1) },
        };
        tally
    }
}

/// The points that a move fills or empties.
fn disturbed(arena: &Arena, node: &Node, child: &Node) -> Cells {
    child.cell | (child.state.empty(arena) - node.state.empty(arena))
}

fn idle_zone(arena: &Arena, node: &Node, child: &Node) -> Option<Cells> {
    let Status::Won(proof) = child.status else { return None };
    (!proof.provisional && !child.is_retake && !(disturbed(arena, node, child) & proof.zone).any())
        .then_some(proof.zone)
}

/// Whether one idle move's refutation serves for this move too. A capture may touch each in a different place.
fn is_covered(arena: &Arena, node: &Node, child: &Node, children: &[Node]) -> bool {
    let disturbed = disturbed(arena, node, child);
    disturbed == child.cell
        || children
            .iter()
            .filter_map(|other| idle_zone(arena, node, other))
            .any(|zone| !(zone & disturbed).any())
}

fn win(arena: &Arena, node: &Node, children: &[Node]) -> Option<Proof> {
    let wins = children.iter().filter_map(|child| {
        let Status::Lost(proof) = child.status else { return None };
        let bound = if child.is_retake {
            (1 - proof.bound).clamp(1, ENDLESS_THREATS)
        } else {
            -proof.bound
        };
        Some((Proof { bound, length: proof.length.saturating_add(1), ..proof }, child))
    });
    let (proof, child) =
        wins.min_by_key(|(proof, _)| (proof.provisional, proof.bound, proof.length))?;
    Some(Proof {
        zone: zone::before_win(arena, &node.state, child.cell, &child.state, proof.zone),
        ..proof
    })
}

/// Every move that `matters` has been refuted.
fn loss(arena: &Arena, node: &Node, children: &[Node], matters: Cells) -> Proof {
    let is_banned = node.state.ko.any() && node.threats <= 0;
    let bound: Threats = if is_banned { 0 } else { ANY_THREATS };
    let mut loss = Proof { bound, length: 0, zone: Cells::NONE, provisional: false };
    let mut refused = node.state.empty(arena) & matters;
    for child in children {
        refused = refused - child.cell;
        let Status::Won(proof) = child.status else { continue };
        loss.bound =
            loss.bound.min(if child.is_retake { (1 - proof.bound).max(0) } else { -proof.bound });
        loss.length = loss.length.max(proof.length.saturating_add(1));
        loss.provisional |= proof.provisional;
        let change = if idle_zone(arena, node, child).is_some() {
            Cells::NONE
        } else {
            zone::change(arena, &node.state, child.cell, &child.state)
        };
        loss.zone = loss.zone | proof.zone | change;
    }
    let whole = refused
        .each()
        .fold(loss.zone, |whole, cell| whole | zone::refusal(arena, &node.state, cell));
    Proof { zone: zone::secured(arena, &node.state, whole), ..loss }
}
