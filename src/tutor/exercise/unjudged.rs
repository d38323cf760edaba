//! Moves that answer no question: free play, and playing on after a fight.

use super::{Exercise, actions};
use crate::rules::{Game, Move};
use crate::tutor::feedback::Evidence;
use crate::tutor::fight::{Afterplay, Mode};
use crate::tutor::reason::{Event, Notice};
use crate::tutor::{Command, Feedback, narration};

impl Exercise {
    /// Keeps the evidence's marks on the board, and shows the moves made since `before`.
    pub(super) fn narrate(&mut self, before: &Game, evidence: Evidence) -> Feedback {
        self.marks.clone_from(&evidence.marks);
        Feedback {
            verdict: None,
            reasons: evidence.reasons,
            frames: self.frames(before, self.game(), evidence.marks, false),
            moves: actions(before, self.game()),
        }
    }

    pub(super) fn play_freely(&mut self, before: &Game, after: Game) -> Option<Feedback> {
        let evidence = match &mut self.afterplay {
            Some(afterplay) => afterplay.play(self.judge.as_mut()?.reader()?, after),
            None => {
                self.game = after;
                let passed = self.game.last_move().filter(|played| played.action == Move::Pass);
                let said = passed
                    .map(|played| Evidence::of(Event::Line(vec![played])))
                    .unwrap_or_default();
                said.then(narration::on_move(before, &self.game, &self.step.quiet))
            }
        };
        Some(self.narrate(before, evidence))
    }

    pub(super) fn undo(&mut self) -> Option<Feedback> {
        if let Some(afterplay) = &mut self.afterplay {
            let (evidence, game) =
                (afterplay.undo(self.judge.as_mut()?.reader()?), afterplay.game.clone());
            return Some(self.narrate(&game, evidence));
        }
        self.game.undo();
        self.marks.clear();
        self.retell()
    }

    pub(super) fn begin_afterplay(&mut self, command: Command) -> Option<Feedback> {
        let learner = self.start.to_play();
        let mut game =
            if command == Command::Explore { self.start.clone() } else { self.game.clone() };
        while command == Command::SwapSides && game.moves().len() > self.start.moves().len() + 1 {
            game.undo();
        }
        let reader = self.judge.as_mut()?.reader()?;
        let mut afterplay = Afterplay::new(
            if command == Command::Explore { Mode::Exploring } else { Mode::Sparring },
            game.clone(),
        );
        let evidence = match command {
            Command::Explore => afterplay.survey(reader),
            Command::SwapSides if reader.is_taken(game.board()) => {
                // The first move ended it, so the other side gets to move first instead.
                afterplay.game = self.start.clone();
                afterplay.game.set_to_play(learner.opponent());
                game = afterplay.game.clone();
                Evidence::of(Notice::MovingFirst(learner.opponent()))
            }
            Command::SwapSides => Evidence::of(Notice::Swapped(learner.opponent())),
            _ if game.to_play() == learner => Evidence::of(Notice::PlayOut(learner)),
            _ => Evidence::of(Notice::PlayOut(learner)).then(afterplay.reply(reader)),
        };
        self.afterplay = Some(afterplay);
        Some(self.narrate(&game, evidence))
    }
}
