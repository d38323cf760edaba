//! The signs for how a step has gone. Each has a shape of its own, so colour is never needed.

use ratatui::text::Span;

use super::look::Look;
use super::text::Text;
use crate::tutor::Mastery;

fn sign(mastery: Mastery, look: Look) -> Span<'static> {
    let (unicode, ascii, style) = match mastery {
        Mastery::Open => ("○", "-", look.faint()),
        Mastery::Skipped => ("×", "x", look.warning()),
        Mastery::Shown => ("◐", "?", look.warning()),
        Mastery::Read => ("•", "=", look.faint()),
        Mastery::Solved => ("●", "+", look.success()),
        Mastery::FirstTry => ("★", "*", look.success()),
    };
    Span::styled(look.pick(unicode, ascii), style)
}

pub(super) fn signs(trail: &[Mastery], look: Look) -> Vec<Span<'static>> {
    trail.iter().map(|&mastery| sign(mastery, look)).collect()
}

/// A tick for what is done, and otherwise the sign of what holds it back.
pub(super) fn badge_sign(mastery: Mastery, look: Look) -> Span<'static> {
    let sign = sign(mastery, look);
    if mastery == Mastery::FirstTry { sign.content(look.pick("✓", "*")) } else { sign }
}

pub(super) fn badge((mastery, text): &(Mastery, String), look: Look) -> Span<'static> {
    let Span { content, style } = badge_sign(*mastery, look);
    Span::styled(format!("{content} {text} "), style)
}

pub(super) fn legend(text: &mut Text, kinds: &[(Mastery, String)], look: Look) {
    let entry = |(mastery, name): &(Mastery, String)| {
        (vec![sign(*mastery, look), Span::styled(format!(" {name}"), look.faint())], None)
    };
    text.flow(kinds.iter().map(entry), 2);
}
