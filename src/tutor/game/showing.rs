//! What a game shows and allows in each of its phases.

use super::{Caption, Match, Opponent, Phase, scoring};
use crate::content::Window;

use crate::tutor::{Command, Feedback, Prompt, Scene, View, wording};

impl Match {
    pub(super) fn commands(&self) -> Vec<Command> {
        let (terms, is_playing) = (self.terms, matches!(self.phase, Phase::Playing));
        let (is_real, is_own_turn) =
            (terms.opponent != Opponent::Nobody, is_playing && !self.is_rivals_turn());
        let has_moved = self
            .game()
            .moves()
            .any(|played| terms.opponent != Opponent::Computer || played.colour == terms.learner());
        let is_asking =
            matches!(&self.phase, Phase::Asking { question, .. } if question.is_unsolved());
        let can_count = match self.phase {
            Phase::Asking { .. } => false,
            Phase::Counting { .. } => self.is_over(),
            _ => true,
        };
        [
            (Command::Think, is_playing && !is_own_turn),
            (Command::Forward, !(is_playing || is_asking || self.is_over())),
            (Command::Undo, has_moved || !matches!(self.phase, Phase::Playing | Phase::Stalled)),
            (Command::Count, can_count),
            (Command::Hint, is_own_turn || is_asking),
            (Command::ShowMe, is_asking),
            (Command::Coach, is_playing && is_real && !self.asks_for_count),
            (
                Command::Resign,
                is_real
                    && !self.asks_for_count
                    && matches!(self.phase, Phase::Playing | Phase::Stalled),
            ),
            (Command::Review, self.is_over() && !terms.first_capture && !self.asks_for_count),
            (Command::Save, !self.asks_for_count),
        ]
        .into_iter()
        .filter_map(|(command, works)| works.then_some(command))
        .collect()
    }

    pub(crate) fn view(&self) -> View {
        let (game, size) = (self.game(), self.game().board().size());
        let (whole, playing) = (Window::whole(size), || Caption::Playing {
            terms: self.terms,
            captures: scoring::captures(game),
            komi: game.rules().komi_for(size),
            handicap_points: game.rules().handicap_points.into(),
        });
        let (say, prompt, scene) = match &self.phase {
            Phase::Playing if !self.is_rivals_turn() => {
                (wording::caption(playing()), Prompt::Move(game.to_play()), Scene::of(game, whole))
            }
            Phase::Playing => (
                wording::caption(playing()),
                Prompt::Waiting(game.to_play()),
                Scene::of(game, whole),
            ),
            Phase::Stalled => {
                (wording::caption(playing()), Prompt::Nothing, Scene::of(game, whole))
            }
            &Phase::Agreeing { dead } => (
                wording::caption(Caption::Agreeing),
                Prompt::Dead,
                Scene::new(*game.board(), whole).marked(scoring::marks(game.board(), dead).marks),
            ),
            Phase::Asking { dead, question } => (
                question.say().to_owned(),
                question.prompt(),
                question.scene().unwrap_or(Scene::new(game.board().without(*dead), whole)),
            ),
            &Phase::Counting { dead, .. } => (
                wording::caption(if self.is_over() { Caption::Over } else { Caption::Counting }),
                Prompt::Nothing,
                Scene::new(game.board().without(dead), whole),
            ),
            Phase::Won(_) => {
                (wording::caption(Caption::Over), Prompt::Nothing, Scene::of(game, whole))
            }
        };
        let feedback = self.answered.clone().unwrap_or_else(|| Feedback {
            verdict: self.verdict,
            reasons: self.evidence.reasons.clone(),
            ..Feedback::default()
        });
        View {
            title: wording::game_title(self.terms, size),
            place: wording::game_place(game.moves().len()),
            index: 0,
            total: 0,
            // The count needs the room.
            say: if self.is_showing_count { String::new() } else { say },
            is_unsolved: matches!(prompt, Prompt::Move(_) | Prompt::Waiting(_) | Prompt::Number),
            shows_liberties: matches!(self.phase, Phase::Playing),
            prompt,
            scene: Some(scene.marked(self.evidence.marks.clone())),
            feedback,
            commands: self.commands(),
            suggestion: None,
            is_game: true,
            is_counting: matches!(self.phase, Phase::Counting { .. }) && !self.is_over(),
            is_finished: false,
        }
    }
}
