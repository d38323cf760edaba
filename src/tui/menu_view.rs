//! Draws a menu: the list, and beside it a word on the selected entry.

use std::ops::Range;

use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::board::{self, Geometry};
use super::canvas::Canvas;
use super::hits::Hit;
use super::menu_line::{self, Columns};
use super::text::Text;
use crate::app::Key;
use crate::app::screen::{LineKind, MenuPage};
use crate::text::padded;
use crate::words::say;

const LIST_WIDTH: u16 = 45;
const PANEL_WIDTH: u16 = 37;
const MAP_WIDTH: u16 = 41;
const PREVIEW_WIDTHS: (u16, u16) = (24, 50);
const TALLEST: u16 = 34;

enum Row<'a> {
    Blank,
    Heading(&'a str),
    Entry(usize),
}

/// `top` is the first line of the list that shows, once it has been drawn.
pub(super) fn draw(menu: &MenuPage, top: &mut Option<usize>, area: Rect, canvas: &mut Canvas) {
    let area = Rect {
        y: area.y + 1,
        height: area.height.saturating_sub(1),
        ..area.inner(Margin::new(1, 0))
    }
    .centered_vertically(Constraint::Max(TALLEST));
    let beside_map = menu.entries.iter().take_while(|entry| !entry.is_on_map).count();
    let is_map =
        (1..menu.entries.len()).contains(&beside_map) && usize::from(area.height) > beside_map + 3;
    if is_map && area.width >= PANEL_WIDTH + MAP_WIDTH {
        return home(menu, beside_map, top, area, canvas);
    }
    let all = 0..menu.entries.len();
    if area.width < LIST_WIDTH + PREVIEW_WIDTHS.0 {
        return list(menu, all, top, area, canvas);
    }
    let most = area.width.saturating_sub(PREVIEW_WIDTHS.0 + 3).max(LIST_WIDTH);
    let width = menu_line::widest(menu, canvas).clamp(LIST_WIDTH.into(), most.into()) as u16;
    let [left, right] =
        Layout::horizontal([Constraint::Length(width), Constraint::Max(PREVIEW_WIDTHS.1)])
            .flex(Flex::Center)
            .spacing(3)
            .areas(area);
    list(menu, all, top, left, canvas);
    preview(menu, right, canvas);
}

/// How the learner stands, over the first `beside_map` entries and the map of the course.
fn home(
    menu: &MenuPage,
    beside_map: usize,
    top: &mut Option<usize>,
    area: Rect,
    canvas: &mut Canvas,
) {
    let spare = area.width - PANEL_WIDTH - MAP_WIDTH;
    let preview_width = Some(spare.saturating_sub(6).min(PREVIEW_WIDTHS.1))
        .filter(|&width| width >= PREVIEW_WIDTHS.0);
    let widths = [PANEL_WIDTH, MAP_WIDTH].into_iter().chain(preview_width);
    let columns = Layout::horizontal(widths).flex(Flex::Center).spacing(spare.min(3)).split(Rect {
        y: area.y + 2,
        height: area.height - 2,
        ..area
    });
    let (panel, mut status) = (columns[0], Text::new(area.width));
    status.flow(menu.status.iter().map(|part| (vec![Span::raw(part.clone()).bold()], None)), 4);
    status.draw(
        Rect { x: panel.x + 1, width: area.right() - panel.x - 1, height: 2, ..area },
        0,
        canvas,
    );
    // The list scrolls rather than cut off what is said below it.
    let said =
        if preview_width.is_some() { 0 } else { about(menu, panel.width - 2).len() as u16 + 1 };
    let height = panel.height.saturating_sub(said).max(panel.height / 2);
    list(menu, 0..beside_map, &mut None, Rect { height, ..panel }, canvas);
    list(menu, beside_map..menu.entries.len(), top, columns[1], canvas);
    let used = ((rows(menu, 0..beside_map).len() as u16).min(height) + 1).min(panel.height);
    let below = Rect {
        x: panel.x + 1,
        y: panel.y + used,
        width: panel.width - 2,
        height: panel.height - used,
    };
    preview(menu, columns.get(2).copied().unwrap_or(below), canvas);
}

fn rows(menu: &MenuPage, entries: Range<usize>) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for index in entries {
        if let Some(heading) = &menu.entries[index].heading {
            rows.extend((!rows.is_empty()).then_some(Row::Blank));
            // Beside the map, the things to do need no heading.
            rows.extend(
                (menu.status.is_empty() || menu.entries[index].is_on_map)
                    .then_some(Row::Heading(heading)),
            );
        }
        rows.push(Row::Entry(index));
    }
    rows
}

fn list(
    menu: &MenuPage,
    entries: Range<usize>,
    top: &mut Option<usize>,
    area: Rect,
    canvas: &mut Canvas,
) {
    let (look, rows) = (canvas.look, rows(menu, entries));
    let overflows = rows.len() > usize::from(area.height);
    let height = usize::from(area.height).saturating_sub(usize::from(overflows)).max(1);
    let row_of = |is_it: &dyn Fn(usize) -> bool| {
        rows.iter().position(|row| matches!(*row, Row::Entry(index) if is_it(index)))
    };
    let current = row_of(&|index| {
        matches!(menu.entries[index].kind, LineKind::Lesson { is_current: true, .. })
    });
    let resting = current.unwrap_or(0).saturating_sub(height / 2);
    let first = match row_of(&|index| index == menu.selected) {
        // The top entry brings its heading into view.
        Some(..=1) => 0,
        Some(at) => top.unwrap_or(resting).min(at).max((at + 1).saturating_sub(height)),
        None => resting,
    };
    let top = top.insert(first.min(rows.len().saturating_sub(height)));
    let (mut lines, columns) = (area.rows(), Columns::of(menu));
    for (row, line) in rows.iter().skip(*top).take(height).zip(&mut lines) {
        match *row {
            Row::Blank => {}
            Row::Heading(heading) => {
                canvas.put(line, Line::styled(format!(" {heading}"), look.accent()))
            }
            Row::Entry(index) => {
                menu_line::draw(
                    &menu.entries[index],
                    index == menu.selected,
                    columns,
                    line,
                    canvas,
                );
                if let Some(typing) = menu.typing.as_ref().filter(|_| index == menu.selected) {
                    canvas
                        .put(line, Line::from(padded(&format!("   {typing}_"), line.width.into())));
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

fn about(menu: &MenuPage, width: u16) -> Text {
    let mut text = Text::new(width);
    text.paragraphs(&menu.about, Style::new());
    text
}

fn preview(menu: &MenuPage, area: Rect, canvas: &mut Canvas) {
    let (look, text) = (canvas.look, about(menu, area.width));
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
