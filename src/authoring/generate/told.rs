//! Whether the tutor's closing words would do as a book's answer.

use super::Theme;
use super::proof::Proof;
use crate::rules::{Move, Played, Point};
use crate::tutor::purpose::{Effect, Purpose, Subject};
use crate::tutor::reason::{Ending, Reason};

/// The words for a ko say little of how it came about, so the diagram must.
const LONGEST_WAY_TO_A_KO: usize = 4;
/// A puzzle is not about a tesuji that comes after this move.
const LATEST_TESUJI: usize = 5;

/// The closing words of a solution, sorted.
pub(super) struct Told {
    of_key: Vec<Effect>,
    /// With the number of its move.
    later: Option<(Effect, usize)>,
    ending: Option<Ending>,
    key: Point,
    moves: usize,
}

impl Told {
    /// `None` for a line that is empty, or has a pass.
    pub(super) fn new(reasons: &[Reason], moves: &[Played]) -> Option<Self> {
        moves.iter().all(|played| played.action != Move::Pass).then_some(())?;
        let purposes = reasons.iter().filter_map(Reason::purpose);
        let (later, of_key): (Vec<_>, Vec<_>) =
            purposes.partition(|own| own.subject == Subject::Later);
        let numbered = |own: &&Purpose| {
            let is_it = |(played, _): &(&Played, usize)| played.action == Move::Place(own.point);
            let (_, number) = moves.iter().zip(1..).step_by(2).skip(1).find(is_it)?;
            Some((own.effect.clone(), number))
        };
        let ending = reasons.iter().find_map(|reason| match reason {
            Reason::Ending(ending) => Some(ending.clone()),
            _ => None,
        });
        Some(Self {
            of_key: of_key.iter().map(|own| own.effect.clone()).collect(),
            later: later.first().and_then(numbered),
            ending,
            key: moves.first()?.action.point()?,
            moves: moves.len(),
        })
    }

    pub(super) fn of(proof: &mut Proof) -> Option<Self> {
        let moves = proof.moves.clone();
        Self::new(proof.told(), &moves)
    }

    /// They say what the key does, and name the idea that the theme promises.
    pub(super) fn shows(&self, theme: Theme) -> bool {
        let is_unconvincing = match self.ending {
            Some(Ending::Ko(_) | Ending::LongKo(_)) => {
                self.moves > LONGEST_WAY_TO_A_KO || self.of_key.contains(&Effect::Joins)
            }
            Some(Ending::Seki { .. }) => {
                self.of_key.iter().any(|it| matches!(it, Effect::Divides(_)))
            }
            Some(Ending::OneSidedKo { bent_four, .. }) => bent_four.is_none(),
            // A book's answer does not rest on a capture not having been found.
            Some(Ending::Uncaught(_) | Ending::Unapproachable(_)) => true,
            _ => false,
        };
        self.explains_key() && self.names(theme) && !is_unconvincing
    }

    /// Whether the group is left with a dead shape of the theme's size.
    pub(super) fn ends_in_space_of(&self, theme: Theme) -> bool {
        matches!(self.ending, Some(Ending::DeadShape { space, .. }) if theme.space() == Some(space.len()))
    }

    fn is_draw(&self) -> bool {
        self.names(Theme::Seki) || self.names(Theme::Ko)
    }

    fn explains_key(&self) -> bool {
        // A prelude is often all that there is to say of the way to a ko or a seki.
        let is_enough = self.is_draw() || self.later.is_some();
        // That a move captures is plain from the diagram.
        let says_more =
            |it: &&Effect| **it != Effect::BreaksIn || self.is_draw() || self.moves == 1;
        self.of_key.iter().filter(says_more).any(|it| is_enough || !it.is_prelude())
            || match self.ending {
                Some(Ending::DeadShape { vital, .. }) => vital == Some(self.key),
                Some(Ending::Miai { .. } | Ending::Ko(_) | Ending::Seki { .. }) => self.moves == 1,
                _ => false,
            }
    }

    fn names(&self, theme: Theme) -> bool {
        use Effect as E;
        let key = |fits: fn(&Effect) -> bool| self.of_key.iter().any(fits);
        let by = |last: usize, fits: fn(&Effect) -> bool| {
            key(fits) || self.later.as_ref().is_some_and(|(it, number)| fits(it) && *number <= last)
        };
        let (soon, any) = (|fits| by(LATEST_TESUJI, fits), |fits| by(self.moves, fits));
        let ends = |fits: fn(&Ending) -> bool| self.ending.as_ref().is_some_and(fits);
        match theme {
            Theme::Seki => ends(|end| matches!(end, Ending::Seki { .. })),
            Theme::Ko => ends(|end| matches!(end, Ending::Ko(_) | Ending::LongKo(_))),
            Theme::BentFour => {
                ends(|end| matches!(end, Ending::OneSidedKo { bent_four: Some(_), .. }))
            }
            Theme::Snapback => soon(|it| matches!(it, E::Snapback { .. })),
            Theme::ThrowIn => soon(|it| matches!(it, E::ThrowIn(_) | E::Shortens { .. })),
            Theme::ConnectAndDie => soon(|it| matches!(it, E::CannotConnect(_))),
            Theme::Race => soon(|it| matches!(it, E::Race(_))),
            Theme::LongRace => {
                soon(|it| matches!(it, E::Race(race) if race.loser.liberties.len() > 2))
            }
            Theme::Squeeze => any(|it| matches!(it, E::Squeezes { .. })),
            Theme::UnderTheStones => any(|it| matches!(it, E::UnderTheStones(_))),
            Theme::Shortage => soon(|it| match it {
                E::CannotConnect(group) => group.stones.len() > 1,
                other => matches!(other, E::CannotApproach(_)),
            }),
            Theme::Miai => {
                key(|it| matches!(it, E::Miai(..)))
                    || (self.moves == 1 && ends(|end| matches!(end, Ending::Miai { .. })))
            }
            Theme::DoubleAtari => key(|it| matches!(it, E::DoubleAtari(..))),
            Theme::Net => key(|it| matches!(it, E::Net(_))),
            Theme::Ladder => key(|it| matches!(it, E::Ladder)),
            Theme::Cut => key(|it| matches!(it, E::Cuts { .. })),
            Theme::Edge => {
                key(|it| matches!(it, E::Atari { is_to_edge: true, captures: false, .. }))
            }
            Theme::Atari => key(|it| matches!(it, E::Atari { captures: false, .. })),
            Theme::Connect => key(|it| matches!(it, E::Connects(_))),
            // With three liberties, a reader would want to see the next block answered.
            Theme::Escape => {
                !key(|it| matches!(it, E::Runs(_)))
                    || ends(
                        |end| matches!(end, Ending::Escaped(group) | Ending::Loose(group) if group.liberties.len() > 3),
                    )
            }
            Theme::FalseEye => {
                key(|it| matches!(it, E::SpoilsEye(_) | E::GuardsEye(_) | E::ThrowIn(_)))
            }
            Theme::Reduction => key(|it| {
                matches!(it, E::Reduces(_) | E::LinksUp(_) | E::HoldsBorder(_) | E::Traps(_))
            }),
            Theme::ThreePoints | Theme::FourPoints | Theme::FivePoints | Theme::SixPoints => {
                self.ends_in_space_of(theme)
                    || self.of_key.is_empty()
                    || key(|it| {
                        matches!(
                            it,
                            E::VitalPoint(..)
                                | E::TakesMiddle
                                | E::Divides(_)
                                | E::DeniesDivision
                                | E::DeniesEyes
                                | E::Feeds { .. }
                                | E::Miai(..)
                                | E::Threatens { .. }
                        )
                    })
            }
            // These name a place or a kind of move, which the diagram shows.
            Theme::TakeTheKo
            | Theme::CaptureFirst
            | Theme::CaptureNow
            | Theme::TwoEyesNow
            | Theme::Placement
            | Theme::Corner
            | Theme::Centre
            | Theme::Underneath
            | Theme::Cutting
            | Theme::CornerShapes
            | Theme::SideShapes => true,
        }
    }
}
