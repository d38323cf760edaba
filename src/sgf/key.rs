//! A problem's variations, each with what the file makes of it.

use super::grammar::Node;
use super::markup::Markup;
use super::notes::Notes;
use super::ply::{Deed, Ply};
use super::record::Record;
use super::verdict::{self, Context, Mark};
use crate::content::{Annotated, Grade, Line};
use crate::fault::Flaw;
use crate::rules::{Colour, Game, Move};
use crate::solver::Position;

const MOST_LINES: usize = 400;
const MOST_MOVES: usize = 200;

#[derive(Clone)]
pub(super) struct Branch {
    pub moves: Vec<Annotated>,
    /// `None` if the file does not say.
    pub grade: Option<Grade>,
    /// The file says so outright, where it might only have hinted.
    pub is_firm: bool,
}

impl Branch {
    pub(super) fn line(&self) -> Option<Line> {
        Some(Line { moves: self.moves.clone(), grade: self.grade? })
    }

    pub(super) fn is_right(&self) -> bool {
        self.grade == Some(Grade::Right)
    }
}

/// A move of the tree, and the state of the line that leads to it.
struct Turn {
    parent: Option<usize>,
    depth: usize,
    played: Annotated,
    mark: Option<Mark>,
    /// The mark is on this very move.
    is_marked: bool,
    /// The learner has had a choice since the line was marked, which the mark cannot speak for.
    is_past_mark: bool,
    /// The opponent has gone wrong, so that a good result no longer says much.
    is_helped: bool,
    ends_line: bool,
}

/// The lines of the file. Once one is marked right, those with no mark are wrong.
pub(super) fn read(
    record: &Record,
    position: &Position,
    notes: &mut Notes,
) -> Result<Vec<Branch>, Flaw> {
    let turns = walk(record, position, notes)?;
    let has = |mark: Mark| turns.iter().any(|turn| turn.mark == Some(mark));
    let (is_firm, has_hints) = (has(Mark::Right), has(Mark::Likely));
    // Where only the wrong variations are flagged, that is how the right ones are shown.
    let is_by_elimination =
        !is_firm && !has_hints && record.tree.nodes.iter().any(|node| node.has_any(&["WV"]));
    let grade = |turn: &Turn| match turn.mark.filter(|_| !turn.is_past_mark) {
        Some(Mark::Right) => (Some(Grade::Right), true),
        // Beside lines that are called right, mere praise solves nothing.
        Some(Mark::Likely) if is_firm => {
            (Some(if turn.is_marked { Grade::Good } else { Grade::Wrong }), false)
        }
        Some(Mark::Likely) => (Some(Grade::Right), false),
        Some(Mark::Good) => (Some(Grade::Good), false),
        Some(Mark::Doubtful) => (Some(Grade::Wrong), false),
        Some(Mark::Wrong) => (Some(Grade::Wrong), true),
        None if is_by_elimination => (Some(Grade::Right), false),
        None => ((is_firm || has_hints).then_some(Grade::Wrong), false),
    };
    let mut ends = line_ends(&turns, notes);
    if ends.len() > MOST_LINES {
        notes.add(format!("Of {} variations, only {MOST_LINES} are kept.", ends.len()));
        ends.sort_by_key(|&end| grade(&turns[end]).0 != Some(Grade::Right));
        ends.truncate(MOST_LINES);
    }
    let branch = |end: usize| {
        let path = std::iter::successors(Some(end), |&at| turns[at].parent);
        let mut moves: Vec<Annotated> = path.map(|at| turns[at].played.clone()).collect();
        moves.reverse();
        let (grade, is_firm) = grade(&turns[end]);
        Branch { moves, grade, is_firm }
    };
    Ok(ends.into_iter().map(branch).collect())
}

/// The last turn of each line. A line that is praised and then forks with no more praise ends
/// before the fork: which of its ways is right is not known.
fn line_ends(turns: &[Turn], notes: &mut Notes) -> Vec<usize> {
    let is_praised = |turn: &Turn| matches!(turn.mark, Some(Mark::Right | Mark::Likely));
    // For each turn, whether it leads to the end of a right line, and to one that is past its mark.
    let (mut leads, mut stops) = (vec![(false, false); turns.len()], vec![false; turns.len()]);
    for (at, turn) in turns.iter().enumerate().rev() {
        let (to_right, to_unknown) = leads[at];
        let is_vouched = is_praised(turn) && !turn.is_past_mark;
        stops[at] = is_vouched && to_unknown && !to_right;
        if let Some(parent) = turn.parent {
            leads[parent].0 |= to_right || stops[at] || is_vouched && turn.ends_line;
            leads[parent].1 |= to_unknown || turn.is_past_mark && turn.ends_line;
        }
    }
    let (mut ends, mut is_cut) = (Vec::new(), vec![false; turns.len()]);
    for (at, turn) in turns.iter().enumerate() {
        is_cut[at] = stops[at] || turn.parent.is_some_and(|parent| is_cut[parent]);
        if turn.ends_line && is_cut[at] && turn.is_past_mark {
            notes.add("A right line ends where it forks into variations that have no mark.");
        } else if turn.ends_line || stops[at] {
            ends.push(at);
        }
    }
    ends
}

/// Every playable move of the tree, each after the one that it follows.
fn walk(record: &Record, position: &Position, notes: &mut Notes) -> Result<Vec<Turn>, Flaw> {
    let (mut game, learner) = (position.game(), position.to_play);
    let mut turns: Vec<Turn> = Vec::new();
    let firsts = choices(record, &game, record.first_nodes(), notes)?;
    let mut open: Vec<_> = firsts.into_iter().rev().map(|choice| (None, choice, false)).collect();
    while let Some((parent, (action, ply), has_rivals)) = open.pop() {
        let before: Option<&Turn> = parent.map(|at: usize| &turns[at]);
        let depth: usize = before.map_or(0, |turn| turn.depth + 1);
        while game.moves().len() > depth {
            game.undo();
        }
        let mover = if depth.is_multiple_of(2) { learner } else { learner.opponent() };
        if game.play_as(mover, action).is_err() {
            continue;
        }
        game.resume();
        let following = record.after(&ply);
        let is_last = following.is_empty();
        let next = choices(record, &game, following, notes)?;
        let mut markup = Markup::read(game.board().size(), &ply.nodes, notes);
        let text = markup.comment.map(|text| verdict::without_tags(&text));
        markup.comment = text.filter(|text| !text.is_empty());
        let mut turn = Turn {
            parent,
            depth,
            played: markup.on(action),
            mark: before.and_then(|turn| turn.mark),
            is_marked: false,
            is_past_mark: before.is_some_and(|turn| turn.is_past_mark),
            is_helped: before.is_some_and(|turn| turn.is_helped),
            ends_line: false,
        };
        turn.take_marks(
            &ply,
            Context { learner, is_learners: mover == learner, is_last },
            has_rivals,
        );
        // What an unplayable ending would have said of its line is not known.
        turn.ends_line = next.is_empty() && (is_last || turn.mark.is_some());
        let is_open = |ply: &Ply| {
            let context = Context { learner, is_learners: true, is_last: false };
            verdict::of_nodes(&ply.nodes, context) < Some(Mark::Good)
        };
        let has_rivals =
            mover != learner && next.iter().filter(|(_, ply)| is_open(ply)).count() > 1;
        open.extend(next.into_iter().rev().map(|choice| (Some(turns.len()), choice, has_rivals)));
        turns.push(turn);
    }
    Ok(turns)
}

impl Turn {
    fn take_marks(&mut self, ply: &Ply, context: Context, has_rivals: bool) {
        let has =
            |name: &str| !context.is_learners && ply.nodes.iter().any(|node| node.has_any(&[name]));
        let is_praised = matches!(self.mark, Some(Mark::Right | Mark::Likely));
        self.is_helped |= has("BM") && !is_praised;
        self.is_past_mark |= has_rivals && is_praised;
        // The opponent's best reply is in a right line too, so it only counts against an unmarked one.
        let refuted = (has("TE") && self.mark.is_none()).then_some(Mark::Doubtful);
        let Some(new) = verdict::of_nodes(&ply.nodes, context).or(refuted) else { return };
        self.mark = Some(match (self.mark, new) {
            (Some(Mark::Wrong), _) => return,
            (_, Mark::Likely) if self.is_helped => return,
            (Some(old @ (Mark::Right | Mark::Good)), Mark::Likely) => old,
            _ => new,
        });
        (self.is_marked, self.is_past_mark) = (true, false);
    }
}

/// The moves of the file that can be played next. Those tagged as the reply to choose come first.
fn choices<'a>(
    record: &Record<'a>,
    game: &Game,
    starts: Vec<&'a Node>,
    notes: &mut Notes,
) -> Result<Vec<(Move, Ply<'a>)>, Flaw> {
    let mut choices = Vec::new();
    for ply in record.plies(game.board(), starts, notes) {
        let ply = ply.map_err(|(flaw, _)| flaw)?;
        match ply.deed {
            Deed::Setup(_) => notes.add(
                "A variation that adds or removes stones is about another position, and is left out from there on.",
            ),
            Deed::Move(..) if game.moves().len() == MOST_MOVES => {
                notes.add(format!("A variation is cut short after {MOST_MOVES} moves."));
            }
            Deed::Move(colour, action) => match refusal(game, colour, action) {
                Some(why) => notes.add(format!("A variation is cut short at a move that is {why}.")),
                None => choices.push((action, ply)),
            },
        }
    }
    choices.sort_by_key(|(_, ply)| !ply.nodes.iter().any(|node| verdict::has_tag(node, "CHOICE")));
    Ok(choices)
}

fn refusal(game: &Game, colour: Colour, action: Move) -> Option<&'static str> {
    if colour == game.to_play() {
        game.preview(action).err().map(|_| "illegal")
    } else {
        Some("out of turn")
    }
}
