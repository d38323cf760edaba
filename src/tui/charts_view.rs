//! Draws the progress page: the rating so far, the reviews to come, the lessons, and each theme.

use ratatui::style::Style;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::look::Look;
use super::text::Text;
use super::trail;
use crate::app::screen::{Charts, Section, ThemeLine};
use crate::text::padded;

const HEIGHT: usize = 5;
const AXIS: usize = 6;
const THEME_BAR: usize = 8;
/// A rating that has hardly moved should look it.
const LEAST_RANGE: u32 = 200;

pub(super) fn text(charts: &Charts, width: u16, look: Look) -> Text {
    let mut text = Text::new(width);
    let heading = |text: &mut Text, Section { heading: name, text: note }: &Section| {
        text.gap();
        text.led_by(Span::styled(format!("{name}  "), look.accent()), 0, Span::raw(note), None);
    };
    let ratings = &charts.ratings;
    heading(&mut text, &charts.rating);
    if let Some((&low, &high)) = ratings.iter().min().zip(ratings.iter().max()) {
        let floor = low.min(high.saturating_sub(LEAST_RANGE)).saturating_sub(50) / 50 * 50;
        let room = usize::from(width).saturating_sub(AXIS).max(1);
        // Each column stands for the same number of puzzles, and shows the last of them.
        let columns: Vec<u32> = ratings
            .chunks(ratings.len().div_ceil(room))
            .filter_map(|chunk| chunk.last().copied())
            .collect();
        bars(&mut text, &columns, (floor, high), (room / columns.len()).min(3), HEIGHT, look);
    }
    heading(&mut text, &charts.reviews);
    let reviews: Vec<u32> = charts.days.iter().map(|&(_, count)| count).collect();
    if let Some(&most) = reviews.iter().max().filter(|&&most| most > 0) {
        let each = (usize::from(width).saturating_sub(AXIS) / reviews.len()).clamp(1, 4);
        bars(&mut text, &reviews, (0, most), each, 2, look);
        let days = charts.days.iter().map(|(day, _)| day);
        let days: String = days.map(|day| padded(day, each)).filter(|_| each == 4).collect();
        text.flow([(vec![Span::styled(format!("{:AXIS$}{days}", ""), look.faint())], None)], 0);
    }
    charts.lessons.iter().for_each(|section| heading(&mut text, section));
    trail::legend(&mut text, &charts.trail_legend, look);
    let titles = charts.trails.iter().map(|(title, _)| title.width()).max().unwrap_or(0);
    for (title, steps) in &charts.trails {
        text.flow(
            [(
                [vec![Span::raw(padded(title, titles + 1))], trail::signs(steps, look)].concat(),
                None,
            )],
            0,
        );
    }
    charts.mistakes.iter().chain([&charts.themes]).for_each(|section| heading(&mut text, section));
    let names = charts.records.iter().map(|record| record.name.width()).max().unwrap_or(0);
    text.flow(charts.records.iter().map(|record| (theme(record, names, look), None)), 1);
    text
}

/// Upright bars, in eighths of a line where the look allows.
fn bars(
    text: &mut Text,
    values: &[u32],
    (floor, top): (u32, u32),
    each: usize,
    height: usize,
    look: Look,
) {
    let blocks = look.pick(
        [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"],
        [" ", ".", ".", ".", ":", ":", "#", "#", "#"],
    );
    for row in (0..height).rev() {
        let bar = |&value: &u32| {
            let eighths = (value.saturating_sub(floor) as usize * height * 8)
                .div_ceil((top - floor).max(1) as usize);
            let block = blocks[eighths.saturating_sub(row * 8).min(8)];
            if each > 3 { block.repeat(each - 1) + " " } else { block.repeat(each) }
        };
        let label = [(height - 1, top), (0, floor)]
            .into_iter()
            .find(|&(at, _)| at == row)
            .map(|(_, value)| value.to_string());
        let axis = Span::styled(
            format!("{:>width$} ", label.unwrap_or_default(), width = AXIS - 1),
            look.faint(),
        );
        text.flow(
            [(
                vec![
                    axis,
                    Span::styled(values.iter().map(bar).collect::<String>(), look.success()),
                ],
                None,
            )],
            0,
        );
    }
}

fn theme(record: &ThemeLine, name_width: usize, look: Look) -> Vec<Span<'static>> {
    let filled = (record.clean * THEME_BAR).checked_div(record.met).unwrap_or(0);
    let (full, empty) = look.pick(("━", "─"), ("#", "-"));
    let tally =
        if record.met == 0 { String::new() } else { format!("{}/{}", record.clean, record.met) };
    vec![
        Span::styled(
            padded(&record.name, name_width + 1),
            if record.met == 0 { look.faint() } else { Style::new() },
        ),
        Span::styled(full.repeat(filled), look.success()),
        Span::styled(format!("{} {tally:<5}", empty.repeat(THEME_BAR - filled)), look.faint()),
    ]
}
