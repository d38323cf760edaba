//! What the properties of a game mean: its board, its moves, its words.

use super::grammar::{Error, Node, Tree};
use crate::content::Window;
use crate::fault::Flaw;
use crate::rules::{Board, Colour, Move, Point, PointSet, Size};
use crate::text::paragraphs;

pub(super) struct Record<'a> {
    pub tree: &'a Tree,
    /// After the setup that comes before the first move.
    pub board: Board,
    /// The nodes of that setup. Play goes on from the last.
    pub opening: Vec<&'a Node>,
}

impl<'a> Record<'a> {
    pub(super) fn read(tree: &'a Tree) -> Result<Self, Error> {
        let root = &tree.nodes[0];
        if root.value("GM").is_some_and(|game| game.trim() != "1") {
            return Err((
                Flaw::new("this records a game other than Go", "only files with GM[1] can be read"),
                root.offset,
            ));
        }
        let text = root.value("SZ").unwrap_or("19");
        let (width, height) = text.split_once(':').unwrap_or((text, text));
        let size = width
            .trim()
            .parse()
            .ok()
            .zip(height.trim().parse().ok())
            .and_then(|(width, height)| Size::new(width, height).ok());
        let size = size.ok_or_else(|| {
            (
                Flaw::new(
                    format!("`{text}` is not a board size that can be shown"),
                    "boards go up to 19x19",
                ),
                root.offset,
            )
        })?;
        let mut record = Self { tree, board: Board::empty(size), opening: vec![root] };
        while let (&[only], Ok(None)) =
            (&record.start().children[..], record.action(record.start()))
        {
            if !matches!(record.action(&tree.nodes[only]), Ok(None)) {
                break;
            }
            record.opening.push(&tree.nodes[only]);
        }
        let (mut black, mut white) = (PointSet::EMPTY, PointSet::EMPTY);
        for node in &record.opening {
            let (to_black, to_white, cleared) = (
                record.points(node, "AB")?,
                record.points(node, "AW")?,
                record.points(node, "AE")?,
            );
            (black, white) =
                ((black | to_black) - to_white - cleared, (white | to_white) - to_black - cleared);
        }
        record.board = Board::with_stones(size, black, white).map_err(|stones| {
            let stone = stones.first().map(|stone| stone.to_string()).unwrap_or_default();
            (
                Flaw::new(
                    format!("the group at {stone} is set up with no liberties"),
                    "correct the position in an SGF editor",
                ),
                root.offset,
            )
        })?;
        Ok(record)
    }

    fn start(&self) -> &'a Node {
        self.opening[self.opening.len() - 1]
    }

    /// The nodes that may hold the first move.
    pub(super) fn first_nodes(&self) -> Vec<&'a Node> {
        if matches!(self.action(self.start()), Ok(None)) {
            self.children(self.start()).collect()
        } else {
            vec![self.start()]
        }
    }

    pub(super) fn children(
        &self,
        node: &'a Node,
    ) -> impl DoubleEndedIterator<Item = &'a Node> + use<'a> {
        let nodes = &self.tree.nodes;
        node.children.iter().map(move |&child| &nodes[child])
    }

    /// Stones of both colours are a position to solve. Black's alone are a handicap.
    pub(super) fn is_problem(&self) -> bool {
        Colour::BOTH.into_iter().all(|colour| !self.board.stones(colour).is_empty())
    }

    pub(super) fn value(&self, name: &str) -> Option<&'a str> {
        self.opening.iter().find_map(|node| node.value(name))
    }

    /// A property of the opening as prose, if it says anything.
    pub(super) fn text(&self, name: &str) -> Option<String> {
        self.value(name).map(paragraphs).filter(|text| !text.is_empty())
    }

    pub(super) fn credit(&self) -> Option<String> {
        let parts: Vec<String> =
            ["SO", "AN", "US", "CP"].into_iter().filter_map(|name| self.text(name)).collect();
        (!parts.is_empty()).then(|| parts.join("; "))
    }

    pub(super) fn action(&self, node: &Node) -> Result<Option<(Colour, Move)>, Error> {
        let Some((colour, value)) = [(Colour::Black, "B"), (Colour::White, "W")]
            .into_iter()
            .find_map(|(colour, name)| Some((colour, node.value(name)?.trim())))
        else {
            return Ok(None);
        };
        Ok(Some((
            colour,
            if ["", "tt"].contains(&value) {
                Move::Pass
            } else {
                Move::Place(self.point(node, value)?)
            },
        )))
    }

    /// A list of points, in which `aa:cc` is a rectangle.
    pub(super) fn points(&self, node: &Node, name: &str) -> Result<PointSet, Error> {
        let block = |value: &str| {
            let corners: PointSet = value
                .trim()
                .splitn(2, ':')
                .map(|corner| self.point(node, corner))
                .collect::<Result<_, _>>()?;
            Ok(Window::around(corners).map_or(corners, Window::points))
        };
        node.values(name).filter(|value| !value.trim().is_empty()).map(block).collect()
    }

    fn point(&self, node: &Node, value: &str) -> Result<Point, Error> {
        let size = self.board.size();
        let point = match *value.as_bytes() {
            [across @ b'a'..=b's', down @ b'a'..=b's'] => size
                .height()
                .checked_sub(down - b'a' + 1)
                .and_then(|row| Point::new(across - b'a', row)),
            _ => None,
        };
        let flaw = || {
            Flaw::new(
                format!("`{value}` is not a point of a {size} board"),
                "correct the point, or the size in SZ",
            )
        };
        point.filter(|&point| size.contains(point)).ok_or_else(|| (flaw(), node.offset))
    }
}

pub(super) fn comment(node: &Node) -> Option<String> {
    node.value("C").map(paragraphs).filter(|text| !text.is_empty())
}
