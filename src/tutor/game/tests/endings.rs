//! Dead stones, sekis and handicaps at the count, however the board is turned.

use super::{Script, Table, assert_says};
use crate::analysis::new_ataris;
use crate::content::GameRecord;
use crate::opponent::{Aim, Player, Rival, Standing, Strength};
use crate::rules::testing::{board, points};
use crate::rules::{Board, Colour, Game, Move, PointSet, Ruleset, Score, Symmetry};
use crate::sgf::{read_game, write_game};
use crate::solver::Limits;
use crate::tutor::{Command, Match, NewGame, Opponent, Prompt, Terms};

pub(super) const SEKI_WITH_EYES: &str =
    include_str!("../../../../tests/cases/endings/seki-with-eyes.sgf");
const BENT_FOUR: &str = include_str!("../../../../tests/cases/endings/bent-four.sgf");
const NEUTRAL_POINT: &str =
    include_str!("../../../../tests/cases/endings/neutral-point-not-seki.sgf");
pub(super) const HANDICAP: &str = include_str!("../../../../tests/cases/endings/handicap.sgf");
const SAVED_IN_FORMAT_1: &str = include_str!("../../../../tests/formats/1/handicap-game.sgf");
const DOUBLE_KO: &str =
    ".X.XOO.OX XXXOOOOOX OXXXOOXXX OXXO.OX.. OXXXOOX.. OOOOXXX.. ...OX.... ...OX.... ...OX....";

pub(super) fn record(sgf: &str) -> GameRecord {
    read_game("game.sgf", sgf.as_bytes()).unwrap()
}

/// Every turn of a board, each also with the colours swapped, and the colour that is now Black.
fn variants(board: Board) -> impl Iterator<Item = (Board, Symmetry, Colour)> {
    Symmetry::all().flat_map(move |turn| {
        Colour::BOTH.map(|as_black| (turn.board(&board, as_black), turn, as_black))
    })
}

pub(super) fn seat(game: Game, terms: Terms, rival: Box<dyn Rival>) -> Table {
    let record = GameRecord { game, ..NewGame::default().record().unwrap() };
    Table(Match::new(record, terms, rival, Limits::default()))
}

/// Two players pass and agree. Returns all that is said.
pub(super) fn finish(game: Game) -> (Table, String) {
    let terms = Terms { opponent: Opponent::Friend, ..Terms::default() };
    let mut table = seat(game, terms, Box::new(Script(Vec::new())));
    let mut told = String::new();
    while table.0.view().prompt != Prompt::Dead && !table.0.game().is_over() {
        told += &table.answer("pass");
    }
    told += &table.count_to_the_end();
    (table, told)
}

pub(super) fn result(sgf: &str) -> String {
    finish(record(sgf).game).0.0.record().result.unwrap()
}

/// The file's result, with the komi going to whichever side had it.
#[track_caller]
fn assert_ends(
    sgf: &str,
    (winner, margin): (Colour, &str),
    check: impl Fn(&str, &dyn Fn(&str) -> PointSet),
) {
    let game = record(sgf).game;
    let (size, komi) = (game.board().size(), game.rules().komi.unwrap());
    for (board, turn, as_black) in variants(*game.board()) {
        let (komi, winner) = match as_black {
            Colour::Black => (komi, winner),
            Colour::White => (Score::ZERO - komi, winner.opponent()),
        };
        let (_, told) = finish(Game::new(board, Ruleset { komi: Some(komi), ..*game.rules() }));
        assert_says(&told, &format!("{winner} wins by {margin} points."));
        check(&told, &|names| turn.points(size, points(names)));
    }
}

/// `dead` and `in_seki` name a stone of each group.
#[track_caller]
fn assert_stands(rows: &str, dead: &str, in_seki: &str) {
    let start = board(rows);
    for (board, turn, _) in variants(start) {
        let groups = |names: &str| board.groups_at(turn.points(start.size(), points(names)));
        let standing = Standing::at_the_end(&board, &Limits::default());
        assert_eq!(
            (standing.dead, standing.in_seki()),
            (groups(dead), groups(in_seki)),
            "{board:?}"
        );
        assert!(standing.sekis.iter().all(|seki| seki.is_proved), "{board:?}");
    }
}

#[test]
fn a_seki_with_one_eye_each_stays_on_the_board() {
    assert_ends(SEKI_WITH_EYES, (Colour::Black, "20.5"), |told, turned| {
        let shared = turned("C9").only().unwrap();
        assert_says(told, &format!("No stone looks dead.\nThe groups around {shared} are in seki"));
    });
}

#[test]
fn bent_four_in_the_corner_is_dead() {
    assert_ends(BENT_FOUR, (Colour::Black, "21.5"), |told, _| {
        assert!(told.contains("are dead") && !told.contains("seki"), "{told}");
    });
}

#[test]
fn a_point_that_neither_side_cares_to_fill_is_only_neutral() {
    assert_ends(NEUTRAL_POINT, (Colour::White, "3.5"), |told, _| {
        assert_says(told, "No stone looks dead.\n1 point is still neutral");
        assert!(!told.contains("seki"), "{told}");
    });
}

#[test]
fn sekis_without_eyes_are_proved() {
    let side_by_side =
        "OX.OX.... OX.OX.... OXXOX.... OOOXX.... ..OX..... ..OX..... ..OX..... ..OX..... ..OX.....";
    assert_stands(side_by_side, "", "B9 D9");
    let three_inside =
        ".XXX.OX.. OOOOOOX.. XXXXXXX.. ......... XXXXXXXXX OOOOOOOOO ......... ......... .........";
    assert_stands(three_inside, "", "B9 A8");
}

#[test]
fn stones_that_could_be_captured_only_at_a_fatal_cost_are_in_seki() {
    let one_is_left =
        ".XXX.O.X. OOOOOOXX. XXXXXXX.. ......... XXXXXXXXX OOOOOOOOO ......... ......... .........";
    assert_stands(one_is_left, "", "B9 A8");
}

#[test]
fn a_double_ko_is_a_seki() {
    assert_stands(DOUBLE_KO, "", "B9 D9 E9 D6");
    let (_, told) = finish(Game::new(board(DOUBLE_KO), Ruleset::default()));
    assert_says(&told, "are in seki: both sides live without two eyes. They stay on the board.");
    assert!(!told.contains("That pass"), "{told}");
}

#[test]
fn the_opponent_answers_one_ko_of_a_double_ko_by_taking_the_other() {
    let mut game = Game::new(board(DOUBLE_KO), Ruleset::default());
    game.play_as(Colour::White, "C9".parse().unwrap()).unwrap();
    let reply = Player::new(Strength::Steady, 1).choose(&game, Aim::Proof, &Limits::default());
    assert_eq!(reply.to_string(), "E6");
}

#[test]
fn a_seki_is_found_beside_territories_that_hold_dead_stones() {
    let rows =
        ".X.O.OX.. XXXOOOX.. OOOXXXX.. ..OX..... ..OX...O. ..OX..... ..OX..... X.OX..... ..OX.....";
    assert_stands(rows, "H5 A2", "B9 D9");
}

#[test]
fn a_stone_in_the_eye_of_a_seki_is_dead_if_it_can_be_taken_safely() {
    let rows =
        "O.X.O.OX. XXXXOOOX. OOOOXXXX. ...OX.... ...OX.... ...OX.... ...OX.... ...OX.... ...OX....";
    assert_stands(rows, "A9", "C9 E9");
}

#[test]
fn stones_inside_a_dead_group_are_not_dead() {
    assert_stands(
        ".X.OX.... OOOOX.... XXXXX.... ......... XXXXXXXXX OOOOOOOOO ......... ......... .........",
        "A8",
        "",
    );
    assert_stands(
        "XX.OX.... X.OOX.... OOOXX.... XXXX..... ......... XXXXXXXXX OOOOOOOOO ......... .........",
        "D9 A7",
        "",
    );
}

#[test]
fn one_eye_against_none_is_no_seki() {
    assert_stands(
        ".X.OX.... XX.OX.... XXXOX.... OOOXX.... ..OX..... ..OX..... ..OX..... ..OX..... ..OX.....",
        "D9",
        "",
    );
}

/// A capture if there is one, or else an atari, or else a pass.
fn resistance(game: &Game) -> Move {
    let enemy = game.to_play().opponent();
    let harm = |action: Move| {
        let after = game.preview(action).unwrap();
        let captures = after.stones(enemy) != game.board().stones(enemy);
        (captures, !new_ataris(game.board(), &after, enemy).is_empty())
    };
    game.legal_moves().max_by_key(|&action| harm(action)).unwrap()
}

/// The learner has the white stones of `start`, and disputes the count. Only `prey` is to be lost.
#[track_caller]
fn assert_captures(start: Board, prey: &str, learner: fn(&Game) -> Move) {
    for (nth, turn) in Symmetry::all().enumerate() {
        let as_black = Colour::BOTH[nth % 2];
        let terms =
            Terms { plays_white: as_black == Colour::Black, coach: false, ..Terms::default() };
        let board = turn.board(&start, as_black);
        let mut game = Game::new(board, Ruleset::default());
        for _ in 0..2 {
            game.play(Move::Pass).unwrap();
        }
        let level = [Strength::Gentle, Strength::Steady][nth / 2 % 2];
        let mut table = seat(game, terms, Box::new(Player::new(level, nth as u64)));
        table.send(Command::Undo);
        while table.0.view().prompt != Prompt::Dead {
            table.answer(&learner(table.0.game()).to_string());
        }
        let prey = board.groups_at(turn.points(start.size(), points(prey)));
        let end = table.0.game().board();
        assert_eq!(end.stones(terms.learner()), board.stones(terms.learner()) - prey, "{end:?}");
    }
}

#[test]
fn after_play_on_the_opponent_sacrifices_stones_to_capture() {
    let bulky_five = ".X.OX.. ..OOX.. OOOXX.. XXXX... XXXXXXX OOOOOOO .O.O.O.";
    assert_captures(board(bulky_five), "D7 A5", |_| Move::Pass);
    assert_captures(board(bulky_five), "D7 A5", resistance);
    let one_eye_against_none = ".X.OX.. XX.OX.. XXXOX.. OOOXX.. .OOX... OOOX... .O.X...";
    assert_captures(board(one_eye_against_none), "D7", |_| Move::Pass);
}

#[test]
fn after_play_on_the_opponent_captures_bent_four() {
    assert_captures(*record(BENT_FOUR).game.board(), "B8 B7", resistance);
}

#[test]
fn after_play_on_the_opponent_leaves_a_seki_alone() {
    assert_captures(board(".XXX.OX OOOOOOX XXXXXXX ....... XXXXXXX OOOOOOO .O.O.O."), "", |_| {
        Move::Pass
    });
}

#[test]
fn white_gets_a_point_for_each_handicap_stone_and_is_told_so() {
    let game = record(HANDICAP).game;
    let size = game.board().size();
    for turn in Symmetry::all() {
        let mut turned =
            Game::new(turn.board(game.at_start().board(), Colour::Black), *game.rules());
        for played in game.moves() {
            let point = turn.point(size, played.action.point().unwrap());
            turned.play_as(played.colour, Move::Place(point)).unwrap();
        }
        let sgf = write_game(&GameRecord { game: turned, ..record(HANDICAP) });
        let (mut table, told) = finish(record(&sgf).game);
        assert_says(
            &told,
            "With 7.5 komi, it is 43.5. Black's handicap stones count as area, so White gets 3 points in return: 46.5.",
        );
        assert_says(&told, "+ 7.5 komi + 3 for the handicap = 46.5\nWhite wins by 1.5 points.");
        assert!(table.send(Command::Count).ends_with(
            "White by 1.5. Stones are not points that way, so White gets nothing for the handicap."
        ));
    }
}

#[test]
fn a_file_is_repaid_for_its_handicap_as_its_rules_say() {
    for (from, to, expected) in [
        ("RU[Chinese]", "", "W+1.5"),
        ("Chinese", "AGA", "W+0.5"),
        ("Chinese", "NZ", "B+1.5"),
        ("Chinese", "Tromp-Taylor", "B+1.5"),
        ("HA[3]AB[gc]", "HA[4]AB[hh][gc]", "W+2.5"),
        ("HA[3]AB[gc][gg][ge]", "HA[3];B[gc];B[gg];B[ge]", "W+1.5"),
        ("HA[3]AB[gc][gg][ge]", "HA[1];B[gc]", "B+1.5"),
    ] {
        let sgf = HANDICAP.replace(from, to);
        let (opened, handicap) = (record(&sgf).game, record(&sgf).handicap);
        let saved = write_game(&GameRecord { handicap, ..finish(opened).0.0.record() });
        assert_eq!([result(&sgf), result(&saved)], [expected; 2], "{to}");
    }
}

#[test]
fn a_handicap_game_saved_without_the_points_keeps_its_result() {
    let saved = record(SAVED_IN_FORMAT_1);
    let again = write_game(&saved);
    let rules = "koPOSITIONALscoreAREAtaxNONEsui0whb0fpok1";
    assert_eq!(again, SAVED_IN_FORMAT_1.replace("Chinese, positional superko", rules));
    assert_eq!([result(SAVED_IN_FORMAT_1), result(&again)], ["B+1.5"; 2]);
}

#[test]
fn a_game_saved_in_format_1_keeps_the_handicap_points_that_it_states() {
    for (points, expected) in [(3, "W+1.5"), (2, "W+0.5")] {
        let old =
            SAVED_IN_FORMAT_1.replace("superko", &format!("superko, {points} handicap points"));
        assert_eq!([result(&old), result(&write_game(&record(&old)))], [expected; 2]);
    }
}

#[test]
fn a_new_handicap_game_keeps_its_points_when_saved() {
    for (handicap, rules, halves) in [
        (1, Ruleset::default(), 1),
        (2, Ruleset::default(), 5),
        (9, Ruleset::default(), 19),
        (4, Ruleset::TROMP_TAYLOR, 1),
    ] {
        let new = NewGame { handicap, rules, ..NewGame::default() }.record().unwrap();
        let count = record(&write_game(&new)).game.count(PointSet::EMPTY);
        assert_eq!(count.score(Colour::White), Score::from_halves(halves), "{handicap}");
    }
}
