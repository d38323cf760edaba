//! "Select every ..."

use super::{eye_at, leak, ownership, settled_eyes};
use crate::analysis::{Eyes, pass_alive};
use crate::content::{Quantity, Selection, Window};
use crate::rules::grid::Grid;
use crate::rules::{Board, Game, Point, PointSet, Score, Territory};
use crate::tutor::feedback::{Evidence, Ruling};
use crate::tutor::judge::{Judge, area_around};
use crate::tutor::marking::{sides, stones_in_atari};
use crate::tutor::reason::{Clue, Fact, Group, Slip};
use crate::tutor::stage::{group_at, on_board};
use crate::tutor::{Answer, Mark, Prompt, Unplayable, Verdict, narration};

pub(in crate::tutor) struct Select {
    selection: Selection,
    wanted: PointSet,
    /// The board as it is counted, without the dead stones.
    counted: Board,
}

impl Select {
    pub(in crate::tutor) fn new(
        selection: Selection,
        game: &Game,
        dead: PointSet,
    ) -> Result<Self, Unplayable> {
        let (board, counted) = (game.board(), game.board().without(dead));
        let wanted = match selection {
            Selection::Liberties(stone) => group_at(board, stone)?.liberties,
            Selection::Group(stone) => group_at(board, stone)?.stones,
            Selection::Atari(side) => stones_in_atari(board, side),
            Selection::Eyes(stone) => settled_eyes(board, stone)?.real().collect(),
            Selection::FalseEyes(stone) => settled_eyes(board, stone)?.false_points(),
            Selection::Illegal(_) => game.refused(|_| true),
            Selection::Dead(side) => {
                dead & sides(side).map(|colour| board.stones(colour)).collect()
            }
            Selection::Territory(colour) => Territory::of(&counted).owned_by(colour),
            Selection::Neutral => Territory::of(&counted).neutral(),
            Selection::Listed(points) => on_board(board, points).map(|()| points)?,
        };
        if wanted.is_empty() {
            return Err(Unplayable::task(
                "there is nothing of this kind to select",
                "change the board, or ask for something else",
            ));
        }
        Ok(Self { selection, wanted, counted })
    }

    /// Why a point is not one of those wanted.
    fn objection(&self, game: &Game, point: Point) -> Evidence {
        let board = game.board();
        let by_territory = matches!(self.selection, Selection::Territory(_) | Selection::Neutral);
        let stone = Group::at(if by_territory { &self.counted } else { board }, point);
        let holds = |group: Group| Evidence::of(Fact::StoneAt(point, group.colour));
        let not_joined = |anchor: Point| {
            let fact = |group: Group| Fact::off_the_lines(board, point, group);
            Group::at(board, anchor).map(|group| Evidence::of(fact(group))).unwrap_or_default()
        };
        match (self.selection, stone) {
            _ if !board.size().contains(point) => Evidence::of(Slip::NotOneOfThem(point)),
            (Selection::Listed(_), _) => Evidence::of(Slip::NotOneOfThem(point)),
            (Selection::Group(_) | Selection::Atari(_) | Selection::Dead(_), None) => {
                Evidence::of(Fact::Empty(point))
            }
            (Selection::Liberties(_), Some(group)) => holds(group).and(Slip::LibertiesAreEmpty),
            (Selection::Eyes(_) | Selection::FalseEyes(_), Some(group)) => {
                holds(group).and(Slip::EyesAreEmpty)
            }
            (Selection::Territory(_) | Selection::Neutral, Some(group)) => {
                holds(group).and(Slip::TerritoryIsEmpty)
            }
            (Selection::Illegal(_), Some(group)) => holds(group),
            (Selection::Group(anchor), Some(group)) if board.at(anchor) != Some(group.colour) => {
                holds(group)
            }
            (Selection::Atari(Some(colour)) | Selection::Dead(Some(colour)), Some(group))
                if colour != group.colour =>
            {
                holds(group)
            }
            (Selection::Liberties(anchor) | Selection::Group(anchor), _) => not_joined(anchor),
            (Selection::Atari(_), Some(group)) => {
                Evidence::of(Fact::Liberties(group)).mark(Mark::Liberty, group.liberties)
            }
            (Selection::Dead(_), Some(group)) => alive(board, group),
            (Selection::Eyes(anchor) | Selection::FalseEyes(anchor), None) => board
                .at(anchor)
                .map(|colour| eye_at(&Eyes::of(board, colour, anchor.into()), point))
                .unwrap_or_default(),
            (Selection::Illegal(_), None) => narration::legality(game, point).1,
            (Selection::Territory(colour), None) => leak(&self.counted, point, colour),
            (Selection::Neutral, None) => ownership(&self.counted, point).1,
        }
    }

    fn confirmation(&self, game: &Game) -> Evidence {
        let (board, wanted) = (game.board(), self.wanted);
        let about = |stone: Point, fact: fn(Group) -> Fact| {
            Group::at(board, stone).map(|group| Evidence::of(fact(group))).unwrap_or_default()
        };
        match self.selection {
            Selection::Liberties(stone) => {
                about(stone, Fact::Liberties).mark(Mark::Liberty, wanted)
            }
            Selection::Group(stone) => about(stone, Fact::GroupSize).mark(Mark::Focus, wanted),
            Selection::Atari(_) => {
                let groups = sides(None)
                    .flat_map(|colour| board.groups(colour))
                    .filter(|stones| stones.meets(wanted));
                Evidence::of(Fact::InAtari(
                    groups.filter_map(|stones| Group::weakest(board, stones)).collect(),
                ))
                .mark(Mark::Atari, wanted)
            }
            Selection::Eyes(stone) => {
                let eyes = board.at(stone).map(|colour| {
                    Evidence::of(Fact::Eyes(colour, board.size().parts(wanted).collect()))
                });
                eyes.unwrap_or_default().mark(Mark::Eye, wanted)
            }
            Selection::FalseEyes(_) => wanted
                .iter()
                .fold(Evidence::default(), |all, point| all.then(self.objection(game, point))),
            Selection::Illegal(_) => Evidence::default().mark(Mark::Forbidden, wanted),
            Selection::Dead(_) => Evidence::of(Fact::Dead(wanted)).mark(Mark::Dead, wanted),
            Selection::Territory(colour) => {
                let amount = Fact::Amount(Quantity::Territory(colour), Score::whole(wanted.len()));
                Evidence::of(amount).mark(Mark::Territory(colour), wanted)
            }
            Selection::Neutral => Evidence::default().mark(Mark::Neutral, wanted),
            Selection::Listed(_) => Evidence::default().mark(Mark::Focus, wanted),
        }
    }
}

fn alive(board: &Board, group: Group) -> Evidence {
    let eyes = pass_alive(board, group.colour).eyes_of(board.size(), group.stones);
    let evidence = Evidence::of(Fact::NotDead(group));
    if eyes.is_empty() {
        evidence
    } else {
        evidence
            .and(Fact::Eyes(group.colour, board.size().parts(eyes).collect()))
            .mark(Mark::Eye, eyes)
    }
}

impl Judge for Select {
    fn prompt(&self, _game: &Game) -> Prompt {
        Prompt::Points
    }

    fn judge(&mut self, game: &Game, answer: Answer, _after: &Game) -> Option<Ruling> {
        let Answer::Points(chosen) = answer else { return None };
        if chosen == self.wanted {
            return Some(Ruling::new(Verdict::Correct).showing(self.confirmation(game)));
        }
        let (wrong, found) = (chosen - self.wanted, chosen & self.wanted);
        let mut evidence =
            wrong.first().map(|point| self.objection(game, point)).unwrap_or_default();
        if wrong.len() > 1 {
            evidence = evidence.and(Slip::MoreWrong(wrong.len() - 1));
        }
        let left_behind = (game.board().groups_at(found) & self.wanted) - found;
        if let (Selection::Atari(_) | Selection::Dead(_), Some(stone)) =
            (self.selection, (game.board().size().beside(left_behind) & found).first())
        {
            evidence = evidence.and(Slip::PartOfGroup(stone));
        }
        let progress =
            Slip::Found { selection: self.selection, found: found.len(), total: self.wanted.len() };
        Some(
            Ruling::new(Verdict::NotYet).showing(
                evidence.and(progress).mark(Mark::Selected, found).mark(Mark::Wrong, wrong),
            ),
        )
    }

    fn solution(&mut self, _game: &Game) -> Option<Answer> {
        Some(Answer::Points(self.wanted))
    }

    fn idea(&mut self, _game: &Game) -> Clue {
        Clue::Select(self.selection)
    }

    fn area(&mut self, game: &Game, window: Window) -> Evidence {
        match self.wanted.only() {
            Some(point) if game.board().at(point).is_none() => area_around(game, point, window),
            _ => Evidence::of(Clue::Some).mark(
                Mark::Hint,
                self.wanted.iter().take(self.wanted.len().div_ceil(2)).collect::<PointSet>(),
            ),
        }
    }

    fn turns_on_liberties(&self) -> bool {
        !matches!(self.selection, Selection::Territory(_) | Selection::Neutral | Selection::Dead(_))
    }
}
