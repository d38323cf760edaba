//! What is printed of one puzzle, one step or one answer.

use super::diagram::Diagram;

#[derive(Clone, Debug)]
pub(crate) struct Card {
    /// What the names of its files end in.
    pub(super) name: String,
    pub(super) title: String,
    pub(super) panels: Vec<Panel>,
    /// An answer that rests on a frame. Its section says so, once for all.
    pub(super) is_framed: bool,
}

impl Card {
    pub(super) const fn question(name: String, title: String, panels: Vec<Panel>) -> Self {
        Self { name, title, panels, is_framed: false }
    }
}

/// A diagram with its words.
#[derive(Clone, Debug, Default)]
pub(super) struct Panel {
    pub diagram: Option<Diagram>,
    pub text: Vec<Paragraph>,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(tag = "kind", content = "text", rename_all = "kebab-case")]
pub(super) enum Paragraph {
    Plain(String),
    Heading(String),
    /// In small type.
    Aside(String),
    /// With a box to tick.
    Option(String),
    /// With a line to write on.
    Blank(String),
}

impl Paragraph {
    /// A paragraph for each line of the text.
    pub(super) fn all(text: &str) -> impl Iterator<Item = Self> {
        text.lines().filter(|line| !line.is_empty()).map(|line| Self::Plain(line.to_owned()))
    }

    pub(super) fn text(&self) -> &str {
        let (Self::Plain(text)
        | Self::Heading(text)
        | Self::Aside(text)
        | Self::Option(text)
        | Self::Blank(text)) = self;
        text
    }
}
