//! What a teacher has said and drawn on the moves that are played.

use super::feedback::Evidence;
use super::reason::Reason;
use super::scene::drawn;
use crate::content::{Annotated, Signs};
use crate::rules::{Game, Move};

/// The moves of `game` after its first `start`.
pub(super) fn played_since(game: &Game, start: usize) -> Vec<Move> {
    game.moves().skip(start).map(|played| played.action).collect()
}

/// What is left of `path`, if it begins with these moves.
pub(super) fn rest<'a>(path: &'a [Annotated], played: &[Move]) -> Option<&'a [Annotated]> {
    let (begun, rest) = path.split_at_checked(played.len())?;
    begun.iter().map(|own| &own.action).eq(played).then_some(rest)
}

/// The last of these moves, in each path that begins with them.
fn nodes<'a>(paths: &[&'a [Annotated]], played: &[Move]) -> impl Iterator<Item = &'a Annotated> {
    paths
        .iter()
        .filter(|path| rest(path, played).is_some())
        .filter_map(|path| path[..played.len()].last())
}

pub(super) fn signs_after<'a>(paths: &[&'a [Annotated]], played: &[Move]) -> Option<&'a Signs> {
    nodes(paths, played).map(|node| &node.signs).find(|signs| !signs.is_empty())
}

/// The comments on the moves after the first `told`, and the latest signs that no stone has covered.
pub(super) fn notes(paths: &[&[Annotated]], played: &[Move], told: usize) -> Evidence {
    let (mut evidence, mut signs) = (Evidence::default(), Signs::new());
    for (action, length) in played.iter().zip(1..).skip(told) {
        let so_far = &played[..length];
        let comment = nodes(paths, so_far).find_map(|node| node.comment.clone());
        evidence.reasons.extend(comment.map(Reason::Teacher));
        signs.retain(|&point, _| action.point() != Some(point));
        signs = signs_after(paths, so_far).cloned().unwrap_or(signs);
    }
    Evidence { marks: drawn(&signs), ..evidence }
}
