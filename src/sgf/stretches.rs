//! A game and its variations, as the steps of a replay.

use std::collections::VecDeque;

use super::grammar::{Error, Node};
use super::markup::Markup;
use super::notes::Notes;
use super::ply::{Deed, Ply};
use super::record::Record;
use crate::content::{Annotated, Replay, Variation};
use crate::fault::Flaw;
use crate::format::limits::MOVES;
use crate::rules::{Board, Colour, Game, Illegal, Ruleset};

const MOVES_A_STEP: usize = 20;
/// In all variations together. One that forks is written out again for each branch.
const MOST_VARIED: usize = 50_000;
/// Variations that need a board of their own.
const MOST_ASIDES: usize = 200;

/// One step.
#[derive(Default)]
pub(super) struct Stretch {
    /// `None` carries on from the step before.
    pub board: Option<Board>,
    /// Who plays the first of its moves, and the number of that move.
    pub first: Option<(Colour, usize)>,
    /// It starts a variation from the move with this number.
    pub varies: Option<usize>,
    pub markup: Markup,
    pub replay: Replay,
}

/// A variation that a replay cannot hold, since it sets up stones or plays out of turn.
struct Aside<'a> {
    board: Board,
    /// The moves that lead to it.
    played: usize,
    ply: Ply<'a>,
}

pub(super) struct Walk<'a, 'r> {
    record: &'r Record<'a>,
    rules: Ruleset,
    /// The main line's come first.
    pub stretches: Vec<Stretch>,
    pub main_stretches: usize,
    pub notes: Notes,
    /// Some move was refused only for repeating an earlier board.
    pub meets_superko: bool,
    asides: VecDeque<Aside<'a>>,
    varied: usize,
}

impl<'a, 'r> Walk<'a, 'r> {
    pub(super) fn new(record: &'r Record<'a>, rules: Ruleset) -> Result<Self, Flaw> {
        let mut notes = Notes::default();
        let markup = record.markup(&mut notes);
        let firsts = record.plies(&record.board, record.first_nodes(), &mut notes);
        let mut walk = Self {
            record,
            rules,
            stretches: vec![Stretch { board: Some(record.board), markup, ..Stretch::default() }],
            main_stretches: 0,
            notes,
            meets_superko: false,
            asides: VecDeque::new(),
            varied: 0,
        };
        let firsts = walk.readable(firsts, true)?;
        walk.follow(record.board, 0, firsts, true)?;
        walk.main_stretches = walk.stretches.len();
        for _ in 0..MOST_ASIDES {
            let Some(Aside { board, played, ply }) = walk.asides.pop_front() else { break };
            walk.notes.add("A variation that sets up stones or plays out of turn is a step of its own, after the game.");
            let varies = Some(played + 1);
            walk.stretches.push(Stretch { board: Some(board), varies, ..Stretch::default() });
            walk.follow(board, played, vec![ply], false)?;
        }
        if !walk.asides.is_empty() {
            walk.notes.add(format!("Only {MOST_ASIDES} such variations are kept."));
        }
        Ok(walk)
    }

    /// Adds a line to the last stretch and those after it. `played` moves come before it.
    fn follow(
        &mut self,
        board: Board,
        mut played: usize,
        mut plies: Vec<Ply<'a>>,
        is_main: bool,
    ) -> Result<(), Flaw> {
        let mut game = Game::new(board, self.rules);
        while !plies.is_empty() {
            let ply = plies.remove(0);
            let markup = Markup::read(board.size(), &ply.nodes, &mut self.notes);
            match ply.deed {
                Deed::Setup(board) => {
                    plies.drain(..).for_each(|other| self.set_aside(&game, played, other));
                    self.start_from(board, markup);
                    game = Game::new(board, self.rules);
                }
                Deed::Move(colour, action) => {
                    MOVES.allows(played + 1)?;
                    let is_in_turn = colour == game.to_play();
                    game.resume();
                    game.set_to_play(colour);
                    if let Err(why) = game.preview(action) {
                        self.meets_superko |= matches!(why, Illegal::Superko { .. });
                        let line = if is_main { "The replay" } else { "A variation" };
                        self.notes.add(format!("{line} stops before move {}, {colour}'s {action}, which is illegal here: {why}.", played + 1));
                        plies.drain(..).for_each(|other| self.set_aside(&game, played, other));
                        break;
                    }
                    let shared = self.make_room(colour, played + 1, is_in_turn);
                    let others = self.variations(&mut game, played, plies)?;
                    let replay = &mut self.last().replay;
                    replay
                        .variations
                        .extend(others.into_iter().map(|moves| Variation { shared, moves }));
                    replay.moves.push(markup.on(action));
                    played += usize::from(game.play_as(colour, action).is_ok());
                }
            }
            plies = self.next(&game, self.record.after(&ply), is_main)?;
        }
        Ok(())
    }

    fn last(&mut self) -> &mut Stretch {
        let last = self.stretches.len() - 1;
        &mut self.stretches[last]
    }

    /// A position from which nothing was played needs no step, unless something is said of it.
    fn start_from(&mut self, board: Board, markup: Markup) {
        let last = self.last();
        let is_empty = last.board.is_some_and(|old| old.occupied().is_empty());
        if last.first.is_none() && (last.markup.comment.is_none() || is_empty) {
            last.markup.say(markup.comment);
            (last.board, last.markup.signs) = (Some(board), markup.signs);
        } else {
            self.stretches.push(Stretch { board: Some(board), markup, ..Stretch::default() });
        }
    }

    /// Starts a step for a move, if need be. Gives the number of moves before it in its step.
    fn make_room(&mut self, colour: Colour, number: usize, is_in_turn: bool) -> usize {
        let count = self.last().replay.moves.len();
        if count == MOVES_A_STEP || count > 0 && !is_in_turn {
            self.stretches.push(Stretch::default());
        }
        self.last().first.get_or_insert((colour, number));
        self.last().replay.moves.len()
    }

    /// Every path that starts with one of these plies. `game` is left as it was.
    fn variations(
        &mut self,
        game: &mut Game,
        played: usize,
        plies: Vec<Ply<'a>>,
    ) -> Result<Vec<Vec<Annotated>>, Flaw> {
        let (start, first) = (game.moves().len(), game.to_play());
        let (mut paths, mut path) = (Vec::new(), Vec::<Annotated>::new());
        let mut open: Vec<_> = plies.into_iter().rev().map(|ply| (0_usize, ply)).collect();
        let mut is_written = true;
        loop {
            let next = open.pop();
            let depth = next.as_ref().map_or(0, |(depth, _)| *depth);
            if depth < path.len() && !std::mem::replace(&mut is_written, true) {
                self.varied += path.len();
                let bare = path.iter().map(|own| own.action.into()).collect();
                paths.push(std::mem::replace(&mut path, bare));
            }
            path.truncate(depth);
            while game.moves().len() > start + depth {
                game.undo();
            }
            let Some((_, ply)) = next else { return Ok(paths) };
            let mover = if depth.is_multiple_of(2) { first } else { first.opponent() };
            match ply.deed {
                _ if self.varied > MOST_VARIED || MOVES.allows(played + depth + 1).is_err() => {
                    self.notes.add("There are too many variations. The later ones are left out.");
                }
                Deed::Move(colour, action) if colour == mover => match game.play_as(colour, action)
                {
                    Ok(_) => {
                        let markup = Markup::read(game.board().size(), &ply.nodes, &mut self.notes);
                        path.push(markup.on(action));
                        is_written = false;
                        let next = self.next(game, self.record.after(&ply), false)?;
                        open.extend(next.into_iter().rev().map(|ply| (depth + 1, ply)));
                    }
                    Err(why) => {
                        self.meets_superko |= matches!(why, Illegal::Superko { .. });
                        self.notes.add("A variation is cut short at a move that is illegal.");
                    }
                },
                _ => self.set_aside(game, played + depth, ply),
            }
        }
    }

    fn set_aside(&mut self, game: &Game, played: usize, ply: Ply<'a>) {
        self.asides.push_back(Aside { board: *game.board(), played, ply });
    }

    fn next(
        &mut self,
        game: &Game,
        starts: Vec<&'a Node>,
        is_main: bool,
    ) -> Result<Vec<Ply<'a>>, Flaw> {
        let plies = self.record.plies(game.board(), starts, &mut self.notes);
        self.readable(plies, is_main)
    }

    /// A fault in the main line is the file's. One in a variation costs only that variation.
    fn readable(
        &mut self,
        plies: Vec<Result<Ply<'a>, Error>>,
        is_main: bool,
    ) -> Result<Vec<Ply<'a>>, Flaw> {
        let mut readable = Vec::new();
        for (nth, ply) in plies.into_iter().enumerate() {
            match ply {
                Ok(ply) => readable.push(ply),
                Err((flaw, _)) if is_main && nth == 0 => return Err(flaw),
                Err((flaw, _)) => {
                    self.notes.add(format!("A variation is cut short: {}.", flaw.message))
                }
            }
        }
        Ok(readable)
    }
}
