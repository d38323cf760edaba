//! A puzzle or a lesson step being edited: its position, its history, and the text of its file.

use std::path::Path;

use toml_edit::{DocumentMut, InlineTable, Table};

use super::sketch::Sketch;
use crate::content::{Library, Setup, Task, Window, parse_points};
use crate::fault::{Fault, Flaw};
use crate::format::setup_of_table;
use crate::format::writing::{colour_word, point_list, set, set_board};
use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, Point, PointSet, Size};
use crate::solver::Goal;
use crate::text::decode;

pub(crate) struct Draft {
    document: DocumentMut,
    /// `step` or `puzzle`, and which one, unless the file is a single puzzle.
    entry: Option<(&'static str, usize)>,
    saved: Sketch,
    pub sketch: Sketch,
    earlier: Vec<Sketch>,
}

impl Draft {
    /// `number` picks a step of a lesson or a puzzle of a pack, from 1. An empty file is a new puzzle.
    pub(crate) fn open(path: &Path, bytes: &[u8], number: usize) -> Result<Self, Fault> {
        let refuse = |message: &str, remedy: &str| Flaw::new(message, remedy).in_file(path);
        let first_fault = || {
            Library::of_bytes(&path.to_string_lossy(), bytes)
                .faults
                .into_iter()
                .next()
                .unwrap_or_else(|| refuse("this cannot be edited", "run `twoeyes check` on it"))
        };
        let mut document: DocumentMut =
            decode(bytes).ok().and_then(|text| text.parse().ok()).ok_or_else(first_fault)?;
        let entry = ["step", "puzzle"]
            .into_iter()
            .find(|&key| document.contains_key(key))
            .map(|key| (key, number.saturating_sub(1)));
        let table = table_of(&mut document, entry).ok_or_else(|| {
            refuse(&format!("there is no step or puzzle number {number}"), "count them from 1")
        })?;
        let setup = match setup_of_table(table) {
            Some(setup) => setup,
            None if table.contains_key("board") || table.contains_key("size") => {
                return Err(first_fault());
            }
            None if entry.is_some() => {
                return Err(refuse(
                    &format!("step {number} has no board of its own"),
                    "edit the step that it carries on from, with --number",
                ));
            }
            None => Setup::empty(Size::square(9).map_err(|_| first_fault())?),
        };
        let word = |item: Option<&toml_edit::Item>| {
            item.and_then(|item| {
                item.as_str().map(str::to_lowercase).or_else(|| {
                    Some(
                        item.as_array()?
                            .iter()
                            .filter_map(|part| part.as_str())
                            .collect::<Vec<_>>()
                            .join(" "),
                    )
                })
            })
        };
        let in_play = |goal: Goal| word(table.get("play").and_then(|play| play.get(goal.name())));
        let goal = Goal::ALL.into_iter().find(|&goal| {
            word(table.get("goal")).as_deref() == Some(goal.name()) || in_play(goal).is_some()
        });
        let points = |text: Option<String>| text.and_then(|text| parse_points(&text).ok());
        let inferred = || {
            Some(
                Library::of_bytes("", table.to_string().as_bytes())
                    .puzzles
                    .first()?
                    .problem?
                    .target,
            )
        };
        let target = points(word(table.get("target")).or(goal.and_then(in_play)))
            .or_else(inferred)
            .unwrap_or_default()
            & setup.board.occupied();
        let window = Window::framing(setup.window.points(), 2, setup.board.size());
        let goal = goal.or(entry.is_none().then_some(Goal::Kill));
        let sketch = Sketch {
            board: setup.board,
            window,
            goal,
            target,
            region: points(word(table.get("region"))),
        };
        Ok(Self { document, entry, saved: sketch, sketch, earlier: Vec::new() })
    }

    /// Such as "step 2", unless the file is a single puzzle.
    pub(crate) fn entry_name(&self) -> Option<String> {
        self.entry.map(|(kind, index)| format!("{kind} {}", index + 1))
    }

    pub(crate) fn is_saved(&self) -> bool {
        Sketch { window: self.saved.window, ..self.sketch } == self.saved
    }

    fn change(&mut self, sketch: Sketch) {
        self.earlier.push(std::mem::replace(&mut self.sketch, sketch));
    }

    pub(crate) fn undo(&mut self) {
        self.sketch = self.earlier.pop().unwrap_or(self.sketch);
    }

    /// Puts a stone down, or takes off one of the same colour. `None` empties the point.
    pub(crate) fn put(&mut self, point: Point, stone: Option<Colour>) -> Result<(), String> {
        let (old, size) = (self.sketch.board, self.sketch.board.size());
        let stone = stone.filter(|_| old.at(point) != stone);
        let [black, white] = Colour::BOTH.map(|colour| {
            if stone == Some(colour) {
                old.stones(colour).with(point)
            } else {
                old.stones(colour) - point.into()
            }
        });
        let board = Board::with_stones(size, black, white).map_err(|stones| {
            format!("That would leave {} with no liberties.", point_list(stones))
        })?;
        let window = self.sketch.window.including(size.beside(board.occupied()));
        self.change(Sketch {
            board,
            window,
            target: self.sketch.target - point.into(),
            ..self.sketch
        });
        Ok(())
    }

    pub(crate) fn aim_at(&mut self, stone: Point) -> Result<(), String> {
        self.sketch.board.at(stone).ok_or("The target must be a stone.")?;
        // A link takes two stones, so the first stays until both are named.
        let Sketch { board, goal, target, .. } = self.sketch;
        let is_first = |&first: &Point| {
            goal.is_some_and(Goal::is_link)
                && board.at(first) == board.at(stone)
                && !board.group(stone).contains(first)
        };
        let kept: PointSet = target.only().filter(is_first).into_iter().collect();
        self.change(Sketch { target: kept.with(stone), ..self.sketch });
        Ok(())
    }

    pub(crate) fn next_goal(&mut self) {
        let at = Goal::ALL.iter().position(|&goal| Some(goal) == self.sketch.goal);
        self.change(Sketch {
            goal: Some(Goal::ALL[at.map_or(0, |at| (at + 1) % Goal::ALL.len())]),
            ..self.sketch
        });
    }

    /// Changes only the keys that the editor shows, and keeps every comment.
    pub(crate) fn save(
        &mut self,
        write: impl FnOnce(&[u8]) -> Result<(), String>,
    ) -> Result<(), String> {
        let (is_step, sketch) = (matches!(self.entry, Some(("step", _))), self.sketch);
        let mut document = self.document.clone();
        let table = table_of(&mut document, self.entry).ok_or("The step is no longer there.")?;
        match sketch.problem() {
            None if sketch.goal.is_some() => {
                return Err("Choose a target before saving.".into());
            }
            None => {}
            Some((problem, position)) => {
                if is_step {
                    if let Some(other) =
                        Task::KEYS.into_iter().find(|&key| key != "play" && table.contains_key(key))
                    {
                        return Err(format!(
                            "This step has `{other}`, so it cannot have a goal too. Undo the goal to save."
                        ));
                    }
                    set(
                        table,
                        "play",
                        InlineTable::from_iter([(problem.goal.name(), point_list(problem.target))]),
                    );
                } else {
                    set(table, "goal", problem.goal.name());
                    set(table, "target", point_list(problem.target));
                }
                set(table, "to_play", colour_word(position.to_play));
            }
        }
        if sketch.board != self.saved.board || !table.contains_key("board") {
            set_board(table, &sketch.board);
        }
        write(document.to_string().as_bytes())?;
        (self.document, self.saved) = (document, sketch);
        Ok(())
    }
}

fn table_of<'d>(
    document: &'d mut DocumentMut,
    entry: Option<(&str, usize)>,
) -> Option<&'d mut Table> {
    match entry {
        Some((key, index)) => document.get_mut(key)?.as_array_of_tables_mut()?.get_mut(index),
        None => Some(document.as_table_mut()),
    }
}
