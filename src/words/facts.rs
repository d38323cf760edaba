use super::catalogue::{Words, say};
use super::phrases::{LONGEST_LIST, extent};
use crate::content::Quantity;
use crate::rules::{Colour, Count, Illegal, Point, Score};
use crate::tutor::reason::Fact;

impl Words {
    pub(super) fn fact(&self, fact: &Fact) -> String {
        match *fact {
            Fact::Liberties(group) => say!(self, "fact-liberties" ; &group),
            Fact::StoneAt(point, colour) => say!(self, "fact-stone-at", point, colour),
            Fact::Empty(point) => say!(self, "fact-empty", point),
            Fact::Diagonal(point, group) => say!(self, "fact-diagonal" , point; &group),
            Fact::NotBeside(point, group) => say!(self, "fact-not-beside" , point; &group),
            Fact::Joined(joined, stones) => {
                say!(self, "fact-joined", at = self.points(joined), stones)
            }
            Fact::Apart(one, other) => say!(self, "fact-apart", one, other),
            Fact::GroupSize(group) => say!(self, "fact-group-size" ; &group),
            Fact::InAtari(ref groups) => {
                self.paragraph(groups.iter().map(|group| say!(self, "fact-in-atari"; group)))
            }
            Fact::Refused(colour, point, why) => self.refusal(colour, point, why),
            Fact::Allowed { point, captured: 0, group } => {
                say!(self, "fact-allowed" , point; &group)
            }
            Fact::Allowed { point, captured: stones, group } => {
                let (colour, liberties) = (group.colour, group.liberties.len());
                say!(self, "fact-allowed-capturing", colour, point, stones, liberties)
            }
            Fact::RealEye(eye) => {
                let (points, first, last) = extent(eye);
                say!(self, "fact-real-eye", points, first, last)
            }
            Fact::FalseEye { point, owner: colour, spoilers } => {
                say!(self, "fact-false-eye", point, colour, at = self.points(spoilers))
            }
            Fact::NotAnEye(point) => say!(self, "fact-not-an-eye", point),
            Fact::Eyes(colour, ref eyes) => {
                say!(self, "fact-eyes", colour, eyes = eyes.len(), at = self.eyes(eyes))
            }
            Fact::Territory(point, colour) => say!(self, "fact-territory", point, colour),
            Fact::Reaches { point, stone, colour } => {
                say!(self, "fact-reaches", point, stone, colour)
            }
            Fact::Neutral(point) => say!(self, "fact-neutral", point),
            Fact::Dead(dead) if dead.len() <= LONGEST_LIST => {
                say!(self, "fact-dead", stones = dead.len(), at = self.points(dead))
            }
            Fact::Dead(dead) => say!(self, "fact-many-dead", stones = dead.len()),
            Fact::NotDead(group) => say!(self, "fact-not-dead" ; &group),
            Fact::Unsettled { owner: colour, kill, live } => {
                say!(self, "fact-unsettled", colour, kill, live)
            }
            Fact::Amount(Quantity::Groups(colour), groups) => {
                say!(self, "fact-groups", colour, groups)
            }
            Fact::Amount(Quantity::Stones(colour), stones) => {
                say!(self, "fact-stones", colour, stones)
            }
            Fact::Amount(Quantity::Territory(colour), points) => {
                say!(self, "fact-points-of-territory", colour, points)
            }
            Fact::Amount(_, amount) => say!(self, "fact-amount", amount),
            Fact::Area(colour, count) => {
                self.total(colour, &count, Score::ZERO, Score::whole(count.area(colour).len()))
            }
            Fact::Rows(colour, ref rows, total) => {
                let rows = self.series(rows.iter().map(usize::to_string));
                match total {
                    Some(total) => say!(self, "fact-rows", colour, rows, total),
                    None => say!(self, "fact-first-rows", colour, rows),
                }
            }
            Fact::Total(colour, count) => {
                self.total(colour, &count, count.komi(colour), count.score(colour))
            }
            Fact::Result(count) => {
                let [black, white] = Colour::BOTH.map(|colour| count.score(colour));
                let (area, komi) = (count.area(Colour::White).len(), count.komi(Colour::White));
                self.paragraph([
                    say!(self, "fact-scores", black, white, area, komi),
                    self.result(&count),
                ])
            }
        }
    }

    fn refusal(&self, colour: Colour, point: Point, why: Illegal) -> String {
        match why {
            Illegal::OffBoard => say!(self, "illegal-off-board", point),
            Illegal::Occupied => say!(self, "illegal-occupied", point),
            Illegal::Suicide { stones } => {
                say!(self, "illegal-suicide", point, colour, stones = stones.len())
            }
            Illegal::Ko { taken_by } => {
                say!(self, "illegal-ko", point, colour = taken_by.colour, earlier = taken_by.action)
            }
            Illegal::Superko { before } => {
                let (number, colour, earlier) = (before.number, before.colour, before.action);
                say!(self, "illegal-superko", point, number, colour, earlier)
            }
            Illegal::GameOver => say!(self, "illegal-game-over", point),
        }
    }

    fn total(&self, colour: Colour, count: &Count, komi: Score, total: Score) -> String {
        let (stones, points) =
            (count.stones(colour).len(), count.territory().owned_by(colour).len());
        say!(self, "fact-total", colour, stones, points, komi, total)
    }

    pub(super) fn result(&self, count: &Count) -> String {
        match count.winner() {
            Some(colour) => say!(self, "result-win", colour, points = count.margin()),
            None => say!(self, "result-draw"),
        }
    }
}
