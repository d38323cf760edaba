//! Capturing fights, cut out of games that the opponent plays against itself.

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::candidate::{Candidate, pick};
use crate::opponent::Tree;
use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, Game, Move, PointSet, Ruleset, Size};
use crate::solver::Goal;

/// Few enough that the players blunder, and enough that their shapes are sound.
const PLAYOUTS: usize = 16;
const MOVES: usize = 56;
/// Rare shapes are reached by moving a few stones in a common one.
const VARIATIONS: usize = 40_000;
const MOST_CANDIDATES: usize = 400;
const LARGEST_TARGET: usize = 6;
/// A group up to this size is kept whole or not at all.
const SMALL_GROUP: usize = 4;

/// The fights of one game as they stood, and then variations on them.
pub(super) fn candidates(
    is_promising: impl Fn(&Candidate) -> bool,
    mut random: Rng,
) -> impl Iterator<Item = Candidate> {
    let fights = fights(&mut random);
    let mut found: Vec<Candidate> = fights.iter().copied().filter(&is_promising).collect();
    random.shuffle(&mut found);
    let originals = found.clone().into_iter();
    let variations = (0..VARIATIONS).filter_map(move |_| {
        let parents = if random.u8(..3) == 0 && !found.is_empty() { &found } else { &fights };
        let child = varied(*random.choice(parents)?, &mut random).filter(&is_promising)?;
        found.push(child);
        Some(child)
    });
    originals.chain(variations).take(MOST_CANDIDATES)
}

fn fights(random: &mut Rng) -> Vec<Candidate> {
    let Ok(size) = Size::square(9) else { return Vec::new() };
    let mut game = Game::new(Board::empty(size), Ruleset::default());
    let (mut found, mut seen) = (Vec::new(), FxHashSet::default());
    for _ in 0..MOVES {
        let mut tree = Tree::new(&game, size.points());
        (0..PLAYOUTS).for_each(|_| tree.grow(random));
        if tree.best().is_none_or(|point| game.play(Move::Place(point)).is_err()) {
            break;
        }
        for (target, goals) in targets(game.board()) {
            if let Some(board) =
                cut_out(game.board(), target).filter(|&board| seen.insert((board, target)))
            {
                found.extend(goals.iter().map(|&goal| Candidate { board, goal, target }));
            }
        }
    }
    found
}

/// The fight with up to three points around it changed, or with a stone far off that may break a ladder.
fn varied(Candidate { board, goal, target }: Candidate, random: &mut Rng) -> Option<Candidate> {
    let size = board.size();
    let near = size.beside(size.around(target | board.liberties_of(target))) - target;
    let mut stones = Colour::BOTH.map(|colour| board.stones(colour));
    let is_distant = random.u8(..4) == 0;
    if is_distant {
        let breaker = pick(board.empty_points() - near - size.edge(), random)?;
        stones[board.at(target.first()?)? as usize] |= breaker.into();
    }
    for _ in 0..if is_distant { 0 } else { random.usize(1..=3) } {
        let point = pick(near, random)?;
        stones = stones.map(|stones| stones - point.into());
        stones
            .get_mut(random.usize(..3))
            .into_iter()
            .for_each(|stones| *stones = stones.with(point));
    }
    let board = Board::with_stones(size, stones[0], stones[1]).ok()?;
    Some(Candidate { board, goal, target: board.groups_at(target) })
        .filter(|varied| varied.target.len() <= LARGEST_TARGET)
}

/// Each group that is short of liberties, and each pair that one move would put in atari.
fn targets(board: &Board) -> Vec<(PointSet, &'static [Goal])> {
    let mut targets: Vec<(_, &[Goal])> = Vec::new();
    for colour in Colour::BOTH {
        let groups = board.groups(colour).filter(|group| group.len() <= LARGEST_TARGET);
        let groups: Vec<_> = groups.map(|group| (group, board.liberties_of(group))).collect();
        for (index, &(group, liberties)) in groups.iter().enumerate() {
            match liberties.len() {
                1 | 2 => targets.push((group, &[Goal::Capture, Goal::Save])),
                3 if group.len() > 2 => targets.push((group, &[Goal::Capture])),
                _ => {}
            }
            let forked = groups[..index].iter().filter(|(_, others)| {
                liberties.len() == 2 && others.len() == 2 && others.meets(liberties)
            });
            targets.extend(forked.map(|&(other, _)| (group | other, &[Goal::Capture][..])));
        }
    }
    targets
}

/// The stones around the target and its liberties, and those around any weak group that it touches.
fn cut_out(board: &Board, target: PointSet) -> Option<Board> {
    let size = board.size();
    let touching = size.beside(target) - target;
    let groups = || Colour::BOTH.into_iter().flat_map(|colour| board.groups(colour));
    let is_weak = |group: &PointSet| {
        group.len() > 1 && group.meets(touching) && board.liberties_of(*group).len() <= 3
    };
    let weak: PointSet = groups().filter(is_weak).collect();
    let near = size.around(target | board.liberties_of(target))
        | size.around(weak)
        | size.beside(touching)
        | weak
        | target;
    let kept = |group: PointSet| match group.meets(near) {
        true if group.len() <= SMALL_GROUP => group,
        _ => size.flood(near, group & (near | size.beside(near))),
    };
    let kept: PointSet = groups().map(kept).collect();
    Board::with_stones(size, board.stones(Colour::Black) & kept, board.stones(Colour::White) & kept)
        .ok()
}
