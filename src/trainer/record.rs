//! One line of the log. This is a stored format: see docs/progress.md before changing it.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::Time;
use crate::content::{Id, Origin, Rating, StepKey, current_key};
use crate::opponent::Strength;
use crate::tutor::{MistakeKind, Moment, Outcome, WrongAnswer};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub(super) struct Record {
    format: u32,
    pub at: Time,
    /// Where the line belongs among the times, if the clock stood behind the log when it was written.
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<Time>,
    /// The folder of a teacher's file. Built-in content has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub folder: Option<String>,
    /// The id of the course in that folder, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub course: Option<Id>,
    #[serde(flatten)]
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub(crate) enum Event {
    Step {
        lesson: Id,
        step: StepKey,
        outcome: Outcome,
        mistakes: u32,
        hints: u32,
    },
    /// The learner went back to this step.
    Back {
        lesson: Id,
        step: StepKey,
    },
    End {
        lesson: Id,
    },
    Puzzle {
        puzzle: Id,
        outcome: Outcome,
        mistakes: u32,
        hints: u32,
        /// As it then was, so that the learner's own does not move when the puzzle is rated anew.
        #[serde(skip_serializing_if = "Option::is_none")]
        rating: Option<Rating>,
    },
    /// Written at once, so that it counts even if the learner then leaves.
    Mistake {
        kind: MistakeKind,
        #[serde(skip_serializing_if = "Option::is_none")]
        puzzle: Option<Id>,
        #[serde(skip_serializing_if = "Option::is_none")]
        lesson: Option<Id>,
        #[serde(skip_serializing_if = "Option::is_none")]
        step: Option<StepKey>,
        #[serde(skip_serializing_if = "Option::is_none")]
        rating: Option<Rating>,
        #[serde(flatten)]
        wrong: Option<Box<WrongAnswer>>,
    },
    /// A puzzle from the learner's own game, as a puzzle file would hold it.
    Moment {
        toml: String,
        /// The number of the move that missed it, and that move.
        #[serde(skip_serializing_if = "Option::is_none")]
        number: Option<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        played: Option<String>,
    },
    /// A new best.
    Streak {
        length: usize,
    },
    /// A new best in a timed run.
    Timed {
        length: usize,
    },
    /// A step of a lesson has come back as a review.
    Recall {
        lesson: Id,
        step: StepKey,
        outcome: Outcome,
        mistakes: u32,
        hints: u32,
    },
    /// A day's practice has been finished.
    Practised,
    /// The learner has said or shown that they know the rules, or has taken that back.
    Rules {
        known: bool,
    },
    Game(GameResult),
    /// Heads an export.
    Learner {
        name: Option<String>,
    },
    /// The record's folder is put on the home screen, or taken off it.
    Course {
        added: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        title: Option<String>,
    },
    /// What has been done so far in the record's folder, with no course, belongs to its course too.
    Carried,
}

/// A finished game against the built-in opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct GameResult {
    pub level: Strength,
    pub side: u8,
    /// The learner's own stones.
    pub handicap: u8,
    pub won: bool,
}

impl Event {
    /// The lesson and its step, or the puzzle.
    pub(super) const fn subject(&self) -> Option<(&Id, Option<&StepKey>)> {
        match self {
            Self::Step { lesson, step, .. }
            | Self::Recall { lesson, step, .. }
            | Self::Back { lesson, step }
            | Self::Mistake { lesson: Some(lesson), step: Some(step), .. } => {
                Some((lesson, Some(step)))
            }
            Self::Puzzle { puzzle, .. } | Self::Mistake { puzzle: Some(puzzle), .. } => {
                Some((puzzle, None))
            }
            _ => None,
        }
    }

    /// Whether it makes its day count among the days in a row.
    pub(super) const fn is_work(&self) -> bool {
        match self {
            Self::Step { outcome, .. }
            | Self::Recall { outcome, .. }
            | Self::Puzzle { outcome, .. } => !matches!(outcome, Outcome::Skipped),
            Self::Mistake { .. } | Self::Practised | Self::Game(_) => true,
            _ => false,
        }
    }
}

impl From<Moment> for Event {
    fn from(Moment { puzzle, toml }: Moment) -> Self {
        let (number, played) =
            puzzle.missed.map(|missed| (missed.number, missed.played.to_string())).unzip();
        Self::Moment { toml, number, played }
    }
}

/// The lines that hold anything, each with its number.
pub(super) fn lines(bytes: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let text = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    let mut start = 0;
    let line = move |end: usize| text[std::mem::replace(&mut start, end + 1)..end].trim_ascii();
    (1..)
        .zip(memchr::memchr_iter(b'\n', text).chain([text.len()]).map(line))
        .filter(|(_, line)| !line.is_empty())
}

impl Record {
    pub(super) fn new(at: Time, after: Option<Time>, origin: &Origin, event: Event) -> Self {
        let folder = origin.path().map(|path| path.to_string_lossy().into_owned());
        Self { format: FORMAT, at, after, folder, course: origin.id().cloned(), event }
    }

    /// What the lines of a log are ordered by.
    pub(super) fn rank(&self) -> Time {
        self.at.max(self.after.unwrap_or_default())
    }

    pub(super) fn line(&self) -> String {
        serde_json::to_string(self).unwrap_or_default() + "\n"
    }

    /// `None` if the line is damaged, or comes from a newer version.
    pub(super) fn parse(line: &[u8]) -> Option<Self> {
        let line: Line = serde_json::from_str(str::from_utf8(line).ok()?).ok()?;
        let Line { lesson, step, puzzle, outcome, mistakes, hints, rating, .. } = line;
        // An id from a file's name is spelt as the system that it was read on spells accents.
        let respelt = |id: Id| if line.folder.is_some() { Id::new(id.as_str()) } else { id };
        let (lesson, puzzle) = (lesson.map(respelt), puzzle.map(respelt));
        let step = match (&lesson, &line.folder) {
            (Some(lesson), None) => step.map(|key| current_key(lesson, key)),
            _ => step,
        };
        let event = match &*line.event {
            "step" => Event::Step {
                lesson: lesson?,
                step: step?,
                outcome: outcome?,
                mistakes: mistakes?,
                hints: hints?,
            },
            "back" => Event::Back { lesson: lesson?, step: step? },
            "end" => Event::End { lesson: lesson? },
            "puzzle" => Event::Puzzle {
                puzzle: puzzle?,
                outcome: outcome?,
                mistakes: mistakes?,
                hints: hints?,
                rating,
            },
            "mistake" => {
                let earlier = line.line.unwrap_or_default();
                let wrong =
                    line.answer.map(|answer| Box::new(WrongAnswer { answer, line: earlier }));
                Event::Mistake { kind: line.kind?, puzzle, lesson, step, rating, wrong }
            }
            "moment" => {
                Event::Moment { toml: line.toml?, number: line.number, played: line.played }
            }
            "streak" => Event::Streak { length: line.length? },
            "timed" => Event::Timed { length: line.length? },
            "recall" => Event::Recall {
                lesson: lesson?,
                step: step?,
                outcome: outcome?,
                mistakes: mistakes?,
                hints: hints?,
            },
            "practised" => Event::Practised,
            "rules" => Event::Rules { known: line.known? },
            "game" => Event::Game(GameResult {
                level: line.level?,
                side: line.side?,
                handicap: line.handicap?,
                won: line.won?,
            }),
            "learner" => Event::Learner { name: line.name },
            "course" => Event::Course { added: line.added?, title: line.title },
            "carried" => Event::Carried,
            _ => return None,
        };
        let Line { format, at, after, folder, course, .. } = line;
        (format == FORMAT).then_some(Self { format, at, after, folder, course, event })
    }
}

/// Every field that a line can have. Serde would read a tagged enum twice over, which slows each start.
#[derive(Deserialize)]
struct Line<'a> {
    format: u32,
    at: Time,
    after: Option<Time>,
    folder: Option<String>,
    course: Option<Id>,
    #[serde(borrow)]
    event: Cow<'a, str>,
    lesson: Option<Id>,
    step: Option<StepKey>,
    puzzle: Option<Id>,
    outcome: Option<Outcome>,
    mistakes: Option<u32>,
    hints: Option<u32>,
    rating: Option<Rating>,
    kind: Option<MistakeKind>,
    answer: Option<String>,
    line: Option<String>,
    toml: Option<String>,
    number: Option<usize>,
    played: Option<String>,
    length: Option<usize>,
    name: Option<String>,
    added: Option<bool>,
    title: Option<String>,
    known: Option<bool>,
    level: Option<Strength>,
    side: Option<u8>,
    handicap: Option<u8>,
    won: Option<bool>,
}
