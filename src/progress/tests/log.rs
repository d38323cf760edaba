use std::fs;
use std::path::Path;

use crate::content::{Library, Origin};
use crate::progress::{Occupation, Opening, Profile, Progress, Standing};
use crate::solver::Limits;
use crate::tutor::{Command, MistakeKind};

fn lesson_of(says: &[&str]) -> Library {
    let steps: String = says.iter().map(|say| format!("[[step]]\nsay = '{say}'\n")).collect();
    Library::of_bytes("test.toml", format!("title = 'T'\n{steps}").as_bytes())
}

/// Starts the program, as it were, and gives these commands in the lesson.
fn study(home: &Path, library: &Library, commands: &[Command]) -> Progress {
    let mut progress = load(home).for_writing();
    let mut sitting =
        Opening::of(Occupation::Lesson(0), &progress, library).unwrap().begin(Limits::default());
    commands.iter().for_each(|&command| drop(sitting.send(command, &mut progress, library)));
    progress
}

fn load(home: &Path) -> Progress {
    Progress::load(Profile::at(Some(home.into())))
}

/// The steps done and the step to resume at, as a new run finds them.
fn saved(home: &Path, library: &Library) -> (usize, usize) {
    let standing = load(home).history(&library.origin).standing(&library.lessons[0]);
    (standing.done, standing.resume)
}

#[test]
fn a_lesson_resumes_at_the_step_where_it_was_left() {
    let (home, library) = (tempfile::tempdir().unwrap(), lesson_of(&["a", "same", "same", "d"]));
    study(home.path(), &library, &[Command::Next; 2]);
    assert_eq!(saved(home.path(), &library), (2, 2));
    study(home.path(), &library, &[Command::Next, Command::Back, Command::Back]);
    assert_eq!(saved(home.path(), &library), (3, 1));
    let progress = study(home.path(), &library, &[Command::Next; 3]);
    assert_eq!(
        (saved(home.path(), &library), progress.history(&library.origin).next_lesson(&library)),
        ((4, 0), None)
    );
}

#[test]
fn an_edit_loses_only_the_step_that_was_rewritten() {
    let home = tempfile::tempdir().unwrap();
    study(home.path(), &lesson_of(&["a", "b", "c", "d"]), &[Command::Next; 3]);
    assert_eq!(saved(home.path(), &lesson_of(&["new", "a", "b", "c", "d"])), (3, 4));
    assert_eq!(saved(home.path(), &lesson_of(&["a", "b", "rewritten", "d"])), (2, 2));
    assert_eq!(saved(home.path(), &lesson_of(&["b"])), (1, 0));
}

#[test]
fn a_write_cut_off_at_any_byte_loses_only_that_step() {
    let (home, library) = (tempfile::tempdir().unwrap(), lesson_of(&["a", "b", "c", "d"]));
    study(home.path(), &library, &[Command::Next; 2]);
    let file = home.path().join("progress.jsonl");
    let whole = fs::read(&file).unwrap();
    let second_line = whole.iter().position(|&byte| byte == b'\n').unwrap() + 1;
    for length in second_line..whole.len() - 1 {
        fs::write(&file, &whole[..length]).unwrap();
        assert_eq!(saved(home.path(), &library), (1, 1));
        study(home.path(), &library, &[Command::Next; 2]);
        assert_eq!(saved(home.path(), &library), (3, 3), "cut at {length}");
    }
}

#[test]
fn damaged_and_newer_lines_are_reported_kept_and_passed_over() {
    let (home, library) = (tempfile::tempdir().unwrap(), lesson_of(&["a", "b", "c"]));
    let (file, foreign) = (
        home.path().join("progress.jsonl"),
        b"\xFF\x00junk\n{\"format\":2,\"at\":1,\"event\":\"end\",\"lesson\":\"test\"}\n",
    );
    fs::write(&file, foreign).unwrap();
    let progress = study(home.path(), &library, &[Command::Next]);
    assert!(progress.warning().unwrap().starts_with("2 lines"));
    assert_eq!(saved(home.path(), &library), (1, 1));
    assert!(fs::read(&file).unwrap().starts_with(foreign));
}

#[test]
fn copies_that_run_at_once_lose_nothing() {
    let home = tempfile::tempdir().unwrap();
    let libraries: Vec<Library> = (0..4)
        .map(|copy| {
            let says: Vec<String> = (0..60).map(|step| step.to_string()).collect();
            Library {
                origin: Origin::Folder(copy.to_string().into()),
                ..lesson_of(&says.iter().map(String::as_str).collect::<Vec<_>>())
            }
        })
        .collect();
    std::thread::scope(|scope| {
        libraries.iter().for_each(|library| {
            drop(scope.spawn(|| study(home.path(), library, &[Command::Next; 59])))
        })
    });
    assert!(libraries.iter().all(|library| saved(home.path(), library) == (59, 59)));
}

#[test]
fn with_nowhere_to_write_it_says_so_and_remembers_until_it_ends() {
    let (file, library) = (tempfile::NamedTempFile::new().unwrap(), lesson_of(&["a", "b"]));
    let mut progress = study(&file.path().join("below-a-file"), &library, &[Command::Next]);
    progress.refresh();
    assert!(progress.warning().unwrap().contains("not being saved"));
    assert_eq!(progress.history(&library.origin).standing(&library.lessons[0]).resume, 1);
}

#[test]
fn a_log_in_format_1_opens_whole() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/1");
    let (progress, library) =
        (load(&fixtures), crate::store::open_library(&fixtures, &Default::default()));
    let lesson = library.lessons.iter().find(|lesson| lesson.id.as_str() == "every-key").unwrap();
    assert_eq!(progress.warning(), None);
    assert_eq!(
        progress.history(&Origin::BuiltIn).standing(lesson),
        Standing { done: 2, resume: 1, has_ended: true }
    );
    assert_eq!(
        progress.history(&Origin::Folder("/courses/club".into())).standing(lesson),
        Standing { done: 0, resume: 1, has_ended: false }
    );
    assert_eq!(progress.courses(), [Path::new("/courses/club")]);
    let history = progress.history(&Origin::BuiltIn);
    assert!(history.tries(&library.puzzles[0].id).is_solved);
    assert_eq!(history.reviewable(&library).next().unwrap().id.as_str(), "game-1");
    assert_eq!(
        (
            history.best_streak,
            history.mistakes[&MistakeKind::SelfAtari],
            history.mistakes[&MistakeKind::Diagonal]
        ),
        (7, 1, 1)
    );
}
