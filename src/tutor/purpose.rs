//! What a move in a fight does: the idea in a proof, as data.

use super::reason::{Group, Reason};
use super::scene::Marks;
use super::{Mark, Ply, Scene};
use crate::analysis::Shape;
use crate::content::Topic;
use crate::rules::{Board, Colour, Point, PointSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Purpose {
    pub colour: Colour,
    pub point: Point,
    /// Just after the move, since a line may play on one point twice.
    pub board: Board,
    pub effect: Effect,
    pub subject: Subject,
}

/// How the sentence brings up the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Subject {
    Named,
    JustTold,
    /// It is the idea of a fight that is now over.
    Idea,
    /// It came after the key move of that fight.
    Later,
    /// By its place in a printed line, from one.
    Numbered(usize),
}

/// Each is true of the board just after the move. "The other side" is the one that must answer it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    VitalPoint(Shape, PointSet),
    /// It joins the defender's groups, one of which could have been cut off.
    Joins,
    /// The other side, playing here, would have joined its groups and lived.
    DeniesJoin,
    /// The eye space is now in these parts.
    Divides(Vec<PointSet>),
    CompletesEye(PointSet),
    /// The other side, playing here, would have made this eye false.
    GuardsEye(Point),
    /// The other side, playing here, would have taken these points from the eye space.
    HoldsBorder(PointSet),
    /// It cuts this group, in the eye space, off from the stones outside.
    Traps(Group),
    SpoilsEye(Point),
    /// It joins this group, as it stood in the eye space, to stones outside.
    LinksUp(Group),
    /// It captures stones that walled in the eye space.
    BreaksIn,
    /// It takes this group, as it stood before the move, out of atari.
    Rescues(Group),
    /// These points can no longer be part of an eye.
    Reduces(PointSet),
    /// The other side, playing here, would have had two eyes.
    DeniesEyes,
    /// The other side, playing here, would have split its space.
    DeniesDivision,
    /// If it is taken at `bait`, the same point captures so many stones.
    Snapback {
        bait: Point,
        stones: usize,
    },
    /// If it is taken at this point, its place is only a false eye.
    ThrowIn(Point),
    /// If its group is taken at `bait`, the space that is left has this dead shape.
    Feeds {
        bait: Point,
        shape: Shape,
    },
    /// The group is in atari, and would stay so if it joined others at its liberty.
    CannotConnect(Group),
    /// The other side would put its own stones in atari at any of these points.
    CannotApproach(PointSet),
    /// The other side can take only one of two points, and either will do.
    Miai(Point, Point),
    /// It joins the target to the group of this stone.
    Connects(Point),
    /// It takes the point where the target would join the group of this stone.
    Cuts {
        stone: Point,
        is_atari: bool,
    },
    /// From this point, the target could have joined the group of this stone with one more move.
    Bars(Point),
    Ladder,
    /// Without the groups of these stones, the ladder would work.
    LadderBroken(PointSet),
    /// Each way out, with the move that stops it.
    Net(Vec<(Point, Point)>),
    DoubleAtari(Point, Point),
    /// Running to this point would give the target only so many liberties.
    Atari {
        flight: Point,
        liberties: usize,
        is_to_edge: bool,
        /// The target's move there is a capture.
        captures: bool,
    },
    /// It fills the last liberty of so many stones. If `is_breathless`, only that gives it one of its own.
    Takes {
        stones: usize,
        is_breathless: bool,
    },
    /// It gains so many liberties for the target.
    Runs(usize),
    /// The same, by capturing.
    BreaksOut(usize),
    /// It leaves this besieging group short of liberties.
    Counterattacks(Group),
    /// It fills the liberty at which the target would have run, and leaves it so many.
    Blocks(usize),
    Race(Box<Race>),
    /// Unanswered, a move at `next` would make two eyes, or else leave no room for them.
    Threatens {
        next: Point,
        lives: bool,
    },
    /// The other side, playing here, would have lived, or else killed.
    Forestalls {
        lives: bool,
    },
    /// It stands amid the eye space, on the point that would have won for the other side.
    TakesMiddle,
    /// It leaves so many stones of its own in atari.
    Offers(usize),
    /// To take it at this point starts a ko.
    OffersKo(Point),
    /// If it is taken at `bait`, the target is left as this group.
    Shortens {
        bait: Point,
        group: Group,
    },
    /// Its atari is answered where a stone was given up, which leaves so many liberties.
    Squeezes {
        filled: Point,
        liberties: usize,
    },
    /// It is played where so many of its own side's stones have just been captured.
    UnderTheStones(usize),
    /// It stands between these two of the other side's stones.
    Wedges(Point, Point),
    /// It stands between this stone of the other side's and the edge.
    Underneath(Point),
    /// Tries against the link, or else the cut, each with the move that meets it.
    Holds {
        ways: Vec<(Point, Point)>,
        is_link: bool,
    },
}

/// A capturing race, counted just before the winner moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Race {
    pub winner: Group,
    pub loser: Group,
    /// The winner's eye, where the loser has none.
    pub eye: Option<Point>,
    /// A liberty of the winner's that the loser can fill only after another move.
    pub approach: Option<Point>,
}

impl Race {
    pub(crate) fn shared(&self) -> PointSet {
        self.winner.liberties & self.loser.liberties
    }
}

/// The marks that show two points of which either will do.
pub(super) fn letters(first: Point, second: Point) -> Marks {
    vec![(Mark::LetterA, first.into()), (Mark::LetterB, second.into())]
}

/// Marks each purpose on the first of these boards that shows its move. A board's own marks stay on top.
pub(super) fn shown_on(mut frames: Vec<Scene>, reasons: &[Reason]) -> Vec<Scene> {
    for purpose in reasons.iter().filter_map(Reason::purpose) {
        let shows_it =
            |scene: &&mut Scene| scene.last == Some(purpose.point) && scene.board == purpose.board;
        // The stone that breaks a ladder is told at the end of the line.
        let frame = match purpose.effect {
            Effect::LadderBroken(_) => frames.last_mut(),
            _ => frames.iter_mut().find(shows_it),
        };
        if let Some(frame) = frame {
            let mut own = frame.marks().to_vec();
            own.retain(|(mark, _)| !matches!(mark, Mark::Drawn(_)));
            *frame = frame.clone().marked(purpose.marks()).marked(own);
        }
    }
    frames
}

impl Purpose {
    pub(super) const fn of(ply: &Ply, effect: Effect) -> Self {
        let (colour, point, board) = (ply.mover(), ply.point, *ply.board());
        Self { colour, point, board, effect, subject: Subject::Named }
    }

    /// The marks that show it, on the board just after the move.
    pub(super) fn marks(&self) -> Marks {
        let marks = self.effect.marks().into_iter();
        marks.map(|(mark, points)| (mark, points - self.point.into())).collect()
    }
}

impl Effect {
    /// Whether it says little without what follows.
    pub(crate) const fn is_prelude(&self) -> bool {
        matches!(
            self,
            Self::Forestalls { .. } | Self::Offers(_) | Self::Threatens { lives: false, .. }
        )
    }

    /// Whether it is worth pointing out wherever in a line it comes.
    pub(super) const fn is_tesuji(&self) -> bool {
        matches!(
            self,
            Self::Snapback { .. }
                | Self::ThrowIn(_)
                | Self::Shortens { .. }
                | Self::Feeds { .. }
                | Self::CannotConnect(_)
                | Self::CannotApproach(_)
                | Self::UnderTheStones(_)
                | Self::Squeezes { .. }
                | Self::Net(_)
                | Self::Ladder
                | Self::Race(_)
        )
    }

    /// What must have been taught for its sentence to be understood.
    pub(super) const fn topics(&self) -> &'static [Topic] {
        match self {
            Self::VitalPoint(..) | Self::Feeds { .. } => &[Topic::Shapes],
            Self::GuardsEye(_) | Self::SpoilsEye(_) => &[Topic::FalseEyes],
            Self::ThrowIn(_) => &[Topic::FalseEyes, Topic::ThrowIn],
            Self::Shortens { .. } => &[Topic::ThrowIn],
            Self::Snapback { .. } => &[Topic::Snapback],
            Self::OffersKo(_) => &[Topic::Ko],
            Self::Net(_) => &[Topic::Nets],
            Self::Divides(_)
            | Self::CompletesEye(_)
            | Self::HoldsBorder(_)
            | Self::Reduces(_)
            | Self::DeniesEyes
            | Self::BreaksIn
            | Self::LinksUp(_)
            | Self::TakesMiddle
            | Self::Threatens { .. }
            | Self::Forestalls { .. }
            | Self::DeniesDivision => &[Topic::Eyes],
            Self::Race(race) if race.eye.is_some() => &[Topic::Eyes],
            Self::Ladder | Self::LadderBroken(_) => &[Topic::Ladders],
            Self::CannotConnect(_)
            | Self::CannotApproach(_)
            | Self::DoubleAtari(..)
            | Self::Rescues(_)
            | Self::Squeezes { .. }
            | Self::Cuts { is_atari: true, .. }
            | Self::Atari { .. } => &[Topic::Atari],
            _ => &[],
        }
    }

    fn marks(&self) -> Marks {
        let one = |mark: Mark, points: PointSet| vec![(mark, points)];
        match *self {
            Self::HoldsBorder(points) | Self::Reduces(points) => one(Mark::Focus, points),
            Self::VitalPoint(_, space) => one(Mark::LargeEye, space),
            Self::CompletesEye(eye) => one(Mark::Eye, eye),
            Self::Divides(ref parts) => one(Mark::Focus, parts.iter().copied().collect()),
            Self::SpoilsEye(point) => one(Mark::FalseEye, point.into()),
            Self::GuardsEye(point)
            | Self::Snapback { bait: point, .. }
            | Self::ThrowIn(point)
            | Self::Feeds { bait: point, .. }
            | Self::OffersKo(point)
            | Self::Shortens { bait: point, .. }
            | Self::Squeezes { filled: point, .. }
            | Self::Threatens { next: point, .. }
            | Self::Connects(point)
            | Self::Bars(point)
            | Self::Cuts { stone: point, .. }
            | Self::Atari { flight: point, .. } => one(Mark::Focus, point.into()),
            Self::CannotConnect(group) | Self::Counterattacks(group) => {
                vec![(Mark::Focus, group.stones), (Mark::Liberty, group.liberties)]
            }
            Self::CannotApproach(points) | Self::LadderBroken(points) => one(Mark::Focus, points),
            Self::Rescues(group) | Self::Traps(group) | Self::LinksUp(group) => {
                one(Mark::Focus, group.stones)
            }
            Self::Miai(first, second) => letters(first, second),
            Self::Net(ref ways) => match ways[..] {
                [(first, _), (second, _)] => letters(first, second),
                _ => Marks::new(),
            },
            Self::DoubleAtari(first, second) => {
                one(Mark::Atari, PointSet::from(first).with(second))
            }
            Self::Race(ref race) => {
                one(Mark::Liberty, race.winner.liberties | race.loser.liberties)
            }
            Self::DeniesEyes
            | Self::DeniesDivision
            | Self::Joins
            | Self::DeniesJoin
            | Self::BreaksIn
            | Self::Takes { .. }
            | Self::Forestalls { .. }
            | Self::Offers(_)
            | Self::TakesMiddle
            | Self::UnderTheStones(_)
            | Self::Wedges(..)
            | Self::Underneath(_)
            | Self::Holds { .. }
            | Self::Ladder
            | Self::Runs(..)
            | Self::BreaksOut(..)
            | Self::Blocks(_) => Marks::new(),
        }
    }
}
