//! Rewrites what real programs write into plain FF[4], with a note of each repair.

mod handicap;
mod komi;

use super::grammar::{MOVES, Node, SETUP, Tree};
use super::record::{board_size, written_move};
use super::write::{OWN_KEYS, REPLAY};
use crate::rules::Size;

/// A tree whose board cannot be read is left for `Record` to refuse.
pub(super) fn mend(tree: &mut Tree) {
    read_old_headings(tree);
    part_setup_from_moves(tree);
    let Ok(size) = board_size(tree) else { return };
    read_passes(tree, size);
    if !tree.nodes[0].has_any(&[OWN_KEYS, REPLAY]) {
        handicap::mend(tree, size);
        komi::mend(tree);
        keep_dead_stones(tree);
    }
}

/// Korean servers head a game with `TE` for its title and `KO` for its komi.
fn read_old_headings(tree: &mut Tree) {
    for (old, new, meaning) in [("TE", "GN", "title"), ("KO", "KM", "komi")] {
        let root = &mut tree.nodes[0];
        // In FF[4] both remark on a move, with one of these values.
        let value = root.value(old).filter(|value| !["", "1", "2"].contains(&value.trim()));
        let value = value.map(str::to_owned);
        if let Some(value) = value.filter(|_| !root.has_move() && !root.has_any(&[new])) {
            root.remove(old);
            root.set(new, value);
            tree.note(&format!("{old} at the head of the file is read as the {meaning}."));
        }
    }
}

/// Gives a move its own node where it shares one with setup, or is in the root.
fn part_setup_from_moves(tree: &mut Tree) {
    let (mut nodes, mut places) = (Vec::new(), Vec::new());
    let mut parted = Vec::new();
    for (index, mut node) in std::mem::take(&mut tree.nodes).into_iter().enumerate() {
        places.push(nodes.len());
        if node.has_move() && (index == 0 || node.has_setup()) {
            let comes_first = |name: &str| match index {
                0 => !MOVES.contains(&name) && !["TE", "BM", "WV"].contains(&name),
                _ => SETUP.contains(&name) || name == "PL",
            };
            let properties = node.properties.extract_if(.., |(name, _)| comes_first(name));
            let properties = properties.collect();
            parted.push(nodes.len());
            nodes.push(Node { offset: node.offset, properties, children: Vec::new() });
        }
        nodes.push(node);
    }
    nodes.iter_mut().flat_map(|node| &mut node.children).for_each(|child| *child = places[*child]);
    parted.into_iter().for_each(|first| nodes[first].children.push(first + 1));
    tree.nodes = nodes;
}

/// Programs write a pass as the point after the last, as one far off any board, or as a word. Any
/// other point off the board is more likely a wrong `SZ`.
fn read_passes(tree: &mut Tree, size: Size) {
    let (right, bottom) = (b'a' + size.width(), b'a' + size.height());
    let is_pass = |value: &str| match *value.as_bytes() {
        [b't', b't'] => false,
        [b't'..=b'z', b't'..=b'z'] | [b'`', b'`'] => true,
        [across, down] => {
            [(right, bottom), (b'a', bottom), (right, b'a')].contains(&(across, down))
        }
        _ => value.eq_ignore_ascii_case("pass"),
    };
    for index in 0..tree.nodes.len() {
        let node = &mut tree.nodes[index];
        if let Some((colour, value)) = written_move(node).filter(|(_, value)| is_pass(value)) {
            let note = format!("A move at `{value}`, off the board, is read as a pass.");
            node.set(colour.initial(), String::new());
            tree.note(&note);
        }
    }
}

/// A finished game may end by clearing its dead stones. Without them the prisoners would be short.
fn keep_dead_stones(tree: &mut Tree) {
    let line = tree.main_line();
    let Some(last) = line.iter().rposition(|&at| tree.nodes[at].has_move()) else { return };
    let moves = line.iter().rev().filter_map(|&at| written_move(&tree.nodes[at]));
    let has_ended = moves.take_while(|(_, value)| ["", "tt"].contains(value)).count() >= 2
        || tree.nodes[0].value("RE").is_some_and(|result| !result.trim().is_empty());
    let after = &line[last + 1..];
    let has = |names: &[&str]| after.iter().any(|&at| tree.nodes[at].has_any(names));
    if has_ended && has(&["AE"]) && !has(&["AB", "AW"]) {
        after.iter().for_each(|&at| tree.nodes[at].remove("AE"));
        tree.note("The file clears stones after the game's end. They are left on, for the count.");
    }
}

fn is_from_fox(tree: &Tree) -> bool {
    tree.nodes[0].values("AP").any(|program| program.to_lowercase().contains("foxwq"))
}
