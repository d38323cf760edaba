//! The site's engine, driven by the JSON that its pages send.

mod addresses;
mod desk;
mod files;
mod links;
mod walk;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::{Value, json};

use super::browser::Browser;
use super::tab::Tab;
use crate::app::Clock;
use crate::content::Language;
use crate::loading::Given;
use crate::trainer::{Calendar, Time, Zone};
use crate::words::Locale;

const LESSON: &str = crate::authoring::examples::LESSON;
const PUZZLE: &str = crate::authoring::examples::PUZZLE;

/// Its clock moves only between messages.
#[derive(Default)]
struct FakeBrowser {
    elapsed_ms: AtomicU64,
    beside: Mutex<BTreeMap<String, Vec<u8>>>,
}

impl Clock for FakeBrowser {
    fn now(&self) -> Time {
        Time::since_1970(Duration::from_millis(1_800_000_000_000 + self.elapsed_ms.load(Relaxed)))
    }

    fn zone(&self) -> Zone {
        Calendar::utc(self.now()).zone
    }
}

impl Browser for FakeBrowser {
    fn look_in(&self) {}

    fn fetch(&self, path: &str) -> Option<Vec<u8>> {
        self.beside.lock().unwrap().get(path).cloned()
    }

    fn locale(&self, language: Language) -> Option<Vec<u8>> {
        let json = serde_json::to_vec(&Locale::built_in(language)?.files).unwrap();
        Some(miniz_oxide::deflate::compress_to_vec(&json, 1))
    }
}

struct Page {
    tab: Tab,
    browser: Arc<FakeBrowser>,
    frame: Value,
}

impl Page {
    fn blank() -> Self {
        let browser = Arc::new(FakeBrowser::default());
        Self { tab: Tab::new(browser.clone()), browser, frame: Value::Null }
    }

    fn at(address: &str) -> Self {
        let mut page = Self::blank();
        page.send(json!({"start": {"profile": null, "address": address, "languages": []}}));
        page
    }

    fn send_with(&mut self, message: Value, files: Vec<Given>) -> &mut Self {
        self.browser.elapsed_ms.fetch_add(1_000, Relaxed);
        self.tab.send(serde_json::from_value(message).unwrap(), files);
        while let Some(job) = self.tab.app.take_job() {
            self.tab.app.finish(job.run());
        }
        self.frame = through_text(self.tab.frame());
        self
    }

    fn send(&mut self, message: Value) -> &mut Self {
        self.send_with(message, Vec::new())
    }

    fn go(&mut self, address: &str) -> &mut Self {
        self.send(json!({"go": address}))
    }

    fn input(&mut self, input: Value) -> &mut Self {
        self.send(json!({"input": input}))
    }

    fn act(&mut self, action: &str) -> &mut Self {
        self.input(json!({"act": action}))
    }

    fn drop_file(&mut self, name: &str, bytes: impl Into<Vec<u8>>) -> &mut Self {
        self.send_with(json!({"receive": {"is_asked_for": false}}), vec![given(name, bytes)])
    }

    fn labels(&self) -> Vec<&str> {
        let entries = self.frame["screen"]["body"]["menu"]["entries"].as_array();
        entries.into_iter().flatten().map(|entry| text(&entry["label"])).collect()
    }

    #[track_caller]
    fn choose(&mut self, label: &str) -> &mut Self {
        let index = self.labels().iter().position(|own| own.starts_with(label));
        self.input(json!({"choose": index.unwrap_or_else(|| panic!("{:?}", self.labels()))}))
    }

    fn address(&self) -> &str {
        text(&self.frame["whereabouts"]["address"])
    }

    /// One of the screen's own texts.
    fn says(&self, part: &str) -> &str {
        text(&self.frame["screen"][part])
    }
}

/// As the page gets it, so that a number is no more exact than its digits.
fn through_text(value: impl serde::Serialize) -> Value {
    serde_json::from_str(&serde_json::to_string(&value).unwrap()).unwrap()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn given(name: &str, bytes: impl Into<Vec<u8>>) -> Given {
    Given { path: name.into(), bytes: bytes.into() }
}

/// The name and the bytes of an errand's file.
fn download(errand: &Value) -> (String, Vec<u8>) {
    (text(&errand["name"]).into(), serde_json::from_value(errand["bytes"].clone()).unwrap())
}
