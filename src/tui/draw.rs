//! One frame, from a screen.

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::{chrome, menu_view, reading_view, step_view};
use crate::app::{Body, Direction, Key, Screen};

const STEP_LINES: usize = 5;
const READING_LINES: usize = 8;

/// How far each kind of page is scrolled, and which page that was. It depends on the window, so it is kept here.
#[derive(Default)]
pub(super) struct Scrolls {
    menu: (u64, Option<usize>),
    step: ((u64, u64), Option<usize>),
    reading: (u64, usize),
}

impl Scrolls {
    /// Returns whether the key was one for scrolling.
    pub(super) fn scroll(&mut self, key: Key, screen: &Screen) -> bool {
        self.follow(screen);
        let (first, page, is_read_only) = match screen.body {
            Body::Menu(_) | Body::Waiting(_) => return false,
            Body::Step(_) => (self.step.1.get_or_insert(0), STEP_LINES, false),
            _ => (&mut self.reading.1, READING_LINES, true),
        };
        *first = match (key, key.direction()) {
            (Key::PageUp, _) => first.saturating_sub(page),
            (Key::PageDown, _) => *first + page,
            (Key::Letter(' '), _) if is_read_only => *first + page,
            (_, Some(Direction::Up)) if is_read_only => first.saturating_sub(1),
            (_, Some(Direction::Down)) if is_read_only => *first + 1,
            _ => return false,
        };
        true
    }

    /// A new page starts at its top, and a new reply is brought into view.
    fn follow(&mut self, &Screen { page, reply, ref body, .. }: &Screen) {
        match body {
            Body::Menu(_) if self.menu.0 != page => self.menu = (page, None),
            Body::Step(_) if self.step.0 != (page, reply) => {
                self.step = ((page, reply), (reply == 0).then_some(0))
            }
            Body::Definitions(_) | Body::Charts(_) | Body::Faults(_) if self.reading.0 != page => {
                self.reading = (page, 0)
            }
            _ => {}
        }
    }
}

pub(super) fn draw(screen: &Screen, scrolls: &mut Scrolls, canvas: &mut Canvas) {
    if chrome::refuse_if_small(canvas) {
        return;
    }
    let area = canvas.buffer.area;
    let below = Rect { y: area.y + 1, height: area.height - 1, ..area };
    let body = chrome::foot(below, &screen.offers, screen.warning.as_deref(), canvas);
    scrolls.follow(screen);
    let first = &mut scrolls.reading.1;
    match &screen.body {
        Body::Menu(menu) => menu_view::draw(menu, &mut scrolls.menu.1, body, canvas),
        Body::Step(step) => step_view::draw(step, &mut scrolls.step.1, body, canvas),
        Body::Definitions(entries) => reading_view::definitions(entries, first, body, canvas),
        Body::Charts(charts) => reading_view::charts(charts, first, body, canvas),
        Body::Faults(reports) => reading_view::faults(reports, first, body, canvas),
        Body::Waiting(label) => reading_view::waiting(label, body, canvas),
    }
    let pips = chrome::pips(if area.width >= 70 { &screen.trail } else { &[] }, canvas.look);
    let place = format!("{pips}  {}", screen.place);
    let place = if matches!(screen.body, Body::Step(_)) { &place } else { &screen.place };
    chrome::title(Rect { height: 1, ..area }, &screen.title, place, canvas);
}
