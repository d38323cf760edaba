//! A game being gone over: its replay, and then its puzzles.

use super::study::Studying;
use crate::solver::Limits;
use crate::trainer::Event;
use crate::tutor::{Card, Command, Deck, Headline, Item, Passage, Replay, Review, Session, View};

pub(super) struct Reviewing {
    replay: Replay,
    puzzles: Option<Studying>,
}

impl Reviewing {
    pub(super) fn new(review: Review, limits: Limits, unsaved: &mut Vec<Event>) -> Self {
        unsaved.extend(review.moments.iter().cloned().map(Event::from));
        let cards: Vec<Card> =
            review.moments.iter().map(|moment| Card::of(&moment.puzzle, 0)).collect();
        let farewell = vec![Passage::Headline(Headline::EndOfReview), Passage::MomentsComeBack];
        let deck = Deck { length: Some(cards.len()), cards, farewell: Some(farewell) };
        let puzzles = (!deck.cards.is_empty())
            .then(|| Studying::new(Session::new(Item::Cards(deck), 0, limits), None));
        Self { replay: Replay::new(review), puzzles }
    }

    pub(super) fn handle(&mut self, command: Command, unsaved: &mut Vec<Event>) {
        let Some(puzzles) = self.puzzles.as_mut().filter(|_| self.replay.is_finished) else {
            return self.replay.handle(command);
        };
        let is_at_first = puzzles.session.index() == 0 && !puzzles.session.is_finished();
        if command == Command::Back && is_at_first {
            self.replay.handle(command);
        } else {
            puzzles.handle(command, unsaved);
        }
    }

    pub(super) fn view(&mut self) -> View {
        let Some(puzzles) = self.puzzles.as_mut().filter(|_| self.replay.is_finished) else {
            return self.replay.view();
        };
        let mut view = puzzles.session.view();
        view.commands.push(Command::Back);
        view
    }
}
