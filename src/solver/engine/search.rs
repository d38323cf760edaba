//! Proof-number search over a graph, from which each part goes as soon as it is settled.
//!
//! One side, the prover, must win in finitely many moves; endless play is a win for the other.
//! So a prover's win never depends on the moves that led to a position. A failure may, and is then
//! kept out of the tables until the search is back at the position that it repeats.

use super::arena::Arena;
use super::frontier::{self, Frontier, Name};
use super::guide::Guide;
#[cfg(test)]
use super::guide::examples;
use super::memory::Memory;
use super::node::{Choice, Effort, Node, Refutation, Step};
use super::proof::{Depth, Proof};
use super::recall::Moment;
use super::state::State;
use super::{Terms, ending, zone};
use crate::solver::limits::Budget;
use crate::solver::{Role, Unknown};

/// Bounds the stack. A ladder that crosses the board and turns is far shorter.
const LONGEST_LINE: usize = 400;
/// A branch is left once it looks this many times harder than the next best.
const LEEWAY: f32 = 1.12;
/// The positions that a search visits before it says how it is going.
const BETWEEN_REPORTS: u64 = 1_500;

enum Visit<const N: usize> {
    Settled(Proof<N>),
    Open(Box<Node<N>>),
}

pub(super) struct Search<'a, 'b, const N: usize> {
    arena: &'a Arena<N>,
    guide: &'a mut Guide<N>,
    memory: &'a mut Memory<N>,
    budget: &'a mut Budget<'b>,
    frontier: Frontier<N>,
    line: Vec<Name>,
    /// When `budget` has spent this much, the search goes back to its root.
    pause: u64,
}

impl<'a, 'b, const N: usize> Search<'a, 'b, N> {
    pub(super) fn new(
        arena: &'a Arena<N>,
        guide: &'a mut Guide<N>,
        memory: &'a mut Memory<N>,
        budget: &'a mut Budget<'b>,
    ) -> Self {
        Self {
            arena,
            guide,
            memory,
            budget,
            frontier: Frontier::default(),
            line: Vec::new(),
            pause: 0,
        }
    }

    pub(super) fn settle(&mut self, state: State<N>, terms: Terms) -> Result<Proof<N>, Unknown> {
        let mut root = match self.visit(state, terms, None, 0)? {
            Visit::Settled(proof) => return Ok(proof),
            Visit::Open(root) => root,
        };
        loop {
            self.pause = self.budget.spent() + BETWEEN_REPORTS;
            let Effort { to_win, to_lose } = match self.deepen(&mut root, Effort::ENDLESS)? {
                Ok(proof) => return Ok(proof),
                Err(effort) => effort,
            };
            self.budget.report(state.to_play, to_win / to_lose)?;
        }
    }

    /// `last` is the step that led here. The proofs from before `since` have been looked through.
    fn visit(
        &mut self,
        state: State<N>,
        terms: Terms,
        last: Option<Step>,
        since: Moment,
    ) -> Result<Visit<N>, Unknown> {
        let is_doubted = |proof: &Proof<N>| {
            terms.is_afresh
                && last.is_none()
                && proof.winner != state.to_play
                && !proof.is_certain()
        };
        let known = ending::of(self.arena, &state, terms).filter(|proof| !is_doubted(proof));
        if let Some(proof) = known.or_else(|| self.memory.get(self.arena, &state, terms, since)) {
            return Ok(Visit::Settled(proof));
        }
        let name = frontier::name(&state, terms);
        if let Some(depth) = self.line.iter().position(|&earlier| earlier == name) {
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
        let mut node = Node::new(self.arena, state, terms, last, self.frontier.spare());
        let ahead = self.memory.ahead(self.arena, &mut node);
        if let Some(proof) = node.foresee(self.arena, ahead) {
            let proof = self.remember(&node, proof);
            self.frontier.discard(node);
            return Ok(Visit::Settled(proof));
        }
        self.guide.branch(self.arena, &mut node, pass);
        Ok(Visit::Open(node))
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
        self.line.push(frontier::name(&node.state, node.terms));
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
            let (branch, pass_weight) = (&node.branches[best], node.pass_weight());
            let (slack, rival) =
                (limit.to_lose - effort.to_lose + branch.effort.to_lose, runner_up * LEEWAY);
            let limit = if branch.rank(pass_weight) < branch.effort.to_win {
                Effort { to_win: slack.min(rival / pass_weight), to_lose: f32::INFINITY }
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
        let Some((after, terms)) = node.after(self.arena, step) else {
            let Step::Place(cell) = step else { unreachable!("a pass is always legal") };
            node.branches.swap_remove(index);
            node.refute(Refutation::illegal(self.arena, node, cell));
            return Ok(node.loss(self.arena));
        };
        let name = frontier::name(&after, terms);
        let visit = match self.frontier.take(&self.line, name, &mut node.branches[index].berth) {
            Some(child) => Visit::Open(child),
            None => {
                let has_captured = after.stones(after.to_play) != node.state.stones(after.to_play);
                let since = if has_captured || terms != node.terms { 0 } else { node.looked };
                self.visit(after, terms, Some(step), since)?
            }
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
                    Ok(proof) => {
                        self.frontier.vacate(name, node.branches[index].berth);
                        self.frontier.discard(child);
                        proof
                    }
                    Err(Effort { to_win, to_lose }) => {
                        let branch = &mut node.branches[index];
                        branch.effort = Effort { to_win: to_lose * branch.doubt, to_lose: to_win };
                        self.frontier.put(&self.line, name, &mut branch.berth, child);
                        return Ok(None);
                    }
                }
            }
        };
        node.branches.swap_remove(index);
        if proof.winner != node.state.to_play {
            node.refute(node.refutation(self.arena, step, &after, proof));
        } else if step != Step::Scout {
            return Ok(Some(node.win(self.arena, step, &after, proof)));
        }
        Ok(node.loss(self.arena))
    }

    /// While the guide is trained, some new positions are read out at once, as examples for it.
    #[cfg(test)]
    fn studied(&mut self, visit: Visit<N>) -> Result<Visit<N>, Unknown> {
        let mut node = match visit {
            Visit::Open(node) if node.work == 0 && examples::picks(&node) => node,
            other => return Ok(other),
        };
        let pause =
            std::mem::replace(&mut self.pause, self.budget.spent() + examples::STUDY_POSITIONS);
        let outcome = self.deepen(&mut node, Effort::ENDLESS);
        self.pause = pause;
        examples::studied(&node, outcome.ok());
        Ok(outcome?.map_or(Visit::Open(node), Visit::Settled))
    }

    fn remember(&mut self, node: &Node<N>, mut proof: Proof<N>) -> Proof<N> {
        if usize::from(proof.repeats) < self.line.len() {
            return proof;
        }
        proof.repeats = Proof::<N>::FIRM;
        #[cfg(test)]
        examples::settled(node, proof);
        self.memory.put(self.arena, node, proof);
        proof
    }
}
