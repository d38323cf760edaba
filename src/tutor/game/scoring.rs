//! The count during a game, the dead stones after it, and the count aloud.

use super::passing::open_area;
use super::remark::{CountStep, DeadGroup, Prisoners, Remark};
use crate::analysis::Eyes;
use crate::opponent::Standing;
use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, Count, Game, PointSet, Territory};
use crate::solver::Limits;
use crate::tutor::feedback::Evidence;
use crate::tutor::{Mark, marking};

/// With more neutral points than this share of the board, it is too early to guess at dead stones.
const TOO_OPEN: usize = 2;
/// A point is likely to be a side's if it ends so in this share of the playouts.
const LIKELY: f32 = 0.62;

/// "B+3.5", as SGF and GTP write a result.
pub(crate) fn result_code(count: &Count) -> String {
    count.winner().map_or("0".into(), |winner| format!("{}+{}", winner.initial(), count.margin()))
}

pub(super) fn marks(board: &Board, dead: PointSet) -> Evidence {
    let counted = board.without(dead);
    let territory = Evidence { marks: marking::territory(&counted, None), ..Evidence::default() };
    territory.mark(Mark::Neutral, Territory::of(&counted).neutral()).mark(Mark::Dead, dead)
}

/// The strict count, and apart from it an estimate. Stones that look dead are marked, and still counted.
pub(super) fn as_it_stands(game: &Game, limits: &Limits) -> Evidence {
    let (board, count) = (game.board(), game.count(PointSet::EMPTY));
    let Standing { dead, outlook, .. } = Standing::during(game, limits);
    let mut evidence = Evidence::of(Remark::StrictCount(count));
    for colour in Colour::BOTH {
        let likely =
            board.empty_points().iter().filter(|&point| outlook.share(colour, point) > LIKELY);
        evidence = evidence.mark(Mark::Likely(colour), likely.collect::<PointSet>());
    }
    evidence.marks.extend(marking::territory(board, None));
    let guess = game.count(dead);
    let is_telling = guess != count
        && guess.territory().neutral().len() * TOO_OPEN < board.size().points().len();
    if is_telling {
        evidence.and(Remark::Estimate(dead, guess)).mark(Mark::Doubtful, dead)
    } else {
        evidence.and(Remark::Outlook(outlook.lead(game, Colour::Black).round() as i32))
    }
}

/// The stones proposed as dead, and why.
pub(super) fn proposal(game: &Game, limits: &Limits) -> (PointSet, Evidence) {
    let (board, size) = (game.board(), game.board().size());
    let Standing { dead, proved, sekis, .. } = Standing::at_the_end(board, limits);
    let counted = board.without(dead);
    let mut evidence = Evidence::default();
    for colour in Colour::BOTH {
        // Stones that share a liberty stand or fall together.
        let own = dead & board.stones(colour);
        for space in size.parts(own | board.liberties_of(own)) {
            let stones = space & own;
            let eyes = Eyes::of(board, colour, stones);
            evidence = evidence.and(Remark::Dead(DeadGroup {
                colour,
                stones,
                real_eyes: eyes.real().collect(),
                false_eyes: eyes.false_points(),
                is_proved: (stones - proved).is_empty(),
            }));
        }
    }
    let shared: PointSet = sekis.iter().map(|seki| seki.shared).collect();
    let neutral = Territory::of(&counted).neutral() - shared;
    let unclosed = open_area(&counted, neutral).len();
    let open = neutral.len() - unclosed;
    let notes = (dead.is_empty().then_some(Remark::NoneDead).into_iter())
        .chain(sekis.into_iter().map(Remark::Seki))
        .chain((unclosed > 0).then_some(Remark::OpenArea(unclosed)))
        .chain((open > 0).then_some(Remark::Unfinished(open)));
    (dead, notes.fold(evidence, Evidence::and))
}

pub(super) fn steps(dead: PointSet) -> Vec<CountStep> {
    let sides = Colour::BOTH
        .into_iter()
        .flat_map(|colour| [CountStep::Stones(colour), CountStep::Territory(colour)]);
    (!dead.is_empty())
        .then_some(CountStep::Lift(dead))
        .into_iter()
        .chain(sides)
        .chain([CountStep::Result])
        .collect()
}

pub(super) fn aloud(game: &Game, dead: PointSet, step: CountStep) -> Evidence {
    let (count, counted) = (game.count(dead), game.board().without(dead));
    let shown = match step {
        CountStep::Lift(dead) => Evidence::default().mark(Mark::Captured, dead),
        CountStep::Stones(colour) => Evidence::default().mark(Mark::Focus, count.stones(colour)),
        CountStep::Territory(colour) => {
            Evidence { marks: marking::territory(&counted, Some(colour)), ..Evidence::default() }
        }
        CountStep::Result => marks(&counted, PointSet::EMPTY),
    };
    shown.and(Remark::Counting(step, count))
}

/// The stones that each side has taken off the board.
pub(super) fn captures(game: &Game) -> [usize; 2] {
    let start = game.at_start();
    Colour::BOTH.map(|colour| {
        let enemy = colour.opponent();
        let placed = game
            .moves()
            .filter(|played| played.colour == enemy && played.action.point().is_some())
            .count();
        start.board().stones(enemy).len() + placed - game.board().stones(enemy).len()
    })
}

pub(super) fn by_prisoners(game: &Game, dead: PointSet, limits: &Limits) -> Remark {
    let (area, counted, taken) = (game.count(dead), game.board().without(dead), captures(game));
    let owned = Colour::BOTH.map(|colour| area.territory().owned_by(colour));
    let sekis = Standing::at_the_end(game.board(), limits).sekis.into_iter();
    // The players may have agreed that one side of a seki is dead.
    let agreed: PointSet =
        sekis.map(|seki| seki.stones).filter(|stones| !stones.meets(dead)).collect();
    let in_seki = counted.size().flood(counted.size().beside(agreed), owned[0] | owned[1]);
    Remark::Prisoners(Prisoners {
        territory: owned.map(|points| (points - in_seki).len()),
        prisoners: Colour::BOTH.map(|colour| {
            taken[colour as usize] + (dead & game.board().stones(colour.opponent())).len()
        }),
        in_seki: in_seki.len(),
        area,
    })
}
