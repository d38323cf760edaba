//! Pupils against steps and puzzles.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::overview::Overview;
use super::pupil::Pupil;
use super::question::{Asked, Question};
use super::standing::Effort;
use super::studies::{Known, Source, Studies};
use crate::content::{Id, Lesson, Library, StepKey};
use crate::loading::file_name;
use crate::text::printable;
use crate::trainer::{Event, Time};

/// Daily practice deals each pupil other puzzles, so only the most widely met are shown.
const BUILT_IN_PUZZLES: usize = 20;
const HARDEST: usize = 5;

/// The steps of a lesson that ask something, or the puzzles of a course.
pub(crate) struct Block<'a> {
    pub course: String,
    pub title: String,
    /// Its questions have the numbers of a lesson's steps. Otherwise they need a key.
    pub is_lesson: bool,
    pub questions: Vec<Question<'a>>,
}

pub(crate) struct Results<'a> {
    pub pupils: Vec<(String, Overview)>,
    pub blocks: Vec<Block<'a>>,
    /// The courses in which work was done on something that the report was not given.
    pub unknown: Vec<String>,
    /// The lessons with answers to steps that they no longer have.
    pub changed: Vec<String>,
}

/// The events of one source, each with its pupil's place in the class.
struct Answers<'e> {
    pupils: usize,
    steps: BTreeMap<&'e Id, Vec<(usize, &'e StepKey, &'e Event)>>,
    puzzles: BTreeMap<&'e Id, Vec<Effort<'e>>>,
}

impl<'e> Answers<'e> {
    fn of(source: &Source, studies: &'e [Studies]) -> Self {
        let pupils = studies.len();
        let mut answers = Self { pupils, steps: BTreeMap::new(), puzzles: BTreeMap::new() };
        for (pupil, own) in studies.iter().enumerate() {
            for (_, event) in own.get(source).into_iter().flatten() {
                match event.subject() {
                    Some((id, Some(key))) => {
                        answers.steps.entry(id).or_default().push((pupil, key, event));
                    }
                    Some((id, None)) => {
                        let efforts = answers.puzzles.entry(id).or_insert_with(|| blank(pupils));
                        efforts[pupil].absorb(event);
                    }
                    None => {}
                }
            }
        }
        answers
    }

    /// The efforts at each step that `index` places.
    fn by_step(
        &self,
        lesson: &Id,
        mut index: impl FnMut(&'e StepKey) -> Option<usize>,
    ) -> BTreeMap<usize, Vec<Effort<'e>>> {
        let mut efforts = BTreeMap::new();
        for &(pupil, key, event) in self.steps.get(lesson).into_iter().flatten() {
            if let Some(index) = index(key) {
                efforts.entry(index).or_insert_with(|| blank(self.pupils))[pupil].absorb(event);
            }
        }
        efforts
    }
}

fn blank<'e>(pupils: usize) -> Vec<Effort<'e>> {
    vec![Effort::default(); pupils]
}

impl<'a> Results<'a> {
    /// `courses` name the steps and puzzles that are not built in.
    pub(crate) fn of(
        pupils: &[Pupil],
        built_in: &'a Library,
        courses: &'a [Library],
        now: Time,
    ) -> Self {
        let known = Known { built_in, courses };
        let studies: Vec<Studies> = pupils.iter().map(|pupil| known.studies(pupil)).collect();
        let row = |(pupil, own): (&Pupil, &Studies)| {
            (pupil.name.clone(), Overview::of(pupil, own, known, now))
        };
        let pupils = pupils.iter().zip(&studies).map(row).collect();
        let mut results =
            Self { pupils, blocks: Vec::new(), unknown: Vec::new(), changed: Vec::new() };
        let studied = studies.iter().flat_map(Studies::keys).cloned();
        let sources: BTreeSet<Source> =
            (0..courses.len()).map(Source::Given).chain(studied).collect();
        for source in sources {
            let answers = Answers::of(&source, &studies);
            match source {
                Source::Given(index) => results.add_course(&courses[index], &answers),
                Source::Unknown(name) => results.add_unknown(name, &answers),
                Source::BuiltIn => results.add_built_in(built_in, &answers),
            }
        }
        results
    }

    /// The hardest first.
    pub(crate) fn hardest(&self) -> Vec<&Question<'a>> {
        let all = self.blocks.iter().flat_map(|block| &block.questions);
        let mut hard: Vec<_> = all.filter(|question| question.hardness().0 > 0).collect();
        hard.sort_by_key(|question| Reverse(question.hardness()));
        hard.truncate(HARDEST);
        hard
    }

    fn add(&mut self, course: &str, title: &str, is_lesson: bool, questions: Vec<Question<'a>>) {
        if !questions.is_empty() {
            self.blocks.push(Block {
                course: course.into(),
                title: title.into(),
                is_lesson,
                questions,
            });
        }
    }

    fn add_course(&mut self, library: &'a Library, answers: &Answers) {
        let folder = || printable(&library.origin.path().map(file_name).unwrap_or_default());
        let name = library.course.as_ref().map_or_else(folder, |course| course.title.clone());
        library.lessons.iter().for_each(|lesson| self.add_lesson(&name, lesson, answers));
        self.add(&name, "Puzzles", false, puzzles(library, answers));
    }

    fn add_built_in(&mut self, library: &'a Library, answers: &Answers) {
        const NAME: &str = "Built in";
        let begun = library.lessons.iter().filter(|lesson| answers.steps.contains_key(&lesson.id));
        begun.for_each(|lesson| self.add_lesson(NAME, lesson, answers));
        let mut met = puzzles(library, answers);
        met.retain(|question| question.met() > 0);
        let title = match met.len() {
            all if all > BUILT_IN_PUZZLES => {
                format!("Puzzles: the {BUILT_IN_PUZZLES} most widely met, of {all}")
            }
            _ => "Puzzles".into(),
        };
        met.sort_by_key(|question| Reverse((question.met(), question.hardness())));
        met.truncate(BUILT_IN_PUZZLES);
        met.iter_mut().zip(1..).for_each(|(question, number)| question.number = number);
        self.add(NAME, &title, false, met);
    }

    fn add_lesson(&mut self, course: &str, lesson: &'a Lesson, answers: &Answers) {
        let (indexes, mut has_changed) = (lesson.step_indexes(), false);
        let efforts = answers.by_step(&lesson.id, |key| {
            has_changed |= !indexes.contains_key(key);
            indexes.get(key).copied()
        });
        self.changed.extend(has_changed.then(|| lesson.title.clone()));
        let nobody = blank(answers.pupils);
        let question = |index: usize| {
            let name = format!("{}, step {}", lesson.title, index + 1);
            let efforts = efforts.get(&index).unwrap_or(&nobody);
            Question::new(name, index + 1, Some(Asked::Step(lesson, index)), efforts)
        };
        let asking = (0..lesson.steps.len()).filter(|&index| lesson.steps[index].task.asks());
        self.add(course, &lesson.title, true, asking.map(question).collect());
    }

    /// With only the logs to go by, steps are numbered as they were first met.
    fn add_unknown(&mut self, course: String, answers: &Answers) {
        let blocks = self.blocks.len();
        for id in answers.steps.keys() {
            let (title, mut indexes) = (printable(id.as_str()), FxHashMap::default());
            let efforts = answers.by_step(id, |key| {
                let next = indexes.len();
                Some(*indexes.entry(key).or_insert(next))
            });
            let keys: FxHashMap<usize, &StepKey> =
                indexes.into_iter().map(|(key, index)| (index, key)).collect();
            let question = |(index, efforts): (&usize, &Vec<Effort>)| {
                let name = format!("{title}, step {}", printable(keys[index].as_str()));
                Question::new(name, 0, None, efforts)
            };
            let mut questions: Vec<Question> = efforts.iter().map(question).collect();
            questions.retain(|question| question.met() > 0);
            questions.iter_mut().zip(1..).for_each(|(question, number)| question.number = number);
            self.add(&course, &title, false, questions);
        }
        let question = |((id, efforts), number): ((&&Id, &Vec<Effort>), usize)| {
            Question::new(printable(id.as_str()), number, None, efforts)
        };
        self.add(
            &course,
            "Puzzles",
            false,
            answers.puzzles.iter().zip(1..).map(question).collect(),
        );
        self.unknown.extend((self.blocks.len() > blocks).then_some(course));
    }
}

/// A title that several puzzles share is followed by the id.
fn puzzles<'a>(library: &'a Library, answers: &Answers) -> Vec<Question<'a>> {
    let (nobody, mut titles) = (blank(answers.pupils), FxHashMap::<&str, usize>::default());
    library.puzzles.iter().for_each(|puzzle| *titles.entry(&puzzle.title).or_default() += 1);
    let each = library.puzzles.iter().zip(1..).map(|(puzzle, number)| {
        let name = match titles[&*puzzle.title] {
            1 => puzzle.title.clone(),
            _ => format!("{} ({})", puzzle.title, puzzle.id),
        };
        let efforts = answers.puzzles.get(&puzzle.id).unwrap_or(&nobody);
        Question::new(name, number, Some(Asked::Puzzle(puzzle)), efforts)
    });
    each.collect()
}
