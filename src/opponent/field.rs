//! A board for playouts. It keeps its groups up to date move by move, and knows only the simple ko.

use std::ops::{Index, IndexMut};

use crate::rules::{Colour, Game, Point};
use crate::solver::Position;

/// One column of border serves both sides.
const STRIDE: u16 = 20;
/// A power of two, so that masking an index stands in for a bounds check.
const CELLS: usize = 512;

/// A point of the board, or of the border around it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cell(u16);

impl Cell {
    pub(super) const fn of(point: Point) -> Self {
        Self((point.row() as u16 + 1) * STRIDE + point.column() as u16 + 1)
    }

    pub(super) fn point(self) -> Option<Point> {
        let index = self.0.checked_sub(STRIDE + 1)?;
        Point::new((index % STRIDE) as u8, (index / STRIDE) as u8)
    }

    pub(super) const fn neighbours(self) -> [Self; 4] {
        [Self(self.0 + STRIDE), Self(self.0 + 1), Self(self.0 - STRIDE), Self(self.0 - 1)]
    }

    pub(super) const fn diagonals(self) -> [Self; 4] {
        let [above, _, below, _] = self.neighbours();
        [Self(above.0 + 1), Self(below.0 + 1), Self(below.0 - 1), Self(above.0 - 1)]
    }

    /// The eight cells around, clockwise from above.
    pub(super) const fn ring(self) -> [Self; 8] {
        let ([a, b, c, d], [e, f, g, h]) = (self.neighbours(), self.diagonals());
        [a, e, b, f, c, g, d, h]
    }
}

/// A value for each cell.
#[derive(Clone)]
pub(super) struct Map<T>([T; CELLS]);

impl<T: Copy> Map<T> {
    pub(super) const fn filled(value: T) -> Self {
        Self([value; CELLS])
    }
}

impl<T> Index<Cell> for Map<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &T {
        &self.0[usize::from(cell.0) % CELLS]
    }
}

impl<T> IndexMut<Cell> for Map<T> {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[usize::from(cell.0) % CELLS]
    }
}

/// A few distinct cells, with no allocation. More than `N` are dropped.
#[derive(Clone, Copy)]
pub(super) struct Few<const N: usize> {
    cells: [Cell; N],
    len: usize,
}

impl<const N: usize> Few<N> {
    pub(super) const fn new() -> Self {
        Self { cells: [Cell(0); N], len: 0 }
    }

    #[inline]
    pub(super) fn add(&mut self, cell: Cell) {
        if self.len < N && !self.contains(&cell) {
            self.cells[self.len] = cell;
            self.len += 1;
        }
    }
}

impl<const N: usize> std::ops::Deref for Few<N> {
    type Target = [Cell];

    #[inline]
    fn deref(&self) -> &[Cell] {
        &self.cells[..self.len]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Black,
    White,
    Empty,
    Border,
}

impl From<Colour> for Content {
    fn from(colour: Colour) -> Self {
        match colour {
            Colour::Black => Self::Black,
            Colour::White => Self::White,
        }
    }
}

/// A liberty counts once for each stone that it touches. They are all one point just when
/// the square of their sum is their number times the sum of their squares.
#[derive(Clone, Copy, Default)]
struct Chain {
    stones: u16,
    touches: u16,
    sum: u32,
    squares: u32,
}

impl Chain {
    const fn gain(&mut self, Cell(liberty): Cell) {
        self.touches += 1;
        self.sum += liberty as u32;
        self.squares += liberty as u32 * liberty as u32;
    }

    const fn lose(&mut self, Cell(liberty): Cell) {
        self.touches -= 1;
        self.sum -= liberty as u32;
        self.squares -= liberty as u32 * liberty as u32;
    }
}

#[derive(Clone)]
pub(super) struct Field {
    pub at: Map<Content>,
    pub to_play: Colour,
    /// The last two stones, the latest first. A pass leaves `None`.
    pub recent: [Option<Cell>; 2],
    ko: Option<Cell>,
    /// The stone that stands for each stone's group.
    head: Map<Cell>,
    /// The stones of a group, in a circle.
    next: Map<Cell>,
    chains: Map<Chain>,
    empties: [Cell; CELLS],
    empty_count: usize,
    /// Each empty cell's place in `empties`.
    slot: Map<u16>,
}

impl Field {
    pub(super) fn of(game: &Game) -> Self {
        let board = game.board();
        let mut field = Self {
            at: Map::filled(Content::Border),
            to_play: game.to_play(),
            recent: [None; 2],
            ko: Position::of(game).ko.map(Cell::of),
            head: Map::filled(Cell(0)),
            next: Map::filled(Cell(0)),
            chains: Map::filled(Chain::default()),
            empties: [Cell(0); CELLS],
            empty_count: 0,
            slot: Map::filled(0),
        };
        board.size().points().iter().for_each(|point| field.vacate(Cell::of(point)));
        for colour in Colour::BOTH {
            board.stones(colour).iter().for_each(|stone| field.put(Cell::of(stone), colour));
        }
        for (recent, played) in field.recent.iter_mut().zip(game.moves().rev()) {
            *recent = played.action.point().map(Cell::of);
        }
        field
    }

    pub(super) fn empties(&self) -> &[Cell] {
        &self.empties[..self.empty_count]
    }

    #[inline]
    pub(super) fn is_stone(&self, cell: Cell) -> bool {
        matches!(self.at[cell], Content::Black | Content::White)
    }

    #[inline]
    pub(super) fn head(&self, stone: Cell) -> Cell {
        self.head[stone]
    }

    #[inline]
    pub(super) fn size_of(&self, stone: Cell) -> usize {
        self.chains[self.head[stone]].stones.into()
    }

    pub(super) fn stones(&self, stone: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(stone), move |&at| {
            Some(self.next[at]).filter(|&next| next != stone)
        })
    }

    #[inline]
    pub(super) fn is_in_atari(&self, stone: Cell) -> bool {
        let Chain { touches, sum, squares, .. } = self.chains[self.head[stone]];
        u64::from(touches) * u64::from(squares) == u64::from(sum) * u64::from(sum)
    }

    /// The liberty of a group in atari.
    pub(super) fn last_liberty(&self, stone: Cell) -> Cell {
        let chain = self.chains[self.head[stone]];
        Cell((chain.sum / u32::from(chain.touches.max(1))) as u16)
    }

    /// Adds the group's liberties until there is no room for more.
    pub(super) fn add_liberties<const N: usize>(&self, stone: Cell, found: &mut Few<N>) {
        for member in self.stones(stone) {
            for cell in member.neighbours() {
                if self.at[cell] == Content::Empty {
                    found.add(cell);
                }
            }
            if found.len == N {
                return;
            }
        }
    }

    /// For an empty cell.
    #[inline]
    pub(super) fn is_legal(&self, cell: Cell) -> bool {
        let own = Content::from(self.to_play);
        self.ko != Some(cell)
            && cell.neighbours().into_iter().any(|next| match self.at[next] {
                Content::Empty => true,
                Content::Border => false,
                stone => (stone == own) != self.is_in_atari(next),
            })
    }

    /// Plays a legal move, or with `None` passes.
    pub(super) fn play(&mut self, action: Option<Cell>) {
        let colour = self.to_play;
        (self.to_play, self.recent, self.ko) = (colour.opponent(), [action, self.recent[0]], None);
        let Some(cell) = action else { return };
        self.put(cell, colour);
        let (mut captured, mut last) = (0, cell);
        for next in cell.neighbours() {
            if self.at[next] == self.to_play.into() && self.chains[self.head[next]].touches == 0 {
                (captured, last) = (captured + self.size_of(next), next);
                self.remove(next);
            }
        }
        if captured == 1 && self.size_of(cell) == 1 && self.is_in_atari(cell) {
            self.ko = Some(last);
        }
    }

    fn put(&mut self, cell: Cell, colour: Colour) {
        self.empty_count -= 1;
        let moved = self.empties[self.empty_count];
        self.slot[moved] = self.slot[cell];
        self.empties[usize::from(self.slot[cell])] = moved;
        (self.at[cell], self.head[cell], self.next[cell]) = (colour.into(), cell, cell);
        self.chains[cell] = Chain { stones: 1, ..Chain::default() };
        for next in cell.neighbours() {
            match self.at[next] {
                Content::Empty => self.chains[cell].gain(next),
                Content::Border => {}
                _ => self.chains[self.head[next]].lose(cell),
            }
        }
        for next in cell.neighbours() {
            if self.at[next] == colour.into() && self.head[next] != self.head[cell] {
                self.join(self.head[next], self.head[cell]);
            }
        }
    }

    fn join(&mut self, one: Cell, other: Cell) {
        let is_larger = self.size_of(one) >= self.size_of(other);
        let (kept, joined) = if is_larger { (one, other) } else { (other, one) };
        let (added, chain) = (self.chains[joined], &mut self.chains[kept]);
        chain.stones += added.stones;
        chain.touches += added.touches;
        chain.sum += added.sum;
        chain.squares += added.squares;
        let mut stone = joined;
        for _ in 0..added.stones {
            self.head[stone] = kept;
            stone = self.next[stone];
        }
        (self.next[kept], self.next[joined]) = (self.next[joined], self.next[kept]);
    }

    fn remove(&mut self, mut stone: Cell) {
        let owner = self.at[stone];
        for _ in 0..self.size_of(stone) {
            self.vacate(stone);
            for next in stone.neighbours() {
                if self.is_stone(next) && self.at[next] != owner {
                    self.chains[self.head[next]].gain(stone);
                }
            }
            stone = self.next[stone];
        }
    }

    fn vacate(&mut self, cell: Cell) {
        (self.at[cell], self.slot[cell]) = (Content::Empty, self.empty_count as u16);
        self.empties[self.empty_count] = cell;
        self.empty_count += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Board, Move, PointSet, Repetition, Ruleset, Size};

    #[test]
    fn it_agrees_with_the_rules_engine_in_random_games() {
        let (mut random, mut captures) = (fastrand::Rng::with_seed(1), 0);
        for (width, height) in [(5, 5), (9, 7), (19, 19)] {
            let rules = Ruleset { repetition: Repetition::SimpleKo, ..Ruleset::default() };
            let mut game = Game::new(Board::empty(Size::new(width, height).unwrap()), rules);
            let mut field = Field::of(&game);
            for _ in 0..500 {
                let legal = field.empties().iter().filter(|&&cell| field.is_legal(cell));
                let legal: PointSet = legal.filter_map(|cell| cell.point()).collect();
                assert_eq!(legal, game.legal_points());
                for stone in game.board().occupied().iter() {
                    let cell = Cell::of(stone);
                    let last = field.is_in_atari(cell).then(|| field.last_liberty(cell));
                    assert_eq!(last, game.board().liberties(stone).only().map(Cell::of));
                }
                let point = random.choice(legal.iter().collect::<Vec<_>>());
                captures +=
                    game.play(point.map_or(Move::Pass, Move::Place)).unwrap().captured.len();
                game.resume();
                field.play(point.map(Cell::of));
            }
        }
        assert!(captures > 500);
    }
}
