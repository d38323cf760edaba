use super::Class;
use crate::rules::Colour;
use crate::rules::testing::point;
use crate::solver::{Fate, Limits};
use crate::tutor::{Command, Mark, Prompt};

const THREE: &str = "XXXXX OOOOX ...OX";

fn fight(rows: &str, goal: &str, target: &str) -> Class {
    Class::new(rows, &format!("size = 9\nplay = {{ {goal} = '{target}' }}"))
}

#[test]
fn a_missed_vital_point_is_punished_with_two_eyes() {
    let mut class = fight("XXXXXX OOOO.X ...OXX", "kill", "A2");
    assert_eq!(
        class.answer("E2"),
        "Not yet. That does not touch the eye space. White plays B1. This divides the eye space. White has two eyes, A1 and C1. Black can fill neither: it would be suicide."
    );
    assert!(
        class.answer("B1").contains("straight three with a black stone on its vital point, B1")
    );
}

#[test]
fn a_kill_names_the_real_eye_and_the_false_one() {
    let said = fight("XXXXXX OOO.XX .O.OOX", "kill", "A2").answer("D2");
    assert_eq!(
        said,
        "Correct. White has one eye, at A1, and no room for a second, so the group is dead. The idea: D2 takes a corner of C1, which can now only be a false eye."
    );
}

#[test]
fn a_group_that_joins_safe_stones_needs_no_more_moves() {
    let said = fight(".O.... .O.... .O.XX. OOOX.. XXOX.. .X.X..", "live", "B1").answer("C1");
    let result = "Correct. Black's group has joined the stones at D1, and lives with them.";
    assert!(said.starts_with(result), "{said}");
}

#[test]
fn each_kind_of_mistake_has_its_name() {
    for (rows, goal, target, wrong, name) in [
        (THREE, "kill", "A2", "A1", "straight three, and that misses its vital point, B1"),
        (
            "...X.... ..XO.O.. ........",
            "capture",
            "D2",
            "D1",
            "from the wrong side: push toward the edge",
        ),
        ("OOOOOO XXX.OO .X.XXO", "live", "A2", "J9", "does not touch the eye space"),
        ("OOOOOOO XXX.XOO .X..XOO", "live", "A2", "D1", "false eye"),
        ("XXXXX OOOOX ...OX ...OX", "kill", "A3", "B1", "only a ko"),
        ("XXXXXXXXX XOOOOOOOX X.......X", "kill", "B2", "E1", "only a seki"),
        ("OOOOOOO XXXXXXO ..OO..O ....X.O", "live", "A3", "D1", "shortage of liberties"),
        ("...X.... ..XO.O.. ........", "capture", "D2", "H8", "too slow"),
    ] {
        let said = fight(rows, goal, target).answer(wrong);
        assert!(said.starts_with("Not yet") && said.contains(name), "{rows}: {said}");
    }
}

#[test]
fn the_opponent_resists_and_a_retry_meets_another_defence() {
    let mut class = fight("XXXXXXXXX XOOOOOOOX X.......X", "kill", "B2");
    let first = class.answer("B1");
    class.ask(Command::Retry);
    let second = class.answer("B1");
    assert!(
        first.starts_with("Correct so far")
            && second.starts_with("Correct so far")
            && first != second,
        "{first} {second}"
    );
}

#[test]
fn a_plain_win_is_not_held_up_by_what_a_pass_would_lead_to() {
    // Reading what follows a pass takes more positions than this; the capture takes one.
    let limits = Limits { positions: 5, ..Limits::default() };
    let mut class =
        Class::within("..X.. .XOX. .X... .....", "size = 19\nplay = { capture = 'C3' }", limits);
    assert_eq!(
        class.ask(Command::ShowMe),
        "The answer is C2. C2 captures 1 stone. The idea: C2 fills the white stone's last liberty."
    );
}

#[test]
fn playing_it_out_ends_with_the_stones_off_the_board() {
    let mut class = fight(THREE, "kill", "A2");
    class.answer("B1");
    class.ask(Command::PlayOut);
    assert!(class.answer("H8").contains("outside this fight"));
    assert!(class.answer("A1").contains("White captures 2 stones with C1"));
    assert!(class.answer("A1").contains("White captures 1 stone with B1"));
    assert!(class.answer("A1").contains("A1 captures 7 stones"));
    let view = class.view();
    assert!(
        view.prompt == Prompt::Nothing
            && view.scene.unwrap().board.stones(Colour::White).is_empty()
    );
}

#[test]
fn a_learner_who_swaps_sides_and_passes_is_captured() {
    let mut class = fight(THREE, "kill", "A2");
    class.answer("B1");
    class.ask(Command::SwapSides);
    assert_eq!(class.view().prompt, Prompt::Free(Colour::White));
    class.answer("pass");
    assert!(class.answer("pass").contains("Black captures 5 stones"));
}

#[test]
fn exploring_marks_the_fate_of_every_move() {
    let mut class = fight(THREE, "kill", "A2");
    assert!(!class.view().allows(Command::Explore));
    class.answer("B1");
    class.ask(Command::Explore);
    let scene = class.view().scene.unwrap();
    assert_eq!(
        ["A1", "B1", "C1"].map(|at| scene.mark_at(point(at))),
        [Fate::Alive, Fate::Dead, Fate::Alive].map(|fate| Some(Mark::Fate(Some(fate))))
    );
}

#[test]
fn a_capture_that_is_only_a_matter_of_time_still_wants_progress() {
    let mut class = fight("XXXX OOOX ..OX", "capture", "A2");
    assert!(class.answer("H8").starts_with("Not yet. The stones still cannot get away"));
    assert!(class.answer("A1").starts_with("Correct so far"));
}

const RACE: &str = ".OOOXXX.. .O.XO.X.. .O.XO.X.. .O.XO.X.. .O.XO.X.. .OOOXXX.. .........";

#[test]
fn the_loser_of_a_race_fights_on_by_filling_liberties() {
    let said = fight(RACE, "capture", "E3").ask(Command::ShowMe);
    assert!(said.contains("White plays C") && !said.contains("passes"), "{said}");
    assert!(said.contains("It is a race") && said.contains("has 4 liberties"), "{said}");
    assert!(!said.contains("White plays F"), "{said}");
}

#[test]
fn stones_that_are_shut_in_win_a_race_and_are_not_said_to_get_away_before() {
    let said = fight(RACE, "capture", "E3").answer("H5");
    assert!(said.starts_with("Not yet") && said.contains("White captures 4 stones"), "{said}");
    assert!(said.contains("It is a race") && said.contains("has 4 liberties"), "{said}");
    assert!(said.contains("Black plays F") && !said.contains("passes"), "{said}");
}

#[test]
fn bent_four_in_the_corner_is_explained() {
    let said = fight("XXX.. OOX.. .OXXX .OOOX XX.OX", "kill", "B2").answer("A2");
    assert!(
        said.starts_with("Correct. White is dead, by bent four in the corner")
            && said.contains(
                "at A1, A2, A3 and B1, and then play A2 for a ko at A1. White cannot start it"
            ),
        "{said}"
    );
}

#[test]
fn a_move_outside_a_teachers_region_is_not_taken_for_a_pass() {
    let rows = "XXXXX OOOOX ...OX";
    let region = "size = 9\nplay = { kill = 'A2' }\nregion = 'A1-D2'";
    assert_eq!(
        Class::new(rows, region).answer("H8"),
        "Not yet. H8 is outside this fight. Play inside the wall, or pass."
    );
}

#[test]
fn a_tigers_mouth_connects_and_a_cut_is_explained() {
    const CUT: &str = "...OO... ..XOO... ..XXOO.. ....XX.. .O...... ....O... ........";
    let step = |goal: &str| fight(CUT, goal, "D5 E4");
    assert_eq!(step("connect").answer("D4"), "Correct. D5 and E4 are now one group.");
    assert!(step("connect").answer("D3").starts_with("Correct"));
    let said = step("connect").answer("J9");
    assert!(said.starts_with("Not yet") && said.contains("White plays D4"), "{said}");
    assert!(step("cut").ask(Command::ShowMe).starts_with("The answer is D4"));
    assert!(step("join").answer("D3").starts_with("Not yet"));
}

#[test]
fn a_verdict_that_its_own_line_contradicts_is_not_given() {
    let keys = "size = 9\ncorner = 'left'\nplay = { capture = 'D4' }";
    let said = Class::new("..... ...XO ..O.X .OXOX ..X..", keys).answer("D3");
    assert!(said.contains("cannot say whether it works") && !said.contains("away"), "{said}");
}

#[test]
fn the_tutor_stays_out_of_a_cycle_that_superko_would_break_against_it() {
    let keys = "size = 9\ncorner = 'top-right'\nplay = { live = 'E7' }\noutcome = 'seki'";
    let said = Class::new("OXX... OXO.O. OX.XX. OOOOXX ...OOO", keys).ask(Command::ShowMe);
    assert!(said.starts_with("The answer is F7") && !said.contains("cannot read"), "{said}");
}

#[test]
fn the_learner_is_not_told_that_such_a_cycle_is_correct() {
    let keys = "size = 9\ncorner = 'top-right'\nplay = { live = 'E7' }\noutcome = 'seki'";
    let mut class = Class::new("OXX... OXO.O. OX.XX. OOOOXX ...OOO", keys);
    let said = ["F7", "J8", "J9"].map(|point| class.answer(point));
    assert!(said[1].starts_with("Correct so far"), "{said:?}");
    assert!(said[2].starts_with("Not yet") && said[2].contains("superko"), "{said:?}");
}
