//! The commands for whole games.

use std::io;
use std::path::PathBuf;

use super::game_args::{GtpArgs, PlayArgs, Side};
use super::launch::Launcher;
use super::output::{Failure, refused, warn};
use crate::app::{GameSetup, Request, SavedGames, Start};
use crate::content::Library;
use crate::gtp::{Engine, serve};
use crate::opponent::{Player, RivalFault, Trouble};
use crate::rules::Colour;
use crate::store::{open_game, saving};
use crate::tutor::{NewGame, Opponent, Review, Terms};
use crate::words::{Words, say};

pub(super) fn play(options: PlayArgs, launcher: Launcher) -> Result<(), Failure> {
    let (words, mut setup) = (launcher.words, game_to_play(&options, &launcher)?);
    setup.terms = terms(&options, setup.terms);
    let PlayArgs { engine, engine_timeout, save, seed, .. } = options;
    save.as_deref().map_or(Ok(()), saving::refuse_if_there)?;
    (setup.seed, setup.mirror) = (seed, save);
    launcher.launch(engine.as_ref().map(|_| say!(words, "wait-engine")), move |work, _| {
        if let Some(command) = engine {
            let engine = Engine::start(&command, engine_timeout, &work.limits());
            setup.engine = Some(Box::new(engine.map_err(|fault| not_started(&fault, words))?));
        }
        Ok(Some((Library::built_in_unread(), Start::Open(setup.into()))))
    })
}

fn not_started(fault: &RivalFault, words: &Words) -> io::Error {
    let has_run = !matches!(fault.trouble, Trouble::NotACommand | Trouble::NotStarted(_));
    let remedy = has_run.then(|| say!(words, "engine-must-speak-gtp"));
    let said = [words.rival_fault(fault)].into_iter().chain(remedy);
    io::Error::other(words.paragraph(said.chain([say!(words, "engine-game-in-hand-kept")])))
}

fn game_to_play(options: &PlayArgs, launcher: &Launcher) -> Result<GameSetup, Failure> {
    let PlayArgs { file, setup, colour, two_players, free, first_capture, .. } = options;
    let is_new = setup.is_given() || colour.is_some() || *two_players || *free || *first_capture;
    let games = SavedGames { profile: &launcher.profile, storage: &*launcher.host.storage };
    match (file, games.in_hand().filter(|_| !is_new)) {
        (Some(path), _) => open_game(path).map(GameSetup::of).map_err(refused),
        (None, Some(Ok(found))) => Ok(GameSetup::in_hand(found)),
        (None, Some(Err(fault))) => {
            let failure = refused(fault);
            warn(&say!(launcher.words, "game-start-afresh")).map_err(Failure::Io).and(Err(failure))
        }
        (None, None) => {
            let (side, handicap) = (setup.size.unwrap_or(9), setup.handicap.unwrap_or(0));
            let new =
                NewGame { side, handicap, rules: setup.rules.ruleset(), terms: Terms::default() };
            let no_room = format!(
                "on {side}x{side} the handicap is at most 4; more needs an odd size from 9"
            );
            new.record().map(GameSetup::of).ok_or(Failure::Usage(no_room))
        }
    }
}

/// What the options do not say stays as it was.
fn terms(options: &PlayArgs, old: Terms) -> Terms {
    let opponents = [
        (options.free, Opponent::Nobody),
        (options.two_players, Opponent::Friend),
        (options.level.is_some() || options.engine.is_some(), Opponent::Computer),
    ];
    Terms {
        opponent: opponents
            .into_iter()
            .find(|&(is_chosen, _)| is_chosen)
            .map_or(old.opponent, |(_, chosen)| chosen),
        level: options.level.unwrap_or(old.level),
        plays_white: options.colour.map_or(old.plays_white, |side| side == Side::White),
        first_capture: options.first_capture || old.first_capture,
        coach: (old.coach || options.coach) && !options.no_coach,
    }
}

pub(super) fn review(
    file: PathBuf,
    colour: Option<Side>,
    launcher: Launcher,
) -> Result<(), Failure> {
    let (words, record) = (launcher.words, open_game(&file).map_err(refused)?);
    let terms = record.terms.is_some().then(|| Terms::of(&record));
    let learner = terms.filter(|terms| terms.opponent == Opponent::Computer).map(Terms::learner);
    let side = colour.map(Colour::from).or(learner);
    launcher.launch(Some(say!(words, "wait-reviewing")), move |work, errors| {
        record.notes.iter().try_for_each(|note| writeln!(errors, "{note}"))?;
        let review = Review::of(&record.game, side, &work.limits(), work);
        Ok(review.map(|review| {
            (Library::built_in_unread(), Start::Open(Request::Review(Box::new(review))))
        }))
    })
}

pub(super) fn gtp(options: &GtpArgs) -> Result<(), Failure> {
    let player = Player::new(options.level, options.seed.unwrap_or_else(|| fastrand::u64(..)));
    Ok(serve(&mut io::stdin().lock(), &mut io::stdout().lock(), options.rules.ruleset(), player)?)
}
