//! A lesson's steps with room to answer, and its answers.

use super::card::{Card, Panel, Paragraph};
use super::diagram::Diagram;
use super::{answer, replay};
use crate::authoring::check::located;
use crate::content::{Lesson, Step, Task};
use crate::fault::Fault;
use crate::solver::Limits;
use crate::tutor::{Exercise, Prompt};
use crate::words::{Words, say};

pub(super) fn cards(lesson: &Lesson, words: &Words) -> Result<[Vec<Card>; 2], Fault> {
    let (mut steps, mut answers, mut left) = (Vec::<Card>::new(), Vec::new(), None);
    for (step, number) in lesson.steps.iter().zip(1_usize..) {
        let fault = |fault| located(step, fault);
        let (name, title) = (format!("step-{number}"), say!(words, "sheet-step", number));
        let mut exercise = Exercise::new(step, left.as_ref(), Limits::default()).map_err(fault)?;
        let asked = Card::question(name, title, panels(step, &exercise, words));
        if exercise.is_unsolved() {
            answers.push(answer::card(&asked, step, &mut exercise, words).map_err(fault)?);
        } else if let (Task::Game(_), Some(after)) = (&step.task, &step.after) {
            let panels = vec![Panel { diagram: None, text: Paragraph::all(after).collect() }];
            answers.push(Card { panels, ..asked.clone() });
        }
        steps.push(asked);
        left = exercise.leave();
    }
    Ok([steps, answers])
}

fn panels(step: &Step, exercise: &Exercise, words: &Words) -> Vec<Panel> {
    match (&step.task, exercise.scene().as_ref().map(Diagram::of)) {
        (Task::Replay(own), Some(start)) => {
            replay::panels(step, own, start, exercise.game(), words)
        }
        (_, diagram) => {
            let text = Paragraph::all(&step.say).chain(room_to_answer(step, exercise, words));
            vec![Panel { diagram, text: text.collect() }]
        }
    }
}

fn room_to_answer(step: &Step, exercise: &Exercise, words: &Words) -> Vec<Paragraph> {
    let blank = Paragraph::Blank(say!(words, "sheet-your-answer"));
    match exercise.prompt() {
        Prompt::Move(colour) => {
            vec![Paragraph::Aside(say!(words, "sheet-how-move", colour)), blank]
        }
        Prompt::Points => vec![Paragraph::Aside(say!(words, "sheet-how-points")), blank],
        Prompt::Number => vec![blank],
        Prompt::Choice(options) => {
            options.iter().map(|option| Paragraph::Option(words.option(option))).collect()
        }
        _ if matches!(step.task, Task::Free | Task::Game(_)) => {
            let colour = exercise.game().to_play();
            vec![Paragraph::Aside(say!(words, "sheet-how-game", colour))]
        }
        _ => Vec::new(),
    }
}
