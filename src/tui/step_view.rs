//! Draws a step: the board, and beside it the text, the answer so far and the tutor's reply.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::canvas::Canvas;
use super::hits::Hit;
use super::layout::arrange;
use super::look::Look;
use super::text::Text;
use super::{board, graph, trail};
use crate::app::screen::{Scoresheet, StepPage, Tone};
use crate::app::{Action, Key};
use crate::rules::Colour;
use crate::text::padded;
use crate::tutor::{Mark, Verdict};
use crate::words::say;

const ABOVE_GRAPH: usize = 10;

/// `scroll` is the first line of the text that shows. `None` goes as far as it takes to show the reply.
pub(super) fn draw(step: &StepPage, scroll: &mut Option<usize>, area: Rect, canvas: &mut Canvas) {
    let (look, window) = (canvas.look, step.scene.as_ref().map(|scene| scene.window));
    let (geometry, panel) = arrange(window, step.usual_size, area.inner(Margin::new(1, 0)), look);
    if let Some((scene, geometry)) = step.scene.as_ref().zip(geometry) {
        canvas.hits.picture = Some(board::draw(scene, step.cursor, geometry, look, canvas.buffer));
    }
    canvas.hits.board = geometry;

    let status = status(step, geometry.is_some(), panel.width, canvas);
    let (text, reply_line) = story(step, panel.width, look);
    let status_height = (status.len() as u16).min(panel.height / 2);
    // The record of a game gives way to what the tutor has to say.
    let sheet = scoresheet(step, panel.width, canvas);
    if sheet.len() > 0 && text.len() + sheet.len() + status.len() + 2 <= usize::from(panel.height) {
        let height = sheet.len() as u16;
        sheet.draw(Rect { y: panel.bottom() - height, height, ..panel }, 0, canvas);
    }
    // A graph stays where it is from move to move.
    let lines = (text.len() + 1).max(if step.graph.is_some() { ABOVE_GRAPH } else { 0 });
    // The status follows the text, until the text is long enough to push it to the foot.
    let above = Rect {
        height: (panel.height - status_height).min(lines.try_into().unwrap_or(u16::MAX)),
        ..panel
    };
    status.draw(Rect { y: above.bottom(), height: status_height, ..panel }, 0, canvas);
    *scroll = Some(text.draw_scrolled(above, scroll.unwrap_or(reply_line), canvas));
}

/// The scrolling text, and the line at which the tutor's reply begins.
fn story(step: &StepPage, width: u16, look: Look) -> (Text, usize) {
    let mut text = Text::new(width);
    let mut say = step.say.iter();
    if let Some(tone) = step.headline {
        let verdict = if tone == Tone::Good { Verdict::Correct } else { Verdict::NotYet };
        text.banner(say.next().map_or("", String::as_str), look.badge(verdict));
    }
    if !step.trail.is_empty() {
        text.gap();
        let spacing = usize::from(2 * step.trail.len() <= usize::from(width));
        text.flow(
            trail::signs(&step.trail, look).into_iter().map(|sign| (vec![sign], None)),
            spacing,
        );
        trail::legend(&mut text, &step.trail_legend, look);
    }
    say.for_each(|paragraph| text.paragraphs(paragraph, Style::new()));
    if let Some(suggestion) = &step.suggestion {
        text.gap();
        let (key, offer) =
            (Span::styled(" z ", look.button()), Span::raw(format!(" {suggestion}")));
        text.led_by(key, 4, offer, Some(Hit::Act(Action::Accept)));
    }
    if !step.options.is_empty() {
        text.gap();
    }
    for (index, option) in step.options.iter().enumerate() {
        let style = if option.is_selected { look.band() } else { look.button() };
        let name = option.number.map_or("-".into(), |number| number.to_string());
        let (key, option) = (Span::styled(format!(" {name} "), style), format!(" {}", option.text));
        text.led_by(key, 4, Span::raw(option), Some(Hit::Choose(index)));
    }
    if step.verdict.is_none() && step.reply.is_empty() {
        return (text, 0);
    }
    text.gap();
    let (reply_line, mut reply) = (text.len(), step.reply.iter());
    if let Some((verdict, word)) = &step.verdict {
        let first = reply.next().map(|first| format!(" {first}")).unwrap_or_default();
        text.led_by(
            Span::styled(format!(" {word} "), look.badge(*verdict)),
            0,
            Span::raw(first),
            None,
        );
    }
    let lead = if step.verdict.is_some() {
        Span::default()
    } else {
        Span::styled(look.pick("▸ ", "> "), look.accent())
    };
    for paragraph in reply {
        text.gap();
        text.led_by(lead.clone(), 0, Span::raw(paragraph), None);
    }
    (text, reply_line)
}

/// The captures and the latest moves of a game.
fn scoresheet(step: &StepPage, width: u16, canvas: &Canvas) -> Text {
    let (look, mut text) = (canvas.look, Text::new(width));
    let Some(Scoresheet { captures, recent }) = &step.scoresheet else { return text };
    let label = |name: String| (vec![Span::styled(name, look.faint())], None);
    let by = |colour: Colour, what: String| {
        (vec![board::sample_stone(colour, look), Span::raw(format!(" {what}"))], None)
    };
    let taken = Colour::BOTH.map(|colour| by(colour, captures[colour as usize].to_string()));
    text.flow([label(say!(canvas.words, "score-captures"))].into_iter().chain(taken), 2);
    text.flow(recent.first().map(|_| label(say!(canvas.words, "score-recent"))), 0);
    for pair in recent.chunks(2) {
        text.flow(
            pair.iter().map(|(is_black, played)| {
                by(Colour::BOTH[usize::from(!is_black)], padded(played, 8))
            }),
            2,
        );
    }
    text
}

/// What never scrolls away: whose turn it is, the answer being made, and the legend.
fn status(step: &StepPage, has_board: bool, width: u16, canvas: &Canvas) -> Text {
    let (look, words, mut text) = (canvas.look, canvas.words, Text::new(width));
    let too_small =
        (step.scene.is_some() && !has_board).then(|| say!(words, "window-too-small-for-board"));
    if let Some(nudge) = step.nudge.clone().or(too_small) {
        text.led_by(Span::default(), 0, Span::styled(nudge, look.accent()), None);
    }
    if let Some(graph) = &step.graph {
        text.paragraphs(&say!(words, "graph-title"), look.faint());
        graph::draw(&mut text, graph, width, look);
    }
    let bold = |words: String| Span::styled(words, Style::new().bold());
    let turn = step.status.as_ref().map(|status| match step.to_play {
        Some(colour) => vec![board::sample_stone(colour, look), bold(format!(" {status}"))],
        None => vec![bold(status.clone())],
    });
    let typed = step.typed.as_ref().map(|typed| Span::styled(format!(" {typed}_ "), look.band()));
    let aim = typed.or(step.pointed.clone().map(|pointed| Span::styled(pointed, look.faint())));
    text.flow(turn.into_iter().chain(aim.map(|span| vec![span])).map(|spans| (spans, None)), 2);
    if step.wants_number {
        let digits = ('0'..='9').map(|digit| (digit.to_string(), Key::Letter(digit)));
        let keys =
            digits.chain([(".5".into(), Key::Letter('½')), (say!(words, "bar-erase"), Key::Erase)]);
        text.flow(
            keys.map(|(name, key)| {
                (vec![Span::styled(format!(" {name} "), look.accent())], Some(Hit::Key(key)))
            }),
            0,
        );
    }
    if has_board {
        legend(&mut text, &step.legend, look);
    }
    text
}

pub(super) fn legend(text: &mut Text, marks: &[(Mark, String)], look: Look) {
    let entry = |(mark, name): &(Mark, String)| {
        (vec![board::sample(*mark, look), Span::styled(format!(" {name}"), look.faint())], None)
    };
    text.flow(marks.iter().map(entry), 2);
}
