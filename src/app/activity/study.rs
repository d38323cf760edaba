//! A lesson or a deck in progress: dealing its cards, and what goes in the log.

use crate::content::Library;
use crate::trainer::{Event, Plan, Practice, Progress, Skill};
use crate::tutor::{Command, Deck, Item, Passage, Session, StepDone, Subject};

pub(super) struct Studying {
    pub session: Session,
    pub practice: Option<Practice>,
}

impl Studying {
    /// Deals the next card, if the command moves past the last one.
    pub(super) fn prepare(
        &mut self,
        command: Command,
        progress: &Progress,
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
        let (history, clean, met) = (
            progress.history(&library.origin),
            self.session.clean_solves(),
            self.session.index() + 1,
        );
        let is_streak = practice.plan == Plan::Streak;
        if is_streak && clean > history.best_streak {
            unsaved.push(Event::Streak { length: clean });
        }
        match (!is_streak || clean == met).then(|| practice.deal(history, library)).flatten() {
            Some(card) => self.session.add_card(card),
            None => {
                let result = if is_streak {
                    Passage::Streak { length: clean, best: history.best_streak.max(clean) }
                } else {
                    Passage::FirstTries { clean, total: met }
                };
                let rating = Skill::of(history, library).passage();
                self.session.close_deck([result].into_iter().chain(rating).collect());
            }
        }
    }

    pub(super) fn handle(&mut self, command: Command, unsaved: &mut Vec<Event>) {
        let done = self.session.handle(command);
        let (index, kind) = (self.session.index(), self.session.mistake());
        match self.session.item() {
            Item::Lesson(lesson) => {
                let (id, key) =
                    (|| lesson.id.clone(), |index: usize| lesson.steps[index].key.clone());
                unsaved.extend(kind.map(|kind| Event::Mistake {
                    kind,
                    puzzle: None,
                    lesson: Some(id()),
                    step: Some(key(index)),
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
                let puzzle = |index: usize| match &cards[index].subject {
                    Subject::Puzzle(id) => Some(id.clone()),
                    Subject::Question => None,
                };
                unsaved.extend(kind.map(|kind| Event::Mistake {
                    kind,
                    puzzle: puzzle(index),
                    lesson: None,
                    step: None,
                }));
                unsaved.extend(done.and_then(|StepDone { index, outcome, mistakes, hints }| {
                    Some(Event::Puzzle { puzzle: puzzle(index)?, outcome, mistakes, hints })
                }));
            }
        }
    }
}
