//! Patterns filed with others like them, so that a position is compared with only a part of them.

use super::arena::Arena;
use super::cells::Cell;
use super::pattern::{Bars, Pattern};
use super::rack::{Query, Rack, SHELF};

/// The shelves that are compared together: as many as the processor has registers for.
const BATCH: usize = 8;

/// The way to the shelf on which a pattern belongs.
#[derive(Default)]
enum File {
    #[default]
    Unused,
    Shelf(usize),
    /// By what is wanted on the cell.
    Split(Cell, Box<[File; 4]>),
}

struct Shelf<const N: usize> {
    patterns: Vec<Pattern<N>>,
    /// What they all want. `None` while there are none.
    label: Option<Bars<N>>,
}

struct Shelves<const N: usize> {
    all: Vec<Shelf<N>>,
    /// Those that a split has emptied.
    free: Vec<usize>,
    patterns: Rack,
    /// One place for each shelf. A position that its label rules out need not be compared with it.
    labels: Rack,
}

impl<const N: usize> Shelves<N> {
    fn empty_one(&mut self) -> usize {
        self.free.pop().unwrap_or_else(|| {
            self.all.push(Shelf { patterns: Vec::new(), label: None });
            self.all.len() - 1
        })
    }

    fn relabel(&mut self, shelf: usize, label: Option<Bars<N>>) {
        let old = std::mem::replace(&mut self.all[shelf].label, label);
        if old != label {
            old.into_iter().chain(label).for_each(|bars| self.labels.toggle(shelf, bars));
        }
    }

    fn put(&mut self, shelf: usize, pattern: Pattern<N>) {
        let (Shelf { patterns, label }, bars) = (&mut self.all[shelf], pattern.bars());
        let label = label.map_or(bars, |label| label.shared(bars));
        self.patterns.toggle(shelf * SHELF + patterns.len(), bars);
        patterns.push(pattern);
        self.relabel(shelf, Some(label));
    }

    fn take_all(&mut self, shelf: usize) -> Vec<Pattern<N>> {
        self.relabel(shelf, None);
        self.patterns.clear(shelf);
        self.free.push(shelf);
        std::mem::take(&mut self.all[shelf].patterns)
    }

    /// The point by which a position like these proofs' own would be compared with the fewest of them.
    fn parting_cell(&self, arena: &Arena<N>, shelf: usize) -> Option<Cell> {
        let compared = |cell: Cell| {
            let wants = self.patterns.wants(shelf, cell);
            let wanting: u32 = wants.iter().sum();
            let alike = wants.iter().map(|count| count * count).sum::<u32>();
            SHELF as u32 - wanting + alike / wanting.max(1)
        };
        let best = arena.region.iter().min_by_key(|&cell| compared(cell));
        best.filter(|&cell| compared(cell) < SHELF as u32)
    }

    fn file(&mut self, arena: &Arena<N>, mut file: &mut File, pattern: Pattern<N>) {
        while let File::Split(cell, files) = file {
            file = &mut files[pattern.bars().want(*cell)];
        }
        let shelf = if let File::Shelf(shelf) = *file { shelf } else { self.empty_one() };
        *file = File::Shelf(shelf);
        if self.all[shelf].patterns.len() < SHELF {
            return self.put(shelf, pattern);
        }
        // Proofs that no point tells apart differ only in their terms.
        let Some(cell) = self.parting_cell(arena, shelf) else { return };
        *file = File::Split(cell, Box::default());
        for pattern in self.take_all(shelf).into_iter().chain([pattern]) {
            self.file(arena, file, pattern);
        }
    }
}

pub(super) struct Archive<const N: usize> {
    root: File,
    shelves: Shelves<N>,
    count: usize,
    /// The shelves that the last query could not rule out, kept for the allocation.
    likely: Vec<usize>,
}

impl<const N: usize> Archive<N> {
    pub(super) fn new(arena: &Arena<N>) -> Self {
        let (patterns, labels) = (Rack::new(arena), Rack::new(arena));
        let shelves = Shelves { all: Vec::new(), free: Vec::new(), patterns, labels };
        Self { root: File::Unused, shelves, count: 0, likely: Vec::new() }
    }

    pub(super) const fn count(&self) -> usize {
        self.count
    }

    /// The same on every machine, since what is forgotten decides where a limited search stops.
    pub(super) const fn bytes(&self) -> usize {
        self.shelves.patterns.bytes() + self.count * 3 * size_of::<Pattern<N>>() / 2
    }

    pub(super) fn put(&mut self, arena: &Arena<N>, pattern: Pattern<N>) {
        self.shelves.file(arena, &mut self.root, pattern);
        self.count += 1;
    }

    /// Adds the patterns that the query does not rule out.
    #[inline(never)]
    pub(super) fn find(&mut self, query: &Query<N>, found: &mut Vec<Pattern<N>>) {
        let Shelves { all, patterns, labels, .. } = &self.shelves;
        self.likely.clear();
        labels.find::<BATCH, N>(
            labels.shelves(),
            |nth| nth,
            query,
            |shelf| self.likely.push(shelf),
        );
        patterns.find::<BATCH, N>(
            self.likely.len(),
            |nth| self.likely[nth],
            query,
            |place| {
                found.push(all[place / SHELF].patterns[place % SHELF]);
            },
        );
    }
}
