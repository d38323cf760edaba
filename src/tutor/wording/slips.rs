use super::phrases::{capital, counted, liberties, name, points};
use crate::content::{Selection, Spot};
use crate::tutor::reason::Slip;

pub(super) fn slip(slip: &Slip) -> String {
    match slip {
        Slip::Found { selection, found, total } => progress(*selection, *found, *total),
        Slip::MoreWrong(1) => "One more of your points is wrong too.".into(),
        Slip::MoreWrong(more) => format!("{more} more of your points are wrong too."),
        Slip::NotOneOfThem(point) => format!("{point} is not one of the points asked for."),
        Slip::PartOfGroup(stone) => {
            format!("A group goes as a whole: select the stones joined to {stone} too.")
        }
        Slip::LibertiesAreEmpty => "Only an empty point can be a liberty.".into(),
        Slip::TerritoryIsEmpty => "Only empty points count here, not stones.".into(),
        Slip::EyesAreEmpty => "An eye is a space inside the group, not a stone.".into(),
        Slip::TooFew => "That is too few.".into(),
        Slip::TooMany => "That is too many.".into(),
        Slip::CountedTwice(shared) if shared.len() == 1 => format!(
            "{} is next to more than one of the stones, but it counts only once.",
            points(*shared)
        ),
        Slip::CountedTwice(shared) => format!(
            "{} are next to more than one of the stones, but each counts only once.",
            points(*shared)
        ),
        Slip::CountedDiagonals => "Points that touch only diagonally do not count.".into(),
        Slip::CountedStones => {
            "That is the number of stones. Stones joined along the lines are one group.".into()
        }
        Slip::JoinedDiagonals => "Stones that touch only diagonally are separate groups.".into(),
        Slip::CountedEyePoints => {
            "Empty points that are joined to each other make a single eye.".into()
        }
        Slip::ForgotStones => "Count the stones as well as the territory.".into(),
        Slip::ForgotTerritory => "Count the territory as well as the stones.".into(),
        Slip::ForgotKomi(komi) => format!("Remember that White gets {komi} komi."),
        Slip::KomiIsWhites => "Only White gets komi.".into(),
        Slip::WrongOption => String::new(),
        Slip::WrongSpot(point, Spot::Corner) => {
            format!("{point} is not a corner. A corner is where two edges meet.")
        }
        Slip::WrongSpot(point, Spot::Edge) => {
            format!("{point} is not on the edge. The edge is the outermost line.")
        }
        Slip::WrongSpot(point, Spot::Star) => format!("{point} is not a star point."),
        Slip::WrongSpot(_, Spot::Neutral) => {
            "Look for an empty point that reaches both colours.".into()
        }
        Slip::WrongSpot(point, _) | Slip::NotTheMove(point) => {
            format!("{point} is allowed, but it is not the move that this step asks for.")
        }
        Slip::NeedsStone => "This step asks for a stone, not a pass.".into(),
        Slip::NeedsPass => "This step asks you to pass.".into(),
        Slip::NeedsRefusal(point) => {
            format!("{point} is allowed, but it is not the move that this step asks you to try.")
        }
        Slip::StillOnBoard(group) => format!(
            "{} stays on the board: it still has {}.",
            capital(&name(group)),
            liberties(group)
        ),
        Slip::NotAtari(group) => format!(
            "{} still has {}. Atari means just one.",
            capital(&name(group)),
            liberties(group)
        ),
        Slip::GainsNothing(point, colour) => {
            format!("{point} is {colour}'s territory already, so a stone there adds no point.")
        }
        Slip::GivesGround => {
            "That encloses the marked point, but gives ground away. Another move keeps more.".into()
        }
        Slip::FillsIt(point) => {
            format!("That fills {point}. Territory is empty: close the wall around it instead.")
        }
    }
}

fn progress(selection: Selection, found: usize, total: usize) -> String {
    let whole = match selection {
        Selection::Liberties(_) => format!("its {}", counted(total, "liberty")),
        Selection::Group(_) => format!("its {}", counted(total, "stone")),
        Selection::Atari(_) | Selection::Dead(_) => format!("the {}", counted(total, "stone")),
        _ => format!("the {}", counted(total, "point")),
    };
    match (found, total) {
        _ if found == total => "The rest of your answer is right.".into(),
        (0, 1) => "There is just one to find.".into(),
        (0, _) => format!("You have none of {whole}."),
        _ => format!("You have {found} of {whole}."),
    }
}
