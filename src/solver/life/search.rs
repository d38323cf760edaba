//! Depth-first proof-number search.
//!
//! One side, the prover, must win in finitely many moves; endless play is a win for the other.
//! So a prover's win never depends on the moves that led to a position. A failure may: it is kept
//! as provisional until `confirm` has shown that the prover has no way out of the repetitions.

use rustc_hash::FxHashSet;

use super::arena::{Arena, Cells};
use super::estimate::estimate;
use super::state::{End, State};
use super::table::{ANY_THREATS, ENDLESS_THREATS, Proof, Status, Table};
use super::tally::Tally;
use crate::rules::grid::Bits;
use crate::solver::limits::Budget;
use crate::solver::position::Threats;
use crate::solver::{Role, Unknown};

pub(super) const ENDLESS: u32 = u32::MAX / 2;
/// Bounds the stack. Real proofs are far shorter.
const LONGEST_LINE: usize = 600;
/// Bounds the memory of the results that wait to be confirmed.
const MOST_PROVISIONAL: usize = 400_000;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub state: State,
    key: u64,
    pub threats: Threats,
    /// The move that led here; none for a pass.
    pub cell: Cells,
    pub is_retake: bool,
    pub status: Status,
}

impl Node {
    const fn id(&self) -> (u64, Threats) {
        (self.key, self.threats)
    }
}

pub(super) struct Search<'a, 'b> {
    arena: &'a Arena,
    table: &'a mut Table,
    budget: &'a mut Budget<'b>,
    prover: Role,
    line: Vec<(u64, Threats)>,
    /// The children of every position on the line, end to end.
    nodes: Vec<Node>,
}

impl<'a, 'b> Search<'a, 'b> {
    pub(super) const fn new(
        arena: &'a Arena,
        table: &'a mut Table,
        budget: &'a mut Budget<'b>,
        prover: Role,
    ) -> Self {
        Self { arena, table, budget, prover, line: Vec::new(), nodes: Vec::new() }
    }

    /// The length of a proof that the prover wins with these threats of its own, if there is one.
    pub(super) fn prove(&mut self, state: State, threats: Threats) -> Result<Option<u8>, Unknown> {
        let threats = if state.to_play == self.prover { threats } else { -threats };
        let root = self.node(state, threats, Cells::NONE, false);
        loop {
            self.table.drop_provisional();
            let root = self.settle(root)?;
            let (proved, proof) = self.result(&root);
            if proved {
                return Ok(Some(proof.length));
            }
            if !proof.provisional || self.confirm(root)? {
                return Ok(None);
            }
        }
    }

    /// The moves that the last proof found to win for the side to move, with each one's length.
    pub(super) fn known_wins(&mut self, state: State, threats: Threats) -> Vec<(Cells, u8)> {
        let threats = if state.to_play == self.prover { threats } else { -threats };
        let root = self.node(state, threats, Cells::NONE, false);
        let wins = self.children(&root).into_iter().filter_map(|child| match child.status {
            Status::Lost(proof) if !proof.provisional && !child.is_retake => {
                Some((child.cell, proof.length))
            }
            _ => None,
        });
        wins.collect()
    }

    /// Whether the prover wins a settled node, and the proof either way.
    fn result(&self, node: &Node) -> (bool, Proof) {
        let provers_turn = node.state.to_play == self.prover;
        match node.status {
            Status::Won(proof) => (provers_turn, proof),
            Status::Lost(proof) => (!provers_turn, proof),
            Status::Open { .. } => unreachable!("`settle` returns only settled nodes"),
        }
    }

    fn settle(&mut self, node: Node) -> Result<Node, Unknown> {
        let mut node = self.node(node.state, node.threats, node.cell, node.is_retake);
        while matches!(node.status, Status::Open { .. }) {
            node.status = self.deepen(&node, ENDLESS, ENDLESS)?;
        }
        Ok(node)
    }

    /// Whether the provisional failures under `root` close on each other. If so, they become firm.
    fn confirm(&mut self, root: Node) -> Result<bool, Unknown> {
        let mut seen = FxHashSet::from_iter([root.id()]);
        let mut found = vec![root];
        let mut next = 0;
        while let Some(&node) = found.get(next) {
            next += 1;
            let provers_turn = node.state.to_play == self.prover;
            let mut children = self.children(&node);
            children.sort_by_key(|child| match child.status {
                Status::Lost(proof) => u8::from(proof.provisional),
                _ => 2,
            });
            let mut holds = provers_turn;
            for child in children {
                let child = self.settle(child)?;
                let (proved, proof) = self.result(&child);
                if !proved && proof.provisional && seen.insert(child.id()) {
                    found.push(child);
                }
                // The prover must fail with every move; the other side needs only one.
                if proved == provers_turn {
                    holds = !provers_turn;
                    break;
                }
            }
            if !holds || found.len() > MOST_PROVISIONAL {
                return if holds { Err(Unknown) } else { Ok(false) };
            }
        }
        for node in found {
            let proof = Proof {
                bound: node.threats,
                length: 0,
                zone: self.arena.region,
                provisional: false,
            };
            self.table.put(node.key, node.threats, self.failure(&node.state, proof), 1 << 8);
        }
        Ok(true)
    }

    /// The prover's failure, from the view of the side to move.
    fn failure(&self, state: &State, proof: Proof) -> Status {
        if state.to_play == self.prover { Status::Lost(proof) } else { Status::Won(proof) }
    }

    fn node(&self, state: State, threats: Threats, cell: Cells, is_retake: bool) -> Node {
        let key = state.key(self.prover);
        let status = match self.table.get(key, threats) {
            Some(settled @ (Status::Won(_) | Status::Lost(_))) => settled,
            _ if self.line.contains(&(key, threats)) => self.failure(
                &state,
                Proof { bound: threats, length: 0, zone: self.arena.region, provisional: true },
            ),
            Some(open) => open,
            None => match state.end(self.arena) {
                Some((End::Alive, zone)) => ended(&state, Role::Defender, ANY_THREATS, zone),
                Some((End::Dead, zone)) => ended(&state, Role::Attacker, ANY_THREATS, zone),
                Some((End::FalseEyes, zone)) if threats.abs() < ENDLESS_THREATS => {
                    ended(&state, Role::Attacker, ENDLESS_THREATS / 2, zone)
                }
                Some((End::FalseEyes, _)) | None => estimate(self.arena, &state, cell),
            },
        };
        Node { state, key, threats, cell, is_retake, status }
    }

    fn children(&mut self, node: &Node) -> Vec<Node> {
        let start = self.nodes.len();
        self.expand(node);
        self.nodes.split_off(start)
    }

    fn expand(&mut self, &Node { state, threats, .. }: &Node) {
        for cell in state.empty(self.arena).each() {
            let is_retake = cell == state.ko;
            if is_retake && threats <= 0 {
                continue;
            }
            if let Some(next) = state.placed(self.arena, cell) {
                self.nodes.push(self.node(
                    next,
                    Threats::from(is_retake && threats < ENDLESS_THREATS) - threats,
                    cell,
                    is_retake,
                ));
            }
        }
        // The pass comes last, where `Tally` looks first.
        // It can gain the prover nothing but the lifting of a ko ban.
        if state.to_play != self.prover || state.ko.any() {
            self.nodes.push(self.node(state.passed(), -threats, Cells::NONE, false));
        }
    }

    /// Searches under `node` until it is settled or an estimate reaches its limit.
    fn deepen(&mut self, node: &Node, win_limit: u32, loss_limit: u32) -> Result<Status, Unknown> {
        self.budget.spend()?;
        if self.line.len() >= LONGEST_LINE || self.table.provisional_len() > MOST_PROVISIONAL {
            return Err(Unknown);
        }
        let (start, spent) = (self.nodes.len(), self.budget.spent());
        self.line.push(node.id());
        self.expand(node);
        let status = loop {
            let tally = Tally::of(self.arena, node, &self.nodes[start..]);
            let Status::Open { to_win, to_lose } = tally.status else { break tally.status };
            if to_win >= win_limit || to_lose >= loss_limit {
                break tally.status;
            }
            let best = start + tally.best;
            let mut child = self.nodes[best];
            // Another line may have settled the child since it was listed.
            child.status = match self.table.get(child.key, child.threats) {
                Some(settled @ (Status::Won(_) | Status::Lost(_))) => settled,
                _ => {
                    let runner_up = tally.runner_up.saturating_add(tally.runner_up / 2 + 1);
                    self.deepen(
                        &child,
                        loss_limit - to_lose + tally.best_to_win,
                        win_limit.min(runner_up),
                    )?
                }
            };
            self.nodes[best] = child;
        };
        self.line.pop();
        self.nodes.truncate(start);
        self.table.put(node.key, node.threats, status, self.budget.spent() - spent);
        Ok(status)
    }
}

/// A win that holds though the loser has this many threats.
fn ended(state: &State, winner: Role, threats: Threats, zone: Cells) -> Status {
    let proof = |bound: Threats| Proof { bound, length: 0, zone, provisional: false };
    if winner == state.to_play {
        Status::Won(proof(-threats))
    } else {
        Status::Lost(proof(threats))
    }
}
