//! New puzzles, for a learner who has outgrown those of the library.

use super::activity::Request;
use super::batch::Batch;
use super::job::Outcome;
use super::state::{App, Chore};
use crate::authoring::{Order, Theme};
use crate::content::{Puzzle, Rating};
use crate::trainer::Skill;
use crate::words::say;

const PUZZLES: usize = 3;
/// They may be this much easier than the learner's aim, or than the hardest that the theme allows.
const LEEWAY: u32 = 300;
/// With a higher aim, the generator often finds nothing.
const HIGHEST_AIM: Rating = Rating(1900);

impl App {
    /// For a front end with a thread to spare. It needs no answer, and may also be left undone.
    pub(crate) fn take_background_work(&mut self) -> Option<impl FnOnce() + Send + use<>> {
        self.batch.as_mut()?.begin()
    }

    /// Called while the offer is in view, so that the puzzles can be ready when it is taken.
    pub(super) fn prepare_batch(&mut self, name: Option<&str>) {
        if self.batch.as_ref().is_some_and(|batch| batch.theme.as_deref() == name) {
            return;
        }
        let theme: Option<Theme> = name.and_then(|name| name.parse().ok());
        let aim = Skill::of(self.context().history(), &self.library).aim();
        let aim = aim.min(*Theme::usual_ratings(theme).end()).min(HIGHEST_AIM).0;
        let order = Order {
            theme,
            ratings: Some(Rating(aim.saturating_sub(LEEWAY))..=Rating(aim + LEEWAY)),
            count: PUZZLES,
            seed: self.learner.now().as_duration().as_secs(),
        };
        let is_alike = |puzzle: &&Puzzle| name.is_none_or(|name| puzzle.has_theme(name));
        let known: Vec<Puzzle> = self.library.puzzles.iter().filter(is_alike).cloned().collect();
        self.batch = Some(Batch::new(name.map(String::from), order, known));
    }

    pub(super) fn compose(&mut self, name: Option<&str>) {
        self.prepare_batch(name);
        let (batch, work) = (self.batch.take(), self.work.clone());
        self.hand_out(Chore::Named(say!(self.words, "wait-composing")), move || {
            Outcome::Composed(batch.map(|batch| batch.finish(&work)).unwrap_or_default())
        });
    }

    /// With none, the practice in hand goes on.
    pub(super) fn offer_composed(&mut self, mut puzzles: Vec<Puzzle>) {
        puzzles.iter_mut().for_each(|puzzle| self.words.retitle(puzzle));
        if puzzles.is_empty() {
            self.notify(say!(self.words, "composed-none"));
        } else {
            self.begin(Request::Composed(puzzles), None);
        }
    }
}
