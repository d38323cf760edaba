//! What the properties of a game mean: its board, its moves, its words.

use super::grammar::{Error, Node, Tree};
use crate::content::Window;
use crate::fault::Flaw;
use crate::rules::{Board, Colour, Move, Point, PointSet, Score, Size};
use crate::text::{paragraphs, printable};

/// One game or problem of a tree.
pub(super) struct Record<'a> {
    pub tree: &'a Tree,
    /// After the setup that comes before the first move.
    pub board: Board,
    /// The root, and the nodes of that setup.
    pub opening: Vec<&'a Node>,
    /// How many of those it shares with the other problems of a book.
    shared: usize,
    firsts: Vec<&'a Node>,
}

/// Black's and White's, which need not make a legal position until the setup is complete.
#[derive(Clone, Copy, Default)]
pub(super) struct Stones(pub PointSet, pub PointSet);

impl Stones {
    pub(super) fn after(self, node: &Node, size: Size) -> Result<Self, Error> {
        let [black, white, cleared] = ["AB", "AW", "AE"].map(|name| points(size, node, name));
        let (black, white, cleared) = (black?, white?, cleared?);
        Ok(Self((self.0 | black) - white - cleared, (self.1 | white) - black - cleared))
    }

    fn board(self, size: Size, node: &Node) -> Result<Board, Error> {
        Board::with_stones(size, self.0, self.1).map_err(|stones| {
            let stone = stones.first().map(|stone| stone.to_string()).unwrap_or_default();
            let message = format!("the group at {stone} is set up with no liberties");
            (Flaw::new(message, "correct the position in an SGF editor"), node.offset)
        })
    }
}

impl<'a> Record<'a> {
    /// The tree's main line, set up as far as its first move.
    pub(super) fn read(tree: &'a Tree) -> Result<Self, Error> {
        let size = board_size(tree)?;
        let line = tree.main_line().into_iter().map(|at| &tree.nodes[at]);
        let opening: Vec<&Node> = line.take_while(|node| !node.has_move()).collect();
        let stones =
            opening.iter().try_fold(Stones::default(), |stones, node| stones.after(node, size))?;
        let children = opening.last().map_or(&[][..], |last| &last.children);
        let firsts = children.iter().map(|&child| &tree.nodes[child]).collect();
        Self::new(tree, stones, opening, 0, firsts)
    }

    pub(super) fn new(
        tree: &'a Tree,
        stones: Stones,
        opening: Vec<&'a Node>,
        shared: usize,
        firsts: Vec<&'a Node>,
    ) -> Result<Self, Error> {
        let board = stones.board(board_size(tree)?, opening[shared])?;
        Ok(Self { tree, board, opening, shared, firsts })
    }

    /// The nodes with which play goes on from the opening, the main line's first.
    pub(super) fn first_nodes(&self) -> Vec<&'a Node> {
        self.firsts.clone()
    }

    /// The nodes of the opening that belong to this record alone.
    pub(super) fn own_opening(&self) -> &[&'a Node] {
        &self.opening[self.shared..]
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

    /// The last word of the opening on a property.
    pub(super) fn value(&self, name: &str) -> Option<&'a str> {
        let given = self.opening.iter().rev().filter_map(|node| node.value(name));
        given.into_iter().find(|value| !value.trim().is_empty())
    }

    /// A property of the opening as one line, if it says anything.
    pub(super) fn text(&self, name: &str) -> Option<String> {
        self.value(name).map(|text| printable(text.trim()))
    }

    /// A problem in a book goes by its own name, since the book's is that of them all.
    pub(super) fn title(&self, otherwise: &str) -> String {
        let names = if self.shared == 0 { &["GN"][..] } else { &["GN", "N"] };
        let own = self.own_opening().iter();
        let given = own.flat_map(|node| names.iter().filter_map(|name| node.value(name)));
        let title = given.map(str::trim).find(|title| !title.is_empty());
        printable(title.unwrap_or(otherwise))
    }

    pub(super) fn credit(&self) -> Option<String> {
        let parts: Vec<String> =
            ["SO", "AN", "US", "CP"].into_iter().filter_map(|name| self.text(name)).collect();
        (!parts.is_empty()).then(|| parts.join("; "))
    }

    pub(super) fn komi(&self) -> Result<Option<Score>, Error> {
        let read = |komi: &str| {
            let remedy = "write a whole or half number, as in KM[6.5]";
            let flaw = || Flaw::new(format!("`{komi}` is not a komi"), remedy);
            komi.trim().parse().map_err(|_| (flaw(), self.opening[0].offset))
        };
        self.value("KM").map(read).transpose()
    }

    pub(super) fn action(&self, node: &Node) -> Result<Option<(Colour, Move)>, Error> {
        let read = |(colour, value): (Colour, &str)| match value {
            "" | "tt" => Ok((colour, Move::Pass)),
            _ => Ok((colour, Move::Place(point(self.board.size(), node, value)?))),
        };
        written_move(node).map(read).transpose()
    }

    /// The board with the stones that a node adds or removes.
    pub(super) fn set_up(&self, board: &Board, node: &Node) -> Result<Board, Error> {
        let stones = Stones(board.stones(Colour::Black), board.stones(Colour::White));
        stones.after(node, board.size())?.board(board.size(), node)
    }
}

pub(super) fn board_size(tree: &Tree) -> Result<Size, Error> {
    let root = &tree.nodes[0];
    if root.value("GM").is_some_and(|game| game.trim() != "1") {
        let flaw =
            Flaw::new("this records a game other than Go", "only files with GM[1] can be read");
        return Err((flaw, root.offset));
    }
    let text = root.value("SZ").unwrap_or("19");
    let (width, height) = text.split_once(':').unwrap_or((text, text));
    let sides = width.trim().parse().ok().zip(height.trim().parse().ok());
    sides.and_then(|(width, height)| Size::new(width, height).ok()).ok_or_else(|| {
        let message = format!("`{text}` is not a board size that can be shown");
        (Flaw::new(message, "boards go up to 19x19"), root.offset)
    })
}

/// Who moves in a node, and where, as the file spells it.
pub(super) fn written_move(node: &Node) -> Option<(Colour, &str)> {
    Colour::BOTH.into_iter().find_map(|colour| Some((colour, node.value(colour.initial())?.trim())))
}

/// The side that a node's `PL` hands the turn to.
pub(super) fn stated_side(node: &Node) -> Option<Colour> {
    let is_white = node.value("PL")?.trim().starts_with(['W', 'w', '2']);
    Some(if is_white { Colour::White } else { Colour::Black })
}

/// A list of points, in which `aa:cc` is a rectangle.
pub(super) fn points(size: Size, node: &Node, name: &str) -> Result<PointSet, Error> {
    let block = |value: &str| {
        let corners = value.trim().splitn(2, ':').map(|corner| point(size, node, corner));
        let corners: PointSet = corners.collect::<Result<_, _>>()?;
        Ok(Window::around(corners).map_or(corners, Window::points))
    };
    node.values(name).filter(|value| !value.trim().is_empty()).map(block).collect()
}

pub(super) fn point(size: Size, node: &Node, value: &str) -> Result<Point, Error> {
    let point = match *value.as_bytes() {
        [across @ b'a'..=b's', down @ b'a'..=b's'] => size
            .height()
            .checked_sub(down - b'a' + 1)
            .and_then(|row| Point::new(across - b'a', row)),
        _ => None,
    };
    point.filter(|&point| size.contains(point)).ok_or_else(|| {
        let message = format!("`{value}` is not a point of a {size} board");
        (Flaw::new(message, "correct the point, or the size in SZ"), node.offset)
    })
}

/// Some writers give a node several comments.
pub(super) fn comment(node: &Node) -> Option<String> {
    let texts: Vec<&str> = node.values("C").collect();
    Some(paragraphs(&texts.join("\n\n"))).filter(|text| !text.is_empty())
}
