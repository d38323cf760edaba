//! What a move looks worth before it has been tried, as games already won and lost.

use super::field::{Cell, Content, Few, Field};
use super::patterns;
use crate::rules::Size;

const EVEN: f32 = 5.0;
/// By the steps from the last stone.
const NEARNESS: [f32; 4] = [0.0, 20.0, 18.0, 7.0];
/// Enough for a ladder across the largest board.
const LADDER_MOVES: u32 = 60;

#[derive(Clone, Copy, Debug)]
pub(super) struct Prior {
    pub wins: f32,
    pub losses: f32,
}

pub(super) fn of(field: &Field, size: Size, cell: Cell) -> Prior {
    let mut prior = Prior { wins: EVEN, losses: EVEN };
    let Some(point) = cell.point() else { return prior };
    let worth = |stone: Cell| if field.size_of(stone) > 1 { 30.0 } else { 15.0 };
    let mut groups = Few::<4>::new();
    cell.neighbours()
        .into_iter()
        .filter(|&next| field.is_stone(next))
        .for_each(|stone| groups.add(field.head(stone)));
    let is_self_atari = field.is_self_atari(cell);
    let is_laddered_after = |stone: Cell| {
        let mut after = Box::new(field.clone());
        after.play(Some(cell));
        after.is_laddered(stone, &mut { LADDER_MOVES })
    };
    for &stone in groups.iter() {
        if field.is_prey(stone) {
            prior.wins += worth(stone);
        } else if field.is_in_atari(stone) && !is_self_atari {
            if field.liberties_after::<4>(cell) == 2 && is_laddered_after(stone) {
                prior.losses += 40.0;
            } else {
                prior.wins += worth(stone);
            }
        } else if field.at[stone] != field.to_play.into()
            && !is_self_atari
            && field.is_laddered(stone, &mut { LADDER_MOVES })
        {
            prior.wins += 10.0;
        }
    }
    if is_self_atari {
        prior.losses += if field.is_sacrifice(cell) { 15.0 } else { 50.0 };
    } else if patterns::is_urgent(field, cell) {
        prior.wins += 10.0;
    }
    let steps = field.recent[0].and_then(Cell::point).map(|last| last.distance(point));
    prior.wins += steps.and_then(|steps| NEARNESS.get(usize::from(steps))).unwrap_or(&0.0);
    let inner = cell.ring().into_iter().filter(|&next| field.at[next] != Content::Border);
    let is_lonely = inner.flat_map(Cell::neighbours).all(|next| !field.is_stone(next));
    match (size.depth(point), is_lonely) {
        (0, true) => prior.losses += 40.0,
        (0, false) => prior.losses += 5.0,
        (1, true) => prior.losses += 15.0,
        (2 | 3, true) => prior.wins += 10.0,
        _ => {}
    }
    prior
}
