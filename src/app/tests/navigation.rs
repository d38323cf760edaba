use serde_json::json;

use crate::app::testing::{BUILT_IN, Machine, Window};
use crate::app::{Action, App, Body, Input, Key, Manner, Material, Phase, Start};
use crate::content::Origin;
use crate::trainer::Event;
use crate::tutor::{self, Verdict};

#[test]
fn a_lesson_leads_to_its_drill_and_the_drill_to_the_next_lesson() {
    let mut window = Machine::new().home(&BUILT_IN);
    let end = window.choose("Capturing").keys(&"]".repeat(11)).screen();
    assert_eq!(end.phase, Phase::Tutor(tutor::Phase::Finished));
    assert_eq!(window.keys("z").screen().place, "Puzzle 1 of 5");
    assert_eq!(window.keys("]]]]]\n").screen().title, "A capture game");
    assert_eq!(window.keys("⎋").menu().entries[0].label, "Continue: A capture game");
}

#[test]
fn going_back_from_a_menu_returns_to_the_entry_that_opened_it() {
    let mut window = Machine::new().home(&BUILT_IN);
    window.choose("Puzzles").choose("Ladder");
    for label in ["Ladder", "Puzzles"] {
        let menu = window.keys("⎋").menu();
        assert_eq!(menu.entries[menu.selected].label, label);
    }
}

#[test]
fn input_and_screen_are_plain_data() {
    let mut window = Machine::new().open(&BUILT_IN, Material::Lesson(0));
    for text in [
        r#"{"key":{"arrow":"up"}}"#,
        r#"{"act":"hint"}"#,
        r#""tick""#,
        r#"{"touch":"T19"}"#,
        r#"{"touch":"D4"}"#,
    ] {
        let input: Input = serde_json::from_str(text).unwrap();
        assert_eq!(serde_json::to_string(&input).unwrap(), text);
        window.send(input);
    }
    let screen = serde_json::to_value(window.screen()).unwrap();
    assert_eq!(screen["phase"], json!({"tutor": "solved"}));
    assert_eq!(screen["body"]["step"]["scene"]["black"], json!(["D4"]));
    assert_eq!(screen["body"]["step"]["verdict"], json!(["correct", "Correct."]));
    assert_eq!(
        screen["offers"][0],
        json!({"action": "confirm", "key": "Enter", "label": "go on", "is_navigation": false})
    );
}

#[test]
fn an_action_that_is_not_on_offer_does_nothing() {
    let mut window = Machine::new().open(&BUILT_IN, Material::Lesson(0));
    let before = window.screen();
    for action in [Action::Yes, Action::Resign, Action::Back, Action::Practise, Action::Accept] {
        assert_eq!(window.send(Input::Act(action)).screen(), before);
    }
}

#[test]
fn input_waits_for_quick_work_and_an_answer_is_saved_though_the_program_ends_at_once() {
    let machine = Machine::new();
    let mut window = machine.open(&BUILT_IN, Material::Lesson(0));
    "\n\nd4".chars().for_each(|key| {
        window.0.send(Input::Key(if key == '\n' { Key::Enter } else { Key::Letter(key) }))
    });
    assert_eq!(
        (window.screen().phase, window.settle().step().typed),
        (Phase::Busy, Some("D4".into()))
    );
    window.0.send(Input::Key(Key::Enter));
    assert_eq!(window.send(Input::Quit).screen().phase, Phase::Ended);
    assert_eq!(
        machine.learner().progress.history(&Origin::BuiltIn).lesson(&BUILT_IN.lessons[0]).done,
        2
    );
}

/// Lets the work in hand be seen to be slow, presses Esc, and only then runs it.
fn stop(window: &mut Window) -> Body {
    window.0.send(Input::Tick);
    let screen = window.screen();
    assert_eq!(
        (screen.phase, screen.offers[0].action, screen.tick_in.is_some()),
        (Phase::Working, Action::Leave, true)
    );
    window.keys("⎋");
    screen.body
}

#[test]
fn opening_a_course_or_a_puzzle_or_the_next_one_shows_that_it_works_and_can_be_stopped() {
    let machine = Machine::new();
    machine.put("club/three.toml", include_str!("../../../tests/formats/1/puzzle.toml"));
    machine
        .learner()
        .record(&Origin::Folder("club".into()), Event::Course { added: true, title: None });
    let mut window = machine.home(&BUILT_IN);
    window.keys("j").0.send(Input::Key(Key::Enter));
    assert_eq!(
        (stop(&mut window), window.menu().entries[0].label.as_str()),
        (Body::Waiting("Opening club...".into()), "Start: Board and stones")
    );
    assert_eq!(window.choose("club").menu().entries[0].label, "Today's practice");

    let kill = BUILT_IN.puzzles.iter().position(|puzzle| puzzle.has_theme("six-points")).unwrap();
    let mut window = Window(machine.app(
        &BUILT_IN,
        Start::Open(Material::Puzzles(Some(kill)).into()),
        Manner::Pages,
    ));
    assert!(matches!((stop(&mut window), window.screen().phase), (Body::Waiting(_), Phase::Menu)));

    let mut window = machine.open(&BUILT_IN, Material::Puzzles(Some(kill - 1)));
    window.0.send(Input::Act(Action::Next));
    stop(&mut window);
    assert_eq!(window.step().reply, ["The search was stopped."]);
    assert_eq!(window.keys("y").screen().phase, Phase::Tutor(tutor::Phase::Unsolved));
}

#[test]
fn a_preview_shows_only_the_latest_save_and_records_nothing() {
    let machine = Machine::new();
    let learner = machine.learner();
    let mut window = Window(App::new(
        crate::app::Learner::unrecorded(learner.host.clone(), learner.profile),
        Manner::Pages,
    ));
    let save = |window: &mut Window, say: &str| {
        machine.put("lesson.toml", format!("title = 'T'\n[[step]]\nsize = 5\npass = true\n{say}"));
        window.0.preview(learner.host.storage.content("lesson.toml".as_ref()));
    };
    save(&mut window, "say = 'Old.'");
    save(&mut window, "sya = 'Broken.'");
    assert_eq!(window.settle().screen().phase, Phase::Faulty);
    save(&mut window, "say = 'New.'");
    let step = window.settle().keys("x").step();
    assert_eq!(
        (&step.say[0][..], step.verdict.map(|(verdict, _)| verdict)),
        ("New.", Some(Verdict::Correct))
    );
    assert_eq!(machine.files.lock().unwrap().len(), 1);
}
