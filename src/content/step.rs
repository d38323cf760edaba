use super::{Legality, Line, Setup, Sign, Signs, StepKey, Task};
use crate::fault::{Place, Places};
use crate::rules::{Colour, Move, Point, PointSet, Score, Symmetry};

/// One screen of a lesson. A puzzle is played as a step too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub key: StepKey,
    pub say: String,
    /// What `say` was before it was translated.
    pub original_say: Option<String>,
    /// `None` carries on from the position that the step before left.
    pub setup: Option<Setup>,
    pub to_play: Option<Colour>,
    pub komi: Option<Score>,
    pub rules: Option<Legality>,
    /// Played before the step begins.
    pub moves: Vec<Move>,
    /// The stones agreed to be dead.
    pub dead: Option<PointSet>,
    pub marks: Vec<MarkRule>,
    /// `None` keeps those of the step before, if the position is carried on.
    pub signs: Option<Signs>,
    pub task: Task,
    /// The answer that the teacher expects, as a learner would type it.
    pub answer: Option<String>,
    /// The opponent's move once the step is solved.
    pub reply: Option<Move>,
    /// The lines that a fight teaches, each from the learner's first move. "Show me" plays the first.
    pub lines: Vec<Vec<Move>>,
    /// A proved puzzle's own lines. Their comments are given where the proof agrees with them.
    pub quoted: Vec<Line>,
    pub hint: Option<String>,
    pub after: Option<String>,
    pub when: Vec<Remark>,
    /// What the tutor must not bring up, because it has not been taught yet.
    pub quiet: Vec<Topic>,
    /// The next step carries on from the position that this one leaves.
    pub is_continued: bool,
    /// How its board has been turned from the one in its file.
    pub turned_by: Symmetry,
    pub places: Places,
}

/// The teacher's words for particular answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Remark {
    /// As a learner would type it. For a move it may name several points.
    pub answer: String,
    pub words: String,
    /// They take the place of the tutor's.
    pub is_instead: bool,
}

impl Remark {
    /// Whether it is for every wrong answer that has no words of its own.
    pub(crate) fn is_for_others(&self) -> bool {
        self.answer.trim().eq_ignore_ascii_case("other")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Liberties,
    Atari,
    Ko,
    Eyes,
    FalseEyes,
    Ladders,
    Nets,
    Snapback,
    ThrowIn,
    /// The names of eye spaces.
    Shapes,
    Seki,
}

impl Topic {
    /// Each topic that a course teaches with a theme, and that theme.
    pub(crate) const THEMES: [(Self, &str); 10] = [
        (Self::Atari, "atari"),
        (Self::Eyes, "two-eyes-now"),
        (Self::FalseEyes, "false-eye"),
        (Self::Ko, "take-the-ko"),
        (Self::Ladders, "ladder"),
        (Self::Nets, "net"),
        (Self::Snapback, "snapback"),
        (Self::ThrowIn, "throw-in"),
        (Self::Shapes, "three-points"),
        (Self::Seki, "seki"),
    ];
}

/// Marks for the engine to work out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkRule {
    Points(PointSet),
    Group(PointSet),
    Liberties(PointSet),
    Atari(Option<Colour>),
    Eyes(Point),
    Illegal(Colour),
    Territory(Option<Colour>),
    Neutral,
    Dead,
    /// Only while a file is read: it then goes to the step's `signs`.
    Drawn(Sign, PointSet),
}

impl Step {
    /// A step that only says something, for the caller to fill in.
    pub(crate) fn new(key: StepKey, say: String, places: Places) -> Self {
        Self {
            key,
            say,
            original_say: None,
            setup: None,
            to_play: None,
            komi: None,
            rules: None,
            signs: None,
            quoted: Vec::new(),
            moves: Vec::new(),
            dead: None,
            marks: Vec::new(),
            task: Task::Explain,
            answer: None,
            reply: None,
            lines: Vec::new(),
            hint: None,
            after: None,
            when: Vec::new(),
            quiet: Vec::new(),
            is_continued: false,
            turned_by: Symmetry::default(),
            places,
        }
    }

    /// A step that comes from no file.
    pub(crate) fn asking(setup: Setup, task: Task) -> Self {
        let places = Places { table: Place::of_file(""), values: Vec::new() };
        Self {
            setup: Some(setup),
            task,
            ..Self::new(StepKey::of_text("", 0), String::new(), places)
        }
    }
}
