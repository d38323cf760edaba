//! Verdicts in English, and the plainest of other languages that put spaces between words.

use super::{Context, Mark};
use crate::format::writing::colour_word;

const RIGHT: &str = "correct right solved solution success correcto correcta correto corretto \
    richtig korrekt juste верно правильно";
const PRAISE: &str = "good great excellent perfect best congratulations well";
const FAIR: &str = "playable possible ok okay fine";
const WRONG: &str = "wrong incorrect fail fails failed failure mistake bad incorrecto incorreto \
    sbagliato falsch faux неверно неправильно ошибка";
const DENIALS: &str = "not no isn't isnt never nicht pas non не";
const HEDGES: &str = "almost nearly partly partially half casi fast presque почти";
/// May come before the verdict.
const LEAD: &str = "this that that's it it's is was also yes sorry a an the another very quite \
    really absolutely you you're are your move answer line variation one still again es das ist";
/// May follow it.
const TAIL: &str =
    "answer move solution line variation sequence diagram result too also as well done job";

/// `clause` is in lower case.
pub(super) fn verdict(clause: &str, context: Context) -> Option<Mark> {
    let [own, other] = [context.learner, context.learner.opponent()].map(colour_word);
    let clause = clause.replace('’', "'");
    let mut words = words(&clause).skip_while(|&word| is_in(LEAD, word) || word == own).peekable();
    let is_denied = words.next_if(|word| is_in(DENIALS, word)).is_some();
    let is_hedged = words.next_if(|word| is_in(HEDGES, word) || *word == "too").is_some();
    let mut words = words.skip_while(|word| is_in(LEAD, word));
    let (word, rest) = (words.next()?, words.collect::<Vec<_>>());
    let is_filler = |word: &&str| is_in(TAIL, word) || word.parse::<u8>().is_ok();
    let (rest, side) = match rest[..] {
        [ref rest @ .., "for", side] if side == own || side == other => (rest, Some(side)),
        ref rest => (rest, None),
    };
    let is_all = rest.iter().all(is_filler);
    if is_in(WRONG, word) {
        let is_ours = !is_denied && !is_hedged && !clause.contains(other);
        // "Wrong, as White lives" has lost its comma often enough.
        let is_plain = ["wrong", "incorrect"].contains(&word) && !is_denied && side != Some(other);
        return (is_plain || is_ours && is_all).then_some(Mark::Wrong);
    }
    let is_right = is_in(RIGHT, word) && !(word == "right" && clause.ends_with("the right"));
    let is_praise = is_in(PRAISE, word) && (word != "well" || rest == ["done"]);
    let is_about_reply = !context.is_learners && rest.contains(&"move");
    match (is_denied, is_hedged) {
        _ if !is_all || is_about_reply => None,
        _ if side == Some(other) => (is_praise && !is_denied).then_some(Mark::Doubtful),
        (true, _) if is_right => Some(Mark::Wrong),
        (true, _) | (_, true) => (is_right || is_praise).then_some(Mark::Doubtful),
        _ if is_right => Some(Mark::Right),
        _ if is_praise => Some(Mark::Likely),
        _ => is_in(FAIR, word).then_some(Mark::Good),
    }
}

pub(super) fn has_reservation(text: &str) -> bool {
    words(text).any(|word| is_in("but though although however yet except", word))
}

/// Whether "Correct, but" or its like goes on to take the verdict back, or gave it to one move only.
pub(super) fn takes_back(clause: &str, rest: &str) -> bool {
    words(clause).any(|word| is_in("right move", word))
        || words(rest).any(|word| is_in(WRONG, word))
}

pub(super) fn points_elsewhere(text: &str) -> bool {
    words(text).next().is_some_and(|word| is_in("see compare try play", word))
}

pub(super) fn knows_better(text: &str) -> bool {
    words(text).any(|word| is_in("better best", word))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '\'';
    text.split(is_gap).filter(|word| !word.is_empty())
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
