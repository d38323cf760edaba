//! Finds fonts for the letters that ours lacks: those that the teacher names, then the system's.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use encoding_rs::BIG5;
use fontdb::{Database, FaceInfo, Stretch, Style, Weight};
use unicode_script::{Script, UnicodeScript};

use super::output::Failure;
use crate::authoring::print::{FontFile, draws};
use crate::store::read_within;

const LARGEST_FONT: u64 = 256 << 20;

/// Reading every font's name takes a while, and most worksheets need none.
static SYSTEM: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

/// A font by its file, or by the name under which it is installed.
pub(super) fn named(name: &Path) -> Result<FontFile, Failure> {
    let refusal = |why: &str| {
        let remedy = "give a .ttf, .otf or .ttc file, or the name of an installed font";
        Failure::Usage(format!("--font {}: {why}; {remedy}", name.display()))
    };
    let font = if name.exists() {
        let bytes =
            read_within(name, LARGEST_FONT).map_err(|fault| refusal(&fault.flaw.message))?;
        FontFile { bytes: Arc::new(bytes), index: 0 }
    } else {
        let wanted = name.to_string_lossy().to_lowercase();
        let is_it =
            |face: &&FaceInfo| face.families.iter().any(|(own, _)| own.to_lowercase() == wanted);
        let face = SYSTEM.faces().filter(is_it).min_by_key(|face| oddness(face));
        face.and_then(loaded).ok_or_else(|| refusal("there is no such file or font"))?
    };
    if font.is_readable() { Ok(font) } else { Err(refusal("this is not a font that can be read")) }
}

/// As few of the system's fonts as have the letters, so that a text keeps one look.
pub(super) fn having(mut letters: BTreeSet<char>) -> Vec<FontFile> {
    let names = regional_names(&letters);
    let mut faces: Vec<(&FaceInfo, Vec<char>)> =
        SYSTEM.faces().map(|face| (face, drawn_by(face, &letters))).collect();
    let mut fonts = Vec::new();
    loop {
        faces.iter_mut().for_each(|(_, drawn)| drawn.retain(|letter| letters.contains(letter)));
        faces.retain(|(_, drawn)| !drawn.is_empty());
        let best = (0..faces.len()).min_by_key(|&index| {
            let (face, drawn) = &faces[index];
            let is = |name: &&str| face.families.iter().any(|(family, _)| family.contains(name));
            let is_plain = is(&"Sans") || is(&"Gothic");
            // It has every letter, in coarse dots.
            let is_last_resort = is(&"Unifont");
            let look = (!names.iter().any(is), !is_plain, oddness(face), &face.post_script_name);
            (is_last_resort, Reverse(drawn.len()), look)
        });
        let Some((face, drawn)) = best.map(|index| faces.swap_remove(index)) else { return fonts };
        if let Some(font) = loaded(face).filter(FontFile::is_readable) {
            fonts.push(font);
            letters.retain(|letter| !drawn.contains(letter));
        }
    }
}

/// Chinese characters are written differently from country to country, and so are fonts named.
fn regional_names(letters: &BTreeSet<char>) -> [&'static str; 3] {
    let of = |script: Script| letters.iter().filter(move |letter| letter.script() == script);
    let is_traditional = || !BIG5.encode(&of(Script::Han).collect::<String>()).2;
    if of(Script::Hiragana).chain(of(Script::Katakana)).next().is_some() {
        [" JP", "Hiragino", "Yu Gothic"]
    } else if of(Script::Hangul).next().is_some() {
        [" KR", "Apple SD", "Malgun"]
    } else if is_traditional() {
        [" TC", " HK", "JhengHei"]
    } else {
        [" SC", " GB", "YaHei"]
    }
}

/// How far a face is from the one for running text.
fn oddness(face: &FaceInfo) -> impl Ord + use<> {
    let is_mono = face.monospaced || face.post_script_name.contains("Mono");
    let weight = face.weight.0.abs_diff(Weight::NORMAL.0);
    (face.style != Style::Normal, weight, face.stretch != Stretch::Normal, is_mono)
}

fn drawn_by(face: &FaceInfo, letters: &BTreeSet<char>) -> Vec<char> {
    let drawn = SYSTEM.with_face_data(face.id, |bytes, index| {
        let font = ttf_parser::Face::parse(bytes, index).ok()?;
        // That font answers every letter with a box.
        let is_usable = !face.post_script_name.contains("LastResort")
            && font.permissions() != Some(ttf_parser::Permissions::Restricted);
        is_usable.then(|| letters.iter().copied().filter(|&letter| draws(&font, letter)).collect())
    });
    drawn.flatten().unwrap_or_default()
}

fn loaded(face: &FaceInfo) -> Option<FontFile> {
    SYSTEM
        .with_face_data(face.id, |bytes, index| FontFile { bytes: Arc::new(bytes.to_vec()), index })
}
