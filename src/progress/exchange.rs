//! Carries a log to another machine, or to a teacher. An export is the log itself, with a name on top.

use std::io;
use std::path::Path;

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::log::{Log, lines};
use super::record::{Event, Record};
use super::{Profile, Progress, Time};
use crate::fault::{Fault, Flaw};
use crate::store::read_within;
use crate::text::{decode, printable};

/// Some two million attempts.
const LARGEST_LOG: u64 = 256 << 20;

/// A log from elsewhere.
pub(crate) struct Export {
    pub learner: Option<String>,
    /// Those of a later version too, which must not be lost on the way.
    entries: Vec<Value>,
    /// The numbers of the lines that are no entry of any version.
    pub damaged: Vec<usize>,
}

fn entry(line: &[u8]) -> Option<Value> {
    let mut entry: Value = serde_json::from_slice(line).ok()?;
    entry.sort_all_objects();
    (entry["format"].is_u64() && entry["at"].is_u64() && entry["event"].is_string())
        .then_some(entry)
}

impl Export {
    pub(crate) fn write(profile: &Profile) -> io::Result<Vec<u8>> {
        let log = Log::new(profile.folder());
        let bytes = log.bytes().map_err(|error| io::Error::other(log.describe(&error)))?;
        let name = (!profile.is_default()).then(|| profile.name().to_owned());
        let heading = serde_json::to_vec(&Record::new(Time::now(), None, Event::Learner { name }))?;
        let entries = lines(&bytes).map(|(_, line)| line).filter(|line| entry(line).is_some());
        Ok([heading.as_slice()]
            .into_iter()
            .chain(entries)
            .flat_map(|line| [line, b"\n"])
            .collect::<Vec<_>>()
            .concat())
    }

    pub(crate) fn open(path: &Path) -> Result<Self, Fault> {
        let bytes = read_within(path, LARGEST_LOG)?;
        // A shell on Windows saves what a program prints as UTF-16.
        let bytes = decode(&bytes).map_or(bytes, String::into_bytes);
        let mut export = Self { learner: None, entries: Vec::new(), damaged: Vec::new() };
        let mut is_log = false;
        for (number, line) in lines(&bytes) {
            let entry = entry(line);
            is_log |= entry.is_some();
            match entry {
                Some(heading) if heading["event"] == "learner" => {
                    export.learner = heading["name"].as_str().map(printable).or(export.learner)
                }
                Some(entry) => export.entries.push(entry),
                None => export.damaged.push(number),
            }
        }
        let flaw = || {
            Flaw::new(
                "this is not a learner's progress",
                "make one with `twoeyes progress export FILE`, and pass it on unchanged",
            )
        };
        if is_log { Ok(export) } else { Err(flaw().in_file(path)) }
    }

    /// Adds the entries that the profile's log lacks. Returns how many they are, and how many it had.
    pub(crate) fn merge_into(&self, profile: &Profile) -> io::Result<(usize, usize)> {
        let (log, mut added) = (Log::new(profile.folder()), 0);
        let merged = log.extend(|own| {
            let mut known: FxHashSet<String> =
                lines(own).filter_map(|(_, line)| Some(entry(line)?.to_string())).collect();
            let new =
                self.entries.iter().map(Value::to_string).filter(|line| known.insert(line.clone()));
            new.inspect(|_| added += 1).map(|line| line + "\n").collect()
        });
        merged
            .map(|()| (added, self.entries.len() - added))
            .map_err(|error| io::Error::other(log.describe(&error)))
    }

    pub(crate) fn progress(&self) -> Progress {
        let records: Vec<Record> = self
            .entries
            .iter()
            .filter_map(|entry| Record::parse(entry.to_string().as_bytes()))
            .collect();
        Progress { unreadable: self.entries.len() - records.len(), ..Progress::of_records(records) }
    }
}
