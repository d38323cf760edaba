//! Which exports are one pupil's.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;

use crate::loading::{are_named_alike, file_name, original_name, stem};
use crate::text::printable;
use crate::trainer::record::Record;
use crate::trainer::{Export, Time, timeline};

pub(crate) struct Pupil {
    pub name: String,
    pub files: Vec<PathBuf>,
    /// In order, and each once.
    pub(super) records: Vec<Record>,
}

/// One export, or several that have been found to belong together.
struct Bundle {
    /// Each with its place among all the files.
    files: Vec<(usize, PathBuf)>,
    profile: Option<String>,
    records: Vec<Record>,
    /// The records of answers, by which a log is recognised.
    work: FxHashSet<Record>,
}

fn folded(name: &str) -> String {
    name.trim().to_lowercase().nfc().collect()
}

impl Bundle {
    fn of(place: usize, file: PathBuf, export: Export) -> Self {
        let records: Vec<Record> = export.records().collect();
        let work = records.iter().filter(|record| record.event.is_work()).cloned().collect();
        Self { files: vec![(place, file)], profile: export.learner, records, work }
    }

    /// A file's name alone proves nothing, since a whole class may send `progress.jsonl`.
    fn can_take(&self, other: &Self) -> bool {
        if let Some(profile) = &other.profile {
            return self.profile.as_deref().map(folded) == Some(folded(profile));
        }
        let name = stem(&other.files[0].1);
        if self.profile.as_deref().is_some_and(|own| folded(own) == original_name(&name)) {
            return true;
        }
        // Each line has its microsecond, so two exports that share one come from one log.
        let is_alike = self.files.iter().any(|(_, file)| are_named_alike(&stem(file), &name));
        !self.work.is_disjoint(&other.work)
            && (is_alike || other.work.is_subset(&self.work) || self.work.is_subset(&other.work))
    }

    fn name(&self) -> String {
        let stems = self.files.iter().map(|(_, file)| stem(file));
        self.profile.clone().or(stems.min_by_key(String::len)).unwrap_or_default()
    }
}

impl Pupil {
    /// In the order of their first files.
    pub(crate) fn all(exports: Vec<(PathBuf, Export)>, now: Time) -> Vec<Self> {
        let bundle = |(place, (file, export))| Bundle::of(place, file, export);
        let mut singles: Vec<Bundle> = exports.into_iter().enumerate().map(bundle).collect();
        singles.sort_by_key(|one| (one.profile.is_none(), std::cmp::Reverse(one.records.len())));
        let mut bundles: Vec<Bundle> = Vec::new();
        for single in singles {
            match bundles.iter_mut().find(|bundle| bundle.can_take(&single)) {
                Some(bundle) => {
                    bundle.files.extend(single.files);
                    bundle.files.sort();
                    bundle.records.extend(single.records);
                    bundle.work.extend(single.work);
                }
                None => bundles.push(single),
            }
        }
        bundles.sort_by_key(|bundle| bundle.files[0].0);
        let names: Vec<String> = bundles.iter().map(Bundle::name).collect();
        let pupil = |(bundle, name): (Bundle, &String)| {
            let files: Vec<PathBuf> = bundle.files.into_iter().map(|(_, file)| file).collect();
            let is_shared = names.iter().filter(|&other| other == name).count() > 1;
            let name = if is_shared { with_folder(&files[0]) } else { name.clone() };
            Self { name: printable(&name), files, records: timeline::settled(bundle.records, now) }
        };
        bundles.into_iter().zip(&names).map(pupil).collect()
    }
}

fn with_folder(file: &Path) -> String {
    let folder = file.parent().map(file_name).filter(|folder| !folder.is_empty());
    folder.map_or_else(|| file_name(file), |folder| format!("{folder}/{}", stem(file)))
}
