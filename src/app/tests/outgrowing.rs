use crate::app::Material;
use crate::app::testing::{BUILT_IN, Machine, Window};
use crate::content::Puzzle;
use crate::trainer::{Event, Plan};
use crate::tutor::Outcome;

const THEME: &str = "false-eye";

/// Practice on the theme, for a learner who has solved these puzzles at sight.
fn after_solving<'a>(puzzles: impl Iterator<Item = &'a Puzzle>) -> Window {
    let machine = Machine::new();
    let mut learner = machine.learner();
    for Puzzle { id, rating, .. } in puzzles {
        let (puzzle, outcome) = (id.clone(), Outcome::Solved);
        learner.record(
            &BUILT_IN.origin,
            Event::Puzzle { puzzle, outcome, mistakes: 0, hints: 0, rating: *rating },
        );
    }
    machine.open(
        &BUILT_IN,
        Material::Practice(Plan::Chosen { themes: vec![THEME.into()], level: None }),
    )
}

fn on_the_theme() -> impl Iterator<Item = &'static Puzzle> {
    BUILT_IN.offered().filter(|puzzle| puzzle.has_theme(THEME))
}

#[test]
fn a_theme_with_hard_puzzles_left_is_not_outgrown() {
    let step = after_solving(on_the_theme().take(12)).step();
    assert!(!step.say.concat().contains("outgrown") && step.suggestion.is_none());
}

#[test]
fn whoever_has_outgrown_a_theme_is_told_so_and_gets_puzzles_that_are_in_no_library() {
    let mut window = after_solving(on_the_theme());
    assert!(window.step().say.concat().contains("You have outgrown the theme \"False eye\""));
    let step = window.send(crate::app::Input::Act(crate::app::Action::Accept)).step();
    assert!(step.suggestion.is_none() && !step.say.concat().contains("outgrown"), "{step:?}");
    assert_eq!(window.0.whereabouts().unwrap().address, "#/puzzles");
}

#[test]
fn puzzles_that_were_made_in_the_background_are_not_made_again() {
    let mut window = after_solving(on_the_theme());
    window.0.take_background_work().unwrap()();
    assert!(window.0.take_background_work().is_none());
    window.0.send(crate::app::Input::Act(crate::app::Action::Accept));
    // Stopped work could find nothing, so what opens was ready.
    window.0.work.stop();
    let job = window.0.take_job().unwrap();
    window.0.finish(job.run());
    assert!(!window.settle().step().say.concat().contains("outgrown"));
    assert_eq!(window.0.whereabouts().unwrap().address, "#/puzzles");
}

#[test]
fn puzzles_on_offer_are_given_up_once_the_practice_is_left() {
    assert!(after_solving(on_the_theme()).keys("⎋").0.take_background_work().is_none());
}
