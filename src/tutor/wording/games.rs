//! The words of a whole game: the coach, the dead stones, and the count.

use super::phrases::{
    LONGEST_LIST, adjective, capital, counted, eye_list, liberties, name, noun, points, scored,
};
use crate::opponent::Seki;
use crate::rules::{Colour, Count, Move, PointSet, Score, Size};
use crate::solver::Goal;
use crate::tutor::game::{Advice, Caption, CountStep, DeadGroup, Prisoners, Remark, Rescue};
use crate::tutor::{Opponent, Terms};

pub(crate) const NOTHING_MISSED: &str =
    "The review found no capture, rescue, kill or life that it can prove was missed.";
pub(crate) const REVIEWED: &str =
    "That is the end of the review. These moments will come back in your practice.";

pub(in crate::tutor) fn game_title(terms: Terms, size: Size) -> String {
    match (terms.opponent, terms.first_capture) {
        (Opponent::Nobody, _) => format!("A free board, {size}"),
        (_, true) => format!("First capture on {size}"),
        (_, false) => format!("A game on {size}"),
    }
}

pub(in crate::tutor) fn game_place(moves: usize) -> String {
    if moves == 0 { "No move yet".into() } else { format!("Move {moves}") }
}

pub(in crate::tutor) fn caption(caption: Caption) -> String {
    match caption {
        Caption::Playing { terms, captures: [black, white], komi, handicap_points } => {
            let who = match terms.opponent {
                Opponent::Computer => format!("You are {}. ", terms.learner()),
                Opponent::Friend => String::new(),
                Opponent::Nobody => "Play both sides. A pass hands over the turn. ".into(),
            };
            if terms.first_capture {
                return format!("{who}The first to capture a stone wins.");
            }
            let taken = if black + white == 0 { String::new() } else { format!(" Black has captured {black}, White {white}.") };
            let repaid = if handicap_points == 0 { String::new() } else { format!(" White gets {} for the handicap.", counted(handicap_points, "point")) };
            format!("{who}Komi is {komi}.{repaid}{taken}")
        }
        Caption::Agreeing => "Which stones are dead? Pick a group to change its mark. Then agree, or play on to settle a doubt.".into(),
        Caption::Counting => "Now we count.".into(),
        Caption::Over => "The game is over.".into(),
    }
}

pub(in crate::tutor) fn own_count(colour: Colour, komi: Score) -> String {
    format!("Now count the board as it is shown. Komi is {komi}. What is {colour}'s score?")
}

pub(in crate::tutor) fn missed(goal: Goal, colour: Colour, action: Move) -> String {
    let what = match goal {
        Goal::Capture => "a capture",
        Goal::Save => "a rescue",
        Goal::Kill => "a kill",
        Goal::Live => "a way to live",
        Goal::Connect => "a connection",
        Goal::Cut => "a cut",
    };
    let played = action.point().map_or("passed".to_owned(), |point| format!("played {point}"));
    format!("In the game {colour} {played} here, and missed {what}.")
}

/// Whether it starts a paragraph.
pub(super) const fn stands_apart(remark: &Remark) -> bool {
    !matches!(remark, Remark::OfferBack | Remark::Toggled { .. })
}

pub(super) fn remark(remark: &Remark) -> String {
    match remark {
        Remark::Coach(advice) => format!("Coach: {}", self::advice(advice)),
        Remark::CoachIsOn(is_on) => format!("The coach is {}.", if *is_on { "on" } else { "off" }),
        Remark::OfferBack => "Undo takes your move back.".into(),
        Remark::TakenBack(moves) => format!("{} taken back.", capital(&counted(*moves, "move"))),
        Remark::Suggested(action) => format!(
            "Hint: the computer would {}. That is its guess, not a proof.",
            action.point().map_or("pass".into(), |point| format!("play {point}"))
        ),
        Remark::OpenBorder { inside, gap, stone, colour } => {
            format!(
                "That pass left a border open at {gap}: from {inside}, the lines lead through {gap} to the {} stone at {stone}, so that area is nobody's territory yet.",
                adjective(*colour)
            )
        }
        Remark::Undecided { group, is_own: true } => format!(
            "That pass left {} in danger: {}, playing first, can capture it.",
            name(group),
            group.colour.opponent()
        ),
        Remark::Undecided { group, is_own: false } => {
            format!("That pass missed a chance: {} could be captured.", name(group))
        }
        Remark::NeutralsLeft(left) => format!(
            "That pass left {} to take. A stone on one scores a point.",
            counted(*left, "neutral point")
        ),
        Remark::StrictCount(count) => format!(
            "As it stands, with every stone taken as alive:\n{}\n{}\nNeutral: {}. {}",
            sum(Colour::Black, count),
            sum(Colour::White, count),
            counted(count.territory().neutral().len(), "point"),
            lead(count, "leads", "It is level")
        ),
        Remark::Estimate(dead, count) => format!(
            "An estimate, apart from that count: {} may be dead. Then it would be Black {}, White {}.",
            stones(*dead, ""),
            count.score(Colour::Black),
            count.score(Colour::White)
        ),
        Remark::WideOpen => "That pass came early: most of the board is still empty.".into(),
        Remark::NoneDead => "No stone looks dead.".into(),
        Remark::Dead(group) => dead(group),
        Remark::Seki(found) => seki(found),
        Remark::Unfinished(open) => format!(
            "{} still neutral, and will count for nobody.",
            if *open == 1 { "1 point is".into() } else { format!("{open} points are") }
        ),
        Remark::Toggled { group, is_dead } => format!(
            "{} is now marked {}.",
            capital(&name(group)),
            if *is_dead { "dead" } else { "alive" }
        ),
        Remark::Uncapturable(group) => format!(
            "{} has two eyes, and can never be captured. It stays alive.",
            capital(&name(group))
        ),
        Remark::PlayOn => {
            "Play on. Capture what you think is dead, or make it live, and then pass again.".into()
        }
        Remark::Counting(step, count) => counting(*step, count),
        Remark::Prisoners(tally) => prisoners(tally),
        Remark::Resigned(loser) => format!("{loser} resigns, so {} wins.", loser.opponent()),
        Remark::FirstCapture(winner) => format!("That is the first capture, so {winner} wins."),
        Remark::RivalFailed(why) => format!(
            "{why} The game is kept. Go on to ask it again, or quit and run `twoeyes play` to finish against the built-in opponent."
        ),
        Remark::NothingMissed => NOTHING_MISSED.into(),
        Remark::Said(words) => words.clone(),
    }
}

fn advice(advice: &Advice) -> String {
    match advice {
        Advice::InAtari(group, Rescue::Known) => {
            format!("{} is in atari, and can still be saved.", name(group))
        }
        Advice::InAtari(group, Rescue::Unread) => format!("{} is in atari.", name(group)),
        Advice::LeftInAtari(group, Rescue::Unread) => {
            format!("that move left {} in atari.", name(group))
        }
        Advice::LeftInAtari(group, Rescue::Known) => {
            format!("that move left {} in atari, though it could have been saved.", name(group))
        }
        Advice::SelfAtari(group) => format!(
            "that move was self-atari: it left the {} at {} with {}.",
            noun(group),
            group.stone,
            liberties(group)
        ),
        Advice::LostRun { group, chase, is_ladder } => {
            let how = if *is_ladder { "ran into a ladder" } else { "did not get away" };
            format!(
                "{} {how}: starting with {chase}, {} could capture it by force.",
                name(group),
                group.colour.opponent()
            )
        }
        Advice::FilledEye(point) => {
            format!("{point} was a real eye, and that move filled it. A group needs two.")
        }
        Advice::FilledTerritory(point) => {
            format!("{point} was your territory already, so that move added no point.")
        }
        Advice::FirstLine(point) => format!(
            "{point} is on the first line, where a stone has fewer liberties and encloses little. This early, try the third line or higher."
        ),
        Advice::Ko { banned, point } => format!(
            "that capture made a ko. {banned} may not take back at {point} without first playing elsewhere."
        ),
    }
}

/// `kind` is empty, or a word and a space.
fn stones(stones: PointSet, kind: &str) -> String {
    match stones.len() {
        1 => format!("the {kind}stone at {}", points(stones)),
        many if many <= LONGEST_LIST / 2 => format!("the {kind}stones at {}", points(stones)),
        many => format!(
            "the {many} {kind}stones that include {}",
            points(stones.iter().take(1).collect())
        ),
    }
}

fn dead(group: &DeadGroup) -> String {
    let (is, has, looks, it) = if group.stones.len() == 1 {
        ("is", "has", "looks", "it")
    } else {
        ("are", "have", "look", "them")
    };
    let eyes = match (&group.real_eyes[..], group.false_eyes.first()) {
        ([], None) => format!("{has} no sure eye"),
        ([], Some(point)) => format!("{has} no sure eye ({point} is false)"),
        ([eye], None) => format!("{has} only one eye, {}", eye_list(&[*eye])),
        ([eye], Some(point)) => {
            format!("{has} only one eye, {} ({point} is false)", eye_list(&[*eye]))
        }
        _ => format!("{is} not all joined to two eyes"),
    };
    let (subject, attacker) = (
        capital(&stones(group.stones, &format!("{} ", adjective(group.colour)))),
        group.colour.opponent(),
    );
    if group.is_proved {
        format!(
            "{subject} {eyes}, and {is} dead: {attacker} can capture {it} even if {} plays first.",
            group.colour
        )
    } else {
        format!(
            "{subject} {eyes}, and {looks} dead: {attacker} often captured {it} in trial games. That is an estimate."
        )
    }
}

fn seki(seki: &Seki) -> String {
    let verdict = if seki.is_proved {
        "are in seki: both sides live without two eyes"
    } else {
        "look like a seki"
    };
    match seki.shared.first() {
        Some(point) => format!(
            "The groups around {point} {verdict}. The stones stay, and the shared points count for nobody."
        ),
        None => format!("{} {verdict}. They stay on the board.", capital(&stones(seki.stones, ""))),
    }
}

fn sum(colour: Colour, count: &Count) -> String {
    let komi = Some(count.komi(colour))
        .filter(|&komi| komi != Score::ZERO)
        .map(|komi| format!(" + {komi} komi"));
    let handicap = Some(count.handicap_points(colour))
        .filter(|&points| points > 0)
        .map(|points| format!(" + {points} for the handicap"));
    let stones = count.stones(colour).len();
    format!(
        "{colour}: {stones} stone{} + {} enclosed{}{} = {}",
        if stones == 1 { "" } else { "s" },
        count.territory().owned_by(colour).len(),
        komi.unwrap_or_default(),
        handicap.unwrap_or_default(),
        count.score(colour)
    )
}

fn lead(count: &Count, verb: &str, level: &str) -> String {
    count.winner().map_or(format!("{level}."), |winner| {
        format!("{winner} {verb} by {}.", scored(count.margin()))
    })
}

fn counting(step: CountStep, count: &Count) -> String {
    match step {
        CountStep::Lift(dead) => format!(
            "First, {} come{} off the board.",
            stones(dead, "dead "),
            if dead.len() == 1 { "s" } else { "" }
        ),
        CountStep::Stones(colour) => format!(
            "{colour} has {} on the board. Each is a point.",
            counted(count.stones(colour).len(), "stone")
        ),
        CountStep::Territory(colour) => {
            let komi = Some(count.komi(colour)).filter(|&komi| komi != Score::ZERO).map(|komi| {
                format!(
                    " With {komi} komi, it is {}.",
                    Score::whole(count.area(colour).len()) + komi
                )
            });
            let handicap =
                Some(count.handicap_points(colour)).filter(|&points| points > 0).map(|points| {
                    format!(
                        " Black's handicap stones count as area, so White gets {} in return: {}.",
                        counted(points, "point"),
                        count.score(colour)
                    )
                });
            format!(
                "{colour} encloses {}. With the stones, that makes {}.{}{}",
                counted(count.territory().owned_by(colour).len(), "empty point"),
                count.area(colour).len(),
                komi.unwrap_or_default(),
                handicap.unwrap_or_default()
            )
        }
        CountStep::Result => format!(
            "{}\n{}\n{}",
            sum(Colour::Black, count),
            sum(Colour::White, count),
            lead(count, "wins", "It is a draw")
        ),
    }
}

fn prisoners(&Prisoners { territory, prisoners, in_seki, area }: &Prisoners) -> String {
    let score = |colour: Colour| {
        Score::whole(territory[colour as usize] + prisoners[colour as usize]) + area.komi(colour)
    };
    let line = |colour: Colour| {
        let komi = Some(area.komi(colour))
            .filter(|&komi| komi != Score::ZERO)
            .map(|komi| format!(" + {komi}"));
        format!(
            "{colour} {} + {}{} = {}",
            territory[colour as usize],
            prisoners[colour as usize],
            komi.unwrap_or_default(),
            score(colour)
        )
    };
    let (black, white) = (score(Colour::Black), score(Colour::White));
    let result = if black == white {
        "a draw".into()
    } else {
        format!(
            "{} by {}",
            if black > white { Colour::Black } else { Colour::White },
            (black - white).abs()
        )
    };
    let differs = black - white != area.score(Colour::Black) - area.score(Colour::White);
    let is_repaid = area.handicap_points(Colour::White) > 0;
    let handicap = if is_repaid {
        " Stones are not points that way, so White gets nothing for the handicap."
    } else {
        ""
    };
    let why = match (in_seki, differs) {
        (1.., _) => " That way leaves out the points inside a seki.",
        (0, true) if is_repaid => {
            " The margins differ because the handicap points do not exactly even out the stones that each side has put down."
        }
        (0, true) => " The margins differ because one side has put down more stones.",
        (0, false) => "",
    };
    format!(
        "By territory and prisoners it would be {}, {}: {result}.{handicap}{why}",
        line(Colour::Black),
        line(Colour::White)
    )
}
