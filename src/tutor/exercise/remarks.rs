//! The teacher's own words on an answer: those under `when`, and those in a proved puzzle's lines.

use super::Exercise;
use crate::content::{Annotated, Grade, Remark, parse_points};
use crate::rules::{Game, Move, ParsePointError, PointSet};
use crate::tutor::feedback::Ruling;
use crate::tutor::quoting::{notes, played_since};
use crate::tutor::reason::{Clue, Notice, Reason, Slip};
use crate::tutor::{Answer, Prompt, Verdict};

impl Exercise {
    /// The answers that a teacher's key names. For a move it may name several points, or their letters.
    pub(crate) fn answers_named(&self, key: &str) -> Result<Vec<Answer>, Option<ParsePointError>> {
        let prompt = self.judge.as_ref().map_or(Prompt::Nothing, |judge| judge.prompt(&self.start));
        let key = prompt.with_points_for_letters(key, &self.scene_of(&self.start));
        let several = parse_points(&key).ok().filter(|_| matches!(prompt, Prompt::Move(_)));
        let moves = |points: PointSet| points.iter().map(Move::Place).map(Answer::Move).collect();
        let several = several.filter(|points| !points.is_empty());
        several.map_or_else(|| prompt.read(&key).map(|answer| vec![answer]), |at| Ok(moves(at)))
    }

    fn remark_on(&self, answer: Answer, ruling: &Ruling) -> Option<&Remark> {
        let fits = |named: &Answer| match (*named, answer) {
            (Answer::Points(named), Answer::Points(chosen)) => (named - chosen).is_empty(),
            (named, _) => named == answer,
        };
        let named = || self.step.when.iter().map(|own| (own, self.answers_named(&own.answer)));
        let fitting = named().filter_map(|(own, named)| Some((own, named.ok()?)));
        // The words for one point go before those for several.
        let own = fitting.filter(|(_, named)| named.iter().any(fits)).min_by_key(|own| own.1.len());
        let has_words = |reason: &Reason| {
            matches!(reason, Reason::Teacher(_) | Reason::Notice(Notice::Unknown))
        };
        let is_other = ruling.verdict == Verdict::NotYet && !ruling.reasons.iter().any(has_words);
        let other = named().find(|(own, named)| is_other && own.is_for_others() && named.is_err());
        own.map(|(own, _)| own).or(other.map(|(own, _)| own))
    }

    /// Adds the words for a first answer. Returns them if they are to stand alone.
    pub(super) fn add_remark(&self, ruling: &mut Ruling, answer: Answer) -> Option<Reason> {
        (self.afterplay.is_none() && self.moves_made() == 0).then_some(())?;
        let remark = self.remark_on(answer, ruling)?;
        let words = Reason::Teacher(remark.words.clone());
        // These are for when nothing better is known.
        ruling.reasons.retain(|reason| {
            *reason != words
                && !matches!(
                    reason,
                    Reason::Slip(Slip::Astray { .. } | Slip::WrongLine { .. })
                        | Reason::Clue(Clue::Reread)
                        | Reason::Notice(Notice::NotInLines)
                )
        });
        ruling.reasons.push(words.clone());
        remark.is_instead.then_some(words)
    }

    /// A line that the proof disagrees with is not quoted: its comment would be false.
    pub(super) fn quote_lines(&self, ruling: Ruling, end: &Game) -> Ruling {
        let disagreeing = match ruling.verdict {
            _ if self.afterplay.is_some() => return ruling,
            _ if ruling.reasons.contains(&Notice::Unknown.into()) => return ruling,
            Verdict::Correct | Verdict::SoFar => Grade::Wrong,
            _ => Grade::Right,
        };
        let lines = self.step.quoted.iter().filter(|line| line.grade != disagreeing);
        let paths: Vec<&[Annotated]> = lines.map(|line| line.moves.as_slice()).collect();
        let played = played_since(end, self.start.moves().len());
        ruling.showing(notes(&paths, &played, self.moves_made()))
    }
}
