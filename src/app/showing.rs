//! The screen, from the application's state.

use super::answering::{Answering, Nudge};
use super::input::Action;
use super::manner::Manner;
use super::screen::{Body, Offer, Phase, Screen};
use super::shortcuts::{help, offers};
use super::state::{App, Chore, Overlay, Waiting};
use super::step_page::{page, step_offers};
use crate::loading::file_name;
use crate::text::printable;
use crate::tutor;
use crate::words::say;

const NAME: &str = "twoeyes";

impl App {
    pub(crate) fn screen(&self) -> Screen {
        let words = self.words;
        let slow = self.waiting.as_ref().filter(|waiting| waiting.is_slow);
        let (mut trail, mut reply) = (Vec::new(), 0);
        let (page, title, place, body) = match (slow, &self.overlay, &self.step) {
            (Some(Waiting { chore: Chore::Named(label), .. }), ..) => {
                (0, NAME.into(), String::new(), Body::Waiting(label.clone()))
            }
            _ if self.is_faulty() => {
                let errors: Vec<String> = self.errors().map(ToString::to_string).collect();
                (
                    0,
                    say!(words, "preview-errors", errors = errors.len()),
                    say!(words, "preview-mend"),
                    Body::Faults(errors),
                )
            }
            (_, Some((number, overlay)), _) => {
                let (title, body) = match overlay {
                    Overlay::Help => {
                        let has_line = self.step.as_ref().is_some_and(Answering::shows_line);
                        (
                            say!(words, "help-title"),
                            Body::Definitions(help(has_line, self.manner, words)),
                        )
                    }
                    Overlay::Glossary => {
                        (say!(words, "glossary-title"), Body::Definitions(words.glossary()))
                    }
                    Overlay::Charts(charts) => {
                        (say!(words, "home-progress"), Body::Charts(*charts.clone()))
                    }
                };
                (*number, title, String::new(), body)
            }
            (_, None, Some(step)) => {
                reply = step.reply;
                if slow.is_none() && step.view.phase != tutor::Phase::Finished {
                    trail.clone_from(&step.view.trail);
                }
                (
                    step.page,
                    words.title(&step.view.title),
                    self.time_left().unwrap_or_else(|| words.place(step.view.place)),
                    Body::Step(Box::new(page(step, words))),
                )
            }
            (_, None, None) => {
                let profile = &self.learner.profile;
                let who = if profile.is_default() {
                    say!(words, "app-tagline")
                } else {
                    profile.name().into()
                };
                let title = self.library.course.as_ref().map_or(NAME, |course| &course.title);
                (self.menu.number, title.into(), who, Body::Menu(self.menu.shown(words)))
            }
        };
        let time_left = |(since, delay): (_, std::time::Duration)| {
            delay.saturating_sub(self.time().abs_diff(since))
        };
        Screen {
            phase: self.phase(),
            page,
            reply,
            title,
            place: slow.map_or(place, |waiting| self.progress_of(waiting)),
            trail,
            body,
            offers: self.offers(),
            warning: self.warning(),
            said: self.dialogue.as_ref().map(|dialogue| dialogue.said.clone()).unwrap_or_default(),
            settings: self.learner.settings,
            tick_in: self.alarm.map(|alarm| time_left(alarm).as_millis() as u64),
        }
    }

    fn phase(&self) -> Phase {
        match (&self.waiting, &self.step) {
            _ if self.has_ended => Phase::Ended,
            (Some(waiting), _) if waiting.is_slow => Phase::Working,
            (Some(waiting), _) if waiting.chore != Chore::Replying => Phase::Busy,
            _ if self.is_faulty() => Phase::Faulty,
            _ if self.overlay.is_some() => Phase::Reading,
            (_, Some(step)) if step.nudge == Some(Nudge::Resigning) => Phase::Confirming,
            (_, Some(step)) => Phase::Tutor(step.view.phase),
            (_, None) if self.menu.typed.is_some() => Phase::Naming,
            (_, None) => Phase::Menu,
        }
    }

    pub(super) fn offers(&self) -> Vec<Offer> {
        let mut offers = self.offers_anywhere();
        offers.retain(|offer| offer.action != Action::Quit || self.manner != Manner::Browser);
        offers
    }

    fn offers_anywhere(&self) -> Vec<Offer> {
        let words = self.words;
        let only = |action: Action, label: String| offers(words, [(true, action, label)]);
        let (own, takes_q) = match (self.phase(), &self.step) {
            (Phase::Ended, _) => return Vec::new(),
            (Phase::Working, step) => {
                let takes_q = step.as_ref().is_some_and(|step| step.is_column('q'));
                let stop = (true, Action::Leave, say!(words, "bar-stop"));
                return offers(words, [stop, (!takes_q, Action::Quit, say!(words, "bar-quit"))]);
            }
            (Phase::Faulty, _) => return only(Action::Quit, say!(words, "bar-quit")),
            (Phase::Naming, _) => return self.menu.offers(false, words),
            (Phase::Confirming, _) => {
                return [
                    only(Action::Yes, say!(words, "bar-resign")),
                    only(Action::Leave, say!(words, "bar-play-on")),
                ]
                .concat();
            }
            (Phase::Reading, _) => (only(Action::Leave, say!(words, "bar-close")), false),
            (_, Some(step)) => {
                let has_following = self.following.is_some() || !self.paused.is_empty();
                (step_offers(step, has_following, words), step.is_column('q'))
            }
            (_, None) => (self.menu.offers(self.built_in.is_some(), words), false),
        };
        let always = [
            (true, Action::Glossary, say!(words, "bar-words")),
            (true, Action::Help, say!(words, "bar-help")),
            (!takes_q, Action::Quit, say!(words, "bar-quit")),
        ];
        [own, offers(words, always)].concat()
    }

    fn time_left(&self) -> Option<String> {
        let left =
            self.deadline?.as_duration().saturating_sub(self.time()).as_secs_f32().round() as u32;
        Some(say!(
            self.words,
            "time-left",
            minutes = left / 60,
            seconds = format!("{:02}", left % 60)
        ))
    }

    fn progress_of(&self, waiting: &Waiting) -> String {
        let (words, (done, total)) = (self.words, self.work.progress());
        let seconds = self.time().abs_diff(waiting.since).as_secs() as usize;
        let thinking = (waiting.chore == Chore::Judging).then(|| say!(words, "wait-thinking"));
        let parts = (done < total && total > 1).then(|| say!(words, "wait-progress", done, total));
        let time = (seconds > 0).then(|| say!(words, "wait-seconds", seconds));
        words.paragraph(thinking.into_iter().chain(parts).chain(time))
    }

    fn warning(&self) -> Option<String> {
        let (words, errors) = (self.words, self.errors().count());
        let left_out =
            (errors > 0 && !self.is_faulty()).then(|| say!(words, "warning-left-out", errors));
        let missed = &self.library.missed;
        let left_out = left_out.or(missed.first().map(|file| {
            let (file, more) = (printable(&file_name(file)), missed.len() - 1);
            say!(words, "warning-passed-over", file, more)
        }));
        match self.step {
            _ if self.dialogue.is_some() => self.learner.warning(words),
            // Beside a board there is room for one line only.
            Some(_) => self.learner.failure().map(|_| say!(words, "warning-not-saved-briefly")),
            None => (self.menu.notice.clone())
                .or(self.learner.warning(words))
                .or(self.language_fault.clone())
                .or(left_out),
        }
    }
}
