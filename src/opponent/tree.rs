//! The search tree. Each playout also counts for every move that its side made later on (RAVE).

use std::ops::Range;

use fastrand::Rng;

use super::field::{Cell, Content, Field, Map};
use super::{playout, prior};
use crate::rules::{Colour, Game, Point, PointSet, Size};

const VISITS_TO_EXPAND: u32 = 4;
/// Roughly the number of a move's own playouts after which they outweigh its later ones.
const RAVE_WEIGHT: f32 = 2500.0;
/// The share of a result that depends on the margin. It keeps a decided game looking like Go.
const MARGIN_SHARE: f32 = 0.2;
/// Bounds the memory, at some 40 MB.
const MOST_NODES: usize = 1_000_000;

#[derive(Clone, Copy, Default)]
struct Tally {
    wins: f32,
    games: f32,
}

impl Tally {
    fn add(&mut self, result: f32) {
        self.wins += result;
        self.games += 1.0;
    }
}

struct Node {
    action: Option<Cell>,
    visits: u32,
    /// For the side that makes the move, with the prior.
    own: Tally,
    later: Tally,
    children: Range<u32>,
}

impl Node {
    fn urgency(&self) -> f32 {
        let (own, later) = (self.own, self.later);
        let trust = later.games / (later.games + own.games + later.games * own.games / RAVE_WEIGHT);
        trust * later.wins / later.games.max(1.0) + (1.0 - trust) * own.wins / own.games
    }
}

pub(crate) struct Tree {
    root: Field,
    size: Size,
    cells: Vec<Cell>,
    komi: f32,
    nodes: Vec<Node>,
}

impl Tree {
    /// Only the points in `allowed` are tried as the first move.
    pub(crate) fn new(game: &Game, allowed: PointSet) -> Self {
        let size = game.board().size();
        let (root, allowed) = (Field::of(game), allowed & game.legal_points());
        let mut tree = Self {
            size,
            cells: size.points().iter().map(Cell::of).collect(),
            komi: game.head_start().halves() as f32 / 2.0,
            nodes: vec![Node {
                action: None,
                visits: 0,
                own: Tally::default(),
                later: Tally::default(),
                children: 0..0,
            }],
            root: root.clone(),
        };
        tree.expand(0, &root, |cell| cell.point().is_some_and(|point| allowed.contains(point)));
        tree
    }

    fn expand(&mut self, index: usize, field: &Field, is_allowed: impl Fn(Cell) -> bool) {
        let first = self.nodes.len() as u32;
        let node = |action: Option<Cell>, own: Tally| Node {
            action,
            visits: 0,
            own,
            later: Tally::default(),
            children: 0..0,
        };
        for &cell in field.empties() {
            if is_allowed(cell) && field.is_legal(cell) && !field.is_own_eye(cell) {
                let prior::Prior { wins, losses } = prior::of(field, self.size, cell);
                self.nodes.push(node(Some(cell), Tally { wins, games: wins + losses }));
            }
        }
        // In a seki, every move is worse than none.
        let moves = &self.nodes[first as usize..];
        if moves.iter().filter_map(|node| node.action).all(|cell| field.is_self_atari(cell)) {
            self.nodes.push(node(None, Tally { wins: 5.0, games: 10.0 }));
        }
        self.nodes[index].children = first..self.nodes.len() as u32;
    }

    fn children(&self, index: usize) -> Range<usize> {
        let Range { start, end } = self.nodes[index].children;
        start as usize..end as usize
    }

    /// One more playout.
    pub(crate) fn grow(&mut self, random: &mut Rng) {
        let mut field = self.root.clone();
        // Who first played on each cell, and at what depth.
        let mut first_played: Map<Option<(Colour, u16)>> = Map::filled(None);
        let (mut path, mut at) = (vec![0], 0);
        loop {
            let is_over = path.len() > 2 && field.recent == [None; 2];
            if self.children(at).is_empty()
                && self.nodes[at].visits >= VISITS_TO_EXPAND
                && self.nodes.len() < MOST_NODES
                && !is_over
            {
                self.expand(at, &field, |_| true);
            }
            let urgencies = self.children(at).map(|child| (self.nodes[child].urgency(), child));
            let Some((_, child)) = urgencies.max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
            let action = self.nodes[child].action;
            if let Some(cell) = action {
                first_played[cell].get_or_insert((field.to_play, path.len() as u16));
            }
            field.play(action);
            path.push(child);
            at = child;
        }
        playout::finish(&mut field, random, |field, cell| {
            first_played[cell].get_or_insert((field.to_play, u16::MAX));
        });
        let for_black = self.result(&field);
        let mut mover = self.root.to_play;
        for (depth, &index) in path.iter().enumerate() {
            let result = if mover == Colour::Black { for_black } else { 1.0 - for_black };
            self.nodes[index].visits += 1;
            self.nodes[index].own.add(1.0 - result);
            let children = self.children(index);
            for child in &mut self.nodes[children] {
                let played = child.action.and_then(|cell| first_played[cell]);
                if played.is_some_and(|(colour, when)| colour == mover && usize::from(when) > depth)
                {
                    child.later.add(result);
                }
            }
            mover = mover.opponent();
        }
    }

    /// From 0 to 1, for Black.
    fn result(&self, field: &Field) -> f32 {
        let worth = |&cell: &Cell| match playout::holder(field, cell) {
            Content::Black => 1,
            Content::White => -1,
            _ => 0,
        };
        let lead = self.cells.iter().map(worth).sum::<i32>() as f32 - self.komi;
        let win = if lead == 0.0 { 0.0 } else { lead.signum() };
        let margin = (2.0 * lead / self.cells.len() as f32).clamp(-1.0, 1.0);
        0.5 + 0.5 * ((1.0 - MARGIN_SHARE) * win + MARGIN_SHARE * margin)
    }

    /// How many more playouts the most tried first move has had than the next.
    pub(super) fn lead(&self) -> u32 {
        let mut visits: Vec<u32> =
            self.nodes[self.children(0)].iter().map(|node| node.visits).collect();
        visits.sort_unstable();
        visits.pop().zip(visits.pop()).map_or(u32::MAX, |(most, next)| most - next)
    }

    /// The most tried first move. `None` is a pass.
    pub(crate) fn best(&self) -> Option<Point> {
        let rank = |node: &Node| node.visits as f32 + node.urgency();
        let best =
            self.nodes[self.children(0)].iter().max_by(|a, b| rank(a).total_cmp(&rank(b)))?;
        best.action?.point()
    }
}
