//! Every text of a library, under the name by which a translation knows it.

use super::{Annotated, Lesson, Library, Owner, Puzzle, Question, Step, Task};
use crate::fault::Place;
use crate::rules::Size;

/// Each with its key, such as `say`, `when.D4` or `option.2`.
pub(super) type Texts<'t> = Vec<(String, &'t mut String)>;

/// The texts of one owner, as its file has them.
pub(crate) struct Wording {
    pub owner: Owner,
    pub place: Place,
    pub texts: Vec<(String, String)>,
    /// The size of its board, if its texts have placeholders that turn with that.
    pub turns_on: Option<Size>,
}

impl Library {
    /// In the order of its files. It must not have been reworded.
    pub(crate) fn wordings(&self) -> Vec<Wording> {
        let wording = |owner: Owner, place: &Place, texts: Texts| Wording {
            owner,
            place: place.clone(),
            texts: texts.into_iter().map(|(key, text)| (key, text.clone())).collect(),
            turns_on: None,
        };
        let mut all = Vec::new();
        if let Some(mut course) = self.course.clone().filter(|own| own.title != own.id.as_str()) {
            let place = Place::of_file(&course.file.to_string_lossy());
            all.push(wording(Owner::Course, &place, vec![("title".into(), &mut course.title)]));
        }
        for lesson in &self.lessons {
            let (mut own, id) = (lesson.clone(), || lesson.id.clone());
            all.push(wording(Owner::Lesson(id()), lesson.places.of(&["title"]), own.texts()));
            for (own, step) in own.steps.iter_mut().zip(&lesson.steps) {
                all.push(wording(
                    Owner::Step(id(), step.key.clone()),
                    &step.places.table,
                    own.texts(),
                ));
            }
        }
        for puzzle in &self.puzzles {
            let (owner, place) =
                (Owner::Puzzle(puzzle.id.clone()), puzzle.step.places.of(&["title"]));
            let turns_on = puzzle.templates.as_ref().map(|_| puzzle.position.board.size());
            all.push(Wording {
                turns_on,
                ..wording(owner, place, puzzle.as_written().keyed_texts())
            });
        }
        all
    }
}

impl Lesson {
    /// Apart from those of its steps.
    pub(super) fn texts(&mut self) -> Texts<'_> {
        given([
            ("title", Some(&mut self.title)),
            ("summary", self.summary.as_mut()),
            ("learned", self.learned.as_mut()),
            ("part", self.part.as_mut()),
            ("part_learned", self.part_learned.as_mut()),
        ])
    }
}

impl Step {
    pub(super) fn texts(&mut self) -> Texts<'_> {
        let mut texts = given([
            ("say", Some(&mut self.say)),
            ("hint", self.hint.as_mut()),
            ("after", self.after.as_mut()),
        ]);
        texts.extend(match &mut self.task {
            Task::Choose(Question::Options(options)) => {
                numbered("option", options.iter_mut().map(|option| &mut option.shown))
            }
            Task::Judgement(lines) => comments(lines.iter_mut().flat_map(|line| &mut line.moves)),
            Task::Replay(replay) => {
                let others = replay.variations.iter_mut().flat_map(|own| &mut own.moves);
                comments(replay.moves.iter_mut().chain(others))
            }
            _ => Vec::new(),
        });
        texts.extend(self.when.iter_mut().map(|own| (when(&own.answer), &mut own.words)));
        texts
    }
}

impl Puzzle {
    pub(super) fn keyed_texts(&mut self) -> Texts<'_> {
        let answers: Vec<String> = self.step.when.iter().map(|own| when(&own.answer)).collect();
        let (mut answers, mut comments, id) = (answers.into_iter(), 1.., self.id.clone());
        let keyed = self.texts().filter_map(|(key, text)| {
            let key = match key {
                "when" => answers.next()?,
                "right" | "good" | "wrong" => format!("comment.{}", comments.next()?),
                _ => key.into(),
            };
            (!text.is_empty() && text != id.as_str()).then_some((key, text))
        });
        keyed.collect()
    }
}

fn given<'t, const N: usize>(texts: [(&str, Option<&'t mut String>); N]) -> Texts<'t> {
    texts.into_iter().filter_map(|(key, text)| Some((key.into(), text?))).collect()
}

fn numbered<'t>(key: &str, texts: impl Iterator<Item = &'t mut String>) -> Texts<'t> {
    (1..).map(|number: usize| format!("{key}.{number}")).zip(texts).collect()
}

fn comments<'t>(moves: impl Iterator<Item = &'t mut Annotated>) -> Texts<'t> {
    numbered("comment", moves.filter_map(|own| own.comment.as_mut()))
}

fn when(answer: &str) -> String {
    format!("when.{answer}")
}
