//! A tree's nodes as turns of play. Nodes that only talk or draw go with the move beside them.

use super::grammar::{Error, Node};
use super::notes::Notes;
use super::record::Record;
use crate::rules::{Board, Colour, Move};

#[derive(Clone, Copy)]
pub(super) enum Deed {
    Move(Colour, Move),
    /// Stones are added or removed, and leave this board.
    Setup(Board),
}

pub(super) struct Ply<'a> {
    pub deed: Deed,
    /// Never empty.
    pub nodes: Vec<&'a Node>,
}

impl<'a> Record<'a> {
    /// The ways to go on from `board` that start with these nodes, the main line first.
    pub(super) fn plies(
        &self,
        board: &Board,
        starts: Vec<&'a Node>,
        notes: &mut Notes,
    ) -> Vec<Result<Ply<'a>, Error>> {
        let mut open: Vec<_> = starts.into_iter().rev().map(|node| (node, Vec::new())).collect();
        let mut plies = Vec::new();
        while let Some((node, mut nodes)) = open.pop() {
            nodes.push(node);
            match self.deed(board, node).transpose() {
                Some(deed) => plies.push(deed.and_then(|deed| self.completed(deed, nodes))),
                None if node.children.is_empty() => {
                    if nodes.iter().any(|node| node.has_any(&["C"])) {
                        notes.add("A comment in a variation with no move is left out.");
                    }
                }
                None => {
                    // What is said before a fork is said once, on its first branch.
                    open.extend(self.children(node).rev().map(|child| (child, Vec::new())));
                    open.last_mut()
                        .into_iter()
                        .for_each(|first| first.1 = std::mem::take(&mut nodes));
                }
            }
        }
        plies
    }

    /// Who plays the first move of the first variation that has one and needs no more setup.
    pub(super) fn first_mover(&self) -> Option<Colour> {
        let plies = self.plies(&self.board, self.first_nodes(), &mut Notes::default());
        plies.into_iter().find_map(|ply| match ply.ok()?.deed {
            Deed::Move(colour, _) => Some(colour),
            Deed::Setup(_) => None,
        })
    }

    /// The nodes that can follow a ply.
    pub(super) fn after(&self, ply: &Ply<'a>) -> Vec<&'a Node> {
        self.children(ply.nodes[ply.nodes.len() - 1]).collect()
    }

    fn deed(&self, board: &Board, node: &Node) -> Result<Option<Deed>, Error> {
        if let Some((colour, action)) = self.action(node)? {
            return Ok(Some(Deed::Move(colour, action)));
        }
        let changed = node.has_setup().then(|| self.set_up(board, node)).transpose()?;
        Ok(changed.filter(|changed| changed != board).map(Deed::Setup))
    }

    fn completed(&self, mut deed: Deed, mut nodes: Vec<&'a Node>) -> Result<Ply<'a>, Error> {
        while let [only] = nodes[nodes.len() - 1].children[..] {
            let next = &self.tree.nodes[only];
            match deed {
                _ if next.has_move() => break,
                Deed::Move(..) if next.has_setup() => break,
                Deed::Move(..) => {}
                // Each position with words of its own is one to look at.
                Deed::Setup(_)
                    if next.has_setup() && nodes.iter().any(|own| own.has_any(&["C"])) =>
                {
                    break;
                }
                Deed::Setup(board) => deed = Deed::Setup(self.set_up(&board, next)?),
            }
            nodes.push(next);
        }
        Ok(Ply { deed, nodes })
    }
}
