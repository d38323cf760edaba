//! Proof-number search over a tree, from which each part goes as soon as it is settled.
//!
//! One side, the prover, must win in finitely many moves; endless play is a win for the other.
//! So a prover's win never depends on the moves that led to a position. A failure may, and is then
//! kept out of the tables until the search is back at the position that it repeats.

use super::arena::Arena;
use super::cells::Cells;
use super::guide::Guide;
use super::node::{Choice, Effort, Node, PASS_WEIGHT, Refutation, Step};
use super::proof::{ANY_THREATS, Depth, Proof};
use super::recall::Recall;
use super::state::State;
use super::table::Table;
use super::{ENDLESS_THREATS, Stake, Terms, ending, zone};
use crate::rules::grid::Bits;
use crate::solver::limits::Budget;
use crate::solver::{Role, Unknown};

/// Bounds the stack. A ladder that crosses the board and turns is far shorter.
const LONGEST_LINE: usize = 400;
/// A branch is left once it looks this many times harder than the next best.
const LEEWAY: f32 = 1.2;
/// The positions that a search visits before it says how it is going.
const BETWEEN_REPORTS: u64 = 1_500;
/// The most nodes that the tree may hold. It is then cut back to half.
const LARGEST_TREE: u64 = 110_000;

/// What has been proved under one rule for ko threats.
#[derive(Default)]
pub(super) struct Memory<const N: usize> {
    pub table: Table<N>,
    /// By the side to move.
    recall: [Recall<N>; 2],
}

enum Visit<const N: usize> {
    Settled(Proof<N>),
    Open(Box<Node<N>>),
}

pub(super) struct Search<'a, 'b, const N: usize> {
    arena: &'a Arena<N>,
    guide: &'a mut Guide,
    memory: &'a mut Memory<N>,
    budget: &'a mut Budget<'b>,
    line: Vec<(u64, Terms)>,
    /// When `budget` has spent this much, the search goes back to its root.
    pause: u64,
}

impl<'a, 'b, const N: usize> Search<'a, 'b, N> {
    pub(super) const fn new(
        arena: &'a Arena<N>,
        guide: &'a mut Guide,
        memory: &'a mut Memory<N>,
        budget: &'a mut Budget<'b>,
    ) -> Self {
        Self { arena, guide, memory, budget, line: Vec::new(), pause: 0 }
    }

    pub(super) fn settle(&mut self, state: State<N>, terms: Terms) -> Result<Proof<N>, Unknown> {
        let mut root = match self.visit(state, terms, None)? {
            Visit::Settled(proof) => return Ok(proof),
            Visit::Open(root) => root,
        };
        // Counting is slow, so it waits until the tree could have grown too large.
        let mut next_count = LARGEST_TREE;
        loop {
            self.pause = self.budget.spent() + BETWEEN_REPORTS;
            let Effort { to_win, to_lose } = match self.deepen(&mut root, Effort::ENDLESS)? {
                Ok(proof) => return Ok(proof),
                Err(effort) => effort,
            };
            self.budget.report(state.to_play, to_win / to_lose)?;
            if root.work >= next_count {
                let mut sizes = (0..).map(|power| prune(&mut root, 1 << (2 * power)));
                let size = sizes.find(|&size| size <= LARGEST_TREE / 2).unwrap_or_default();
                next_count = root.work + LARGEST_TREE - size;
            }
        }
    }

    /// `last` is the step that led here.
    fn visit(
        &mut self,
        state: State<N>,
        terms: Terms,
        last: Option<Step>,
    ) -> Result<Visit<N>, Unknown> {
        if let Some(proof) = ending::of(self.arena, &state, terms) {
            return Ok(Visit::Settled(proof));
        }
        let key = state.key();
        let Memory { table, recall } = &mut *self.memory;
        let recalled = || recall[state.to_play as usize].get(self.arena, &state, terms);
        if let Some(proof) = table.get(key, terms).or_else(recalled) {
            return Ok(Visit::Settled(proof));
        }
        if let Some(depth) = self.line.iter().position(|&earlier| earlier == (key, terms)) {
            let holder = terms.prover.other();
            let vicinity = ending::vicinity(self.arena, &state);
            return Ok(Visit::Settled(Proof {
                spare: terms.threats_of(terms.prover),
                is_decisive: false,
                margins: terms.holding_margins(self.arena),
                repeats: depth as Depth,
                ..Proof::ending(holder, zone::secured(self.arena, &state, holder, vicinity))
            }));
        }
        self.budget.spend()?;
        let is_waiting = terms.is_patient
            && state.to_play == Role::Attacker
            && terms.threats_of(Role::Defender) > 0;
        let pass = match last {
            _ if state.to_play != terms.prover || state.ko.is_some() => Some(Step::Pass),
            _ if is_waiting => Some(Step::Pass),
            Some(Step::Pass | Step::Scout) => None,
            _ => Some(Step::Scout),
        };
        let last = match last {
            Some(Step::Place(cell)) => Some(cell),
            _ => None,
        };
        Ok(Visit::Open(Box::new(self.guide.node(self.arena, state, key, terms, last, pass))))
    }

    /// Searches under `node` until it is settled, or else until an estimate reaches its limit.
    fn deepen(
        &mut self,
        node: &mut Node<N>,
        limit: Effort,
    ) -> Result<Result<Proof<N>, Effort>, Unknown> {
        if self.line.len() >= LONGEST_LINE {
            return Err(Unknown);
        }
        self.line.push((node.key, node.terms));
        let (spent, mut has_moved) = (self.budget.spent(), false);
        let outcome = loop {
            if node.branches.is_empty() {
                if let Some(proof) = node.loss(self.arena) {
                    break Ok(proof);
                }
                if node.branches.is_empty() {
                    node.admit(self.arena.region);
                }
                continue;
            }
            let Choice { effort, best, runner_up } = Choice::of(node);
            let is_past = effort.to_win >= limit.to_win || effort.to_lose >= limit.to_lose;
            if has_moved && (is_past || self.budget.spent() >= self.pause) {
                break Err(effort);
            }
            has_moved = true;
            let branch = &node.branches[best];
            let (slack, rival) =
                (limit.to_lose - effort.to_lose + branch.effort.to_lose, runner_up * LEEWAY);
            let limit = if branch.rank() < branch.effort.to_win {
                Effort { to_win: slack.min(rival / PASS_WEIGHT), to_lose: f32::INFINITY }
            } else {
                Effort { to_win: slack, to_lose: limit.to_win.min(rival) / branch.doubt }
            };
            if let Some(proof) = self.follow(node, best, limit)? {
                break Ok(proof);
            }
        };
        self.line.pop();
        node.work += self.budget.spent() - spent;
        Ok(outcome.map(|proof| self.remember(node, proof)))
    }

    /// Searches one branch within the child's limit. The result is the proof of `node`, if that settles it.
    fn follow(
        &mut self,
        node: &mut Node<N>,
        index: usize,
        limit: Effort,
    ) -> Result<Option<Proof<N>>, Unknown> {
        let step = node.branches[index].step;
        let (after, visit) = match node.branches[index].child.take() {
            // Another line may have settled it since it was last searched.
            Some(child) => (
                child.state,
                self.memory
                    .table
                    .get(child.key, child.terms)
                    .map_or(Visit::Open(child), Visit::Settled),
            ),
            None => match (self.after(node, step), step) {
                (Some((after, terms)), _) => (after, self.visit(after, terms, Some(step))?),
                (None, Step::Place(cell)) => {
                    node.branches.swap_remove(index);
                    node.refute(Refutation::illegal(self.arena, node, cell));
                    return Ok(node.loss(self.arena));
                }
                (None, Step::Pass | Step::Scout) => unreachable!("a pass is always legal"),
            },
        };
        #[cfg(test)]
        let visit = self.studied(visit)?;
        let proof = match visit {
            Visit::Settled(proof) => proof,
            Visit::Open(mut child) => {
                let first = (child.work == 0).then(|| Choice::of(&child).effort).filter(|effort| {
                    !child.branches.is_empty()
                        && (effort.to_win >= limit.to_win || effort.to_lose >= limit.to_lose)
                });
                child.work = child.work.max(1);
                match first
                    .map_or_else(|| self.deepen(&mut child, limit), |first| Ok(Err(first)))?
                {
                    Ok(proof) => proof,
                    Err(Effort { to_win, to_lose }) => {
                        let branch = &mut node.branches[index];
                        branch.effort = Effort { to_win: to_lose * branch.doubt, to_lose: to_win };
                        branch.child = Some(child);
                        return Ok(None);
                    }
                }
            }
        };
        node.branches.swap_remove(index);
        if proof.winner != node.state.to_play {
            node.refute(self.refutation(node, step, &after, proof));
        } else if step != Step::Scout {
            return Ok(Some(self.win(node, step, &after, proof)));
        }
        Ok(node.loss(self.arena))
    }

    /// While the guide is trained, some new positions are read out at once, as examples for it.
    /// Those that the search settles by itself would teach it that every position is easy.
    #[cfg(test)]
    fn studied(&mut self, visit: Visit<N>) -> Result<Visit<N>, Unknown> {
        let mut node = match visit {
            Visit::Open(node) if node.work == 0 && super::training::takes_next() => node,
            other => return Ok(other),
        };
        let pause = std::mem::replace(&mut self.pause, self.budget.spent() + BETWEEN_REPORTS);
        let outcome = self.deepen(&mut node, Effort::ENDLESS);
        self.pause = pause;
        self.guide.learn(self.arena, &node, outcome.ok());
        Ok(outcome?.map_or(Visit::Open(node), Visit::Settled))
    }

    /// `None` if the step is illegal.
    fn after(&self, node: &Node<N>, step: Step) -> Option<(State<N>, Terms)> {
        let (state, terms) = (&node.state, node.terms);
        Some(match step {
            Step::Place(cell) if state.ko == Some(cell) => {
                (state.placed(self.arena, cell)?, terms.after_threat(state.to_play)?)
            }
            Step::Place(cell) => (state.placed(self.arena, cell)?, terms),
            Step::Pass if forfeits(node) => (state.passed(), Terms { threats: 0, ..terms }),
            Step::Pass => (state.passed(), terms),
            Step::Scout => (state.passed(), Terms { prover: terms.prover.other(), ..terms }),
        })
    }

    fn win(&self, node: &Node<N>, step: Step, after: &State<N>, proof: Proof<N>) -> Proof<N> {
        let (state, length) = (&node.state, proof.length.saturating_add(1));
        let Step::Place(cell) = step else {
            let spare = if forfeits(node) { proof.spare.min(0) } else { proof.spare };
            return Proof { spare, length, first: None, ..proof };
        };
        let is_retake = state.ko == Some(cell);
        Proof {
            zone: zone::before_win(self.arena, state, after, proof.zone),
            spare: if is_retake {
                (proof.spare - 1).clamp(-ENDLESS_THREATS, -1)
            } else {
                proof.spare
            },
            length,
            first: Some(cell),
            ..proof
        }
    }

    fn refutation(
        &self,
        node: &Node<N>,
        step: Step,
        after: &State<N>,
        proof: Proof<N>,
    ) -> Refutation<N> {
        let (state, mut proof) = (&node.state, proof);
        proof.length = proof.length.saturating_add(1);
        let Step::Place(cell) = step else {
            if forfeits(node) {
                proof.spare = ANY_THREATS;
            }
            return Refutation { moves: Cells::NONE, proof, is_idle: true };
        };
        let is_retake = state.ko == Some(cell);
        let is_idle = !is_retake && !zone::disturbed(state, after).meets(proof.zone);
        if is_retake {
            proof.spare = (proof.spare + 1).clamp(0, ANY_THREATS);
        }
        if !is_idle {
            proof.zone |= zone::change(self.arena, state, after);
        }
        Refutation { moves: node.twins_of(cell), proof, is_idle }
    }

    fn remember(&mut self, node: &Node<N>, mut proof: Proof<N>) -> Proof<N> {
        if usize::from(proof.repeats) < self.line.len() {
            return proof;
        }
        proof.repeats = Proof::<N>::FIRM;
        self.memory.table.put(node.key, proof, node.work);
        // The zone of a cut holds only the shorter ways round, so it serves only boards much like its own.
        let is_exact = self.arena.ground.stake != Stake::Link || proof.winner == Role::Defender;
        if is_exact {
            self.memory.recall[node.state.to_play as usize].put(self.arena, &node.state, proof);
        }
        proof
    }
}

/// A defender who can only wait gives the attacker time to remove every ko threat.
fn forfeits<const N: usize>(node: &Node<N>) -> bool {
    node.terms.is_patient
        && node.state.to_play == Role::Defender
        && node.state.ko.is_none()
        && node.terms.threats_of(Role::Defender) > 0
}

/// Frees the subtrees in which little work has been done, and counts the nodes left. Estimates stay.
fn prune<const N: usize>(node: &mut Node<N>, least_work: u64) -> u64 {
    let mut size = 1;
    for branch in &mut node.branches {
        branch.child.take_if(|child| child.work < least_work);
        size += branch.child.as_mut().map_or(0, |child| prune(child, least_work));
    }
    size
}
