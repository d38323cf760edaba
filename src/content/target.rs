//! Which stones a goal is about.

use crate::analysis::pass_alive;
use crate::fault::Flaw;
use crate::rules::grid::{Bits, Grid};
use crate::rules::{Board, Colour, PointSet};
use crate::solver::{Enclosure, Goal};

/// The stones that a file names, if they suit the goal.
pub(crate) fn checked_target(
    board: &Board,
    goal: Goal,
    defender: Colour,
    target: PointSet,
) -> Result<PointSet, Flaw> {
    let Some(stray) = (target - board.stones(defender)).first() else {
        return if goal.is_link() { two_groups(board, goal, target) } else { Ok(target) };
    };
    let mover = goal.counterpart(defender);
    Err(match board.at(stray) {
        Some(colour) => Flaw::new(
            format!(
                "{mover} is to play, and cannot have the goal `{}` for {colour}'s stone at {stray}",
                goal.name()
            ),
            format!(
                "name one of {defender}'s stones, or write to_play = \"{}\"",
                mover.opponent().to_string().to_lowercase()
            ),
        ),
        None if board.size().contains(stray) => Flaw::new(
            format!("the target {stray} is an empty point"),
            format!("name one of {defender}'s stones; row 1 is the bottom of the whole board"),
        ),
        None => Flaw::new(
            format!("the target {stray} is off the {} board", board.size()),
            format!("name one of {defender}'s stones"),
        ),
    })
}

/// The target of `connect` or `cut`, if it is a stone of each of two groups.
pub(crate) fn two_groups(board: &Board, goal: Goal, target: PointSet) -> Result<PointSet, Flaw> {
    let groups = board.size().parts(board.groups_at(target)).count();
    let message = match (target.len(), groups) {
        (2, 2) => return Ok(target),
        (2, _) => "these two stones are one group already".to_owned(),
        (stones, _) => format!("the goal `{}` takes two stones, not {stones}", goal.name()),
    };
    Err(Flaw::new(message, "name one stone of each of two groups, such as \"C3 E3\""))
}

/// The one group that a goal can mean, when the file names none.
pub(crate) fn only_target(board: &Board, goal: Goal, defender: Colour) -> Result<PointSet, Flaw> {
    let all = board.stones(defender);
    let mortal = Some(all - pass_alive(board, defender).stones)
        .filter(|stones| !stones.is_empty())
        .unwrap_or(all);
    let groups: Vec<PointSet> = board.size().parts(mortal).collect();
    let largest = groups.iter().copied().max_by_key(|group| group.len());
    let weak: Vec<PointSet> =
        groups.iter().copied().filter(|&group| board.liberties_of(group).len() <= 2).collect();
    let only = match (&groups[..], &weak[..]) {
        ([], _) => {
            return Err(Flaw::new(
                format!("{defender} has no stones for the goal `{}`", goal.name()),
                "check `goal` and `to_play`",
            ));
        }
        _ if goal.is_link() => {
            return two_groups(board, goal, board.groups(defender).map(Bits::lowest).collect());
        }
        (&[group], _) => Some(group),
        _ if goal.is_life_and_death() => largest.filter(|&group| {
            (mortal - Enclosure::find(board, defender, group, None).region).is_empty()
        }),
        (_, &[group]) => Some(group),
        _ => None,
    };
    let example = weak
        .first()
        .or(largest.as_ref())
        .and_then(|group| group.first())
        .map(|stone| stone.to_string())
        .unwrap_or_default();
    only.ok_or_else(|| {
        Flaw::new(
            format!("more than one of {defender}'s groups could be the target"),
            format!("name a stone of it, such as target = \"{example}\""),
        )
    })
}
