//! A replay: its moves one by one, its variations, and the guessing of the next move.

use super::Exercise;
use crate::content::{Annotated, Replay, Task};
use crate::rules::{Game, Move};
use crate::tutor::feedback::Evidence;
use crate::tutor::quoting::{notes, played_since, rest, signs_after};
use crate::tutor::reason::{Notice, Reason};
use crate::tutor::scene::drawn;
use crate::tutor::stage::play_all;
use crate::tutor::{Command, Feedback, Prompt, Scene, Unplayable, narration};

/// A replay's main line, and then each variation from the first move.
pub(super) struct Paths(Vec<Vec<Annotated>>);

impl Paths {
    pub(super) fn new(replay: &Replay, start: &Game) -> Result<Self, Unplayable> {
        let paths = replay.paths().into_iter().map(|path| path.into_iter().cloned().collect());
        let paths = Self(paths.collect());
        for (path, index) in paths.0.iter().zip(0_usize..) {
            let played = play_all(&mut start.clone(), path.iter().map(|own| own.action));
            played.map_err(|mut fault| {
                let Some(own) = index.checked_sub(1).map(|at| &replay.variations[at]) else {
                    return fault;
                };
                fault.flaw.message = format!(
                    "in the variation from {}, counting from the replay's start, {}",
                    replay.number_after(own.shared),
                    fault.flaw.message
                );
                fault.in_key(&["variations"])
            })?;
        }
        Ok(paths)
    }

    fn all(&self) -> Vec<&[Annotated]> {
        self.0.iter().map(Vec::as_slice).collect()
    }

    /// The moves that can follow these. The main line's comes first.
    fn choices(&self, played: &[Move]) -> Vec<Move> {
        let mut choices = Vec::new();
        for next in self.0.iter().filter_map(|path| rest(path, played)?.first()) {
            choices.extend((!choices.contains(&next.action)).then_some(next.action));
        }
        choices
    }

    /// How many of these moves are the main line's.
    fn shared(&self, played: &[Move]) -> usize {
        self.0[0].iter().zip(played).take_while(|&(own, &action)| own.action == action).count()
    }
}

impl Exercise {
    fn replay(&self) -> Option<(&Replay, &Paths)> {
        let Task::Replay(replay) = &self.step.task else { return None };
        Some((replay, self.paths.as_ref()?))
    }

    fn replayed(&self) -> Vec<Move> {
        played_since(&self.game, self.start.moves().len())
    }

    /// The main line's next move, if it is the learner's to guess.
    fn to_guess(&self) -> Option<Move> {
        let (replay, _) = self.replay()?;
        let next = rest(&replay.moves, &self.replayed())?.first()?;
        replay.guessed.contains(&self.game.to_play()).then_some(next.action)
    }

    pub(super) fn replay_prompt(&self) -> Option<Prompt> {
        let (played, (_, paths)) = (self.replayed(), self.replay()?);
        let left = paths.0.iter().find_map(|path| rest(path, &played))?.len();
        Some(match self.to_guess() {
            Some(_) => Prompt::Free(self.game.to_play()),
            None => Prompt::Replay { shown: played.len(), total: played.len() + left },
        })
    }

    pub(super) fn replay_commands(&self) -> Vec<Command> {
        let Some((_, paths)) = self.replay() else { return Vec::new() };
        let played = self.replayed();
        let has_others = played.split_last().is_some_and(|(_, lead)| paths.choices(lead).len() > 1);
        [
            (Command::Forward, self.onward().is_some()),
            (Command::ShowMe, self.to_guess().is_some()),
            (Command::Variation, has_others),
        ]
        .into_iter()
        .filter_map(|(command, works)| works.then_some(command))
        .collect()
    }

    /// The board with the replay's numbers, and the signs of the move that it shows.
    pub(super) fn replay_scene(&self, scene: Scene, game: &Game) -> Scene {
        let Some((replay, paths)) = self.replay() else { return scene };
        let since = self.start.moves().len();
        let scene = match replay.first_number {
            Some(first) => scene.numbered_from(game, since, first.into()),
            None => scene,
        };
        let signs = signs_after(&paths.all(), &played_since(game, since));
        scene.marked(signs.map(drawn).unwrap_or_default())
    }

    /// The moves on show after going on. A variation ends where it left the main line.
    fn onward(&self) -> Option<Vec<Move>> {
        let (mut played, (replay, paths)) = (self.replayed(), self.replay()?);
        let next = paths.choices(&played).first().copied().or_else(|| {
            let fork = Some(paths.shared(&played)).filter(|&fork| fork < played.len())?;
            played.truncate(fork);
            replay.moves.get(fork).map(|own| own.action)
        })?;
        played.push(next);
        Some(played)
    }

    /// Shows the position after these moves, and tells the last `fresh` of them.
    fn go_to(&mut self, played: &[Move], fresh: usize, lead: Evidence) -> Option<Feedback> {
        let (replay, paths) = self.replay()?;
        let (earlier, latest) = played.split_at_checked(played.len().checked_sub(fresh)?)?;
        let mut before = self.start.clone();
        play_all(&mut before, earlier.iter().copied()).ok()?;
        let mut after = before.clone();
        play_all(&mut after, latest.iter().copied()).ok()?;
        let mut evidence = lead.then(narration::line(&before, &after)).then(narration::aftermath(
            &before,
            &after,
            &self.step.quiet,
        ));
        evidence.reasons.extend(notes(&paths.all(), played, earlier.len()).reasons);

        let (lead_up, is_main) =
            (&played[..played.len() - 1], paths.shared(played) == played.len());
        let others = paths.choices(lead_up).len() - 1;
        if !is_main && paths.choices(played).is_empty() {
            evidence = evidence.and(Notice::VariationEnds);
        } else if is_main && others > 0 {
            evidence = evidence.and(Notice::Variations(others));
        }
        if is_main && played.len() == replay.moves.len() {
            let (total, right) =
                (self.guesses.len(), self.guesses.values().filter(|&&is_right| is_right).count());
            evidence.reasons.extend((total > 0).then(|| Notice::Guessed { right, total }.into()));
            evidence.reasons.extend(self.step.after.clone().map(Reason::Teacher));
        }
        self.game = after;
        if self.to_guess().is_some() {
            evidence = evidence.and(Notice::Guess(self.game.to_play()));
        }
        Some(self.narrate(&before, evidence))
    }

    pub(super) fn forward(&mut self) -> Option<Feedback> {
        if self.to_guess().is_some() {
            return self.reveal(Evidence::default());
        }
        let played = self.onward()?;
        let is_back = played.len() <= self.moves_made();
        let lead = if is_back { Evidence::of(Notice::MainLine) } else { Evidence::default() };
        self.go_to(&played, 1, lead)
    }

    /// The move that is left on show is told again, so that its comment comes back with it.
    pub(super) fn retell(&mut self) -> Option<Feedback> {
        self.go_to(&self.replayed(), 1, Evidence::default())
    }

    /// Puts the next of its alternatives in the place of the last move.
    pub(super) fn next_variation(&mut self) -> Option<Feedback> {
        let (mut played, (replay, paths)) = (self.replayed(), self.replay()?);
        let last = played.pop()?;
        let choices = paths.choices(&played);
        let nth = (choices.iter().position(|&own| own == last)? + 1) % choices.len();
        let number = replay.number_after(played.len());
        played.push(choices[nth]);
        let is_main = paths.shared(&played) == played.len();
        let notice = if is_main { Notice::MainLine } else { Notice::Variation { number } };
        self.go_to(&played, 1, Evidence::of(notice))
    }

    /// Another move may be as good as the one that was played, so a guess gets no verdict.
    pub(super) fn guess(&mut self, guess: Move) -> Option<Feedback> {
        let (actual, mut played) = (self.to_guess()?, self.replayed());
        let (_, paths) = self.replay()?;
        let mut lead = Evidence::of(Notice::GuessedMove { guess, is_played: guess == actual });
        played.push(guess);
        if guess != actual {
            let said = notes(&paths.all(), &played, played.len() - 1).reasons;
            let back = (!said.is_empty()).then(|| Notice::MainLine.into());
            lead.reasons.extend(said.into_iter().chain(back));
        }
        self.guesses.entry(played.len()).or_insert(guess == actual);
        self.reveal(lead)
    }

    /// Plays the move that was to be guessed, and its answer if that is not.
    fn reveal(&mut self, lead: Evidence) -> Option<Feedback> {
        let (replay, _) = self.replay()?;
        let (shown, count) = (self.moves_made(), if replay.guessed.len() == 1 { 2 } else { 1 });
        let played: Vec<Move> =
            replay.moves.iter().take(shown + count).map(|own| own.action).collect();
        self.go_to(&played, played.len() - shown, lead)
    }

    /// The next step goes on from the main line's end, wherever the learner has got to.
    pub(super) fn finish_replay(&mut self) {
        let Some((replay, _)) = self.replay() else { return };
        let played: Vec<Move> = replay.moves.iter().map(|own| own.action).collect();
        self.go_to(&played, 1, Evidence::default());
    }
}
