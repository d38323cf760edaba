use super::{
    Answer, Feedback, Graph, Mastery, Passage, Place, Prompt, Scene, Scoresheet, Suggestion, Title,
};
use crate::content::Window;

/// What can be asked of the tutor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Answer(Answer),
    Hint,
    ShowMe,
    /// Starts the step or the game again.
    Retry,
    /// Takes one move back, in a replay or in free play.
    Undo,
    /// Shows the next move of a replay, agrees to the dead stones, or counts on.
    Forward,
    /// In a replay, shows another move in the place of the last.
    Variation,
    /// Goes to the next step, skipping this one if it is unsolved.
    Next,
    Back,
    PlayOut,
    SwapSides,
    Explore,
    /// Move through the line with which the tutor last answered.
    StepBack,
    StepOn,
    /// Ends any of those five.
    Stop,
    /// Returns to the fight or the line that was left for this step, as it stood.
    Reopen,
    /// Lets the opponent move.
    Think,
    /// Shows or hides the score as it stands. After the count, it is the other way of counting.
    Count,
    Resign,
    /// Switches the coach on or off.
    Coach,
    Save,
    /// Goes over a game, or on from its replay to its puzzles.
    Review,
}

/// Where a step or a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Phase {
    /// The step asks nothing.
    Explaining,
    Unsolved,
    Solved,
    /// The last step has been left behind.
    Finished,
    /// In a game, it is a person's turn.
    Playing,
    /// The opponent is to move, and waits for `Command::Think`.
    Replying,
    /// The opponent could not move.
    Stalled,
    /// Two passes lie behind, and the dead stones are being marked.
    Agreeing,
    /// In a lesson, the learner counts first.
    OwnCount,
    OwnCountGiven,
    /// The game is being counted aloud, and there is more to come.
    Counting,
    Over,
    /// A game is being gone over, move by move.
    Reviewing,
}

impl Phase {
    pub(crate) const fn is_in_game(self) -> bool {
        !matches!(
            self,
            Self::Explaining | Self::Unsolved | Self::Solved | Self::Finished | Self::Reviewing
        )
    }

    /// Whether going on would skip something that is asked.
    pub(crate) const fn is_asking(self) -> bool {
        matches!(self, Self::Unsolved | Self::Playing | Self::Replying | Self::OwnCount)
    }
}

/// All that is needed to show the tutor's state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct View {
    pub phase: Phase,
    pub title: Title,
    pub place: Place,
    pub say: Vec<Passage>,
    pub prompt: Prompt,
    /// The position on which the next answer is given. A step may have none.
    pub scene: Option<Scene>,
    /// The answer to the last command.
    pub feedback: Feedback,
    /// The commands that work now, apart from answers.
    pub commands: Vec<Command>,
    /// Whether the liberties of a group may be shown without giving anything away.
    pub shows_liberties: bool,
    /// The learner has stepped into the tutor's line, where a move is no answer.
    pub is_in_line: bool,
    pub suggestion: Option<Suggestion>,
    /// How each step or card has gone.
    pub trail: Vec<Mastery>,
    /// A window whose size the board should keep to, if its own is no larger.
    pub usual_window: Option<Window>,
    pub scoresheet: Option<Scoresheet>,
    pub graph: Option<Graph>,
}

impl View {
    /// With nothing on it yet.
    pub(super) fn new(phase: Phase, title: Title, place: Place) -> Self {
        Self {
            phase,
            title,
            place,
            say: Vec::new(),
            prompt: Prompt::Nothing,
            scene: None,
            feedback: Feedback::default(),
            commands: Vec::new(),
            shows_liberties: false,
            is_in_line: false,
            suggestion: None,
            trail: Vec::new(),
            usual_window: None,
            scoresheet: None,
            graph: None,
        }
    }

    pub(crate) fn allows(&self, command: Command) -> bool {
        self.commands.contains(&command)
    }
}
