//! Text of any script to lines of glyphs. Lengths are in ems, so a line serves at any size.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use krilla::text::{Font, GlyphId, KrillaGlyph};
use rustybuzz::{Direction, UnicodeBuffer};
use unicode_bidi::{BidiInfo, Level, ParagraphBidiInfo};
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::font::{FontFile, Typeface};
use crate::text::line_breaks;

/// The places of our own fonts in a typesetter's list.
const REGULAR: usize = 0;
const BOLD: usize = 1;
/// They keep a teacher's sentence in its own direction inside one of ours.
const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Weight {
    Regular,
    Bold,
}

#[derive(Clone)]
pub(super) struct Line {
    /// The whole paragraph, which the glyphs point into.
    pub text: Rc<str>,
    /// From the left.
    pub runs: Vec<Run>,
    pub width: f32,
    pub is_right_to_left: bool,
}

#[derive(Clone)]
pub(super) struct Run {
    pub font: Font,
    pub glyphs: Vec<KrillaGlyph>,
    pub width: f32,
    /// It should be bold, and its font is not.
    pub needs_thickening: bool,
}

/// What can be shaped in one go.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Style {
    typeface: usize,
    level: Level,
    script: Script,
}

pub(super) struct Typesetter<'f> {
    typefaces: Vec<Typeface<'f>>,
    /// The letters met so far that no font has.
    pub lacking: BTreeSet<char>,
}

impl<'f> Typesetter<'f> {
    pub(super) fn new(lent: &'f [FontFile]) -> Option<Self> {
        let typefaces = Typeface::ours()?.into_iter().chain(lent.iter().filter_map(Typeface::lent));
        Some(Self { typefaces: typefaces.collect(), lacking: BTreeSet::new() })
    }

    /// One paragraph, broken where its language allows, or anywhere in a word that fills a line.
    pub(super) fn lines(&mut self, text: &str, weight: Weight, room: f32) -> Vec<Line> {
        let text: Rc<str> = text.nfc().collect::<String>().into();
        let order = ParagraphBidiInfo::new(&text, None);
        let styles = self.styles(&text, &order.levels, weight);
        let glyphs: Vec<(Style, KrillaGlyph)> = styles
            .into_iter()
            .flat_map(|(style, part)| self.shaped(&text, part, style))
            .filter(|(_, glyph)| !text[glyph.text_range.clone()].starts_with(ISOLATES))
            .collect();
        let line = |glyphs: &[(Style, KrillaGlyph)]| {
            let runs = self.runs(glyphs, weight);
            Line {
                text: text.clone(),
                width: runs.iter().map(|run| run.width).sum(),
                runs,
                is_right_to_left: order.paragraph_level.is_rtl(),
            }
        };
        broken(&text, &glyphs, room).into_iter().map(line).collect()
    }

    /// A stretch of one script keeps to one font if any has all of it, so that its letters join.
    fn styles(
        &mut self,
        text: &str,
        levels: &[Level],
        weight: Weight,
    ) -> Vec<(Style, Range<usize>)> {
        let own = if weight == Weight::Bold { &[BOLD, REGULAR][..] } else { &[REGULAR] };
        let order = || own.iter().copied().chain(BOLD + 1..self.typefaces.len());
        let has_all = |typeface: usize, letters: &str| {
            letters.chars().all(|letter| self.typefaces[typeface].has(letter))
        };
        let mut styles = Vec::<(Style, Range<usize>)>::new();
        for stretch in scripted(text).chunk_by(|one, next| one.script == next.script) {
            let letters: String = stretch
                .iter()
                .flat_map(|cluster| cluster.text.chars().filter(|&letter| script(letter).is_some()))
                .collect();
            let usual = order().find(|&typeface| has_all(typeface, &letters));
            for &Cluster { start, text, script } in stretch {
                let mut typefaces = usual.into_iter().chain(order());
                let whole = typefaces.find(|&typeface| has_all(typeface, text));
                let typeface = whole.unwrap_or_else(|| {
                    let base = &text[..text.chars().next().map_or(0, char::len_utf8)];
                    let typeface = order().find(|&other| has_all(other, base)).unwrap_or(REGULAR);
                    let lacks = |&letter: &char| !self.typefaces[typeface].has(letter);
                    self.lacking.extend(text.chars().filter(lacks));
                    typeface
                });
                let (style, end) =
                    (Style { typeface, level: levels[start], script }, start + text.len());
                match styles.last_mut() {
                    Some((last, part)) if *last == style => part.end = end,
                    _ => styles.push((style, start..end)),
                }
            }
        }
        styles
    }

    /// In the order of reading.
    fn shaped(&self, text: &str, part: Range<usize>, style: Style) -> Vec<(Style, KrillaGlyph)> {
        let (font, mut buffer) = (&self.typefaces[style.typeface].shaper, UnicodeBuffer::new());
        buffer.push_str(&text[part.clone()]);
        buffer.set_direction(if style.level.is_rtl() {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        let shaped = rustybuzz::shape(font, &[], buffer);
        let mut placed: Vec<_> =
            shaped.glyph_infos().iter().zip(shaped.glyph_positions()).collect();
        if style.level.is_rtl() {
            placed.reverse();
        }
        let starts: Vec<usize> =
            placed.iter().map(|(glyph, _)| part.start + glyph.cluster as usize).collect();
        let ems = |units: i32| units as f32 / font.units_per_em() as f32;
        let glyphs = placed.into_iter().zip(&starts).map(|((glyph, place), &start)| {
            let end = starts.get(starts.partition_point(|&other| other <= start));
            KrillaGlyph {
                glyph_id: GlyphId::new(glyph.glyph_id),
                text_range: start..end.copied().unwrap_or(part.end),
                x_advance: ems(place.x_advance),
                x_offset: ems(place.x_offset),
                y_offset: ems(place.y_offset),
                y_advance: 0.0,
                location: None,
            }
        });
        glyphs.map(|glyph| (style, glyph)).collect()
    }

    fn runs(&self, line: &[(Style, KrillaGlyph)], weight: Weight) -> Vec<Run> {
        let levels: Vec<Level> = line.iter().map(|(style, _)| style.level).collect();
        let run = |places: &[usize]| {
            let typeface = line[places[0]].0.typeface;
            let glyphs: Vec<KrillaGlyph> = places.iter().map(|&at| line[at].1.clone()).collect();
            Run {
                font: self.typefaces[typeface].embedded.clone(),
                width: glyphs.iter().map(|glyph| glyph.x_advance).sum(),
                glyphs,
                needs_thickening: weight == Weight::Bold && typeface != BOLD,
            }
        };
        let from_the_left = BidiInfo::reorder_visual(&levels);
        from_the_left.chunk_by(|&one, &next| line[one].0 == line[next].0).map(run).collect()
    }
}

/// A letter with its accents.
#[derive(Clone, Copy)]
struct Cluster<'t> {
    start: usize,
    text: &'t str,
    script: Script,
}

fn script(letter: char) -> Option<Script> {
    Some(letter.script()).filter(|script| !matches!(script, Script::Common | Script::Inherited))
}

/// Digits, spaces and punctuation go with the script before them.
fn scripted(text: &str) -> Vec<Cluster<'_>> {
    let mut current = Script::Common;
    let cluster = |(start, text): (usize, _)| {
        current = str::chars(text).find_map(script).unwrap_or(current);
        Cluster { start, text, script: current }
    };
    text.grapheme_indices(true).map(cluster).collect()
}

/// The glyphs of each line, without the spaces at its end.
fn broken<'g>(
    text: &str,
    glyphs: &'g [(Style, KrillaGlyph)],
    room: f32,
) -> Vec<&'g [(Style, KrillaGlyph)]> {
    // Korean has spaces, and reads better with its words whole.
    let allowed: BTreeSet<usize> = line_breaks(text).collect();
    let start = |index: usize| glyphs[index].1.text_range.start;
    let is_space = |index: usize| text[start(index)..].starts_with(' ');
    let (mut lines, mut first) = (Vec::new(), 0);
    while first < glyphs.len() {
        let mut width = 0.0;
        let overflow = (first..glyphs.len()).find(|&index| {
            width += glyphs[index].1.x_advance;
            width > room && !is_space(index) && start(index) > start(first)
        });
        let next = overflow.map_or(glyphs.len(), |overflow| {
            let clusters = (first + 1..=overflow).rev().filter(|&at| start(at) > start(at - 1));
            let mut breaks =
                clusters.clone().filter(|&at| allowed.contains(&start(at))).chain(clusters);
            breaks.next().unwrap_or(overflow)
        });
        let end = (first..next).rfind(|&index| !is_space(index)).map_or(first, |last| last + 1);
        lines.push(&glyphs[first..end]);
        first = next;
    }
    lines
}
