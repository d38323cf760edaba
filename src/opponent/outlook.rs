//! Who is likely to end up with each point, and so which stones look dead.

use fastrand::Rng;

use super::field::{Cell, Content, Field, Map};
use super::playout;
use crate::analysis::pass_alive;
use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, Game, Point, PointSet, Territory};

/// Stones that keep their points less often than this are taken to be dead.
const DEAD_BELOW: f32 = 0.36;
const DOUBTFUL_BELOW: f32 = 0.65;
/// The playouts of a close look, times the points of the board.
const CLOSE_LOOK: usize = 120_000;

pub(crate) struct Outlook {
    board: Board,
    /// Black's share of each point, from 0 to 1. A neutral point counts a half.
    for_black: Box<Map<f32>>,
}

impl Outlook {
    /// A close look, which is the same every time.
    pub(crate) fn of(game: &Game) -> Self {
        Self::sampled(
            game,
            (CLOSE_LOOK / game.board().size().points().len()).min(2_000),
            &mut Rng::with_seed(0),
        )
    }

    /// After a pass it is anyone's move, so the sides take turns to start.
    pub(crate) fn sampled(game: &Game, playouts: usize, random: &mut Rng) -> Self {
        let (board, start) = (*game.board(), Field::of(game));
        let cells: Vec<Cell> = board.size().points().iter().map(Cell::of).collect();
        let mut for_black = Box::new(Map::filled(0.0));
        for nth in 0..playouts {
            let mut field = start.clone();
            if nth % 2 == 1 && field.recent[0].is_none() {
                field.play(None);
            }
            playout::finish(&mut field, random, |_, _| {});
            for &cell in &cells {
                let share = match playout::holder(&field, cell) {
                    Content::Black => 1.0,
                    Content::White => 0.0,
                    _ => 0.5,
                };
                for_black[cell] += share / playouts as f32;
            }
        }
        Self { board, for_black }
    }

    pub(crate) fn share(&self, colour: Colour, point: Point) -> f32 {
        let for_black = self.for_black[Cell::of(point)];
        if colour == Colour::Black { for_black } else { 1.0 - for_black }
    }

    pub(crate) fn mean_share(&self, colour: Colour, points: PointSet) -> f32 {
        points.iter().map(|point| self.share(colour, point)).sum::<f32>()
            / points.len().max(1) as f32
    }

    /// The points by which a colour can expect to win the game that this is the outlook of.
    pub(crate) fn lead(&self, game: &Game, colour: Colour) -> f32 {
        let size = self.board.size();
        let komi =
            game.head_start().halves() as f32 / if colour == Colour::White { 2.0 } else { -2.0 };
        (2.0 * self.mean_share(colour, size.points()) - 1.0) * size.points().len() as f32 + komi
    }

    /// The stones that look dead while the game goes on.
    pub(super) fn dead(&self) -> PointSet {
        let dead_of = |colour: Colour| {
            let (safe, doomed) = (
                pass_alive(&self.board, colour).stones,
                pass_alive(&self.board, colour.opponent()).eyes,
            );
            let is_dead = move |&group: &PointSet| {
                !group.meets(safe)
                    && (group.meets(doomed) || self.mean_share(colour, group) < DEAD_BELOW)
            };
            self.board.groups(colour).filter(is_dead)
        };
        Colour::BOTH.into_iter().flat_map(dead_of).collect()
    }

    /// The stones that look dead once both sides have passed.
    pub(super) fn dead_at_the_end(&self) -> PointSet {
        let mut dead = self.dead();
        while let Some(stones) = self.stranded(dead) {
            dead |= stones;
        }
        dead
    }

    /// The weakest stones that enclose nothing, and are all that keeps a space from being territory.
    /// Players who have passed have agreed on the borders, so a doubt goes against such stones.
    fn stranded(&self, dead: PointSet) -> Option<PointSet> {
        let (board, size) = (self.board.without(dead), self.board.size());
        let neutral = Territory::of(&board).neutral();
        let clusters = Colour::BOTH.into_iter().flat_map(|colour| {
            let own = board.stones(colour);
            let spaces =
                size.parts_meeting(own | board.empty_points(), own).filter(move |&space| {
                    (space - own - neutral).len() <= 1 && (space & neutral).len() > 2
                });
            spaces.map(move |space| (self.mean_share(colour, space & own), space & own))
        });
        clusters
            .filter(|&(share, _)| share < DOUBTFUL_BELOW)
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, stones)| stones)
    }
}
