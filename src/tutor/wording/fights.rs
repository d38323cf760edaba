//! Moves, and what they lead to.

use super::phrases::{
    adjective, capital, counted, eye_list, liberties, name, noun, points, the_answer,
};
use crate::analysis::Shape;
use crate::rules::{Colour, Move, Played, PointSet};
use crate::solver::{Basis, Fate, Finding, Goal};
use crate::tutor::reason::{Ending, Event, Mistake, Notice};

/// A longer line is told by its first moves and its last.
const MOVES_TOLD: usize = 6;

pub(super) fn event(event: &Event) -> String {
    match event {
        Event::Line(moves) => line(moves),
        Event::Capture(played) => {
            format!("{} captures {}.", played.action, counted(played.captured.len(), "stone"))
        }
        Event::Atari(group) => format!("{} is in atari.", capital(&name(group))),
        Event::Ko { banned, point } => {
            format!("This is a ko: {banned} may not take back at {point} at once.")
        }
        Event::GameOver => "Two passes in a row end the game.".into(),
    }
}

fn line(moves: &[Played]) -> String {
    let told = |played: &Played| match (played.action, played.captured.len()) {
        (Move::Pass, _) => format!("{} passes", played.colour),
        (action, 0) => format!("{} plays {action}", played.colour),
        (action, captured) => {
            format!("{} captures {} with {action}", played.colour, counted(captured, "stone"))
        }
    };
    match moves {
        // A capture that went untold would make the last move look impossible.
        [first, second, third, untold @ .., last]
            if moves.len() > MOVES_TOLD
                && untold.iter().all(|played| played.captured.is_empty()) =>
        {
            format!(
                "{}, {}, {}, and so on until {}.",
                told(first),
                told(second),
                told(third),
                told(last)
            )
        }
        [most @ .., last] if !most.is_empty() => {
            format!("{}, and {}.", most.iter().map(told).collect::<Vec<_>>().join(", "), told(last))
        }
        _ => moves.iter().map(|played| told(played) + ".").collect(),
    }
}

pub(super) fn mistake(mistake: &Mistake) -> String {
    match mistake {
        Mistake::SelfAtari(group) => {
            format!("That is self-atari: it leaves your {} with {}.", noun(group), liberties(group))
        }
        Mistake::StillInAtari(group) => {
            format!("Your group is still in atari, with {}.", liberties(group))
        }
        Mistake::WrongSide { to_edge: true } => {
            "That is atari, but from the wrong side: push toward the edge.".into()
        }
        Mistake::WrongSide { to_edge: false } => "That is atari, but from the wrong side.".into(),
        Mistake::MissedVitalPoint(point) => {
            format!("That leaves the key point, {point}, to the other side.")
        }
        Mistake::FalseEye(point) => format!("That gives only a false eye at {point}."),
        Mistake::ShortOfLiberties(point) => format!(
            "That runs into a shortage of liberties: once you are in atari, connecting at {point} will not get you out."
        ),
        Mistake::OnlyKo => "That gives only a ko, and there is better.".into(),
        Mistake::OnlySeki => "That gives only a seki, and there is better.".into(),
        Mistake::TooSlow(Goal::Capture) => {
            "That is too slow: it takes no liberty from the target.".into()
        }
        Mistake::TooSlow(Goal::Save) => {
            "That is too slow: it gives the stones that you must save no new liberty.".into()
        }
        Mistake::TooSlow(Goal::Kill | Goal::Live) => {
            "That is too slow: it leaves the eye space as it was.".into()
        }
        Mistake::TooSlow(Goal::Connect | Goal::Cut) => {
            "That is too slow: it is too far from the gap between the groups.".into()
        }
        Mistake::NoProgress => {
            "The stones still cannot get away, but that move takes none of their liberties.".into()
        }
    }
}

pub(super) fn ending(ending: &Ending) -> String {
    match ending {
        // The move that took them has just been told.
        Ending::Taken(_) => String::new(),
        Ending::Escaped(group) => format!(
            "{} has {}, and gets away.",
            capital(&name(group)),
            counted(group.liberties.len(), "liberty")
        ),
        Ending::Uncaught(group) => format!(
            "{} has {}, and the solver finds no way to capture it.",
            capital(&name(group)),
            counted(group.liberties.len(), "liberty")
        ),
        Ending::Unapproachable(group) => format!(
            "{} has {}, and for {} either would be suicide. The solver finds no way to capture it.",
            capital(&name(group)),
            liberties(group),
            group.colour.opponent()
        ),
        Ending::Joined(stones) => format!("{} are now one group.", points(*stones)),
        Ending::OneSidedKo { owner, is_corner } => {
            let attacker = owner.opponent();
            let name = if *is_corner { ", as with bent four in the corner" } else { "" };
            format!(
                "{owner} is dead{name}. It comes to a ko, but only {attacker} can start it. {owner} can only wait, so {attacker} first removes every ko threat on the board, and then wins the ko."
            )
        }
        Ending::TwoEyes(owner, eyes) => {
            let has = format!(
                "{owner} has {}, {}.",
                if eyes.len() == 2 { "two eyes".into() } else { counted(eyes.len(), "eye") },
                eye_list(eyes)
            );
            let are_points = eyes.len() == 2 && eyes.iter().all(|eye| eye.len() == 1);
            let why = if are_points {
                "can fill neither: it would be suicide"
            } else {
                "can never fill them all"
            };
            format!("{has} {} {why}.", owner.opponent())
        }
        Ending::OneEye { owner, room, .. } if room.is_empty() => {
            format!("{owner} has no room for a real eye, and is dead.")
        }
        Ending::OneEye { owner, room, is_eye: true } => format!(
            "{owner} has one eye, {}, and no room for a second, so the group is dead.",
            eye_place(*room)
        ),
        Ending::OneEye { owner, room, is_eye: false } => format!(
            "{owner} has room for one eye at most, {}, so the group is dead.",
            eye_place(*room)
        ),
        Ending::DeadShape { owner, shape, vital, .. } => {
            let held = vital
                .map(|point| {
                    format!(
                        " with a {} stone on its vital point, {point}",
                        adjective(owner.opponent())
                    )
                })
                .unwrap_or_default();
            format!(
                "{owner}'s eye space is a {}{held}. It makes only one eye, so the group is dead.",
                self::shape(*shape)
            )
        }
        Ending::Found(goal, owner, finding) => capital(&fate(*goal, *owner, *finding)) + ".",
        Ending::Ko(point) => {
            format!("It is a ko at {point}: whoever wins the ko decides the fight.")
        }
    }
}

fn eye_place(room: PointSet) -> String {
    format!("{} {}", if room.len() == 1 { "at" } else { "in" }, eye_list(&[room]))
}

fn fate(goal: Goal, owner: Colour, Finding { fate, basis, .. }: Finding) -> String {
    let attacker = owner.opponent();
    match (goal, fate, basis) {
        (_, Fate::Ko, _) => "the result depends on a ko".into(),
        (_, Fate::Seki, _) => format!(
            "it is seki: {owner} cannot force two eyes, but {attacker} cannot capture the group"
        ),
        (Goal::Kill | Goal::Live, Fate::Dead, _) => {
            format!("{owner}'s group is dead: whatever it tries, {attacker} can capture it")
        }
        (Goal::Kill | Goal::Live, Fate::Alive, Basis::Proof) => {
            format!("{owner}'s group is alive: {attacker} cannot keep it from two eyes")
        }
        (Goal::Kill | Goal::Live, Fate::Alive, _) => {
            format!("{owner}'s group lives: it can either make two eyes or get out")
        }
        (Goal::Capture | Goal::Save, Fate::Dead, _) => format!("{owner} cannot get away"),
        (Goal::Capture | Goal::Save, Fate::Alive, Basis::Proof) => {
            format!("{attacker} cannot capture the stones")
        }
        (Goal::Capture | Goal::Save, Fate::Alive, _) => {
            format!("the solver finds no way for {attacker} to capture the stones")
        }
        (Goal::Connect | Goal::Cut, Fate::Alive, _) => {
            format!("{owner}'s groups are connected: {attacker} cannot cut them apart")
        }
        (Goal::Connect | Goal::Cut, Fate::Dead, Basis::Proof) => {
            format!(
                "{owner}'s groups are cut apart: {attacker} can keep them from ever joining safely"
            )
        }
        (Goal::Connect | Goal::Cut, Fate::Dead, _) => {
            format!("{owner}'s groups are cut apart: the solver finds no way to join them")
        }
    }
}

const fn shape(shape: Shape) -> &'static str {
    match shape {
        Shape::StraightThree => "straight three",
        Shape::BentThree => "bent three",
        Shape::SquareFour => "square four",
        Shape::PyramidFour => "pyramid four",
        Shape::BulkyFive => "bulky five",
        Shape::CrossedFive => "crossed five",
        Shape::RabbitySix => "rabbity six",
    }
}

pub(super) fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Hint => "Hint:".into(),
        Notice::Shown(answer) => the_answer(answer),
        Notice::Unknown => {
            "The solver cannot read this to the end, so it cannot say whether it works.".into()
        }
        Notice::Stopped => "The search was stopped.".into(),
        Notice::Unplayable(flaw) => format!("This step cannot be played: {}.", flaw.message),
        Notice::Finishing => "That settles it. The rest could go like this:".into(),
        Notice::ByKey => "That is the verdict of the file's own key; the solver has not proved it.".into(),
Notice::NotInKey => "That move is not in the file's key. This puzzle is unproved, so it might work all the same.".into(),
Notice::Framed => "This assumes that the open side is walled off.".into(),
        Notice::PlayOut(colour) => {
            format!("Play on as {colour}, for as long as there is anything to try.")
        }
        Notice::Swapped(colour) => format!("You are {colour} now. Try to break the result."),
        Notice::MovingFirst(colour) => {
            format!("You are {colour} now, and you move first. See what one move is worth.")
        }
        Notice::OutsideFight(point) => {
            format!("{point} is outside this fight. Play inside the wall, or pass.")
        }
        Notice::FateNow(goal, owner, now) => {
            format!("That changes the result. With best play, {}.", fate(*goal, *owner, *now))
        }
        Notice::Exploring(goal, colour, elsewhere) => {
            let elsewhere = elsewhere.map_or("unknown".into(), |fate| fate.to_string());
            let key = if goal.is_link() { " Here alive means connected, and dead means cut." } else { "" };
            format!(
                "Each mark is the target's fate if {colour} plays there. After any other move, or a pass, it is {elsewhere}.{key}"
            )
        }
        Notice::NoMoreMoves => "The fight is over.".into(),
    }
}
