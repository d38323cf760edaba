//! Handicaps that are not written as setup: a bare `HA`, or a run of Black's moves.

use super::is_from_fox;
use crate::rules::{Colour, PointSet, Size};
use crate::sgf::grammar::Tree;
use crate::sgf::record::{point, written_move};
use crate::sgf::write::code;

pub(super) fn mend(tree: &mut Tree, size: Size) {
    let line = tree.main_line();
    let first = line.iter().position(|&at| tree.nodes[at].has_move()).unwrap_or(line.len());
    let (opening, play) = line.split_at(first);
    if opening.iter().any(|&at| tree.nodes[at].has_setup()) {
        return;
    }
    let stated = opening.iter().find_map(|&at| tree.nodes[at].value("HA")?.trim().parse().ok());
    let stated: Option<u8> = stated.filter(|&stones| stones > 1);
    let mover = |at: usize| written_move(&tree.nodes[at]).map(|(colour, _)| colour);
    let placement = |&at: &usize| {
        let (node, (colour, value)) = (&tree.nodes[at], written_move(&tree.nodes[at])?);
        // A first child comes straight after its parent.
        let is_only_child = tree.nodes[at - 1].children == [at];
        point(size, node, value).ok().filter(|_| colour == Colour::Black && is_only_child)
    };
    let count = play.iter().map_while(placement).count();
    let placed: PointSet = play[..count].iter().filter_map(placement).collect();
    let next = play.get(count).and_then(|&at| mover(at));
    let is_handicap = match stated {
        Some(stones) => count == usize::from(stones),
        // Otherwise it may be a teacher who shows a shape, a stone at a time.
        None => {
            let is_usual = u8::try_from(count).ok().and_then(|n| size.handicap(n)) == Some(placed);
            count > 1 && next == Some(Colour::White) && (is_usual || is_from_fox(tree))
        }
    };
    if is_handicap && placed.len() == count {
        for &at in &play[..count] {
            let names = tree.nodes[at].properties.iter_mut().map(|(name, _)| name);
            names.filter(|name| *name == "B").for_each(|name| "AB".clone_into(name));
        }
        opening.iter().for_each(|&at| tree.nodes[at].remove("HA"));
        tree.nodes[0].set("HA", count.to_string());
        tree.note(&format!("Black's first {count} moves are read as a handicap."));
        if stated.is_none() && is_from_fox(tree) {
            drop_even_komi(tree);
        }
    } else if let Some(stones) = stated {
        match size.handicap(stones).filter(|_| count == 0 && next != Some(Colour::Black)) {
            Some(points) => {
                let setup = points.iter().map(|point| ("AB".to_owned(), code(size, point)));
                tree.nodes[0].properties.extend(setup);
                tree.note(&format!(
                    "HA gives a handicap of {stones} and no stones. They are put on the usual points."
                ));
            }
            None if count < 2 => tree.note(&format!(
                "HA gives a handicap of {stones}, but the file does not set the stones up."
            )),
            None => {}
        }
    }
}

/// Fox heads such a game as an even one, with that komi in hundredths.
fn drop_even_komi(tree: &mut Tree) {
    let komi = tree.nodes[0].value("KM").and_then(|komi| komi.trim().parse::<u16>().ok());
    if let Some(komi) = komi.filter(|&komi| komi >= 200) {
        tree.nodes[0].set("KM", "0".into());
        tree.note(&format!("KM[{komi}] is the komi of an even game. This one is given none."));
    }
}
