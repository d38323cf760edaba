//! Draws one entry of a menu: its label, and at the right how far it has come.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::Canvas;
use super::look::Look;
use super::trail;
use crate::app::screen::{LineKind, MenuLine, MenuPage, Tally};
use crate::text::padded;
use crate::words::say;

const BAR_CELLS: usize = 4;

/// The widths of what is lined up in a list.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    setting: usize,
    goal: usize,
}

impl Columns {
    pub(super) fn of(menu: &MenuPage) -> Self {
        menu.entries.iter().fold(Self { setting: 10, goal: 7 }, |own, entry| match &entry.kind {
            LineKind::Setting { .. } => {
                Self { setting: own.setting.max(entry.label.width()), ..own }
            }
            LineKind::Puzzle { goal, .. } => Self { goal: own.goal.max(goal.width()), ..own },
            _ => own,
        })
    }
}

pub(super) fn draw(
    entry: &MenuLine,
    is_selected: bool,
    columns: Columns,
    area: Rect,
    canvas: &mut Canvas,
) {
    let label = Line::from(label(entry, columns, canvas.look));
    let room = |progress: &Line| {
        area.width.saturating_sub(progress.width() as u16 + u16::from(progress.width() > 0))
    };
    let [whole, brief] = progress(entry, canvas).map(Line::from);
    let progress = if label.width() <= room(&whole).into() { whole } else { brief };
    let is_bold = matches!(entry.kind, LineKind::Main | LineKind::Lesson { is_current: true, .. });
    canvas.put(Rect { width: room(&progress), ..area }, if is_bold { label.bold() } else { label });
    canvas.put(area, progress.right_aligned());
    if is_selected {
        canvas.buffer.set_style(area, canvas.look.band());
    }
}

/// Enough for every label, with the brief form of its progress.
pub(super) fn widest(menu: &MenuPage, canvas: &Canvas) -> usize {
    let columns = Columns::of(menu);
    let width = |entry: &MenuLine| {
        let [_, brief] = progress(entry, canvas).map(Line::from);
        label(entry, columns, canvas.look).width() + 1 + brief.width()
    };
    menu.entries.iter().map(width).max().unwrap_or(0)
}

fn label(entry: &MenuLine, columns: Columns, look: Look) -> String {
    let label = &entry.label;
    match &entry.kind {
        LineKind::Main => format!(" {label}"),
        LineKind::Link | LineKind::Profile { is_current: false } => format!("   {label}"),
        LineKind::Profile { is_current: true } => format!(" * {label}"),
        &LineKind::Lesson { number, is_current } => {
            let number = number.map(|number| number.to_string()).unwrap_or_default();
            let stone = match entry.badge {
                _ if is_current => look.pick("▶", ">"),
                Some(_) => look.pick("●", "#"),
                None => look.pick("○", "."),
            };
            format!(" {stone} {number:>2} {label}")
        }
        LineKind::Setting { value } => format!("   {} < {value} >", padded(label, columns.setting)),
        LineKind::Puzzle { number, goal, rating } => {
            let rating = rating.map(|rating| rating.to_string()).unwrap_or_default();
            format!(" {number:>3} {} {rating:>4} {label}", padded(goal, columns.goal))
        }
    }
}

/// In full, and in brief for a long label.
fn progress(entry: &MenuLine, canvas: &Canvas) -> [Vec<Span<'static>>; 2] {
    let look = canvas.look;
    if let Some(badge) = &entry.badge {
        return [vec![trail::badge(badge, look)], vec![trail::badge_sign(badge.0, look)]];
    }
    match entry.tally {
        Some(Tally { done: 0, .. }) if entry.is_on_map => Default::default(),
        None | Some(Tally { done: 0, total: 1 }) => Default::default(),
        Some(Tally { done, total }) if done == total => {
            let whole = format!("{}{} ", look.pick("✓ ", ""), say!(canvas.words, "tally-done"));
            [whole, look.pick("✓", "*").into()].map(|text| vec![Span::styled(text, look.success())])
        }
        Some(Tally { done, total }) => {
            let filled = (done * BAR_CELLS).div_ceil(total).min(BAR_CELLS - 1);
            let ((full, empty), count) =
                (look.pick(("━", "─"), ("#", "-")), format!("{done}/{total}"));
            let rest = format!("{} {count:>5} ", empty.repeat(BAR_CELLS - filled));
            [
                vec![
                    Span::styled(full.repeat(filled), look.success()),
                    Span::styled(rest, look.faint()),
                ],
                vec![Span::styled(count + " ", look.faint())],
            ]
        }
    }
}
