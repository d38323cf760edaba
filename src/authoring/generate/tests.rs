use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::candidate::Candidate;
use super::fingerprint::Fingerprint;
use super::known::Identity;
use super::outline::Outline;
use super::proof::Proof;
use super::told::Told;
use super::*;
use crate::authoring::check;
use crate::content::{Level, Library, Turn};
use crate::rules::testing::{points, stones};
use crate::rules::{Board, Size};
use crate::solver::{Goal, Limits};
use crate::tutor::{Exercise, Solution};

fn candidate(goal: Goal, target: &str, rows: &str) -> Candidate {
    let [black, white] = stones(rows);
    let board = Board::with_stones(Size::square(9).unwrap(), black, white).unwrap();
    Candidate { board, goal, target: board.groups_at(points(target)) }
}

fn is_generated(puzzle: &Puzzle) -> bool {
    puzzle.step.places.of(&[]).file().contains("generated")
}

fn fingerprint_of(puzzle: &Puzzle) -> Option<Fingerprint> {
    Some(Identity::of_puzzle(puzzle)?.fingerprint)
}

fn composed(order: &Order, known: &[Puzzle]) -> (String, usize) {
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
    let ratings = Some(Level::Easy.ratings());
    let order = Order { theme: Some(Theme::FalseEye), ratings, count: 2, seed: 5 };
    let (pack, found) = composed(&order, &[]);
    let one_core = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    assert_eq!((&pack, found), (&one_core.install(|| composed(&order, &[])).0, 2));
    let library = Library::of_bytes("pack.toml", pack.as_bytes());
    assert_eq!(check(&library, &Work::default()), []);
    assert!(library.puzzles.iter().all(|own| own.rating.map(Level::of) == Some(Level::Easy)));
    let (more, _) = composed(&order, &library.puzzles);
    assert!(library.puzzles.iter().all(|puzzle| !more.contains(puzzle.id.as_str())));
    let redrawn = |puzzle: &Puzzle| {
        let mut redrawn = puzzle.clone();
        redrawn.problem = None;
        redrawn
    };
    let (more, _) = composed(&order, &library.puzzles.iter().map(redrawn).collect::<Vec<_>>());
    assert!(library.puzzles.iter().all(|puzzle| !more.contains(puzzle.id.as_str())));
    // The heading of a pack that was stopped early names the count that it reached.
    let (longer, _) = composed(&Order { count: 3, ..order }, &[]);
    assert!(library.puzzles.iter().all(|puzzle| longer.contains(puzzle.id.as_str())));
}

#[test]
fn themes_are_read_from_the_proof() {
    for (goal, target, rows, theme) in [
        (Goal::Capture, "D4", "...O.. ...... ..XOX. ...X.. ...... ......", Theme::CaptureNow),
        (Goal::Capture, "D2", "...X.. ..XO.. ......", Theme::Edge),
        (Goal::Kill, "A2", "XXXXX OOOOX ...OX", Theme::TwoEyesNow),
        (Goal::Kill, "A3", "XXXXX OOOXX ..OOX ...OX", Theme::FivePoints),
        (Goal::Kill, "A2", "XXXXX. OOO.XX .O.OOX", Theme::TwoEyesNow),
    ] {
        let fight = candidate(goal, target, rows);
        let mut proof = Proof::of(fight, fight.solver().unwrap()).expect(rows);
        let found = motifs::themes(&mut proof, None);
        assert_eq!(found.first(), Some(&theme), "{rows}");
    }
}

#[test]
fn a_fight_is_the_same_when_turned_shifted_or_given_other_outside_stones() {
    let print = |target: &str, rows: &str, answer: &str| {
        Identity::of(&candidate(Goal::Kill, target, rows), points(answer)).unwrap().fingerprint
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
fn shapes_are_twins_if_one_stone_makes_them_the_same() {
    let outline = |rows: &str| {
        let fight = candidate(Goal::Kill, "A3", rows);
        Outline::of(&fight, &fight.solver().unwrap()).0
    };
    let shape = outline("XXXXX OOOXX ..OOX ...OX");
    let is_twin = |rows: &str| outline(rows).iter().any(|hash| shape.contains(hash));
    assert!(is_twin("XXXXX OOOOX ..OOX ...OX"));
    assert!(is_twin("XXXXX OOOXX ..OOX .X.OX"));
    assert!(!is_twin("XXXXX OOOOX ..OOX .X.OX"));
}

#[test]
fn no_generated_puzzle_repeats_a_fight_and_few_are_twins() {
    let library = Library::built_in();
    let identify = |puzzle| Some((puzzle, Identity::of_puzzle(puzzle)?));
    let all: Vec<(&Puzzle, Identity)> = library.puzzles.par_iter().filter_map(identify).collect();
    let offered: Vec<_> = all.iter().filter(|(puzzle, _)| !puzzle.is_withdrawn).collect();
    let (mut fights, mut shapes) = (FxHashMap::default(), FxHashMap::default());
    for (puzzle, Identity { fingerprint, outline }) in &offered {
        *fights.entry(fingerprint).or_insert(0) += 1;
        for hash in &outline.0 {
            shapes.entry(hash).or_insert_with(Vec::new).push(&puzzle.id);
        }
    }
    let repeats =
        offered.iter().filter(|(puzzle, own)| is_generated(puzzle) && fights[&own.fingerprint] > 1);
    assert_eq!(repeats.map(|(puzzle, _)| puzzle.id.as_str()).collect::<Vec<_>>(), [""; 0]);
    let twins = offered.iter().filter(|(puzzle, own)| {
        own.outline.0.iter().flat_map(|hash| &shapes[hash]).any(|&other| *other != puzzle.id)
    });
    let twins = twins.count();
    println!("{twins} of {} are within one stone of another", offered.len());
    assert!(twins * 5 <= offered.len());
}

#[test]
fn the_printed_key_of_a_generated_puzzle_explains_its_first_move_and_shows_its_theme() {
    let is_shown = |puzzle: &Puzzle| {
        let mut exercise = Exercise::new(&puzzle.step, None, Limits::default()).ok()?;
        let Solution { moves, reasons, .. } = exercise.main_line()?;
        let told = Told::new(&reasons, &moves)?;
        Some(told.shows(puzzle.themes.first()?.parse().ok()?))
    };
    let library = Library::built_in();
    let offered: Vec<&Puzzle> = library.offered().filter(|own| is_generated(own)).collect();
    let wanting = offered.into_par_iter().filter(|own| is_shown(own) != Some(true));
    assert_eq!(wanting.map(|own| own.id.as_str()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_library_has_the_spread_that_it_promises() {
    let library = Library::built_in();
    let count = |is_counted: &dyn Fn(&Puzzle) -> bool| {
        library.offered().filter(|own| is_counted(own)).count()
    };
    let goals = [Goal::Capture, Goal::Save, Goal::Kill, Goal::Live]
        .map(|goal| count(&|puzzle| puzzle.problem.unwrap().goal == goal));
    assert!(goals[0] + goals[1] >= 300 && goals.iter().all(|&puzzles| puzzles >= 50), "{goals:?}");
    assert!(count(&|_| true) >= 2500);
    assert!(count(&|puzzle| puzzle.rating >= Some(Rating(1400))) >= 600);
    for hundred in 4..20 {
        assert!(count(&|puzzle| puzzle.rating.unwrap().0 / 100 == hundred) >= 50, "{hundred}00");
    }
    let is_thin = |&&theme: &&Theme| count(&|puzzle| puzzle.has_theme(theme.into())) < 30;
    assert_eq!(
        Theme::VARIANTS.iter().filter(is_thin).map(Theme::to_string).collect::<Vec<_>>(),
        [""; 0]
    );
    let is_open = |puzzle: &Puzzle| Some(!Candidate::of(puzzle)?.solver()?.enclosure()?.is_closed);
    let open = count(&|puzzle| is_open(puzzle) == Some(true));
    println!("{open} life-and-death puzzles have open walls");
    assert!(open >= 400);
    let unturnable = library.puzzles.iter().find(|puzzle| puzzle.templates.is_none());
    assert_eq!(unturnable.map(|puzzle| &puzzle.id), None);
}
