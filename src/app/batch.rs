//! New puzzles that have been offered, and may be in the making.

use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use crate::authoring::{Order, Pack, generate};
use crate::content::{Library, Puzzle};
use crate::work::Work;

/// How often a learner who waits is asked whether to stop.
const GLANCE: Duration = Duration::from_millis(50);

type Task = Box<dyn FnOnce(&Work) + Send>;

pub(super) struct Batch {
    pub theme: Option<String>,
    count: usize,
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
    /// Nothing is done until it is begun or finished.
    pub(super) fn new(theme: Option<String>, order: Order, known: Vec<Puzzle>) -> Self {
        let ((sender, found), count) = (channel(), order.count);
        let task = move |work: &Work| {
            let keep = |Pack { toml, .. }: Pack| {
                sender.send(Library::of_bytes("composed.toml", toml.as_bytes()).puzzles)
            };
            // It fails only if nobody wants them any more.
            generate(&order, &known, work, keep).unwrap_or_default();
        };
        Self { theme, count, task: Some(Box::new(task)), background: Work::default(), found }
    }

    /// The work, for another thread, unless it has been begun.
    pub(super) fn begin(&mut self) -> Option<impl FnOnce() + Send + use<>> {
        let (task, work) = (self.task.take()?, self.background.clone());
        Some(move || task(&work))
    }

    /// Does the work, or else waits for what is left of it. Whatever was found by a stop is kept.
    pub(super) fn finish(mut self, work: &Work) -> Vec<Puzzle> {
        if let Some(task) = self.task.take() {
            task(work);
            return self.found.try_iter().last().unwrap_or_default();
        }
        work.expect(self.count);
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
