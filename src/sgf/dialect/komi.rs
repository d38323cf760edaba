//! Komi in hundredths, in stones of two points each, and in words.

use unicode_normalization::UnicodeNormalization;

use super::is_from_fox;
use crate::rules::Score;
use crate::sgf::grammar::Tree;
use crate::text::printable;

const STONES: [&str; 2] = ["子", "stone"];
const POINTS: [&str; 7] = ["目", "집", "点", "點", "point", "pt", "moku"];
const HALF: [char; 2] = ['半', '반'];
/// No komi in stones is larger than this, and no usual one in points is so small.
const MOST_STONES: f64 = 4.0;

/// A komi that cannot be read is left for `Record` to refuse.
pub(super) fn mend(tree: &mut Tree) {
    let Some(at) = tree.nodes.iter().position(|node| node.has_any(&["KM"])) else { return };
    let written = tree.nodes[at].value("KM").unwrap_or_default().trim().to_owned();
    let rules = tree.nodes[0].value("RU").unwrap_or_default().to_lowercase();
    let counts_stones = !["jap", "jp", "kor"].iter().any(|name| rules.starts_with(name));
    let komi = read(&written, is_from_fox(tree), counts_stones);
    if let Some(komi) = komi.filter(|&komi| written.parse() != Ok(komi)) {
        tree.nodes[at].set("KM", komi.to_string());
        tree.note(&format!("KM[{}] is read as a komi of {komi}.", printable(&written)));
    }
}

fn read(written: &str, is_fox: bool, counts_stones: bool) -> Option<Score> {
    // The space keeps 6½ from becoming 61/2.
    let spaced = written.to_lowercase().replace('½', " ½").replace('¼', " ¼").replace('¾', " ¾");
    let text: String = spaced.nfkc().map(plain_digit).collect();
    let is_numeral = |letter: char| letter.is_ascii_digit() || "-./".contains(letter);
    let numbers = text.split(|letter| !is_numeral(letter)).filter(|number| !number.is_empty());
    let numbers: Vec<&str> = numbers.collect();
    let half = text.contains(HALF).then_some(0.5);
    let given = match numbers[..] {
        [] => half?,
        [only] => number(only)?,
        [whole, part] if part.contains('/') => number(whole)? + number(part)?,
        _ => return None,
    };
    let given = given + half.filter(|_| !numbers.is_empty()).unwrap_or(0.0).copysign(given);
    let names = |units: &[&str]| units.iter().any(|unit| text.contains(unit));
    let points = if names(&STONES) {
        given * 2.0
    } else if names(&POINTS) || half.is_some() {
        given
    } else if text.contains(char::is_alphabetic) {
        return None;
    } else if given.abs() >= if is_fox { 50.0 } else { 200.0 } {
        let hundredths = given / 100.0;
        let is_stones = counts_stones && (2.0..=MOST_STONES).contains(&hundredths.abs());
        if is_stones { hundredths * 2.0 } else { hundredths }
    } else {
        given
    };
    // Only stones come in quarters.
    [points, points * 2.0].into_iter().find_map(|points| points.to_string().parse().ok())
}

fn plain_digit(letter: char) -> char {
    let digit = "零一二三四五六七八九".chars().zip('0'..).find(|&(numeral, _)| numeral == letter);
    match letter {
        ',' => '.',
        '\u{2044}' => '/',
        _ => digit.map_or(letter, |(_, digit)| digit),
    }
}

fn number(text: &str) -> Option<f64> {
    let (above, below) = text.split_once('/').unwrap_or((text, "1"));
    Some(above.parse::<f64>().ok()? / below.parse::<f64>().ok()?)
}
