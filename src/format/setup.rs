//! The keys `board`, `size` and `corner`, which together give a position.

use super::corner::{Align, Corner};
use super::diagram::{Cell, Diagram, Edges, Label};
use super::fields::{Fields, Reader};
use super::key::Key;
use super::keys;
use super::signs::{self, Drawn};
use crate::content::{MarkRule, Setup, Sign, Signs, Window};
use crate::fault::{Flaw, Source};
use crate::rules::{Board, Colour, Game, Move, Point, PointSet, Ruleset, Size};

/// All that a diagram shows.
#[derive(Clone, Debug)]
pub(crate) struct Drawing {
    /// Before its numbered moves.
    pub setup: Setup,
    /// A number among them is a move.
    pub signs: Signs,
    /// The number of the move that its first side plays.
    first_number: u16,
}

impl Drawing {
    /// A number that is left out is a move elsewhere, and so a pass.
    pub(super) fn moves(&self) -> Vec<Move> {
        let at = |number: u16| self.signs.iter().find(|&(_, &sign)| sign == Sign::Number(number));
        let numbers = self.signs.values().filter_map(|&sign| match sign {
            Sign::Number(number) => Some(number),
            _ => None,
        });
        (self.first_number..=numbers.max().unwrap_or(0))
            .map(|number| at(number).map_or(Move::Pass, |(&point, _)| Move::Place(point)))
            .collect()
    }

    /// Who plays its first move, and who plays after its last. In a step `to_play` names the first of
    /// them, as it does for `moves`, and in a puzzle the second.
    pub(super) fn turns(&self, stated: Option<Colour>, is_step: bool) -> [Colour; 2] {
        let is_even = self.moves().len().is_multiple_of(2);
        let across = |colour: Colour| if is_even { colour } else { colour.opponent() };
        let drawn = self.setup.to_play;
        let first = if is_step { stated.or(drawn) } else { drawn.or(stated.map(across)) };
        let first = first.unwrap_or(Colour::Black);
        [first, stated.filter(|_| !is_step).unwrap_or(across(first))]
    }

    /// The position after the moves, and the signs that still stand. `None` if a move is illegal.
    pub(super) fn played(mut self, fields: &Fields, first: Colour) -> Option<(Setup, Signs)> {
        let moves = self.moves();
        if moves.is_empty() {
            return Some((self.setup, self.signs));
        }
        let (start, mut game) = (self.setup.board, Game::new(self.setup.board, Ruleset::default()));
        game.set_to_play(first);
        for (action, number) in moves.into_iter().zip(self.first_number..) {
            game.resume();
            if let Err(why) = game.play(action) {
                let message = format!(
                    "move {number} of the diagram, {}'s {action}, is illegal: {why}",
                    game.to_play()
                );
                let remedy = "correct the number; the colours alternate, and `to_play` sets them";
                fields.report(&["board"], Flaw::new(message, remedy));
                return None;
            }
        }
        let board = *game.board();
        self.signs.retain(|&point: &Point, sign| {
            let was_stone = start.at(point).is_some() || matches!(sign, Sign::Number(_));
            !was_stone || board.at(point).is_some()
        });
        Some((Setup { board, ..self.setup }, self.signs))
    }
}

/// What a table that is being edited shows.
pub(crate) struct Picture {
    /// After the diagram's numbered moves. If it has any, `to_play` is the side that comes next.
    pub setup: Setup,
    pub signs: Signs,
    pub has_moves: bool,
}

/// Whatever the state of the table's other keys. `None` if it has no position, or a faulty one.
pub(crate) fn picture_of_table(table: &toml_edit::Table, is_step: bool) -> Option<Picture> {
    let reader =
        Reader::new(Source::new("", toml_edit::DocumentMut::from(table.clone()).to_string()));
    reader.document(|fields| read_picture(fields, is_step))?
}

fn read_picture(mut fields: Fields, is_step: bool) -> Option<Picture> {
    let drawing = read_drawing(&mut fields, &keys::BOARD)?;
    let stated = fields.get(&keys::TO_PLAY);
    let [first, next] = drawing.turns(stated, is_step);
    let has_moves = !drawing.moves().is_empty();
    let (setup, drawn) = drawing.played(&fields, first)?;
    let shapes = take_shapes(&mut fields.any_within(&keys::MARK));
    let signs = read_signs(&mut fields, Some(drawn), shapes).unwrap_or_default();
    let setup = Setup { to_play: Some(next), ..setup };
    (!fields.is_faulty()).then_some(Picture { setup, signs, has_moves })
}

/// Takes the teacher's own marks from among those for the engine.
pub(super) fn take_shapes(marks: &mut Vec<MarkRule>) -> Drawn {
    let mut shapes = Vec::new();
    marks.retain(|rule| match *rule {
        MarkRule::Drawn(sign, points) => {
            shapes.push((sign, points));
            false
        }
        _ => true,
    });
    shapes
}

/// The diagram's signs, under those of `labels` and of `mark`. `None` if the table has none to give.
pub(super) fn read_signs(
    fields: &mut Fields,
    drawn: Option<Signs>,
    shapes: Drawn,
) -> Option<Signs> {
    let labels = fields.get(&keys::LABELS);
    if labels.is_none() && shapes.is_empty() {
        return drawn.filter(|signs| !signs.is_empty());
    }
    let named = signs::placed([labels.unwrap_or_default(), shapes].concat());
    let named = named.map_err(|flaw| fields.report(&["labels", "mark"], flaw)).ok()?;
    Some(drawn.into_iter().flatten().chain(named).collect())
}

/// `None` if no position is given, or it is faulty and has been reported.
pub(super) fn read_drawing(fields: &mut Fields, board: &Key<(String, Diagram)>) -> Option<Drawing> {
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

        let empty =
            |size| Drawing { setup: Setup::empty(size), signs: Signs::new(), first_number: 1 };
        return size.filter(|_| !fields.has("board")).map(empty);
    };
    let report = |flaw: Flaw| match flaw.part.clone() {
        Some(part) => fields.report_inside("board", &text, part, flaw),
        None => fields.report(&["size", "corner", "board"], flaw),
    };
    place(&diagram, size, corner).map_err(report).ok()
}

fn place(diagram: &Diagram, size: Option<Size>, corner: Option<Corner>) -> Result<Drawing, Flaw> {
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
    let (board, signs) = fill(diagram, drawn, size)?;
    let breathing = drawn.including(board.liberties_of(board.occupied()) - drawn.points());
    let window = breathing.widened(0, size);
    let setup = Setup { board, window, to_play: diagram.to_play };
    Ok(Drawing { setup, signs, first_number: diagram.first_number })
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

fn cells(diagram: &Diagram, drawn: Window) -> impl Iterator<Item = (Point, &Cell)> {
    let rows = (drawn.bottom..=drawn.top).rev().zip(diagram.cells.chunks(diagram.width().into()));
    rows.flat_map(move |(row, cells)| drawn.row(row).zip(cells))
}

fn fill(diagram: &Diagram, drawn: Window, size: Size) -> Result<(Board, Signs), Flaw> {
    // By colour, and then the empty points, which is quicker than leaving those out.
    let (mut points, mut signs) = ([PointSet::EMPTY; 3], Signs::new());
    cells(diagram, drawn).for_each(|(point, cell)| {
        points[cell.stone.map_or(2, |colour| colour as usize)].insert(point);
        if let Some(sign) = cell.sign {
            signs.insert(point, sign);
        }
    });
    let [black, white] = Colour::BOTH.map(|colour| points[colour as usize]);
    Board::with_stones(size, black, white).map(|board| (board, signs)).map_err(|smothered| {
        let first = cells(diagram, drawn).find(|(point, _)| smothered.contains(*point));
        let (point, part) =
            first.map(|(point, cell)| (point.to_string(), cell.part.clone())).unwrap_or_default();
        Flaw::new(
            format!("the group at {point} has no liberties"),
            "take it off the board, or leave an empty point beside it",
        )
        .in_part(part)
    })
}
