use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{Entry, Menu};
use crate::tui::Look;
use crate::tui::action::Action;
use crate::tui::board::{self, Geometry};
use crate::tui::hits::Hits;
use crate::tui::text::{Text, put};

const LIST_WIDTH: u16 = 45;
const PREVIEW_WIDTHS: (u16, u16) = (24, 50);
const TALLEST: u16 = 34;
const BAR_CELLS: usize = 4;

enum Row<'a> {
    Blank,
    Heading(&'a str),
    Entry(usize),
}

pub(in crate::tui) fn draw(
    menu: &mut Menu,
    area: Rect,
    look: Look,
    buffer: &mut Buffer,
    hits: &mut Hits,
) {
    let area = Rect {
        y: area.y + 1,
        height: area.height.saturating_sub(1),
        ..area.inner(Margin::new(1, 0))
    }
    .centered_vertically(Constraint::Max(TALLEST));
    if area.width < LIST_WIDTH + PREVIEW_WIDTHS.0 {
        return list(menu, area, look, buffer, hits);
    }
    let [left, right] =
        Layout::horizontal([Constraint::Length(LIST_WIDTH), Constraint::Max(PREVIEW_WIDTHS.1)])
            .flex(Flex::Center)
            .spacing(3)
            .areas(area);
    list(menu, left, look, buffer, hits);
    if let Some(entry) = menu.entries.get(menu.selected) {
        preview(entry, right, look, buffer, hits);
    }
}

fn list(menu: &mut Menu, area: Rect, look: Look, buffer: &mut Buffer, hits: &mut Hits) {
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
    menu.top = if at <= 1 {
        0
    } else {
        menu.top.min(at).max((at + 1).saturating_sub(height)).min(rows.len().saturating_sub(height))
    };
    let mut lines = area.rows();
    for (row, line) in rows.iter().skip(menu.top).take(height).zip(&mut lines) {
        match *row {
            Row::Blank => {}
            Row::Heading(heading) => {
                put(buffer, line, Line::styled(format!(" {heading}"), look.accent()))
            }
            Row::Entry(index) => {
                entry_line(&menu.entries[index], index == menu.selected, line, look, buffer);
                if let Some(typed) = menu.typed.as_ref().filter(|_| index == menu.selected) {
                    put(
                        buffer,
                        line,
                        Line::from(format!(
                            "     {:<1$}",
                            format!("Name: {typed}_"),
                            usize::from(line.width)
                        )),
                    );
                }
                hits.add(line, Action::Pick(index));
            }
        }
    }
    if let Some(line) = lines.next().filter(|_| menu.top + height < rows.len()) {
        put(buffer, line, Line::styled(look.pick(" ↓ more", " v more"), look.faint()));
        hits.add(line, Action::ScrollDown);
    }
}

fn entry_line(entry: &Entry, is_selected: bool, area: Rect, look: Look, buffer: &mut Buffer) {
    let spans = match entry.progress {
        None | Some((0, 1)) => Vec::new(),
        Some((done, total)) if done == total => {
            vec![Span::styled(look.pick("✓ done ", "done "), look.success())]
        }
        Some((done, total)) => {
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
    let label = Line::from(format!(" {}", entry.label));
    put(
        buffer,
        Rect { width: area.width.saturating_sub(progress.width() as u16 + 1), ..area },
        if !entry.label.starts_with(' ') && entry.progress.is_none() {
            label.bold()
        } else {
            label
        },
    );
    put(buffer, area, progress);
    if is_selected {
        buffer.set_style(area, look.band());
    }
}

fn preview(entry: &Entry, area: Rect, look: Look, buffer: &mut Buffer, hits: &mut Hits) {
    let mut text = Text::new(area.width);
    text.paragraphs(&entry.summary, Style::new());
    let room = Rect { height: area.height.saturating_sub((text.len() as u16).max(4) + 1), ..area };
    let mut top = area.y;
    if let Some((scene, geometry)) = entry
        .picture
        .as_ref()
        .and_then(|scene| Some((scene, Geometry::fit(scene.window, room.as_size(), look)?)))
    {
        let geometry = geometry.at(room.as_position());
        hits.picture = Some(board::draw(scene, None, geometry, look, buffer));
        top = geometry.area().bottom() + 1;
    }
    text.draw(Rect { y: top, height: area.bottom().saturating_sub(top), ..area }, 0, buffer, hits);
}
