//! Moves, and what they lead to.

use super::catalogue::{Words, say};
use super::phrases::extent;
use crate::rules::Played;
use crate::solver::{Basis, Fate, Finding, Goal};
use crate::tutor::Spelt;
use crate::tutor::reason::{BentFour, Ending, Event, Mistake, Notice};

/// A longer line is told by its first moves and its last.
const MOVES_TOLD: usize = 6;

impl Words {
    pub(super) fn event(&self, event: &Event) -> String {
        match *event {
            Event::Line(ref moves) => self.line(moves),
            Event::Capture(played) => {
                say!(self, "event-capture", point = played.action, stones = played.captured.len())
            }
            Event::Atari(group) => say!(self, "event-atari" ; &group),
            Event::Ko { banned: colour, point } => say!(self, "event-ko", colour, point),
            Event::GameOver => say!(self, "event-game-over"),
        }
    }

    fn line(&self, moves: &[Played]) -> String {
        let told = |&Played { colour, action: point, captured, .. }: &Played| {
            say!(self, "line-move", colour, point, stones = captured.len())
        };
        let Some((last, most)) = moves.split_last() else { return String::new() };
        let (first, untold) = most.split_at(most.len().min(3));
        // A capture that went untold would make the last move look impossible.
        let is_cut_short =
            moves.len() > MOVES_TOLD && untold.iter().all(|played| played.captured.is_empty());
        let (series, last) = (|moves: &[Played]| self.series(moves.iter().map(told)), told(last));
        match most {
            [] => say!(self, "line-of-one", last),
            _ if is_cut_short => say!(self, "line-cut-short", most = series(first), last),
            _ => say!(self, "line-of-several", most = series(most), last),
        }
    }

    pub(super) fn mistake(&self, mistake: &Mistake) -> String {
        match *mistake {
            Mistake::SelfAtari(group) => say!(self, "mistake-self-atari" ; &group),
            Mistake::StillInAtari(group) => say!(self, "mistake-still-in-atari" ; &group),
            Mistake::OneLiberty(group) => say!(self, "mistake-one-liberty"; &group),
            Mistake::WrongSide { to_edge: true } => say!(self, "mistake-away-from-edge"),
            Mistake::WrongSide { to_edge: false } => say!(self, "mistake-wrong-side"),
            Mistake::MissedVitalPoint(point) => say!(self, "mistake-key-point", point),
            Mistake::OffVitalPoint(shape, point) => {
                say!(self, "mistake-off-vital-point", shape = <&str>::from(shape), point)
            }
            Mistake::MissedDoubleAtari(point) => say!(self, "mistake-double-atari", point),
            Mistake::FillsOwnEye => say!(self, "mistake-fills-own-eye"),
            Mistake::FillsEyeToBe => say!(self, "mistake-fills-eye-to-be"),
            Mistake::InsideOwnEye => say!(self, "mistake-inside-own-eye"),
            Mistake::ShrinksOwnSpace => say!(self, "mistake-shrinks-own-space"),
            Mistake::InsideTooSoon => say!(self, "mistake-inside-too-soon"),
            Mistake::LeftInAtari(group) => say!(self, "mistake-left-in-atari"; &group),
            Mistake::ShortRun(group) => say!(self, "mistake-short-run"; &group),
            Mistake::FalseEye(point) => say!(self, "mistake-false-eye", point),
            Mistake::ShortOfLiberties(point) => say!(self, "mistake-short-of-liberties", point),
            Mistake::OnlyKo => say!(self, "mistake-only-ko"),
            Mistake::OnlySeki => say!(self, "mistake-only-seki"),
            Mistake::TooSlow(Goal::Capture) => say!(self, "mistake-slow-capture"),
            Mistake::TooSlow(Goal::Save) => say!(self, "mistake-slow-rescue"),
            Mistake::TooSlow(Goal::Kill | Goal::Live) => say!(self, "mistake-slow-for-eyes"),
            Mistake::TooSlow(Goal::Connect | Goal::Cut) => say!(self, "mistake-slow-for-link"),
            Mistake::NoProgress => say!(self, "mistake-no-progress"),
        }
    }

    pub(super) fn ending(&self, ending: &Ending) -> String {
        match *ending {
            // The move that took them has just been told.
            Ending::Taken(_) => String::new(),
            Ending::Escaped(group) => say!(self, "ending-escaped" ; &group),
            Ending::Loose(group) => say!(self, "ending-loose" ; &group),
            Ending::Uncaught(group) => say!(self, "ending-uncaught" ; &group),
            Ending::Unapproachable(group) => say!(self, "ending-unapproachable" ; &group),
            Ending::Apart(colour, basis) => {
                say!(self, "ending-apart", colour, tested = basis <= Basis::Tested)
            }
            Ending::Joined(stones) => say!(self, "ending-joined", at = self.points(stones)),
            Ending::OneSidedKo { owner: colour, bent_four: Some(bent), .. } => {
                let BentFour { stones, vital, corner } = bent;
                say!(self, "ending-bent-four", colour, at = self.points(stones), vital, corner)
            }
            Ending::OneSidedKo { owner: colour, is_corner: corner, .. } => {
                say!(self, "ending-one-sided-ko", colour, corner)
            }
            Ending::TwoEyes(colour, ref eyes) if eyes.iter().map(|eye| eye.len()).eq([1, 1]) => {
                say!(self, "ending-two-point-eyes", colour, at = self.eyes(eyes))
            }
            Ending::TwoEyes(colour, ref eyes) => {
                say!(self, "ending-eyes", colour, eyes = eyes.len(), at = self.eyes(eyes))
            }
            Ending::RealEyes(colour, ref eyes) => {
                say!(self, "ending-real-eyes", colour, eyes = eyes.len(), at = self.eyes(eyes))
            }
            Ending::Miai { owner: colour, first, second, lives } => {
                say!(self, "ending-miai", colour, first, second, lives)
            }
            Ending::Undivided(colour, _) => say!(self, "ending-undivided", colour),
            Ending::Rescued(colour, point) => say!(self, "ending-rescued", colour, point),
            Ending::CutInTwo(colour, first, second) => {
                say!(self, "ending-cut-in-two", colour, first, second)
            }
            Ending::Follows { owner: colour, point, lives: true, .. } => {
                say!(self, "ending-lives-next", colour, point)
            }
            Ending::Follows { owner: colour, point, captured: stones @ 1.., .. } => {
                say!(self, "ending-captured-next", colour, point, stones)
            }
            Ending::Follows { owner: colour, point, spoilt, .. } => {
                say!(
                    self,
                    "ending-spoilt-next",
                    colour,
                    point,
                    points = spoilt.len(),
                    at = extent(spoilt).1
                )
            }
            Ending::Seki { owner: colour, first, second } => {
                say!(self, "ending-seki", colour, first, second)
            }
            Ending::OneEye { owner: colour, room, is_eye } => match extent(room) {
                (0, ..) => say!(self, "ending-no-room", colour),
                (points, first, last) if is_eye => {
                    say!(self, "ending-one-eye", colour, points, first, last)
                }
                (points, first, last) => {
                    say!(self, "ending-room-for-one", colour, points, first, last)
                }
            },
            Ending::DeadShape { owner: colour, shape, vital, is_closed: closed, .. } => {
                match (<&str>::from(shape), vital) {
                    (shape, Some(point)) => {
                        say!(self, "ending-vital-point-taken", colour, shape, point, closed)
                    }
                    (shape, None) => say!(self, "ending-dead-shape", colour, shape, closed),
                }
            }
            Ending::Found(goal, colour, found) => {
                say!(self, "ending-found", colour, finding = finding(goal, found))
            }
            Ending::Safe(colour) => say!(self, "ending-safe", colour),
            Ending::Open => say!(self, "ending-open"),
            Ending::LongKo(point) => say!(self, "ending-long-ko", point),
            Ending::Ko(point) => say!(self, "ending-ko", point),
        }
    }

    pub(super) fn notice(&self, notice: &Notice) -> String {
        match *notice {
            Notice::Hint => say!(self, "notice-hint"),
            Notice::Shown(ref answer) => self.the_answer(answer),
            Notice::CanShow => say!(self, "notice-can-show"),
            Notice::Unknown => say!(self, "notice-unknown"),
            Notice::Stopped => say!(self, "notice-stopped"),
            Notice::Unplayable(ref flaw) => say!(self, "notice-unplayable", fault = &flaw.message),
            Notice::Biggest(outlook) => {
                let (colour, points, side) = outlook.told();
                say!(self, "notice-biggest", colour, points, side)
            }
            Notice::Finishing => say!(self, "notice-finishing"),
            Notice::Suppose(colour) => say!(self, "notice-suppose", colour),
            Notice::ByKey => say!(self, "notice-by-key"),
            Notice::NotInLines => say!(self, "notice-not-in-lines"),
            Notice::Variations(count) => say!(self, "notice-variations", count),
            Notice::Variation { number } => say!(self, "notice-variation", number),
            Notice::CannotBeCut(colour) => say!(self, "notice-cannot-be-cut", colour),
            Notice::GoesOnSolid(point) => say!(self, "notice-goes-on-solid", point),
            Notice::VariationEnds => say!(self, "notice-variation-ends"),
            Notice::MainLine => say!(self, "notice-main-line"),
            Notice::Guess(colour) => say!(self, "notice-guess", colour),
            Notice::GuessedMove { is_played: true, .. } => say!(self, "notice-guess-played"),
            Notice::GuessedMove { guess: point, .. } => say!(self, "notice-guess-other", point),
            Notice::Guessed { right, total } => say!(self, "notice-guessed", right, total),
            Notice::NotInKey => say!(self, "notice-not-in-key"),
            Notice::Framed(colour) => say!(self, "notice-framed", colour),
            Notice::PlayOut(colour) => say!(self, "notice-play-out", colour),
            Notice::Swapped(colour) => say!(self, "notice-swapped", colour),
            Notice::MovingFirst(colour) => say!(self, "notice-moving-first", colour),
            Notice::OutsideFight(point) => say!(self, "notice-outside-fight", point),
            Notice::FateNow(goal, colour, found) => {
                say!(self, "result-changed", colour, finding = finding(goal, found))
            }
            Notice::Exploring(goal, colour, fate) => {
                let key = goal.is_link().then(|| say!(self, "notice-exploring-link"));
                self.paragraph(
                    [say!(self, "notice-exploring", colour, fate)].into_iter().chain(key),
                )
            }
            Notice::NoMoreMoves => say!(self, "notice-no-more-moves"),
            Notice::LineStart { total } => say!(self, "stepping-start", total),
            Notice::LineMove { number, total, played, is_what_if: branch } => {
                say!(self, "stepping-move", number, total, branch, played = self.line(&[played]))
            }
            Notice::CanAskWhatIf => say!(self, "stepping-can-ask"),
            Notice::WhatIf(Played { colour, action: point, .. }) => {
                say!(self, "stepping-what-if", colour, point)
            }
            Notice::NothingToAsk => say!(self, "stepping-nothing-to-ask"),
        }
    }

    pub(super) fn the_answer(&self, answer: &Spelt) -> String {
        match answer {
            &Spelt::Move(point) => say!(self, "notice-answer-move", point),
            Spelt::Points(_) | Spelt::Number(_) => {
                say!(self, "notice-answer", answer = answer.to_string())
            }
            Spelt::Choice(choice) => match self.option(choice).trim_end_matches(['.', '。']) {
                // An option that is a sentence in itself is quoted.
                answer if is_phrase(answer) => {
                    say!(self, "notice-answer-phrase", answer)
                }
                answer => say!(self, "notice-answer", answer),
            },
        }
    }
}

/// What has been found, and how firmly, as the catalogue tells them apart.
const fn finding(goal: Goal, Finding { fate, basis, .. }: Finding) -> &'static str {
    match (goal, fate, basis) {
        (_, Fate::Ko, _) => "ko",
        (_, Fate::Seki, _) => "seki",
        (Goal::Kill | Goal::Live, Fate::Dead, _) => "dead",
        (Goal::Kill | Goal::Live, Fate::Alive, Basis::Proof) => "two-eyes",
        (Goal::Kill | Goal::Live, Fate::Alive, _) => "eyes-or-out",
        (Goal::Capture | Goal::Save, Fate::Dead, _) => "caught",
        (Goal::Capture | Goal::Save, Fate::Alive, Basis::Proof) => "safe",
        (Goal::Capture | Goal::Save, Fate::Alive, _) => "uncaught",
        (Goal::Connect | Goal::Cut, Fate::Alive, _) => "connected",
        (Goal::Connect | Goal::Cut, Fate::Dead, Basis::Proof) => "cut",
        (Goal::Connect | Goal::Cut, Fate::Dead, _) => "unjoined",
    }
}

/// Some scripts have neither spaces nor capitals.
fn is_phrase(option: &str) -> bool {
    let is_caseless =
        |letter: char| letter.is_alphabetic() && !letter.is_lowercase() && !letter.is_uppercase();
    (option.contains(' ') && option.contains(char::is_lowercase)) || option.contains(is_caseless)
}
