//! The engine against GNU Go, over GTP.

use twoeyes::rules::{Colour, Game, Illegal, Move, PointSet, Repetition, Ruleset};

use crate::gtp::Gtp;
use crate::{game, legal_moves, points};

impl Gtp {
    fn assert_agrees(&mut self, game: &Game) {
        let board = game.board();
        let legal: PointSet = legal_moves(game).into_iter().filter_map(Move::point).collect();
        assert_eq!(points(&self.ask(&format!("all_legal {}", game.to_play()))), legal, "{board:?}");
        for colour in [Colour::Black, Colour::White] {
            assert_eq!(points(&self.ask(&format!("list_stones {colour}"))), board.stones(colour));
        }
        if let Some(stone) = game.moves().last().and_then(|played| played.action.point()) {
            assert_eq!(points(&self.ask(&format!("findlib {stone}"))), board.liberties(stone));
        }
    }
}

#[test]
#[ignore = "needs GNU Go"]
fn random_games_agree_with_gnu_go() {
    let mut gnugo = Gtp::gnu_go(&["--simple-ko"]);
    let mut rules = Ruleset::default();
    rules.repetition = Repetition::SimpleKo;
    let mut random = fastrand::Rng::with_seed(3);
    let (mut kos, mut captures) = (0, 0);
    for side in [3, 5, 7, 9, 13, 19].repeat(10) {
        gnugo.ask(&format!("boardsize {side}"));
        gnugo.ask("clear_board");
        let mut game = game(side, side, rules, "");
        for _ in 0..(usize::from(side).pow(2) * 3).min(480) {
            game.resume();
            gnugo.assert_agrees(&game);
            let played = game.play(random.choice(legal_moves(&game)).unwrap()).unwrap();
            gnugo.ask(&format!("play {} {}", played.colour, played.action));
            captures += played.captured.len();
            let retake =
                played.captured.iter().next().map(|point| game.preview(Move::Place(point)));
            kos += usize::from(matches!(retake, Some(Err(Illegal::Ko { .. }))));
        }
    }
    assert!(kos > 50 && captures > 1000, "{kos} kos and {captures} captures");
}
