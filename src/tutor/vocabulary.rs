//! Keeps a word out of the tutor's mouth until it has been taught.

use super::game::{Advice, Remark};
use super::reason::{Clue, Ending, Event, Fact, Feature, Mistake, Reason, Tactic};
use super::{Mark, View};
use crate::content::Topic;
use crate::solver::Fate;

/// Says the same in plainer words where there are any, and otherwise says less.
pub(super) fn hush(view: &mut View, quiet: &[Topic]) {
    let reasons = std::mem::take(&mut view.feedback.reasons).into_iter();
    view.feedback.reasons = reasons.filter_map(|reason| plainly(reason, quiet)).collect();
    for scene in view.feedback.frames.iter_mut().chain(&mut view.scene) {
        let is_early = |mark: Mark| topic_of(mark).is_some_and(|topic| quiet.contains(&topic));
        let early = scene.marks().iter().filter(|&&(mark, _)| is_early(mark));
        let renamed: Vec<_> = early.map(|&(_, points)| (Mark::Focus, points)).collect();
        *scene = scene.clone().marked(renamed);
    }
}

const fn topic_of(mark: Mark) -> Option<Topic> {
    match mark {
        Mark::Atari => Some(Topic::Atari),
        Mark::Ko => Some(Topic::Ko),
        Mark::Eye | Mark::LargeEye => Some(Topic::Eyes),
        Mark::FalseEye => Some(Topic::FalseEyes),
        _ => None,
    }
}

pub(super) fn plainly(reason: Reason, quiet: &[Topic]) -> Option<Reason> {
    let lacks = |topic: Topic| quiet.contains(&topic);
    Some(match reason {
        Reason::Purpose(ref purpose) if purpose.effect.topics().iter().copied().any(lacks) => {
            return None;
        }
        Reason::Clue(Clue::Notice(Feature::Shape(..), tactic)) if lacks(Topic::Shapes) => {
            Clue::Tactic(tactic).into()
        }
        Reason::Clue(Clue::Notice(Feature::DoubtfulEye(_), _)) if lacks(Topic::FalseEyes) => {
            Clue::Tactic(Tactic::Foresee).into()
        }
        Reason::Clue(Clue::Notice(_, tactic)) if lacks(Topic::Atari) => {
            return plainly(Clue::Tactic(tactic).into(), quiet);
        }
        Reason::Mistake(Mistake::OffVitalPoint(_, point)) if lacks(Topic::Shapes) => {
            Mistake::MissedVitalPoint(point).into()
        }
        Reason::Ending(Ending::Seki { owner, .. }) if lacks(Topic::Seki) => {
            Ending::Safe(owner).into()
        }
        Reason::Mistake(
            Mistake::SelfAtari(group) | Mistake::StillInAtari(group) | Mistake::LeftInAtari(group),
        ) if lacks(Topic::Atari) => Mistake::OneLiberty(group).into(),
        Reason::Mistake(
            Mistake::WrongSide { .. }
            | Mistake::MissedDoubleAtari(_)
            | Mistake::ShortOfLiberties(_),
        ) if lacks(Topic::Atari) => {
            return None;
        }
        Reason::Clue(Clue::Tactic(Tactic::Atari)) if lacks(Topic::Atari) => {
            Clue::Tactic(Tactic::FillLiberty).into()
        }
        Reason::Clue(Clue::Tactic(Tactic::Sacrifice)) if lacks(Topic::Atari) => Clue::Reread.into(),
        Reason::Game(Remark::Coach(
            Advice::InAtari(group, _) | Advice::LeftInAtari(group, _) | Advice::SelfAtari(group),
        )) if lacks(Topic::Atari) => Remark::Coach(Advice::OneLiberty(group)).into(),
        Reason::Game(Remark::Coach(Advice::LostRun { group, chase, .. }))
            if lacks(Topic::Ladders) =>
        {
            Remark::Coach(Advice::LostRun { group, chase, is_ladder: false }).into()
        }
        Reason::Game(Remark::Coach(Advice::FilledEye(_) | Advice::FilledTerritory(..)))
            if lacks(Topic::Eyes) =>
        {
            return None;
        }
        Reason::Ending(Ending::TwoEyes(owner, _) | Ending::RealEyes(owner, _))
            if lacks(Topic::Eyes) =>
        {
            Ending::Safe(owner).into()
        }
        Reason::Mistake(Mistake::FalseEye(_)) | Reason::Fact(Fact::FalseEye { .. })
            if lacks(Topic::FalseEyes) =>
        {
            return None;
        }
        Reason::Ending(Ending::DeadShape { owner, space, .. }) if lacks(Topic::Shapes) => {
            Ending::OneEye { owner, room: space, is_eye: false }.into()
        }
        Reason::Mistake(Mistake::OnlyKo)
        | Reason::Event(Event::Ko { .. })
        | Reason::Game(Remark::Coach(Advice::Ko { .. }))
            if lacks(Topic::Ko) =>
        {
            return None;
        }
        Reason::Mistake(Mistake::OnlySeki) if lacks(Topic::Seki) => return None,
        Reason::Ending(Ending::Ko(_) | Ending::LongKo(_)) if lacks(Topic::Ko) => {
            Ending::Open.into()
        }
        Reason::Ending(Ending::Found(_, owner, finding)) => match finding.fate {
            Fate::Ko if lacks(Topic::Ko) => Ending::Open.into(),
            Fate::Seki if lacks(Topic::Seki) => Ending::Safe(owner).into(),
            _ => reason,
        },
        _ => reason,
    })
}
