//! "How many ...?"

use super::{eye_at, settled_eyes};
use crate::content::{Quantity, Window};
use crate::rules::{Board, Colour, Count, Game, Point, PointSet, Score};
use crate::tutor::feedback::{Evidence, Ruling};
use crate::tutor::judge::Judge;
use crate::tutor::marking;
use crate::tutor::reason::{Clue, Fact, Group, Slip};
use crate::tutor::scene::Marks;
use crate::tutor::stage::group_at;
use crate::tutor::{Answer, Mark, Prompt, Unplayable, Verdict};

pub(in crate::tutor) struct Tally {
    quantity: Quantity,
    right: Score,
    confirmation: Evidence,
    /// Part of the working, for a learner who is stuck.
    head_start: Vec<Fact>,
    /// Wrong numbers that a known slip explains, the likeliest first.
    traps: Vec<(Score, Evidence)>,
}

impl Tally {
    pub(in crate::tutor) fn new(
        quantity: Quantity,
        game: &Game,
        dead: PointSet,
    ) -> Result<Self, Unplayable> {
        let (board, count) = (game.board(), game.count(dead));
        let plain = |number: usize, marks: Marks| {
            let right = Score::whole(number);
            (right, Evidence { marks, ..Evidence::of(Fact::Amount(quantity, right)) })
        };
        let territory = |side: Option<Colour>| marking::territory(&board.without(dead), side);
        let counted = |right: Score, fact: Fact, side: Option<Colour>| {
            (right, Evidence { marks: territory(side), ..Evidence::of(fact) })
        };
        let ((right, confirmation), traps) = match quantity {
            Quantity::Liberties(stone) => {
                let group = group_at(board, stone)?;
                let shown =
                    Evidence::of(Fact::Liberties(group)).mark(Mark::Liberty, group.liberties);
                ((Score::whole(group.liberties.len()), shown), liberty_traps(board, group))
            }
            Quantity::Groups(colour) => {
                let one_of_each = board.groups(colour).filter_map(PointSet::first).collect();
                (
                    plain(board.groups(colour).count(), vec![(Mark::Focus, one_of_each)]),
                    group_traps(board, colour),
                )
            }
            Quantity::Eyes(stone) => return Self::of_eyes(quantity, board, stone),
            Quantity::Stones(colour) => (
                plain(count.stones(colour).len(), vec![(Mark::Focus, count.stones(colour))]),
                Vec::new(),
            ),
            Quantity::Territory(colour) => {
                let with_stones =
                    (Score::whole(count.area(colour).len()), Evidence::of(Slip::TerritoryIsEmpty));
                (
                    plain(count.territory().owned_by(colour).len(), territory(Some(colour))),
                    vec![with_stones],
                )
            }
            Quantity::Area(colour) => (
                counted(
                    Score::whole(count.area(colour).len()),
                    Fact::Area(colour, count),
                    Some(colour),
                ),
                score_traps(&count, colour, Score::ZERO),
            ),
            Quantity::Rows(colour) => {
                let area = count.area(colour).len();
                (
                    counted(
                        Score::whole(area),
                        Fact::Rows(colour, rows(board, &count, colour), Some(area)),
                        Some(colour),
                    ),
                    score_traps(&count, colour, Score::ZERO),
                )
            }
            Quantity::Score(colour) => (
                counted(count.score(colour), Fact::Total(colour, count), Some(colour)),
                score_traps(&count, colour, count.komi(colour)),
            ),
            Quantity::Margin => {
                let [black, white] = Colour::BOTH.map(|colour| count.area(colour).len());
                let without_komi = (
                    Score::whole(black.abs_diff(white)),
                    Evidence::of(Slip::ForgotKomi(count.komi(Colour::White))),
                );
                (counted(count.margin(), Fact::Result(count), None), vec![without_komi])
            }
        };
        // Komi is not brought up where there is none.
        let quantity = match quantity {
            Quantity::Score(colour) if count.komi(colour) == Score::ZERO => Quantity::Area(colour),
            _ => quantity,
        };
        Ok(Self {
            quantity,
            right,
            confirmation,
            head_start: head_start(quantity, board, &count),
            traps,
        })
    }

    fn of_eyes(quantity: Quantity, board: &Board, stone: Point) -> Result<Self, Unplayable> {
        let eyes = settled_eyes(board, stone)?;
        let real: Vec<PointSet> = eyes.real().collect();
        let false_ones = eyes
            .false_points()
            .iter()
            .fold(Evidence::default(), |all, point| all.then(eye_at(&eyes, point)));
        let points: PointSet = real.iter().copied().collect();
        let traps = vec![
            (Score::whole(eyes.all.len()), false_ones.clone()),
            (Score::whole(points.len()), Evidence::of(Slip::CountedEyePoints)),
        ];
        let right = Score::whole(real.len());
        let confirmation =
            Evidence::of(Fact::Eyes(eyes.colour, real)).mark(Mark::Eye, points).then(false_ones);
        Ok(Self { quantity, right, confirmation, head_start: Vec::new(), traps })
    }
}

/// A side's area in each row, from the top.
fn rows(board: &Board, count: &Count, colour: Colour) -> Vec<usize> {
    let in_row = |row: u8| count.area(colour).iter().filter(|point| point.row() == row).count();
    (0..board.size().height()).rev().map(in_row).collect()
}

fn head_start(quantity: Quantity, board: &Board, count: &Count) -> Vec<Fact> {
    let first_rows = |colour: Colour| {
        let mut rows = rows(board, count, colour);
        rows.truncate(rows.len() / 2);
        Some(rows).filter(|rows| !rows.is_empty()).map(|rows| Fact::Rows(colour, rows, None))
    };
    match quantity {
        Quantity::Area(colour) | Quantity::Score(colour) => {
            vec![Fact::Amount(Quantity::Stones(colour), Score::whole(count.stones(colour).len()))]
        }
        Quantity::Rows(colour) => first_rows(colour).into_iter().collect(),
        Quantity::Margin => Colour::BOTH.map(|colour| Fact::Total(colour, *count)).into(),
        _ => Vec::new(),
    }
}

fn liberty_traps(board: &Board, group: Group) -> Vec<(Score, Evidence)> {
    let size = board.size();
    let touches = |liberty: &Point| (size.neighbours(*liberty) & group.stones).len();
    let shared: PointSet = group.liberties.iter().filter(|liberty| touches(liberty) > 1).collect();
    let diagonals = group.stones.iter().map(|stone| size.diagonals(stone)).collect::<PointSet>()
        & board.empty_points();
    vec![
        (
            Score::whole(group.liberties.iter().map(|liberty| touches(&liberty)).sum()),
            Evidence::of(Slip::CountedTwice(shared)),
        ),
        (Score::whole((group.liberties | diagonals).len()), Evidence::of(Slip::CountedDiagonals)),
    ]
}

fn group_traps(board: &Board, colour: Colour) -> Vec<(Score, Evidence)> {
    let (size, stones) = (board.size(), board.stones(colour));
    let mut clusters: Vec<PointSet> = Vec::new();
    for stone in stones.iter() {
        let around = size.neighbours(stone) | size.diagonals(stone);
        let joined: PointSet = clusters.extract_if(.., |cluster| cluster.meets(around)).collect();
        clusters.push(joined.with(stone));
    }
    vec![
        (Score::whole(clusters.len()), Evidence::of(Slip::JoinedDiagonals)),
        (Score::whole(stones.len()), Evidence::of(Slip::CountedStones)),
    ]
}

/// `komi` is the amount that belongs in the answer.
fn score_traps(count: &Count, colour: Colour, komi: Score) -> Vec<(Score, Evidence)> {
    let [stones, territory] = [count.stones(colour), count.territory().owned_by(colour)]
        .map(|points| Score::whole(points.len()));
    let mut traps = vec![(stones + territory, Slip::ForgotKomi(komi))];
    for added in [Score::ZERO, komi] {
        traps.extend([
            (territory + added, Slip::ForgotStones),
            (stones + added, Slip::ForgotTerritory),
        ]);
    }
    if colour == Colour::Black {
        traps.push((stones + territory + count.komi(Colour::White), Slip::KomiIsWhites));
    }
    traps.into_iter().map(|(number, slip)| (number, Evidence::of(slip))).collect()
}

impl Judge for Tally {
    fn prompt(&self, _game: &Game) -> Prompt {
        Prompt::Number
    }

    fn judge(&mut self, _game: &Game, answer: Answer, _after: &Game) -> Option<Ruling> {
        let Answer::Number(number) = answer else { return None };
        if number == self.right {
            return Some(Ruling::new(Verdict::Correct).showing(self.confirmation.clone()));
        }
        let trap = self
            .traps
            .iter()
            .find(|&&(trap, _)| trap == number)
            .map(|(_, evidence)| evidence.clone());
        let direction = if number < self.right { Slip::TooFew } else { Slip::TooMany };
        let shown = Evidence { marks: self.confirmation.marks.clone(), ..Evidence::of(direction) };
        Some(
            Ruling::new(Verdict::NotYet).showing(
                shown.then(trap.unwrap_or_else(|| Evidence::of(Clue::Count(self.quantity)))),
            ),
        )
    }

    fn solution(&mut self, _game: &Game) -> Option<Answer> {
        Some(Answer::Number(self.right))
    }

    fn idea(&mut self, _game: &Game) -> Clue {
        Clue::Count(self.quantity)
    }

    fn area(&mut self, _game: &Game, _window: Window) -> Evidence {
        let marked = Evidence { marks: self.confirmation.marks.clone(), ..Evidence::default() };
        self.head_start.iter().cloned().fold(marked, Evidence::and).and(Clue::Marked)
    }

    fn turns_on_liberties(&self) -> bool {
        matches!(self.quantity, Quantity::Liberties(_) | Quantity::Groups(_) | Quantity::Eyes(_))
    }
}
