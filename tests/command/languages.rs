//! Languages, from the command line.

use std::fs;

use tempfile::tempdir;

use crate::{command, finish, run, steps_done};

#[test]
fn a_script_gets_english_unless_a_language_is_chosen() {
    let home = tempdir().unwrap();
    let mut learn = command(home.path(), &["learn", "1"]);
    let piped = finish(learn.env("LC_ALL", "es_ES.UTF-8").env("LANGUAGE", "es"), "E5\n");
    assert!(piped.out.contains("\nCorrect."), "{}", piped.out);
    let chosen = run(home.path(), &["learn", "1", "--language", "es"], "D4\n").out;
    assert!(chosen.contains("Paso 2 de 12") && chosen.contains("\nCorrecto."), "{chosen}");
    assert_eq!(steps_done(home.path(), 1), 2);
    fs::write(home.path().join("settings.toml"), "language = \"ja\"").unwrap();
    assert!(run(home.path(), &["learn", "1"], "").out.contains("ステップ3/12"));
    let unknown = run(home.path(), &["--language", "xx"], "");
    assert!(
        unknown.status == 2 && unknown.err.contains("choose from en, es, ja"),
        "{}",
        unknown.err
    );
}

#[test]
fn json_and_gtp_are_the_same_in_every_language() {
    let home = tempdir().unwrap();
    for (args, input) in [
        (&["list", "--json"][..], ""),
        (&["solve", "tests/formats/1/puzzle.toml", "--json"], ""),
        (&["check", "tests/formats/translation-1", "--json"], ""),
        (&["gtp"], "boardsize 5\nplay b C3\nplay w C3\nshowboard\nfinal_score\n"),
    ] {
        let [english, japanese] = ["en", "ja"]
            .map(|code| run(home.path(), &[args, &["--language", code]].concat(), input).out);
        assert!(english == japanese && english.len() > 40, "{args:?}");
    }
}

#[test]
fn plain_mode_takes_commands_and_options_in_english_and_in_the_language() {
    let said = |code: &str, input: &str| {
        let lesson = "tests/formats/translation-1/ko.toml";
        run(tempdir().unwrap().path(), &["learn", lesson, "--language", code], input).out
    };
    let spanish = said("es", "AYUDA\npista\npasar\nomitir\natras\nC3\nnunca\nsalir\nmenú\n");
    assert_eq!(spanish, said("es", "help\nhint\npass\nskip\nback\nC3\nnever\nquit\nmenu\n"));
    assert_eq!(spanish.matches("\nCorrecto.").count(), 2, "{spanish}");
    let japanese = said("ja", "ヘルプ\nヒント\nパス\nＣ３\n終了\n2\n");
    assert_eq!(japanese, said("ja", "help\nhint\npass\nC3\nquit\n2\n"));
    assert_eq!(japanese.matches("\n正解です。").count(), 1, "{japanese}");
}

#[test]
fn a_worksheet_is_in_the_language_that_is_chosen_or_that_its_course_states() {
    let (home, club) = (tempdir().unwrap(), tempdir().unwrap());
    let picture = |more: &[&str]| {
        let [from, to] =
            [club.path().to_owned(), home.path().join("w")].map(|own| own.display().to_string());
        assert_eq!(
            run(home.path(), &[&["print", &from, "--svg", "--out", &to], more].concat(), "").status,
            0
        );
        fs::read_to_string(home.path().join("w-1-answers.svg")).unwrap()
    };
    let puzzle = "goal = 'kill'\nboard = '''\n.....\nXXXXX\nOOOOX\n...OX\n'''";
    fs::write(club.path().join("p.toml"), puzzle).unwrap();
    assert!(picture(&[]).contains("Black"));
    fs::write(club.path().join("course.toml"), "id = 'club'\nlanguage = 'es'").unwrap();
    for (more, word) in [(&[][..], "Negro"), (&["--language", "ja"], "黒")] {
        let picture = picture(more);
        assert!(picture.contains(word) && !picture.contains("Black"), "{picture}");
    }
}

#[test]
fn a_translator_starts_checks_and_tries_a_language_from_a_folder() {
    let home = tempdir().unwrap();
    let run_here = |args: &[&str], input: &str| {
        finish(command(home.path(), args).current_dir(home.path()), input)
    };
    let edit = |name: &str, old: &str, new: &str| {
        let path = home.path().join("fr").join(name);
        // As Notepad saves it.
        let text = fs::read_to_string(&path).unwrap().replacen(old, new, 1).replace('\n', "\r\n");
        fs::write(path, format!("\u{FEFF}{text}")).unwrap();
    };
    assert_eq!(run_here(&["translate", "fr"], "").status, 0);
    edit("tutor.ftl", "= Correct.", "= Très bien.");
    edit("lessons/01-board.toml", "say = \"\"", "say = \"Pose une pierre.\"");
    let tried = run_here(&["learn", "--language", "./fr"], "E5\n").out;
    assert!(
        tried.contains("\nPose une pierre.\n") && tried.contains("\nTrès bien. Stones go"),
        "{tried}"
    );
    let checked = run_here(&["check", "fr"], "");
    assert!(
        checked.status == 0
            && checked.out.contains("missing for `after` of [step.board.first-stone]")
    );
    edit("lessons/02-liberties.toml", "say = \"\"", "say = \"Joue en T19.\"");
    let checked = run_here(&["check", "fr"], "");
    assert!(
        checked.status == 1 && checked.out.contains("error: this names T19"),
        "{}",
        checked.out
    );
    assert!(run_here(&["translate", "fr"], "").out.starts_with("Wrote no files"));
}

#[test]
fn translating_a_course_writes_over_no_other_file() {
    let (home, club) = (tempdir().unwrap(), tempdir().unwrap());
    let (lesson, other) = ("title = 'Uno'\n[[step]]\nsay = 'Hola'", club.path().join("a.es.toml"));
    fs::write(club.path().join("a.toml"), "title = 'One'\n[[step]]\nsay = 'Hello'").unwrap();
    fs::write(&other, lesson).unwrap();
    for path in [club.path().to_owned(), club.path().join("a.toml")] {
        assert_eq!(run(home.path(), &["translate", "es", path.to_str().unwrap()], "").status, 1);
        assert_eq!(fs::read_to_string(&other).unwrap(), lesson);
    }
}

#[test]
fn a_faulty_translation_beside_a_lesson_is_reported_with_it() {
    let club = tempdir().unwrap();
    let lesson = club.path().join("a.toml");
    fs::write(&lesson, "title = 'One'\n[[step]]\nsay = 'Hello'").unwrap();
    fs::write(club.path().join("a.es.toml"), "translation = 'es'\n[lesson.a]\ntitle = Uno")
        .unwrap();
    let checked = run(club.path(), &["check", lesson.to_str().unwrap()], "");
    assert!(checked.status == 1 && checked.out.contains("a.es.toml:3:"), "{}", checked.out);
}

/// On other systems the language is not the locale's.
#[cfg(target_os = "linux")]
#[test]
fn a_japanese_terminal_gets_japanese_and_the_board_that_its_glyphs_allow() {
    use crate::terminal::Terminal;
    // The terminal answers with the column that nine glyphs have brought it to.
    for (column, is_drawn) in [(10, true), (19, false)] {
        let home = tempdir().unwrap();
        let mut terminal =
            Terminal::in_locale("ja_JP.UTF-8", crate::PROGRAM, home.path(), &["learn"]);
        terminal.wait_for("●").send(&format!("\x1b[1;{column}R")).wait_for("ステップ1/12");
        assert_eq!(terminal.parser.screen().contents().contains('┼'), is_drawn);
    }
}
