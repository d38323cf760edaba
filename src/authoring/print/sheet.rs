//! Which cards go on the worksheet, and which in its key.

use rayon::iter::Either;
use rayon::prelude::*;

use super::card::Card;
use super::{lesson, puzzle};
use crate::content::{Lesson, Library, Puzzle};
use crate::fault::Fault;
use crate::words::{Words, say};
use crate::work::Work;

/// One document.
pub(crate) struct Sheet {
    pub(super) sections: Vec<Section>,
}

/// It starts a page.
#[derive(Clone)]
pub(super) struct Section {
    pub heading: String,
    pub summary: Option<String>,
    pub kind: Kind,
    pub cards: Vec<Card>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Lesson,
    Puzzles,
    Answers,
}

/// A lesson or a puzzle, worked through.
pub(crate) struct Handout {
    /// The title and summary of a lesson.
    lesson: Option<(String, Option<String>)>,
    questions: Vec<Card>,
    answers: Vec<Card>,
}

impl Handout {
    /// Whatever can be printed, and the faults of the rest.
    pub(crate) fn all(library: Library, words: &Words, work: &Work) -> (Vec<Self>, Vec<Fault>) {
        work.count_afresh();
        work.expect(library.lessons.len() + library.puzzles.len());
        let lessons = (0..library.lessons.len())
            .into_par_iter()
            .filter(|_| !work.is_stopped())
            .filter_map(|index| Some(Self::of_lesson(&library.lesson_in_course(index)?, words)));
        let puzzles = library.puzzles.par_iter().filter(|_| !work.is_stopped());
        let puzzles = puzzles.map(|puzzle| Self::of_puzzle(puzzle, words));
        let each = lessons.chain(puzzles).inspect(|_| work.advance());
        let (handouts, faults): (_, Vec<Fault>) =
            each.partition_map(|own| own.map_or_else(Either::Right, Either::Left));
        (handouts, [library.faults, faults].concat())
    }

    pub(crate) fn of_puzzle(puzzle: &Puzzle, words: &Words) -> Result<Self, Fault> {
        let [question, answer] = puzzle::cards(puzzle, words)?;
        Ok(Self { lesson: None, questions: vec![question], answers: vec![answer] })
    }

    pub(crate) fn of_lesson(lesson: &Lesson, words: &Words) -> Result<Self, Fault> {
        let [questions, answers] = lesson::cards(lesson, words)?;
        Ok(Self {
            lesson: Some((lesson.title.clone(), lesson.summary.clone())),
            questions,
            answers,
        })
    }
}

impl Sheet {
    /// The worksheet and its key. The lessons come first, and then the puzzles, numbered together.
    pub(crate) fn pair(handouts: Vec<Handout>, title: Option<&str>, words: &Words) -> [Self; 2] {
        let mut sheets = [Vec::new(), Vec::new()];
        let mut add =
            |kind: Kind, heading: String, summary, [questions, answers]: [Vec<Card>; 2]| {
                let of_answers = say!(words, "sheet-answers", title = &heading);
                sheets[0].push(Section { heading, summary, kind, cards: questions });
                let is_framed = answers.iter().any(|card| card.is_framed);
                sheets[1].push(Section {
                    heading: of_answers,
                    summary: is_framed.then(|| say!(words, "sheet-framed")),
                    kind: Kind::Answers,
                    cards: answers,
                });
            };
        let (mut puzzles, mut lessons) = ([Vec::new(), Vec::new()], 0);
        for Handout { lesson, questions, answers } in handouts {
            let mut cards = [questions, answers];
            if let Some((lesson, summary)) = lesson {
                lessons += 1;
                for card in cards.iter_mut().flatten() {
                    card.name = format!("lesson-{lessons}-{}", card.name);
                }
                let titled =
                    title.map(|title| say!(words, "sheet-titled", title, lesson = &lesson));
                add(Kind::Lesson, titled.unwrap_or(lesson), summary, cards);
                continue;
            }
            for (all, own) in puzzles.iter_mut().zip(cards) {
                let number = all.len() + 1;
                all.extend(own.into_iter().map(|card| Card {
                    name: number.to_string(),
                    title: say!(words, "sheet-numbered", number, title = card.title),
                    ..card
                }));
            }
        }
        add(
            Kind::Puzzles,
            title.map_or_else(|| say!(words, "sheet-title"), str::to_owned),
            None,
            puzzles,
        );
        if sheets[1].iter().all(|section| section.cards.is_empty()) {
            sheets[1][0].summary = Some(say!(words, "sheet-no-questions"));
        }
        sheets.map(|sections| Self { sections })
    }

    /// Repeats the lessons' answers at the end, where a reader can check and a teacher can cut.
    pub(crate) fn append_lesson_answers(&mut self, key: &Self) {
        let pairs = self.sections.iter().zip(&key.sections);
        let of_lessons =
            pairs.filter(|(own, key)| own.kind == Kind::Lesson && !key.cards.is_empty());
        let answers: Vec<Section> = of_lessons.map(|(_, answers)| answers.clone()).collect();
        self.sections.extend(answers);
    }

    pub(super) fn filled_sections(&self) -> impl Iterator<Item = &Section> {
        self.sections
            .iter()
            .filter(|section| !section.cards.is_empty() || section.summary.is_some())
    }

    pub(crate) fn cards(&self) -> impl Iterator<Item = &Card> {
        self.sections.iter().flat_map(|section| &section.cards)
    }
}
