//! One frame, from the app's state.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;

use super::app::App;
use super::hits::Hits;
use super::runtime::Program;
use super::text::Text;
use super::{chrome, menu, study_view};
use crate::fault::Fault;
use crate::tutor::wording::counted;

pub(super) fn draw(app: &mut App, buffer: &mut Buffer) {
    let (area, look) = (buffer.area, app.look());
    let mut hits = Hits::default();
    if chrome::refuse_if_small(buffer) {
        app.hits = hits;
        return;
    }
    let band = Rect { height: 1, ..area };
    let body = chrome::foot(
        Rect { y: area.y + 1, height: area.height - 1, ..area },
        &app.offers(),
        warning(app),
        look,
        buffer,
        &mut hits,
    );
    let is_thinking = app.is_thinking();
    let errors: Vec<String> = app.errors().iter().map(ToString::to_string).collect();
    let (name, place) = match (&mut app.overlay, &mut app.study) {
        _ if !errors.is_empty() => {
            let mut text = Text::new(body.width - 2);
            for error in &errors {
                text.gap();
                error
                    .lines()
                    .for_each(|line| text.led_by(Span::default(), 4, Span::raw(line), None));
            }
            text.draw(body.inner(Margin::new(1, 1)), 0, buffer, &mut hits);
            (
                format!("Preview: {}", counted(errors.len(), "error")),
                "Mend the file and save it".to_owned(),
            )
        }
        (Some(overlay), _) => {
            (overlay.draw(body, look, buffer, &mut hits).to_owned(), String::new())
        }
        (None, Some(study)) => {
            study_view::draw(study, body, look, buffer, &mut hits);
            let view = &study.view;
            let done =
                (view.index + usize::from(view.is_finished || !view.is_unsolved)).min(view.total);
            let pips =
                if area.width >= 70 { chrome::pips(done, view.total, look) } else { String::new() };
            (view.title.clone(), format!("{pips}  {}", view.place))
        }
        (None, None) => {
            menu::view::draw(&mut app.menu, body, look, buffer, &mut hits);
            (
                "twoeyes".to_owned(),
                if app.progress.profile.is_default() {
                    "Learn the game of Go"
                } else {
                    app.progress.profile.name()
                }
                .to_owned(),
            )
        }
    };
    chrome::title(band, &name, if is_thinking { "Thinking..." } else { &place }, look, buffer);
    app.hits = hits;
}

/// Beside a board there is room for one line only.
fn warning(app: &App) -> Option<String> {
    let errors = app.library.faults.iter().filter(|fault| Fault::is_error(fault)).count();
    let left_out = (errors > 0 && app.errors().is_empty()).then(|| {
        format!("Some content is left out: `twoeyes check` shows {}.", counted(errors, "error"))
    });
    match &app.study {
        Some(_) => app
            .progress
            .is_unsaved()
            .then(|| "Progress is not being saved. The menu says why.".to_owned()),
        None => app.menu.notice.clone().or(app.progress.warning()).or(left_out),
    }
}
