//! The words of a whole game: the coach, the dead stones, and an engine that fails.

use super::catalogue::{Words, say};
use super::phrases::{LONGEST_LIST, extent};
use crate::opponent::{RivalFault, Seki, Trouble};
use crate::rules::{Colour, PointSet, Scoring};
use crate::tutor::Opponent;
use crate::tutor::game::{Advice, Caption, DeadGroup, Remark, Rescue};

impl Words {
    pub(super) fn caption(&self, caption: Caption) -> String {
        match caption {
            Caption::Playing { terms, komi, handicap_points: points, scoring } => {
                let who = match terms.opponent {
                    Opponent::Computer => say!(self, "caption-you-are", colour = terms.learner()),
                    Opponent::Friend => String::new(),
                    Opponent::Nobody => say!(self, "caption-free-board"),
                };
                if terms.first_capture {
                    return self.paragraph([who, say!(self, "caption-first-capture")]);
                }
                let repaid = (points > 0).then(|| say!(self, "caption-handicap", points));
                let rules = (scoring == Scoring::Territory).then(|| say!(self, "caption-japanese"));
                let terms = [Some(who), rules, Some(say!(self, "caption-komi", komi)), repaid];
                self.paragraph(terms.into_iter().flatten())
            }
            Caption::Agreeing(Scoring::Area) => say!(self, "caption-agreeing"),
            Caption::Agreeing(Scoring::Territory) => say!(self, "caption-agreeing-japanese"),
            Caption::OwnCount { colour, komi } => say!(self, "caption-own-count", colour, komi),
            Caption::Counting => say!(self, "caption-counting"),
        }
    }

    /// Paragraphs, one to a line.
    pub(super) fn remark(&self, remark: &Remark) -> String {
        match *remark {
            Remark::Coach(ref advice) => self.advice(advice),
            Remark::CoachIsOn(true) => say!(self, "coach-on"),
            Remark::CoachIsOn(false) => say!(self, "coach-off"),
            Remark::OfferBack => say!(self, "game-offer-back"),
            Remark::TakenBack(moves) => say!(self, "game-taken-back", moves),
            Remark::Suggested(point) => say!(self, "game-suggested", point),
            Remark::OpenBorder { inside, gap, stone, colour } => {
                say!(self, "pass-open-border", inside, gap, stone, colour)
            }
            Remark::Undecided { group, is_own: true } => say!(self, "pass-danger" ; &group),
            Remark::Undecided { group, is_own: false } => say!(self, "pass-missed-chance" ; &group),
            Remark::NeutralsLeft(points, Scoring::Area) => say!(self, "pass-neutrals-left", points),
            Remark::NeutralsLeft(points, Scoring::Territory) => {
                say!(self, "pass-neutrals-left-japanese", points)
            }
            Remark::OpenArea(points) => say!(self, "pass-open-area", points),
            Remark::MustWin => say!(self, "game-must-win"),
            Remark::Outlook(lead) => self.paragraph([say!(self, "count-outlook"), self.lead(lead)]),
            Remark::WideOpen => say!(self, "pass-early"),
            Remark::StrictCount(ref count) => self.strict_count(count),
            Remark::Estimate(dead, count) => {
                let (naming, stones, stone, at) = self.stones(dead);
                let [black, white] = Colour::BOTH.map(|colour| count.score(colour));
                say!(self, "count-estimate", naming, stones, stone, at, black, white)
            }
            Remark::NoneDead => say!(self, "dead-none"),
            Remark::Dead(ref group) => self.dead(group),
            Remark::Seki(ref seki) => self.seki(seki),
            Remark::SekiEyes(points) => say!(self, "seki-eyes", points),
            Remark::Unfinished(points) => say!(self, "dead-unfinished", points),
            Remark::Toggled { group, is_dead: true } => say!(self, "dead-marked" ; &group),
            Remark::Toggled { group, is_dead: false } => say!(self, "dead-unmarked" ; &group),
            Remark::Uncapturable(group) => say!(self, "dead-uncapturable" ; &group),
            Remark::PlayOn(Scoring::Area) => say!(self, "dead-play-on"),
            Remark::PlayOn(Scoring::Territory) => say!(self, "dead-play-on-japanese"),
            Remark::Counting(step, count) => self.counting(step, &count),
            Remark::OtherWay(ref count) => self.other_way(count),
            Remark::GoesRound => say!(self, "game-goes-round"),
            Remark::Resigned(colour) => say!(self, "game-resigned", colour),
            Remark::FirstCapture(colour) => say!(self, "game-first-capture", colour),
            Remark::RivalFailed(ref fault) => {
                self.paragraph([self.rival_fault(fault), say!(self, "engine-game-kept")])
            }
        }
    }

    fn advice(&self, advice: &Advice) -> String {
        match *advice {
            Advice::InAtari(group, Rescue::Known) => say!(self, "coach-can-be-saved" ; &group),
            Advice::InAtari(group, Rescue::Unread) => say!(self, "coach-in-atari" ; &group),
            Advice::LeftInAtari(group, Rescue::Unread) => {
                say!(self, "coach-left-in-atari" ; &group)
            }
            Advice::LeftInAtari(group, Rescue::Known) => {
                say!(self, "coach-could-have-saved" ; &group)
            }
            Advice::SelfAtari(group) => say!(self, "coach-self-atari" ; &group),
            Advice::LostRun { group, chase: point, is_ladder: true } => {
                say!(self, "coach-ladder" , point; &group)
            }
            Advice::LostRun { group, chase: point, is_ladder: false } => {
                say!(self, "coach-lost-run" , point; &group)
            }
            Advice::OneLiberty(group) => say!(self, "coach-one-liberty"; &group),
            Advice::ThrownAway { group, chase: point } => {
                say!(self, "coach-thrown-away", point; &group)
            }
            Advice::Hopeless(group) => say!(self, "coach-hopeless"; &group),
            Advice::Overlooked { group, chase: point } => {
                say!(self, "coach-overlooked", point; &group)
            }
            Advice::FilledEye(point) => say!(self, "coach-filled-eye", point),
            Advice::FilledTerritory(point, Scoring::Area) => {
                say!(self, "coach-filled-territory", point)
            }
            Advice::FilledTerritory(point, Scoring::Territory) => {
                say!(self, "coach-filled-territory-japanese", point)
            }
            Advice::FirstLine(point) => say!(self, "coach-first-line", point),
            Advice::Ko { banned: colour, point } => say!(self, "coach-ko", colour, point),
        }
    }

    /// How a set of stones is named, how many they are, the first of them, and all of them.
    pub(super) fn stones(&self, stones: PointSet) -> (&'static str, usize, String, String) {
        let (count, first, _) = extent(stones);
        let naming = match count {
            1 => "one",
            _ if count <= LONGEST_LIST / 2 => "few",
            _ => "many",
        };
        (naming, count, first, self.points(stones))
    }

    fn dead(&self, group: &DeadGroup) -> String {
        let (naming, stones, stone, at) = self.stones(group.stones);
        let (colour, eyes, eye) =
            (group.colour, group.real_eyes.len(), self.eyes(&group.real_eyes));
        let fake = group.false_eyes.first().map_or("none".into(), |point| point.to_string());
        if group.is_proved {
            say!(self, "dead-proved", colour, naming, stones, stone, at, eyes, eye, fake)
        } else {
            say!(self, "dead-estimated", colour, naming, stones, stone, at, eyes, eye, fake)
        }
    }

    fn seki(&self, seki: &Seki) -> String {
        let ((naming, stones, stone, at), proved) = (self.stones(seki.stones), seki.is_proved);
        match seki.shared.first() {
            Some(point) => say!(self, "seki-around", point, proved),
            None => say!(self, "seki-stones", naming, stones, stone, at, proved),
        }
    }

    pub(crate) fn rival_fault(&self, fault: &RivalFault) -> String {
        let said = fault.last_words.join(" | ");
        let said = (!said.is_empty()).then(|| say!(self, "engine-last-words", said));
        self.paragraph([self.trouble(&fault.engine, &fault.trouble)].into_iter().chain(said))
    }

    fn trouble(&self, engine: &str, trouble: &Trouble) -> String {
        match trouble {
            Trouble::NotACommand => say!(self, "engine-not-a-command", engine),
            Trouble::NotStarted(why) => say!(self, "engine-not-started", engine, why),
            Trouble::Stopped => say!(self, "engine-stopped", engine),
            Trouble::Quit { asked } => say!(self, "engine-quit", engine, asked),
            Trouble::Refused { asked, reply } => say!(self, "engine-refused", engine, asked, reply),
            Trouble::Silent { asked, patience } => {
                say!(self, "engine-silent", engine, asked, seconds = patience.as_secs_f64())
            }
            Trouble::NotAMove(reply) => say!(self, "engine-not-a-move", engine, reply),
            &Trouble::Illegal(point) => say!(self, "engine-illegal", engine, point),
            &Trouble::NotSquare(size) => say!(self, "engine-not-square", engine, size),
        }
    }
}
