//! Picks moves for either side of a fight, from the solver's proofs.

use std::cmp::Reverse;

use super::race;
use crate::rules::grid::Grid;
use crate::rules::{Board, Game, Move, Point, PointSet};
use crate::solver::{Fate, Position, Role, Solver, Unknown};
use crate::tutor::Ply;
use crate::tutor::reason::Group;

/// How many threats the losing side makes in a line before it gives up. Ataris on the target, running from them, and the moves of a race are free.
const THREATS_SHOWN: usize = 3;
/// How often the losing side passes in a line before the line is cut short.
const PASSES_SHOWN: usize = 3;
/// Enough for a ladder across the whole board.
pub(super) const LONGEST_LINE: usize = 120;

pub(crate) struct Reader {
    pub solver: Solver,
    /// The liberties of the target's weakest group at the start.
    pub(super) first_liberties: usize,
    /// The moves that the step teaches, which are played in preference wherever they are sound.
    pub(super) lesson: Vec<(Position, Move)>,
}

/// Plays a move that is known to be legal, in a game that passes may have ended.
pub(super) fn play(game: &mut Game, action: Move) {
    game.resume();
    if game.play(action).is_err() {
        debug_assert!(false, "{action} was chosen, but is illegal on {:?}", game.board());
    }
    game.resume();
}

/// The move that takes back the captors of a single stone.
fn snapback(game: &Game) -> Option<Move> {
    let retake = Ply::of(Position::of(game), game.last_move()?.captured.only()?)?;
    (retake.captured().len() > 1).then_some(Move::Place(retake.point))
}

impl Reader {
    pub(crate) fn new(solver: Solver, board: &Board) -> Self {
        let first_liberties =
            Group::weakest(board, solver.problem().target).map_or(0, |group| group.liberties.len());
        Self { solver, first_liberties, lesson: Vec::new() }
    }

    pub(super) fn fate(&mut self, game: &Game) -> Result<Fate, Unknown> {
        self.solver.fate(&Position::of(game))
    }

    pub(super) fn role(&self, game: &Game) -> Role {
        self.solver.problem().role(game.to_play())
    }

    /// The target's group with the fewest liberties.
    pub(super) fn target(&self, board: &Board) -> Option<Group> {
        let problem = self.solver.problem();
        Group::weakest(board, problem.target & board.stones(problem.defender))
    }

    pub(super) fn taught(&self, position: &Position) -> Option<Move> {
        self.lesson.iter().find(|(start, _)| start == position).map(|&(_, action)| action)
    }

    /// Whether a move is an atari on the target, an answer to one, or part of a race.
    pub(super) fn is_chase(&self, game: &Game, action: Move) -> bool {
        let in_atari =
            |board: &Board| self.target(board).is_some_and(|group| group.liberties.len() == 1);
        in_atari(game.board())
            || game.preview(action).is_ok_and(|board| in_atari(&board))
            || action.point().is_some_and(|point| self.racing_moves(game).contains(&point))
    }

    /// Best play, passes and all, until the result is beyond question. It is for study, not for showing.
    pub(crate) fn played_out(&mut self, game: &Game) -> Result<Game, Unknown> {
        let (start, mut game) = (game.moves().len(), game.clone());
        let (mut threats, mut passes) = (0, 0);
        while self.ending(&Position::of(&game))?.is_none()
            && game.moves().len() < start + LONGEST_LINE
        {
            let fate = self.fate(&game)?;
            let mut action = self.next_move(&game, 0)?;
            if fate == self.role(&game).other().best() && !self.is_chase(&game, action) {
                threats += 1;
                action = if threats > THREATS_SHOWN { Move::Pass } else { action };
            }
            passes += usize::from(action == Move::Pass);
            let goal = self.solver.problem().goal;
            let is_over = goal.is_link() || (fate == Fate::Alive && goal.is_chase());
            if action == Move::Pass && (passes > PASSES_SHOWN || fate == Fate::Seki || is_over) {
                break;
            }
            if !self.extend(&mut game, action, fate)? {
                break;
            }
        }
        while game.moves().len() > start
            && game.last_move().is_some_and(|played| played.action == Move::Pass)
        {
            game.undo();
        }
        Ok(game)
    }

    /// Adds a move that keeps `fate` to a line, unless the line must stop before it.
    pub(super) fn extend(
        &mut self,
        game: &mut Game,
        action: Move,
        fate: Fate,
    ) -> Result<bool, Unknown> {
        play(game, action);
        // Without ko threats on the board, a line could run on to a result that neither side can force.
        if fate == Fate::Ko && self.fate(game)? != fate {
            game.undo();
            return Ok(false);
        }
        self.confirm(game, fate).map(|()| true)
    }

    /// Before the learner is given a verdict in the open, tests it by the moves that follow.
    pub(super) fn look_again(&mut self, game: &Game) -> Result<(), Unknown> {
        let position = Position::of(game);
        if !self.solver.is_walled(&position) {
            self.solver.upheld(&position)?;
        }
        Ok(())
    }

    /// Playing on tests a verdict that is not a proof. If it moves or falls in doubt, it is none.
    pub(super) fn confirm(&mut self, game: &Game, fate: Fate) -> Result<(), Unknown> {
        let holds = fate == Fate::Ko
            || (fate == Fate::Dead && self.is_taken(game.board()))
            || self.solver.verdict(&Position::of(game))? == Some(fate);
        holds.then_some(()).ok_or(Unknown)
    }

    /// The move of the proof for a side that has something to gain; otherwise its nth most testing one.
    pub(super) fn next_move(&mut self, game: &Game, variation: usize) -> Result<Move, Unknown> {
        let (position, role) = (Position::of(game), self.role(game));
        let fate = self.solver.fate(&position)?;
        if fate == role.best()
            || fate == Fate::Ko
            || !self.solver.secures(&position.passed(), role, fate)?
        {
            return self.winning_move(game, fate);
        }
        let racing = if fate == role.other().best() { self.racing_moves(game) } else { Vec::new() };
        let threats = if racing.is_empty() { self.threats(game, fate) } else { racing };
        Ok(threats
            .get(variation % threats.len().max(1))
            .copied()
            .or_else(|| self.last_stand(game))
            .map_or(Move::Pass, Move::Place))
    }

    fn racing_moves(&self, game: &Game) -> Vec<Point> {
        let target = self.target(game.board()).filter(|_| self.solver.problem().goal.is_chase());
        target.map(|target| race::moves(game, &target)).unwrap_or_default()
    }

    fn winning_move(&mut self, game: &Game, fate: Fate) -> Result<Move, Unknown> {
        let position = Position::of(game);
        let first =
            if self.is_mopping_up(&position) { self.mopping_moves(&position) } else { Vec::new() };
        let proved = self.solver.best_move(&position)?;
        let preferred = self.taught(&position).into_iter().chain(snapback(game));
        let preferred = preferred.chain(self.final_capture(&position)).chain(first).chain(proved);
        Ok(self.legal_way(game, fate, preferred)?.unwrap_or(Move::Pass))
    }

    /// A move that keeps `fate` and that superko allows: the solver knows only the simple ko rule.
    pub(super) fn legal_way(
        &mut self,
        game: &Game,
        fate: Fate,
        preferred: impl IntoIterator<Item = Move>,
    ) -> Result<Option<Move>, Unknown> {
        let (position, role) = (Position::of(game), self.role(game));
        for action in preferred.into_iter().chain(self.solver.moves(&position)) {
            if let (Ok(_), Some(next)) = (game.preview(action), position.after(action))
                && self.solver.secures(&next, role, fate)?
            {
                return Ok(Some(action));
            }
        }
        Ok(None)
    }

    /// The move that takes off the marked group, in a fight to kill it.
    fn final_capture(&self, position: &Position) -> Option<Move> {
        let is_kill = self.solver.problem().goal.is_life_and_death();
        let group = self.target(&position.board).filter(|_| is_kill)?;
        let is_body = 2 * group.stones.len() >= self.survivors(&position.board).len();
        (is_body && group.colour != position.to_play)
            .then(|| group.liberties.only().map(Move::Place))?
    }

    /// The proof of a kill stops where the group plainly cannot live. Taking it off comes after.
    fn is_mopping_up(&mut self, position: &Position) -> bool {
        let is_attacker = position.to_play != self.solver.problem().defender;
        is_attacker
            && self.solver.enclosure().is_some()
            && self
                .solver
                .finding(position)
                .is_ok_and(|finding| finding.length == 0 && finding.fate == Fate::Dead)
    }

    /// A move that shows the result, then captures, then the outside liberties, and the eye last.
    fn mopping_moves(&mut self, position: &Position) -> Vec<Move> {
        let (board, defender) = (&position.board, self.solver.problem().defender);
        let liberties = board.liberties_of(board.stones(defender));
        let rank = |point: Point| {
            let after = position.after(Move::Place(point)).map_or(*board, |next| next.board);
            let captured = board.stones(defender).len() - after.stones(defender).len();
            let is_joined = board.size().neighbours(point).meets(board.stones(position.to_play));
            Reverse((
                captured,
                after.liberties(point).len() > 2 && is_joined,
                liberties.contains(point),
                after.liberties(point).len(),
            ))
        };
        let mut points: Vec<Point> = self.solver.nearby(board).iter().collect();
        points.sort_by_cached_key(|&point| {
            let next = position.after(Move::Place(point));
            let shown = |next: Position| self.is_taken(&next.board) || self.shows_dead_shape(&next);
            (!next.is_some_and(shown), rank(point))
        });
        points.into_iter().map(Move::Place).collect()
    }

    /// The moves that keep `fate` and would better it if left unanswered, the hardest to meet first.
    fn threats(&mut self, game: &Game, fate: Fate) -> Vec<Point> {
        let (position, role) = (Position::of(game), self.role(game));
        let target = self.target(game.board()).map(|group| group.liberties).unwrap_or_default();
        // A side that is lost has nothing to spoil, so a rough reading of its moves will do.
        let (is_lost, mut threats) = (fate == role.other().best(), Vec::new());
        for point in (self.solver.nearby(game.board()) & game.legal_points()).iter() {
            let Some(next) = position.after(Move::Place(point)) else { continue };
            let weigh = |solver: &mut Solver| {
                let is_threat = !solver.secures(&next.passed(), role.other(), fate).ok()?;
                match is_threat.then(|| solver.finding(&next))? {
                    Ok(finding) => (finding.fate == fate).then_some(finding.length),
                    Err(Unknown) => is_lost.then_some(0),
                }
            };
            let length =
                if is_lost { self.solver.hastily(weigh) } else { self.solver.briefly(weigh) };
            // A stone put in atari only to be taken is a delay, not a test.
            let is_sound = next.board.liberties(point).len() > 1 || target.only() == Some(point);
            let grip = Reverse(self.liberties_by_running(&next));
            // It can also start a cycle, which superko would then forbid its side to complete.
            let length = length.filter(|_| is_sound || is_lost);
            threats.extend(
                length.map(|length| {
                    (Reverse((is_sound, grip, length, target.contains(point))), point)
                }),
            );
        }
        threats.sort();
        let is_best_sound = threats.first().is_some_and(|(Reverse((is_sound, ..)), _)| *is_sound);
        threats
            .into_iter()
            .filter(|(Reverse((is_sound, ..)), _)| *is_sound == is_best_sound)
            .map(|(_, point)| point)
            .collect()
    }

    /// On an open board, the liberties that a target in atari gets by running. A ladder keeps them to two.
    fn liberties_by_running(&self, position: &Position) -> usize {
        let target = self.target(&position.board).filter(|group| {
            group.colour == position.to_play && self.solver.problem().goal.is_chase()
        });
        let run = target.and_then(|group| {
            Some(
                position
                    .after(Move::Place(group.liberties.only()?))?
                    .board
                    .liberties(group.stone)
                    .len(),
            )
        });
        run.unwrap_or(usize::MAX)
    }

    /// What a lost defender does with no threat left: it captures what it can, and on an open board it runs.
    pub(super) fn last_stand(&mut self, game: &Game) -> Option<Point> {
        let (board, position) = (game.board(), Position::of(game));
        let target = self.target(board).filter(|group| group.colour == game.to_play())?;
        // Of two groups in atari, it saves the one that it can.
        let freedom = |group: &Group| {
            let run =
                group.liberties.only().and_then(|point| game.preview(Move::Place(point)).ok());
            run.map(|board| board.liberties(group.stone).len())
        };
        let named = self.solver.problem().target.iter().filter_map(|stone| Group::at(board, stone));
        let freer = named
            .filter(|group| group.colour == target.colour && freedom(group) > freedom(&target));
        let target = freer.max_by_key(freedom).unwrap_or(target);
        let liberties_after = |point: Point| {
            Some(game.preview(Move::Place(point)).ok()?.liberties(target.stone).len())
        };
        let besiegers = board.size().parts_meeting(
            board.stones(target.colour.opponent()),
            board.size().beside(target.stones),
        );
        let captures: PointSet =
            besiegers.filter_map(|stones| board.liberties_of(stones).only()).collect();
        let loses_no_liberty =
            |&point: &Point| liberties_after(point) >= Some(target.liberties.len());
        let runs = target
            .liberties
            .iter()
            .filter(|_| self.solver.problem().goal.is_chase())
            .filter(loses_no_liberty);
        let moves = (captures & game.legal_points()) | runs.collect();
        let stays_lost = |&point: &Point| {
            position.after(Move::Place(point)).is_some_and(|next| {
                self.solver.briefly(|solver| solver.fate(&next)) == Ok(Fate::Dead)
            })
        };
        moves.iter().filter(stays_lost).max_by_key(|&point| liberties_after(point))
    }
}
