//! The positions that a search has opened and not settled. All the lines that reach one share it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Terms;
use super::node::Node;
use super::proof::Proof;
use super::state::{State, mixed};

/// What the nodes may take up. They are then cut back to half.
const BYTES: usize = 120 << 20;

/// Stands for a position and its terms.
pub(super) type Name = u64;

#[inline]
pub(super) fn name<const N: usize>(state: &State<N>, terms: Terms) -> Name {
    mixed(state.key() ^ (u64::from(terms.threats.cast_unsigned()) << 1 | terms.prover as u64))
}

/// Where a node was last put. A branch notes it, since that is nearer in memory than the index.
#[derive(Clone, Copy, Default)]
pub(super) struct Berth(u32);

struct Slot<const N: usize> {
    name: Name,
    /// `None` while the search has it.
    node: Option<Box<Node<N>>>,
}

#[derive(Default)]
pub(super) struct Frontier<const N: usize> {
    shared: Vec<Slot<N>>,
    index: FxHashMap<Name, Berth>,
    free: Vec<Berth>,
    /// The nodes that count on a repetition, and so hold only after the line by which they are filed.
    private: FxHashMap<Name, Box<Node<N>>>,
    /// Their own names, which are quicker to look up.
    repeating: FxHashSet<Name>,
    /// What the nodes of both kinds take up.
    bytes: usize,
    /// Settled nodes, kept for their allocations.
    spare: Vec<Box<Node<N>>>,
}

fn after(line: &[Name], name: Name) -> Name {
    line.iter().fold(name, |hash, &earlier| mixed(hash ^ earlier))
}

impl<const N: usize> Frontier<N> {
    /// The name on a free slot.
    const NAMELESS: Name = 0;

    #[inline]
    pub(super) fn take(
        &mut self,
        line: &[Name],
        name: Name,
        berth: &mut Berth,
    ) -> Option<Box<Node<N>>> {
        let own = self.repeating.contains(&name).then(|| self.private.remove(&after(line, name)));
        let node = own.flatten().or_else(|| self.slot(name, berth)?.node.take())?;
        self.bytes -= node.bytes();
        Some(node)
    }

    #[inline]
    pub(super) fn put(
        &mut self,
        line: &[Name],
        name: Name,
        berth: &mut Berth,
        mut node: Box<Node<N>>,
    ) {
        if self.bytes >= BYTES {
            self.forget_the_cheapest();
        }
        self.bytes += node.bytes();
        // A return to the node itself is a repetition on any line.
        let replaced = if usize::from(node.repeats) < line.len() {
            self.vacate(name, *berth);
            self.repeating.insert(name);
            self.private.insert(after(line, name), node)
        } else {
            if std::mem::replace(&mut node.repeats, Proof::<N>::FIRM) != Proof::<N>::FIRM {
                node.refutations.iter_mut().for_each(|each| each.proof.repeats = Proof::<N>::FIRM);
            }
            if self.slot(name, berth).is_none() {
                *berth = self.new_slot(name);
            }
            self.shared[berth.0 as usize].node.replace(node)
        };
        self.bytes -= replaced.map_or(0, |node| node.bytes());
    }

    #[inline]
    pub(super) fn spare(&mut self) -> Option<Box<Node<N>>> {
        self.spare.pop()
    }

    #[inline]
    pub(super) fn discard(&mut self, node: Box<Node<N>>) {
        self.spare.push(node);
    }

    /// Frees the slot of a node that was taken, and will not be put back.
    #[inline]
    pub(super) fn vacate(&mut self, name: Name, berth: Berth) {
        let slot = self.shared.get_mut(berth.0 as usize);
        if let Some(slot) = slot.filter(|slot| slot.name == name && slot.node.is_none()) {
            slot.name = Self::NAMELESS;
            self.index.remove(&name);
            self.free.push(berth);
        }
    }

    /// Corrects `berth`, if the node is elsewhere.
    #[inline]
    fn slot(&mut self, name: Name, berth: &mut Berth) -> Option<&mut Slot<N>> {
        if self.shared.get(berth.0 as usize)?.name != name {
            *berth = *self.index.get(&name)?;
        }
        self.shared.get_mut(berth.0 as usize)
    }

    fn new_slot(&mut self, name: Name) -> Berth {
        let berth = self.free.pop().unwrap_or_else(|| {
            self.shared.push(Slot { name, node: None });
            Berth(self.shared.len() as u32 - 1)
        });
        self.shared[berth.0 as usize].name = name;
        self.index.insert(name, berth);
        berth
    }

    fn nodes(&self) -> impl Iterator<Item = &Node<N>> {
        let shared = self.shared.iter().flat_map(|slot| &slot.node);
        shared.chain(self.private.values()).map(Box::as_ref)
    }

    /// Their parents keep the estimates.
    fn forget_the_cheapest(&mut self) {
        let mut works: Vec<u64> = self.nodes().map(|node| node.work).collect();
        let half = works.len() / 2;
        let (_, &mut middle, _) = works.select_nth_unstable(half);
        self.private.retain(|_, node| node.work > middle);
        for berth in 0..self.shared.len() {
            let Slot { name, ref mut node } = self.shared[berth];
            if node.take_if(|node| node.work <= middle).is_some() {
                self.vacate(name, Berth(berth as u32));
            }
        }
        self.bytes = self.nodes().map(Node::bytes).sum();
    }
}
