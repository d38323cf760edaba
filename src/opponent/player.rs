//! The built-in opponent: which moves are worth a thought, how hard it thinks, and when it passes.

use std::time::Duration;

use fastrand::Rng;

use super::field::{Cell, Field};
use super::{
    Chance, Decision, Outlook, Rival, RivalFault, Standing, Tree, capturing, first_capture, prior,
    reading, standing, thrift,
};
use crate::analysis::new_ataris;
use crate::rules::grid::Grid;
use crate::rules::{DeadStones, Game, Move, Point, PointSet, Repetition, Scoring, Territory};
use crate::solver::{Limits, Position};
use crate::status::Status;

const THINKING_TIME: Duration = Duration::from_millis(950);
/// The playouts of the look before each move, times the points of the board.
const GLANCE: usize = 24_000;
const CASUAL_PLAYOUTS: usize = 50;
const STEADY_PLAYOUTS: usize = 400;
/// For the strong level, where it has no clock, or one that stands still.
const UNTIMED_PLAYOUTS: usize = 10_000;
/// Territory is settled when its owner ends with this share of it, and each point has the second.
const OWN_SETTLED: (f32, f32) = (0.87, 0.7);
/// The same once the other side has passed, and so means no harm.
const OWN_CONCEDED: (f32, f32) = (0.72, 0.5);
const ENEMY_SETTLED: f32 = 0.78;
const HOPELESS: f32 = 0.1;
/// The gentle level stops attacking once it expects to win by this share of the board.
const CONTENTMENT: f32 = 0.04;
/// Out of 100, how often it overlooks what is in atari.
const DAYDREAM_CHANCE: u8 = 35;
/// Out of 100, how often the casual level plays as the gentle one would.
const CASUAL_LAPSE_CHANCE: u8 = 60;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::IntoStaticStr,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Strength {
    #[default]
    Gentle,
    Casual,
    Steady,
    Strong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Area,
    /// The same, but dead stones are captured before passing, as after a dispute.
    Proof,
    FirstCapture,
}

pub(crate) struct Player {
    strength: Strength,
    random: Rng,
}

impl Strength {
    pub(crate) const ALL: [Self; 4] = [Self::Gentle, Self::Casual, Self::Steady, Self::Strong];
}

impl Player {
    pub(crate) fn new(strength: Strength, seed: u64) -> Self {
        Self { strength, random: Rng::with_seed(seed) }
    }

    pub(crate) fn choose(&mut self, game: &Game, aim: Aim, limits: &Limits) -> Move {
        let point = self.place(game, aim, limits);
        point.filter(|&point| !goes_round(game, point)).map_or(Move::Pass, Move::Place)
    }

    fn place(&mut self, game: &Game, aim: Aim, limits: &Limits) -> Option<Point> {
        let start = limits.time();
        let must_capture = aim == Aim::Proof || game.rules().dead_stones == DeadStones::Stay;
        if aim == Aim::FirstCapture || !must_capture {
            return self.think(game, aim, None, start, limits);
        }
        // In a dispute it goes by the very verdict that the count has shown.
        let judge = || Standing::at_the_end(game.board(), limits);
        let disputed = (aim == Aim::Proof).then(judge);
        let proved = disputed.as_ref().and_then(|standing| {
            let prey = pressing(game, standing.proved | standing.contested);
            capturing::next_move(game, standing, prey, limits)
        });
        let point = proved.or_else(|| self.think(game, aim, disputed.as_ref(), start, limits));
        point.or_else(|| {
            let standing = disputed.unwrap_or_else(judge);
            capturing::next_move(game, &standing, standing.dead | standing.contested, limits)
        })
    }

    fn think(
        &mut self,
        game: &Game,
        aim: Aim,
        disputed: Option<&Standing>,
        start: Option<Duration>,
        limits: &Limits,
    ) -> Option<Point> {
        let (board, colour) = (game.board(), game.to_play());
        let outlook = Outlook::sampled(
            game,
            (GLANCE / board.size().points().len()).min(400),
            &mut self.random,
        );
        let must_capture = aim != Aim::Area || game.rules().dead_stones == DeadStones::Stay;
        let dead = disputed.map_or_else(|| outlook.dead(), |standing| standing.dead);
        let mut points = worthwhile(game, &outlook, dead, must_capture, limits);
        if game.rules().scoring == Scoring::Territory && aim == Aim::Area {
            points -= thrift::wasted(game, &outlook, limits);
        }
        points = points.iter().filter(|&point| !goes_round(game, point)).collect();
        if let Some(standing) = disputed {
            // A guess could spoil what is proved.
            let sekis = standing.sekis.iter().filter(|seki| seki.is_proved);
            points -= sekis.map(|seki| seki.shared).collect::<PointSet>()
                | board.liberties_of(standing.proved & board.stones(colour.opponent()));
        }
        if aim == Aim::FirstCapture {
            let ataris = [0, 1, 2, 8][self.strength as usize];
            if let Some(point) = first_capture::winning_move(board, colour, ataris)
                .filter(|&point| game.preview(Move::Place(point)).is_ok())
            {
                return Some(point);
            }
            let is_awake =
                self.strength != Strength::Gentle || self.random.u8(..100) >= DAYDREAM_CHANCE;
            let choices =
                [(points, ataris), (game.legal_points(), ataris), (game.legal_points(), 0)];
            let is_urgent = first_capture::winning_move(board, colour.opponent(), ataris).is_some();
            let safe = choices
                .into_iter()
                .take(if is_urgent { 3 } else { 1 })
                .map(|(points, ataris)| first_capture::safe_moves(board, colour, points, ataris));
            // With no safe move, it passes unless that loses too.
            let last_resort = if is_urgent { game.legal_points() } else { PointSet::EMPTY };
            points = if is_awake {
                safe.into_iter().find(|safe| !safe.is_empty()).unwrap_or(last_resort)
            } else {
                Some(points).filter(|points| !points.is_empty()).unwrap_or(last_resort)
            };
        }
        match self.strength {
            _ if points.is_empty() => None,
            Strength::Gentle => self.by_shape(game, points, &outlook),
            Strength::Casual if self.random.u8(..100) < CASUAL_LAPSE_CHANCE => {
                self.by_shape(game, points, &outlook)
            }
            Strength::Casual | Strength::Steady | Strength::Strong => {
                self.by_search(game, points, start, limits)
            }
        }
    }

    fn by_search(
        &mut self,
        game: &Game,
        points: PointSet,
        start: Option<Duration>,
        limits: &Limits,
    ) -> Option<Point> {
        let mut tree = Tree::new(game, points);
        for done in 1.. {
            tree.grow(&mut self.random);
            let is_over = match (self.strength, start) {
                (Strength::Strong, Some(start)) if done % 32 == 0 => {
                    // Once no other move could catch up, more thought would change nothing.
                    let spent = limits.time().map_or(THINKING_TIME, |now| now.abs_diff(start));
                    let to_come = THINKING_TIME.saturating_sub(spent).div_duration_f32(spent);
                    tree.lead() as f32 >= done as f32 * to_come
                        || (spent.is_zero() && done >= UNTIMED_PLAYOUTS)
                }
                (Strength::Strong, Some(_)) => false,
                (Strength::Strong, None) => done >= UNTIMED_PLAYOUTS,
                (Strength::Casual, _) => done >= CASUAL_PLAYOUTS,
                _ => done >= STEADY_PLAYOUTS,
            };
            if is_over || limits.is_interrupted() {
                break;
            }
        }
        tree.best()
    }

    /// A move that looks right at a glance, with some luck in it.
    fn by_shape(&mut self, game: &Game, points: PointSet, outlook: &Outlook) -> Option<Point> {
        let (field, board, colour) = (Field::of(game), game.board(), game.to_play());
        let is_content =
            outlook.lead(game, colour) > CONTENTMENT * board.size().points().len() as f32;
        let is_dreaming = self.random.u8(..100) < DAYDREAM_CHANCE;
        let worth = |&point: &Point| {
            let after = game.preview(Move::Place(point)).unwrap_or(*board);
            let is_urgent = board
                .size()
                .neighbours(point)
                .iter()
                .any(|stone| board.liberties(stone).len() == 1);
            let attacks = after.stones(colour.opponent()) != board.stones(colour.opponent())
                || !new_ataris(board, &after, colour.opponent()).is_empty();
            let prior::Prior { wins, losses } = prior::of(&field, board.size(), Cell::of(point));
            let shy = if is_content {
                f32::from(attacks) * 0.35 + (0.6 - outlook.share(colour, point)).max(0.0)
            } else {
                0.0
            };
            let hopeless = (0.3 - outlook.share(colour, point)).max(0.0);
            let worth =
                wins / (wins + losses) - shy - hopeless - f32::from(is_dreaming && is_urgent) * 0.4
                    + self.random.f32() * 0.25;
            (worth * 1e4) as i32
        };
        points.iter().max_by_key(worth)
    }
}

impl Rival for Player {
    fn reply(&mut self, game: &Game, aim: Aim, limits: &Limits) -> Result<Decision, RivalFault> {
        Ok(Decision::Play(self.choose(game, aim, limits)))
    }
}

/// Whether a move captures nothing and brings back an earlier board, as the simple ko rule lets it.
fn goes_round(game: &Game, point: Point) -> bool {
    let enemy = game.to_play().opponent();
    game.rules().repetition == Repetition::SimpleKo
        && game.preview(Move::Place(point)).is_ok_and(|after| {
            after.stones(enemy) == game.board().stones(enemy) && game.has_had(&after)
        })
}

/// The stones of `prey` to attack at once. A move elsewhere may need an answer first.
fn pressing(game: &Game, prey: PointSet) -> PointSet {
    match game.last_move().and_then(|played| played.action.point()) {
        Some(last) if !prey.contains(last) => PointSet::EMPTY,
        Some(last) => game.board().group(last),
        None => prey,
    }
}

/// The moves that could still change the score. With none, the game is over.
fn worthwhile(
    game: &Game,
    outlook: &Outlook,
    dead: PointSet,
    must_capture: bool,
    limits: &Limits,
) -> PointSet {
    let (board, colour, field) = (game.board(), game.to_play(), Field::of(game));
    let (size, enemy) = (board.size(), colour.opponent());
    let territory = Territory::of(&board.without(dead));
    let has_passed = game.last_move().is_some_and(|played| played.action == Move::Pass);
    let (mean, least) = if has_passed { OWN_CONCEDED } else { OWN_SETTLED };
    let is_late = territory.neutral().len() * 4 < size.points().len();
    // A few stones on an empty board settle nothing, however far ahead they are.
    let is_early = board.occupied().len() * 5 < size.points().len();
    let is_safe = |&part: &PointSet| {
        let looks_safe = outlook.mean_share(colour, part) > mean
            && part.iter().all(|point| outlook.share(colour, point) > least);
        looks_safe
            || (is_late
                && reading::is_proved_alive(
                    board,
                    colour,
                    size.beside(part) & board.stones(colour),
                ))
    };
    let own: PointSet = size
        .parts(territory.owned_by(colour))
        .filter(|part| (has_passed || !is_early) && is_safe(part))
        .collect();
    let lost: PointSet = size
        .parts(territory.owned_by(enemy))
        .filter(|&part| !is_early && outlook.mean_share(enemy, part) > ENEMY_SETTLED)
        .collect();
    let in_need: PointSet = board
        .groups(colour)
        .filter(|&group| !group.meets(dead) && board.liberties_of(group).len() == 1)
        .collect();
    let last = game
        .last_move()
        .and_then(|played| played.action.point())
        .map(PointSet::from)
        .unwrap_or_default();
    // An invasion, or a cut, is answered even inside territory that looks safe.
    let pressed: PointSet = size
        .parts_meeting(board.stones(colour), size.beside(last))
        .filter(|&group| board.liberties_of(group).len() <= 2)
        .collect();
    let invaders = board.groups_at((last | size.beside(in_need)) & dead & board.stones(enemy));
    let prey = if must_capture { dead & board.stones(enemy) } else { invaders };
    let urgent = size.beside(in_need | pressed | prey) | (size.around(last & dead) & own);
    let is_in_seki = |stones: PointSet| {
        standing::read(&Position::of(game), outlook, board.groups_at(stones), limits)
            .is_some_and(|(reading, _)| reading.status == Status::Seki)
    };
    let is_sound = |&point: &Point| {
        let cell = Cell::of(point);
        let victims = size.neighbours(point) & board.stones(enemy);
        let is_offering = || {
            field.is_sacrifice(cell)
                && !victims.is_empty()
                && outlook.mean_share(enemy, victims) < ENEMY_SETTLED
                && !(is_late && is_in_seki(victims))
        };
        !field.is_own_eye(cell) && (!field.is_self_atari(cell) || is_offering())
    };
    let chances = if is_late { reading::chances(game, PointSet::EMPTY) } else { Vec::new() };
    // Taking stones that are dead anyway, or saving them only for now, gains nothing.
    let real = chances.into_iter().filter(|chance| {
        !chance.stones.meets(dead) || outlook.mean_share(chance.owner, chance.stones) > HOPELESS
    });
    // A capture inside a seki only breaks it, unless it answers an atari, as in a double ko.
    let is_threatened = size.parts(in_need).any(|group| group.len() > 1);
    let proved: PointSet = real
        .filter(|chance| is_threatened || !is_in_seki(chance.stones))
        .map(|Chance { owner, attack, defence, .. }| if owner == colour { defence } else { attack })
        .collect();
    (game.legal_points() - lost - (own - urgent)).iter().filter(is_sound).collect::<PointSet>()
        | (proved & game.legal_points())
}
