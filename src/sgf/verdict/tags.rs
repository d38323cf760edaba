//! The words in capitals that goproblems.com and its like put anywhere in a comment.

use std::ops::Range;

use crate::sgf::grammar::Node;

const TAGS: [&str; 4] = ["RIGHT", "CHOICE", "FORCE", "NOTTHIS"];
/// Next to one of these, the word is only being stressed.
const BEFORE: [&str; 14] = [
    "not", "isn't", "almost", "nearly", "quite", "the", "a", "your", "upper", "lower", "top",
    "bottom", "to", "or",
];
const AFTER: [&str; 5] = ["side", "corner", "edge", "group", "hand"];

pub(in crate::sgf) fn has_tag(node: &Node, tag: &str) -> bool {
    node.values("C").any(|text| tags(text).into_iter().any(|place| &text[place] == tag))
}

pub(in crate::sgf) fn without_tags(text: &str) -> String {
    let (mut kept, mut from) = (Vec::new(), 0);
    for place in tags(text).into_iter().chain(std::iter::once(text.len()..text.len())) {
        kept.push(text[from..place.start].trim_matches(' '));
        from = place.end;
    }
    kept.retain(|part| {
        part.contains(|letter: char| !letter.is_whitespace() && !".!,".contains(letter))
            || part.len() == text.len()
    });
    kept.join(" ").trim().to_owned()
}

/// They may run into each other and into the text, as in "It lives.RIGHTCHOICE".
fn tags(text: &str) -> Vec<Range<usize>> {
    let (mut found, mut from) = (Vec::new(), 0);
    while let Some(skipped) = text[from..].find(|letter: char| letter.is_ascii_uppercase()) {
        let (start, mut run) = (from + skipped, Vec::new());
        from = start;
        while let Some(tag) = TAGS.iter().find(|tag| text[from..].starts_with(**tag)) {
            run.push(from..from + tag.len());
            from += tag.len();
        }
        let capitals = text[from..].bytes().take_while(u8::is_ascii_uppercase).count();
        let starts_word = text[from + capitals..].starts_with(char::is_lowercase);
        let is_whole = capitals == 0 || capitals == 1 && starts_word;
        if !run.is_empty() && is_whole && !is_prose(&text[..start], &text[from..]) {
            found.extend(run);
        }
        from += capitals;
    }
    found
}

fn is_prose(before: &str, after: &str) -> bool {
    let is_gap = |letter: char| !letter.is_alphabetic() && letter != '\'';
    let is_space = |letter: char| letter == '-' || letter.is_whitespace() && letter != '\n';
    let last = before.strip_suffix(is_space).map(|text| text.trim_end_matches(is_space));
    let last = last.and_then(|text| text.rsplit(is_gap).next());
    let next = after.strip_prefix(is_space).and_then(|text| text.split(is_gap).next());
    let is_among = |word: Option<&str>, words: &[&str]| {
        // A capital A is a label.
        word.is_some_and(|word| word != "A" && words.contains(&word.to_lowercase().as_str()))
    };
    is_among(last, &BEFORE) || is_among(next, &AFTER) || after.starts_with('?')
}
