//! What a move does.

use super::catalogue::{Words, say};
use super::phrases::extent;
use crate::rules::{Point, PointSet};
use crate::tutor::purpose::{Effect, Purpose, Race, Subject};

impl Words {
    pub(super) fn purpose(&self, purpose: &Purpose) -> String {
        let &Purpose { colour, point, ref effect, subject, .. } = purpose;
        let it = &match subject {
            Subject::Numbered(number) => say!(self, "purpose-numbered", colour, number),
            _ => say!(self, "purpose-subject", point, subject = <&str>::from(subject)),
        };
        match *effect {
            Effect::VitalPoint(shape, _) => {
                say!(self, "purpose-vital-point", it, shape = <&str>::from(shape))
            }
            Effect::Divides(_) => say!(self, "purpose-divides", it),
            Effect::Joins => say!(self, "purpose-joins", it),
            Effect::DeniesJoin => say!(self, "purpose-denies-join", it, colour),
            Effect::Takes { stones, is_breathless: breathless } => {
                say!(self, "purpose-takes", it, colour, stones, breathless)
            }
            Effect::CompletesEye(eye) => {
                let (points, first, last) = extent(eye);
                say!(self, "purpose-completes-eye", it, points, first, last)
            }
            Effect::GuardsEye(eye) => say!(self, "purpose-guards-eye", it, colour, eye),
            Effect::HoldsBorder(kept) => {
                say!(self, "purpose-holds-border", it, at = self.points(kept))
            }
            Effect::SpoilsEye(eye) => say!(self, "purpose-spoils-eye", it, eye),
            Effect::Reduces(lost) => say!(self, "purpose-reduces", it, at = self.points(lost)),
            Effect::DeniesEyes => say!(self, "purpose-denies-eyes", it, colour),
            Effect::DeniesDivision => say!(self, "purpose-denies-division", it, colour),
            Effect::Snapback { bait, stones } => {
                say!(self, "purpose-snapback", it, colour, point, bait, stones)
            }
            Effect::ThrowIn(bait) => say!(self, "purpose-throw-in", it, colour, point, bait),
            Effect::Feeds { bait, shape } => {
                say!(self, "purpose-feeds", it, colour, bait, shape = <&str>::from(shape))
            }
            Effect::CannotConnect(group) => say!(self, "purpose-cannot-connect", it; &group),
            Effect::CannotApproach(points) => {
                let (_, first, last) = extent(points);
                say!(self, "purpose-cannot-approach", it, colour, first, last)
            }
            Effect::Miai(first, second) => say!(self, "purpose-miai", it, colour, first, second),
            Effect::Connects(stone) => say!(self, "purpose-connects", it, colour, stone),
            Effect::Cuts { stone, is_atari: atari } => {
                say!(self, "purpose-cuts", it, colour, stone, atari)
            }
            Effect::Bars(stone) => say!(self, "purpose-bars", it, colour, stone),
            Effect::Ladder => say!(self, "purpose-ladder", it, colour),
            Effect::LadderBroken(stones) => {
                say!(self, "purpose-ladder-broken", colour, at = self.points(stones))
            }
            Effect::Net(ref ways) => say!(self, "purpose-net", it, colour, ways = self.ways(ways)),
            Effect::Holds { ref ways, is_link: link } => {
                say!(self, "purpose-holds", it, colour, link, ways = self.ways(ways))
            }
            Effect::Wedges(first, second) => {
                say!(self, "purpose-wedges", it, colour, first, second)
            }
            Effect::Underneath(stone) => say!(self, "purpose-underneath", it, colour, stone),
            Effect::Threatens { next, lives } => say!(self, "purpose-threatens", it, next, lives),
            Effect::Forestalls { lives } => say!(self, "purpose-forestalls", it, colour, lives),
            Effect::Offers(stones) => say!(self, "purpose-offers", it, stones),
            Effect::OffersKo(bait) => say!(self, "purpose-offers-ko", it, colour, bait),
            Effect::Shortens { bait, group } => say!(self, "purpose-shortens", it, bait; &group),
            Effect::Squeezes { filled, liberties } => {
                say!(self, "purpose-squeezes", it, colour, filled, liberties)
            }
            Effect::UnderTheStones(stones) => {
                say!(self, "purpose-under-the-stones", it, colour, stones)
            }
            Effect::DoubleAtari(first, second) => {
                say!(self, "purpose-double-atari", it, colour, first, second)
            }
            Effect::Rescues(group) => say!(self, "purpose-rescues", it; &group),
            Effect::Traps(group) => say!(self, "purpose-traps", it; &group),
            Effect::LinksUp(group) => say!(self, "purpose-links-up", it; &group),
            Effect::TakesMiddle => say!(self, "purpose-takes-middle", it),
            Effect::BreaksIn => say!(self, "purpose-breaks-in", it),
            Effect::Atari { flight, liberties, captures: true, .. } => {
                say!(self, "purpose-atari-despite-capture", it, colour, flight, liberties)
            }
            Effect::Atari { flight, liberties, is_to_edge: edge, .. } => {
                say!(self, "purpose-atari", it, colour, flight, liberties, edge)
            }
            Effect::Runs(liberties) => say!(self, "purpose-runs", it, liberties),
            Effect::BreaksOut(liberties) => say!(self, "purpose-breaks-out", it, liberties),
            Effect::Counterattacks(group) => say!(self, "purpose-counterattacks", it; &group),
            Effect::Blocks(liberties) => say!(self, "purpose-blocks", it, colour, liberties),
            Effect::Race(ref race) if matches!(subject, Subject::Numbered(_)) => {
                self.race(race, it)
            }
            Effect::Race(ref race) => self.race(race, &point.to_string()),
        }
    }

    fn ways(&self, ways: &[(Point, Point)]) -> String {
        self.list(ways.iter().map(|&(way, stop)| say!(self, "purpose-way", way, stop)))
    }

    fn race(&self, race: &Race, point: &str) -> String {
        let (colour, shared): (_, PointSet) = (race.winner.colour, race.shared());
        let count = say!(
            self,
            "race-count",
            point,
            colour,
            stone = race.winner.stone,
            liberties = race.winner.liberties.len(),
            rival = race.loser.stone,
            against = race.loser.liberties.len(),
            shared = shared.len()
        );
        let eye = race.eye.map(|point| say!(self, "race-eye", colour, point));
        let approach = race.approach.map(|point| say!(self, "race-approach", colour, point));
        self.paragraph([count].into_iter().chain(eye).chain(approach))
    }
}
