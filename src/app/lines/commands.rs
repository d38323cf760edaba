//! What can be typed during a step. One table serves the reading and the help.

use std::path::PathBuf;

use unicode_width::UnicodeWidthStr;

use crate::text::{bare, narrow, padded};
use crate::tutor::{Command, Phase, Prompt, View};
use crate::words::{Words, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Typed {
    Tutor(Command),
    /// Takes what is on offer.
    Accept,
    SaveAs(PathBuf),
    Board,
    Menu,
    Glossary(String),
    Help,
    Quit,
    Nothing,
}

const LEAST_COMMAND_WIDTH: usize = 8;

type Word = (&'static str, Typed, fn(&Words) -> String);

const IN_STEPS: &[Word] = &[
    ("hint", Typed::Tutor(Command::Hint), |words| say!(words, "word-hint")),
    ("show", Typed::Tutor(Command::ShowMe), |words| say!(words, "word-show")),
    ("retry", Typed::Tutor(Command::Retry), |words| say!(words, "word-retry")),
    ("back", Typed::Tutor(Command::Back), |words| say!(words, "word-back")),
    ("skip", Typed::Tutor(Command::Next), |words| say!(words, "word-skip")),
    ("next", Typed::Tutor(Command::Forward), |words| say!(words, "word-next")),
    ("undo", Typed::Tutor(Command::Undo), |words| say!(words, "word-undo")),
    ("out", Typed::Tutor(Command::PlayOut), |words| say!(words, "word-out")),
    ("swap", Typed::Tutor(Command::SwapSides), |words| say!(words, "word-swap")),
    ("explore", Typed::Tutor(Command::Explore), |words| say!(words, "word-explore")),
    ("drill", Typed::Accept, |words| say!(words, "word-drill")),
    ("lesson", Typed::Accept, |words| say!(words, "word-lesson")),
    ("new", Typed::Accept, |words| say!(words, "word-new")),
];

const IN_LINES: &[Word] = &[
    ("earlier", Typed::Tutor(Command::StepBack), |words| say!(words, "word-earlier")),
    ("later", Typed::Tutor(Command::StepOn), |words| say!(words, "word-later")),
    ("return", Typed::Tutor(Command::Stop), |words| say!(words, "word-return")),
];

const IN_REPLAYS: &[Word] =
    &[("vary", Typed::Tutor(Command::Variation), |words| say!(words, "word-vary"))];

const IN_GAMES: &[Word] = &[
    ("count", Typed::Tutor(Command::Count), |words| say!(words, "word-count")),
    ("undo", Typed::Tutor(Command::Undo), |words| say!(words, "word-undo-in-game")),
    ("hint", Typed::Tutor(Command::Hint), |words| say!(words, "word-hint-in-game")),
    ("agree", Typed::Tutor(Command::Forward), |words| say!(words, "word-agree")),
    ("resign", Typed::Tutor(Command::Resign), |words| say!(words, "word-resign")),
    ("coach", Typed::Tutor(Command::Coach), |words| say!(words, "word-coach")),
    ("save", Typed::Tutor(Command::Save), |words| say!(words, "word-save")),
    ("review", Typed::Tutor(Command::Review), |words| say!(words, "word-review")),
    ("rematch", Typed::Tutor(Command::Retry), |words| say!(words, "word-rematch")),
    ("game", Typed::Accept, |words| say!(words, "word-game")),
];

const ANYWHERE: &[Word] = &[
    ("board", Typed::Board, |words| say!(words, "word-board")),
    ("menu", Typed::Menu, |words| say!(words, "word-menu")),
    ("words", Typed::Glossary(String::new()), |words| say!(words, "word-words")),
    ("help", Typed::Help, |words| say!(words, "word-help")),
    ("quit", Typed::Quit, |words| say!(words, "word-quit")),
];

impl Typed {
    /// `Err` says what could be typed instead.
    pub(super) fn read(line: &str, view: &View, words: &Words) -> Result<Self, String> {
        let (is_game, is_asking) = (view.phase.is_in_game(), view.phase.is_asking());
        if line.is_empty() {
            let onward = if is_game && view.allows(Command::Forward) {
                Command::Forward
            } else {
                Command::Next
            };
            let stays = is_asking || (is_game && !view.allows(onward));
            return Ok(if stays { Self::Nothing } else { Self::Tutor(onward) });
        }
        let saving =
            line.split_once([' ', '\u{3000}']).filter(|(word, _)| words.is_command(word, "save"));
        if let Some((_, file)) = saving.filter(|_| view.allows(Command::Save)) {
            return Ok(Self::SaveAs(file.trim().trim_matches('"').into()));
        }
        let pointed = view.scene.as_ref().map(|on| view.prompt.with_points_for_letters(line, on));
        let answer = words.read_answer(&view.prompt, pointed.as_deref().unwrap_or(line));
        let line = narrow(line).trim().to_lowercase();
        let slip = match answer {
            Ok(answer) => return Ok(Self::Tutor(Command::Answer(answer))),
            Err(slip) => slip,
        };
        let word = match english(&line, words).unwrap_or(&line) {
            "p" => Some(Self::Tutor(Command::PlayOut)),
            "show me" => Some(Self::Tutor(Command::ShowMe)),
            // These two step through a sequence, so they are likely to be tried in a line.
            "next" if view.is_in_line => Some(Self::Tutor(Command::StepOn)),
            "undo" if view.is_in_line => Some(Self::Tutor(Command::StepBack)),
            "next" if !view.allows(Command::Forward) && !is_asking => {
                Some(Self::Tutor(Command::Next))
            }
            _ => Self::listed(&line, words),
        };
        word.ok_or_else(|| match words.how_to_answer(&view.prompt, slip) {
            _ if view.is_in_line => invitation(view, words),
            how if is_asking || view.phase == Phase::Agreeing => how,
            _ if is_game => invitation(view, words),
            how => words.paragraph([how, say!(words, "plain-go-on")]),
        })
    }

    pub(super) fn listed(line: &str, words: &Words) -> Option<Self> {
        let named = english(line, words).and_then(|word| all().find(|(name, ..)| *name == word));
        let looked_up = || after("words", line, words).map(|wanted| Self::Glossary(wanted.into()));
        named.map(|(_, typed, _)| typed.clone()).or_else(looked_up)
    }
}

fn all() -> impl Iterator<Item = &'static Word> {
    [IN_STEPS, IN_LINES, IN_REPLAYS, IN_GAMES, ANYWHERE].into_iter().flatten()
}

/// The English word for a command that was typed in either language.
fn english(typed: &str, words: &Words) -> Option<&'static str> {
    all().map(|&(name, ..)| name).find(|name| words.is_command(typed, name))
}

/// The rest of a line that starts with this command.
pub(super) fn after<'l>(command: &str, line: &'l str, words: &Words) -> Option<&'l str> {
    let (first, rest) = line.split_once(' ')?;
    words.is_command(first, command).then(|| rest.trim())
}

/// Each command, by its English word, with its meaning.
pub(super) fn help_lines(listed: Vec<(&str, String)>, words: &Words) -> Vec<String> {
    let widths = listed.iter().map(|(name, _)| words.command(name).width());
    let width = widths.max().unwrap_or(0).max(LEAST_COMMAND_WIDTH);
    let line = |(name, meaning)| format!("  {} {meaning}", padded(&words.command(name), width));
    listed.into_iter().map(line).collect()
}

pub(super) fn help(view: &View, has_line: bool, words: &Words) -> Vec<String> {
    use Command::{Back, Coach, Next, Resign, Retry, Review, Save};
    let in_lesson = view.allows(Next);
    let is_own_game_only = |typed: &Typed| {
        matches!(typed, Typed::Tutor(Resign | Coach | Save | Review | Retry) | Typed::Accept)
    };
    let listed: Vec<&Word> = if view.phase.is_in_game() {
        let own = IN_GAMES.iter().filter(|(_, typed, _)| !(in_lesson && is_own_game_only(typed)));
        let around = IN_STEPS
            .iter()
            .filter(|(_, typed, _)| matches!(typed, Typed::Tutor(Retry | Back | Next)));
        own.chain(around.filter(|_| in_lesson)).collect()
    } else {
        let in_replay = IN_REPLAYS.iter().filter(|_| view.allows(Command::Variation));
        IN_STEPS.iter().chain(IN_LINES.iter().filter(|_| has_line)).chain(in_replay).collect()
    };
    let each = listed.into_iter().chain(ANYWHERE).map(|(name, _, meaning)| (*name, meaning(words)));
    [vec![say!(words, "plain-help")], help_lines(each.collect(), words)].concat()
}

/// What the learner can do now.
pub(super) fn invitation(view: &View, words: &Words) -> String {
    let in_line = || say!(words, "plain-in-line", solved = !view.phase.is_asking());
    let (turn, how) = match view.prompt {
        Prompt::Waiting(_) => return String::new(),
        Prompt::Free(colour) if view.is_in_line => {
            (Some(say!(words, "plain-what-if", colour)), in_line())
        }
        _ if view.is_in_line => (None, in_line()),
        Prompt::Nothing if view.phase == Phase::Over && !view.allows(Command::Next) => {
            (None, say!(words, "plain-game-over", review = view.allows(Command::Review)))
        }
        Prompt::Nothing => (None, say!(words, "plain-go-on")),
        Prompt::Replay { .. } if view.phase == Phase::Reviewing => {
            (None, say!(words, "plain-reviewing"))
        }
        Prompt::Replay { shown, total } => (
            Some(say!(words, "plain-replay", shown, total)),
            if view.allows(Command::Forward) {
                say!(words, "plain-next-or-go-on")
            } else {
                say!(words, "plain-go-on")
            },
        ),
        Prompt::Free(colour) => {
            (Some(say!(words, "task-to-play", colour)), say!(words, "plain-play-or-go-on"))
        }
        Prompt::Move(colour) => {
            (Some(say!(words, "task-to-play", colour)), words.how_to_answer(&view.prompt, None))
        }
        _ => (None, words.how_to_answer(&view.prompt, None)),
    };
    let has_new_line = view.allows(Command::StepBack) && view.feedback.verdict.is_some();
    let stepping = (has_new_line && !view.is_in_line).then(|| say!(words, "plain-can-step"));
    let varying = view.allows(Command::Variation).then(|| say!(words, "plain-can-vary"));
    words.paragraph(turn.into_iter().chain([how]).chain(stepping).chain(varying))
}

pub(super) fn glossary(wanted: &str, words: &Words) -> Vec<String> {
    let (mut entries, wanted) = (words.glossary(), bare(wanted));
    entries.retain(|(term, _)| bare(term).contains(&wanted));
    entries.sort_by_key(|(term, _)| !bare(term).starts_with(&wanted));
    let lines: Vec<String> = entries
        .into_iter()
        .map(|(label, text)| say!(words, "plain-labelled", label, text))
        .collect();
    if lines.is_empty() { vec![say!(words, "plain-no-such-word")] } else { lines }
}
