//! The commands for whole games.

use std::io::{self, Write};
use std::path::Path;

use super::game_args::{GtpArgs, PlayArgs, Side};
use super::study::Seat;
use super::{Failure, report};
use crate::content::Library;
use crate::fault::Fault;
use crate::gtp::{Engine, serve};
use crate::opponent::{Player, Rival};
use crate::progress::{Fixture, Opening, Shelf};
use crate::rules::Colour;
use crate::store::{open_game, saving};
use crate::tutor::{NewGame, Opponent, Terms, wording};

fn refused(fault: Fault) -> Failure {
    report(&[fault], &mut io::stderr()).err().unwrap_or(Failure::Faults)
}

pub(super) fn play(options: PlayArgs, seat: Seat) -> Result<(), Failure> {
    let PlayArgs {
        file,
        setup,
        colour,
        level,
        two_players,
        free,
        first_capture,
        coach,
        no_coach,
        engine,
        engine_timeout,
        save,
        seed,
    } = options;
    let is_new = setup.is_given() || colour.is_some() || two_players || free || first_capture;
    let in_hand = Shelf::of(&seat.profile).in_hand().filter(|_| !is_new);
    let mut fixture = match (&file, in_hand) {
        (Some(path), _) => Fixture::from(open_game(path).map_err(refused)?),
        (None, Some(Ok(record))) => Fixture { is_in_hand: true, ..record.into() },
        (None, Some(Err(fault))) => {
            let failure = refused(fault);
            return writeln!(
                io::stderr(),
                "`twoeyes play --new` starts afresh, and moves that file to your saved games."
            )
            .map_err(Failure::Io)
            .and(Err(failure));
        }
        (None, None) => {
            let new = NewGame {
                side: setup.size.unwrap_or(9),
                handicap: setup.handicap.unwrap_or(0),
                rules: setup.rules.ruleset(),
                terms: Terms::default(),
            };
            let no_room = || {
                format!(
                    "on {0}x{0} the handicap is at most 4; more needs an odd size from 9",
                    new.side
                )
            };
            Fixture::of(new).ok_or_else(|| Failure::Usage(no_room()))?
        }
    };
    let old = fixture.terms;
    fixture.terms = Terms {
        opponent: [
            (free, Opponent::Nobody),
            (two_players, Opponent::Friend),
            (level.is_some() || engine.is_some(), Opponent::Computer),
        ]
        .into_iter()
        .find(|&(is_chosen, _)| is_chosen)
        .map_or(old.opponent, |(_, opponent)| opponent),
        level: level.unwrap_or(old.level),
        plays_white: colour.map_or(old.plays_white, |side| side == Side::White),
        first_capture: first_capture || old.first_capture,
        coach: (old.coach || coach) && !no_coach,
    };
    save.as_deref().map_or(Ok(()), saving::refuse_if_there)?;
    let engine = engine.map(|command| Engine::start(&command, engine_timeout)).transpose();
    let engine =
        engine.map_err(|why| io::Error::other(format!("{why} Any game in hand is kept.")))?;
    seat.begin(
        Library::built_in(),
        Opening::Game {
            fixture: Fixture { seed, ..fixture },
            engine: engine.map(|engine| Box::new(engine) as Box<dyn Rival>),
            file: save,
        },
    )
}

pub(super) fn review(file: &Path, colour: Option<Side>, seat: Seat) -> Result<(), Failure> {
    let record = open_game(file).map_err(refused)?;
    let terms = record
        .terms
        .is_some()
        .then(|| Terms::of(&record))
        .filter(|terms| terms.opponent == Opponent::Computer);
    writeln!(
        io::stderr(),
        "Reading the game. A long one on a large board can take half a minute."
    )?;
    match Opening::review(&record, colour.map(Colour::from).or(terms.map(Terms::learner))) {
        Some(opening) => seat.begin(Library::built_in(), opening),
        None => Ok(writeln!(io::stdout(), "{}", wording::NOTHING_MISSED)?),
    }
}

pub(super) fn gtp(options: &GtpArgs) -> Result<(), Failure> {
    let player = Player::new(options.level, options.seed.unwrap_or_else(|| fastrand::u64(..)));
    Ok(serve(&mut io::stdin().lock(), &mut io::stdout().lock(), options.rules.ruleset(), player)?)
}
