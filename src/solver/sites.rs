//! Decides on what ground a position is read, and tests whatever that ground assumes.

use super::claim::{Inquiry, Reading};
use super::enclosure::{Enclosure, FAR_WIDTH, Scope, Survey, Width};
use super::engine::{self, Engine, Ground, Margin, Stake, Turned};
use super::frames::USUAL_WIDTH;
use super::limits::{Budget, Care};
use super::margins::deepen;
use super::{Fate, Position, Problem, Role, Unknown};
use crate::rules::grid::Grid;
use crate::rules::{Board, PointSet, Symmetry};

/// Stones to capture or save are shut in if they can walk to no more empty points than this.
const SHUT_IN: usize = 24;
const MOST_SURVEYS: usize = 8;
const MOST_ENGINES: usize = 6;
/// What the engines that are not at work may keep between them.
const IDLE_BYTES: usize = 32 << 20;

pub(super) enum Site {
    /// Bounded by stones that are safe.
    Closed(Ground),
    /// A group with a gap in its wall, or with a part of the wall that is chased into the open.
    Framed,
    /// The whole board.
    Open(Ground),
}

pub(super) struct Sites {
    pub problem: Problem,
    pub care: Care,
    symmetry: Symmetry,
    /// For `kill` and `live`.
    pub first: Option<Enclosure>,
    /// The first board's, and then the newest first.
    surveys: Vec<Survey>,
    /// The latest used last.
    engines: Vec<Box<dyn Engine>>,
}

impl Sites {
    pub(super) fn new(board: &Board, problem: Problem, care: Care) -> Self {
        let symmetry = engine::standard(board, problem.defender, problem.target);
        let mut sites =
            Self { problem, care, symmetry, first: None, surveys: Vec::new(), engines: Vec::new() };
        sites.first = problem.goal.is_life_and_death().then(|| sites.survey(board).narrowest());
        sites
    }

    fn survey(&mut self, board: &Board) -> &mut Survey {
        self.survey_that(Survey::covers, board)
    }

    /// A survey that fits this board: one of those kept, or else a new one.
    fn survey_that(&mut self, fits: fn(&Survey, &Board) -> bool, board: &Board) -> &mut Survey {
        let Problem { defender, target, region, goal } = self.problem;
        let stones = self.first.map_or(target, |first| first.group) & board.stones(defender);
        let region = region.filter(|_| goal.is_life_and_death());
        let scope = match (goal.is_life_and_death(), self.first) {
            (true, None) => Scope::First,
            (true, Some(_)) => Scope::Any,
            (false, _) => Scope::IfSealed,
        };
        // With the stones gone, or a region that a teacher chose, there is nothing to find again.
        let holds = |survey: &Survey| stones.is_empty() || region.is_some() || fits(survey, board);
        let index = self.surveys.iter().position(holds).unwrap_or_else(|| {
            let index = self.surveys.len().min(1);
            self.surveys.truncate(MOST_SURVEYS - 1);
            self.surveys
                .insert(index, Survey::new(board, defender, stones, region, self.care, scope));
            index
        });
        &mut self.surveys[index]
    }

    pub(super) fn ground_of(&self, board: &Board, enclosure: &Enclosure) -> Ground {
        let (stake, target) = match self.first {
            Some(first) => (Stake::Group, first.target_within(board.size(), enclosure)),
            None => (Stake::Stones { is_open: false }, self.problem.target),
        };
        enclosure.ground(board.size(), self.problem.defender, stake, target)
    }

    /// The ground within an enclosure of this width.
    pub(super) fn ground(&mut self, board: &Board, width: Width) -> Ground {
        let enclosure = self.survey(board).enclosure(width);
        self.ground_of(board, &enclosure)
    }

    /// The same, if any defending stone were safe as soon as it got to the frame.
    pub(super) fn leaky_ground(&mut self, board: &Board, width: Width) -> Ground {
        let enclosure = self.survey(board).leaky_enclosure(width);
        self.ground_of(board, &enclosure)
    }

    /// The far frame. Any stone may have weakened the wall, so it is drawn on this very board. That
    /// can wait if the attacker is to play, since the position after its move is read too.
    pub(super) fn far_ground(&mut self, position: &Position) -> Ground {
        let Position { board, to_play, .. } = position;
        let is_urgent = self.care >= Care::Usual && *to_play == self.problem.defender;
        let fits = if is_urgent { Survey::is_of } else { Survey::covers };
        let enclosure = self.survey_that(fits, board).enclosure(FAR_WIDTH);
        self.ground_of(board, &enclosure)
    }

    pub(super) fn site(&mut self, board: &Board) -> Site {
        let (Problem { goal, defender, target, .. }, size) = (self.problem, board.size());
        let is_shut_in = || {
            let space = size.flood(target, size.points() - board.stones(defender.opponent()));
            let room = (space & board.empty_points()).len();
            !goal.is_link()
                && (target - board.stones(defender)).is_empty()
                && room <= SHUT_IN.min(size.points().len() / 2)
        };
        if self.first.is_some() || is_shut_in() {
            let enclosure = self.survey(board).narrowest();
            if enclosure.is_closed {
                return Site::Closed(self.ground_of(board, &enclosure));
            } else if self.first.is_some() {
                return Site::Framed;
            }
        }
        let stake = if goal.is_link() { Stake::Link } else { Stake::Stones { is_open: true } };
        let (region, none) = (size.points(), PointSet::EMPTY);
        Site::Open(Ground {
            size,
            defender,
            stake,
            target,
            region,
            wall: none,
            friends: none,
            exits: none,
            outskirts: none,
            is_closed: false,
        })
    }

    pub(super) fn engine(&mut self, ground: Ground) -> &mut dyn Engine {
        let known = self.engines.iter().position(|engine| *engine.ground() == ground);
        let engine: Box<dyn Engine> = match known {
            Some(index) => self.engines.remove(index),
            // Only a reading in the open is cut short with a verdict.
            None if ground.stake.is_open() => Box::new(Turned::new(ground, self.symmetry)),
            None => engine::on(ground),
        };
        while self.engines.len() >= MOST_ENGINES
            || self.engines.iter().map(|idle| idle.bytes()).sum::<usize>() > IDLE_BYTES
        {
            self.engines.remove(0);
        }
        let index = self.engines.len();
        self.engines.push(engine);
        self.engines[index].as_mut()
    }

    /// The ground of the first reading, before anything that it assumes is tested.
    pub(super) fn narrowest(&mut self, board: &Board) -> Ground {
        match self.site(board) {
            Site::Closed(ground) | Site::Open(ground) => ground,
            Site::Framed => self.ground(board, 1),
        }
    }

    pub(super) fn read(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Reading, Unknown> {
        match self.site(&position.board) {
            Site::Closed(ground) => {
                Inquiry::new(self.engine(ground), position, Margin::Narrow, budget).reading()
            }
            Site::Framed => self.read_framed(position, budget),
            Site::Open(ground) => {
                let widest = if self.care == Care::Thorough { Margin::Wide } else { Margin::Clear };
                let challenger = self.problem.goal.challenger();
                deepen(self.engine(ground), position, challenger, widest, budget)
            }
        }
    }

    /// How hopeless it soon looks for one side to better `fate`, by the widest margin or in the usual frame.
    pub(super) fn odds(
        &mut self,
        position: &Position,
        challenger: Role,
        fate: Fate,
        budget: &mut Budget,
    ) -> f32 {
        let ground = match self.site(&position.board) {
            Site::Closed(ground) | Site::Open(ground) => ground,
            Site::Framed => self.ground(&position.board, USUAL_WIDTH),
        };
        budget.odds(challenger, |budget| {
            Inquiry::new(self.engine(ground), position, Margin::Wide, budget)
                .betters(challenger, fate)
        })
    }
}
