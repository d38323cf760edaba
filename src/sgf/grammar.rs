//! The syntax of SGF. It keeps its own stack, since a file may nest once for every move.

use crate::fault::Flaw;
use crate::format::limits::{SGF_GAMES, SGF_NODES};

/// A flaw, and its offset in the text.
pub(super) type Error = (Flaw, usize);

#[derive(Debug, Default)]
pub(super) struct Node {
    pub offset: usize,
    properties: Vec<(String, String)>,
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
}

/// One game. The first node is its root.
#[derive(Debug, Default)]
pub(super) struct Tree {
    pub offset: usize,
    pub nodes: Vec<Node>,
}

/// Every game in the text. Whatever stands before, between or after them is passed over.
pub(super) fn parse(text: &str) -> Result<Vec<Tree>, Error> {
    let (mut trees, mut from) = (Vec::new(), 0);
    while let Some(found) = text[from..].find('(') {
        from += found + 1;
        if text[from..].trim_start().starts_with(';') {
            let (tree, end) = parse_tree(text, from - 1)?;
            SGF_GAMES.allows(trees.len() + 1).map_err(|flaw| (flaw, tree.offset))?;
            trees.push(tree);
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
    let mut tree = Tree { offset: start, nodes: Vec::new() };
    let (mut forks, mut current): (Vec<Option<usize>>, Option<usize>) = (Vec::new(), None);
    let (mut name, mut has_value) = (String::new(), false);
    let mut letters = text[start..].char_indices().map(|(at, letter)| (start + at, letter));
    while let Some((offset, letter)) = letters.next() {
        match letter {
            '(' => {
                SGF_NODES.allows(forks.len()).map_err(|flaw| (flaw, offset))?;
                forks.push(current);
            }
            ')' => {
                current = forks.pop().flatten();
                if forks.is_empty() {
                    return Ok((tree, offset + 1));
                }
            }
            ';' => {
                let index = tree.nodes.len();
                SGF_NODES.allows(index + 1).map_err(|flaw| (flaw, offset))?;
                current
                    .replace(index)
                    .into_iter()
                    .for_each(|parent| tree.nodes[parent].children.push(index));
                tree.nodes.push(Node { offset, ..Node::default() });
                name.clear();
            }
            '[' => {
                let value = read_value(&mut letters)
                    .ok_or_else(|| damaged("this value has no closing ]", offset))?;
                let node = current
                    .filter(|_| !name.is_empty())
                    .ok_or_else(|| damaged("this value belongs to no property", offset))?;
                tree.nodes[node].properties.push((name.clone(), value));
                has_value = true;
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

fn read_value(letters: &mut impl Iterator<Item = (usize, char)>) -> Option<String> {
    let mut value = String::new();
    loop {
        match letters.next()?.1 {
            ']' => return Some(value),
            '\\' => value.extend(Some(letters.next()?.1).filter(|&escaped| escaped != '\n')),
            letter => value.push(letter),
        }
    }
}
