use crate::rules::{Point, PointSet, Size};

/// The eye spaces of three points or more that one move can keep to a single eye.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Shape {
    StraightThree,
    BentThree,
    SquareFour,
    PyramidFour,
    BulkyFive,
    CrossedFive,
    RabbitySix,
}

impl Shape {
    /// The shape of a connected space and its vital point. The square four has none.
    pub(crate) fn of(size: Size, space: PointSet) -> Option<(Self, Option<Point>)> {
        let degree = |point: &Point| (size.neighbours(*point) & space).len();
        let centre = space.iter().max_by_key(degree)?;
        let mut degrees: Vec<usize> = space.iter().map(|point| degree(&point)).collect();
        degrees.sort_unstable();
        let is_straight = space.iter().all(|point| point.row() == centre.row())
            || space.iter().all(|point| point.column() == centre.column());
        let shape = match degrees[..] {
            [1, 1, 2] if is_straight => Self::StraightThree,
            [1, 1, 2] => Self::BentThree,
            [2, 2, 2, 2] => return Some((Self::SquareFour, None)),
            [1, 1, 1, 3] => Self::PyramidFour,
            [1, 2, 2, 2, 3] => Self::BulkyFive,
            [1, 1, 1, 1, 4] => Self::CrossedFive,
            [1, 1, 2, 2, 2, 4] => Self::RabbitySix,
            _ => return None,
        };
        Some((shape, Some(centre)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::{point, points};

    #[test]
    fn each_dead_shape_is_named_with_its_vital_point() {
        let of = |space: &str| Shape::of(Size::square(9).unwrap(), points(space));
        for (space, shape, vital) in [
            ("A1 B1 C1", Shape::StraightThree, "B1"),
            ("A2 A1 B1", Shape::BentThree, "A1"),
            ("A1 B1 C1 B2", Shape::PyramidFour, "B1"),
            ("A1 B1 C1 A2 B2", Shape::BulkyFive, "B1"),
            ("B1 A2 B2 C2 B3", Shape::CrossedFive, "B2"),
            ("A1 B1 A2 B2 C2 B3", Shape::RabbitySix, "B2"),
        ] {
            assert_eq!(of(space), Some((shape, Some(point(vital)))));
        }
        assert_eq!(of("A1 B1 A2 B2"), Some((Shape::SquareFour, None)));
        assert_eq!(["A1 B1", "A1 B1 C1 D1", "A1 B1 C1 A2 B2 C2"].map(of), [None; 3]);
    }
}
