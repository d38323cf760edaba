//! Where the truth about a puzzle's moves comes from: the solver, or else the teacher's lines.

use rustc_hash::FxHashSet;

use crate::content::{Grade, Line};
use crate::solver::{Fate, Position, Role, Solver, Unknown};
use crate::tutor::{Ply, Reader};

/// After so many side questions have run into their limit, hundreds more might. Those get a short search.
const MOST_UNREAD: usize = 16;

/// One side, the winner, is to reach `fate`.
pub(super) trait Source {
    fn solver(&self) -> &Solver;

    /// Whether a player can stop reading here.
    fn is_over(&mut self, position: &Position) -> bool;

    /// Whether the winner's move that left this position is right.
    fn is_right(&mut self, after: &Position, fate: Fate) -> bool;

    /// What some right move leaves, wherever it is played.
    fn after_key(&mut self, position: &Position) -> Option<Position>;

    /// Whether the loser's move that left this position needs an answer.
    fn is_testing(&mut self, after: &Position, fate: Fate) -> bool;

    /// What a wrong first move comes to, if that is known.
    fn failure(&mut self, after: &Position) -> Option<Fate>;
}

/// The solver's word, with reading carried on wherever a teacher's lines go.
pub(super) struct Proved<'a> {
    reader: &'a mut Reader,
    book: &'a Book,
    /// The side questions that have run into their limit.
    unread: usize,
}

impl<'a> Proved<'a> {
    pub(super) const fn new(reader: &'a mut Reader, book: &'a Book) -> Self {
        Self { reader, book, unread: 0 }
    }

    fn ask<T>(&mut self, ask: impl FnOnce(&mut Solver) -> Result<T, Unknown>) -> Option<T> {
        let solver = &mut self.reader.solver;
        let answer = if self.unread < MOST_UNREAD { ask(solver) } else { solver.briefly(ask) };
        answer.inspect_err(|_| self.unread += 1).ok()
    }

    fn secures(&mut self, position: &Position, role: Role, fate: Fate) -> bool {
        self.ask(|solver| solver.secures(position, role, fate)) == Some(true)
    }
}

impl Source for Proved<'_> {
    fn solver(&self) -> &Solver {
        &self.reader.solver
    }

    fn is_over(&mut self, position: &Position) -> bool {
        !self.book.goes_on_from(position) && self.reader.is_in_sight(position)
    }

    fn is_right(&mut self, after: &Position, fate: Fate) -> bool {
        let winner = self.reader.solver.problem().role(after.to_play).other();
        self.secures(after, winner, fate)
    }

    fn after_key(&mut self, position: &Position) -> Option<Position> {
        position.after(self.ask(|solver| solver.right_move(position))??)
    }

    fn is_testing(&mut self, after: &Position, fate: Fate) -> bool {
        let winner = self.reader.solver.problem().role(after.to_play);
        (self.book.unfinished.contains(after) || !self.secures(&after.passed(), winner, fate))
            && self.secures(after, winner.other(), fate)
    }

    fn failure(&mut self, after: &Position) -> Option<Fate> {
        self.ask(|solver| solver.fate(after))
    }
}

/// A teacher's lines.
#[derive(Default)]
pub(super) struct Book {
    /// The moves of whichever side wins each line.
    winning: Vec<Ply>,
    /// The positions in which such a move is played.
    unfinished: FxHashSet<Position>,
    /// What each wrong first move leaves.
    pub failures: Vec<Position>,
}

impl Book {
    pub(super) fn new(start: Position, lines: &[Line]) -> Self {
        let right = |line: &Line| Ply::all(start, line.actions()).into_iter().step_by(2);
        let mut winning: Vec<Ply> =
            lines.iter().filter(|line| line.is_right()).flat_map(right).collect();
        let is_wrong_at_once = |line: &&Line| {
            line.grade == Grade::Wrong
                && !lines.iter().any(|own| own.is_right() && own.first() == line.first())
        };
        let refuting = |line: &Line| Ply::all(start, line.actions()).into_iter().skip(1).step_by(2);
        let wrong = lines.iter().filter(is_wrong_at_once);
        winning.extend(wrong.clone().flat_map(refuting));
        let failures = wrong.filter_map(|line| start.after(line.first())).collect();
        Self { unfinished: winning.iter().map(|ply| ply.before).collect(), winning, failures }
    }

    fn goes_on_from(&self, position: &Position) -> bool {
        let is_one_move_on = |next: &Position| {
            let added =
                next.board.stones(position.to_play) - position.board.stones(position.to_play);
            added
                .only()
                .and_then(|point| Ply::of(*position, point))
                .is_some_and(|ply| ply.after == *next)
        };
        self.unfinished.contains(position) || self.unfinished.iter().any(is_one_move_on)
    }
}

/// The lines alone. A move that is in none of them is taken to fail, or to need no answer.
pub(super) struct Unproved<'a> {
    /// Only its eye for the shape of the fight is used.
    pub solver: Solver,
    pub book: &'a Book,
}

impl Source for Unproved<'_> {
    fn solver(&self) -> &Solver {
        &self.solver
    }

    fn is_over(&mut self, _: &Position) -> bool {
        false
    }

    fn is_right(&mut self, after: &Position, _: Fate) -> bool {
        self.book.winning.iter().any(|ply| ply.after == *after)
    }

    fn after_key(&mut self, position: &Position) -> Option<Position> {
        self.book.winning.iter().find(|ply| ply.before == *position).map(|ply| ply.after)
    }

    fn is_testing(&mut self, after: &Position, _: Fate) -> bool {
        self.book.unfinished.contains(after)
    }

    fn failure(&mut self, after: &Position) -> Option<Fate> {
        self.book
            .unfinished
            .contains(after)
            .then(|| self.solver.problem().role(after.to_play).best())
    }
}
