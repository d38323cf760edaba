use super::{PassAlive, pass_alive};
use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, Point, PointSet};

/// A larger space is territory rather than one eye.
const LARGEST_EYE: usize = 7;

/// A small space that one colour encloses, with any enemy stones inside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Eye {
    pub points: PointSet,
    pub kind: EyeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EyeKind {
    Real,
    /// These diagonal enemy stones keep the stones around it from joining.
    False {
        spoilers: PointSet,
    },
    /// It depends on moves still to be played.
    Unsettled,
}

/// The eyes of a group and of the groups that share an eye with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Eyes {
    pub colour: Colour,
    pub stones: PointSet,
    pub all: Vec<Eye>,
}

impl Eyes {
    pub(crate) fn of(board: &Board, colour: Colour, stones: PointSet) -> Self {
        let (size, own) = (board.size(), board.stones(colour));
        let spaces = eye_spaces(board, colour);
        let family = size.flood(stones & own, own | spaces);
        let alive = pass_alive(board, colour);
        let eye = |points: PointSet| Eye { points, kind: classify(board, colour, points, &alive) };
        Self { colour, stones: family & own, all: size.parts(family & spaces).map(eye).collect() }
    }

    /// The eyes of whichever side encloses this point.
    pub(crate) fn around(board: &Board, point: Point) -> Option<Self> {
        let colour =
            Colour::BOTH.into_iter().find(|&colour| eye_spaces(board, colour).contains(point))?;
        let space = board.size().flood(point.into(), eye_spaces(board, colour));
        Some(Self::of(board, colour, board.size().beside(space)))
    }

    pub(crate) fn at(&self, point: Point) -> Option<Eye> {
        self.all.iter().copied().find(|eye| eye.points.contains(point))
    }

    pub(crate) fn real(&self) -> impl Iterator<Item = PointSet> {
        self.all.iter().filter(|eye| eye.kind == EyeKind::Real).map(|eye| eye.points)
    }

    pub(crate) fn false_points(&self) -> PointSet {
        self.all
            .iter()
            .filter(|eye| matches!(eye.kind, EyeKind::False { .. }))
            .map(|eye| eye.points)
            .collect()
    }

    pub(crate) fn unsettled(&self) -> PointSet {
        self.all.iter().filter(|eye| eye.kind == EyeKind::Unsettled).map(|eye| eye.points).collect()
    }
}

fn eye_spaces(board: &Board, colour: Colour) -> PointSet {
    let (size, own) = (board.size(), board.stones(colour));
    let out_of_reach =
        (board.empty_points() - size.beside(own)) | pass_alive(board, colour.opponent()).stones;
    let is_eye = |space: &PointSet| space.len() <= LARGEST_EYE && !space.meets(out_of_reach);
    size.parts(size.points() - own).filter(is_eye).collect()
}

fn classify(
    board: &Board,
    colour: Colour,
    space: PointSet,
    alive: &PassAlive<PointSet>,
) -> EyeKind {
    let (size, own) = (board.size(), board.stones(colour));
    let wall = size.beside(space) & own;
    let is_one_group = |wall: PointSet| size.parts_meeting(own, wall).count() == 1;
    if is_one_group(wall) || (wall - alive.stones).is_empty() {
        return EyeKind::Real;
    }
    let Some(point) = space.only() else {
        return EyeKind::Unsettled;
    };
    let diagonals = size.diagonals(point);
    let needed = if diagonals.len() == 4 { 2 } else { 1 };
    let enemies = diagonals & board.stones(colour.opponent());
    // A stone that can be taken, or lies inside another eye, may yet give way.
    let firm = |&stone: &Point| board.liberties(stone).len() > 1;
    let spoilers: PointSet = (enemies - eye_spaces(board, colour)).iter().filter(firm).collect();
    if spoilers.len() >= needed {
        return EyeKind::False { spoilers };
    }
    if (diagonals - own).len() < needed { EyeKind::Real } else { EyeKind::Unsettled }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::{board, point, points};

    fn kind(diagram: &str, at: &str) -> EyeKind {
        Eyes::around(&board(diagram), point(at)).unwrap().at(point(at)).unwrap().kind
    }

    #[test]
    fn in_the_centre_it_takes_two_diagonals_to_spoil_an_eye() {
        assert_eq!(kind("..... .XOO. .O.O. .OOO. .....", "C3"), EyeKind::Real);
        assert_eq!(kind("..... .XOO. .O.O. .OO.. .....", "C3"), EyeKind::Unsettled);
        assert_eq!(
            kind("..... .XOO. .O.O. .OOX. .....", "C3"),
            EyeKind::False { spoilers: points("B4 D2") }
        );
    }

    #[test]
    fn on_the_edge_and_in_the_corner_it_takes_one() {
        assert_eq!(
            kind("..... ..... .OOX. .O.O.", "C1"),
            EyeKind::False { spoilers: points("D2") }
        );
        assert_eq!(kind(".... .... OX.. .O..", "A1"), EyeKind::False { spoilers: points("B2") });
    }

    #[test]
    fn two_eyes_that_share_a_diagonal_are_both_real() {
        let eyes = Eyes::of(&board("..... ..... OOO.. O.O.. .OO.."), Colour::White, points("B1"));
        assert_eq!(eyes.real().collect::<Vec<_>>(), [points("A1"), points("B2")]);
    }

    #[test]
    fn a_spoiler_in_atari_leaves_the_eye_unsettled() {
        assert_eq!(kind("..... ...O. .OOX. .O.O.", "C1"), EyeKind::Unsettled);
    }

    #[test]
    fn a_big_eye_is_one_eye() {
        let eyes = Eyes::of(&board("...... XXXXX. OOOOX. .X.OX."), Colour::White, points("A2"));
        assert_eq!(eyes.real().collect::<Vec<_>>(), [points("A1 B1 C1")]);
    }
}
