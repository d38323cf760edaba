//! Puzzles and replays as SGF that any viewer shows, and that imports again.

use super::game::own_words;
use super::markup::sign_properties;
use super::outline::Outline;
use super::verdict::{self, Context, Mark};
use super::write::{OWN_KEYS, REPLAY, heading, list, node, property};
use crate::content::{Annotated, Grade, Legality, Lesson, Line, Puzzle, Sign, Signs, Step, Task};
use crate::format::writing::{keys_of, spaced};
use crate::rules::{Board, Colour, Game, PointSet, Repetition, Ruleset, Size};

/// `task` is the comment on the position.
pub(crate) fn write_puzzle(puzzle: &Puzzle, task: &str, lines: &[Line]) -> String {
    let (board, first) = (&puzzle.position.board, puzzle.position.to_play);
    let size = board.size();
    let mut signs = puzzle.step.signs.clone().unwrap_or_default();
    let target = puzzle.problem.map_or(PointSet::EMPTY, |problem| problem.target);
    if target.iter().all(|stone| !signs.contains_key(&stone)) {
        signs.extend(target.iter().map(|stone| (stone, Sign::Triangle)));
    }
    let credit = puzzle.credit.as_deref().map(|credit| property("SO", credit));
    let root = [
        heading(board, first),
        property("GN", &puzzle.title) + &credit.unwrap_or_default(),
        markup(size, task, &signs),
        property(OWN_KEYS, &keys_of(puzzle).to_string()),
    ];
    let mut outline = Outline::new(root.join("\n"));
    for line in lines {
        let (mut at, nodes) = (0, nodes(size, first, &with_verdict(line, first)));
        for (text, left) in nodes.iter().zip((0..nodes.len()).rev()) {
            // A line's last node has its verdict, and is no part of any other.
            let shared = outline.find(at, |known| known == text);
            let shared = shared.filter(|&known| left > 0 && !outline.is_leaf(known));
            at = shared.unwrap_or_else(|| outline.add(at, text.clone()));
        }
    }
    outline.text()
}

/// Its last comment opens with the words by which a reader, and an import, know its grade.
fn with_verdict(line: &Line, learner: Colour) -> Vec<Annotated> {
    let (mark, words) = match line.grade {
        Grade::Right => (Mark::Right, "Correct."),
        Grade::Good => (Mark::Good, "Good, but there is better."),
        Grade::Wrong => (Mark::Wrong, "Wrong."),
    };
    let mut moves = line.moves.clone();
    let context = Context { learner, is_learners: moves.len() % 2 == 1, is_last: true };
    // A move that is called wrong stays so, whatever follows.
    let is_told = mark == Mark::Wrong
        && moves.iter().step_by(2).filter_map(|own| own.comment.as_deref()).any(|said| {
            verdict::of_text(said, Context { is_learners: true, ..context }) == Some(mark)
        });
    if let Some(last) = moves.last_mut().filter(|_| !is_told) {
        last.comment = Some(match last.comment.take() {
            Some(said) if verdict::of_text(&said, context) == Some(mark) => said,
            Some(said) => format!("{words} {said}"),
            None => words.to_owned(),
        });
    }
    moves
}

/// One game. `starts` has the game as each step finds it.
pub(crate) fn write_replays(lesson: &Lesson, starts: &[Game]) -> String {
    let (mut outline, mut at, mut board) = (Outline::new(root(lesson, &starts[0])), 0, None);
    for (step, start) in lesson.steps.iter().zip(starts) {
        let (size, mut game) = (start.board().size(), start.clone());
        if let Some(before) = board {
            let text = changes(&before, start.board()) + &opening(step, size);
            at = if text.is_empty() { at } else { outline.add(at, format!(";{text}")) };
        }
        if let Task::Replay(replay) = &step.task {
            let mut main = vec![at];
            for text in nodes(size, start.to_play(), &replay.moves) {
                at = outline.add(at, text);
                main.push(at);
            }
            for variation in &replay.variations {
                let is_even = variation.shared.is_multiple_of(2);
                let first = if is_even { start.to_play() } else { start.to_play().opponent() };
                add_variation(&mut outline, main[variation.shared], size, first, &variation.moves);
            }
            for own in &replay.moves {
                game.resume();
                game.play(own.action).ok();
            }
        }
        let after = step.after.as_deref().filter(|_| result(step).is_none());
        at = after.map_or(at, |after| {
            outline.add(at, format!(";{}", markup(size, after, &Signs::new())))
        });
        board = Some(*game.board());
    }
    outline.text()
}

fn root(lesson: &Lesson, start: &Game) -> String {
    let rules = lesson.steps.iter().find_map(|step| step.rules).map(rules_name);
    let texts = [
        ("GN", Some(lesson.title.clone())),
        (REPLAY, Some("1".to_owned())),
        ("KM", start.rules().komi.map(|komi| komi.to_string())),
        ("RU", rules),
        ("RE", lesson.steps.iter().find_map(result).map(str::to_owned)),
    ];
    let facts: String =
        texts.into_iter().filter_map(|(name, text)| Some(property(name, &text?))).collect();
    let opening = opening(&lesson.steps[0], start.board().size());
    format!("{}\n{facts}{opening}", heading(start.board(), start.to_play()))
}

fn rules_name(legality: Legality) -> String {
    let mut rules = Ruleset::default();
    legality.apply(&mut rules);
    let is_japanese = rules.repetition == Repetition::SimpleKo;
    if is_japanese { Ruleset::JAPANESE } else { rules }.to_ru(0)
}

/// As an import words it.
fn result(step: &Step) -> Option<&str> {
    step.after.as_deref()?.strip_prefix("Result: ")
}

fn opening(step: &Step, size: Size) -> String {
    markup(size, own_words(&step.say), &step.signs.clone().unwrap_or_default())
}

/// The setup that turns one board into another.
fn changes(before: &Board, after: &Board) -> String {
    let added = |colour: Colour| after.stones(colour) - before.stones(colour);
    let removed = before.occupied() - after.occupied();
    let lists = [("AB", added(Colour::Black)), ("AW", added(Colour::White)), ("AE", removed)];
    lists.into_iter().map(|(name, points)| list(after.size(), name, points)).collect()
}

/// Variations that begin alike share those nodes, with what the first of them says.
fn add_variation(
    outline: &mut Outline,
    from: usize,
    size: Size,
    first: Colour,
    moves: &[Annotated],
) {
    let colours = [first, first.opponent()].into_iter().cycle();
    let mut at = from;
    for ((own, colour), text) in moves.iter().zip(colours).zip(nodes(size, first, moves)) {
        let bare = node(size, colour, own.action);
        let shared =
            outline.find(at, |known| known == text || text == bare && known.starts_with(&bare));
        at = shared.unwrap_or_else(|| outline.add(at, text));
    }
}

fn nodes(size: Size, first: Colour, moves: &[Annotated]) -> Vec<String> {
    let text = |(own, colour): (&Annotated, Colour)| {
        let said = own.comment.as_deref().unwrap_or_default();
        node(size, colour, own.action) + &markup(size, said, &own.signs)
    };
    moves.iter().zip([first, first.opponent()].into_iter().cycle()).map(text).collect()
}

fn markup(size: Size, said: &str, signs: &Signs) -> String {
    let comment = (!said.is_empty()).then(|| property("C", &spaced(said)));
    sign_properties(size, signs) + &comment.unwrap_or_default()
}
