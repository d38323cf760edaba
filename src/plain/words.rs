//! What can be typed on a line. One table serves the reading and the help.

use std::path::PathBuf;

use crate::tutor::{Command, Prompt, View, wording};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Command(Command),
    /// Takes what is on offer.
    Accept,
    Save(PathBuf),
    Board,
    Glossary(String),
    Help,
    Quit,
    Nothing,
}

const WORDS: &[(&str, Word, &str)] = &[
    ("hint", Word::Command(Command::Hint), "a hint; ask again for a stronger one"),
    ("show", Word::Command(Command::ShowMe), "show the answer"),
    ("retry", Word::Command(Command::Retry), "start this step again"),
    ("back", Word::Command(Command::Back), "go to the step before"),
    ("skip", Word::Command(Command::Next), "go to the next step"),
    ("next", Word::Command(Command::Forward), "show the next move of a sequence"),
    ("undo", Word::Command(Command::Undo), "take a move back, in a sequence or in free play"),
    ("out", Word::Command(Command::PlayOut), "play out the fight that you have just won"),
    ("swap", Word::Command(Command::SwapSides), "take the other side in it"),
    ("explore", Word::Command(Command::Explore), "see what every move in it leads to"),
    ("drill", Word::Accept, "take the drill on the lesson that you have just finished"),
    ("lesson", Word::Accept, "take the lesson that a puzzle offers"),
    ("board", Word::Board, "show the step again"),
    ("words", Word::Glossary(String::new()), "the glossary; add a word to look up just that"),
    ("help", Word::Help, "this list"),
    ("quit", Word::Quit, "stop; your place is kept"),
];

const GAME_WORDS: &[(&str, Word, &str)] = &[
    (
        "count",
        Word::Command(Command::Count),
        "the score as it stands; after the game, the count by territory and prisoners",
    ),
    ("undo", Word::Command(Command::Undo), "take your move back, or play on after two passes"),
    ("hint", Word::Command(Command::Hint), "what the computer would play"),
    ("agree", Word::Command(Command::Forward), "accept the dead stones, and count"),
    ("resign", Word::Command(Command::Resign), "give up the game"),
    ("coach", Word::Command(Command::Coach), "switch the coach off or on"),
    (
        "save",
        Word::Command(Command::Save),
        "write the game as SGF; add a file name to choose where",
    ),
    ("review", Word::Command(Command::Review), "after the game: go over what was missed"),
];

impl Word {
    /// `Err` says what could be typed instead.
    pub(super) fn read(line: &str, view: &View) -> Result<Self, String> {
        if line.is_empty() {
            let onward = if view.is_game && view.allows(Command::Forward) {
                Command::Forward
            } else {
                Command::Next
            };
            return Ok(if view.is_unsolved || !view.allows(onward) && view.is_game {
                Self::Nothing
            } else {
                Self::Command(onward)
            });
        }
        if let Some((_, file)) = line
            .split_once(' ')
            .filter(|(word, _)| word.eq_ignore_ascii_case("save") && view.allows(Command::Save))
        {
            return Ok(Self::Save(file.trim().trim_matches('"').into()));
        }
        let line = line.to_lowercase();
        let word = || match line.as_str() {
            "p" => Some(Self::Command(Command::PlayOut)),
            "show me" => Some(Self::Command(Command::ShowMe)),
            "next" if !view.allows(Command::Forward) && !view.is_unsolved => {
                Some(Self::Command(Command::Next))
            }
            _ => line.strip_prefix("words ").map(|wanted| Self::Glossary(wanted.trim().to_owned())),
        };
        let listed = || {
            WORDS
                .iter()
                .chain(GAME_WORDS)
                .find(|(name, ..)| *name == line)
                .map(|(_, word, _)| word.clone())
        };
        match view.prompt.read(&line) {
            Ok(answer) => Ok(Self::Command(Command::Answer(answer))),
            Err(how) => word().or_else(listed).ok_or_else(|| {
                if view.is_unsolved || view.prompt == Prompt::Dead {
                    how
                } else if view.is_game {
                    invitation(view)
                } else {
                    format!("{how} Press Enter to go on.")
                }
            }),
        }
    }
}

pub(super) fn help(view: &View) -> String {
    let in_lesson = view.allows(Command::Next);
    let in_game = |(_, word, _): &&(&str, Word, &str)| {
        !(in_lesson
            && matches!(
                word,
                Word::Command(Command::Resign | Command::Coach | Command::Save | Command::Review)
            ))
    };
    let beside_game = |(_, word, _): &&(&str, Word, &str)| match word {
        Word::Command(Command::Retry | Command::Back | Command::Next) => in_lesson,
        other => !matches!(other, Word::Command(_) | Word::Accept),
    };
    let words: Vec<_> = if view.is_game {
        GAME_WORDS.iter().filter(in_game).chain(WORDS.iter().filter(beside_game)).collect()
    } else {
        WORDS.iter().collect()
    };
    let lines = words.into_iter().map(|(name, _, meaning)| format!("  {name:<8} {meaning}"));
    ["Type your answer on one line, or one of these:".to_owned()]
        .into_iter()
        .chain(lines)
        .collect::<Vec<_>>()
        .join("\n")
}

/// What the learner can do now.
pub(super) fn invitation(view: &View) -> String {
    let turn = wording::turn(&view.prompt).map(|turn| turn + ". ").unwrap_or_default();
    match view.prompt {
        Prompt::Waiting(_) => String::new(),
        Prompt::Nothing if view.allows(Command::Save) && !view.allows(Command::Forward) => {
            format!(
                "Type {}count, undo, save or quit.",
                if view.allows(Command::Review) { "review, " } else { "" }
            )
        }
        Prompt::Replay { .. } if view.allows(Command::Forward) => {
            format!("{turn}Type next for each move, or press Enter to go on.")
        }
        Prompt::Nothing | Prompt::Replay { .. } => format!("{turn}Press Enter to go on."),
        Prompt::Free(_) => format!("{turn}Type a point, or press Enter to go on."),
        _ => turn + &wording::how_to_answer(&view.prompt, None),
    }
}

/// The offer that follows a fight.
pub(super) fn afterplay(view: &View) -> String {
    let out = if view.allows(Command::PlayOut) { "out to play it out, " } else { "" };
    if view.allows(Command::Explore) {
        format!("Type {out}swap to take the other side, or explore to see every move.")
    } else {
        String::new()
    }
}
