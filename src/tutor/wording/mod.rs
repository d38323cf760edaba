//! The one place where the tutor's reasons become sentences.

mod clues;
mod facts;
mod fights;
mod games;
mod labels;
mod phrases;
mod practice;
mod slips;

pub(crate) use labels::{
    describe_point, finished, how_to_answer, legend, options, puzzle_place, puzzle_task,
    step_place, turn,
};
pub(crate) use phrases::{counted, move_list, points};

pub(crate) use games::{NOTHING_MISSED, REVIEWED};
pub(super) use games::{caption, game_place, game_title, missed, own_count};
pub(super) use practice::question;
pub(crate) use practice::{
    first_tries, mistake_name, rating, recurring, streak, suggestion, theme_name,
};

use super::Verdict;
use super::reason::Reason;

pub(crate) const fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Correct => "Correct.",
        Verdict::SoFar => "Correct so far.",
        Verdict::NotYet => "Not yet.",
        Verdict::Illegal => "Illegal:",
    }
}

/// The engine's sentences run on. Each of the teacher's texts is a paragraph of its own.
pub(super) fn feedback(ruled: Option<Verdict>, reasons: &[Reason]) -> String {
    let mut text = ruled.map(verdict).unwrap_or_default().to_owned();
    let (mut has_sentence, mut was_remark) = (false, false);
    for (reason, sentence) in reasons
        .iter()
        .map(|reason| (reason, sentence(reason)))
        .filter(|(_, sentence)| !sentence.is_empty())
    {
        if !text.is_empty() {
            let stands_apart = match reason {
                Reason::Teacher(_) => true,
                Reason::Game(remark) => games::stands_apart(remark),
                _ => was_remark,
            };
            text.push(if has_sentence && stands_apart { '\n' } else { ' ' });
        }
        text.push_str(&sentence);
        (has_sentence, was_remark) = (true, matches!(reason, Reason::Game(_)));
    }
    text
}

fn sentence(reason: &Reason) -> String {
    match reason {
        Reason::Teacher(words) => words.clone(),
        Reason::Event(event) => fights::event(event),
        Reason::Fact(fact) => facts::fact(fact),
        Reason::Slip(slip) => slips::slip(slip),
        Reason::Mistake(mistake) => fights::mistake(mistake),
        Reason::Ending(ending) => fights::ending(ending),
        Reason::Clue(clue) => clues::clue(clue),
        Reason::Notice(notice) => fights::notice(notice),
        Reason::Game(remark) => games::remark(remark),
    }
}
