//! The pages of the settings, the profiles and the placement.

use strum::VariantArray;

use super::entry::{Context, Entry, Target, headed};
use crate::app::manner::Manner;
use crate::app::profile::Profile;
use crate::app::screen::LineKind;
use crate::app::settings::{Animation, BoardStyle, Contrast, Setting, Settings, Sound};
use crate::content::Language;
use crate::trainer::Plan;
use crate::words::{Locale, say};

pub(super) fn settings(context: Context) -> Vec<Entry> {
    let Context { words, manner, library, learner } = context;
    let named = |setting: Setting| {
        let value = setting.entry().1;
        let name = match setting {
            Setting::Board(_) => say!(words, "setting-board-value", value),
            Setting::Contrast(_) => say!(words, "setting-contrast-value", value),
            Setting::Animation(_) => say!(words, "setting-animation-value", value),
            Setting::Sound(_) => say!(words, "setting-sound-value", value),
            Setting::Language(_) => value,
        };
        (name, Target::Set(setting))
    };
    let Settings { board, contrast, animation, sound, .. } = learner.settings;
    let own = match manner {
        Manner::Browser => Entry::setting(
            say!(words, "setting-sound"),
            say!(words, "setting-sound-about"),
            &Target::Set(Setting::Sound(sound)),
            Sound::VARIANTS.iter().copied().map(Setting::Sound).map(named).collect(),
        ),
        Manner::Pages | Manner::Lines => Entry::setting(
            say!(words, "setting-board"),
            say!(words, "setting-board-about"),
            &Target::Set(Setting::Board(board)),
            BoardStyle::VARIANTS.iter().copied().map(Setting::Board).map(named).collect(),
        ),
    };
    let entries = [
        own,
        Entry::setting(
            say!(words, "setting-contrast"),
            say!(words, "setting-contrast-about"),
            &Target::Set(Setting::Contrast(contrast)),
            Contrast::VARIANTS.iter().copied().map(Setting::Contrast).map(named).collect(),
        ),
        Entry::setting(
            say!(words, "setting-animation"),
            say!(words, "setting-animation-about"),
            &Target::Set(Setting::Animation(animation)),
            Animation::VARIANTS.iter().copied().map(Setting::Animation).map(named).collect(),
        ),
        language(context, true),
    ];
    let sample = library.puzzles.first().and_then(|puzzle| puzzle.step.setup);
    headed(say!(words, "home-settings"), entries.map(|entry| entry.showing(sample)))
}

/// Without `has_auto`, it shows the language that is being spoken, whatever chose that.
pub(super) fn language(Context { words, learner, .. }: Context, has_auto: bool) -> Entry {
    let mut names: Vec<_> = Locale::offered().map(|(own, name)| (Some(own), name.into())).collect();
    let spoken = Some(words.language());
    if names.iter().all(|&(own, _)| own != spoken) {
        names.push((spoken, words.language_name()));
    }
    let listed = words.series(names.iter().map(|(_, name)| name.clone()));
    let about = say!(words, "setting-language-about", names = listed);
    let auto = has_auto.then(|| (None, say!(words, "setting-language-auto")));
    let target = |language: Option<Language>| Target::Set(Setting::Language(language));
    let values = auto.into_iter().chain(names).map(|(own, name)| (name, target(own)));
    let is_auto = has_auto && learner.settings.language.is_none();
    let now = target(spoken.filter(|_| !is_auto));
    Entry::setting(say!(words, "setting-language"), about, &now, values.collect())
}

pub(super) fn profiles(Context { words, learner, .. }: Context) -> Vec<Entry> {
    let entry = |profile: Profile| {
        let name = profile.name();
        Entry::new(
            profile.shown(words),
            say!(words, "profile-about", name),
            Target::Profile(name.into()),
        )
        .of_kind(LineKind::Profile { is_current: profile == learner.profile })
    };
    let new =
        Entry::new(say!(words, "profile-new"), say!(words, "profile-new-about"), Target::AskName);
    let known = learner.profile.all(learner.storage()).into_iter().map(entry);
    headed(say!(words, "heading-profiles"), known.chain([new]))
}

pub(super) fn placement(Context { words, library, .. }: Context) -> Vec<Entry> {
    let entries = [
        Entry::new(
            say!(words, "placement-take"),
            say!(words, "placement-take-about"),
            Target::practice(Plan::Placement),
        ),
        Entry::new(
            say!(words, "placement-known"),
            say!(words, "placement-known-about"),
            Target::Rules { known: true },
        ),
        Entry::new(
            say!(words, "placement-new"),
            say!(words, "placement-new-about"),
            Target::Rules { known: false },
        ),
    ];
    let sample = library.puzzles.first().and_then(|puzzle| puzzle.step.setup);
    headed(say!(words, "home-placement"), entries.map(|entry| entry.showing(sample)))
}
