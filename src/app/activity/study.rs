//! A lesson or a deck in progress: dealing its cards, and what goes in the log.

use super::endings;
use crate::app::learner::Learner;
use crate::content::Library;
use crate::trainer::{Event, Plan, Practice};
use crate::tutor::{Command, Deck, Item, Phase, Scene, Session, StepDone, Subject, Title, View};

pub(super) struct Studying {
    pub session: Session,
    pub practice: Option<Practice>,
    /// The lesson's last page has been left for that of its part.
    is_past_lesson: bool,
}

impl Studying {
    pub(super) const fn new(session: Session, practice: Option<Practice>) -> Self {
        Self { session, practice, is_past_lesson: false }
    }

    /// Deals the next card, if the command moves past the last one.
    pub(super) fn prepare(
        &mut self,
        command: Command,
        learner: &Learner,
        library: &Library,
        unsaved: &mut Vec<Event>,
    ) {
        let Some(practice) = self
            .practice
            .as_mut()
            .filter(|_| command == Command::Next && self.session.is_at_last_card())
        else {
            return;
        };
        let card = self.session.scorecard();
        let has_slipped = practice.plan == Plan::Streak && card.first_try < card.total();
        let is_over = has_slipped || practice.deadline.is_some_and(|end| end <= learner.now());
        match (!is_over)
            .then(|| practice.deal(learner.progress.history(&library.origin), library))
            .flatten()
        {
            Some(card) => self.session.add_card(card),
            None => {
                let (farewell, event) =
                    endings::of_practice(&practice.plan, card, learner, library);
                self.session.close_deck(farewell);
                unsaved.extend(event);
            }
        }
    }

    /// The tutor's view, with what the log adds to a lesson's.
    pub(super) fn view(&mut self, learner: &Learner, library: &Library) -> View {
        let (mut view, history) = (self.session.view(), learner.progress.history(&library.origin));
        if view.phase == Phase::Finished
            && self.practice.as_ref().is_some_and(|practice| practice.plan == Plan::Today)
        {
            view.title = Title::Today;
        }
        let Item::Lesson(lesson) = self.session.item() else { return view };
        view.trail = history.trail(lesson);
        if view.phase != Phase::Finished {
            return view;
        }
        view.scene = lesson.emblem().map(|setup| Scene::new(setup.board, setup.window));
        view.usual_window = None;
        view.say.extend(endings::of_lesson(lesson, learner, library));
        match endings::part_ended_by(lesson, history, library) {
            Some(part) if self.is_past_lesson => {
                view.say = endings::of_part(part, history, library);
                view.trail.clear();
                view.title = part[0].part.clone().map_or(view.title, Title::Written);
            }
            Some(_) => {
                view.commands.push(Command::Next);
                view.suggestion = None;
            }
            None => {}
        }
        view
    }

    pub(super) fn handle(&mut self, command: Command, unsaved: &mut Vec<Event>) {
        self.is_past_lesson = command == Command::Next && self.session.is_finished();
        let done = self.session.handle(command);
        let (index, kind) = (self.session.index(), self.session.mistake());
        let wrong = match command {
            Command::Answer(answer) if kind.is_some() => self.session.wrong_answer(answer),
            _ => None,
        };
        match self.session.item() {
            Item::Lesson(lesson) => {
                let (id, key) =
                    (|| lesson.id.clone(), |index: usize| lesson.steps[index].key.clone());
                unsaved.extend(kind.map(|kind| Event::Mistake {
                    kind,
                    puzzle: None,
                    lesson: Some(id()),
                    step: Some(key(index)),
                    rating: None,
                    wrong: wrong.map(Box::new),
                }));
                if let Some(StepDone { index, outcome, mistakes, hints }) = done {
                    unsaved.push(Event::Step {
                        lesson: id(),
                        step: key(index),
                        outcome,
                        mistakes,
                        hints,
                    });
                    unsaved.extend(
                        (index + 1 == lesson.steps.len()).then(|| Event::End { lesson: id() }),
                    );
                } else if command == Command::Back {
                    unsaved.push(Event::Back { lesson: id(), step: key(index) });
                }
            }
            Item::Cards(Deck { cards, .. }) => {
                let (puzzle, lesson, step) = match cards[index].subject.clone() {
                    Subject::Puzzle(id) => (Some(id), None, None),
                    Subject::Step(lesson, step) => (None, Some(lesson), Some(step)),
                    Subject::Question => (None, None, None),
                };
                unsaved.extend(kind.map(|kind| Event::Mistake {
                    kind,
                    puzzle,
                    lesson,
                    step,
                    rating: cards[index].rating,
                    wrong: wrong.map(Box::new),
                }));
                unsaved.extend(done.and_then(|StepDone { index, outcome, mistakes, hints }| {
                    match cards[index].subject.clone() {
                        Subject::Puzzle(puzzle) => Some(Event::Puzzle {
                            puzzle,
                            outcome,
                            mistakes,
                            hints,
                            rating: cards[index].rating,
                        }),
                        Subject::Step(lesson, step) => {
                            Some(Event::Recall { lesson, step, outcome, mistakes, hints })
                        }
                        Subject::Question => None,
                    }
                }));
            }
        }
    }
}
