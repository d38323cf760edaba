//! Finds a puzzle's themes in its proof.

use strum::VariantArray;

use super::proof::Proof;
use super::told::Told;
use super::{Theme, tesuji};
use crate::analysis::{EyeKind, Eyes, Shape, new_ataris, pass_alive};
use crate::rules::grid::Grid;
use crate::rules::{Board, Move, PointSet};
use crate::solver::{Fate, Goal, Position};
use crate::tutor::Ply;

type Fits = Vec<(Theme, bool)>;

/// The themes that are worth most to a puzzle on any life and death, the rarest first.
const PRIZED: [Theme; 5] = [
    Theme::UnderTheStones,
    Theme::BentFour,
    Theme::CornerShapes,
    Theme::SideShapes,
    Theme::Shortage,
];

/// The main one first, and none at all if the one that is wanted is not among them. The tutor's words
/// must show the main one. A theme of Part 4 is only ever that, since a puzzle that merely touches on
/// it can be solved without it.
pub(super) fn themes(proof: &mut Proof, wanted: Option<Theme>) -> Vec<Theme> {
    let plies = proof.plies();
    let basic = basic(proof, &plies);
    let shows = |&theme: &Theme| {
        // A link is slow to explain, so that waits for the trial.
        let is_taken_on_trust = proof.start.goal.is_link() && proof.told.is_none();
        let comes_down = theme.space().is_some()
            && Told::of(proof).is_some_and(|told| told.ends_in_space_of(theme));
        (basic.contains(&theme) || comes_down || tesuji::may_show(theme, proof, &plies))
            && (is_taken_on_trust || Told::of(proof).is_some_and(|told| told.shows(theme)))
    };
    let choices = match wanted {
        Some(theme) => vec![theme],
        None => [&PRIZED[..], &basic, &[Theme::Miai]].concat(),
    };
    let main = choices.into_iter().find(shows);
    let others = basic.iter().copied().filter(|&theme| main.is_some_and(|main| main != theme));
    main.into_iter().chain(others).collect()
}

/// Those of Parts 1 and 2.
fn basic(proof: &Proof, plies: &[Ply]) -> Vec<Theme> {
    let found = match (proof.start.goal, proof.fate) {
        (_, Fate::Ko) if plies.len() == 1 => vec![(Theme::TakeTheKo, proof.makes_ko())],
        (_, Fate::Ko) => vec![(Theme::Ko, proof.makes_ko())],
        (_, Fate::Seki) => vec![(Theme::Seki, true)],
        (Goal::Capture, _) if plies.len() == 1 => vec![(at_once(&plies[0]), true)],
        (Goal::Capture, _) => [sacrifices(plies), chase(proof, plies)].concat(),
        (Goal::Save, _) => {
            let joins =
                plies[0].touches(proof.defender).count() > 1 && plies[0].captured().is_empty();
            vec![(if joins { Theme::Connect } else { Theme::Escape }, true)]
        }
        (Goal::Kill | Goal::Live, _) => [sacrifices(plies), eyes(proof, plies)].concat(),
        (Goal::Connect | Goal::Cut, _) => Vec::new(),
    };
    let mut themes: Vec<Theme> =
        found.into_iter().filter_map(|(theme, fits)| fits.then_some(theme)).collect();
    themes.sort();
    themes.dedup();
    themes
}

/// The theme of a capture that ends the puzzle.
pub(super) fn at_once(ply: &Ply) -> Theme {
    let (before, size) = (&ply.before.board, ply.before.board.size());
    let joined =
        size.flood(size.neighbours(ply.point), before.stones(ply.before.to_play)).with(ply.point);
    let is_breathless = (before.liberties_of(joined) - ply.point.into()).is_empty();
    match (ply.after.ko, is_breathless) {
        (Some(_), _) => Theme::TakeTheKo,
        (None, true) => Theme::CaptureFirst,
        (None, false) => Theme::CaptureNow,
    }
}

/// The theme of a move that offers a single stone.
pub(super) fn sacrifice(offer: &Ply) -> Option<Theme> {
    offer.sacrifice()?.only()?;
    let taken = Ply::of(offer.after, offer.after.board.liberties(offer.point).only()?)?;
    if Ply::of(taken.after, offer.point).is_some_and(|retaken| retaken.captured().len() > 1) {
        return Some(Theme::Snapback);
    }
    (offer.touches(offer.after.to_play).count() > 1).then_some(Theme::ThrowIn)
}

fn sacrifices(plies: &[Ply]) -> Fits {
    plies.iter().step_by(2).filter_map(sacrifice).map(|theme| (theme, true)).collect()
}

fn chase(proof: &Proof, plies: &[Ply]) -> Fits {
    let (first, target, defender) = (&plies[0], proof.start.target, proof.defender);
    let (board, size) = (&first.before.board, first.before.board.size());
    let liberties =
        |board: &Board| target.first().map(|stone| board.liberties(stone)).unwrap_or_default();
    let ataris = new_ataris(board, &first.after.board, defender);
    if size.parts(target).count() > 1 {
        let forks = ataris.iter().filter(|(stones, _)| stones.meets(target)).count() > 1;
        return vec![(
            Theme::DoubleAtari,
            forks && plies.len() == 3 && first.sacrifice().is_none(),
        )];
    }
    let is_quiet = first.captured().is_empty() && first.sacrifice().is_none();
    let flight =
        liberties(&first.after.board).only().filter(|_| is_quiet && liberties(board).len() == 2);
    let attacks = || plies[..plies.len() - 1].iter().step_by(2);
    let runs = || plies.iter().skip(1).step_by(2);
    let is_all_ataris =
        attacks().all(|ply| liberties(&ply.after.board).len() == 1 && ply.sacrifice().is_none());
    let in_the_open = runs().filter(|ply| {
        size.depth(ply.point) > 0 && liberties(&ply.before.board).contains(ply.point)
    });
    let is_ladder = is_all_ataris
        && in_the_open.count() >= 2
        && runs().all(|ply| ply.touches(defender).count() == 1);
    // An atari that the other side cannot answer is no race.
    let is_race = liberties(&first.after.board).len() > 1 && tesuji::is_race(proof, plies, 2);
    let is_friend = |group: PointSet| group != target && board.liberties_of(group).len() > 2;
    let cuts = first.touches(defender).any(is_friend)
        && first.touches(defender).any(|group| group == target);
    let to_edge = flight.is_some_and(|flight| {
        size.depth(flight) < size.depth(first.point) && size.depth(flight) <= 1
    });
    vec![
        (Theme::ConnectAndDie, attacks().any(|ply| cannot_connect(&ply.after, target))),
        (Theme::Race, is_race),
        (Theme::Net, is_net(first, target)),
        (Theme::Ladder, is_ladder),
        (Theme::Cut, cuts && is_quiet),
        (Theme::Edge, to_edge && !is_ladder && !is_race),
        (Theme::Atari, flight.is_some() && plies.len() == 3 && !is_race),
    ]
}

/// The move stands just beyond the target's two liberties, off the edge, and has no other business.
pub(super) fn is_net(ply: &Ply, target: PointSet) -> bool {
    let (board, size, liberties) =
        (&ply.before.board, ply.before.board.size(), ply.before.board.liberties_of(target));
    let is_aloof = ply.touches(ply.after.to_play).count() == 0
        && ply.touches(ply.before.to_play).all(|own| board.liberties_of(own).len() > 2);
    liberties.len() == 2
        && size.beside(liberties).contains(ply.point)
        && size.depth(ply.point) > 0
        && is_aloof
}

/// The target is in atari, and its liberty joins it to other stones that would be in atari with it.
pub(super) fn cannot_connect(position: &Position, target: PointSet) -> bool {
    let group = position.board.groups_at(target);
    position.board.liberties_of(group).only().is_some_and(|point| {
        position.after(Move::Place(point)).is_some_and(|Position { board, .. }| {
            let captures = board.occupied() != position.board.occupied().with(point);
            board.group(point).len() > group.len().max(2) + 1
                && board.liberties(point).len() == 1
                && !captures
        })
    })
}

fn eyes(proof: &Proof, plies: &[Ply]) -> Fits {
    let (first, defender, is_kill) = (&plies[0], proof.defender, proof.start.goal == Goal::Kill);
    let (board, size) = (&first.before.board, first.before.board.size());
    let room = |position: &Position| proof.reader.solver.eye_space(position).unwrap_or_default();
    let space_taken = |ply: &Ply| {
        let space = size.flood(ply.point.into(), size.points() - ply.before.board.stones(defender));
        let is_whole = ply.captured().is_empty()
            && space == room(&ply.before)
            && (space.len() > 3
                || Shape::of(size, space).is_some_and(|(_, vital)| vital == Some(ply.point)));
        let is_its_size = |theme: &Theme| is_whole && theme.space() == Some(space.len());
        Theme::VARIANTS.iter().copied().find(is_its_size)
    };
    let space = space_taken(first);
    let spoils = |board: &Board| {
        let eyes = Eyes::of(board, defender, board.stones(defender));
        eyes.all.iter().any(
            |eye| matches!(eye.kind, EyeKind::False { spoilers } if spoilers.contains(first.point)),
        )
    };
    let is_diagonal = if is_kill {
        spoils(proof.end.board())
    } else {
        first.instead().is_some_and(|lost| spoils(lost.board()))
    };
    let wall = board.stones(defender.opponent()) - proof.region.unwrap_or_default();
    let is_border = size.around(first.point.into()).meets(wall);
    let shrinks = |before: &Position, after: &Position| room(after).len() < room(before).len();
    let reduces = first.captured().is_empty()
        && is_border
        && if is_kill {
            shrinks(&first.before, &first.after)
        } else {
            first.instead().is_some_and(|lost| shrinks(&first.after, &lost.after))
        };
    let is_placement = is_kill
        && room(&first.before).contains(first.point)
        && !size.around(first.point.into()).meets(board.stones(defender.opponent()))
        && (size.neighbours(first.point) & board.stones(defender)).len() <= 1
        && new_ataris(board, first.board(), defender).is_empty()
        && first.sacrifice().is_none();
    let by_corner = board.empty_points().meets(size.corners() & size.neighbours(first.point));
    let is_plain = plies.len() == 1
        && if is_kill {
            room(&first.after).len() <= 2 || space == Some(Theme::ThreePoints)
        } else {
            pass_alive(&first.after.board, defender).eyes.len() <= 3
        };
    let mut fits = vec![
        (Theme::TwoEyesNow, is_plain),
        (Theme::FalseEye, is_diagonal),
        (Theme::Reduction, reduces && !is_diagonal && !is_plain),
        (Theme::Placement, is_placement && space.is_none() && !is_plain),
        (Theme::Corner, by_corner && !is_plain),
        (Theme::Centre, proof.start.is_in_the_centre()),
    ];
    fits.extend(space.map(|theme| (theme, true)));
    fits
}
