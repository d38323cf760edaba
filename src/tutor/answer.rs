use std::fmt;

use super::Scene;
use crate::content::{OwnOption, Question, list_items, parse_points};
use crate::format::writing::point_list;
use crate::rules::{Colour, Move, ParsePointError, PointSet, Score};
use crate::text::{bare, narrow};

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
    /// The opponent is to move.
    Waiting(Colour),
    /// Stones whose marks as dead are to be changed.
    Dead,
    Points,
    Number,
    Choice(Vec<Choice>),
}

/// One option of a question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Written(OwnOption),
    Yes,
    No,
    Real,
    False,
    Side(Colour),
    Nobody,
    Alive,
    Dead,
    Unsettled,
    Draw,
}

impl Choice {
    /// The options of a question. `Choose` counts on their order.
    pub(super) fn of(question: &Question) -> Vec<Self> {
        let [black, white] = Colour::BOTH.map(Self::Side);
        match question {
            Question::Legal(_) | Question::Connected(_) => vec![Self::Yes, Self::No],
            Question::Eye(_) => vec![Self::Real, Self::False],
            Question::Owner(_) => vec![black, white, Self::Nobody],
            Question::Status(_) => vec![Self::Alive, Self::Dead, Self::Unsettled],
            Question::Winner => vec![black, white, Self::Draw],
            Question::Options(options) => options.iter().cloned().map(Self::Written).collect(),
        }
    }

    /// As the keys `answer` and `when` name it, and as scripts type it. This is a stored format.
    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Written(option) => &option.name,
            Self::Yes => "Yes",
            Self::No => "No",
            Self::Real => "Real",
            Self::False => "False",
            Self::Side(Colour::Black) => "Black",
            Self::Side(Colour::White) => "White",
            Self::Nobody => "Nobody",
            Self::Alive => "Alive",
            Self::Dead => "Dead",
            Self::Unsettled => "It depends who plays first",
            Self::Draw => "It is a draw",
        }
    }
}

/// An answer that can be understood without its question. It displays as it would be typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Spelt {
    Move(Move),
    Points(PointSet),
    Number(Score),
    Choice(Choice),
}

impl fmt::Display for Spelt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(action) => action.fmt(f),
            Self::Points(points) => point_list(*points).fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Choice(choice) => choice.name().fmt(f),
        }
    }
}

impl Prompt {
    /// Reads a typed answer. `Err` holds what is wrong with it as a point, if points are wanted.
    pub(crate) fn read(&self, text: &str) -> Result<Answer, Option<ParsePointError>> {
        let text = narrow(text);
        let text = text.trim();
        match self {
            Self::Nothing | Self::Replay { .. } | Self::Waiting(_) => Err(None),
            Self::Move(_) | Self::Free(_) => text.parse().map(Answer::Move).map_err(Some),
            Self::Points | Self::Dead => {
                parse_points(text).map(Answer::Points).map_err(|(_, why)| Some(why))
            }
            Self::Number => text.parse().map(Answer::Number).map_err(|_| None),
            Self::Choice(options) => {
                // Options may differ by no more than an accent, so the closer spelling goes first.
                let spellings: [fn(&str) -> String; 2] = [|name| narrow(name).to_lowercase(), bare];
                let named = spellings.into_iter().find_map(|spelt| {
                    let fits = |&index: &usize| spelt(options[index].name()) == spelt(text);
                    let mut fitting = (0..options.len()).filter(fits);
                    fitting.next().filter(|_| fitting.next().is_none())
                });
                let named = options.iter().position(|option| option.name() == text).or(named);
                let numbered = text.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
                let numbered =
                    numbered.filter(|&index| index < options.len() && self.numbers_its_options());
                named.or(numbered).map(Answer::Choice).ok_or(None)
            }
        }
    }

    /// A typed answer, with each letter that stands on the board written as its point.
    pub(crate) fn with_points_for_letters(&self, text: &str, scene: &Scene) -> String {
        let text = narrow(text);
        if !self.takes_points() {
            return text.into_owned();
        }
        let item = |item: &str| scene.lettered(item).map_or(item.to_owned(), |at| at.to_string());
        list_items(&text).map(item).collect::<Vec<_>>().join(" ")
    }

    /// Options that are themselves numbers could not be told from their places in the list.
    pub(crate) fn numbers_its_options(&self) -> bool {
        matches!(self, Self::Choice(options) if options.iter().all(|option| narrow(option.name()).parse::<usize>().is_err()))
    }

    pub(crate) fn spell(&self, answer: Answer) -> Spelt {
        match (answer, self) {
            (Answer::Move(action), _) => Spelt::Move(action),
            (Answer::Points(points), _) => Spelt::Points(points),
            (Answer::Number(number), _) => Spelt::Number(number),
            (Answer::Choice(index), Self::Choice(options)) if index < options.len() => {
                Spelt::Choice(options[index].clone())
            }
            (Answer::Choice(index), _) => Spelt::Number(Score::whole(index + 1)),
        }
    }

    /// Whether points of the board are part of the answer.
    pub(crate) const fn takes_points(&self) -> bool {
        matches!(self, Self::Move(_) | Self::Free(_) | Self::Points | Self::Dead)
    }
}
