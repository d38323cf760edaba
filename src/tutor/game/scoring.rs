//! The count during a game, the dead stones after it, and the count aloud.

use super::passing::open_area;
use super::remark::{CountStep, DeadGroup, Remark};
use crate::analysis::Eyes;
use crate::opponent::Standing;
use crate::rules::grid::Grid;
use crate::rules::{Colour, Game, PointSet, Reckoning, Scoring};
use crate::solver::Limits;
use crate::tutor::Mark;
use crate::tutor::feedback::Evidence;

/// With more neutral points than this share of the board, it is too early to guess at dead stones.
const TOO_OPEN: usize = 2;
/// A point is likely to be a side's if it ends so in this share of the playouts.
const LIKELY: f32 = 0.62;

fn territory(count: &Reckoning, colour: Colour) -> Evidence {
    Evidence::default().mark(Mark::Territory(colour), count.territory(colour))
}

fn territories(count: &Reckoning) -> Evidence {
    territory(count, Colour::Black).then(territory(count, Colour::White))
}

pub(super) fn marks(count: &Reckoning, dead: PointSet) -> Evidence {
    territories(count).mark(Mark::Neutral, count.neutral()).mark(Mark::Dead, dead)
}

/// The strict count, and apart from it an estimate. Stones that look dead are marked, and still counted.
pub(super) fn as_it_stands(game: &Game, limits: &Limits) -> Evidence {
    let (board, standing) = (game.board(), Standing::during(game, limits));
    let (dead, outlook) = (standing.dead, &standing.outlook);
    let [count, guess] = [PointSet::EMPTY, dead].map(|dead| standing.reckon(game, dead));
    let mut evidence = Evidence::of(Remark::StrictCount(count));
    for colour in Colour::BOTH {
        let open = board.empty_points() - count.forfeited();
        let likely = open.iter().filter(|&point| outlook.share(colour, point) > LIKELY);
        evidence = evidence.mark(Mark::Likely(colour), likely.collect::<PointSet>());
    }
    evidence = evidence.then(territories(&count));
    let is_telling =
        guess != count && guess.neutral().len() * TOO_OPEN < board.size().points().len();
    if is_telling {
        evidence.and(Remark::Estimate(dead, guess)).mark(Mark::Doubtful, dead)
    } else {
        evidence.and(Remark::Outlook(outlook.lead(game, Colour::Black).round() as i32))
    }
}

/// Why the stones that are proposed as dead are so, and what counts for nobody.
pub(super) fn proposal(game: &Game, standing: &Standing) -> Evidence {
    let (board, size) = (game.board(), game.board().size());
    let &Standing { dead, proved, ref sekis, .. } = standing;
    let (counted, count) = (board.without(dead), standing.reckon(game, dead));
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
    let neutral = count.area.territory().neutral() - shared;
    let unclosed = open_area(&counted, neutral).len();
    let (open, forfeited) = (neutral.len() - unclosed, count.forfeited().len());
    let notes = (dead.is_empty().then_some(Remark::NoneDead).into_iter())
        .chain(sekis.iter().copied().map(Remark::Seki))
        .chain((forfeited > 0).then_some(Remark::SekiEyes(forfeited)))
        .chain((unclosed > 0).then_some(Remark::OpenArea(unclosed)))
        .chain((open > 0).then_some(Remark::Unfinished(open)));
    notes.fold(evidence, Evidence::and)
}

pub(super) fn steps(scoring: Scoring, dead: PointSet) -> Vec<CountStep> {
    let sides = Colour::BOTH.into_iter().flat_map(|colour| match scoring {
        Scoring::Area => [CountStep::Stones(colour), CountStep::Territory(colour)],
        Scoring::Territory => [CountStep::Territory(colour), CountStep::Prisoners(colour)],
    });
    (!dead.is_empty())
        .then_some(CountStep::Lift(dead))
        .into_iter()
        .chain(sides)
        .chain([CountStep::Result])
        .collect()
}

pub(super) fn aloud(count: Reckoning, step: CountStep) -> Evidence {
    let shown = match step {
        CountStep::Lift(dead) => Evidence::default().mark(Mark::Captured, dead),
        CountStep::Stones(colour) => {
            Evidence::default().mark(Mark::Focus, count.area.stones(colour))
        }
        CountStep::Territory(colour) | CountStep::Prisoners(colour) => territory(&count, colour),
        CountStep::Result => marks(&count, PointSet::EMPTY),
    };
    shown.and(Remark::Counting(step, count))
}
