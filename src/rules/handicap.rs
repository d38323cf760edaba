use super::{Point, PointSet, Size};

impl Size {
    /// The points of a handicap, as GTP places them. `None` if the board has no room for so many.
    pub(crate) fn handicap(self, stones: u8) -> Option<PointSet> {
        let side = Some(self.width()).filter(|&side| side == self.height() && side >= 5)?;
        let inset = match side {
            ..7 => 1,
            7..12 => 2,
            _ => 3,
        };
        let (near, middle, far) = (inset, side / 2, side - 1 - inset);
        let most = if side >= 9 && side % 2 == 1 { 9 } else { 4 };
        let ring = [
            (near, near),
            (far, far),
            (near, far),
            (far, near),
            (near, middle),
            (far, middle),
            (middle, near),
            (middle, far),
        ];
        let has_centre = stones >= 5 && stones % 2 == 1;
        let points = ring
            .into_iter()
            .take(usize::from(stones) - usize::from(has_centre))
            .chain(has_centre.then_some((middle, middle)));
        points
            .map(|(column, row)| Point::new(column, row))
            .collect::<Option<_>>()
            .filter(|_| (2..=most).contains(&stones))
    }
}
