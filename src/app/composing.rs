//! New puzzles, for a learner who has outgrown those of the library.

use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use super::activity::Request;
use super::job::Outcome;
use super::state::{App, Chore};
use crate::authoring::{Order, Pack, Theme, generate};
use crate::content::{Library, Puzzle, Rating};
use crate::trainer::Skill;
use crate::words::say;
use crate::work::Work;

const PUZZLES: usize = 3;
/// They may be this much easier than the learner's aim, or than the hardest that the theme allows.
const LEEWAY: u32 = 300;
/// How often a learner who waits is asked whether to stop.
const GLANCE: Duration = Duration::from_millis(50);

type Task = Box<dyn FnOnce(&Work) + Send>;

/// Puzzles that have been offered, and may be in the making.
pub(super) struct Batch {
    theme: Option<String>,
    /// `None` once a front end has begun it in the background.
    task: Option<Task>,
    background: Work,
    /// All that have been found, each time that there are more.
    found: Receiver<Vec<Puzzle>>,
}

impl Drop for Batch {
    fn drop(&mut self) {
        self.background.stop();
    }
}

impl Batch {
    /// Does the work, or else waits for what is left of it. Whatever was found by a stop is kept.
    fn finish(mut self, work: &Work) -> Vec<Puzzle> {
        if let Some(task) = self.task.take() {
            task(work);
            return self.found.try_iter().last().unwrap_or_default();
        }
        work.expect(PUZZLES);
        let mut puzzles = Vec::new();
        loop {
            match self.found.recv_timeout(GLANCE) {
                Ok(more) => {
                    (puzzles.len()..more.len()).for_each(|_| work.advance());
                    puzzles = more;
                }
                Err(RecvTimeoutError::Timeout) if !work.is_stopped() => {}
                Err(_) => return puzzles,
            }
        }
    }
}

impl App {
    /// For a front end with a thread to spare. It needs no answer, and may also be left undone.
    pub(crate) fn take_background_work(&mut self) -> Option<impl FnOnce() + Send + use<>> {
        let batch = self.batch.as_mut()?;
        let (task, work) = (batch.task.take()?, batch.background.clone());
        Some(move || task(&work))
    }

    /// Called while the offer is in view, so that the puzzles can be ready when it is taken.
    pub(super) fn prepare_batch(&mut self, name: Option<&str>) {
        if self.batch.as_ref().is_some_and(|batch| batch.theme.as_deref() == name) {
            return;
        }
        let theme: Option<Theme> = name.and_then(|name| name.parse().ok());
        let aim = Skill::of(self.context().history(), &self.library).aim();
        let aim = aim.min(*Theme::usual_ratings(theme).end()).0;
        let order = Order {
            theme,
            ratings: Some(Rating(aim.saturating_sub(LEEWAY))..=Rating(aim + LEEWAY)),
            count: PUZZLES,
            seed: self.learner.now().as_duration().as_secs(),
        };
        let is_alike = |puzzle: &&Puzzle| name.is_none_or(|name| puzzle.has_theme(name));
        let known: Vec<Puzzle> = self.library.puzzles.iter().filter(is_alike).cloned().collect();
        let (sender, found) = channel();
        let task = move |work: &Work| {
            let keep = |Pack { toml, .. }: Pack| {
                sender.send(Library::of_bytes("composed.toml", toml.as_bytes()).puzzles)
            };
            // It fails only if nobody wants them any more.
            generate(&order, &known, work, keep).unwrap_or_default();
        };
        let (theme, background) = (name.map(String::from), Work::default());
        self.batch = Some(Batch { theme, task: Some(Box::new(task)), background, found });
    }

    pub(super) fn compose(&mut self, name: Option<&str>) {
        self.prepare_batch(name);
        let (batch, work) = (self.batch.take(), self.work.clone());
        self.hand_out(Chore::Named(say!(self.words, "wait-composing")), move || {
            Outcome::Composed(batch.map(|batch| batch.finish(&work)).unwrap_or_default())
        });
    }

    /// With none, the practice in hand goes on.
    pub(super) fn offer_composed(&mut self, puzzles: Vec<Puzzle>) {
        if puzzles.is_empty() {
            self.notify(say!(self.words, "composed-none"));
        } else {
            self.begin(Request::Composed(puzzles), None);
        }
    }
}
