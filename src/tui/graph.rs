//! The lead through a game, on a strip of wood: Black's above the middle, White's below.

use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use super::look::{BLUE, GRAIN, INK, Look, PAPER, RED, WOOD};
use super::text::Text;
use crate::rules::Colour;
use crate::tutor::Graph;

/// The rows on each side of the middle.
const ROWS: usize = 2;
const AXIS: usize = 5;
/// A close game should look it.
const LEAST_RANGE: u32 = 10;

pub(super) fn draw(text: &mut Text, graph: &Graph, width: u16, look: Look) {
    let (leads, room) = (&graph.leads, usize::from(width).saturating_sub(AXIS + 1).max(1));
    let columns = if leads.len() < room { room / leads.len() * leads.len() } else { room };
    let column_of = |made: usize| (2 * made + 1) * columns / (2 * leads.len());
    let range = leads.iter().map(|lead| lead.unsigned_abs()).fold(LEAST_RANGE, u32::max);
    let paint = |ink, ground| look.paint(Style::new().fg(ink).bg(ground), Modifier::empty());
    let mut put = |label: String, cells: Vec<Span<'static>>| {
        let wood = |text: String| Span::styled(text, paint(GRAIN, WOOD));
        let line =
            [wood(format!("{label:<AXIS$}"))].into_iter().chain(cells).chain([wood(" ".into())]);
        text.flow([(line.collect(), None)], 0);
    };
    let rows = (0..ROWS)
        .rev()
        .map(|row| (Colour::Black, row))
        .chain((0..ROWS).map(|row| (Colour::White, row)));
    for (colour, row) in rows {
        let cell = |column: usize| {
            let lead = leads[column * leads.len() / columns]
                * if colour == Colour::Black { 1 } else { -1 };
            let eighths = (lead.max(0) as usize * ROWS * 8)
                .div_ceil(range as usize)
                .saturating_sub(row * 8)
                .min(8);
            let block = |eighths: usize| [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"][eighths];
            match (look, colour) {
                (Look::Unicode, Colour::Black) => Span::styled(block(eighths), paint(INK, WOOD)),
                // No block hangs from the top of a cell, so the wood is drawn over white.
                (Look::Unicode, Colour::White) => {
                    Span::styled(block(8 - eighths), paint(WOOD, PAPER))
                }
                _ => Span::styled(
                    [" ", ".", ["X", "O"][colour as usize]][eighths.div_ceil(4)],
                    paint(INK, WOOD),
                ),
            }
        };
        let label =
            if row + 1 == ROWS { format!("{}+{range}", colour.initial()) } else { String::new() };
        put(label, (0..columns).map(cell).collect());
    }
    let marker = |column: usize| match () {
        () if column == column_of(graph.shown) => {
            Span::styled(look.pick("▲", "^"), paint(BLUE, WOOD).bold())
        }
        () if graph.turning_points.iter().any(|&turn| column_of(turn) == column) => {
            Span::styled("!", paint(RED, WOOD).bold())
        }
        () => Span::styled(look.pick("─", "-"), paint(GRAIN, WOOD)),
    };
    put(String::new(), (0..columns).map(marker).collect());
}
