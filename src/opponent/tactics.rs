//! Quick local judgements, for the side to move. They guide the search and prove nothing.

use super::field::{Cell, Content, Few, Field};

/// A sacrifice of more stones than this always leaves room for two eyes.
const LARGEST_DEAD_SHAPE: usize = 6;

impl Field {
    /// Whether a stone here would fill an eye of its own side.
    #[inline]
    pub(super) fn is_own_eye(&self, cell: Cell) -> bool {
        let (own, enemy) = (Content::from(self.to_play), Content::from(self.to_play.opponent()));
        let is_wall = |next: Cell| self.at[next] == own || self.at[next] == Content::Border;
        if !cell.neighbours().into_iter().all(is_wall) {
            return false;
        }
        let diagonals = cell.diagonals().map(|next| self.at[next]);
        let spoilers = diagonals.iter().filter(|&&content| content == enemy).count();
        spoilers + usize::from(diagonals.contains(&Content::Border)) < 2
    }

    /// The liberties that a stone here would have, up to `N - 1`. A capture counts as one.
    #[inline]
    pub(super) fn liberties_after<const N: usize>(&self, cell: Cell) -> usize {
        let (own, mut found) = (Content::from(self.to_play), Few::<N>::new());
        found.add(cell);
        for next in cell.neighbours() {
            if self.at[next] == Content::Empty || self.is_prey(next) {
                found.add(next);
            }
        }
        for next in cell.neighbours() {
            if found.len() < N && self.at[next] == own {
                self.add_liberties(next, &mut found);
            }
        }
        found.len() - 1
    }

    /// An enemy stone in atari.
    #[inline]
    pub(super) fn is_prey(&self, cell: Cell) -> bool {
        self.at[cell] == self.to_play.opponent().into() && self.is_in_atari(cell)
    }

    #[inline]
    pub(super) fn is_self_atari(&self, cell: Cell) -> bool {
        self.liberties_after::<3>(cell) < 2
            && !cell.neighbours().into_iter().any(|next| self.is_prey(next))
    }

    /// Whether a self-atari could be a useful sacrifice: a throw-in, or a shape that leaves one eye.
    /// Refusing the others is what keeps a seki standing.
    pub(super) fn is_sacrifice(&self, cell: Cell) -> bool {
        let mut stones = Few::<{ LARGEST_DEAD_SHAPE + 1 }>::new();
        stones.add(cell);
        for next in cell.neighbours() {
            if self.at[next] == self.to_play.into() {
                self.stones(next).take(LARGEST_DEAD_SHAPE).for_each(|stone| stones.add(stone));
            }
        }
        let is_square =
            || stones.len() == 4 && stones.iter().all(|&stone| degree(&stones, stone) == 2);
        // Stones that also touch a strong group are not inside an eye, and giving them up kills nothing.
        let is_strong = |next: Cell| {
            let mut liberties = Few::<4>::new();
            self.at[next] == self.to_play.opponent().into() && {
                self.add_liberties(next, &mut liberties);
                liberties.len() == 4
            }
        };
        let is_dead_shape = stones.len() <= 3 || vital_point(&stones).is_some() || is_square();
        stones.len() == 1
            || (is_dead_shape && !stones.iter().flat_map(|stone| stone.neighbours()).any(is_strong))
    }

    /// The moves that take a group of the side to move out of atari.
    pub(super) fn rescues(&self, stone: Cell, found: &mut Few<16>) {
        for next in self.stones(stone).flat_map(Cell::neighbours) {
            if self.is_prey(next) {
                found.add(self.last_liberty(next));
            }
        }
        let liberty = self.last_liberty(stone);
        if !self.is_self_atari(liberty) {
            found.add(liberty);
        }
    }

    /// The vital point of the small enclosed space that holds this empty cell.
    pub(super) fn vital_point_around(&self, cell: Cell, wall: Content) -> Option<Cell> {
        let mut space = Few::<{ LARGEST_DEAD_SHAPE + 1 }>::new();
        space.add(cell);
        for index in 0..LARGEST_DEAD_SHAPE {
            let Some(&at) = space.get(index).filter(|_| space.len() <= LARGEST_DEAD_SHAPE) else {
                break;
            };
            for next in at.neighbours() {
                match self.at[next] {
                    Content::Empty => space.add(next),
                    content if content == wall || content == Content::Border => {}
                    _ => return None,
                }
            }
        }
        vital_point(&space)
    }

    /// Whether a group with two liberties is caught by ataris alone, with its enemy to move.
    pub(super) fn is_laddered(&self, stone: Cell, moves_left: &mut u32) -> bool {
        let mut liberties = Few::<3>::new();
        self.add_liberties(stone, &mut liberties);
        liberties.len() == 2
            && liberties.iter().any(|&atari| {
                if *moves_left == 0 || !self.is_legal(atari) || self.is_self_atari(atari) {
                    return false;
                }
                *moves_left -= 1;
                let mut field = Box::new(self.clone());
                field.play(Some(atari));
                if !field.is_in_atari(stone) {
                    return false;
                }
                let mut rescues = Few::new();
                field.rescues(stone, &mut rescues);
                match rescues[..] {
                    [] => true,
                    [run] if run == field.last_liberty(stone) && field.is_legal(run) => {
                        field.play(Some(run));
                        field.is_laddered(stone, moves_left)
                    }
                    _ => false,
                }
            })
    }
}

fn degree(shape: &[Cell], cell: Cell) -> usize {
    cell.neighbours().iter().filter(|next| shape.contains(next)).count()
}

/// The point that keeps a space of this shape to one eye.
fn vital_point(shape: &[Cell]) -> Option<Cell> {
    (3..=LARGEST_DEAD_SHAPE).contains(&shape.len()).then_some(())?;
    let centre = shape.iter().copied().max_by_key(|&cell| degree(shape, cell))?;
    let links: usize = shape.iter().map(|&cell| degree(shape, cell)).sum();
    let is_dead = matches!(
        (shape.len(), degree(shape, centre), links / 2),
        (3, 2, _) | (4, 3, _) | (5, 4, _) | (5, 3, 5) | (6, 4, 6)
    );
    is_dead.then_some(centre)
}
