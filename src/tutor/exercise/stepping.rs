//! Stepping through the tutor's line, and asking "what if?" in it. Nothing here is an answer.

use super::line::Line;
use super::what_if::WhatIf;
use crate::rules::Move;
use crate::tutor::feedback::Evidence;
use crate::tutor::fight::Reader;
use crate::tutor::reason::Notice;
use crate::tutor::scene::Marks;
use crate::tutor::{Command, Feedback, Mark, Prompt, Scene, Verdict, narration};

/// A what-if, and the number of moves that it shares with the line it left.
struct Branch {
    fork: usize,
    line: Line,
}

pub(super) struct Stepping {
    first: Line,
    /// Each was asked in the one before it.
    branches: Vec<Branch>,
    takes_what_ifs: bool,
    /// The moves on show. `None` until the learner steps in, so that a move is still an answer.
    shown: Option<usize>,
    marks: Marks,
}

impl Stepping {
    pub(super) const fn new(first: Line, takes_what_ifs: bool) -> Self {
        Self { first, branches: Vec::new(), takes_what_ifs, shown: None, marks: Vec::new() }
    }

    fn line(&self) -> &Line {
        self.branches.last().map_or(&self.first, |branch| &branch.line)
    }

    pub(super) const fn is_entered(&self) -> bool {
        self.shown.is_some()
    }

    pub(super) fn leave(&mut self) {
        self.shown = None;
        self.branches.clear();
    }

    pub(super) fn commands(&self) -> Vec<Command> {
        [
            (Command::StepBack, self.shown != Some(0)),
            (Command::StepOn, self.shown != Some(self.line().len())),
            (Command::Stop, self.is_entered()),
        ]
        .into_iter()
        .filter_map(|(command, works)| works.then_some(command))
        .collect()
    }

    pub(super) fn prompt(&self) -> Option<Prompt> {
        let (shown, line) = (self.shown?, self.line());
        Some(if self.takes_what_ifs {
            Prompt::Free(line.game_after(shown).to_play())
        } else {
            Prompt::Replay { shown, total: line.len() }
        })
    }

    pub(super) fn scene(&self) -> Option<Scene> {
        Some(self.line().scene_after(self.shown?).marked(self.marks.clone()))
    }

    /// From outside, this starts at the line's end, which is what the board shows.
    pub(super) fn step_back(&mut self) -> Feedback {
        let shown = self.shown.unwrap_or(self.first.len()).saturating_sub(1);
        self.branches.retain(|branch| branch.fork < shown);
        self.show(shown)
    }

    /// From outside, this starts at the line's first move.
    pub(super) fn step_on(&mut self) -> Feedback {
        self.show(self.shown.unwrap_or(0) + 1)
    }

    fn show(&mut self, number: usize) -> Feedback {
        let (line, total) = (self.line(), self.line().len());
        let mut evidence = match line.nth_move(number) {
            Some(played) => {
                let is_what_if = !self.branches.is_empty();
                Evidence::of(Notice::LineMove { number, total, played, is_what_if })
                    .mark(Mark::Captured, played.captured)
                    .then(line.purpose_of(number))
            }
            None => Evidence::of(Notice::LineStart { total }),
        };
        if number == total {
            evidence = evidence.then(line.closing.clone());
        }
        if self.takes_what_ifs && !self.is_entered() {
            evidence = evidence.and(Notice::CanAskWhatIf);
        }
        (self.shown, self.marks) = (Some(number), evidence.marks);
        Feedback { reasons: evidence.reasons, ..Feedback::default() }
    }

    /// Reads a move on the position that is showing. `Err` says why it leads nowhere.
    pub(super) fn read(&self, action: Move, reader: &mut Reader) -> Result<WhatIf, Feedback> {
        let shown = self.shown.filter(|_| self.takes_what_ifs).ok_or_else(Feedback::default)?;
        let before = self.line().game_after(shown);
        let mut after = before.clone();
        if let (Err(why), Move::Place(point)) = (after.play(action), action) {
            let Evidence { reasons, marks } = narration::refusal(&before, point, why);
            let frames = self.scene().map(|scene| scene.marked(marks)).into_iter().collect();
            let verdict = Some(Verdict::Illegal);
            return Err(Feedback { verdict, reasons, frames, ..Feedback::default() });
        }
        WhatIf::ask(reader, before, after)
            .map_err(|why| Feedback { reasons: why.reasons, ..Feedback::default() })
    }

    /// Goes as far as the solver's reply. The rest of the what-if can then be stepped through.
    pub(super) fn follow(&mut self, what_if: WhatIf) -> Feedback {
        let WhatIf { exchange, told, end, closing } = what_if;
        let fork = self.shown.unwrap_or(0);
        let (line, shown) = (self.line().branch(end, closing), fork + exchange.len());
        let mut frames: Vec<Scene> =
            (fork + 1..shown).map(|moves| line.scene_after(moves)).collect();
        self.branches.push(Branch { fork, line });
        (self.shown, self.marks) = (Some(shown), told.marks);
        frames.extend(self.scene());
        Feedback { reasons: told.reasons, frames, moves: exchange, ..Feedback::default() }
    }
}
