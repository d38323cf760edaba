//! A tree of nodes that is being written.

/// Node 0 is the root.
pub(super) struct Outline(Vec<(String, Vec<usize>)>);

impl Outline {
    /// `root` opens the game, as `heading` does.
    pub(super) fn new(root: String) -> Self {
        Self(vec![(root, Vec::new())])
    }

    /// Adds a node after `parent`, as its last variation.
    pub(super) fn add(&mut self, parent: usize, node: String) -> usize {
        let index = self.0.len();
        self.0[parent].1.push(index);
        self.0.push((node, Vec::new()));
        index
    }

    /// The first node after `parent` that `fits`.
    pub(super) fn find(&self, parent: usize, fits: impl Fn(&str) -> bool) -> Option<usize> {
        self.0[parent].1.iter().copied().find(|&child| fits(&self.0[child].0))
    }

    pub(super) fn is_leaf(&self, node: usize) -> bool {
        self.0[node].1.is_empty()
    }

    /// It keeps its own stack, as the reader does.
    pub(super) fn text(&self) -> String {
        let (mut text, mut open) = (String::new(), vec![None, Some((0, ""))]);
        while let Some(next) = open.pop() {
            let Some((at, opening)) = next else {
                text.push(')');
                continue;
            };
            let (node, children) = &self.0[at];
            text.extend([opening, node]);
            match children[..] {
                [only] => open.push(Some((only, if node.len() > 6 { "\n" } else { "" }))),
                _ => open.extend(children.iter().rev().flat_map(|&at| [None, Some((at, "\n("))])),
            }
        }
        text + "\n"
    }
}
