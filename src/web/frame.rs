//! A screen, with all else that a page needs in order to show it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::drawing::{Board, Drawing};
use crate::app::screen::EntryCard;
use crate::app::{App, Body, Errand, Phase, Screen, Whereabouts};
use crate::content::Language;
use crate::fault::Fault;
use crate::format::writing::colour_word;
use crate::tutor;

#[derive(Serialize)]
pub(super) struct Frame {
    screen: Screen,
    board: Option<Board>,
    /// The stone that a touch would put down.
    ghost: Option<&'static str>,
    /// One for each entry of a menu.
    cards: Vec<Card>,
    whereabouts: Option<Whereabouts>,
    /// To start the next visit with.
    profile: String,
    language: Language,
    /// The page's fixed words, when the language has changed.
    labels: Option<BTreeMap<String, String>>,
    errand: Option<Errand>,
    /// In a preview, once the check is done.
    faults: Option<Vec<Located>>,
}

#[derive(Serialize)]
struct Card {
    about: String,
    picture: Option<Drawing>,
    values: Vec<String>,
    address: Option<String>,
}

/// A fault, placed as a text area counts: in UTF-16 units along its line.
#[derive(Serialize)]
pub(super) struct Located {
    is_error: bool,
    file: String,
    line: usize,
    from: usize,
    to: usize,
    message: String,
    remedy: String,
}

impl Frame {
    pub(super) fn of(app: &mut App, has_labels: bool) -> Self {
        let screen = app.screen();
        let step = if let Body::Step(step) = &screen.body { Some(step) } else { None };
        let is_own_turn =
            matches!(screen.phase, Phase::Tutor(phase) if phase != tutor::Phase::Replying);
        let card = |EntryCard { about, picture, values, address }| Card {
            about,
            picture: picture.as_ref().map(Drawing::small),
            values,
            address,
        };
        Self {
            board: step
                .and_then(|step| step.scene.as_ref())
                .map(|scene| Board::of(scene, app.words())),
            ghost: step.and_then(|step| step.to_play).filter(|_| is_own_turn).map(colour_word),
            cards: match screen.body {
                Body::Menu(_) => app.entry_cards().into_iter().map(card).collect(),
                _ => Vec::new(),
            },
            whereabouts: app.whereabouts(),
            profile: app.profile().name().into(),
            language: app.words().language(),
            labels: has_labels.then(|| app.words().labels()),
            errand: app.take_errand(),
            faults: app.previewed_faults().map(Located::all),
            screen,
        }
    }
}

impl Located {
    pub(super) fn all(faults: &[Fault]) -> Vec<Self> {
        faults.iter().map(Self::of).collect()
    }

    fn of(fault: &Fault) -> Self {
        let Fault { place, flaw, .. } = fault;
        let [before, here, _] = place.excerpt().map(|part| part.encode_utf16().count());
        Self {
            is_error: fault.is_error(),
            file: place.file().into(),
            line: place.line(),
            from: before,
            to: before + here,
            message: flaw.message.clone(),
            remedy: flaw.remedy.clone(),
        }
    }
}
