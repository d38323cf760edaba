use rayon::prelude::*;

use super::{Aim, Outlook, Player, Strength};
use crate::analysis::pass_alive;
use crate::rules::testing::{board, point, points};
use crate::rules::{Board, Colour, Game, Move, PointSet, Ruleset, Size};
use crate::solver::Limits;

/// Plays until two passes, with a check of each move.
fn play_out(game: &mut Game, strengths: [Strength; 2], aim: Aim, seed: u64) {
    let mut players = strengths.map(|strength| Player::new(strength, seed));
    while !game.is_over() {
        let (colour, before) = (game.to_play(), *game.board());
        let action = players[colour as usize].choose(game, aim, &Limits::default());
        let eyes = pass_alive(&before, colour).eyes;
        let fills_eye = action.point().is_some_and(|point| {
            eyes.contains(point)
                && (before.size().neighbours(point) - before.stones(colour)).is_empty()
        });
        assert!(
            !fills_eye && game.play(action).is_ok() && game.moves().len() < 250,
            "{action} on {before:?}"
        );
    }
}

#[test]
fn games_end_in_two_passes_with_no_illegal_move_and_no_eye_filled() {
    (0..12).into_par_iter().for_each(|seed| {
        let rules = if seed % 3 == 0 { Ruleset::TROMP_TAYLOR } else { Ruleset::default() };
        let mut game = Game::new(Board::empty(Size::new(5 + seed as u8 % 3, 6).unwrap()), rules);
        play_out(
            &mut game,
            [Strength::Gentle, [Strength::Gentle, Strength::Steady][seed as usize % 2]],
            Aim::Area,
            seed,
        );
    });
}

#[test]
fn a_seki_is_left_alone_and_nothing_in_it_is_dead() {
    let seki = board("....... ....... XXXXXXX OOOOOOX .XXX.OX");
    let mut game = Game::new(seki, Ruleset::default());
    let beside_a_wall = Game::new(
        board("...XO.. ...XO.. .X.XO.. ..XXO.. XXXOOOO OOOXXXO .O.X.XO"),
        Ruleset::default(),
    );
    assert_eq!(Outlook::of(&game).dead() | Outlook::of(&beside_a_wall).dead(), PointSet::EMPTY);
    play_out(&mut game, [Strength::Steady, Strength::Gentle], Aim::Area, 1);
    assert_eq!(game.board().empty_points() & points("A1 E1"), points("A1 E1"));
}

#[test]
fn a_settled_board_gets_a_pass_until_the_dead_stones_are_disputed() {
    let settled = Game::new(
        board("..XO... ..XO... .OXO... ..XO... ..XO... ..XO... ..XO..."),
        Ruleset::default(),
    );
    for strength in [Strength::Gentle, Strength::Steady] {
        let mut game = settled.clone();
        play_out(&mut game, [strength; 2], Aim::Area, 2);
        assert!(game.moves().all(|played| played.action == Move::Pass), "{:?}", game.board());
        game.resume();
        play_out(&mut game, [strength; 2], Aim::Proof, 2);
        assert_eq!(
            game.board().stones(Colour::White),
            settled.board().stones(Colour::White) - points("B5")
        );
    }
}

#[test]
fn in_a_first_capture_game_it_takes_a_ladder_and_saves_its_own() {
    let choose = |rows: &str| {
        Player::new(Strength::Steady, 1).choose(
            &Game::new(board(rows), Ruleset::default()),
            Aim::FirstCapture,
            &Limits::default(),
        )
    };
    assert_eq!(choose("..... ..O.. .OXO. ..... ..X.."), Move::Place(point("C2")));
    let ladder = choose("....... ....... ...X... ..XO... ....X.. ....... .......");
    assert!(points("D3 E4").contains(ladder.point().unwrap()));
    assert_ne!(choose("..... ..... ..... OO... X.O.."), Move::Pass);
}

#[test]
fn a_capture_is_taken_even_in_territory_that_looks_settled() {
    let game = Game::new(
        board("..XXO.. ..XOO.. .XXXO.. ..XO... .XXOO.. ...XO.. ...XOO."),
        Ruleset::default(),
    );
    for strength in [Strength::Gentle, Strength::Steady] {
        let choose = |colour: Colour| {
            Player::new(strength, 3).choose(&game.with_turn(colour), Aim::Area, &Limits::default())
        };
        assert_eq!(
            (choose(Colour::White), choose(Colour::Black) == Move::Pass),
            (Move::Place(point("C2")), false)
        );
    }
}

#[test]
fn a_handicap_is_no_reason_to_pass() {
    let start = Game::new(
        board("....... ....... ....X.. ....... ..X.... ....... ......."),
        Ruleset::default(),
    );
    for seed in 0..10 {
        let reply = Player::new(Strength::Gentle, seed).choose(
            &start.with_turn(Colour::White),
            Aim::Area,
            &Limits::default(),
        );
        assert_ne!(reply, Move::Pass);
    }
}
