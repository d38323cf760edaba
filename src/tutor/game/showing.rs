//! What a game shows and allows in each of its phases.

use super::{Caption, Match, Opponent, Scoresheet, State, scoring};
use crate::content::{GameKind, Window};
use crate::rules::PointSet;
use crate::tutor::{
    Command, Feedback, Headline, Passage, Phase, Place, Prompt, Scene, Title, View,
};

const RECENT_MOVES: usize = 4;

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
            _ if self.kind == Some(GameKind::FirstCapture) => false,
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
            (Command::Coach, is_playing && is_real && self.kind.is_none()),
            (
                Command::Resign,
                is_real
                    && self.kind.is_none()
                    && matches!(self.state, State::Playing | State::Stalled),
            ),
            (Command::Review, self.is_over() && !terms.first_capture && self.kind.is_none()),
            (Command::Retry, self.is_over() && self.kind.is_none()),
            (Command::Save, self.kind.is_none()),
        ]
        .into_iter()
        .filter_map(|(command, works)| works.then_some(command))
        .collect()
    }

    pub(crate) fn view(&self) -> View {
        let (game, size) = (self.game(), self.game().board().size());
        let (whole, komi) = (Window::whole(size), game.rules().komi_for(size));
        let result =
            Passage::Headline(Headline::Result { winner: self.winner(), learner: self.learner() });
        let playing = || {
            Passage::Caption(Caption::Playing {
                terms: self.terms,
                scoring: game.rules().scoring,
                komi,
                handicap_points: game.rules().handicap_points.into(),
            })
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
                Passage::Caption(Caption::Agreeing(game.rules().scoring)),
                Prompt::Dead,
                lifted(PointSet::EMPTY).marked(scoring::marks(&self.reckon(dead), dead).marks),
            ),
            State::Asking { dead, question } => (
                if question.is_unsolved() { Phase::OwnCount } else { Phase::OwnCountGiven },
                Passage::Caption(Caption::OwnCount { colour: self.terms.learner(), komi }),
                question.prompt(),
                question.scene().unwrap_or(lifted(*dead)),
            ),
            &State::Counting { dead, .. } if self.is_over() => {
                (Phase::Over, result, Prompt::Nothing, lifted(dead))
            }
            &State::Counting { dead, .. } => (
                Phase::Counting,
                Passage::Caption(Caption::Counting),
                Prompt::Nothing,
                lifted(dead),
            ),
            State::Void => (
                Phase::Over,
                Passage::Headline(Headline::NoResult),
                Prompt::Nothing,
                Scene::of(game, whole),
            ),
            State::Won(_) => (Phase::Over, result, Prompt::Nothing, Scene::of(game, whole)),
        };
        let feedback = self.answered.clone().unwrap_or_else(|| Feedback {
            verdict: self.verdict,
            reasons: self.evidence.reasons.clone(),
            ..Feedback::default()
        });
        let recent = game.moves().skip(game.moves().len().saturating_sub(RECENT_MOVES)).collect();
        let is_in_play = matches!(self.state, State::Playing) && !self.is_showing_count;
        View {
            // The count needs the room.
            say: if self.is_showing_count { Vec::new() } else { vec![caption] },
            shows_liberties: matches!(self.state, State::Playing),
            prompt,
            scene: Some(scene.marked(self.evidence.marks.clone())),
            feedback,
            commands: self.commands(),
            scoresheet: is_in_play.then(|| Scoresheet { captures: game.prisoners(), recent }),
            ..View::new(phase, Title::Game(self.terms, size), Place::Move(game.moves().len()))
        }
    }
}
