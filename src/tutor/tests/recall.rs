//! The steps of the built-in lessons, brought back as reviews.

use rayon::prelude::*;

use crate::content::Library;
use crate::rules::Symmetry;
use crate::solver::Limits;
use crate::tutor::{Answer, Card, Command, Deck, Item, Phase, Session, Verdict};
use crate::words::Words;

#[test]
fn every_question_comes_back_in_words_and_can_be_solved_on_its_turned_board() {
    Library::built_in().lessons.par_iter().for_each(|lesson| {
        for index in (0..lesson.steps.len()).filter(|&index| Card::can_recall(&lesson.steps[index]))
        {
            let cards = vec![Card::recalling(lesson, index, Symmetry::nth(1 + index % 7))];
            let deck = Item::Cards(Deck { cards, length: Some(1), farewell: None });
            let [mut review, mut own] = [(deck, 0), (Item::Lesson(lesson.clone()), index)]
                .map(|(item, index)| Session::new(item, index, Limits::default()));
            let (view, place) = (review.view(), format!("{}, step {}", lesson.id, index + 1));
            assert!(Words::english().passages(&view.say).len() > 1, "{place}");
            assert_eq!((view.phase, view.prompt), (Phase::Unsolved, own.view().prompt), "{place}");
            // A number or a choice is the same whichever way the board lies.
            if let Some(answer @ (Answer::Number(_) | Answer::Choice(_))) = own.solution() {
                review.handle(Command::Answer(answer));
                assert_eq!(review.view().feedback.verdict, Some(Verdict::Correct), "{place}");
            }
            review.handle(Command::ShowMe);
            assert_eq!(review.view().phase, Phase::Solved, "{place}");
        }
    });
}
