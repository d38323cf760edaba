use std::fmt;

use crate::rules::Colour;

/// What the side to move wants for the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Take one of the named stones off an open board.
    Capture,
    /// Get all of the named stones out.
    Save,
    /// Leave no part of the target's group alive.
    Kill,
    /// Keep some part of the target's group alive.
    Live,
    /// Join the groups of two named stones for good, by any means.
    Connect,
    /// Keep them from joining.
    Cut,
}

impl Goal {
    pub(crate) const ALL: [Self; 6] =
        [Self::Capture, Self::Save, Self::Kill, Self::Live, Self::Connect, Self::Cut];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Capture => "capture",
            Self::Save => "save",
            Self::Kill => "kill",
            Self::Live => "live",
            Self::Connect => "connect",
            Self::Cut => "cut",
        }
    }

    /// The part played by whoever has this goal.
    pub(crate) const fn role(self) -> Role {
        match self {
            Self::Capture | Self::Kill | Self::Cut => Role::Attacker,
            Self::Save | Self::Live | Self::Connect => Role::Defender,
        }
    }

    /// From the defender's colour, the colour that has this goal; and the other way round.
    pub(crate) const fn counterpart(self, colour: Colour) -> Colour {
        match self.role() {
            Role::Defender => colour,
            Role::Attacker => colour.opponent(),
        }
    }

    /// In the open, the side against which a fight can be taken to be over with no proof.
    pub(super) const fn challenger(self) -> Role {
        if self.is_link() { Role::Defender } else { Role::Attacker }
    }

    pub(crate) const fn is_life_and_death(self) -> bool {
        matches!(self, Self::Kill | Self::Live)
    }

    /// A fate as a person would name it for this goal.
    pub(crate) fn word_for(self, fate: Fate) -> String {
        match fate {
            Fate::Alive if self.is_link() => "connected".into(),
            Fate::Dead if self.is_link() => "cut".into(),
            _ => fate.to_string(),
        }
    }

    pub(crate) const fn is_chase(self) -> bool {
        matches!(self, Self::Capture | Self::Save)
    }

    pub(crate) const fn is_link(self) -> bool {
        matches!(self, Self::Connect | Self::Cut)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    Attacker,
    Defender,
}

impl Role {
    pub(crate) const fn other(self) -> Self {
        match self {
            Self::Attacker => Self::Defender,
            Self::Defender => Self::Attacker,
        }
    }

    pub(crate) const fn best(self) -> Fate {
        match self {
            Self::Attacker => Fate::Dead,
            Self::Defender => Fate::Alive,
        }
    }

    /// Whether this side likes `fate` better than `other`.
    pub(crate) fn prefers(self, fate: Fate, other: Fate) -> bool {
        match self {
            Self::Attacker => fate < other,
            Self::Defender => fate > other,
        }
    }

    /// Whether this side has gained nothing: a group in seki has not been killed.
    pub(crate) fn fails_with(self, fate: Fate) -> bool {
        match self {
            Self::Attacker => fate >= Fate::Seki,
            Self::Defender => fate == Fate::Dead,
        }
    }
}

/// What becomes of the target, from the defender's worst to the defender's best. Two groups are
/// `Alive` if they join, and `Dead` if they are cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Fate {
    /// It is captured, whoever wins any ko.
    Dead,
    /// It depends on who wins a ko.
    Ko,
    /// It cannot force two eyes, and cannot be captured.
    Seki,
    /// It has two eyes, or has got away.
    Alive,
}

impl Fate {
    /// The next better for the defender, if there is one.
    pub(super) const fn next(self) -> Self {
        match self {
            Self::Dead => Self::Ko,
            Self::Ko => Self::Seki,
            Self::Seki | Self::Alive => Self::Alive,
        }
    }
}

impl fmt::Display for Fate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Dead => "dead",
            Self::Ko => "ko",
            Self::Seki => "seki",
            Self::Alive => "alive",
        })
    }
}

/// A fate, and the length in moves of the proof that was found for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub fate: Fate,
    pub length: u8,
    pub basis: Basis,
    /// The stones are dead because only the attacker can start the ko, as with bent four in the corner.
    pub is_by_waiting: bool,
}

/// What kind of knowledge a fate is, from the firmest down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Basis {
    Proof,
    /// It rests on a frame, or on stones being out in the open, and held when read wider to the end.
    Tested,
    /// The wider reading was given up as hopeless. Now and then it would have found something.
    Likely,
    /// The wider reading found nothing against it, but ran out of positions.
    Unrefuted,
    /// The same, and it looked like finding something. This is no verdict.
    Doubtful,
}
