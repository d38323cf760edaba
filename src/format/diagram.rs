//! Reads a board drawn in text, in the many ways that people draw one.

use std::ops::Range;

use crate::fault::Flaw;
use crate::rules::{Colour, Point};

/// A point of a diagram, and where it stands in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Cell {
    pub stone: Option<Colour>,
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
    /// From the top; all of one length, and never empty.
    pub rows: Vec<Vec<Cell>>,
    /// The letters of the first column.
    pub column_labels: Vec<Label>,
    /// Row numbers, each with its row's place in `rows`.
    pub row_labels: Vec<(usize, Label)>,
    /// Only Sensei's Library notation has these.
    pub edges: Option<Edges>,
    pub to_play: Option<Colour>,
    pub side: Option<u8>,
}

/// The characters of a line other than spaces, each with its place in the text.
type Symbols<'a> = &'a [(usize, char)];

const LONGEST_SIDE: usize = 19;

impl Diagram {
    pub(super) fn parse(text: &str) -> Result<Self, Flaw> {
        let mut diagram = Self::default();
        let (mut offset, mut symbols) = (0, Vec::new());
        for line in text.split_inclusive('\n') {
            let is_blank =
                |letter: char| letter.is_whitespace() || matches!(letter, '\u{200B}' | '\u{FEFF}');
            let drawn = line.char_indices().filter(|&(_, letter)| !is_blank(letter));
            symbols.clear();
            symbols.extend(drawn.map(|(at, letter)| (offset + at, letter)));
            offset += line.len();
            match (symbols.as_slice(), line.trim_start().strip_prefix("$$")) {
                ([], _) => {}
                ([_, _, rest @ ..], Some(after)) => diagram.read_senseis_line(after, rest)?,
                (symbols, _) => diagram.read_line(symbols)?,
            }
        }
        diagram.check_shape()?;
        Ok(diagram)
    }

    pub(super) fn width(&self) -> u8 {
        self.rows[0].len() as u8
    }

    pub(super) fn height(&self) -> u8 {
        self.rows.len() as u8
    }

    fn read_line(&mut self, symbols: Symbols) -> Result<(), Flaw> {
        if is_rule(symbols) {
            return Ok(());
        }
        if let Some(label) = column_label(symbols)? {
            self.column_labels.push(label);
            return Ok(());
        }
        let is_digit = |&&(_, letter): &&(usize, char)| letter.is_ascii_digit();
        let (leading, rest) = symbols.split_at(symbols.iter().take_while(is_digit).count());
        let (rest, trailing) =
            rest.split_at(rest.len() - rest.iter().rev().take_while(is_digit).count());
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
        self.push_row(without_bars(rest).0, |letter| match letter {
            'X' | 'x' | 'B' | 'b' | '●' | '⚫' => Some(Some(Colour::Black)),
            'O' | 'o' | 'W' | 'w' | '○' | '◯' | '⚪' => Some(Some(Colour::White)),
            '.' | '+' | ',' | '·' => Some(None),
            _ => None,
        })
    }

    /// `after` is the line after its `$$`.
    fn read_senseis_line(&mut self, after: &str, symbols: Symbols) -> Result<(), Flaw> {
        let is_first = self.edges.is_none();
        let edges = self.edges.get_or_insert_default();
        let stone = |letter: char| match letter {
            'X' | 'B' | '#' | 'Y' | 'Z' => Some(Some(Colour::Black)),
            'O' | 'W' | '@' | 'Q' | 'P' => Some(Some(Colour::White)),
            '.' | ',' | '+' | 'C' | 'S' | 'T' | 'M' | 'a'..='z' => Some(None),
            _ => None,
        };
        let has_words = after
            .split_whitespace()
            .any(|word| word.chars().filter(char::is_ascii_lowercase).count() > 1);
        if is_rule(symbols) {
            *(if self.rows.is_empty() { &mut edges.top } else { &mut edges.bottom }) = true;
        } else if is_first
            && (has_words
                || after.starts_with(|letter: char| {
                    letter.is_ascii_alphanumeric() && !"XO".contains(letter)
                }))
        {
            let options = after.split(char::is_whitespace).next().unwrap_or_default();
            self.to_play = [('B', Colour::Black), ('W', Colour::White)]
                .into_iter()
                .find(|&(letter, _)| options.starts_with(letter))
                .map(|(_, colour)| colour);
            self.side = options
                .trim_start_matches(['B', 'W', 'c'])
                .split('m')
                .next()
                .and_then(|side| side.parse().ok());
        } else if !symbols.is_empty() && !matches!(symbols[0].1, '[' | '{') {
            let (row, left, right) = without_bars(symbols);
            (edges.left, edges.right) = (edges.left || left, edges.right || right);
            if let Some(digit) = row.iter().find(|(_, letter)| letter.is_ascii_digit()) {
                let flaw = Flaw::new(
                    "a numbered move is not a stone",
                    "write X or O for a stone that is there, or . for a move still to come",
                );
                return Err(flaw.in_part(span(&[*digit])));
            }
            self.push_row(row, stone)?;
        }
        Ok(())
    }

    fn push_row(
        &mut self,
        symbols: Symbols,
        stone: impl Fn(char) -> Option<Option<Colour>>,
    ) -> Result<(), Flaw> {
        let mut row = Vec::with_capacity(symbols.len());
        for &symbol in symbols {
            let stone = stone(symbol.1).ok_or_else(|| unknown_symbol(symbol))?;
            row.push(Cell { stone, part: span(&[symbol]) });
        }
        if row.len() > LONGEST_SIDE || self.rows.len() == LONGEST_SIDE {
            return Err(Flaw::new("the diagram is larger than 19 by 19", "remove rows or columns")
                .in_part(span(symbols)));
        }
        self.rows.extend(Some(row).filter(|row| !row.is_empty()));
        Ok(())
    }

    fn check_shape(&self) -> Result<(), Flaw> {
        // The odd row out is the one at fault, even if it is the first.
        let lengths = || self.rows.iter().map(Vec::len);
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
            .in_part(row[0].part.start..row[row.len() - 1].part.end)),
            None => Ok(()),
        }
    }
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
        _ => "write X for Black, O for White and . for an empty point",
    };
    Flaw::new(format!("`{}` is not a stone or an empty point", symbol.1), remedy)
        .in_part(span(&[symbol]))
}
