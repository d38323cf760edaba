use super::wording;
use crate::content::parse_points;
use crate::rules::{Colour, Move, PointSet, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Move(Move),
    Points(PointSet),
    Number(Score),
    /// Counted from 0.
    Choice(usize),
}

/// The kind of answer that the tutor is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Prompt {
    Nothing,
    /// Nothing, but there are moves to step through.
    Replay {
        shown: usize,
        total: usize,
    },
    Move(Colour),
    /// Any moves, or none: nothing is being asked.
    Free(Colour),
    /// The opponent is to move. A front end sends `Command::Think`.
    Waiting(Colour),
    /// Stones whose marks as dead are to be changed.
    Dead,
    Points,
    Number,
    Choice(Vec<String>),
}

impl Prompt {
    /// Reads a typed answer. `Err` says how to type one.
    pub(crate) fn read(&self, text: &str) -> Result<Answer, String> {
        let text = text.trim();
        let (answer, detail) = match self {
            Self::Nothing | Self::Replay { .. } | Self::Waiting(_) => (None, None),
            Self::Move(_) | Self::Free(_) => (
                text.parse().ok().map(Answer::Move),
                text.parse::<Move>().err().map(|why| why.to_string()),
            ),
            Self::Points | Self::Dead => match parse_points(text) {
                Ok(points) => (Some(Answer::Points(points)), None),
                Err((_, why)) => (None, Some(why.to_string())),
            },
            Self::Number => (text.parse().ok().map(Answer::Number), None),
            Self::Choice(options) => {
                let named =
                    options.iter().position(|option| option.to_lowercase() == text.to_lowercase());
                let numbered = || {
                    text.parse::<usize>()
                        .ok()?
                        .checked_sub(1)
                        .filter(|&index| index < options.len())
                };
                (
                    named
                        .or_else(|| numbered().filter(|_| self.numbers_its_options()))
                        .map(Answer::Choice),
                    None,
                )
            }
        };
        answer.ok_or_else(|| wording::how_to_answer(self, detail.as_deref()))
    }

    /// Options that are themselves numbers could not be told from their places in the list.
    pub(crate) fn numbers_its_options(&self) -> bool {
        matches!(self, Self::Choice(options) if options.iter().all(|option| option.parse::<usize>().is_err()))
    }

    /// An answer as it would be typed.
    pub(crate) fn write(&self, answer: Answer) -> String {
        match (answer, self) {
            (Answer::Move(action), _) => action.to_string(),
            (Answer::Points(points), _) => {
                points.iter().map(|point| point.to_string()).collect::<Vec<_>>().join(" ")
            }
            (Answer::Number(number), _) => number.to_string(),
            (Answer::Choice(index), Self::Choice(options)) if index < options.len() => {
                options[index].clone()
            }
            (Answer::Choice(index), _) => (index + 1).to_string(),
        }
    }

    /// Whether points of the board are part of the answer.
    pub(crate) const fn takes_points(&self) -> bool {
        matches!(self, Self::Move(_) | Self::Free(_) | Self::Points | Self::Dead)
    }
}
