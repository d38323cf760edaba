//! The keys `board`, `size` and `corner`, which together give a position.

use super::corner::{Align, Corner};
use super::diagram::{Diagram, Edges, Label};
use super::fields::{Fields, Reader};
use super::key::Key;
use super::keys;
use crate::content::{Setup, Window};
use crate::fault::{Flaw, Source};
use crate::rules::{Board, Colour, PointSet, Size};

/// The position of a table that is being edited, whatever the state of its other keys.
pub(crate) fn setup_of_table(table: &toml_edit::Table) -> Option<Setup> {
    let reader = Reader::new(Source::new("", table.to_string()));
    read_setup(&mut reader.document()?, &keys::BOARD)
}

/// `None` if no position is given, or it is faulty and has been reported.
pub(super) fn read_setup(fields: &mut Fields, board: &Key<(String, Diagram)>) -> Option<Setup> {
    let (size, corner) = (fields.get(&keys::SIZE), fields.get(&keys::CORNER));
    let drawn = fields.get(board);
    if (size.is_none() && fields.has("size")) || (corner.is_none() && fields.has("corner")) {
        return None;
    }
    let Some((text, diagram)) = drawn else {
        if corner.is_some() && !fields.has("board") {
            fields.report(
                &["corner"],
                Flaw::new("`corner` has no diagram to place", "add a `board`, or delete `corner`"),
            );
        }

        return size.filter(|_| !fields.has("board")).map(Setup::empty);
    };
    let report = |flaw: Flaw| match flaw.part.clone() {
        Some(part) => fields.report_inside("board", &text, part, flaw),
        None => fields.report(&["size", "corner", "board"], flaw),
    };
    place(&diagram, size, corner).map_err(report).ok()
}

fn place(diagram: &Diagram, size: Option<Size>, corner: Option<Corner>) -> Result<Setup, Flaw> {
    let (width, height) = (diagram.width(), diagram.height());
    let size = match size {
        Some(size) => size,
        None if corner.is_some() && diagram.edges.is_none() => {
            return Err(Flaw::new(
                "`corner` needs the size of the whole board",
                "add a line such as size = 9",
            ));
        }
        None => implied_size(diagram)?,
    };
    if width > size.width() || height > size.height() {
        let message = format!("a diagram of {width}x{height} does not fit on a {size} board");
        return Err(Flaw::new(
            message,
            "raise `size`, or delete it if the diagram is the whole board",
        ));
    }
    let drawn = |edges: Edges| {
        (Align::between(edges.left, edges.right), Align::between(edges.bottom, edges.top))
    };
    let placed = corner.or(diagram.edges.map(drawn));
    // With nothing else to go by, coordinates around the diagram say where it sits.
    let labelled_left =
        diagram.column_labels.first().map(|label| label.index.min(size.width() - width));
    let labelled_bottom = diagram.row_labels.first().map(|(row, label)| {
        label.index.saturating_sub(height - 1 - *row as u8).min(size.height() - height)
    });
    let left =
        placed.map(|(across, _)| across.offset(width, size.width())).or(labelled_left).unwrap_or(0);
    let bottom =
        placed.map(|(_, up)| up.offset(height, size.height())).or(labelled_bottom).unwrap_or(0);
    let drawn = Window { left, right: left + width - 1, bottom, top: bottom + height - 1 };
    check_labels(diagram, drawn)?;
    let board = fill(diagram, drawn, size)?;
    let window = Window::framing(drawn.points() | board.liberties_of(board.occupied()), 0, size);
    Ok(Setup { board, window, to_play: diagram.to_play })
}

/// A plain diagram is the whole board. One in `$$` notation goes on where it draws no edge.
fn implied_size(diagram: &Diagram) -> Result<Size, Flaw> {
    let (width, height) = (diagram.width(), diagram.height());
    let (across, up) = diagram
        .edges
        .map_or((true, true), |edges| (edges.left && edges.right, edges.top && edges.bottom));
    let side = diagram.side.unwrap_or(19);
    let (width, height) = match (across, up) {
        (true, true) => (width, height),
        (true, false) => (width, width.max(height)),
        (false, true) => (height.max(width), height),
        (false, false) => (side, side),
    };
    Size::new(width, height).map_err(|error| {
        Flaw::new(error.to_string(), "correct the size in the diagram's first line")
    })
}

/// Coordinates that disagree with the board would make every named point a misreading.
fn check_labels(diagram: &Diagram, drawn: Window) -> Result<(), Flaw> {
    let columns = diagram.column_labels.iter().map(|label| (label, drawn.left));
    let rows =
        diagram.row_labels.iter().map(|(row, label)| (label, drawn.top.saturating_sub(*row as u8)));
    match columns.chain(rows).find(|(label, expected)| label.index != *expected) {
        Some((Label { part, .. }, _)) => {
            let corner = drawn.points().first().map(|point| point.to_string()).unwrap_or_default();
            Err(Flaw::new(
                format!("this coordinate does not match the diagram, whose bottom left point is {corner}"),
                "rows count up from 1 at the bottom; correct the coordinates, or set `size` and `corner` to match them",
            )
            .in_part(part.clone()))
        }
        None => Ok(()),
    }
}

fn fill(diagram: &Diagram, drawn: Window, size: Size) -> Result<Board, Flaw> {
    let rows = || (drawn.bottom..=drawn.top).rev().zip(&diagram.rows);
    let cells = || rows().flat_map(|(row, cells)| drawn.row(row).zip(cells));
    let stones = |colour: Colour| -> PointSet {
        cells().filter(|(_, cell)| cell.stone == Some(colour)).map(|(point, _)| point).collect()
    };
    Board::with_stones(size, stones(Colour::Black), stones(Colour::White)).map_err(|smothered| {
        let first = cells().find(|(point, _)| smothered.contains(*point));
        let (point, part) =
            first.map(|(point, cell)| (point.to_string(), cell.part.clone())).unwrap_or_default();
        Flaw::new(
            format!("the group at {point} has no liberties"),
            "take it off the board, or leave an empty point beside it",
        )
        .in_part(part)
    })
}
