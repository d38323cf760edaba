//! What a game shows and allows in each of its phases.

use super::{Caption, Match, Opponent, State, scoring};
use crate::content::Window;
use crate::rules::PointSet;
use crate::tutor::{Command, Feedback, Passage, Phase, Place, Prompt, Scene, Title, View};

impl Match {
    pub(super) fn commands(&self) -> Vec<Command> {
        let (terms, is_playing) = (self.terms, matches!(self.state, State::Playing));
        let (is_real, is_own_turn) =
            (terms.opponent != Opponent::Nobody, is_playing && !self.is_rivals_turn());
        let has_moved = self
            .game()
            .moves()
            .any(|played| terms.opponent != Opponent::Computer || played.colour == terms.learner());
        let is_asking =
            matches!(&self.state, State::Asking { question, .. } if question.is_unsolved());
        let can_count = match self.state {
            State::Asking { .. } => false,
            State::Counting { .. } => self.is_over(),
            _ => true,
        };
        [
            (Command::Think, is_playing && !is_own_turn),
            (Command::Forward, !(is_playing || is_asking || self.is_over())),
            (Command::Undo, has_moved || !matches!(self.state, State::Playing | State::Stalled)),
            (Command::Count, can_count),
            (Command::Hint, is_own_turn || is_asking),
            (Command::ShowMe, is_asking),
            (Command::Coach, is_playing && is_real && !self.asks_for_count),
            (
                Command::Resign,
                is_real
                    && !self.asks_for_count
                    && matches!(self.state, State::Playing | State::Stalled),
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
        let (whole, komi) = (Window::whole(size), game.rules().komi_for(size));
        let playing = || Caption::Playing {
            terms: self.terms,
            captures: scoring::captures(game),
            komi,
            handicap_points: game.rules().handicap_points.into(),
        };
        let lifted = |dead: PointSet| Scene::new(game.board().without(dead), whole);
        let (phase, caption, prompt, scene) = match &self.state {
            State::Playing if self.is_rivals_turn() => (
                Phase::Replying,
                playing(),
                Prompt::Waiting(game.to_play()),
                Scene::of(game, whole),
            ),
            State::Playing => {
                (Phase::Playing, playing(), Prompt::Move(game.to_play()), Scene::of(game, whole))
            }
            State::Stalled => (Phase::Stalled, playing(), Prompt::Nothing, Scene::of(game, whole)),
            &State::Agreeing { dead } => (
                Phase::Agreeing,
                Caption::Agreeing,
                Prompt::Dead,
                lifted(PointSet::EMPTY).marked(scoring::marks(game.board(), dead).marks),
            ),
            State::Asking { dead, question } => (
                if question.is_unsolved() { Phase::OwnCount } else { Phase::OwnCountGiven },
                Caption::OwnCount { colour: self.terms.learner(), komi },
                question.prompt(),
                question.scene().unwrap_or(lifted(*dead)),
            ),
            &State::Counting { dead, .. } if self.is_over() => {
                (Phase::Over, Caption::Over, Prompt::Nothing, lifted(dead))
            }
            &State::Counting { dead, .. } => {
                (Phase::Counting, Caption::Counting, Prompt::Nothing, lifted(dead))
            }
            State::Won(_) => (Phase::Over, Caption::Over, Prompt::Nothing, Scene::of(game, whole)),
        };
        let feedback = self.answered.clone().unwrap_or_else(|| Feedback {
            verdict: self.verdict,
            reasons: self.evidence.reasons.clone(),
            ..Feedback::default()
        });
        View {
            phase,
            title: Title::Game(self.terms, size),
            place: Place::Move(game.moves().len()),
            // The count needs the room.
            say: if self.is_showing_count { Vec::new() } else { vec![Passage::Caption(caption)] },
            shows_liberties: matches!(self.state, State::Playing),
            prompt,
            scene: Some(scene.marked(self.evidence.marks.clone())),
            feedback,
            commands: self.commands(),
            suggestion: None,
        }
    }
}
