//! Opening a teacher's course in place of the built-in content, and leaving it.

use std::path::PathBuf;

use super::address::{Address, Place, Source};
use super::job::Outcome;
use super::manner::Manner;
use super::menu::Page;
use super::state::{App, Chore};
use crate::authoring::drop_unplayable;
use crate::content::Library;
use crate::fault::Fault;
use crate::loading::link::{self, BadLink};
use crate::loading::{Given, Sought, file_name};
use crate::text::printable;
use crate::trainer::Event;
use crate::words::{Words, say};

impl App {
    /// `new` is the course's file, if it is not stored yet. It is stored once it is found to be a course.
    pub(super) fn open_course(&mut self, source: Source, new: Option<Given>) {
        let (words, host, work) = (self.words, self.learner.host.clone(), self.work.clone());
        let label = match &source {
            Source::Link(_) => say!(words, "wait-link"),
            Source::Stored(path) => say!(words, "wait-loading", name = printable(&file_name(path))),
        };
        self.dialogue.iter_mut().for_each(|dialogue| dialogue.said.before.push(label.clone()));
        self.hand_out(Chore::Named(label), move || {
            let files = match (&source, &new) {
                (_, Some(new)) => new.clone().alone(Sought::CONTENT),
                (Source::Stored(path), _) => host.storage.content(path),
                (Source::Link(data), _) => match link::files(data) {
                    Ok(files) => files,
                    Err(bad) => return Outcome::NoCourse(refusal(bad, words)),
                },
            };
            let mut course = host.storage.load(&files, &work);
            drop_unplayable(&mut course, &work.limits());
            if let Some(Given { path, bytes }) = new.filter(|_| !course.is_empty()) {
                // It can be taught all the same, and the home page lists only what it can find.
                let _ = host.storage.replace(&path, &bytes);
            }
            Outcome::Course(Box::new(course), source)
        });
    }

    pub(super) fn enter_course(&mut self, course: Library, source: Source) {
        let is_in_browser = self.manner == Manner::Browser;
        let error = course.faults.iter().find(|fault| fault.is_error());
        if let Some(fault) = error.filter(|_| is_in_browser && course.is_empty()) {
            return self.stray(unreadable(fault, self.words));
        }
        self.learner.meet(&course);
        if is_in_browser {
            self.list_at_home(&course, &source);
        }
        self.built_in = Some(std::mem::replace(&mut self.library, course));
        self.course = Some(source);
        self.show_menu(Page::Home);
        self.invite_choice();
        let entrance = Address { course: None, place: Place::Entrance, over: None };
        if is_in_browser {
            let address = self.bound_for.take().unwrap_or(entrance);
            self.arrive(address);
        }
    }

    /// A link's data is stored under the name of its progress, as another course's file is.
    fn list_at_home(&mut self, course: &Library, source: &Source) {
        let Some(path) = course.origin.path() else { return };
        let first = course
            .lessons
            .first()
            .map(|own| &own.title)
            .or(course.puzzles.first().map(|own| &own.title));
        let mut title = course.course.as_ref().map(|course| course.title.clone());
        if let Source::Link(data) = source {
            title = title.or(first.cloned());
            // If it is there already, that is the same data.
            let _ = self.learner.storage().create(path, data.as_bytes());
        }
        if self.learner.progress.courses().iter().all(|listed| listed.path != path) {
            self.learner.record(&course.origin, Event::Course { added: true, title });
        }
    }

    /// Of a course that the home page lists.
    pub(super) fn source_of(&self, path: PathBuf) -> Source {
        let is_link =
            self.manner == Manner::Browser && path.to_string_lossy().starts_with(link::FOLDER);
        let data = is_link.then(|| self.learner.storage().read(&path).ok()?).flatten();
        data.map_or(Source::Stored(path), |data| {
            Source::Link(String::from_utf8_lossy(&data).into())
        })
    }

    pub(super) fn leave_course(&mut self) {
        if let Some(built_in) = self.built_in.take() {
            (self.library, self.course) = (built_in, None);
            self.tune();
        }
    }

    /// Takes it off the home page of a browser, and drops its copy. Its progress stays.
    pub(super) fn drop_course(&mut self) {
        self.learner.record(&self.library.origin, Event::Course { added: false, title: None });
        // A copy that cannot be removed only takes up room.
        let _ = self.library.origin.path().map(|copy| self.learner.storage().remove(copy));
        self.leave_everything();
    }
}

fn refusal(bad: BadLink, words: &Words) -> String {
    match bad {
        BadLink::Damaged => say!(words, "link-damaged"),
        BadLink::TooLarge => say!(words, "link-too-large"),
        BadLink::Newer => say!(words, "link-newer"),
    }
}

pub(super) fn unreadable(Fault { place, flaw, .. }: &Fault, words: &Words) -> String {
    let is_located = place.excerpt() != [""; 3];
    let line = if is_located { format!(":{}", place.line()) } else { String::new() };
    let file = format!("{}{line}", file_name(place.file().as_ref()));
    say!(words, "file-unreadable", file, fault = &flaw.message, remedy = &flaw.remedy)
}
