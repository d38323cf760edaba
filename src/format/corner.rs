//! Where on the board a partial diagram sits.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Align {
    Low,
    Middle,
    High,
}

impl Align {
    pub(super) const fn offset(self, part: u8, whole: u8) -> u8 {
        match self {
            Self::Low => 0,
            Self::Middle => (whole - part) / 2,
            Self::High => whole - part,
        }
    }

    pub(super) const fn between(low_edge: bool, high_edge: bool) -> Self {
        match (low_edge, high_edge) {
            (true, _) => Self::Low,
            (false, true) => Self::High,
            (false, false) => Self::Middle,
        }
    }
}

/// Across, then up.
pub(super) type Corner = (Align, Align);

pub(super) const CORNERS: [(&str, Corner); 10] = [
    ("bottom-left", (Align::Low, Align::Low)),
    ("bottom-right", (Align::High, Align::Low)),
    ("top-left", (Align::Low, Align::High)),
    ("top-right", (Align::High, Align::High)),
    ("bottom", (Align::Middle, Align::Low)),
    ("top", (Align::Middle, Align::High)),
    ("left", (Align::Low, Align::Middle)),
    ("right", (Align::High, Align::Middle)),
    ("centre", (Align::Middle, Align::Middle)),
    ("center", (Align::Middle, Align::Middle)),
];
