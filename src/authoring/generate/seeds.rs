//! The fights from which a search can start.

use fastrand::Rng;

use super::Theme;
use super::candidate::Candidate;
use super::variation::moved;
use crate::chance::Chance;
use crate::content::{Aim, Library, Play, Puzzle, Rating, Step, Task, Window};
use crate::rules::Size;

/// A parent may be this much easier or harder than the puzzle that is sought.
const RATING_GAP: u32 = 200;

pub(super) struct Seeds {
    /// The fights of the lessons, and the puzzles that were composed one by one, with their themes.
    classics: Vec<(Vec<String>, Candidate)>,
    /// Generated puzzles, to be varied further.
    parents: Vec<Parent>,
}

struct Parent {
    theme: Option<Theme>,
    rating: Rating,
    candidate: Candidate,
}

impl Seeds {
    pub(super) fn of(library: &Library) -> Self {
        let taught = library.lessons.iter().flat_map(|lesson| {
            lesson.steps.iter().filter_map(|step| Some((lesson.drill.clone(), fight(step)?)))
        });
        let is_composed = |puzzle: &&Puzzle| puzzle.step.after.is_some();
        let composed = library.puzzles.iter().filter(is_composed);
        let composed =
            composed.filter_map(|puzzle| Some((puzzle.themes.clone(), fight(&puzzle.step)?)));
        let parent = |puzzle: &Puzzle| {
            let theme = puzzle.themes.first()?.parse().ok();
            Some(Parent { theme, rating: puzzle.rating?, candidate: fight(&puzzle.step)? })
        };
        let generated = library.offered().filter(|puzzle| !is_composed(puzzle));
        Self {
            classics: taught.chain(composed).collect(),
            parents: generated.filter_map(parent).collect(),
        }
    }

    pub(super) fn add(&mut self, theme: Option<Theme>, rating: Rating, candidate: Candidate) {
        self.parents.push(Parent { theme, rating, candidate });
    }

    pub(super) fn classics(&self) -> impl Iterator<Item = &Candidate> {
        self.classics.iter().map(|(_, candidate)| candidate)
    }

    /// With no theme, any on life and death.
    pub(super) fn parent(
        &self,
        theme: Option<Theme>,
        aim: Rating,
        random: &mut Rng,
    ) -> Option<Candidate> {
        let is_kin = |own: &&Parent| match theme {
            Some(_) => own.theme == theme,
            None => {
                own.candidate.goal.is_life_and_death() && own.rating.0.abs_diff(aim.0) <= RATING_GAP
            }
        };
        let kin: Vec<&Parent> = self.parents.iter().filter(is_kin).collect();
        kin.get(random.below(kin.len().max(1))).map(|own| own.candidate)
    }

    pub(super) fn pick(&self, theme: Theme, random: &mut Rng) -> Option<Candidate> {
        // A ko that is yet to be started is one exchange from one that can be taken.
        let name: &str =
            if theme == Theme::TakeTheKo && random.bool() { Theme::Ko } else { theme }.into();
        let own: Vec<_> = self
            .classics
            .iter()
            .filter(|(themes, _)| themes.iter().any(|own| own == name))
            .collect();
        own.get(random.below(own.len().max(1))).map(|&&(_, candidate)| candidate)
    }
}

/// On a board of 9 or 13 lines, against the edges that it was nearest to.
fn fight(step: &Step) -> Option<Candidate> {
    let Task::Play(Play::Goal(Aim { goal, target, .. }) | Play::Connect(Aim { goal, target, .. })) =
        step.task
    else {
        return None;
    };
    let board = step.setup.filter(|_| step.moves.is_empty())?.board;
    let (old, stones) = (board.size(), Window::around(board.groups_at(target))?);
    let side = if old.width().max(old.height()) <= 9 { 9 } else { 13 };
    let shift = |first: u8, last: u8, lines: u8| {
        if first <= lines - 1 - last { 0 } else { side as i8 - lines as i8 }
    };
    let by = (
        shift(stones.left, stones.right, old.width()),
        shift(stones.bottom, stones.top, old.height()),
    );
    let target = if goal.is_link() { target } else { board.groups_at(target) };
    moved(&Candidate { board, goal, target }, Size::square(side).ok()?, by)
}
