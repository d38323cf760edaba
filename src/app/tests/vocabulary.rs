//! The tutor's words, held against those that the lessons' own text has used so far.

use std::collections::BTreeSet;

use rayon::prelude::*;

use crate::app::testing::{BUILT_IN, Machine};
use crate::content::{Origin, Task};
use crate::rules::{Move, Score};
use crate::solver::Limits;
use crate::trainer::{Event, Plan, Practice};
use crate::tutor::{Answer, Command, Deck, Item, Phase, Prompt, Session, View};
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
fn replies(item: Item, index: usize) -> Vec<View> {
    let mut session = Session::new(item, index, Limits::default());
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
    let library = &*BUILT_IN;
    let (mut known, mut steps) = (BTreeSet::new(), Vec::new());
    for lesson in (0..library.lessons.len()).filter_map(|index| library.lesson_in_course(index)) {
        for (index, step) in lesson.steps.iter().enumerate() {
            known.extend(jargon(&step.say));
            if let Task::Replay(replay) = &step.task {
                known.extend(
                    replay.moves.iter().flat_map(|own| &own.comment).flat_map(|text| jargon(text)),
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
        replies(Item::Lesson(lesson.clone()), *index).iter().find_map(|view| {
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
fn nor_does_the_practice_that_follows_a_lesson_on_the_rules() {
    let (machine, mut known, mut cards) = (Machine::new(), BTreeSet::new(), Vec::new());
    for lesson in BUILT_IN.parts().next().unwrap() {
        let texts = lesson.steps.iter().flat_map(|step| step.after.iter().chain([&step.say]));
        known.extend(texts.flat_map(|text| jargon(text)));
        let is_new =
            |theme: &String| BUILT_IN.lesson_on(theme).is_some_and(|first| first.id == lesson.id);
        for puzzle in BUILT_IN.puzzles.iter().filter(|puzzle| is_new(&puzzle.themes[0])) {
            let texts = [&puzzle.title, &puzzle.step.say].into_iter().chain(&puzzle.step.after);
            texts.for_each(|text| assert!(jargon(text).is_subset(&known), "{}: {text}", puzzle.id));
        }
        let mut learner = machine.learner();
        learner.record(&Origin::BuiltIn, Event::End { lesson: lesson.id.clone() });
        let history = learner.progress.history(&Origin::BuiltIn);
        for plan in [Plan::Drill(lesson.drill.clone()), Plan::Today]
            .into_iter()
            .filter(|_| !lesson.drill.is_empty())
        {
            let mut practice = Practice::new(plan, history, &BUILT_IN, &learner.calendar());
            cards.extend(
                std::iter::from_fn(|| practice.deal(history, &BUILT_IN))
                    .map(|card| (&lesson.id, card, known.clone())),
            );
        }
    }
    let early = cards.par_iter().filter_map(|(lesson, card, known)| {
        let deck = Item::Cards(Deck { cards: vec![card.clone()], length: Some(1), farewell: None });
        replies(deck, 0).iter().map(said).find_map(|text| {
            let word = *jargon(&text).difference(known).next()?;
            Some(format!("after {lesson}, {:?}: `{word}` in: {text}", card.subject))
        })
    });
    assert!(cards.len() > 150);
    assert_eq!(early.collect::<Vec<_>>().join("\n"), "");
}
