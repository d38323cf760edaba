use super::Class;
use crate::rules::testing::{point, points};
use crate::tutor::{Command, Mark, Outcome, Prompt};

const STONE: &str = "..... ..X.. .XO.. ..... .....";

#[test]
fn a_wrong_point_gets_its_own_reason() {
    let mut class = Class::new("..... ..... .XO.. ..... .....", "select = { liberties = 'C3' }");
    assert_eq!(
        class.answer("C2 C4 D4"),
        "Not yet. D4 touches the white stone at C3 only diagonally, and no line joins them. You have 2 of its 3 liberties."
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

#[test]
fn a_wrong_choice_neither_says_nor_marks_the_answer() {
    let mut class = Class::new(".XO.. .XO..", "choose = { owner = 'A1' }");
    for wrong in ["White", "Nobody", "White"] {
        let text = class.answer(wrong);
        assert!(
            text.starts_with("Not yet. Walk along the lines")
                && !text.to_lowercase().contains("black"),
            "{text}"
        );
        assert_eq!(class.view().feedback.frames[0].marks(), [(Mark::Focus, points("A1"))]);
    }
    assert!(class.answer("Black").contains("it is Black's territory"));
}

#[test]
fn help_grows_with_each_miss_and_stops_short_of_the_answer() {
    let mut class = Class::new(".XO.. .XO..", "count = { score = 'black' }\nhint = 'Both kinds.'");
    let replies = ["1"; 4].map(|wrong| class.answer(wrong));
    let added =
        replies.each_ref().map(|reply| reply.split_once('\n').map_or("", |(_, added)| added));
    let working = "Hint: Black has 2 stones. Look at the marks on the board.";
    assert_eq!(
        added,
        [
            "",
            "Hint: Both kinds.",
            working,
            &format!("{working} If you are stuck, have the answer shown.")
        ]
    );

    let mut class = Class::new(STONE, "play = { atari = 'C3' }");
    ["A1", "A5", "E5"].into_iter().for_each(|wrong| drop(class.answer(wrong)));
    assert!(class.view().feedback.frames[0].marks().iter().all(|&(mark, _)| mark != Mark::Hint));
    let (mark, area) = class.view().scene.unwrap().marks()[0];
    assert!(mark == Mark::Hint && area.meets(points("C2 D3")) && area.len() > 2);
}

#[test]
fn a_count_by_rows_is_told_by_rows() {
    let mut class = Class::new("..XO. .XXO. .XOO. .XO..", "count = { rows = 'black' }");
    assert!(class.answer("1").contains("Go row by row"));
    assert_eq!(
        class.answer("10"),
        "Correct. Row by row from the top, Black has 3, 3, 2, 2. That is 10 in all."
    );
}

#[test]
fn a_move_that_is_not_the_teachers_is_told_where_it_is() {
    for (task, played, reply) in [
        (
            "play = { at = 'A1' }",
            "D4",
            "D4 is on the second line from the edge. Look nearer the edge.",
        ),
        (
            "play = { at = 'B2 D2' }",
            "A5",
            "A5 is on the first line, the edge itself. Look further in.",
        ),
        (
            "play = { line = 'A1' }",
            "A4",
            "A4 is on the first line, the edge itself. The move to find is 3 points away, along the lines.",
        ),
        (
            "play = { at = 'C2 D3' }",
            "D4",
            "D4 touches the white stone at C3 only diagonally, and no line joins them.",
        ),
        (
            "try = 'occupied'",
            "A1",
            "A1 was empty, so a stone may go there. Try a point that holds a stone.",
        ),
    ] {
        assert_eq!(Class::new(STONE, task).answer(played), format!("Not yet. {reply}"));
    }
}

#[test]
fn one_eye_of_two_points_is_not_marked_as_two_eyes() {
    let mut class = Class::new("....... ....... OOOOOOO OXXXXXO OX...XO", "play = { live = 'B2' }");
    assert!(class.answer("C1").contains("one eye"));
    let shown = class.view().feedback.frames.pop().unwrap();
    assert_eq!([shown.mark_at(point("D1")), shown.mark_at(point("E1"))], [Some(Mark::LargeEye); 2]);
}

#[test]
fn a_miss_far_from_the_stones_to_be_found_does_not_name_them() {
    let mut class = Class::new("....O ..... ..... X.... O....", "play = { capture_now = 'A1' }");
    assert_eq!(class.answer("C3"), "Not yet. C3 captures nothing.");
    assert!(class.answer("E4").contains("The white stone at E5 stays on the board"));
}

#[test]
fn a_wrong_choice_on_taking_back_is_asked_about_repetition() {
    let mut class = Class::new(".XO. XO.O .XO.", "moves = 'C2'\nchoose = { legal = 'B2' }");
    assert!(class.answer("Yes").ends_with("Has that very board stood before?"));
}
