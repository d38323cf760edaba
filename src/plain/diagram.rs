//! A board in plain ASCII, with its marks told in words.

use crate::rules::{Colour, Point};
use crate::tutor::{Scene, wording};

pub(crate) fn diagram(scene: &Scene) -> String {
    let (window, size) = (scene.window, scene.board.size());
    let stars = size.star_points();
    let symbol = |point: Point| match scene.board.at(point) {
        Some(Colour::Black) => " X",
        Some(Colour::White) => " O",
        None if stars.contains(point) => " +",
        None => " .",
    };
    let letters: String =
        window.row(window.bottom).flat_map(|point| [' ', point.column_letter()]).collect();
    let mut lines = vec![format!("   {letters}")];
    lines.extend(
        (window.bottom..=window.top).rev().map(|row| {
            format!("{:>3}{}", row + 1, window.row(row).map(symbol).collect::<String>())
        }),
    );
    let cuts = [
        (window.top + 1 < size.height(), "above"),
        (window.bottom > 0, "below"),
        (window.left > 0, "to the left"),
        (window.right + 1 < size.width(), "to the right"),
    ];
    let cuts: Vec<&str> =
        cuts.into_iter().filter_map(|(is_cut, side)| is_cut.then_some(side)).collect();
    lines.extend(
        (!cuts.is_empty()).then(|| format!("The {size} board goes on {}.", cuts.join(" and "))),
    );
    lines.extend(scene.marks().iter().map(|&(mark, points)| {
        format!("({}: {})", wording::legend(mark), wording::points(points))
    }));
    lines.join("\n") + "\n"
}

/// The stones in words, since a screen reader makes little of a diagram.
pub(super) fn stone_list(scene: &Scene) -> String {
    let side = |colour: Colour, symbol: char| {
        let stones = scene.board.stones(colour);
        format!(
            "{colour} ({symbol}): {}.",
            if stones.is_empty() { "none".into() } else { wording::points(stones) }
        )
    };
    format!("{} {}", side(Colour::Black, 'X'), side(Colour::White, 'O'))
}
