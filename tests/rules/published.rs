//! The counts published by Tromp and Farnebäck.

use twoeyes::rules::{Board, Game, Point, PointSet, Ruleset, Size};

use crate::{game, legal_moves};

fn legal_positions(size: Size, undecided: &[Point], black: PointSet, white: PointSet) -> u64 {
    let Some((&point, rest)) = undecided.split_first() else {
        return 1;
    };
    // More stones never give a smothered group a liberty, so an illegal start can be dropped.
    let stones = [(black.with(point), white), (black, white.with(point))].into_iter();
    let legal = stones.filter(|&(black, white)| Board::with_stones(size, black, white).is_ok());
    legal
        .chain([(black, white)])
        .map(|(black, white)| legal_positions(size, rest, black, white))
        .sum()
}

#[test]
fn legal_positions_up_to_4x4() {
    for (width, height, published) in
        [(2, 2, 57), (2, 3, 489), (3, 3, 12_675), (3, 4, 321_689), (4, 4, 24_318_165)]
    {
        let size = Size::new(width, height).unwrap();
        let points: Vec<Point> = size.points().iter().collect();
        assert_eq!(
            legal_positions(size, &points, PointSet::EMPTY, PointSet::EMPTY),
            published,
            "{size}"
        );
    }
}

fn games(game: &mut Game) -> u64 {
    if game.is_over() {
        return 1;
    }
    let mut total = 0;
    for action in legal_moves(game) {
        game.play(action).unwrap();
        total += games(game);
        game.undo();
    }
    total
}

#[test]
fn tromp_taylor_games_up_to_1x3() {
    assert_eq!(
        [1, 2, 3].map(|length| games(&mut game(length, 1, Ruleset::TROMP_TAYLOR, ""))),
        [1, 9, 907]
    );
}
