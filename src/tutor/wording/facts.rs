use super::phrases::{
    LONGEST_LIST, adjective, capital, counted, eye_list, liberties, listed, name, noun, points,
    scored,
};
use crate::content::Quantity;
use crate::rules::{Colour, Count, Illegal, Point, Score};
use crate::tutor::reason::Fact;

pub(super) fn fact(fact: &Fact) -> String {
    match fact {
        Fact::Liberties(group) => format!("{} has {}.", capital(&name(group)), liberties(group)),
        Fact::StoneAt(point, colour) => format!("{point} holds a {} stone.", adjective(*colour)),
        Fact::Empty(point) => format!("{point} has no stone on it."),
        Fact::Diagonal(point, group) => {
            format!("{point} touches the {} only diagonally, and no line joins them.", noun(group))
        }
        Fact::NotBeside(point, group) => format!("{point} is not next to {}.", name(group)),
        Fact::Joined(stones, size) => format!(
            "{} are joined along the lines, in one group of {size} stones.",
            points(*stones)
        ),
        Fact::Apart(one, other) => format!(
            "{one} and {other} are in separate groups: no unbroken run of their stones joins them along the lines."
        ),
        Fact::GroupSize(group) => {
            format!("The group has {}.", counted(group.stones.len(), "stone"))
        }
        Fact::InAtari(groups) => {
            let each = groups
                .iter()
                .map(|group| format!("{} has only {}", name(group), points(group.liberties)));
            format!("{} left.", capital(&listed(each)))
        }
        Fact::Refused(colour, point, why) => refusal(*colour, *point, *why),
        Fact::Allowed { point, captured: 0, group } => {
            format!(
                "{} may play {point}: the {} would have {}.",
                group.colour,
                if group.stones.len() == 1 { "stone" } else { "group that it joins" },
                liberties(group)
            )
        }
        Fact::Allowed { point, captured, group } => {
            format!(
                "{} may play {point}: it captures {}, and then has {}.",
                group.colour,
                counted(*captured, "stone"),
                counted(group.liberties.len(), "liberty")
            )
        }
        Fact::RealEye(eye) => format!(
            "{} is a real eye: the stones around it cannot be taken one part at a time.",
            capital(&eye_list(&[*eye]))
        ),
        Fact::FalseEye { point, owner, spoilers } => format!(
            "{point} is a false eye, because {} holds {}.",
            owner.opponent(),
            points(*spoilers)
        ),
        Fact::NotAnEye(point) => format!("{point} is not enclosed by this group."),
        Fact::Eyes(colour, eyes) if eyes.is_empty() => format!("{colour}'s group has no real eye."),
        Fact::Eyes(colour, eyes) => {
            format!("{colour}'s group has {}: {}.", counted(eyes.len(), "eye"), eye_list(eyes))
        }
        Fact::Territory(point, colour) => format!(
            "{point} reaches only {} stones, so it is {colour}'s territory.",
            adjective(*colour)
        ),
        Fact::Reaches { point, stone, colour } => format!(
            "From {point}, the lines lead to the {} stone at {stone} with nothing in the way.",
            adjective(*colour)
        ),
        Fact::Neutral(point) => {
            format!("{point} reaches both black and white stones, so it is nobody's territory.")
        }
        Fact::Dead(stones) if stones.len() == 1 => {
            format!("The stone at {} is dead, and comes off the board.", points(*stones))
        }
        Fact::Dead(stones) if stones.len() <= LONGEST_LIST => {
            format!("The stones at {} are dead, and come off the board.", points(*stones))
        }
        Fact::Dead(stones) => {
            format!("These {} stones are dead, and come off the board.", stones.len())
        }
        Fact::NotDead(group) => format!("{} is not dead.", capital(&name(group))),
        Fact::Unsettled { owner, kill, live } => format!(
            "Playing first, {owner} lives with {live}, and {} kills with {kill}.",
            owner.opponent()
        ),
        Fact::Amount(quantity, amount) => self::amount(*quantity, *amount),
        Fact::Area(colour, count) => format!(
            "{colour} has {}: {} in all.",
            parts(*colour, count, Score::ZERO),
            count.area(*colour).len()
        ),
        Fact::Total(colour, count) => format!(
            "{colour} has {}: {} in all.",
            parts(*colour, count, count.komi(*colour)),
            count.score(*colour)
        ),
        Fact::Result(count) => result(count),
    }
}

fn refusal(colour: Colour, point: Point, why: Illegal) -> String {
    match why {
        Illegal::OffBoard => format!("{point} is off this board."),
        Illegal::Occupied => {
            format!("{point} already holds a stone. A stone goes on an empty point.")
        }
        Illegal::Suicide { stones } if stones.len() == 1 => {
            format!(
                "{point} would capture nothing, and leave the new {} stone with no liberties. That is suicide.",
                adjective(colour)
            )
        }
        Illegal::Suicide { stones } => {
            format!(
                "{point} would capture nothing, and leave {} {} stones with no liberties. That is suicide.",
                stones.len(),
                adjective(colour)
            )
        }
        Illegal::Ko { taken_by } => {
            format!(
                "{point} would bring back the board as it was before {}'s {}. This is ko: play elsewhere first.",
                taken_by.colour, taken_by.action
            )
        }
        Illegal::Superko { before } => {
            format!(
                "{point} would bring back the board as it was before move {}, {}'s {}. This is superko: no board may come twice.",
                before.number, before.colour, before.action
            )
        }
        Illegal::GameOver => format!("{point} comes too late: two passes have ended the game."),
    }
}

fn amount(quantity: Quantity, amount: Score) -> String {
    let number = amount.halves().unsigned_abs() as usize / 2;
    match quantity {
        Quantity::Groups(colour) => format!("{colour} has {}.", counted(number, "group")),
        Quantity::Stones(colour) => format!("{colour} has {}.", counted(number, "stone")),
        Quantity::Territory(colour) => {
            format!("{colour} has {} of territory.", counted(number, "point"))
        }
        _ => format!("It is {amount}."),
    }
}

fn parts(colour: Colour, count: &Count, komi: Score) -> String {
    let territory =
        format!("{} of territory", counted(count.territory().owned_by(colour).len(), "point"));
    listed(
        [counted(count.stones(colour).len(), "stone"), territory]
            .into_iter()
            .chain((komi != Score::ZERO).then(|| format!("{komi} komi"))),
    )
}

fn result(count: &Count) -> String {
    let komi = count.komi(Colour::White);
    let sum = if komi == Score::ZERO {
        String::new()
    } else {
        format!("{} plus {komi} komi, or ", count.area(Colour::White).len())
    };
    let verdict = count.winner().map_or("It is a draw".to_owned(), |winner| {
        format!("{winner} wins by {}", scored(count.margin()))
    });
    format!(
        "Black has {}. White has {sum}{}. {verdict}.",
        count.score(Colour::Black),
        count.score(Colour::White)
    )
}
