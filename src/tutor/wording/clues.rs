use crate::content::{Quantity, Selection, Spot};
use crate::rules::Colour;
use crate::tutor::reason::{Clue, Tactic};

const LIBERTIES: &str =
    "Follow each line out from the stones: an empty point one step away is a liberty.";
const TERRITORY: &str =
    "Territory is the empty points from which the lines lead to one colour only.";
const EYES: &str =
    "Look for enclosed empty points, then at who holds the points diagonally next to each.";
const LEGAL: &str =
    "Imagine the stone there, and take off what it captures. Does its group have a liberty? ";

pub(super) fn clue(clue: &Clue) -> String {
    match clue {
        Clue::Teacher(words) => words,
        Clue::Select(selection) => select(*selection),
        Clue::Count(quantity) => count(*quantity),
        Clue::Spot(Spot::Anywhere) => "Any point that the rules allow will do.",
        Clue::Spot(Spot::Corner) => "A corner is where two edges of the board meet.",
        Clue::Spot(Spot::Edge) => "The edge is the outermost line of the board.",
        Clue::Spot(Spot::Star) => "A few crossings are drawn differently from the rest.",
        Clue::Spot(Spot::Neutral) => select(Selection::Neutral),
        Clue::Spot(Spot::Listed(_)) | Clue::Reread => {
            "Read the question once more, and look at the board with it in mind."
        }
        Clue::Atari => "Find its liberties, and fill one so that a single one is left.",
        Clue::Connect => "Stones join only along the lines, never diagonally.",
        Clue::Enclose => "Walk along the lines from the marked point. Where can you get out?",
        Clue::LastLiberty => "Find the last liberty, and play on it.",
        Clue::Refusal => "Play the move that the step describes, even if it looks wrong.",
        Clue::Pass => "Place no stone this time: pass.",
        Clue::Legal => LEGAL,
        Clue::Eye => "Look at who holds the points diagonally next to it.",
        Clue::Owner => {
            "Walk along the lines from it, over empty points. Which colours can you reach?"
        }
        Clue::Status => "Count its eyes. Could one move, by either side, change that?",
        Clue::Winner => "Add up each side's stones and territory, and give White any komi.",
        Clue::Tactic(tactic) => self::tactic(*tactic),
        Clue::Area => "It is one of the points that have the hint mark.",
        Clue::Some => "Start with what is marked.",
        Clue::Marked => "Look at the marks on the board.",
        Clue::NotThis(option) => return format!("It is not \"{option}\"."),
        Clue::Answer(answer) => return super::phrases::the_answer(answer),
    }
    .to_owned()
}

const fn select(selection: Selection) -> &'static str {
    match selection {
        Selection::Liberties(_) => LIBERTIES,
        Selection::Group(_) => {
            "Start at the stone, and follow the lines to each stone of the same colour."
        }
        Selection::Atari(_) => {
            "Count the liberties of each group in turn. You want those with just one."
        }
        Selection::Eyes(_) => {
            "Look for empty points that the group has to itself, with its stones all around."
        }
        Selection::FalseEyes(_) => EYES,
        Selection::Illegal(_) => LEGAL,
        Selection::Dead(_) => "Look for stones that are shut in, with no room for two eyes.",
        Selection::Territory(_) => TERRITORY,
        Selection::Neutral => {
            "Look between the two walls, for empty points that reach both colours."
        }
        Selection::Listed(_) => {
            "Read the question once more, and look at the board with it in mind."
        }
    }
}

const fn count(quantity: Quantity) -> &'static str {
    match quantity {
        Quantity::Liberties(_) => LIBERTIES,
        Quantity::Groups(_) => {
            "Stones joined along the lines are one group, and a lone stone is a group too."
        }
        Quantity::Eyes(_) => "Count each separate enclosed space once.",
        Quantity::Stones(_) => "Count the stones one column at a time.",
        Quantity::Territory(_) => TERRITORY,
        Quantity::Area(_) | Quantity::Score(Colour::Black) => {
            "Count the stones, then the territory, and add the two."
        }
        Quantity::Score(Colour::White) => "Count the stones, then the territory, and add any komi.",
        Quantity::Margin => {
            "Work out both scores, with any komi for White, and take the smaller from the larger."
        }
    }
}

const fn tactic(tactic: Tactic) -> &'static str {
    match tactic {
        Tactic::Capture => "Something can be captured right now.",
        Tactic::Sacrifice => "Offer a stone: play where it will be in atari.",
        Tactic::Atari => "Give atari. First imagine the reply.",
        Tactic::Net => "Try a quiet move: stand in the way of the stones without touching them.",
        Tactic::FillLiberty => "Fill one of its liberties, and choose which with care.",
        Tactic::Extend => "Add a stone to the group, on one of its liberties.",
        Tactic::Connect => "Join up with other stones of yours.",
        Tactic::Counterattack => {
            "Look at the stones around yours, and at the points just beyond your liberties."
        }
        Tactic::PlayInside => "Play inside the space where the eyes would be.",
        Tactic::Reduce => "Try working from the outside, to make the eye space smaller.",
        Tactic::Divide => "Play inside your own space, with two eyes in mind.",
        Tactic::Widen => "Look at the border of your space.",
        Tactic::Bridge => "Find the move after which every cut has an answer.",
        Tactic::Block => "Look for the point that both of their ways across depend on.",
        Tactic::Wait => "Ask yourself whether a move is needed at all.",
    }
}
