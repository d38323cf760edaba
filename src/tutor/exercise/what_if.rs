//! A move that is tried in a line: the solver's reply to it, and how the fight then comes out.

use super::actions;
use crate::rules::{Game, Move};
use crate::solver::Position;
use crate::tutor::feedback::Evidence;
use crate::tutor::fight::{Afterplay, Mode, Reader};
use crate::tutor::reason::{Ending, Notice, Reason};

pub(super) struct WhatIf {
    /// The learner's move, and the reply if there is one.
    pub exchange: Vec<Move>,
    /// What is said and marked after those.
    pub told: Evidence,
    /// Where best play leads from there, and what stands then.
    pub end: Game,
    pub closing: Evidence,
}

impl WhatIf {
    /// `after` follows the learner's legal move. `Err` says why the fight does not take it.
    pub(super) fn ask(reader: &mut Reader, before: Game, after: Game) -> Result<Self, Evidence> {
        let asked = after.last_move().filter(|_| !reader.is_taken(before.board()));
        let asked = asked.ok_or_else(|| Evidence::of(Notice::NothingToAsk))?;
        let mut sparring = Afterplay::new(Mode::Sparring, before.clone());
        let said = sparring.play(reader, after);
        let exchange = actions(&before, &sparring.game);
        if exchange.is_empty() {
            return Err(said);
        }
        let (mut told, game) = (Evidence::of(Notice::WhatIf(asked)).then(said), sparring.game);
        // The learner can go on asking, even where sparring would stop.
        told.reasons.retain(|reason| *reason != Notice::NoMoreMoves.into());
        if sparring.is_over {
            let is_known = !told.reasons.contains(&Notice::Unknown.into());
            let closing = is_known.then(|| reader.standing(&Position::of(&game)));
            return Ok(Self { exchange, told, end: game, closing: closing.unwrap_or_default() });
        }
        // A verdict that does not survive being played out is not given.
        let Ok(end) = reader.line(&game) else {
            told.reasons.retain(|reason| !is_new_fate(reason));
            let told = told.and(Notice::Unknown);
            return Ok(Self { exchange, told, end: game, closing: Evidence::default() });
        };
        let mut standing = reader.standing(&Position::of(&game));
        if told.reasons.iter().any(is_new_fate) {
            standing.reasons.retain(|reason| !matches!(reason, Reason::Ending(Ending::Found(..))));
        }
        let closing = reader.standing(&Position::of(&end));
        Ok(Self { exchange, told: told.then(standing), end, closing })
    }
}

const fn is_new_fate(reason: &Reason) -> bool {
    matches!(reason, Reason::Notice(Notice::FateNow(..)))
}
