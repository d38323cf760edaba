//! The words around the feedback: titles, tasks, options, legends.

use super::catalogue::{Words, say};
use super::phrases::extent;
use crate::content::{Puzzle, Quantity, Sign};
use crate::rules::{Colour, ParsePointError};
use crate::solver::{Goal, Problem};
use crate::tutor::{
    Brief, Choice, Mark, MistakeKind, NewGame, Opponent, Passage, Place, Prompt, Suggestion, Title,
};

impl Words {
    pub(crate) fn title(&self, title: &Title) -> String {
        match *title {
            Title::Written(ref title) => title.clone(),
            Title::Game(terms, size) if terms.opponent == Opponent::Nobody => {
                say!(self, "title-free-board", size)
            }
            Title::Game(terms, size) if terms.first_capture => {
                say!(self, "title-first-capture", size)
            }
            Title::Game(_, size) => say!(self, "title-game", size),
            Title::Quiz(quiz) => self.theme(quiz.theme()),
            Title::OwnGame(number) => say!(self, "review-title", number),
            Title::LifeAndDeath => say!(self, "title-life-and-death"),
            Title::Review => say!(self, "title-review"),
            Title::Today => say!(self, "title-today"),
            Title::Timed => say!(self, "title-timed"),
            Title::Placement => say!(self, "title-placement"),
            Title::GameReview => say!(self, "title-game-review"),
            Title::Streak => say!(self, "title-streak"),
        }
    }

    pub(crate) fn place(&self, place: Place) -> String {
        match place {
            Place::Step { index, total } => say!(self, "place-step", number = index + 1, total),
            Place::Puzzle { index, total: Some(total) } => {
                say!(self, "place-puzzle", number = index + 1, total)
            }
            Place::Puzzle { index, total: None } => {
                say!(self, "place-open-ended", number = index + 1)
            }
            Place::Move(moves) => say!(self, "place-move", moves),
        }
    }

    pub(crate) fn passages(&self, passages: &[Passage]) -> Vec<String> {
        let texts: Vec<String> = passages.iter().map(|passage| self.passage(passage)).collect();
        texts.iter().flat_map(|text| text.lines()).map(str::to_owned).collect()
    }

    /// Paragraphs, one to a line.
    pub(crate) fn passage(&self, passage: &Passage) -> String {
        match *passage {
            Passage::Written(ref text) => text.clone(),
            Passage::Task(ref brief) => {
                let limit = brief
                    .outcome
                    .filter(|_| !brief.is_open_ended)
                    .map(|fate| say!(self, "task-at-best", fate = Some(fate)));
                self.paragraph([self.task(brief)].into_iter().chain(limit))
            }
            Passage::BestMove => say!(self, "task-best-move"),
            Passage::Credit(ref credit) => say!(self, "task-credit", credit),
            Passage::Missed { goal, colour, played: point } => {
                say!(self, "review-missed", goal, colour, point)
            }
            Passage::Question(Some(Quantity::Territory(colour))) => {
                say!(self, "question-territory", colour)
            }
            Passage::Question(Some(Quantity::Score(colour))) => {
                say!(self, "question-score", colour)
            }
            Passage::Question(Some(_)) => say!(self, "question-margin"),
            Passage::Question(None) => say!(self, "question-status"),
            Passage::Recurring { kind, ref theme, times, ref lesson } => {
                let why = match kind {
                    MistakeKind::Other => {
                        say!(self, "recurring-theme", times, theme = self.theme(theme))
                    }
                    _ => say!(self, "recurring-mistake", times, kind = <&str>::from(kind)),
                };
                let help = lesson.as_ref().map(|title| say!(self, "recurring-lesson", title));
                self.paragraph([why].into_iter().chain(help))
            }
            Passage::Caption(caption) => self.caption(caption),
            Passage::Ask { ref task, to_play, komi } => self.ask(task, to_play, komi),
            Passage::FromLesson(ref title) => say!(self, "from-lesson", title),
            Passage::Ahead(ref title) => say!(self, "practice-ahead", title),
            Passage::Next(ref title) => say!(self, "next-lesson", title),
            Passage::Outgrown(Some(ref theme)) => {
                say!(self, "outgrown-theme", theme = self.theme(theme))
            }
            Passage::Outgrown(None) => say!(self, "outgrown-all"),
            Passage::NoneHarder => say!(self, "streak-none-harder"),
            Passage::Set { number, solved, total } if solved == total => {
                say!(self, "set-finished", number, total)
            }
            Passage::Set { number, solved, total } => {
                say!(self, "set-progress", number, solved, total)
            }
            Passage::Band(rating) => say!(self, "puzzle-band", band = self.band(rating)),
            Passage::Headline(ref headline) => self.headline(headline),
            Passage::Scorecard(card) => self.scorecard(card),
            Passage::ComingBack => say!(self, "coming-back"),
            Passage::MomentsComeBack => say!(self, "review-comes-back"),
            Passage::DaysInARow(days) => say!(self, "days-in-a-row", days),
            Passage::DueTomorrow(reviews) => say!(self, "due-tomorrow", reviews),
            Passage::Timed { length: puzzles, best } => say!(self, "timed", puzzles, best),
            Passage::Placed { knows_rules: true } => say!(self, "placed-knowing"),
            Passage::Placed { knows_rules: false } => say!(self, "placed-new"),
            Passage::Pairing { after_wins: true } => say!(self, "game-harder"),
            Passage::Pairing { after_wins: false } => say!(self, "game-easier"),
            Passage::Replay(commentary) => self.commentary(commentary),
            Passage::Streak { length: puzzles, best } => say!(self, "streak", puzzles, best),
            Passage::Rating { rating, is_settled: settled } => {
                say!(self, "rating", rating = rating.0, settled, band = self.band(rating))
            }
        }
    }

    fn task(&self, brief: &Brief) -> String {
        let Problem { goal, defender: colour, target, .. } = brief.problem;
        let (at, stone) = (|| self.points(target), extent(target).1);
        match (goal, &brief.group) {
            _ if !brief.is_proved => say!(self, "task-unproved"),
            (Goal::Capture, Some(group)) => say!(self, "task-capture" ; group),
            (Goal::Capture, None) => say!(self, "task-capture-one", at = at()),
            (Goal::Save, Some(group)) => say!(self, "task-save" ; group),
            (Goal::Save, None) => say!(self, "task-save-all", at = at()),
            (Goal::Kill, _) if brief.is_open_ended => {
                say!(self, "task-best-against", colour, stone)
            }
            (Goal::Live, _) if brief.is_open_ended => say!(self, "task-best-for", colour, stone),
            (Goal::Kill, _) => say!(self, "task-kill", colour, stone),
            (Goal::Live, _) => say!(self, "task-live", colour, stone),
            (Goal::Connect, _) => say!(self, "task-connect", at = at()),
            (Goal::Cut, _) => say!(self, "task-cut", at = at()),
        }
    }

    /// A puzzle's text where no status line says whose turn it is. Paragraphs, one to a line.
    pub(crate) fn puzzle_text(&self, puzzle: &Puzzle, aside: Option<String>) -> String {
        let turn = say!(self, "task-to-play", colour = puzzle.position.to_play);
        let text = self.passages(&Passage::of_puzzle(puzzle)).join("\n");
        self.paragraph([turn].into_iter().chain(aside).chain([text]))
    }

    pub(crate) fn option(&self, choice: &Choice) -> String {
        match choice {
            Choice::Written(option) => option.shown.clone(),
            Choice::Yes => say!(self, "option-yes"),
            Choice::No => say!(self, "option-no"),
            Choice::Real => say!(self, "option-real"),
            Choice::False => say!(self, "option-false"),
            &Choice::Side(colour) => self.player(colour),
            Choice::Nobody => say!(self, "option-nobody"),
            Choice::Alive => say!(self, "option-alive"),
            Choice::Dead => say!(self, "option-dead"),
            Choice::Unsettled => say!(self, "option-unsettled"),
            Choice::Draw => say!(self, "option-draw"),
        }
    }

    pub(crate) fn goal_name(&self, goal: Option<Goal>) -> String {
        goal.map_or_else(|| say!(self, "goal-none"), |goal| say!(self, "goal-name", goal))
    }

    pub(crate) fn player(&self, colour: Colour) -> String {
        say!(self, "player", colour)
    }

    /// `slip` says what was wrong with the last try.
    pub(crate) fn how_to_answer(&self, prompt: &Prompt, slip: Option<ParsePointError>) -> String {
        let slip = slip.map(|slip| match slip {
            ParsePointError::ColumnI => say!(self, "how-no-column-i"),
            ParsePointError::Malformed => say!(self, "how-a-point-is-named"),
        });
        let how = match prompt {
            Prompt::Nothing | Prompt::Replay { .. } | Prompt::Waiting(_) => {
                say!(self, "how-nothing")
            }
            Prompt::Dead => say!(self, "how-dead"),
            Prompt::Move(_) | Prompt::Free(_) => say!(self, "how-move"),
            Prompt::Points => say!(self, "how-points"),
            Prompt::Number => say!(self, "how-number"),
            Prompt::Choice(_) if prompt.numbers_its_options() => say!(self, "how-numbered-option"),
            Prompt::Choice(_) => say!(self, "how-option"),
        };
        self.paragraph(slip.into_iter().chain([how]))
    }

    pub(crate) fn legend(&self, mark: Mark) -> String {
        match mark {
            Mark::Focus => say!(self, "mark-focus"),
            Mark::Liberty => say!(self, "mark-liberty"),
            Mark::Atari => say!(self, "mark-atari"),
            Mark::Eye => say!(self, "mark-eye"),
            Mark::LargeEye => say!(self, "mark-large-eye"),
            Mark::Likely(colour) => say!(self, "mark-likely", colour),
            Mark::LetterA => say!(self, "mark-letter-a"),
            Mark::LetterB => say!(self, "mark-letter-b"),
            Mark::Drawn(Sign::Triangle) => say!(self, "mark-triangle"),
            Mark::Drawn(Sign::Square) => say!(self, "mark-square"),
            Mark::Drawn(Sign::Circle) => say!(self, "mark-circle"),
            Mark::Drawn(Sign::Cross) => say!(self, "mark-cross"),
            Mark::Drawn(label) => say!(self, "mark-label", label = label.to_string()),
            Mark::Better => say!(self, "mark-better"),
            Mark::FalseEye => say!(self, "mark-false-eye"),
            Mark::Ko => say!(self, "mark-ko"),
            Mark::Forbidden => say!(self, "mark-forbidden"),
            Mark::Territory(colour) => say!(self, "mark-territory", colour),
            Mark::Neutral => say!(self, "mark-neutral"),
            Mark::Dead => say!(self, "mark-dead"),
            Mark::Doubtful => say!(self, "mark-doubtful"),
            Mark::Captured => say!(self, "mark-captured"),
            Mark::Path => say!(self, "mark-path"),
            Mark::Hint => say!(self, "mark-hint"),
            Mark::Selected => say!(self, "mark-selected"),
            Mark::Wrong => say!(self, "mark-wrong"),
            Mark::Fate(fate) => say!(self, "mark-fate", fate),
        }
    }

    /// A teacher's own theme is shown as it is written, with a capital and no hyphens.
    pub(crate) fn theme(&self, theme: &str) -> String {
        self.look_up(&format!("theme-{theme}"), None).unwrap_or_else(|| {
            let mut letters = theme.chars().map(|letter| if letter == '-' { ' ' } else { letter });
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
        })
    }

    /// For one puzzle on a theme.
    pub(crate) fn theme_title(&self, theme: &str, goal: Goal) -> String {
        let own = self.look_up(&format!("theme-{theme}--{}", goal.name()), None);
        own.unwrap_or_else(|| self.theme(theme))
    }

    pub(crate) fn mistake_tally(&self, (kind, times): (MistakeKind, usize)) -> String {
        say!(self, "mistake-tally", kind = <&str>::from(kind), times)
    }

    pub(crate) fn suggestion(&self, suggestion: &Suggestion) -> String {
        match suggestion {
            Suggestion::Drill(themes) => {
                let names = themes.iter().map(|theme| self.theme(theme).to_lowercase());
                say!(self, "suggest-drill", themes = self.list(names))
            }
            Suggestion::Compose(_) => say!(self, "suggest-compose"),
            Suggestion::Lesson(_) => say!(self, "suggest-lesson"),
            &Suggestion::Game(NewGame { side, handicap, terms, .. }) => {
                let (size, level) = (format!("{side}x{side}"), <&str>::from(terms.level));
                say!(self, "suggest-game", size, level, handicap = u32::from(handicap))
            }
        }
    }
}
