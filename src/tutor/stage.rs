//! The position on which a step is played.

use super::marking::standing;
use super::reason::Group;
use crate::content::{Aim, Legality, Play, Selection, Signs, Step, Task, Window};
use crate::fault::Flaw;
use crate::rules::{Board, Colour, Game, Move, Point, PointSet, Ruleset};

/// Why a step cannot be played on its position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unplayable {
    /// The first of these keys that the step gives is the place of the fault.
    pub keys: &'static [&'static str],
    pub flaw: Flaw,
}

impl Unplayable {
    const TASK: &[&str] = &[
        "play", "select", "count", "choose", "replay", "try", "pass", "free", "game", "right",
        "goal",
    ];

    pub(crate) fn task(message: impl AsRef<str>, remedy: impl AsRef<str>) -> Self {
        Self::at(Self::TASK, message, remedy)
    }

    pub(crate) fn at(
        keys: &'static [&'static str],
        message: impl AsRef<str>,
        remedy: impl AsRef<str>,
    ) -> Self {
        Self { keys, flaw: Flaw::new(message, remedy) }
    }

    pub(super) fn in_key(self, keys: &'static [&'static str]) -> Self {
        Self { keys, ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    pub game: Game,
    pub window: Window,
    pub signs: Signs,
}

impl Stage {
    /// The start of a step, given what the step before it left. `None` if it has no board at all.
    pub(super) fn open(step: &Step, left: Option<&Self>) -> Result<Option<Self>, Unplayable> {
        let fresh = step.setup.map(|setup| Self {
            game: Game::new(setup.board, Ruleset::default()),
            window: setup.window,
            signs: Signs::new(),
        });
        let Some(mut stage) = fresh.or_else(|| left.cloned()) else { return Ok(None) };
        let game = &mut stage.game;
        game.rules_mut().komi = step.komi.or(game.rules().komi);
        // Only a replay has rules of its own. The tutor and the solver know one set.
        let is_shown = matches!(step.task, Task::Replay(_) | Task::Explain);
        let kept = if is_shown { Legality::of(game.rules()) } else { Legality::default() };
        step.rules.unwrap_or(kept).apply(game.rules_mut());
        let before = *game.board();
        game.resume();
        game.set_to_play(step.to_play.unwrap_or(game.to_play()));
        play_all(game, step.moves.iter().copied()).map_err(|fault| fault.in_key(&["moves"]))?;
        game.resume();
        match implied_mover(&step.task, game.board()) {
            Some(colour)
                if colour != game.to_play() && step.to_play.is_some() && step.moves.is_empty() =>
            {
                let message =
                    format!("{} is to play, but this is a task for {colour}", game.to_play());
                return Err(Unplayable::at(
                    &["to_play"],
                    message,
                    "change `to_play`, or name a stone of the other colour",
                ));
            }
            Some(colour) => game.set_to_play(colour),
            None => {}
        }
        let kept = || standing(&stage.signs, &before, stage.game.board());
        stage.signs = step.signs.clone().unwrap_or_else(kept);
        Ok(Some(stage))
    }
}

/// The side that a task is for, where its stones say so.
fn implied_mover(task: &Task, board: &Board) -> Option<Colour> {
    let owner = |stones: PointSet| board.at(stones.first()?);
    match *task {
        Task::Play(Play::Atari(stones) | Play::CaptureNow(stones)) => {
            owner(stones).map(Colour::opponent)
        }
        Task::Play(Play::Join(stones)) => owner(stones),
        Task::Play(
            Play::Goal(Aim { goal, target, .. }) | Play::Connect(Aim { goal, target, .. }),
        ) => owner(target).map(|owner| goal.counterpart(owner)),
        Task::Select(Selection::Illegal(colour)) => Some(colour),
        _ => None,
    }
}

/// Plays a teacher's moves. A game that two passes have ended goes on.
pub(super) fn play_all(
    game: &mut Game,
    moves: impl IntoIterator<Item = Move>,
) -> Result<(), Unplayable> {
    for (action, number) in moves.into_iter().zip(1..) {
        game.resume();
        let colour = game.to_play();
        game.play(action).map_err(|why| {
            let message = format!("move {number} of these, {colour}'s {action}, is illegal: {why}");
            Unplayable::task(
                message,
                "correct the move; the colours alternate, and `to_play` says who starts",
            )
        })?;
    }
    Ok(())
}

pub(super) fn on_board(board: &Board, points: PointSet) -> Result<(), Unplayable> {
    match (points - board.size().points()).first() {
        Some(point) => Err(Unplayable::task(
            format!("{point} is off the {} board", board.size()),
            "name a point of the board; row 1 is at the bottom",
        )),
        None => Ok(()),
    }
}

pub(super) fn group_at(board: &Board, stone: Point) -> Result<Group, Unplayable> {
    on_board(board, stone.into())?;
    Group::at(board, stone).ok_or_else(|| {
        Unplayable::task(
            format!("{stone} is an empty point"),
            "name a stone; row 1 is at the bottom of the whole board",
        )
    })
}

/// The colour of stones that must all have the same one.
pub(super) fn owner_of(board: &Board, stones: PointSet) -> Result<Colour, Unplayable> {
    let colours = stones
        .iter()
        .map(|stone| Ok(group_at(board, stone)?.colour))
        .collect::<Result<Vec<_>, Unplayable>>()?;
    match colours[..] {
        [first, ..] if colours.iter().all(|&colour| colour == first) => Ok(first),
        _ => Err(Unplayable::task(
            "these stones are not all of one colour",
            "name only Black's stones, or only White's",
        )),
    }
}
