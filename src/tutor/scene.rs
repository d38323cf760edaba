use serde::{Serialize, Serializer};
use serde_json::json;

use crate::content::{Sign, Signs, Window, points_by_sign};
use crate::format::writing::colour_word;
use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, Game, Point, PointSet};
use crate::solver::Fate;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Mark {
    /// Whatever the text is talking about.
    Focus,
    Liberty,
    Atari,
    Eye,
    /// An eye of several points. With a sign of an eye on each, it would read as several.
    LargeEye,
    FalseEye,
    Ko,
    Forbidden,
    Territory(Colour),
    /// Likely to end as its territory, by an estimate.
    Likely(Colour),
    Neutral,
    Dead,
    /// Stones that may be dead, by an estimate.
    Doubtful,
    /// Where stones have just been captured.
    Captured,
    /// A way over empty points.
    Path,
    Hint,
    /// In a review, the move that looks better than the one played.
    Better,
    /// Two points that the text sets side by side.
    LetterA,
    LetterB,
    /// A teacher's own.
    Drawn(Sign),
    Selected,
    Wrong,
    /// What a move here leads to. `None` is unknown.
    Fate(Option<Fate>),
}

impl Mark {
    /// The letter that it writes on the board, in lower case.
    pub(crate) fn letter(self) -> Option<char> {
        match self {
            Self::LetterA => Some('a'),
            Self::LetterB => Some('b'),
            Self::Drawn(Sign::Letter(letter)) => letter.to_lowercase().next(),
            _ => None,
        }
    }

    /// A letter or a number needs no legend.
    pub(crate) const fn explains_itself(self) -> bool {
        matches!(self, Self::Drawn(sign) if sign.is_label())
    }
}

pub(super) fn drawn(signs: &Signs) -> Marks {
    points_by_sign(signs).into_iter().map(|(sign, points)| (Mark::Drawn(sign), points)).collect()
}

impl Serialize for Mark {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let kind = <&str>::from(self);
        match self {
            Self::Territory(colour) | Self::Likely(colour) => {
                serializer.collect_str(&format_args!("{}-{kind}", colour_word(*colour)))
            }
            Self::Fate(Some(fate)) => serializer.collect_str(&format_args!("{kind}-{fate}")),
            Self::Drawn(sign) => serializer.collect_str(&format_args!("{kind}-{sign}")),
            _ => serializer.serialize_str(kind),
        }
    }
}

/// Where marks overlap, the later one shows.
pub(super) type Marks = Vec<(Mark, PointSet)>;

/// A picture of the board, for a front end to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scene {
    pub board: Board,
    pub window: Window,
    pub last: Option<Point>,
    /// The stones of a line of play, each with its number in that line.
    pub numbers: Vec<(Point, usize)>,
    /// The numbers are a teacher's, whose text may name the stones by them.
    pub has_named_numbers: bool,
    marks: Marks,
}

/// Points are written by name, so that the public types of the rules promise no serial form.
impl Serialize for Scene {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let names =
            |points: PointSet| points.iter().map(|point| point.to_string()).collect::<Vec<_>>();
        let (size, Window { left, right, bottom, top }) = (self.board.size(), self.window);
        let numbers = self.numbers.iter().map(|(point, number)| (point.to_string(), number));
        json!({
            "size": [size.width(), size.height()],
            "window": {"left": left, "right": right, "bottom": bottom, "top": top},
            "black": names(self.board.stones(Colour::Black)),
            "white": names(self.board.stones(Colour::White)),
            "last": self.last.map(|point| point.to_string()),
            "numbers": numbers.collect::<Vec<_>>(),
            "marks": self.marks.iter().map(|&(mark, points)| (mark, names(points))).collect::<Vec<_>>(),
        })
        .serialize(serializer)
    }
}

impl Scene {
    pub(crate) fn new(board: Board, window: Window) -> Self {
        Self {
            board,
            window: window.including(board.occupied() | board.liberties_of(board.occupied())),
            last: None,
            numbers: Vec::new(),
            has_named_numbers: false,
            marks: Vec::new(),
        }
    }

    pub(crate) fn of(game: &Game, window: Window) -> Self {
        Self {
            last: game.last_move().and_then(|played| played.action.point()),
            ..Self::new(*game.board(), window)
        }
    }

    /// Numbers the stones that were played after the game's first `since` moves.
    pub(crate) fn numbered(self, game: &Game, since: usize) -> Self {
        let placed = game.moves().skip(since).filter_map(|played| played.action.point());
        Self { numbers: Vec::new(), has_named_numbers: false, ..self }.with_numbers(placed.zip(1..))
    }

    /// As a game's record does it, in which a pass has a number too.
    pub(super) fn numbered_from(self, game: &Game, since: usize, first: usize) -> Self {
        let moves = game.moves().skip(since).zip(first..);
        let placed = moves.filter_map(|(played, number)| Some((played.action.point()?, number)));
        Self { has_named_numbers: true, ..self }.with_numbers(placed)
    }

    #[must_use]
    pub(crate) fn signed(self, signs: &Signs) -> Self {
        self.marked(drawn(signs))
    }

    fn with_numbers(mut self, numbers: impl Iterator<Item = (Point, usize)>) -> Self {
        for (point, number) in numbers {
            self.numbers.retain(|&(earlier, _)| earlier != point);
            self.numbers.extend(self.board.at(point).map(|_| (point, number)));
        }
        self
    }

    #[must_use]
    pub(crate) fn marked(mut self, marks: impl IntoIterator<Item = (Mark, PointSet)>) -> Self {
        let size = self.board.size();
        let split = |(mark, points): (Mark, PointSet)| {
            let large = if mark == Mark::Eye {
                size.parts(points).filter(|eye| eye.len() > 1).collect()
            } else {
                PointSet::EMPTY
            };
            [(mark, points - large), (Mark::LargeEye, large)]
        };
        for (mark, mut points) in marks
            .into_iter()
            .map(|(mark, points)| (mark, points & size.points()))
            .flat_map(split)
            .filter(|(_, points)| !points.is_empty())
        {
            self.marks.iter_mut().for_each(|(_, earlier)| *earlier -= points);
            if let Mark::Drawn(sign) = mark {
                self.numbers.retain(|&(stone, _)| !points.contains(stone));
                if let Sign::Number(number) = sign {
                    self.has_named_numbers = true;
                    self = self.with_numbers(points.iter().map(|point| (point, number.into())));
                    points &= self.board.empty_points();
                }
            }
            // A letter stands for what the latest words mean by it.
            let is_drawn = |mark: Mark| matches!(mark, Mark::Drawn(_));
            self.marks.retain(|&(earlier, _)| {
                let clashes = earlier == mark || is_drawn(earlier) != is_drawn(mark);
                !(clashes && mark.letter().is_some() && earlier.letter() == mark.letter())
            });
            match self.marks.iter_mut().find(|(earlier, _)| *earlier == mark) {
                Some((_, earlier)) => *earlier |= points,
                None => self.marks.push((mark, points)),
            }
            self.window = self.window.including(points);
        }
        self.marks.retain(|(_, points)| !points.is_empty());
        self
    }

    /// Each kind of mark once, with the points where it shows.
    pub(crate) fn marks(&self) -> &[(Mark, PointSet)] {
        &self.marks
    }

    pub(crate) fn mark_at(&self, point: Point) -> Option<Mark> {
        self.marks.iter().find(|(_, points)| points.contains(point)).map(|&(mark, _)| mark)
    }

    /// The one point that has this letter. Case counts only where the board has both.
    pub(crate) fn lettered(&self, text: &str) -> Option<Point> {
        let letter = text.parse::<char>().ok()?;
        let exact = Mark::Drawn(Sign::Letter(letter));
        let fitting = self.marks.iter().filter(|(mark, _)| mark.letter() == exact.letter());
        fitting.min_by_key(|(mark, _)| *mark != exact)?.1.only()
    }

    pub(crate) fn number_at(&self, point: Point) -> Option<usize> {
        self.numbers.iter().find(|&&(stone, _)| stone == point).map(|&(_, number)| number)
    }

    /// The scene with the liberties of the group at `point` marked, on points that are bare.
    #[must_use]
    pub(crate) fn with_liberties_of(self, point: Point) -> Self {
        let taken: PointSet = self.marks.iter().map(|&(_, points)| points).collect();
        let liberties = (self.board.liberties(point) & self.window.points()) - taken;
        self.marked([(Mark::Liberty, liberties)])
    }
}
