use std::path::Path;
use std::sync::Arc;

use super::lesson_of;
use crate::app::testing::{BUILT_IN, Machine};
use crate::app::{Material, Phase};
use crate::content::{Library, Origin};
use crate::trainer::{Event, Export, LessonProgress, Plan, Summary, due};
use crate::tutor::{self, MistakeKind};

const LOG: &str = "home/progress.jsonl";

fn study(machine: &Arc<Machine>, library: &Library, keys: &str) {
    machine.open(library, Material::Lesson(0)).keys(keys);
}

/// The steps done and the step to resume at, as a new run finds them.
fn saved(machine: &Arc<Machine>, library: &Library) -> (usize, usize) {
    let found = machine.learner().progress.history(&library.origin).lesson(&library.lessons[0]);
    (found.done, found.resume)
}

#[test]
fn a_lesson_resumes_at_the_step_where_it_was_left() {
    let (machine, library) = (Machine::new(), lesson_of(&["a", "same", "same", "d"]));
    for (keys, expected) in [("]]", (2, 2)), ("][[", (3, 1)), ("]]]", (4, 0))] {
        study(&machine, &library, keys);
        assert_eq!(saved(&machine, &library), expected);
    }
    assert_eq!(machine.learner().progress.history(&library.origin).next_lesson(&library), None);
}

#[test]
fn an_edit_loses_only_the_step_that_was_rewritten_and_giving_it_an_id_loses_nothing() {
    let machine = Machine::new();
    study(&machine, &lesson_of(&["a", "b", "c", "d"]), "]]]");
    assert_eq!(saved(&machine, &lesson_of(&["new", "a", "b", "c", "d"])), (3, 4));
    assert_eq!(saved(&machine, &lesson_of(&["a", "b", "rewritten", "d"])), (2, 2));
    assert_eq!(saved(&machine, &lesson_of(&["b"])), (1, 0));
    assert_eq!(saved(&machine, &lesson_of(&["a", "b", "c'\nid = 'third", "d"])), (3, 3));
}

#[test]
fn a_log_of_hashed_steps_counts_after_the_lessons_are_reworded() {
    let (machine, mut library) = (Machine::new(), BUILT_IN.clone());
    machine.put(LOG, include_str!("../../../tests/formats/hashed-steps.jsonl"));
    library
        .lessons
        .iter_mut()
        .flat_map(|lesson| &mut lesson.steps)
        .for_each(|step| step.say.push('!'));
    let learner = machine.learner();
    let found = [0, 1]
        .map(|index| learner.progress.history(&Origin::BuiltIn).lesson(&library.lessons[index]));
    let (whole, begun) = (
        LessonProgress { done: 12, resume: 0, has_ended: true },
        LessonProgress { done: 3, resume: 3, has_ended: false },
    );
    assert_eq!(found, [whole, begun]);
}

#[test]
fn damaged_and_newer_lines_are_reported_kept_and_passed_over() {
    let (machine, library) = (Machine::new(), lesson_of(&["a", "b", "c"]));
    let foreign = b"\xFF\x00junk\n{\"format\":2,\"at\":1,\"event\":\"end\",\"lesson\":\"test\"}\n";
    machine.put(LOG, foreign);
    study(&machine, &library, "]");
    assert!(machine.home(&library).screen().warning.unwrap().starts_with("2 lines"));
    assert_eq!(saved(&machine, &library), (1, 1));
    assert!(machine.files.lock().unwrap()[Path::new(LOG)].starts_with(foreign));
}

#[test]
fn with_nowhere_to_write_it_says_so_remembers_and_saves_it_all_once_it_can() {
    let (machine, library) = (Machine::new(), lesson_of(&["a", "b", "c", "d"]));
    *machine.read_only.lock().unwrap() = Some("home".into());
    let mut window = machine.open(&library, Material::Lesson(0));
    assert!(window.keys("]]⎋").screen().warning.unwrap().contains("not being saved"));
    assert_eq!(
        (window.keys("\n").screen().place.as_str(), saved(&machine, &library)),
        ("Step 3 of 4", (0, 0))
    );
    *machine.read_only.lock().unwrap() = None;
    assert_eq!((window.keys("]").screen().warning, saved(&machine, &library)), (None, (3, 3)));
}

#[test]
fn a_log_in_format_1_opens_whole() {
    let machine = Machine::new();
    machine.put(LOG, include_str!("../../../tests/formats/1/progress.jsonl"));
    let library = Library::of_bytes(
        "every-key.toml",
        include_bytes!("../../../tests/formats/1/every-key.toml"),
    );
    let (progress, lesson) = (machine.learner().progress, &library.lessons[0]);
    let (history, club) =
        (progress.history(&Origin::BuiltIn), Origin::Folder("/courses/club".into()));
    let listed: Vec<_> = progress.courses().iter().map(|course| course.path.to_str()).collect();
    assert_eq!((progress.unreadable, listed), (0, vec![Some("/courses/club")]));
    assert_eq!(history.lesson(lesson), LessonProgress { done: 2, resume: 1, has_ended: true });
    assert_eq!(
        progress.history(&club).lesson(lesson),
        LessonProgress { done: 0, resume: 1, has_ended: false }
    );
    assert!(history.tries(&crate::content::Id::new("three")).is_solved);
    assert_eq!(history.reviewable(&library).next().unwrap().id.as_str(), "game-1");
    let Summary { best_streak, mistakes, .. } =
        Summary::of(history, &library, &machine.learner().calendar());
    assert_eq!(
        (best_streak, mistakes),
        (7, vec![(MistakeKind::SelfAtari, 1), (MistakeKind::Diagonal, 1)])
    );
}

#[test]
fn a_log_with_step_ids_a_late_line_and_a_moments_move_opens_whole() {
    let machine = Machine::new();
    machine.put(LOG, include_str!("../../../tests/formats/step-ids.jsonl"));
    assert_eq!(saved(&machine, &BUILT_IN), (2, 2));
    let review = machine.open(&Library::default(), Material::Practice(Plan::Today));
    assert!(review.step().say[1].starts_with("In the game "), "{:?}", review.step().say);
}

/// In days from today: far ahead, a week ahead, a year behind, and lost altogether.
const WRONG_CLOCKS: [f32; 4] = [3_650.0, 7.0, -365.0, -20_833.0];

#[test]
fn one_use_with_a_wrong_clock_leaves_the_lesson_where_it_was_left() {
    let library = lesson_of(&["a", "b", "c", "d", "e", "f"]);
    for wrong in WRONG_CLOCKS {
        let machine = Machine::new();
        for (day, step) in [0.0, wrong, 1.0, 2.0].into_iter().zip(1..) {
            machine.set_day(day);
            study(&machine, &library, "]");
            // Also once the wrong date has come and gone.
            for later in [2.0, 10.0, 4_000.0] {
                machine.set_day(later);
                assert_eq!(saved(&machine, &library), (step, step), "{wrong}, seen on day {later}");
            }
        }
    }
}

#[test]
fn what_was_missed_under_a_wrong_clock_falls_due() {
    for wrong in WRONG_CLOCKS {
        for has_past in [false, true] {
            let machine = Machine::new();
            study(&machine, &BUILT_IN, if has_past { "]" } else { "" });
            machine.set_day(wrong);
            machine.open(&BUILT_IN, Material::Puzzles(Some(0))).keys("v");
            machine.set_day(1.0);
            let learner = machine.learner();
            let due =
                due(learner.progress.history(&Origin::BuiltIn), &BUILT_IN, &learner.calendar());
            assert_eq!(due.len(), 1, "{wrong}");
        }
    }
}

#[test]
fn a_course_can_be_removed_whatever_the_clock_said_and_a_merge_keeps_that() {
    let club = Origin::Folder("club".into());
    for days in WRONG_CLOCKS.into_iter().flat_map(|wrong| [[wrong, 0.0], [0.0, wrong]]) {
        let (machine, other) = (Machine::new(), Machine::new());
        for (day, added) in days.into_iter().zip([true, false]) {
            machine.set_day(day);
            machine.learner().record(&club, Event::Course { added, title: None });
        }
        machine.set_day(1.0);
        other.put(LOG, Export::read(machine.text(LOG).as_bytes()).missing_from(b"").concat());
        assert!(
            machine.learner().progress.courses().is_empty()
                && other.learner().progress.courses().is_empty(),
            "{days:?}"
        );
    }
}

#[test]
fn a_log_that_an_earlier_release_wrote_under_a_wrong_clock_is_read_in_the_order_of_its_lines() {
    let line = |(seconds, event): (u64, &str)| {
        format!(
            "{{\"format\":1,\"at\":{seconds}000000,\"folder\":\"club\",\"event\":\"course\",\"added\":{event}}}\n"
        )
    };
    for lines in [
        [(4_000_000_000, "true"), (1_799_000_000, "false")],
        [(1_799_000_000, "true"), (60, "false")],
    ] {
        let machine = Machine::new();
        machine.put(LOG, lines.map(line).concat());
        assert_eq!(
            (machine.learner().progress.unreadable, machine.learner().progress.courses().len()),
            (0, 0)
        );
    }
}

#[test]
fn a_streak_ends_at_the_first_slip_and_its_best_is_kept() {
    let machine = Machine::new();
    let mut window = machine.open(&BUILT_IN, Material::Practice(Plan::Streak));
    for _ in 0..2 {
        let session = window.0.activity.as_ref().unwrap().session().unwrap();
        let tutor::Item::Cards(deck) = session.item() else { panic!() };
        let mut exercise =
            tutor::Exercise::new(&deck.cards[session.index()].step, None, Default::default())
                .unwrap();
        let answer = exercise.prompt().spell(exercise.solution().unwrap());
        assert_eq!(
            window.keys(&format!("{answer}\n")).screen().phase,
            Phase::Tutor(tutor::Phase::Solved)
        );
        assert_eq!(window.keys("]").screen().phase, Phase::Tutor(tutor::Phase::Unsolved));
    }
    assert_eq!(window.keys("v]").step().say[0], "That is a streak of 2 puzzles. Your best is 2.");
    assert_eq!(machine.learner().progress.history(&Origin::BuiltIn).best_streak, 2);
}
