//! The commands that tell an engine of a game: its rules, its handicap and its moves.

use crate::format::writing::{colour_word, point_list};
use crate::opponent::Trouble;
use crate::rules::{Colour, DeadStones, Game, Move, Repetition, Ruleset, Scoring, Suicide};

const FREE_HANDICAP: &str = "set_free_handicap";
const KATA_RULES: &str = "kata-set-rules";
const KGS_RULES: &str = "kgs-rules";
pub(super) const CLEAN_UP: &str = "kgs-genmove_cleanup";
/// The commands that an engine need not have.
pub(super) const OPTIONAL: [&str; 4] = [FREE_HANDICAP, KATA_RULES, KGS_RULES, CLEAN_UP];

pub(super) fn play(colour: Colour, action: Move) -> String {
    format!("play {} {action}", colour_word(colour))
}

/// An engine that has such a command may still lack these rules, and play well enough without.
pub(super) fn may_be_refused(command: &str) -> bool {
    [KATA_RULES, KGS_RULES].iter().any(|name| command.starts_with(name))
}

/// For an engine that has the `known` ones of the optional commands.
pub(super) fn setting_up(
    game: &Game,
    known: &[&str],
    must_capture: bool,
) -> Result<Vec<String>, Trouble> {
    let size = game.board().size();
    if size.width() != size.height() {
        return Err(Trouble::NotSquare(size));
    }
    // GTP cannot take a stone off, so the engine's game starts at the last change made by hand.
    let first = game.at_start();
    let edited = game.edits().last().map(|edit| (edit.to, edit.after_move));
    let (start, skipped) = edited.unwrap_or((*first.board(), 0));
    let [black, white] = Colour::BOTH.map(|colour| start.stones(colour));
    let is_handicap = known.contains(&FREE_HANDICAP)
        && edited.is_none()
        && first.to_play() == Colour::White
        && black.len() > 1
        && white.is_empty();

    let mut rules = *game.rules();
    let (handicap, stones) = if is_handicap {
        (black.len() as u16, vec![format!("{FREE_HANDICAP} {}", point_list(black))])
    } else {
        // An engine that sees no handicap is told its price as part of the komi.
        (rules.komi, rules.handicap_points) = (Some(rules.head_start(size)), 0);
        let placed = Colour::BOTH.into_iter().flat_map(|colour| {
            start.stones(colour).iter().map(move |stone| play(colour, Move::Place(stone)))
        });
        // KataGo takes black moves in a row for a handicap, and must not price them again.
        (black.len() as u16, placed.collect())
    };
    if must_capture {
        // KataGo has no clean-up command, but captures dead stones where they would count.
        rules.dead_stones = DeadStones::Stay;
    }
    let moves = game.moves().skip(skipped).map(|played| play(played.colour, played.action));
    Ok([format!("boardsize {}", size.width()), "clear_board".into()]
        .into_iter()
        .chain(naming(rules, handicap, known))
        .chain([format!("komi {}", rules.komi_for(size))])
        .chain(stones)
        .chain(moves)
        .collect())
}

fn naming(rules: Ruleset, handicap: u16, known: &[&str]) -> Option<String> {
    if known.contains(&KATA_RULES) {
        return Some(format!("{KATA_RULES} {}", rules.to_ru(handicap)));
    }
    // KGS has only these four.
    let nearest = match (rules.scoring, rules.suicide, rules.repetition) {
        (Scoring::Territory, ..) => "japanese",
        (_, Suicide::Allowed, _) => "new_zealand",
        (.., Repetition::SituationalSuperko) => "aga",
        _ => "chinese",
    };
    known.contains(&KGS_RULES).then(|| format!("{KGS_RULES} {nearest}"))
}
