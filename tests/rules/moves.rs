use twoeyes::rules::{Board, Colour, Game, Illegal, Move, Played, Repetition, Ruleset, Size};

use crate::{game, points};

/// Ends with Black's C2 taking a ko on 4×3.
const KO: &str = "B1 C1 A2 D2 B3 C3 pass B2 C2";
/// Black has given up A1 and B1. Taking C1 by B1 would restore the board before move 11.
const SEND_TWO: &str = "B1 A2 C2 B2 D1 pass D2 pass E3 A3 A1 C1";

fn play(game: &mut Game, action: &str) -> Result<Played, Illegal> {
    game.play(action.parse().unwrap())
}

fn with(repetition: Repetition) -> Ruleset {
    let mut rules = Ruleset::default();
    rules.repetition = repetition;
    rules
}

#[test]
fn a_stone_needs_an_empty_point_on_the_board() {
    let mut game = game(3, 3, Ruleset::default(), "B2");
    assert_eq!(play(&mut game, "B2"), Err(Illegal::Occupied));
    assert_eq!(play(&mut game, "D1"), Err(Illegal::OffBoard));
    assert_eq!(game.to_play(), Colour::White);
}

#[test]
fn suicide_is_refused_and_names_the_stones() {
    let mut game = game(3, 3, Ruleset::default(), "A2 A1 B2 pass C1");
    assert!(
        matches!(play(&mut game, "B1"), Err(Illegal::Suicide { stones, .. }) if stones == points("A1 B1"))
    );
}

#[test]
fn tromp_taylor_removes_a_group_that_commits_suicide() {
    let game = game(3, 3, Ruleset::TROMP_TAYLOR, "A2 A1 B2 pass C1 B1");
    assert!(game.board().stones(Colour::White).is_empty());
}

#[test]
fn captures_are_removed_before_suicide_is_judged() {
    let game = game(4, 3, Ruleset::default(), KO);
    assert_eq!(game.moves().last().unwrap().captured, points("B2"));
}

#[test]
fn a_ko_cannot_be_retaken_at_once_under_any_rule() {
    for rule in
        [Repetition::SimpleKo, Repetition::PositionalSuperko, Repetition::SituationalSuperko]
    {
        let refusal = play(&mut game(4, 3, with(rule), KO), "B2");
        assert!(
            matches!(refusal, Err(Illegal::Ko { taken_by, .. }) if taken_by.number == 9),
            "{rule:?}"
        );
    }
}

#[test]
fn a_ko_can_be_retaken_after_an_exchange_elsewhere() {
    let mut game = game(4, 3, Ruleset::default(), &format!("{KO} pass A1"));
    assert_eq!(play(&mut game, "B2").unwrap().captured, points("C2"));
}

#[test]
fn superko_names_the_move_that_would_come_round_again() {
    let refusal = play(&mut game(5, 3, Ruleset::default(), SEND_TWO), "B1");
    assert!(matches!(refusal, Err(Illegal::Superko { before, .. }) if before.number == 11));
}

#[test]
fn only_positional_superko_forbids_a_board_that_returns_with_the_other_side_to_play() {
    for rule in [Repetition::SimpleKo, Repetition::SituationalSuperko] {
        assert!(play(&mut game(5, 3, with(rule), SEND_TWO), "B1").is_ok(), "{rule:?}");
    }
}

#[test]
fn two_passes_end_the_game_until_it_is_resumed_or_undone() {
    let mut game = game(3, 3, Ruleset::default(), "pass B2 pass pass");
    assert_eq!(play(&mut game, "A1"), Err(Illegal::GameOver));
    assert_eq!(game.undo().unwrap().action, Move::Pass);
    assert!(!game.is_over());
    play(&mut game, "pass").unwrap();
    game.resume();
    play(&mut game, "pass").unwrap();
    assert!(!game.is_over());
}

#[test]
fn a_setup_is_refused_with_the_stones_at_fault() {
    let size = Size::square(3).unwrap();
    assert_eq!(Board::with_stones(size, points("A2 B1"), points("A1")), Err(points("A1")));
    assert_eq!(Board::with_stones(size, points("B2 D1"), points("B2")), Err(points("B2 D1")));
}
