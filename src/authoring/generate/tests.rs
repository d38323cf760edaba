use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::*;
use crate::authoring::check;
use crate::content::{Library, Turn};
use crate::rules::testing::{points, stones};
use crate::rules::{Board, Size};
use crate::solver::Goal;

fn candidate(goal: Goal, target: &str, rows: &str) -> Candidate {
    let [black, white] = stones(rows);
    let board = Board::with_stones(Size::square(9).unwrap(), black, white).unwrap();
    Candidate { board, goal, target: board.groups_at(points(target)) }
}

fn generated(library: &Library) -> impl ParallelIterator<Item = &Puzzle> {
    library
        .puzzles
        .par_iter()
        .filter(|puzzle| puzzle.step.places.of(&[]).file().contains("generated"))
}

fn composed(order: Order, known: &[Puzzle]) -> (String, usize) {
    let mut last = None;
    let keep = |pack: Pack| {
        last = Some(pack);
        Ok::<_, ()>(())
    };
    generate(order, known, &Work::default(), keep).unwrap();
    last.map(|pack| (pack.toml, pack.puzzles)).unwrap()
}

#[test]
fn a_seed_gives_one_pack_that_passes_check_and_repeats_nothing_known() {
    let order = Order { theme: Some(Theme::FalseEye), level: Some(Level::Easy), count: 2, seed: 5 };
    let (pack, found) = composed(order, &[]);
    let one_core = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    assert_eq!((&pack, found), (&one_core.install(|| composed(order, &[])).0, 2));
    let library = Library::of_bytes("pack.toml", pack.as_bytes());
    assert_eq!(check(&library, &Default::default()), []);
    let (more, _) = composed(order, &library.puzzles);
    assert!(library.puzzles.iter().all(|puzzle| !more.contains(puzzle.id.as_str())));
}

#[test]
fn themes_are_read_from_the_proof() {
    for (goal, target, rows, theme) in [
        (Goal::Capture, "D4", "...... ..XOX. ...X.. ...... ......", Theme::CaptureNow),
        (Goal::Capture, "D2", "...X.. ..XO.. ......", Theme::Edge),
        (Goal::Kill, "A2", "XXXXX OOOOX ...OX", Theme::TwoEyesNow),
        (Goal::Kill, "A3", "XXXXX OOOXX ..OOX ...OX", Theme::FivePoints),
        (Goal::Kill, "A2", "XXXXX. OOO.XX .O.OOX", Theme::TwoEyesNow),
    ] {
        let found = motifs::themes(&Proof::of(candidate(goal, target, rows), None).expect(rows));
        assert_eq!(found.first(), Some(&theme), "{rows}");
    }
}

#[test]
fn a_fight_is_the_same_when_turned_shifted_or_given_other_outside_stones() {
    let print = |target: &str, rows: &str, answer: &str| {
        Fingerprint::of(&candidate(Goal::Kill, target, rows), points(answer))
    };
    let side = print("B2", "XXXXXXX. XOOOOOX. XO...OX.", "D1");
    assert_eq!(side, print("C2", ".XXXXXXX .XXOOOOX .XOOOOOX .XO...OX", "E1"));
    assert_ne!(side, print("A2", "XXXXX OOOOX ...OX", "B1"));
    let library = Library::built_in();
    for puzzle in library.puzzles.iter().step_by(40) {
        assert!((0..14).all(|nth| fingerprint_of(&puzzle.turned(Turn::nth(nth))) == fingerprint_of(puzzle)), "{}", puzzle.id);
    }
}

#[test]
fn no_generated_puzzle_repeats_a_fight_of_the_library() {
    let library = Library::built_in();
    let prints: Vec<_> = library.puzzles.par_iter().filter_map(fingerprint_of).collect();
    let mut times = FxHashMap::default();
    prints.into_iter().for_each(|print| *times.entry(print).or_insert(0) += 1);
    let repeats = generated(&library).filter(|puzzle| times[&fingerprint_of(puzzle).unwrap()] > 1);
    assert_eq!(repeats.map(|puzzle| puzzle.id.as_str()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_library_has_the_spread_that_it_promises() {
    let library = Library::built_in();
    let count = |is_counted: &dyn Fn(&Puzzle) -> bool| {
        library.puzzles.iter().filter(|puzzle| is_counted(puzzle)).count()
    };
    let goals = [Goal::Capture, Goal::Save, Goal::Kill, Goal::Live]
        .map(|goal| count(&|puzzle| puzzle.problem.unwrap().goal == goal));
    assert!(
        library.puzzles.len() >= 1000
            && goals[0] + goals[1] >= 300
            && goals[2] + goals[3] >= 500
            && goals.iter().all(|&puzzles| puzzles >= 50)
    );
    let themes = <Theme as strum::VariantArray>::VARIANTS.iter();
    assert!(
        themes.filter(|theme| count(&|puzzle| puzzle.has_theme(&theme.to_string())) >= 20).count()
            >= 15
    );
    for level in Level::ALL {
        let share = count(&|puzzle| puzzle.rating.map(Level::of) == Some(level)) * 100
            / library.puzzles.len();
        assert!((28..=38).contains(&share), "{level}: {share}%");
    }
    assert_eq!(
        library.puzzles.iter().find(|puzzle| puzzle.templates.is_none()).map(|puzzle| &puzzle.id),
        None
    );
}
