//! An unsettled position of the search: the moves left to try, and those refuted.

use smallvec::SmallVec;

use super::arena::Arena;
use super::cells::{Cell, Cells};
use super::frontier::Berth;
use super::proof::{ANY_THREATS, Depth, Proof};
use super::recall::Moment;
use super::state::State;
use super::{Terms, ending, zone};
use crate::rules::grid::{Bits, Grid};
use crate::rules::inlined::{greater, lesser};
use crate::solver::Role;

/// A pass is searched first only if refuting it looks this many times easier than winning.
const PASS_WEIGHT: f32 = 150.0;
/// With more branches than this, most are far from the fight, and a pass is worth refuting sooner.
const FEW_BRANCHES: f32 = 12.0;
/// Keeps sums finite.
const MOST_EFFORT: f32 = 1e30;

/// Estimates of the work needed to show that the side to move wins, and that it loses.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    pub to_win: f32,
    pub to_lose: f32,
}

impl Effort {
    pub(super) const ENDLESS: Self = Self { to_win: f32::INFINITY, to_lose: f32::INFINITY };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Place(Cell),
    Pass,
    /// A pass by the prover, which cannot win. If the other side then wins outright, its zone tells
    /// which moves are worth trying.
    Scout,
}

pub(super) struct Branch {
    pub step: Step,
    /// For the side that takes this step.
    pub effort: Effort,
    /// Weighs the effort to win of a move that looked unlikely, once it has been tried.
    pub doubt: f32,
    pub berth: Berth,
}

impl Branch {
    #[inline]
    pub(super) fn new(step: Step, effort: Effort, doubt: f32) -> Self {
        Self { step, effort, doubt, berth: Berth::default() }
    }

    /// The lower, the sooner it is searched. A pass that is easy to refute saves work on the rest.
    #[inline]
    pub(super) fn rank(&self, pass_weight: f32) -> f32 {
        match self.step {
            Step::Place(_) => self.effort.to_win,
            Step::Pass => lesser(self.effort.to_win, self.effort.to_lose * pass_weight),
            Step::Scout => self.effort.to_lose * pass_weight,
        }
    }
}

pub(super) struct Refutation<const N: usize> {
    /// The moves that it answers itself.
    pub moves: Cells<N>,
    /// As a proof of the position before the move.
    pub proof: Proof<N>,
    /// The move left the zone untouched, so this answers a pass and every move outside it too.
    pub is_idle: bool,
}

pub(super) struct Node<const N: usize> {
    pub state: State<N>,
    pub terms: Terms,
    /// Most nodes are never settled, and their lists fit in the node itself.
    pub branches: SmallVec<[Branch; 10]>,
    /// Moves too far away to have a branch, until a zone shows that they matter.
    pub remote: Cells<N>,
    pub remote_effort: Effort,
    /// Of each of these sets of moves, only the first has a branch.
    pub twins: Vec<Cells<N>>,
    pub refutations: SmallVec<[Refutation<N>; 3]>,
    /// The moves that have a refutation of their own.
    answered: Cells<N>,
    /// Whether a pass is refuted.
    pub must_answer: bool,
    /// The moves that no idle refutation answers.
    pub matters: Cells<N>,
    /// The least `repeats` of the refutations.
    pub repeats: Depth,
    /// When the recall was searched for the positions that follow.
    pub looked: Moment,
    pub work: u64,
    /// The move that led here.
    pub last: Option<Cell>,
    #[cfg(test)]
    pub seen: Option<super::guide::examples::Seen<N>>,
}

impl<const N: usize> Node<N> {
    /// One with no branches yet. It takes over the allocation of `spare`.
    #[inline]
    pub(super) fn new(
        arena: &Arena<N>,
        state: State<N>,
        terms: Terms,
        last: Option<Cell>,
        spare: Option<Box<Self>>,
    ) -> Box<Self> {
        let fresh = Self {
            state,
            terms,
            branches: SmallVec::new(),
            remote: Cells::NONE,
            remote_effort: Effort::ENDLESS,
            twins: state.twins(arena),
            refutations: SmallVec::new(),
            answered: Cells::NONE,
            must_answer: false,
            matters: arena.region,
            repeats: Proof::<N>::FIRM,
            looked: 0,
            work: 0,
            last,
            #[cfg(test)]
            seen: None,
        };
        let Some(mut node) = spare else { return Box::new(fresh) };
        *node = fresh;
        node
    }

    /// Roughly, and not by `size_of`: what is forgotten decides where a limited search stops, which
    /// must be the same on every machine.
    #[inline]
    pub(super) fn bytes(&self) -> usize {
        let branches = usize::from(self.branches.spilled()) * self.branches.capacity();
        let refutations = usize::from(self.refutations.spilled()) * self.refutations.capacity();
        400 + 120 * N + 20 * branches + (24 + 16 * N) * refutations
    }

    /// The moves that no refutation answers.
    #[inline]
    pub(super) fn unanswered(&self, arena: &Arena<N>) -> Cells<N> {
        (self.with_twins(self.matters) & self.state.empty(arena)) - self.answered
    }

    #[inline]
    pub(super) fn pass_weight(&self) -> f32 {
        let share = lesser(FEW_BRANCHES / self.branches.len() as f32, 1.0);
        PASS_WEIGHT * share * share
    }

    #[inline]
    fn with_twins(&self, moves: Cells<N>) -> Cells<N> {
        let mut all = moves;
        for &twins in &self.twins {
            all |= twins.when(twins.meets(moves));
        }
        all
    }

    /// The twins that need no branch.
    #[inline]
    pub(super) fn represented(&self) -> Cells<N> {
        self.twins.iter().map(|&twins| twins - twins.lowest()).collect()
    }

    /// The moves for which this one stands.
    pub(super) fn twins_of(&self, cell: Cell) -> Cells<N> {
        self.twins.iter().copied().find(|twins| twins.has(cell)).unwrap_or(cell.into())
    }

    /// Notes a refutation, and drops the branches that it answers too.
    pub(super) fn refute(&mut self, refutation: Refutation<N>) {
        self.answered |= refutation.moves;
        if refutation.is_idle {
            self.must_answer = true;
            self.matters = self.matters & refutation.proof.zone;
            let matters = self.with_twins(self.matters);
            self.branches.retain(|branch| match branch.step {
                Step::Place(cell) => matters.has(cell),
                Step::Pass | Step::Scout => false,
            });
            self.admit(matters);
        }
        self.repeats = self.repeats.min(refutation.proof.repeats);
        self.refutations.push(refutation);
    }

    /// Gives a branch to the remote moves among these.
    pub(super) fn admit(&mut self, moves: Cells<N>) {
        let effort = self.remote_effort;
        let branch = |cell: Cell| Branch::new(Step::Place(cell), effort, 1.0);
        self.branches.extend((self.remote & moves).iter().map(branch));
        self.remote = self.remote - moves;
    }

    /// The proof that the side to move loses, if the refutations add up to one.
    pub(super) fn loss(&mut self, arena: &Arena<N>) -> Option<Proof<N>> {
        let is_idle = self.must_answer;
        let proof = if is_idle && self.branches.is_empty() {
            self.covered(arena)
        } else if !is_idle && self.state.to_play == self.terms.prover {
            self.held(arena)?
        } else {
            return None;
        };
        let zone = zone::secured(arena, &self.state, proof.winner, proof.zone);
        Some(Proof { zone, first: None, ..proof })
    }

    /// Every move is outside the zone of an idle one, or has a refutation of its own.
    fn covered(&self, arena: &Arena<N>) -> Proof<N> {
        let mut whole = Proof::ending(self.state.to_play.other(), Cells::NONE);
        let answered = self.answered;
        let idle = || self.refutations.iter().filter(|refutation| refutation.is_idle);
        let mut left = self.state.empty(arena);
        // The fewer that are called on, the smaller the zone.
        while let Some(next) = idle().min_by_key(|next| {
            (((next.proof.zone & left) - answered).len(), (next.proof.zone & left).len())
        }) {
            (whole, left) = (whole.and(&next.proof), left & next.proof.zone);
            if !(left - answered).any() {
                break;
            }
        }
        let needed = self.refutations.iter().filter(|refutation| refutation.moves.meets(left));
        needed
            .fold(whole, |whole, refutation| whole.and(&self.standing_for_twins(arena, refutation)))
    }

    /// The prover can get nowhere, as in a seki: every move inside some zone is refuted inside that
    /// zone, and one outside it is answered by a pass.
    fn held(&mut self, arena: &Arena<N>) -> Option<Proof<N>> {
        if self.branches.iter().any(|branch| branch.step == Step::Pass) {
            return None;
        }
        let (state, prover) = (self.state, self.terms.prover);
        let open = self.branches.iter().filter_map(|branch| match branch.step {
            Step::Place(cell) => Some(self.twins_of(cell)),
            Step::Pass | Step::Scout => None,
        });
        let open: Cells<N> = open.collect();
        let mut whole = Proof {
            is_decisive: false,
            margins: self.terms.holding_margins(arena),
            ..Proof::ending(prover.other(), ending::obstacle(arena, &state, prover))
        };
        let mut used = Cells::NONE;
        loop {
            let moves = (whole.zone & state.empty(arena)) - used;
            if moves.meets(open) {
                return None;
            } else if moves.meets(self.remote) {
                self.admit(moves);
                return None;
            } else if !moves.any() {
                // The defender answers a move elsewhere with a pass.
                whole.turns_on_patience |= prover == Role::Attacker && whole.spare < 0;
                return Some(whole);
            }
            for refutation in self.refutations.iter().filter(|each| each.moves.meets(moves)) {
                whole = whole.and(&self.standing_for_twins(arena, refutation));
            }
            used |= moves;
            whole.zone = zone::secured(arena, &state, whole.winner, whole.zone);
        }
    }

    /// Twins are twins only while the stones around them stay.
    fn standing_for_twins(&self, arena: &Arena<N>, refutation: &Refutation<N>) -> Proof<N> {
        let mut proof = refutation.proof;
        if refutation.moves.has_several() {
            let around = arena.with_border(refutation.moves);
            proof.zone |= around
                | arena.flood(around, self.state.attackers)
                | arena.flood(around, self.state.defenders);
        }
        proof
    }
}

impl<const N: usize> Refutation<N> {
    /// A move that the rules forbid. With more threats, a ko could be retaken.
    pub(super) fn illegal(arena: &Arena<N>, node: &Node<N>, cell: Cell) -> Self {
        let state = &node.state;
        let (zone, spare) = if state.ko == Some(cell) {
            (cell.into(), 0)
        } else {
            (zone::refusal(arena, state, cell), ANY_THREATS)
        };
        let proof = Proof { spare, ..Proof::ending(state.to_play.other(), zone) };
        Self { moves: node.twins_of(cell), proof, is_idle: false }
    }
}

/// What the branches of a node add up to.
pub(super) struct Choice {
    pub effort: Effort,
    pub best: usize,
    /// The rank of the next best.
    pub runner_up: f32,
}

impl Choice {
    #[inline]
    pub(super) fn of<const N: usize>(node: &Node<N>) -> Self {
        let (mut best, mut least, mut runner_up) = (0, f32::INFINITY, f32::INFINITY);
        let pass_weight = node.pass_weight();
        let mut effort = Effort { to_win: MOST_EFFORT, to_lose: 0.0 };
        for (index, branch) in node.branches.iter().enumerate() {
            let rank = branch.rank(pass_weight);
            runner_up = lesser(runner_up, greater(rank, least));
            if rank < least {
                (best, least) = (index, rank);
            }
            effort.to_lose += branch.effort.to_lose;
            if branch.step != Step::Scout {
                effort.to_win = lesser(effort.to_win, branch.effort.to_win);
            }
        }
        effort.to_lose = lesser(effort.to_lose, MOST_EFFORT);
        Self { effort, best, runner_up }
    }
}
