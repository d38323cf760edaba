//! The games and problems of one tree. A book has a problem in each of its variations.

use super::grammar::{Error, Node, Tree};
use super::record::{Record, Stones, board_size};
use crate::format::limits::SGF_GAMES;

/// Of the nodes that lead to a problem, the root and this many of the nearest have a say in it.
const INHERITED: usize = 8;

/// What a node and those after it do before their first move.
#[derive(Clone, Copy, Default)]
struct Prelude {
    has_setup: bool,
    adds_black: bool,
    adds_white: bool,
}

/// In the order of the file.
pub(super) fn records(tree: &Tree) -> Vec<Result<Record<'_>, Error>> {
    let preludes = preludes(tree);
    let (mut records, mut open) = (Vec::new(), vec![(0, Stones::default(), Vec::new())]);
    while let Some((at, stones, before)) = open.pop() {
        if let Err(flaw) = SGF_GAMES.allows(records.len() + 1) {
            return vec![Err((flaw, tree.offset))];
        }
        let shared = before.len();
        let (stones, opening) = match set_up(tree, at, stones, before) {
            Ok(reached) => reached,
            Err(error) => {
                records.push(Err(error));
                continue;
            }
        };
        let nodes = |all: &[usize]| all.iter().map(|&at| &tree.nodes[at]).collect::<Vec<_>>();
        let children = &opening[opening.len() - 1].children;
        let (staged, plain): (Vec<usize>, Vec<usize>) =
            children.iter().partition(|&&child| preludes[child].has_setup);
        let has_play =
            nodes(&plain).iter().any(|node| node.has_move() || !node.children.is_empty());
        let is_problem = |prelude: Prelude| {
            (prelude.adds_black || !stones.0.is_empty())
                && (prelude.adds_white || !stones.1.is_empty())
        };
        let is_book = staged.iter().any(|&child| is_problem(preludes[child]))
            && !(is_problem(Prelude::default()) && has_play);
        if is_book {
            let nearest = opening[1..].iter().rev().take(INHERITED).rev();
            let before: Vec<&Node> = opening[..1].iter().chain(nearest).copied().collect();
            open.extend(staged.iter().rev().map(|&child| (child, stones, before.clone())));
        }
        if !is_book || has_play {
            let firsts = nodes(if is_book { &plain } else { children });
            records.push(Record::new(tree, stones, opening, shared, firsts));
        }
    }
    records
}

/// Adds the nodes from `at` to the opening, as far as a move or a fork.
fn set_up<'a>(
    tree: &'a Tree,
    mut at: usize,
    mut stones: Stones,
    mut opening: Vec<&'a Node>,
) -> Result<(Stones, Vec<&'a Node>), Error> {
    let size = board_size(tree)?;
    loop {
        let node = &tree.nodes[at];
        stones = stones.after(node, size)?;
        opening.push(node);
        match node.children[..] {
            [only] if !tree.nodes[only].has_move() => at = only,
            _ => return Ok((stones, opening)),
        }
    }
}

fn preludes(tree: &Tree) -> Vec<Prelude> {
    let mut preludes = vec![Prelude::default(); tree.nodes.len()];
    for (at, node) in tree.nodes.iter().enumerate().rev().filter(|(_, node)| !node.has_move()) {
        let later = || node.children.iter().map(|&child| preludes[child]);
        preludes[at] = Prelude {
            has_setup: node.has_setup() || later().any(|next| next.has_setup),
            adds_black: node.has_any(&["AB"]) || later().any(|next| next.adds_black),
            adds_white: node.has_any(&["AW"]) || later().any(|next| next.adds_white),
        };
    }
    preludes
}
