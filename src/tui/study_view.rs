//! Draws a step: the board, and beside it the text, the answer so far and the tutor's reply.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use super::Look;
use super::action::Action;
use super::board::{self, Geometry};
use super::hits::Hits;
use super::study::{Scroll, Study};
use super::text::Text;
use crate::content::Window;
use crate::tutor::{Prompt, Scene, wording};

const TEXT_WIDTHS: (u16, u16) = (33, 56);
const LEAST_TEXT_HEIGHT: u16 = 5;
/// Beside a small board, the text still gets this many lines.
const USUAL_HEIGHT: u16 = 24;

pub(super) fn draw(
    study: &mut Study,
    area: Rect,
    look: Look,
    buffer: &mut Buffer,
    hits: &mut Hits,
) {
    let scene = study.scene();
    let (geometry, panel) =
        arrange(scene.as_ref().map(|scene| scene.window), area.inner(Margin::new(1, 0)), look);
    if let Some((scene, geometry)) = scene.as_ref().zip(geometry) {
        hits.picture = Some(board::draw(scene, study.visible_cursor(), geometry, look, buffer));
    }
    hits.board = geometry;

    let status = status(study, scene.as_ref(), geometry.is_some(), panel.width, look);
    let (text, feedback_line) = story(study, panel.width, look);
    let status_height = (status.len() as u16).min(panel.height / 2);
    // The status follows the text, until the text is long enough to push it to the foot.
    let above = Rect {
        height: (panel.height - status_height)
            .min(u16::try_from(text.len() + 1).unwrap_or(u16::MAX)),
        ..panel
    };
    status.draw(Rect { y: above.bottom(), height: status_height, ..panel }, 0, buffer, hits);
    let first = match study.scroll {
        Scroll::Lines(lines) => lines,
        Scroll::ToFeedback => feedback_line,
    };
    study.scroll = Scroll::Lines(text.draw_scrolled(above, first, look, buffer, hits));
}

/// The largest board that leaves room for text beside it, or failing that below it.
pub(super) fn arrange(window: Option<Window>, area: Rect, look: Look) -> (Option<Geometry>, Rect) {
    let (narrowest, widest) = TEXT_WIDTHS;
    let fit = |width: u16, height: u16| {
        window.and_then(|window| Geometry::fit(window, Size::new(width, height), look))
    };
    let gap = if area.width >= 100 { 4 } else { 2 };
    let top_margin = |needed: u16| u16::from(area.height > needed + 1);
    if let Some(geometry) = fit(area.width.saturating_sub(narrowest + gap), area.height) {
        let board = geometry.area();
        let width = (area.width - board.width - gap).min(widest);
        let height = board.height.max(USUAL_HEIGHT).min(area.height - top_margin(board.height));
        let (x, y) = (
            area.x + (area.width - board.width - gap - width) / 2,
            area.y
                + if height > board.height {
                    (area.height - height).div_ceil(2)
                } else {
                    (area.height - height) / 2
                },
        );
        let inset = u16::from(y == area.y);
        return (
            Some(geometry.at(Position::new(x, y))),
            Rect::new(x + board.width + gap, y + inset, width, height - inset),
        );
    }
    let geometry = fit(area.width, area.height.saturating_sub(LEAST_TEXT_HEIGHT));
    let geometry = geometry.map(|geometry| {
        geometry.at(Position::new(area.x + (area.width - geometry.area().width) / 2, area.y))
    });
    let (width, top) =
        (area.width.min(widest), geometry.map_or(area.y, |geometry| geometry.area().bottom()) + 1);
    (
        geometry,
        Rect::new(area.x + (area.width - width) / 2, top, width, area.bottom().saturating_sub(top)),
    )
}

/// The scrolling text, and the line at which the tutor's reply begins.
fn story(study: &Study, width: u16, look: Look) -> (Text, usize) {
    let (view, mut text) = (&study.view, Text::new(width));
    text.paragraphs(&view.say, Style::new());
    if let Some(suggestion) = &view.suggestion {
        text.gap();
        text.led_by(
            Span::styled(" z ", look.button()),
            4,
            Span::raw(format!(" {}.", wording::suggestion(suggestion))),
            Some(Action::Accept),
        );
    }
    if let Prompt::Choice(options) = &view.prompt {
        text.gap();
        for (index, option) in options.iter().enumerate() {
            let style = if index == study.option { look.band() } else { look.button() };
            let name = if view.prompt.numbers_its_options() {
                (index + 1).to_string()
            } else {
                "-".into()
            };
            text.led_by(
                Span::styled(format!(" {name} "), style),
                4,
                Span::raw(format!(" {option}")),
                Some(Action::Pick(index)),
            );
        }
    }
    let reply = view.feedback.text();
    if !reply.is_empty() {
        text.gap();
    }
    let feedback_line = if reply.is_empty() { 0 } else { text.len() };
    match view.feedback.verdict {
        Some(verdict) => {
            let badge = wording::verdict(verdict);
            let (first, rest) = reply.split_once('\n').unwrap_or((&reply, ""));
            text.led_by(
                Span::styled(format!(" {badge} "), look.badge(verdict)),
                0,
                Span::raw(&first[badge.len()..]),
                None,
            );
            text.paragraphs(rest, Style::new());
        }
        None => {
            for paragraph in reply.lines() {
                text.gap();
                text.led_by(
                    Span::styled(look.pick("▸ ", "> "), look.accent()),
                    0,
                    Span::raw(paragraph),
                    None,
                );
            }
        }
    }
    (text, feedback_line)
}

/// What never scrolls away: whose turn it is, the answer being made, and the legend.
fn status(study: &Study, scene: Option<&Scene>, has_board: bool, width: u16, look: Look) -> Text {
    let (prompt, mut text) = (&study.view.prompt, Text::new(width));
    let item = |spans: Vec<Span<'static>>| (spans, None);
    let too_small = (scene.is_some() && !has_board)
        .then(|| "The window is too small for this board.".to_owned());
    if let Some(nudge) = study.nudge.clone().or(too_small) {
        text.led_by(Span::default(), 0, Span::styled(nudge, look.accent()), None);
    }
    let mut line = Vec::new();
    match prompt {
        _ if study.shows_wrong_line() => {
            line.push(item(vec![Span::styled("Press Enter to try again.", Style::new().bold())]))
        }
        Prompt::Move(colour) | Prompt::Free(colour) | Prompt::Waiting(colour) => {
            line.push(item(vec![
                board::sample_stone(*colour, look),
                Span::styled(
                    format!(" {}", wording::turn(prompt).unwrap_or_default()),
                    Style::new().bold(),
                ),
            ]));
        }
        Prompt::Replay { .. } => line.push(item(vec![Span::styled(
            wording::turn(prompt).unwrap_or_default(),
            Style::new().bold(),
        )])),
        Prompt::Points => line.push(item(vec![Span::styled(
            format!("{} selected", study.selected.len()),
            Style::new().bold(),
        )])),
        Prompt::Number => {
            line.push(item(vec![Span::styled("Type a number:", Style::new().bold())]));
        }
        Prompt::Nothing | Prompt::Choice(_) | Prompt::Dead => {}
    }
    if !study.typed.is_empty() || *prompt == Prompt::Number {
        line.push(item(vec![Span::styled(format!(" {}_ ", study.typed), look.band())]));
    } else if let Some((scene, point)) = scene.zip(study.visible_cursor()) {
        line.push(item(vec![Span::styled(
            wording::describe_point(&scene.board, point, study.shows_liberties()),
            look.faint(),
        )]));
    }
    text.flow(line, 2);
    if *prompt == Prompt::Number {
        let keys = ('0'..='9')
            .map(|digit| (format!(" {digit} "), Action::Type(digit)))
            .chain([(" .5 ".into(), Action::Type('½')), (" erase ".into(), Action::Erase)]);
        text.flow(
            keys.map(|(name, action)| (vec![Span::styled(name, look.accent())], Some(action))),
            0,
        );
    }
    let marks = scene.iter().flat_map(|scene| scene.marks()).filter(|_| has_board);
    text.flow(
        marks.map(|&(mark, _)| {
            item(vec![
                board::sample(mark, look),
                Span::styled(format!(" {}", wording::legend(mark)), look.faint()),
            ])
        }),
        2,
    );
    text
}
