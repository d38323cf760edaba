//! Life-and-death positions: an eye space, a group around it with a flaw or two, and a wall around that.

use fastrand::Rng;

use super::Theme;
use super::candidate::{Candidate, pick};
use crate::rules::grid::Grid;
use crate::rules::{Board, Point, PointSet, Size};
use crate::solver::Goal;

/// The outside liberties that make a part of the wall plainly safe. The edge counts as one.
const WALL_LIBERTIES: usize = 4;

/// Black is the attacker. The theme only tilts the odds.
pub(super) fn compose(theme: Theme, is_sealed: bool, random: &mut Rng) -> Option<Candidate> {
    let (points, flaws, intruders) = match theme {
        Theme::ThreePoints => (3..=6, 0..=2, 0..=1),
        Theme::FourPoints => (4..=6, 0..=2, 0..=1),
        Theme::FivePoints => (5..=6, 0..=2, 0..=2),
        Theme::SixPoints => (6..=7, 0..=1, 0..=2),
        Theme::Seki => (5..=8, 0..=2, 2..=3),
        Theme::Centre => (2..=5, 1..=3, 0..=1),
        Theme::TakeTheKo => (3..=5, 1..=3, 1..=2),
        Theme::TwoEyesNow => (3..=5, 1..=3, 0..=1),
        _ => (4..=8, 1..=3, 0..=1),
    };
    let points = random.u8(points).into();
    let (size, space) = eye_space(points, theme, random)?;
    let corners = size.around(space) - size.beside(space) - space;
    let mut white =
        (size.beside(space) - space) | corners.iter().filter(|_| random.u8(..10) < 7).collect();
    let mut inside = space | white;
    let mut black = PointSet::EMPTY;
    for _ in 0..random.u8(flaws) {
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
    for _ in 0..random.u8(intruders) {
        black = black.with(pick(inside - white, random)?);
    }
    let mut wall = wall(size, inside, random)?;
    if !is_sealed {
        // In a game a wall comes down to the second line, and the first is left open.
        let foot = wall & size.edge();
        wall = (wall | (size.beside(foot) - inside)) - size.edge();
    }
    Some(Candidate {
        board: Board::with_stones(size, black | wall, white).ok()?,
        goal: if random.bool() { Goal::Kill } else { Goal::Live },
        target: size.parts(white).max_by_key(|group| group.len())?,
    })
}

/// Connected points that keep low along the bottom edge, or else lie in the centre.
fn eye_space(points: usize, theme: Theme, random: &mut Rng) -> Option<(Size, PointSet)> {
    let is_corner = matches!(theme, Theme::Corner | Theme::BentFour) || random.u8(..9) < 5;
    let (side, start) = match theme {
        Theme::Centre => (13, Point::new(6, 6)?),
        _ if is_corner => (9, Point::new(0, 0)?),
        _ => (13, Point::new(6, 0)?),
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
