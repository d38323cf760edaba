//! Handing out slow work, and taking back what comes of it.

use std::sync::Arc;
use std::time::Duration;

use super::activity::{Activity, Pending};
use super::answering::Answering;
use super::errand::Errand;
use super::job::{Done, Job, Outcome, Start};
use super::manner::Manner;
use super::settings::Animation;
use super::state::{App, Chore, Waiting};
use crate::content::Library;
use crate::solver::Limits;
use crate::tutor::{Command, Phase, Suggestion};
use crate::words::say;
use crate::work::Work;

/// A reply that takes longer than this is announced, and can be stopped.
const PATIENCE: Duration = Duration::from_millis(120);
/// The same for work that may have nothing on the screen before it.
const FIRST_PATIENCE: Duration = Duration::from_millis(50);
/// How often the progress of slow work is shown anew.
const PULSE: Duration = Duration::from_millis(250);

impl App {
    /// Starts on whatever `ready` returns, and until then shows `label` and the progress of `work`.
    pub(crate) fn prepare(
        &mut self,
        label: String,
        work: Work,
        ready: impl FnOnce() -> Option<(Library, Start)> + Send + 'static,
    ) {
        self.hand_out(Chore::Named(label), || Outcome::Prepared(ready()));
        self.work = work;
        self.pulse();
    }

    pub(crate) const fn take_job(&mut self) -> Option<Job> {
        self.job.take()
    }

    pub(crate) fn finish(&mut self, Done(outcome): Done) {
        self.forget_said();
        (self.waiting, self.alarm) = (None, None);
        let is_stopped = self.work.is_stopped();
        match *outcome {
            // A move that was hurried by quitting is not the opponent's best, and is asked for again.
            Outcome::Handled(mut activity, command)
                if self.has_ended && command != Command::Think =>
            {
                activity.settle(&mut self.learner, &self.library, self.words);
            }
            _ if self.has_ended => {}
            Outcome::Prepared(None) => self.has_ended = true,
            Outcome::Prepared(Some((library, start))) => self.start(library, start),
            Outcome::Course(..) | Outcome::NoCourse(_) if is_stopped => self.bound_for = None,
            Outcome::Course(course, source) => self.enter_course(*course, source),
            Outcome::NoCourse(why) => self.stray(why),
            Outcome::Checked(library) => self.reload(library),
            Outcome::Composed(puzzles) => self.offer_composed(puzzles),
            Outcome::Opened(_) if is_stopped => {
                self.bound_for = None;
                self.close_activity();
            }
            Outcome::Opened(mut activity) => {
                self.finish_arriving(Some(&mut activity));
                self.greet();
                self.take_back(activity, None);
            }
            Outcome::Handled(activity, command) => self.take_back(activity, Some(command)),
        }
        self.catch_up();
    }

    /// Takes up whatever came in while there was work.
    pub(super) fn catch_up(&mut self) {
        while self.waiting.is_none() && !self.has_ended {
            if let Some(files) = self.preview.as_mut().and_then(|preview| preview.saved.take()) {
                self.check(files);
            } else if let Some(input) = self.typed_ahead.pop_front() {
                self.handle(input);
            } else {
                break;
            }
        }
    }

    pub(super) fn hand_out(
        &mut self,
        chore: Chore,
        task: impl FnOnce() -> Outcome + Send + 'static,
    ) {
        self.work.reset();
        self.tick_in(match chore {
            Chore::Judging => Some(PATIENCE),
            Chore::Replying => None,
            Chore::Named(_) => Some(FIRST_PATIENCE),
        });
        self.waiting = Some(Waiting { chore, since: self.time(), is_slow: false });
        self.job = Some(Job(Box::new(task)));
    }

    /// The work in hand has taken a while, or a while longer.
    pub(super) fn pulse(&mut self) {
        if let Some(waiting) =
            self.waiting.as_mut().filter(|waiting| waiting.chore != Chore::Replying)
        {
            waiting.is_slow = true;
            self.tick_in(Some(PULSE));
        }
    }

    pub(super) fn open_activity(&mut self, pending: Pending) {
        let clock = Arc::clone(&self.learner.host.clock);
        let limits = Limits {
            clock: Some(Arc::new(move || clock.now().as_duration())),
            ..self.work.limits()
        };
        self.hand_out(Chore::Named(say!(self.words, "wait-opening")), || {
            Outcome::Opened(pending.open(limits))
        });
    }

    pub(super) fn tell_tutor(&mut self, command: Command) {
        let Some(mut activity) = self.activity.take() else { return };
        let command = if self.is_time_up() { Command::Next } else { command };
        activity.prepare(command, &self.learner, &self.library);
        let (work, chore) = (
            self.work.clone(),
            if command == Command::Think { Chore::Replying } else { Chore::Judging },
        );
        self.hand_out(chore, move || {
            activity.handle(command, &work);
            Outcome::Handled(activity, command)
        });
    }

    /// `command` is `None` when the activity has just been opened, or returned to.
    pub(super) fn take_back(&mut self, mut activity: Activity, command: Option<Command>) {
        let (view, notes) = activity.settle(&mut self.learner, &self.library, self.words);
        if command == Some(Command::Save) && self.manner == Manner::Browser {
            let download =
                |sgf: String| Errand::Download { name: "game.sgf".into(), bytes: sgf.into() };
            self.errand = activity.sgf().map(download);
        }
        if let Some(Suggestion::Compose(theme)) = &view.suggestion {
            self.prepare_batch(theme.as_deref());
        }
        let (phase, page) = (view.phase, self.next_page());
        let stays = command.is_some_and(|command| {
            !matches!(command, Command::Next | Command::Back | Command::Retry | Command::Review)
        });
        let same_page = self
            .step
            .take()
            .filter(|step| stays && step.view.phase.is_in_game() == phase.is_in_game());
        let earlier = same_page.as_ref().map(|step| step.view.phase);
        let mut step = match same_page {
            Some(mut step) => {
                step.show(view, notes);
                step
            }
            None => Answering::new(view, notes, page, self.words),
        };
        let animation =
            if self.dialogue.is_some() { Animation::Off } else { self.learner.settings.animation };
        self.deadline = activity.deadline();
        self.tick_for(step.frame_time(animation));
        (self.step, self.activity) = (Some(step), Some(activity));
        self.announce(earlier, matches!(command, None | Some(Command::Review)));
        if phase == Phase::Replying {
            self.tell_tutor(Command::Think);
        }
    }
}
