//! Loads puzzles from TOML or SGF, as the command does.
//!
//! ```
//! use twoeyes::puzzles::Collection;
//! use twoeyes::solver::{Goal, Options};
//!
//! let text = r#"
//! goal = "kill"
//! size = 9
//! board = """
//! X X X X X
//! O O O O X
//! . . . O X
//! """
//! "#;
//! let loaded = Collection::read("three.toml", text.as_bytes());
//! let puzzle = &loaded.puzzles()[0];
//! assert_eq!((puzzle.id(), puzzle.goal()), ("three", Goal::Kill));
//! assert_eq!(puzzle.solve(&Options::default()).correct(), ["B1".parse()?]);
//!
//! // A fault has its place and its remedy.
//! let slip = Collection::read("three.toml", text.replace("kill", "kil").as_bytes());
//! let fault = &slip.faults()[0];
//! assert_eq!((fault.line(), fault.column()), (2, 8));
//! assert!(slip.puzzles().is_empty() && fault.remedy().starts_with("did you mean \"kill\"?"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::fmt;

use crate::content::{self, Library};
use crate::fault;
use crate::loading::Files;
use crate::rules::{Game, PointSet};
use crate::solver::{Breadth, Goal, Options, Problem, Solution, Solver};
use crate::work::Work;

/// The puzzles that could be loaded, and the faults of whatever could not.
#[derive(Clone, Debug)]
pub struct Collection {
    puzzles: Vec<Puzzle>,
    faults: Vec<Fault>,
}

impl Collection {
    /// The puzzles that come with twoeyes.
    ///
    /// ```
    /// let all = twoeyes::puzzles::Collection::built_in();
    /// assert!(all.puzzles().iter().any(|puzzle| puzzle.themes().any(|theme| theme == "ladder")));
    /// ```
    pub fn built_in() -> Self {
        Self::of(Library::built_in())
    }

    /// The puzzles of one file. A `name` that ends in `.sgf` is read as SGF, which can take
    /// seconds, since the goal of each problem is found by solving it. A lesson gives no puzzles.
    pub fn read(name: &str, bytes: &[u8]) -> Self {
        let contents = vec![(name.into(), bytes.to_vec())];
        let (files, work) =
            (Files { path: name.into(), contents, ..Files::default() }, Work::default());
        Self::of(Library::load(&files, &work.limits(), &work))
    }

    fn of(library: Library) -> Self {
        let with_goal = |puzzle: content::Puzzle| puzzle.problem.map(|own| Puzzle(puzzle, own));
        Self {
            puzzles: library.puzzles.into_iter().filter_map(with_goal).collect(),
            faults: library.faults.into_iter().map(Fault).collect(),
        }
    }

    /// In the order of their files. A question of judgement has no goal to solve, and is left out.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// In the order in which they stand.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }
}

/// A position and a goal. It is well formed, but may have no solution.
#[derive(Clone)]
pub struct Puzzle(content::Puzzle, Problem);

impl Puzzle {
    /// The name in commands and saved progress.
    pub fn id(&self) -> &str {
        self.0.id.as_str()
    }

    /// The name that learners see.
    pub fn title(&self) -> &str {
        &self.0.title
    }

    /// The main one first.
    pub fn themes(&self) -> impl Iterator<Item = &str> {
        self.0.themes.iter().map(String::as_str)
    }

    /// How hard it is, if its file says.
    pub fn rating(&self) -> Option<u32> {
        self.0.rating.map(|rating| rating.0)
    }

    /// What the side to move wants.
    pub const fn goal(&self) -> Goal {
        self.1.goal
    }

    /// The stones that the goal is about.
    pub const fn target(&self) -> PointSet {
        self.1.target
    }

    /// A game that starts from its position.
    pub fn game(&self) -> Game {
        self.0.position.game()
    }

    /// The outcome is unknown if the file has `proved = false`, since its goal is only a guess.
    pub fn solve(&self, options: &Options) -> Solution {
        let content::Matter { position, is_proved, .. } = *self.0;
        let breadth = if is_proved { options.breadth } else { Breadth::Nothing };
        Solver::new(&position.board, self.1, options.limits.clone()).solution(&position, breadth)
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzle").field("id", &self.id()).finish_non_exhaustive()
    }
}

/// Something wrong in a file. It displays as the command prints it, with the line quoted.
#[derive(Clone, thiserror::Error)]
#[error("{0}")]
pub struct Fault(fault::Fault);

impl Fault {
    /// Counted from 1.
    pub fn line(&self) -> usize {
        self.0.place.line()
    }

    /// Counted from 1, in characters.
    pub fn column(&self) -> usize {
        self.0.place.column()
    }

    /// What is wrong. The wording may change.
    pub fn message(&self) -> &str {
        &self.0.flaw.message
    }

    /// How to mend it.
    pub fn remedy(&self) -> &str {
        &self.0.flaw.remedy
    }
}

impl fmt::Debug for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
