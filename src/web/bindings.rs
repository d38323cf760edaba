//! What the worker's script can call, and what it must provide.

use std::sync::Arc;
use std::time::Duration;

use jiff::tz::Offset;
use serde::Serialize;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::browser::{Browser, watcher};
use super::desk::Desk;
use super::tab::Tab;
use crate::app::{self, Clock, Storage};
use crate::app::{Time, Zone};
use crate::content::Language;
use crate::loading::Given;
use crate::solver::FETCH_PART;
use crate::work::Work;

#[wasm_bindgen(js_namespace = twoeyesHost)]
extern "C" {
    /// In milliseconds since 1970.
    fn now() -> f64;
    #[wasm_bindgen(js_name = secondsEast)]
    fn seconds_east(at: f64) -> i32;
    #[wasm_bindgen(js_name = lookIn)]
    fn look_in();
    #[wasm_bindgen(js_name = fetchBeside)]
    fn fetch_beside(path: &str) -> Option<Vec<u8>>;
    fn locale(code: &str) -> Option<Vec<u8>>;
    fn part(name: &str) -> Vec<u8>;
}

#[wasm_bindgen(start)]
fn start() {
    FETCH_PART.get_or_init(|| part);
}

struct Worker;

impl Clock for Worker {
    fn now(&self) -> Time {
        Time::since_1970(Duration::from_millis(now() as u64))
    }

    fn zone(&self) -> Zone {
        Arc::new(|at| {
            Offset::from_seconds(seconds_east(at.as_millisecond() as f64)).unwrap_or(Offset::UTC)
        })
    }
}

impl Browser for Worker {
    fn look_in(&self) {
        look_in();
    }

    fn fetch(&self, path: &str) -> Option<Vec<u8>> {
        fetch_beside(path)
    }

    fn locale(&self, language: Language) -> Option<Vec<u8>> {
        locale(&language.to_string())
    }
}

fn json(value: impl Serialize) -> Result<String, JsError> {
    Ok(serde_json::to_string(&value)?)
}

#[wasm_bindgen]
pub fn labels() -> Result<String, JsError> {
    json(super::tab::labels())
}

/// Files on their way in.
#[wasm_bindgen]
#[derive(Default)]
pub struct Parcel(Vec<Given>);

#[wasm_bindgen]
impl Parcel {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, name: String, bytes: Vec<u8>) {
        self.0.push(Given { path: name.into(), bytes });
    }
}

#[wasm_bindgen]
pub struct Tutor(Tab);

/// It is apart from the tutor, so that the tutor can be sent messages while it runs.
#[wasm_bindgen]
pub struct Job(app::Job);

#[wasm_bindgen]
pub struct Done(app::Done);

#[wasm_bindgen]
impl Job {
    pub fn run(self) -> Done {
        Done(self.0.run())
    }
}

#[wasm_bindgen]
impl Tutor {
    pub fn open() -> Self {
        Self(Tab::new(Arc::new(Worker)))
    }

    pub fn send(&mut self, message: &str, files: Parcel) -> Result<(), JsError> {
        self.0.send(serde_json::from_str(message)?, files.0);
        Ok(())
    }

    pub fn frame(&mut self) -> Result<String, JsError> {
        json(self.0.frame())
    }

    #[wasm_bindgen(js_name = takeJob)]
    pub fn take_job(&mut self) -> Option<Job> {
        self.0.app.take_job().map(Job)
    }

    pub fn finish(&mut self, done: Done) {
        self.0.app.finish(done.0);
    }

    pub fn restock(&self, pieces: Parcel) {
        self.0.shelf.restock(pieces.0);
    }

    #[wasm_bindgen(js_name = changedFrom)]
    pub fn changed_from(&self) -> Result<String, JsError> {
        json(self.0.shelf.changed_from())
    }

    pub fn file(&self, path: &str) -> Result<Option<Vec<u8>>, JsError> {
        Ok(self.0.shelf.read(path.as_ref())?)
    }

    pub fn saved(&self) {
        self.0.shelf.saved();
    }

    #[wasm_bindgen(js_name = giveUpCourses)]
    pub fn give_up_courses(&self) {
        self.0.shelf.give_up_courses();
    }
}

#[wasm_bindgen]
pub struct Teacher(Desk);

/// Follows and stops a request while the desk is busy with it.
#[wasm_bindgen]
pub struct Effort(Work);

#[wasm_bindgen]
impl Effort {
    pub fn stop(&self) {
        self.0.stop();
    }

    pub fn progress(&self) -> Vec<usize> {
        <[usize; 2]>::from(self.0.progress()).into()
    }
}

#[wasm_bindgen]
impl Teacher {
    pub fn open() -> Self {
        let browser: Arc<dyn Browser> = Arc::new(Worker);
        Self(Desk::new(Work::watched_by(watcher(&browser)), browser))
    }

    pub fn work(&self) -> Effort {
        Effort(self.0.work.clone())
    }

    pub fn answer(&mut self, request: &str, files: Parcel) -> Result<String, JsError> {
        json(self.0.answer(serde_json::from_str(request)?, files.0))
    }
}
