use std::path::Path;
use std::sync::Arc;

use crate::app::testing::{Machine, Window};
use crate::app::{GameSetup, Input, Material, Phase, Request, Storage};
use crate::content::Library;
use crate::rules::{Colour, Move};
use crate::sgf::read_game;
use crate::trainer::Plan;
use crate::tutor::{self, NewGame, Opponent, Review, Terms};

fn between_friends(side: u8) -> GameSetup {
    let terms = Terms { opponent: Opponent::Friend, coach: false, ..Terms::default() };
    GameSetup::of(NewGame { side, terms, ..NewGame::default() }.record().unwrap())
}

fn new_game(machine: &Arc<Machine>, side: u8) -> Window {
    machine.open(&Library::default(), between_friends(side))
}

fn go_on(machine: &Arc<Machine>) -> Window {
    let mut window = machine.home(&Library::default());
    window.choose("Go on with your game");
    window
}

/// The moves of the game in hand, and of each saved one.
fn on_file(machine: &Machine) -> (String, Vec<String>) {
    let moves = |path: &Path| {
        let game = machine.read(path).unwrap().map(|sgf| read_game("", &sgf).unwrap().game);
        game.iter()
            .flat_map(|game| game.moves())
            .map(|played| played.action.to_string())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let saved = machine.list(Path::new("home/games")).unwrap_or_default();
    (moves(Path::new("home/game.sgf")), saved.iter().map(|path| moves(path)).collect())
}

#[test]
fn two_windows_keep_both_their_games_in_one_file_each() {
    let machine = Machine::new();
    let mut first = new_game(&machine, 9);
    first.keys("e5\n");
    let mut second = new_game(&machine, 13);
    second.keys("k10\n");
    assert!(
        first.keys("c3\n").step().reply.concat().contains("another window is saved as home/games/")
    );
    assert_eq!(on_file(&machine), ("E5 C3".into(), vec!["K10".into()]));
    second.keys("d4\n");
    first.keys("g7\n");
    assert_eq!(on_file(&machine), ("E5 C3 G7".into(), vec!["K10 D4".into()]));
    second.keys("!y");
    assert_eq!(on_file(&machine), ("E5 C3 G7".into(), vec!["K10 D4".into()]));
}

#[test]
fn a_stale_window_wipes_neither_the_other_ones_moves_nor_a_copy() {
    let machine = Machine::new();
    new_game(&machine, 9).keys("e5\n");
    let (mut stale, mut menu) = (go_on(&machine), machine.home(&Library::default()));
    go_on(&machine).keys(">c3\nd3\n");
    assert_eq!(menu.choose("Go on with your game").screen().place, "Move 3");
    stale.keys("g7\n");
    assert_eq!(on_file(&machine), ("E5 G7".into(), vec!["E5".into(), "E5 C3 D3".into()]));
}

/// Three windows play, copy, undo, resign and start anew at random.
#[test]
fn whatever_windows_do_each_ones_game_is_in_a_file() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..20 {
        let machine = Machine::new();
        let mut windows = [5, 6, 7].map(|side| (new_game(&machine, side), side, Vec::new()));
        for _ in 0..40 {
            let (window, side, moves) = &mut windows[random.usize(..3)];
            match random.u8(..10) {
                0 => (*window, *moves) = (new_game(&machine, *side), Vec::new()),
                1 => drop(window.keys(">")),
                2 => drop(moves.pop().map(|_| window.keys("u"))),
                _ => {
                    let point = format!("{}{}", random.char('A'..='E'), random.u8(1..=5));
                    let before = window.screen().place;
                    moves.extend(
                        (window.keys(&format!("{point}\n")).screen().place != before)
                            .then_some(point),
                    );
                }
            }
            let (in_hand, saved) = on_file(&machine);
            for moves in
                windows.iter().map(|(.., moves)| moves.join(" ")).filter(|moves| !moves.is_empty())
            {
                assert!(
                    in_hand == moves || saved.contains(&moves),
                    "{moves} is not {in_hand} or in {saved:?}"
                );
            }
        }
    }
}

#[test]
fn a_second_file_that_cannot_be_written_does_not_stop_the_saving_nor_the_other_way_round() {
    for (barred, written, said) in [
        ("usb", "home/game.sgf", "The copy is not saved"),
        ("home", "usb/mine.sgf", "The game is not saved"),
    ] {
        let machine = Machine::new();
        *machine.read_only.lock().unwrap() = Some(barred.into());
        let setup = GameSetup { mirror: Some("usb/mine.sgf".into()), ..between_friends(9) };
        let reply = machine.open(&Library::default(), setup).keys("e5\n").step().reply;
        assert!(
            machine.text(written).contains(";B[ee]") && reply.concat().starts_with(said),
            "{reply:?}"
        );
    }
}

#[test]
fn resigning_is_asked_first_and_pasted_text_is_no_keys() {
    let (mut window, playing) = (new_game(&Machine::new(), 9), Phase::Tutor(tutor::Phase::Playing));
    let before = window.step().scene;
    window.send(Input::Paste("Good luck! y\nx x".into()));
    assert_eq!((window.screen().phase, window.step().scene), (playing, before));
    assert_eq!(window.send(Input::Paste(" d4\n".into())).step().typed.as_deref(), Some("D4"));
    for other in ["⎋", "\n", " ", "x", "!"] {
        assert_eq!(window.keys("!").screen().phase, Phase::Confirming);
        assert_eq!(
            (window.keys(other).screen().phase, window.screen().place.as_str()),
            (playing, "No move yet")
        );
    }
    assert_eq!(window.keys("!y").screen().phase, Phase::Tutor(tutor::Phase::Over));
}

#[test]
fn a_moment_of_a_game_is_logged_with_no_sentence_and_comes_back_with_its_move_turned() {
    let sgf = b"(;SZ[7];B[ae];W[af];B[be];W[bf];B[ce];W[cf];B[de];W[df];B[ef];W[dg];B[ee];W[];B[eg];W[];B[eb];W[bg])";
    let (machine, library, work) =
        (Machine::new(), Library::default(), crate::work::Work::default());
    let found =
        Review::of(&read_game("", sgf).unwrap().game, Some(Colour::Black), &work.limits(), &work)
            .unwrap();
    let (turns, mut review) =
        (found.turning_points.len(), machine.open(&library, Request::Review(Box::new(found))));
    review.keys(&"]".repeat(turns + 1));
    assert_eq!(
        (review.screen().title.as_str(), review.step().say[1].as_str()),
        ("Your game, move 15", "In the game Black played E6 here, and missed a kill.")
    );
    let log = machine.text("home/progress.jsonl");
    assert!(
        log.contains("\"played\":\"E6\"") && !log.contains("game,") && !log.contains("missed"),
        "{log}"
    );

    let again = machine.open(&library, Material::Practice(Plan::Today)).step();
    let played: Move = again.say[1].split(' ').nth(5).unwrap().parse().unwrap();
    let (board, point) = (again.scene.unwrap().board, played.point().unwrap());
    // E6 is three points from the nearest stone, and on the second line.
    assert_eq!(board.occupied().iter().map(|stone| stone.distance(point)).min(), Some(3));
}

#[test]
fn a_game_ends_on_its_result_is_logged_once_and_a_rematch_loses_nothing() {
    let machine = Machine::new();
    let new = NewGame { side: 5, ..NewGame::default() }.record().unwrap();
    let setup = GameSetup { seed: Some(1), mirror: Some("mine.sgf".into()), ..GameSetup::of(new) };
    let mut window = machine.open(&Library::default(), setup);
    let lose = |window: &mut Window| {
        for point in ["a1", "a5", "e1", "e5"] {
            window.keys(&format!("{point}\n"));
        }
        window.keys("!yu!y").step()
    };
    let first = lose(&mut window);
    let played = machine.text("mine.sgf");
    assert_eq!((first.say, first.suggestion), (vec!["You lose.".to_owned()], None));
    assert_eq!(window.keys("y").screen().place, "No move yet");
    assert!(
        lose(&mut window).suggestion.unwrap().ends_with("gentle level, with 2 handicap stones.")
    );
    assert_eq!(
        (machine.text("mine.sgf"), machine.text("home/progress.jsonl").lines().count()),
        (played, 2)
    );
    assert!(window.keys("z").step().say[0].contains("for the handicap"));
}
