use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use tempfile::tempdir;

use super::finding::gather;
use super::{host, leftovers, saving};
use crate::app::{Learner, Profile};
use crate::content::Origin;
use crate::loading::Sought;
use crate::trainer::Event;

fn learner(home: &Path) -> Learner {
    Learner::load(host(), Profile::at(Some(home.into())))
}

fn add_course(learner: &mut Learner, name: &str) {
    learner.record(&Origin::Folder(name.into()), Event::Course { added: true, title: None });
}

#[test]
fn a_write_cut_off_at_any_byte_loses_only_that_line() {
    let home = tempdir().unwrap();
    ["first", "second"].into_iter().for_each(|name| add_course(&mut learner(home.path()), name));
    let file = home.path().join("progress.jsonl");
    let whole = fs::read(&file).unwrap();
    let second_line = whole.iter().position(|&byte| byte == b'\n').unwrap() + 1;
    for length in second_line..whole.len() - 1 {
        fs::write(&file, &whole[..length]).unwrap();
        add_course(&mut learner(home.path()), "third");
        let progress = learner(home.path()).progress;
        assert_eq!(
            progress.courses().iter().map(|course| &course.path).collect::<Vec<_>>(),
            ["first", "third"].map(Path::new),
            "cut at {length}"
        );
    }
}

#[test]
fn copies_that_run_at_once_lose_nothing() {
    let home = tempdir().unwrap();
    let run = |copy: usize| {
        let mut learner = learner(home.path());
        (0..60).for_each(|number| add_course(&mut learner, &format!("{copy}-{number}")));
    };
    std::thread::scope(|scope| (0..4).for_each(|copy| drop(scope.spawn(move || run(copy)))));
    assert_eq!(learner(home.path()).progress.courses().len(), 240);
}

#[cfg(unix)]
#[test]
fn a_folder_that_links_to_itself_is_read_once() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.toml"), "").unwrap();
    for name in ["x", "y", "z"] {
        std::os::unix::fs::symlink(".", folder.path().join(name)).unwrap();
    }
    let files = gather(folder.path(), Sought::CONTENT);
    assert_eq!(
        (files.contents, files.faults),
        (vec![(folder.path().join("a.toml"), Vec::new())], Vec::new())
    );
}

#[test]
fn a_write_clears_away_our_abandoned_temporary_files_and_no_others() {
    let (folder, ours) = (tempdir().unwrap(), leftovers::PREFIX);
    let game = include_str!("../../tests/formats/1/game.sgf");
    // Its name, its text, its age in seconds, and whether it stays.
    let cases = [
        (format!("{ours}killed"), game, 0, false),
        (format!("{ours}empty"), "", 3_600, false),
        (format!("{ours}in-use"), game, 0, true),
        (format!("{ours}just-made"), "", 0, true),
        (".tmpOld123".into(), game, 3_600, false),
        (".tmpOthers".into(), "another program's", 3_600, true),
    ];
    for (name, text, age, _) in &cases {
        fs::write(folder.path().join(name), text).unwrap();
        let file = File::options().write(true).open(folder.path().join(name)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(*age)).unwrap();
    }
    let in_use = File::open(folder.path().join(&cases[2].0)).unwrap();
    in_use.lock().unwrap();
    saving::replace(&folder.path().join("game.sgf"), b"").unwrap();
    for (name, .., stays) in cases {
        assert_eq!(folder.path().join(&name).exists(), stays, "{name}");
    }
}
