//! What a worksheet shows of a puzzle.

use crate::authoring::export::lines;
use crate::content::{Puzzle, Window};
use crate::tutor::{Mark, Scene, Unplayable};
use crate::words::{Words, say};

/// A diagram with its words.
pub(crate) struct Card {
    pub title: String,
    /// Paragraphs.
    pub text: Vec<String>,
    pub scene: Scene,
}

/// The puzzle as it is set, and its answer.
pub(crate) fn cards(puzzle: &Puzzle, words: &Words) -> Result<[Card; 2], Unplayable> {
    let (board, lines) = (puzzle.position.board, lines(puzzle, words)?);
    let window = puzzle.step.setup.map_or(Window::whole(board.size()), |setup| setup.window);
    let target = puzzle.problem.filter(|_| puzzle.is_proved).map(|own| (Mark::Focus, own.target));
    let question = Card {
        title: puzzle.title.clone(),
        text: words.puzzle_text(puzzle, None).lines().map(str::to_owned).collect(),
        scene: Scene::new(board, window).marked(target),
    };

    let mut game = puzzle.position.game();
    let mut right = lines.iter().filter(|line| line.is_right());
    let main = right.next();
    for action in main.iter().flat_map(|line| line.actions()) {
        game.resume();
        game.play(action).map_err(|why| Unplayable::task(why.to_string(), "correct the line"))?;
    }
    let mut others: Vec<String> = right
        .map(|line| line.first())
        .filter(|&first| Some(first) != main.map(|line| line.first()))
        .map(|first| first.to_string())
        .collect();
    others.dedup();
    let moves = game
        .moves()
        .map(|played| say!(words, "sheet-move", colour = played.colour, point = played.action));
    let text = [
        Some(say!(words, "sheet-line", moves = words.series(moves))),
        (!others.is_empty()).then(|| say!(words, "sheet-also-right", moves = words.series(others))),
        main.and_then(|line| line.comment()),
        puzzle.step.after.clone(),
    ];
    let text = text
        .into_iter()
        .flatten()
        .flat_map(|text| text.lines().map(str::to_owned).collect::<Vec<_>>())
        .collect();
    Ok([
        question,
        Card {
            title: puzzle.title.clone(),
            text,
            scene: Scene::new(*game.board(), window).numbered(&game, 0),
        },
    ])
}
