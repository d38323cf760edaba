//! A seeded walk through the whole application, for the WebAssembly build to repeat.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{BufWriter, Write};

use fastrand::Rng;
use serde_json::{Value, json};

use super::{Page, text};
use crate::app::Clock;
use crate::app::testing::BUILT_IN;
use crate::web::tab::labels;

const PRACTICES: [&str; 8] = [
    "practice/today",
    "practice/missed",
    "practice/streak",
    "practice/timed",
    "practice/placement",
    "theme/status",
    "theme/counting",
    "drill/ladder",
];

struct Walk {
    page: Page,
    random: Rng,
    out: BufWriter<File>,
    phases: BTreeSet<String>,
}

impl Walk {
    fn send(&mut self, message: Value) {
        let Page { frame, browser, .. } = self.page.send(message.clone());
        let now = browser.now().as_duration().as_millis() as u64;
        writeln!(self.out, "{}", json!({"now": now, "message": message, "frame": frame})).unwrap();
        let phase = &frame["screen"]["phase"];
        self.phases.insert(phase.as_str().unwrap_or(text(&phase["tutor"])).into());
    }

    fn pick(&mut self, all: Vec<&Value>) -> Value {
        self.random.choice(all).cloned().unwrap_or("A1".into())
    }

    fn wander(&mut self, inputs: usize) {
        for _ in 0..inputs {
            let frame = self.page.frame.clone();
            let rows = frame["board"]["rows"].as_array().into_iter().flatten();
            let points = rows.flat_map(|row| row.as_array().unwrap()).map(|point| &point["name"]);
            let offers =
                frame["screen"]["offers"].as_array().unwrap().iter().map(|offer| &offer["action"]);
            let input = match self.random.u8(..10) {
                _ if frame["screen"]["body"]["menu"].is_object() => return,
                _ if frame["screen"]["phase"] == "reading" => json!({"act": "leave"}),
                0..4 => json!({"touch": self.pick(points.collect())}),
                4 => json!({"key": {"letter": self.random.digit(10)}}),
                5 => json!("tick"),
                _ => {
                    json!({"act": self.pick(offers.filter(|&action| action != "leave").collect())})
                }
            };
            self.send(json!({"input": input}));
        }
    }

    /// On 7×7, through the count and the review.
    fn play(&mut self, level: usize) {
        self.send(json!({"go": "#/play"}));
        let sizes = self.page.frame["cards"][2]["values"].as_array().unwrap();
        let size = sizes.iter().position(|size| size == "7x7");
        let set =
            |entry: usize, value: Option<usize>| json!({"set": {"entry": entry, "value": value}});
        for input in [set(1, Some(level)), set(2, size), json!({"choose": 0})] {
            self.send(json!({"input": input}));
        }
        for turn in 0..90 {
            let point = format!("{}{}", self.random.char('A'..='G'), self.random.u8(1..=7));
            let input = match self.page.frame["screen"]["phase"]["tutor"].as_str() {
                Some("playing") if turn < 14 => json!({"touch": point}),
                Some("playing") => json!({"act": "pass"}),
                Some("agreeing" | "counting" | "over" | "reviewing") => json!({"act": "confirm"}),
                _ => break,
            };
            self.send(json!({"input": input}));
        }
    }
}

#[test]
#[ignore = "web/tests/same-screens.test.mjs runs it, and names the file"]
fn a_walk_is_written_down() {
    let out = BufWriter::new(File::create(std::env::var("TWOEYES_WALK").unwrap()).unwrap());
    let mut walk =
        Walk { page: Page::blank(), random: Rng::with_seed(16), out, phases: BTreeSet::new() };
    writeln!(walk.out, "{}", json!(labels())).unwrap();
    walk.send(json!({"start": {"profile": null, "address": "", "languages": ["en"]}}));
    let lessons = BUILT_IN.lessons.iter().map(|own| format!("lesson/{}/3", own.id));
    let puzzles = BUILT_IN.puzzles.iter().step_by(25).map(|own| format!("puzzle/{}", own.id));
    for address in lessons.chain(puzzles).chain(PRACTICES.map(String::from)) {
        walk.send(json!({"go": format!("#/{address}")}));
        walk.wander(25);
    }
    (0..4).for_each(|level| walk.play(level));
    for address in ["#/?progress", "#/puzzles", "#/"] {
        walk.send(json!({"go": address}));
    }
    for language in [2, 3] {
        walk.send(json!({"go": "#/settings"}));
        walk.send(json!({"input": {"set": {"entry": 3, "value": language}}}));
        assert_ne!(walk.page.frame["language"], "en");
        for address in ["#/lesson/eyes/2", "#/lesson/miai/3", "#/practice/today"] {
            walk.send(json!({"go": address}));
            walk.wander(25);
        }
    }
    for phase in [
        "menu",
        "reading",
        "unsolved",
        "solved",
        "finished",
        "playing",
        "counting",
        "over",
        "reviewing",
    ] {
        assert!(walk.phases.contains(phase), "the walk never came to `{phase}`");
    }
}
