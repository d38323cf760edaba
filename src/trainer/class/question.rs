//! How a whole class has fared with one step or puzzle.

use std::collections::{BTreeMap, BTreeSet};

use super::standing::{Effort, Standing};
use crate::content::{Lesson, Puzzle, Sign};
use crate::solver::Limits;
use crate::tutor::{Card, Deck, Item, MistakeKind, Scene, Session, WrongAnswer};

/// Of wrong answers that are as common as each other.
const MOST_TIED: usize = 3;

#[derive(Clone, Copy)]
pub(super) enum Asked<'a> {
    Step(&'a Lesson, usize),
    Puzzle(&'a Puzzle),
}

/// Logs from before answers were kept have only the kind of each mistake.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Wrong {
    Answer(WrongAnswer),
    Kind(MistakeKind),
}

pub(crate) struct Question<'a> {
    pub name: String,
    /// Within its lesson, or among its course's puzzles.
    pub number: usize,
    /// Each pupil's.
    pub standings: Vec<Standing>,
    /// The commonest, with any that tie, and how many pupils gave each.
    pub wrong: Option<(Vec<Wrong>, usize)>,
    /// `None` if only the logs know of it.
    asked: Option<Asked<'a>>,
}

impl<'a> Question<'a> {
    pub(super) fn new(
        name: String,
        number: usize,
        asked: Option<Asked<'a>>,
        efforts: &[Effort],
    ) -> Self {
        let named = |kind| (kind != MistakeKind::Other).then_some(Wrong::Kind(kind));
        let wrong = commonest(efforts, |_, wrong| wrong.cloned().map(Wrong::Answer))
            .or_else(|| commonest(efforts, |kind, _| named(kind)));
        let standings = efforts.iter().map(|effort| effort.standing).collect();
        Self { name, number, standings, wrong, asked }
    }

    pub(crate) fn count(&self, standing: Standing) -> usize {
        self.standings.iter().filter(|&&own| own == standing).count()
    }

    pub(crate) fn met(&self) -> usize {
        self.standings.len() - self.count(Standing::NotMet)
    }

    /// A pupil whom it beat weighs twice one who got there in the end, or passed it by.
    pub(super) fn hardness(&self) -> (usize, usize) {
        let beaten = self.standings.iter().filter(|standing| standing.is_beaten()).count();
        (2 * beaten + self.count(Standing::Solved) + self.count(Standing::Skipped), beaten)
    }

    /// The teacher's words.
    pub(crate) fn say(&self) -> &str {
        match self.asked {
            Some(Asked::Step(lesson, index)) => &lesson.steps[index].say,
            Some(Asked::Puzzle(puzzle)) => &puzzle.step.say,
            None => "",
        }
    }

    /// The letter that the teacher has put on the point that an answer names.
    pub(crate) fn letter_at(&self, answer: &str) -> Option<char> {
        let signs = match self.asked? {
            Asked::Step(lesson, index) => &lesson.steps[index].signs,
            Asked::Puzzle(puzzle) => &puzzle.step.signs,
        };
        match signs.as_ref()?.get(&answer.parse().ok()?)? {
            Sign::Letter(letter) => Some(*letter),
            _ => None,
        }
    }

    pub(crate) const fn puzzle(&self) -> Option<&'a Puzzle> {
        match self.asked {
            Some(Asked::Puzzle(puzzle)) => Some(puzzle),
            _ => None,
        }
    }

    /// The board that it opens on.
    pub(crate) fn scene(&self, limits: Limits) -> Option<Scene> {
        let (item, index) = match self.asked? {
            Asked::Step(lesson, index) => (Item::Lesson(lesson.clone()), index),
            Asked::Puzzle(puzzle) => {
                let cards = vec![Card::of(puzzle, 0)];
                (Item::Cards(Deck { cards, length: Some(1), farewell: None }), 0)
            }
        };
        Session::new(item, index, limits).view().scene
    }
}

/// By how many pupils made it, so that one who tries a move ten times is not the class.
fn commonest(
    efforts: &[Effort],
    key: impl Fn(MistakeKind, Option<&WrongAnswer>) -> Option<Wrong>,
) -> Option<(Vec<Wrong>, usize)> {
    let mut makers = BTreeMap::<Wrong, BTreeSet<usize>>::new();
    for (pupil, effort) in efforts.iter().enumerate() {
        for key in effort.mistakes.iter().filter_map(|&(kind, wrong)| key(kind, wrong)) {
            makers.entry(key).or_default().insert(pupil);
        }
    }
    let most = makers.values().map(BTreeSet::len).max()?;
    makers.retain(|_, pupils| pupils.len() == most);
    Some((makers.into_keys().take(MOST_TIED).collect(), most))
}
