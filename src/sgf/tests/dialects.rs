use encoding_rs::{BIG5, GBK, SHIFT_JIS};

use super::{games, load, sample};
use crate::rules::testing::points;
use crate::rules::{Colour, PointSet};
use crate::sgf::record::{Record, comment};
use crate::sgf::{read_game, source};

/// What `import` and `play` both start from.
#[derive(Debug)]
struct Read {
    black: PointSet,
    moves: String,
    comments: Vec<String>,
    komi: Option<String>,
    handicap: Option<String>,
    player: Option<String>,
    notes: String,
}

fn read(bytes: impl AsRef<[u8]>) -> Read {
    let (_, trees) = source::read("test.sgf", bytes.as_ref()).unwrap();
    let record = Record::read(&trees[0]).unwrap();
    let line = || trees[0].main_line().into_iter().map(|at| &trees[0].nodes[at]);
    let moves = line().filter_map(|node| record.action(node).unwrap());
    let moves: Vec<String> = moves.map(|(by, at)| format!("{}{at}", by.initial())).collect();
    Read {
        black: record.board.stones(Colour::Black),
        moves: moves.join(" "),
        comments: line().filter_map(comment).collect(),
        komi: record.komi().unwrap().map(|komi| komi.to_string()),
        handicap: record.text("HA"),
        player: record.text("PB"),
        notes: trees[0].notes.join("\n"),
    }
}

#[test]
fn a_missing_semicolon_is_supplied() {
    let korean = read(sample("no-semicolon"));
    assert_eq!((korean.moves.as_str(), korean.komi.as_deref()), ("BQ16 WD4", Some("6.5")));
    assert!(korean.notes.contains("semicolon"));
    assert_eq!(load(&sample("no-semicolon")).0.lessons[0].title, "x");
    for text in [
        "(;SZ[9];B[ee]W[cc])",
        "(;SZ[9];B[ee](W[cc])(W[gg]))",
        "(FIG[1]) (A[1]) (SZ[9];B[ee];W[cc])",
    ] {
        let mended = read(text);
        assert!(mended.moves == "BE5 WC7" && mended.notes.contains("semicolon"), "{mended:?}");
    }
}

#[test]
fn a_pass_may_be_off_the_board_but_a_wrong_size_is_no_pass() {
    assert_eq!(read(sample("pass-off-the-board")).moves, "BE5 WC7 Bpass WG3");
    for (size, pass) in [("13", "nn"), ("19", "zz"), ("9", "aj"), ("9:7", "jh"), ("19", "PASS")] {
        let mended = read(format!("(;SZ[{size}];B[{pass}])"));
        assert!(mended.moves == "Bpass" && mended.notes.contains(pass), "{mended:?}");
    }
    assert!(games(b"(;SZ[9];B[pd];W[dp])")[0].as_ref().unwrap_err().contains("size in SZ"));
}

#[test]
fn a_bare_bracket_stays_in_its_comment() {
    let chat = read(sample("bracket-in-comment"));
    assert_eq!(chat.comments, ["guest [5k]: hello", "see [1] below"]);
    assert!(chat.moves == "BQ16 WD4 BQ4" && chat.notes.contains("not escaped"));
    for text in
        ["[1]", "(see [1])", "(see [1]) or [2]", "[a][b]", "a [5k]; b", ":] ok", "a [5k] Hi [x] y"]
    {
        let mended = read(format!("(;SZ[9];B[ee]C[{text}];W[cc])"));
        assert_eq!((mended.moves.as_str(), mended.comments), ("BE5 WC7", vec![text.to_owned()]));
    }
}

#[test]
fn a_proper_file_needs_no_repair() {
    for text in ["C[a [5k\\]: b]", "C[:-[ ]", "C[[]MULTIGOBM[1]", "C[a\\\\]", "C[one][two]"] {
        let proper = read(format!("(;SZ[9];B[ee]{text};White[cc]C[[]) and (;B[aa])"));
        assert_eq!((proper.moves.as_str(), proper.notes.as_str()), ("BE5 WC7", ""), "{text}");
    }
}

#[test]
fn two_byte_text_reads_the_same_however_it_was_escaped() {
    let escaped = read(sample("shift-jis-escaped"));
    assert_eq!((escaped.moves.as_str(), escaped.player.as_deref()), ("BE5 WC3", Some("山田 能")));
    assert!(escaped.notes.contains("byte by byte"));
    // Each has letters whose second byte is that of `\` or `]`.
    for (encoding, names) in [
        (SHIFT_JIS, ["能", "ゾ", "ソゾ表x"]),
        (BIG5, ["許", "也", "功也"]),
        (GBK, ["誠", "誡", "誠誡"]),
    ] {
        for (name, is_by_byte) in names.into_iter().flat_map(|name| [(name, true), (name, false)]) {
            let bytes = encoding.encode(name).0;
            let escape = |&byte: &u8| {
                (is_by_byte && b"\\]".contains(&byte)).then_some(b'\\').into_iter().chain([byte])
            };
            let value: Vec<u8> = bytes.iter().flat_map(escape).collect();
            let head = format!("(;CA[{}]SZ[9]PB[", encoding.name());
            let file = [head.as_bytes(), &value, b"];B[ee]C[", &value, b"];W[cc])"].concat();
            let found = read(file);
            assert_eq!(found.player.as_deref(), Some(name), "{is_by_byte}");
            assert_eq!((found.moves.as_str(), found.comments), ("BE5 WC7", vec![name.to_owned()]));
        }
    }
}

#[test]
fn damaged_text_is_reported() {
    assert!(read(b"(;CA[UTF-8]PB[\xE5\x8F];B[aa])").notes.contains("not UTF-8"));
}

#[test]
fn a_handicap_is_set_up_however_it_is_written() {
    for (name, moves) in
        [("handicap-without-stones", "WR14 BO17 WR17"), ("handicap-as-moves", "WR14 BO17 WR6 BO3")]
    {
        let fox = read(sample(name));
        assert_eq!((fox.black, fox.moves.as_str()), (points("D4 D16 Q4 Q16"), moves));
        assert_eq!((fox.handicap.as_deref(), fox.komi.as_deref()), (Some("4"), Some("0")));
        assert!(fox.notes.contains("handicap"));
        assert_eq!(read_game(name, &sample(name)).unwrap().handicap, 4);
    }
    let free = read("(;SZ[9]HA[2]KM[0.5];B[aa];B[bb];W[ee])");
    assert_eq!((free.black, free.komi.as_deref()), (points("A9 B8"), Some("0.5")));
    assert_eq!(read("(;SZ[9];B[aa];B[bb];W[ee])").moves, "BA9 BB8 WE5");
    let unplaced = read("(;SZ[9]HA[2];B[aa];W[ee])");
    assert!(unplaced.black.is_empty() && unplaced.notes.contains("does not set the stones up"));
}

#[test]
fn komi_is_read_in_hundredths_stones_and_words() {
    for (komi, spellings) in [
        ("7.5", &["375", "750", "3.75", "3又3/4子", "3¾子", "七目半", "７．５"][..]),
        ("7", &["350", "700", "3.5子", "7目"]),
        ("6.5", &["325", "650", "6目半", "6집반", "6½", "6.5 points", "6,5", "6.50"]),
        ("0.5", &["半目", "0.5"]),
        ("-5.5", &["-550", "-5目半"]),
        ("50", &["50"]),
    ] {
        for written in spellings {
            let found = read(format!("(;KM[{written}];B[aa])"));
            assert_eq!(found.komi.as_deref(), Some(komi), "{written}");
            assert_eq!(found.notes.is_empty(), ["6,5", "6.50", "0.5", "50"].contains(written));
        }
    }
    assert_eq!(read("(;AP[foxwq]KM[50];B[aa])").komi.as_deref(), Some("0.5"));
    assert_eq!(read("(;RU[Japanese]KM[350];B[aa])").komi.as_deref(), Some("3.5"));
    for written in ["some", "6 or 7", "1/0", "6.3"] {
        let fault = read_game("a.sgf", format!("(;KM[{written}])").as_bytes()).unwrap_err();
        assert!(fault.to_string().contains("is not a komi"), "{written}");
    }
}

#[test]
fn dead_stones_cleared_after_the_end_stay_for_the_count() {
    for text in ["(;SZ[9];B[ee];W[aa];B[];W[];AE[aa])", "(;SZ[9]RE[B+80];B[ee];W[aa];AE[aa])"] {
        let game = read_game("a.sgf", text.as_bytes()).unwrap().game;
        assert_eq!(game.board().stones(Colour::White), points("A9"));
        assert!(read(text).notes.contains("after the game's end"));
    }
}

#[test]
fn setup_counts_beside_a_move_and_in_a_first_branch() {
    let beside = read("(;SZ[9];AB[cc][gg]W[ee];B[aa])");
    assert_eq!((beside.black, beside.moves.as_str()), (points("C7 G3"), "WE5 BA9"));
    assert_eq!(read("(;B[ee]SZ[9];W[aa])").moves, "BE5 WA9");
    let branch = read(sample("setup-first-branch"));
    assert_eq!((branch.black, branch.moves.as_str()), (points("C3 G7"), "WE5 BE3"));
}
