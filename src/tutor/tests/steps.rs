use super::Class;
use crate::rules::testing::{point, points};
use crate::tutor::{Command, Mark, Outcome, Prompt};

const STONE: &str = "..... ..X.. .XO.. ..... .....";

#[test]
fn a_wrong_point_gets_its_own_reason() {
    let mut class = Class::new("..... ..... .XO.. ..... .....", "select = { liberties = 'C3' }");
    assert_eq!(
        class.answer("C2 C4 D4"),
        "Not yet. D4 touches the stone only diagonally, and no line joins them. You have 2 of its 3 liberties."
    );
    assert_eq!(class.view().feedback.frames[0].mark_at(point("D4")), Some(Mark::Wrong));
    assert!(class.answer("B3").contains("B3 holds a black stone"));
    assert!(class.answer("E5").contains("E5 is not next to the white stone at C3"));
    assert!(class.answer("c2,c4 d3").starts_with("Correct"));
}

#[test]
fn an_open_border_is_shown_as_a_path() {
    let mut class = Class::new(".X.XO .X..O", "select = { territory = 'black' }");
    assert!(class.answer("A1-A2 C2").contains("From C2, the lines lead to the white stone at E1"));
    assert_eq!(class.view().feedback.frames[0].mark_at(point("D1")), Some(Mark::Path));
}

#[test]
fn a_wrong_number_is_traced_to_its_slip() {
    assert!(
        Class::new(".... .O.. .OO. ....", "count = { liberties = 'B2' }")
            .answer("8")
            .contains("C3 is next to more than one")
    );
    assert!(
        Class::new("X.. .X. ...", "count = { groups = 'black' }")
            .answer("1")
            .contains("only diagonally are separate")
    );
    let mut score = Class::new(".XO.. .XO..", "count = { score = 'white' }");
    assert_eq!(score.answer("6"), "Not yet. That is too few. Remember that White gets 5.5 komi.");
    assert_eq!(
        score.answer("11,5"),
        "Correct. White has 2 stones, 4 points of territory and 5.5 komi: 11.5 in all."
    );
}

#[test]
fn every_right_move_is_accepted_and_a_wrong_one_is_taken_back() {
    for right in ["C2", "D3"] {
        let mut class = Class::new(STONE, "play = { atari = 'C3' }\nwhen = { E5 = 'Too far.' }");
        assert!(
            class
                .answer("E5")
                .ends_with("still has 2 liberties (C2 and D3). Atari means just one.\nToo far.")
        );
        let view = class.view();
        assert!(
            view.feedback.frames[0].board.at(point("E5")).is_some()
                && view.scene.unwrap().board.at(point("E5")).is_none()
        );
        assert_eq!(class.answer(right), "Correct. The white stone at C3 is in atari.");
    }
}

#[test]
fn a_ko_is_pointed_out_and_carries_into_the_next_step() {
    let mut class = Class::new(
        ".XO. XO.O .XO.",
        "play = { capture_now = 'B2' }\n[[step]]\nsay = 'N'\ntry = 'ko'",
    );
    assert!(class.answer("C2").ends_with("This is a ko: White may not take back at B2 at once."));
    class.ask(Command::Next);
    assert!(
        class.answer("C2").starts_with("Illegal: C2 already holds")
            && class.view().phase.is_asking()
    );
    assert_eq!(
        class.answer("B2"),
        "Illegal: B2 would bring back the board as it was before Black's C2. This is ko: play elsewhere first."
    );
    assert!(!class.view().phase.is_asking());
}

#[test]
fn hints_grow_from_the_idea_to_the_area_to_the_move() {
    let mut class = Class::new(
        "..... ..X.. .XOX. ..... .....",
        "play = { capture_now = 'C3' }\nhint = 'Below.'",
    );
    assert_eq!(class.ask(Command::Hint), "Hint: Below.");
    class.ask(Command::Hint);
    let area = class.view().feedback.frames[0].marks()[0].1;
    assert!(area.contains(point("C2")) && area.len() > 2);
    assert_eq!(class.ask(Command::Hint), "Hint: The answer is C2.");
}

#[test]
fn show_me_and_skip_both_leave_a_position_to_carry_on_from() {
    for (commands, outcome) in [
        ([Command::ShowMe, Command::Next], Outcome::Shown),
        ([Command::Hint, Command::Next], Outcome::Skipped),
    ] {
        let mut class = Class::new(
            STONE,
            "play = { atari = 'C3' }\n[[step]]\nsay = 'N'\ncount = { liberties = 'C3' }",
        );
        let done: Vec<Outcome> = commands
            .into_iter()
            .filter_map(|command| class.0.handle(command))
            .map(|done| done.outcome)
            .collect();
        assert_eq!(done, [outcome]);
        assert!(class.answer("1").starts_with("Correct"));
    }
}

#[test]
fn a_replay_goes_forward_and_back_with_its_comments() {
    let mut class = Class::new(STONE, "replay = ['D3: One.', 'A1', 'C2']");
    let first = class.ask(Command::Forward);
    assert_eq!(first, "Black plays D3. The white stone at C3 is in atari.\nOne.");
    class.ask(Command::Forward);
    assert_eq!(
        (class.ask(Command::Undo), class.view().prompt),
        (first, Prompt::Replay { shown: 1, total: 3 })
    );
}

#[test]
fn liberties_are_hidden_only_while_they_are_the_answer() {
    let mut class = Class::new(STONE, "count = { liberties = 'C3' }");
    assert!(!class.view().shows_liberties);
    class.answer("2");
    assert!(class.view().shows_liberties);
}

#[test]
fn the_engine_finds_dead_stones_and_the_next_step_is_without_them() {
    let mut class = Class::new(
        ".X.XO.O XXXXOO. .O.XO.O",
        "select = { dead = 'both' }\n[[step]]\nsay = 'N'\nselect = { territory = 'black' }",
    );
    assert!(class.answer("D1").contains("is not dead. Black's group has 3 eyes"));
    assert!(class.answer("B1").starts_with("Correct"));
    class.ask(Command::Next);
    assert!(class.answer("A1-C1 A3 C3").starts_with("Correct"));
    assert_eq!(class.view().scene.unwrap().marks()[0].1, points("A1 B1 C1 A3 C3"));
}
