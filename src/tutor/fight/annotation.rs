//! The words beside a printed line. Its reader cannot ask about a move, and knows each by its number.

use super::telling::{is_said_by, says};
use super::{Reader, ideas, purpose};
use crate::rules::{Game, Played};
use crate::solver::Position;
use crate::tutor::Ply;
use crate::tutor::purpose::{Effect, Purpose, Subject};
use crate::tutor::reason::{Ending, Reason};

/// As many sentences on its moves as a key has room for.
const MOST_IDEAS: usize = 3;

impl Reader {
    /// Adds what the tutor would leave for the learner to find, and numbers each idea's move.
    pub(in crate::tutor) fn annotate(
        &mut self,
        start: &Game,
        moves: &[Played],
        reasons: &mut Vec<Reason>,
    ) {
        let line = Ply::all(Position::of(start), moves.iter().map(|own| own.action));
        let is_teachers = reasons.iter().any(|reason| matches!(reason, Reason::Teacher(_)));
        if !is_teachers
            && self.solver.problem().goal.is_life_and_death()
            && self.fate(start) == Ok(self.role(start).best())
        {
            (2..line.len()).step_by(2).for_each(|nth| self.add_idea(&line, nth, reasons));
        }
        if let Some(key) = line.first() {
            self.add_flight(key, reasons);
        }
        // The answers to each try have shown that the groups are apart.
        let holds = |idea: &Purpose| matches!(idea.effect, Effect::Holds { .. });
        if reasons.iter().filter_map(Reason::purpose).any(holds) {
            reasons.retain(|reason| !matches!(reason, Reason::Ending(Ending::Apart(..))));
        }
        number(&line, reasons);
    }

    /// That a cut is atari does not say why the stones cannot run.
    fn add_flight(&self, key: &Ply, reasons: &mut Vec<Reason>) {
        if let Some(Reason::Purpose(idea)) = reasons.first_mut()
            && idea.board == *key.board()
            && let Effect::Cuts { is_atari, .. } = &mut idea.effect
            && let Some(atari) = purpose::of_atari(self, key)
        {
            *is_atari = false;
            reasons.insert(1, atari.into());
        }
    }

    /// The idea of one move, if there is room for it and it is news. Ideas come first, in order.
    fn add_idea(&mut self, line: &[Ply], nth: usize, reasons: &mut Vec<Reason>) {
        let (ply, end) = (&line[nth], line[line.len() - 1].board());
        let told: Vec<&Purpose> = reasons.iter().filter_map(Reason::purpose).collect();
        if told.len() >= MOST_IDEAS || told.iter().any(|idea| covers(idea, ply)) {
            return;
        }
        let is_news = |idea: &Purpose| match idea.effect {
            Effect::Miai(..) | Effect::BreaksIn => false,
            // A space is divided once, and a capture is plain from the figure.
            Effect::Divides(_) => {
                ply.captured().is_empty()
                    && !told.iter().any(|said| matches!(said.effect, Effect::Divides(_)))
            }
            _ => {
                told.iter().all(|said| said.effect != idea.effect)
                    && !reasons.iter().any(|reason| says(reason, idea))
            }
        };
        // An answer to atari is that first, whatever room it takes.
        let plainer = |idea: Purpose| match idea.effect {
            Effect::Reduces(_) => purpose::of_rescue(ply).unwrap_or(idea),
            _ => idea,
        };
        let idea = ideas::lasting(self, &line[nth..], end).map(plainer);
        let Some(idea) = idea.filter(is_news) else { return };
        let earlier = told.iter().filter(|said| place(line, said) < Some(nth)).count();
        reasons.retain(|reason| !is_said_by(reason, &idea));
        reasons.insert(earlier, idea.into());
    }
}

/// A move is named once, and is "this" in a second sentence.
fn number(line: &[Ply], reasons: &mut [Reason]) {
    let mut last = None;
    for reason in reasons {
        if let Reason::Purpose(idea) = reason
            && let Some(nth) = place(line, idea)
        {
            let is_again = last.replace(nth) == Some(nth);
            idea.subject = if is_again { Subject::JustTold } else { Subject::Numbered(nth + 1) };
        }
    }
}

fn place(line: &[Ply], idea: &Purpose) -> Option<usize> {
    line.iter().position(|ply| *ply.board() == idea.board)
}

/// Whether an idea is this move's, or has foretold it.
fn covers(idea: &Purpose, ply: &Ply) -> bool {
    match idea.effect {
        _ if idea.board == *ply.board() => true,
        Effect::Miai(first, second) => [first, second].contains(&ply.point),
        Effect::Threatens { next, .. } => next == ply.point,
        Effect::Snapback { .. } => idea.point == ply.point,
        Effect::CannotConnect(group) => ply.captured().meets(group.stones),
        _ => false,
    }
}
