//! The positions that a search has opened and not settled. All the lines that reach one share it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Terms;
use super::node::Node;
use super::proof::Proof;
use super::state::{State, mixed};

/// What the nodes may take up. They are then cut back to half.
const BYTES: usize = 100 << 20;

/// Stands for a position and its terms.
pub(super) type Name = u64;

#[inline]
pub(super) fn name<const N: usize>(state: &State<N>, terms: Terms) -> Name {
    mixed(state.key() ^ (u64::from(terms.threats.cast_unsigned()) << 1 | terms.prover as u64))
}

#[derive(Default)]
pub(super) struct Frontier<const N: usize> {
    shared: FxHashMap<Name, Box<Node<N>>>,
    /// The nodes that count on a repetition, and so hold only after the line by which they are filed.
    private: FxHashMap<Name, Box<Node<N>>>,
    /// Their own names, which are quicker to look up.
    repeating: FxHashSet<Name>,
    /// Settled nodes, kept for their allocations.
    spare: Vec<Box<Node<N>>>,
}

fn after(line: &[Name], name: Name) -> Name {
    line.iter().fold(name, |hash, &earlier| mixed(hash ^ earlier))
}

impl<const N: usize> Frontier<N> {
    /// By a node's usual size with its branches and refutations, and not by `size_of`: what is
    /// forgotten decides where a limited search stops, which must be the same on every machine.
    const CAPACITY: usize = BYTES / (450 + 150 * N);

    #[inline]
    pub(super) fn take(&mut self, line: &[Name], name: Name) -> Option<Box<Node<N>>> {
        let own = self.repeating.contains(&name).then(|| self.private.remove(&after(line, name)));
        own.flatten().or_else(|| self.shared.remove(&name))
    }

    #[inline]
    pub(super) fn put(&mut self, line: &[Name], name: Name, mut node: Box<Node<N>>) {
        if self.shared.len() + self.private.len() >= Self::CAPACITY {
            self.forget_the_cheapest();
        }
        // A return to the node itself is a repetition on any line.
        if usize::from(node.repeats) < line.len() {
            self.repeating.insert(name);
            self.private.insert(after(line, name), node);
            return;
        }
        if std::mem::replace(&mut node.repeats, Proof::<N>::FIRM) != Proof::<N>::FIRM {
            node.refutations.iter_mut().for_each(|each| each.proof.repeats = Proof::<N>::FIRM);
        }
        self.shared.insert(name, node);
    }

    #[inline]
    pub(super) fn spare(&mut self) -> Option<Box<Node<N>>> {
        self.spare.pop()
    }

    #[inline]
    pub(super) fn discard(&mut self, node: Box<Node<N>>) {
        self.spare.push(node);
    }

    /// Their parents keep the estimates.
    fn forget_the_cheapest(&mut self) {
        let nodes = self.shared.values().chain(self.private.values());
        let mut works: Vec<u64> = nodes.map(|node| node.work).collect();
        let (_, &mut middle, _) = works.select_nth_unstable(Self::CAPACITY / 2);
        for nodes in [&mut self.shared, &mut self.private] {
            nodes.retain(|_, node| node.work > middle);
        }
    }
}
