//! Everything that the tutor can say during a game, as data.

use super::Terms;
use crate::opponent::{RivalFault, Seki};
use crate::rules::{Colour, Move, Played, Point, PointSet, Reckoning, Score, Scoring};
use crate::tutor::reason::Group;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    Coach(Advice),
    CoachIsOn(bool),
    OfferBack,
    TakenBack(usize),
    Suggested(Move),
    /// From `inside`, which looks like the passer's, the lines lead through `gap` to an enemy stone.
    OpenBorder {
        inside: Point,
        gap: Point,
        stone: Point,
        colour: Colour,
    },
    /// Whoever plays first saves it or takes it.
    Undecided {
        group: Group,
        is_own: bool,
    },
    NeutralsLeft(usize, Scoring),
    /// So many empty points lie in areas that a border does not yet close.
    OpenArea(usize),
    WideOpen,
    /// The board as it stands, with every stone taken as alive.
    StrictCount(Reckoning),
    /// What the count would be without the stones that look dead.
    Estimate(PointSet, Reckoning),
    /// Black's likely lead at the end, in points.
    Outlook(i32),
    /// The step's game has been lost.
    MustWin,
    NoneDead,
    Dead(DeadGroup),
    Seki(Seki),
    /// So many points are enclosed by groups in seki, and by these rules count for nobody.
    SekiEyes(usize),
    Unfinished(usize),
    Toggled {
        group: Group,
        is_dead: bool,
    },
    Uncapturable(Group),
    PlayOn(Scoring),
    Counting(CountStep, Reckoning),
    /// The count by the way that does not decide.
    OtherWay(Reckoning),
    GoesRound,
    Resigned(Colour),
    FirstCapture(Colour),
    RivalFailed(RivalFault),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    InAtari(Group, Rescue),
    LeftInAtari(Group, Rescue),
    SelfAtari(Group),
    /// Any of those three, for a learner who has not met atari.
    OneLiberty(Group),
    /// The stone that has just been played can be captured by force, starting here.
    ThrownAway {
        group: Group,
        chase: Point,
    },
    /// The same by an estimate: it is seldom still there at the end of a playout.
    Hopeless(Group),
    /// The enemy stones could have been captured by force, starting here.
    Overlooked {
        group: Group,
        chase: Point,
    },
    /// The opponent's first move in capturing it, and whether each one is atari.
    LostRun {
        group: Group,
        chase: Point,
        is_ladder: bool,
    },
    FilledEye(Point),
    FilledTerritory(Point, Scoring),
    FirstLine(Point),
    Ko {
        banned: Colour,
        point: Point,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DeadGroup {
    pub colour: Colour,
    pub stones: PointSet,
    pub real_eyes: Vec<PointSet>,
    pub false_eyes: PointSet,
    /// If not, it is an estimate.
    pub is_proved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CountStep {
    Lift(PointSet),
    Stones(Colour),
    Territory(Colour),
    Prisoners(Colour),
    Result,
}

/// What stands beside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Caption {
    Playing { terms: Terms, komi: Score, handicap_points: usize, scoring: Scoring },
    Agreeing(Scoring),
    OwnCount { colour: Colour, komi: Score },
    Counting,
}

/// What is known of the way out for a group in atari.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rescue {
    Known,
    /// A short reading finds no capture, which is too little for a promise.
    Unread,
}

/// What has been captured, and the latest moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scoresheet {
    pub captures: [usize; 2],
    pub recent: Vec<Played>,
}
