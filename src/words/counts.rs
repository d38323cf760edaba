//! The count of a whole game, by area or by territory and prisoners.

use super::catalogue::{Words, say};
use crate::format::writing::colour_word;
use crate::rules::{Colour, Reckoning, Score, Scoring};
use crate::tutor::game::CountStep;

impl Words {
    pub(super) fn strict_count(&self, count: &Reckoning) -> String {
        let neutral = say!(self, "count-neutral", points = count.neutral().len());
        let lead = match count.winner() {
            Some(colour) => say!(self, "count-leads", colour, points = count.margin()),
            None => say!(self, "count-level"),
        };
        [say!(self, "count-strictly"), self.sums(count), self.paragraph([neutral, lead])].join("\n")
    }

    fn sums(&self, count: &Reckoning) -> String {
        let sum = |colour: Colour| {
            let (points, komi, score) =
                (count.territory(colour).len(), count.area.komi(colour), count.score(colour));
            if count.scoring == Scoring::Territory {
                let prisoners = count.prisoners(colour);
                return say!(self, "count-sum-japanese", colour, points, prisoners, komi, score);
            }
            let (stones, handicap) =
                (count.area.stones(colour).len(), count.area.handicap_points(colour));
            say!(self, "count-sum", colour, stones, points, komi, handicap, score)
        };
        Colour::BOTH.map(sum).join("\n")
    }

    pub(super) fn counting(&self, step: CountStep, count: &Reckoning) -> String {
        let area = &count.area;
        match (step, count.scoring) {
            (CountStep::Lift(dead), scoring) => {
                let (naming, stones, stone, at) = self.stones(dead);
                let kept = (scoring == Scoring::Territory)
                    .then(|| say!(self, "count-lift-japanese", stones));
                let lifted = say!(self, "count-lift", naming, stones, stone, at);
                self.paragraph([lifted].into_iter().chain(kept))
            }
            (CountStep::Stones(colour), _) => {
                say!(self, "count-stones", colour, stones = area.stones(colour).len())
            }
            (CountStep::Territory(colour), Scoring::Area) => {
                let (points, area) = (count.territory(colour).len(), area.area(colour).len());
                self.with_extras(
                    say!(self, "count-territory", colour, points, area),
                    area,
                    colour,
                    count,
                )
            }
            (CountStep::Territory(colour), Scoring::Territory) => {
                let points = count.territory(colour).len();
                let enclosed = say!(self, "count-territory-japanese", colour, points);
                let points = area.territory().owned_by(colour).len() - points;
                let in_seki = (points > 0).then(|| say!(self, "seki-eyes", points));
                self.paragraph([enclosed].into_iter().chain(in_seki))
            }
            (CountStep::Prisoners(colour), _) => {
                let prisoners = count.prisoners(colour);
                let sum = count.territory(colour).len() + prisoners;
                self.with_extras(
                    say!(self, "count-prisoners", colour, prisoners, sum),
                    sum,
                    colour,
                    count,
                )
            }
            (CountStep::Result, _) => {
                let result = match count.winner() {
                    Some(colour) => say!(self, "result-win", colour, points = count.margin()),
                    None => say!(self, "result-draw"),
                };
                [self.sums(count), result].join("\n")
            }
        }
    }

    /// `told` has come to `sum`. Any komi and handicap points are added to it.
    fn with_extras(&self, told: String, sum: usize, colour: Colour, count: &Reckoning) -> String {
        let (komi, points) = (count.area.komi(colour), count.area.handicap_points(colour));
        let with_komi = (komi != Score::ZERO)
            .then(|| say!(self, "count-with-komi", komi, score = Score::whole(sum) + komi));
        let with_handicap = (points > 0)
            .then(|| say!(self, "count-with-handicap", points, score = count.score(colour)));
        self.paragraph([told].into_iter().chain(with_komi).chain(with_handicap))
    }

    pub(super) fn other_way(&self, count: &Reckoning) -> String {
        let [by_area, by_territory] = [Scoring::Area, Scoring::Territory].map(|way| count.by(way));
        let other = if count.scoring == Scoring::Area { by_territory } else { by_area };
        let [black, white] = Colour::BOTH.map(|colour| other.score(colour));
        let [black_territory, white_territory] =
            Colour::BOTH.map(|colour| other.territory(colour).len());
        let (komi, margin) = (count.area.komi(Colour::White), other.margin());
        let colour = other.winner().map_or("none", colour_word);
        let [black_stones, white_stones] = Colour::BOTH.map(|colour| match other.scoring {
            Scoring::Area => count.area.stones(colour).len(),
            Scoring::Territory => count.prisoners(colour),
        });
        let way = if other.scoring == Scoring::Area { "area" } else { "territory" };
        let tally = say!(
            self,
            "count-other-way",
            way,
            black_territory,
            black_stones,
            black,
            white_territory,
            white_stones,
            white,
            komi,
            colour,
            margin
        );
        let is_repaid = count.area.handicap_points(Colour::White) > 0;
        let handicap = is_repaid.then(|| say!(self, "count-no-handicap-points"));
        let why = match (by_territory.forfeited().len(), count.lead() != other.lead()) {
            (1.., _) if other.scoring == Scoring::Area => say!(self, "count-with-seki"),
            (1.., _) => say!(self, "count-without-seki"),
            (0, true) if is_repaid => say!(self, "count-differs-by-handicap"),
            (0, true) => say!(self, "count-differs-by-stones"),
            (0, false) => String::new(),
        };
        self.paragraph([tally].into_iter().chain(handicap).chain([why]))
    }
}
