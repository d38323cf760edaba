//! `print`. A figure is read back from its picture, and replayed by rules that are not the product's.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use crate::{Run, command, finish};

/// A column's letter and a row's number.
type Point = (u8, u8);
type Stones = BTreeMap<Point, bool>;

const BLACK: bool = true;
const COLUMNS: &str = "ABCDEFGHJKLMNOPQRST";
const THREE: &str = "goal = 'kill'\nsize = 9\nboard = '''\nX X X X X\nO O O O X\n. . . O X\n'''\n";

fn point(name: &str) -> Point {
    (COLUMNS.find(&name[..1]).unwrap() as u8, name[1..].parse::<u8>().unwrap() - 1)
}

fn own(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

fn print_in(folder: &Path, args: &[&str]) -> Run {
    finish(command(folder, &[&["print"], args].concat()).current_dir(folder), "")
}

fn printed(args: &[&str]) -> TempDir {
    let folder = tempdir().unwrap();
    let run = print_in(folder.path(), args);
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    folder
}

fn print_text(text: &str, args: &[&str]) -> (TempDir, Run) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("own.toml"), text).unwrap();
    let run = print_in(folder.path(), &[&["own.toml"], args].concat());
    (folder, run)
}

fn between<'t>(text: &'t str, start: &str, end: &str) -> &'t str {
    text.split_once(start).and_then(|(_, rest)| rest.split_once(end)).map_or("", |(inner, _)| inner)
}

/// What a reader sees of a picture.
struct Figure {
    stones: Stones,
    labels: BTreeMap<Point, String>,
    caption: String,
    text: String,
    source: String,
}

impl Figure {
    fn read(folder: &TempDir, name: &str) -> Self {
        let source =
            fs::read_to_string(folder.path().join(format!("worksheet-{name}.svg"))).unwrap();
        let value = |line: &str, key: &str| {
            between(line, &format!(" {key}=\""), "\"").parse::<f32>().unwrap()
        };
        let (centred, caption): (Vec<&str>, Vec<&str>) = source
            .lines()
            .filter(|line| line.starts_with("<text"))
            .partition(|line| line.contains("middle"));
        let inner = |line| between(line, ">", "<");
        // The first coordinates are those of the bottom left point.
        let column = centred[0];
        let row = centred.iter().find(|line| inner(line).parse::<u8>().is_ok()).unwrap();
        let corner = point(&format!("{}{}", inner(column), inner(row)));
        let at = |x: f32, y: f32| {
            let (across, up) = ((x - value(column, "x")) / 40.0, (value(row, "y") - y) / 40.0);
            (across > -0.5 && up > -0.5)
                .then(|| (corner.0 + across.round() as u8, corner.1 + up.round() as u8))
        };
        let stone = |line: &str| {
            (at(value(line, "cx"), value(line, "cy")).unwrap(), line.contains(r##"fill="#000""##))
        };
        let label = |line| Some((at(value(line, "x"), value(line, "y"))?, inner(line).to_owned()));
        Self {
            stones: source.lines().filter(|line| line.contains(r#"r="18.8""#)).map(stone).collect(),
            labels: centred.iter().copied().filter_map(label).collect(),
            caption: caption.into_iter().map(inner).collect::<Vec<_>>().join(" "),
            text: between(&source, "<desc>", "</desc>").replace(['\u{2068}', '\u{2069}'], ""),
            source: source.clone(),
        }
    }

    fn numbers(&self) -> BTreeMap<usize, Point> {
        self.labels
            .iter()
            .filter_map(|(&point, label)| Some((label.parse().ok()?, point)))
            .collect()
    }

    fn starting_stones(&self) -> Stones {
        let mut stones = self.stones.clone();
        self.numbers().values().for_each(|point| assert!(stones.remove(point).is_some()));
        stones
    }

    /// Plays the numbers on the starting stones, and holds the caption to what they capture.
    fn replayed(&self, side: u8) -> (Stones, usize) {
        let numbers = self.numbers();
        let mut moves: BTreeMap<usize, (bool, Option<Point>)> = numbers
            .iter()
            .map(|(&number, point)| (number, (self.stones[point], Some(*point))))
            .collect();
        let mut said = BTreeMap::new();
        for note in self.caption.split('.') {
            let (colour, number, place) = match note.split_whitespace().collect::<Vec<_>>()[..] {
                [_, number, "captures", stones, _] => {
                    said.insert(number.parse::<usize>().unwrap(), stones.parse::<usize>().unwrap());
                    continue;
                }
                [colour @ ("Black" | "White"), number, "at", place] => (
                    colour,
                    number,
                    Some(place.parse().map_or_else(|_| point(place), |own: usize| numbers[&own])),
                ),
                [colour, number, "passes"] => (colour, number, None),
                _ => continue,
            };
            assert_eq!(moves.insert(number.parse().unwrap(), (colour == "Black", place)), None);
        }
        let (mut board, mut before) = (self.starting_stones(), None);
        for (&number, &(colour, place)) in &moves {
            assert!(before.is_none_or(|before| before == (number - 1, !colour)), "{}", self.source);
            let captured = place.map_or(0, |point| play(&mut board, point, colour, side));
            assert_eq!(said.get(&number).copied().unwrap_or(0), captured, "{}", self.source);
            before = Some((number, colour));
        }
        (board, moves.len())
    }
}

fn neighbours((x, y): Point, side: u8) -> impl Iterator<Item = Point> {
    let all = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
    all.into_iter().filter(move |&(x, y)| x < side && y < side)
}

/// The group at a stone, if it has no liberty.
fn smothered(board: &Stones, stone: Point, side: u8) -> Option<BTreeSet<Point>> {
    let (mut group, mut open) = (BTreeSet::from([stone]), vec![stone]);
    while let Some(own) = open.pop() {
        for next in neighbours(own, side) {
            if *board.get(&next)? == board[&stone] && group.insert(next) {
                open.push(next);
            }
        }
    }
    Some(group)
}

fn play(board: &mut Stones, point: Point, colour: bool, side: u8) -> usize {
    assert_eq!(board.insert(point, colour), None, "the point is taken");
    let rivals = neighbours(point, side).filter(|next| board.get(next) == Some(&!colour));
    let captured: BTreeSet<Point> =
        rivals.filter_map(|rival| smothered(board, rival, side)).flatten().collect();
    board.retain(|point, _| !captured.contains(point));
    assert_eq!(smothered(board, point, side), None, "suicide");
    captured.len()
}

#[test]
fn an_answer_keeps_every_starting_stone_and_goes_on_to_the_capture() {
    let folder = printed(&[&own("tests/cases/paper/answer-loses-stones.toml"), "--svg"]);
    let [question, answer] = ["1", "1-answers"].map(|name| Figure::read(&folder, name));
    assert_eq!((answer.starting_stones(), question.stones.len()), (question.stones, 16));
    let (end, moves) = answer.replayed(9);
    assert!(moves == 5 && !end.contains_key(&point("E2")) && end[&point("B2")] == BLACK);
    assert!(answer.text.contains("It is a race"), "{}", answer.text);
}

#[test]
fn a_kill_is_printed_whole_with_its_idea_and_follows_a_teachers_line_that_is_sound() {
    let text = fs::read_to_string(own("tests/cases/paper/answer-stops-short.toml")).unwrap();
    let answer =
        |more: &str| Figure::read(&print_text(&format!("{text}{more}"), &["--svg"]).0, "1-answers");
    let line = |figure: &Figure| figure.numbers().into_values().collect::<Vec<_>>();
    let tutors = answer("");
    assert!(tutors.replayed(19).1 >= 5 && line(&tutors)[..2] == ["G1", "H1"].map(point));
    assert!(tutors.text.contains("is dead") && tutors.text.ends_with("Hane, hane y punto vital."));
    let taught = answer("right = ['N1 M1 G1 H1 K1: El punto vital.']");
    assert_eq!(line(&taught), ["N1", "M1", "G1", "H1", "K1"].map(point));
    assert_eq!(taught.text.matches("El punto vital.").count(), 1);
    assert_eq!(line(&answer("right = ['K5']"))[0], point("G1"));
}

#[test]
fn the_figures_of_sacrifices_and_kos_replay_on_their_starting_stones() {
    let mut notes = String::new();
    for pack in ["snapback", "throw-in", "connect-and-die"] {
        let path = own(&format!("puzzles/generated/{pack}.toml"));
        let (text, folder) = (fs::read_to_string(&path).unwrap(), printed(&[&path, "--svg"]));
        for (entry, number) in text.split("[[puzzle]]").skip(1).zip(1..) {
            let rows = entry
                .lines()
                .filter(|row| !row.is_empty() && row.chars().all(|sign| "XO. ".contains(sign)));
            let side = between(entry, "\nsize = ", "\n").parse().unwrap_or(rows.count() as u8);
            let answer = Figure::read(&folder, &format!("{number}-answers"));
            assert_eq!(answer.starting_stones(), Figure::read(&folder, &number.to_string()).stones);
            assert!(answer.replayed(side).1 > 0);
            notes += &answer.caption;
        }
    }
    assert!(notes.contains(" 3 at 1."), "{notes}");
}

#[test]
fn play_where_stones_were_captured_gets_a_new_figure_which_starts_where_the_last_ends() {
    let pack = fs::read_to_string(own("puzzles/generated/31-under-the-stones.toml")).unwrap();
    // Without a line of the teacher's, the key would stop at the second capture.
    let entry = &format!(
        "right = ['D8 E9 D8 C8 D9 E8 E9 C9 F9']{}",
        pack.split("[[puzzle]]").nth(1).unwrap()
    );
    let (folder, _) = print_text(entry, &["--svg"]);
    let figures = ["1", "1-2", "1-3"].map(|name| Figure::read(&folder, &format!("{name}-answers")));
    for pair in figures.windows(2) {
        let (left, _) = pair[0].replayed(between(entry, "\nsize = ", "\n").parse().unwrap());
        assert_eq!(left, pair[1].starting_stones());
        assert!(pair[0].stones.contains_key(pair[1].numbers().values().next().unwrap()));
    }
    let text = &figures[2].text;
    assert!(text.contains("plays under the stones") && text.contains("After 9: "), "{text}");
}

#[test]
fn a_teachers_signs_and_lines_are_drawn() {
    let folder = printed(&[&own("tests/cases/paper/lesson.toml"), "--svg"]);
    let step = |name: &str| Figure::read(&folder, &format!("lesson-1-step-{name}"));
    let labels = [("C5", "1"), ("E5", "2"), ("D4", "A"), ("D3", "B"), ("D2", "C")];
    assert_eq!(step("2").labels, labels.map(|(at, label)| (point(at), label.to_owned())).into());
    let signs = step("2").source;
    let count = |element: &str| {
        signs
            .lines()
            .filter(|line| line.starts_with(element) && line.contains(r#"stroke-width="2.4""#))
            .count()
    };
    assert_eq!([count("<polygon"), count("<circle"), count("<path")], [4, 2, 4]);

    let (answer, wrong) = (step("2-answers"), step("2-2-answers"));
    assert_eq!(answer.text, "Black 3 at A (D4). Also right: D6. White 4: White joins up.");
    assert_eq!((answer.numbers()[&3], answer.caption.as_str()), (point("D4"), "A is at 3."));
    assert_eq!(wrong.text, "C (D2) is wrong White 4: White pushes through.");
}

#[test]
fn a_replay_is_numbered_as_its_teacher_says_and_each_figure_starts_where_the_last_ends() {
    let folder = printed(&[&own("tests/cases/paper/lesson.toml"), "--svg"]);
    let [first, second, variation] =
        ["3", "3-2", "3-3"].map(|name| Figure::read(&folder, &format!("lesson-1-step-{name}")));
    assert!(
        first.caption.contains(
            "White 24 at B3. White 24 captures 1 stone. Black 25 passes. White 26 at 21."
        )
    );
    assert_eq!(first.replayed(5), (second.starting_stones(), 6));
    assert_eq!(first.labels[&point("D5")], "a");
    assert_eq!(second.text, "That is how a ko ends.");
    assert_eq!(variation.numbers(), [(23, point("B3"))].into());
    assert_eq!(variation.text, "Variation from move 23 Black 23: Black could fill at once.");
}

#[test]
fn the_signs_of_a_move_share_the_first_figure_unless_they_use_its_letters_again() {
    let first = |letter: &str| {
        let replay = format!("[{{ moves = 'C3', labels = {{ {letter} = 'E5' }} }}]");
        let step = format!("say = 'Look.'\nsize = 5\nlabels = {{ A = 'A1' }}\nreplay = {replay}");
        let (folder, _) = print_text(&format!("title = 'Signs'\n[[step]]\n{step}"), &["--svg"]);
        Figure::read(&folder, "lesson-1-step-1").labels.into_values().collect::<String>()
    };
    assert_eq!([first("B"), first("A")], ["A1B", "A"]);
}

#[test]
fn the_letters_that_the_tutor_names_are_on_the_figure() {
    let folder = printed(&[&own("lessons/28-seki.toml"), "--svg"]);
    let answer = Figure::read(&folder, "lesson-1-step-12-answers");
    assert!(answer.text.contains("C9 (a) or G9 (b)"), "{}", answer.text);
    assert_eq!([&answer.labels[&point("C9")], &answer.labels[&point("G9")]], ["a", "b"]);
}

fn pdf_in(folder: &TempDir, name: &str) -> String {
    String::from_utf8_lossy(&fs::read(folder.path().join(name)).unwrap()).into_owned()
}

#[test]
fn a_lessons_answers_follow_it_only_if_asked() {
    let lesson = own("tests/cases/paper/lesson.toml");
    let pages = |folder: &TempDir, name: &str| {
        let counted = between(&pdf_in(folder, name), "/Count ", "/").trim().to_owned();
        counted.parse::<usize>().unwrap()
    };
    let (whole, hidden) = (
        printed(&[&lesson, "--with-answers", "--paper", "letter"]),
        printed(&[&lesson, "--paper", "letter"]),
    );
    let key = pages(&hidden, "worksheet-answers.pdf");
    assert!(key > 0 && pages(&whole, "worksheet.pdf") == pages(&hidden, "worksheet.pdf") + key);
    assert!(pdf_in(&hidden, "worksheet.pdf").contains("[0 0 612 792]"));
}

#[test]
fn a_named_font_supplies_what_ours_lacks_and_only_its_used_part_is_embedded() {
    let fonts = tempdir().unwrap();
    let serif = fonts.path().join("serif.ttf");
    fs::write(&serif, dejavu::serif::regular()).unwrap();
    let (folder, run) = print_text(
        &format!("title = 'Три \u{1D434}'\n{THREE}"),
        &["--font", serif.to_str().unwrap()],
    );
    let pdf = pdf_in(&folder, "worksheet.pdf");
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    assert!(
        pdf.contains("+DejaVuSerif")
            && pdf.contains("+DejaVuSans-Bold")
            && pdf.contains("/ToUnicode")
    );
    assert!(pdf.len() < dejavu::serif::regular().len() / 4);
}

#[test]
fn a_letter_that_no_font_has_and_a_font_that_is_none_are_named_with_the_remedy() {
    let (_, run) = print_text(&format!("title = '\u{10FFFD}'\n{THREE}"), &[]);
    assert!(
        run.status == 0 && run.err.contains("U+10FFFD") && run.err.contains("--font"),
        "{}",
        run.err
    );
    for font in ["own.toml", "No Such Font", "."] {
        let (folder, run) = print_text(THREE, &["--font", font]);
        assert!(
            run.status != 0 && run.err.contains(font) && run.err.contains(".ttf"),
            "{}",
            run.err
        );
        assert!(!folder.path().join("worksheet.pdf").exists());
    }
}

#[test]
fn a_teachers_text_stays_text_in_a_picture() {
    let (folder, _) = print_text(&format!("title = '<b>&) 三'\n{THREE}"), &["--svg"]);
    assert!(Figure::read(&folder, "1").source.contains("<title>1. &lt;b&gt;&amp;) 三</title>"));
}
