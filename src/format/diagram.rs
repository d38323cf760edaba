//! Reads a board drawn in text, in the many ways that people draw one.

use std::ops::Range;

use crate::content::Sign;
use crate::fault::Flaw;
use crate::rules::{Colour, Point};

/// A point of a diagram, and where it stands in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Cell {
    pub stone: Option<Colour>,
    pub sign: Option<Sign>,
    pub part: Range<usize>,
}

/// A column letter or row number written beside a diagram.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Label {
    /// The column or row that it names, from 0.
    pub index: u8,
    pub part: Range<usize>,
}

/// Which edges of the board a `$$` diagram draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Edges {
    pub top: bool,
    pub bottom: bool,
    pub left: bool,
    pub right: bool,
}

/// A rectangle of points that has yet to be put on a board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Diagram {
    /// Row by row, from the top.
    pub cells: Vec<Cell>,
    /// Where each row is among the cells. They are all of one length, and there is at least one.
    rows: Vec<Range<usize>>,
    /// The letters of the first column.
    pub column_labels: Vec<Label>,
    /// Row numbers, each with its row's place in `rows`.
    pub row_labels: Vec<(usize, Label)>,
    /// Only Sensei's Library notation has these.
    pub edges: Option<Edges>,
    pub to_play: Option<Colour>,
    pub side: Option<u8>,
    /// The number of the move that `to_play` makes.
    pub first_number: u16,
}

/// The characters of a line other than spaces, each with its place in the text.
type Symbols<'a> = &'a [(usize, char)];

/// What a symbol puts on its point.
type Meaning = (Option<Colour>, Option<Sign>);

/// Whether digits that start a row, and digits that end one, are coordinates and not moves.
type Margins = (bool, bool);

const LONGEST_SIDE: usize = 19;
/// The letters of a plain diagram, which go on from the first. The next one is a white stone.
const LETTERS: &str = "abcdefghijklmn";

impl Diagram {
    pub(super) fn parse(text: &str) -> Result<Self, Flaw> {
        Self::read(text, (true, true)).or_else(|flaw| {
            let mut others = [(false, false), (true, false), (false, true)].into_iter();
            others.find_map(|margins| Self::read(text, margins).ok()).ok_or(flaw)
        })
    }

    fn read(text: &str, margins: Margins) -> Result<Self, Flaw> {
        let cells = Vec::with_capacity((text.len() / 2).min(LONGEST_SIDE * LONGEST_SIDE));
        let rows = Vec::with_capacity(LONGEST_SIDE);
        let mut diagram = Self { cells, rows, first_number: 1, ..Self::default() };
        let (mut offset, mut symbols) = (0, Vec::with_capacity(LONGEST_SIDE));
        while offset < text.len() {
            if let Some(next) = diagram.read_plain_row(text, offset) {
                offset = next;
                continue;
            }
            let line = text[offset..].split_inclusive('\n').next().unwrap_or_default();
            let is_blank =
                |letter: char| letter.is_whitespace() || matches!(letter, '\u{200B}' | '\u{FEFF}');
            let drawn = line.char_indices().filter(|&(_, letter)| !is_blank(letter));
            symbols.clear();
            symbols.extend(drawn.map(|(at, letter)| (offset + at, letter)));
            offset += line.len();
            match (symbols.as_slice(), line.trim_start().strip_prefix("$$")) {
                ([], _) => {}
                ([_, _, rest @ ..], Some(after)) => {
                    diagram.read_senseis_line(after, rest, &text[offset..])?
                }
                (symbols, _) => diagram.read_line(symbols, margins)?,
            }
        }
        if diagram.edges.is_none() {
            diagram.settle_letters(text)?;
        }
        diagram.check_shape()?;
        diagram.check_numbers()?;
        Ok(diagram)
    }

    pub(super) fn width(&self) -> u8 {
        self.rows[0].len() as u8
    }

    pub(super) fn height(&self) -> u8 {
        self.rows.len() as u8
    }

    /// Nearly every line is a row that fits and holds only `X`, `O` and `.`. If the one at `offset` is,
    /// it is read, and the result is where the next begins.
    fn read_plain_row(&mut self, text: &str, offset: usize) -> Option<usize> {
        let (start, mut end) = (self.cells.len(), offset);
        let room = if self.rows.len() < LONGEST_SIDE { LONGEST_SIDE } else { 0 };
        for byte in text[offset..].bytes().take_while(|&byte| byte != b'\n') {
            end += 1;
            if byte == b' ' {
                continue;
            }
            // By table, since a processor cannot guess which comes next.
            let stone = [None, Some(Colour::Black), Some(Colour::White)]
                [usize::from(byte == b'X') + 2 * usize::from(byte == b'O')];
            if (self.cells.len() - start == room) | (stone.is_none() & (byte != b'.')) {
                self.cells.truncate(start);
                return None;
            }
            self.cells.push(Cell { stone, sign: None, part: end - 1..end });
        }
        self.rows.extend(Some(start..self.cells.len()).filter(|row| !row.is_empty()));
        Some(end + 1)
    }

    fn read_line(&mut self, symbols: Symbols, (left, right): Margins) -> Result<(), Flaw> {
        if is_rule(symbols) {
            return Ok(());
        }
        if let Some(label) = column_label(symbols)? {
            self.column_labels.push(label);
            return Ok(());
        }
        let digits = |group: Option<Symbols>, is_margin: bool| {
            group.filter(|group| is_margin && group[0].1.is_ascii_digit()).map_or(0, <[_]>::len)
        };
        let (leading, rest) = symbols.split_at(digits(numbers_whole(symbols).next(), left));
        let (rest, trailing) =
            rest.split_at(rest.len() - digits(numbers_whole(rest).next_back(), right));
        for digits in [leading, trailing].into_iter().filter(|digits| !digits.is_empty()) {
            let number: String = digits.iter().map(|&(_, digit)| digit).collect();
            let index = number
                .parse::<u8>()
                .ok()
                .and_then(|number| number.checked_sub(1))
                .filter(|_| !without_bars(rest).0.is_empty());
            let index = index.ok_or_else(|| unknown_symbol(digits[0]))?;
            self.row_labels.push((self.rows.len(), Label { index, part: span(digits) }));
        }
        let row = without_bars(rest).0;
        let is_spaced = row.windows(2).any(|pair| !touch(&pair[0], &pair[1]));
        let groups = row.chunk_by(|one, next| is_spaced && are_one_number(one, next));
        self.push_row(row, groups, plain_meaning)
    }

    /// `after` is the line after its `$$`, and `below` is the rest of the text.
    fn read_senseis_line(
        &mut self,
        after: &str,
        symbols: Symbols,
        below: &str,
    ) -> Result<(), Flaw> {
        let is_first = self.edges.is_none();
        let edges = self.edges.get_or_insert_default();
        if is_rule(symbols) {
            *(if self.rows.is_empty() { &mut edges.top } else { &mut edges.bottom }) = true;
        } else if is_first && is_title(after, symbols, below) {
            let options = after.split(char::is_whitespace).next().unwrap_or_default();
            self.to_play = [('B', Colour::Black), ('W', Colour::White)]
                .into_iter()
                .find(|&(letter, _)| options.starts_with(letter))
                .map(|(_, colour)| colour);
            let mut numbers = options.trim_start_matches(['B', 'W', 'c']).split('m');
            self.side = numbers.next().and_then(|side| side.parse().ok());
            let first = numbers.next().and_then(|first| first.parse().ok());
            self.first_number = first.filter(|first| (1..990).contains(first)).unwrap_or(1);
        } else if !symbols.is_empty() && !matches!(symbols[0].1, '[' | '{') {
            let (row, left, right) = without_bars(symbols);
            (edges.left, edges.right) = (edges.left || left, edges.right || right);
            let first = self.first_number;
            self.push_row(row, row.chunks(1), |group| senseis_meaning(group[0].1, first))?;
        }
        Ok(())
    }

    /// A `b` is a black stone, unless an `a` shows that the diagram has letters. A letter out of the
    /// alphabet's order is a slip of the finger.
    fn settle_letters(&mut self, text: &str) -> Result<(), Flaw> {
        let symbol = |cell: &Cell| text[cell.part.clone()].chars().next().unwrap_or_default();
        if self.cells.iter().all(|cell| !matches!(cell.sign, Some(Sign::Letter(_)))) {
            return Ok(());
        }
        let mut cells: Vec<&mut Cell> = self.cells.iter_mut().collect();
        let has = |cells: &[&mut Cell], letter: char| cells.iter().any(|own| symbol(own) == letter);
        let second = [('a', 'b'), ('A', 'B')].into_iter().find(|pair| has(&cells, pair.0));
        let has_initials = has(&cells, 'w') || has(&cells, 'W');
        let mut seconds =
            cells.iter_mut().filter(|cell| Some(symbol(cell)) == second.map(|pair| pair.1));
        if let Some(cell) = seconds.next() {
            if has_initials || seconds.next().is_some() {
                return Err(Flaw::new(
                    format!("`{}` could be a letter or a black stone", symbol(cell)),
                    "in a diagram with letters, write X for Black and O for White",
                )
                .in_part(cell.part.clone()));
            }
            (cell.stone, cell.sign) = (None, Some(Sign::Letter(symbol(cell))));
        }
        cells.retain(|cell| matches!(cell.sign, Some(Sign::Letter(_))));
        let lower = |cell: &Cell| symbol(cell).to_ascii_lowercase();
        let is_used = |letter: char| letter == 'i' || cells.iter().any(|own| lower(own) == letter);
        let unused = LETTERS.chars().find(|&letter| !is_used(letter)).unwrap_or('z');
        match cells.iter().find(|cell| lower(cell) > unused) {
            Some(cell) => Err(unknown_symbol((cell.part.start, symbol(cell)))),
            None => Ok(()),
        }
    }

    fn check_numbers(&self) -> Result<(), Flaw> {
        let mut seen = Vec::new();
        for cell in &self.cells {
            let Some(Sign::Number(number)) = cell.sign else { continue };
            if seen.contains(&number) {
                let message = format!("move {number} is in the diagram twice");
                return Err(Flaw::new(message, "give each move a number of its own")
                    .in_part(cell.part.clone()));
            }
            seen.push(number);
        }
        Ok(())
    }

    /// `groups` are the `symbols`, point by point.
    fn push_row<'s>(
        &mut self,
        symbols: Symbols,
        groups: impl IntoIterator<Item = Symbols<'s>>,
        meaning: impl Fn(Symbols) -> Option<Meaning>,
    ) -> Result<(), Flaw> {
        let start = self.cells.len();
        for group in groups {
            let (stone, sign) = meaning(group).ok_or_else(|| unknown_symbol(group[0]))?;
            self.cells.push(Cell { stone, sign, part: span(group) });
        }
        let row = start..self.cells.len();
        if row.len() > LONGEST_SIDE || self.rows.len() == LONGEST_SIDE {
            return Err(Flaw::new("the diagram is larger than 19 by 19", "remove rows or columns")
                .in_part(span(symbols)));
        }
        self.rows.extend(Some(row).filter(|row| !row.is_empty()));
        Ok(())
    }

    fn check_shape(&self) -> Result<(), Flaw> {
        // The odd row out is the one at fault, even if it is the first.
        let lengths = || self.rows.iter().map(Range::len);
        let usual = lengths()
            .rev()
            .max_by_key(|&length| lengths().filter(|&other| other == length).count());
        let usual = usual.ok_or_else(|| {
            Flaw::new(
                "the diagram is empty",
                "draw rows of X for Black, O for White and . for an empty point",
            )
        })?;
        match self.rows.iter().find(|row| row.len() != usual) {
            Some(row) => Err(Flaw::new(
                format!("this row has {} points, but the others have {usual}", row.len()),
                "make every row the same length, with . for each empty point",
            )
            .in_part(self.cells[row.start].part.start..self.cells[row.end - 1].part.end)),
            None => Ok(()),
        }
    }
}

fn plain_meaning(group: Symbols) -> Option<Meaning> {
    Some(match group[0].1 {
        'X' | 'x' | 'B' | 'b' | '●' | '⚫' => (Some(Colour::Black), None),
        'O' | 'o' | 'W' | 'w' | '○' | '◯' | '⚪' => (Some(Colour::White), None),
        '.' | '+' | ',' | '·' => (None, None),
        '1'..='9' => (None, Some(Sign::label(&String::from_iter(group.iter().map(|own| own.1)))?)),
        letter if LETTERS.contains(letter.to_ascii_lowercase()) => {
            (None, Some(Sign::Letter(letter)))
        }
        _ => return None,
    })
}

/// `first` is the number that a 1 stands for. A 0 is the tenth move.
fn senseis_meaning(symbol: char, first: u16) -> Option<Meaning> {
    let marked = [
        ("XO.", None),
        ("BWC", Some(Sign::Circle)),
        ("#@S", Some(Sign::Square)),
        ("YQT", Some(Sign::Triangle)),
        ("ZPM", Some(Sign::Cross)),
    ];
    let stones = [Some(Colour::Black), Some(Colour::White), None];
    match symbol {
        ',' | '+' => Some((None, None)),
        'a'..='z' => Some((None, Some(Sign::Letter(symbol)))),
        '0'..='9' => {
            Some((None, Some(Sign::Number(first + (symbol.to_digit(10)? as u16 + 9) % 10))))
        }
        _ => marked.iter().find_map(|&(symbols, sign)| Some((stones[symbols.find(symbol)?], sign))),
    }
}

/// The first line is a title, unless it can only be meant as a row.
fn is_title(after: &str, symbols: Symbols, below: &str) -> bool {
    let has_words = after
        .split_whitespace()
        .any(|word| word.chars().filter(char::is_ascii_lowercase).count() > 1);
    let has_options =
        after.starts_with(|letter: char| letter.is_ascii_alphanumeric() && !"XO".contains(letter));
    let has_empty_points =
        after.split_whitespace().any(|word| word.chars().all(|own| ".,|".contains(own)));
    let next = below.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
    let next = next.trim_start().trim_start_matches('$').replace(char::is_whitespace, "");
    let fits = (next.is_empty() || next.contains('-') || next.chars().count() == symbols.len())
        && symbols.iter().all(|&(_, symbol)| symbol == '|' || senseis_meaning(symbol, 1).is_some());
    let has_rows_below =
        below.lines().filter(|line| line.contains("$$")).any(|line| !line.contains('-'));
    let is_above_edge = next.contains('-') && has_rows_below;
    has_words || has_options || is_above_edge || !(has_empty_points || fits)
}

const fn touch(&(at, letter): &(usize, char), next: &(usize, char)) -> bool {
    at + letter.len_utf8() == next.0
}

/// The symbols one by one, but for digits that touch.
fn numbers_whole(symbols: Symbols<'_>) -> impl DoubleEndedIterator<Item = Symbols<'_>> {
    symbols.chunk_by(are_one_number)
}

const fn are_one_number(one: &(usize, char), next: &(usize, char)) -> bool {
    one.1.is_ascii_digit() && next.1.is_ascii_digit() && touch(one, next)
}

fn span(symbols: Symbols) -> Range<usize> {
    match (symbols.first(), symbols.last()) {
        (Some(&(start, _)), Some(&(last, letter))) => start..last + letter.len_utf8(),
        _ => 0..0,
    }
}

/// A line such as `+-----+`.
fn is_rule(symbols: Symbols) -> bool {
    symbols.iter().any(|&(_, letter)| letter == '-')
        && symbols.iter().all(|&(_, letter)| "-+|".contains(letter))
}

/// The row, and whether a `|` stood on its left and on its right.
fn without_bars(symbols: Symbols<'_>) -> (Symbols<'_>, bool, bool) {
    let (symbols, left) =
        if let [(_, '|'), rest @ ..] = symbols { (rest, true) } else { (symbols, false) };
    if let [rest @ .., (_, '|')] = symbols { (rest, left, true) } else { (symbols, left, false) }
}

/// The first letter of a line such as `A B C D E`.
fn column_label(symbols: Symbols) -> Result<Option<Label>, Flaw> {
    if !symbols.iter().all(|(_, letter)| letter.is_ascii_alphabetic()) {
        return Ok(None);
    }
    let letters: String = symbols.iter().map(|(_, letter)| letter.to_ascii_uppercase()).collect();
    if letters.len() < 2 && letters != "A" {
        return Ok(None);
    }
    if let Some(at) = letters.find('I').filter(|_| "ABCDEFGHIJKLMNOPQRST".contains(&letters)) {
        let flaw = Flaw::new(
            "Go boards have no column I",
            "letter the columns H, J, K, and name the points to match",
        );
        return Err(flaw.in_part(span(&symbols[at..=at])));
    }
    let index =
        Point::column_of_letter(symbols[0].1).filter(|_| "ABCDEFGHJKLMNOPQRST".contains(&letters));
    Ok(index.map(|index| Label { index, part: span(symbols) }))
}

fn unknown_symbol(symbol: (usize, char)) -> Flaw {
    let remedy = match symbol.1 {
        '0' => "that is a zero: a white stone is the letter O",
        '…' => {
            "your editor has joined three dots into one character: type them again with spaces between"
        }
        letter if letter.is_ascii_alphabetic() => {
            "write X for Black, O for White and . for an empty point; letters go a, b, c in order, and any other goes under `labels`"
        }
        _ => "write X for Black, O for White and . for an empty point",
    };
    Flaw::new(format!("`{}` is not a stone or an empty point", symbol.1), remedy)
        .in_part(span(&[symbol]))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A tab is a space to the full reading, and keeps a line from the quick one.
    #[test]
    fn plain_rows_are_read_as_any_others_are() {
        let (mut random, mut sound) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..2_000 {
            let (width, height) = (random.usize(1..=21), random.usize(1..=21));
            let mut symbol = || {
                let symbols = if random.u8(..) > 0 { "XO." } else { "a1 |" };
                random.choice(symbols.bytes()).map(char::from)
            };
            let mut row =
                || (0..width).flat_map(|_| [symbol().unwrap(), ' ']).chain(['\n']).collect();
            let text = (0..height).map(|_| row()).collect::<Vec<String>>().concat();
            let quick = Diagram::parse(&text);
            assert_eq!(quick, Diagram::parse(&text.replace(' ', "\t")), "{text}");
            sound += usize::from(quick.is_ok());
        }
        assert!((500..1_900).contains(&sound), "{sound}");
    }
}
