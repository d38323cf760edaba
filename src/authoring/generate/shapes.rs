//! Life-and-death positions: an eye space, a group around it with a flaw or two, and a wall around that.

use fastrand::Rng;

use super::Theme;
use super::candidate::{Candidate, pick};
use crate::rules::grid::Grid;
use crate::rules::{Board, Point, PointSet, Size};
use crate::solver::Goal;

/// About as much work as one game.
const SHAPES: usize = 150;
/// The outside liberties that make a part of the wall plainly safe. The edge counts as one.
const WALL_LIBERTIES: usize = 4;

pub(super) fn candidates(theme: Option<Theme>, random: &mut Rng) -> Vec<Candidate> {
    let shapes = (0..SHAPES).filter_map(|_| compose(theme, random));
    shapes
        .flat_map(|(board, target)| {
            [Goal::Kill, Goal::Live].map(|goal| Candidate { board, goal, target })
        })
        .collect()
}

/// Black is the attacker. The theme only tilts the odds.
fn compose(theme: Option<Theme>, random: &mut Rng) -> Option<(Board, PointSet)> {
    let (points, flaws, intruders) = match theme {
        Some(Theme::ThreePoints) => (3..=6, 0..=2, 0..=1),
        Some(Theme::FourPoints) => (4..=6, 0..=2, 0..=1),
        Some(Theme::FivePoints) => (5..=6, 0..=2, 0..=2),
        Some(Theme::SixPoints) => (6..=7, 0..=1, 0..=2),
        Some(Theme::Seki) => (5..=8, 0..=2, 2..=3),
        Some(Theme::TwoEyesNow | Theme::FalseEye) => (3..=6, 1..=3, 0..=1),
        _ => (3..=7, 1..=3, 0..=1),
    };
    let points = random.usize(points);
    let (size, space) = eye_space(points, theme == Some(Theme::Corner), random)?;
    let corners = size.around(space) - size.beside(space) - space;
    let mut white =
        (size.beside(space) - space) | corners.iter().filter(|_| random.u8(..10) < 7).collect();
    let mut inside = space | white;
    let mut black = PointSet::EMPTY;
    for _ in 0..random.usize(flaws) {
        let outside = size.beside(white) - inside;
        match random.u8(..10) {
            0..=2 => white -= pick(white, random)?.into(),
            3 | 4 => {
                // An open end on the first line, with room for a hane.
                let end = pick(white & size.edge(), random)?;
                white -= end.into();
                inside |= size
                    .neighbours(end)
                    .iter()
                    .filter(|&point| size.depth(point) == 0 && random.bool())
                    .collect();
            }
            5 | 6 => {
                let lost = PointSet::from(pick(white, random)?);
                (white, inside) = (white - lost, inside - lost);
            }
            7 | 8 => white = white.with(pick(space, random)?),
            _ => inside = inside.with(pick(outside, random)?),
        }
    }
    for _ in 0..random.usize(intruders) {
        black = black.with(pick(inside - white, random)?);
    }
    let board = Board::with_stones(size, black | wall(size, inside, random)?, white).ok()?;
    Some((board, size.parts(white).max_by_key(|group| group.len())?))
}

/// Connected points that keep low along the bottom edge, or now and then lie in the centre.
fn eye_space(points: usize, is_corner: bool, random: &mut Rng) -> Option<(Size, PointSet)> {
    let (side, start) = match random.u8(..if is_corner { 10 } else { 20 }) {
        0..10 => (9, Point::new(0, 0)?),
        10..19 => (13, Point::new(6, 0)?),
        _ if points <= 5 => (13, Point::new(6, 6)?),
        _ => return None,
    };
    let (size, mut space) = (Size::square(side).ok()?, PointSet::from(start));
    while space.len() < points {
        let point = pick(size.beside(space) - space, random)?;
        let odds =
            if start.row() > 0 { 10 } else { [10, 5, 1, 0][usize::from(size.depth(point).min(3))] };
        if random.u8(..10) < odds {
            space = space.with(point);
        }
    }
    Some((size, space))
}

/// The points around `inside`, joined up wherever a part of them would be weak.
fn wall(size: Size, inside: PointSet, random: &mut Rng) -> Option<PointSet> {
    let (mut wall, edge) = (size.beside(inside) - inside, size.edge());
    loop {
        let liberties = |part: PointSet| size.beside(part) - inside - wall;
        let Some(weak) = size
            .parts(wall)
            .find(|&part| liberties(part).len() + usize::from(part.meets(edge)) < WALL_LIBERTIES)
        else {
            return Some(wall);
        };
        wall = wall.with(pick(liberties(weak) & size.beside(wall - weak), random)?);
    }
}
