//! The teacher's page: each request is answered by the code that serves the teacher's commands.

mod class;
mod easel;
mod qr;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::class::{Class, Reported};
use self::easel::{Easel, Edit, Sketched};
use self::qr::Qr;
use super::browser::Browser;
use super::frame::Located;
use super::speech::speech;
use crate::app::{Clock, Errand, Speech};
use crate::authoring::examples::{self, Example};
use crate::authoring::print::{Flowing, Handout, Sheet, flowing};
use crate::authoring::share;
use crate::content::{Course, Language, Library};
use crate::fault::Flaw;
use crate::loading::{Bundle, Given, Sought, Text, file_name, not_read};
use crate::words::{Locale, Words};
use crate::work::Work;

#[derive(Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum Request {
    /// Adds a file to those that are open, if any are.
    New {
        example: Example,
        bundle: Option<Bundle>,
        luck: u32,
    },
    /// The files that come with it: content, or a class's progress.
    Open {
        bundle: Option<Bundle>,
    },
    /// Adds the files that come with it to the report.
    Report {
        bundle: Option<Bundle>,
    },
    ClearReport,
    /// Opens the board editor on the step or the puzzle at this line.
    Sketch {
        file: Text,
        line: usize,
    },
    Edit {
        edit: Edit,
    },
    Survey,
    Download {
        bundle: Bundle,
    },
    /// With no language, it is in the course's own.
    Print {
        bundle: Bundle,
        language: Option<String>,
    },
    Share {
        bundle: Bundle,
        site: String,
    },
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum Reply {
    /// `file` is the one to show.
    Opened {
        bundle: Bundle,
        file: usize,
        faults: Vec<Located>,
        note: Option<String>,
    },
    Reported(Reported),
    Sketched(Sketched),
    Errand {
        errand: Errand,
    },
    /// The worksheet, and its key.
    Printed {
        sheets: [Vec<Flowing>; 2],
        language: Language,
        /// Each that it can be had in, with its name.
        languages: Vec<(Language, &'static str)>,
        faults: Vec<Located>,
    },
    /// A long link has no code.
    Shared {
        link: String,
        qr: Option<Qr>,
        faults: Vec<Located>,
    },
    Refused {
        faults: Vec<Located>,
    },
    Stopped,
}

pub(super) struct Desk {
    pub work: Work,
    clock: Arc<dyn Clock>,
    speech: Speech,
    easel: Option<Easel>,
    class: Class,
}

impl Desk {
    pub(super) fn new(work: Work, browser: Arc<dyn Browser>) -> Self {
        Self {
            work,
            speech: speech(&browser, &[]),
            clock: browser,
            easel: None,
            class: Class::default(),
        }
    }

    pub(super) fn answer(&mut self, request: Request, files: Vec<Given>) -> Reply {
        self.work.reset();
        let (work, words) = (&self.work.clone(), Words::english());
        let reply = match request {
            Request::New { example, bundle, luck } => with_example(example, bundle, luck),
            Request::Open { bundle } if Class::is_handed_in(&files) => self.report(files, bundle),
            Request::Open { .. } => open(files, work),
            Request::Report { bundle } => self.report(files, bundle),
            Request::ClearReport => {
                self.class = Class::default();
                self.report(Vec::new(), None)
            }
            // These two are never stopped, or the text and the board would part.
            Request::Sketch { file, line } => {
                return Reply::Sketched(self.easel.insert(Easel::open(file, line)).shown(words));
            }
            Request::Edit { edit } => {
                return self
                    .easel
                    .as_mut()
                    .map_or(Reply::Stopped, |easel| Reply::Sketched(easel.edit(edit, words)));
            }
            Request::Survey => self.easel.as_ref().map_or(Reply::Stopped, |easel| {
                Reply::Sketched(easel.surveyed(work.limits(), words))
            }),
            Request::Download { bundle } => download(bundle),
            Request::Print { bundle, language } => {
                print(&bundle, language.and_then(|code| code.parse().ok()), &mut self.speech, work)
            }
            Request::Share { bundle, site } => match share(&site, &bundle, work) {
                (Some(link), faults) => {
                    Reply::Shared { qr: Qr::of(&link), link, faults: Located::all(&faults) }
                }
                (None, faults) => Reply::Refused { faults: Located::all(&faults) },
            },
        };
        // What a stopped search has found is not to be believed.
        if work.is_stopped() { Reply::Stopped } else { reply }
    }

    fn report(&mut self, files: Vec<Given>, open: Option<Bundle>) -> Reply {
        self.class.add(files);
        Reply::Reported(self.class.report(open, &*self.clock, &self.work))
    }
}

fn open(given: Vec<Given>, work: &Work) -> Reply {
    let files = Given::together(given, Sought::CONTENT);
    let (bundle, mut faults) = Bundle::of(&files, work);
    if bundle.files.is_empty() {
        let remedy = "open a .toml or .sgf file, or a zip file that holds some";
        let none =
            || Flaw::new("there are no lessons or puzzles here", remedy).in_file(&files.path);
        faults.extend(faults.is_empty().then(none));
        return Reply::Refused { faults: Located::all(&faults) };
    }
    let file = bundle.files.iter().position(|file| !names_course(file)).unwrap_or(0);
    Reply::Opened { bundle, file, faults: Located::all(&faults), note: not_read(&files.others) }
}

fn names_course(file: &Text) -> bool {
    file_name(file.name.as_ref()).eq_ignore_ascii_case(Course::FILE)
}

fn with_example(example: Example, bundle: Option<Bundle>, luck: u32) -> Reply {
    let stem = match example {
        Example::Lesson => "lesson",
        Example::Puzzle => "puzzle",
        Example::Course => "course",
    };
    let mut bundle = bundle.unwrap_or(Bundle { name: stem.into(), files: Vec::new() });
    let text = match example {
        Example::Lesson => examples::LESSON.into(),
        Example::Puzzle => examples::PUZZLE.into(),
        Example::Course => examples::course(&bundle.name, luck),
    };
    let there = bundle.files.iter().position(names_course).filter(|_| example == Example::Course);
    let file = there.unwrap_or_else(|| {
        // A zip often has a folder on top, which the new file belongs in.
        let top =
            bundle.files.first().and_then(|first| Some(&first.name[..=first.name.find('/')?]));
        let top = top
            .filter(|top| bundle.files.iter().all(|own| own.name.starts_with(top)))
            .unwrap_or_default();
        let mut names = (1..).map(|number| match number {
            1 => format!("{top}{stem}.toml"),
            _ => format!("{top}{stem}-{number}.toml"),
        });
        let name = names.find(|name| bundle.files.iter().all(|own| own.name != *name));
        // The examples' notes on commands are no use here.
        let text =
            text.lines().filter(|line| !line.contains("THIS-FILE")).flat_map(|line| [line, "\n"]);
        bundle.files.push(Text { name: name.unwrap_or_default(), text: text.collect() });
        bundle.files.len() - 1
    });
    Reply::Opened { bundle, file, faults: Vec::new(), note: None }
}

fn download(bundle: Bundle) -> Reply {
    let (name, bytes) = match &bundle.files[..] {
        [only] => (file_name(only.name.as_ref()), Ok(only.text.clone().into_bytes())),
        _ => (format!("{}.zip", bundle.name), bundle.zipped()),
    };
    match bytes {
        Ok(bytes) => Reply::Errand { errand: Errand::Download { name, bytes } },
        Err(error) => {
            let flaw = Flaw::new(
                format!("the zip cannot be made: {error}"),
                "give each file a name of its own",
            );
            Reply::Refused { faults: Located::all(&[flaw.in_file(name.as_ref())]) }
        }
    }
}

fn print(bundle: &Bundle, language: Option<Language>, speech: &mut Speech, work: &Work) -> Reply {
    let mut library = Library::load(&bundle.files(), &work.limits(), work);
    let words = speech.on_paper(language, &mut library);
    let (handouts, faults) = Handout::all(library, words, work);
    let faults = Located::all(&faults);
    if handouts.is_empty() {
        return Reply::Refused { faults };
    }
    Reply::Printed {
        sheets: Sheet::pair(handouts, None, words).map(|sheet| flowing(&sheet, words)),
        language: words.language(),
        languages: Locale::offered().collect(),
        faults,
    }
}
