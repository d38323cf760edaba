use std::fmt;

use crate::rules::Colour;

/// What the side to move wants for the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Take one of the named stones off an open board.
    Capture,
    /// Get all of the named stones out.
    Save,
    /// Leave no part of the target's group alive.
    Kill,
    /// Keep some part of the target's group alive.
    Live,
}

impl Goal {
    pub(crate) const ALL: [Self; 4] = [Self::Capture, Self::Save, Self::Kill, Self::Live];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Capture => "capture",
            Self::Save => "save",
            Self::Kill => "kill",
            Self::Live => "live",
        }
    }

    /// The part played by whoever has this goal.
    pub(crate) const fn role(self) -> Role {
        match self {
            Self::Capture | Self::Kill => Role::Attacker,
            Self::Save | Self::Live => Role::Defender,
        }
    }

    /// From the defender's colour, the colour that has this goal; and the other way round.
    pub(crate) const fn counterpart(self, colour: Colour) -> Colour {
        match self.role() {
            Role::Defender => colour,
            Role::Attacker => colour.opponent(),
        }
    }

    pub(crate) const fn is_life_and_death(self) -> bool {
        matches!(self, Self::Kill | Self::Live)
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

/// What becomes of the target, from the defender's worst to the defender's best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fate {
    Dead,
    Ko,
    Seki,
    Alive,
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
}
