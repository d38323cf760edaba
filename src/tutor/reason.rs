//! Everything that the tutor can say, as data. Each value states only what the engine has established.

use super::game::Remark;
use super::purpose::Purpose;
use super::{Choice, Spelt};
use crate::analysis::Shape;
use crate::content::{Quantity, Selection, Spot};
use crate::fault::Flaw;
use crate::rules::{Board, Colour, Count, Illegal, Move, Played, Point, PointSet, Score};
use crate::solver::{Basis, Fate, Finding, Goal, Lead};

/// A group, as a sentence names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Group {
    pub colour: Colour,
    /// The stone by which it is named.
    pub stone: Point,
    pub stones: PointSet,
    pub liberties: PointSet,
}

impl Group {
    pub(super) fn at(board: &Board, stone: Point) -> Option<Self> {
        Some(Self {
            colour: board.at(stone)?,
            stone,
            stones: board.group(stone),
            liberties: board.liberties(stone),
        })
    }

    /// The group of these stones that has the fewest liberties.
    pub(super) fn weakest(board: &Board, stones: PointSet) -> Option<Self> {
        stones
            .iter()
            .filter_map(|stone| Self::at(board, stone))
            .min_by_key(|group| group.liberties.len())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// A paragraph in the teacher's own words.
    Teacher(String),
    Event(Event),
    Fact(Fact),
    Slip(Slip),
    Mistake(Mistake),
    Purpose(Purpose),
    Ending(Ending),
    Clue(Clue),
    Notice(Notice),
    Game(Remark),
}

impl Reason {
    pub(crate) const fn purpose(&self) -> Option<&Purpose> {
        if let Self::Purpose(purpose) = self { Some(purpose) } else { None }
    }
}

impl From<Remark> for Reason {
    fn from(remark: Remark) -> Self {
        Self::Game(remark)
    }
}

macro_rules! reasons_from {
    ($($kind:ident),*) => {$(
        impl From<$kind> for Reason {
            fn from(inner: $kind) -> Self {
                Self::$kind(inner)
            }
        }
    )*};
}

reasons_from!(Event, Fact, Slip, Mistake, Purpose, Ending, Clue, Notice);

/// Something that has just happened on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Moves that the learner did not make, in order.
    Line(Vec<Played>),
    /// The learner's own move captured.
    Capture(Played),
    Atari(Group),
    Ko {
        banned: Colour,
        point: Point,
    },
    GameOver,
}

/// Something true of the board as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    Liberties(Group),
    StoneAt(Point, Colour),
    Empty(Point),
    Diagonal(Point, Group),
    NotBeside(Point, Group),
    /// These stones are one group of this size.
    Joined(PointSet, usize),
    Apart(Point, Point),
    GroupSize(Group),
    InAtari(Vec<Group>),
    Refused(Colour, Point, Illegal),
    /// A legal move: what it would capture, and the group that it would make.
    Allowed {
        point: Point,
        captured: usize,
        group: Group,
    },
    RealEye(PointSet),
    FalseEye {
        point: Point,
        owner: Colour,
        spoilers: PointSet,
    },
    NotAnEye(Point),
    /// The real eyes of a group.
    Eyes(Colour, Vec<PointSet>),
    Territory(Point, Colour),
    /// An empty point leads to this stone.
    Reaches {
        point: Point,
        stone: Point,
        colour: Colour,
    },
    Neutral(Point),
    Dead(PointSet),
    NotDead(Group),
    /// Whoever plays first decides, and these are the two sides' moves.
    Unsettled {
        owner: Colour,
        kill: Move,
        live: Move,
    },
    Amount(Quantity, Score),
    Area(Colour, Count),
    /// The area in each row from the top, as far as it is told, and the total if that is all.
    Rows(Colour, Vec<usize>, Option<usize>),
    Total(Colour, Count),
    Result(Count),
}

impl Fact {
    /// Of a point that no line joins to the group.
    pub(super) fn off_the_lines(board: &Board, point: Point, group: Group) -> Self {
        if board.size().diagonals(point).meets(group.stones) {
            Self::Diagonal(point, group)
        } else {
            Self::NotBeside(point, group)
        }
    }
}

/// How an answer to a question or a simple task falls short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    /// How many of the wanted points are among those selected.
    Found {
        selection: Selection,
        found: usize,
        total: usize,
    },
    /// This many more points are wrongly selected.
    MoreWrong(usize),
    NotOneOfThem(Point),
    PartOfGroup(Point),
    LibertiesAreEmpty,
    TerritoryIsEmpty,
    EyesAreEmpty,
    TooFew,
    TooMany,
    CountedTwice(PointSet),
    CountedDiagonals,
    CountedStones,
    JoinedDiagonals,
    CountedEyePoints,
    ForgotStones,
    ForgotTerritory,
    ForgotKomi(Score),
    KomiIsWhites,
    WrongSpot(Point, Spot),
    /// The text names the second point, and the first was played.
    Misread(Point, Point),
    /// It is on this line from the edge, and every right move is nearer the edge, or else further in.
    WrongLine {
        point: Point,
        line: usize,
        is_too_high: bool,
    },
    /// It is on this line, and so many steps from the nearest right move.
    Astray {
        point: Point,
        line: usize,
        steps: usize,
    },
    NeedsStone,
    NeedsPass,
    NeedsOccupied(Point),
    NeedsRefusal,
    CapturesNothing(Point),
    StillOnBoard(Group),
    NotAtari(Group),
    GainsNothing(Point, Colour),
    FillsIt(Point),
    GivesGround,
    /// In an endgame, one side has walled this point off already.
    Settled(Point),
    Smaller {
        got: Outlook,
        best: Outlook,
    },
}

/// How an endgame comes out with best play: one side's area, less the other's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outlook {
    pub colour: Colour,
    pub lead: Lead,
}

impl Outlook {
    /// Its colour, the gap, and which way that lies.
    pub(crate) fn told(self) -> (Colour, usize, &'static str) {
        let side = ["behind", "level", "ahead"][(self.lead.signum() + 1) as usize];
        (self.colour, self.lead.unsigned_abs().into(), side)
    }
}

/// The name of a wrong move in a fight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    SelfAtari(Group),
    StillInAtari(Group),
    /// Either of those, for a learner who has not met atari.
    OneLiberty(Group),
    /// `to_edge`: the right atari drives the stones nearer the edge.
    WrongSide {
        to_edge: bool,
    },
    MissedVitalPoint(Point),
    /// The eye space has this shape, and the move is not on its vital point.
    OffVitalPoint(Shape, Point),
    MissedDoubleAtari(Point),
    FillsOwnEye,
    /// The right move would have made an eye on this very point.
    FillsEyeToBe,
    /// It is played in an eye that could only ever be one.
    InsideOwnEye,
    /// It takes a point from the learner's own eye space, and divides nothing.
    ShrinksOwnSpace,
    /// It is played inside, where the right move reduces from outside.
    InsideTooSoon,
    /// It does nothing for a target that is in atari.
    LeftInAtari(Group),
    /// It adds to the target, which is still short of liberties.
    ShortRun(Group),
    FalseEye(Point),
    /// Connecting at this point would leave the stones in atari, or be suicide.
    ShortOfLiberties(Point),
    OnlyKo,
    OnlySeki,
    TooSlow(Goal),
    /// The target is lost anyway, and the move does nothing to take it.
    NoProgress,
}

/// The result of a fight, as it can be seen on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Taken(Colour),
    Escaped(Group),
    /// The stones have room, and an attack on them looked hopeless, though it was not read to the end.
    Loose(Group),
    /// The stones have room, and a long search has found no capture, though it has not ruled one out.
    Uncaught(Group),
    /// No capture has been found, and to play on any of the liberties would be suicide.
    Unapproachable(Group),
    /// The groups of these two stones are now one.
    Joined(PointSet),
    /// The group has joined this stone, which was safe from the start.
    Rescued(Colour, Point),
    /// Safe stones bar every short way between this side's two groups.
    /// With how firmly no other way has been found.
    Apart(Colour, Basis),
    /// Dead, since only the attacker can start the ko. `is_corner` if the eye space holds a corner point.
    OneSidedKo {
        owner: Colour,
        is_corner: bool,
        bent_four: Option<BentFour>,
    },
    TwoEyes(Colour, Vec<PointSet>),
    /// Two eyes that hold, though the stones around them are not yet solid.
    RealEyes(Colour, Vec<PointSet>),
    /// Whichever point the loser takes, the other gives the owner two eyes, or else leaves it one.
    Miai {
        owner: Colour,
        first: Point,
        second: Point,
        lives: bool,
    },
    /// The only space that is left for eyes, which no move divides.
    Undivided(Colour, PointSet),
    /// The groups of these stones are apart, with room for one eye each.
    CutInTwo(Colour, Point, Point),
    /// The loser can change nothing, and this move of the winner's would show it.
    Follows {
        owner: Colour,
        point: Point,
        lives: bool,
        /// The stones that it would capture, and the points where it would leave no eye.
        captured: usize,
        spoilt: PointSet,
    },
    /// Whoever fills either of these shared liberties loses.
    Seki {
        owner: Colour,
        first: Point,
        second: Point,
    },
    /// `room` is all that could be an eye, and `is_eye` says that it already is one.
    OneEye {
        owner: Colour,
        room: PointSet,
        is_eye: bool,
    },
    DeadShape {
        owner: Colour,
        shape: Shape,
        space: PointSet,
        vital: Option<Point>,
        /// If not, the space is the most that the owner can wall in.
        is_closed: bool,
    },
    /// Read out, though the board does not show it at a glance.
    Found(Goal, Colour, Finding),
    Ko(Point),
    /// A ko that one more move does not end.
    LongKo(Point),
    /// These two stand for results whose names have not been taught.
    Safe(Colour),
    Open,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Clue {
    Teacher(String),
    Select(Selection),
    Count(Quantity),
    Spot(Spot),
    Atari,
    Connect,
    Enclose,
    Biggest,
    LastLiberty,
    Refusal,
    Pass,
    Reread,
    Legal,
    /// The same, for a move that takes back at once.
    Repetition,
    Eye,
    Owner,
    Status,
    Winner {
        has_komi: bool,
    },
    /// What the first move of the proof does.
    Tactic(Tactic),
    /// The same, after the feature of the board that calls for it.
    Notice(Feature, Tactic),
    Area,
    /// The same, while a wrong line covers the board.
    AreaOnRetry,
    /// No wrong move lies near the fight, so to mark the candidates would be to give the answer.
    NoChoice,
    /// The marks show some of the points wanted.
    Some,
    /// The marks show what the question is about.
    Marked,
    NotThis(Choice),
    Answer(Spelt),
}

/// Something to notice in a fight, short of the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    Liberties(Group),
    /// The target, and the group that it races.
    Race(Group, Group),
    /// The target could join the group of this stone.
    Friend(Group, Point),
    Shape(Colour, Shape),
    /// The only real eye so far.
    Eye(Colour, PointSet),
    /// One move decides whether this point is a real eye.
    DoubtfulEye(Point),
    /// One move decides whether this point stays in the eye space.
    OpenSide(Colour, Point),
    /// All the room that there is for eyes.
    Room(Colour, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tactic {
    Corners,
    Foresee,
    Complete,
    Capture,
    Sacrifice,
    Atari,
    Net,
    FillLiberty,
    Extend,
    Connect,
    Counterattack,
    PlayInside,
    Reduce,
    Divide,
    Widen,
    Bridge,
    Block,
    Wait,
}

/// The tutor's word on its own workings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Biggest(Outlook),
    Hint,
    /// The answer can be asked for.
    CanShow,
    Shown(Spelt),
    Unknown,
    Stopped,
    Unplayable(Flaw),
    /// The tutor plays the rest of a fight that is decided.
    Finishing,
    /// A variation follows, in which this side plays first.
    Suppose(Colour),
    /// The verdict takes the board outside the fight to be this side's.
    Framed(Colour),
    ByKey,
    NotInKey,
    /// The teacher of a question of judgement has no line for the move.
    NotInLines,
    /// In a replay, the last move has so many alternatives.
    Variations(usize),
    /// What follows takes the place of this move.
    Variation {
        number: usize,
    },
    /// By this side, though the stones are not one group.
    CannotBeCut(Colour),
    /// The lesson needs this move on the board, in place of the learner's.
    GoesOnSolid(Move),
    VariationEnds,
    MainLine,
    Guess(Colour),
    GuessedMove {
        guess: Move,
        is_played: bool,
    },
    Guessed {
        right: usize,
        total: usize,
    },
    PlayOut(Colour),
    Swapped(Colour),
    MovingFirst(Colour),
    OutsideFight(Point),
    /// The last move changed the target's fate.
    FateNow(Goal, Colour, Finding),
    /// The marks give each move's fate; any other move gets this one.
    Exploring(Goal, Colour, Option<Fate>),
    NoMoreMoves,
    /// Captions of a line that is being stepped through.
    LineStart {
        total: usize,
    },
    LineMove {
        number: usize,
        total: usize,
        played: Played,
        is_what_if: bool,
    },
    CanAskWhatIf,
    WhatIf(Played),
    /// The target is off the board, so no move can be tried.
    NothingToAsk,
}

/// Four stones that can be given up in a corner. The attacker then plays at `vital`, and the ko is at `corner`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BentFour {
    pub stones: PointSet,
    pub vital: Point,
    pub corner: Point,
}
