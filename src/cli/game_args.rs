//! The options of the commands for whole games.

use std::path::PathBuf;
use std::time::Duration;

use clap::{ValueEnum, value_parser};

use super::values::seconds;
use crate::opponent::Strength;
use crate::rules::{Colour, Repetition, Ruleset, Score, Suicide};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum Side {
    #[value(alias = "b")]
    Black,
    #[value(alias = "w")]
    White,
}

impl From<Side> for Colour {
    fn from(side: Side) -> Self {
        if side == Side::Black { Self::Black } else { Self::White }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Rules {
    /// Territory and stones count, and dead stones are removed by agreement
    #[value(alias = "chinese")]
    Usual,
    /// Territory and prisoners count, with the simple ko rule and no points in seki
    Japanese,
    /// Suicide is allowed, and every stone on the board counts
    TrompTaylor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Ko {
    /// No board may come twice
    Positional,
    /// No board may come twice with the same side to move
    Situational,
    /// Only taking back at once is forbidden
    Simple,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::Args)]
pub(super) struct RuleArgs {
    /// White's extra points [default: 5.5 up to 9x9, else 6.5; 0.5 with a handicap]
    #[arg(long, allow_negative_numbers = true)]
    komi: Option<Score>,
    #[arg(long, ignore_case = true)]
    rules: Option<Rules>,
    /// Which repetitions are forbidden [default: positional; simple under Japanese rules]
    #[arg(long, ignore_case = true)]
    ko: Option<Ko>,
    /// Allow the suicide of a group
    #[arg(long)]
    suicide: bool,
}

impl RuleArgs {
    pub(super) fn ruleset(self) -> Ruleset {
        let base = match self.rules {
            None | Some(Rules::Usual) => Ruleset::CHINESE,
            Some(Rules::Japanese) => Ruleset::JAPANESE,
            Some(Rules::TrompTaylor) => Ruleset::TROMP_TAYLOR,
        };
        let repetition = match self.ko {
            None => base.repetition,
            Some(Ko::Positional) => Repetition::PositionalSuperko,
            Some(Ko::Situational) => Repetition::SituationalSuperko,
            Some(Ko::Simple) => Repetition::SimpleKo,
        };
        Ruleset {
            komi: self.komi,
            repetition,
            suicide: if self.suicide { Suicide::Allowed } else { base.suicide },
            ..base
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::Args)]
pub(super) struct SetupArgs {
    /// Start a new game, though one is in hand
    #[arg(long)]
    new: bool,
    /// The board's side, from 5 to 19 [default: 9]
    #[arg(long, value_parser = value_parser!(u8).range(5..=19))]
    pub size: Option<u8>,
    /// Stones for Black, up to 9
    #[arg(long, value_parser = value_parser!(u8).range(0..=9))]
    pub handicap: Option<u8>,
    #[command(flatten)]
    pub rules: RuleArgs,
}

impl SetupArgs {
    pub(super) fn is_given(self) -> bool {
        self != Self::default()
    }
}

#[derive(Debug, clap::Args)]
pub(super) struct PlayArgs {
    /// An SGF game to play on from. The file itself is not changed
    #[arg(conflicts_with_all = ["new", "size", "handicap", "komi", "rules", "ko", "suicide"])]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub setup: SetupArgs,
    /// Your colour [default: black]
    #[arg(long, visible_alias = "color", ignore_case = true)]
    pub colour: Option<Side>,
    /// The built-in opponent's strength; 1, 2 and 3 are gentle, steady and strong [default: gentle]
    #[arg(long, ignore_case = true)]
    pub level: Option<Strength>,
    /// Two people at one keyboard
    #[arg(long, conflicts_with_all = ["level", "engine", "free"])]
    pub two_players: bool,
    /// A free board, for trying things
    #[arg(long, conflicts_with_all = ["level", "engine", "first_capture"])]
    pub free: bool,
    /// The first to capture a stone wins
    #[arg(long)]
    pub first_capture: bool,
    /// Switch the coach on again
    #[arg(long, conflicts_with = "no_coach")]
    pub coach: bool,
    /// Play without the coach's remarks
    #[arg(long)]
    pub no_coach: bool,
    /// Play against a GTP engine, such as "gnugo --mode gtp"
    #[arg(long, value_name = "COMMAND", conflicts_with = "level")]
    pub engine: Option<String>,
    /// How long the engine may take over an answer
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    pub engine_timeout: Duration,
    /// Also keep the game in this new SGF file
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Any number; the same one gives the same luck, except at the strong level
    #[arg(long)]
    pub seed: Option<u64>,
}

#[derive(Debug, clap::Args)]
pub(super) struct GtpArgs {
    /// The opponent's strength; 1, 2 and 3 are gentle, steady and strong
    #[arg(long, ignore_case = true, default_value = "strong")]
    pub level: Strength,
    /// Any number; the same one gives the same luck, except at the strong level
    #[arg(long)]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub rules: RuleArgs,
}
