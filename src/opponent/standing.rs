//! Which stones of a whole board are dead, and which are in seki: by proof, or else by estimate.

use super::{Outlook, walls};
use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, Game, PointSet, Reckoning, Territory};
use crate::solver::{Limits, Position};
use crate::status::{Effort, Reading, Stake, Status, status};

const POSITIONS: u64 = 10_000;
const LARGEST_SPACE: usize = 18;

/// Groups of both colours that live side by side without two eyes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seki {
    pub stones: PointSet,
    /// The neutral points that touch no other stones. A double ko can have none.
    pub shared: PointSet,
    /// If not, only one side of it could be read.
    pub is_proved: bool,
}

pub(crate) struct Standing {
    pub dead: PointSet,
    /// Those of the dead stones that are no estimate.
    pub proved: PointSet,
    /// The stones that are proved to hang on the next move, or on a ko.
    pub(super) contested: PointSet,
    pub sekis: Vec<Seki>,
    pub outlook: Outlook,
}

impl Standing {
    /// While the game goes on.
    pub(crate) fn during(game: &Game, limits: &Limits) -> Self {
        let outlook = Outlook::of(game);
        Self::correcting(outlook.dead(), outlook, &Position::of(game), limits)
    }

    /// Once both sides have passed. It is the same however the board came about.
    pub(crate) fn at_the_end(board: &Board, limits: &Limits) -> Self {
        let position = Position::new(*board, Colour::Black);
        let outlook = Outlook::of(&position.game());
        Self::correcting(outlook.dead_at_the_end(), outlook, &position, limits)
    }

    pub(crate) fn in_seki(&self) -> PointSet {
        self.sekis.iter().map(|seki| seki.stones).collect()
    }

    /// The score without `dead`. The players may have agreed that one side of a seki is among them.
    pub(crate) fn reckon(&self, game: &Game, dead: PointSet) -> Reckoning {
        let sekis = self.sekis.iter().map(|seki| seki.stones);
        game.reckon(dead, sekis.filter(|stones| !stones.meets(dead)).collect())
    }

    fn correcting(guess: PointSet, outlook: Outlook, position: &Position, limits: &Limits) -> Self {
        let board = &position.board;
        let is_caught = |group: PointSet| {
            status(position, group, Stake::Stones, &effort(limits))
                .is_some_and(|reading| reading.status == Status::Dead)
        };
        let (mut living, mut in_seki, mut kills) = (PointSet::EMPTY, PointSet::EMPTY, Vec::new());
        let mut contested = PointSet::EMPTY;
        for group in Colour::BOTH.into_iter().flat_map(|colour| board.groups(colour)) {
            let Some((reading, _)) = read(position, &outlook, group, limits) else { continue };
            match reading.status {
                Status::Seki => in_seki |= group,
                // A group that lives may still have to give up some of its stones.
                Status::Alive if group.meets(guess) && !is_caught(group) => living |= group,
                Status::Dead => kills.push((group, reading.wall(board))),
                Status::Unsettled | Status::Ko => contested |= group,
                Status::Alive => {}
            }
        }
        let doubted = guess - living - in_seki;
        let is_hemmed_in =
            |group: PointSet| !(foes(board, group, board.empty_points()) - doubted).is_empty();
        // Captors that could not be read must at least look alive.
        let killed: PointSet = kills
            .into_iter()
            .filter(|&(group, wall)| !wall.meets(doubted) && is_hemmed_in(group))
            .map(|(group, _)| group)
            .collect();
        // Of two groups that touch, only one can be dead.
        let proved = killed - foes(board, killed, PointSet::EMPTY);
        // Without these, a group in seki would have the eyes that it is proved to lack.
        // That does not go for stones that merely wait inside the eye of a dead group.
        let outer = Colour::BOTH
            .into_iter()
            .flat_map(|colour| board.size().parts(in_seki & board.stones(colour)))
            .filter(|&group| is_hemmed_in(group))
            .collect();
        let partners = (foes(board, outer, board.empty_points()) & doubted) - proved;
        let dead = (doubted - partners - foes(board, proved, board.empty_points())) | proved;
        let sekis = sekis(&board.without(dead), in_seki, partners);
        Self { dead, proved, contested, sekis, outlook }
    }
}

fn effort(limits: &Limits) -> Effort {
    Effort {
        limits: Limits { positions: POSITIONS, ..limits.clone() },
        largest_space: LARGEST_SPACE,
    }
}

/// A group's status if the settled territories around it hold, and the position that was read.
pub(super) fn read(
    position: &Position,
    outlook: &Outlook,
    group: PointSet,
    limits: &Limits,
) -> Option<(Reading, Position)> {
    let mut sealed = *position;
    sealed.board = walls::fortified(&position.board, outlook, group);
    Some((status(&sealed, group, Stake::Life, &effort(limits))?, sealed))
}

/// The enemy groups that touch `stones`, or one of their liberties among `open`.
fn foes(board: &Board, stones: PointSet, open: PointSet) -> PointSet {
    let of = |colour: Colour| {
        let own = stones & board.stones(colour);
        let reach = board.size().beside(own | (board.liberties_of(own) & open));
        board.groups_at(reach & board.stones(colour.opponent()))
    };
    Colour::BOTH.into_iter().map(of).collect()
}

fn sekis(board: &Board, proved: PointSet, partners: PointSet) -> Vec<Seki> {
    let (size, all) = (board.size(), proved | partners);
    let inner: PointSet = size
        .parts(Territory::of(board).neutral())
        .filter(|&part| !size.beside(part).meets(board.occupied() - all))
        .collect();
    let seki = |part: PointSet| Seki {
        stones: part & all,
        shared: part & inner,
        is_proved: !part.meets(partners),
    };
    size.parts(all | board.liberties_of(all) | inner)
        .map(seki)
        .filter(|seki| Colour::BOTH.into_iter().all(|side| seki.stones.meets(board.stones(side))))
        .collect()
}
