//! The setting of text, and the pages. The figures are judged in tests/command/paper.rs.

use super::layout::pages;
use super::page::{Item, MARGIN, Page};
use super::typeset::{Line, Typesetter, Weight};
use super::{Handout, Paper, Sheet};
use crate::content::Library;
use crate::words::Words;

fn lines(text: &str, room: f32) -> Vec<Line> {
    Typesetter::new(&[]).unwrap().lines(text, Weight::Regular, room)
}

/// Its letters as they stand on the page.
fn from_the_left(line: &Line) -> String {
    let mut parts: Vec<_> = line
        .runs
        .iter()
        .flat_map(|run| &run.glyphs)
        .map(|glyph| glyph.text_range.clone())
        .collect();
    parts.dedup();
    parts.into_iter().map(|part| &line.text[part]).collect()
}

fn wrapped(text: &str, room: f32) -> Vec<String> {
    lines(text, room).iter().map(from_the_left).collect()
}

#[test]
fn text_without_spaces_wraps_and_no_line_starts_with_a_stop() {
    for text in ["黒先です。「ハネ」と、オキの順番を考えて。", "黑先，请找出急所。白棋能活吗？"]
    {
        for room in [2.5, 3.1, 3.7, 4.3] {
            let all = wrapped(text, room);
            assert!(all.len() > 1 && all.concat() == text, "{all:?}");
            assert!(lines(text, room).iter().all(|line| line.width <= room));
            let is_bad = |line: &String| {
                line.starts_with(['。', '、', '，', '」', '？']) || line.ends_with('「')
            };
            assert!(!all.iter().any(is_bad), "{all:?}");
        }
    }
}

#[test]
fn words_stay_whole_unless_one_fills_a_line() {
    assert_eq!(wrapped("흑이 먼저둡니다", 3.5), ["흑이", "먼저둡니다"]);
    assert_eq!(wrapped("one two three", 4.5), ["one two", "three"]);
    assert_eq!(wrapped("0123456789", 2.6), ["0123", "4567", "89"]);
}

#[test]
fn right_to_left_text_starts_at_the_right_of_its_first_line() {
    assert_eq!(wrapped("אבג B12 דה", 99.0), ["הד B12 גבא"]);
    assert_eq!(wrapped("אבג דהו", 2.0), ["גבא", "והד"]);
    assert_eq!(wrapped("Black 1: \u{2068}אבג!\u{2069}", 99.0), ["Black 1: !גבא"]);
    assert!(lines("3. אבג", 99.0)[0].is_right_to_left);
}

#[test]
fn arabic_letters_join() {
    let glyphs = |text| -> Vec<_> {
        lines(text, 99.0)[0].runs[0].glyphs.iter().map(|glyph| glyph.glyph_id).collect()
    };
    assert!(!glyphs("ببب").contains(&glyphs("ب")[0]));
}

#[test]
fn only_letters_that_need_a_shape_are_lacking() {
    let mut typesetter = Typesetter::new(&[]).unwrap();
    typesetter.lines("Ж e\u{301}\u{200D}\u{3000}★\u{FE0F} 碁", Weight::Bold, 99.0);
    assert_eq!(Vec::from_iter(typesetter.lacking), ['碁']);
}

/// Left, top, right and bottom of each item.
fn boxes(page: &Page) -> Vec<[f32; 4]> {
    let each = |((x, y), item): &((f32, f32), Item)| match item {
        Item::Text { line, size } => [*x, y - size * 0.8, x + line.width * size, y + size * 0.1],
        Item::Drawing { drawing, scale } => {
            [*x, *y, x + drawing.width * scale, y + drawing.height * scale]
        }
    };
    page.iter().map(each).collect()
}

#[test]
fn long_texts_and_large_boards_neither_overlap_nor_leave_the_page() {
    let (words, mut random) = (Words::english(), fastrand::Rng::with_seed(15));
    let (mut lesson, mut pack, mut written) = ("title = 'Long'\n".to_owned(), String::new(), 0);
    let mut text = |length: usize| {
        written += length;
        (0..length).map(|_| format!("ж{} ", "o".repeat(random.usize(..12)))).collect::<String>()
    };
    for (size, length) in
        [("19", 5), ("19", 1500), ("2x19", 90), ("19x2", 300), ("9", 40), ("13", 200)]
    {
        let (say, title, idea) = (text(length), text(length / 10 + 1), text(length));
        lesson += &format!("[[step]]\nsay = '{say}'\nsize = '{size}'\nplay = {{ at = 'A1' }}\n");
        pack += &format!("[[puzzle]]\ntitle = '{title}'\nsay = '{idea}'\nsize = '{size}'\n");
        pack += "board = 'X .'\nright = ['B1']\n";
    }
    let [lesson, pack] = [lesson, pack].map(|text| Library::of_bytes("own.toml", text.as_bytes()));
    assert_eq!([lesson.faults, pack.faults], [[], []]);
    let puzzles = pack.puzzles.iter().map(|puzzle| Handout::of_puzzle(puzzle, words));
    let handouts = puzzles.chain([Handout::of_lesson(&lesson.lessons[0], words)]);
    let sheets = Sheet::pair(handouts.map(Result::unwrap).collect(), None, words);
    for paper in [Paper::A4, Paper::Letter] {
        let (width, height) = paper.size();
        let [worksheet, key] = sheets
            .each_ref()
            .map(|sheet| pages(sheet, paper, &mut Typesetter::new(&[]).unwrap(), words));
        for boxes in worksheet.iter().chain(&key).map(boxes) {
            for (index, &[left, top, right, bottom]) in boxes.iter().enumerate() {
                assert!(left > MARGIN - 0.1 && right < width - MARGIN + 0.1);
                assert!(top > MARGIN - 0.1 && bottom < height - MARGIN / 2.0);
                let meets = |other: &[f32; 4]| {
                    left < other[2] && other[0] < right && top < other[3] && other[1] < bottom
                };
                assert!(!boxes[..index].iter().any(meets), "{:?}", boxes[index]);
            }
        }
        let count = |(_, item): &(_, Item)| match item {
            Item::Text { line, .. } => from_the_left(line).matches('ж').count(),
            Item::Drawing { .. } => 0,
        };
        assert_eq!(worksheet.iter().flatten().map(count).sum::<usize>(), written);
    }
}
