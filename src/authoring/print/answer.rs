//! The answer to a question: its figures, its reasons, and the teacher's other lines.

use super::card::{Card, Panel, Paragraph};
use super::diagram::Diagram;
use super::figures;
use super::symbol::symbol;
use crate::content::{Annotated, Grade, Line, Sign, Step, Task};
use crate::rules::{Game, Move, PointSet};
use crate::tutor::purpose::{Purpose, Subject};
use crate::tutor::reason::{Ending, Notice, Reason};
use crate::tutor::{Exercise, Mark, Solution, Spelt, Unplayable};
use crate::words::{Words, say};

/// More right moves than this are not worth naming.
const MOST_ALTERNATIVES: usize = 8;
/// A file from a book of problems can have a line for every point.
const MOST_OTHER_FIGURES: usize = 6;

/// The answer to the question on the card `asked`.
pub(super) fn card(
    asked: &Card,
    step: &Step,
    exercise: &mut Exercise,
    words: &Words,
) -> Result<Card, Unplayable> {
    let question = exercise.scene().as_ref().map(Diagram::of);
    let game = exercise.game().clone();
    let mut solution = exercise.work_out()?;
    let is_frame = |reason: &mut Reason| matches!(reason, Reason::Notice(Notice::Framed(_)));
    let is_framed = solution.reasons.extract_if(.., is_frame).count() > 0;
    let panels = panels(step, question, game, solution, words);
    Ok(Card { name: asked.name.clone(), title: asked.title.clone(), panels, is_framed })
}

fn panels(
    step: &Step,
    question: Option<Diagram>,
    game: Game,
    solution: Solution,
    words: &Words,
) -> Vec<Panel> {
    let lead = vec![Paragraph::Plain(statement(&solution, question.as_ref(), words))];
    let is_line = solution.moves.iter().any(|played| played.action != Move::Pass);
    let Some(question) = question.clone().filter(|_| is_line) else {
        let diagram = marked_answer(&solution).filter(|own| {
            question
                .as_ref()
                .is_none_or(|asked| (own.board, &own.marks) != (asked.board, &asked.marks))
        });
        return vec![Panel { diagram, text: [lead, said(&solution.reasons, words)].concat() }];
    };
    // The line behind an answer in words may begin with either side.
    let game = solution.moves.first().map_or(game.clone(), |first| game.with_turn(first.colour));
    let own_lines = match &step.task {
        Task::Keyed(lines) | Task::Judgement(lines) => lines.as_slice(),
        _ => &[],
    };
    let right = own_lines.iter().chain(&step.quoted).filter(|line| line.is_right());
    let main =
        annotated(solution.moves.iter().map(|played| played.action), &right.collect::<Vec<_>>());
    let is_comment = |reason: &Reason| matches!(reason, Reason::Teacher(text) if main.iter().any(|own| own.comment.as_ref() == Some(text)));
    let first = question.next_number();
    let reasons = solution.reasons.iter().filter(|reason| !is_comment(reason));
    let reasons = reasons.map(|reason| numbered_from(first, reason)).collect();
    let mut panels = figures::of_line(question.clone(), lead, game.clone(), &main, first, words);
    let last_number = (main.len() > 1).then(|| first + main.len() - 1);
    add_reasons(&mut panels, reasons, &solution, last_number, words);
    panels.extend(bent_four(&solution, &question, words).unwrap_or_default());
    panels.extend(other_lines(own_lines, &main, &question, &game, words));
    panels
}

/// A question's diagram may have used the first numbers already.
fn numbered_from(first: usize, reason: &Reason) -> Reason {
    match reason.purpose() {
        Some(own @ &Purpose { subject: Subject::Numbered(place), .. }) => {
            Purpose { subject: Subject::Numbered(first + place - 1), ..own.clone() }.into()
        }
        _ => reason.clone(),
    }
}

/// The ko of bent four, which no line reaches, since the attacker need never start it.
fn bent_four(solution: &Solution, question: &Diagram, words: &Words) -> Option<Vec<Panel>> {
    let (colour, bent) = solution.reasons.iter().find_map(|reason| match *reason {
        Reason::Ending(Ending::OneSidedKo { owner, bent_four, .. }) => Some((owner, bent_four?)),
        _ => None,
    })?;
    let line = bent.played(&solution.end.as_ref()?.board, colour.opponent())?;
    let (start, moves) = (line[0].before, line.iter().map(|ply| Move::Place(ply.point)));
    let diagram = Diagram::bare(start.board, question.window);
    let mut panels =
        figures::of_line(diagram, Vec::new(), start.game(), &annotated(moves, &[]), 1, words);
    panels.first_mut()?.text.push(Paragraph::Plain(say!(words, "sheet-bent-four", colour)));
    Some(panels)
}

fn said(reasons: &[Reason], words: &Words) -> Vec<Paragraph> {
    words.reasons(reasons).into_iter().map(Paragraph::Plain).collect()
}

/// A move by the teacher's letter for it, if it has one.
fn named(action: Move, question: Option<&Diagram>, words: &Words) -> String {
    match action.point().and_then(|point| question?.marks.get(&point)) {
        Some(Mark::Drawn(Sign::Letter(letter))) => {
            say!(words, "sheet-lettered", letter = letter.to_string(), point = action)
        }
        _ => action.to_string(),
    }
}

fn statement(solution: &Solution, question: Option<&Diagram>, words: &Words) -> String {
    let answer = |answer: String| say!(words, "sheet-answer", answer);
    let stated = match (&solution.answer, solution.moves.first()) {
        (&Spelt::Move(action), Some(played)) => {
            let (number, point) =
                (question.map_or(1, Diagram::next_number), named(action, question, words));
            say!(words, "sheet-first-move", colour = played.colour, number, point)
        }
        (Spelt::Points(points), _) => answer(words.points(*points)),
        (Spelt::Choice(choice), _) => answer(words.option(choice)),
        (other, _) => answer(other.to_string()),
    };
    let others = solution.alternatives.iter().map(|&action| named(action, question, words));
    let others = match others.len() {
        0 => String::new(),
        1..=MOST_ALTERNATIVES => say!(words, "sheet-also-right", moves = words.series(others)),
        _ => say!(words, "sheet-many-right"),
    };
    words.paragraph([stated, others])
}

/// The board of an answer that plays no stone.
fn marked_answer(solution: &Solution) -> Option<Diagram> {
    let mut diagram = Diagram::of(solution.end.as_ref()?);
    let chosen = if let Spelt::Points(points) = solution.answer { points } else { PointSet::EMPTY };
    for point in chosen.iter() {
        diagram.marks.entry(point).or_insert(Mark::Selected);
    }
    diagram.last = None;
    Some(diagram)
}

/// The moves, with what the first of these lines to get so far says and draws on each.
fn annotated(actions: impl Iterator<Item = Move>, lines: &[&Line]) -> Vec<Annotated> {
    let mut rests: Vec<&[Annotated]> = lines.iter().map(|line| line.moves.as_slice()).collect();
    let annotate = |action: Move| {
        rests.retain(|rest| rest.first().is_some_and(|own| own.action == action));
        let comment = rests.iter().find_map(|rest| rest[0].comment.clone());
        let signs = rests.iter().map(|rest| &rest[0].signs).find(|signs| !signs.is_empty());
        let signs = signs.cloned().unwrap_or_default();
        rests.iter_mut().for_each(|rest| *rest = &rest[1..]);
        Annotated { action, comment, signs }
    };
    actions.map(annotate).collect()
}

/// Of the tutor's marks, only the letters that it names are drawn: the rest are true of the last
/// position alone. If the teacher uses those letters too, that position gets a diagram of its own.
fn add_reasons(
    panels: &mut Vec<Panel>,
    reasons: Vec<Reason>,
    solution: &Solution,
    last_number: Option<usize>,
    words: &Words,
) {
    let (Some(Panel { diagram: Some(figure), text }), Some(end)) =
        (panels.last_mut(), &solution.end)
    else {
        return;
    };
    let mut end = Diagram::of(end);
    end.marks.retain(|_, mark| matches!(mark, Mark::LetterA | Mark::LetterB));
    let is_used = |&mark: &Mark| figure.marks.values().any(|&own| symbol(own) == symbol(mark));
    if end.marks.values().any(is_used) {
        let (teachers, tutors): (Vec<_>, Vec<_>) =
            reasons.into_iter().partition(|reason| matches!(reason, Reason::Teacher(_)));
        text.extend(said(&teachers, words));
        panels.push(Panel { diagram: Some(end), text: said(&tutors, words) });
    } else {
        end.marks.into_iter().for_each(|(point, mark)| figure.mark(point, mark, words));
        text.extend(in_order(&reasons, last_number, words));
    }
}

/// The ideas, and then the result, with the move after which it holds if that is not the first.
fn in_order(reasons: &[Reason], last_number: Option<usize>, words: &Words) -> Vec<Paragraph> {
    // A capture is told under the figure, and has no sentence here.
    let is_result = |reason: &Reason| matches!(reason, Reason::Ending(ending) if !matches!(ending, Ending::Taken(_)));
    let (Some(number), Some(start)) = (last_number, reasons.iter().position(is_result)) else {
        return said(reasons, words);
    };
    let mut results = words.reasons(&reasons[start..]).into_iter();
    let first = results.next().map(|result| say!(words, "sheet-result-after", number, result));
    let results = first.into_iter().chain(results).map(Paragraph::Plain);
    said(&reasons[..start], words).into_iter().chain(results).collect()
}

/// Each line that says more than that a move is wrong, from the best. One move needs no figure.
fn other_lines(
    lines: &[Line],
    main: &[Annotated],
    question: &Diagram,
    game: &Game,
    words: &Words,
) -> Vec<Panel> {
    let is_shown = |line: &Line| {
        line.moves.len() <= main.len()
            && line.actions().zip(main).all(|(one, own)| one == own.action)
    };
    let is_bare = |line: &Line| {
        line.grade != Grade::Good && line.moves.len() == 1 && line.comment().is_none()
    };
    // Such a line does not say what its first move is worth.
    let is_begun_better = |line: &Line| {
        main.first().is_some_and(|own| own.action == line.first())
            || lines.iter().any(|other| other.first() == line.first() && other.grade < line.grade)
    };
    let mut lines: Vec<&Line> =
        lines.iter().filter(|line| !is_shown(line) && !is_bare(line)).collect();
    lines.sort_by_key(|line| (line.grade, line.moves.len() > 1));
    let (mut panels, mut drawn, mut left_out) = (Vec::new(), 0, 0_usize);
    for line in lines {
        let point = named(line.first(), Some(question), words);
        let is_fork = is_begun_better(line);
        let heading =
            say!(words, "sheet-other-line", grade = line.grade.key(), fork = is_fork, point);
        let mut text = vec![Paragraph::Heading(heading)];
        if let [only] = &line.moves[..]
            && only.signs.is_empty()
        {
            text.extend(only.comment.iter().flat_map(|comment| Paragraph::all(comment)));
            panels.push(Panel { diagram: None, text });
        } else if drawn < MOST_OTHER_FIGURES {
            let (start, first) = (question.clone(), question.next_number());
            panels.extend(figures::of_line(start, text, game.clone(), &line.moves, first, words));
            drawn += 1;
        } else {
            left_out += 1;
        }
    }
    let rest = (left_out > 0).then(|| say!(words, "sheet-more-lines", lines = left_out));
    panels.extend(rest.map(|rest| Panel { diagram: None, text: vec![Paragraph::Aside(rest)] }));
    panels
}
