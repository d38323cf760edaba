//! Proves the line that a step teaches, by playing the learner's side of it against the tutor.

use crate::rules::Move;
use crate::tutor::{Answer, Command, Exercise, Unplayable, Verdict};

pub(super) fn check_line(line: &[Move], exercise: &mut Exercise) -> Result<(), Unplayable> {
    exercise.restart();
    let written = line.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
    let mut played: Vec<Move> = Vec::new();
    for (nth, &action) in line.iter().enumerate() {
        let fault = |what: &str, remedy: &str| {
            let message = format!("{action}, move {} of `{written}`, {what}", nth + 1);
            Err(Unplayable::at(&["line"], message, remedy))
        };
        let mut game = exercise.game().clone();
        if nth == played.len() && exercise.is_unsolved() && nth % 2 == 0 {
            let feedback = exercise.handle(Command::Answer(Answer::Move(action)));
            match feedback.verdict {
                Some(Verdict::Correct | Verdict::SoFar) => played.extend(feedback.moves),
                Some(Verdict::Illegal) => return fault("is illegal", "correct the move"),
                _ => {
                    return fault(
                        "does not work",
                        "play it as the learner to see why, and correct the line",
                    );
                }
            }
        } else if nth == played.len() {
            return match game.play(action) {
                Ok(_) => fault("comes after the fight is decided", "end the line before it"),
                Err(_) => fault("is illegal", "correct the move"),
            };
        } else if played[nth] != action {
            let what = format!(
                "is illegal, gives ground or differs from an earlier line, so the tutor plays {}",
                played[nth]
            );
            return fault(&what, "correct the move");
        }
    }
    Ok(())
}
