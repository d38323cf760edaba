//! The built-in lessons, answered wrongly and brought back as reviews.

use std::collections::BTreeSet;

use rayon::prelude::*;

use crate::content::{Lesson, Library, Task};
use crate::rules::{Move, Score, Symmetry};
use crate::solver::Limits;
use crate::tutor::{Answer, Card, Command, Deck, Item, Phase, Prompt, Session, Verdict, View};
use crate::words::Words;

/// Stems of the words of Go that a newcomer cannot guess.
const JARGON: [&str; 21] = [
    "libert",
    "atari",
    "self-atari",
    "eye",
    "false eye",
    "vital point",
    "ko ",
    "territory",
    "neutral",
    "komi",
    "seki",
    "ladder",
    "snapback",
    "hane",
    "throw-in",
    "straight three",
    "bent three",
    "square four",
    "pyramid four",
    "bulky five",
    "rabbity six",
];
/// At most this many wrong answers are given to a step.
const TRIED: usize = 25;

fn jargon(text: &str) -> BTreeSet<&'static str> {
    let text: String = text.to_lowercase().replace(['.', ',', ':', '?', '\n', '"'], " ");
    JARGON.into_iter().filter(|word| format!(" {text} ").contains(&format!(" {word}"))).collect()
}

/// All that the tutor itself says, with the legend.
fn said(view: &View) -> String {
    let words = Words::english();
    let scenes = view.feedback.frames.iter().chain(&view.scene);
    let legend = scenes.flat_map(|scene| scene.marks()).map(|&(mark, _)| words.legend(mark));
    words.paragraph(legend.chain([view.feedback.text()]))
}

fn answers(view: &View) -> Vec<Answer> {
    let points = view.scene.iter().flat_map(|scene| scene.window.points().iter());
    let all: Vec<Answer> = match &view.prompt {
        Prompt::Move(_) => points.map(Move::Place).chain([Move::Pass]).map(Answer::Move).collect(),
        Prompt::Points => points.map(|point| Answer::Points(point.into())).collect(),
        Prompt::Number => (0..TRIED).map(|number| Answer::Number(Score::whole(number))).collect(),
        Prompt::Choice(options) => (0..options.len()).map(Answer::Choice).collect(),
        _ => Vec::new(),
    };
    all.iter().copied().step_by(all.len().div_ceil(TRIED).max(1)).collect()
}

/// The tutor's reply to each of many answers to a step, to each hint, and to the end of it.
fn replies(lesson: &Lesson, index: usize) -> Vec<View> {
    let mut session = Session::new(Item::Lesson(lesson.clone()), index, Limits::default());
    let tries = answers(&session.view())
        .into_iter()
        .flat_map(|answer| [Command::Answer(answer), Command::Retry]);
    let commands =
        tries.chain([Command::Hint; 3]).chain([Command::ShowMe]).chain([Command::Forward; 20]);
    let mut send = |command: Command| {
        session.handle(command);
        session.view()
    };
    commands.map(&mut send).collect()
}

#[test]
fn the_tutor_uses_no_word_before_the_lessons_own_text_has() {
    let library = Library::built_in();
    let (mut known, mut steps) = (BTreeSet::new(), Vec::new());
    for lesson in (0..library.lessons.len()).filter_map(|index| library.lesson_in_course(index)) {
        for (index, step) in lesson.steps.iter().enumerate() {
            known.extend(jargon(&step.say));
            if let Task::Replay(moves) = &step.task {
                known.extend(
                    moves.iter().flat_map(|(_, comment)| comment).flat_map(|text| jargon(text)),
                );
            }
            let before = known.clone();
            known.extend(step.after.iter().flat_map(|text| jargon(text)));
            if before.len() < JARGON.len() && !matches!(step.task, Task::Game(_)) {
                steps.push((lesson.clone(), index, before, known.clone()));
            }
        }
    }
    let early = steps.par_iter().filter_map(|(lesson, index, before, after)| {
        replies(lesson, *index).iter().find_map(|view| {
            let (text, known) =
                (said(view), if view.phase == Phase::Unsolved { before } else { after });
            let word = *jargon(&text).difference(known).next()?;
            Some(format!("{}, step {}: `{word}` in: {text}", lesson.id, index + 1))
        })
    });
    assert!(steps.len() > 200);
    assert_eq!(early.collect::<Vec<_>>().join("\n"), "");
}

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
