//! The syntax of SGF. It keeps its own stack, since a file may nest once for every move.

use crate::fault::Flaw;
use crate::format::limits::{SGF_GAMES, SGF_NODES};

/// A flaw, and its offset in the text.
pub(super) type Error = (Flaw, usize);

pub(super) const MOVES: [&str; 2] = ["B", "W"];
pub(super) const SETUP: [&str; 3] = ["AB", "AW", "AE"];
/// The properties whose value is free text, in which a careless writer leaves a `]` unescaped.
const TEXTS: [&str; 18] = [
    "C", "N", "GC", "GN", "EV", "PC", "PB", "PW", "BT", "WT", "BR", "WR", "SO", "AN", "US", "CP",
    "RO", "ON",
];

#[derive(Debug, Default)]
pub(super) struct Node {
    pub offset: usize,
    pub properties: Vec<(String, String)>,
    /// Indexes into the tree's nodes. The first is the main line.
    pub children: Vec<usize>,
}

impl Node {
    pub(super) fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        self.properties
            .iter()
            .filter(move |(given, _)| given == name)
            .map(|(_, value)| value.as_str())
    }

    pub(super) fn value(&self, name: &str) -> Option<&str> {
        self.values(name).next()
    }

    pub(super) fn has_any(&self, names: &[&str]) -> bool {
        self.properties.iter().any(|(name, _)| names.contains(&name.as_str()))
    }

    pub(super) fn has_move(&self) -> bool {
        self.has_any(&MOVES)
    }

    pub(super) fn has_setup(&self) -> bool {
        self.has_any(&SETUP)
    }

    pub(super) fn remove(&mut self, name: &str) {
        self.properties.retain(|(given, _)| given != name);
    }

    pub(super) fn set(&mut self, name: &str, value: String) {
        self.remove(name);
        self.properties.push((name.to_owned(), value));
    }
}

/// One game. The first node is its root, and each node comes before its children.
#[derive(Debug, Default)]
pub(super) struct Tree {
    pub offset: usize,
    pub nodes: Vec<Node>,
    /// What had to be repaired or left out in reading it.
    pub notes: Vec<String>,
}

impl Tree {
    /// Indexes into the nodes, from the root on.
    pub(super) fn main_line(&self) -> Vec<usize> {
        std::iter::successors(Some(0), |&at| self.nodes[at].children.first().copied()).collect()
    }

    /// Says each thing once, however often it happens.
    pub(super) fn note(&mut self, note: &str) {
        if !self.notes.iter().any(|said| said == note) {
            self.notes.push(note.to_owned());
        }
    }

    fn add_node(&mut self, parent: Option<usize>, offset: usize) -> Result<usize, Error> {
        let index = self.nodes.len();
        SGF_NODES.allows(index + 1).map_err(|flaw| (flaw, offset))?;
        parent.into_iter().for_each(|parent| self.nodes[parent].children.push(index));
        self.nodes.push(Node { offset, ..Node::default() });
        Ok(index)
    }
}

/// Every game in the text. Whatever stands before, between or after them is passed over.
pub(super) fn parse(text: &str) -> Result<Vec<Tree>, Error> {
    let (mut trees, mut from) = (Vec::new(), 0);
    while let Some(found) = text[from..].find('(') {
        from += found + 1;
        let rest = text[from..].trim_start();
        let capitals = rest.bytes().take_while(u8::is_ascii_uppercase).count();
        let is_proper = rest.starts_with(';');
        if is_proper || (1..=2).contains(&capitals) && rest[capitals..].starts_with('[') {
            let (tree, end) = parse_tree(text, from - 1)?;
            SGF_GAMES.allows(trees.len() + 1).map_err(|flaw| (flaw, tree.offset))?;
            // With no semicolon and no stone, it is only an aside in the text around the games.
            if is_proper || tree.nodes.iter().any(|node| node.has_move() || node.has_setup()) {
                trees.push(tree);
            }
            from = end;
        }
    }
    if trees.is_empty() {
        Err((Flaw::new("there is no SGF game here", "a game starts with the two characters (;"), 0))
    } else {
        Ok(trees)
    }
}

fn parse_tree(text: &str, start: usize) -> Result<(Tree, usize), Error> {
    let damaged = |message: &str, offset: usize| {
        (
            Flaw::new(
                message,
                "the file is damaged or cut short: save it again from an SGF editor",
            ),
            offset,
        )
    };
    let mut tree = Tree { offset: start, ..Tree::default() };
    let (mut forks, mut current): (Vec<Option<usize>>, Option<usize>) = (Vec::new(), None);
    let (mut name, mut has_value, mut is_in_node) = (String::new(), false, false);
    let mut next = start;
    while let Some(letter) = text[next..].chars().next() {
        let offset = next;
        next += letter.len_utf8();
        match letter {
            '(' => {
                SGF_NODES.allows(forks.len()).map_err(|flaw| (flaw, offset))?;
                forks.push(current);
                is_in_node = false;
                name.clear();
            }
            ')' => {
                current = forks.pop().flatten();
                if forks.is_empty() {
                    return Ok((tree, next));
                }
                is_in_node = false;
                name.clear();
            }
            ';' => {
                current = Some(tree.add_node(current, offset)?);
                is_in_node = true;
                name.clear();
            }
            '[' => {
                let is_text = TEXTS.contains(&name.as_str());
                let value = read_value(&text[next..], is_text, forks.len())
                    .ok_or_else(|| damaged("this value has no closing ]", offset))?;
                if name.is_empty() {
                    return Err(damaged("this value belongs to no property", offset));
                }
                if value.has_bare_bracket {
                    tree.note("A ] inside a text is not escaped. It is read as part of the text.");
                }
                let is_move = MOVES.contains(&name.as_str());
                let node = match current.filter(|_| is_in_node) {
                    Some(node) if !(is_move && tree.nodes[node].has_move()) => node,
                    _ => {
                        tree.note("A semicolon is missing, and is read as if it were there.");
                        tree.add_node(current, offset)?
                    }
                };
                next += value.length;
                tree.nodes[node].properties.push((name.clone(), value.text));
                (current, has_value, is_in_node) = (Some(node), true, true);
            }
            // FF[3] lets a name be spelt out, as in AddBlack, and only the capitals count.
            _ if letter.is_ascii_alphabetic() => {
                if std::mem::take(&mut has_value) {
                    name.clear();
                }
                name.extend(
                    Some(letter).filter(|letter| letter.is_ascii_uppercase() && name.len() < 16),
                );
            }
            _ if letter.is_whitespace() => {}
            _ => {
                return Err(damaged(
                    &format!("`{letter}` has no place between SGF properties"),
                    offset,
                ));
            }
        }
    }
    Err(damaged("this game has no closing )", start))
}

struct Value {
    text: String,
    /// In the file, with the closing bracket.
    length: usize,
    has_bare_bracket: bool,
}

/// `rest` starts after the opening bracket, inside so many `parentheses`.
fn read_value(rest: &str, is_text: bool, parentheses: usize) -> Option<Value> {
    let (mut text, mut open, mut has_bare_bracket) = (String::new(), 0_usize, false);
    let mut letters = rest.char_indices();
    loop {
        let (at, mut letter) = letters.next()?;
        match letter {
            ']' if !is_text || ends_text(&rest[at + 1..], open > 0, parentheses) => {
                return Some(Value { text, length: at + 1, has_bare_bracket });
            }
            ']' => has_bare_bracket = true,
            '\\' => match letters.next()?.1 {
                '\n' => continue,
                escaped => letter = escaped,
            },
            _ => {}
        }
        open = (open + usize::from(letter == '[')).saturating_sub(usize::from(letter == ']'));
        text.push(letter);
    }
}

/// Whether a `]` ends its text, by what comes between it and the next bracket. `is_paired` if it
/// would match a `[` in the text.
fn ends_text(after: &str, is_paired: bool, parentheses: usize) -> bool {
    let Some(next) = after.find(['[', ']']) else { return true };
    let gap = after[..next].trim_end();
    let is_sign = |letter: char| letter.is_whitespace() || "();".contains(letter);
    let name = gap.trim_start_matches(is_sign);
    let signs = &gap[..gap.len() - name.len()];
    if after[next..].starts_with(']') {
        return false;
    }
    let is_name = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_uppercase());
    let is_spelt_out = signs.contains(';')
        && name.starts_with(|letter: char| letter.is_ascii_uppercase())
        && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    let starts_game = signs.matches(')').count() >= parentheses && gap.contains("(;");
    !is_paired || is_name || is_spelt_out || starts_game
}
