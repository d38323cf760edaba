use crate::content::{Library, Play, Puzzle, Task, Window};
use crate::rules::Colour;
use crate::rules::testing::points;

const PUZZLE: &str = include_str!("../../tests/formats/1/puzzle.toml");
const LESSON: &str = include_str!("../../tests/formats/1/lesson.toml");

fn load(text: &str) -> Library {
    Library::of_bytes("test.toml", text.as_bytes())
}

fn only_puzzle(library: Library) -> Puzzle {
    assert_eq!(library.faults, []);
    library.puzzles.into_iter().next().unwrap()
}

fn with_diagram(keys: &str, diagram: &str) -> String {
    format!("goal = \"kill\"\n{keys}\nboard = '''\n{diagram}\n'''")
}

/// Each fault as `line:column message; remedy`.
fn faults(text: &str) -> Vec<String> {
    let describe = |fault: &crate::fault::Fault| {
        format!(
            "{}:{} {}; {}",
            fault.place.line(),
            fault.place.column(),
            fault.flaw.message,
            fault.flaw.remedy
        )
    };
    load(text).faults.iter().map(describe).collect()
}

#[track_caller]
fn assert_fault(text: &str, start: &str, part: &str) {
    let faults = faults(text);
    assert!(
        matches!(&faults[..], [fault] if fault.starts_with(start) && fault.contains(part)),
        "{faults:#?}"
    );
}

#[test]
fn a_partial_diagram_sits_in_its_corner() {
    let board = only_puzzle(load(PUZZLE)).position.board;
    assert_eq!((board.size().width(), board.stones(Colour::White)), (9, points("A2 B2 C2 D2 D1")));
    let top_right =
        only_puzzle(load(&PUZZLE.replace("bottom-left", "Top Right").replace("A2", "e8")));
    assert_eq!(top_right.position.board.stones(Colour::White), points("E8 F8 G8 H8 H7"));
    assert_eq!(
        top_right.step.setup.unwrap().window,
        Window { left: 3, right: 8, bottom: 5, top: 8 }
    );
}

#[test]
fn a_whole_number_is_the_same_however_it_is_written() {
    for typed in ["1200", "1_200", "+1200", "0x4B0", "1200.0", "'1200'", "'１２００'"] {
        let puzzle = only_puzzle(load(&with_diagram(&format!("rating = {typed}"), "O X\n. X")));
        assert_eq!(puzzle.rating, Some(crate::content::Rating(1200)), "{typed}");
    }
}

#[test]
fn a_step_without_a_board_carries_on() {
    let steps = &load(LESSON).lessons[0].steps;
    assert_eq!(
        steps.iter().map(|step| step.setup.is_some()).collect::<Vec<_>>(),
        [true, false, false]
    );
    assert_eq!(steps[2].task, Task::Play(Play::Atari(points("C3"))));
}

#[test]
fn files_as_editors_save_them_read_the_same() {
    let text = PUZZLE.replace("Three", "Trés");
    let utf16 = |order: fn(u16) -> [u8; 2], mark: &str| -> Vec<u8> {
        format!("{mark}{text}").encode_utf16().flat_map(order).collect()
    };
    let forms = [
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        format!("\u{FEFF}{text}").into_bytes(),
        utf16(u16::to_le_bytes, "\u{FEFF}"),
        utf16(u16::to_be_bytes, "\u{FEFF}"),
        encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
    ];
    for bytes in forms {
        assert_eq!(only_puzzle(Library::of_bytes("test.toml", &bytes)), only_puzzle(load(&text)));
    }
}

#[test]
fn legacy_encodings_are_read_as_they_were_typed() {
    let western = [
        "“Été” à Málaga – größer… «ça»",
        "Año",
        "¿Vivo?",
        "Très",
        "Lição",
        "Død",
        "It’s",
        "5½",
        "Så",
        "È",
        "À vous",
        "coût",
        "Não",
        "Così",
        "a\u{A0}b",
    ];
    for title in western {
        assert_eq!(only_puzzle(saved_in(encoding_rs::WINDOWS_1252, title)).title, title);
    }
}

#[test]
fn other_legacy_encodings_are_read_or_refused_but_not_garbled() {
    use encoding_rs::{BIG5, EUC_JP, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1253};
    for (encoding, title) in [
        (SHIFT_JIS, "やさしい詰碁の問題"),
        (SHIFT_JIS, "黒先白死"),
        (EUC_JP, "やさしい詰碁の問題"),
        (GBK, "黑先杀白，死活题"),
        (BIG5, "黑先殺白，死活題"),
        (EUC_KR, "흑선 사활 문제"),
        (WINDOWS_1251, "Три в ряд"),
        (WINDOWS_1253, "Τρία στη σειρά"),
    ] {
        let library = saved_in(encoding, title);
        match &library.faults[..] {
            [] => assert_eq!(library.puzzles[0].title, title),
            faults => assert!(faults[0].flaw.remedy.contains("UTF-8"), "{title}"),
        }
    }
}

fn saved_in(encoding: &'static encoding_rs::Encoding, title: &str) -> Library {
    Library::of_bytes("test.toml", &encoding.encode(&PUZZLE.replace("Three in a row", title)).0)
}

#[test]
fn text_that_cannot_be_decoded_is_refused_with_its_cause() {
    let unmarked: Vec<u8> = PUZZLE.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mixed = [PUZZLE.replace("Three", "Trés").as_bytes(), b"say = '\xE9'"].concat();
    for (bytes, cause) in [(unmarked, "UTF-16"), (mixed, "damaged")] {
        let library = Library::of_bytes("test.toml", &bytes);
        assert!(library.is_empty() && library.faults[0].flaw.message.contains(cause));
    }
}

#[test]
fn repeated_ids_count_toward_the_limit_on_faults() {
    let library = load(&format!("[[puzzle]]\nid = 'same'\n{PUZZLE}").repeat(500));
    assert_eq!((library.puzzles.len(), library.faults.len()), (1, 201));
    assert_eq!(library.faults[200].flaw.message, "299 more faults are not shown");
}

/// A validator that is not ours judges each key of each table with values of every type.
#[test]
fn the_schema_takes_a_value_when_the_loader_does() {
    let (schema, mut schemas, mut compiler) =
        (super::schema(), boon::Schemas::new(), boon::Compiler::new());
    compiler.add_resource("urn:twoeyes", schema.clone()).unwrap();
    let compiled = compiler.compile("urn:twoeyes", &mut schemas).unwrap();
    let values = r#"1|9|25|-1|5.5|5.25|true|false|'true'|'FALSE'|'9'|'9x7'|'1'|''|'A2'|'A2 C1'|['A2']|['A2', 'E1']|[1, 2]|[true]|[]|{}|'kill'|'KILL'|['kill']|'win'|'Black'|'both'|'ko'|['ko', 'Atari']|'Top right'|'first_capture'|'corner'|2020-01-01"#;
    let board = r#"board = "XXXXX\nOOOOX\n...OX\n.....""#;
    let step = "/anyOf/0/properties/step/items";
    let mut tables = vec![
        ("/anyOf/0".to_owned(), "title = 'T'\n@\n[[step]]\nsay = 'S'".to_owned()),
        ("/anyOf/1".into(), format!("goal = 'kill'\n{board}\n@")),
        (step.into(), "title = 'T'\n[[step]]\nsay = 'S'\n@".into()),
    ];
    for key in ["mark", "play", "select", "count", "choose"] {
        tables.push((
            format!("{step}/properties/{key}"),
            format!("title = 'T'\n[[step]]\nsay = 'S'\n{key}.@"),
        ));
    }
    // What a schema cannot know: the meaning of a text, and how one key bears on another.
    let of_meaning = [
        "point",
        "no move",
        "two stones",
        "cannot be an id",
        "no effect",
        "goes with",
        "diagram",
        "target",
        "to play",
        "stone",
        "exactly one",
        "no part starts",
        "whole board",
    ];
    let mut agreed = [0; 2];
    for (pointer, template) in tables {
        for key in schema.pointer(&pointer).unwrap()["properties"].as_object().unwrap().keys() {
            for value in values.split('|').filter(|_| !["board", "step"].contains(&key.as_str())) {
                let lines = template.lines().filter(|line| {
                    !line.starts_with(&format!("{key} ="))
                        || template.find(line) > template.find('@')
                });
                let text =
                    lines.collect::<Vec<_>>().join("\n").replace('@', &format!("{key} = {value}"));
                let json = serde_json::to_value(text.parse::<toml::Table>().unwrap()).unwrap();
                // JSON has no dates, so no schema takes one.
                let is_valid = value != "2020-01-01" && schemas.validate(&json, compiled).is_ok();
                let faults = load(&text).faults;
                let is_about_meaning = |fault: &crate::fault::Fault| {
                    of_meaning.iter().any(|part| fault.flaw.message.contains(part))
                };
                if is_valid == faults.is_empty() {
                    agreed[usize::from(is_valid)] += 1;
                } else {
                    assert!(
                        is_valid && faults.iter().all(is_about_meaning),
                        "{text}\n{:?}",
                        faults.first().map(|fault| &fault.flaw)
                    );
                }
            }
        }
    }
    assert!(agreed[0] > 2_000 && agreed[1] > 200, "{agreed:?}");
}

#[test]
fn diagrams_as_people_draw_them_read_the_same() {
    for diagram in [
        "XXXXX\nOOOOX\n...OX",
        "\n    x x x x x\n    o o o o x\n\n    . + , o x\n",
        "B\tB\tB\tB\tB\nW\tW\tW\tW\tB\n.\t.\t.\tW\tB",
        "●\u{A0}●\u{A0}●\u{A0}●\u{A0}●\n○ ○ ○ ○ ●\n· · · ○ ●",
        "   A B C D E\n 3 X X X X X 3\n 2 O O O O X 2\n 1 . . . O X 1\n   a b c d e",
        "| X X X X X\n| O O O O X\n| . . . O X\n+----------",
        "$$B Three in a row\n$$ | X X X X X\n$$ | O O @ O X\n$$ | a , . O X\n$$ +----------",
    ] {
        let puzzle = only_puzzle(load(&with_diagram("size = 9", diagram)));
        assert_eq!(puzzle.position, only_puzzle(load(PUZZLE)).position, "{diagram}");
    }
}

#[test]
fn a_senseis_diagram_gives_its_own_corner_and_side_to_move() {
    let puzzle = only_puzzle(load(&with_diagram("", "$$W\n$$ ------+\n$$ O X . |\n$$ O O O |")));
    assert_eq!(
        (puzzle.position.to_play, puzzle.problem.unwrap().target),
        (Colour::White, points("S19"))
    );
}

#[test]
fn faults_in_a_diagram_point_at_the_character() {
    assert_fault(&with_diagram("", "X X X\nO 0 X\n. O X"), "5:3", "zero");
    assert_fault(&with_diagram("", "X X\nO O X\n. O X"), "4:1", "2 points, but the others have 3");
    assert_fault(&with_diagram("", ". . .\nX X .\nO X ."), "6:1", "A1 has no liberties");
    assert_fault(
        &with_diagram("", "1 X X .\n2 O . ."),
        "4:1",
        "rows count up from 1 at the bottom",
    );
    assert_fault(&with_diagram("", "G H I\nX X .\nO . ."), "4:5", "no column I");
    assert_fault(&with_diagram("", "$$ X 1 1"), "4:8", "in the diagram twice");
}

#[test]
fn faults_in_keys_give_the_remedy() {
    assert_fault(&PUZZLE.replace("to_play", "toplay"), "3:1", "did you mean `to_play`?");
    assert_fault(&PUZZLE.replace("goal", "gaol"), "2:1", "did you mean `goal`?");
    assert_fault(&PUZZLE.replace("\"kill\"", "\"kil\""), "2:8", "did you mean \"kill\"?");
    assert_fault(&PUZZLE.replace("\"kill\"", "“kill”"), "2:8", "curly quotes");
    assert_fault(&PUZZLE.replace("A2", "B1"), "4:10", "B1 is an empty point");
    assert_fault(&PUZZLE.replace("A2", "I2"), "4:10", "no column I");
    assert_fault(&PUZZLE.replace("A2", "A3"), "4:10", "to_play = \"white\"");
    assert_fault(&PUZZLE.replace("size = 9", "size = 4"), "5:8", "does not fit");
    assert_fault(&format!("format = 2\nnew_key = 1\n{PUZZLE}"), "1:10", "newer twoeyes");
    assert_fault(&format!("{LESSON}pass = true"), "", "both `play` and `pass`");
    assert_fault("title = 'T'\n[[step]]\nsay = 'S'\nhint = 'H'", "4:8", "no effect");
    assert_fault("title = 'T'\n[step]\nsay = 'S'", "2:1", "[[step]]");
    assert_fault("title = 'T'", "1:1", "no steps");
    assert_fault("title = \"An \"atari\" lesson\"", "1:", "a quote inside");
    assert_fault("title\u{3000}= 'T'", "1:", "full-width space");
    assert_fault(
        "[[step]]\nboard = \"\"\"\n. .\n[[step]]\nboard = \"\"\"\n. .\n\"\"\"",
        "2:9",
        "never closed",
    );
    assert_fault("board = \"\"\"\n. .\n", "1:9", "never closed");
}

#[test]
fn every_fault_is_reported_in_one_run_and_sound_puzzles_still_load() {
    assert_eq!(faults(&LESSON.replace("liberties", "liberty").replace("title", "titel")).len(), 3);
    let pack = format!(
        "[[puzzle]]\n{PUZZLE}[[puzzle]]\n{}[[puzzle]]\nid = 'test-1'\n{PUZZLE}",
        PUZZLE.replace("kill", "win")
    );
    let library = load(&pack);
    assert_eq!((library.puzzles.len(), library.faults.len()), (1, 2));
    assert!(library.faults[1].flaw.message.contains("`test-1` is already used at test.toml:2"));
}

#[test]
fn an_unnamed_target_must_be_the_only_one() {
    assert_eq!(
        only_puzzle(load(&with_diagram("size = 9", "XXXXXX\nOOO.XX\n.O.OOX")))
            .problem
            .unwrap()
            .target,
        points("A2 B2 C2 B1")
    );
    assert_fault(&with_diagram("size = 9", "XXXXXXX\nOOXXOOX\n.OXX.OX"), "1:8", "more than one");
}

#[test]
fn control_characters_never_come_out() {
    let lesson =
        &load("title = \"a\\u001b[2Jb\"\n[[step]]\nsay = \"c\\u0007d\\u009b\\u202e\"").lessons[0];
    assert_eq!(
        (lesson.title.as_str(), lesson.steps[0].say.as_str()),
        ("a\u{FFFD}[2Jb", "c\u{FFFD}d\u{FFFD}\u{FFFD}")
    );
    for text in
        ["title = \"\u{1b}[2J\"", "\"\\u001b\" = 1", "goal = \"\\u001b\"\nboard = \"\\u001b\""]
    {
        let report: String = load(text).faults.iter().map(ToString::to_string).collect();
        assert!(!report.is_empty() && !report.contains('\u{1b}'), "{report:?}");
    }
}

#[test]
fn damaged_files_load_or_give_a_fault_and_never_panic() {
    let mut random = fastrand::Rng::with_seed(9);
    let every_key = include_str!("../../tests/formats/1/every-key.toml");
    for sample in
        [PUZZLE, LESSON, every_key, &with_diagram("", "$$Wc13\n$$ ---+\n$$ X O |\n  A B\n1 . . 1")]
            .repeat(700)
    {
        let mut bytes = sample.as_bytes().to_vec();
        for _ in 0..random.usize(1..4) {
            let at = random.usize(..bytes.len());
            match random.u8(..3) {
                0 => drop(bytes.drain(at..(at + random.usize(..9)).min(bytes.len() - 1).max(at))),
                1 => bytes[at] = random.u8(..),
                _ => bytes.insert(at, *random.choice(b"XO.\"\n19$|-[]{}=").unwrap()),
            }
        }
        let library = Library::of_bytes("test.toml", &bytes);
        assert!(library.lessons.len() + library.puzzles.len() + library.faults.len() > 0);
        assert!(library.faults.iter().all(|fault| fault.to_string().starts_with("test.toml:")));
    }
}

#[test]
fn a_row_number_with_no_points_beside_it_is_a_fault() {
    let library = Library::of_bytes("test.toml", b"goal = 'kill'\nboard = '''\nX O .\n3 |\n'''");
    assert_eq!(library.faults[0].flaw.message, "`3` is not a stone or an empty point");
}
