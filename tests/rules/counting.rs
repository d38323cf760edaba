use twoeyes::rules::Colour::{Black, White};
use twoeyes::rules::{Count, PointSet, Ruleset, Score, Size};

use crate::{game, points};

/// The example game of John Tromp's "Go by example", up to White's ko threat.
const OPENING: &str = "D4 C3 D3 C4 C2 B2 C5 D2 B4 C1 B3 C2 B5 E2 F3 E3 E4 F2 A2 F4 \
    F5 E5 D5 F6 E1 A3 A4 D6 C6 A6 E6 A1";
const ANSWERED: &str = "A3 D6 F1 F3 E6 F5 D6 B6 B1 D1 E1 A1 A5 B6 B1 F1 E1 pass A6 pass pass";
const IGNORED: &str = "F5 A3 F3 A2 F4 pass pass";

fn areas(count: Count) -> (usize, usize) {
    (count.area(Black).len(), count.area(White).len())
}

#[test]
fn answering_the_threat_wins_the_6x6_game_36_to_0() {
    let game = game(6, 6, Ruleset::default(), &format!("{OPENING} {ANSWERED}"));
    assert!(game.is_over());
    assert_eq!(game.moves().nth(48).unwrap().captured.len(), 16);
    let count = game.count(PointSet::EMPTY);
    assert_eq!((count.stones(Black).len(), areas(count)), (18, (36, 0)));
}

#[test]
fn ignoring_it_wins_20_to_16_or_18_to_14_with_nothing_removed() {
    let (moves, dead) = (format!("{OPENING} {IGNORED}"), points("A6 E1"));
    assert_eq!(areas(game(6, 6, Ruleset::default(), &moves).count(dead)), (20, 16));
    assert_eq!(areas(game(6, 6, Ruleset::TROMP_TAYLOR, &moves).count(dead)), (18, 14));
}

#[test]
fn komi_follows_the_board_unless_it_is_set() {
    let komi = |rules: Ruleset, side: u8| rules.komi_for(Size::square(side).unwrap()).to_string();
    let mut rules = Ruleset::default();
    assert_eq!([5, 9, 10, 19].map(|side| komi(rules, side)), ["5.5", "5.5", "6.5", "6.5"]);
    rules.komi = Some(Score::ZERO);
    assert_eq!(komi(rules, 19), "0");
    assert_eq!(game(3, 3, rules, "A1 C3").count(PointSet::EMPTY).winner(), None);
}

#[test]
fn an_empty_board_is_neutral_and_white_wins_by_komi() {
    let count = game(3, 3, Ruleset::default(), "").count(PointSet::EMPTY);
    assert_eq!(count.territory().neutral().len(), 9);
    assert_eq!((count.winner(), count.margin()), (Some(White), Score::from_halves(11)));
}

#[test]
fn forty_finished_games_count_as_recorded() {
    let cases = include_str!("../cases/finished-games.jsonl");
    assert_eq!(cases.lines().count(), 40);
    for line in cases.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let side = case["size"].as_u64().unwrap() as u8;
        let dead =
            case["dead"].as_array().unwrap().iter().map(|stone| points(stone.as_str().unwrap()));
        let count = game(side, side, Ruleset::default(), case["moves"].as_str().unwrap())
            .count(dead.collect());
        let area = |colour: &str| case["area"][colour].as_u64().unwrap() as usize;
        assert_eq!(areas(count), (area("black"), area("white")), "{line}");
    }
}
