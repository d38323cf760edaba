//! From the first lesson to coming back tomorrow.

use std::sync::Arc;

use jiff::tz::{Offset, TimeZone};

use crate::app::screen::{LineKind, MenuLine, Tone};
use crate::app::testing::{BUILT_IN, Machine, Window};
use crate::app::{Input, Material, Phase};
use crate::content::{Library, Origin};
use crate::opponent::Strength;
use crate::trainer::{Event, GameResult, Pairing, Plan};
use crate::tutor::{self, Mastery, Verdict};

const LIBERTIES: Material = Material::Lesson(1);
const HOUR: f32 = 1.0 / 24.0;

fn line(machine: &Arc<Machine>, label: &str) -> MenuLine {
    let entries = machine.home(&BUILT_IN).menu().entries;
    entries.into_iter().find(|entry| entry.label.starts_with(label)).unwrap()
}

fn is_finished(window: &Window) -> bool {
    window.screen().phase == Phase::Tutor(tutor::Phase::Finished)
}

/// Gives the tutor's own answers, as a learner who knows them would.
fn solve(window: &mut Window) -> &mut Window {
    while let Some(answer) = window.0.activity.as_mut().unwrap().solution() {
        window.0.tell_tutor(tutor::Command::Answer(answer));
        window.settle();
    }
    window
}

fn solve_to_the_end(window: &mut Window) -> &mut Window {
    while !is_finished(window) {
        solve(window).keys("]");
    }
    window
}

#[test]
fn a_lesson_that_is_solved_shown_or_skipped_ends_and_is_listed_as_that() {
    for (keys, said, badge, done) in [
        (None, "You got 10 of 10 right at the first try, with no hint.", "done", 11),
        (
            Some("v]"),
            "You got 0 of 10 right at the first try, with no hint. You were shown 10.",
            "10 shown",
            11,
        ),
        (
            Some("]"),
            "You got 0 of 10 right at the first try, with no hint. You skipped 10.",
            "10 skipped",
            1,
        ),
    ] {
        let machine = Machine::new();
        let mut window = machine.open(&BUILT_IN, LIBERTIES);
        let page = match keys {
            Some(keys) => window.keys(&keys.repeat(11)).step(),
            None => solve_to_the_end(&mut window).step(),
        };
        assert_eq!(
            (page.headline, page.say[2].as_str(), page.trail.len()),
            (Some(Tone::Good), said, 11)
        );
        assert!(
            page.say[1].starts_with("You can now")
                && page.say.last().unwrap() == "Next: \"Groups\"."
        );
        let listed = line(&machine, "Liberties");
        assert_eq!((listed.badge.unwrap().1.as_str(), listed.tally.unwrap().done), (badge, done));
    }
}

#[test]
fn going_back_after_being_shown_is_no_first_try() {
    let mut window = Machine::new().open(&BUILT_IN, LIBERTIES);
    assert_eq!(solve(window.keys("v][")).screen().trail[0], Mastery::Solved);
}

#[test]
fn a_part_ends_on_a_page_of_its_own_and_the_map_moves_on() {
    let (machine, part) = (Machine::new(), BUILT_IN.parts().next().unwrap());
    for lesson in &part[..part.len() - 1] {
        machine.learner().record(&Origin::BuiltIn, Event::End { lesson: lesson.id.clone() });
    }
    let mut window = machine.open(&BUILT_IN, Material::Lesson(part.len() - 1));
    window.keys(&"]".repeat(part[part.len() - 1].steps.len()));
    let page = window.keys("\n").step();
    assert_eq!(page.say[0], "That is the end of \"Part 1: the rules\".");
    assert!(page.suggestion.unwrap().contains("9x9"));
    assert_eq!(window.keys("\n").screen().title, "Connect and cut");
    assert_eq!(
        line(&machine, "Connect and cut").kind,
        LineKind::Lesson { number: Some(15), is_current: true }
    );
}

#[test]
fn an_evenings_miss_is_due_after_local_midnight_and_not_before() {
    // The test clock starts at 08:00 in Greenwich.
    for (zone, hours_to_midnight) in [(0, 16.0), (13, 3.0), (-9, 1.0)] {
        let machine = Machine::new();
        *machine.zone.lock().unwrap() = TimeZone::fixed(Offset::constant(zone));
        machine.open(&BUILT_IN, Material::Puzzles(Some(0))).keys("v");
        machine.open(&BUILT_IN, LIBERTIES).keys("v");
        let labels = [-0.1, 0.1].map(|past| {
            machine.set_day((hours_to_midnight + past) * HOUR);
            line(&machine, "Today").label
        });
        assert_eq!(labels, ["Today's practice", "Today's practice: 2 due"], "{zone}");
    }
}

#[test]
fn a_lapse_on_a_well_known_puzzle_is_due_the_next_day() {
    let machine = Machine::new();
    for day in [0.0, 30.0, 120.0] {
        machine.set_day(day);
        solve(&mut machine.open(&BUILT_IN, Material::Puzzles(Some(0))));
    }
    machine.set_day(200.0);
    machine.open(&BUILT_IN, Material::Puzzles(Some(0))).keys("v");
    machine.set_day(201.0);
    assert_eq!(line(&machine, "Today").label, "Today's practice: 1 due");
}

#[test]
fn a_missed_step_comes_back_on_its_position_until_it_is_got_right() {
    let machine = Machine::new();
    let mut lesson = machine.open(&BUILT_IN, LIBERTIES);
    let board = solve(solve(&mut lesson).keys("]]")).keys("]").step().scene.unwrap().board;
    lesson.keys("v]");
    for (day, is_right) in [(1.0, false), (2.0, true)] {
        machine.set_day(day);
        let mut review = machine.open(&BUILT_IN, Material::Practice(Plan::Today));
        let page = review.step();
        let turned = page.scene.unwrap().board;
        assert!(
            page.say[0].starts_with("Select every liberty of C3")
                && page.say[1].contains("Liberties")
        );
        assert!(turned != board && turned.occupied().len() == 3);
        let _ = if is_right { solve(&mut review) } else { review.keys("v") };
    }
    machine.set_day(3.0);
    assert_eq!(line(&machine, "Today").label, "Today's practice");
    let resumed = machine.open(&BUILT_IN, LIBERTIES).screen();
    assert_eq!((resumed.place.as_str(), resumed.trail[3]), ("Step 5 of 11", Mastery::Solved));
}

#[test]
fn a_days_practice_earns_a_tick_and_a_day_in_a_row_unless_it_is_skipped() {
    let machine = Machine::new();
    let days = || machine.home(&BUILT_IN).menu().status[1].clone();
    machine.open(&BUILT_IN, Material::Practice(Plan::Today)).keys(&"]".repeat(10));
    assert_eq!((line(&machine, "Today").badge, days().as_str()), (None, "Days in a row: 0"));
    for (day, in_a_row) in [(0.0, 1), (1.5, 2), (2.0, 3), (4.0, 1)] {
        machine.set_day(day);
        assert_eq!(line(&machine, "Today").badge, None);
        let mut window = machine.open(&BUILT_IN, Material::Practice(Plan::Today));
        assert_eq!(solve_to_the_end(&mut window).step().say[0], "Today's practice is done.");
        assert!(line(&machine, "Today").badge.is_some());
        assert_eq!(days(), format!("Days in a row: {in_a_row}"));
    }
    for (day, in_a_row) in [(5.0, "Days in a row: 1"), (6.0, "Days in a row: 0")] {
        machine.set_day(day);
        assert_eq!(days(), in_a_row);
    }
}

#[test]
fn a_timed_run_counts_down_and_takes_no_answer_once_it_is_over() {
    let machine = Machine::new();
    let mut window = machine.open(&BUILT_IN, Material::Practice(Plan::Timed));
    solve(solve(&mut window).keys("]v]")).keys("]");
    machine.set_day(HOUR / 60.0);
    let screen = window.send(Input::Tick).screen();
    assert_eq!((screen.place.as_str(), screen.tick_in), ("2:00 left", Some(1_000)));
    machine.set_day(HOUR / 19.0);
    assert_eq!(
        solve(&mut window).step().say[1],
        "You solved 2 puzzles at the first try. Your best is 2."
    );
    assert_eq!(
        (window.screen().tick_in, machine.learner().progress.history(&Origin::BuiltIn).best_timed),
        (None, 2)
    );
}

#[test]
fn a_placement_or_a_word_moves_the_start_and_can_be_taken_back() {
    let main = |machine: &Arc<Machine>| machine.home(&BUILT_IN).menu().entries[0].label.clone();
    let (strong, weak) = (Machine::new(), Machine::new());
    solve_to_the_end(strong.home(&BUILT_IN).choose("Played Go before").choose("Find my level"));
    weak.open(&BUILT_IN, Material::Practice(Plan::Placement)).keys(&"v]".repeat(8));
    assert_eq!([main(&strong), main(&weak)], ["Today's practice", "Start: Board and stones"]);
    for (said, start) in
        [("I know", "Start: Connect and cut"), ("I am new", "Start: Board and stones")]
    {
        weak.home(&BUILT_IN).choose("Played Go before").choose(said);
        assert_eq!(main(&weak), start);
    }
}

#[test]
fn two_wins_or_two_losses_in_a_row_change_the_next_game() {
    use Strength::{Casual, Gentle, Strong};
    for (level, handicap, results, next) in [
        (Gentle, 0, [true, true], (Casual, 0)),
        (Gentle, 0, [false, true], (Gentle, 0)),
        (Casual, 0, [false, false], (Casual, 2)),
        (Casual, 2, [true, true], (Casual, 0)),
        (Casual, 4, [false, false], (Gentle, 0)),
        (Strong, 0, [true, true], (Strong, 0)),
    ] {
        let machine = Machine::new();
        for won in results {
            machine.learner().record(
                &Origin::BuiltIn,
                Event::Game(GameResult { level, side: 9, handicap, won }),
            );
        }
        let game = Pairing::of(machine.learner().progress.history(&Origin::BuiltIn)).game;
        assert_eq!((game.terms.level, game.handicap), next);
    }
}

#[test]
fn an_ending_that_is_thrown_away_is_not_called_correct() {
    let index = BUILT_IN.lessons.iter().position(|lesson| lesson.id.as_str() == "small-endings");
    let mut window = Machine::new().open(&BUILT_IN, Material::Lesson(index.unwrap()));
    while window.screen().phase == Phase::Tutor(tutor::Phase::Playing) {
        window.keys("x");
    }
    let page = window.keys("\n").step();
    assert_eq!((page.say[0].as_str(), page.verdict.unwrap().0), ("You lose.", Verdict::NotYet));
    assert_eq!(window.keys("]").screen().trail[0], Mastery::Skipped);
}

#[test]
fn a_log_with_recalls_games_and_practice_days_opens_whole() {
    let machine = Machine::new();
    machine.put("home/progress.jsonl", include_str!("../../../tests/formats/path.jsonl"));
    let progress = machine.learner().progress;
    let history = progress.history(&Origin::BuiltIn);
    assert_eq!(
        (progress.unreadable, history.best_timed, history.knows_rules(&Library::default())),
        (0, 9, true)
    );
    assert_eq!(history.trail(&BUILT_IN.lessons[1])[0], Mastery::Solved);
    assert_eq!(Pairing::of(history).game.terms.level, Strength::Steady);
    assert!(line(&machine, "Today").badge.is_some());
}
