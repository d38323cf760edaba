use super::{Answer, Feedback, Prompt, Scene, Suggestion};

/// What a front end can ask of the tutor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Answer(Answer),
    Hint,
    ShowMe,
    /// Starts the step again.
    Retry,
    /// Takes one move back, in a replay or in free play.
    Undo,
    /// Shows the next move of a replay, agrees to the dead stones, or counts on.
    Forward,
    /// Goes to the next step, skipping this one if it is unsolved.
    Next,
    Back,
    PlayOut,
    SwapSides,
    Explore,
    /// Ends any of those three.
    Stop,
    /// Returns to the fight that was won just before this step, as it was left.
    Reopen,
    /// Lets the opponent move.
    Think,
    /// Shows or hides the score as it stands. After the count, it is the other way of counting.
    Count,
    Resign,
    /// Switches the coach on or off.
    Coach,
    Save,
    Review,
}

/// All that a front end needs to show the tutor's state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct View {
    pub title: String,
    /// "Step 3 of 12".
    pub place: String,
    pub index: usize,
    pub total: usize,
    /// Paragraphs, one to a line.
    pub say: String,
    pub prompt: Prompt,
    /// The position on which the next answer is given. A step may have none.
    pub scene: Option<Scene>,
    /// The answer to the last command.
    pub feedback: Feedback,
    /// The commands that work now, apart from answers.
    pub commands: Vec<Command>,
    /// Whether going on would skip a question.
    pub is_unsolved: bool,
    /// Whether the liberties of a group may be shown without giving anything away.
    pub shows_liberties: bool,
    pub suggestion: Option<Suggestion>,
    /// A whole game is being played.
    pub is_game: bool,
    /// It is being counted aloud, and there is more to come.
    pub is_counting: bool,
    /// The last step has been left behind.
    pub is_finished: bool,
}

impl View {
    pub(crate) fn allows(&self, command: Command) -> bool {
        self.commands.contains(&command)
    }
}
