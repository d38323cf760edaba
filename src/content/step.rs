use super::{Setup, StepKey, Task};
use crate::fault::{Place, Places};
use crate::rules::{Colour, Move, Point, PointSet, Score};

/// One screen of a lesson. A puzzle is played as a step too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub key: StepKey,
    pub say: String,
    /// `None` carries on from the position that the step before left.
    pub setup: Option<Setup>,
    pub to_play: Option<Colour>,
    pub komi: Option<Score>,
    /// Played before the step begins.
    pub moves: Vec<Move>,
    /// The stones agreed to be dead.
    pub dead: Option<PointSet>,
    pub marks: Vec<MarkRule>,
    pub task: Task,
    /// The answer that the teacher expects, as a learner would type it.
    pub answer: Option<String>,
    /// The opponent's move once the step is solved.
    pub reply: Option<Move>,
    /// The lines that a fight teaches, each from the learner's first move. "Show me" plays the first.
    pub lines: Vec<Vec<Move>>,
    pub hint: Option<String>,
    pub after: Option<String>,
    /// The teacher's words for particular answers, each keyed as a learner would type it.
    pub when: Vec<(String, String)>,
    /// What the tutor must not bring up, because it has not been taught yet.
    pub quiet: Vec<Topic>,
    /// The next step carries on from the position that this one leaves.
    pub is_continued: bool,
    pub places: Places,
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
}

impl Step {
    /// A step that only says something, for the caller to fill in.
    pub(crate) fn new(key: StepKey, say: String, places: Places) -> Self {
        Self {
            key,
            say,
            setup: None,
            to_play: None,
            komi: None,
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
