//! Holds what is said of a move against the board, with the rules and a solver of its own.

use super::facts::assert_group;
use super::plain_board::{has_shape, is_false, lost, played, region, small_regions};
use crate::rules::{Board, Colour, Game, Move, Played, Point, PointSet};
use crate::solver::{Fate, Goal, Limits, Position, Problem, Solver};
use crate::tutor::purpose::{Effect, Purpose, Race};
use crate::tutor::reason::Feature;

/// A move that something is said of, and the moves before and after it.
struct Case<'a> {
    before: Board,
    after: Board,
    colour: Colour,
    other: Colour,
    point: Point,
    earlier: Vec<Played>,
    rest: Vec<Played>,
    judge: &'a mut Solver,
}

/// `end` is the game at the end of the line that holds the move.
pub(super) fn assert_purpose(purpose: &Purpose, end: &Game, nth: usize, judge: &mut Solver) {
    let (mut game, rest): (Game, Vec<Played>) = (end.clone(), end.moves().skip(nth + 1).collect());
    for _ in &rest {
        game.undo();
    }
    let (after, last) = (*game.board(), game.last_move().unwrap());
    let &Purpose { colour, point, .. } = purpose;
    assert_eq!((last.colour, last.action.point()), (colour, Some(point)));
    game.undo();
    let (before, other, earlier) = (*game.board(), colour.opponent(), game.moves().collect());
    Case { before, after, colour, other, point, earlier, rest, judge }.assert(&purpose.effect);
}

/// Which of a game's moves something is said of.
pub(super) fn place_of(purpose: &Purpose, end: &Game) -> usize {
    let mut game = end.clone();
    while *game.board() != purpose.board
        || game.last_move().unwrap().action != Move::Place(purpose.point)
    {
        game.undo().unwrap();
    }
    game.moves().len() - 1
}

impl Case<'_> {
    fn fate(&mut self, board: Board, to_play: Colour) -> Fate {
        self.judge.fate(&Position::new(board, to_play)).unwrap()
    }

    /// The board if the other side had taken the point.
    fn instead(&self) -> Board {
        played(&self.before, self.other, self.point).unwrap()
    }

    fn target_liberties(&self, board: &Board) -> Vec<usize> {
        self.judge.problem().target.iter().map(|stone| board.liberties(stone).len()).collect()
    }

    fn is_target(&self, board: &Board, stone: Point) -> bool {
        board.group(stone).meets(self.judge.problem().target)
    }

    /// The board once the offered stones are captured at `bait`.
    fn bait_taken(&self, bait: Point) -> Board {
        let taken = played(&self.after, self.other, bait).unwrap();
        assert_eq!(taken.at(self.point), None);
        taken
    }

    fn groups_beside(&self, colour: Colour) -> usize {
        let beside = self.before.size().neighbours(self.point);
        self.before.groups(colour).filter(|group| group.meets(beside)).count()
    }

    /// Each point is now taken, touches the attacker, or lies beyond stones that were captured.
    fn assert_taken_away(&self, points: PointSet, board: &Board, attacker: Colour) {
        let is_open = |point: Point| {
            let space = region(board, point, attacker.opponent());
            board.size().around(space).meets(board.stones(attacker))
                || space.meets(board.stones(attacker))
        };
        assert!(!points.is_empty() && points.iter().all(is_open));
        assert!(!points.meets(self.after.occupied()));
    }

    fn assert(&mut self, effect: &Effect) {
        let Self { before, after, colour, other, point, .. } = *self;
        let (size, owner) = (before.size(), self.judge.problem().defender);
        match *effect {
            Effect::VitalPoint(shape, _) => {
                assert!(has_shape(region(&before, point, owner), Some(point), shape));
            }
            Effect::Divides(ref parts) => {
                let whole = region(&before, point, owner);
                assert!(parts.iter().filter(|part| part.meets(size.neighbours(point))).count() > 1);
                for (nth, part) in parts.iter().enumerate() {
                    assert!(part.meets(whole) && !part.meets(after.stones(owner)));
                    let touches =
                        |next: &PointSet| next.iter().any(|at| size.neighbours(at).meets(*part));
                    assert!(!parts[..nth].iter().any(touches));
                }
            }
            Effect::Joins => assert!(self.groups_beside(colour) > 1),
            Effect::DeniesJoin => {
                assert!(self.groups_beside(other) > 1);
                assert_eq!(self.fate(self.instead(), colour), Fate::Alive);
            }
            Effect::CompletesEye(eye) => {
                assert_eq!(region(&after, eye.first().unwrap(), owner), eye)
            }
            Effect::GuardsEye(eye) => {
                assert!(size.diagonals(eye).contains(point));
                assert!(is_false(&self.instead(), eye, owner) && !is_false(&after, eye, owner));
            }
            Effect::SpoilsEye(eye) => {
                assert!(size.diagonals(eye).contains(point) && is_false(&after, eye, owner));
            }
            Effect::HoldsBorder(kept) => self.assert_taken_away(kept, &self.instead(), other),
            Effect::Reduces(points) => self.assert_taken_away(points, &after, colour),
            Effect::DeniesEyes => {
                assert!(small_regions(&self.instead(), owner).len() > 1);
                assert_eq!(self.fate(self.instead(), colour), Fate::Alive);
            }
            Effect::DeniesDivision => {
                assert!((size.neighbours(point) - before.stones(owner)).len() > 1);
                assert_eq!(self.fate(self.instead(), colour), Fate::Alive);
            }
            Effect::Snapback { bait, stones } => {
                let taken = self.bait_taken(bait);
                let retaken = played(&taken, colour, point).unwrap();
                assert!(stones > 1 && lost(&taken, &retaken, other) == stones);
            }
            Effect::ThrowIn(bait) => {
                let taken = self.bait_taken(bait);
                assert!(region(&taken, point, owner).len() == 1 && is_false(&taken, point, owner));
            }
            Effect::Feeds { bait, shape } => {
                let taken = self.bait_taken(bait);
                assert!(has_shape(region(&taken, point, owner), None, shape));
                assert_eq!(self.fate(taken, colour), Fate::Dead);
            }
            Effect::CannotConnect(group) => {
                assert_group(&after, &group);
                let liberty = group.liberties.only().unwrap();
                assert!(size.neighbours(liberty).meets(after.stones(other) - group.stones));
                assert!(
                    played(&after, other, liberty)
                        .is_none_or(|board| board.liberties(liberty).len() == 1)
                );
            }
            Effect::CannotApproach(points) => {
                assert_eq!(after.liberties(point), points);
                assert!(
                    points
                        .iter()
                        .all(|at| played(&after, other, at).unwrap().liberties(at).len() == 1)
                );
            }
            Effect::Miai(first, second) => {
                let fate = if colour == owner { Fate::Alive } else { Fate::Dead };
                assert_miai(&after, other, [first, second], fate, self.judge);
            }
            Effect::Connects(stone) => {
                assert!(after.group(point).contains(stone) && self.is_target(&after, point));
                assert!(self.groups_beside(colour) > 1);
            }
            Effect::Cuts { stone, is_atari } => {
                assert_eq!(self.target_liberties(&after).contains(&1), is_atari);
                assert!(self.is_target(&self.instead(), stone) && self.groups_beside(other) > 1);
            }
            Effect::Bars(stone) => {
                let joins_next = |board: Board| {
                    let nexts =
                        board.empty_points().iter().filter_map(|at| played(&board, other, at));
                    nexts.into_iter().any(|next| self.is_target(&next, stone))
                };
                assert!(other == owner && joins_next(self.instead()) && !joins_next(after));
            }
            Effect::Ladder => self.assert_ladder(),
            Effect::LadderBroken(stones) => {
                assert!(stones.iter().all(
                    |stone| before.at(stone) == Some(owner) && !self.is_target(&before, stone)
                ));
                let without = before.without(before.groups_at(stones));
                let mut solver = Solver::new(&without, *self.judge.problem(), Limits::default());
                assert_eq!(solver.fate(&Position::new(without, owner)), Ok(Fate::Dead));
            }
            Effect::Net(ref ways) => {
                let liberties = after.liberties_of(after.groups_at(self.judge.problem().target));
                assert_eq!(ways.iter().map(|&(way, _)| way).collect::<PointSet>(), liberties);
                assert_eq!(self.target_liberties(&before), self.target_liberties(&after));
                for &(way, stop) in ways {
                    let stopped =
                        played(&played(&after, other, way).unwrap(), colour, stop).unwrap();
                    assert!(stopped.liberties(way).len() <= 1);
                    assert_eq!(self.fate(stopped, other), Fate::Dead);
                }
            }
            Effect::DoubleAtari(first, second) => {
                assert!(!after.group(first).contains(second));
                for stone in [first, second] {
                    assert!(
                        after.liberties(stone).len() == 1 && before.liberties(stone).len() == 2
                    );
                }
            }
            Effect::Rescues(group) => {
                assert_group(&before, &group);
                assert!(group.liberties == point.into() && after.liberties(group.stone).len() > 1);
            }
            Effect::Traps(group) => {
                assert_group(&after, &group);
                assert!(
                    self.groups_beside(other) > 1
                        && self.instead().group(point).contains(group.stone)
                );
            }
            Effect::LinksUp(group) => {
                let stone = group.stone;
                assert_eq!(before.group(stone), group.stones);
                assert!(colour != owner && before.at(stone) == Some(colour));
                assert!(after.group(point).contains(stone) && self.groups_beside(colour) > 1);
            }
            Effect::TakesMiddle => {
                assert!((size.neighbours(point) - before.stones(owner)).len() > 1);
                let lost = if colour == owner { Fate::Dead } else { Fate::Alive };
                assert_eq!(self.fate(self.instead(), colour), lost);
            }
            Effect::BreaksIn => assert!(colour != owner && lost(&before, &after, owner) > 0),
            Effect::Atari { flight, liberties, is_to_edge, captures } => {
                assert!(
                    self.target_liberties(&after).contains(&1)
                        && !self.target_liberties(&before).contains(&1)
                );
                let run = played(&after, other, flight);
                assert_eq!(run.map_or(0, |board| board.liberties(flight).len()), liberties);
                assert_eq!(run.is_some_and(|board| lost(&after, &board, colour) > 0), captures);
                assert!(!is_to_edge || size.depth(flight) < size.depth(point));
            }
            Effect::Takes { stones, is_breathless } => {
                assert_eq!(lost(&before, &after, other), stones);
                let old = after.liberties(point).iter().filter(|&at| before.at(at).is_none());
                assert_eq!(old.count() == 0, is_breathless);
            }
            Effect::Runs(gain) | Effect::BreaksOut(gain) => {
                let pairs =
                    self.target_liberties(&before).into_iter().zip(self.target_liberties(&after));
                assert!(gain > 0 && pairs.into_iter().any(|(had, has)| had + gain == has));
                assert_eq!(
                    lost(&before, &after, other) > 0,
                    matches!(effect, Effect::BreaksOut(_))
                );
            }
            Effect::Counterattacks(group) => {
                assert_group(&after, &group);
                assert!(group.colour == other && before.liberties(group.stone).contains(point));
            }
            Effect::Blocks(liberties) => {
                assert!(self.target_liberties(&after).contains(&liberties));
                assert!(
                    self.target_liberties(&self.instead()).iter().any(|&count| count > liberties)
                );
            }
            Effect::Race(ref race) => self.assert_race(race),
            Effect::Threatens { next, lives } => {
                let board = played(&after, colour, next).unwrap();
                assert_eq!(self.fate(board, other), if lives { Fate::Alive } else { Fate::Dead });
                assert!(
                    lives == (colour == owner)
                        && (!lives || small_regions(&board, owner).len() > 1)
                );
            }
            Effect::Forestalls { lives } => {
                assert_eq!(lives, other == owner);
                assert_eq!(
                    self.fate(self.instead(), colour),
                    if lives { Fate::Alive } else { Fate::Dead }
                );
            }
            Effect::Offers(stones) => {
                let taken = self.bait_taken(after.liberties(point).only().unwrap());
                assert!(
                    lost(&after, &taken, colour) >= stones && after.group(point).len() == stones
                );
            }
            Effect::OffersKo(bait) => {
                let taken = self.bait_taken(bait);
                assert_eq!(played(&taken, colour, point), Some(after));
            }
            Effect::Shortens { bait, group } => {
                let taken = self.bait_taken(bait);
                assert_group(&taken, &group);
                assert!(self.is_target(&taken, group.stone) && group.liberties.len() <= 2);
            }
            Effect::Squeezes { filled, liberties } => {
                assert!(
                    self.earlier
                        .iter()
                        .any(|own| own.colour == other && own.captured.contains(filled))
                );
                assert!(
                    after.groups(other).any(|group| after.liberties_of(group) == filled.into())
                );
                assert_eq!(
                    played(&after, other, filled).unwrap().liberties(filled).len(),
                    liberties
                );
            }
            Effect::UnderTheStones(stones) => {
                let given = self.earlier.last().unwrap().captured;
                assert!(given.len() == stones && given.contains(point));
            }
            Effect::Wedges(first, second) => {
                assert_eq!([first, second].map(|stone| after.at(stone)), [Some(other); 2]);
                assert_eq!(size.neighbours(first) & size.neighbours(second), point.into());
            }
            Effect::Underneath(stone) => {
                assert!(after.at(stone) == Some(other) && size.neighbours(point).contains(stone));
                assert!(size.depth(point) < size.depth(stone));
            }
            Effect::Holds { ref ways, is_link } => {
                assert_eq!(is_link, colour == owner);
                for &(way, stop) in ways {
                    let met = played(&played(&after, other, way).unwrap(), colour, stop).unwrap();
                    assert_eq!(
                        self.fate(met, other),
                        if is_link { Fate::Alive } else { Fate::Dead }
                    );
                }
            }
        }
    }

    /// The target has one liberty whenever it is to move, and comes off in the end.
    fn assert_ladder(&self) {
        let mut board = self.after;
        for next in &self.rest {
            assert!(next.colour == self.colour || self.target_liberties(&board).contains(&1));
            board =
                next.action.point().map_or(board, |at| played(&board, next.colour, at).unwrap());
        }
        assert!(self.rest.len() >= 4 && self.target_liberties(&board).contains(&0));
    }

    /// The counts are right, and whichever side goes first can capture the other.
    fn assert_race(&self, race: &Race) {
        let Race { winner, loser, eye, approach } = *race;
        [winner, loser].iter().for_each(|group| assert_group(&self.before, group));
        assert!(winner.colour == self.colour && loser.liberties.contains(self.point));
        let problem = Problem {
            goal: Goal::Capture,
            defender: self.other,
            target: loser.stones,
            region: None,
        };
        let mut solver = Solver::new(&self.before, problem, Limits::default());
        assert_eq!(solver.fate(&Position::new(self.before, self.colour)), Ok(Fate::Dead));
        assert!(eye.is_none_or(|eye| region(&self.before, eye, self.colour).len() == 1));
        let is_self_atari =
            |at: Point| played(&self.before, self.other, at).unwrap().liberties(at).len() == 1;
        assert!(approach.is_none_or(|at| winner.liberties.contains(at) && is_self_atari(at)));
    }
}

/// Whichever point `loser` takes, the other one gets `fate`.
pub(super) fn assert_miai(
    board: &Board,
    loser: Colour,
    [first, second]: [Point; 2],
    fate: Fate,
    judge: &mut Solver,
) {
    for (taken, left) in [(first, second), (second, first)] {
        let end = played(&played(board, loser, taken).unwrap(), loser.opponent(), left).unwrap();
        assert_eq!(judge.fate(&Position::new(end, loser)), Ok(fate));
        assert!(fate == Fate::Dead || small_regions(&end, loser.opponent()).len() > 1);
    }
}

/// What a first hint asks the learner to notice.
pub(super) fn assert_feature(feature: Feature, board: &Board, owner: Colour) {
    match feature {
        Feature::Liberties(group) => assert_group(board, &group),
        Feature::Race(group, rival) => {
            [group, rival].iter().for_each(|group| assert_group(board, group))
        }
        Feature::Friend(group, stone) => {
            assert_group(board, &group);
            assert!(!group.stones.contains(stone) && group.liberties.meets(board.liberties(stone)));
        }
        Feature::Shape(_, shape) => {
            assert!(
                small_regions(board, owner).into_iter().any(|space| has_shape(space, None, shape))
            );
        }
        Feature::Eye(_, eye) => assert!(small_regions(board, owner).contains(&eye)),
        Feature::DoubtfulEye(point) => {
            assert!(
                board.at(point).is_none()
                    && board.size().diagonals(point).meets(board.empty_points())
            );
        }
        Feature::OpenSide(_, point) => assert!(region(board, point, owner).len() > 1),
        Feature::Room(_, points) => assert!(points > 1),
    }
}
