//! What a file says of a line: in properties, in tags and in words.
//!
//! To miss a mark only leaves a line unmarked. To see one that is not there calls a losing move
//! correct. So words count only where they are a verdict and nothing else.

mod asian;
mod tags;
mod western;

pub(super) use tags::{has_tag, without_tags};

use super::grammar::Node;
use crate::rules::Colour;

/// From the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    Right,
    /// Praise, which need not mean that the problem is solved.
    Likely,
    /// Good, but there is better.
    Good,
    /// The other side is praised, or the line falls just short.
    Doubtful,
    Wrong,
}

/// Where in a line a move stands.
#[derive(Clone, Copy)]
pub(super) struct Context {
    pub learner: Colour,
    pub is_learners: bool,
    pub is_last: bool,
}

/// The mark that the nodes of one move give their line. Of two that differ, the worse counts.
pub(super) fn of_nodes(nodes: &[&Node], context: Context) -> Option<Mark> {
    let has = |name: &str| nodes.iter().any(|node| node.has_any(&[name]));
    let is_tagged = |tag: &str| nodes.iter().any(|node| has_tag(node, tag));
    let [good, bad] = if context.learner == Colour::Black { ["GB", "GW"] } else { ["GW", "GB"] };
    let texts = nodes.iter().flat_map(|node| node.values("C").chain(node.values("N")));
    let said = texts.filter_map(|text| of_text(text, context)).max();
    if has("WV") || is_tagged("NOTTHIS") || context.is_learners && has("BM") {
        Some(Mark::Wrong)
    } else if is_tagged("RIGHT") {
        Some(Mark::Right)
    } else {
        let is_praised = has(good) || context.is_learners && has("TE");
        said.or(has(bad).then_some(Mark::Doubtful)).or(is_praised.then_some(Mark::Likely))
    }
}

/// A verdict opens a comment or closes it. In between, its words are about something else.
pub(super) fn of_text(text: &str, context: Context) -> Option<Mark> {
    let text = without_tags(text).to_lowercase();
    let sentences = text.split_inclusive(['.', '!', '?', '\n', '。', '！', '？']).map(str::trim);
    let sentences: Vec<&str> =
        sentences.filter(|text| text.contains(char::is_alphabetic)).collect();
    let opening = of_sentence(sentences.first()?, context);
    let closing = sentences[1..].last().filter(|last| !last.contains(is_pause));
    let closing = closing.and_then(|last| of_sentence(last, context));
    let mark = opening.max(closing.filter(|mark| [Mark::Right, Mark::Wrong].contains(mark)))?;
    // On a reply that is played on from, a lesser word is about that reply.
    (context.is_learners || context.is_last || mark == Mark::Right).then_some(mark)
}

fn is_pause(letter: char) -> bool {
    ",:;，：；、–—".contains(letter)
}

fn of_sentence(sentence: &str, context: Context) -> Option<Mark> {
    let sentence = sentence.replace(" - ", ", ");
    let (clause, rest) = sentence.split_once(is_pause).unwrap_or((&sentence, ""));
    // "Correct?" asks, and "Solution: B1" points elsewhere.
    let label = rest.trim_matches(|letter: char| !letter.is_alphanumeric());
    let label = label.trim_end_matches(|letter: char| letter.is_ascii_digit());
    if clause.ends_with(['?', '？']) || label.len() == 1 {
        return None;
    }
    let mark = asian::verdict(clause, context.learner).or(western::verdict(clause, context))?;
    match (mark, western::has_reservation(rest)) {
        (Mark::Likely, true) => western::knows_better(&sentence).then_some(Mark::Good),
        (Mark::Right, true) if western::takes_back(clause, rest) => None,
        (Mark::Right, _) if western::points_elsewhere(rest) || asian::points_elsewhere(rest) => {
            None
        }
        _ => Some(mark),
    }
}
