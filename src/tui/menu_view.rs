//! Draws a menu: the list, and beside it a word on the selected entry.

use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::board::{self, Geometry};
use super::canvas::Canvas;
use super::hits::Hit;
use super::text::Text;
use crate::app::Key;
use crate::app::screen::{LineKind, MenuLine, MenuPage, Tally};
use crate::words::say;

const LIST_WIDTH: u16 = 45;
const PREVIEW_WIDTHS: (u16, u16) = (24, 50);
const TALLEST: u16 = 34;
const BAR_CELLS: usize = 4;

enum Row<'a> {
    Blank,
    Heading(&'a str),
    Entry(usize),
}

/// `top` is the first line of the list that shows.
pub(super) fn draw(menu: &MenuPage, top: &mut usize, area: Rect, canvas: &mut Canvas) {
    let area = Rect {
        y: area.y + 1,
        height: area.height.saturating_sub(1),
        ..area.inner(Margin::new(1, 0))
    }
    .centered_vertically(Constraint::Max(TALLEST));
    if area.width < LIST_WIDTH + PREVIEW_WIDTHS.0 {
        return list(menu, top, area, canvas);
    }
    let [left, right] =
        Layout::horizontal([Constraint::Length(LIST_WIDTH), Constraint::Max(PREVIEW_WIDTHS.1)])
            .flex(Flex::Center)
            .spacing(3)
            .areas(area);
    list(menu, top, left, canvas);
    preview(menu, right, canvas);
}

fn list(menu: &MenuPage, top: &mut usize, area: Rect, canvas: &mut Canvas) {
    let look = canvas.look;
    let mut rows = Vec::new();
    for (index, entry) in menu.entries.iter().enumerate() {
        if let Some(heading) = &entry.heading {
            rows.extend(
                (index > 0).then_some(Row::Blank).into_iter().chain([Row::Heading(heading)]),
            );
        }
        rows.push(Row::Entry(index));
    }
    let overflows = rows.len() > usize::from(area.height);
    let height = usize::from(area.height).saturating_sub(usize::from(overflows)).max(1);
    let at = rows
        .iter()
        .position(|row| matches!(row, Row::Entry(index) if *index == menu.selected))
        .unwrap_or(0);
    // The top entry brings its heading into view.
    *top = if at <= 1 {
        0
    } else {
        (*top).min(at).max((at + 1).saturating_sub(height)).min(rows.len().saturating_sub(height))
    };
    let mut lines = area.rows();
    for (row, line) in rows.iter().skip(*top).take(height).zip(&mut lines) {
        match *row {
            Row::Blank => {}
            Row::Heading(heading) => {
                canvas.put(line, Line::styled(format!(" {heading}"), look.accent()))
            }
            Row::Entry(index) => {
                entry_line(&menu.entries[index], index == menu.selected, line, canvas);
                if let Some(typing) = menu.typing.as_ref().filter(|_| index == menu.selected) {
                    canvas.put(
                        line,
                        Line::from(format!(
                            "     {:<1$}",
                            format!("{typing}_"),
                            usize::from(line.width)
                        )),
                    );
                }
                canvas.hits.add(line, Hit::Choose(index));
            }
        }
    }
    if let Some(line) = lines.next().filter(|_| *top + height < rows.len()) {
        canvas.put(
            line,
            Line::styled(
                format!(" {} {}", look.pick("↓", "v"), say!(canvas.words, "more-in-list")),
                look.faint(),
            ),
        );
        canvas.hits.add(line, Hit::Key(Key::PageDown));
    }
}

fn entry_line(entry: &MenuLine, is_selected: bool, area: Rect, canvas: &mut Canvas) {
    let look = canvas.look;
    let spans = match entry.tally {
        None | Some(Tally { done: 0, total: 1 }) => Vec::new(),
        Some(Tally { done, total }) if done == total => {
            vec![Span::styled(
                format!("{}{} ", look.pick("✓ ", ""), say!(canvas.words, "tally-done")),
                look.success(),
            )]
        }
        Some(Tally { done, total }) => {
            let filled = (done * BAR_CELLS).div_ceil(total).min(BAR_CELLS - 1);
            let (full, empty) = look.pick(("━", "─"), ("#", "-"));
            vec![
                Span::styled(full.repeat(filled), look.success()),
                Span::styled(
                    format!(
                        "{} {:>7} ",
                        empty.repeat(BAR_CELLS - filled),
                        format!("{done}/{total}")
                    ),
                    look.faint(),
                ),
            ]
        }
    };
    let progress = Line::from(spans).right_aligned();
    let label = &entry.label;
    let label = Line::from(match &entry.kind {
        LineKind::Main => format!(" {label}"),
        LineKind::Link | LineKind::Profile { is_current: false } => format!("     {label}"),
        LineKind::Profile { is_current: true } => format!("   * {label}"),
        LineKind::Lesson { number } => format!(" {number:>2}  {label}"),
        LineKind::Setting { value } => format!("     {label:<11}< {value} >"),
        LineKind::Puzzle { number, goal, rating } => {
            let rating = rating.map(|rating| rating.to_string()).unwrap_or_default();
            format!(" {number:>3} {goal:<7} {rating:>4} {label}")
        }
    });
    canvas.put(
        Rect { width: area.width.saturating_sub(progress.width() as u16 + 1), ..area },
        if entry.kind == LineKind::Main { label.bold() } else { label },
    );
    canvas.put(area, progress);
    if is_selected {
        canvas.buffer.set_style(area, look.band());
    }
}

fn preview(menu: &MenuPage, area: Rect, canvas: &mut Canvas) {
    let look = canvas.look;
    let mut text = Text::new(area.width);
    text.paragraphs(&menu.about, Style::new());
    let room = Rect { height: area.height.saturating_sub((text.len() as u16).max(4) + 1), ..area };
    let mut top = area.y;
    if let Some((scene, geometry)) = menu
        .picture
        .as_ref()
        .and_then(|scene| Some((scene, Geometry::fit(scene.window, room.as_size(), look)?)))
    {
        let geometry = geometry.at(room.as_position());
        canvas.hits.picture = Some(board::draw(scene, None, geometry, look, canvas.buffer));
        top = geometry.area().bottom() + 1;
    }
    text.draw(Rect { y: top, height: area.bottom().saturating_sub(top), ..area }, 0, canvas);
}
