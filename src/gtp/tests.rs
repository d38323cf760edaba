use super::serve;
use crate::opponent::{Player, Strength};
use crate::rules::Ruleset;

fn talk(commands: &[u8]) -> Vec<String> {
    let mut output = Vec::new();
    serve(&mut { commands }, &mut output, Ruleset::default(), Player::new(Strength::Gentle, 1))
        .unwrap();
    let output = String::from_utf8(output).unwrap();
    assert!(output.is_empty() || output.ends_with("\n\n"));
    output.split_terminator("\n\n").map(|response| response.trim_end().to_owned()).collect()
}

#[track_caller]
fn assert_dialogue(dialogue: &[(&str, &str)]) {
    let commands: String = dialogue.iter().map(|(command, _)| format!("{command}\n")).collect();
    assert_eq!(
        talk(commands.as_bytes()),
        dialogue.iter().map(|&(_, response)| response).collect::<Vec<_>>()
    );
}

#[test]
fn ids_comments_and_errors_follow_the_standard() {
    assert_dialogue(&[
        ("# a comment\n\n7 protocol_version\r", "=7 2"),
        ("known_command\tundo # why", "= true"),
        ("known_command dance", "= false"),
        ("12 dance", "?12 unknown command"),
        ("boardsize 20", "? unacceptable size"),
        ("boardsize 9999999", "? unacceptable size"),
        ("boardsize nine", "? syntax error"),
        ("boardsize 9", "="),
        ("undo", "? cannot undo"),
        ("play purple A1", "? syntax error"),
        ("play b T19", "? illegal move"),
        ("play B a1", "="),
        ("play w A1", "? illegal move"),
        ("fixed_handicap 2", "? board not empty"),
        ("undo", "="),
        ("fixed_handicap 10", "? invalid number of stones"),
        ("fixed_handicap 5", "= C3 C7 E5 G3 G7"),
        ("undo", "? cannot undo"),
        ("clear_board", "="),
        ("set_free_handicap A1 A1", "? bad vertex list"),
        ("loadsgf no-such-file", "? cannot load file"),
        ("quit\nname", "="),
    ]);
}

#[test]
fn a_finished_game_is_scored_without_its_dead_stones() {
    let walls: String = (1..=7).map(|row| format!("play b D{row}\nplay w E{row}\n")).collect();
    let ending = "play w B4\nplay b pass\nplay w pass\nfinal_status_list dead\nfinal_score\nkomi 7\nfinal_score\ngenmove b\nundo\nundo\nundo\nundo\nfinal_status_list dead\n";
    let responses = talk(format!("boardsize 7\nkomi 0.5\n{walls}{ending}").as_bytes());
    assert_eq!(responses[19..], ["= B4", "= B+6.5", "=", "= 0", "= pass", "=", "=", "=", "=", "="]);
}

#[test]
fn white_is_repaid_for_a_handicap_however_it_is_placed() {
    for (handicap, score) in [
        ("fixed_handicap 2", "= B+78.5"),
        ("place_free_handicap 3", "= B+77.5"),
        ("set_free_handicap C3 C7 G3 G7", "= B+76.5"),
        ("fixed_handicap 2\nclear_board\nplay b E5", "= B+80.5"),
    ] {
        let game = format!("boardsize 9\n{handicap}\nkomi 0.5\nfinal_score\n");
        assert_eq!(talk(game.as_bytes()).last().unwrap(), score, "{handicap}");
    }
}

#[test]
fn a_loaded_game_has_its_sekis_and_its_handicap() {
    assert_dialogue(&[
        ("loadsgf tests/cases/endings/seki-with-eyes.sgf", "="),
        ("final_status_list seki", "= A8 B8 B9 C8\nD8 D9 E8 F8 F9"),
        ("final_status_list dead", "="),
        ("final_score", "= B+20.5"),
        ("loadsgf tests/cases/endings/neutral-point-not-seki.sgf", "="),
        ("final_status_list seki", "="),
        ("loadsgf tests/cases/endings/handicap.sgf", "="),
        ("final_score", "= W+1.5"),
    ]);
}
